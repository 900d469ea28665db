"""Who takes the goods, where a builder or a pig may stand, and what they bring."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...findings import Finding
from ...rules.actions import aimed, check_ground, check_supply, piece_on_new_tile
from ...rules.doubts import runs_on
from ...rules.moves import Action, Award, Term
from ...rules.position import Position
from ...rules.ruleset import Rate, RuleSet
from ...rules.scoring import leaders
from ...table.survey import completed, extent
from ...table.table import Laid, Piece
from .keys import GOODS, WARES

HELPERS = ("builder", "pig")


def _has_meeple(position: Position, part: int, player: int) -> bool:
    for piece in position.table.pieces_in(part):
        if piece.player == player and piece.kind in position.book.meeples:
            return True
    return False


def _no_own_meeple(position: Position, piece: Piece) -> Finding:
    name, feature = position.players[piece.player], position.table.parts[piece.part].feature
    return Finding("no-own-meeple", player=name, figure=piece.kind, feature=feature)


class TradersAndBuilders(RuleSet):
    def tile_laid(self, position: Position, laid: Laid) -> None:
        table, player = position.table, position.player
        if position.supply.get((player, "builder"), 1) <= 0 and not position.extra_turn:
            for root in table.root[laid.first :]:
                if root in table.standing:
                    for piece in table.standing[root]:
                        if piece.kind == "builder" and piece.player == player:
                            position.extra_owed = True
        may_close_city = "C" in laid.face.edges or laid.apart
        if may_close_city and (closed := table.closed_by(laid)) and GOODS in position.book.state:
            for root in set(closed):
                if won := [(player, mark) for mark in extent(table, root)[1] if mark in WARES]:
                    position[GOODS] = tuple(sorted([*position[GOODS], *won]))

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        table, player, found = position.table, position.player, []
        for part in range(laid.first, len(table.root)):
            if table.root[part] in table.standing:
                for kind in position.book.stands_on.get(table.parts[part].feature, ()):
                    is_in_hand = kind in HELPERS and position.supply[player, kind] > 0
                    if is_in_hand and _has_meeple(position, part, player):
                        found.append(aimed(kind, table.spot(part), None))
        return found

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        piece = piece_on_new_tile(position, laid, action)
        check_ground(position, piece)
        if not _has_meeple(position, piece.part, piece.player):
            position.breach(_no_own_meeple(position, piece), piece)
        check_supply(position, piece)
        position.stand(piece)

    def figure_left(self, position: Position, piece: Piece) -> None:
        if not _has_meeple(position, piece.part, piece.player):
            for helper in position.table.pieces_in(piece.part):
                if helper.player == piece.player and helper.kind in HELPERS:
                    position.send_home(helper)

    def farm_rate(
        self, position: Position, rate: Rate, fields: Sequence[int], player: int | None
    ) -> Rate:
        pieces = (piece for field in fields for piece in position.table.pieces_in(field))
        has_pig = any(piece.kind == "pig" and piece.player == player for piece in pieces)
        return Rate(rate.each + 1, "pig") if has_pig else rate

    def final_awards(self, position: Position) -> Iterable[Award]:
        for ware in WARES:
            held = [position[GOODS].count((seat, ware)) for seat in range(len(position.players))]
            if seats := leaders(held):
                yield position.award("goods", "goods", seats, (Term(1, f"most-{ware}", 10),), True)

    def holdings(self, position: Position, seat: int) -> Mapping[str, int]:
        wares = WARES if GOODS in position.book.state else ()
        return {ware: position[GOODS].count((seat, ware)) for ware in wares}

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table, box = position.table, position.book.box
        for piece in table.pieces:
            is_alone = piece.kind in HELPERS and not _has_meeple(position, piece.part, piece.player)
            if is_alone and not runs_on(position, table.root[piece.part]):
                yield _no_own_meeple(position, piece), piece
        if GOODS not in position.book.state:
            return
        held = Counter(ware for _, ware in position[GOODS])
        cities = completed(table, "city")
        earned = Counter(mark for city in cities for mark in extent(table, city)[1])
        just_completed = [city for city in cities if city in table.standing]
        due = Counter(mark for city in just_completed for mark in extent(table, city)[1])
        for city in just_completed:
            wares = [mark for mark in extent(table, city)[1] if mark in WARES]
            if any(position.partial or held[ware] < earned[ware] for ware in wares):
                piece = min(table.standing[city])
                yield Finding("goods-due", wares=wares, at=table.home[piece.part].at), piece
        for ware in WARES:
            is_explained = earned[ware] - due[ware] <= held[ware] <= earned[ware]
            printed = sum(n for tile, n in box.counts.items() if ware in box.kinds[tile].marks)
            facts = {"ware": ware, "held": held[ware]}
            if held[ware] > printed:
                yield Finding("too-many-goods", printed=printed, **facts), "goods"
            elif not is_explained and not position.partial:
                yield Finding("impossible-board.goods", earned=earned[ware], **facts), "goods"
