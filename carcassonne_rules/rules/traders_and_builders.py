"""Traders & Builders: goods, the builder's second turn and the pig."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import ClassVar

from ..findings import Finding
from ..table.survey import empty_cells, extent, is_complete
from ..table.table import Laid, Piece
from .base import has_meeple
from .moves import Award, Term
from .position import Position, Slot
from .ruleset import FigureRule, RuleSet
from .scoring import leaders

WARES = ("wine", "grain", "cloth")
GOODS: Slot[tuple[tuple[int, str], ...]] = Slot("goods", ())  # a player and a ware for each token


class TradersAndBuilders(RuleSet):
    name = "traders-and-builders"
    figures: ClassVar[Mapping[str, FigureRule]] = {
        "builder": FigureRule(1, ("road", "city"), 0),
        "pig": FigureRule(1, ("field",), 0),
    }

    def tile_laid(self, position: Position, laid: Laid) -> None:
        table, player = position.table, position.player
        if not position.supply[player, "builder"] and not position.extra_turn:
            pieces = (piece for part in laid.parts for piece in table.pieces_in(part))
            position.extra_owed = any(p.kind == "builder" and p.player == player for p in pieces)
        for root in set(table.closed_by(laid)):
            if won := [(player, mark) for mark in extent(table, root)[1] if mark in WARES]:
                position[GOODS] = tuple(sorted([*position[GOODS], *won]))

    def figure_left(self, position: Position, piece: Piece) -> None:
        rest = position.table.pieces_in(piece.part)
        if not has_meeple(position, rest, piece.player):
            for helper in rest:
                if helper.player == piece.player:
                    position.send_home(helper)

    def farm_bonus(self, pieces: Iterable[Piece], player: int) -> int:
        return any(piece.kind == "pig" and piece.player == player for piece in pieces)

    def final_awards(self, position: Position) -> Iterable[Award]:
        for ware in WARES:
            held = [position[GOODS].count((seat, ware)) for seat in range(len(position.players))]
            if seats := leaders(held):
                yield position.award("goods", "goods", seats, (Term(1, f"most-{ware}", 10),), True)

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table, box = position.table, position.rules.box
        for piece in table.pieces():
            root = table.root[piece.part]
            unseen = position.partial and empty_cells(table, root)
            if not has_meeple(position, table.standing[root], piece.player) and not unseen:
                name, feature = position.players[piece.player], table.part(root).feature
                yield (
                    Finding("no-own-meeple", player=name, figure=piece.kind, feature=feature),
                    piece,
                )
        held = Counter(ware for _, ware in position[GOODS])
        closed = [root for root in set(table.root) if is_complete(table, root)]
        earned = Counter(mark for root in closed for mark in extent(table, root)[1])
        for ware in WARES:
            printed = sum(n for tile, n in box.counts.items() if ware in box.kinds[tile].marks)
            facts = {"ware": ware, "held": held[ware]}
            if held[ware] > printed:
                yield Finding("too-many-goods", printed=printed, **facts), "goods"
            elif held[ware] != earned[ware] and not position.partial:
                yield Finding("impossible-board.goods", earned=earned[ware], **facts), "goods"


RULES = TradersAndBuilders()
