"""A turn in the making, and the panel for the decision at which it stands."""

from typing import get_args

from .. import Action, Finding, Game, InvalidInputError, Ransom, to_data, try_turn
from ..explain import action_name
from ..render import figure_svg, tile_svg
from ..text import Fields, Words
from ..vocabulary import Cell, FigureKind
from .documents import Data

AT_ONCE = 12  # choices on other tiles; with more, the player taps the tile first


class Draft:
    """`draft` is a turn as a file has it, with `chosen: true` once its action is settled."""

    def __init__(self, before: Game, draft: object, say: Words) -> None:
        if not isinstance(draft, dict):
            Fields(draft, ("tile", "at", "rotation"))  # says what belongs here
        turn = dict(draft) if isinstance(draft, dict) else {}
        self.chosen = Fields({"chosen": turn.pop("chosen", None)}, ["chosen"]).flag("chosen")
        if not self.chosen:
            begun = ("player", "tile", "at", "rotation", "ransom")
            turn = {key: turn[key] for key in begun if key in turn} | {"next": "action"}
        trial = try_turn(before, turn)
        if trial.turn.placement is None:
            raise InvalidInputError([Finding("missing-key", key="at")])
        self.say, self.before, self.game = say, before, trial.game
        self.placement, self.action = trial.turn.placement, trial.turn.action or Action()

    def panel(self, selected: Cell | None) -> Data:
        own = self._walk() if self.chosen else self._actions(selected)
        return {"player": self.before.current_player, **own}

    def _walk(self) -> Data:
        decision = self.game.decision()
        if decision is None or decision.kind != "dragon":
            decision = None
        return {
            "kind": "walk",
            "steps": decision.options if decision else [],
            "decider": decision and decision.player,
            "step": len(self.action.dragon) + 1,
            "at": to_data(self.game.board).get("dragon"),
        }

    def _actions(self, selected: Cell | None) -> Data:
        decision = self.game.decision()
        options = decision.options if decision and decision.kind == "action" else ()
        legal = [option if isinstance(option, Action) else Action() for option in options]
        # Meeples that may not be placed are offered too, dimmed: a tap on one gives the reason.
        tile = self.game.tile(self.placement.tile, self.placement.rotation)
        grounds = ("road", "city", "monastery", "field")
        meeples = [Action("meeple", part.spot) for part in tile.parts if part.feature in grounds]
        away = [action for action in legal if action.target or action.floor]
        here = [action for action in legal if not (action.target or action.floor)]
        here += [action for action in meeples if action not in legal]
        tapped = [a for a in away if selected in (a.target or self.placement.at, a.floor)]
        shown = tapped + here if len(away) > AT_ONCE else here + away
        return {
            "kind": "actions",
            "choices": [self._choice(action) | {"legal": action in legal} for action in shown],
            "elsewhere": len(away) > AT_ONCE,
            "ransoms": [self._ransom(ransom) for ransom in self._ransoms()],
        }

    def _ransoms(self) -> list[Ransom]:
        game = self.before.copy()
        game.choose(self.placement.tile)
        decision = game.decision()
        return [one for one in (decision.options if decision else ()) if isinstance(one, Ransom)]

    def _ransom(self, ransom: Ransom) -> Data:
        action, is_paid = Action(ransom=ransom), ransom == self.action.ransom
        return {"keys": to_data(action), "label": action_name(action, self.say.lang), "on": is_paid}

    def _choice(self, action: Action) -> Data:
        game, label = self.game, action_name(action, self.say.lang)
        choice: Data = {"keys": to_data(action), "label": label}
        cell = action.target or (self.placement.at if action.spot else action.floor)
        for tile, at, rotation in game.tiles:
            if at == cell:
                choice["svg"] = tile_svg(game.tile(tile, rotation), label, action.spot or "tower")
        for kind in get_args(FigureKind):
            if kind == action.kind:
                choice["icon"] = figure_svg(game, game.current_player, kind, label)
        return choice
