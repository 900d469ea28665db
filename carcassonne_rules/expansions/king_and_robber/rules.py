"""Who takes the king and the robber, and what they bring at the end."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ...findings import Finding
from ...rules.moves import Award, Term
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...rules.slots import Derived, Title
from ...table.survey import completed, extent
from ...table.table import Laid
from ...words import Phrase, phrase


def _size(position: Position, root: int) -> int:
    return len(extent(position.table, root)[0])


def _record(feature: str, title: Title, position: Position) -> int:
    sizes = [_size(position, root) for root in completed(position.table, feature)]
    if position.partial and position[title] is not None:
        sizes.append(SMALLEST)  # it was won somewhere, perhaps beyond what was entered
    return max(sizes, default=0)


SMALLEST = 2  # tiles in a completed city or road
KING, ROBBER = Title("king"), Title("robber")
LARGEST_CITY = Derived("largest-city", 0, partial(_record, "city", KING))
LONGEST_ROAD = Derived("longest-road", 0, partial(_record, "road", ROBBER))


class Contest(NamedTuple):
    title: Title
    record: Derived[int]  # in tiles


CONTESTS = {"city": Contest(KING, LARGEST_CITY), "road": Contest(ROBBER, LONGEST_ROAD)}


def _contests(position: Position) -> dict[str, Contest]:
    return {feature: one for feature, one in CONTESTS.items() if one.title in position.book.state}


class KingAndRobber(RuleSet):
    def tile_laid(self, position: Position, laid: Laid) -> None:
        for root in position.table.closed_by(laid):
            contest = _contests(position).get(position.table.parts[root].feature)
            if contest and (size := _size(position, root)) > position[contest.record]:
                position[contest.title], position[contest.record] = position.player, size

    def final_awards(self, position: Position) -> Iterable[Award]:
        for feature, (title, _) in CONTESTS.items():
            holder = position[title]
            if holder is not None:
                roots = completed(position.table, feature)
                tiles = {at for root in roots for at in extent(position.table, root)[0]}
                terms, name = (Term(len(roots), f"completed-{feature}", 1),), title.name
                yield position.award(name, name, [holder], terms, True, tuple(sorted(tiles)))

    def counted_for(self, position: Position, award: Award) -> Sequence[int] | None:
        for feature, (title, _) in CONTESTS.items():
            if award.feature == title.name:
                return completed(position.table, feature)
        return None

    def remarks(self, position: Position, root: int) -> Iterable[Phrase]:
        contest = _contests(position).get(position.table.parts[root].feature)
        if contest is None:
            return
        title, holder = contest.title.name, position[contest.title]
        if not position.table.gaps[root] and holder is not None:
            yield phrase("explain.title-counts", title=title, player=position.players[holder])
        if position.table.gaps[root] and not position.partial:
            needed = position[contest.record] + 1
            key = "title-in-reach" if _size(position, root) + 1 >= needed else "title-needs"
            yield phrase(f"explain.{key}", title=title, needed=needed)

    def remarks_on_award(self, position: Position, award: Award) -> Iterable[Phrase]:
        for feature, (title, record) in CONTESTS.items():
            if award.feature == title.name:
                key = "explain.title-record-partial" if position.partial else "explain.title-record"
                yield phrase(key, title=title.name, feature=feature, size=position[record])

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        for feature, (title, record) in CONTESTS.items():
            facts = {"title": title.name, "feature": feature}
            is_held, is_earned = position[title] is not None, position[record] > 0
            if is_earned and not is_held:
                yield Finding("impossible-board.title-unheld", **facts), title.name
            elif is_held and position.partial:
                yield Finding("may-continue.title", **facts), title.name
            elif is_held and not is_earned:
                yield Finding("impossible-board.title-unearned", **facts), title.name
