"""`rules`."""

from typing import Annotated

import typer

from ..reference import rule_entry, search, settle
from ..render.columns import tabulated
from ..render.text import scene_text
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
    rule_ids, dispute_ids = search(asked)
    entries = [rule_entry(rule, say) for rule in rule_ids]
    if as_json:
        console.json(
            {"rules": entries, "disputes": [settle(name, say).data for name in dispute_ids]}
        )
    elif not entries and not dispute_ids:
        console.lines([say("reference.nothing", query=asked)])
    else:
        full = IN_FULL if asked else 0
        for entry in entries[:full]:
            console.lines(
                [
                    console.bold(f"{entry['title']} [{entry['id']}]"),
                    *console.prose(entry["text"], "  "),
                    "",
                ]
            )
        for name in dispute_ids[:full]:
            data, scene = settle(name, say)
            console.lines(
                [
                    console.bold(f"{data['title']} [{name}]"),
                    *console.prose([data["text"]], "  "),
                    "",
                ]
            )
            console.lines([*scene_text(scene, say, console.colour, console.width), ""])
            console.lines([*console.prose(data["verdict"], "  "), ""])
        for section, names in ("rule", rule_ids[full:]), ("dispute", dispute_ids[full:]):
            if names:
                rows = [[f"  {name}", say.section(section)[name]["title"]] for name in names]
                console.lines(
                    [console.bold(say(f"reference.{section}s")), *tabulated(rows, "<"), ""]
                )
    raise SystemExit(0 if entries or dispute_ids else 1)
