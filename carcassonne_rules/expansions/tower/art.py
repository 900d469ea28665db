"""A foundation, and the number of floors on it."""

from collections.abc import Iterator

from ...rules.art import Art, MarkArt, Token, counter, shapes
from ...rules.position import Position
from ...words import phrase
from .keys import TOWERS

_FOUNDATION = shapes(
    ("M-10 10V-10H-5V-6H-2.5V-10H2.5V-6H5V-10H10V10Z", "#b9bcc4"), ("M-4-2H4V6H-4Z", "#595c66")
)


def _tokens(position: Position) -> Iterator[Token]:
    for at, floors in position[TOWERS]:
        part = position.table.tiles[at].face.part_named.get("tower")
        caption = phrase("show.tower", at=at, floors=floors)
        if part is not None:  # a board with errors may have a tower with no foundation
            yield Token("tower", at, counter(floors, "#595c66", 2), "under", part, caption=caption)


ART = Art(marks={"tower": MarkArt(_FOUNDATION, "[")}, tokens=_tokens)
