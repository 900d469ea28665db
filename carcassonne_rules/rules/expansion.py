"""All that an expansion declares. Its words, disputes and names in other programs lie beside it."""

from collections.abc import Collection, Mapping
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
    builds_on: tuple[str, ...] = ()  # expansions whose rules it brings with it, but not their tiles
    # What `without` may leave out, each with the figures, actions, questions and state that go
    # with it. For the rest, its rule set looks at `Rulebook.without`.
    parts: Mapping[str, tuple[str, ...]] = {}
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

    def less(self, names: Collection[str]) -> "Expansion":
        """Return it without the figures, actions, questions and state of these names."""
        return self._replace(
            figures={kind: rule for kind, rule in self.figures.items() if kind not in names},
            actions=tuple(form for form in self.actions if form.kind not in names),
            questions=tuple(question for question in self.questions if question.kind not in names),
            state=tuple(note for note in self.state if note.name not in names),
        )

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
