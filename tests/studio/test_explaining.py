"""The table says what holds in this game, what a move changed, and why."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo import edit
from tests.studio.gestures import move, point_at, press, start
from tests.studio.packs import SHORE

STORM = "format: 1\nmodule: storm\nname: Storm\nrules:\n  gale: {effect: increase surcharge by 3}\n"
HAGGLE = '{phrase: haggle a little, effect: "this turn: increase score by 1"}'
GUILD = (
    "format: 1\nmodule: guild\nname: Guild\nper: player\nrules:\n  dues: {effect: increase surcharge by 10}\n"
)


@pytest.fixture
def shore(write_pack):
    return write_pack({"game.yaml": SHORE, "storm/module.yaml": STORM, "guild/module.yaml": GUILD}, "shore")


def refusal_at(page, cell):
    page.mouse.click(*point_at(page, cell))
    toast = page.locator("#toast")
    expect(toast).to_contain_text(f"Not on {cell}")
    return toast.inner_text()


def test_why_not_speaks_of_every_cell_and_why_gives_a_scores_parts(visit, shore):
    page = visit(shore)
    start(page, "person", "person")
    move(page, page.get_by_role("button", name="Build Hut").click)
    move(page, lambda: page.mouse.click(*point_at(page, "c1")))
    expect(page.get_by_role("region", name="Seat 2")).to_contain_text("to move")

    press(page, "Why not?")
    villa = page.locator(".refused", has_text="Villa")
    expect(villa).to_contain_text("costs at least 9 coins, and you have 5")  # inland; 13 by the sea
    expect(villa).not_to_contain_text("A clear view")  # which only closes some sites
    page.keyboard.press("Escape")

    move(page, page.get_by_role("button", name="Build Barn").click)
    assert re.search(r"a1 \(sea\).*a1 is not in (the|your) open land", refusal_at(page, "a1"), re.S)
    assert re.search(r"e2 \(far field\).*is not in (the|your) open land", refusal_at(page, "e2"), re.S)
    assert re.search(r"c1 \(Hut\).*covered", refusal_at(page, "c1"), re.S)
    assert "Rocks. Nothing stands on rocks." in refusal_at(page, "c2")
    assert "A clear view" in refusal_at(page, "d1")
    dear = refusal_at(page, "b1")
    assert "7 coins, and you have 5" in dear and "The coast is dear" in dear

    page.mouse.move(*point_at(page, "c3"))
    expect(page.locator(".price-here .cost")).to_have_text("3 coins")
    move(page, lambda: page.mouse.click(*point_at(page, "c3")))
    expect(page.locator("#toast")).to_be_empty()
    press(page, "Why?")
    parts = page.locator(".workings .part")
    # Seat 1 paid 2 of its 5 coins. Of the 12 fields, 2 are built on and 1 is rocks.
    expect(parts.locator("td:last-child")).to_have_text(["+3", "+5", "−9"])
    expect(parts.locator("li")).to_have_text(["Barn: +3", "Hut: +2"])
    expect(page.locator(".workings .total th")).to_have_text("−1")


def test_rule_texts_have_the_figures_of_this_game_and_this_seat(visit, shore):
    edit(shore / "game.yaml", "beside the far field.", "beside the far field, even for {surcharge} coins.")
    edit(shore / "game.yaml", "turn: {", 'turn: {text: "The coast costs {surcharge} more.", ')
    edit(
        shore / "game.yaml", "effect: may take an action}", 'effect: "haggle a little\\nmay take an action"}'
    )
    edit(shore / "game.yaml", "actions:", f"procedures:\n  haggle: {HAGGLE}\nactions:")
    page = visit(shore)
    page.get_by_label("Storm").check()
    page.get_by_label("Guild of seat 2").select_option("guild")
    start(page, "person", "person")
    expect(page.locator(".rule")).to_have_text("The coast costs 7 more.")
    expect(page.get_by_role("region", name="Seat 1").locator(".pending")).to_have_text("Haggle: this turn")
    move(page, page.get_by_role("button", name="Pass").click)
    expect(page.locator(".rule")).to_have_text("The coast costs 17 more.")
    move(page, page.get_by_role("button", name="Build Hut").click)
    assert "even for 17 coins" in refusal_at(page, "d1")


def test_a_card_is_only_offered_places_that_take_it(visit, write_pack):
    game = """\
format: 1
game: fair
players: 2
kinds: {stall: {starts_in: square}, ticket: {starts_in: pocket}}
cards: {juggler: {kind: stall}, day_pass: {kind: ticket}}
zones:
  pocket: {per: player, visible: owner, holds: ticket}
  store: {holds: stall}
  square: {holds: stall}
phases:
  game: {effect: do turn}
  turn: {per: player, effect: may do nothing}
"""
    page = visit(write_pack({"game.yaml": game}, "fair"))
    start(page, "person", "random")
    page.keyboard.press("c")
    page.keyboard.type("jug")
    expect(page.get_by_label("Into").locator("option")).to_have_text(["Square", "Store", "Box"])
    page.keyboard.press("Enter")
    jugglers = page.get_by_role("region", name="Square").get_by_role("button", name="Juggler")
    expect(jugglers).to_have_count(2)

    jugglers.first.click()
    press(page.get_by_role("dialog"), "Is it balanced?")
    expect(page.get_by_role("dialog", name="Is Juggler balanced?")).to_be_visible()


def test_a_card_shows_its_cost_and_a_move_what_it_changed(visit, folder):
    edit(folder / "game.yaml", "is: 5", "is: 9")
    edit(folder / "cards.csv", "Ivory,8", "Ivory,9")
    page = visit(folder)
    start(page, "person", "random")
    page.keyboard.press("c")
    page.keyboard.type("ivo\n")
    news = page.locator(".log .news")
    expect(news).to_contain_text("Ivory")
    expect(news).not_to_contain_text("zone")

    ivory = page.get_by_role("region", name="Hand").get_by_role("button", name="Ivory")
    expect(ivory.locator(".cost")).to_have_text("9 coins")
    expect(page.get_by_role("button", name="Store Ivory")).to_contain_text("9 coins")
    move(page, ivory.click)
    expect(page.get_by_role("region", name="Seat 1").locator(".counter")).to_have_text("Coins 0 −9")
    expect(news.locator("li").first).to_contain_text("Store Ivory")
    expect(news).to_contain_text("-9, now 0, because of “Store”")
    expect(news).not_to_contain_text("by hand")
    move(page, lambda: press(page, "Undo"))
    expect(page.locator(".counter ins")).to_have_count(0)
