"""A designer's own look, and the mistakes that can be made in it."""

import pytest
from pytest import approx

from rulewright.api import check_pack
from rulewright.theme.fonts import SLAB
from tests.sheets.paperwork import boxes, color_at, extent, game, pages, printed, text_of

KINDS = {"unit": {"fields": {"power": "number", "side": ["sun", "moon"]}}, "hero": {"is": "unit"}}
CARDS = {"ann": {"kind": "hero", "name": "Ann", "power": 71, "side": "moon", "text": "Strike first."}}
GAME = game(kinds=KINDS, cards=CARDS)
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#00c000"/></svg>"""
BOXES = """
    layouts:
      unit:
        size: 60x90
        background: back.svg
        boxes:
          - {at: [0, 0], size: [60, 10], fill: "#c00000"}
          - {at: [10, 70], size: [40, 10], show: name, align: right}
          - {at: [10, 20], size: [40, 10], show: power, prefix: name}
          - {at: [10, 40], size: [40, 20], show: text}
"""


def first_page(folder, **options):
    return pages(printed(folder, cut_marks=False, **options)["cards.pdf"])[0]


def test_boxes_put_each_field_where_it_is_told_for_a_kind_and_its_children(write_pack):
    page = first_page(write_pack({"game.yaml": GAME, "theme.yaml": BOXES, "back.svg": SQUARE}))
    x, y, right, bottom = extent(page, "#c00000")
    assert (right - x, bottom - y) == approx((60, 10), abs=0.3)
    assert color_at(page, x + 5, y + 85) == "#00c000"
    [name], [power] = boxes(page, "Ann"), boxes(page, "Power 71")
    assert name[2] == approx(x + 50, abs=0.5) and y + 70 < name[1] < y + 80
    assert power[0] == approx(x + 10, abs=0.5) and y + 20 < power[1] < y + 30


def test_a_box_at_the_edge_bleeds_and_follows_another_size(write_pack):
    folder = write_pack({"game.yaml": GAME, "theme.yaml": BOXES, "back.svg": SQUARE})
    x, y, right, bottom = extent(first_page(folder, size="48x72", bleed=2), "#c00000")
    assert sorted((right - x, bottom - y)) == approx((8 + 2, 48 + 4), abs=0.3)


def test_cards_of_the_only_kind_are_coloured_by_their_word(write_pack):
    sides = {"a": "sun", "b": "moon", "c": "moon"}
    cards = {name: {"kind": "unit", "power": 1, "side": side} for name, side in sides.items()}
    page = first_page(write_pack({"game.yaml": game(kinds={"unit": KINDS["unit"]}, cards=cards)}))
    sun, moon, other_moon = (color_at(page, 105 + 63.5 * column - 30.5, 60) for column in (-1, 0, 1))
    assert sun != moon == other_moon


def test_a_word_gives_its_colour_and_its_icon(write_pack):
    theme = 'colors: {moon: "#123456"}\nicons: {moon: square.svg}'
    page = first_page(write_pack({"game.yaml": GAME, "theme.yaml": theme, "square.svg": SQUARE}))
    x, _, right, _ = extent(page, "#123456")
    assert right - x == approx(63.5, abs=0.3)
    assert x < extent(page, "#00c000")[0] < right


def test_hidden_fields_are_left_out(write_pack):
    folder = write_pack({"game.yaml": GAME, "theme.yaml": "layouts: {hero: {hide: [power, text]}}"})
    text = text_of(printed(folder)["cards.pdf"])
    assert "Moon" in text and "71" not in text and "Strike" not in text


def test_a_reminder_repeats_the_text_of_the_kind(write_pack):
    rules = game(kinds={"trap": {"text": "Play it face down."}}, cards={"pit": {"kind": "trap"}})
    folder = write_pack({"game.yaml": rules, "theme.yaml": "layouts: {trap: {reminder: yes}}"})
    assert "Play it face down." in text_of(printed(folder)["cards.pdf"])


def test_a_font_of_ones_own(write_pack):
    from fontTools.ttLib import TTFont

    folder = write_pack({"game.yaml": GAME, "theme.yaml": "fonts: {body: mine.otf}"})
    font = TTFont(SLAB.files[0])
    for record in font["name"].names:
        record.string = "Homemade"
    font.save(folder / "mine.otf")
    assert b"Homemade" in printed(folder)["cards.pdf"]


