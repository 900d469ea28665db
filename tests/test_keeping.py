"""Keeping a game from the terminal: `new game`, `play` and `undo`."""

import subprocess
import sys

import pytest
from helpers import EXAMPLES, random_game, slow

from carcassonne_rules import dumps, load, loads, to_data

ROAD = ("--tile", "FRFR", "--at", "1,0", "--meeple", "road E")
CITY = "{tile: E, at: [0, -1], rotation: 180, meeple: city S}"
AS_JSON = '{"tile": "E", "at": [0, -1], "rotation": 180}'
HEAD = "# ours\nplayers: [紅, blue]  # in order\n"
TYPED = {
    "no turns yet": f"{HEAD}turns: []  # none\n# the end\n",
    "one a line": f"{HEAD}turns:\n  - {CITY}  # 4 points\n\n# the end\n",
    "flush dashes": f"{HEAD}turns:\n- {CITY}\nabout: a café\n",
    "no last line end": f"{HEAD}turns:\n    - {CITY}",
    "key by key": f"{HEAD}turns:\n  - tile: FFCF\n    at:\n      - 0\n      - -1\n#\n",
    "a note of two lines": (
        f"{HEAD}turns:\n  - tile: FFCF\n    at: [0, -1]\n    note: |\n      a\n      b\nboxes: 1\n"
    ),
    "tabs": f"{HEAD}Turns:\n\t- {CITY}\n",
    "full width": "players：［紅，blue］\nturns：\n  - ｛tile：FFCF，at：［0，-1］｝\n",
    "in brackets": f"{HEAD}turns: [{CITY}]  # all\n",
    "brackets over lines": f"{HEAD}turns: [\n  {CITY},  # first\n]\n",
    "a comment and no comma": f"{HEAD}turns: [\n  {CITY}  # first\n]\n",
    "in a fence": f"```yaml\n{HEAD}turns:\n  - {CITY}\n```\n",
    "JSON on one line": f'{{"players": ["紅", "blue"], "turns": [{AS_JSON}]}}',
    "JSON with tabs": f'{{\n\t"turns": [\n\t\t{AS_JSON}\n\t],\n\t"players": ["紅", "blue"]\n}}\n',
    "JSON with no turn": '{\n  "players": ["紅", "blue"],\n  "turns": []\n}\n',
}
SAVED = {
    "UTF-8": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Big5": lambda text: text.translate(str.maketrans("é\uff3b\uff3d", "e[]")).encode("cp950"),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("layout", TYPED)
def test_a_turn_is_added_and_taken_off_with_every_other_byte_kept(cli, saved, layout, how):
    content = SAVED[how](TYPED[layout])
    file, before = saved(content), loads(content)
    assert cli("play", file, *ROAD).status == 0
    assert load(file).turns[:-1] == before.turns
    assert load(file).turns[-1].action.spot == "road E"
    assert cli("undo", file).status == 0
    assert file.read_bytes() == content


@pytest.mark.parametrize("layout", [name for name in TYPED if " no turn" not in f" {name}"])
def test_a_turn_that_was_typed_is_taken_off_and_its_comment_stays(cli, saved, layout):
    file = saved(TYPED[layout])
    assert cli("undo", file).status == 0
    assert (load(file).turns, load(file).warnings) == ((), ())
    for comment in ("# ours", "# 4 points", "# the end", "# first", "# all"):
        assert (comment in file.read_text("utf-8")) == (comment in TYPED[layout])
    assert cli("undo", file, "--json").codes == ["usage"]


@pytest.mark.parametrize("text", [HEAD, f"{HEAD}turns:\n", '{"players": ["red", "blue"]}'])
def test_a_game_with_no_list_of_turns_gets_one(cli, saved, text):
    file = saved(text)
    assert cli("play", file, *ROAD).status == 0
    assert len(load(file).turns) == 1


def flags_of(turn):
    for key, value in turn.items():
        if key == "discard":
            yield "--discard"
        elif key in ("tile", "at", "rotation", "meeple", "abbot", "player"):
            yield from (f"--{key}", ",".join(map(str, value)) if key == "at" else str(value))
        else:
            yield from ("--with", f"{key}={value}")


@slow
def test_a_whole_game_is_kept_with_play_alone(cli, tmp_path):
    game, file = random_game(5, ["river", "abbot"]), tmp_path / "game.yaml"
    cli(
        "new", "game", "--players", ",".join(game.players), "--expansion", "river,abbot", "-o", file
    )
    answers = [cli("play", file, *flags_of(turn), "--json").json for turn in to_data(game)["turns"]]
    assert file.read_text("utf-8").endswith(dumps(game))
    assert (answers[-1]["final_scores"], answers[-1]["next"]) == (game.final_scores(), None)
    assert [answer["next"] for answer in answers[:-1]] == [turn.player for turn in game.turns[1:]]
    paid = [award["points"] for answer in answers for award in answer["awards"]]
    assert paid == [award.points for award in game.awards]


@pytest.mark.parametrize(
    ("flags", "status", "code"),
    [
        (["--tile", "C", "--at", "1,0"], 1, "edge-mismatch"),
        (["--tile", "U", "--discard"], 1, "tile-playable"),
        ([*ROAD, "--player", "blue"], 1, "wrong-player"),
        (["--tile", "U"], 2, "usage"),
        (["--tile", "U", "--at", "here"], 2, "bad-value"),
    ],
)
def test_a_refused_turn_changes_nothing(cli, saved, flags, status, code):
    file = saved(TYPED["no turns yet"])
    done = cli("play", file, *flags, "--json")
    assert (done.status, done.codes[0]) == (status, code)
    assert file.read_text("utf-8") == TYPED["no turns yet"]


def test_a_discard_and_a_slip_that_stands(cli, saved):
    file = saved(TYPED["one a line"])
    assert "blue discards C" in cli("play", file, "--tile", "C", "--discard").out
    done = cli("play", file, "--tile", "B", "--at", "1,0", "--with", "stands=true", "--json")
    assert (done.status, done.codes, load(file).turns[-1].tile) == (0, ["edge-mismatch"], "B")


def test_as_played_adds_a_slip_that_then_stands_by_itself(cli, saved):
    file = saved("players: [a, b]\nexpansions: [princess-and-dragon]\nturns: []\n")
    for tile, at in ("FRFR", "1,0"), ("PD1", "0,1"), ("PD16", "2,0"), ("C", "-1,0"):
        assert cli("play", file, "--tile", tile, "--at", at, "--as-played").status == 0
    stands = [turn.get("stands") for turn in to_data(load(file))["turns"]]
    assert stands == [None, None, True, True]


def test_a_comment_stays_after_the_turn_that_it_follows(cli, saved):
    file = saved(f"{HEAD}turns:\n  - {CITY}\n# tea\n")
    assert cli("play", file, *ROAD, "--meeple", "field N").status == 2
    assert cli("play", file, *ROAD).status == 0
    assert file.read_text("utf-8").splitlines()[-2] == "# tea"


def test_undo_takes_a_faulty_last_turn_off(cli, saved):
    file = saved(f"{HEAD}turns:\n  - {CITY}\n  - {{tile: U, at: [9, 9]}}\n")
    assert cli("play", file, *ROAD, "--json").codes == ["not-adjacent"]
    assert "at: [9, 9]" in cli("undo", file).out
    assert len(load(file).turns) == 1


@pytest.mark.parametrize(
    "text",
    [
        (EXAMPLES / "dispute.yaml").read_text("utf-8"),
        f"{HEAD}turns: []\nunfinished: {{tile: U, next: placement}}\n",
        f"{HEAD}<<: {{turns: [{CITY}]}}\n",
    ],
)
@pytest.mark.parametrize("command", [("play", *ROAD), ("undo",)])
def test_what_cannot_be_kept_is_left_alone(cli, saved, text, command):
    file = saved(text)
    assert cli(command[0], file, *command[1:], "--json").codes == ["usage"]
    assert file.read_text("utf-8") == text


@pytest.mark.skipif(sys.platform == "win32", reason="there is no lock there")
def test_commands_at_one_time_lose_no_turn(saved):
    file = saved(TYPED["no turns yet"])
    command = [sys.executable, "-m", "carcassonne_rules", "play", file, "--tile"]
    turns = [("FRFR", "1,0"), ("FRFR", "-1,0"), ("B", "0,1")]
    running = [subprocess.Popen([*command, tile, "--at", at]) for tile, at in turns]
    assert [process.wait() for process in running] == [0, 0, 0]
    assert len(load(file).turns) == 3


def test_score_and_show_say_who_is_next_and_what_is_in_hand(cli, saved):
    file = saved(f"{HEAD}expansions: [tower]\nturns:\n  - {{tile: FRFR, at: [1, 0], meeple: road}}")
    for command in ("score", "show"):
        assert "Next: blue." in cli(command, file).out
        answer = cli(command, file, "--json").json
        assert (answer["next"], answer["in_hand"]["紅"]) == ("blue", {"meeple": 6, "floor": 10})
    assert "Next" not in cli("score", EXAMPLES / "whole-game.yaml").out
