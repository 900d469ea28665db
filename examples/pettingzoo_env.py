"""The base game as a PettingZoo environment: `pip install pettingzoo`. Run it for a random game.

Copy this file beside your program, and call `pettingzoo_env.env()`. A turn is two steps, the
placement and the meeple. The environment draws the tiles. At the end winners get 1 and the rest
-1; if all tie, 0. As in PettingZoo's classic games, an action that is masked out ends the game
with -1 for that player; in `raw_env` it raises ValueError.

An observation is a square window on the table, centred on it and indexed [row, column, plane].
Players are counted from the observer on. The planes, in order:

    17           the tile at the cell, as in `look`
    1            the tile just laid, while its meeple is asked for
    13 a player  their meeples, by SPOTS
    17           the tile in hand, unturned; from here on, a plane is the same at every cell
    4 a player   whether it is their turn, their score, that if the game ended now, their meeples
    24           the copies of each tile that are left in the bag

An action is `(row * window + column) * 4 + quarter turns` to lay the tile, or one of the 15 after
those: a meeple on one of SPOTS, no meeple, and "look on". That last is offered only if the table
has outgrown the window: it passes over the placements in view, and moves the window to others.
"""

import argparse
from itertools import combinations
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from carcassonne_rules import Action, Game, Option, Placement, Tile, render
from carcassonne_rules.vocabulary import Cell

SIDES = ("N", "E", "S", "W")
SPOTS = (*SIDES, "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", "NNW", "monastery")
LOOK = 17
Observation = dict[str, NDArray[Any]]


def look(tile: Tile) -> list[bool]:
    """A tile, its cities and roads by side, the pairs of sides it joins, a shield, a monastery."""
    return [
        True,
        *(edge == kind for kind in "CR" for edge in tile.edges),
        *(any({*pair} <= {*part.sides} for part in tile.parts) for pair in combinations(SIDES, 2)),
        "shield" in tile.kind.marks,
        "monastery" in tile.kind.marks,
    ]


def spot_number(spot: str) -> int:
    return SPOTS.index(spot.split()[-1])