def test_an_expansion_inherits_its_games_theme_and_adds_to_it(write_pack):
    write_pack({"game.yaml": GAME, "theme.yaml": 'cards: {size: 50x70}\ncolors: {sun: "#111111"}'})
    module = "format: 1\nmodule: more\nextends: demo\ncards: {bob: {kind: unit, power: 1, side: sun}}"
    folder = write_pack({"module.yaml": module, "theme.yaml": 'colors: {sun: "#c00000"}'}, name="more")
    x, y, right, bottom = extent(first_page(folder, only=["more"]), "#c00000")
    assert sorted((right - x, bottom - y)) == approx((50, 70), abs=0.3)


def test_copies_take_the_place_of_the_count(write_pack):
    folder = write_pack({"game.yaml": GAME, "theme.yaml": "copies: {unit: 5}"})
    assert text_of(printed(folder)["cards.pdf"]).count("Ann") == 5


MISTAKES = [
    ("colours: {}", "unknown-field", "colours", "`colors`"),
    ("colors: {accent: reddish}", None, "reddish", ""),
    ('colors: {mooon: "#123"}', "unknown-name", "mooon", "`moon`"),
    ("layouts: {heroe: {}}", "unknown-name", "heroe", "`hero`"),
    ("layouts: {hero: {stats: [powr]}}", "unknown-field", "powr", "`power`"),
    ("cards: {size: pokre}", "bad-layout", "pokre", "poker"),
    ("cards: {bleed: 50}", "out-of-range", "50", ""),
    ("icons: {power: sowrd}", "unknown-icon", "sowrd", "`sword`"),
    ("icons: {power: sqare.svg}", "missing-picture", "sqare.svg", "`square.svg`"),
    ("backs: {card: game.yaml}", "bad-picture", "game.yaml", "PNG"),
    ("backs: {card: ../other/square.svg}", "outside-pack", "../other", "Copy"),
    ("fonts: {body: Comic Sans}", "missing-file", "Comic", "Installed fonts"),
    ("fonts: {body: square.svg}", "bad-font", "square.svg", ".ttf"),
    ("layouts: {hero: {boxes: [{at: [60, 0], size: [9, 9], show: text}]}}", "bad-layout", "at:", "corner"),
    (
        "layouts: {hero: {boxes: [{at: [0, 0], size: [9, 9], show: name}]}}",
        "text-not-shown",
        "at:",
        "show: text",
    ),
    ("layouts: {hero: {boxes: [{at: [0, 0], show: text}]}}", "missing-field", "boxes", "size"),
]


@pytest.mark.parametrize(("theme", "code", "at", "hint"), MISTAKES)
def test_check_reports_a_mistake_once_and_at_its_place(write_pack, theme, code, at, hint):
    write_pack({"square.svg": SQUARE}, name="other")
    [found] = check_pack(write_pack({"game.yaml": GAME, "theme.yaml": theme, "square.svg": SQUARE}))
    assert found.code == (code or found.code)
    assert (found.place.file.endswith("theme.yaml"), found.place.column) == (True, theme.index(at) + 1)
    assert hint in found.hint


@pytest.mark.parametrize(
    "files",
    [
        {"game.yaml": game(cards={"a": {"icon": "flaem"}})},
        {
            "game.yaml": game(cards={"a": {}}),
            "hot/module.yaml": "format: 1\nmodule: hot\nchange: {a: {icon: flaem}}",
        },
        {
            "game.yaml": game(cards={"a": {"icon": "flaem"}}),
            "hot/module.yaml": "format: 1\nmodule: hot\nchange: {a: {count: 2}}",
        },
    ],
    ids=["design", "change", "design with another change"],
)
def test_an_unknown_icon_in_the_rules_is_a_warning_at_the_word(write_pack, files):
    [found] = check_pack(write_pack(files))
    assert (found.severity, found.code, found.hint) == ("warning", "unknown-icon", "Did you mean `flame`?")
    assert found.place.excerpt[found.place.offset :].lstrip('"').startswith("flaem")
