import pytest
from starlette.testclient import TestClient

from rulewright.studio.app import News, make_app
from rulewright.studio.project import Project
from tests.studio.packs import MARKET

PORT = 8642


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
