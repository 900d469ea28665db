"""The three ways in which an expansion may keep something. There is no fourth.

A value must be immutable and hashable. Undo, copy, `key` and pickling then follow by themselves.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from ..findings import Json
from ..syntax import schema

if TYPE_CHECKING:
    from .forms import BoardReading, Shift
    from .position import Position

T = TypeVar("T")


class Note(Generic[T]):
    """What the three have in common: `position[note]` is its value, or `empty`."""

    def __init__(self, name: str, empty: T) -> None:
        self.name, self.empty = name, empty


class Slot(Note[T]):
    """State that lasts from turn to turn. A board holds it under the key `name`."""

    def __init__(
        self,
        name: str,
        empty: T,
        *,
        read: Callable[[BoardReading, str], T],
        write: Callable[[T, Position, Shift], object],
        schema: Json | Callable[[], Json],
    ) -> None:
        super().__init__(name, empty)
        self.read, self.write, self.schema = read, write, schema


class Scratch(Note[T]):
    """State of the turn under way. The turn's decisions rebuild it, and its end wipes it."""

    def __init__(self, name: str, empty: T, *, spans_double_turn: bool = False) -> None:
        super().__init__(name, empty)
        self.spans_double_turn = spans_double_turn


class Derived(Note[T]):
    """What the table itself shows, kept at hand for speed. Reading a board works it out."""

    def __init__(self, name: str, empty: T, work_out: Callable[[Position], T]) -> None:
        super().__init__(name, empty)
        self.work_out = work_out


class Title(Slot[int | None]):
    """Something that one player holds, or nobody. Pictures and the page show it by their name."""

    def __init__(self, name: str) -> None:
        super().__init__(
            name,
            None,
            read=lambda board, key: board.seat(board.top, key),
            write=lambda seat, position, _: None if seat is None else position.players[seat],
            schema=schema.told(schema.NAME, "The player who holds it."),
        )
