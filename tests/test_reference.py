"""The message catalogs and the rules reference."""

import ast
import re
import runpy
from string import Formatter

import pytest
import yaml
from helpers import EVERYTHING, ROOT, random_game

from carcassonne_rules.findings import RULE_OF
from carcassonne_rules.reference import search
from carcassonne_rules.reference.__main__ import pages
from carcassonne_rules.reference.entries import cases
from carcassonne_rules.reference.questions import questions
from carcassonne_rules.words import LANGUAGES, words

PACKAGE = ROOT / "carcassonne_rules"
CATALOGS = sorted(path.parent for path in PACKAGE.rglob("words/en.yaml"))


def entries(folder, lang):
    def flat(value, path):
        if isinstance(value, str):
            return {path: value}
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {k: v for key, item in items for k, v in flat(item, (*path, key)).items()}

    return flat(yaml.load((folder / f"{lang}.yaml").read_text("utf-8"), yaml.BaseLoader), ())


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
@pytest.mark.parametrize("folder", CATALOGS, ids=lambda folder: folder.parent.name)
def test_a_catalog_has_every_message_with_the_same_facts(folder, lang):
    english, other = entries(folder, "en"), entries(folder, lang)
    assert list(other) == list(english)
    for path, text in english.items():
        facts = [
            {name for _, name, _, _ in Formatter().parse(t) if name} for t in (text, other[path])
        ]
        assert facts[0] == facts[1], path
        assert other[path] != text or not re.search(r"[a-z]+ [a-z]+ [a-z]+", text), path


def test_no_message_stands_in_two_catalogs():
    paths = [path for folder in CATALOGS for path in entries(folder, "en")]
    assert len(set(paths)) == len(paths)


def test_every_message_that_the_code_names_exists_and_gets_its_facts():
    prefixes = {
        "Finding": "finding.",
        "refusal": "finding.",
        "hinted": "hint.",
        "say": "",
        "phrase": "",
    }
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(call, ast.Call) and getattr(
                call.func, "id", getattr(call.func, "attr", "")
            )
            if name in prefixes and isinstance(key := call.args[name == "hinted"], ast.Constant):
                section, _, rest = (prefixes[name] + key.value).partition(".")
                needs = {
                    fact
                    for _, fact, _, _ in Formatter().parse(words().section(section)[rest])
                    if fact
                }
                given = {keyword.arg for keyword in call.keywords}
                assert None in given or needs <= given, key.value
                checked += 1
    assert checked > 200
    for script in (PACKAGE / "web" / "static").iterdir():
        for key in re.findall(r'\b(?:say|action|tool)\("([\w-]+)"', script.read_text("utf-8")):
            assert key in words().section("page"), key


def test_every_finding_and_award_names_a_rule_in_the_reference():
    assert {key.partition(".")[0] for key in words().section("finding")} == set(RULE_OF)
    games = [
        random_game(seed, EVERYTHING, rules={"farmers": f})
        for seed, f in enumerate(["2014", "original", "once-per-city", "none"])
    ]
    named = {
        item.rule
        for game in games
        for item in (*game.awards, *game.final_awards(), *game.features())
    }
    assert named | set(RULE_OF.values()) <= set(words().section("rule"))


@pytest.mark.parametrize("name", cases())
def test_the_engine_settles_a_dispute_as_its_words_claim(name):
    data = search(name).disputes[0].to_dict()
    assert cases()[name]["expect"] == (
        data.get("code") or [str(n) for n in data["final_scores"].values()]
    )


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("farmer", "field"), ("farmers", "field"), ("cloister", "monastery"), ("pennant", "city"),
        ("knight", "city"), ("草皮", "field"), ("贖金", "ransom"), ("edge-mismatch", "placement"),
        ("double turn", "builder"), ("Big Meeple", "big-meeple"), ("what if we tie", "majority"),
    ],
)  # fmt: skip
def test_the_words_that_players_use_find_the_rule(query, rule):
    assert search(query).rules[0].id == rule


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("who gets the field when tied", "majority"),
        ("農夫規則", "field"),
        ("农夫怎么算分", "field"),
        ("how did farmers score in the first edition", "farmers-original"),
        ("unfinshed monestary", "monastery-unfinished"),
        ("how do you win", "end"),
        ("unfinished road at the end", "road-unfinished"),
        ("unfinished road with a tavern at the end", "inn"),
        ("how do I get longest road in Catan", None),
        ("best pizza topping", None),
        ("?!", None),
    ],
)
def test_a_question_finds_its_rule_first(question, rule):
    assert next((found.id for found in search(question).rules), None) == rule


def test_an_expansion_in_play_is_a_likelier_answer():
    def place(**how):
        return [rule.id for rule in search("does it count for the majority", **how).rules]

    assert place(expansions=["inns-and-cathedrals"]).index("big-meeple") < place().index(
        "big-meeple"
    )


@pytest.mark.parametrize(("name", "least"), [("tuning", 0.95), ("kept-out", 0.85)])
def test_the_share_of_right_first_answers(name, least):
    answers = runpy.run_path(ROOT / "benchmarks" / "search.py")["answers"]
    rows = answers(ROOT / "benchmarks" / "questions" / f"{name}.tsv")
    assert sum(found[0] in right for _, right, found in rows) / len(rows) >= least


def test_every_rule_is_asked_about_and_links_to_rules_that_exist():
    (topics, things, _), rules = questions(), set(words().section("rule"))
    assert set(topics) == rules | {"none"}
    for topic in topics.values():
        assert {*topic.see} <= rules
        assert {*topic.needs, *topic.unless} <= set(things)
    assert search("field").rules[0].see["majority"] == "Who scores a shared feature"


def test_one_answer_is_shown_and_then_three_titles(cli):
    short, whole = (cli("rules", "tied city who scores", *more).out for more in ((), ["--all"]))
    assert short.startswith("Who scores a shared feature [majority]")
    assert "At the end: red 8, blue 8." in short
    titles = [len(re.findall(r"(?m)^  [a-z-]+  +\S", text)) for text in (short, whole)]
    assert titles[0] == 3 < titles[1]
    assert f"{titles[1] - 3} more with --all" in short


def test_a_chinese_question_is_answered_in_chinese(cli):
    assert cli("rules", "農民").out.startswith("草原與農夫")
    assert cli("rules", "農民", "--lang", "en").out.startswith("Fields and farmers")
    assert (search("農民").lang, search("farmer").lang) == ("zh-TW", "en")


def test_the_rules_command(cli):
    assert len(cli("rules", "--json").json["disputes"]) >= 25
    assert "72 tiles, 8 with a garden" in cli("rules", "box").out
    assert "終局總分：red 8、blue 8" in cli("rules", "tied-city", "--lang", "zh-TW").out
    assert cli("rules", "zzzz").status == 1


def test_the_docs_hold_the_reference_as_it_is_now():
    docs, generated = ROOT / "docs", pages()
    stale = [name for name, text in generated.items() if (docs / name).read_text("utf-8") != text]
    assert stale == [], "run: python -m carcassonne_rules.reference docs"
    assert len(list((docs / "pictures" / "disputes").iterdir())) == len(cases())
