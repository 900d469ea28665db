"""All that the commands and the page do, a program can do."""

import ast
import importlib

import pytest
from helpers import DRAGON, EXAMPLES, ROOT, board_text, errors_of, game_text, random_game

from carcassonne_rules import (
    Action,
    Archive,
    BoardEditor,
    Game,
    IllegalMoveError,
    Placement,
    compare_editions,
    dumps,
    explain,
    from_data,
    load_board,
    load_game,
    loads,
    rank_turns,
    reference,
    render,
    to_data,
    try_turn,
    validate,
)

AWAKE = "G/90 0,-1 meeple: city", "PD1 0,1"


def test_the_front_ends_import_only_names_that_are_public():
    """Import-linter holds the modules; this holds the names taken from them."""
    checked = 0
    for folder in "cli", "web":
        for path in (ROOT / "carcassonne_rules" / folder).glob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.level == 2:
                    module = importlib.import_module(f".{node.module or ''}", "carcassonne_rules")
                    names = {alias.name for alias in node.names} - {"__version__"}
                    assert node.module == "web.server" or names <= set(module.__all__), path
                    checked += 1
    assert checked > 30


def test_a_board_is_built_in_any_order():
    editor = BoardEditor(["red", "blue"], partial=True).put("red", "meeple", (0, 0), "city")
    editor.lay("E", (1, 0), 270).lay("FCFF", (0, 0)).set("scores", {"blue": 3})
    assert editor.board().scores == {"red": 4, "blue": 3}


def test_a_board_is_edited_and_the_first_stays_as_it_was():
    board = load_board(EXAMPLES / "tied-city.yaml")
    editor, blue = BoardEditor.from_board(board), board.figures[1]
    assert editor.board().key() == board.key()
    assert editor.take(blue.at, blue.spot).board().scores == {"red": 20, "blue": 0}
    assert editor.put(*blue).board().key() == board.key()
    assert len(editor.lift(blue.at).board().figures) == len(board.figures) - 1
    with pytest.raises(IllegalMoveError, match="no-such-figure"):
        editor.take(blue.at)


def test_an_editor_keeps_what_the_expansions_keep():
    board = random_game(3, reference.expansions(), 120).board
    assert BoardEditor.from_board(board).board().key() == board.key()


def test_a_board_that_breaks_a_rule_is_drawn_and_never_scored():
    editor = BoardEditor(["red", "blue"]).lay("D", (0, 0)).lay("B", (1, 0))
    report = editor.validate()
    assert [(f.code, f.at) for f in report.findings] == [("edge-mismatch", (0, 0))]
    assert (len(report.draft.tiles), "#d0021b" in render.Picture(report.draft).svg()) == (2, True)
    for ask in (
        editor.board,
        report.draft.final_scores,
        lambda: report.draft.scores,
        lambda: explain.features(report.draft),
        lambda: dumps(report.draft),
        lambda: Game.from_board(report.draft),
        lambda: compare_editions(report.draft),
    ):
        with pytest.raises(IllegalMoveError, match="edge-mismatch"):
            ask()


def test_a_faulty_games_draft_ends_before_the_fault():
    report = validate(game_text("U 1,0 meeple: road", "U 2,0 meeple: road", "B 0,1"))
    assert (bool(report), len(report.draft.turns), report.findings[0].at) == (False, 1, (2, 0))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        (game_text("B 5,5"), (5, 5)),
        (game_text("U 1,0 meeple: city"), (1, 0)),
        (game_text(*AWAKE, "PD16 1,0 dragon: [S]", expansions=[DRAGON]), (0, 2)),
        (board_text("X X"), (1, 0)),
        (board_text("D U", "red 1,0 meeple: city"), (1, 0)),
        ("players: [a]", None),
    ],
)
def test_a_finding_has_its_cell(text, cell):
    assert errors_of(text)[0].at == cell


START = """
players: [red, blue]
start:
  player: blue
  scores: {red: 5}
  grid: |
    E/180
    D
  figures: [{player: red, meeple: city, at: [0, 0]}]
turns:
  - {tile: W, at: [1, 1], meeple: road W}
"""


def test_a_game_that_starts_from_a_board_scores_what_it_had_just_completed(cli, saved):
    game = loads(START)
    assert (game.scores, game.final_scores()["blue"]) == ({"red": 9, "blue": 0}, 2)
    assert (game.turns[0].player, game.supply("red")["meeple"]) == ("blue", 7)
    assert [edition.final_scores["red"] for edition in compare_editions(game)] == [9, 9, 9, 7, 7, 7]
    data = cli("score", saved(START), "--json").json
    assert (data["track"], [a["turn"] for a in data["awards"]]) == (
        {"red": 5, "blue": 0},
        [None] * 2,
    )
    assert "before the first turn" in explain.feature(game, (0, 0), "city").text[0]
    game.undo()
    with pytest.raises(IllegalMoveError, match="nothing-to-undo"):
        game.undo()


def test_a_game_from_part_of_a_table_marks_what_is_open_now():
    game = loads(START.replace("player: blue", "player: blue\n  partial: true"))
    assert (game.partial, game.warnings) == (True, ())
    sheet = explain.scoresheet(game)
    assert [line.may_continue for line in sheet.lines] == [False, True]
    assert sheet.verdict.startswith("On the tiles entered")


def test_a_whole_board_file_can_be_pasted_in_as_the_start():
    board = random_game(1, ["tower"], 20).board
    start = to_data(board) | {"player": "blue"}
    for game in {}, {"players": "red, blue"}, {"expansions": ["The Tower"]}:
        assert from_data(game | {"start": start}).key() == Game.from_board(board, "blue").key()


