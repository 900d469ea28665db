"""The table page in a real Chromium."""

import pytest
from helpers import (
    DRAGON,
    EXAMPLES,
    KING,
    SHARED,
    TRADERS,
    board_text,
    data_of,
    random_game,
    shared_games,
)
from serving import DESKTOP, PHONE, Hand, Server

from carcassonne_rules import Game, Placement, dumps, load, loads

DISPUTE = """
players: [red, blue]
partial: true
grid: |
  E/90   F  G  N/270
  A/270  U  V  E
figures:
  - {player: red, meeple: city E, at: [0, 0]}
  - {player: blue, meeple: city N, at: [3, 1]}
  - {player: blue, meeple: field N, at: [1, 1]}
"""


@pytest.fixture(scope="module")
def server():
    holder = [Server()]
    yield holder
    holder[0].stop()


@pytest.fixture(params=["phone", "desktop"])
def hand(request, browser, server):
    context = browser.new_context(**(PHONE if request.param == "phone" else DESKTOP))
    page, troubles = context.new_page(), []
    page.set_default_timeout(15_000)
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("console", lambda line: "Content Security" in line.text and troubles.append(line.text))
    page.on(
        "request",
        lambda asked: asked.url.startswith((server[0].url, "blob:")) or troubles.append(asked.url),
    )
    page.goto(server[0].url)
    hand = Hand(page, request.param == "phone")
    hand.wait()
    yield hand
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    context.close()
    assert troubles == []


def as_offered(board, placement):
    """Return a tile as the page offers it: no garden, and the least rotation that looks so."""
    box = board._position.book.box
    return box.pile[placement.tile], box.look(box.face(placement.tile, placement.rotation))


def enter(hand, board):
    """Copy a table row by row, as far as each tile has a neighbour to be tapped beside."""
    waiting = sorted(board.tiles, key=lambda tile: tile.at[::-1])
    (left, top), done = waiting[0].at, set()
    while waiting:
        near = (
            t for t in waiting if any(abs(t.at[0] - x) + abs(t.at[1] - y) == 1 for x, y in done)
        )
        placement = next(near, waiting[0])
        tile, rotation = as_offered(board, placement)
        hand.lay(tile, (placement.at[0] - left, placement.at[1] - top), rotation, first=not done)
        waiting.remove(placement)
        done.add(placement.at)
    for player, kind, (x, y), spot in board.figures:
        hand.put(player, kind, (x - left, y - top), board.feature((x, y), spot).spot)


def downloaded(hand, button, folder):
    hand.tap("#tab-file")
    with hand.page.expect_download() as download:
        hand.tap(button)
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


def opened(hand, path):
    hand.tap("#tab-file")
    hand.page.set_input_files("#file", path)
    hand.wait()


def reloaded(hand):
    hand.page.reload()
    hand.wait()


def test_a_dispute_of_eight_tiles_and_three_meeples(hand, cli, tmp_path, capsys):
    enter(hand, loads(DISPUTE))
    assert "pays red and blue 12 points each" in hand.page.inner_text("#panel")
    assert (hand.scores("now"), hand.scores("end")) == (["12", "12"], ["12", "15"])
    with capsys.disabled():
        print(f"\ndispute: {hand.taps} taps, {hand.swipes} swipes")
    assert hand.taps <= 30

    hand.tap(hand.cell((1, 1)) + ' [data-spot="field NNW"]')
    assert "pays blue 3 points" in hand.page.inner_text("#panel")
    hand.tap("text=Read the rule")
    assert "Farmers lie down" in hand.page.inner_text("#results")
    hand.tap("#tab-scores")
    hand.set("#track-0", "4")
    hand.tap("text=Compare editions")
    assert "The winner depends on the edition." in hand.page.inner_text("#panel")
    reloaded(hand)
    assert cli("score", downloaded(hand, "#save", tmp_path), "--json").json["final_scores"] == {
        "red": 16,
        "blue": 15,
    }
    assert downloaded(hand, "#picture", tmp_path).read_text().startswith("<svg")


def test_a_whole_table(hand, cli, tmp_path, capsys):
    if SHARED.is_dir():
        board, red, blue = loads(repr(shared_games("played-by-people")[0]["board"])), 96, 70
    else:
        board = random_game(1).board
        red, blue = board.final_scores().values()
    enter(hand, board)
    hand.tap("#tab-scores")
    for seat, points in enumerate(board.track.values()):
        hand.tap(f"#track-{seat}")
        hand.set(f"#track-{seat}", str(points))
    with capsys.disabled():
        print(f"\ntable with {len(board.figures)} meeples: {hand.taps} taps, {hand.swipes} swipes")
    assert hand.taps <= 2.5 * len(board.tiles)
    assert hand.scores("end") == [str(red), str(blue)]
    hand.tap("#partial")
    assert f"Winner: red, with {red} points." in hand.page.inner_text("#panel")
    assert cli("score", downloaded(hand, "#save-json", tmp_path), "--json").json[
        "final_scores"
    ] == {"red": red, "blue": blue}


