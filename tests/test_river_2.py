"""River II: the fork, its two open ends, the lakes and the pig herd."""

import pytest
from helpers import DRAGON, MAYOR, board_text, errors_of, finals, game_text, random_game

from carcassonne_rules import (
    Action,
    Game,
    IllegalMoveError,
    Placement,
    load_tileset,
    loads,
    to_data,
)

FORKED = "RW3 1,0", "RW8/270 1,-1", "RW10 2,0"


def river(*turns, **more):
    return game_text(*turns, expansions=["river-2"], **more)


@pytest.mark.parametrize("rule", ["downstream", "no-u-turn"])
def test_a_fork_whose_branches_would_meet(rule):
    rules = f"{{river: {rule}}}"
    assert loads(river(*FORKED, rules=rules)).legal_placements("RW11") == []
    assert errors_of(river(*FORKED, "RW11 2,-1", rules=rules))[0].code == "river-joins"
    grid = ". RW8/270 RW11 | RV1 RW3 RW10"
    assert errors_of(board_text(grid, expansions=["river-2"]))[0].code == "river-joins"


def test_a_tile_continues_either_branch_and_the_city_lake_ends_one():
    game = loads(river("RW3 1,0"))
    assert {one.at for one in game.legal_placements("RW5")} == {(1, -1), (2, 0)}
    game.play(Placement("RW1", (2, 0)))
    assert {one.at for one in game.legal_placements("RW5")} == {(1, -1)}


@pytest.mark.parametrize(
    ("turns", "code"),
    [
        (["RW5 1,0"], "fork-first"),
        (["RW3 1,0", "RW2 2,0"], "lake-early"),
        (["RW3 1,0", "B 0,1"], "river-first"),
        (["RW3 1,0", "RW8 1,-1"], "river-turns-back"),  # the fork itself bent that way
    ],
)
def test_the_order_and_the_course(turns, code):
    assert errors_of(river(*turns))[0].code == code


def test_both_rivers_have_one_source_and_leave_the_first_lake_in_the_box():
    deck = Game(["red", "blue"], ["river", "river-2"]).shuffled_deck(1)
    assert (deck[0], deck[20], len(deck), {"RV1", "RV10"} & {*deck}) == ("RW3", "RW2", 92, set())


@pytest.mark.parametrize(("option", "again"), [("extra-turn", True), ("plain", False)])
def test_the_lake_with_the_volcano(option, again):
    game = Game(["red", "blue"], ["river-2"], {"volcano-lake": option})
    for tile in game.shuffled_deck(2)[:10]:
        game.play(game.legal_placements(tile)[0])
    player, lake = game.current_player, game.legal_placements("RW2")[0]
    assert (game.legal_actions(lake) == []) == again
    if again:
        with pytest.raises(IllegalMoveError, match="lake-action"):
            game.play(lake, Action("meeple", "field"))
    game.play(lake)
    assert (game.current_player == player) == again


def test_the_volcano_brings_the_dragon_only_with_its_expansion():
    for expansions in ["river-2"], ["river-2", DRAGON]:
        game = random_game(2, expansions, 11)
        assert ("dragon" in to_data(game.board)) == (DRAGON in expansions)


@pytest.mark.parametrize(
    ("figure", "more", "points"),
    [
        ("red 1,0 meeple: field", "", 4),
        ("red 1,0 meeple: field", "without: [pig-herd]", 3),
        ("red 1,0 meeple: field", "rules: {farmers: original}", 5),
        ("red 0,0 barn: SE", "", 4),
    ],
)
def test_the_pig_herd_adds_to_farmers_and_not_to_a_barn(figure, more, points):
    setup = {"expansions": ["river-2", MAYOR], "more": f"partial: true\n{more}"}
    assert finals(board_text("RW10 B E/180 | B B E", figure, **setup)) == [points, 0]


OWN = """
name: own
tiles:
  - id: Delta
    count: 1
    edges: WCWW
    drawn: first
    parts:
      - {river: N S W}
      - {city: E, marks: [shield, shield]}
      - {field: NNW WNW}
      - {field: SSW WSW}
      - {field: NNE SSE, borders: E}
"""


def test_a_tile_of_ones_own_may_fork_and_have_two_shields(saved):
    game = Game(["red", "blue"], ["river"], tilesets=[load_tileset(saved(OWN))])
    assert game.decision().options == ("Delta",)
    game.play(Placement("WCWW+shield+shield", (1, 0)), Action("meeple", "city"))
    assert game.final_scores()["red"] == 3
    assert {one.at for one in game.legal_placements("RV6")} == {(1, -1), (1, 1)}
