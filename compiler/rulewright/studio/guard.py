"""Keeps other web sites out. Any page in the designer's browser can send requests to a loopback port."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_CLOSED = "default-src 'none'; base-uri 'none'; form-action 'none'"
PAGE_POLICY = (
    f"{_CLOSED}; frame-ancestors 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; frame-src 'self'"
)
# For what is made from a pack's own files: it may style itself, but can't run or fetch anything.
DOCUMENT_POLICY = (
    f"{_CLOSED}; frame-ancestors 'self'; style-src 'unsafe-inline'; img-src data:; sandbox allow-same-origin"
)
_HEADERS = {
    "content-security-policy": PAGE_POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        suffixes = (f":{port}", "") if port == 80 else (f":{port}",)
        self._hosts = {name + suffix for name in ("127.0.0.1", "localhost") for suffix in suffixes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        is_allowed = scope["type"] == "lifespan" or self._is_own(scope)
        app = self._app if is_allowed else PlainTextResponse("The studio only answers its own page.", 403)
        await app(scope, receive, send_with_headers)

    def _is_own(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        return (
            host in self._hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and (not is_foreign or scope["path"] == "/")  # a link from elsewhere may open the page
        )
