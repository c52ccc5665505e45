"""The addresses that the studio answers. None of them takes the name of a file on disk."""

import asyncio
import json
import os
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from rulewright.studio import problems
from rulewright.studio.guard import DOCUMENT_POLICY, Guard
from rulewright.studio.project import Project
from rulewright.studio.requests import Fields, read_fields
from rulewright.studio.studio import Answer, Studio
from rulewright.theme.fonts import SANS, SLAB

STATIC = Path(__file__).parent / "static"
LONGEST_WAIT = 25  # seconds; then the page asks again
# Python's own table comes from the registry on Windows, where scripts are often plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
}
Endpoint = Callable[[Request], Awaitable[Response]]


class News:
    """Wakes the pages that are waiting for the next save."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def announce(self) -> None:
        self._event.set()
        self._event = asyncio.Event()

    async def wait(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._event.wait(), LONGEST_WAIT)


def make_app(project: Project, port: int, news: News) -> Starlette:
    studio, lock = Studio(project), Lock()

    def endpoint(answer: Callable[[Fields], Response]) -> Endpoint:
        """Answers one at a time, off the loop, and turns every failure into words."""

        def alone(given: Fields) -> Response:
            with lock:
                return answer(given)

        async def respond(request: Request) -> Response:
            try:
                return await run_in_threadpool(alone, await read_fields(request))
            except Exception as failure:
                return _failure_response(failure)

        return respond

    def api(path: str, answer: Answer, method: str) -> Route:
        return Route(f"/api/{path}", endpoint(lambda given: _json_response(answer(given))), methods=[method])

    async def status(request: Request) -> Response:
        """With `after`, it waits until there is something newer than that revision."""
        if request.query_params.get("after") == project.outcome.revision:
            await news.wait()
        return await endpoint(lambda _: _json_response(project.status()))(request)

    async def picture(request: Request) -> Response:
        build = project.outcome.build
        if found := build and build.album.find(request.path_params["name"]):
            return _document_response(found.data, "image/svg+xml", cache="max-age=31536000, immutable")
        return PlainTextResponse("Not Found", 404)

    async def sheet(request: Request) -> Response:
        if found := studio.tray.find(request.path_params["key"]):
            download = _document_response(found[1], "application/octet-stream")
            download.headers["content-disposition"] = f"attachment; filename*=utf-8''{quote(found[0])}"
            return download
        return PlainTextResponse("These sheets have been replaced by newer ones.", 404)

    files = [*STATIC.rglob("*"), *SANS.files, *SLAB.files]
    routes = [
        _file_route("/", STATIC / "index.html"),
        *(_file_route(f"/static/{_static_name(path)}", path) for path in files if path.suffix in MEDIA_TYPES),
        Route("/api/status", status),
        *(api(path, answer, "GET") for path, answer in studio.queries().items()),
        *(api(path, answer, "POST") for path, answer in studio.commands().items()),
        Route(
            "/reference",
            endpoint(lambda given: _document_response(studio.edition(given).reference, "text/html")),
        ),
        Route("/verdict", endpoint(lambda _: _document_response(studio.trial.report(), "text/html"))),
        Route("/sheets/{key}", sheet),
        Route("/pictures/{name}", picture),
    ]
    return Starlette(routes=routes, middleware=[Middleware(Guard, port=port)])


def _static_name(path: Path) -> str:
    return path.relative_to(STATIC).as_posix() if path.is_relative_to(STATIC) else f"fonts/{path.name}"


def _file_route(address: str, path: Path) -> Route:
    async def respond(_: Request) -> Response:
        return Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix])

    return Route(address, respond)


def _json_response(content: Any, status: int = 200) -> Response:
    # In ASCII, because a request may bring text that UTF-8 can't carry back.
    return Response(json.dumps(content, separators=(",", ":")), status, media_type="application/json")


def _document_response(content: str | bytes, media_type: str, cache: str = "no-store") -> Response:
    headers = {"content-security-policy": DOCUMENT_POLICY, "cache-control": cache}
    return Response(content, headers=headers, media_type=media_type)


def _failure_response(failure: Exception) -> Response:
    if os.environ.get("RULEWRIGHT_DEBUG", "0") not in ("", "0"):
        traceback.print_exception(failure)
    return _json_response(
        {"error": problems.in_words(failure)}, 400 if problems.is_expected(failure) else 500
    )
