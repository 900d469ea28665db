"""One turn, to and from its keys. The expansions say what theirs mean."""

from collections.abc import Iterator, Sequence
from functools import cache

from ..catalog.compass import ROTATIONS
from ..catalog.tiles import Face
from ..findings import Finding, Json, refusal
from ..rules.figures import FIGURE_KINDS
from ..rules.forms import ActionForm, counts_by_player, placing_form, read_seat
from ..rules.moves import NOTHING, Action, Option, Placement, Written
from ..rules.registration import EXPANSIONS, everything
from ..rules.rulebook import Rulebook
from ..rules.steps import Question, Step
from ..rules.values import moves_in
from ..syntax import reader as read
from ..syntax import schema
from ..syntax.limits import MAX_LISTED
from ..syntax.reader import Entry
from ..syntax.spelling import hyphenated
from ..vocabulary import ActionKind
from .own_words import read_note
from .setup import Seating, filled


class TurnKeys:
    """The keys of every expansion, in play or not: one out of place is refused by its name."""

    def __init__(self, _expansions: tuple[str, ...]) -> None:
        self.placings = [placing_form(kind) for kind in FIGURE_KINDS]
        self.others = [form for one in everything() for form in one.actions]
        self.form_of = {form.kind: form for form in (*self.placings, *self.others)}
        self.questions: dict[str, Question] = {
            question.kind: question
            for one in everything()
            for question in one.questions
            if question.has_key
        }
        self.decided: dict[str, Json] = {}  # each key of an action or an answer, with its schema
        for form in self.form_of.values():
            self.decided |= form.schema()
        target = "The cell of the spot, when it is not the tile just laid."
        self.decided["target"] = schema.told(schema.CELL, target)
        self.decided |= {kind: question.schema() for kind, question in self.questions.items()}
        self.all = (
            "tile",
            "at",
            "rotation",
            *self.decided,
            "player",
            "discard",
            "track",
            "stands",
            "note",
        )

    def form(self, kind: ActionKind) -> ActionForm:
        if kind not in self.form_of:
            raise refusal("not-in-play", name=kind)
        return self.form_of[kind]

    def answers_in(self, action: Action) -> Iterator[tuple[Question, Sequence[Option]]]:
        """Yield each question that a whole turn's action answers, with its answers."""
        for kind, question in self.questions.items():
            if given := getattr(action, kind, None):
                yield question, given if question.repeats else [given]
            elif moves := [move for asked, move in moves_in(action) if asked == kind]:
                yield question, moves


_turn_keys = cache(TurnKeys)


def turn_keys() -> TurnKeys:
    return _turn_keys(tuple(EXPANSIONS))


def placement_schema(tiles: list[str]) -> dict[str, Json]:
    tile = schema.TEXT | {"examples": tiles}
    return {
        "tile": schema.told(tile, "A tile id, or what you see, such as CFFC+joined+shield."),
        "at": schema.CELL,
        "rotation": schema.told(schema.one_of(ROTATIONS), "Clockwise, in degrees."),
    }


def _read_face(entry: Entry, book: Rulebook, any_way: bool) -> Face | None:
    rotation = entry.get("rotation", read.rotation)
    return entry.get("tile", lambda name: book.box.face(read.text(name), rotation, any_way=any_way))


def read_turn(entry: Entry, seating: Seating, finished: bool = True) -> Written | None:
    """Return the turn as it is written, or None if it cannot be read."""
    players, keys = seating.players, turn_keys()
    seat = read_seat(entry, "player", players)
    discard = entry.get("discard", read.flag, False)
    only_drawn = not finished and "at" not in entry
    face = _read_face(entry, seating.book, any_way=discard or only_drawn)
    at, action = entry.get("at", read.cell), None
    answers: list[tuple[str, Option]] = []
    if not entry.values.keys().isdisjoint(keys.decided):
        action = _read_action(entry, keys)
        for kind, question in keys.questions.items():
            if kind in entry:
                answers += [(kind, answer) for answer in question.read(entry, players)]
    track = counts_by_player(entry, "track", players) if "track" in entry else {}
    if discard and (at or action or answers):
        entry.refuse(Finding("one-action.discard"))
    if not discard and (finished or action):
        entry.require("at")
    if at:
        entry.require("tile")
    stands, note = entry.get("stands", read.flag, False), read_note(entry)
    if not entry.sound:
        return None
    return Written(
        None if seat is None else players[seat],
        face.kind.id if face else None,
        Placement(face.kind.id, at, face.rotation) if face and at else None,
        action,
        tuple(answers),
        discard,
        tuple((players[seat], points) for seat, points in track.items()),
        stands,
        note,
    )


def _read_action(entry: Entry, keys: TurnKeys) -> Action | None:
    read_in = [form.read(entry) for form in keys.others]
    read_in += [form.read(entry) for form in keys.placings if form.kind in entry]
    written = [action for action in read_in if action != NOTHING]
    kinds = [action.kind for action in written if action.kind]
    if len(kinds) > 1:
        entry.refuse(Finding("one-action", actions=kinds))
    if target := entry.get("target", read.cell):
        written.append(Action(target=target))
    action, *others = written or [NOTHING]
    for other in others:
        action = action._replace(**filled(other._asdict()))
    return None if action == NOTHING else action


def read_next(entry: Entry, book: Rulebook) -> tuple[Step, ...]:
    """Return the steps from the one named by `next` on: those at which a turn may stand waiting."""
    kinds = {step.kind: index for index, step in enumerate(book.steps) if hasattr(step, "kind")}

    def first(value: object) -> int:
        for kind, index in kinds.items():
            if kind == hyphenated(read.text(value)):
                return index
        raise refusal("bad-value.next", value=value, known=list(kinds))

    return book.steps[entry.get("next", first, len(book.steps)) :]


def with_passes(written: Written | None, entry: Entry, waiting: Sequence[Step]) -> Written | None:
    """Add the `passes` at the decision that is `next`, which the turn's other keys cannot show."""
    passes = entry.get("passes", read.count, 0)
    if passes and waiting and written:
        kind = waiting[0].kind
        if passes > MAX_LISTED or kind not in turn_keys().questions or not waiting[0].repeats:
            entry.refuse(Finding("bad-value.passes", kind=kind), "passes")
        else:
            return written._replace(answers=written.answers + ((kind, None),) * passes)
    elif passes:
        entry.require("next")
    return written if entry.sound else None


def action_data(action: Action) -> Json:
    """Return a whole turn's action under the keys that a turn has in a file."""
    runs = turn_keys().answers_in(action)
    answers = tuple((question.kind, answer) for question, run in runs for answer in run)
    return _decided_data(Written(None, None, None, action, answers))


def _decided_data(written: Written) -> Json:
    keys, action = turn_keys(), written.action or NOTHING
    earlier: Json = {}
    later: Json = {}
    for kind, question in keys.questions.items() if written.answers else ():
        if answers := written.answers_to(kind):
            (earlier if question.is_early else later)[kind] = question.write(answers)
    own = {} if action.kind is None else keys.form(action.kind).write(action)
    return filled(earlier | own | {"target": list(action.target or ())} | later)


def turn_data(written: Written) -> Json:
    data = filled({"player": written.player, "tile": written.tile, "discard": written.discard})
    if written.placement:
        data |= {"at": list(written.placement.at), "rotation": written.placement.rotation}
    remarks = {"track": dict(written.track), "stands": written.stands, "note": written.note}
    return data | _decided_data(written) | filled(remarks)
