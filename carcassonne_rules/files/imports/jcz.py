"""JCloisterZone's saved games (`.jcz`), from its version 5 on."""

from typing import Any

from ...catalog.compass import HALVES, SIDES, neighbours
from ...findings import Finding, Path, refusal
from ...game.game import Game
from ...rules.registration import EXPANSIONS
from ...rules.setups import rulebook
from ...syntax.reader import cell, whole
from ...vocabulary import Cell
from ..setup import Seating
from ..turns import read_turn, turn_keys
from .jcz_names import names
from .translation import Translation

THEIR_HALVES = ("NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR")


def translate_jcz(data: dict[str, Any], out: Translation) -> None:
    out.game["players"] = [player["name"] for player in data["players"]]
    unplayed = _set_up(data["setup"], out)
    replay = _Replay(out, unplayed)
    for index, message in enumerate(data["replay"]):
        if out.reader.failed:
            return
        with out.reading(("replay", index)):
            replay.follow(message["type"], message["payload"], ("replay", index))
    if replay.ransom:
        raise out.unsupported("event", "PAY_RANSOM without PLACE_TILE")


def _set_up(setup: dict[str, Any], out: Translation) -> set[str]:
    """Translate the set-up. Return their elements that are off in an expansion that is on."""
    sets, game, theirs = set(), out.game, names()
    for name, copies in setup["sets"].items():
        with out.reading(("setup", "sets", name)):
            known = name.partition(":")[0]
            if known == "basic":
                game["boxes"] = game.get("boxes", 0) + whole(copies)
            elif known not in theirs.sets or whole(copies) != 1:
                raise out.unsupported(
                    "tile-set", name if known not in theirs.sets else f"{name} × {copies}"
                )
            else:
                sets.add(theirs.sets[known])
    if "boxes" not in game:
        raise out.unsupported("tile-set", "basic × 0")

    on = {name: n for name, n in setup["elements"].items() if n not in (False, "0", None)}
    known_elements = {"farmers", *(name for own in theirs.elements.values() for name in own)}
    for name, number in ({"small-follower": "0"} | on).items():
        with out.reading(("setup", "elements", name)):
            if name not in (*known_elements, "small-follower"):
                raise out.unsupported("element", name)
            if number not in (("7",) if name == "small-follower" else (True, "1")):
                raise out.unsupported("element", f"{name} × {number}")
    played = [name for name, elements in theirs.elements.items() if on.keys() & {*elements}]
    always = [name for name in EXPANSIONS if name in sets and not theirs.elements[name]]
    game["expansions"] = always + played
    game["tiles-only"] = sorted(sets - {*game["expansions"]})
    for name in played:
        lacks_tiles = name not in sets and EXPANSIONS[name].tiles != "none"
        if lacks_tiles or not on.keys() >= {*theirs.elements[name]}:
            finding = Finding("import-differs.widened", name=name)
            out.reader.note(finding, ("setup", "elements"))

    rules = game["rules"] = {} if "farmers" in on else {"farmers": "none"}
    for name in game["expansions"]:
        rules |= theirs.options[name]
    rules |= {"solo": "allowed"} if len(game["players"]) == 1 else {}
    for name, value in (setup.get("rules") or {}).items():
        with out.reading(("setup", "rules", name)):
            if name not in theirs.rules:
                raise out.unsupported("rule", name)
            rules[theirs.rules[name]] = "beside-meeple" if value == "next-follower" else value
    start = rulebook(game["expansions"]).box.start.id
    laid = [(theirs.tiles.get(t["tile"]), t["x"], t["y"], t["rotation"]) for t in setup["start"]]
    if laid != [(start, "0", "0", "0")]:
        raise out.unsupported("start", [tile["tile"] for tile in setup["start"]])
    return {element for name in played for element in theirs.elements[name]} - on.keys()


def _spot(pointer: dict[str, Any]) -> str:
    feature, where = pointer["feature"].lower(), pointer["location"]
    if feature == "field":
        if where.startswith("I"):
            return "field centre2" if where == "II" else "field centre"
        return f"field {HALVES[THEIR_HALVES.index(where[:2])]}"
    if feature in ("city", "road"):
        side = next(s for s in SIDES if s != where[1]) if where[0] == "_" else where[0]
        return f"{feature} {side}"
    return str(feature)


