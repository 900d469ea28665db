"""Playing only parts of an expansion."""

import pytest
from helpers import EVERYTHING, EXAMPLES, data_of, errors_of, finals

from carcassonne_rules import Game, dumps, loads, reference


def example(name, without):
    return (EXAMPLES / f"{name}.yaml").read_text() + f"without: [{without}]\n"


@pytest.mark.parametrize(
    ("name", "without", "points"),
    [
        ("inns-and-cathedrals", "inn", [3, 0]),
        ("traders-and-builders", "goods", [4, 6]),
        ("king-and-robber", "king, robber", [10, 0]),
        ("river-2", "pig-herd", [0, 7]),
    ],
)
def test_what_is_left_out_scores_nothing(name, without, points):
    assert finals(example(name, without)) == points


@pytest.mark.parametrize(
    ("name", "without"),
    [
        *(("abbey-and-mayor", part) for part in ("abbey", "mayor", "wagon", "barn")),
        ("traders-and-builders", "builder"),
        ("princess-and-dragon", "dragon"),
    ],
)
def test_a_turn_that_uses_what_is_left_out_is_told_so(name, without):
    fault = errors_of(example(name, without))[0]
    assert (fault.code, f'without "{without}"' in fault.message) == ("not-in-play", True)


def test_a_part_that_is_not_known():
    fault = errors_of(example("tower", "wagn"))[0]
    assert (fault.code, 'Did you mean "wagon"?' in fault.message) == ("unknown-rule", True)


def test_with_every_part_left_out_only_meeples_and_the_abbot_remain():
    game = Game(["red", "blue"], EVERYTHING, without=list(reference.parts()))
    assert (list(game.supply("red")), game.titles) == (["meeple", "abbot"], {})
    assert data_of(loads(dumps(game.board)))["without"] == list(reference.parts())
