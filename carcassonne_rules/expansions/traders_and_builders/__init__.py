"""Traders & Builders: goods, the builder's second turn and the pig."""

from ...rules.expansion import Expansion
from ...rules.figures import FigureRule
from .art import ART
from .keys import GOODS, WARES
from .rules import TradersAndBuilders

EXPANSION = Expansion(
    "traders-and-builders",
    TradersAndBuilders(),
    parts={"builder": ("builder",), "pig": ("pig",), "goods": (GOODS.name,)},
    marks=dict.fromkeys(WARES, "city"),
    figures={
        "builder": FigureRule(1, ("road", "city"), is_meeple=False),
        "pig": FigureRule(1, ("field",), is_meeple=False),
    },
    state=(GOODS,),
    art=ART,
    codes={"builder": "no-own-meeple", "goods": "too-many-goods goods-due"},
    slips=("no-own-meeple", "too-many-goods"),
    warnings=("goods-due",),
    echoes=("no-own-meeple",),
    spellings={
        "traders-and-builders": "商人與建築師",
        "wine": "酒",
        "grain": "wheat 穀物",
        "cloth": "布",
        "builder": "建築師",
        "pig": "豬",
    },
)
