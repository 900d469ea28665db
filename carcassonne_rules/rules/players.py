"""Players' names, and their seats in the turn order."""

from ..findings import Finding, error_for, refusal, suggesting
from ..syntax import reader as read
from ..syntax.limits import MAX_LISTED, MAX_NAME
from ..syntax.spelling import fold


def listed_names(names: object, key: str) -> list[str]:
    written = read.texts(names)
    if len(written) > MAX_LISTED:
        raise refusal("too-large.items", key=key, limit=MAX_LISTED)
    return written


def player_names(names: object) -> tuple[str, ...]:
    players = tuple(listed_names(names, "players"))
    seen: dict[str, str] = {}
    for name in players:
        if len(name) > MAX_NAME:
            raise refusal("too-large.name", name=name, limit=MAX_NAME)
        if fold(name) in seen:
            raise refusal("same-player", name=name, other=seen[fold(name)])
        seen[fold(name)] = name
    return players


def seat_of(players: tuple[str, ...], name: object) -> int:
    """Return a player's place in the turn order, whatever the letter case."""
    written = read.text(name)
    if written in players:
        return players.index(written)
    for seat, player in enumerate(players):
        if fold(player) == fold(written):
            return seat
    finding = Finding("unknown-player", name=written, players=players)
    raise error_for(suggesting(finding, written, players))
