"""What each route answers. A refusal is raised, and the server gives it a 4xx status."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import (
    Finding,
    Game,
    InvalidInputError,
    TileSet,
    dumps,
    explain,
    loads,
    reference,
    to_data,
    validate,
)
from ..text import LANGUAGES, Fields, Words, parse, words
from .documents import Data, as_written, board_keys
from .view import View

__all__ = ["ROUTES", "Call", "Data"]

NO_CONTROLS = ("discards", "floors-built")  # of a game's board, which the page could not keep true


class Call(NamedTuple):
    body: bytes
    query: dict[str, str]
    say: Words
    tilesets: Sequence[TileSet]

    def view(self) -> View:
        return View(parse(self.body), self.say, self.tilesets)


def score(call: Call) -> Data:
    as_played = Fields({"as_played": call.query.get("as_played")}, ["as_played"]).flag("as_played")
    state, lang = loads(call.body, tilesets=call.tilesets, as_played=bool(as_played)), call.say.lang
    return {
        "valid": True,
        **explain.scoresheet(state, lang).to_dict(),
        "findings": [finding.to_dict(lang) for finding in state.warnings],
        "comparison": explain.editions(state, lang).to_dict(),
    }


def _document(call: Call) -> Data:
    report = validate(call.body, tilesets=call.tilesets)
    if report.draft is not None:
        # A board with a misplayed tile, as the page saves it, must open there again.
        document = as_written(parse(call.body))
        if document is not None:
            return document
    state = report.state()
    if isinstance(state, Game) and call.query.get("as") == "board":
        return {key: value for key, value in to_data(state.board).items() if key not in NO_CONTROLS}
    return to_data(state)


def open_file(call: Call) -> Data:
    return {"document": _document(call)}


def save(call: Call) -> Data:
    document, format = _document(call), call.query.get("format", "yaml")
    if format not in ("yaml", "json"):
        raise InvalidInputError([Finding("usage.format", value=format)])
    return {"text": dumps(document, "json" if format == "json" else "yaml")}


def view(call: Call) -> Data:
    return call.view().answer()


def picture(call: Call) -> Data:
    return {"svg": call.view().picture().svg()}


def rules(call: Call) -> Data:
    found = reference.search(call.query.get("q", ""), call.say.lang)
    return {
        "rules": [rule.to_dict() for rule in found.rules],
        "disputes": [one.to_dict() | {"svg": one.picture.svg(one.title)} for one in found.disputes],
    }


def page_words(call: Call) -> Data:
    say, keys = call.say, board_keys()
    mixed = keys["tiles-only"]["items"]["enum"]
    return {
        "lang": say.lang,
        "languages": {lang: words(lang)("page.language-name") for lang in LANGUAGES},
        "page": dict(say.section("page")),
        "word": dict(say.section("word")),
        "column": dict(say.section("column")),
        "expansions": {name: name in mixed for name in reference.expansions()},
        "options": reference.options(),
        "wares": list(keys["goods"]["additionalProperties"]["properties"]),
        "titles": {name: list(Game(["a", "b"], [name]).titles) for name in reference.expansions()},
    }


ROUTES: dict[str, tuple[str, Callable[[Call], Data]]] = {
    "score": ("POST", score),
    "open": ("POST", open_file),
    "save": ("POST", save),
    "view": ("POST", view),
    "picture": ("POST", picture),
    "rules": ("GET", rules),
    "words": ("GET", page_words),
}
