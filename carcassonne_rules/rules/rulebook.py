"""The rule sets, options and tiles of one game, put together once."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from importlib import import_module
from types import MappingProxyType
from typing import Any

from ..catalog.box import Box
from ..catalog.tileset import TileSet
from ..findings import Finding, error_for, hinted, refusal, suggesting
from ..syntax import reader as read
from ..syntax.limits import MAX_BOXES, MAX_LISTED, MAX_NAME
from ..syntax.spelling import fold, term
from .base import Base
from .ruleset import RuleSet

# Each has a module of the same name here, loaded only for a game that uses it.
EXPANSIONS = (
    "river",
    "abbot",
    "inns-and-cathedrals",
    "traders-and-builders",
    "princess-and-dragon",
    "tower",
)
OPTIONS = {  # the first value is the default
    "farmers": ("2014", "original", "once-per-city", "none"),
    "small-city": ("4", "2"),
    "river": ("downstream", "no-u-turn"),
    "princess": ("may", "must"),
    "fairy": ("beside-meeple", "on-tile"),
    "dragon": ("before-scoring", "after-scoring"),
    "solo": ("barred", "allowed"),
}


def rule_set(name: str) -> RuleSet:
    rules: RuleSet = import_module(f".{name.replace('-', '_')}", __package__).RULES
    return rules


class Rulebook:
    """Holds, for each step of a turn, only the rule sets that override it."""

    def __init__(
        self,
        expansions: tuple[str, ...],
        chosen: tuple[tuple[str, str], ...],
        boxes: int,
        tiles_only: tuple[str, ...],
        tilesets: tuple[TileSet, ...],
    ) -> None:
        self.expansions, self.boxes = expansions, boxes
        self.tiles_only, self.tilesets = tiles_only, tilesets
        self.chosen = dict(chosen)
        defaults = {name: values[0] for name, values in OPTIONS.items()}
        self.options = MappingProxyType(defaults | self.chosen)
        sets = [Base(), *(rule_set(name) for name in EXPANSIONS if name in expansions)]
        self.sets = sets
        self.figures = {kind: rule for rules in sets for kind, rule in rules.figures.items()}
        self.owner_of = {kind: rules for rules in sets for kind in rules.kinds}
        self.fields = {field for rules in sets for field in rules.fields}
        self.max_players = max(rules.max_players for rules in sets)
        # The figures that may stand on each kind of feature.
        self.stands_on: dict[str, tuple[str, ...]] = {}
        for kind, rule in self.figures.items():
            for feature in rule.features:
                if feature != "field" or self.options["farmers"] != "none":
                    self.stands_on[feature] = (*self.stands_on.get(feature, ()), kind)

        with_tiles = {rules.name for rules in sets if rules.has_tiles} | set(tiles_only)
        self.box = Box(
            ["base", *(name for name in EXPANSIONS if name in with_tiles)],
            tilesets,
            lambda: [n for n in EXPANSIONS if n not in with_tiles and rule_set(n).has_tiles],
            boxes,
            gardens="garden" in self.stands_on,
        )

        self.draw_fault = self._overriding("draw_fault")
        self.placement_fault = self._overriding("placement_fault")
        self.begin_turn = self._overriding("begin_turn")
        self.before_tile = self._overriding("before_tile")
        self.tile_laid = self._overriding("tile_laid")
        self.check_action = self._overriding("check_action")
        self.place_elsewhere = self._overriding("place_elsewhere")
        self.before_scoring = self._overriding("before_scoring")
        self.after_scoring = self._overriding("after_scoring")
        self.figure_left = self._overriding("figure_left")
        self.openings = self._overriding("openings")
        self.actions = self._overriding("actions")
        self.endings = self._overriding("endings")
        self.rate = self._overriding("rate")
        self.farm_bonus = self._overriding("farm_bonus")
        self.bonuses = self._overriding("bonuses")

    def _overriding(self, step: str) -> tuple[RuleSet, ...]:
        plain = getattr(RuleSet, step)
        return tuple(rules for rules in self.sets if getattr(type(rules), step) is not plain)

    @property
    def arguments(self) -> tuple[Any, ...]:
        """What `rulebook` needs to make this one again."""
        return self.expansions, self.chosen, self.boxes, self.tiles_only, self.tilesets

    def with_options(self, options: Mapping[str, str]) -> "Rulebook":
        return rulebook(self.expansions, self.chosen | dict(options), *self.arguments[2:])

    def check_players(self, players: tuple[str, ...]) -> None:
        fewest = 1 if self.options["solo"] == "allowed" else 2
        if not fewest <= len(players) <= self.max_players:
            finding = Finding("player-count", found=len(players), most=self.max_players)
            run_together = len(players) == 1 and " " in players[0]
            raise error_for(hinted(finding, "commas") if run_together else finding)


_cached = lru_cache(maxsize=64)(Rulebook)


def rulebook(
    expansions: Iterable[str] = (),
    rules: Mapping[str, Any] | None = None,
    boxes: int = 1,
    tiles_only: Iterable[str] = (),
    tilesets: Iterable[TileSet] = (),
) -> Rulebook:
    """Return the rulebook for a set-up. Raises for a name or a value that is not known."""
    names = expansion_names(expansions)
    chosen = tuple(option(name, value) for name, value in (rules or {}).items())
    mixed = tuple(name for name in mixed_in_names(tiles_only) if name not in names)
    return _cached(names, tuple(dict(chosen).items()), box_count(boxes), mixed, tuple(tilesets))


def _listed(names: Iterable[str], key: str) -> list[str]:
    written = read.texts(names)
    if len(written) > MAX_LISTED:
        raise refusal("too-large.items", key=key, limit=MAX_LISTED)
    return written


def expansion_names(names: Iterable[str]) -> tuple[str, ...]:
    written = _listed(names, "expansions")
    faults = [
        suggesting(Finding("unknown-expansion", value=name, known=EXPANSIONS), name, EXPANSIONS)
        for name in written
        if term(name) not in (*EXPANSIONS, "base", "none")
    ]
    if faults:
        raise error_for(*faults)
    return tuple(dict.fromkeys(term(name) for name in written if term(name) in EXPANSIONS))


def mixes_in(name: str) -> bool:
    """Say whether an expansion's tiles can be played without its rules."""
    return rule_set(name).has_tiles and not rule_set(name).tiles_need_rules