def test_a_misplayed_tile_can_be_entered_corrected_and_undone(hand):
    hand.lay("X", (0, 0), 0, first=True)
    hand.tap(hand.cell((1, 0)))
    assert hand.page.locator('[data-tile^="X/"], [data-tile^="B/"]').count() == 0  # used up; no fit
    hand.tap("text=Show every tile")
    hand.tap('[data-tile="B/0"]')
    assert "misplayed" in hand.page.inner_text("#panel")
    assert hand.scores("end") == ["–", "–"]
    hand.tap("text=Change tile")
    hand.tap('[data-tile="A/90"]')
    hand.put("red", "meeple", (1, 0), "road W")
    assert hand.scores("now") == ["2", "0"]
    hand.tap("text=Remove tile")
    hand.tap("#undo")
    assert hand.scores("now") == ["2", "0"]
    hand.tap("#redo")
    assert hand.scores("now") == ["0", "0"]


def test_keeping_score(hand, cli, tmp_path):
    hand.tap("#mode-game")
    hand.lay("E", (0, -1), 180)
    hand.choose({"meeple": "city S"})
    hand.tap('[data-discard="C"]')
    hand.lay("U", (1, 0), 0)
    hand.choose({"meeple": "road E"})
    hand.lay("U", (-1, 0), 0)
    reloaded(hand)  # in the middle of a turn
    hand.choose({"meeple": "road E"})
    assert "This road is taken" in hand.page.inner_text("#notice")
    hand.choose({})
    assert (hand.scores("now"), hand.scores("end")) == (["4", "0"], ["4", "3"])
    hand.page.locator("#slider").fill("1")
    hand.wait()
    assert hand.scores("end") == ["4", "0"]
    hand.tap("text=Go to the latest turn")
    hand.tap(hand.cell((1, 0)))
    hand.tap("text=Change tile")
    hand.tap('[data-tile="W/0"]')
    hand.choose({"meeple": "road E"})
    hand.tap("#tab-scores")
    assert "2 tiles × 2 = 4" in hand.page.inner_text("#panel")
    assert cli("score", downloaded(hand, "#save", tmp_path), "--json").json["final_scores"] == {
        "red": 4,
        "blue": 1,
    }


@pytest.mark.parametrize("expansion", [DRAGON, "tower", "traders-and-builders", KING])
def test_keeping_score_with_an_expansion(hand, tmp_path, expansion):
    game = load(EXAMPLES / f"{expansion}.yaml")
    hand.tap("#mode-game")
    hand.tap("#tab-setup")
    hand.set(f"#expansion-{expansion}", "on")
    trail = iter(["0,1", "0,0", "1,0"])  # the view follows the dragon
    for turn, written in zip(game.turns, data_of(game)["turns"], strict=True):
        hand.lay(*turn.placement)
        if "ransom" in written:
            hand.tap("text=ransom the meeple")
        keys = {
            k: v
            for k, v in written.items()
            if k not in ("player", "tile", "at", "rotation", "ransom", "dragon")
        }
        if turn.action and turn.action.spot:
            spot = game.feature(turn.action.target or turn.placement.at, turn.action.spot).spot
            keys = {
                key: spot if value == turn.action.spot else value for key, value in keys.items()
            }
        hand.choose(keys)
        for step in written.get("dragon", ()):
            assert hand.page.get_attribute("#table .selected", "data-at") == next(trail)
            hand.tap(f'[data-step="{step}"]')
    assert load(downloaded(hand, "#save", tmp_path)).key() == game.key()


def test_the_expansions_pieces_on_a_board(hand, saved, tmp_path):
    opened(
        hand,
        saved(board_text("TO3 PD1", expansions=[DRAGON, "tower", TRADERS])),
    )
    hand.put("red", "meeple", (0, 0), "monastery")
    hand.tap("text=Fairy here")
    hand.set("#floors", "2")
    hand.tap(hand.cell((1, 0)))
    hand.tap("text=Dragon here")
    hand.tap("#tab-scores")
    hand.set("#wine-1", "1")
    hand.tap("button:text-is('Add')")
    assert hand.scores("end") == ["5", "10"]
    board = data_of(load(downloaded(hand, "#save", tmp_path)))
    assert (board["dragon"], board["towers"][0]["floors"], len(board["prisoners"])) == (
        [1, 0],
        2,
        1,
    )


