"""A game: the turns in order, each checked as it is played."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..catalog.compass import Cell
from ..catalog.tileset import TileSet
from ..findings import CarcassonneError, error_for, refusal
from ..rules.base import draw_fault, placements
from ..rules.moves import NOTHING, Action, Placement
from ..rules.position import Position, Saved
from ..rules.rulebook import player_names, rulebook
from .board import Board
from .standing import Standing
from .turns import checked, choices, take_turn


class Turn(NamedTuple):
    """A turn that was played. `placement` is None for a discard.

    `track` is what the score track showed afterwards, where a file noted it.
    """

    player: str
    tile: str
    placement: Placement | None
    action: Action | None = None
    track: tuple[tuple[str, int], ...] = ()


class Game(Standing):
    """A game from its start tile on.

    `rules` holds options such as `{"farmers": "original"}`, `boxes` is the number of copies of
    the base tiles, `tiles_only` names expansions whose tiles are mixed in without their rules,
    and `tilesets` adds your own. Raises InvalidInputError for a set-up that cannot be played.
    """

    __slots__ = ("_history", "_tracks")

    def __init__(
        self,
        players: Iterable[str],
        expansions: Iterable[str] = (),
        rules: Mapping[str, str | int] | None = None,
        boxes: int = 1,
        *,
        tiles_only: Iterable[str] = (),
        tilesets: Iterable[TileSet] = (),
    ) -> None:
        book = rulebook(expansions, rules, boxes, tiles_only, tilesets)
        position = self._position = Position(player_names(players), book)
        book.check_players(position.players)
        position.table.lay(book.box.start._faces[0], (0, 0))
        position.left[book.box.pile[book.box.start.id]] -= 1
        position.turn = 1
        # For each turn: who played, the tile, its cell and rotation, the action, and the way back.
        self._history: list[tuple[int, str, Cell | None, int, Action, Saved]] = []
        self._tracks: dict[int, tuple[tuple[str, int], ...]] = {}
        self._warnings = ()

    @property
    def current_player(self) -> str:
        """Who plays next."""
        return self._position.players[self._position.player]

    @property
    def is_over(self) -> bool:
        """Whether every tile has been drawn."""
        return not any(self._position.left.values())

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far, discards included."""
        return tuple(
            Turn(
                self.players[seat],
                tile,
                None if at is None else Placement(tile, at, rotation),
                None if action == NOTHING else action,
                self._tracks.get(number, ()),
            )
            for number, (seat, tile, at, rotation, action, _) in enumerate(self._history, 1)
        )

    @property
    def board(self) -> Board:
        """The table as it is now. Later turns do not change it."""
        position = self._position.copy()
        position.turn, position.awards, position.player, position.extra_turn = None, [], 0, False
        return Board(position)

    def legal_actions(self, placement: Placement) -> Sequence[Action]:
        """Return every way to play a placement but doing nothing.

        Each is a whole turn's choices: with a ransom or without, and with each walk of the
        dragon. Raises IllegalMoveError if the placement is not legal.
        """
        found = choices(self._position, *checked(self._position, placement))
        return found[1:] if found[0] == NOTHING else found

    def play(self, placement: Placement, action: Action | None = None) -> None:
        """Play a turn. An illegal one raises IllegalMoveError and changes nothing.

        If the dragon must walk and `action` is None, it takes its first legal walk, with a
        warning. To steer it, pass an action.
        """
        position, number = self._position, len(self._history) + 1
        seat, saved = position.player, position.save()
        try:
            face, at = checked(position, placement)
            if action is None:
                action = self._unchosen(placement) if position.rules.endings else NOTHING
            take_turn(position, face, at, action)
        except BaseException as error:
            position.restore(saved)
            if isinstance(error, CarcassonneError):
                error.findings[0].turn = number
            raise
        tile = face.kind.id
        position.left[position.rules.box.pile[tile]] -= 1
        position.turn = number + 1
        self._history.append((seat, tile, at, face.rotation, action, saved))

    def _unchosen(self, placement: Placement) -> Action:
        """Return the least that completes a turn for which nothing was chosen."""
        position, saved = self._position, self._position.save()
        laid, endings = position.table.lay(*checked(position, placement)), [NOTHING]
        for rule_set in position.rules.endings:
            endings = rule_set.endings(position, laid, endings)
        position.restore(saved)
        if len(endings) > 1:
            message = f"this turn needs a choice and none was made: playing {endings[0]}"
            warnings.warn(message, stacklevel=3)
        return endings[0]

    def discard(self, tile: str) -> None:
        """Discard a tile that fits nowhere. Raises IllegalMoveError if it fits."""
        position, number = self._position, len(self._history) + 1
        kind = position.rules.box.kind(tile)
        fault = draw_fault(position, kind)
        fits = [] if fault else placements(position, kind)
        if fault or fits:
            error = error_for(fault) if fault else refusal("tile-playable", **fits[0]._asdict())
            error.findings[0].turn = number
            raise error
        position.left[position.rules.box.pile[kind.id]] -= 1
        position.turn = number + 1
        self._history.append((position.player, kind.id, None, 0, NOTHING, position.save()))

    def undo(self) -> None:
        """Take back the last turn or discard. Raises IllegalMoveError if there is none."""
        if not self._history:
            raise refusal("nothing-to-undo")
        position = self._position
        number = position.turn = len(self._history)
        _, tile, _, _, _, saved = self._history.pop()
        position.restore(saved)
        position.left[position.rules.box.pile[tile]] += 1
        if self._tracks or self._warnings:
            self._tracks = {turn: track for turn, track in self._tracks.items() if turn < number}
            self._warnings = tuple(w for w in self._warnings if (w.turn or number) < number)

    def copy(self) -> "Game":
        """Return a game of its own with the same turns, which can be undone."""
        twin = Game.__new__(Game)
        twin._position, twin._history = self._position.copy(), self._history.copy()
        twin._tracks, twin._warnings = self._tracks, self._warnings
        return twin

    __copy__ = copy

    def shuffled_deck(self, seed: int | None = None) -> list[str]:
        """Return the remaining tiles in an order in which they may be drawn, first to last."""
        from random import Random

        deck = sorted(self.remaining_tiles().elements())
        Random(seed).shuffle(deck)
        for rule_set in self._position.rules.sets:
            rule_set.arrange(self._position, deck)
        return deck

    def __repr__(self) -> str:
        return f"<Game after {len(self._history)} turns: {self.scores}>"

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[Any, ...]]:
        return replayed, (self.players, self._position.rules.arguments, self.turns)


def replayed(players: Iterable[str], setup: tuple[Any, ...], turns: Iterable[Turn]) -> Game:
    """Play turns again, under a set-up as `Rulebook.arguments` gives it."""
    game = Game(players, *setup[:3], tiles_only=setup[3], tilesets=setup[4])
    for number, turn in enumerate(turns, 1):
        if turn.placement:
            game.play(turn.placement, turn.action or NOTHING)
        else:
            game.discard(turn.tile)
        if turn.track:
            game._tracks[number] = turn.track
    return game
