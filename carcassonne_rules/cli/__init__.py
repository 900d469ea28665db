"""The `carcassonne` program: arguments in, output out."""

import io
import os
import sys
from collections.abc import Sequence

from ..findings import Finding


def run(arguments: Sequence[str]) -> int:
    """Run a command and return its exit status."""
    command, *files = [word for word in arguments if word != "--json"] or [""]
    # On Windows it is Typer, not the shell, that expands a `*`.
    plain = files and arguments[0] == command and not any(f[:1] == "-" or "*" in f for f in files)
    try:
        # Typer takes longer to start than a game takes to score, so go without it where there is
        # nothing for it to parse.
        if plain and command in ("score", "validate"):
            from . import scoring

            (scoring.score if command == "score" else scoring.validate)(
                files, "--json" in arguments
            )
        from .program import parse_and_run

        return parse_and_run(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except OSError as error:  # a full disk, most likely
        print(Finding("cannot-write", reason=error.strerror).message, file=sys.stderr)
        os._exit(2)
    sys.exit(status)
