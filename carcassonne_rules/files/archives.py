"""Many documents, one at a time: files, folders and JSON Lines."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from io import BufferedReader, TextIOWrapper
from itertools import chain
from typing import IO, NamedTuple

from ..syntax.decoding import wide_encoding
from ..syntax.limits import MAX_BYTES

LINES = (".jsonl", ".ndjson")
SUFFIXES = (".yaml", ".yml", ".json", ".jcz", *LINES)
STDIN = "-"


class Record(NamedTuple):
    file: str
    line: int | None  # in JSON Lines
    content: bytes | OSError

    @property
    def size(self) -> int:
        return len(self.content) if isinstance(self.content, bytes) else 0


def files_in(paths: Iterable[str]) -> Iterator[str | OSError]:
    """Yield each path, and for a folder each document under it, in order of name."""
    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            yield path
            continue
        failures: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=failures.append):
            folders[:] = sorted(name for name in folders if name[0] != ".")
            wanted = (n for n in sorted(names) if n[0] != "." and n.lower().endswith(SUFFIXES))
            yield from (os.path.join(folder, name) for name in wanted)
        yield from failures


def records(paths: Iterable[str]) -> Iterator[Record]:
    for path in files_in(paths):
        if isinstance(path, OSError):
            yield Record(path.filename, None, path)
            continue
        try:
            with nullcontext(sys.stdin.buffer) if path == STDIN else open(path, "rb") as file:
                yield from _records(path, file)
        except OSError as error:
            yield Record(path, None, error)


def _records(path: str, file: IO[bytes]) -> Iterator[Record]:
    head: list[bytes] = []
    if not path.lower().endswith(LINES):
        head = [file.readline(MAX_BYTES + 1)]
        if path == STDIN and _is_record(head[0]):
            head.append(file.readline(MAX_BYTES + 1))
        if not head[-1].lstrip().startswith(b"{") or len(head) < 2:
            start = b"".join(head)
            yield Record(path, None, start + file.read(max(0, MAX_BYTES + 1 - len(start))))
            return
    lines, first = chain(head, _lines(file)), True
    for number, line in enumerate(lines, 1):
        text = line.strip(b" \t\r\n\xef\xbb\xbf")
        if first and (text == b"{" or text.startswith(b"[")):  # plain JSON under this file name
            yield Record(path, None, _joined(chain([b"\n" * (number - 1), line], lines)))
            return
        if text and not text.startswith((b"#", b"//", b"```")):
            first = False
            yield Record(path, number, line)


def _joined(lines: Iterable[bytes]) -> bytes:
    whole = bytearray()
    for line in lines:
        whole += line
        if len(whole) > MAX_BYTES:
            break
    return bytes(whole)


def _is_record(line: bytes) -> bool:
    try:
        return line.endswith(b"\n") and isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    """Yield each line, cut short just past the limit. UTF-16 comes out as UTF-8."""
    peeked = file.peek(200)[:200] if isinstance(file, BufferedReader) else b""
    encoding = wide_encoding(peeked) or "utf-8"
    text = TextIOWrapper(file, encoding, "surrogateescape" if encoding == "utf-8" else "replace")
    while line := text.readline(MAX_BYTES + 1):
        yield line.encode("utf-8", "surrogateescape")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_BYTES)
    text.detach()
