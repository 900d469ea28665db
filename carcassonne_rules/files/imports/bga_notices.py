"""What Board Game Arena says at the tables of all its games: clocks, votes, and who left."""

from typing import Any

from ...findings import Finding, Path
from ...syntax.reader import text
from .translation import Translation

# These change neither the game nor who won it. Any event that is listed nowhere is refused.
HARMLESS = (
    "simpleNode", "simpleNote", "simplePause", "message", "infomsg", "tableWindow",
    "updateReflexionTime", "timeJokerUsed", "clockalert", "wouldlikethink", "wakeupPlayers",
    "yourturnack", "skipTurnOfPlayerWarning", "switchToTurnbased", "newActivePlayer",
    "gameStateChangePrivateArg", "gameStateMultipleActiveUpdate", "playerstatus", "zombieBack",
    "updateSpectatorList", "showCursor", "showCursorClick", "resultsAvailable",
)  # fmt: skip
# After each of these, the site gives a player the loss whatever the points.
LOSSES = {
    "playerConcedeGame": "conceded",
    "gameResultNeutralized": "left",
    "gameQuitNoNeutralization": "left",
}


def _is_set(flag: object) -> bool:
    return flag not in (None, False, "", "0", "false")


class Notices:
    def __init__(self, out: Translation) -> None:
        self.out = out
        self.names: dict[Any, str] = {}  # by the site's id of each player
        self.losses: list[tuple[str, Any, Path]] = []  # how, the event's arguments, and where
        self.has_absent = False  # the site may have passed over someone's turns

    def player_in(self, args: Any) -> str | None:
        """Return whom an event is about. The id is surer: a name may come wrapped in HTML."""
        name = self.names.get(args.get("player_id")) or args.get("player_name")
        return text(name) if name else None

    def follow(self, kind: str, args: Any, origin: Path) -> None:
        out = self.out
        if kind in LOSSES:
            self.losses.append((LOSSES[kind], args, origin))
        elif kind == "skipTurnOfPlayer":
            self.has_absent = True
            out.reader.note(Finding("import-differs.skipped"), origin)
        elif kind == "gameQuitWithNoPenalty":  # after another who left, and who has the loss
            self.has_absent = True
        elif kind == "tableDecision":
            if args.get("decision_type") == "abandon" and _is_set(args.get("decision_taken")):
                self._abandoned(origin)
        elif kind == "allPlayersAreZombie":
            self._abandoned(origin)
        elif kind not in HARMLESS:
            raise out.unsupported("event", kind)

    def _abandoned(self, origin: Path) -> None:
        self.out.ended_early = True
        self.out.reader.note(Finding("import-differs.abandoned"), origin)

    def read_result(self, state: Any, origin: Path) -> None:
        """Learn from the result that someone gave up, in a log that has no event for it."""
        rows, table = state["result"], state.get("table") or {}
        self.names |= {row["player"]: row["name"] for row in rows if "player" in row}
        if self.losses:
            return
        for how, row_key, table_key in (
            ("conceded", "concede", "concede"),
            ("left", "zombie", "neutralized"),
        ):
            marked = [row for row in rows if _is_set(row.get(row_key)) and row.get("rank") != "1"]
            self.losses += [(how, {"player_name": row["name"]}, origin) for row in marked]
            if not marked and _is_set(table.get(table_key)):
                self.losses.append((how, {}, origin))

    def finish(self, players: list[str]) -> None:
        out, losers = self.out, []
        for how, args, origin in self.losses:
            out.ended_early = True
            player = self.player_in(args)
            if player and player not in players and len(players) < 2:
                players.append(player)  # who gave up before their first turn
            if player not in players:
                out.reader.note(Finding("import-differs.someone-lost"), origin)
            elif player not in losers:
                losers.append(player)
                out.reader.note(Finding(f"import-differs.{how}", player=player), origin)
        if losers:
            out.game["conceded"] = losers
        if self.has_absent or self.losses:
            self._check_order(players)

    def _check_order(self, players: list[str]) -> None:
        """Our games have no turn without a tile, so play that went on past a player is refused."""
        out = self.out
        turns = [pair for pair in zip(out.turns, out.origins, strict=True) if "player" in pair[0]]
        for number, (turn, origin) in enumerate(turns):
            due = players[number % len(players)]
            if turn["player"] != due:
                out.reader.note(Finding("unsupported.skipped", player=due), origin)
                return
