"""Taking a prisoner, exchanging one, and the decision to buy one back."""

from collections.abc import Sequence

from ...findings import Finding, Json, refusal
from ...rules.figures import figure_kind
from ...rules.forms import figure_schema, read_seat
from ...rules.moves import Option, Ransom, Term
from ...rules.players import seat_of
from ...rules.position import Lenience, Position
from ...rules.slots import Scratch
from ...rules.steps import Question
from ...syntax import schema
from ...syntax.reader import Entry
from ...table.table import Piece
from ...vocabulary import FigureKind
from ...words import Phrase, phrase
from .keys import PRISONERS, Prisoner

PRICE = 3
RANSOMED: Scratch[bool] = Scratch("ransomed", False, spans_double_turn=True)


def held_by(position: Position, captor: int) -> list[FigureKind]:
    """Return the kinds of the player's figures that a captor holds."""
    kinds = set()
    for owner, figure, holder in position[PRISONERS]:
        if owner == position.player and holder == captor:
            kinds.add(figure)
    return sorted(kinds)


def _free(position: Position, figure: FigureKind, captor: int) -> None:
    prisoners = list(position[PRISONERS])
    prisoners.remove(Prisoner(position.player, figure, captor))
    position[PRISONERS] = tuple(prisoners)
    position.restock(position.player, figure, 1)


def capture(position: Position, piece: Piece, exchange: FigureKind | None) -> None:
    held = held_by(position, piece.player)
    not_held = exchange is not None and exchange not in held
    must_choose = exchange is None and len(held) > 1
    if not_held or must_choose:
        captor = position.players[piece.player]
        raise refusal("wrong-exchange" if held else "wrong-exchange.none", captor=captor, held=held)
    if held:
        _free(position, exchange or held[0], piece.player)
    if held or piece.player == position.player:
        position.send_home(piece)
    else:
        position.take_off(piece)
        prisoner = Prisoner(piece.player, piece.kind, position.player)
        position[PRISONERS] = tuple(sorted([*position[PRISONERS], prisoner]))


class Ransoming(Question):
    kind = "ransom"
    moment = "before-tile"

    def decider(self, position: Position) -> int | None:
        player = position.player
        for prisoner in position[PRISONERS] if position.track[player] >= PRICE else ():
            if prisoner.owner == player:
                return None if position[RANSOMED] else player
        return None

    def options(self, position: Position) -> Sequence[Option]:
        ransoms = [
            Ransom(name, figure)
            for captor, name in enumerate(position.players)
            for figure in held_by(position, captor)
        ]
        return [None, *ransoms]

    def understood(self, position: Position, value: object) -> Option:
        if value is None:
            return None
        if not isinstance(value, tuple) or len(value) != 2:
            raise self.no_option(value)
        return Ransom(position.players[seat_of(position.players, value[0])], figure_kind(value[1]))

    def carry_out(self, position: Position, option: Option) -> None:
        if not isinstance(option, Ransom):
            return
        player, captor = position.player, position.players.index(option.captor)
        facts = {"player": position.players[player], **option._asdict()}
        if option.figure not in held_by(position, captor):
            raise refusal("no-such-prisoner", **facts)
        if position.track[player] < PRICE:
            position.breach(Finding("ransom-unpaid", points=position.track[player], **facts))
        if position[RANSOMED]:
            position.breach(Finding("ransom-twice.double-turn", **facts), needs=Lenience.FILE)
        position[RANSOMED] = True
        for seat, points in (captor, PRICE), (player, -PRICE):
            position.pay(position.award("ransom", "ransom", [seat], (Term(1, "ransom", points),)))
        _free(position, option.figure, captor)

    def schema(self) -> Json:
        return schema.object_of({"from": schema.NAME, "figure": figure_schema()}, "from")

    def read(self, turn: Entry, players: tuple[str, ...]) -> Sequence[Option]:
        def ransoms(value: object) -> list[Ransom]:
            path = turn.path_of(self.kind)
            if isinstance(value, list) and value:
                if value[1:]:
                    raise refusal("ransom-twice")
                value, path = value[0], (*path, 0)
            entry = turn.reader.entry(value, path, ("from", "figure"), ["from"], names=["from"])
            seat = read_seat(entry, "from", players)
            figure = entry.get("figure", figure_kind) or "meeple"
            turn.sound = turn.sound and entry.sound
            return [] if seat is None else [Ransom(players[seat], figure)]

        return turn.get(self.kind, ransoms) or ()

    def write(self, answers: Sequence[Option]) -> object:
        assert isinstance(answers[0], Ransom)
        return {"from": answers[0].captor, "figure": answers[0].figure}

    def describe(self, answers: Sequence[Option]) -> Phrase:
        assert isinstance(answers[0], Ransom)
        return phrase("action.ransom", **answers[0]._asdict())
