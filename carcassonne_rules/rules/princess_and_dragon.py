"""Princess & Dragon: the volcano, the dragon's walk, the princess, the portal and the fairy."""

from collections.abc import Iterable
from typing import NamedTuple

from ..catalog.compass import SIDES, Cell, neighbours
from ..findings import Finding, refusal
from ..table.survey import is_complete
from ..table.table import Laid, Piece
from .base import piece_at, place, placings, pointing_at, spot_of
from .moves import Action, Award, Term
from .position import Position, Slot
from .ruleset import RuleSet

WALK = 6


class Fairy(NamedTuple):
    at: Cell
    beside: Piece | None


DRAGON: Slot[Cell | None] = Slot("dragon", None)
FAIRY: Slot[Fairy | None] = Slot("fairy", None)


def _served(position: Position) -> list[Piece]:
    """Return the figures that the fairy brings points to."""
    fairy = position[FAIRY]
    if fairy and position.rules.options["fairy"] == "on-tile":
        return [piece for piece in position.table.pieces_at(fairy.at) if position.strength(piece)]
    return [fairy.beside] if fairy and fairy.beside else []


def _fairy_award(position: Position, piece: Piece, rule: str, points: int, final: bool) -> Award:
    terms, tiles = (Term(1, rule, points),), (position.table.home[piece.part].at,)
    return position.award("fairy", "fairy", [piece.player], terms, final, tiles, piece.part)


def _knights(position: Position, laid: Laid) -> list[Piece]:
    """Return the meeples that this tile's princess could send home."""
    table = position.table
    return [
        piece
        for part in laid.parts
        if "princess" in table.part(part).marks
        for piece in table.pieces_in(part)
        if position.strength(piece)
    ]


def _steps(position: Position, trail: list[Cell], fairy: Cell | None) -> list[tuple[str, Cell]]:
    return [
        (side, cell)
        for side, cell in zip(SIDES, neighbours(trail[-1]), strict=True)
        if cell in position.table.tiles and cell != fairy and cell not in trail
    ]


def _walks(position: Position, trail: list[Cell], fairy: Cell | None) -> list[tuple[str, ...]]:
    steps = _steps(position, trail, fairy) if len(trail) <= WALK else []
    onward = [
        (side, *rest) for side, cell in steps for rest in _walks(position, [*trail, cell], fairy)
    ]
    return onward or [()]


def _walk(position: Position, laid: Laid, steps: tuple[str, ...]) -> None:
    start, fairy = position[DRAGON], position[FAIRY]
    if start is None or "dragon" not in laid.face.kind.marks:
        if steps:
            raise refusal("dragon-steps.asleep" if start is None else "dragon-steps.no-mark")
        return
    if len(steps) > WALK:
        raise refusal("dragon-steps.too-many", found=len(steps))
    trail, guarded = [start], fairy.at if fairy else None
    for number, side in enumerate(steps, 1):
        if side not in SIDES:
            raise refusal("bad-value.step", value=side)
        cell = neighbours(trail[-1])[SIDES.index(side)]
        if cell not in position.table.tiles:
            raise refusal("dragon-off-table", step=number, at=cell)
        if cell in trail:
            raise refusal("dragon-returns", step=number, at=cell)
        if cell == guarded:
            raise refusal("dragon-meets-fairy", step=number, at=cell)
        trail.append(cell)
        for piece in position.table.pieces_at(cell):
            position.send_home(piece)
    if len(steps) < WALK and (ways := _steps(position, trail, guarded)):
        raise refusal("dragon-steps", found=len(steps), at=trail[-1], ways=[s for s, _ in ways])
    position[DRAGON] = trail[-1]


