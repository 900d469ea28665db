"""The rules reference: each rule by id, and frequent disputes that the engine itself settles."""

import os
import re
from functools import cache
from typing import Any, NamedTuple

from ..catalog.tileset import builtin
from ..explain.awards import award_row
from ..files.documents import read_data
from ..findings import RULE_OF, errors
from ..game.board import Board
from ..game.game import Game
from ..render.scene import Scene, lighting, scene_of
from ..rules.moves import Award
from ..rules.rulebook import EXPANSIONS, rule_set
from ..syntax import reader as read
from ..syntax.parsing import Source
from ..syntax.spelling import fold, term
from ..words import LANGUAGES, Words, words

_FILLER = "a an and are can do does how i if in is it my of on the to what when who"


class Settled(NamedTuple):
    data: dict[str, Any]
    scene: Scene


@cache
def cases() -> dict[str, dict[str, Any]]:
    with open(os.path.join(os.path.dirname(__file__), "disputes.yaml"), "rb") as file:
        found: dict[str, dict[str, Any]] = Source(file.read()).data
    return found


def rule_entry(rule: str, say: Words) -> dict[str, Any]:
    entry = say.section("rule")[rule]
    text = [say.section("gist")[rule], *entry.get("text", ())]
    if rule == "box":
        for name in ("base", *(name for name in EXPANSIONS if rule_set(name).has_tiles)):
            kinds = builtin(name).kinds
            gardens = sum(kind.count for kind in kinds if "garden" in kind.marks)
            text.append(
                say(
                    "reference.contents",
                    name=name,
                    tiles=sum(k.count for k in kinds),
                    gardens=gardens,
                )
            )
    disputes = [name for name, case in cases().items() if case["rule"] == rule]
    return {"id": rule, "title": entry["title"], "text": text, "disputes": disputes}


def settle(name: str, say: Words) -> Settled:
    """Put a dispute's board before the engine, and report what it says."""
    case = cases()[name]
    _, findings, state = read_data({"players": ["red", "blue"]} | case["document"])
    assert isinstance(state, Game | Board)
    position, faults = state._position, errors(findings)
    data: dict[str, Any] = {"id": name, "rule": case["rule"]} | say.section("dispute")[name]
    scene = scene_of(position)
    if "light" in case:
        part = state._scoring_part(case["light"]["at"], case["light"]["spot"])
        scene = lighting(position, position.table.members(position.table.root[part]))
    if faults:
        turn = case["document"]["turns"][-1]
        if "at" in turn:  # show the refused tile, crossed out
            at, face = read.cell(turn["at"]), position.rules.box.face(turn["tile"])
            scene = scene._replace(faces={**scene.faces, at: face}, misplayed=[at])
        verdict = [say("reference.refused", turn=faults[0].turn, message=faults[0].text(say.lang))]
        return Settled(data | {"code": faults[0].code, "verdict": verdict}, scene)
    awards: list[Award] = [*state.awards, *state.final_awards()]
    rows = [award_row(position, award, say) for award in awards]
    verdict = [
        say("reference.award", who=row[1], points=row[2], what=row[3], sum=row[4]) for row in rows
    ]
    totals = state.final_scores()
    verdict.append(say("reference.totals", totals=[f"{name} {n}" for name, n in totals.items()]))
    return Settled(data | {"final_scores": totals, "verdict": verdict}, scene)


def _haystacks(section: str, name: str) -> tuple[str, str]:
    """Return an entry's headings and its body, in every language."""
    entries = [words(lang).section(section)[name] for lang in LANGUAGES]
    heads = [name, *(entry[key] for entry in entries for key in ("title", "words") if key in entry)]
    body = [
        " ".join(e["text"]) if isinstance(e.get("text"), list) else e.get("text", "")
        for e in entries
    ]
    body += [words(lang).section("gist")[name] for lang in LANGUAGES if section == "rule"]
    return fold(" ".join(heads)), fold(" ".join(body))


def _ranked(section: str, query: str) -> list[str]:
    asked = [
        word for word in re.findall(r"[\w-]+", fold(query[:200])) if word not in _FILLER.split()
    ]
    merit: dict[str, float] = {}
    for name in words().section(section):
        heads, body = _haystacks(section, name)
        merit[name] = 0
        for word in asked:
            if word.isascii():
                stem = re.sub("(ies|es|s|ing|ed|y)$", "", word) if len(word) > 4 else word
                forms = [rf"(?<![a-z]){re.escape(form)}" for form in (stem, term(word))]
            else:  # Chinese has no spaces: look for the whole, and for each pair of characters
                forms = [word, term(word), *(word[i : i + 2] for i in range(len(word) - 1))]
            hits = [3 if re.search(f, heads) else 1 if re.search(f, body) else 0 for f in forms]
            merit[name] += max(hits) + sum(hits) / 10 + 3 * (term(word) == name)
    return sorted((name for name in merit if merit[name]), key=lambda name: -merit[name])


def search(query: str) -> tuple[list[str], list[str]]:
    """Return the rules and the disputes for an id, a finding's code or some words, best first."""
    name = "-".join(fold(query[:200]).split())
    rules = words().section("rule")
    if not name:
        return list(rules), list(cases())
    if name in cases():
        return [], [name]
    if name in rules or name in RULE_OF:
        rule = name if name in rules else RULE_OF[name]
        return [rule], rule_entry(rule, words())["disputes"]
    return _ranked("rule", query), _ranked("dispute", query)
