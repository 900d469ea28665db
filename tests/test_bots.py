"""The PettingZoo environment and the tree search, among the examples."""

import random
import subprocess
import sys
from importlib import import_module

import pytest
from helpers import DRAGON, EVERYTHING, EXAMPLES, random_game

from carcassonne_rules import Action, BoardEditor, Game, Placement, dumps, loads, render

SPOTS = ["N", "E", "S", "W", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", "NNW", "monastery"]


@pytest.fixture
def make_env(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return import_module("pettingzoo_env").CarcassonneEnv


@pytest.fixture
def uct(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return import_module("tree_search")


def ran(script, *arguments):
    command = [sys.executable, EXAMPLES / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


# The environment.


def masked_in(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


def meaning(env, action):
    """Read an action as the environment's docstring says, without its own table of them."""
    cells = env.window**2
    if action < cells * 4:
        row, column = divmod(action // 4, env.window)
        return (env.corner[0] + column, env.corner[1] + row), action % 4 * 90
    return [*SPOTS, None, "look on"][action - cells * 4]


def in_short(option):
    if isinstance(option, Placement):
        return option.at, option.rotation
    return option and option.spot.split()[-1]


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize(("players", "window"), [(2, 21), (5, 6)])
def test_the_environment_passes_the_tests_of_pettingzoo(make_env, capsys, players, window):
    from pettingzoo.test import api_test, seed_test

    api_test(make_env(players, window), num_cycles=200)
    seed_test(lambda: make_env(players, window))
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(("window", "stretched"), [(21, False), (21, True), (10, False)])
def test_the_mask_offers_each_legal_option_once_and_no_other(make_env, window, stretched):
    env, chance, looked_on = make_env(3, window), random.Random(1), 0
    env.reset(seed=window)
    while decision := env.game.decision():
        assert env.agent_selection == decision.player
        wanted = chance.choice(decision.options)
        if stretched and decision.kind == "placement":
            wanted = max(decision.options, key=lambda placement: placement.at)
        offered, before = [], dict(vars(env))
        while True:
            view = {meaning(env, action): action for action in masked_in(env)}
            offered += [option for option in view if option != "look on"]
            if in_short(wanted) in view:
                before, action = dict(vars(env)), view[in_short(wanted)]
            if "look on" not in view:
                break
            env.step(view["look on"])
            looked_on += 1
        assert sorted(offered, key=str) == sorted(map(in_short, decision.options), key=str)
        vars(env).update(before)  # back to the view that had it
        expected = env.game.copy()
        expected.choose(wanted)
        env.step(action)
        while env.game.key() != expected.key():  # the environment draws by itself
            assert expected.decision().kind == "draw"
            expected.choose(env.game.choices()[len(expected.choices())])
    assert (looked_on > 0) == (stretched or window < 21)
    winners = env.game.winners()
    assert env.rewards == {agent: 1 if agent in winners else -1 for agent in env.agents}


def test_a_masked_action_is_refused(make_env):
    env = make_env()
    env.reset(seed=1)
    before = env.game.key()
    for action in (0, env.no_meeple, env.look_on, masked_in(env)[0] + 0.5):
        with pytest.raises(ValueError, match="masked out"):
            env.step(action)
    assert env.game.key() == before


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
def test_the_wrapped_environment_goes_as_the_classic_ones_do(make_env, capsys):
    from pettingzoo.test import api_test

    module = import_module("pettingzoo_env")
    api_test(module.env(window=7), num_cycles=50)
    env = module.env(render_mode="human")
    env.reset(seed=1)
    capsys.readouterr()
    env.step(masked_in(env)[0])
    assert capsys.readouterr().out == render.Picture(env.game).text() + "\n"
    env.last()
    env.step(0)
    assert (env.rewards, {*env.terminations.values()}) == ({"player_0": -1, "player_1": 0}, {True})
    for wrong in {"window": 0}, {"render_mode": "rgb_array"}:
        with pytest.raises(ValueError, match="must be"):
            module.env(**wrong)


def test_the_planes_show_the_game_as_each_player_sees_it(make_env):
    def ones(planes):
        return planes.nonzero()[0].tolist()

    def take(option):
        env.step(next(action for action in env.offered if env.offered[action] == option))

    env = make_env(window=5)
    for seed in range(1000):
        env.reset(seed=seed)
        if env.in_hand == "F":
            break
    hand = env.observe("player_0")["observation"][0, 0, 44:61]
    assert ones(hand) == [0, 2, 4, 13, 15]  # a city east and west, joined, with a shield
    take(Placement("F", (0, -1), 90))
    assert env.observe("player_0")["observation"][:, :, 17].nonzero() == ([2], [2])
    take(Action("meeple", "city N"))
    own, other = (env.observe(agent)["observation"] for agent in env.agents)
    assert ones(own[3, 2, :44]) == [0, 1, 6, 8, 13]  # the start tile
    assert ones(own[2, 2, :44]) == [0, 1, 3, 10, 15, 18]
    assert ones(other[2, 2, :44]) == [0, 1, 3, 10, 15, 18 + 13]
    assert own[0, 0, 61:69].tolist() == [0, 0, 3, 6, 1, 0, 0, 7]
    assert other[4, 4, 61:69].tolist() == [1, 0, 0, 7, 0, 0, 3, 6]
    assert own[0, 0, 69:].sum() == 72 - 3
    assert not env.observe("player_0")["action_mask"].any()


def test_no_two_tiles_look_alike_in_the_planes(make_env):
    env = make_env()
    seen = {(tuple(look), tile) for (tile, _), look in env.looks.items() if tile in env.bag}
    assert len(seen) == len({look for look, _ in seen})


def test_the_environment_runs_as_a_program():
    assert "{'player_0': " in ran("pettingzoo_env.py").stdout


# The search.


def with_only(tiles, board, player):
    """Return a game from a board, with all other tiles gone from the bag."""
    gone = board.remaining_tiles()
    gone.subtract(tiles)
    board = BoardEditor.from_board(board).set("discards", list(gone.elements())).board()
    return Game.from_board(board, player)


@pytest.mark.parametrize(("playouts", "blocks"), [(1, False), (300, True)])
def test_looking_ahead_it_keeps_the_last_tile_from_closing_a_rival_city(uct, playouts, blocks):
    editor = BoardEditor(["red", "blue"]).lay("D", (0, 0)).lay("F", (0, -1), 90).lay("B", (1, -1))
    game = with_only(["U", "E"], editor.put("blue", "meeple", (0, -1), "city").board(), "red")
    game.choose("U")
    list(uct.play_turn(game, playouts))
    assert (Placement("E", (0, -2), 180) not in game.legal_placements("E")) == blocks


def test_a_draw_in_the_tree_goes_by_the_copies_left(uct):
    board = BoardEditor(["red", "blue"]).lay("D", (0, 0)).board()
    game = with_only(["V", "V", "V", "C"], board, "red")
    before = game.key()
    tree = uct.search(game, 200, seed=1)
    assert tree.children["V"].visits == pytest.approx(150, abs=20)
    assert tree.children["V"].visits + tree.children["C"].visits == 200
    assert game.key() == before


@pytest.mark.parametrize("players", [["red"], ["red", "blue", "green", "black"]])
def test_the_search_plays_on_from_a_board_of_every_expansion(uct, players):
    board = random_game(3, EVERYTHING, 25, players, rules={"solo": "allowed"}).board
    game = Game.from_board(board)
    for tile in game.shuffled_deck(1)[:3]:
        game.choose(tile)
        for decision, option, _ in uct.play_turn(game, 4):
            assert option in decision.options
    assert len(loads(dumps(game)).turns) == 3


@pytest.mark.parametrize(("red", "blue"), [((1, 0), (-1, 0)), ((-1, 0), (1, 0))])
def test_in_a_rivals_turn_a_player_steers_the_dragon_for_themselves(uct, red, blue):
    editor = BoardEditor(["red", "blue"], [DRAGON]).lay("D", (0, 0)).lay("PD1", (0, 1))
    editor.lay("A", (1, 0), 90).lay("A", (-1, 0), 270).set("dragon", [0, 1])
    editor.put("red", "meeple", red, "monastery").put("blue", "meeple", blue, "monastery")
    game = Game.from_board(editor.board(), "blue")
    game.choose("PD16")
    game.choose(next(one for one in game.decision().options if one.at == (2, 0)))
    game.choose(None)
    steps = [decision.player for decision, _, _ in uct.play_turn(game, 20)]
    assert steps[:2] == ["blue", "red"]
    assert [figure.player for figure in game.figures] == ["red"]


@pytest.mark.parametrize("name", ["dispute", "princess-and-dragon"])
def test_the_search_plays_on_from_a_file(name):
    first, again = (
        ran("tree_search.py", EXAMPLES / f"{name}.yaml", "--tile", "U", "--playouts", "10")
        for _ in range(2)
    )
    assert ", placement: U at " in first.stdout
    assert first.stdout == again.stdout


def test_a_tile_that_is_named_is_drawn_in_place_of_an_abbey(saved):
    games = (random_game(seed, ["abbey-and-mayor"], 40) for seed in range(50))
    game = next(game for game in games if game.decision().kind == "abbey")
    tile = next(tile for tile in game.remaining_tiles() if game.legal_placements(tile))
    done = ran("tree_search.py", saved(dumps(game)), "--tile", tile, "--playouts", "2")
    assert f"placement: {tile} at " in done.stdout


def test_the_search_says_why_it_cannot_play():
    assert "'s turn" in ran("tree_search.py", EXAMPLES / "tower.yaml", "--player", "nobody").stderr
    assert ran("tree_search.py", EXAMPLES / "whole-game.yaml").stdout == "the game is over\n"
    refused = ran("tree_search.py", EXAMPLES / "road.yaml", "--tile", "nonsense")
    assert (refused.returncode, "Traceback" in refused.stderr) == (2, False)
