"""What each route answers. A refusal is raised, and the server gives it a 4xx status."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..catalog.tileset import TileSet
from ..explain.awards import comparison, score_data
from ..files.documents import read_data, read_text
from ..files.writing import to_data, to_text
from ..findings import error_for
from ..game.game import Game
from ..reference import rule_entry, search, settle
from ..render.svg import scene_svg
from ..rules.rulebook import EXPANSIONS, OPTIONS, mixes_in
from ..rules.traders_and_builders import WARES
from ..syntax.parsing import Source
from ..words import LANGUAGES, Words, words
from .documents import as_written, drawable
from .view import View


class Call(NamedTuple):
    body: bytes
    query: dict[str, str]
    say: Words
    tilesets: Sequence[TileSet]

    def view(self) -> View:
        source = Source(self.body)
        if source.findings:
            raise error_for(*source.findings)
        return View(source.data, self.say, self.tilesets)


def score(call: Call) -> dict[str, Any]:
    state = read_text(call.body, tilesets=call.tilesets).table()
    findings = [finding.to_dict(call.say.lang) for finding in state.warnings]
    return score_data(state, call.say) | {
        "findings": findings,
        "comparison": comparison(state, call.say),
    }


def open_file(call: Call) -> dict[str, Any]:
    reading = read_text(call.body, tilesets=call.tilesets)
    if reading.document is not None:
        state = reading.table()
        wanted = (
            state.board if isinstance(state, Game) and call.query.get("as") == "board" else state
        )
        return {"document": to_data(wanted)}
    # A board with a misplayed tile, as the page saves it, must open there again.
    source = Source(call.body)
    document = as_written(source.data)
    if (
        document is None
        or source.findings
        or not drawable(read_data(document, None, call.tilesets))
    ):
        raise error_for(*reading.findings)
    return {"document": document}


def save(call: Call) -> dict[str, Any]:
    return {"text": to_text(open_file(call)["document"], call.query.get("format", "yaml"))}


def view(call: Call) -> dict[str, Any]:
    return call.view().answer()


def picture(call: Call) -> dict[str, Any]:
    scene = call.view().scene
    scene = scene._replace(marked=[] if scene.faces else [(0, 0)])
    return {"svg": scene_svg(scene, call.say("show.title"))}


def rules(call: Call) -> dict[str, Any]:
    say, query = call.say, call.query.get("q", "")
    rule_ids, dispute_ids = search(query)
    disputes = [settle(name, say) for name in dispute_ids]
    return {
        "rules": [rule_entry(rule, say) for rule in rule_ids],
        "disputes": [data | {"svg": scene_svg(scene, data["title"])} for data, scene in disputes],
    }


def page_words(call: Call) -> dict[str, Any]:
    say = call.say
    return {
        "lang": say.lang,
        "languages": {lang: words(lang)("page.language-name") for lang in LANGUAGES},
        "page": say.section("page"),
        "word": say.section("word"),
        "column": say.section("column"),
        "expansions": {name: mixes_in(name) for name in EXPANSIONS},
        "options": OPTIONS,
        "wares": WARES,
    }


ROUTES: dict[str, tuple[str, Callable[[Call], dict[str, Any]]]] = {
    "score": ("POST", score),
    "open": ("POST", open_file),
    "save": ("POST", save),
    "view": ("POST", view),
    "picture": ("POST", picture),
    "rules": ("GET", rules),
    "words": ("GET", page_words),
}
