"""What a board may hold, and the warnings about what no game could have produced."""

import pytest
from helpers import board_text, errors_of, findings_of, game_text

from carcassonne_rules import loads


def codes(text):
    return [finding.code for finding in findings_of(text)]


@pytest.mark.parametrize(
    ("code", "grid", "figures"),
    [
        ("edge-mismatch", "D B", []),
        ("not-adjacent", "D . | . B", []),
        ("too-many-tiles", "X D X", []),
        ("no-start-tile", "U U", []),
        ("no-tile", "D", ["red 3,3 meeple: city"]),
        ("no-such-spot", "D", ["red 0,0 meeple: city S"]),
        ("ambiguous-spot", "D", ["red 0,0 meeple: field"]),
        ("wrong-figure", "D Ug", ["red 1,0 meeple: garden"]),
        ("wrong-figure", "D U", ["red 1,0 abbot: road"]),
        ("not-in-play", "D U", ["red 1,0 big-meeple: road"]),
        ("no-figure-left", "D U U U U U U U Ug", [f"red {x},0 meeple: road" for x in range(1, 9)]),
    ],
)
def test_a_fault_on_a_board(code, grid, figures):
    assert codes(board_text(grid, *figures, expansions=["abbot"], more="")) == [code]


@pytest.mark.parametrize(
    ("code", "grid"),
    [
        ("river-first", "RV1 RV6 | B ."),
        ("lake-early", "RV1 RV10"),
        ("river-broken", "RV1 . | RV6 ."),
        ("river-turns-back", "RV1 RV9 | . RV6/90 | . RV9g/90"),
        ("no-start-tile", "RV6 RV6"),
    ],
)
def test_the_rivers_course_on_a_board(code, grid):
    assert codes(board_text(grid, expansions=["river"], more="")) == [code]


def test_a_partial_board_may_lack_the_rest_of_the_river_but_not_bend_it_back():
    assert codes(board_text("RV6 RV6 | B .", expansions=["river"])) == []
    assert codes(board_text("RV9 | RV9g/90", expansions=["river"])) == ["river-turns-back"]


def test_gardens_are_decoration_without_the_abbot():
    five = "D D D D | Eg/180 Eg/180 Eg/180 Eg/180"
    assert codes(board_text(five)) == []
    assert codes(board_text(five, expansions=["abbot"])) == ["too-many-tiles"]
    assert loads(game_text("Eg/180 0,-1")).remaining_tiles()["E"] == 4


@pytest.mark.parametrize(
    ("grid", "figures"),
    [
        ("D U", ["red 1,0 meeple: road", "blue 1,0 meeple: field S"]),
        ("D U", ["red 0,0 meeple: road"]),
        ("D U U", ["red 1,0 meeple: road", "blue 2,0 meeple: road"]),
        ("E/180 B E/180 | D U D", ["red 0,0 meeple: city", "blue 2,0 meeple: city"]),
    ],
)
def test_a_board_that_no_game_could_produce_is_scored_with_a_warning(grid, figures):
    assert [w.code for w in loads(board_text(grid, *figures, more="")).warnings] == [
        "impossible-board"
    ]


def test_a_portal_lets_two_figures_share_a_tile():
    figures = "red 1,0 meeple: road W", "blue 1,0 meeple: road E"
    assert codes(board_text("D PD8", *figures, expansions=["princess-and-dragon"], more="")) == []


def test_only_what_reaches_the_edge_of_a_partial_board_may_continue():
    text = board_text("E/180 . | D U", "red 0,0 meeple: city", "blue 1,1 meeple: road")
    assert [(f.code, f.severity, f.line) for f in findings_of(text)] == [
        ("may-continue", "warning", 8)
    ]


def test_one_tile_turned_wrong_is_one_finding_with_the_rotation_that_fits():
    text = board_text("B B B | U U/90 U | B E/180 E/180", "red 1,1 meeple: road E")
    (finding,) = errors_of(text)
    assert (finding.code, finding.line, finding.column) == ("edge-mismatch", 5, 5)
    assert "It fits there turned 0." in finding.message


def test_an_unknown_tile_does_not_cut_off_its_neighbours_or_its_figure():
    assert codes(board_text("D ZZ U", "red 1,0 meeple: road")) == ["unknown-tile"]


def test_a_long_road_far_away():
    tiles = "".join(f"  - {{tile: U, at: [{10**9 + x}, 0]}}\n" for x in range(1500))
    figure = f"figures: [{{player: red, meeple: road, at: [{10**9}, 0]}}]"
    board = loads(f"players: [red, blue]\nboxes: 200\npartial: true\ntiles:\n{tiles}{figure}")
    assert board.final_scores() == {"red": 1500, "blue": 0}
    assert len(board._repr_svg_()) < 400_000
