"""Count the right first answers of the rules search: `python benchmarks/search.py [FILE.tsv]...`.

A line of a file is a question and the ids that answer it, or `none`. The misses are listed for
every file but the kept-out one, which must not be tuned on.
"""

import csv
import sys
from pathlib import Path

from carcassonne_rules.reference import search

QUESTIONS = Path(__file__).with_name("questions")


def answers(path: Path) -> list[tuple[str, list[str], list[str]]]:
    """Return each question, the ids that answer it, and the ids that the search gives."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    return [
        (question, ids.split(), [rule.id for rule in search(question).rules] or ["none"])
        for question, ids in rows
    ]


def main() -> None:
    for path in list(map(Path, sys.argv[1:])) or sorted(QUESTIONS.glob("*.tsv")):
        rows = answers(path)
        missed = [(asked, right, found) for asked, right, found in rows if found[0] not in right]
        shown = sum(bool({*found[:4]} & {*right}) for _, right, found in rows)
        first = len(rows) - len(missed)
        print(f"{path.name}: {first} of {len(rows)} first ({first / len(rows):.1%}); {shown} shown")
        for asked, right, found in [] if path.stem == "kept-out" else missed:
            print(f"  {asked}: {' '.join(found[:3])}, not {' '.join(right)}")


if __name__ == "__main__":
    main()
