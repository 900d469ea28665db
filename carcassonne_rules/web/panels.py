"""What the page offers for a cell: the tiles that fit an empty one, the parts of a laid one."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..catalog.compass import Cell
from ..catalog.spots import part_at
from ..catalog.tiles import Face
from ..explain.names import tile_name
from ..explain.outlook import outlook_of
from ..findings import CarcassonneError
from ..game.game import Game
from ..game.inspection import check_figure
from ..game.standing import Standing
from ..render.scene import badges
from ..render.svg import figure_svg, tile_svg
from ..rules.base import clashes, draw_fault
from ..rules.position import Position
from ..rules.princess_and_dragon import FAIRY
from ..words import Words


@lru_cache(maxsize=2048)
def _offer(face: Face, say: Words) -> dict[str, Any]:
    label = say("page.turned", name=tile_name(face.kind, say), rotation=face.rotation)
    return {
        "tile": face.kind.id,
        "rotation": face.rotation,
        "label": label,
        "svg": tile_svg(face, label),
    }


def discards(game: Game, say: Words) -> list[dict[str, Any]]:
    kinds = [game.catalog[tile] for tile in game.remaining_tiles()]
    drawable = [kind for kind in kinds if not draw_fault(game._position, kind)]
    return [_offer(kind._faces[0], say) for kind in drawable if not game.legal_placements(kind.id)]


def empty_cell(
    state: Standing, faces: Mapping[Cell, Face], at: Cell, every: bool, valid: bool, say: Words
) -> dict[str, Any]:
    """Offer each tile that could lie here, already turned, those with most copies left first."""
    position, box = state._position, state._position.rules.box
    left = dict(position.left)
    if at in faces:  # it is being changed
        left[box.pile[faces[at].kind.id]] += 1
    tiles = sorted(left, key=lambda tile: -left[tile])
    offered = [face for tile in tiles for face in box.kinds[tile]._distinct]
    if not every and isinstance(state, Game):
        legal = {placement for tile in tiles for placement in state.legal_placements(tile)}
        offered = [face for face in offered if (face.kind.id, at, face.rotation) in legal]
    elif not every:
        offered = [
            face for face in offered if left[face.kind.id] > 0 and not clashes(faces, face, at)
        ]
    knowable = valid and not position.partial and at in position.table.demands and at not in faces
    return {
        "kind": "empty",
        "first": not faces,
        "gardens": "garden" in position.rules.stands_on,
        "tiles": [_offer(face, say) for face in offered],
        "outlook": outlook_of(position, [at], say, feature=False)["text"][1:] if knowable else [],
    }


def _may_stand(position: Position, kind: str, part: int) -> bool:
    try:
        check_figure(position, kind, part)
    except CarcassonneError:
        return False
    return True


def tile_panel(
    state: Standing, face: Face, at: Cell, spot: str | None, say: Words
) -> tuple[dict[str, Any], int | None]:
    """Return a laid tile's panel, and the part that is selected."""
    position, marks = state._position, badges(state.players)
    panel: dict[str, Any] = {
        "kind": "tile",
        "name": tile_name(face.kind, say),
        "misplayed": at not in position.table.tiles,
    }
    if panel["misplayed"]:
        return panel, None
    laid, kinds, fairy = position.table.tiles[at], position.rules.figures, position[FAIRY]
    usable = [
        index
        for index, part in enumerate(face.parts)
        if part.feature == "field"
        or any(_may_stand(position, kind, laid.first + index) for kind in kinds)
    ]
    chosen = part_at(face, spot) if spot else usable[0]
    chosen = chosen if chosen in usable else usable[0]
    part, spot = laid.first + chosen, face.spots[chosen]
    labels = {index: say("action.place", spot=face.spots[index]) for index in usable}
    panel["spot"] = spot
    panel["parts"] = [
        {"spot": face.spots[i], "label": labels[i], "svg": tile_svg(face, labels[i], [i])}
        for i in usable
    ]

    def figure(key: str, seat: int, kind: str, spot: str) -> dict[str, Any]:
        label = say(f"page.{key}", player=state.players[seat], figure=kind, spot=spot)
        return {
            "player": state.players[seat],
            "kind": kind,
            "spot": spot,
            "label": label,
            "svg": figure_svg(kind, marks[seat], label),
        }

    if isinstance(state, Game):
        turns = [turn.placement and turn.placement.at for turn in state.turns]
        return panel | {"turn": turns.index(at) if at in turns else None}, part
    panel["offers"] = [
        figure("put", seat, kind, spot)
        for kind in kinds
        for seat in range(len(marks))
        if position.supply[seat, kind] > 0 and _may_stand(position, kind, part)
    ]
    here = position.table.pieces_at(at)
    panel["standing"] = [
        figure("take", p.player, p.kind, p.spot) | {"fairy": bool(fairy and fairy.beside == p)}
        for p in here
    ]
    beside = any(piece.part == part and position.strength(piece) for piece in here)
    actions = position.rules.owner_of
    panel["extras"] = {
        "dragon": "dragon" in position.rules.fields,
        "fairy": "fairy" in actions and ({"at": at, "beside": spot} if beside else {"at": at}),
        "floors": "floor" in actions and "tower" in face.kind.marks,
    }
    return panel, part
