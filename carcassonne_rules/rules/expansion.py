"""All that an expansion declares. Its words, disputes and names in other programs lie beside it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ..catalog.marks import Ground
from ..vocabulary import FigureKind
from .art import Art
from .figures import MEEPLE_FEATURES, FigureRule
from .forms import ActionForm
from .ruleset import RuleSet
from .slots import Note, Slot, Title
from .steps import Question


class Expansion(NamedTuple):
    name: str
    rule_set: RuleSet
    # Whether it has a file in `tilesets/`, and whether those tiles can be played without it.
    tiles: Literal["none", "with-rules", "mix-in"] = "mix-in"
    max_players: int = 5
    marks: Mapping[str, Ground] = {}
    figures: Mapping[FigureKind, FigureRule] = {}
    actions: tuple[ActionForm, ...] = ()  # beside placing its figures
    action_fields: tuple[str, ...] = ()  # of Action, beside kind, spot and target
    questions: tuple[Question, ...] = ()
    state: tuple[Note[Any], ...] = ()
    options: Mapping[str, tuple[str, ...]] = {}  # the first value is the default
    art: Art = Art()
    codes: Mapping[str, str] = {}  # of its findings, under the rule that explains them
    slips: tuple[str, ...] = ()  # the whole keys of those that may stand
    warnings: tuple[str, ...] = ()  # the codes of those that are no errors
    echoes: tuple[str, ...] = ()  # codes not to report on a board of which some could not be read
    spellings: Mapping[str, str] = {}  # the other words for its own

    @property
    def slots(self) -> list[Slot[Any]]:
        return [note for note in self.state if isinstance(note, Slot)]

    @property
    def titles(self) -> list[Title]:
        return [note for note in self.state if isinstance(note, Title)]


BASE = Expansion(
    "base",
    RuleSet(),
    tiles="with-rules",
    figures={"meeple": FigureRule(7, MEEPLE_FEATURES)},
    options={
        "farmers": ("2014", "original", "once-per-city", "none"),
        "small-city": ("4", "2"),
        "solo": ("barred", "allowed"),
        "mismatch": ("ends", "open"),
        "printing": ("2014", "2021"),
        "start-tile": ("in-box", "shuffled-in"),
        "sixth-player": ("with-inns", "allowed"),
        "tie": ("shared", "first-player-loses"),
    },
)
