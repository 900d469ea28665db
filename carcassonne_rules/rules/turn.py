"""The steps of the base game, and the two ways through them: by decisions, or by a written turn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..catalog.spots import part_at
from ..findings import Finding, error_for, refusal
from . import actions, placing
from .figures import CORNER_KINDS
from .moves import NOTHING, Action, Option, Placement, Written
from .placing import fits_somewhere
from .players import seat_of
from .position import Lenience, Position, Slip
from .scoring import clear_scored, due_features, feature_awards
from .steps import CHANCE, Question, Step, Wait
from .values import sound_action, sound_placement

SILENT = Written(None, None)
_new = tuple.__new__  # which skips a Python-level call


class Draw(Step):
    kind = "draw"

    def decider(self, position: Position) -> int | None:
        return CHANCE if position.tile is None and placing.can_draw(position) else None

    def options(self, position: Position) -> Sequence[Option]:
        return placing.drawable(position)

    def understood(self, position: Position, value: object) -> Option:
        if type(value) is str and value in position.left:
            return value
        if not placing.can_draw(position):
            raise refusal("wrong-decision.over")
        if not isinstance(value, str):
            raise self.no_option(value)
        return position.book.box.kind(value).id

    def canonical(self, position: Position, option: Option) -> Option:
        return position.book.box.twin[str(option)]

    def take(self, position: Position, option: Option) -> None:
        assert isinstance(option, str)
        draw(position, option)
        if fits_somewhere(position, position.book.box.kinds[option]):
            hold(position, option)
        else:
            _discard(position, option)

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        if written.player is not None and (fault := turn_order_fault(position, written.player)):
            position.breach(fault)
            _pass_turn(position, written.player)
        tile = written.tile
        if position.tile is not None:  # a question has put one in the player's hand
            return True
        if tile is None:
            position.step = position.book.steps.index(self)
            return False
        draw(position, tile)
        if written.placement is None:
            kind = position.book.box.kinds[tile]
            fits = fits_somewhere(position, kind)
            if fits and written.discard:
                first = placing.placements(position, kind)[0]
                position.breach(Finding("tile-playable", **first._asdict()))
            if written.discard or not fits:
                _discard(position, tile)
                return False
        hold(position, tile)
        return True


def _pass_turn(position: Position, name: str) -> None:
    """Play goes on from a player who moved out of order."""
    position.player, position.extra_turn = seat_of(position.players, name), False
    position.wipe_scratch()


def draw(position: Position, tile: str) -> None:
    """Take a tile from the deck, or refuse."""
    book = position.book
    pile = book.box.pile[tile]
    if pile not in position.left:  # a player's own tile, or one too many, comes from no pile
        if fault := placing.draw_fault(position, book.box.kinds[tile]):
            position.breach(fault)
        return
    for rule_set in book.draw_fault:
        if fault := rule_set.draw_fault(position, book.box.kinds[tile]):
            position.breach(fault)
            break
    position.take_tile(pile)
    position.drawn.append(pile)


def hold(position: Position, tile: str) -> None:
    """Put the tile that will be laid into the player's hand."""
    position.tile = tile
    for rule_set in position.book.begin_turn:
        rule_set.begin_turn(position)


def _discard(position: Position, tile: str) -> None:
    """A discard is a turn in the record, and the same player goes on."""
    position.turns.append(position.so_far._replace(tile=tile, discard=True))
    _begin_anew(position)


class Lay(Step):
    kind = "placement"
    passable = False

    def decider(self, position: Position) -> int | None:
        return position.player

    def options(self, position: Position) -> Sequence[Option]:
        box = position.book.box
        return placing.placements(position, box.kinds[box.twin[position.tile or ""]])

    def understood(self, position: Position, value: object) -> Option:
        if not isinstance(value, Placement):
            raise self.no_option(value)
        return sound_placement(position.book.box, value)

    def canonical(self, position: Position, option: Option) -> Option:
        assert isinstance(option, Placement)
        return placing.canonical_placement(position.book.box, option)

    def take(self, position: Position, option: Option) -> None:
        assert isinstance(option, Placement)
        tile, at, rotation = position.placement = option
        book, held = position.book, position.tile
        if tile != held:
            if book.box.pile[tile] != book.box.pile[str(held)]:
                raise refusal("wrong-decision.tile", tile=tile, drawn=held)
            position.tile = tile
        face = book.box.kinds[tile]._faces[rotation]
        if position.table.demands.get(at) not in face.meets or tile in book.restricted:
            placing.check_placement(position, face, at)
        laid = position.table.lay(face, at)
        for rule_set in book.tile_laid:
            rule_set.tile_laid(position, laid)

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        if placement := written.placement:
            self.take(position, placement)
            return True
        if not self.waits(position, wait):
            raise refusal("missing-key", key="at")
        return False


class Act(Step):
    kind = "action"

    def decider(self, position: Position) -> int | None:
        return position.player

    def options(self, position: Position) -> Sequence[Option]:
        return actions.legal(position, position.table.laid[-1])

    def understood(self, position: Position, value: object) -> Option:
        if value is None:
            return None
        action, answers = sound_action(position, value)
        if answers:
            raise refusal("wrong-decision.other", kind=self.kind, other=answers[0][0])
        return action

    def canonical(self, position: Position, option: Option) -> Option:
        if not isinstance(option, Action):
            return None
        laid = position.table.laid[-1]
        if option.target == laid.at:
            option = option._replace(target=None)
        if option.spot and option.kind not in CORNER_KINDS:
            face = position.tile_at(option.target or laid.at).face
            option = option._replace(spot=face.spots[part_at(face, option.spot)])
        owner = position.book.owner_of.get(str(option.kind))
        return owner.canonical(position, option) if owner else option

    def take(self, position: Position, option: Option) -> None:
        if isinstance(option, Action):
            position.action = option
        elif position.action is None and not position.book.action_fault:
            return
        actions.carry_out(position, position.table.laid[-1], position.action or NOTHING)

    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        action = written.action
        if action is None and wait is not None and self.waits(position, wait):
            return False
        if action is not None or position.book.action_fault:
            self.take(position, action)
        return True


