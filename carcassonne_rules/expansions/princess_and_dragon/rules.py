"""The volcano, the princess, the portal and the fairy."""

from collections.abc import Iterable

from ...findings import Finding
from ...rules.actions import (
    action_of,
    claim,
    has_meeple_in_hand,
    new_piece,
    piece_meant,
    pointing_at,
)
from ...rules.figures import CORNER_KINDS
from ...rules.moves import Action, Award, Term
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...table.survey import is_complete
from ...table.table import Laid, Piece
from ...vocabulary import Cell
from .keys import DRAGON, FAIRY, Fairy


def _acts(position: Position, laid: Laid, mark: str) -> bool:
    """Say whether a tile shows the princess or a portal, and that is played."""
    return mark in laid.face.kind.marks and mark not in position.book.without


def _served(position: Position) -> list[Piece]:
    """Return the figures that the fairy brings points to."""
    fairy = position[FAIRY]
    if fairy and position.book.options["fairy"] == "on-tile":
        return [piece for piece in position.pieces_on(fairy.at) if position.is_meeple(piece)]
    return [fairy.beside] if fairy and fairy.beside else []


def _fairy_award(position: Position, piece: Piece, rule: str, points: int, final: bool) -> Award:
    terms, tiles = (Term(1, rule, points),), (position.table.home[piece.part].at,)
    return position.award("fairy", "fairy", [piece.player], terms, final, tiles, piece.part)


def _knights(position: Position, laid: Laid) -> list[Piece]:
    """Return the meeples that this tile's princess could send home."""
    table = position.table
    if not _acts(position, laid, "princess"):
        return []
    cities = {table.root[part] for part in laid.parts if "princess" in table.part(part).marks}
    pieces = [piece for city in cities for piece in table.pieces_in(city)]
    return sorted(piece for piece in pieces if position.is_meeple(piece))


def _through_the_portal(position: Position) -> list[Action]:
    table, book, found = position.table, position.book, []
    in_hand = {
        feature: [kind for kind in kinds if position.supply[position.player, kind] > 0]
        for feature, kinds in book.meeples_on.items()
    }
    for other in table.laid[:-1]:
        for index, part in enumerate(other.face.parts):
            root = table.root[other.first + index]
            if root not in table.standing and (table.gaps[root] or part.feature == "field"):
                for kind in in_hand.get(part.feature, ()):
                    found.append(action_of(kind, other.face.spots[index], other.at))
    return found


class PrincessAndDragon(RuleSet):
    def begin_turn(self, position: Position) -> None:
        for piece in () if position.extra_turn else _served(position):
            if piece.player == position.player:
                position.pay(_fairy_award(position, piece, "fairy-turn", 1, False))
                return

    def tile_laid(self, position: Position, laid: Laid) -> None:
        if "volcano" in laid.face.kind.marks and DRAGON in position.book.state:
            position[DRAGON] = laid.at

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        table = position.table
        player, meeples, standing = position.player, position.book.meeples, table.standing.values()
        own = [one for pieces in standing for one in pieces if one.player == player]
        found = [
            pointing_at(table, "fairy", piece, laid)
            for piece in (sorted(own) if FAIRY in position.book.state else ())
            if piece.kind in meeples
        ]
        for piece in _knights(position, laid):
            found.append(pointing_at(table, "princess", piece, laid))
        if _acts(position, laid, "portal") and has_meeple_in_hand(position):
            found += _through_the_portal(position)
        return found

    def action_fault(self, position: Position, laid: Laid, action: Action) -> Finding | None:
        must = position.book.options["princess"] == "must"
        if must and action.kind != "princess" and _knights(position, laid):
            return Finding("princess-must")
        if action.kind in position.book.figures and action.kind not in CORNER_KINDS:
            return self.tile_fault(position, action.target or laid.at)
        return None

    def allowed(
        self, position: Position, laid: Laid, actions: list[Action | None]
    ) -> list[Action | None]:
        dragon = position[DRAGON]
        if dragon == laid.at or position.book.options["princess"] == "must":
            return super().allowed(position, laid, actions)
        return (
            [
                one
                for one in actions
                if not (one and one.target == dragon and self.action_fault(position, laid, one))
            ]
            if dragon
            else actions
        )

    def tile_fault(self, position: Position, at: Cell) -> Finding | None:
        return Finding("dragon-tile", at=at) if at == position[DRAGON] else None

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        if action.target in (None, laid.at) or not _acts(position, laid, "portal"):
            return False
        table, piece = position.table, new_piece(position, laid, action)
        feature = table.part(piece.part).feature
        if any(feature in rule_set.perches for rule_set in position.book.rule_sets):
            return False
        if is_complete(table, table.root[piece.part]):
            position.breach(Finding("portal-finished", feature=feature, at=action.target), piece)
        claim(position, piece)
        return True

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        if action.kind == "princess" and "princess" not in laid.face.kind.marks:
            position.breach(Finding("no-princess", tile=laid.face.kind.id))
        piece = piece_meant(position, laid, action)
        at = position.table.home[piece.part].at
        if action.kind == "princess":
            if "princess" in laid.face.kind.marks and piece not in _knights(position, laid):
                position.breach(Finding("princess-elsewhere", figure=piece.kind, at=at), piece)
            position.send_home(piece)
            return
        if piece.player != position.player or not position.is_meeple(piece):
            owner = position.players[piece.player]
            fault = Finding("fairy-not-yours", player=owner, figure=piece.kind, at=at)
            position.breach(fault, piece)
        position[FAIRY] = Fairy(at, piece if position.is_meeple(piece) else None)

    def figure_left(self, position: Position, piece: Piece) -> None:
        fairy = position[FAIRY]
        if fairy and fairy.beside == piece:
            position[FAIRY] = Fairy(fairy.at, None)

    def bonuses(self, position: Position, root: int, final: bool) -> Iterable[Award]:
        for piece in _served(position):
            if position.table.root[piece.part] == root:
                yield _fairy_award(position, piece, "fairy-scored", 3, final)

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table, dragon, fairy = position.table, position[DRAGON], position[FAIRY]
        volcano = any("volcano" in laid.face.kind.marks for laid in table.laid)
        if dragon:
            for piece in position.pieces_on(dragon):
                yield Finding("dragon-tile", at=dragon), piece
            if fairy and fairy.at == dragon:
                yield Finding("dragon-meets-fairy.board", at=dragon), "dragon"
        if volcano and not dragon and DRAGON in position.book.state and not position.partial:
            yield Finding("impossible-board.no-dragon"), "dragon"
        if dragon and not volcano and not position.partial:
            yield Finding("impossible-board.dragon"), "dragon"

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        if "portal" in position.book.without:
            return False
        has_portal = any("portal" in laid.face.kind.marks for laid in position.table.laid)
        others = [piece for piece in pieces if not position.is_meeple(piece)]
        return len(others) < 2 and (position.partial or has_portal)
