import pytest

from rulewright.diagnostics import UsageError
from rulewright.studio import edition
from tests.demo import edit
from tests.studio.packs import CARDS, GAME, MARKET

EXPANSION = "format: 1\nmodule: spice\nextends: market\ncards:\n  mace: {kind: ware, price: 2}\n"


def pictures(studio, **query):
    return {design["id"]: design["picture"] for design in studio.get("gallery", **query)["designs"]}


def test_a_mistake_is_shown_with_its_line_over_the_last_good_build(market):
    good = market.get("status")
    edit(market.folder / "game.yaml", "move ware to vault", "move ware to valut")
    market.project.reload([market.folder / "game.yaml"])

    status = market.get("status", after=good["revision"])
    [problem] = [each for each in status["problems"]["shown"] if each["severity"] == "error"]
    [place] = problem["places"]
    assert place["source"] == ["      move ware to ", "valut", ""]
    assert place["line"] == GAME.splitlines().index("      move ware to vault") + 1
    assert problem["hint"] == "Did you mean `vault`?"
    assert (status["build"], status["changed"]) == (good["build"], ["game.yaml"])
    assert "apple" in pictures(market)


def test_a_mistake_in_a_spreadsheet_names_its_cell(market):
    edit(market.folder / "cards.csv", "Bread,2", "Bread,two")
    market.project.reload()
    assert market.get("status")["problems"]["shown"][0]["places"][0]["where"].endswith("row 3, column D")


def test_a_pack_that_is_broken_at_the_start_opens(write_pack, open_studio):
    studio = open_studio(write_pack(MARKET | {"game.yaml": GAME.replace("players: 2", "players: [2")}))
    status = studio.get("status")
    assert status["build"] is None and status["problems"]["errors"]
    assert "put right" in studio.refusal("start")

    (studio.folder / "game.yaml").write_text(GAME, encoding="utf-8")
    studio.project.reload()
    assert studio.get("status")["build"]["name"] == "Market"


def test_a_pack_without_rules_shows_its_cards(write_pack, open_studio):
    studio = open_studio(write_pack({"game.yaml": "format: 1\ngame: demo\ncards:\n  ace: {text: Win.}\n"}))
    assert studio.get("status")["build"]["playable"] is False
    assert list(pictures(studio)) == ["ace"]
    assert "no phase called `game`" in studio.refusal("start")


def test_a_pack_that_is_not_there_is_a_wrong_call_at_first_and_a_problem_later(market, open_studio, tmp_path):
    with pytest.raises(UsageError, match="no folder or game"):
        open_studio(tmp_path / "nowhere")
    market.folder.rename(tmp_path / "moved")
    market.project.reload()
    assert "moved or deleted" in market.get("status")["problems"]["shown"][0]["message"]


def test_only_the_edited_card_gets_a_new_picture(market):
    before = pictures(market)
    edit(market.folder / "cards.csv", "Apple,1", "Apple,2")
    market.project.reload()
    after = pictures(market)
    assert [name for name in after if after[name] != before[name]] == ["apple"]
    assert market.client.get(after["apple"]).text.startswith("<svg")


def test_search_ignores_case_and_accents(market):
    edit(market.folder / "cards.csv", "Dates", "Dattes séchées")
    market.project.reload()
    assert list(pictures(market, search="SECHEES ware")) == ["dates"]
    assert pictures(market, search="dattes apple") == {}


def test_an_expansions_own_cards_come_first(write_pack, open_studio):
    write_pack(MARKET, "market")
    studio = open_studio(write_pack({"module.yaml": EXPANSION + "change: {eel: {price: 3}}"}, "spice"))
    shelved = [(design["shelf"], design["id"]) for design in studio.get("gallery")["designs"]]
    assert shelved[:3] == [("Spice", "eel"), ("Spice", "mace"), ("Wares", "apple")]
    studio.start()
    assert studio.get("table/kit")["pieces"][:3] == ["eel", "mace", "apple"]


def test_a_large_gallery_comes_in_pages(market, monkeypatch):
    monkeypatch.setattr(edition, "PAGE_SIZE", 4)
    pages = [list(pictures(market, page=page)) for page in (0, 1, 2, 99)]
    assert pages[0] + pages[1] + pages[2] == [row.partition(",")[0] for row in CARDS.splitlines()[1:]]
    assert pages[3] == pages[2]


def test_a_text_that_does_not_fit_is_a_problem(write_pack, open_studio):
    studio = open_studio(
        write_pack({"game.yaml": f"format: 1\ngame: demo\ncards:\n  saga: {{text: {'word ' * 900}}}\n"})
    )
    assert [problem["code"] for problem in studio.get("gallery")["problems"]["shown"]] == ["text-overflow"]


def test_a_damaged_picture_spoils_only_its_own_card(write_pack, open_studio):
    game = "format: 1\ngame: demo\ncards:\n  ace: {image: ace.png}\n  two: {text: Draw.}\n"
    studio = open_studio(write_pack({"game.yaml": game, "ace.png": b"\x89PNG\r\n\x1a\n half written"}))
    assert [problem["code"] for problem in studio.get("gallery")["problems"]["shown"]] == ["bad-picture"]
    drawn = {name: studio.client.get(address).text for name, address in pictures(studio).items()}
    assert [name for name, svg in drawn.items() if "#eceef0" in svg] == ["ace"]  # the grey of a placeholder


def test_modules_and_language_are_switched_without_a_reload(market):
    def reference(**query):
        return market.client.get("/reference", params=query)

    assert "jade" not in pictures(market) and "jade" in pictures(market, modules="boom")
    assert "Rich times" not in reference().text and "Rich times" in reference(modules="boom").text
    assert '<html lang="fr"' in reference(lang="fr").text
    assert reference(modules="bust").json() == {"error": "market has no module `bust`."}
    assert reference(lang="tlh").status_code == 400


@pytest.mark.parametrize("game", [GAME, GAME.replace("to vault", "to valut")], ids=["sound", "broken"])
def test_an_expansion_is_watched_with_the_game_that_it_extends(write_pack, open_studio, game):
    base = write_pack(MARKET | {"game.yaml": game}, "market")
    studio = open_studio(write_pack({"module.yaml": EXPANSION}, "spice"))
    assert studio.project.watcher.folders == {base.resolve(), studio.folder.resolve()}
