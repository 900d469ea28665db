"""Other programs' files, made up here in their formats."""

import json

import pytest
from helpers import EXAMPLES, errors_of
from hypothesis import given, settings
from hypothesis import strategies as st
from test_reading import gives_a_document_or_findings, values, with_a_value_changed

from carcassonne_rules import load, loads


def tile(name, x, y, rotation=0):
    return "PLACE_TILE", {"tileId": name, "position": [x, y], "rotation": f"R{rotation}"}


def pointer(x, y, feature, location):
    return {"position": [x, y], "feature": feature, "location": location}


def meeple(name, *where):
    return "DEPLOY_MEEPLE", {"meepleId": name, "pointer": pointer(*where)}


def save(*messages, sets=(), elements=(), rules=None):
    setup = {
        "sets": dict.fromkeys(["basic:1", *sets], 1),
        "elements": {"small-follower": 7, "farmers": True} | dict.fromkeys(elements, True),
        "rules": rules or {},
        "start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0}],
    }
    replay = [{"type": kind, "payload": payload} for kind, payload in messages]
    return json.dumps(
        {"setup": setup, "players": [{"name": "red"}, {"name": "blue"}], "replay": replay}
    )


def log(*events):
    return json.dumps(
        {"data": {"data": [{"data": [{"type": kind, "args": args} for kind, args in events]}]}}
    )


TOWER = save(
    tile("BA/C", 0, -1, 180),
    meeple("0.small.1", 0, -1, "City", "S"),
    tile("TO/FG", 0, 1),
    tile("BA/L", 1, 1),
    meeple("0.small.1", 1, 1, "Monastery", "I"),
    tile("BA/L", -1, 1),
    ("PLACE_TOKEN", {"token": "TOWER_PIECE", "pointer": pointer(0, 1, "Tower", "I")}),
    (
        "CAPTURE_FOLLOWER",
        {"pointer": {"meepleId": "0.small.1", "featurePointer": pointer(1, 1, "Monastery", "I")}},
    ),
    ("COMMIT", {}),
    ("PAY_RANSOM", {"meepleId": "0.small.1"}),
    tile("BA/RFr", 1, 0),
    meeple("0.small.1", 1, 0, "Road", "WE"),
    sets=["tower:1"],
    elements=["tower"],
)
DISCARD = log(
    ("playTile", {"player_name": "red", "type": "11", "x": "0", "y": "-1", "ori": "3"}),
    ("playPartisan", {"x": "0", "y": "-1", "pos": "1"}),
    ("pickTile", {"id": "68", "type": "22"}),
    ("cantPlay", {}),
    ("playTile", {"player_name": "blue", "type": "16", "x": "1", "y": "0", "ori": "2"}),
)


def test_a_save_with_a_capture_and_a_ransom():
    assert loads(TOWER).awards == load(EXAMPLES / "tower.yaml").awards


def test_a_save_with_a_dragons_walk():
    steps = [("MOVE_NEUTRAL_FIGURE", {"figureId": "dragon.1", "to": to}) for to in ([0, 0], [1, 0])]
    elements = ["dragon", "fairy", "princess", "portal"]
    text = save(
        tile("DG/F.v", 0, 1),
        tile("DG/RFr.d", 1, 0),
        *steps,
        sets=["princess-and-dragon:1"],
        elements=elements,
    )
    assert loads(text).turns[-1].action.dragon == ("N", "E")


def test_a_log_with_a_discard():
    game = loads(DISCARD)
    assert ([turn.tile for turn in game.turns], game.scores) == (
        ["E", "C", "U"],
        {"red": 4, "blue": 0},
    )


def test_a_stray_comma_does_not_change_a_save():
    assert loads(TOWER.rstrip().removesuffix("}") + ",}").awards == loads(TOWER).awards


def test_a_result_that_differs_is_a_warning():
    data = json.loads(DISCARD)
    result = {"args": {"result": [{"name": "red", "score": "1"}, {"name": "blue", "score": "0"}]}}
    data["data"]["data"][0]["data"].append({"type": "gameStateChange", "args": result})
    assert [warning.code for warning in loads(json.dumps(data)).warnings] == ["import-differs"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (save(sets=["abbey-and-mayor:1"]), "abbey-and-mayor"),
        (save(elements=["wagon"]), "wagon"),
        (save(rules={"barn-placement": "occupied"}), "barn-placement"),
        (save(tile("AM/A", 1, 0)), "AM/A"),
        (save(("BAZAAR_BID", {})), "BAZAAR_BID"),
        (
            save(tile("IC/RFr.i", 1, 0), sets=["inns-and-cathedrals:1"], elements=["big-follower"]),
            "inn",
        ),
        (DISCARD.replace('"16"', '"31"'), "31"),
        (DISCARD.replace("cantPlay", "moveDragon"), "moveDragon"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(text, name):
    assert [(finding.code, name in finding.message) for finding in errors_of(text)] == [
        ("unsupported", True)
    ]


@settings(max_examples=400)
@given(st.sampled_from([TOWER, DISCARD]), st.randoms(use_true_random=False), values)
def test_any_value_anywhere_gives_a_game_or_findings(text, chance, value):
    gives_a_document_or_findings(json.dumps(with_a_value_changed(json.loads(text), chance, value)))


def test_a_save_is_judged_by_the_freer_river_rule():
    river = [tile("RI.1/II", 1, 0), tile("RI.1/IFI", 1, 1, 90), tile("RI.1/IIG", 1, 2, 90)]
    data = json.loads(save(*river, sets=["river:1"]))
    data["setup"]["start"][0]["tile"] = "RI/s"
    game = loads(json.dumps(data))
    assert (len(game.turns), game.rules["river"]) == (3, "no-u-turn")
