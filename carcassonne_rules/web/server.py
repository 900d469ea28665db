"""Routes, limits and headers. Everything is read at the start: a request touches no file."""

from asyncio import Semaphore
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from .. import CarcassonneError, Finding, Game, InvalidInputError, TileSet, reference, validate
from ..render import tile_svg
from ..text import LANGUAGES, MAX_BYTES, Words, language, to_json, words
from . import api
from .api import Call, Data

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
MEDIA = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
AT_ONCE = 4  # answers being worked out. More threads would only slow each other.
Endpoint = Callable[[Request], Awaitable[Response]]


def _json(data: Data, status: int = 200) -> Response:
    return Response(to_json(data), status, HEADERS, "application/json")


def _refused(findings: Sequence[Finding], say: Words, status: int) -> Response:
    return _json({"valid": False, "findings": [f.to_dict(say.lang) for f in findings]}, status)


async def _body(request: Request) -> bytes:
    body = bytearray()
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > MAX_BYTES:
        raise InvalidInputError([Finding("too-large.bytes", limit=MAX_BYTES)])
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise InvalidInputError([Finding("too-large.bytes", limit=MAX_BYTES)])
    return bytes(body)


def _read_everything(tilesets: Sequence[TileSet]) -> None:
    """Ask for each thing that the library loads only when it is asked."""
    for encoding in (
        "cp950",
        "cp1252",
        "unicode_escape",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
    ):
        "".encode(encoding)
    validate({"setup": {"sets": {}}, "players": [], "replay": []})  # the importers
    validate({"player": []})  # what suggests a word
    game = Game(["one", "other"], reference.expansions(), tilesets=tilesets)
    for tile in game.catalog:
        tile_svg(game.tile(tile))
    for lang in LANGUAGES:
        words(lang).section("page")
    reference.search()


def application(tilesets: Sequence[TileSet] = (), lang: str | None = None) -> Starlette:
    """Return the ASGI application. Without `lang`, each browser's own language is used."""
    _read_everything(tilesets)
    free_thread = Semaphore(AT_ONCE)

    def words_for(request: Request) -> Words:
        wishes = [request.query_params.get("lang", ""), lang or ""]
        wishes += [
            tag.partition(";")[0] for tag in request.headers.get("accept-language", "").split(",")
        ]
        return words(next(filter(None, map(language, wishes)), "en"))

    def answering(answer: Callable[[Call], Data]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            say = words_for(request)
            try:
                call = Call(await _body(request), dict(request.query_params), say, tilesets)
                async with free_thread:
                    # A thread cannot be stopped, so start none for a client that has given up.
                    if await request.is_disconnected():
                        raise ClientDisconnect
                    return _json(await run_in_threadpool(answer, call))
            except CarcassonneError as error:
                status = {"too-large": 413, "syntax": 400}.get(error.code, 422)
                return _refused(error.findings, say, status)
            except ClientDisconnect:
                return Response(status_code=400)

        return endpoint

    def serving(path: Path) -> Endpoint:
        content = path.read_bytes()

        async def endpoint(request: Request) -> Response:
            return Response(content, 200, HEADERS, MEDIA[path.suffix])

        return endpoint

    async def unknown(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return _refused(
            [Finding("usage.route", reason=error.detail)], words_for(request), error.status_code
        )

    static = [path for path in Path(__file__).with_name("static").iterdir() if path.suffix in MEDIA]
    routes = [Route("/" if p.name == "index.html" else f"/{p.name}", serving(p)) for p in static]
    routes += [
        Route(f"/api/{name}", answering(answer), methods=[method])
        for name, (method, answer) in api.ROUTES.items()
    ]
    packing = [Middleware(GZipMiddleware, compresslevel=1)]  # a table's picture is 200 kB bare
    return Starlette(routes=routes, middleware=packing, exception_handlers={HTTPException: unknown})
