"""A bot that tries its best few turns against random futures. Run it to play the greedy bot."""

import argparse
import random

from greedy_bot import greedy, play

from carcassonne_rules import Action, Game, Placement, RankedTurn, rank_turns

FUTURES, DEPTH = 8, 8
MEEPLE_IN_HAND = 4  # points that one is likely to earn, with the whole deck to come


def lead_after(game: Game, turn: RankedTurn, seed: int) -> float:
    """Play a turn and a few random ones after it, and return how far ahead that leaves us."""
    me, future, chance = game.current_player, game.copy(), random.Random(seed)
    future.play(turn.placement, turn.action)
    deck = future.shuffled_deck(seed)
    for tile in deck[:DEPTH]:
        if placements := future.legal_placements(tile):
            future.play(chance.choice(placements))
    worth = MEEPLE_IN_HAND * min(1, len(deck) / 30)
    totals = {
        player: points + worth * future.supply(player)["meeple"]
        for player, points in future.final_scores().items()
    }
    return totals.pop(me) - max(totals.values())


def monte_carlo(game: Game, tile: str) -> tuple[Placement, Action | None]:
    turns = sorted(rank_turns(game, tile), key=lambda turn: -turn.lead)
    few = turns[:3] + [turn for turn in turns[3:] if turn.action is None][:2]
    seeds = range(len(game.turns) * FUTURES, (len(game.turns) + 1) * FUTURES)
    best = max(few, key=lambda turn: sum(lead_after(game, turn, seed) for seed in seeds))
    return best.placement, best.action


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=10, help="each takes some seconds")
    games, wins, margin = parser.parse_args().games, 0, 0
    if games < 1:
        parser.error("give 1 or more games")
    for seed in range(games):
        bots = [("monte-carlo", monte_carlo), ("greedy", greedy)]
        game = play(dict(bots if seed % 2 else bots[::-1]), seed)
        totals = game.final_scores()
        print(f"game {seed + 1}: {totals}", flush=True)
        wins += game.winners() == ("monte-carlo",)
        margin += totals["monte-carlo"] - totals["greedy"]
    print(f"monte-carlo won {wins} of {games}, by {margin / games:+.1f} points on average")
