"""Routes, limits and headers. All is read at the start, but for what reads photographs."""

from asyncio import Semaphore
from collections.abc import Awaitable, Callable, Sequence
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from .. import CarcassonneError, TileSet
from ..text import Words
from .answering import Answer, answer, check_size, no_route, read_everything, refused, words_for
from .api import ROUTES, Call
from .page_files import MEDIA, page_files, policy

HEADERS = {
    "Content-Security-Policy": policy({"frame-ancestors": "'none'"}),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
AT_ONCE = 4  # answers being worked out. More threads would only slow each other.
Endpoint = Callable[[Request], Awaitable[Response]]


def _json(answered: Answer) -> Response:
    return Response(answered.text, answered.status, HEADERS, "application/json")


async def _body(route: str, request: Request) -> bytes:
    body = bytearray()
    declared = request.headers.get("content-length", "")
    if declared.isdecimal():
        check_size(route, int(declared[:20]))
    async for chunk in request.stream():
        body += chunk
        check_size(route, len(body))
    return bytes(body)


def application(tilesets: Sequence[TileSet] = (), lang: str | None = None) -> Starlette:
    """Return the ASGI application. Without `lang`, each browser's own language is used."""
    read_everything(tilesets)
    free_thread = Semaphore(AT_ONCE)

    def words_of(request: Request) -> Words:
        accepted = request.headers.get("accept-language", "").split(",")
        tags = [tag.partition(";")[0] for tag in accepted]
        return words_for([request.query_params.get("lang", ""), lang or "", *tags])

    def answering(route: str) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            say = words_of(request)
            try:
                call = Call(await _body(route, request), dict(request.query_params), say, tilesets)
                async with free_thread:
                    # A thread cannot be stopped, so start none for a client that has given up.
                    if await request.is_disconnected():
                        raise ClientDisconnect
                    return _json(await run_in_threadpool(answer, route, call))
            except CarcassonneError as error:
                return _json(refused(error, say))
            except ClientDisconnect:
                return Response(status_code=400)

        return endpoint

    def serving(name: str, content: bytes) -> Route:
        async def endpoint(request: Request) -> Response:
            return Response(content, 200, HEADERS, MEDIA[PurePath(name).suffix])

        return Route("/" if name == "index.html" else f"/{name}", endpoint)

    async def unknown(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return _json(no_route(error.status_code, words_of(request)))

    routes = [serving(name, content) for name, content in page_files().items()]
    routes += [
        Route(f"/api/{name}", answering(name), methods=[method])
        for name, (method, _) in ROUTES.items()
    ]
    packing = [Middleware(GZipMiddleware, compresslevel=1)]  # a table's picture is 200 kB bare
    return Starlette(routes=routes, middleware=packing, exception_handlers={HTTPException: unknown})
