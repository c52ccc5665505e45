"""Pictures: fitted or filling, linked, missing, and scaled down."""

import io
import random

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from pytest import approx

from rulewright.diagnostics import Report
from rulewright.pack import load
from rulewright.sheets import press, volumes
from rulewright.sheets.reference import render_reference
from rulewright.theme import darkroom
from tests.sheets.paperwork import color_at, extent, game, numbered, pages, picture, png, printed, text_of

GREEN = "#00c000"
SVG = """<svg xmlns="http://www.w3.org/2000/svg"
    xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>"""
RING = SVG.format(f'<circle cx="4.5" cy="4.5" r="4" fill="none" stroke="{GREEN}" stroke-width=".6"/>')


def saved(image, format="png", **options):
    data = io.BytesIO()
    image.save(data, format, **options)
    return data.getvalue()


def ring_on(ground):
    image = Image.new("RGBA", (200, 200), ground)
    ImageDraw.Draw(image).ellipse((5, 5, 195, 195), outline=GREEN, width=12)
    return saved(image)


def noise(size, seed=0):
    small = Image.frombytes("RGB", (40, 30), random.Random(seed).randbytes(3600))
    return small.resize(size, Image.Resampling.BILINEAR)


def front(write_pack, files, report=None, **options):
    cards = {"well": {"image": next(iter(files)), "text": "Take water."}}
    return pages(
        printed(write_pack({"game.yaml": game(cards=cards), **files}), report, **options)["cards.pdf"]
    )[0]


def proportions(page):
    left, top, right, bottom = extent(page, GREEN)
    return (right - left) / (bottom - top)


def pictures_on(page):
    return list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


@pytest.mark.parametrize(
    "art", [RING, ring_on("#0000"), ring_on("white")], ids=["svg", "cut out", "on white"]
)
def test_line_art_is_shown_whole(write_pack, art):
    assert proportions(front(write_pack, {"art": art})) == approx(1, abs=0.02)


def test_a_photograph_fills_its_place_unless_the_layout_says_fit(write_pack):
    photograph = noise((200, 200))
    ImageDraw.Draw(photograph).ellipse((5, 5, 195, 195), outline=GREEN, width=12)
    files = {"art.png": saved(photograph)}
    assert proportions(front(write_pack, files)) > 1.2
    assert proportions(front(write_pack, files | {"theme.yaml": "layouts: {card: {scale: fit}}"})) == approx(
        1, abs=0.02
    )


@pytest.mark.parametrize(("scale", "expected"), [("", 1), (", scale: fill", 2)])
def test_a_box_fits_line_art_unless_it_says_fill(write_pack, scale, expected):
    theme = (
        f"layouts: {{card: {{hide: [text], boxes: [{{at: [5, 5], size: [50, 24], show: image{scale}}}]}}}}"
    )
    assert proportions(front(write_pack, {"art.svg": RING, "theme.yaml": theme})) == approx(
        expected, abs=0.03
    )


@pytest.mark.parametrize("link", ["my art.png", "my%20art.png", "../art/My Art.PNG"])
def test_an_svg_prints_the_picture_that_it_links(write_pack, link):
    svg = SVG.format(f'<image xlink:href="{link}" width="9" height="9"/>')
    assert color_at(front(write_pack, {"art/well.svg": svg, "art/my art.png": png(GREEN)}), 40, 50) == GREEN


@pytest.mark.parametrize("link", ["gone.png", "../other/a.png", "well.svg"])
def test_a_link_that_leads_to_nothing_in_the_pack_is_a_warning(write_pack, link):
    write_pack({"a.png": png(GREEN)}, name="other")
    report = Report()
    page = front(write_pack, {"well.svg": SVG.format(f'<image href="{link}" width="9" height="9"/>')}, report)
    [found] = report.diagnostics
    assert (found.severity, found.code, link in found.message) == ("warning", "missing-picture", True)
    assert not pictures_on(page)


