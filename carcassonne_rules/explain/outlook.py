"""What can still happen at some empty cells, in words."""

from typing import Any

from ..catalog.compass import Cell
from ..game.outlook import fitting_kinds, outlook
from ..rules.position import Position
from ..words import Words

LISTED = 8  # cells that get a sentence each


def outlook_of(position: Position, cells: list[Cell], say: Words, feature: bool) -> dict[str, Any]:
    if position.partial:
        kinds = fitting_kinds(position, cells[0])
        text = [say("outlook.partial", at=cells[0], tiles=kinds or [say.word("nothing")])]
        return {"cells": [{"at": cells[0], "tiles": dict.fromkeys(kinds)}], "text": text}
    found = outlook(position, cells)
    text = []
    for cell, tiles in list(found.fitting.items())[:LISTED]:
        number = sum(tiles.values())
        key = "none" if not tiles else "any" if number == found.unseen else "some"
        names = [f"{tile}×{left}" if left > 1 else tile for tile, left in tiles.items()]
        text.append(say(f"outlook.{key}", at=cell, number=number, unseen=found.unseen, tiles=names))
    chance = found.useful / found.drawable if found.drawable else 0.0
    if found.never:
        key = "never-filled" if not feature else "never"
        text.append(say("outlook.too-few" if all(found.fitting.values()) else f"outlook.{key}"))
    else:
        facts = {"useful": found.useful, "drawable": found.drawable, "percent": round(100 * chance)}
        text.append(say("outlook.chance" if cells[1:] else "outlook.chance-here", **facts))
        text += [say("outlook.discards")] * (position.turn is None)
    return {
        "cells": [{"at": cell, "tiles": tiles} for cell, tiles in found.fitting.items()],
        "unseen": found.unseen,
        "fitting": found.useful,
        "chance": chance,
        "never": found.never,
        "text": text,
    }
