"""`rules`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from ..reference import Dispute, Found, Rule, language_of, search
from ..text import tabulated
from . import inputs
from .console import Console
from .options import Expansions, Json, Lang

OTHER_TITLES = 3


def rules(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="QUERY", help="A question, a rule's id or a finding's code."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List every rule and dispute that may answer it.")
    ] = False,
    expansion: Expansions = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Ask about the rules, in your own words. With no query, list them all."""
    asked = " ".join(query or ()).strip()
    console = Console(as_json, lang or language_of(asked, ""))
    found = search(asked, console.lang, expansions=inputs.expansions(console, expansion))
    if as_json:
        entries = [rule.to_dict() for rule in found.rules]
        console.json({"rules": entries, "disputes": [one.to_dict() for one in found.disputes]})
    elif not found.rules and not found.disputes:
        console.lines(console.prose([console.say("reference.nothing", query=asked)]))
    elif asked:
        _answer(console, found, everything)
    else:
        _list_titles(console, "reference.rules", found.rules)
        _list_titles(console, "reference.disputes", found.disputes)
    raise SystemExit(0 if found.rules or found.disputes else 1)


def _answer(console: Console, found: Found, everything: bool) -> None:
    """Print the best rule with its best dispute, and then titles."""
    say, rules, disputes = console.say, list(found.rules), list(found.disputes)
    best = rules.pop(0) if rules else None
    if best:
        links = [f"{title} [{rule}]" for rule, title in best.see.items()]
        text = [*best.text, say("reference.see", titles=links)] if links else best.text
        console.lines([_heading(console, best), *console.prose(text, "  "), ""])
    if disputes and (best is None or disputes[0].rule == best.id):
        dispute = disputes.pop(0)
        console.lines([_heading(console, dispute), *console.prose([dispute.text], "  "), ""])
        console.lines([dispute.picture.text(console.colour, console.width), ""])
        console.lines([*console.prose(dispute.verdict, "  "), ""])
    if everything:
        _list_titles(console, "reference.rules", rules)
        _list_titles(console, "reference.disputes", disputes)
        return
    others: list[Rule | Dispute] = [*rules, *disputes]
    _list_titles(
        console, "reference.others" if rules else "reference.disputes", others[:OTHER_TITLES]
    )
    if others[OTHER_TITLES:]:
        console.lines([say("reference.more", number=len(others) - OTHER_TITLES)])


def _heading(console: Console, entry: Rule | Dispute) -> str:
    return console.bold(f"{entry.title} [{entry.id}]")


def _list_titles(console: Console, heading: str, entries: Sequence[Rule | Dispute]) -> None:
    if entries:
        rows = [[f"  {entry.id}", entry.title] for entry in entries]
        console.lines([console.bold(console.say(heading)), *tabulated(rows, "<"), ""])
