"""A turn is a run of steps. All ask someone for a decision, but the scoring and the end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from ..findings import CarcassonneError, Json, refusal
from ..syntax.reader import Entry, shown
from ..vocabulary import DecisionKind
from ..words import Phrase
from .moves import Option, Written

if TYPE_CHECKING:
    from .position import Position

CHANCE = -1  # the seat of the draw
Moment = Literal["before-draw", "before-tile", "before-scoring", "in-scoring", "after-scoring"]
# Says whether to stop at a decision on which a written turn is silent.
Wait = Callable[["Step"], bool] | None


class Step:
    """All games share it: what it must remember within a turn goes into a `Scratch`."""

    kind: ClassVar[DecisionKind]
    repeats: ClassVar[bool] = False  # it asks until `decider` says None
    passable: ClassVar[bool] = True  # a written turn that is silent on it has passed

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a step keeps nothing: put {name!r} into a Scratch")

    def decider(self, position: Position) -> int | None:
        """Return the seat that decides now, or None if there is nothing to ask."""

    def may_ask(self, position: Position) -> bool:
        """Say whether this turn could come to ask it, whatever is decided until then."""
        return True

    def options(self, position: Position) -> Sequence[Option]:
        """Return each legal option once, in its canonical form. None is a pass."""
        raise NotImplementedError

    def runs(self, position: Position) -> Sequence[tuple[Option, ...]]:
        """Return each way to answer it from here to its end. One that repeats overrides this."""
        return [(option,) for option in self.options(position)]

    def understood(self, position: Position, value: object) -> Option:
        """Return a program's value as an option made of plain values, legal or not."""
        raise NotImplementedError

    def canonical(self, position: Position, option: Option) -> Option:
        """Return a legal option as `options` lists it."""
        return option

    def take(self, position: Position, option: Option) -> None:
        """Carry out an option. Refuse an illegal one, and any at all when nothing is asked."""
        raise NotImplementedError

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        """Decide as a written turn says. Return whether the turn goes on past this step."""
        raise NotImplementedError

    def waits(self, position: Position, wait: Wait) -> bool:
        """Say whether the turn stops here; if so, this is its next step."""
        if wait is None or not wait(self):
            return False
        position.step = position.book.steps.index(self)
        return True

    def no_option(self, value: object) -> CarcassonneError:
        return refusal("bad-value.option", value=shown(repr(value)), kind=self.kind)


class Question(Step):
    """A step that an expansion adds. Its answers stand in a turn under the key `kind`."""

    moment: ClassVar[Moment]
    has_key: ClassVar[bool] = True  # if not, its own `follow` tells the answer from the other keys

    def moment_by(self, options: Mapping[str, str]) -> Moment:
        """Return when it is asked, for a question whose moment is a matter of edition."""
        return self.moment

    @property
    def is_early(self) -> bool:
        return self.moment in ("before-draw", "before-tile")

    def carry_out(self, position: Position, option: Option) -> None:
        """As `Step.take`."""
        raise NotImplementedError

    def schema(self) -> Json:
        raise NotImplementedError

    def read(self, turn: Entry, players: tuple[str, ...]) -> Sequence[Option]:
        """Return the answers under its key."""
        raise NotImplementedError

    def write(self, answers: Sequence[Option]) -> object:
        raise NotImplementedError

    def describe(self, answers: Sequence[Option]) -> Phrase:
        raise NotImplementedError

    def next_answer(self, position: Position, unused: list[Option]) -> Option:
        """Take the answer that is due from those written. If there is none, pass or refuse."""
        return unused.pop(0) if unused else None

    def take(self, position: Position, option: Option) -> None:
        self.carry_out(position, option)
        position.answers += ((self.kind, option),)

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        unused = written.answers_to(self.kind) if written.answers else []
        while unused or self.decider(position) is not None:
            if not unused and self.waits(position, wait):
                return False
            answer = self.next_answer(position, unused)
            self.take(position, answer)
            if answer is None or not self.repeats:
                break
        return True
