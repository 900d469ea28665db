"""What the page offers for a cell: the tiles that fit an empty one, the parts of a laid one."""

from contextlib import suppress
from functools import lru_cache

from .. import Board, CarcassonneError, Game, Placement, Tile, TilePart, explain
from ..render import figure_svg, tile_svg
from ..text import Fields, Words
from ..vocabulary import Cell, FigureKind
from .documents import Data


@lru_cache(maxsize=2048)
def _offer(tile: Tile, say: Words) -> Data:
    name = explain.tile_name(tile.kind, say.lang)
    label = say("page.turned", name=name, rotation=tile.rotation)
    return {
        "tile": tile.id,
        "rotation": tile.rotation,
        "label": label,
        "svg": tile_svg(tile, label),
    }


def discards(game: Game, say: Words) -> list[Data]:
    decision = game.decision()
    drawable = map(str, decision.options) if decision and decision.kind == "draw" else ()
    return [_offer(game.tile(tile), say) for tile in drawable if not game.legal_placements(tile)]


def empty_cell(state: Game | Board, at: Cell, every: bool, say: Words) -> Data:
    """Offer each tile that could lie here, already turned, those with most copies left first."""
    offered = [state.tile(one.tile, one.rotation) for one in state.fitting(at, misfits=every)]
    outlook: tuple[str, ...] = ()
    if not state.partial:
        with suppress(CarcassonneError):  # the cell is taken or far away, or the board has errors
            outlook = explain.empty_cell(state, at, say.lang).text[1:]
    return {
        "kind": "empty",
        "first": not state.tiles,
        "gardens": "abbot" in state.expansions,
        "tiles": [_offer(tile, say) for tile in offered],
        "outlook": outlook,
    }


def selected_part(tile: Tile, spot: str | None) -> TilePart:
    usable = _usable(tile)
    part = tile.part(spot) if spot else None
    return part if part is not None and part in usable else usable[0]


def _usable(tile: Tile) -> list[TilePart]:
    return [part for part in tile.parts if part.figures or part.feature == "field"]


def tile_panel(
    state: Game | Board, laid: Placement, part: TilePart, document: object, say: Words
) -> Data:
    """Return what a laid tile offers, with one of its parts selected."""
    tile = state.tile(laid.tile, laid.rotation)
    labels = {usable.spot: say("action.place", spot=usable.spot) for usable in _usable(tile)}
    parts = [
        {"spot": spot, "label": label, "svg": tile_svg(tile, label, spot)}
        for spot, label in labels.items()
    ]
    panel: Data = {"spot": part.spot, "parts": parts}
    if isinstance(state, Board):
        return panel | _board_controls(state, tile, laid.at, part, document, say)
    cells = [turn.placement and turn.placement.at for turn in state.turns]
    return panel | {"turn": cells.index(laid.at) if laid.at in cells else None}


def _board_controls(
    board: Board, tile: Tile, at: Cell, part: TilePart, document: object, say: Words
) -> Data:
    def figure(key: str, player: str, kind: FigureKind, spot: str) -> Data:
        label = say(f"page.{key}", player=player, figure=kind, spot=spot)
        svg = figure_svg(board, player, kind, label)
        return {"player": player, "kind": kind, "spot": spot, "label": label, "svg": svg}

    here = [one for one in board.figures if one.at == at]
    meeples = [one for one in here if one.kind in board.meeple_kinds]
    served = [one for one in meeples if tile.part(one.spot) == _fairys_part(document, tile, at)]
    beside = {"beside": part.spot} if part in [tile.part(one.spot) for one in meeples] else {}
    has_dragon = "princess-and-dragon" in board.expansions
    return {
        "offers": [
            figure("put", player, kind, part.spot)
            for kind in part.figures
            for player in board.players
            if board.supply(player)[kind] > 0
        ],
        "standing": [
            figure("take", one.player, one.kind, one.spot) | {"fairy": one in served[:1]}
            for one in here
        ],
        "extras": {
            "dragon": has_dragon,
            "fairy": has_dragon and {"at": at, **beside},
            "floors": "tower" in board.expansions and "tower" in tile.kind.marks,
        },
    }


def _fairys_part(document: object, tile: Tile, at: Cell) -> TilePart | None:
    """Read it from the document, since a board with errors gives no data."""
    fairy = document.get("fairy") if isinstance(document, dict) else None
    with suppress(CarcassonneError):
        fields = Fields(fairy, ("at", "beside"))
        if fields.cell("at") == at and (spot := fields.text("beside")):
            return tile.part(spot)
    return None
