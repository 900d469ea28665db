"""Many documents, one at a time: files, folders and JSON Lines."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from io import BufferedReader, TextIOWrapper
from itertools import chain
from typing import IO

from ..catalog.tileset import TileSet
from ..findings import Finding, refusal
from ..syntax.decoding import wide_encoding
from ..syntax.limits import MAX_BYTES
from .documents import Options, Report, given_with, read_text

LINES = (".jsonl", ".ndjson")
SUFFIXES = (".yaml", ".yml", ".json", ".jcz", *LINES)
STDIN = "-"


@dataclass(frozen=True)
class Record:
    """One document of an archive, not yet parsed: its `file`, and in JSON Lines its `line`."""

    file: str
    line: int | None
    _content: bytes | OSError = field(repr=False)

    @property
    def size(self) -> int:
        """Its length in bytes."""
        return len(self._content) if isinstance(self._content, bytes) else 0

    def validate(
        self,
        *,
        rules: Options | None = None,
        tilesets: Iterable[TileSet] = (),
        as_played: bool = False,
    ) -> Report:
        """Check it as `validate` does. A file that cannot be opened is a finding too."""
        if isinstance(self._content, FileNotFoundError):
            return Report(None, (Finding("cannot-open.missing"),))
        if isinstance(self._content, OSError):
            return Report(None, (Finding("cannot-open", reason=self._content.strerror),))
        report = read_text(
            self._content, given_with(rules, tilesets, as_played), wrapped=bool(self.line)
        )
        for finding in report.findings if self.line else ():
            finding.line, finding.column = self.line, finding.column or 1
        return report


class Archive:
    """The `Record`s in files, folders and JSON Lines, read one at a time. `-` is standard input."""

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        for path in paths:
            if not isinstance(path, str | os.PathLike):
                raise refusal(
                    "bad-value.type", value=repr(path), wanted='Archive("a.yaml", "more")'
                )
        self._paths = [os.fspath(path) for path in paths]

    def __iter__(self) -> Iterator[Record]:
        return records(self._paths)

    def size(self) -> int:
        """Return the bytes in all its files."""
        files = [file for file in files_in(self._paths) if isinstance(file, str)]
        return sum(os.path.getsize(file) for file in files if os.path.isfile(file))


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
