"""The base game: where a tile may lie, and where a figure may stand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..catalog.compass import EDGES, SIDES, Cell, neighbours, opposite
from ..catalog.spots import part_at, spelled
from ..catalog.tiles import TAKEN, Face, TileKind
from ..findings import Finding, error_for, hinted, refusal
from ..table.table import Laid, Piece, Table
from .moves import Action, Placement
from .position import Position
from .ruleset import FigureRule, RuleSet

MEEPLE_FEATURES = ("road", "city", "monastery", "field")


class Base(RuleSet):
    name = "base"
    figures: ClassVar[Mapping[str, FigureRule]] = {"meeple": FigureRule(7, MEEPLE_FEATURES, 1)}


def draw_fault(position: Position, kind: TileKind) -> Finding | None:
    box = position.rules.box
    if position.left[box.pile[kind.id]] <= 0:
        return too_many(position, kind)
    for rules in position.rules.draw_fault:
        if fault := rules.draw_fault(position, kind):
            return fault
    return None


def too_many(position: Position, kind: TileKind) -> Finding:
    box = position.rules.box
    return Finding("too-many-tiles", tile=kind.id, copies=box.counts[box.pile[kind.id]])


def placements(position: Position, kind: TileKind) -> list[Placement]:
    """Return where a drawn tile may lie. Rotations that look the same appear once."""
    fits, tile, new = kind._fits, kind.id, tuple.__new__  # `new` skips a Python-level call
    found = [
        new(Placement, (tile, at, rotation))
        for at, demand in position.table.demands.items()
        if fits[demand]
        for rotation in fits[demand]
    ]
    for rules in position.rules.placement_fault:
        faces = kind._faces
        found = [p for p in found if not rules.placement_fault(position, faces[p.rotation], p.at)]
    return found


def check_placement(position: Position, face: Face, at: Cell) -> None:
    fault = draw_fault(position, face.kind)
    if fault is None and position.table.demands.get(at) not in face.meets:
        fault = _misfit(position, face, at)
    for rules in position.rules.placement_fault:
        fault = fault or rules.placement_fault(position, face, at)
    if fault:
        raise error_for(fault)


def _misfit(position: Position, face: Face, at: Cell) -> Finding:
    demand = position.table.demands.get(at)
    if demand == TAKEN:
        return Finding("cell-taken", at=at, other=position.table.tiles[at].face.kind.id)
    if demand is None:
        return Finding("not-adjacent", tile=face.kind.id, at=at)
    faces = {cell: laid.face for cell, laid in position.table.tiles.items()}
    finding = edge_mismatch(faces, face, at)
    fitting = [p.rotation for p in placements(position, face.kind) if p.at == at]
    return with_rotations(finding, fitting)


def clashes(faces: Mapping[Cell, Face], face: Face, at: Cell) -> list[int]:
    """Return the sides on which a tile does not match its neighbours."""
    return [
        side
        for side, cell in enumerate(neighbours(at))
        if cell in faces and faces[cell].edges[opposite(side)] != face.edges[side]
    ]


def edge_mismatch(faces: Mapping[Cell, Face], face: Face, at: Cell) -> Finding:
    side = clashes(faces, face, at)[0]
    other = neighbours(at)[side]
    return Finding(
        "edge-mismatch",
        tile=face.kind.id,
        at=at,
        side=SIDES[side].lower(),
        mine=EDGES[face.edges[side]],
        other=other,
        theirs=EDGES[faces[other].edges[opposite(side)]],
    )


def with_rotations(finding: Finding, rotations: list[int]) -> Finding:
    if rotations:
        return hinted(finding, "fits-turned", rotations=rotations)
    return hinted(finding, "fits-no-way")


def placings(position: Position, laid: Laid, target: Cell | None = None) -> list[Action]:
    """Return each figure that the player could put on each part of a tile."""
    table, supply, player = position.table, position.supply, position.player
    rules, actions = position.rules, []
    for index, part in enumerate(laid.face.parts):
        pieces = table.standing.get(table.root[laid.first + index])
        for kind in rules.stands_on.get(part.feature, ()):
            if not supply[player, kind]:
                continue
            if not pieces if rules.figures[kind].strength else has_meeple(position, pieces, player):
                actions.append(Action(kind, laid.face.spots[index], target))
    return actions


def has_meeple(position: Position, pieces: tuple[Piece, ...] | None, player: int) -> bool:
    return any(piece.player == player and position.strength(piece) for piece in pieces or ())


def check_ground(position: Position, kind: str, feature: str) -> None:
    if kind not in position.rules.stands_on.get(feature, ()):
        allowed = position.rules.figures[kind].features
        if feature in allowed:
            raise refusal("wrong-figure.no-farmers")
        raise refusal("wrong-figure", figure=kind, feature=feature, allowed=allowed)


def check_supply(position: Position, kind: str) -> None:
    if not position.supply[position.player, kind]:
        raise refusal("no-figure-left", player=position.players[position.player], figure=kind)


def spot_of(position: Position, laid: Laid, action: Action) -> tuple[int, str]:
    """Return the part that an action names, and its spot as we write it."""
    if action.spot is None:
        raise refusal("missing-key", key="spot")
    tile = laid if action.target is None else position.tile_at(action.target)
    index = tile.face.part_named.get(action.spot)
    if index is not None:
        return tile.first + index, action.spot
    return tile.first + part_at(tile.face, action.spot), spelled(action.spot)


def piece_at(position: Position, laid: Laid, action: Action) -> Piece:
    """Return the figure that stands where an action points."""
    part, spot = spot_of(position, laid, action)
    for piece in position.table.pieces_in(part):
        if piece.part == part:
            return piece
    at = position.table.home[part].at
    finding = Finding("no-such-figure", spot=spot, at=at)
    if nearby := position.table.pieces_in(part):
        hinted(finding, "figure-at", **whereabouts(position, nearby[0]))
    raise error_for(finding)


def pointing_at(table: Table, kind: str, piece: Piece, laid: Laid) -> Action:
    home = table.home[piece.part]
    return Action(kind, table.spot(piece.part), None if home is laid else home.at)


def whereabouts(position: Position, piece: Piece) -> dict[str, object]:
    return {
        "player": position.players[piece.player],
        "figure": piece.kind,
        "spot": piece.spot,
        "at": position.table.home[piece.part].at,
    }


def place(position: Position, kind: str, part: int, spot: str) -> None:
    """Put one of the player's figures on a part, or refuse."""
    table, player = position.table, position.player
    feature, pieces = table.part(part).feature, table.pieces_in(part)
    check_ground(position, kind, feature)
    if not position.rules.figures[kind].strength:
        if not has_meeple(position, pieces, player):
            name = position.players[player]
            raise refusal("no-own-meeple", player=name, figure=kind, feature=feature)
    elif pieces:
        raise refusal("feature-occupied", feature=feature, **whereabouts(position, pieces[0]))
    check_supply(position, kind)
    position.stand(Piece(part, player, kind, spot))
