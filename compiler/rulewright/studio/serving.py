"""Runs the studio on a loopback port."""

import asyncio
import errno
import socket
from collections.abc import Callable
from threading import Event

import uvicorn

from rulewright.diagnostics import UsageError
from rulewright.studio.app import News, make_app
from rulewright.studio.project import Project

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UsageError(
                f"Port {port} is in use, perhaps by a studio that is already open. "
                "Close that, or choose another port with --port. --port 0 takes any free one."
            ) from None
        # Windows keeps ranges of ports for itself, which differ from one computer to the next.
        raise UsageError(f"Port {port} can't be used here ({error}). --port 0 takes any free one.") from None


class Server(uvicorn.Server):
    """Serves the page and watches the pack, until Ctrl-C or `should_exit`."""

    def __init__(self, project: Project, listener: socket.socket, on_ready: Callable[[str], object]) -> None:
        port = listener.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{port}/"
        self._project, self._listener, self._on_ready = project, listener, on_ready
        self._news, self._stop = News(), Event()
        app = make_app(project, port, self._news)
        super().__init__(
            uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        )

    def run_until_stopped(self) -> None:
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._watcher = asyncio.create_task(self._follow_saves())
        self._on_ready(self.address)

    async def on_tick(self, counter: int) -> bool:
        if self._watcher.done():  # a studio that has stopped watching would mislead
            self._watcher.result()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop.set()
        self._news.announce()  # or the waiting pages would hold it up
        await super().shutdown(sockets)
        await self._watcher

    async def _follow_saves(self) -> None:
        try:
            while await asyncio.to_thread(self._project.reload_on_save, self._stop):
                self._news.announce()
        finally:
            self._stop.set()  # if this is cancelled, or else the thread would keep the program from ending
