"""The Tower: floors, captures, exchanges and ransoms."""

from ...rules.expansion import Expansion
from .art import ART
from .keys import BUILT, PRISONERS, TOWERS, Floor
from .prisoners import RANSOMED, Ransoming
from .rules import FOUNDATIONS, Tower

EXPANSION = Expansion(
    "tower",
    Tower(),
    marks={"tower": "building"},
    actions=(Floor("floor"),),
    action_fields=("floor", "exchange"),
    questions=(Ransoming(),),
    state=(TOWERS, BUILT, PRISONERS, RANSOMED, FOUNDATIONS),
    art=ART,
    codes={
        "tower": "no-foundation tower-closed no-floor-left tower-unbuilt",
        "capture": "out-of-range",
        "prisoners": "wrong-exchange no-such-prisoner",
        "ransom": "ransom-unpaid ransom-twice",
    },
    slips=(
        "tower-closed",
        "tower-unbuilt",
        "no-floor-left",
        "no-floor-left.all",
        "no-floor-left.board",
        "no-floor-left.built",
        "out-of-range",
        "wrong-figure.capture",
        "wrong-exchange.board",
        "ransom-unpaid",
        "ransom-twice.double-turn",
    ),
    echoes=("tower-unbuilt",),
    spellings={"tower": "the-tower 高塔"},
)
