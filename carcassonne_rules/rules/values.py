"""A program's values into plain, immutable ones, so that whatever is played can be saved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from ..catalog.box import Box
from ..catalog.compass import HALVES, ROTATIONS, SIDES
from ..catalog.marks import is_building
from ..catalog.tiles import CENTRES
from ..findings import error_for, refusal
from ..syntax import reader as read
from ..vocabulary import ActionKind, Cell
from .figures import CORNER_KINDS, figure_kind, spot_for
from .moves import NOTHING, Action, ActionWithMoves, Answers, Figure, Option, Placement, Written

if TYPE_CHECKING:
    from .position import Position

_SPOTS = frozenset(
    [f"{feature} {side}" for feature in ("road", "city") for side in SIDES]
    + [f"field {half}" for half in HALVES]
    + [f"field {centre}" for centre in CENTRES]
)
_NO_WALK = NOTHING.dragon
_ROTATIONS = frozenset(ROTATIONS)


def sound_turn(position: Position, placement: object, action: object) -> Written:
    laid = sound_placement(position.book.box, placement)
    own, answers = (None, ()) if action is None else sound_action(position, action)
    return tuple.__new__(Written, (None, laid[0], laid, own, answers, False, (), False, ""))


def sound_placement(box: Box, value: object) -> Placement:
    """Return a placement with a tile's id, a pair of integers and one of the four rotations."""
    if type(value) is Placement:
        tile, at, rotation = value
        if type(tile) is str and type(at) is tuple and len(at) == 2 and tile in box.kinds:
            x, y = at
            if type(x) is type(y) is type(rotation) is int and rotation in _ROTATIONS:
                return value
    if not isinstance(value, tuple | list) or len(value) != 3:
        raise refusal("bad-value.type", value=repr(value), wanted='Placement("E", (0, -1), 180)')
    face = box.face(read.text(value[0]), read.rotation(value[2]))
    return Placement(face.kind.id, read.cell(value[1]), face.rotation)


def _listed(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else value  # an array


def sound_action(position: Position, value: object) -> tuple[Action | None, Answers]:
    """Return the action alone, and the answers to other decisions that came with it."""
    if not isinstance(value, Action):
        raise refusal("bad-value.type", value=repr(value), wanted='Action("meeple", "city N")')
    kind, spot, target, floor, exchange, dragon, ransom = value
    alone = exchange is None and ransom is None and dragon is _NO_WALK
    if alone and type(value) is Action and type(kind) is str and kind not in CORNER_KINDS:
        is_spot = spot is None or (type(spot) is str and (spot in _SPOTS or is_building(spot)))
        if is_spot and (target is None or _is_cell(target)) and (floor is None or _is_cell(floor)):
            return value, ()
    kind = None if kind is None else cast(ActionKind, read.text(kind))
    action = Action(
        kind,
        None if spot is None else spot_for(kind, spot),
        _hashable_cell(target),
        _hashable_cell(floor),
        None if exchange is None else figure_kind(exchange),
    )
    return (None if action == NOTHING else action), _answers(position, value)


def _is_cell(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int


def _hashable_cell(value: object) -> Cell | None:
    if value is not None and not isinstance(value, tuple):
        raise refusal("bad-value.type", value=repr(value), wanted="(3, -2)")
    return None if value is None else read.cell(value)


def _answers(position: Position, action: Action) -> Answers:
    answers: list[tuple[str, Option]] = []
    for kind in Action._fields[5:]:
        given = _listed(getattr(action, kind))
        if not given:
            continue
        question = position.book.questions.get(kind)
        if question is None:
            raise error_for(position.book.not_in_play(kind))
        run = given if question.repeats and isinstance(given, tuple | list | str) else [given]
        answers += [(kind, question.understood(position, one)) for one in run]
    return (*answers, *moves_in(action))


def moves_in(action: Action) -> Answers:
    return action.moves if isinstance(action, ActionWithMoves) else ()


def whole_action(action: Action | None, answers: Answers) -> Action | None:
    """Return an action with those answers in it for which it has a field, and with the moves."""
    if not answers:
        return None if action == NOTHING else action
    whole = action or NOTHING
    for kind, option in answers:
        if option is not None and kind in Action._fields:
            is_run = getattr(NOTHING, kind) == ()
            value = (*getattr(whole, kind), option) if is_run else option
            (whole,) = with_each(whole, kind, [value])
    if moves := tuple(one for one in answers if isinstance(one[1], Figure)):
        whole = ActionWithMoves(*whole)
        whole.moves = moves
        return whole
    return None if whole == NOTHING else whole


def with_each(action: Action, field: str, values: Iterable[object]) -> list[Action]:
    """Return the action with each value in a field, as `_replace` would, but for thousands."""
    index = Action._fields.index(field)
    before, after = action[:index], action[index + 1 :]
    return [tuple.__new__(Action, (*before, value, *after)) for value in values]
