import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from rulewright.resources import shipped_games
from rulewright.studio.app import News, make_app
from rulewright.studio.project import Project
from tests.studio.browsing import CHROMIUM, chromium, served
from tests.studio.packs import MARKET

PORT = 8642
PATIENCE = 60_000  # milliseconds; only a failing test waits that long


class Session:
    """The page's side of the conversation. The test client calls the app directly, without a socket."""

    def __init__(self, pack, **arguments):
        self.folder = pack
        self.project = Project(pack, arguments)
        self.client = TestClient(make_app(self.project, PORT, News()), f"http://127.0.0.1:{PORT}")

    def get(self, path, **query):
        response = self.client.get(f"/api/{path}", params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, **body):
        response = self.client.post(f"/api/table/{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, path, **body):
        response = self.client.post(f"/api/table/{path}", json=body)
        assert response.status_code == 400, response.text
        return response.json()["error"]

    @property
    def table(self):
        return self.get("table")["table"]

    def start(self, *occupants, seed=1, **more):
        return self.post("start", occupants=occupants, seed=seed, **more)["table"]

    def step(self, path, **body):
        return self.post(path, stamp=self.table["stamp"], **body)["table"]

    def play(self, name):
        [action] = [choice["action"] for choice in self.table["choices"] if choice["name"] == name]
        return self.step("move", action=action)


@pytest.fixture
def open_studio():
    return Session


@pytest.fixture
def market(write_pack):
    return Session(write_pack(MARKET, "market"))


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("RULEWRIGHT_REQUIRE_BROWSER") else pytest.skip
        give_up("The browser tests need `chromium` on the PATH, and it isn't there.")
    expect.set_options(timeout=PATIENCE)
    with chromium() as found:
        yield found


@pytest.fixture
def visit(browser):
    """Opens a pack's studio. An error in a script, or a breach of the page's policy, fails the test."""
    errors = []
    with ExitStack() as stack:

        def open_page(pack, view="", width=1300, **options):
            address = stack.enter_context(served(pack))
            page = stack.enter_context(
                browser.new_page(viewport={"width": width, "height": 850}, reduced_motion="reduce", **options)
            )
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", errors.append)
            page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line))
            page.goto(f"{address}#{view}")
            return page

        yield open_page
    assert not errors


@pytest.fixture
def shipped(tmp_path):
    return lambda game: shutil.copytree(shipped_games()[game], tmp_path / game)


@pytest.fixture
def folder(write_pack):
    return write_pack(MARKET, "market")
