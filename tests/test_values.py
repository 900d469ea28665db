"""Values that cross the API: whatever is played can be saved, and the rest is refused clearly."""

import copy
import io
import pickle
import subprocess
import sys
from enum import Enum, IntEnum
from fractions import Fraction
from numbers import Integral
from random import Random

import pytest
from helpers import DRAGON, EXAMPLES, ROOT, board_text, game_text, slow
from jsonschema import Draft7Validator

from carcassonne_rules import (
    Action,
    Archive,
    Board,
    BoardEditor,
    Game,
    InvalidInputError,
    Placement,
    dumps,
    explain,
    from_data,
    load,
    load_board,
    load_game,
    loads,
    rank_turns,
    render,
    schema,
    to_data,
    try_turn,
)

ROAD = Placement("U", (1, 0))


@Integral.register
class Wide:
    """Like NumPy's integers: equal to an int, and not one."""

    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other

    def __hash__(self):
        return hash(self.number)

    def __str__(self):
        return str(self.number)


class Text(str):
    pass


Quarter = IntEnum("Quarter", {"HALF": 180})
Number = Enum("Number", {"ZERO": 0, "ONE": 1, "HALF": 180}, type=int)
Word = Enum(
    "Word", {"ROAD": "U", "EAST": "1,0", "HALF": "-180", "YES": "yes", "OLD": "original"}, type=str
)


@pytest.mark.parametrize(
    "placement",
    [
        Placement("U", (Wide(1), Wide(0)), Wide(180)),
        Placement(Text("U"), (1.0, Fraction(0)), 180.0),
        Placement("U", [1, 0], Quarter.HALF),
        Placement("U", (Number.ONE, Number.ZERO), Number.HALF),
        Placement(Word.ROAD, Word.EAST, Word.HALF),
        ("u", "1,0", "-180"),
    ],
)
def test_numbers_and_texts_of_other_types_become_plain(placement):
    game = Game([Text("red"), "blue"])
    game.play(placement, Action(Text("meeple"), "Farm north"))
    assert repr(game.turns) == repr(loads(game_text("U/180 1,0 meeple: field N")).turns)
    assert {type(game.players[0]), type(game.turns[0].action.kind)} == {str}
    Draft7Validator(schema("game")).validate(to_data(loads(dumps(game))))


@pytest.mark.parametrize("yes", [Number.ONE, Word.YES])
def test_data_may_hold_enum_members(yes):
    plain = {"players": ["red", "blue"], "boxes": 1, "partial": True, "grid": "FRFR"}
    assert dumps(from_data({**plain, "boxes": Number.ONE, "partial": yes})) == dumps(
        from_data(plain)
    )


def test_a_rule_may_be_an_enum_member():
    assert Game(["red", "blue"], rules={"farmers": Word.OLD}).rules["farmers"] == "original"


def test_a_walk_is_not_kept_by_reference():
    game, walk = loads(game_text("PD1 0,1", expansions=[DRAGON])), ["N", "east"]
    game.play(Placement("PD16", (1, 0)), Action(dragon=walk))
    walk.clear()
    assert game.turns[-1].action.dragon == ("N", "E")


def test_a_ransom_may_be_a_plain_pair():
    game = load(EXAMPLES / "tower.yaml")
    last = game.turns[-1]
    game.undo()
    game.play(last.placement, last.action._replace(ransom=("BLUE", "Follower")))
    assert dumps(game) == dumps(load(EXAMPLES / "tower.yaml"))


