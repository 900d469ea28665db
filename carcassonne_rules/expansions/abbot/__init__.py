"""The Abbot: a figure for monasteries and gardens, who may come home early."""

from ...catalog.marks import CLOISTERS
from ...rules.art import Art, FigureArt
from ...rules.expansion import Expansion
from ...rules.figures import FigureRule
from .keys import Recall
from .rules import Abbot

EXPANSION = Expansion(
    "abbot",
    Abbot(),
    tiles="none",
    parts={"garden": ()},
    figures={"abbot": FigureRule(1, CLOISTERS)},
    actions=(Recall("recall"),),
    art=Art(figures={"abbot": FigureArt("M0-19L6-11L4-5L11 13H-11L-4-5L-6-11Z")}),
    codes={"abbot-recall": "abbot-not-recallable"},
    slips=("abbot-not-recallable.complete",),
    spellings={"abbot": "the-abbot 修道院長", "recall": "recalled 收回"},
)