def mixed_in_names(names: Iterable[str]) -> tuple[str, ...]:
    mixed = expansion_names(names)
    for name in mixed:
        if not mixes_in(name):
            raise refusal("unknown-expansion.tiles-only", value=name)
    return mixed


def option(name: str, value: Any) -> tuple[str, str]:
    """Return an option and its value as we write them."""
    known, chosen = term(name), term(str(value))
    if known not in OPTIONS:
        finding = Finding("unknown-rule", value=name, known=list(OPTIONS))
        raise error_for(suggesting(finding, name, OPTIONS))
    if chosen not in OPTIONS[known]:
        finding = Finding(
            "unknown-rule.value", option=known, value=read.shown(value), known=OPTIONS[known]
        )
        raise error_for(suggesting(finding, chosen, OPTIONS[known]))
    return known, chosen


def box_count(value: Any) -> int:
    boxes = read.whole(value)
    if boxes < 1:
        raise refusal("bad-value.boxes", value=boxes)
    if boxes > MAX_BOXES:
        raise refusal("too-large.items", key="boxes", limit=MAX_BOXES)
    return boxes


def player_names(names: Iterable[str]) -> tuple[str, ...]:
    players = tuple(_listed(names, "players"))
    seen: dict[str, str] = {}
    for name in players:
        if len(name) > MAX_NAME:
            raise refusal("too-large.name", name=name, limit=MAX_NAME)
        if fold(name) in seen:
            raise refusal("same-player", name=name, other=seen[fold(name)])
        seen[fold(name)] = name
    return players


def seat_of(players: tuple[str, ...], name: Any) -> int:
    """Return a player's place in the turn order, whatever the letter case."""
    if name in players:
        return players.index(name)
    folded = fold(read.text(name))
    for seat, player in enumerate(players):
        if fold(player) == folded:
            return seat
    finding = Finding("unknown-player", name=name, players=players)
    raise error_for(suggesting(finding, name, players))
