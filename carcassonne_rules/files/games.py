"""Read a game: every turn for its spelling, and by the rules until the first that fails."""

import re
from typing import Any

from ..catalog.compass import SIDES
from ..catalog.spots import spelled
from ..catalog.tiles import Face
from ..findings import CarcassonneError, Finding, Path, error_for, errors, hinted, refusal
from ..game.analysis import check_turn_order
from ..game.game import Game, Turn, replayed
from ..rules.moves import NOTHING, Action, Placement, Ransom
from ..rules.rulebook import Rulebook, seat_of
from ..syntax import reader as read
from ..syntax.limits import MAX_TILES
from ..syntax.reader import Entry, Reader
from ..syntax.spelling import plain, term
from ..words import phrase
from .setup import SETUP_KEYS, Setup, points_by_player

FORMAT = "carcassonne-game/1"
GAME_KEYS = ("turns", *SETUP_KEYS, "$schema")
FIGURES = ("meeple", "big-meeple", "abbot", "builder", "pig")
SPOT_KEYS = (*FIGURES, "fairy", "princess", "capture")
ACTION_KEYS = (*SPOT_KEYS, "target", "floor", "exchange", "ransom", "dragon")
TURN_KEYS = ("tile", "at", "rotation", *ACTION_KEYS, "player", "discard", "track")


def read_game(top: Entry, setup: Setup) -> Game | None:
    reader = top.reader
    game = replayed(setup.players, setup.rules.arguments, ()) if setup.sound else None
    items = top.items("turns", MAX_TILES)
    judging, tracked = game is not None, False
    for number, (item, path) in enumerate(items, 1):
        reader.turn, before = number, len(reader.findings)
        entry = reader.entry(item, path, TURN_KEYS, ("tile",))
        turn = read_turn(entry, setup)
        if game is None or not judging:
            continue
        judging = turn is not None and _play(game, turn, entry)
        if turn and judging and turn.track:
            game._tracks[number] = turn.track
            tracked = tracked or _track_differs(game, turn, entry)
        if not judging and number < len(items) and errors(reader.findings[before:]):
            reader.note(Finding("not-judged", turn=number), path)
    reader.turn = None
    return game


def _play(game: Game, turn: Turn, entry: Entry) -> bool:
    try:
        if turn.player:
            check_turn_order(game._position, turn.player)
        if turn.placement:
            game.play(turn.placement, turn.action or NOTHING)
        else:
            game.discard(turn.tile)
    except CarcassonneError as error:
        entry.reader.caught(error, entry.path)
        return False
    return True


def _track_differs(game: Game, turn: Turn, entry: Entry) -> bool:
    scores = game.scores
    differing = [
        phrase("grammar.track", player=name, shown=shown, due=scores[name])
        for name, shown in turn.track
        if shown != scores[name]
    ]
    if differing:
        awards = [
            phrase("grammar.award", players=a.players, points=a.points, feature=a.feature)
            for a in game.awards
            if a.turn == entry.reader.turn
        ]
        finding = Finding("track-differs", differing=differing)
        hinted(finding, "turn-awards" if awards else "no-awards", awards=awards)
        entry.reader.note(finding, entry.path_of("track"))
    return bool(differing)


def read_face(entry: Entry, rules: Rulebook, any_way: bool = False) -> Face | None:
    rotation = entry.get("rotation", read.rotation)
    face: Face | None = entry.get(
        "tile", lambda value: rules.box.face(read.text(value), rotation, any_way=any_way)
    )
    return face


def read_lone_turn(entry: Entry, players: tuple[str, ...], rules: Rulebook) -> Turn:
    """Return a turn that is asked about outside any file, or refuse it with every finding."""
    turn = read_turn(entry, Setup(players, rules, True))
    if turn is None or entry.reader.failed:
        raise error_for(*entry.reader.findings)
    return turn


def read_turn(entry: Entry, setup: Setup) -> Turn | None:
    """Return the turn as it is written, or None if it cannot be read."""
    players = setup.players
    player = (
        entry.get("player", lambda name: players[seat_of(players, name)], "") if players else ""
    )
    discard = entry.get("discard", read.flag, False)
    face = read_face(entry, setup.rules, any_way=discard)
    at, action = entry.get("at", read.cell), read_action(entry, players)
    track = points_by_player(entry, "track", players) if "track" in entry else {}
    if not discard:
        entry.require("at")
    elif at or action != NOTHING:
        entry.refuse(Finding("one-action.discard"))
    if face is None or not entry.sound:
        return None
    placement = None if discard else Placement(face.kind.id, at, face.rotation)
    noted = tuple((players[seat], points) for seat, points in track.items())
    return Turn(player, face.kind.id, placement, action, noted)


def read_action(entry: Entry, players: tuple[str, ...]) -> Action:
    if entry.values.keys().isdisjoint(ACTION_KEYS):
        return NOTHING
    spots = {key: spot for key in SPOT_KEYS if (spot := entry.get(key, _spot))}
    floor = entry.get("floor", read.cell)
    if "capture" in spots:
        entry.require("floor")
    kinds = [key for key in spots if key != "capture"] + ["floor"] * (floor is not None)
    if len(kinds) > 1:
        entry.refuse(Finding("one-action", actions=kinds))
    kind = kinds[0] if kinds else None
    spot = spots.get("capture" if kind == "floor" else kind or "")
    if spot == "recall":
        if kind != "abbot":
            entry.refuse(Finding("wrong-figure.recall"))
        kind, spot = "recall", None
    return Action(
        kind,
        spot,
        entry.get("target", read.cell),
        floor,
        entry.get("exchange", figure_kind),
        entry.get("dragon", _steps, ()),
        entry.get("ransom", lambda v: _ransom(entry.reader, v, entry, players)),
    )


def _spot(value: Any) -> str | None:
    if value is False or term(read.text(value)) in ("none", "-", "no", "false"):
        return None
    return "recall" if term(value) == "recall" else spelled(value)


def figure_kind(value: Any) -> str:
    kind = term(read.text(value))
    if kind not in FIGURES:
        raise refusal("bad-value.figure", value=value, known=FIGURES)
    return kind


def _steps(value: Any) -> tuple[str, ...]:
    steps: list[str] = []
    for word in plain(" ".join(read.texts(value))).split():
        letters = term(word).upper()
        if not re.fullmatch(f"[{''.join(SIDES)}]+", letters):
            raise refusal("bad-value.step", value=word)
        # NEESSW alone is a walk; in a list, NE would be a diagonal step.
        if len(letters) > 1 and (not isinstance(value, str) or word != plain(value)):
            raise refusal("bad-value.step", value=word)
        steps += letters
    return tuple(steps)


def _ransom(reader: Reader, value: Any, turn: Entry, players: tuple[str, ...]) -> Ransom | None:
    path: Path = turn.path_of("ransom")
    if isinstance(value, list) and value:
        if value[1:]:
            raise refusal("ransom-twice")
        value, path = value[0], (*path, 0)
    entry = reader.entry(value, path, ("from", "figure"), ("from",))
    seat = entry.get("from", lambda name: seat_of(players, name)) if players else None
    figure = entry.get("figure", figure_kind, "meeple")
    turn.sound = turn.sound and entry.sound
    return None if seat is None else Ransom(players[seat], figure)
