"""The Tower: floors, captures, exchanges and ransoms."""

from collections.abc import Iterable
from typing import NamedTuple

from ..catalog.compass import Cell
from ..findings import Finding, refusal
from ..table.table import Laid, Piece
from .base import check_supply, piece_at, pointing_at, spot_of
from .moves import Action, Ransom, Term
from .position import Position, Slot
from .rulebook import seat_of
from .ruleset import RuleSet

FLOORS = {1: 10, 2: 10, 3: 9, 4: 7, 5: 6, 6: 5}  # for each player, by the number of players
PRICE = 3
GUARDS = ("meeple", "big-meeple")


class Prisoner(NamedTuple):
    owner: int
    figure: str
    captor: int


TOWERS: Slot[tuple[tuple[Cell, int], ...]] = Slot("towers", ())  # each with its floors
BUILT: Slot[tuple[int, ...]] = Slot("built", ())  # who laid each floor; a board does not say
PRISONERS: Slot[tuple[Prisoner, ...]] = Slot("prisoners", ())


def floors_left(position: Position, seat: int) -> int:
    return FLOORS[len(position.players)] - position[BUILT].count(seat)


def _top(laid: Laid) -> int | None:
    index = laid.face.part_named.get("tower")
    return None if index is None else laid.first + index


def _in_range(tower: Cell, floors: int, cell: Cell) -> bool:
    across, down = abs(tower[0] - cell[0]), abs(tower[1] - cell[1])
    return not (across and down) and across + down <= floors


def _held_by(position: Position, captor: int) -> list[str]:
    """Return the kinds of the player's figures that a captor holds."""
    held = position[PRISONERS]
    return sorted({p.figure for p in held if p.owner == position.player and p.captor == captor})


def _free(position: Position, figure: str, captor: int) -> None:
    prisoners = list(position[PRISONERS])
    prisoners.remove(Prisoner(position.player, figure, captor))
    position[PRISONERS] = tuple(prisoners)
    position.restock(position.player, figure, 1)


def _capture(position: Position, piece: Piece, exchange: str | None) -> None:
    held = _held_by(position, piece.player)
    if exchange not in held if exchange else len(held) > 1:
        captor = position.players[piece.player]
        raise refusal("wrong-exchange" if held else "wrong-exchange.none", captor=captor, held=held)
    if held:
        _free(position, exchange or held[0], piece.player)
    if held or piece.player == position.player:
        position.send_home(piece)
    else:
        position.take_off(piece)
        prisoner = Prisoner(piece.player, piece.kind, position.player)
        position[PRISONERS] = tuple(sorted([*position[PRISONERS], prisoner]))


