"""Names for tiles and actions."""

from collections import Counter

from ..catalog.tiles import MARKS, Part, TileKind
from ..rules.moves import Action
from ..words import Words, printable


def _shape(part: Part) -> str:
    bent = len(part.sides) == 2 and part.sides[1] - part.sides[0] != 2
    sides = len(part.sides) if part.feature == "city" else min(len(part.sides), 2)
    return f"{part.feature}-{'bend' if bent else sides}"


def tile_name(kind: TileKind, say: Words) -> str:
    """Return a tile set's own name in English; in other languages, say what the tile shows."""
    if say.lang == "en":
        return printable(kind.name)
    shapes = Counter(_shape(part) for part in kind._parts if part.sides)
    pieces = [
        say(f"shape.{shape}") + f"×{number}" * (number > 1) for shape, number in shapes.items()
    ]
    pieces += [
        say.word("dragon-mark" if mark == "dragon" else mark)
        for mark in MARKS
        if mark in kind.marks
    ]
    return say.listed(pieces or [say.word("field")], "list")


def action_text(action: Action | None, say: Words) -> str:
    kind, spot, target, floor, exchange, dragon, ransom = action or Action()
    place = spot and say("action.place-at" if target else "action.place", spot=spot, at=target)
    pieces = [say("action.ransom", **ransom._asdict())] if ransom else []
    if kind in ("recall", "fairy", "princess", "floor"):
        pieces.append(say(f"action.{kind}", place=place, floor=floor))
        pieces += [say("action.capture", place=place)] if floor and spot else []
    elif kind:
        pieces.append(say("action.figure", figure=kind, place=place))
    pieces += [say("action.exchange", figure=exchange)] if exchange else []
    pieces += [say("action.dragon", steps=[step.lower() for step in dragon])] if dragon else []
    return say.listed(pieces or [say("action.nothing")], "list")
