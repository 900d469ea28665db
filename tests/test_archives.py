"""Many records in one call, and the program as a process."""

import csv
import json
import os
import signal
import subprocess
import sys

import pytest
from helpers import EXAMPLES, data_of, random_game

from carcassonne_rules import load
from carcassonne_rules.cli import batch

PROGRAM = [sys.executable, "-m", "carcassonne_rules"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


def lines(*documents):
    return "".join(f"{json.dumps(document)}\n" for document in documents)


@pytest.fixture
def long_archive(saved):
    return saved(lines(data_of(random_game(1))) * 3000, "long.jsonl")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_bad_record_is_reported_and_stops_nothing(cli, saved, encoding):
    good = data_of(load(EXAMPLES / "road.yaml"))
    text = lines(good) + "{broken\n\n" + "x" * 5_000_010 + "\n" + lines({"game": good, "note": 1})
    archive = saved(text.encode(encoding), "games.jsonl")
    result = cli("score", archive, "--json")
    assert [(r["line"], r["valid"]) for r in result.json["results"]] == [
        (1, True),
        (2, False),
        (4, False),
        (5, True),
    ]
    checked = cli("validate", archive, "missing.yaml", "--json")
    assert (result.status, checked.status) == (1, 2)
    assert checked.codes == ["syntax", "too-large", "cannot-open"]
    assert f"{archive}:2:" in cli("validate", archive).out


@pytest.mark.parametrize("form", ["# ours\n{}\n// end", "```\n{}\n```", "\n{}"])
@pytest.mark.parametrize("indent", [None, 2])
def test_json_lines_with_comments_or_as_plain_json(cli, saved, form, indent):
    text = form.format(json.dumps(data_of(load(EXAMPLES / "road.yaml")), indent=indent))
    result = cli("score", saved(text, "games.jsonl"))
    assert (result.status, "red" in result.out, result.err) == (0, True, "")


def test_workers_give_the_same_answers_in_the_same_order(cli, saved, monkeypatch):
    archive = saved(
        lines(*(data_of(random_game(seed, turns=20)) for seed in range(100))), "a.jsonl"
    )
    alone = cli("score", archive, "--jobs", 1)
    monkeypatch.setattr(batch, "WORTH_A_POOL", -1)
    assert cli("score", archive, "--jobs", 2) == alone
    assert alone.out.endswith("100 valid, 0 not.\n")


def test_totals_as_csv_in_which_a_name_stays_text(cli, saved, tmp_path):
    saved(
        {"players": ["=1+1", "a;=b"], "turns": [{"tile": "U", "at": [1, 0], "meeple": "road"}]},
        "a.json",
    )
    saved("players: [", "b.yaml")
    assert cli("score", tmp_path, "--csv", tmp_path / "out.csv").status == 1
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [(r["player"], r["final_score"], r["winner"], r["error"]) for r in rows] == [
        ("'=1+1", "2", "1", ""),
        ("a;=b", "0", "0", ""),
        ("", "", "", "syntax"),
    ]


def test_standard_input():
    road = EXAMPLES / "road.yaml"
    for text, key in (road.read_text(), "scores"), (lines(data_of(load(road))) * 2, "results"):
        done = subprocess.run(
            [*PROGRAM, "score", "-", "--json"],
            input=text,
            capture_output=True,
            text=True,
            check=True,
        )
        assert key in json.loads(done.stdout)


@posix
@pytest.mark.parametrize("how", ["ctrl-c", "closed-pipe"])
def test_it_ends_quietly(long_archive, how):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*PROGRAM, "score", long_archive], start_new_session=True, **pipes
    ) as process:
        for _ in range(300):
            process.stdout.readline()
        if how == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 130 if how == "ctrl-c" else 141)


@posix
def test_colour_and_a_progress_bar_only_on_a_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")

    def on_a_terminal(*arguments):
        screen, terminal = os.openpty()
        subprocess.run([*PROGRAM, *arguments], stdout=terminal, stderr=terminal, check=True)
        shown = os.read(screen, 4096)
        os.close(screen), os.close(terminal)
        return shown

    road = EXAMPLES / "road.yaml"
    assert b"\x1b[1m" in on_a_terminal("score", road)
    assert b"%" in on_a_terminal("validate", road, road)
    piped = subprocess.run([*PROGRAM, "score", road, road], capture_output=True, check=True)
    assert (b"\x1b" in piped.stdout, piped.stderr) == (False, b"")
