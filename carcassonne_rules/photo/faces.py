"""What a cell of a photograph can be: a face of the base game or the river, nothing, or unknown."""

from ..catalog.tiles import Face
from ..game.game import Game
from ..vocabulary import Colour

# Without the abbot, a tile with a garden shares its count with the plain one, as in every box.
BOX = Game(["a", "b"], ["river"], {"start-tile": "shuffled-in"})._position.book.box
FACES: tuple[Face, ...] = tuple(face for kind in BOX.kinds.values() for face in kind._distinct)
EMPTY, UNKNOWN = len(FACES), len(FACES) + 1
CLASSES = len(FACES) + 2
COLOURS: tuple[Colour, ...] = ("red", "blue", "yellow", "green", "black", "grey", "pink")
GROUNDS = ("field", "city", "road", "monastery", "garden")


def class_of(face: Face) -> int:
    return FACES.index(face.kind._faces[BOX.look(face)])


def _turned(face: Face) -> int:
    return class_of(face.kind._faces[(face.rotation + 90) % 360])


TURNED = (*map(_turned, FACES), EMPTY, UNKNOWN)  # each class after a quarter turn clockwise


def turned(label: int, quarters: int) -> int:
    for _ in range(quarters % 4):
        label = TURNED[label]
    return label
