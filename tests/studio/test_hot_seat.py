"""Several people at one screen, and saved games."""

import json
import re

from playwright.sync_api import expect

from rulewright.pack import load as load_pack
from rulewright.scenarios import run_scenarios
from tests.company.packs import write
from tests.demo import edit
from tests.studio.gestures import download, hand, load, move, press, start

SPICE = """\
format: 1
module: spice
name: Spice
extends: market
rules:
  rich: {effect: "before game: gain 5 coins"}
"""


def cover(page, seat):
    return page.get_by_role("heading", name=f"Pass to seat {seat}")


def first_move(page):
    return page.locator(".decision .moves button").first


def assert_still_covered(page, seat):
    """The page sends its requests in turn, so any that lifted the cover is answered before the reload's."""
    expect(cover(page, seat)).to_be_visible()
    page.reload()
    expect(cover(page, seat)).to_be_visible()
    assert not page.locator(".piece").count()


def test_nothing_but_its_own_button_lifts_the_cover(visit, folder):
    page = visit(folder)
    start(page, "person", "person")
    first = hand(page)

    first_move(page).focus()
    page.keyboard.press("Enter")
    expect(cover(page, 2)).to_be_visible()
    page.keyboard.press("Enter")
    assert_still_covered(page, 2)

    press(page, "Undo")  # whoever holds the screen by now must not get seat 1's hand
    assert_still_covered(page, 1)
    press(page, "I am seat 1")
    first_move(page).wait_for()
    assert hand(page) == first

    first_move(page).click()
    page.get_by_role("button", name="I am seat 2").hover()
    page.mouse.down(click_count=2)  # the second half of a double click lands on the button
    page.mouse.up(click_count=2)
    assert_still_covered(page, 2)

    press(page, "I am seat 2")
    saved = download(page, page.get_by_role("button", name="Save", exact=True))
    assert len(hand(page)) == 3 and hand(page).isdisjoint(first)
    load(page, saved)
    assert_still_covered(page, 2)


def test_a_save_keeps_who_plays_and_the_moves_that_the_rules_no_longer_allow(visit, folder, tmp_path):
    page = visit(folder)
    start(page, "random", "person")
    move(page, first_move(page).click)
    save = page.get_by_role("button", name="Save", exact=True)
    steps = json.loads(download(page, save).read_text())["steps"]
    assert len(steps) == 3

    edit(folder / "game.yaml", "is: 5", "is: 0")
    expect(page.locator(".notice")).to_contain_text("stopped at step 1 of 3")
    saved = download(page, save)
    edit(folder / "game.yaml", "is: 0", "is: 5")
    expect(page.locator(".notice")).to_contain_text("Replayed 3 steps")

    press(page, "New game")
    start(page, "person", "greedy")
    expect(page.get_by_role("region", name="Seat 2")).to_contain_text("greedy bot")
    load(page, saved)
    expect(page.get_by_role("region", name="Seat 1")).to_contain_text("random bot")
    expect(page.get_by_role("region", name="Seat 2")).to_contain_text("you")
    assert json.loads(download(page, save).read_text())["steps"] == steps

    (tmp_path / "list.json").write_text("eggs, milk")
    load(page, tmp_path / "list.json")
    expect(page.locator("#toast")).to_have_text("This is not a saved game, or it is damaged.")


def test_an_expansion_opens_on_its_cards_and_records_a_game_without_it(visit, folder, write_pack):
    spice = write_pack({"module.yaml": SPICE}, "spice")
    page = visit(spice)
    expect(page.get_by_role("img", name="Apple")).to_be_visible()
    page.keyboard.press("1")
    page.locator("#table-view").get_by_label("Spice").uncheck()
    start(page, "person", "random")
    press(page, "Save as a scenario…")
    page.keyboard.type("plain game\n")
    expect(page.locator("#toast")).to_contain_text("plain_game.yaml")
    results = run_scenarios(load_pack(spice))
    assert len(results.outcomes) == 1 and not results.failures


SEALED = """\
shuffle deck
for each player: move top 2 of deck to rack
for each player: move top of deck to hand
for each player: reveal colour of top of hand
for each player at once:
  choose a bid from 1 to 5
  gain bid coins
end the game won by each player where coins is 5
"""


def test_sealed_choices_are_made_behind_the_cover_and_a_team_wins_together(visit, tmp_path):
    page = visit(write(tmp_path, game=SEALED, teams="seat of player mod 2"))
    start(page, "person", "person", "person")
    second = page.get_by_role("region", name="Seat 2")
    expect(second.locator(".counter")).to_have_text(["Coins 0", "Code ?"])
    expect(second.get_by_role("region", name="Hand").locator("small")).to_have_text(
        re.compile("^(red|blue)$")
    )
    expect(page.locator(".decision")).to_contain_text("The others don't see what you choose.")
    rack = page.get_by_role("region", name="Seat 1").get_by_role("region", name="Rack")
    expect(rack.get_by_role("img", name="Face-down card")).to_have_count(2)  # each in its place
    press(page, "5")
    press(page, "I am seat 2")
    expect(page.locator(".log")).to_contain_text("Seat 1 has chosen in secret")
    expect(page.locator("#table-view")).not_to_contain_text(re.compile(r"chooses: 5|Coins 5|\+5"))
    press(page, "1")
    press(page, "I am seat 3")
    press(page, "2")
    expect(page.locator(".decision h2")).to_have_text("Seats 1 and 3 win")
    expect(page.locator(".log .news")).to_contain_text("Seat 1 chooses: 5")
