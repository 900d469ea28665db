"""`rules`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from ..reference import Dispute, Rule, search
from ..text import tabulated
from .console import Console
from .options import Json, Lang

IN_FULL = 2  # of the rules, and of the disputes; the rest are listed by title


def rules(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="QUERY", help="A rule's id, a finding's code, or any words."),
    ] = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Look up a rule or a frequent dispute. With no query, list them all."""
    console = Console(as_json, lang)
    say, asked = console.say, " ".join(query or ()).strip()
    found = search(asked, console.lang)
    if as_json:
        entries = [rule.to_dict() for rule in found.rules]
        console.json({"rules": entries, "disputes": [one.to_dict() for one in found.disputes]})
    elif not found.rules and not found.disputes:
        console.lines([say("reference.nothing", query=asked)])
    else:
        full = IN_FULL if asked else 0
        for rule in found.rules[:full]:
            console.lines([_heading(console, rule), *console.prose(rule.text, "  "), ""])
        for dispute in found.disputes[:full]:
            console.lines([_heading(console, dispute), *console.prose([dispute.text], "  "), ""])
            console.lines([dispute.picture.text(console.colour, console.width), ""])
            console.lines([*console.prose(dispute.verdict, "  "), ""])
        _list_titles(console, "reference.rules", found.rules[full:])
        _list_titles(console, "reference.disputes", found.disputes[full:])
    raise SystemExit(0 if found.rules or found.disputes else 1)


def _heading(console: Console, entry: Rule | Dispute) -> str:
    return console.bold(f"{entry.title} [{entry.id}]")


def _list_titles(console: Console, heading: str, entries: Sequence[Rule | Dispute]) -> None:
    if entries:
        rows = [[f"  {entry.id}", entry.title] for entry in entries]
        console.lines([console.bold(console.say(heading)), *tabulated(rows, "<"), ""])
