"""Tell what a file holds, read it, and report every fault in it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..catalog.tileset import TileSet, parse_tileset, read_tileset
from ..findings import CarcassonneError, Finding, error_for, errors, refusal
from ..game.board import Board
from ..game.game import Game
from ..rules.rulebook import EXPANSIONS, rulebook
from ..syntax.limits import MAX_BYTES
from ..syntax.parsing import Source
from ..syntax.reader import Reader, TooManyFindings, shown
from ..syntax.spelling import fold, term
from .games import FORMAT, GAME_KEYS, read_game
from .setup import read_setup

Options = Mapping[str, str | int]
_BOARDS_ALONE = {"tiles", "grid", "figures", "scores", "partial"}


class Reading(NamedTuple):
    """What a file holds, or None if it has an error; and its findings, errors first."""

    document: Game | Board | TileSet | None
    findings: list[Finding]
    draft: object = None  # as much as could be read in spite of errors: to draw, never to score

    def table(self) -> Game | Board:
        """Return the game or board, or raise with the findings."""
        if isinstance(self.document, TileSet):
            raise refusal("bad-value.is-tileset")
        if self.document is None:
            raise error_for(*self.findings)
        return self.document


def _kind(data: dict[str, Any]) -> str:
    keys = {term(key): value for key, value in data.items()}
    written = fold(keys["format"]) if isinstance(keys.get("format"), str) else ""
    for kind in ("game", "board", "tileset"):
        if written.startswith(f"carcassonne-{kind}"):
            return kind
    if "replay" in keys and "setup" in keys:
        return "jcz"
    if "data" in keys and "players" not in keys:
        return "bga"
    if "name" in keys and "tiles" in keys and "players" not in keys:
        return "tileset"
    return "board" if "turns" not in keys and keys.keys() & {*_BOARDS_ALONE, "tile"} else "game"


def _read(
    data: Any, reader: Reader, rules: Options, tilesets: Sequence[TileSet]
) -> Game | Board | TileSet | None:
    if not isinstance(data, dict):
        key = "syntax.empty" if data is None else "syntax.not-a-document"
        if isinstance(data, list) and data and isinstance(data[0], dict) and "players" in data[0]:
            key = "syntax.list"
        reader.note(Finding(key, value=shown(data)), ())
        return None
    kind = _kind(data)
    if kind == "tileset":
        tileset = read_tileset(data, reader)
        with reader.at(()):  # its ids must also sit well beside ours
            if tileset and tileset.name not in ("base", *EXPANSIONS):
                rulebook(EXPANSIONS, tilesets=[tileset])
        return tileset
    if kind in ("jcz", "bga"):
        from .imports import read_import

        return read_import(kind, data, reader, lambda ours: _read(ours, reader, rules, tilesets))
    if kind == "game":
        keys: Sequence[str] = GAME_KEYS
        expected = FORMAT
    else:
        from . import boards

        keys, expected = boards.BOARD_KEYS, boards.FORMAT
    # A newer format may have keys that we do not know: say that alone.
    head = reader.entry({k: v for k, v in data.items() if term(k) == "format"}, (), ("format",))
    if not head.check_format(expected):
        return None
    others = _BOARDS_ALONE if kind == "game" else {"turns"}
    for key in [key for key in data if term(key) in others]:
        reader.note(Finding(f"unknown-key.in-{kind}", key=key), (key,))
    own = {key: value for key, value in data.items() if term(key) not in others}
    top = reader.entry(own, (), keys, ("players",))
    setup = read_setup(top, rules, tilesets)
    if setup is None:
        return None
    return read_game(top, setup) if kind == "game" else boards.BoardReader(top, setup).read()


def read_data(data: Any, rules: Options | None = None, tilesets: Iterable[TileSet] = ()) -> Reading:
    """Read parsed data. The findings have paths and no lines."""
    reader, document = Reader(), None
    with suppress(TooManyFindings):
        document = _read(data, reader, rules or {}, tuple(tilesets))
    return _reading(document, reader.findings)


def _reading(document: Game | Board | TileSet | None, findings: list[Finding]) -> Reading:
    findings.sort(key=lambda f: (f.severity != "error", f.code != "too-large", f.line or 0))
    if errors(findings):
        return Reading(None, findings, document)
    if isinstance(document, Game | Board):
        document._warnings = tuple(findings)
    return Reading(document, findings, document)


def read_text(
    text: str | bytes,
    rules: Options | None = None,
    tilesets: Iterable[TileSet] = (),
    wrapped: bool = False,
) -> Reading:
    """Read a file's content. If `wrapped`, the document may lie under `game` or `board`."""
    try:
        source = Source(text)
    except CarcassonneError as error:
        return Reading(None, list(error.findings))
    data = source.data
    inner = [key for key in ("game", "board") if wrapped and isinstance(data, dict) and key in data]
    document, findings, _ = read_data(data[inner[0]] if inner else data, rules, tilesets)
    for finding in findings if inner else ():
        finding._path = (inner[0], *(finding._path or ()))
    source.locate(findings)
    return _reading(document, source.findings + findings)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Read a file, but no more of it than shows that it is too large."""
    with open(path, "rb") as file:
        return file.read(MAX_BYTES + 1)


def loads(
    text: str | bytes, *, rules: Options | None = None, tilesets: Iterable[TileSet] = ()
) -> Game | Board:
    """Return the game or board in a text: YAML, JSON, or another program's save.

    `rules` overrides the text's options. Raises CarcassonneError, with every finding, if the
    text is not valid; a valid one's warnings are in the result's `warnings`.
    """
    return read_text(text, rules, tilesets).table()


def load(
    path: str | os.PathLike[str], *, rules: Options | None = None, tilesets: Iterable[TileSet] = ()
) -> Game | Board:
    """Return the game or board in a file, as `loads` does. Raises OSError if it cannot be read."""
    return loads(read_bytes(path), rules=rules, tilesets=tilesets)


def load_tileset(path: str | os.PathLike[str]) -> TileSet:
    """Return the tile set in a file, to pass as `tilesets`. Raises as `load` does."""
    return parse_tileset(read_bytes(path))
