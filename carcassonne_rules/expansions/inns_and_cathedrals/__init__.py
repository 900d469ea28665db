"""Inns & Cathedrals: higher stakes on roads and cities, a big meeple and a sixth player."""

from ...rules.expansion import Expansion
from ...rules.figures import MEEPLE_FEATURES, FigureRule
from .art import ART
from .rules import InnsAndCathedrals

EXPANSION = Expansion(
    "inns-and-cathedrals",
    InnsAndCathedrals(),
    max_players=6,
    parts={"big-meeple": ("big-meeple",), "inn": (), "cathedral": ()},
    marks={"cathedral": "city", "inn": "road"},
    figures={"big-meeple": FigureRule(1, MEEPLE_FEATURES, counts=2)},
    art=ART,
    spellings={
        "inns-and-cathedrals": "旅館與大教堂",
        "inn": "旅館",
        "cathedral": "大教堂",
        "big-meeple": "bigmeeple large-meeple big-follower 大米寶",
    },
)
