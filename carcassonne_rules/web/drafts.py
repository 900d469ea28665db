"""A turn in the making: the tile is down; the action and the dragon's steps are still to choose."""

from typing import Any

from ..catalog.compass import SIDES, Cell, neighbours
from ..explain.names import action_text
from ..files.games import TURN_KEYS, read_lone_turn
from ..files.writing import action_data
from ..findings import refusal
from ..game.game import Game
from ..game.turns import checked, choices, take_turn
from ..render.scene import Scene, badges, scene_of
from ..render.svg import figure_svg, tile_svg
from ..rules.moves import NOTHING, Action
from ..rules.princess_and_dragon import DRAGON
from ..syntax import reader as read
from ..words import Words

AT_ONCE = 12  # choices on other tiles; with more, the player taps the tile first


class Draft:
    """`draft` is a turn as a file has it, with `chosen: true` once its action is settled."""

    def __init__(self, game: Game, draft: Any, say: Words) -> None:
        self.say, self.position = say, game._position.copy()
        entry = read.Reader().entry(draft, (), (*TURN_KEYS, "chosen"), ("tile",))
        self.chosen: bool = entry.get("chosen", read.flag, False)
        turn = read_lone_turn(entry, game.players, self.position.rules)
        if turn.placement is None:
            raise refusal("missing-key", key="at")
        self.face, self.at = checked(self.position, turn.placement)
        self.action, self.player = turn.action or NOTHING, game.current_player
        self.after = self.position.copy()
        if self.chosen:  # this refuses an illegal action, with the reason
            take_turn(self.after, self.face, self.at, self.action._replace(dragon=()), whole=False)

    def scene(self, before: Scene) -> Scene:
        scene = before._replace(faces={**before.faces, self.at: self.face})
        if self.chosen:  # a feature's meeples leave only once the dragon has walked
            after = scene_of(self.after)
            scene = scene._replace(figures=[*{*before.figures, *after.figures}], fairy=after.fairy)
        return scene._replace(dragon=self._dragon())

    def _dragon(self) -> Cell | None:
        """Return where the steps chosen so far have taken the dragon."""
        at = self.after[DRAGON]
        for step in self.action.dragon:
            at = at and neighbours(at)[SIDES.index(step)]
        return at

    def panel(self, selected: Cell | None) -> dict[str, Any]:
        return {"player": self.player} | (self._walk() if self.chosen else self._actions(selected))

    def _walk(self) -> dict[str, Any]:
        position, steps = self.position, self.action.dragon
        laid = position.table.lay(self.face, self.at)
        whole = [self.action._replace(dragon=())]
        for rules in position.rules.endings:
            whole = rules.endings(position, laid, whole)
        walks = [action.dragon for action in whole if action.dragon[: len(steps)] == steps]
        onward = [
            side for side in SIDES if any(walk[len(steps) :][:1] == (side,) for walk in walks)
        ]
        return {"kind": "walk", "steps": onward, "step": len(steps) + 1, "at": self._dragon()}

    def _actions(self, selected: Cell | None) -> dict[str, Any]:
        say, ransom = self.say, self.action.ransom
        legal = choices(self.position, self.face, self.at, whole=False)
        ransoms = dict.fromkeys(action.ransom for action in legal if action.ransom)
        legal = [action._replace(ransom=None) for action in legal if action.ransom == ransom]
        # Meeples that may not be placed are offered too, dimmed: a tap on one gives the reason.
        grounds = self.position.rules.figures["meeple"].features
        meeples = [
            Action("meeple", part.spot) for part in self.face.parts if part.feature in grounds
        ]
        here = [a for a in legal if not (a.target or a.floor)] + [
            a for a in meeples if a not in legal
        ]
        away = [action for action in legal if action.target or action.floor]
        tapped = [action for action in away if selected in (action.target or self.at, action.floor)]
        shown = tapped + here if len(away) > AT_ONCE else here + away
        return {
            "kind": "actions",
            "choices": [self._choice(action) | {"legal": action in legal} for action in shown],
            "elsewhere": len(away) > AT_ONCE,
            "ransoms": [
                {
                    "keys": action_data(Action(ransom=one)),
                    "label": action_text(Action(ransom=one), say),
                    "on": one == ransom,
                }
                for one in ransoms
            ],
        }

    def _choice(self, action: Action) -> dict[str, Any]:
        position, label = self.position, action_text(action, self.say)
        choice: dict[str, Any] = {"keys": action_data(action), "label": label}
        cell = action.target or (self.at if action.spot else action.floor)
        if cell:
            face = self.face if cell == self.at else position.table.tiles[cell].face
            choice["svg"] = tile_svg(face, label, [face.part_named[action.spot or "tower"]])
        if action.kind in position.rules.figures:
            choice["icon"] = figure_svg(
                action.kind, badges(position.players)[position.player], label
            )
        return choice
