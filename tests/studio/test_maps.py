"""Hexagons, linked places, tiles with sides and dice, clicked with a real pointer in a real browser."""

import re

from playwright.sync_api import expect

from tests.studio.gestures import move, press, start


def site(page, name):
    return page.locator(".chart").get_by_role("button", name=name, exact=True)


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, name):
    """At its middle, so that whatever is drawn on top would take the click instead."""
    point = middle_of(site(page, name))
    move(page, lambda: page.mouse.click(*point))
    return point


def test_corners_and_edges_are_chosen_and_refused_where_they_lie(visit, shipped):
    page = visit(shipped("isles"), "table")
    start(page, "person", "person", "person")
    expect(page.locator(".chart .target.corner")).to_have_count(54)
    expect(page.locator(".die")).to_have_count(1)  # the two are alike until they are rolled
    beside = middle_of(site(page, "c2 south corner"))
    click(page, "c2 southeast corner")
    expect(page.locator(".chart .target.edge")).to_have_count(3)
    click(page, "c2 east")
    expect(page.locator(".chart .target.corner")).to_have_count(50)
    expect(page.locator(".chart .claim title")).to_have_text("Roads of seat 1 at c2 east")
    page.mouse.click(*beside)
    expect(
        page.get_by_text(re.compile("c2 south corner is .* neighbours of the settled corners"))
    ).to_be_visible()


def test_a_link_is_claimed_by_a_click_on_it(visit, shipped):
    page = visit(shipped("tramways"), "table")
    start(page, "person", "random")
    click(page, "Claim Firth–Glen")
    claimed = page.locator(".chart .claim title", has_text="Route of seat 1")
    while not claimed.count():  # for the fares
        move(page, page.locator(".decision > .moves button").first.click)
    expect(claimed).to_have_text("Route of seat 1 at Firth–Glen")


def test_a_tile_is_laid_turned_and_the_table_grows(visit, shipped):
    page = visit(shipped("meadows"), "table")
    start(page, "person", "person")
    click(page, "e1")
    expect(page.locator(".facings button")).to_have_count(3)  # a wall has three sides of meadow
    move(page, lambda: press(page, "Facing east"))
    expect(page.locator(".chart .tile")).to_have_count(2)
    expect(page.locator(".chart .tile image").last).to_have_attribute(
        "transform", re.compile(r"^rotate\(90 ")
    )
    click(page, "e1 east")
    expect(page.locator(".chart .token")).to_have_count(1)
