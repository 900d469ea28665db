"""Questions about one feature: how far it reaches, where it is open, what it borders."""

from collections import deque
from collections.abc import Iterator
from itertools import filterfalse
from typing import Literal

from ..catalog.compass import SIDES, around, neighbours, opposite
from ..catalog.marks import CLOISTERS
from ..vocabulary import Cell, Side
from .table import Table, beside

Beyond = Literal["empty", "face-down", "wall", "mismatch"]


def is_complete(table: Table, root: int) -> bool:
    return not table.gaps[root] and table.parts[root].feature not in ("field", "river")


def completed(table: Table, feature: str) -> list[int]:
    """Return the completed roads, or cities, on the table."""
    roots = dict.fromkeys(table.root)
    return [root for root in roots if not table.gaps[root] and table.parts[root].feature == feature]


def extent(table: Table, root: int) -> tuple[tuple[Cell, ...], list[str]]:
    """Return the tiles that count for a feature, each once, and the marks on it."""
    home, parts, ring = table.home, table.parts, table.ring
    feature, at = parts[root].feature, home[root].at
    if feature in CLOISTERS:
        return tuple(sorted([at, *filter(table.tiles.__contains__, around(at))])), []
    has_marks = feature != "field"  # a field's add to no sum of tiles
    marks = [*parts[root].marks] if has_marks else []
    part = ring[root]
    if part == root:
        return (at,), marks
    if table.memo:
        return table.memo.extent(root)
    cells = {at}
    while part != root:
        cells.add(home[part].at)
        if has_marks:
            marks += parts[part].marks
        part = ring[part]
    return tuple(sorted(cells)), marks


def bordered_cities(table: Table, field: int) -> list[int]:
    """Return the cities that a field borders, each once, in the order first laid."""
    if table.memo:
        return table.memo.bordered_cities(field)
    root, home, parts, cities = table.root, table.home, table.parts, {}
    for part in sorted(table.members(field)) if table.size[field] > 1 else (field,):
        if beside_it := parts[part].cities:
            for city in beside_it:
                cities[root[home[part].first + city]] = True
    return [*cities]


def bordering_fields(table: Table, city: int) -> Iterator[int]:
    """Yield the fields that border a city, some of them more than once."""
    for part in table.members(city):
        laid = table.home[part]
        for index, other in enumerate(laid.face.parts):
            if part - laid.first in other.cities:
                yield table.root[laid.first + index]


def completed_cities(table: Table, field: int) -> list[int]:
    """Return those of the `bordered_cities` that are complete."""
    return [*filterfalse(table.gaps.__getitem__, bordered_cities(table, field))]


def _sides(table: Table, part: int) -> Iterator[tuple[int, Cell, int]]:
    """Yield each side that a part touches, the cell beyond it, and the part's place on it."""
    laid = table.home[part]
    for side, cell in enumerate(neighbours(laid.at)):
        for place, port in enumerate(laid.face.ports[side]):
            if laid.first + port == part:
                yield side, cell, place


def _edges_facing(table: Table, root: int) -> Iterator[tuple[Cell, int, Beyond]]:
    """Yield each tile and side at which a feature stops, with what lies beyond."""
    for part in table.members(root):
        laid = table.home[part]
        for side, cell, _ in _sides(table, part):
            if cell not in table.tiles:
                yield laid.at, side, "empty"
            elif cell in table.face_down:
                yield laid.at, side, "face-down"
            elif table.tiles[cell].face.kind._walled:
                yield laid.at, side, "wall"
            elif table.tiles[cell].face.edges[opposite(side)] != laid.face.edges[side]:
                yield laid.at, side, "mismatch"


def edges_facing(table: Table, root: int, *beyond: Beyond) -> list[tuple[Cell, int]]:
    return sorted({(at, side) for at, side, what in _edges_facing(table, root) if what in beyond})


def open_edges(table: Table, root: int) -> list[tuple[Cell, int]]:
    """Return each tile and side at which a feature is not closed."""
    if table.mismatch_ends or table.parts[root].feature == "field":
        return edges_facing(table, root, "empty", "face-down")
    return edges_facing(table, root, "empty", "face-down", "mismatch")


def named_open_edges(table: Table, root: int) -> list[tuple[Cell, Side]]:
    return [(at, SIDES[side]) for at, side in open_edges(table, root)]


def all_open_edges(table: Table) -> dict[int, list[tuple[Cell, Side]]]:
    """Return the `open_edges` of each feature that has any. One walk round the rim finds them."""
    root, tiles, found = table.root, table.tiles, dict[int, list[tuple[Cell, Side]]]()
    if table.face_down or not table.mismatch_ends:
        return {one: named_open_edges(table, one) for one in set(root)}
    for at in sorted(tiles):
        laid = tiles[at]
        for side, cell in beside(at):
            if cell not in tiles:
                edge = at, SIDES[side]
                for port in laid.face.ports[side]:
                    feature = root[laid.first + port]
                    if feature not in found:
                        found[feature] = [edge]
                    elif found[feature][-1] is not edge:
                        found[feature].append(edge)
    return found


def mismatches(table: Table) -> list[tuple[Cell, int]]:
    """Return each edge that does not match, once: as a side of the later tile."""
    return [
        (laid.at, side)
        for laid in table.laid
        for side in laid.apart
        if laid.face.has_edges and table.tiles[neighbours(laid.at)[side]].face.has_edges
    ]


def empty_cells(table: Table, root: int) -> list[Cell]:
    """Return the empty cells in which a feature could grow."""
    if table.parts[root].feature in CLOISTERS:
        return sorted(cell for cell in around(table.home[root].at) if cell not in table.tiles)
    return sorted({neighbours(at)[side] for at, side in edges_facing(table, root, "empty")})


def touching(table: Table, part: int) -> Iterator[int]:
    """Yield the parts of other tiles that continue this one."""
    for side, cell, place in _sides(table, part):
        other = table.tiles.get(cell)
        if other and other.face.edges[opposite(side)] == table.home[part].face.edges[side]:
            yield other.first + other.face.ports[opposite(side)][place]


def path_between(table: Table, start: int, goal: int) -> list[int]:
    """Return the shortest chain of parts from one to another, or none if they are not joined."""
    if table.root[start] != table.root[goal]:
        return []
    toward_goal, queue = {goal: goal}, deque([goal])
    while start not in toward_goal:
        part = queue.popleft()
        for other in touching(table, part):
            if other not in toward_goal:
                toward_goal[other] = part
                queue.append(other)
    path = [start]
    while path[-1] != goal:
        path.append(toward_goal[path[-1]])
    return path
