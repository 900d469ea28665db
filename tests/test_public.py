"""What programs may rely on. A release may add to these lists, and never takes from them."""

import inspect
import json

import pytest
import typer
from helpers import EXAMPLES

import carcassonne_rules as package
from carcassonne_rules.cli.program import application
from carcassonne_rules.findings import RULE_OF
from carcassonne_rules.web import api
from carcassonne_rules.words import words

ROAD, UNFINISHED = EXAMPLES / "road.yaml", EXAMPLES / "unfinished.yaml"
TUPLES = {
    "Action": "kind spot target floor exchange dragon ransom",
    "Award": "turn final feature players points tiles rule terms at spot",
    "Feature": "feature at spot tiles complete open_edges figures owners points payouts rule terms",
    "Figure": "player kind at spot",
    "Placement": "tile at rotation",
    "RankedTurn": "placement action gain lead",
    "Ransom": "captor figure",
    "Term": "number what each",
    "TileSet": "name kinds start replaces",
    "Turn": "player tile placement action track",
}
BOTH = (
    "awards catalog expansions feature features figures final_awards final_scores key "
    "legal_placements players remaining_tiles rules scores supply tiles warnings winners"
)
CLASSES = {
    "Board": f"{BOTH} partial track",
    "Game": f"{BOTH} board copy current_player discard is_over legal_actions play shuffled_deck "
    "turns undo",
    "Finding": "code column line message rule severity text to_dict turn",
    "TileKind": "count edges id marks name",
}
ERRORS = ["CarcassonneError", "IllegalMoveError", "InvalidInputError", "AmbiguousInputError"]
SIGNATURES = {
    "dumps": "(document, format='yaml')",
    "load": "(path, *, rules=None, tilesets=())",
    "loads": "(text, *, rules=None, tilesets=())",
    "load_tileset": "(path)",
    "rank_turns": "(state, tile, player=None)",
    "Game": "(players, expansions=(), rules=None, boxes=1, *, tiles_only=(), tilesets=())",
    "Game.discard": "(self, tile)",
    "Game.feature": "(self, at, spot)",
    "Game.legal_actions": "(self, placement)",
    "Game.legal_placements": "(self, tile)",
    "Game.play": "(self, placement, action=None)",
    "Game.shuffled_deck": "(self, seed=None)",
    "Game.supply": "(self, player)",
    "Finding.text": "(self, lang='en')",
    "Finding.to_dict": "(self, lang='en')",
}
READING, WRITING = "--json --lang --rule --tileset", "-o --output --force"
FLAGS = {
    "score": f"{READING} --turn --ledger --compare --csv --force --jobs",
    "validate": f"{READING} --jobs",
    "check": f"{READING} --turn --tile --at --rotation --meeple --abbot --with --player",
    "moves": f"{READING} {WRITING} --turn --tile --rank --player",
    "explain": f"{READING} {WRITING} --turn --at --spot --to --to-spot",
    "show": f"{READING} {WRITING} --turn",
    "convert": f"{READING} {WRITING} --turn --to --format",
    "tiles": f"{WRITING} --json --lang --tileset --turn --expansion",
    "rules": "--json --lang",
    "new": f"{WRITING} --lang",
    "schema": f"{WRITING} --lang",
    "serve": "--port --host --tileset --lang",
}
CODES = """
    syntax unknown-key missing-key repeated-key bad-value newer-format not-judged unknown-player
    ragged-grid cannot-open cannot-write usage too-large unknown-tile ambiguous-tile bad-tileset
    tileset-missing unsupported import-differs player-count same-player unknown-expansion
    not-in-play no-start-tile unknown-rule too-many-tiles cell-taken not-adjacent edge-mismatch
    tile-playable wrong-player one-action nothing-to-undo no-such-spot ambiguous-spot no-tile
    wrong-figure feature-occupied no-figure-left no-such-figure wrong-target impossible-board
    may-continue track-differs river-first river-broken lake-early river-turns-back
    abbot-not-recallable no-own-meeple too-many-goods dragon-steps dragon-off-table dragon-returns
    dragon-meets-fairy dragon-tile no-princess princess-elsewhere princess-must portal-finished
    fairy-not-yours no-foundation tower-closed no-floor-left tower-unbuilt out-of-range
    wrong-exchange no-such-prisoner ransom-unpaid ransom-twice
"""
SCORES = "valid findings scores final_scores winners track awards"
EXPLAIN = ["explain", UNFINISHED, "--at", "0,0", "--spot"]
RANK = ["moves", ROAD, "--tile", "U", "--rank"]
JSON = [  # a command, a way into its answer, and the keys there
    (["score", ROAD], [], f"{SCORES} file line"),
    (["score", ROAD], ["awards", 0], f"{TUPLES['Award']} sum may_continue"),
    (["score", ROAD], ["awards", 0, "terms", 0], TUPLES["Term"]),
    (["score", ROAD, "--compare"], ["comparison"], "editions winner_changes note"),
    (
        ["score", ROAD, "--compare"],
        ["comparison", "editions", 0],
        "rules name final_scores winners",
    ),
    (["score", ROAD, ROAD], [], "results valid checked invalid"),
    (["validate", ROAD], [], "valid findings checked invalid"),
    (
        ["validate", "none.yaml"],
        ["findings", 0],
        "code severity message file line column turn rule",
    ),
    (["check", ROAD, "--tile", "U", "--at", "2,0"], [], "valid findings awards"),
    (RANK, [], "valid tile player placements turns"),
    (RANK, ["placements", 0], "at rotation spots actions"),
    (RANK, ["turns", 0], "at rotation action gain lead"),
    ([*EXPLAIN, "road", "--to", "1,0"], [], "valid features findings joined path text"),
    ([*EXPLAIN, "road"], ["features", 0], f"{TUPLES['Feature']} cities may_continue outlook text"),
    ([*EXPLAIN, "road"], ["features", 0, "outlook"], "cells unseen fitting chance never text"),
    (
        [*EXPLAIN, "field ENE"],
        ["features", 0, "cities", 0],
        "at spot complete borders counts reason text",
    ),
    (["show", ROAD], [], "valid board svg"),
    (["tiles"], [], "tiles total"),
    (["tiles"], ["tiles", 0], "id name set count edges marks sight spots"),
    (["rules", "city"], ["rules", 0], "id title text disputes"),
    (["rules", "tied-city"], ["disputes", 0], "id rule title text final_scores verdict"),
]
ROUTES = {
    "POST score": f"{SCORES} comparison",
    "POST open": "document",
    "POST save": "text",
    "POST view": "valid findings players verdict ledger comparison turns figures table panel",
    "POST picture": "svg",
    "GET rules": "rules disputes",
    "GET words": "lang languages page word column expansions options wares",
}