class PrincessAndDragon(RuleSet):
    name = "princess-and-dragon"
    kinds = ("fairy", "princess")
    fields = ("dragon",)

    def begin_turn(self, position: Position) -> None:
        own = [piece for piece in _served(position) if piece.player == position.player]
        if own and not position.extra_turn:
            position.pay(_fairy_award(position, own[0], "fairy-turn", 1, False))

    def tile_laid(self, position: Position, laid: Laid) -> None:
        if "volcano" in laid.face.kind.marks:
            position[DRAGON] = laid.at

    def check_action(self, position: Position, laid: Laid, action: Action) -> None:
        must = position.rules.options["princess"] == "must"
        if must and action.kind != "princess" and _knights(position, laid):
            raise refusal("princess-must")
        if action.kind in position.rules.figures and (action.target or laid.at) == position[DRAGON]:
            raise refusal("dragon-tile", at=position[DRAGON])

    def place_elsewhere(self, position: Position, laid: Laid, action: Action) -> bool:
        kind, table = action.kind or "", position.table
        if action.target in (None, laid.at) or "portal" not in laid.face.kind.marks:
            return False
        part, spot = spot_of(position, laid, action)
        feature = table.part(part).feature
        if feature == "tower" or not position.rules.figures[kind].strength:
            return False
        if is_complete(table, table.root[part]):
            raise refusal("portal-finished", feature=feature, at=action.target)
        place(position, kind, part, spot)
        return True

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        if action.kind == "princess" and "princess" not in laid.face.kind.marks:
            raise refusal("no-princess", tile=laid.face.kind.id)
        piece = piece_at(position, laid, action)
        at = position.table.home[piece.part].at
        if action.kind == "princess":
            if piece not in _knights(position, laid):
                raise refusal("princess-elsewhere", figure=piece.kind, at=at)
            position.send_home(piece)
        elif piece.player == position.player and position.strength(piece):
            position[FAIRY] = Fairy(at, piece)
        else:
            owner = position.players[piece.player]
            raise refusal("fairy-not-yours", player=owner, figure=piece.kind, at=at)

    def before_scoring(self, position: Position, laid: Laid, action: Action) -> None:
        if position.rules.options["dragon"] == "before-scoring":
            _walk(position, laid, action.dragon)

    def after_scoring(self, position: Position, laid: Laid, action: Action) -> None:
        if position.rules.options["dragon"] == "after-scoring":
            _walk(position, laid, action.dragon)

    def figure_left(self, position: Position, piece: Piece) -> None:
        fairy = position[FAIRY]
        if fairy and fairy.beside == piece:
            position[FAIRY] = Fairy(fairy.at, None)

    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        table = position.table
        for piece in table.pieces():
            if piece.player == position.player and position.strength(piece):
                yield pointing_at(table, "fairy", piece, laid)
        if "princess" in laid.face.kind.marks:
            for piece in sorted(set(_knights(position, laid))):
                yield pointing_at(table, "princess", piece, laid)
        if "portal" in laid.face.kind.marks:
            for other in table.laid[:-1]:
                for action in placings(position, other, other.at):
                    root = table.root[spot_of(position, laid, action)[0]]
                    if root not in table.standing and not is_complete(table, root):
                        yield action

    def endings(self, position: Position, laid: Laid, actions: list[Action]) -> list[Action]:
        dragon, fairy = position[DRAGON], position[FAIRY]
        if dragon is None or "dragon" not in laid.face.kind.marks:
            return actions
        walks: dict[Cell | None, list[tuple[str, ...]]] = {}
        whole = []
        for action in actions:
            guarded = fairy.at if fairy else None
            if action.kind == "fairy":
                guarded = action.target or laid.at
            if guarded not in walks:
                walks[guarded] = _walks(position, [dragon], guarded)
            whole += [Action(*action[:5], walk, action.ransom) for walk in walks[guarded]]
        return whole

    def bonuses(self, position: Position, root: int, final: bool) -> Iterable[Award]:
        for piece in _served(position):
            if position.table.root[piece.part] == root:
                yield _fairy_award(position, piece, "fairy-scored", 3, final)

    def inspect(self, position: Position) -> Iterable[tuple[Finding, object]]:
        table, dragon, fairy = position.table, position[DRAGON], position[FAIRY]
        volcano = any("volcano" in laid.face.kind.marks for laid in table.laid)
        if dragon:
            for piece in table.pieces_at(dragon):
                yield Finding("dragon-tile", at=dragon), piece
            if fairy and fairy.at == dragon:
                yield Finding("dragon-meets-fairy.board", at=dragon), "dragon"
        if not position.partial and volcano != (dragon is not None):
            yield (
                Finding("impossible-board.no-dragon" if volcano else "impossible-board.dragon"),
                "dragon",
            )

    def shares_tiles(self, position: Position, pieces: list[Piece]) -> bool:
        portals = sum("portal" in laid.face.kind.marks for laid in position.table.laid)
        helpers = sum(not position.strength(piece) for piece in pieces)
        return helpers < 2 and (position.partial or portals > 0)


RULES = PrincessAndDragon()
