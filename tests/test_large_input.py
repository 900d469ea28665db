"""Results on input that is large but within the limits. `benchmarks/large_input.py` times it."""

import random

import pytest
from helpers import DRAGON, EVERYTHING, random_game, slow

from carcassonne_rules import Game, load_tileset, rank_turns, validate
from carcassonne_rules.text import parse


def test_each_of_many_two_line_values_keeps_its_lines():
    text = "".join(f"k{n}: a{n}\n  b\n" for n in range(20_000))
    assert parse(text) == {f"k{n}": f"a{n}\n  b" for n in range(20_000)}


@pytest.mark.parametrize("before", ["players: ", "players:\n  - "])
@pytest.mark.parametrize("bracket", ["[", "{", "{a: "])
def test_nesting_of_any_depth_is_too_large(before, bracket):
    assert [f.code for f in validate(before + bracket * 100_000).findings] == ["too-large"]


def test_tiles_that_nothing_seen_tells_apart_go_by_their_ids(saved):
    tile = {"count": 1, "edges": "CCCC", "parts": [{"city": "N E S W"}]}
    pair = {"count": 1, "edges": "CCCC", "parts": [{"city": "N E"}, {"city": "S W"}]}
    tiles = [tile | {"id": f"T{n}"} for n in range(999)] + [pair | {"id": "pair"}]
    game = Game(["a", "b"], tilesets=[load_tileset(saved({"name": "many", "tiles": tiles}))])
    assert [game.tile(f"T{n}").sight for n in range(999)] == [f"T{n}" for n in range(999)]
    assert game.tile(game.tile("pair").sight) == game.tile("pair")


@pytest.mark.parametrize("farmers", ["2014", "original", "once-per-city"])
@pytest.mark.parametrize("seed", range(6))
@slow
def test_each_ranked_turn_gains_what_playing_it_gains(farmers, seed):
    rules = {"farmers": farmers} | ({"fairy": "on-tile"} if seed % 2 else {})
    game = random_game(seed, EVERYTHING if seed < 2 else [DRAGON], 18 + 2 * seed, rules=rules)
    player, left = game.current_player, sorted(game.remaining_tiles())
    portals = [tile for tile in left if "portal" in game.catalog[tile].marks]

    def points_and_lead():
        scores = game.final_scores()
        return scores[player], 2 * scores[player] - sum(scores.values())

    points, lead = points_and_lead()
    for tile in random.Random(seed).choice(portals), random.Random(seed).choice(left):
        for turn in rank_turns(game, tile):
            game.play(turn.placement, turn.action)
            assert points_and_lead() == (points + turn.gain, lead + turn.lead), turn
            game.undo()
