"""Each way to play the tile in hand, with the final scores that it would leave."""

from collections.abc import Hashable, Iterator, Sequence
from operator import add, sub

from ..rules.actions import part_meant
from ..rules.moves import Action, Award, Option, Placement
from ..rules.position import Position
from ..rules.scoring import end_awards, final_awards, other_end_awards
from ..rules.turn import ACT, LAY, choose
from ..rules.values import whole_action
from ..table.memo import Memo
from ..table.survey import bordered_cities, bordering_fields

Totals = tuple[int, ...]


def projected(position: Position) -> Totals:
    return position.with_awards(final_awards(position))


def projections(
    position: Position, placements: Sequence[Placement]
) -> Iterator[tuple[Placement, Action | None, Totals]]:
    """Yield each turn, with the first option after its action. The position must be a copy."""
    position.table.memo = Memo(position.table)
    begun, ending = len(position.answers), _Ending(position)
    afar = _Afar(position)
    for placement in _ways_to_lay(position, placements):
        saved, answers = position.save(), position.answers
        reach = _reach(position)
        afar.begin(reach)
        ending.begin(reach)
        for option in ACT.options(position):
            action = option if isinstance(option, Action) else None
            totals, all_answers = afar.recall(action), answers
            if totals is None:
                choose(position, action)
                while position.mid_turn:
                    choose(position, _options(position)[0])
                totals, all_answers = ending.totals(), position.turns[-1].answers
                position.restore(saved)
                if all_answers == answers:  # no later question had a say in it
                    afar.note(action, totals)
            yield placement, whole_action(action, all_answers[begun:]), totals


def _options(position: Position) -> Sequence[Option]:
    return position.book.steps[position.step].options(position)


def _ways_to_lay(position: Position, placements: Sequence[Placement]) -> Iterator[Placement]:
    """Bring the position to the action in each way that there is; then restore it."""
    step, saved = position.book.steps[position.step], position.save()
    if step is ACT:
        assert position.placement is not None
        yield position.placement
        return
    for option in placements if step is LAY else _options(position):
        choose(position, option)
        yield from _ways_to_lay(position, placements)
        position.restore(saved)


class _Ending:
    """The end scoring, feature by feature. One that has not changed is not scored again."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._rivals = position.book.options["farmers"] != "2014"  # so fields go together
        self._far: dict[Hashable, dict[Hashable, Totals]] = {}  # by the notes, then the figures
        self.begin(set())

    def begin(self, reach: set[int]) -> None:
        """Call this when the tile has been laid anew."""
        self._reach = reach
        self._near: dict[Hashable, dict[Hashable, Totals]] = {}

    def totals(self) -> Totals:
        position, fields = self._position, []
        table, notes = position.table, tuple(position.notes.items())
        near, far = self._near.setdefault(notes, {}), self._far.setdefault(notes, {})
        points = [position.track]
        for root, pieces in table.standing.items():
            if self._rivals and table.parts[root].feature == "field":
                fields.append(root)
                continue
            known = near if root in self._reach else far
            if (paid := known.get(pieces)) is None:
                paid = known[pieces] = self._points(end_awards(position, (root,)))
            points.append(paid)
        if fields or position.book.final_awards:
            points.append(self._points(end_awards(position, fields) + other_end_awards(position)))
        return tuple(map(sum, zip(*points, strict=True)))

    def _points(self, awards: list[Award]) -> Totals:
        return tuple(map(sub, self._position.with_awards(awards), self._position.track))


class _Afar:
    """A meeple put beyond the new tile's reach adds the same wherever that tile lies.

    So it is played and scored once, and not once for each placement.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._adds: dict[Action, tuple[int, Totals]] = {}  # the part that it is on, and its points
        self.begin(set())

    def begin(self, reach: set[int]) -> None:
        """Call this when the tile has been laid anew."""
        self._without: Totals | None = None  # the totals with no action
        self._reach = reach

    def note(self, action: Action | None, totals: Totals) -> None:
        position = self._position
        if action is None:
            self._without = totals
        elif self._without and action.target and action.kind in position.book.meeples:
            part = part_meant(position, position.table.laid[-1], action)
            if self._is_afar(part):
                self._adds[action] = part, tuple(map(sub, totals, self._without))

    def recall(self, action: Action | None) -> Totals | None:
        known = action and self._adds.get(action)
        if known and self._without and self._is_afar(known[0]):
            return tuple(map(add, self._without, known[1]))
        return None

    def _is_afar(self, part: int) -> bool:
        return self._position.table.root[part] not in self._reach


def _reach(position: Position) -> set[int]:
    """Return the features in which the last tile may have changed what a meeple brings."""
    table = position.table
    laid = table.laid[-1]
    joined = {*table.root[laid.first :], *table.closed_by(laid)}
    cities = set(joined)
    if position.book.options["farmers"] != "2014":  # fields that share a city are then rivals
        for field in (root for root in joined if table.parts[root].feature == "field"):
            cities.update(bordered_cities(table, field))
    reach = joined.union(table.watchers.get(laid.at, ()))
    for root in cities:
        if not table.gaps[root] and table.parts[root].feature == "city":
            reach.update(bordering_fields(table, root))
    return reach
