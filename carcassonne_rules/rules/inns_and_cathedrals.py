"""Inns & Cathedrals: higher stakes on roads and cities, a big meeple and a sixth player."""

from collections.abc import Mapping
from typing import ClassVar

from .base import MEEPLE_FEATURES
from .ruleset import FigureRule, Rate, RuleSet


class InnsAndCathedrals(RuleSet):
    name = "inns-and-cathedrals"
    max_players = 6
    figures: ClassVar[Mapping[str, FigureRule]] = {"big-meeple": FigureRule(1, MEEPLE_FEATURES, 2)}

    def rate(self, feature: str, marks: list[str], complete: bool) -> Rate | None:
        for mark, each in ("inn", 2), ("cathedral", 3):
            if mark in marks:
                return Rate(each if complete else 0, mark)
        return None


RULES = InnsAndCathedrals()
