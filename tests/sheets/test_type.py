"""Fonts, and what a text's markup looks like on the card."""

import ctypes
import io
import unicodedata

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from pytest import approx

from rulewright.api import check_pack
from rulewright.diagnostics import Report
from rulewright.theme import fonts
from tests.sheets.paperwork import boxes, extent, game, pages, png, printed, text_of

LETTERS = "".join(map(chr, range(33, 127)))


def font(family, style="Regular", weight=400, width=500, characters=LETTERS, bold_by=0):
    """Every letter is a block of this width. With `bold_by` it is a variable font, so much wider in bold."""
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    block, names = pen.glyph(), [".notdef", *(f"u{ord(each):X}" for each in characters)]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, block))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {"familyName": family, "styleName": style, "psName": family.replace(" ", "") + style}
    )
    builder.setupOS2(usWeightClass=weight, version=4)
    builder.setupPost()
    if bold_by:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        moves = [(bold_by * is_right, 0) for is_right in (0, 0, 1, 1, 0, 1, 0, 0)]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in names})
    builder.save(data := io.BytesIO())
    return data.getvalue()


def front(write_pack, card, files=(), report=None):
    folder = write_pack({"game.yaml": game(cards={"a": card}), **dict(files)})
    return pages(printed(folder, report, backs=False)["cards.pdf"])[0]


def font_of(page, word):
    text, name = page.get_textpage(), ctypes.create_string_buffer(100)
    index = text.search(word, match_case=True).get_next()[0]
    pypdfium2.raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    return name.value.decode()


@pytest.mark.parametrize(("style", "weight"), [("Condensed", 400), ("Light", 300), ("Black", 900)])
def test_a_style_of_a_shipped_family_is_used(write_pack, style, weight):
    files = {"theme.yaml": "fonts: {body: a.ttf}", "a.ttf": font(f"Roboto {style}", weight=weight)}
    assert f"Roboto{style}" in font_of(front(write_pack, {"text": "Take"}, files), "Take")


def test_a_light_and_a_medium_are_the_regular_and_the_bold_beside_a_black_heading(write_pack):
    files = {
        f"{style}.ttf": font("Own", style, weight)
        for style, weight in (("Light", 300), ("Medium", 500), ("Black", 900))
    }
    files["theme.yaml"] = "fonts: {body: [Medium.ttf, Light.ttf], heading: Black.ttf}"
    page = front(write_pack, {"name": "Well", "text": "Take", "flavor": "**Deep**"}, files)
    styles = {"Take": "Light", "Deep": "Medium", "Well": "Black"}
    assert all(f"Own{style}" in font_of(page, word) for word, style in styles.items())


def test_a_third_weight_is_a_warning(write_pack):
    files = {f"{weight}.ttf": font("Own", str(weight), weight) for weight in (400, 700, 900)}
    theme = "fonts: {body: [400.ttf, 700.ttf, 900.ttf]}"
    [found] = check_pack(write_pack({"game.yaml": game(), "theme.yaml": theme, **files}))
    assert (found.severity, "900.ttf" in found.message) == ("warning", True)


def test_a_name_in_a_variable_font_shrinks_to_fit_in_its_bold(write_pack):
    files = {"theme.yaml": "fonts: {heading: a.ttf}", "a.ttf": font("Own", bold_by=250)}
    [(left, top, right, bottom)] = boxes(
        front(write_pack, {"name": "Thunderstormgatherer"}, files), "Thunderstormgatherer"
    )
    assert right < 105 - 63.5 / 2 - 3  # inside the frame of the first card
    assert (right - left) / 20 / (bottom - top) == approx(750 / 700, abs=0.05)  # and it is the bold


def test_a_themes_paths_match_in_any_case_and_form(write_pack):
    stored = unicodedata.normalize("NFD", "Polices/Été")
    theme = "fonts: {body: polices\\ÉTÉ.TTF}\nbacks: {card: POLICES/été.png}"
    files = {
        "game.yaml": game(cards={"a": {}}),
        "Theme.yaml": theme,
        f"{stored}.ttf": font("Own"),
        f"{stored}.png": png("#00c000"),
    }
    folder = write_pack(files)
    assert check_pack(folder) == []
    pdf = printed(folder)["cards.pdf"]
    assert b"OwnRegular" in pdf and extent(pages(pdf)[1], "#00c000")


def test_the_computers_fonts_stand_in_only_for_what_no_other_has(write_pack, tmp_path, monkeypatch):
    installed = {"Faces": "🔥T", "Han": "水T"}
    for family, characters in installed.items():
        (tmp_path / family).write_bytes(font(family, characters=characters))
    monkeypatch.setattr(fonts, "installed_fonts", lambda: [(tmp_path / family,) for family in installed])
    report = Report()
    page = front(write_pack, {"text": "Take 水 or 🔥 or 龍"}, report=report)
    assert ["Han" in font_of(page, "水"), "Roboto" in font_of(page, "Take")] == [True, True]
    [found] = report.diagnostics
    assert "龍" in found.message and "🔥" not in found.message and "Noto Sans CJK" in found.hint


def test_bold_italic_and_gaps_reach_the_card(write_pack):
    page = front(write_pack, {"text": "**Draw** a <i>fresh</i> 3*4\\nTwo<br>Three\n\nFour"})
    assert [font_of(page, word).rpartition("-")[2] for word in ("Draw", "fresh", "3*4")] == [
        "Bold",
        "Italic",
        "Regular",
    ]
    two, three, four = (boxes(page, word)[0][3] for word in ("Two", "Three", "Four"))
    assert four - three > (three - two) * 1.3 > 3


def test_a_field_of_text_and_a_flavor_have_markup_too(write_pack):
    kinds, card = {"card": {"fields": {"bonus": "text"}}}, {"bonus": "*One*\n- Two", "flavor": "**Old** tale"}
    pdf = printed(write_pack({"game.yaml": game(kinds=kinds, cards={"a": card})}))["cards.pdf"]
    assert "Bonus: One • Two Old tale" in text_of(pdf).replace("•", "• ").replace("  ", " ")
    assert font_of(pages(pdf)[0], "One").endswith("Italic") and font_of(pages(pdf)[0], "Old").endswith(
        "BoldItalic"
    )


def test_a_text_shows_the_themes_icons_and_keeps_other_brackets(write_pack):
    files = {"theme.yaml": "icons: {mana: mana.png}", "mana.png": png("#00c000")}
    page = front(write_pack, {"text": "Gain [mana] [twice] [x]"}, files)
    assert boxes(page, "Gain")[0][2] < extent(page, "#00c000")[0] < boxes(page, "[twice]")[0][0]
    assert boxes(page, "[x]") and not boxes(page, "mana")


@pytest.mark.parametrize(("name", "shown"), [("12", "12"), ("-100 gold", "-100"), ("Well", "W")])
def test_a_number_is_shown_whole_in_place_of_a_picture(write_pack, name, shown):
    _, (left, top, right, bottom) = boxes(front(write_pack, {"name": name}), shown)
    assert bottom - top > 8 and right - left < 45
