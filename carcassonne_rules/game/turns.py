"""The steps of one turn, in their order. No expansion is named here: rule sets hook in."""

from ..catalog.compass import Cell
from ..catalog.tiles import Face
from ..findings import CarcassonneError, refusal
from ..rules.base import check_placement, place, placings, spot_of
from ..rules.moves import NOTHING, Action, Placement
from ..rules.position import Position
from ..rules.scoring import feature_awards
from ..syntax import reader as read
from ..table.table import Laid

_EXTRA_FIELDS = Action._fields[3:]
_NO_EXTRAS = NOTHING[3:]


def checked(position: Position, placement: Placement) -> tuple[Face, Cell]:
    """Return the face and the cell of a legal placement, or refuse it."""
    tile, at, rotation = placement
    rules = position.rules
    try:
        face = rules.box.kinds[tile]._faces[rotation]
        fits = position.table.demands[at] in face.meets and position.left[rules.box.pile[tile]] > 0
        if fits and not rules.draw_fault and not rules.placement_fault:
            return face, at
    except (KeyError, TypeError):  # not one of ours: a sight, a list for a cell, or a mistake
        face, at = rules.box.face(tile, read.rotation(rotation)), read.cell(at)
    check_placement(position, face, at)
    return face, at


def take_turn(position: Position, face: Face, at: Cell, action: Action, whole: bool = True) -> None:
    """Play a checked placement. If this raises, the caller restores the position.

    Unless `whole`, what all players do together after the action is left out.
    """
    rules, table = position.rules, position.table
    if action is not NOTHING and action[3:] != _NO_EXTRAS:
        for field in _EXTRA_FIELDS:
            if getattr(action, field) and field not in rules.fields:
                raise refusal("not-in-play", name=field)
    for rule_set in rules.begin_turn:
        rule_set.begin_turn(position)
    for rule_set in rules.before_tile:
        rule_set.before_tile(position, action)
    laid = table.lay(face, at)
    for rule_set in rules.tile_laid:
        rule_set.tile_laid(position, laid)
    for rule_set in rules.check_action:
        rule_set.check_action(position, laid, action)
    if action is not NOTHING:
        _act(position, laid, action)
    for rule_set in rules.before_scoring if whole else ():
        rule_set.before_scoring(position, laid, action)
    for root in table.closed_by(laid):
        if root in table.standing:
            for award in feature_awards(position, root, False):
                position.pay(award)
            for piece in table.standing[root]:
                position.send_home(piece)
    for rule_set in rules.after_scoring if whole else ():
        rule_set.after_scoring(position, laid, action)

    position.extra_turn, position.extra_owed = position.extra_owed, False
    if not position.extra_turn:
        position.player = (position.player + 1) % len(position.players)


def _act(position: Position, laid: Laid, action: Action) -> None:
    rules, kind = position.rules, action.kind
    if kind in rules.figures:
        for rule_set in rules.place_elsewhere:
            if rule_set.place_elsewhere(position, laid, action):
                return
        if action.target not in (None, laid.at):
            raise refusal("wrong-target", figure=kind, at=laid.at, target=action.target)
        place(position, kind, *spot_of(position, laid, action))
    elif kind in rules.owner_of:
        rules.owner_of[kind].act(position, laid, action)
    elif kind is not None:
        raise refusal("not-in-play", name=kind)
    elif action.spot or action.target:
        raise refusal("wrong-target.alone")


def choices(position: Position, face: Face, at: Cell, whole: bool = True) -> list[Action]:
    """Return every legal way to play a checked placement, NOTHING among them if it is one."""
    rules = position.rules
    if len(rules.sets) == 1 and not position.supply[position.player, "meeple"]:
        return [NOTHING]
    saved = position.save()
    try:
        for rule_set in rules.begin_turn:
            rule_set.begin_turn(position)
        openings = [action for rule_set in rules.openings for action in rule_set.openings(position)]
        begun = position.save() if openings else saved
        found = _choices_after(position, face, at, NOTHING, whole)
        for opening in openings:
            position.restore(begun)
            found += _choices_after(position, face, at, opening, whole)
        return found
    finally:
        position.restore(saved)


def _choices_after(
    position: Position, face: Face, at: Cell, opening: Action, whole: bool
) -> list[Action]:
    rules = position.rules
    for rule_set in rules.before_tile:
        rule_set.before_tile(position, opening)
    laid = position.table.lay(face, at)
    for rule_set in rules.tile_laid:
        rule_set.tile_laid(position, laid)
    found = [NOTHING, *placings(position, laid)]
    for rule_set in rules.actions:
        found += rule_set.actions(position, laid)
    if rules.check_action:
        found = [action for action in found if _allowed(position, laid, action)]
    if opening is not NOTHING:
        chosen = {name: value for name, value in opening._asdict().items() if value}
        found = [action._replace(**chosen) for action in found]
    for rule_set in rules.endings if whole else ():
        found = rule_set.endings(position, laid, found)
    return found


def _allowed(position: Position, laid: Laid, action: Action) -> bool:
    try:
        for rule_set in position.rules.check_action:
            rule_set.check_action(position, laid, action)
    except CarcassonneError:
        return False
    return True
