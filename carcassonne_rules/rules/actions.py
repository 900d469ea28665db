"""The action of a turn: what may be done, and where a figure may stand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, get_args

from ..catalog.spots import part_at
from ..catalog.tiles import Face
from ..findings import Finding, error_for, hinted, refusal, suggesting
from ..table.table import Laid, Piece
from ..vocabulary import ActionKind, Cell, FigureKind
from .moves import Action
from .position import Lenience, Position

if TYPE_CHECKING:
    from .rulebook import Rulebook

_new = tuple.__new__  # which skips a Python-level call


def legal(position: Position, laid: Laid) -> list[Action | None]:
    """Return what may be done with the tile in place; None first, if doing nothing is allowed."""
    book, table = position.book, position.table
    found: list[Action | None] = [None]
    if kinds := position.meeples_left[position.player]:
        for index, action in placings(book, laid.face, kinds):
            if table.root[laid.first + index] not in table.standing:
                found.append(action)
    for rule_set in book.actions:
        found += rule_set.actions(position, laid)
    for rule_set in book.action_fault:
        found = rule_set.allowed(position, laid, found)
    return found


@lru_cache(maxsize=4096)
def placings(
    book: Rulebook, face: Face, kinds: tuple[FigureKind, ...]
) -> Sequence[tuple[int, Action]]:
    """Return each way to put one of these meeples on a part of a tile, with that part."""
    return [
        (index, _plain_action(kind, face.spots[index]))
        for index, part in enumerate(face.parts)
        for kind in book.meeples_on.get(part.feature, ())
        if kind in kinds
    ]


_plain_action = lru_cache(maxsize=256)(Action)  # so that all faces share them


def aimed(
    kind: ActionKind | None, spot: str | None, target: Cell | None, floor: Cell | None = None
) -> Action:
    """As `Action`, for lists of hundreds."""
    return _new(Action, (kind, spot, target, floor, None, (), None))


def carry_out(position: Position, laid: Laid, action: Action) -> None:
    book, kind = position.book, action.kind
    if action.floor or action.exchange:
        for field in book.unplayed_fields:
            if getattr(action, field):
                raise refusal("not-in-play", name=field)
    for rule_set in book.action_fault:
        if fault := rule_set.action_fault(position, laid, action):
            position.breach(fault)
    if kind in book.owner_of:
        book.owner_of[kind].act(position, laid, action)
    elif kind in book.figures:
        for rule_set in book.place_elsewhere:
            if rule_set.place_elsewhere(position, laid, action):
                return
        claim(position, piece_on_new_tile(position, laid, action))
    elif kind is None:
        if action.spot or action.target:
            raise refusal("wrong-target.alone")
    elif kind in get_args(ActionKind):
        raise error_for(book.not_in_play(kind))
    else:
        known = list(dict.fromkeys([*book.figures, *book.owner_of]))
        finding = Finding("not-in-play.action", name=kind, known=known)
        raise error_for(suggesting(finding, kind, known))


def claim(position: Position, piece: Piece) -> None:
    """Put a meeple on a free feature, or refuse."""
    table = position.table
    check_ground(position, piece)
    if pieces := table.pieces_in(piece.part):
        feature = table.parts[piece.part].feature
        finding = Finding("feature-occupied", feature=feature, **whereabouts(position, pieces[0]))
        finding.at = table.home[piece.part].at
        position.breach(finding, piece)
    check_supply(position, piece)
    position.stand(piece)


def ground_fault(position: Position, piece: Piece) -> Finding | None:
    book, feature = position.book, position.table.parts[piece.part].feature
    if piece.kind in book.stands_on.get(feature, ()):
        return None
    allowed = [one for one in book.figures[piece.kind].features if one not in book.without]
    if feature in allowed:
        return Finding("wrong-figure.no-farmers")
    # Where nobody could score in this game, there is nothing to let stand.
    key = "wrong-figure" if feature in (*book.stands_on, "field") else "wrong-figure.ground"
    return Finding(key, figure=piece.kind, feature=feature, allowed=allowed)


def check_ground(position: Position, piece: Piece) -> None:
    if fault := ground_fault(position, piece):
        position.breach(fault, piece)


def check_supply(position: Position, piece: Piece) -> None:
    if position.supply[piece.player, piece.kind] <= 0:
        name = position.players[piece.player]
        position.breach(Finding("no-figure-left", player=name, figure=piece.kind), piece)


def part_meant(position: Position, laid: Laid, action: Action) -> int:
    """Return the part that an action's spot and target name."""
    if action.spot is None:
        raise refusal("missing-key", key="spot")
    tile = laid if action.target is None else position.tile_at(action.target)
    return tile.first + part_at(tile.face, action.spot)


def new_piece(position: Position, laid: Laid, action: Action) -> Piece:
    """Return the figure that an action would place, wherever it points."""
    part = part_meant(position, laid, action)
    return _new(Piece, (part, position.player, action.kind, action.spot))


def piece_on_new_tile(position: Position, laid: Laid, action: Action) -> Piece:
    if action.target not in (None, laid.at):
        finding = Finding("wrong-target", figure=action.kind, at=laid.at, target=action.target)
        if position.lenience < Lenience.AS_PLAYED:  # before whatever else is wrong there
            raise error_for(finding)
        position.breach(finding, new_piece(position, laid, action))
    return new_piece(position, laid, action)


def piece_meant(position: Position, laid: Laid, action: Action) -> Piece:
    """Return the figure that stands where an action points."""
    part = part_meant(position, laid, action)
    nearby = position.table.pieces_in(part)
    for piece in nearby:
        if piece.part == part:
            return piece
    finding = Finding("no-such-figure", spot=action.spot, at=position.table.home[part].at)
    if nearby:
        hinted(finding, "figure-at", **whereabouts(position, nearby[0]))
    raise error_for(finding)


@lru_cache(maxsize=256)  # a figure is listed turn after turn
def pointing_at(kind: ActionKind, home: Laid, part: int, floor: Cell | None = None) -> Action:
    """Return an action on the figure on a part of an earlier tile."""
    return aimed(kind, home.face.spots[part - home.first], home.at, floor)


def whereabouts(position: Position, piece: Piece) -> dict[str, object]:
    return {
        "player": position.players[piece.player],
        "figure": piece.kind,
        "spot": piece.spot,
        "at": position.table.home[piece.part].at,
    }
