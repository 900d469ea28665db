"""The volcano, the princess, the portal and the fairy."""

from collections.abc import Iterable

from ...findings import Finding
from ...rules.actions import (
    aimed,
    claim,
    new_piece,
    piece_meant,
    placings,
    pointing_at,
)
from ...rules.figures import CORNER_KINDS
from ...rules.moves import Action, Award
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...rules.scoring import term_of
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
    if fairy is None:
        return []
    if position.book.options["fairy"] == "on-tile":
        return [piece for piece in position.pieces_on(fairy.at) if position.is_meeple(piece)]
    return [fairy.beside] if fairy.beside else []


def _fairy_award(position: Position, piece: Piece, rule: str, points: int, final: bool) -> Award:
    terms, tiles = (term_of(1, rule, points),), (position.table.home[piece.part].at,)
    return position.award("fairy", "fairy", [piece.player], terms, final, tiles, piece.part)


def _knights(position: Position, laid: Laid) -> list[Piece]:
    """Return the meeples that this tile's princess could send home."""
    table = position.table
    if not _acts(position, laid, "princess"):
        return []
    cities = {table.root[part] for part in laid.parts if "princess" in table.parts[part].marks}
    pieces = [piece for city in cities for piece in table.pieces_in(city)]
    return sorted(piece for piece in pieces if position.is_meeple(piece))


def _through_the_portal(position: Position) -> list[Action]:
    table, book, kinds = position.table, position.book, position.meeples_left[position.player]
    root, gaps, standing, found = table.root, table.gaps, table.standing, []
    for other in table.laid[:-1] if kinds else ():
        for index, action in placings(book, other.face, kinds):
            one = root[other.first + index]
            if one not in standing and (gaps[one] or table.parts[one].feature == "field"):
                found.append(aimed(action.kind, action.spot, other.at))
    return found


def _may_reach(position: Position, laid: Laid, cell: Cell) -> bool:
    """Say whether this turn could put a figure on an earlier tile, were the dragon not there."""
    spots = position.table.tiles[cell].face.spots
    return "portal" in laid.face.kind.marks or not position.book.perches.isdisjoint(spots)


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
        table, book, player = position.table, position.book, position.player
        marks, found = laid.face.kind.marks, []
        for piece in table.pieces if FAIRY in book.state else ():
            if piece.player == player and piece.kind in book.meeples:
                part = piece.part
                found.append(pointing_at("fairy", table.home[part], part))
        if "princess" in marks:
            for piece in _knights(position, laid):
                found.append(pointing_at("princess", table.home[piece.part], piece.part))
        if "portal" in marks and "portal" not in book.without:
            found += _through_the_portal(position)
        return found

    def action_fault(self, position: Position, laid: Laid, action: Action) -> Finding | None:
        book, kind = position.book, action.kind
        if book.options["princess"] == "must" and kind != "princess" and _knights(position, laid):
            return Finding("princess-must")
        if kind in book.figures and kind not in CORNER_KINDS:
            return self.tile_fault(position, action.target or laid.at)
        return None

    def allowed(
        self, position: Position, laid: Laid, actions: list[Action | None]
    ) -> list[Action | None]:
        dragon = position[DRAGON]
        if dragon == laid.at or position.book.options["princess"] == "must":
            return super().allowed(position, laid, actions)
        if dragon is None or not _may_reach(position, laid, dragon):
            return actions
        return [
            one
            for one in actions
            if one is None or one.target != dragon or not self.action_fault(position, laid, one)
        ]

    def tile_fault(self, position: Position, at: Cell) -> Finding | None:
        return Finding("dragon-tile", at=at) if at == position[DRAGON] else None

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        if action.target in (None, laid.at) or not _acts(position, laid, "portal"):
            return False
        table, piece = position.table, new_piece(position, laid, action)
        feature = table.parts[piece.part].feature
        if feature in position.book.perches:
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
        is_meeple = position.is_meeple(piece)
        if piece.player != position.player or not is_meeple:
            owner = position.players[piece.player]
            fault = Finding("fairy-not-yours", player=owner, figure=piece.kind, at=at)
            position.breach(fault, piece)
        position[FAIRY] = Fairy(at, piece if is_meeple else None)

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
