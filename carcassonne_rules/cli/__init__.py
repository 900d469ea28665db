"""The `carcassonne` program: arguments in, output out."""

import io
import os
import sys

from .. import Finding
from .program import run

__all__ = ["main", "run"]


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
