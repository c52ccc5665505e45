"""Between the files and the page: print, verdicts, the editor, and what the page remembers."""

import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

from rulewright.studio import judging
from tests.demo import edit
from tests.studio.gestures import download, press, start
from tests.studio.packs import CARDS, GAME, MARKET

BUST = "format: 1\nmodule: bust\nname: Bust\nexcludes: [boom]\n"
FRENCH = "format: 1\nlanguage: fr\nname: Essor\n"


def text_of(pdf):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def test_a_card_that_overflows_is_a_problem_in_any_view_and_prints_as_a_draft(visit, folder):
    page = visit(folder, "table")
    health = page.locator("#health")
    expect(health).to_have_text("2 warnings")
    edit(folder / "cards.csv", "Honey", "Honey" * 30)
    expect(health).to_contain_text("1 error")
    expect(page.locator("#problems")).to_contain_text("There is no room for the name")

    press(page, "Print…")
    dialog = page.get_by_role("dialog")
    press(dialog, "Make the PDFs")
    expect(dialog).to_contain_text("Nothing was printed")
    dialog.get_by_label("Draft").check()
    dialog.get_by_label("Paper", exact=False).first.select_option("letter")
    press(dialog, "Make the PDFs")
    cards = download(page, dialog.get_by_role("link", name="cards.pdf"))
    assert "Garlic" in text_of(cards)
    assert sorted(map(round, pypdfium2.PdfDocument(cards)[0].get_size())) == [612, 792]
    assert "Too dear" in text_of(download(page, dialog.get_by_role("link", name="reference.pdf")))


def test_a_search_finds_stats_and_what_it_finds_can_be_printed(visit, folder):
    edit(folder / "cards.csv", "Eel,1", "Eel,13")
    edit(folder / "cards.csv", "Apple,1", "Apple 3,1")
    page = visit(folder, "cards")
    page.get_by_label("Search").fill("price 3")
    expect(page.locator("figcaption code")).to_have_text(["candle", "garlic"])

    press(page, "Print…")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("More options").click()
    dialog.get_by_label("Bleed").fill("40")
    press(dialog, "Make the PDFs")
    expect(dialog.get_by_role("alert")).to_have_text("The bleed must be from 0 to 10 mm.")
    dialog.get_by_label("Bleed").fill("1.5")
    dialog.get_by_label("PNG").fill("30")
    press(dialog, "Make the PDFs")
    printed = text_of(download(page, dialog.get_by_role("link", name="cards.pdf")))
    assert "Candle" in printed and "Garlic" in printed and "Apple" not in printed
    with zipfile.ZipFile(download(page, dialog.get_by_role("link", name="pictures.zip"))) as pictures:
        assert "png/cards/candle.png" in pictures.namelist()


def test_an_enlarged_card_follows_a_save_and_gets_a_verdict(visit, folder, monkeypatch):
    monkeypatch.setattr(judging, "JOBS", 1)
    edit(folder / "game.yaml", "{is: coins}", "{is: coins + (sum of value of ware for each ware in vault)}")
    edit(folder / "game.yaml", "{price: number}", "{price: number, value: {type: number, default: 4}}")
    edit(
        folder / "cards.csv", "count\napple,ware,Apple,1,deck,1", "count,value\napple,ware,Apple,1,deck,1,40"
    )
    page = visit(folder, "cards")
    page.get_by_label("Search").fill("fenn")
    page.get_by_role("img", name="Fennel").click()
    dialog = page.get_by_role("dialog")
    picture = dialog.locator("img").get_attribute("src")
    edit(folder / "cards.csv", "fennel,ware,Fennel", "fennel,ware,Dill")
    expect(dialog.get_by_role("heading")).to_have_text("Dill")
    assert dialog.locator("img").get_attribute("src") != picture
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Dill")).to_be_focused()

    page.get_by_label("Search").fill("")
    page.get_by_role("img", name="Apple").click()
    press(dialog, "Is it balanced?")
    dialog.get_by_label("Played by").select_option("greedy")
    press(dialog, "Find out")
    expect(dialog.get_by_role("progressbar")).to_be_visible()
    expect(dialog.locator(".verdict")).to_have_text("Strong")  # it scores 40 where the others score 4
    with page.expect_popup() as report:
        dialog.get_by_role("link", name="The whole report").click()
    expect(report.value.locator("body")).to_contain_text("Apple")
    report.value.close()

    page.reload()
    press(page, "Apple: strong")
    edit(folder / "cards.csv", ",40", ",4")
    expect(dialog).to_contain_text("The files have changed since this verdict.")


