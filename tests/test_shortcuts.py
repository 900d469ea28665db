"""Each quick way to an answer gives what the plain way does."""

from collections import Counter
from random import Random

import pytest
from helpers import EVERYTHING, random_game

from carcassonne_rules import Game, rank_turns
from carcassonne_rules.rules import actions
from carcassonne_rules.rules.playout import Playout
from carcassonne_rules.rules.ruleset import RuleSet


def positions(seed, rules):
    """Yield a game of every expansion at each of its decisions."""
    game, chance = Game(["red", "blue", "green"], EVERYTHING, rules), Random(seed)
    while decision := game.decision():
        yield game, decision
        game.choose(chance.choice(decision.options))


@pytest.mark.parametrize(
    ("seed", "rules"), [(1, {}), (2, {"princess": "must", "river": "no-u-turn"})]
)
def test_a_rule_set_sifts_as_its_faults_say(seed, rules):
    for game, decision in positions(seed, rules):
        position = game._position
        book, laid = position.book, position.table.laid[-1]
        if decision.kind == "draw":
            left = [tile for tile, copies in position.left.items() if copies]
            for own in book.draw_fault:
                assert own.drawable(position, left) == RuleSet.drawable(own, position, left)
            assert decision.weights == tuple(position.left[tile] for tile in decision.options)
        elif decision.kind == "placement":
            kind = book.box.kinds[decision.options[0].tile]
            ways = [
                decision.options[0]._replace(at=at, rotation=rotation)
                for at, demand in position.table.demands.items()
                for rotation in kind._fits[demand]
            ]
            for own in book.placement_fault:
                ways = RuleSet.placeable(own, position, kind, ways)
            assert list(decision.options) == ways
        elif decision.kind == "action":
            kinds = position.meeples_left[position.player]
            assert kinds == tuple(k for k in book.meeples if game.supply(decision.player)[k])
            listed = [None, *(one for _, one in actions.placings(book, laid.face, kinds))]
            listed += [one for own in book.actions for one in own.actions(position, laid)]
            for own in book.action_fault:
                plain = RuleSet.allowed(own, position, laid, listed)
                assert own.allowed(position, laid, listed) == plain


@pytest.mark.parametrize("tile", ["V", "X", "D"])
def test_a_playout_picks_each_placement_alike(tile):
    game, random = random_game(1, (), 8), Random(1).random
    position, legal = game._position, game.legal_placements(tile)
    kind, each = position.book.box.kinds[tile], 400
    playouts = (Playout(position, random) for _ in range(each * len(legal)))
    picks = Counter(playout.any_placement(kind) for playout in playouts)
    assert set(picks) == set(legal)
    assert all(abs(count - each) < 4 * each**0.5 for count in picks.values())


def test_all_features_at_once_are_each_feature_alone():
    for game in random_game(1, (), 35), random_game(2, EVERYTHING, 120):
        features = game.features()
        assert features == tuple(game.feature(one.at, one.spot) for one in features)


@pytest.mark.parametrize(
    ("expansions", "farmers"), [((), "2014"), ((), "original"), (EVERYTHING, "2014")]
)
def test_a_ranked_turn_gains_what_playing_it_does(expansions, farmers):
    whole = random_game(3, expansions, 70, rules={"farmers": farmers})
    for turn in range(30, 70, 13):
        game = whole.at_turn(turn)
        player, before = game.current_player, game.final_scores()
        for ranked in rank_turns(game, whole.turns[turn].tile)[::3]:
            game.play(ranked.placement, ranked.action)
            assert game.final_scores()[player] - before[player] == ranked.gain
            game.undo()
