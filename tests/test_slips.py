"""A slip is refused, names the way on, and once it stands is scored as it lies."""

import pytest
from helpers import DRAGON, KING, TRADERS, board_text, errors_of, findings_of, game_text

from carcassonne_rules import (
    Action,
    BoardEditor,
    Game,
    IllegalMoveError,
    InvalidInputError,
    Placement,
    dumps,
    explain,
    loads,
    to_data,
    try_turn,
    validate,
)
from carcassonne_rules.render import Picture

CUT_CITY = game_text("G/90 0,-1 meeple: city", "B 0,-2 stands: true")
VOLCANO = ["PD1 0,1", "U 1,0 meeple: road"]


@pytest.mark.parametrize(
    ("code", "turns", "expansions", "totals"),
    [
        ("edge-mismatch", ["G/90 0,-1 meeple: city", "B 0,-2"], [], [4, 0]),
        ("not-adjacent", ["B 1,1 meeple: monastery"], [], [2, 0]),
        ("feature-occupied", ["W 1,0 meeple: road W", "W -1,0 meeple: road E"], [], [3, 3]),
        ("wrong-player", ["E/180 0,-1 player: blue, meeple: city"], [], [0, 4]),
        ("too-many-tiles", ["X 1,0 meeple: road W", "X -1,0"], [], [3, 0]),
        ("wrong-figure", ["U 1,0 abbot: road"], ["abbot"], [2, 0]),
        ("wrong-target", ["E/180 0,-1", "U 1,0 meeple: city, target: [0, 0]"], [], [0, 4]),
        ("river-first", ["B 0,1 meeple: monastery"], ["river"], [2, 0]),
        ("river-broken", ["RV6 0,1 meeple: field N"], ["river"], [0, 0]),
        ("lake-early", ["RV10m 1,0 meeple: monastery"], ["river"], [2, 0]),
        ("river-turns-back", ["RV9 1,0", "RV9g/90 1,1"], ["river"], [0, 0]),
        ("no-own-meeple", ["U 1,0 meeple: road", "U 2,0 builder: road"], [TRADERS], [3, 0]),
        ("dragon-tile", ["PD1 0,1 meeple: field"], [DRAGON], [0, 0]),
        ("dragon-steps", [*VOLCANO, "PD4/180 0,-1 dragon: [N]"], [DRAGON], [0, 2]),
        ("dragon-returns", [*VOLCANO, "PD4/180 0,-1 dragon: [N, S, N, E]"], [DRAGON], [0, 0]),
        (
            "out-of-range",
            ["TO2 0,1", "U 1,0 meeple: road", "U 2,0 floor: [0, 1], capture: road, target: [1, 0]"],
            ["tower"],
            [0, 0],
        ),
    ],
)
def test_a_turn(code, turns, expansions, totals):
    text = game_text(*turns, expansions=expansions)
    (refusal,) = errors_of(text)
    assert (refusal.code, refusal.slip, refusal.turn) == (code, True, len(turns))
    assert "stands: true" in refusal.message
    assert "--as-played" in refusal.text("zh-TW")

    marked = game_text(
        *turns[:-1],
        f"{turns[-1]}{',' if ':' in turns[-1] else ''} stands: true",
        expansions=expansions,
    )
    for game in loads(marked), loads(text, as_played=True), loads(text + "stands: true"):
        (warning,) = game.warnings
        assert (warning.code, warning.severity, warning.turn) == (code, "warning", len(turns))
        assert warning.line == refusal.line
        assert list(game.final_scores().values()) == totals
        assert to_data(game) == to_data(loads(marked))
        assert loads(dumps(game.board)).final_scores() == game.final_scores()


def test_a_tile_that_fitted_was_discarded():
    text = "players: [red, blue]\nturns: [{tile: U, discard: true}, {tile: U, at: [1, 0]}]"
    assert errors_of(text)[0].code == "tile-playable"
    game = loads(text, as_played=True)
    assert ([turn.player for turn in game.turns], game.remaining_tiles()["U"]) == (["red"] * 2, 6)


def test_what_cannot_lie_on_a_table_never_stands():
    for turn, code in ("U 0,0", "cell-taken"), ("U 1,0 meeple: city", "no-such-spot"):
        (finding,) = validate(game_text(turn), as_played=True).findings
        assert (finding.code, finding.slip) == (code, False)
        assert "enter the table as a board" in finding.message


def test_one_slip_that_stands_does_not_excuse_the_next():
    assert [error.turn for error in errors_of(game_text("B 1,0 stands: true", "B -1,0"))] == [2]
    tiles = (
        "tiles: [{tile: C, at: [0, 0]}, {tile: C, at: [1, 0], stands: true}, {tile: C, at: [2, 0]}]"
    )
    assert [error.at for error in errors_of(f"players: [a, b]\npartial: true\n{tiles}")] == [(2, 0)]


