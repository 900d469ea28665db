"""Names for tiles and actions."""

from collections import Counter

from ..catalog.marks import all_marks
from ..catalog.tiles import FACE_DOWN, TWO_SHIELDS, Part, TileKind
from ..files.turns import turn_keys
from ..rules.moves import NOTHING, Action
from ..syntax import reader as read
from ..words import printable, words


def _shape(part: Part) -> str:
    bent = len(part.sides) == 2 and part.sides[1] - part.sides[0] != 2
    sides = len(part.sides) if part.feature == "city" else min(len(part.sides), 3)
    return f"{part.feature}-{'bend' if bent else sides}"


def mark_word(mark: str) -> str:
    """Return the key of a mark's word. One that shares its name with a piece has its own."""
    return f"{mark}-mark" if f"{mark}-mark" in words().section("word") else mark


def tile_name(kind: TileKind, lang: str = "en") -> str:
    """Return a tile set's own name for a tile in English; in other languages, what it shows."""
    say, kind = words(lang), read.instance(kind, TileKind, 'game.catalog["E"]')
    if kind is FACE_DOWN:
        return say.word("face-down")
    if say.language == "en":
        return printable(kind.name)
    if kind._walled:
        return say.word(kind.id.lower())
    shapes = Counter(_shape(part) for part in kind._parts if part.sides)
    pieces = [
        say(f"shape.{shape}") + (f"×{number}" if number > 1 else "")
        for shape, number in shapes.items()
    ]
    twice = {"shield": "×2"} if TWO_SHIELDS in kind._printed else {}
    marks = [mark for mark in all_marks() if mark in kind.marks]
    pieces += [say.word(mark_word(mark)) + twice.get(mark, "") for mark in marks]
    return say.listed(pieces or [say.word("field")], "list")


def action_name(action: Action | None, lang: str = "en") -> str:
    """Return an action in a few words, such as `meeple on city N`."""
    say, keys = words(lang), turn_keys()
    action = read.instance(action or NOTHING, Action, "Action()")
    phrases = [] if action.kind is None else keys.form(action.kind).describe(action)
    for question, answers in keys.answers_in(action):
        phrases.insert(0 if question.is_early else len(phrases), question.describe(answers))
    pieces = [say(key, **facts) for key, facts in phrases]
    return say.listed(pieces or [say("action.nothing")], "list")
