"""A referee for Carcassonne: play, check and score games and boards.

>>> game = Game(["red", "blue"])
>>> game.play(Placement("E", (0, -1), 180), Action("meeple", "city S"))
>>> game.scores
{'red': 4, 'blue': 0}
"""

from .catalog.tiles import TileKind
from .catalog.tileset import TileSet
from .files.documents import load, load_tileset, loads
from .files.writing import dumps
from .findings import (
    AmbiguousInputError,
    CarcassonneError,
    Finding,
    IllegalMoveError,
    InvalidInputError,
)
from .game.analysis import RankedTurn, rank_turns
from .game.board import Board
from .game.features import Feature, Figure
from .game.game import Game, Turn
from .rules.moves import Action, Award, Placement, Ransom, Term

__all__ = [
    "Action",
    "AmbiguousInputError",
    "Award",
    "Board",
    "CarcassonneError",
    "Feature",
    "Figure",
    "Finding",
    "Game",
    "IllegalMoveError",
    "InvalidInputError",
    "Placement",
    "RankedTurn",
    "Ransom",
    "Term",
    "TileKind",
    "TileSet",
    "Turn",
    "dumps",
    "load",
    "load_tileset",
    "loads",
    "rank_turns",
]
__version__ = "1.0.0"
