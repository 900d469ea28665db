"""The `carcassonne` program: arguments in, output out."""

import sys

from .process import as_process
from .program import run

__all__ = ["main", "run"]


def main() -> None:
    as_process(lambda: run(sys.argv[1:]))