def test_play_goes_on_from_whoever_moved_out_of_order():
    game = loads(
        "players: [red, blue, green]\nturns:\n- {tile: U, at: [1, 0]}\n"
        "- {player: green, tile: E/180, at: [0, -1], meeple: city, stands: true}\n"
        "- {tile: B, at: [0, 1], meeple: monastery}"
    )
    assert game.final_scores() == {"red": 3, "blue": 0, "green": 4}


def test_a_river_whose_order_was_broken_is_one_slip():
    game = loads(game_text("B 0,1 stands: true", "RV6 1,0", "B 0,2", expansions=["river"]))
    assert [warning.turn for warning in game.warnings] == [1]


def test_an_eighth_meeple_is_there_and_leaves_none_in_hand():
    game = Game(["red"], rules={"solo": "allowed"}, boxes=2)
    for y in range(1, 9):
        game.play(Placement("B", (0, y)), Action("meeple", "monastery"), stands=y == 8)
    assert [warning.code for warning in game.warnings] == ["no-figure-left"]
    assert (game.final_scores()["red"], game.supply("red")["meeple"]) == (23, 0)
    assert game.legal_actions(Placement("U", (1, 0))) == []
    assert [figure.get("stands") for figure in to_data(game.board)["figures"]][-2:] == [None, True]
    with pytest.raises(InvalidInputError, match="Turn 8 has a slip"):
        game.choices()
    game.undo()
    assert game.warnings == ()
    with pytest.raises(IllegalMoveError):
        game.play(Placement("B", (0, 8)), Action("meeple", "monastery"))


def test_a_mismatch_that_closes_a_city_wins_its_title():
    game = loads(game_text("G/90 0,-1", "B 0,-2 stands: true", expansions=[KING]))
    assert game.titles["king"] == "blue"


def test_both_rulings_are_shown_where_they_differ(cli, saved):
    file = saved(CUT_CITY)
    answer = cli("score", file, "--json").json
    assert answer["scores"] == {"red": 4, "blue": 0}
    assert answer["other_ruling"] == {
        "rules": {"mismatch": "open"},
        "scores": {"red": 0, "blue": 0},
        "final_scores": {"red": 2, "blue": 0},
        "winners": ["red"],
    }
    assert "red 0, blue 0 now and red 2, blue 0 at the end" in cli("score", file).out
    assert "red 2, blue 0 at the end" in cli("score", file, file).out
    answer = cli("score", file, "--rule", "mismatch=open", "--json").json
    assert (answer["final_scores"]["red"], answer["other_ruling"]["final_scores"]["red"]) == (2, 4)
    assert explain.scoresheet(loads(game_text("B 1,0 stands: true"))).other_ruling is None


def test_the_winner_may_hang_on_the_ruling():
    text = CUT_CITY + "  - {tile: B, at: [0, 1]}\n  - {tile: A, at: [0, 2], meeple: monastery}\n"
    text += "  - {tile: B, at: [1, 1], stands: true}\n"
    assert "with blue in front" in explain.scoresheet(loads(text)).verdict


def test_only_the_features_that_a_slip_touches_say_so():
    figures = "red 0,0 meeple: city", "blue 3,0 meeple: monastery", "blue 5,0 meeple: monastery"
    board = loads(board_text("FCFF FRFR . FFFF . FFFF", *figures), as_played=True)
    city, *others = explain.scoresheet(board).lines
    assert [line.slip for line in (city, *others)] == [True, False, False]
    assert city.cells[-1] == "1 tile × 2 = 2 (touches a slip)"
    told = explain.feature(board, (0, 0), "city")
    assert "edge that does not match at 0,0 east, and is ruled to end" in " ".join(told.text)
    assert told.to_dict()["slips"][0]["code"] == "edge-mismatch"
    assert explain.feature(board, (3, 0), "monastery").to_dict()["slips"] == []


def test_fields_do_not_join_across_a_mismatch():
    board = loads(board_text("FFFF FFFR", "red 0,0 meeple: field"), as_played=True)
    assert board.feature((0, 0), "field").tiles == ((0, 0),)
    told = explain.join(board, ((0, 0), "field"), ((1, 0), "field"))
    assert told.text[1] == "Nothing joins across the edge that does not match at 0,0 east."


@pytest.mark.parametrize("marked", [0, 1])
def test_either_tile_of_a_mismatch_may_be_the_one_that_stands(marked):
    editor = BoardEditor(["red", "blue"]).lay("D", (0, 0), stands=marked == 0)
    board = editor.lay("B", (1, 0), stands=marked == 1).board()
    assert [(warning.code, warning.at) for warning in board.warnings] == [
        ("edge-mismatch", (marked, 0))
    ]
    assert to_data(BoardEditor.from_board(board).board()) == to_data(board)
    assert loads(dumps(to_data(board, grid="ids"))).warnings[0].code == "edge-mismatch"