def test_a_title_is_given_follows_a_new_name_and_is_saved(hand, saved, tmp_path):
    opened(hand, saved(board_text("E/180 | D", expansions=[KING])))
    hand.tap("#tab-scores")
    assert "somebody holds the king" in hand.page.inner_text("#panel")
    hand.set("#title-king", "blue")
    assert (hand.scores("end"), hand.scores("held")) == (["0", "1"], ["king"])
    hand.tap("#tab-setup")
    hand.set("#name-1", "Ann")
    assert load(downloaded(hand, "#save", tmp_path)).titles == {"king": "Ann", "robber": None}


def test_a_game_from_a_board_opens_in_the_middle_of_its_turn(hand, saved, tmp_path):
    board = loads(board_text("PD1 | D/180 | E", expansions=[DRAGON], more="dragon: [0, 0]"))
    game = Game.from_board(board, "blue")
    for option in "PD16", Placement("PD16", (1, 1)), None, "S":
        game.choose(option)
    opened(hand, saved(dumps(game)))
    assert "Step 2 is red's" in hand.page.inner_text("#panel")
    assert load(downloaded(hand, "#save", tmp_path)).key() == game.key()
    hand.tap("#tab-tile")
    hand.tap('[data-step="E"]')
    hand.tap("#tab-setup")
    hand.set("#name-1", "Ann")
    (turn,) = load(downloaded(hand, "#save", tmp_path)).turns
    assert (turn.player, turn.action.dragon) == ("Ann", ("S", "E"))


def test_a_tile_in_hand_is_kept_until_it_is_laid(hand, saved, tmp_path):
    opened(hand, saved("players: [red, blue]\nunfinished: {tile: E, next: placement}"))
    assert load(downloaded(hand, "#save", tmp_path)).decision().kind == "placement"
    hand.lay("E", (0, -1), 180)
    hand.choose({"meeple": "city S"})
    assert load(downloaded(hand, "#save", tmp_path)).scores == {"red": 4, "blue": 0}


def test_a_tap_on_two_cities_that_cross_takes_the_upper_one(hand, saved):
    opened(hand, saved(board_text("KR5", expansions=[KING])))
    hand.tap(hand.cell((0, 0)))
    assert hand.page.get_attribute('[data-part="city E"]', "aria-pressed") == "true"


def test_the_table_survives_a_restart_and_travels_in_a_link(hand, server, browser):
    opened(hand, EXAMPLES / "tied-city.yaml")
    server[0].stop()
    hand.tap(hand.cell((2, 0)))
    assert "Your table is safe" in hand.page.inner_text("#notice")
    server[0] = Server(server[0].port)
    reloaded(hand)
    hand.tap("#tab-file")
    hand.tap("#make-link")
    with browser.new_context() as context:
        other = Hand(context.new_page(), False)
        other.page.goto(hand.page.input_value("#link"))
        other.wait()
        assert other.scores("now") == hand.scores("now") == ["20", "20"]


def test_a_bad_file_is_refused_and_the_table_kept(hand, saved):
    opened(hand, EXAMPLES / "city.yaml")
    opened(hand, saved("players: [a, b]\ngrid: ZZ"))
    assert 'Line 2: This game has no tile "ZZ"' in hand.page.inner_text("#notice")
    assert hand.scores("now") == ["10", "0"]


def test_names_stay_text_in_either_language(hand):
    opened(hand, EXAMPLES / "city.yaml")
    hand.tap("#tab-setup")
    hand.set("#name-0", "<img src=x>")
    hand.set("#language", "zh-TW")
    hand.tap("#tab-scores")
    assert "<img src=x> 以 10 分領先" in hand.page.inner_text("#panel")
    assert (hand.page.locator("img").count(), hand.page.get_attribute("html", "lang")) == (
        0,
        "zh-TW",
    )


def test_by_keyboard_in_a_turned_view_with_every_control_named(hand):
    page = hand.page
    hand.lay("U", (0, 0), 0, first=True)
    hand.tap("#rotate")  # east is now down
    for key in "Escape", "ArrowDown", "Enter", "Enter":
        page.keyboard.press(key)
        hand.wait()
        page.wait_for_timeout(50)
    assert page.get_attribute('[data-at="1,0"]', "aria-label").startswith("Road bend")
    for tab in "tile", "scores", "rules", "setup", "file":
        hand.tap(f"#tab-{tab}")
        lines = page.locator("body").aria_snapshot().splitlines()
        controls = ("button", "textbox", "combobox", "checkbox", "spinbutton", "searchbox", "tab")
        assert [line for line in lines if line.strip(" -:") in controls] == []
