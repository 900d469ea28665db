"""The Tower: floors, captures, exchanges and ransoms."""

from ...rules.expansion import Expansion
from .art import ART
from .keys import BUILT, PRISONERS, TOWERS, Floor
from .prisoners import Ransoming
from .rules import Tower

EXPANSION = Expansion(
    "tower",
    Tower(),
    marks={"tower": "building"},
    actions=(Floor("floor"),),
    action_fields=("floor", "exchange"),
    questions=(Ransoming(),),
    state=(TOWERS, BUILT, PRISONERS),
    art=ART,
    codes={
        "tower": "no-foundation tower-closed no-floor-left tower-unbuilt",
        "capture": "out-of-range",
        "prisoners": "wrong-exchange no-such-prisoner",
        "ransom": "ransom-unpaid ransom-twice",
    },
    echoes=("tower-unbuilt",),
    spellings={"tower": "the-tower 高塔"},
)
