"""Tiles named by what a person sees: `CRFR`, `CFFC+joined+shield`, `RRRR+NW`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from ..findings import Finding, error_for, suggesting
from ..syntax.spelling import plain, term
from .compass import SIDES, WALLED
from .marks import all_marks
from .tiles import TWO_SHIELDS, Face, TileKind

_SHAPES = ("joined", "split")
_IN_CHINESE = str.maketrans("城路草河水", "CRFWW")


def parse_sight(text: str) -> tuple[str, set[str]] | None:
    """Return the edges and the marks that are written, or None if this is no sight."""
    edges, *marks = re.split(r"[+\s]+", plain(text[:200]))
    edges = edges.upper().translate(_IN_CHINESE)
    if not re.fullmatch(f"[CRFW]{{4}}|{WALLED}", edges):
        return None
    seen = [_mark(mark) for mark in marks if mark]
    if seen.count("shield") > 1 or TWO_SHIELDS in seen:
        seen += ["shield", TWO_SHIELDS]
    return edges, set(seen)


def _mark(written: str) -> str:
    mark = term(written)
    if mark in all_marks() or mark in _SHAPES:
        return mark
    if mark.replace("-", "") == TWO_SHIELDS:
        return TWO_SHIELDS
    if part := re.fullmatch("([nesw]{1,4})(-.+)?", mark):
        return "".join(side for side in SIDES if side.lower() in part[1]) + (part[2] or "")
    if fields := re.fullmatch(r"(\d)-?fields?", mark):
        return _fields(int(fields[1]))
    known = [*all_marks(), *_SHAPES]
    raise error_for(
        suggesting(Finding("unknown-tile.mark", mark=written, known=known), mark, known)
    )


def _fields(number: int) -> str:
    return "1field" if number == 1 else f"{number}fields"


def _shapes(face: Face) -> list[str]:
    """Return all that may be said of a face beside its printed marks, the plainest first."""
    cities = sum(part.feature == "city" for part in face.parts)
    ways = [part for part in face.parts if part.feature in ("city", "road")]
    ways.sort(key=lambda part: -len(part.sides))
    joins = {part: "".join(SIDES[side] for side in part.sides) for part in ways}
    return [
        *(["joined" if cities == 1 else "split"] if cities else []),
        *joins.values(),
        _fields(sum(part.feature == "field" for part in face.parts)),
        *(f"{sides}-{mark}" for part, sides in joins.items() for mark in part.marks),
        *(f"{SIDES[side]}-bridge" for side in face.arches),
    ]


def faces_seen(kinds: Iterable[TileKind], edges: str, marks: set[str]) -> list[Face]:
    """Return the faces that fit all that is written, without those that show more."""
    fitting = [
        face
        for kind in kinds
        if edges in kind.edges * 2
        for face in kind._distinct
        if face.edges == edges and marks <= {*kind._printed, *_shapes(face)}
    ]
    return [face for face in fitting if face.kind._printed <= marks] or fitting


@lru_cache(maxsize=64)
def _lookalikes(
    kinds: tuple[TileKind, ...], edges: str
) -> dict[frozenset[str], Counter[frozenset[str]]]:
    """Count the faces with these edges, by their printed marks and by all else that is seen."""
    found: dict[frozenset[str], Counter[frozenset[str]]] = {}
    for kind in kinds:
        for face in kind._distinct if edges in kind.edges * 2 else ():
            if face.edges == edges:
                found.setdefault(kind._printed, Counter())[frozenset(_shapes(face))] += 1
    return found


def sight_of(face: Face, kinds: Iterable[TileKind]) -> str:
    """Return the shortest sight, with all its printed marks, that means this face alone."""
    if not face.parts or face.kind._walled:
        return face.kind.id
    # `faces_seen` drops a face with any other marks, since it shows less or more.
    alike = _lookalikes(tuple(kinds), face.edges)[face.kind._printed]
    printed = [mark for mark in all_marks() if mark in face.kind.marks]
    if TWO_SHIELDS in face.kind._printed:
        printed.insert(0, "shield")
    shapes = _shapes(face)
    for size in range(4):
        for extra in combinations(shapes, size):
            if sum(faces for seen, faces in alike.items() if seen.issuperset(extra)) == 1:
                return "+".join([face.edges, *extra, *printed])
    return id_of(face)


def id_of(face: Face) -> str:
    return f"{face.kind.id}/{face.rotation}" if face.rotation else face.kind.id