def test_the_exported_names():
    functions = [name for name in SIGNATURES if name.islower()]
    assert sorted(package.__all__) == sorted([*TUPLES, *CLASSES, *ERRORS, *functions])
    assert all(getattr(package, name).__doc__ for name in package.__all__)
    for name in ERRORS:
        assert {ValueError, package.CarcassonneError} <= {*getattr(package, name).__mro__}


def test_the_fields_and_attributes():
    assert {name: " ".join(getattr(package, name)._fields) for name in TUPLES} == TUPLES
    game = package.Game(["red", "blue"])
    for value in game, game.board, game.catalog["D"], package.Finding("ransom-twice"):
        public = {name for name in dir(value) if name[0] != "_"}
        assert public == set(CLASSES[type(value).__name__].split())


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature(name):
    owner, _, method = name.partition(".")
    value = getattr(package, owner)
    parameters = inspect.signature(getattr(value, method) if method else value).parameters
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters.values()]
    assert str(inspect.Signature(bare)) == SIGNATURES[name]


def test_the_commands_and_their_flags(cli):
    found = {
        name: {flag for parameter in command.params for flag in parameter.opts if flag[0] == "-"}
        for name, command in typer.main.get_command(application()).commands.items()
    }
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}
    for name in FLAGS:
        assert f"Usage: carcassonne {name}" in cli(name, "--help").out


def test_the_codes():
    assert set(RULE_OF) == set(CODES.split())


@pytest.mark.parametrize(("command", "way", "keys"), JSON)
def test_the_json_keys(cli, command, way, keys):
    answer = cli(*command, "--json").json
    for step in way:
        answer = answer[step]
    assert set(answer) == set(keys.split())


def test_the_routes_and_their_keys():
    game, found = json.loads(package.dumps(package.load(ROAD), "json")), {}
    for name, (method, answer) in api.ROUTES.items():
        body = json.dumps({"document": game} if name in ("view", "picture") else game)
        found[f"{method} {name}"] = set(answer(api.Call(body.encode(), {}, words(), ())))
    assert found == {route: set(keys.split()) for route, keys in ROUTES.items()}
