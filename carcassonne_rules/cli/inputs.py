"""The files that commands read and write."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

from .. import Board, Finding, Game, TileSet, load, load_tileset
from ..text import Fields
from ..vocabulary import Cell
from .console import Console, refusal

_SIGNATURE = "<!-- drawn by carcassonne-rules -->"


def shown_name(file: str) -> str:
    return "<stdin>" if file == "-" else file


@contextmanager
def _reading(file: str) -> Iterator[str | IO[bytes]]:
    try:
        yield sys.stdin.buffer if file == "-" else file
    except FileNotFoundError:
        raise refusal("cannot-open.missing") from None
    except OSError as error:
        raise refusal("cannot-open", reason=error.strerror) from None


def pairs(flag: str, written: Sequence[str] | None) -> list[tuple[str, str]]:
    for item in written or ():
        if "=" not in item:
            raise refusal("usage.pair", flag=flag, value=item)
    return [(item.partition("=")[0], item.partition("=")[2]) for item in written or ()]


def cell(text: str | None) -> Cell | None:
    """Return the cell of a flag, or None if the flag was not given."""
    return None if text is None else Fields({"at": [text]}, ["at"]).cell("at")


def options(console: Console, rule: Sequence[str] | None) -> dict[str, str]:
    with console.refusing(status=2):
        chosen = dict(pairs("--rule", rule))
        if chosen:
            Game(["one", "other"], rules=chosen)  # refuses an unknown one before any file is read
        return chosen


def tilesets(console: Console, files: Sequence[str] | None) -> list[TileSet]:
    sets = []
    for file in files or ():
        with console.refusing(shown_name(file)), _reading(file) as source:
            sets.append(load_tileset(source))
    return sets


def at_turn(state: Game | Board, turn: int | None) -> Game | Board:
    if turn is None:
        return state
    if isinstance(state, Board):
        raise refusal("usage.no-turns")
    return state.at_turn(turn)


def opened(
    console: Console,
    file: str,
    rule: Sequence[str] | None,
    tileset: Sequence[str] | None,
    turn: int | None,
) -> Game | Board:
    rules, sets = options(console, rule), tilesets(console, tileset)
    with console.refusing(shown_name(file)), _reading(file) as source:
        return at_turn(load(source, rules=rules, tilesets=sets), turn)


@contextmanager
def writing(path: str, force: bool, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """Write by a temporary file and a rename, so that the file is whole or not there at all."""
    if path == "-":
        yield sys.stdout
        return
    if os.path.lexists(path) and not force:
        raise refusal("cannot-write.exists")
    path = os.path.realpath(path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise refusal("cannot-write.not-a-file")
    temporary = os.path.join(os.path.dirname(path), f".carcassonne-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "x", encoding=encoding, newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        os.replace(temporary, path)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise refusal("cannot-write", reason=error.strerror) from None
    finally:
        with suppress(OSError):
            os.remove(temporary)


def write(console: Console, path: str, text: str, force: bool) -> None:
    if path == "-" and console.as_json:
        console.stop("", [Finding("usage.two-outputs")])
    with console.refusing(path), writing(path, force) as file:
        file.write(text)


def write_picture(console: Console, path: str, svg: str, force: bool) -> None:
    """Write an SVG. One of our own pictures may be drawn over; any other file needs --force."""
    if path != "-" and not path.lower().endswith(".svg"):
        console.stop(path, [Finding("usage.not-svg")])
    write(console, path, f"{svg}\n{_SIGNATURE}\n", force or _is_our_picture(path))


def _is_our_picture(path: str) -> bool:
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                file.seek(max(0, os.path.getsize(path) - 100))
                return _SIGNATURE.encode() in file.read()
    return False
