"""The expansions, options and tiles of one game, put together once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from ..catalog.box import Box
from ..catalog.tileset import TileSet, builtin
from ..findings import Finding, error_for, hinted
from ..vocabulary import FigureKind
from .moves import Action
from .registration import everything
from .ruleset import RuleSet
from .slots import Scratch
from .steps import Question, Step
from .turn import ACT, steps_of


class Setup(NamedTuple):
    """All that a game is played with, its players apart."""

    expansions: tuple[str, ...] = ()
    chosen: tuple[tuple[str, str], ...] = ()  # the options that were given
    boxes: tuple[tuple[str, int], ...] = ()  # each set of which there is not just one
    tiles_only: tuple[str, ...] = ()
    tilesets: tuple[TileSet, ...] = ()
    strays: tuple[str, ...] = ()  # sets that are not played, though a tile of theirs was
    without: tuple[str, ...] = ()


class Rulebook:
    """Holds, for each thing that a rule set may do, only the rule sets that do it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, known = setup, everything()
        self.without = frozenset(setup.without)
        played = {"base", *setup.expansions}
        played.update(name for e in known if e.name in setup.expansions for name in e.builds_on)
        in_play = [expansion for expansion in known if expansion.name in played]
        self._left_out = {
            name: part for e in in_play for part in setup.without for name in e.parts.get(part, ())
        }
        self.in_play = in_play = (
            [e.less(self._left_out) for e in in_play] if self.without else in_play
        )
        defaults = {name: values[0] for e in known for name, values in e.options.items()}
        self.options = MappingProxyType(defaults | dict(setup.chosen))
        self.max_players = max(expansion.max_players for expansion in in_play)
        if self.options["sixth-player"] == "allowed":
            self.max_players = max(self.max_players, 6)
        self.state = {note for expansion in in_play for note in expansion.state}
        scratch = [note for note in self.state if isinstance(note, Scratch)]
        self.scratch = {note.name for note in scratch}
        self.turn_scratch = {note.name for note in scratch if not note.spans_double_turn}
        self.mismatch_ends = self.options["mismatch"] == "ends"
        self.titles = [title for expansion in in_play for title in expansion.titles]

        self.figures = {kind: rule for e in in_play for kind, rule in e.figures.items()}
        self.meeples = tuple(kind for kind, rule in self.figures.items() if rule.is_meeple)
        self.stands_on = self._by_ground(list(self.figures))
        self.meeples_on = self._by_ground(self.meeples)
        self.owner_of = self._owners()
        unplayed = [expansion for expansion in known if expansion.name not in played]
        self.unplayed_fields = [field for e in unplayed for field in e.action_fields]

        self.questions: Mapping[str, Question] = {q.kind: q for e in in_play for q in e.questions}
        self.steps = steps_of(list(self.questions.values()), self.options)
        self.followers = tuple(step.follow for step in self.steps)  # looked up once
        # The steps whose answers an Action can hold. `legal_actions` passes at any other question.
        with_field = [step for kind, step in self.questions.items() if kind in Action._fields]
        self.listed: list[Step] = [step for step in self.steps if step is ACT or step in with_field]

        with_tiles = [expansion.name for expansion in known if expansion.tiles != "none"]
        mixed_in = ("base", *setup.expansions, *setup.tiles_only)
        self.box = Box(
            [*(builtin(name) for name in with_tiles if name in mixed_in), *setup.tilesets],
            [name for name in with_tiles if name not in mixed_in],
            dict(setup.boxes),
            strays=setup.strays,
            gardens="garden" in self.stands_on,
            printing=self.options["printing"],
            spare_start_in_deck=self.options["start-tile"] == "shuffled-in",
        )

        self.rule_sets = [expansion.rule_set for expansion in in_play]
        self.perches = {feature for own in self.rule_sets for feature in own.perches}
        self.before_turn = self._overriding("before_turn")
        self.dealt = self._overriding("dealt")
        self.draw_fault = self._overriding("draw_fault")
        self.begin_turn = self._overriding("begin_turn")
        self.placement_fault = self._overriding("placement_fault")
        self.restricted = {  # the tiles to which one of those could object
            tile
            for rule_set in self.placement_fault
            for tile, kind in self.box.kinds.items()
            if rule_set.restricts(kind)
        }
        self.tile_laid = self._overriding("tile_laid")
        self.actions = self._overriding("actions")
        self.action_fault = self._overriding("action_fault")
        self.place_elsewhere = self._overriding("place_elsewhere")
        self.figure_left = self._overriding("figure_left")
        self.scored = self._overriding("scored")
        self.field_awards = self._overriding("field_awards")
        self.rate = self._overriding("rate")
        self.farm_rate = self._overriding("farm_rate")
        self.bonuses = self._overriding("bonuses")
        self.final_awards = self._overriding("final_awards")
        # Whether a turn can do no more, before it is scored, than put a meeple on the new tile.
        others = (self.questions, self.begin_turn, self.tile_laid, self.actions, self.action_fault)
        self.meeples_only = not any(others)

    def _by_ground(self, kinds: Sequence[FigureKind]) -> dict[str, tuple[FigureKind, ...]]:
        """Return which of these figures may stand on each kind of feature."""
        standing: dict[str, tuple[FigureKind, ...]] = {}
        for kind in kinds:
            for feature in self.figures[kind].features:
                is_barred = feature == "field" and self.options["farmers"] == "none"
                if not is_barred and feature not in self.without:
                    standing[feature] = (*standing.get(feature, ()), kind)
        return standing

    def _owners(self) -> dict[str, RuleSet]:
        """Return who carries out each kind of action that the base game does not."""
        owners: dict[str, RuleSet] = {}
        for expansion in self.in_play:
            kinds = [form.kind for form in expansion.actions]
            kinds += [kind for kind in expansion.figures if kind not in self.meeples]
            owners.update(dict.fromkeys(kinds, expansion.rule_set))
        return owners

    def _overriding(self, method: str) -> tuple[RuleSet, ...]:
        plain = getattr(RuleSet, method)
        return tuple(own for own in self.rule_sets if getattr(type(own), method) is not plain)

    def figures_on(self, feature: str) -> tuple[FigureKind, ...]:
        """Return the figures that can come to stand on such ground, in any way."""
        perched = [kind for own in self.rule_sets for kind in own.perches.get(feature, ())]
        usual = self.stands_on.get(feature, ())
        return tuple(kind for kind in self.figures if kind in usual or kind in perched)

    def not_in_play(self, name: str) -> Finding:
        """Say why a figure, an action or a key has no place in this game."""
        if name in self._left_out:
            return Finding("not-in-play.without", name=self._left_out[name])
        finding = Finding("not-in-play", name=name)
        for one in everything():
            kinds = [form.kind for form in one.actions] + [step.kind for step in one.questions]
            if name in (*one.figures, *kinds):
                return hinted(finding, "its-expansion", name=one.name)
        return finding

    def with_options(self, options: Mapping[str, str]) -> "Rulebook":
        chosen = dict(self.setup.chosen) | dict(options)
        return rulebook_of(self.setup._replace(chosen=tuple(chosen.items())))

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_of, (self.setup,)

    def check_players(self, players: tuple[str, ...]) -> None:
        fewest = 1 if self.options["solo"] == "allowed" else 2
        if not fewest <= len(players) <= self.max_players:
            finding = Finding("player-count", found=len(players), most=self.max_players)
            run_together = len(players) == 1 and " " in players[0]
            raise error_for(hinted(finding, "commas") if run_together else finding)


@lru_cache(maxsize=64)
def rulebook_of(setup: Setup) -> Rulebook:
    return Rulebook(setup)
