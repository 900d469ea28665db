"""Recalling the abbot."""

from collections.abc import Iterable

from ...findings import refusal
from ...rules.moves import Action
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...rules.scoring import worth
from ...table.table import Laid, Piece


def _abbot(position: Position) -> Piece | None:
    if not position.supply[position.player, "abbot"]:
        for pieces in position.table.standing.values():
            if pieces[0].kind == "abbot" and pieces[0].player == position.player:
                return pieces[0]
    return None


class Abbot(RuleSet):
    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        abbot = _abbot(position)
        return [Action("recall")] if abbot and position.table.gaps[abbot.part] else []

    def canonical(self, position: Position, action: Action) -> Action:
        return action._replace(target=None)

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        table, abbot = position.table, _abbot(position)
        if abbot is None:
            raise refusal("abbot-not-recallable", player=position.players[position.player])
        feature, at = table.part(abbot.part).feature, table.home[abbot.part].at
        if not table.gaps[abbot.part]:
            raise refusal("abbot-not-recallable.complete", feature=feature, at=at)
        if action.spot or action.target not in (None, at):
            raise refusal("wrong-target.recall", at=at)
        _, terms, tiles = worth(position, abbot.part)
        seats = [abbot.player]
        position.pay(
            position.award(feature, "abbot-recall", seats, terms, False, tiles, abbot.part)
        )
        position.send_home(abbot)
