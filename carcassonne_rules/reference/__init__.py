"""The rules reference: each rule by id, and frequent disputes that the engine itself settles."""

from ..rules.registration import EXPANSIONS as _EXPANSIONS
from ..rules.setups import known_options as options
from ..rules.setups import known_parts as parts
from .entries import Dispute, Rule
from .searching import Found, language_of, search

__all__ = ["Dispute", "Found", "Rule", "expansions", "language_of", "options", "parts", "search"]


def expansions() -> tuple[str, ...]:
    """Return the name of every expansion that can be played."""
    return tuple(_EXPANSIONS)
