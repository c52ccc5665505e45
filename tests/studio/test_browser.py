import re

from playwright.sync_api import expect

from tests.demo import edit
from tests.studio.gestures import move, point_at, press, start


def test_an_edited_card_changes_and_a_typo_shows_its_line(visit, folder):
    page = visit(folder, "cards")
    apple, bread = (page.get_by_role("img", name=name) for name in ("Apple", "Bread"))
    pictures = apple.get_attribute("src"), bread.get_attribute("src")

    edit(folder / "cards.csv", "Apple,1", "<b>Crab</b> Apple,7")
    expect(apple).to_have_attribute("alt", re.compile("^<b>Crab</b> Apple"))
    assert apple.get_attribute("src") != pictures[0] and bread.get_attribute("src") == pictures[1]
    apple.click()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("<b>Crab</b> Apple")
    page.keyboard.press("Escape")

    page.set_viewport_size({"width": 600, "height": 600})
    edit(folder / "cards.csv", "Honey,4", "Honey,5")
    expect(page.get_by_role("img", name="Honey")).to_be_in_viewport()

    edit(folder / "game.yaml", "to vault", "to valut")
    problem = page.locator(".problem.error")
    expect(problem.locator("pre")).to_contain_text("move ware to valut")
    expect(problem.locator("mark")).to_have_text("valut")
    expect(problem).to_contain_text("Did you mean vault?")
    expect(bread).to_be_visible()

    edit(folder / "game.yaml", "to valut", "to vault")
    expect(page.locator("#problems")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("bre")
    expect(page.locator(".shelf img")).to_have_count(1)


def test_a_broken_pack_opens_and_its_reference_follows_the_switches(visit, folder):
    edit(folder / "game.yaml", "to vault", "to valut")
    page = visit(folder, "reference")
    expect(page.get_by_role("heading", name="Nothing to show yet")).to_be_visible()
    edit(folder / "game.yaml", "to valut", "to vault")
    reference = page.frame_locator("iframe:not(.loading)").locator("html")
    expect(reference).to_contain_text("Too dear")
    expect(reference).not_to_contain_text("Rich times")
    page.get_by_label("Boom").check()
    expect(reference).to_contain_text("Rich times")
    page.get_by_label("Language").select_option("fr")
    expect(reference).to_have_attribute("lang", "fr")


def test_trying_a_card_out(visit, folder):
    edit(folder / "game.yaml", "{is: coins}", "{is: coins - limit}")
    page = visit(folder)
    start(page, "person", "person")
    dialog = page.get_by_role("dialog")
    page.keyboard.press("c")
    page.keyboard.type("ivo\n")
    ivory = page.get_by_role("region", name="Hand").get_by_role("button", name="Ivory")
    ivory.click()
    expect(dialog).to_contain_text("Too dear. Nothing above the limit may be stored. market/game.yaml:28")
    page.keyboard.press("Escape")

    edit(folder / "game.yaml", "is: 5", "is: 8")
    expect(page.locator(".notice")).to_have_text("Replayed 1 step under the new rules.")
    press(page, "Why?")
    press(dialog, "Price limit")  # which the score is worked out from
    expect(dialog.locator(".total th")).to_have_text("8")
    page.keyboard.press("Escape")

    ivory.click()
    expect(page.get_by_role("heading", name="Pass to seat 2")).to_be_visible()
    expect(page.locator(".piece")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    purse = page.get_by_role("region", name="Seat 1").get_by_role("button", name="Coins")
    expect(purse).to_have_text("Coins 1")

    with page.expect_download() as download:
        press(page, "Save")
    press(page, "Save as a scenario…")
    page.keyboard.type("dear ivory\n")
    expect(page.locator("#toast")).to_contain_text("dear_ivory.yaml")

    edit(folder / "game.yaml", "is: 8", "is: 7")
    press(page, "I am seat 1")
    expect(page.locator(".notice")).to_contain_text("stopped at step 2 of 2.“Store Ivory” can't be played")
    with page.expect_file_chooser() as chooser:
        press(page, "Load…")
    chooser.value.set_files(download.value.path())
    press(page, "I am seat 1")
    expect(purse).to_have_text("Coins 9")


def test_greenovation_is_played_to_the_end(visit, shipped):
    page = visit(shipped("greenovation"))
    page.clock.install()
    start(page, "person", "random")
    page.locator(".piece.offered").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    moves, scores = page.locator(".decision > .moves button"), page.get_by_role("table", name="Scores")
    expect(page.get_by_role("list", name="Log")).to_contain_text("Seat 1 chooses: Play")
    while not scores.count():
        old = page.locator(".decision h2").element_handle()
        if moves.count():
            moves.first.click()
        else:
            page.clock.fast_forward(1000)  # the pause in which a bot's move is shown
        old.wait_for_element_state("hidden")
    points = [int(text) for text in scores.locator("td").all_inner_texts()]
    assert len(points) == 2 and points[0] > 0
    expect(scores.locator(".winner td").first).to_have_text(str(max(points)))


def test_a_turned_tile_is_placed_in_small_city(visit, shipped):
    page = visit(shipped("small_city"))
    page.get_by_label("Cover the table").uncheck()
    start(page, "person", "person")
    panel = page.locator(".decision")
    sites = iter(["a1", "a1", "g7"])  # both City Halls, and the Mayor
    while not panel.get_by_role("button", name="Build Medium Park").count():
        if page.locator(".board[tabindex]").count():
            move(page, lambda: page.mouse.click(*point_at(page, next(sites))))
        else:
            move(page, panel.locator(".moves button").first.click)
    move(page, lambda: press(panel, "Build Medium Park"))

    page.mouse.click(*point_at(page, "a1"))
    expect(page.locator("#toast")).to_contain_text("Not on a1 (City Hall), b1 (City Hall)")
    page.mouse.move(*point_at(page, "d4"))
    ghost = page.locator(".ghost .legal .body")
    lying = ghost.bounding_box()
    page.keyboard.press("r")
    standing = ghost.bounding_box()
    assert lying["width"] > lying["height"] and standing["height"] > standing["width"]
    page.mouse.click(*point_at(page, "d4"))
    expect(page.get_by_role("img", name="Medium Park at d4")).to_be_visible()
    expect(page.get_by_role("list", name="Log")).to_contain_text("borough at d4 d5.")


def test_connect_four_is_won_by_keyboard_on_a_narrow_window(visit, shipped):
    page = visit(shipped("connect_four"), width=360)
    start(page, "person", "person")
    page.keyboard.press("m")
    page.keyboard.press("ArrowLeft")
    for arrow in ["ArrowLeft", "ArrowRight"] * 3 + ["ArrowLeft"]:
        page.keyboard.press(arrow)
        move(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_role("heading", name="Seat 1 wins")).to_be_in_viewport()
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".marks title").all_text_contents() == [
        f"Discs of seat {seat} at {cell}"
        for seat, cells in ((1, "a3 a4 a5 a6"), (2, "b4 b5 b6"))
        for cell in cells.split()
    ]