@pytest.mark.parametrize(
    ("clean", "typed", "code", "line"),
    [
        ("  player: blue\n", "", "missing-key", 3),
        ("player: blue", "player: green", "unknown-player", 4),
        ("player: blue", "player: blue\n  players: [blue, red]", "bad-value", 5),
        ("E/180", "E/90", "edge-mismatch", 8),
        ("{tile: W,", "{player: red, tile: W,", "wrong-player", 11),
    ],
)
def test_a_fault_in_a_start(clean, typed, code, line):
    assert [(f.code, f.line) for f in errors_of(START.replace(clean, typed))] == [(code, line)]


def test_a_board_keeps_its_discards_and_who_has_floors_left():
    game = loads(game_text("E/180 0,-1", expansions=["tower"]))
    game.discard("C")
    game.play(Placement("TO2", (0, 1)), Action("floor", floor=(0, 1)))
    data = to_data(game.board)
    assert (data["discards"], data["floors-built"]) == (["C"], {"blue": 1})
    assert from_data(data).remaining_tiles() == game.remaining_tiles()
    spoilt = data | {"discards": ["C", "C"], "floors-built": {"blue": 11}}
    assert [f.code for f in errors_of(dumps(spoilt))] == ["too-many-tiles", "no-floor-left"]


def test_no_floor_is_left_where_a_board_has_used_them_all(cli, saved):
    text = board_text("D | TO2", expansions=["tower"], more="towers: [{at: [0, 1], floors: 20}]")
    turn = ["--tile", "U", "--at", "1,0", "--with", "floor=0,1", "--json"]
    assert cli("check", saved(text), *turn).codes == ["no-floor-left"]
    assert cli("check", saved(text.replace("20", "19")), *turn).status == 0


def test_a_turn_is_tried_on_a_copy():
    game = Game(["red", "blue"])
    trial = try_turn(game, Placement("E", (0, -1), 180), Action("meeple", "city"))
    assert ([award.points for award in trial.awards], trial.game.scores["red"]) == ([4], 4)
    assert try_turn(game, {"tile": "FFCF", "at": "0,-1", "meeple": "city"}).turn == trial.turn
    assert game.turns == ()


def test_a_trial_claims_only_what_every_walk_of_the_dragon_leaves(cli, saved):
    def points(*turns):
        game = loads(game_text(*turns, expansions=[DRAGON]))
        trial = try_turn(game, Placement("PD4", (0, -2), 180))
        return [a.points for a in trial.awards], [a.points for a in trial.possible_awards]

    assert points(*AWAKE) == ([], [])  # its only walk eats the knight
    assert points(*AWAKE, "U 1,0") == ([], [6])
    assert points(*AWAKE, "U 1,0 fairy: city, target: [0, -1]", "U 2,0") == ([1, 6, 3], [])
    file = saved(game_text(*AWAKE, "U 1,0", expansions=[DRAGON]))
    out = cli("check", file, "--tile", "PD4/180", "--at", "0,-2").out
    assert "it may also score:\nred  +6" in out


def test_each_ranked_turn_can_be_played_and_gains_what_it_says():
    game = random_game(1, [DRAGON, "tower"], 70)
    tile = next(t for t in game.remaining_tiles() if "dragon" in game.catalog[t].marks)
    player, turns = game.current_player, rank_turns(game, tile)
    assert all(turn.action.dragon for turn in turns)
    for turn in turns:
        after = game.copy()
        after.play(turn.placement, turn.action)
        assert after.final_scores()[player] - game.final_scores()[player] == turn.gain


def test_a_game_at_an_earlier_turn():
    game = load_game(EXAMPLES / "whole-game.yaml")
    assert (game.at_turn(5).turns, len(game.turns)) == (game.turns[:5], 82)


def test_a_tiles_parts():
    tile = Game(["red", "blue"], ["abbot"]).tile("RFRC")
    assert (tile.id, tile.rotation, tile.sight) == ("D", 270, "RFRC")
    assert [(part.spot, part.borders) for part in tile.parts] == [
        ("city W", ()),
        ("road N", ()),
        ("field NNW", ("city W",)),
        ("field NNE", ()),
    ]
    assert (tile.part("road S").sides, tile.part("city").figures) == (("N", "S"), ("meeple",))


def test_the_tiles_that_fit_a_cell():
    game = Game(["red", "blue"])
    legal = {p for tile in game.remaining_tiles() for p in game.legal_placements(tile)}
    assert set(game.fitting((1, 0))) == {p for p in legal if p.at == (1, 0)}
    assert game.fitting((9, 9)) == []
    assert Placement("X", (0, 0)) in loads(board_text("X U")).fitting((0, 0))


def test_an_explanation_and_its_picture():
    board = load_board(EXAMPLES / "dispute.yaml")
    told = explain.feature(board, (1, 1), "field N", "zh-TW")
    assert (told.numbered, "草原" in told.text[0]) == ((((2, 0), "city W"),), True)
    assert "* the feature in question" in render.Picture(board, told).text()
    assert "* the feature" not in render.Picture(board).text()


def test_an_archive_gives_a_report_for_each_record(saved):
    path = saved('{"players": ["a", "b"]}\n{"players": ["a"]}\n', "games.jsonl")
    reports = [record.validate() for record in Archive(path, "missing.yaml")]
    assert [[(f.code, f.line) for f in report.findings] for report in reports] == [
        [],
        [("player-count", 2)],
        [("cannot-open", None)],
    ]
