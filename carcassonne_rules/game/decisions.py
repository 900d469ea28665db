"""The decision that is due, and whole turns worked out by walking the decisions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..findings import error_for
from ..rules.actions import placings
from ..rules.moves import NOTHING, Action, Option, Placement, Written
from ..rules.placing import awaits_action, check_placement, drawable, next_tile_fault
from ..rules.position import Position
from ..rules.steps import Step
from ..rules.turn import ACT, DRAW, LAY, choose, follow
from ..rules.values import with_each
from ..vocabulary import DecisionKind


@dataclass(frozen=True, slots=True)
class Decision:
    """What is asked (`kind`), of which `player`, and the legal `options`. None is a pass.

    For the draw, `player` is None and `weights` has the copies left of each option.
    """

    kind: DecisionKind
    player: str | None
    options: tuple[Option, ...]
    weights: tuple[int, ...] | None = None


class _Unfrozen:
    """A decision being filled in. A frozen class's own `__init__` takes three times as long."""

    __slots__ = ("kind", "options", "player", "weights")


def due(position: Position) -> Decision | None:
    step = position.book.steps[position.step]
    decision: Any = _Unfrozen()
    if step is DRAW:
        tiles = drawable(position)
        if not tiles:
            return None
        copies = tuple(position.left.values())
        if len(copies) != len(tiles):  # a rule holds some back
            copies = tuple(map(position.left.__getitem__, tiles))
        decision.player, decision.options, decision.weights = None, tuple(tiles), copies
    else:
        seat = position.player if step is LAY or step is ACT else step.decider(position)
        if seat is None:
            return None
        decision.player, decision.weights = position.players[seat], None
        decision.options = tuple(step.options(position))
    decision.kind, decision.__class__ = step.kind, Decision
    return decision  # type: ignore[no-any-return]


def has_no_pass(step: Step) -> bool:
    return not step.passable


def ways_to_finish(
    position: Position, options_of: Callable[[Step], Sequence[Option]]
) -> Iterator[Position]:
    """Yield the position once for each way to finish the turn by such options; then restore it."""
    if not position.mid_turn:
        yield position
        return
    saved = position.save()
    for option in options_of(position.book.steps[position.step]):
        choose(position, option)
        yield from ways_to_finish(position, options_of)
        position.restore(saved)


def take_in_hand(position: Position, tile: str) -> None:
    """Draw a tile that fits, unless it is in hand, and stop at the first decision after that."""
    follow(position, Written(None, tile), lambda _: position.tile is not None)


def whole_actions(position: Position, placement: Placement) -> list[Action]:
    """Return every Action that would finish a turn with this placement, but doing nothing."""
    book, at = position.book, placement.at
    kind = book.box.kinds[placement.tile]
    if fault := next_tile_fault(position, kind):
        if not awaits_action(position, placement):
            raise error_for(fault)
        return _without_nothing(_completions(position.copy(), placement, NOTHING))
    face = kind._faces[placement.rotation]
    if position.table.demands.get(at) not in face.meets or kind.id in book.restricted:
        check_placement(position, face, at)
    if book.meeples_only:  # then nothing need be laid to see what is free
        kinds = position.meeples_left[position.player]
        if not kinds:
            return []
        taken = position.table.taken_parts(face, at)
        return [action for index, action in placings(book, face, kinds) if index not in taken]
    trial = position.copy()
    take_in_hand(trial, placement.tile)
    return _without_nothing(_completions(trial, placement, NOTHING))


def _without_nothing(actions: list[Action]) -> list[Action]:
    return actions[1:] if actions[0] == NOTHING else actions


def _completions(position: Position, placement: Placement, chosen: Action) -> list[Action]:
    """Return the actions that finish the turn from here, each with what is `chosen` so far."""
    book = position.book
    while position.mid_turn and book.steps[position.step] not in book.listed:
        choose(position, placement if book.steps[position.step] is LAY else None)
    if not position.mid_turn:
        return [chosen]
    step = book.steps[position.step]
    runs = step.runs(position)
    actions = _with_runs(chosen, step, runs)
    if not any(later.may_ask(position) for later in book.listed[book.listed.index(step) + 1 :]):
        return actions
    found, saved = [], position.save()
    for run, action in zip(runs, actions, strict=True):
        for option in run:
            choose(position, option)
        found += _completions(position, placement, action)
        position.restore(saved)
    return found


def _with_runs(chosen: Action, step: Step, runs: Sequence[tuple[Option, ...]]) -> list[Action]:
    if step is not ACT:
        return with_each(chosen, step.kind, runs if step.repeats else [run[0] for run in runs])
    actions = [action if isinstance(action, Action) else NOTHING for (action,) in runs]
    if chosen != NOTHING:
        earlier = {field: value for field, value in chosen._asdict().items() if value}
        return [action._replace(**earlier) for action in actions]
    return actions


def retraced(earlier: Position, later: Position) -> Iterator[tuple[Step, Option]]:
    """Yield each decision that led from one position to another, with its canonical option."""
    position = earlier.copy()
    for written in (*later.turns[len(earlier.turns) :], later.so_far):
        number = len(position.turns)
        base: dict[Step, Option] = {DRAW: written.tile, LAY: written.placement, ACT: written.action}
        while len(position.turns) == number and _progress(position) != _progress(later):
            step = position.book.steps[position.step]
            option = base[step] if step in base else written.answers[len(position.answers)][1]
            yield step, step.canonical(position, option)
            choose(position, option)


def _progress(position: Position) -> tuple[int, int, int]:
    return len(position.turns), position.step, len(position.answers)
