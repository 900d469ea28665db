"""A game of ours, built up while another program's file is read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...findings import CarcassonneError, Finding, Path, refusal
from ...syntax.reader import Reader, shown


class Translation:
    def __init__(self, reader: Reader, program: str) -> None:
        self.reader, self.program = reader, program
        self.game: dict[str, Any] = {}
        self.turns: list[dict[str, Any]] = []
        self.origins: list[Path] = []  # where each turn stands in their file
        self.result: dict[str, int] = {}  # their final scores, where the file has them
        self.ended_early = False  # someone gave up, so that result may lack the end scoring

    def document(self) -> dict[str, Any]:
        """Return our game. A last turn that says what is `next` is the unfinished one."""
        if self.turns and "next" in self.turns[-1]:
            return self.game | {"turns": self.turns[:-1], "unfinished": self.turns[-1]}
        return self.game | {"turns": self.turns}

    def add_turn(self, turn: dict[str, Any], origin: Path) -> None:
        self.turns.append(turn)
        self.origins.append(origin)

    def drop_turn(self) -> None:
        del self.turns[-1], self.origins[-1]

    def put(self, key: str, value: object) -> None:
        """Add to the latest turn. A second value for a key would be lost, so it is refused."""
        if key in self.turns[-1]:
            raise refusal("one-action", actions=[key, key])
        self.turns[-1][key] = value

    def unsupported(self, what: str, name: object) -> CarcassonneError:
        return refusal("unsupported", program=self.program, what=what, name=shown(name))

    @contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """Report a refusal, or data that is not shaped as that program writes it, at a path."""
        try:
            yield
        except CarcassonneError as error:
            self.reader.caught(error, path)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            missing = isinstance(error, KeyError)
            key, name = ("syntax.import-key", error.args[0]) if missing else ("syntax.import", "")
            self.reader.note(Finding(key, program=self.program, key=shown(name)), path)
