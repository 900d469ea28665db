"""A tree search (UCT) over decisions. Run it to see how it would play the next turn of a file."""

import argparse
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from carcassonne_rules import (
    Action,
    CarcassonneError,
    Decision,
    Game,
    Option,
    Placement,
    explain,
    load,
)

HORIZON = 8  # tiles that a playout draws: further on, random play is mostly noise
EXPLORATION = 2.0  # in points
RIPE = 8  # visits before the tree grows into a later turn, since sorting its options is dear
MEEPLE_IN_HAND = 4.0  # points that one is likely to earn, with 15 or more turns to come


@dataclass
class Node:
    """A decision or a draw, with each player's lead summed over the playouts through it."""

    visits: int = 0
    leads: dict[str, float] = field(default_factory=dict)
    children: dict[Option, "Node"] = field(default_factory=dict)
    untried: list[Option] = field(default_factory=list)

    def mean(self, player: str) -> float:
        return self.leads[player] / self.visits

    def best(self, player: str) -> Option:
        children = self.children
        return max(children, key=lambda one: (children[one].visits, children[one].mean(player)))


def leads(game: Game, meeple: float) -> dict[str, float]:
    """Return how far each player is ahead of the best other, if a meeple in hand has a price."""
    totals = {
        player: points + meeple * game.supply(player)["meeple"]
        for player, points in game.final_scores().items()
    }
    return {
        player: total - max((totals[other] for other in totals if other != player), default=0)
        for player, total in totals.items()
    }


def promise(game: Game, option: Option, player: str, meeple: float) -> float:
    """Return the lead just after an option; for a placement, after its best action."""
    game.choose(option)
    then = game.decision()
    if then and then.kind == "action":
        lead = max(promise(game, action, player, meeple) for action in then.options)
    else:
        lead = leads(game, meeple)[player]
    game.undo()
    return lead


def select(node: Node, game: Game, decision: Decision, player: str, meeple: float) -> Option:
    """Pick by UCB1. Most options are poor, so they join one by one, the most promising first."""
    if not node.children:
        price = meeple * 0.4  # a glance misses how a claimed feature will grow
        node.untried = sorted(decision.options, key=lambda one: -promise(game, one, player, price))
    if node.untried and len(node.children) ** 2 <= node.visits:
        return node.untried.pop(0)

    def bound(option: Option) -> float:
        child = node.children[option]
        return child.mean(player) + EXPLORATION * math.sqrt(math.log(node.visits) / child.visits)

    return max(node.children, key=bound)


def at_random(decision: Decision, chance: Random) -> Option:
    """Pass where that is allowed: meeples placed at random are thrown away."""
    if None in decision.options:
        return None
    return chance.choices(decision.options, decision.weights)[0]


def visit(root: Node, game: Game, meeple: float, seed: int) -> None:
    """Play one future, down the tree and then at random, and credit the nodes on its way."""
    path, drawn, in_tree, chance = [root], 0, True, Random()
    while decision := game.decision():
        node = path[-1]
        if decision.player is None:
            if drawn == HORIZON:
                break
            if drawn == 0:  # rival turns meet the same futures, so luck cancels out
                chance.seed(f"{seed} {node.visits}")
            drawn += 1
        elif drawn and node.visits < RIPE:
            in_tree = False
        if in_tree and decision.player:
            option = select(node, game, decision, decision.player, meeple)
        else:
            option = at_random(decision, chance)
        if in_tree:
            path.append(node.children.setdefault(option, Node()))
        game.choose(option)
    outcome = leads(game, meeple)
    for node in path:
        node.visits += 1
        for player, lead in outcome.items():
            node.leads[player] = node.leads.get(player, 0) + lead


def search(game: Game, playouts: int, seed: int = 0, root: Node | None = None) -> Node:
    """Return the tree of the decision that is due, grown from `root` if one is given."""
    root = root or Node()
    turns_each = max(0, len(game.shuffled_deck(seed)) - HORIZON) / len(game.players)
    meeple = MEEPLE_IN_HAND * min(1, turns_each / 15)
    while root.visits < playouts:
        visit(root, game.copy(), meeple, seed)
    return root


def play_turn(game: Game, playouts: int, seed: int = 0) -> Iterator[tuple[Decision, Option, Node]]:
    """Play up to the next draw, and yield each decision with the option taken and its node."""
    node = None
    while (decision := game.decision()) and decision.player:
        tree = search(game, playouts, seed, node)
        option = tree.best(decision.player)
        node = tree.children[option]
        game.choose(option)
        yield decision, option, node


def in_words(option: Option) -> str:
    if isinstance(option, Placement):
        return f"{option.tile} at {option.at[0]},{option.at[1]}, turned {option.rotation}"
    return explain.action_name(option) if isinstance(option, Action) else str(option or "pass")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a board or a game")
    parser.add_argument("--tile", help="the tile drawn; else one at random")
    parser.add_argument("--player", help="whose turn it is on a board")
    parser.add_argument("--playouts", type=int, default=500, help="for each decision")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.playouts < 1:
        parser.error("--playouts must be 1 or more")
    try:
        state = load(given.file)
        game = state if isinstance(state, Game) else Game.from_board(state, given.player)
        if given.player and given.player.casefold() != game.current_player.casefold():
            parser.error(f"in this game it is {game.current_player}'s turn")
        if given.tile:
            while (offer := game.decision()) and offer.kind == "abbey":  # whoever draws has passed
                if given.tile in offer.options:
                    break
                game.choose(None)
            game.choose(given.tile)
    except (CarcassonneError, OSError) as error:
        parser.error(str(error))
    chance = Random(given.seed)
    while (draw := game.decision()) and draw.player is None:
        game.choose(at_random(draw, chance))
    if game.is_over:
        print("the game is over")
    for decision, option, node in play_turn(game, given.playouts, given.seed):
        lead = node.mean(str(decision.player))
        print(f"{decision.player}, {decision.kind}: {in_words(option)}")
        print(f"  lead {lead:+.1f}, over {node.visits} playouts")


if __name__ == "__main__":
    main()
