"""An inn or a cathedral: a higher rate if its feature is completed, and nothing if not."""

from ...rules.position import Position
from ...rules.ruleset import Rate, RuleSet


class InnsAndCathedrals(RuleSet):
    def rate(
        self, position: Position, feature: str, marks: list[str], complete: bool
    ) -> Rate | None:
        for mark, each in ("inn", 2), ("cathedral", 3):
            if mark in marks and mark not in position.book.without:
                return Rate(each if complete else 0, mark)
        return None
