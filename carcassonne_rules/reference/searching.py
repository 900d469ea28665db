"""Find rules and disputes by id, by a finding's code, or by words in any language."""

import re
from dataclasses import dataclass

from ..findings import RULE_OF
from ..syntax.spelling import as_text, fold, term
from ..words import LANGUAGES, words
from .entries import Dispute, Rule, cases, rule_entry, rule_ids

_FILLER = "a an and are can do does how i if in is it my of on the to what when who"


@dataclass(frozen=True)
class Found:
    """The `rules` and the `disputes` that answer a query, best first."""

    rules: tuple[Rule, ...]
    disputes: tuple[Dispute, ...]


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
    for name in rule_ids(words()) if section == "rule" else cases():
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


def search(query: str = "", lang: str = "en") -> Found:
    """Look up an id, a finding's code or some words. With no query, return everything."""
    rules, disputes = _ids(as_text(query))
    say = words(lang)
    return Found(
        tuple(rule_entry(rule, say) for rule in rules),
        tuple(Dispute(dispute, say) for dispute in disputes),
    )


def _ids(query: str) -> tuple[list[str], list[str]]:
    name = "-".join(fold(query[:200]).split())
    rules = rule_ids(words())
    if not name:
        return rules, list(cases())
    if name in cases():
        return [], [name]
    if name in rules or name in RULE_OF:
        rule = name if name in rules else RULE_OF[name]
        return [rule], list(rule_entry(rule, words()).disputes)
    return _ranked("rule", query), _ranked("dispute", query)
