"""What a picture shows, whichever way it is drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..catalog.tiles import Face
from ..rules.art import Token
from ..rules.position import Position
from ..syntax.spelling import fold
from ..vocabulary import Cell

COLOURS = {  # for SVG, for a terminal, and the other names that mean it
    "red": ("#d8261c", 160, "紅"),
    "blue": ("#1f55d6", 27, "藍"),
    "yellow": ("#f7d117", 220, "黃"),
    "green": ("#0f7a35", 28, "綠"),
    "black": ("#1c1c1c", 16, "黑"),
    "grey": ("#9a9a9a", 245, "gray 灰"),
    "pink": ("#f48fc0", 211, "粉 粉紅"),
    "purple": ("#7a3bb5", 91, "violet 紫"),
    "orange": ("#f2820f", 208, "橘 橙"),
    "white": ("#ffffff", 231, "白"),
    "brown": ("#7a4a21", 94, "棕"),
}
PALE = ("yellow", "grey", "pink", "orange", "white")


class Badge(NamedTuple):
    """How a player is told from the others: by a colour, and by a letter as well."""

    colour: str
    letter: str


class Standee(NamedTuple):
    at: Cell
    part: int  # of its tile
    seat: int
    kind: str


class Held(NamedTuple):
    seat: int
    title: str
    svg: str


class Scene(NamedTuple):
    faces: Mapping[Cell, Face]
    players: tuple[str, ...]
    figures: Sequence[Standee] = ()
    tokens: Sequence[Token] = ()
    titles: Sequence[Held] = ()
    lit: frozenset[tuple[Cell, int]] = frozenset()
    numbered: Sequence[tuple[Cell, int]] = ()  # parts, from 1
    marked: Sequence[Cell] = ()  # empty cells
    marked_as: str = "fits-here"  # the word for them in a key
    misplayed: Sequence[Cell] = ()


def badges(players: Sequence[str]) -> list[Badge]:
    """A player named after a colour has it; the others take the colours that are left."""
    named = {word: colour for colour, row in COLOURS.items() for word in (colour, *row[2].split())}
    colours: list[str | None] = []
    for name in players:
        wanted = named.get(fold(name).rstrip("色方"))
        colours.append(None if wanted in colours else wanted)
    spare = iter([colour for colour in COLOURS if colour not in colours] * len(players))
    found: list[Badge] = []
    for name, colour in zip(players, colours, strict=True):
        colour = colour or next(spare)
        wishes = ("K" if fold(name) == "black" else "") + (name + colour).upper() + "ABCDEFGHIJKLM"
        letter = next(
            (c for c in wishes if "A" <= c <= "Z" and c not in [b.letter for b in found]), "Z"
        )
        found.append(Badge(colour, letter))
    return found


def scene_of(position: Position, faces: Mapping[Cell, Face]) -> Scene:
    """`faces` may hold more than the table does: those tiles are misplayed."""
    table = position.table
    figures, tokens, titles = [], list[Token](), []
    for piece in table.pieces():
        laid = table.home[piece.part]
        figures.append(Standee(laid.at, piece.part - laid.first, piece.player, piece.kind))
    for expansion in position.book.in_play:
        tokens += expansion.art.tokens(position) if expansion.art.tokens else ()
        for title in expansion.titles:
            if (seat := position[title]) is not None:
                titles.append(Held(seat, title.name, expansion.art.titles[title.name]))
    misplayed = [at for at in faces if at not in table.tiles]
    return Scene(faces, position.players, figures, tokens, titles, misplayed=misplayed)
