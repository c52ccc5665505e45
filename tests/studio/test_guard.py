import re

import pytest

from rulewright.studio import requests
from rulewright.studio.app import STATIC
from rulewright.studio.serving import listen
from tests.demo import edit


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "studio.example:8642"},
        {"host": "127.0.0.1:8643"},
        {"host": "localhost.example:8642"},
        {"origin": "http://studio.example"},
        {"origin": "http://127.0.0.1:8643"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(market, headers):
    assert market.client.get("/api/status", headers=headers).status_code == 403
    assert market.client.post("/api/table/start", json={}, headers=headers).status_code == 403
    assert market.table is None


def test_the_studios_own_names_are_answered(market):
    headers = {"host": "localhost:8642", "origin": "http://localhost:8642", "sec-fetch-site": "same-origin"}
    assert market.client.post("/api/table/start", json={}, headers=headers).status_code == 200
    assert market.client.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


@pytest.mark.parametrize(
    "path",
    ["/game.yaml", "/static/%2e%2e/app.py", "/static/", "/pictures/%2e%2e%2fgame.yaml", "/pictures/x.svg"],
)
def test_no_address_reaches_a_file(market, path):
    assert market.client.get(path).status_code == 404


def test_a_body_must_be_a_json_object_of_modest_size(market, monkeypatch):
    monkeypatch.setattr(requests, "LARGEST_BODY", 100)
    as_json = {"content-type": "application/json"}
    for content, headers in [("{}", {"content-type": "text/plain"}), ("[1]", as_json), ("{", as_json)]:
        assert market.client.post("/api/table/start", content=content, headers=headers).status_code == 400
    assert "too large" in market.refusal("start", save="x" * 200)
    assert market.table is None


def test_what_comes_from_a_pack_can_run_no_script(market):
    edit(market.folder / "cards.csv", "Apple", "<b>Apple</b>")
    market.project.reload()
    reference = market.client.get("/reference")
    picture = market.client.get(market.get("gallery")["designs"][0]["picture"])
    assert "&lt;b&gt;Apple" in reference.text and "<b>Apple" not in reference.text
    for response in (reference, picture):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "sandbox" in policy and "script" not in policy
    assert "unsafe" not in market.client.get("/").headers["content-security-policy"]


def test_the_page_parses_no_markup_and_fetches_nothing_from_elsewhere():
    texts = [path.read_text(encoding="utf-8") for path in STATIC.rglob("*.*")]
    risky = (
        r"innerHTML|outerHTML|insertAdjacentHTML|srcdoc|document\.write|https?://(?!www\.w3\.org/2000/svg)"
    )
    assert texts and not [found for text in texts for found in re.findall(risky, text)]


def test_it_listens_on_loopback_and_says_when_the_port_is_in_use(cli):
    with listen(0) as listener:
        host, port = listener.getsockname()
        result = cli("studio", "pig", "--port", port)
    assert host == "127.0.0.1"
    assert result.status == 2 and f"Port {port} is in use" in result.err and "--port" in result.err
