"""The files that commands read and write."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

from ..catalog.tileset import TileSet, parse_tileset
from ..files.documents import loads, read_bytes
from ..findings import Finding, error_for, refusal
from ..game.analysis import rewound
from ..game.board import Board
from ..game.game import Game
from ..rules.rulebook import option
from ..syntax.limits import MAX_BYTES
from .console import Console

_SIGNATURE = "<!-- drawn by carcassonne-rules -->"


def shown_name(file: str) -> str:
    return "<stdin>" if file == "-" else file


def cannot_open(error: OSError) -> Finding:
    if isinstance(error, FileNotFoundError):
        return Finding("cannot-open.missing")
    return Finding("cannot-open", reason=error.strerror)


def content(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_bytes(file)
    except OSError as error:
        raise error_for(cannot_open(error)) from None


def pairs(flag: str, written: Sequence[str] | None) -> list[tuple[str, str]]:
    for item in written or ():
        if "=" not in item:
            raise refusal("usage.pair", flag=flag, value=item)
    return [(item.partition("=")[0], item.partition("=")[2]) for item in written or ()]


def options(console: Console, rule: Sequence[str] | None) -> dict[str, str]:
    with console.refusing(status=2):
        return dict(option(*pair) for pair in pairs("--rule", rule))


def tilesets(console: Console, files: Sequence[str] | None) -> list[TileSet]:
    sets = []
    for file in files or ():
        with console.refusing(shown_name(file)):
            sets.append(parse_tileset(content(file)))
    return sets


def at_turn(state: Game | Board, turn: int | None) -> Game | Board:
    if turn is None:
        return state
    if isinstance(state, Board):
        raise refusal("usage.no-turns")
    return rewound(state, turn)


def opened(
    console: Console,
    file: str,
    rule: Sequence[str] | None,
    tileset: Sequence[str] | None,
    turn: int | None,
) -> Game | Board:
    rules, sets = options(console, rule), tilesets(console, tileset)
    with console.refusing(shown_name(file)):
        return at_turn(loads(content(file), rules=rules, tilesets=sets), turn)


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
    with suppress(OSError):
        force = force or (os.path.isfile(path) and _SIGNATURE.encode() in read_bytes(path)[-100:])
    write(console, path, f"{svg}\n{_SIGNATURE}\n", force)
