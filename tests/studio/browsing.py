"""A real studio in a real browser, for the tests and the benchmark."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from rulewright.studio.project import Project
from rulewright.studio.serving import Server, listen

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_KEEP_TO_ITSELF = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # for whom Chromium has no sandbox
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=_KEEP_TO_ITSELF, chromium_sandbox=not is_root
        )
        yield browser
        browser.close()


@contextmanager
def served(pack: Path) -> Iterator[str]:
    """The address of a studio that is watching the pack."""
    ready = threading.Event()
    with listen(0) as listener:
        server = Server(Project(pack), listener, lambda _: ready.set())
        thread = threading.Thread(target=server.run_until_stopped, daemon=True)
        thread.start()
        try:
            assert ready.wait(60), "the studio didn't start"
            yield server.address
        finally:
            server.should_exit = True
            thread.join()