class _Replay:
    def __init__(self, out: Translation, unplayed: set[str]) -> None:
        self.out, self.unplayed = out, unplayed
        self.dragon: Cell | None = None
        self.ransom: dict[str, str] | None = None  # paid before its turn's tile
        self.open_turn = False
        self.game: Game | None = None
        self.captors: dict[str, str] = {}  # by their id of the figure

    def follow(self, kind: str, payload: dict[str, Any], origin: Path) -> None:
        out = self.out
        if kind == "PLACE_TILE":
            self._tile(payload, origin)
        elif kind == "DEPLOY_MEEPLE":
            self._point(self._figure(payload["meepleId"]), payload["pointer"])
        elif kind == "MOVE_NEUTRAL_FIGURE":
            self._neutral(payload["figureId"].partition(".")[0], payload["to"])
        elif kind == "RETURN_MEEPLE" and payload["source"] == "PRINCESS":
            self._point("princess", payload["pointer"]["featurePointer"])
        elif kind == "RETURN_MEEPLE" and payload["source"] == "ABBOT_RETURN":
            out.put("abbot", "recall")
        elif kind == "PLACE_TOKEN" and payload["token"] == "TOWER_PIECE":
            pointer = payload["pointer"]
            out.put("floor", pointer["position"] if isinstance(pointer, dict) else pointer)
        elif kind == "CAPTURE_FOLLOWER":
            self._point("capture", payload["pointer"]["featurePointer"])
            self.captors[payload["pointer"]["meepleId"]] = self._before_turn().current_player
        elif kind == "EXCHANGE_FOLLOWER":
            out.put("exchange", self._figure(payload["meepleId"]))
        elif kind == "PAY_RANSOM":
            self._pay(payload["meepleId"])
        elif kind == "COMMIT":
            self.open_turn = False
        elif kind != "PASS":
            raise out.unsupported("event", payload.get("source") or payload.get("token") or kind)

    def _tile(self, payload: dict[str, Any], origin: Path) -> None:
        out = self.out
        if payload["tileId"] not in names().tiles:
            raise out.unsupported("tile", payload["tileId"])
        tile, at = names().tiles[payload["tileId"]], cell(payload["position"])
        marks = rulebook(list(EXPANSIONS)).box.kinds[tile].marks
        for mark in marks:
            if names().marks.get(mark) in self.unplayed:
                raise out.unsupported("element-off", names().marks[mark])
        if "volcano" in marks:
            self.dragon = at
        out.add_turn({"tile": tile, "at": list(at), "rotation": payload["rotation"][1:]}, origin)
        self.open_turn = True
        if self.ransom:
            out.put("ransom", self.ransom)
            self.ransom = None

    def _figure(self, meeple_id: str) -> str:
        kind = meeple_id.split(".")[1]
        if kind not in names().figures:
            raise self.out.unsupported("figure", kind)
        return names().figures[kind]

    def _point(self, key: str, pointer: dict[str, Any]) -> None:
        self.out.put(key, _spot(pointer))
        if list(cell(pointer["position"])) != self.out.turns[-1]["at"]:
            self.out.put("target", pointer["position"])

    def _neutral(self, figure: str, to: Any) -> None:
        if figure == "dragon" and self.dragon:
            step = SIDES[neighbours(self.dragon).index(cell(to))]
            self.out.turns[-1].setdefault("dragon", []).append(step)
            self.dragon = cell(to)
        elif figure != "fairy":
            raise self.out.unsupported("figure", figure)
        elif isinstance(to, dict):
            self._point("fairy", to["featurePointer"])
        else:
            game = self._before_turn()
            own = [f for f in game.figures if (f.player, f.at) == (game.current_player, cell(to))]
            meeples = [figure for figure in own if figure.kind in game.meeple_kinds]
            if not meeples:
                raise refusal("no-such-figure", spot="centre", at=cell(to))
            self.out.put("fairy", meeples[0].spot)
            self.out.put("target", to)

    def _pay(self, meeple_id: str) -> None:
        ransom = {"from": self.captors[meeple_id], "figure": self._figure(meeple_id)}
        if self.open_turn:
            self.out.put("ransom", ransom)
        elif self.ransom:
            raise refusal("ransom-twice")
        else:
            self.ransom = ransom

    def _before_turn(self) -> Game:
        """Return the game before its latest turn, for what their file leaves unsaid."""
        out = self.out
        if self.game is None:
            setup = [out.game[key] for key in ("players", "expansions", "rules", "boxes")]
            self.game = Game(*setup, tiles_only=out.game["tiles-only"])
        game, seating = self.game, Seating(self.game.players, self.game._position.book)
        for data in out.turns[len(game._position.turns) : -1]:
            written = read_turn(out.reader.entry(data, (), turn_keys().all), seating)
            if written:
                game._follow(written)
        return game
