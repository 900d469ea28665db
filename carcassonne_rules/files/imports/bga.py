"""Board Game Arena's move logs, for the base game."""

from typing import Any

from ...catalog.spots import part_at
from ...findings import Path
from ...rules.setups import rulebook
from ...syntax.reader import whole
from .translation import Translation

# For each of their types: our id, our rotation at their `ori` 1, the last of their tile numbers,
# and the spot of each `pos` at `ori` 1.
TYPES = {
    1: ("T", 0, 1, {1: "road S", 2: "city N", 3: "field SSW", 4: "field SSE"}),
    2: ("S", 0, 3, {1: "road S", 2: "city N", 3: "field SSW", 4: "field SSE"}),
    3: ("N", 0, 6, {1: "city N", 2: "field ESE"}),
    4: ("M", 0, 8, {1: "city N", 2: "field ESE"}),
    5: ("P", 0, 11, {1: "road E", 2: "city N", 3: "field ENE", 4: "field ESE"}),
    6: ("O", 0, 13, {1: "road E", 2: "city N", 3: "field ENE", 4: "field ESE"}),
    7: ("G", 0, 14, {1: "city E", 2: "field NNW", 3: "field SSE"}),
    8: ("F", 0, 16, {1: "city E", 2: "field NNW", 3: "field SSE"}),
    9: ("I", 0, 18, {1: "city N", 2: "city W", 3: "field ESE"}),
    10: ("H", 0, 21, {1: "city N", 2: "city S", 3: "field ENE"}),
    11: ("E", 0, 26, {1: "city N", 2: "field SSE"}),
    12: ("K", 0, 29, {1: "road W", 2: "city N", 3: "field ENE", 4: "field WSW"}),
    13: ("J", 0, 32, {1: "road E", 2: "city N", 3: "field ENE", 4: "field ESE"}),
    14: (
        "L",
        0,
        35,
        {
            1: "road W",
            2: "road E",
            3: "road S",
            4: "city N",
            5: "field ENE",
            6: "field WSW",
            7: "field ESE",
        },
    ),
    15: ("D", 0, 39, {1: "road E", 2: "city N", 3: "field ENE", 4: "field ESE"}),
    16: ("U", 90, 47, {1: "road N", 3: "field WNW", 4: "field ENE"}),
    17: ("V", 0, 56, {1: "road S", 2: "field NNW", 3: "field SSW"}),
    18: (
        "W",
        0,
        60,
        {1: "road W", 2: "road E", 3: "road S", 4: "field NNW", 5: "field WSW", 6: "field ESE"},
    ),
    19: (
        "X",
        0,
        61,
        {
            1: "road W",
            2: "road E",
            3: "road S",
            4: "road N",
            5: "field NNW",
            6: "field NNE",
            7: "field ESE",
            8: "field WSW",
        },
    ),
    20: ("B", 0, 65, {1: "monastery", 2: "field NNW"}),
    21: ("A", 0, 67, {1: "monastery", 2: "road S", 3: "field NNW"}),
    22: ("C", 0, 68, {1: "city N"}),
    23: ("R", 0, 71, {1: "city N", 2: "field SSE"}),
    24: ("Q", 0, 72, {1: "city N", 2: "field SSE"}),
}
# Events that report on the game and change nothing in it.
REPORTS = (
    "deck_size", "realizationAchieved", "simpleNode", "simpleNote", "updateReflexionTime",
    "winPoints", "wakeupPlayers", "tableWindow", "playerConcedeGame", "message",
)  # fmt: skip


def translate_bga(data: dict[str, Any], out: Translation) -> None:
    packets: Any = data
    path: Path = ()
    while isinstance(packets, dict):
        packets, path = packets["data"], (*path, "data")
    log = _Log(out)
    for number, packet in enumerate(packets):
        for index, event in enumerate(packet["data"]):
            origin = (*path, number, "data", index)
            with out.reading(origin):
                log.follow(event["type"], event["args"], origin)
            if out.reader.failed:
                return
    names = [turn["player"] for turn in out.turns if "player" in turn]
    out.game["players"] = list(dict.fromkeys([*names, *out.result]))


class _Log:
    def __init__(self, out: Translation) -> None:
        self.out = out
        self.drawn: Any = None  # the type of the tile in hand
        self.laid: Any = None

    def _type(self, number: Any) -> tuple[str, int, int, dict[int, str]]:
        if whole(number) not in TYPES:
            raise self.out.unsupported("tile", number)
        return TYPES[whole(number)]

    def follow(self, kind: str, args: Any, origin: Path) -> None:
        out = self.out
        if kind == "playTile":
            tile, offset, _, _ = self._type(args["type"])
            if whole(args["ori"]) not in (1, 2, 3, 4):
                raise out.unsupported("rotation", args["ori"])
            rotation = (offset + 90 * (whole(args["ori"]) - 1)) % 360
            turn = {"tile": tile, "at": [args["x"], args["y"]], "rotation": rotation}
            out.add_turn({"player": args["player_name"]} | turn, origin)
            self.laid = args["type"]
        elif kind == "playPartisan":
            self._meeple(args)
        elif kind == "cantPlay":
            out.add_turn({"tile": self._type(self._discarded(args))[0], "discard": True}, origin)
        elif kind == "pickTile":
            self.drawn = args and args["type"]
        elif kind == "gameStateChange":
            state = args["args"] if isinstance(args.get("args"), dict) else {}
            self.drawn = state.get("tile_type", self.drawn)
            out.result |= {row["name"]: whole(row["score"]) for row in state.get("result", ())}
        elif kind not in REPORTS:
            raise out.unsupported("event", kind)

    def _discarded(self, args: Any) -> Any:
        named = args if isinstance(args, dict) else {}
        if number := named.get("tile_id") or named.get("id"):
            return next((key for key, row in TYPES.items() if whole(number) <= row[2]), number)
        return named.get("tile_type") or named.get("type") or self.drawn

    def _meeple(self, args: Any) -> None:
        out, turn = self.out, self.out.turns[-1]
        if args.get("ptype", "normal") != "normal":
            raise out.unsupported("figure", args["ptype"])
        tile, offset, _, spots = self._type(self.laid)
        if whole(args["pos"]) not in spots:
            raise out.unsupported("spot", args["pos"])
        box = rulebook().box
        part = part_at(box.face(tile, offset), spots[whole(args["pos"])])
        out.put("meeple", box.face(tile, turn["rotation"]).spots[part])
        if [args["x"], args["y"]] != turn["at"]:
            out.put("target", [args["x"], args["y"]])
