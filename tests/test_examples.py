"""Each example scores what its comment says, and each example program runs."""

import re
import subprocess
import sys

import plain_scorer
import pytest
from helpers import EXAMPLES, data_of, random_game, thorough

from carcassonne_rules import dumps, load, loads

SCORES = {  # now, and at the end
    "dispute": ([8, 0], [8, 3]),
    "road": ([3, 0], [3, 0]),
    "city": ([10, 0], [10, 0]),
    "monastery": ([0, 9], [0, 9]),
    "farmer-cut-off": ([0, 0], [0, 3]),
    "unfinished": ([0, 0], [7, 3]),
    "tied-city": ([20, 20], [20, 20]),
    "majority": ([20, 0], [20, 0]),
    "abbot-recall": ([8, 0], [8, 0]),
    "river-opening": ([4, 0], [4, 0]),
    "inns-and-cathedrals": ([6, 0], [6, 0]),
    "traders-and-builders": ([0, 6], [14, 6]),
    "princess-and-dragon": ([10, 0], [10, 0]),
    "king-and-robber": ([10, 0], [10, 2]),
    "misplay": ([4, 0], [4, 2]),
    "river-2": ([0, 4], [0, 8]),
    "abbey-and-mayor": ([6, 6], [14, 6]),
    "tower": ([1, 3], [3, 3]),
}


def ran(script, *arguments):
    command = [sys.executable, EXAMPLES / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.mark.parametrize(
    "name", sorted({path.stem for path in EXAMPLES.glob("*.yaml")} - {"whole-game"})
)
def test_an_example_file(name):
    example = load(EXAMPLES / f"{name}.yaml")
    assert ([*example.scores.values()], [*example.final_scores().values()]) == SCORES[name]
    assert {warning.code for warning in example.warnings if not warning.slip} <= {"may-continue"}


def test_the_whole_game():
    game = load(EXAMPLES / "whole-game.yaml")
    assert (game.is_over, len(game.turns)) == (True, 82)
    assert game.final_scores() == plain_scorer.final_scores(data_of(game.board))


def test_the_greedy_bot_plays_a_whole_legal_game():
    assert loads(ran("greedy_bot.py", "2").stdout).is_over


@thorough
def test_the_monte_carlo_bot_beats_the_greedy_one():
    wins, margin = re.search(
        r"won (\d+) of 8, by (\S+)", ran("monte_carlo_bot.py", "8").stdout
    ).groups()
    assert int(wins) > 4
    assert float(margin) > 0


def test_statistics_over_an_archive(saved):
    games = [load(EXAMPLES / "road.yaml"), random_game(1, turns=0)]
    lines = [dumps(game, "json").replace("\n", "") for game in games]
    done = ran("archive_statistics.py", saved("\n".join([*lines, "{"]), "games.jsonl"))
    assert (
        done.stdout
        == "2 games; the first player won or shared 2\nroad          1.5 points a game\n"
    )
    assert done.stderr.startswith("skipped line 3")
