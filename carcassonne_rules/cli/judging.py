"""`score` and `validate`, as Typer sees them."""

from typing import Annotated

import typer

from . import scoring
from .options import Force, Json, Lang, Rule, Tileset, TurnNumber

Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE", help="Files, folders or JSON Lines; - for standard input."),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=61, help="Processes for an archive; else all cores.")
]


def score(
    files: Files,
    turn: TurnNumber = None,
    rule: Rule = None,
    ledger: Annotated[
        bool, typer.Option("--ledger", help="List every award, turn by turn.")
    ] = False,
    compare: Annotated[
        bool, typer.Option("--compare", help="Show the totals under each edition.")
    ] = False,
    csv: Annotated[
        str | None, typer.Option(metavar="OUT.csv", help="Write the totals as CSV; - prints them.")
    ] = None,
    force: Force = False,
    jobs: Jobs = None,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Score games or boards: now, and if the game ended now."""
    scoring.score(files, as_json, lang, rule, tileset, jobs, turn, ledger, compare, csv, force)


def validate(
    files: Files,
    rule: Rule = None,
    jobs: Jobs = None,
    tileset: Tileset = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Report every fault, with its line and its cure.

    Takes games, boards and tile sets.
    """
    scoring.validate(files, as_json, lang, rule, tileset, jobs)
