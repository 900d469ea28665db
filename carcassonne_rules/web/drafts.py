"""A turn in the making, and the panel for the decision at which it stands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import get_args

from .. import (
    Action,
    CarcassonneError,
    Decision,
    Figure,
    Finding,
    Game,
    InvalidInputError,
    Ransom,
    Trial,
    to_data,
    try_turn,
)
from ..explain import action_name
from ..render import figure_svg, tile_svg
from ..text import Fields, Words
from ..vocabulary import Cell, FigureKind
from .corners import ON_CORNER, corner_name
from .documents import Data, Document
from .speech import part_name, told

AT_ONCE = 12  # choices on other tiles; with more, the player taps the tile first
_BEGUN = ("player", "tile", "at", "rotation", "ransom", "stands")
_AFTER_ACTION = ("dragon", "wagons")
_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Draft:
    """`draft` is a turn as a file has it, with `chosen: true` once its action is settled.

    Its `passes` are the wagons that were sent home since the last one moved.
    For the page, a turn that is refused still has a `game` to draw, if it could be let stand.
    `was` is the turn that the document has in its place.
    """

    def __init__(self, before: Game, draft: object, say: Words, was: object = None) -> None:
        if not isinstance(draft, dict):
            Fields(draft, ("tile", "at", "rotation"))  # says what belongs here
        turn = dict(draft) if isinstance(draft, dict) else {}
        self.say, self.before = say, before
        self.chosen = Fields({"chosen": turn.pop("chosen", None)}, ["chosen"]).flag("chosen")
        if not self.chosen:
            turn = {key: turn[key] for key in _BEGUN if key in turn} | {"next": "action"}
        elif "wagon" in before.meeple_kinds:
            turn["next"] = "wagons"
        self.refusal: Finding | None = None
        self.turn, trial = self._tried(turn)
        if trial.turn.placement is None:
            raise InvalidInputError([Finding("missing-key", key="at")])
        self.game, self.player = trial.game, trial.turn.player
        self.placement, self.action = trial.turn.placement, trial.turn.action or Action()
        self.was = self._played(was) if isinstance(was, dict) and not self.chosen else None

    def _played(self, was: Document) -> object:
        """Return what was done with this very tile before, as `_essence` has it."""
        turn = {key: v for key, v in was.items() if key not in ("track", "note")}
        with suppress(CarcassonneError):
            played = try_turn(self.before, turn | {"stands": True}).turn
            if played.placement == self.placement:
                return self._essence(played.action or Action())
        return None

    def _essence(self, action: Action) -> object:
        """A part has several spellings, and a ransom or a walk is no part of the choice."""
        cell = action.target or self.placement.at
        tiles = [
            self.game.tile(one.tile, one.rotation) for one in self.game.tiles if one.at == cell
        ]
        part = tiles[0].part(action.spot).spot if tiles and action.spot else None
        return action.kind, cell, action.spot if action.kind == ON_CORNER else part, action.floor

    def _tried(self, turn: Document) -> tuple[Document, Trial]:
        try:
            return turn, try_turn(self.before, turn)
        except CarcassonneError as error:
            if not self.say.at_table:
                raise
            for less in _lesser(turn):
                with suppress(CarcassonneError):
                    return less, try_turn(self.before, less)
            self.refusal = error.findings[0]
        return turn, try_turn(self.before, turn | {"stands": True})

    def panel(self, selected: Cell | None, quarters: int) -> Data:
        slips = [one for one in self.game.warnings if one.slip and one not in self.before.warnings]
        panel: Data = {"player": self.player, "slips": [told(slip, self.say) for slip in slips]}
        panel["draft"] = {key: value for key, value in self.turn.items() if key != "next"}
        if self.refusal:
            return panel | {"kind": "refused", "finding": told(self.refusal, self.say)}
        if not self.chosen:
            return panel | self._actions(selected, quarters)
        decision = self.game.decision()
        if decision and decision.kind == "wagons":
            return panel | self._wagons(decision, quarters)
        return panel | self._walk()

    def _wagons(self, decision: Decision, quarters: int) -> Data:
        moves = []
        for move in (option for option in decision.options if isinstance(option, Figure)):
            laid = next(one for one in self.game.tiles if one.at == move.at)
            tile = self.game.tile(laid.tile, laid.rotation)
            label = part_name(tile, tile.part(move.spot), quarters, self.say)
            moves.append(
                {
                    "move": {"player": move.player, "at": move.at, "spot": move.spot},
                    "label": label,
                    "svg": tile_svg(tile, label, move.spot),
                    "asks": self._outcome(move)["asks"],
                }
            )
        home = self._outcome(None)
        return {"kind": "wagons", "decider": decision.player, "moves": moves, "home": home}

    def _walk(self) -> Data:
        decision = self.game.decision()
        if decision is None or decision.kind != "dragon":
            decision = None
        at = to_data(self.game.board).get("dragon")
        return {
            "kind": "walk",
            "steps": decision.options if decision else [],
            "decider": decision and decision.player,
            "step": len(self.action.dragon) + 1,
            "at": at,
            "trail": _trail(at, self.action) if at else [],
        }

    def _actions(self, selected: Cell | None, quarters: int) -> Data:
        decision = self.game.decision()
        options = decision.options if decision and decision.kind == "action" else ()
        legal = [option if isinstance(option, Action) else Action() for option in options]
        # Meeples that may not be placed are offered too, dimmed: a tap on one gives the reason.
        tile = self.game.tile(self.placement.tile, self.placement.rotation)
        grounds = ("road", "city", "monastery", "field")
        meeples = [Action("meeple", part.spot) for part in tile.parts if part.feature in grounds]
        away = [action for action in legal if action.target or action.floor]
        here = [action for action in legal if not (action.target or action.floor)]
        here += [action for action in (Action(), *meeples) if action not in legal]
        tapped = [a for a in away if selected in (a.target or self.placement.at, a.floor)]
        shown = tapped + here if len(away) > AT_ONCE else here + away
        return {
            "kind": "actions",
            "choices": [self._choice(action, quarters) | self._outcome(action) for action in shown],
            "elsewhere": len(away) > AT_ONCE,
            "ransoms": [self._ransom(ransom) for ransom in self._ransoms()],
        }

    def _outcome(self, option: Action | Figure | None) -> Data:
        """Say whether a choice is `legal`, why not, and whether the turn `asks` more after it."""
        game = self.game.copy()
        try:
            game.choose(option)
        except CarcassonneError as error:
            return {"legal": False, "finding": told(error.findings[0], self.say), "asks": True}
        decision = game.decision()
        return {"legal": True, "asks": bool(decision and decision.kind in _AFTER_ACTION)}

    def _ransoms(self) -> list[Ransom]:
        drawn = {key: self.turn[key] for key in ("player", "tile", "stands") if key in self.turn}
        with suppress(CarcassonneError):  # this game has no ransoms
            decision = try_turn(self.before, drawn | {"next": "ransom"}).game.decision()
            return [
                one for one in (decision.options if decision else ()) if isinstance(one, Ransom)
            ]
        return []

    def _ransom(self, ransom: Ransom) -> Data:
        action, is_paid = Action(ransom=ransom), ransom == self.action.ransom
        return {"keys": to_data(action), "label": action_name(action, self.say.lang), "on": is_paid}

    def _choice(self, action: Action, quarters: int) -> Data:
        game, say = self.game, self.say
        label = action_name(action, say.lang)
        cell = action.target or (self.placement.at if action.spot else action.floor)
        choice: Data = {"keys": to_data(action), "at": cell}
        choice["was"] = self.was is not None and self.was == self._essence(action)
        for name, at, rotation in game.tiles:
            if at == cell:
                tile, spot = game.tile(name, rotation), action.spot or "tower"
                choice["svg"] = tile_svg(tile, label, spot)
                if say.at_table and action.kind == ON_CORNER:
                    corner = corner_name(spot.split()[-1], quarters, say)
                    label = say("page.on-corner", figure=action.kind, corner=corner)
                elif say.at_table:
                    part = tile.part(spot)
                    label = label.replace(
                        say.word(part.feature), part_name(tile, part, quarters, say), 1
                    )
        for kind in get_args(FigureKind):
            if kind == action.kind:
                choice["icon"] = figure_svg(game, self.player, kind, label)
        return choice | {"label": label}


def _trail(end: Sequence[int], action: Action) -> list[Cell]:
    """Return the cells of a walk, from the one on which it began."""
    trail = [(end[0], end[1])]
    for side in reversed(action.dragon):
        trail.insert(0, (trail[0][0] - _STEPS[side][0], trail[0][1] - _STEPS[side][1]))
    return trail


def eaten(game: Game) -> list[Figure]:
    """Return the figures that the dragon ate in the last turn."""
    action = game.turns[-1].action
    if action is None or not action.dragon:
        return []
    turn = to_data(game)["turns"][-1]
    turn = {key: v for key, v in turn.items() if key not in ("dragon", "track", "note")}
    with suppress(CarcassonneError):
        waiting = try_turn(game.at_turn(len(game.turns) - 1), turn | {"next": "dragon"}).game
        trail = _trail(to_data(game.board)["dragon"], action)[1:]
        return [one for one in waiting.figures if one.at in trail and one not in game.figures]
    return []


def _lesser(turn: Document) -> Iterator[Document]:
    """Yield a mended turn with less and less of the walk and the ransom that it had before."""
    steps = turn.get("dragon") if isinstance(turn.get("dragon"), list) else []
    for kept in ("ransom",), ():
        rest = {key: v for key, v in turn.items() if key in kept or key not in ("ransom", "dragon")}
        for number in range(min(len(steps or ()), 6), -1, -1):
            yield rest | ({"dragon": (steps or [])[:number]} if number else {})