class CarcassonneEnv(AECEnv[str, Observation, int]):
    """`game` is the game in play, and `offered` has the option that each legal action means."""

    metadata: ClassVar = {"name": "carcassonne_v0", "render_modes": ["ansi", "human"]}

    def __init__(self, players: int = 2, window: int = 21, render_mode: str | None = None) -> None:
        super().__init__()
        if window < 1:
            raise ValueError("the window must be 1 or more tiles across")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be one of {self.metadata['render_modes']}")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.window, self.render_mode, self.chance = window, render_mode, Random()
        self.first_spot = window * window * 4
        self.no_meeple = self.first_spot + len(SPOTS)
        self.look_on = self.no_meeple + 1
        game = Game(self.possible_agents)
        self.bag = sorted(game.remaining_tiles())
        self.looks = {
            (tile, rotation): look(game.tile(tile, rotation))
            for tile in game.catalog
            for rotation in (0, 90, 180, 270)
        }
        depth = 2 * LOOK + 1 + (len(SPOTS) + 4) * players + len(self.bag)
        self.shape = (window, window, depth)
        self.action_spaces = {agent: Discrete(self.look_on + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, 999, self.shape, np.int16),
                action_mask=Box(0, 1, (self.look_on + 1,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.chance.seed(int(seed))
        self.agents = self.possible_agents.copy()
        self.game = Game(self.agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        elif action == self.look_on and self.out_of_view:
            self._offer(self.out_of_view)
        elif action is not None and int(action) == action and int(action) in self.offered:
            self.game.choose(self.offered[int(action)])
            self._ask()
            if self.render_mode == "human":
                self.render()
        else:
            raise ValueError(f"action {action} is masked out")

    def _ask(self) -> None:
        """Go on to the next decision of a player, or end the game."""
        game = self.game
        while (decision := game.decision()) and decision.player is None:
            game.choose(self.chance.choices(decision.options, decision.weights)[0])
        self.agent_selection = game.current_player
        self._offer(list(decision.options) if decision else [])
        if decision is None:
            winners = game.winners()
            if len(winners) < len(self.agents):
                self.rewards = {agent: 1.0 if agent in winners else -1.0 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def _offer(self, options: list[Option]) -> None:
        """Number the options that are in view, once the window has moved to show the first."""
        first = options[0] if options else None
        self.in_hand = first.tile if isinstance(first, Placement) else None
        self._move_window(first.at if isinstance(first, Placement) else self.game.tiles[-1].at)
        self.offered: dict[int, Option] = {}
        self.out_of_view: list[Option] = []
        for option in options:
            if isinstance(option, Action) and option.spot:
                self.offered[self.first_spot + spot_number(option.spot)] = option
            elif not isinstance(option, Placement):
                self.offered[self.no_meeple] = option
            elif seen := self._in_window(option.at):
                row, column = seen
                self.offered[(row * self.window + column) * 4 + option.rotation // 90] = option
            else:
                self.out_of_view.append(option)

    def _move_window(self, to_show: Cell) -> None:
        """Put the window as near to the table's middle as it can be with this cell in it."""
        self.corner = []
        for axis, shown in enumerate(to_show):
            taken = [placement.at[axis] for placement in self.game.tiles]
            centred = (min(taken) + max(taken) + 1 - self.window) // 2
            self.corner.append(min(max(centred, shown + 1 - self.window), shown))

    def _in_window(self, at: Cell) -> tuple[int, int] | None:
        row, column = at[1] - self.corner[1], at[0] - self.corner[0]
        return (row, column) if 0 <= row < self.window and 0 <= column < self.window else None

    def observe(self, agent: str) -> Observation:
        game, seat = self.game, self.possible_agents.index(agent)
        players = self.possible_agents[seat:] + self.possible_agents[:seat]
        planes = np.zeros(self.shape, np.int16)
        for tile, at, rotation in game.tiles:
            if seen := self._in_window(at):
                planes[seen][:LOOK] = self.looks[tile, rotation]
        if self.no_meeple in self.offered:
            planes[self._in_window(game.tiles[-1].at)][LOOK] = 1
        for figure in game.figures:
            if seen := self._in_window(figure.at):
                first = LOOK + 1 + len(SPOTS) * players.index(figure.player)
                planes[seen][first + spot_number(figure.spot)] = 1

        facts: list[int] = [*(self.looks[self.in_hand, 0] if self.in_hand else [0] * LOOK)]
        scores, final, left = game.scores, game.final_scores(), game.remaining_tiles()
        for player in players:
            meeples = game.supply(player)["meeple"]
            facts += [player == game.current_player, scores[player], final[player], meeples]
        facts += [left[tile] for tile in self.bag]
        planes[:, :, -len(facts) :] = facts

        mask = np.zeros(self.look_on + 1, np.int8)
        if agent == game.current_player:
            mask[list(self.offered)] = 1
            mask[self.look_on] = bool(self.out_of_view)
        return {"observation": planes, "action_mask": mask}

    def render(self) -> str | None:
        picture = render.Picture(self.game).text()
        return print(picture) if self.render_mode == "human" else picture

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""


raw_env = CarcassonneEnv


def env(**arguments: Any) -> Any:
    """Return the environment in the wrappers of PettingZoo's classic games."""
    wrapped = wrappers.TerminateIllegalWrapper(raw_env(**arguments), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


if __name__ == "__main__":
    argparse.ArgumentParser(description="Play a random game in the environment.").parse_args()
    table = env(render_mode="ansi")
    table.reset()
    for agent in table.agent_iter():
        observation, _, over, _, _ = table.last()
        table.step(None if over else table.action_space(agent).sample(observation["action_mask"]))
    print(table.render(), table.unwrapped.game.final_scores(), sep="\n")