def test_an_intruder_on_a_board():
    figures = "red 0,0 meeple: road", "blue 1,0 meeple: road, stands: true"
    board = loads(board_text("D U", *figures, more=""))
    assert [(w.code, w.at) for w in board.warnings if w.slip] == [("feature-occupied", (1, 0))]
    assert board.final_scores() == {"red": 2, "blue": 2}


def test_a_second_ransom_in_a_double_turn_is_read_but_not_played():
    turns = [
        "H 0,-1 meeple: city S", "TO2 0,1", "E/180 0,-2 meeple: city S", "B 0,2",
        "B 1,1 meeple: monastery", "B 0,3 floor: [0, 1], capture: monastery, target: [1, 1]",
        "B -1,1 meeple: monastery", "E/180 0,4 floor: [0, 1], capture: monastery, target: [-1, 1]",
        "U 1,0 meeple: road E", "V/270 1,2", "U 2,0 builder: road E", "V -1,2",
        "U 3,0 ransom: {from: blue}", "U 4,0 ransom: {from: blue}",
    ]  # fmt: skip
    game = loads(game_text(*turns, expansions=[TRADERS, "tower"]))
    assert [(warning.code, warning.turn) for warning in game.warnings] == [("ransom-twice", 14)]
    game.undo()
    assert not any(action.ransom for action in game.legal_actions(Placement("U", (4, 0))))
    with pytest.raises(IllegalMoveError, match="ransom-twice"):
        try_turn(game, {"tile": "U", "at": [4, 0], "ransom": {"from": "blue"}})


def test_goods_that_are_still_to_be_handed_out():
    def codes(more):
        text = board_text(
            "E/90 TB1/270 | . D", "blue 0,0 meeple: city", expansions=[TRADERS], more=more
        )
        return [finding.code for finding in findings_of(text)]

    assert codes("partial: true") == codes("") == ["goods-due"]
    assert codes("goods: {red: {grain: 1}}") == []


def test_an_earlier_turn_can_be_looked_at(cli, saved):
    file = saved(game_text("U 1,0 meeple: road", "B 2,0"))
    result = cli("score", file, "--turn", "1", "--json")
    assert (result.status, result.codes) == (0, ["later-fault"])
    assert result.json["final_scores"] == {"red": 2, "blue": 0}
    for command in "show", "explain", "convert", "tiles":
        assert cli(command, file, "--turn", "1").status == 0
        assert cli(command, file, "--turn", "2").status == 1
        assert cli(command, file, "--as-played").status == 0


@pytest.mark.parametrize("command", ["show", "explain"])
@pytest.mark.parametrize(
    "text", [game_text("U 1,0", "B 2,0"), board_text("D U B"), board_text("D U ZZ")]
)
def test_a_faulty_table_is_drawn_with_its_fault_marked(cli, saved, tmp_path, command, text):
    result = cli(command, saved(text))
    assert result.status == 1
    assert [row.count("><") for row in result.out.splitlines()[1:6]] == [2, 0, 0, 0, 2]
    assert result.out.splitlines()[1].index("><") > 20
    assert ">< a fault" in result.out
    assert "see: carcassonne rules" in result.out
    assert "points" not in result.out

    answer = cli(command, saved(text), "-o", tmp_path / "out.svg", "--json").json
    assert (answer["valid"], answer["findings"][0]["at"]) == (False, [2, 0])
    assert answer["svg"] in (tmp_path / "out.svg").read_text()
    assert "#d0021b" in answer["svg"]


def test_a_slip_is_marked_in_pictures():
    picture = Picture(loads(CUT_CITY))
    assert "!! a slip that stands" in picture.text()
    assert "The edge between (0,-2) and (0,-1) does not match." in picture.text()
    assert "#b45309" in picture.svg()
    assert "#b45309" not in Picture(loads(game_text("U 1,0"))).svg()


def test_check_says_that_a_move_which_stands_is_not_legal(cli, saved):
    result = cli("check", saved(CUT_CITY), "--tile", "B", "--at", "1,0", "--with", "stands=true")
    assert result.out.startswith("Not legal, but let stand")
    assert "turn 2: B cannot lie at 0,-2" in result.err
    assert cli("check", saved(CUT_CITY), "--tile", "B", "--at", "1,0", "--as-played").status == 1


@pytest.mark.parametrize("tile", ["IC15", "FRFR+inn", "WRWR"])
def test_a_stray_tile_of_another_expansion_is_there_with_no_rules_of_its_own(tile):
    text = game_text(f"{tile} 1,0 meeple: road W")
    (refusal,) = errors_of(text)
    assert (refusal.code, "--as-played" in refusal.message) == ("unknown-tile", True)
    game = loads(text, as_played=True)
    assert [warning.code for warning in game.warnings] == ["too-many-tiles"]
    assert (game.final_scores()["red"], game.remaining_tiles().total()) == (2, 71)
    assert loads(dumps(game)).key() == game.key()
    assert loads(dumps(game.board)).final_scores() == game.final_scores()
