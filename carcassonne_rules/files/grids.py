"""A grid: rows of text, a tile or a dot for each cell."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ..findings import Finding, Path, refusal
from ..syntax.limits import MAX_GRID_CELLS, MAX_TILES
from ..syntax.parsing import Within
from ..syntax.reader import Entry, shown
from ..syntax.spelling import plain
from ..vocabulary import Cell

_EMPTY = re.compile(r"[.。·・_-]*")
# A cell may have spaces round its / and +. Two commas have an empty cell between them.
_CELL = re.compile(
    r"[^\s,;、|/+]+(?: ?[/+] ?[^\s,;、|/+]*){0,20}|[/+]|(?:^|(?<=[,;]))(?= *(?:[,;]|$))"
)
Row = list[tuple[str, Path]]


def _cells(text: str) -> Iterator[re.Match[str]]:
    return islice(_CELL.finditer(plain(text)), MAX_GRID_CELLS + 1)


def _rows(value: object, path: Path) -> Iterator[Row]:
    if isinstance(value, str):
        for row, line in enumerate(value.split("\n")):
            if text := line.partition("#")[0].strip():
                yield [(cell[0], (*path, Within(row, cell.start()))) for cell in _cells(text)]
        return
    if not isinstance(value, list):
        raise refusal("bad-value.grid", value=shown(value))
    for row, item in enumerate(value):
        if isinstance(item, str):
            yield [(cell[0], (*path, row)) for cell in _cells(item)]
        elif isinstance(item, list) and all(isinstance(cell, str | None) for cell in item):
            yield [(plain(cell or ""), (*path, row, column)) for column, cell in enumerate(item)]
        else:
            raise refusal("bad-value.grid", value=shown(item))


def _filled_rows(value: object, path: Path) -> list[Row]:
    rows, cells = [], 0
    for row in _rows(value, path):
        cells += len(row)
        if cells > MAX_GRID_CELLS:
            raise refusal("too-large.grid", limit=MAX_GRID_CELLS)
        if any(text for text, _ in row):
            rows.append(row)
    return rows


def read_grid(top: Entry) -> list[tuple[str, Cell, Path]] | None:
    """Return each tile as written, with its cell. None if the rows do not line up."""
    rows = top.get("grid", lambda value: _filled_rows(value, top.path_of("grid")))
    if rows is None:
        return None
    widths = [len(row) for row in rows]
    if len(set(widths)) > 1:
        # A comma that ends a row is then just punctuation, with no empty cell after it.
        widths = [len(row) - (not row[-1][0]) for row in rows]
    if len(set(widths)) > 1:
        usual = Counter(widths).most_common(1)[0][0]
        for number, (row, width) in enumerate(zip(rows, widths, strict=True), 1):
            if width != usual:
                finding = Finding("ragged-grid", row=number, found=width, usual=usual)
                top.reader.note(finding, row[0][1])
        return None
    tiles = [
        (text, (x, y), path)
        for y, row in enumerate(rows)
        for x, (text, path) in enumerate(row)
        if not _EMPTY.fullmatch(text)
    ]
    if len(tiles) > MAX_TILES:
        top.refuse(Finding("too-large.items", key="grid", limit=MAX_TILES), "grid")
        return None
    return tiles


def write_grid(cells: dict[Cell, str]) -> list[str]:
    """Return the rows for tiles whose top left cell is 0,0."""
    width, height = (max(cell[axis] for cell in cells) + 1 for axis in (0, 1))
    if width * height > MAX_GRID_CELLS:
        raise refusal("too-large.grid", limit=MAX_GRID_CELLS)
    columns = [[cells.get((x, y), ".") for y in range(height)] for x in range(width)]
    sizes = [max(map(len, column)) for column in columns]
    padded = [
        [text.ljust(size) for text in column] for column, size in zip(columns, sizes, strict=True)
    ]
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