def test_a_problem_and_a_card_open_in_the_editor(visit, folder, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    page = visit(folder, "cards")
    # The address is noted, and never handed to the computer.
    page.evaluate("""() => navigation.addEventListener("navigate", (event) => {
      window.asked = event.destination.url;
      event.preventDefault();
    })""")
    page.get_by_role("img", name="Bread").click()
    page.get_by_role("link", name="cards.csv, row 3").click()
    expect(page.locator("#toast")).to_contain_text("Opening")
    assert opened == [str(folder / "cards.csv")]
    page.keyboard.press("Escape")

    edit(folder / "game.yaml", "to vault", "to valut")
    page.locator(".problem.error").get_by_role("link").click()
    page.get_by_label("Your editor").select_option("vscodium")
    press(page, "Open it")
    line = GAME.splitlines().index("      move ware to vault") + 1
    assert page.evaluate("asked") == f"vscodium://file{folder.as_posix()}/game.yaml:{line}:20"
    press(page, "Print…")
    expect(page.get_by_role("dialog")).to_contain_text("this prints the build before it")


@pytest.mark.parametrize("path", ["../secret.yaml", "run.sh"])
def test_only_the_packs_own_documents_are_opened(market, monkeypatch, path):
    monkeypatch.setattr("click.launch", pytest.fail)
    (market.folder / path).write_text("")
    response = market.client.post("/api/open", json={"path": str(market.folder / path)})
    assert response.status_code == 400 and "only opens" in response.json()["error"]


def test_the_switches_say_what_they_did_and_outlive_a_reload(visit, write_pack):
    rules = "".join(f"  rule_{n}: {{name: Rule {n}, text: Number {n} holds.}}\n" for n in range(80))
    game = GAME.replace("rules:\n", f"rules:\n{rules}")
    more = "".join(f"  extra_{n}: {{text: A boom rule., about: dealing}}\n" for n in range(20))
    boom = MARKET["boom/module.yaml"].replace("rules:\n", f"rules:\n{more}")
    files = {
        "game.yaml": game,
        "boom/module.yaml": boom,
        "boom/lang/fr.yaml": FRENCH,
        "bust/module.yaml": BUST,
    }
    page = visit(write_pack(MARKET | files, "market"), "reference")
    reference = page.frame_locator("iframe:not(.loading)")
    passage = reference.locator("main").get_by_text("Number 50 holds.")
    passage.evaluate("(element) => element.scrollIntoView({behavior: 'instant'})")
    height = passage.bounding_box()["y"] - page.locator(".pages").bounding_box()["y"]

    def assert_in_place():
        now = passage.bounding_box()["y"] - page.locator(".pages").bounding_box()["y"]
        assert now == pytest.approx(height, abs=30)

    page.get_by_label("Bust").check()
    page.get_by_label("Boom").check()
    expect(page.locator(".switch-news")).to_have_text("Switched off Bust, which can't go with Boom.")
    expect(page.get_by_label("Boom")).to_be_focused()
    expect(reference.locator("html")).to_contain_text("Rich times")
    assert_in_place()

    page.get_by_label("Language").select_option("fr")
    expect(reference.locator("html")).to_have_attribute("lang", "fr")
    page.reload()
    expect(page.get_by_label("Essor")).to_be_checked()
    expect(reference.locator("html")).to_have_attribute("lang", "fr")
    assert_in_place()

    page.keyboard.press("2")
    expect(page.get_by_role("img", name="Jade")).to_be_visible()
    page.keyboard.press("3")
    expect(page.locator("iframe")).to_be_focused()
    assert_in_place()


def test_the_keyboard_goes_on_from_where_it_was(visit, folder):
    page = visit(folder)
    start(page, "person", "random")
    purse = page.get_by_role("region", name="Seat 1").get_by_role("button", name="Coins")
    purse.press("Enter")
    page.keyboard.type("20\n")
    expect(purse).to_contain_text("20")
    expect(purse).to_be_focused()
    page.keyboard.press("2")
    expect(page.locator(".shelves")).to_be_focused()
    page.keyboard.press("1")
    expect(page.locator("#table-view :focus")).to_have_count(1)


def test_the_hint_for_a_new_column_can_be_followed(visit, folder):
    page = visit(folder, "cards")
    (folder / "cards.csv").write_text(
        CARDS.replace("count\n", "count,Shelf life\n").replace("Apple,1,deck,1", "Apple,1,deck,1,7")
    )
    line = page.locator(".problem.error .hint code").first.inner_text()
    edit(folder / "game.yaml", "{price: number}", f"{{price: number, {line}}}")
    expect(page.locator("#health")).not_to_contain_text("error")
    page.get_by_label("Search").fill("shelf life 7")
    expect(page.locator("figcaption code")).to_have_text(["apple"])
