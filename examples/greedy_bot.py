"""A bot that plays whatever adds most to its projected score. Run it to print a whole game."""

import argparse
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
    while not game.is_over:  # with abbeys, each player has a last chance to lay theirs
        game.choose(None)
    return game


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", nargs="?", type=int, default=1, help="of the deck's order")
    seed = parser.parse_args().seed
    print(f"# A whole game of the 2014 box, made by: python examples/greedy_bot.py {seed}")
    print(dumps(play({"red": greedy, "blue": greedy}, seed, ["river", "abbot"])), end="")
