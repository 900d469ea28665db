"""What-ifs: a turn tried and taken back, a tile's turns in order of gain, other editions."""

from collections.abc import Iterator
from typing import NamedTuple

from ..findings import CarcassonneError, refusal
from ..rules.moves import NOTHING, Action, Award, Placement
from ..rules.position import Position
from ..rules.rulebook import seat_of
from ..rules.scoring import due_awards, feature_awards, final_awards
from ..table.survey import is_complete
from .board import Board
from .game import Game, Turn, replayed
from .standing import Standing
from .turns import checked, choices, take_turn

EDITIONS = (
    {"farmers": "2014", "small-city": "4"},
    {"farmers": "once-per-city", "small-city": "4"},
    {"farmers": "original", "small-city": "4"},
    {"farmers": "original", "small-city": "2"},
    {"farmers": "2014", "small-city": "2"},
)


class RankedTurn(NamedTuple):
    """A legal turn, with the change in the player's `final_scores()` and in their lead."""

    placement: Placement
    action: Action | None
    gain: int
    lead: int


def ready(state: Standing, player: str | None = None) -> Position:
    """Return a position on which to try the next turn.

    A board does not say whose turn it is: it is `player`'s, or else the first with a meeple.
    """
    position = state._position.copy()
    if isinstance(state, Game):
        if player is not None:
            check_turn_order(position, player)
        return position
    table = position.table
    for root in [root for root in table.standing if is_complete(table, root)]:
        for award in feature_awards(position, root, False):
            position.pay(award)
        for piece in table.standing[root]:
            position.send_home(piece)
    able = [name for seat, name in enumerate(state.players) if position.supply[seat, "meeple"]]
    position.player = seat_of(state.players, player or (*able, *state.players)[0])
    return position


def check_turn_order(position: Position, name: str) -> None:
    seat, due = seat_of(position.players, name), position.player
    if seat != due:
        key = "wrong-player"
        if position.extra_turn:
            key += ".extra-owed"
        elif (seat + 1) % len(position.players) == due and len(position.table.laid) > 1:
            key += ".again"
        raise refusal(key, player=position.players[seat], due=position.players[due])


def tried(state: Standing, turn: Turn) -> list[Award]:
    """Return what a turn would score, or raise if it is illegal. A walk left out is not missed."""
    position, action = ready(state, turn.player or None), turn.action or NOTHING
    if turn.placement is None:
        raise refusal("missing-key", key="at")
    before = len(position.awards)
    take_turn(position, *checked(position, turn.placement), action, whole=bool(action.dragon))
    return position.awards[before:]


def rewound(game: Game, turn: int) -> Game:
    """Return the game as it stood after a turn; 0 is the start tile alone."""
    if not 0 <= turn <= len(game._history):
        raise refusal("usage.turn", turn=turn, last=len(game._history))
    game = game.copy()
    while len(game._history) > turn:
        game.undo()
    return game


def _projected(position: Position) -> tuple[int, ...]:
    return position.with_awards(final_awards(position))


def ranked(position: Position, placements: list[Placement]) -> list[RankedTurn]:
    seat, saved = position.player, position.save()

    def standing(totals: tuple[int, ...]) -> tuple[int, int]:
        return totals[seat], totals[seat] - max(totals[:seat] + totals[seat + 1 :], default=0)

    points, lead = standing(_projected(position))
    turns = []
    for placement in placements:
        face, at = checked(position, placement)
        for action in choices(position, face, at, whole=False):
            take_turn(position, face, at, action, whole=False)
            after = standing(_projected(position))
            position.restore(saved)
            chosen = None if action == NOTHING else action
            turns.append(RankedTurn(placement, chosen, after[0] - points, after[1] - lead))
    return sorted(turns, key=lambda turn: (-turn.gain, -turn.lead))


def rank_turns(state: Game | Board, tile: str, player: str | None = None) -> list[RankedTurn]:
    """Return a tile's legal turns, those that add most to the player's projected score first.

    The dragon stays where it is, since no one player steers it: to play such a turn, add a walk
    from `legal_actions`. On a board, `player` says whose turn it is.
    """
    return ranked(ready(state, player), list(state.legal_placements(tile)))


def editions(state: Standing) -> Iterator[tuple[dict[str, str], dict[str, int] | None]]:
    """Yield each edition's options and its final scores; None if the game is illegal under it."""
    rules = state._position.rules
    own = {name: rules.options[name] for name in EDITIONS[0]}
    for options in (own, *(other for other in EDITIONS if other != own)):
        position = state._position.copy()
        if isinstance(state, Game) and options["small-city"] != own["small-city"]:
            setup = rules.with_options({"small-city": options["small-city"]}).arguments
            try:
                position = replayed(state.players, setup, state.turns)._position
            except CarcassonneError:  # a ransom that could not have been paid
                yield options, None
                continue
        position.rules = rules.with_options(options)
        totals = position.with_awards(due_awards(position) + final_awards(position))
        yield options, dict(zip(state.players, totals, strict=True))