class Tower(RuleSet):
    name = "tower"
    kinds = ("floor",)
    fields = ("floor", "exchange", "ransom")
    perches = (("tower", GUARDS),)

    def before_tile(self, position: Position, action: Action) -> None:
        if action.ransom is None:
            return
        player, (name, figure) = position.player, action.ransom
        captor = seat_of(position.players, name)
        facts = {"player": position.players[player], "captor": name, "figure": figure}
        if figure not in _held_by(position, captor):
            raise refusal("no-such-prisoner", **facts)
        if position.track[player] < PRICE:
            raise refusal("ransom-unpaid", points=position.track[player], **facts)
        for seat, term in (captor, Term(1, "ransom", PRICE)), (player, Term(1, "ransom", -PRICE)):
            position.pay(position.award("ransom", "ransom", [seat], (term,)))
        _free(position, figure, captor)

    def check_action(self, position: Position, laid: Laid, action: Action) -> None:
        if (action.floor or action.exchange) and action.kind != "floor":
            raise refusal("one-action", actions=[action.kind or "exchange", "floor"])

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        table, kind = position.table, action.kind or ""
        part, spot = spot_of(position, laid, action)
        if table.part(part).feature != "tower" or kind not in GUARDS:
            return False
        at = table.home[part].at
        if at not in dict(position[TOWERS]):
            raise refusal("tower-unbuilt", at=at)
        if table.pieces_in(part):
            raise refusal("tower-closed", at=at)
        check_supply(position, kind)
        position.stand(Piece(part, position.player, kind, spot))
        return True

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        if action.floor is None:
            raise refusal("missing-key", key="floor")
        at, table = action.floor, position.table
        top = _top(position.tile_at(at))
        if top is None:
            raise refusal("no-foundation", at=at)
        if table.pieces_in(top):
            raise refusal("tower-closed", at=at)
        if not floors_left(position, position.player):
            player = position.players[position.player]
            raise refusal("no-floor-left", player=player, floors=FLOORS[len(position.players)])
        towers = dict(position[TOWERS])
        floors = towers[at] = towers.get(at, 0) + 1
        position[TOWERS] = tuple(sorted(towers.items()))
        position[BUILT] = tuple(sorted([*position[BUILT], position.player]))
        if action.spot is None:
            if action.target or action.exchange:
                raise refusal("missing-key", key="capture")
            return
        piece = piece_at(position, laid, action)
        cell = table.home[piece.part].at
        if not position.strength(piece):
            raise refusal("wrong-figure.capture", figure=piece.kind)
        if not _in_range(at, floors, cell):
            raise refusal("out-of-range", tower=at, floors=floors, at=cell)
        _capture(position, piece, action.exchange)

    def openings(self, position: Position) -> Iterable[Action]:
        if position.track[position.player] >= PRICE:
            for captor, name in enumerate(position.players):
                for figure in _held_by(position, captor):
                    yield Action(ransom=Ransom(name, figure))

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        table, player, towers = position.table, position.player, dict(position[TOWERS])
        guards = [kind for kind in GUARDS if position.supply.get((player, kind))]
        may_build = floors_left(position, player) > 0
        prey = [piece for piece in table.pieces() if position.strength(piece)] if may_build else []
        for tile in table.laid:
            if "tower" not in tile.face.kind.marks or _top(tile) in table.standing:
                continue
            if tile.at in towers:
                yield from (Action(kind, "tower", tile.at) for kind in guards)
            if may_build:
                yield Action("floor", floor=tile.at)
            for piece in prey:
                if _in_range(tile.at, towers.get(tile.at, 0) + 1, table.home[piece.part].at):
                    capture = pointing_at(table, "floor", piece, laid)._replace(floor=tile.at)
                    held = _held_by(position, piece.player)
                    if len(held) > 1:
                        yield from (capture._replace(exchange=kind) for kind in held)
                    else:
                        yield capture

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table, towers = position.table, dict(position[TOWERS])
        for at in towers:
            if _top(table.tiles[at]) is None:
                yield Finding("no-foundation", at=at), ("towers", at)
        floors = FLOORS[len(position.players)] * len(position.players)
        if sum(towers.values()) > floors:
            yield (
                Finding("no-floor-left.board", found=sum(towers.values()), floors=floors),
                "towers",
            )
        for root, pieces in table.standing.items():
            at = table.home[root].at
            if table.part(root).feature == "tower":
                if at not in towers:
                    yield Finding("tower-unbuilt", at=at), pieces[0]
                yield from ((Finding("tower-closed", at=at), piece) for piece in pieces[1:])
        pairs = {(prisoner.owner, prisoner.captor) for prisoner in position[PRISONERS]}
        for owner, captor in sorted(pairs):
            if owner <= captor and (captor, owner) in pairs:
                names = [position.players[seat] for seat in sorted({owner, captor})]
                key = "wrong-exchange.own" if owner == captor else "wrong-exchange.board"
                yield Finding(key, players=names), "prisoners"
        for prisoner in position[PRISONERS]:
            if not position.rules.figures[prisoner.figure].strength:
                yield Finding("wrong-figure.capture", figure=prisoner.figure), "prisoners"

    def held(self, position: Position) -> Iterable[tuple[int, str]]:
        return [(prisoner.owner, prisoner.figure) for prisoner in position[PRISONERS]]

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        return sum(position.table.part(piece.part).feature != "tower" for piece in pieces) < 2


RULES = Tower()
