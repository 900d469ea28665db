"""Building a tower, closing one, and whom it reaches."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import ClassVar

from ...findings import Finding, refusal
from ...rules.actions import (
    aimed,
    check_supply,
    new_piece,
    part_meant,
    piece_meant,
    pointing_at,
)
from ...rules.moves import Action
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...rules.slots import Derived
from ...table.table import Laid, Piece
from ...vocabulary import Cell, FigureKind
from .keys import BUILT, PRISONERS, TOWERS
from .prisoners import capture, held_by

FLOORS = {1: 10, 2: 10, 3: 9, 4: 7, 5: 6, 6: 5}  # for each player, by the number of players
GUARDS: tuple[FigureKind, ...] = ("meeple", "big-meeple")
_listed = lru_cache(maxsize=256)(aimed)  # the same few, turn after turn
Faults = Iterator[tuple[Finding, object]]


def _foundations(position: Position) -> tuple[Cell, ...]:
    return tuple(sorted(laid.at for laid in position.table.laid if "tower" in laid.face.part_named))


FOUNDATIONS: Derived[tuple[Cell, ...]] = Derived("foundations", (), _foundations)


def _has_own_floor(position: Position) -> bool:
    for seat, floors in position[BUILT]:
        if seat == position.player:
            return floors < FLOORS[len(position.players)]
    return True


def _any_floor_left(position: Position, towers: Mapping[Cell, int]) -> bool:
    """A board need not say who laid the floors that stand, so all of them are counted too."""
    return sum(towers.values()) < FLOORS[len(position.players)] * len(position.players)


def _floor_fault(position: Position) -> Finding:
    each, players = FLOORS[len(position.players)], position.players
    if _has_own_floor(position):
        return Finding("no-floor-left.all", floors=each * len(players))
    return Finding("no-floor-left", player=players[position.player], floors=each)


def _top(laid: Laid) -> int | None:
    index = laid.face.part_named.get("tower")
    return None if index is None else laid.first + index


def _in_range(tower: Cell, floors: int, cell: Cell) -> bool:
    across, down = abs(tower[0] - cell[0]), abs(tower[1] - cell[1])
    return not (across and down) and across + down <= floors


@cache
def _guards_among(kinds: tuple[FigureKind, ...]) -> tuple[FigureKind, ...]:
    return tuple(kind for kind in GUARDS if kind in kinds)


def _add_floor(position: Position, at: Cell) -> int:
    top = _top(position.tile_at(at))
    if top is None:
        raise refusal("no-foundation", at=at)
    if position.table.pieces_in(top):
        position.breach(Finding("tower-closed", at=at))
    towers, built = dict(position[TOWERS]), dict(position[BUILT])
    if not (_has_own_floor(position) and _any_floor_left(position, towers)):
        position.breach(_floor_fault(position))
    towers[at] = towers.get(at, 0) + 1
    built[position.player] = built.get(position.player, 0) + 1
    position[TOWERS], position[BUILT] = tuple(sorted(towers.items())), tuple(sorted(built.items()))
    return towers[at]


def _prey(position: Position) -> list[tuple[int, int, Piece]]:
    """Return each meeple on the table, after its column and its row."""
    home, meeples, prey = position.table.home, position.book.meeples, []
    for piece in position.table.pieces:
        if piece.kind in meeples:
            x, y = home[piece.part].at
            prey.append((x, y, piece))
    return prey


def _captures(position: Position, piece: Piece, tower: Cell) -> list[Action]:
    action = pointing_at("floor", position.table.home[piece.part], piece.part, tower)
    held = held_by(position, piece.player)
    return [action._replace(exchange=kind) for kind in held] if len(held) > 1 else [action]


class Tower(RuleSet):
    perches: ClassVar[Mapping[str, tuple[str, ...]]] = {"tower": GUARDS}

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        foundations, may_build = position[FOUNDATIONS], _has_own_floor(position)
        guards = _guards_among(position.meeples_left[position.player])
        if not (foundations and (may_build or guards)):
            return ()
        table, towers, found = position.table, dict(position[TOWERS]), []
        may_build = may_build and _any_floor_left(position, towers)
        prey = _prey(position) if may_build else []
        for at in foundations:
            floors = towers.get(at, 0)
            if not (floors or may_build) or _top(table.tiles[at]) in table.standing:
                continue
            for kind in guards if floors else ():
                found.append(_listed(kind, "tower", at))
            if may_build:
                found.append(_listed("floor", None, None, at))
                column, row = at
                for x, y, piece in prey:
                    if (x == column or y == row) and _in_range(at, floors + 1, (x, y)):
                        found += _captures(position, piece, at)
        return found

    def tile_laid(self, position: Position, laid: Laid) -> None:
        if "tower" in laid.face.part_named:
            position[FOUNDATIONS] = tuple(sorted([*position[FOUNDATIONS], laid.at]))

    def allowed(
        self, position: Position, laid: Laid, actions: list[Action | None]
    ) -> list[Action | None]:
        return actions  # none that is listed mixes two

    def action_fault(self, position: Position, laid: Laid, action: Action) -> Finding | None:
        if (action.floor or action.exchange) and action.kind != "floor":
            return Finding("one-action", actions=[action.kind or "exchange", "floor"])
        return None

    def canonical(self, position: Position, action: Action) -> Action:
        if action.exchange is None:
            return action
        piece = piece_meant(position, position.table.laid[-1], action)
        has_choice = len(held_by(position, piece.player)) > 1
        return action if has_choice else action._replace(exchange=None)

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        table, part = position.table, part_meant(position, laid, action)
        if table.parts[part].feature != "tower" or action.kind not in GUARDS:
            return False
        at, guard = table.home[part].at, new_piece(position, laid, action)
        if at not in dict(position[TOWERS]):
            position.breach(Finding("tower-unbuilt", at=at), guard)
        if table.pieces_in(part):
            position.breach(Finding("tower-closed", at=at), guard)
        check_supply(position, guard)
        position.stand(guard)
        return True

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        if action.floor is None:
            raise refusal("missing-key", key="floor")
        floors = _add_floor(position, action.floor)
        if action.spot is None:
            if action.target or action.exchange:
                raise refusal("missing-key", key="capture")
            return
        piece = piece_meant(position, laid, action)
        cell = position.table.home[piece.part].at
        if not position.is_meeple(piece):
            position.breach(Finding("wrong-figure.capture", figure=piece.kind), piece)
        if not _in_range(action.floor, floors, cell):
            fault = Finding("out-of-range", tower=action.floor, floors=floors, at=cell)
            position.breach(fault, piece)
        capture(position, piece, action.exchange)

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        yield from _tower_faults(position)
        yield from _floor_faults(position)
        yield from _prisoner_faults(position)

    def holdings(self, position: Position, seat: int) -> Mapping[str, int]:
        built = dict(position[BUILT])
        if sum(built.values()) < sum(floors for _, floors in position[TOWERS]):
            return {}  # a board that does not say who laid them
        return {"floor": max(0, FLOORS[len(position.players)] - built.get(seat, 0))}

    def held(self, position: Position) -> Iterable[tuple[int, FigureKind, str]]:
        return [(owner, figure, PRISONERS.name) for owner, figure, _ in position[PRISONERS]]

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        below = [piece for piece in pieces if position.table.parts[piece.part].feature != "tower"]
        return len(below) < 2


def _tower_faults(position: Position) -> Faults:
    table, towers = position.table, dict(position[TOWERS])
    for at in towers:
        if _top(table.tiles[at]) is None:
            yield Finding("no-foundation", at=at), (TOWERS.name, at)
    for root, pieces in table.standing.items():
        at = table.home[root].at
        if table.parts[root].feature == "tower":
            if at not in towers:
                yield Finding("tower-unbuilt", at=at), pieces[0]
            yield from ((Finding("tower-closed", at=at), piece) for piece in pieces[1:])


def _floor_faults(position: Position) -> Faults:
    each, players = FLOORS[len(position.players)], position.players
    standing = sum(floors for _, floors in position[TOWERS])
    if standing > each * len(players):
        finding = Finding("no-floor-left.board", found=standing, floors=each * len(players))
        yield finding, TOWERS.name
    for seat, floors in position[BUILT]:
        if floors > each:
            finding = Finding("no-floor-left.built", player=players[seat], found=floors, each=each)
            yield finding, BUILT.name
    built = sum(floors for _, floors in position[BUILT])
    if built > standing and not position.partial:
        yield Finding("impossible-board.floors", built=built, found=standing), BUILT.name


def _prisoner_faults(position: Position) -> Faults:
    pairs = {(prisoner.owner, prisoner.captor) for prisoner in position[PRISONERS]}
    for owner, captor in sorted(pairs):
        if owner <= captor and (captor, owner) in pairs:
            names = [position.players[seat] for seat in sorted({owner, captor})]
            key = "wrong-exchange.own" if owner == captor else "wrong-exchange.board"
            yield Finding(key, players=names), PRISONERS.name
    for prisoner in position[PRISONERS]:
        if not position.book.figures[prisoner.figure].is_meeple:
            yield Finding("wrong-figure.capture", figure=prisoner.figure), PRISONERS.name
