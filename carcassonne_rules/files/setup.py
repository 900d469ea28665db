"""The keys that games and boards share: who plays, with what, by which options."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog.tileset import TileSet
from ..findings import Finding, nearest, refusal
from ..rules.rulebook import (
    EXPANSIONS,
    Rulebook,
    box_count,
    expansion_names,
    mixed_in_names,
    option,
    player_names,
    rulebook,
    seat_of,
)
from ..syntax import reader as read
from ..syntax.limits import MAX_LISTED
from ..syntax.reader import Entry
from ..syntax.spelling import term

SETUP_KEYS = ("players", "format", "expansions", "rules", "boxes", "tiles-only", "tilesets")


class Setup(NamedTuple):
    players: tuple[str, ...]
    rules: Rulebook
    sound: bool  # if not, it is a best guess, good only for finding further slips


def read_setup(
    top: Entry, overrides: Mapping[str, Any], tilesets: Sequence[TileSet]
) -> Setup | None:
    reader = top.reader
    was_sound, top.sound = top.sound, True
    players = top.get("players", player_names, ())
    expansions = top.get("expansions", expansion_names)
    if expansions is None:
        expansions = _likely_expansions(top.values.get("expansions"))
    options: dict[str, str] = {}
    for name, value in top.get("rules", mapping, {}).items():
        with reader.at((*top.path_of("rules"), name)):
            if term(name) in options:
                raise refusal("repeated-key", key=name)
            options.update([option(name, value)])
    for name in top.get("tilesets", read.texts, []):
        if name not in [tileset.name for tileset in tilesets]:
            top.refuse(Finding("tileset-missing", name=name), "tilesets")
            return None
    boxes, mixed = top.get("boxes", box_count, 1), top.get("tiles-only", mixed_in_names, ())
    with reader.at(()):
        options |= dict(option(name, value) for name, value in overrides.items())
        rules = rulebook(expansions, options, boxes, mixed, tilesets)
        if "players" in top and (players or top.sound):
            top.get("players", lambda _: rules.check_players(players))
        sound = top.sound and bool(players) and not reader.failed_at(top.path_of("rules"))
        top.sound = top.sound and was_sound
        return Setup(players, rules, sound)
    return None


def _likely_expansions(written: Any) -> list[str]:
    """Guess at misspelt names, so that each of their tiles is not reported too."""
    names = written.split(",") if isinstance(written, str) else written
    texts = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
    return [guess for name in texts[:MAX_LISTED] if (guess := nearest(term(name), EXPANSIONS))]


def mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise refusal("bad-value.pairs", value=read.shown(value))
    return value


def by_player(entry: Entry, key: str, players: tuple[str, ...]) -> dict[int, tuple[Any, Any]]:
    """Read a mapping from names: for each seat, its value and the value's path."""
    found: dict[int, tuple[Any, Any]] = {}
    for name, value in entry.get(key, mapping, {}).items() if players else ():
        path = (*entry.path_of(key), name)
        with entry.reader.at(path):
            seat = seat_of(players, name)
            if seat in found:
                raise refusal("repeated-key", key=name)
            found[seat] = value, path
    return found


def points_by_player(entry: Entry, key: str, players: tuple[str, ...]) -> dict[int, int]:
    points = {}
    for seat, (value, path) in by_player(entry, key, players).items():
        with entry.reader.at(path):
            points[seat] = read.count(value)
    return points
