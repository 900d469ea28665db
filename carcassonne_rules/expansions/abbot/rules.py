"""Recalling the abbot."""

from collections.abc import Iterable

from ...catalog.marks import CLOISTERS
from ...findings import Finding, refusal
from ...rules.moves import Action
from ...rules.position import Position
from ...rules.ruleset import RuleSet
from ...rules.scoring import worth
from ...table.table import Laid, Piece

_RECALL = (Action("recall"),)


def _abbot(position: Position) -> Piece | None:
    """Return the player's abbot, unless a slip has put him where he cannot be recalled."""
    table, player = position.table, position.player
    if "abbot" not in position.meeples_left[player]:
        for piece in table.pieces:
            is_own = piece.kind == "abbot" and piece.player == player
            if is_own and table.parts[piece.part].feature in CLOISTERS:
                return piece
    return None


class Abbot(RuleSet):
    def actions(self, position: Position, laid: Laid) -> Iterable[Action]:
        abbot = _abbot(position)
        return _RECALL if abbot and position.table.gaps[abbot.part] else ()

    def canonical(self, position: Position, action: Action) -> Action:
        return action._replace(target=None)

    def act(self, position: Position, laid: Laid, action: Action) -> None:
        table, abbot = position.table, _abbot(position)
        if abbot is None:
            raise refusal("abbot-not-recallable", player=position.players[position.player])
        feature, at = table.parts[abbot.part].feature, table.home[abbot.part].at
        if not table.gaps[abbot.part]:
            position.breach(Finding("abbot-not-recallable.complete", feature=feature, at=at), abbot)
        if action.spot or action.target not in (None, at):
            raise refusal("wrong-target.recall", at=at)
        _, terms, tiles = worth(position, abbot.part)
        seats = [abbot.player]
        position.pay(
            position.award(feature, "abbot-recall", seats, terms, False, tiles, abbot.part)
        )
        position.send_home(abbot)
