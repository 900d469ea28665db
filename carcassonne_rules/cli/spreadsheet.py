"""Totals as CSV: a row for each player of each game."""

import csv
from collections.abc import Iterable, Iterator
from typing import IO
from unicodedata import normalize

from ..text import printable
from .batch import Outcome

HEADER = ("file", "line", "player", "score", "final_score", "winner", "error", "warnings")


def as_text(value: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    value = printable(value)
    is_formula = normalize("NFKC", value).lstrip().startswith(tuple("=+-@−–—‐‑"))
    return f"'{value}" if is_formula else value


def written_as_csv(outcomes: Iterable[Outcome], file: IO[str]) -> Iterator[Outcome]:
    """Write each outcome's rows, and pass it on."""
    # Text is always quoted, so that a name cannot open a cell of its own where ; separates them.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    file.write(",".join(HEADER) + "\n")
    for outcome in outcomes:
        place = as_text(outcome.file), outcome.line or ""
        codes = list(dict.fromkeys(str(finding["code"]) for finding in outcome.findings))
        if outcome.status:
            writer.writerow([*place, "", "", "", "", codes[0], ""])
        for player, now, final, wins in outcome.totals:
            writer.writerow([*place, as_text(player), now, final, int(wins), "", " ".join(codes)])
        yield outcome