def test_a_missing_picture_gets_a_placeholder_and_the_others_print(write_pack):
    cards = {"well": {"image": "art\\a.png"}, "mill": {"image": "art/todo.png"}}
    folder = write_pack({"game.yaml": game(cards=cards), "art/a.png": png(GREEN)})
    assert [found.code for found in load(folder).diagnostics] == ["missing-picture"]
    pdf = printed(folder)["cards.pdf"]
    assert color_at(pages(pdf)[0], 40, 50) == GREEN and "todo.png" in text_of(pdf)
    assert "no picture" in text_of(printed(folder, draft=True)["cards.pdf"])


@pytest.mark.parametrize("art", [png(GREEN)[:40], "<svg", "words"], ids=["png", "svg", "no picture"])
def test_a_draft_prints_in_spite_of_a_damaged_picture(write_pack, art):
    report = Report()
    page = front(write_pack, {"art.png": art}, report, draft=True)
    assert [(found.severity, found.code) for found in report.diagnostics] == [("warning", "bad-picture")]
    assert extent(page, "#d1242f")


@pytest.mark.parametrize(
    ("mode", "format"), [("RGB", "jpeg"), ("CMYK", "jpeg"), ("RGBA", "png"), ("P", "gif"), ("RGB", "webp")]
)
def test_a_large_picture_is_scaled_to_its_place_and_keeps_its_colour(write_pack, mode, format):
    image = Image.new("RGB", (2400, 1800), (0, 204, 0)).convert(mode)
    page = front(write_pack, {"art": saved(image, format)})
    [drawn] = pictures_on(page)
    left, _, right, _ = drawn.get_bounds()
    assert 300 <= drawn.get_px_size()[0] / ((right - left) / 72) <= 500
    red, green, _ = picture(page).getpixel((160, 200))
    assert green > 140 and red < 110


def test_a_photograph_from_a_phone_stands_upright(write_pack):
    image, exif = Image.new("RGB", (2400, 2400), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1200, 2400))
    exif[0x0112] = 6  # its left side is the top
    page = picture(front(write_pack, {"art.jpg": saved(image, "jpeg", exif=exif)}))
    assert page.getpixel((200, 150))[0] > 200 and page.getpixel((100, 260))[2] > 200


def test_a_shared_picture_is_read_once_and_stored_once_across_batches(write_pack, monkeypatch):
    reads, read = [], darkroom.picture_bytes
    monkeypatch.setattr(darkroom, "picture_bytes", lambda path: reads.append(path.name) or read(path))
    monkeypatch.setattr(press, "_FACES_IN_A_BATCH", 1)
    cards = {f"c{n}": {"name": f"Front{n:03}", "image": f"{n % 2}.jpg"} for n in range(27)}
    art = {f"{n}.jpg": saved(noise((1200, 1600), n), "jpeg") for n in range(2)}
    pdf = printed(write_pack({"game.yaml": game(cards=cards), **art}))["cards.pdf"]
    assert sorted(reads) == ["0.jpg", "1.jpg"] and pdf.count(b"/DCTDecode") == 2
    assert [word for word in text_of(pdf).split() if "Front" in word] == [
        card["name"] for card in cards.values()
    ]
    assert [len(pictures_on(page)) for page in pages(pdf)] == [9, 0] * 3


def test_a_reference_that_is_set_in_several_runs_has_every_row_once(write_pack, monkeypatch):
    monkeypatch.setattr(volumes, "_MOST_ROWS", 10)
    monkeypatch.setattr(volumes, "_ROWS_IN_A_RUN", 25)
    cards = numbered(70, text="Trade this for a Front069. " * 14)
    pdf = render_reference(load(write_pack({"game.yaml": game(cards=cards)})))["reference.pdf"]
    assert [word for word in text_of(pdf).split() if word[:5] == "Front" and "." not in word] == [
        card["name"] for card in cards.values()
    ]
    texts = [page.get_textpage().get_text_range() for page in pages(pdf)]
    assert [text.split()[-1] for text in texts] == [
        str(n + 1) for n in range(len(texts))
    ] and "p. 2" in texts[0]
    assert min(map(len, texts[2:-1])) > 0.8 * max(map(len, texts))  # no page is left part empty