def cyclic():
    data = {"players": ["red", "blue"]}
    data["turns"] = [data]
    return data


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.play(Placement("U", (True, False))),
        lambda game: game.play(Placement("U", (1, 0), False)),
        lambda game: game.play(Placement("U", (1.5, 0))),
        lambda game: game.play(Placement(None, (1, 0))),
        lambda game: game.play("U"),
        lambda game: game.play(None),
        lambda game: game.play(ROAD, "road"),
        lambda game: game.play(ROAD, ("meeple", "road")),
        lambda game: game.play(ROAD, Action("meple", "road")),
        lambda game: game.play(ROAD, Action(["meeple"], "road")),
        lambda game: game.play(ROAD, Action("meeple", 3)),
        lambda game: game.play(ROAD, Action("floor", floor=[0, 0])),
        lambda game: game.play(ROAD, Action("meeple", "road", target=(1,))),
        lambda game: game.play(ROAD, Action(dragon=5)),
        lambda game: game.play(ROAD, Action(ransom="blue")),
        lambda game: game.legal_actions("U"),
        lambda game: game.legal_placements(["U"]),
        lambda game: game.discard(None),
        lambda game: game.feature((0, 0), None),
        lambda game: game.supply(0),
        lambda game: game.at_turn("last"),
        lambda game: game.playout([1]),
        lambda game: game.playout(Random(1)),
        lambda game: Game(game.board),
        lambda game: game.tile(5),
        lambda game: rank_turns("game.yaml", "U"),
        lambda game: try_turn(game, {"tile": "U", "at": object()}),
        lambda game: Game.from_board(game),
        lambda game: dumps("text"),
        lambda game: dumps({"players": {"a", "b"}}),
        lambda game: to_data(game, grid="ids"),
        lambda _: Game(["red", "blue"], tilesets=["x.yaml"]),
        lambda _: Game(["red", "blue"], rules=["farmers"]),
        lambda _: Game(2),
        lambda _: Game(["red", "blue"], boxes=True),
        lambda _: Board(["red", "blue"]),
        lambda _: BoardEditor(["red", "blue"]).set("tiles", []),
        lambda _: Archive(["a.yaml"]),
        lambda _: loads("players: [a, b]", tilesets=["x.yaml"]),
        lambda _: loads(None),
        lambda _: loads(EXAMPLES / "road.yaml"),
        lambda _: load(None),
        lambda _: from_data(cyclic()),
        lambda _: from_data({"players": ["a", "b"], "boxes": 10**5000}),
        lambda _: load_game(EXAMPLES / "city.yaml"),
        lambda _: load_board(EXAMPLES / "road.yaml"),
        lambda _: schema("turn"),
        lambda _: render.tile_svg("U"),
        lambda game: render.catalog_text(game.remaining_tiles()),
        lambda game: render.Picture(game, light=(0, 0)),
        lambda _: explain.tile_name("U"),
        lambda _: explain.action_name("meeple"),
        lambda _: explain.scoresheet("game.yaml"),
        lambda _: explain.feature(None, (0, 0), "road"),
        lambda game: explain.ledger(game, None),
        lambda game: explain.join(game, (0, 0), (1, 0)),
    ],
)
def test_a_value_of_the_wrong_type_is_invalid_input(call):
    game = Game(["red", "blue"], [DRAGON, "tower"])
    with pytest.raises(InvalidInputError) as caught:
        call(game)
    assert all(finding.text("en") and finding.text("zh-TW") for finding in caught.value.findings)
    assert game.key() == Game(["red", "blue"], [DRAGON, "tower"]).key()


def test_data_as_other_parsers_make_it():
    board = {"players": (1, 2), "partial": True, "scores": {1: 5}, "rules": {"small-city": 2}}
    board["tiles"] = [{"tile": "D", "at": (Wide(0), 0), "rotation": None}]
    assert from_data(board).scores == {"1": 5, "2": 0}
    assert load(io.BytesIO(dumps(from_data(board)).encode())).scores == {"1": 5, "2": 0}


def test_a_feature_can_be_hashed_and_pickled():
    features = load(EXAMPLES / "whole-game.yaml").features()
    assert set(pickle.loads(pickle.dumps(features))) == set(features)
    assert {"red": 9} in [feature.payouts for feature in features]


def test_a_kind_of_tile_cannot_be_changed():
    kind = Game(["red", "blue"]).catalog["E"]
    with pytest.raises(AttributeError):
        kind.count = 99
    with pytest.raises(AttributeError):
        del kind.count
    assert kind.count == 4


class Annotated(Game):
    def __init__(self, notes):
        super().__init__(["red", "blue"])
        self.notes = notes


class Slotted(Game):
    __slots__ = ("notes",)

    def __init__(self, notes):
        super().__init__(["red", "blue"])
        self.notes = notes


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("subclass", [Annotated, Slotted])
@pytest.mark.parametrize("copier", [Game.copy, copy.copy, copy.deepcopy, pickled])
def test_a_copy_keeps_a_subclass(subclass, copier):
    game = subclass(["a note"])
    game.play(ROAD)
    twin = copier(game)
    twin.undo()
    assert (type(twin), twin.notes, len(game.turns)) == (subclass, ["a note"], 1)
    assert (twin.notes is game.notes) == (copier in (Game.copy, copy.copy))


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_keeps_the_warnings(copier):
    board = loads(board_text("U", "red 0,0 meeple: road"))
    game = loads(game_text("U 1,0 track: {red: 9}"))
    assert [w.code for w in (*copier(board).warnings, *copier(game).warnings)] == [
        "may-continue",
        "track-differs",
    ]


def test_a_deep_copy_shares_what_cannot_change_and_replays_nothing():
    game = load(EXAMPLES / "whole-game.yaml")
    assert copy.deepcopy(game).awards[0] is game.awards[0]


TYPED = """
from carcassonne_rules import *
game = load_game("game.yaml")
game.play(Placement("U", (1, 0)), Action("meeple", "road E", dragon=("N",)))
if decision := game.decision():
    game.choose(decision.options[0])
    print(decision.kind == "drw")  # wrong
Action("meple")  # wrong
Action(dragon=("up",))  # wrong
Ransom("blue", "pigs")  # wrong
print(game.figures[0].kind == "farmer")  # wrong
print(game.features()[0].feature == "farm")  # wrong
print(game.warnings[0].severity == "warn")  # wrong
load_board("board.yaml").undo()  # wrong
explain.feature(game, (0, 0), "road").txt  # wrong
"""


@slow
def test_a_type_checker_catches_a_misspelt_word(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "bot.py").write_text(TYPED)
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--cache-dir",
        tmp_path,
        tmp_path / "bot.py",
    ]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()
    wrong = [n for n, line in enumerate(TYPED.split("\n"), 1) if line.endswith("# wrong")]
    assert [int(line.split(":")[1]) for line in found if ": error:" in line] == wrong
