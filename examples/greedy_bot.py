"""A bot that plays whatever adds most to its projected score. Run it to print a whole game."""

import sys
from collections.abc import Callable, Sequence

from carcassonne_rules import Action, Game, Placement, dumps, rank_turns

Bot = Callable[[Game, str], tuple[Placement, Action | None]]


def greedy(game: Game, tile: str) -> tuple[Placement, Action | None]:
    best = rank_turns(game, tile)[0]
    return best.placement, best.action


def play(bots: dict[str, Bot], seed: int, expansions: Sequence[str] = ()) -> Game:
    game = Game(list(bots), expansions)
    for tile in game.shuffled_deck(seed):
        if game.legal_placements(tile):
            game.play(*bots[game.current_player](game, tile))
        else:
            game.discard(tile)
    return game


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    print(f"# A whole game of the 2014 box, made by: python examples/greedy_bot.py {seed}")
    print(dumps(play({"red": greedy, "blue": greedy}, seed, ["river", "abbot"])), end="")