class Score(Step):
    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        table = position.table
        closed = table.closed_by(table.laid[-1])
        # A slip may have put a figure on what was complete already, and a field is never closed.
        if position.slips or position.book.field_awards:
            closed += due_features(position)
        for root in closed:
            if root in table.standing:
                for award in feature_awards(position, root, False):
                    position.pay(award)
                clear_scored(position, root)
        return True


class End(Step):
    def follow(self, position: Position, written: Written, wait: Wait) -> bool:
        players, seat = position.players, position.player
        record = (
            players[seat], position.tile, position.placement, position.action, position.answers,
            False, (), False, "",
        )  # fmt: skip
        position.turns.append(_new(Written, record))
        position.extra_turn, position.extra_owed = position.extra_owed, False
        if not position.extra_turn:
            position.player = (seat + 1) % len(players)
        _begin_anew(position)
        return False


def _begin_anew(position: Position) -> None:
    position.step, position.answers = 0, ()
    position.tile = position.placement = position.action = None
    if position.notes:
        position.wipe_scratch()
    if position.book.steps[0] is not DRAW:
        open_turn(position)


def open_turn(position: Position) -> None:
    """Go on to the first decision of a turn."""
    for rule_set in position.book.before_turn:
        rule_set.before_turn(position)
    move_on(position)


DRAW, LAY, ACT, SCORE, END = Draw(), Lay(), Act(), Score(), End()


def steps_of(questions: Iterable[Question], options: Mapping[str, str]) -> tuple[Step, ...]:
    """Return the steps of a turn, with the expansions' questions in their places."""
    steps: list[Step] = []
    for moment, base_steps in (
        ("before-draw", [DRAW]),
        ("before-tile", [LAY, ACT]),
        ("before-scoring", [SCORE]),
        ("in-scoring", []),
        ("after-scoring", [END]),
    ):
        steps += [question for question in questions if question.moment_by(options) == moment]
        steps += base_steps
    return tuple(steps)


def move_on(position: Position) -> None:
    """Go on to the next step that asks something. The game ends at a draw with no tile left."""
    steps = position.book.steps
    while True:
        step = steps[position.step]
        if step is DRAW:
            if position.tile is None:
                return
            position.step += 1
        elif step is SCORE:
            position.step += 1
            SCORE.follow(position, SILENT, None)
        elif step is END:
            END.follow(position, SILENT, None)
        elif step is LAY or step is ACT or step.decider(position) is not None:
            return
        else:
            position.step += 1


def choose(position: Position, option: Option) -> None:
    """Answer the decision that is due. If this raises, the caller restores the position."""
    steps = position.book.steps
    step = steps[position.step]
    if not step.repeats:
        position.step += 1
    step.take(position, option)
    step = steps[position.step]
    if step is not LAY and step is not ACT:
        move_on(position)


def follow(position: Position, written: Written, wait: Wait = None) -> None:
    """Answer each decision of this turn as it is written, to its end or until `wait` says so.

    If this raises, the caller restores the position.
    """
    for kind, _ in written.answers:
        if kind not in position.book.questions:
            raise error_for(position.book.not_in_play(kind))
    if position.tile is not None:
        _check_begun(position, written)
    for follow_step in position.book.followers[position.step :]:
        if not follow_step(position, written, wait):
            return


def follow_record(position: Position, written: Written, wait: Wait, lenience: Lenience) -> None:
    """As `follow`, letting slips stand as far as it is told, and keeping what else is written."""
    number, earlier = len(position.turns), position.slips
    position.lenience = Lenience.AS_PLAYED if written.stands else lenience
    try:
        follow(position, written, wait)
    finally:
        position.lenience = Lenience.STRICT
    if slips := position.slips[len(earlier) :]:
        at = written.placement and written.placement.at
        for slip in slips:
            slip.finding.at = at and (slip.finding.at or at)
        position.slips = (*earlier, *(Slip(one, about or at) for one, about in slips))
    if (written.track or written.stands or written.note) and len(position.turns) > number:
        position.turns[-1] = position.turns[-1]._replace(
            track=written.track, stands=written.stands, note=written.note
        )


def _check_begun(position: Position, written: Written) -> None:
    """Refuse a written turn that does not go on from what has been decided."""
    if written.player is not None and (fault := turn_order_fault(position, written.player)):
        raise error_for(fault)
    if written.tile is None or written.discard:
        raise error_for(placing.not_due(position))
    fault = placing.next_tile_fault(position, position.book.box.kinds[written.tile])
    if fault and not placing.awaits_action(position, written.placement):
        raise error_for(fault)
    for step in position.book.steps[: position.step]:
        if written.answers_to(step.kind) not in ([], position.so_far.answers_to(step.kind)):
            raise error_for(placing.not_due(position))


def turn_order_fault(position: Position, name: str) -> Finding | None:
    seat, due = seat_of(position.players, name), position.player
    if seat == due:
        return None
    key = "wrong-player"
    if position.extra_turn:
        key += ".extra-owed"
    elif (seat + 1) % len(position.players) == due and position.turns:
        key += ".again"
    return Finding(key, player=position.players[seat], due=position.players[due])
