"""JCloisterZone's saved games (`.jcz`), from its version 5 on."""

from typing import Any

from ...catalog.compass import HALVES, SIDES, Cell, neighbours
from ...findings import Finding, Path, refusal
from ...game.game import Game
from ...rules.rulebook import EXPANSIONS, rulebook
from ...syntax.reader import cell, whole
from ..games import TURN_KEYS, read_turn
from ..setup import Setup
from .jcz_tiles import TILES
from .translation import Translation

SETS = {"river": "river", "river/1": "river"} | {name: name for name in EXPANSIONS[2:]}
# Their elements, by the expansion of ours that holds them. Each is there once, or not at all.
ELEMENTS = {
    "abbot": ("abbot", "garden"),
    "inns-and-cathedrals": ("big-follower", "inn", "cathedral"),
    "traders-and-builders": ("builder", "pig", "traders"),
    "princess-and-dragon": ("dragon", "fairy", "princess", "portal"),
    "tower": ("tower",),
}
# Marks that act by themselves here, so a save that has their element off cannot be followed.
MARKS = {
    "inn": "inn", "cathedral": "cathedral", "wine": "traders", "grain": "traders",
    "cloth": "traders", "volcano": "dragon",
}  # fmt: skip
RULES = {
    "tiny-city-scoring": "small-city",
    "fairy-placement": "fairy",
    "princess-action": "princess",
    "dragon-move": "dragon",
}
FIGURES = {
    "small": "meeple",
    "big": "big-meeple",
    "abbot": "abbot",
    "builder": "builder",
    "pig": "pig",
}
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
    sets, game = set(), out.game
    for name, copies in setup["sets"].items():
        with out.reading(("setup", "sets", name)):
            known = name.partition(":")[0]
            if known == "basic":
                game["boxes"] = game.get("boxes", 0) + whole(copies)
            elif known not in SETS or whole(copies) != 1:
                raise out.unsupported(
                    "tile-set", name if known not in SETS else f"{name} × {copies}"
                )
            else:
                sets.add(SETS[known])
    if "boxes" not in game:
        raise out.unsupported("tile-set", "basic × 0")

    on = {name: n for name, n in setup["elements"].items() if n not in (False, "0", None)}
    known_elements = {"farmers", *(name for names in ELEMENTS.values() for name in names)}
    for name, number in ({"small-follower": "0"} | on).items():
        with out.reading(("setup", "elements", name)):
            if name not in (*known_elements, "small-follower"):
                raise out.unsupported("element", name)
            if number not in (("7",) if name == "small-follower" else (True, "1")):
                raise out.unsupported("element", f"{name} × {number}")
    played = [name for name, elements in ELEMENTS.items() if on.keys() & {*elements}]
    game["expansions"] = ["river"] * ("river" in sets) + played
    game["tiles-only"] = sorted(sets - {*game["expansions"]})
    for name in played:
        if not on.keys() >= {*ELEMENTS[name]} or name not in (*sets, "abbot"):
            finding = Finding("import-differs.widened", name=name)
            out.reader.note(finding, ("setup", "elements"))

    rules = game["rules"] = {} if "farmers" in on else {"farmers": "none"}
    # A save does not name its river rule. The freer one refuses less, and no score depends on it.
    rules |= {"river": "no-u-turn"} if "river" in sets else {}
    rules |= {"solo": "allowed"} if len(game["players"]) == 1 else {}
    for name, value in (setup.get("rules") or {}).items():
        with out.reading(("setup", "rules", name)):
            if name not in RULES:
                raise out.unsupported("rule", name)
            rules[RULES[name]] = "beside-meeple" if value == "next-follower" else value
    start = rulebook(game["expansions"]).box.start.id
    theirs = [(TILES.get(t["tile"]), t["x"], t["y"], t["rotation"]) for t in setup["start"]]
    if theirs != [(start, "0", "0", "0")]:
        raise out.unsupported("start", [tile["tile"] for tile in setup["start"]])
    return {element for name in played for element in ELEMENTS[name]} - on.keys()


def _spot(pointer: dict[str, Any]) -> str:
    feature, where = pointer["feature"].lower(), pointer["location"]
    if feature == "field":
        inner = where.startswith("I")
        return "field centre" if inner else f"field {HALVES[THEIR_HALVES.index(where[:2])]}"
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
        if payload["tileId"] not in TILES:
            raise out.unsupported("tile", payload["tileId"])
        tile, at = TILES[payload["tileId"]], cell(payload["position"])
        marks = rulebook(EXPANSIONS).box.kinds[tile].marks
        for mark in marks:
            if MARKS.get(mark) in self.unplayed:
                raise out.unsupported("element-off", MARKS[mark])
        if "volcano" in marks:
            self.dragon = at
        out.add_turn({"tile": tile, "at": list(at), "rotation": payload["rotation"][1:]}, origin)
        self.open_turn = True
        if self.ransom:
            out.put("ransom", self.ransom)
            self.ransom = None

    def _figure(self, meeple_id: str) -> str:
        kind = meeple_id.split(".")[1]
        if kind not in FIGURES:
            raise self.out.unsupported("figure", kind)
        return FIGURES[kind]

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
            meeples = [figure for figure in own if figure.kind not in ("builder", "pig")]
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
        game, position = self.game, self.game._position
        for data in out.turns[len(game._history) : -1]:
            entry = out.reader.entry(data, (), TURN_KEYS)
            turn = read_turn(entry, Setup(game.players, position.rules, True))
            if turn and turn.placement:
                game.play(turn.placement, turn.action)
        return game
