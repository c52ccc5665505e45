"""Print shops, folding, paper, low ink, drafts, and the sizes and shapes of tokens."""

import pytest
from click.testing import CliRunner
from PIL import ImageStat
from pytest import approx

from rulewright.api import PrintOptions, check_fit, check_pack, make_pack, sheet_files
from rulewright.cli.commands import check, sheets
from rulewright.diagnostics import Report, RulesError, UsageError
from rulewright.pack import load
from tests.sheets.paperwork import (
    MM,
    boxes,
    centres,
    color_at,
    extent,
    game,
    numbered,
    pages,
    picture,
    png,
    printed,
    size_of,
)

RED = "#c00000"
TOME = {"well": {"text": "Take water."}, "tome": {"text": "Read a long page. " * 200}}


def in_millimetres(box):
    return tuple(side / MM for side in box)


@pytest.mark.parametrize(("bleed", "expected"), [(None, 3), (2, 2), (0, 0)])
def test_a_print_shop_gets_one_face_a_page_with_its_boxes(write_pack, bleed, expected):
    folder = write_pack({"game.yaml": game(cards=numbered(2, color=RED, count=2))})
    sheet = pages(printed(folder, layout="single", bleed=bleed, size="60x90")["cards.pdf"])
    assert [len(boxes(page, "Front")) for page in sheet] == [1, 0] * 4
    whole = (0, 0, 60 + 2 * expected, 90 + 2 * expected)
    for page in sheet:
        assert in_millimetres(page.get_mediabox()) == approx(whole, abs=0.01)
        assert in_millimetres(page.get_bleedbox(fallback_ok=False)) == approx(whole, abs=0.01)
        cut = (expected, expected, 60 + expected, 90 + expected)
        assert in_millimetres(page.get_trimbox(fallback_ok=False)) == approx(cut, abs=0.01)
    assert extent(sheet[0], RED) == approx(whole, abs=0.3)


def test_a_print_shop_gets_tokens_and_boards_at_their_own_size(write_pack):
    rules = game(tokens={"coin": {}}, boards={"isle": {"map": "............\n" * 15}})
    files = printed(write_pack({"game.yaml": rules}), layout="single")
    assert [size_of(page) for page in pages(files["tiles.pdf"])] == [(24, 24)]
    assert [size_of(page) for page in pages(files["boards.pdf"])] == [(246, 306)]


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"size": "mini"}, {"paper": "a3"}])
def test_folding_brings_each_back_onto_its_front(write_pack, options):
    """A dot in the top left of a front must meet one in the top right of its back."""
    dots = """
        layouts:
          front: {boxes: [{at: [2, 2], size: [20, 8], show: name, align: center}]}
          rear: {boxes: [{at: [41.5, 2], size: [20, 8], show: name, align: center}]}
    """
    cards = {f"f{n}": {"kind": "front", "reverse": f"r{n}"} for n in range(3)}
    cards |= {f"r{n}": {"kind": "rear"} for n in range(3)}
    folder = write_pack({"game.yaml": game(kinds={"front": {}, "rear": {}}, cards=cards), "theme.yaml": dots})
    [page] = pages(printed(folder, layout="fold", **options)["cards.pdf"])
    for n in range(3):
        [(left, top)], [(right, also_top)] = centres(page, f"F{n}"), centres(page, f"R{n}")
        assert top == approx(also_top, abs=0.5) and left < right
        fold = round((left + right) / 2 * 8)
        strip = picture(page, 8).convert("L").crop((fold - 4, int(top * 8), fold + 4, int(top * 8) + 40))
        assert strip.getextrema()[0] < 60  # the dashes, which are darker than the card


def test_folded_tokens_lie_beside_their_backs(write_pack):
    folder = write_pack({"game.yaml": game(tokens={"day": {"reverse": "night"}, "night": {}})})
    [page] = pages(printed(folder, layout="fold")["tiles.pdf"])
    [(left, _)], [(right, _)] = centres(page, "Day"), centres(page, "Night")
    assert right - left == approx(18, abs=0.3)


@pytest.mark.parametrize(
    ("paper", "size", "cards", "reference"),
    [
        ("A3", (297, 420), 18, (210, 297)),
        ("tabloid", (279.4, 431.8), 18, (215.9, 279.4)),
        ("legal", (215.9, 355.6), 10, (215.9, 279.4)),
        ("320x450", (320, 450), 18, (210, 297)),
        ("450 × 320 mm", (320, 450), 18, (210, 297)),
    ],
)
def test_any_paper(write_pack, paper, size, cards, reference):
    files = sheet_files(load(write_pack({"game.yaml": game(cards=numbered(1, count=20))})), paper=paper)
    page = pages(files["cards.pdf"])[0]
    assert (size_of(page), len(boxes(page, "Front"))) == (size, cards)
    assert size_of(pages(files["reference.pdf"])[0]) == reference


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a9"},
        {"paper": "20x30"},
        {"layout": "stack"},
        {"layout": "fold", "backs": False},
        {"layout": "single", "back_offset": (1, 0)},
    ],
)
def test_options_that_make_no_sense_are_refused(options):
    with pytest.raises(UsageError):
        PrintOptions(**options)


def test_low_ink_leaves_out_fills_and_backgrounds_but_no_words(write_pack):
    theme = """
        layouts:
          own:
            background: dark.png
            boxes: [{at: [0, 0], size: [63.5, 40], fill: "#000000", color: "#ffffff", show: name}]
    """
    rules = game(
        kinds={"own": {}},
        cards={"a": {"count": 5, "back": "dark.png"}, "b": {"kind": "own", "name": "Shadow", "count": 4}},
        tokens={"coin": {"count": 60}},
        boards={"isle": {"map": "........\n" * 8}},
    )
    folder = write_pack({"game.yaml": rules, "theme.yaml": theme, "dark.png": png("#101010")})
    usual, low = printed(folder), printed(folder, low_ink=True)

    def ink(pdf):
        return sum(255 - ImageStat.Stat(picture(page, 2).convert("L")).mean[0] for page in pages(pdf))

    assert all(ink(low[name]) < ink(usual[name]) / 2 for name in ("tiles.pdf", "boards.pdf"))
    assert ink(low["cards.pdf"]) < ink(usual["cards.pdf"]) / 10
    page = pages(low["cards.pdf"])[0]
    name = picture(page).convert("L").crop([round(side * 4) for side in boxes(page, "Shadow")[0]])
    assert name.getextrema()[0] < 90


def test_a_draft_prints_in_spite_of_a_long_text_and_flags_that_card(write_pack):
    folder, report = write_pack({"game.yaml": game(cards=TOME)}), Report()
    with pytest.raises(RulesError) as caught:
        printed(folder)
    assert "--draft" in caught.value.diagnostics[0].hint
    page = pages(printed(folder, report, draft=True)["cards.pdf"])[0]
    assert [(found.severity, found.code) for found in report.diagnostics] == [("warning", "text-overflow")]
    left, _, right, _ = extent(page, "#d1242f")
    assert 105 - 63.5 / 2 < left < right < 105 + 63.5 / 2  # the second card
    assert boxes(page, "Take water.") and boxes(page, "DRAFT")


def test_check_finds_a_text_that_will_not_fit_on_request(write_pack):
    folder = write_pack({"game.yaml": game(cards=TOME)})
    assert check_pack(folder) == []
    assert [(found.code, "Tome" in found.message) for found in check_fit(load(folder))] == [
        ("text-overflow", True)
    ]
    result = CliRunner().invoke(check.command, [str(folder), "--fit"])
    assert result.exit_code == 1 and "text-overflow" in result.output


def test_the_command_and_the_api_take_the_same_options(write_pack, tmp_path):
    folder, warnings = write_pack({"game.yaml": game(cards=TOME)}), []
    flags = ["--layout", "fold", "--paper", "320x450", "--low-ink", "--draft"]
    assert CliRunner().invoke(sheets.command, [str(folder), *flags, "-o", str(tmp_path / "a")]).exit_code == 0
    options = PrintOptions(layout="fold", paper="320x450", low_ink=True, draft=True)
    made = make_pack(load(folder), tmp_path / "b", options)
    pdf = sheet_files(load(folder), options, warnings=warnings)["cards.pdf"]
    assert (
        pdf
        == (tmp_path / "a/demo/cards.pdf").read_bytes()
        == (tmp_path / "b/sheets/demo/cards.pdf").read_bytes()
    )
    assert warnings == made.warnings != []


@pytest.mark.parametrize(
    ("layout", "size", "share"),
    [
        ("size: 20x20", (20, 20), 0.785),  # a circle covers π/4 of its square
        ("size: 8", (8, 8), 0.785),
        ("size: 60x30", (60, 30), 1),
        ("size: 60x30, shape: round", (60, 30), 0.785),
        ("size: 12.5 mm, shape: square", (12.5, 12.5), 1),
        ("size: 30, shape: hexagon", (30, 34.64), 0.75),
        ("size: 40x35, shape: hexagon", (40, 35), 0.75),
    ],
)
def test_a_kind_of_token_has_its_size_and_shape(write_pack, layout, size, share):
    rules = game(kinds={"coin": {"is": "token"}}, tokens={"penny": {"kind": "coin"}})
    folder = write_pack({"game.yaml": rules, "theme.yaml": f"layouts: {{coin: {{{layout}}}}}"})
    page = picture(pages(printed(folder)["tiles.pdf"])[0], 10).crop((0, 0, 900, 600))
    inked = page.convert("L").point(lambda value: 255 * (value < 235))
    left, top, right, bottom = inked.getbbox()
    assert ((right - left) / 10, (bottom - top) / 10) == approx(size, abs=0.25)
    assert inked.histogram()[255] / (size[0] * size[1] * 100) == approx(share, abs=0.04)


@pytest.mark.parametrize(
    "theme", ["coin: {size: 7}", "coin: {size: big}", "card: {shape: round}", "tile: {size: 30x30}"]
)
def test_a_size_or_shape_that_cannot_be_is_reported(write_pack, theme):
    rules = game(kinds={"coin": {"is": "token"}})
    [found] = check_pack(write_pack({"game.yaml": rules, "theme.yaml": f"layouts: {{{theme}}}"}))
    assert found.code == "bad-layout"


def test_a_token_bleeds_in_the_colour_of_its_rim(write_pack):
    page = pages(printed(write_pack({"game.yaml": game(tokens={"a": {}})}), layout="single")["tiles.pdf"])[0]
    assert color_at(page, 12, 1) == color_at(page, 12, 3.5) != "#ffffff"


def test_a_token_says_its_word_and_a_word_that_is_a_colour_gives_that_colour(write_pack):
    kinds = {"troop": {"is": "token", "fields": {"side": ["red", "blue"]}}}
    rules = game(kinds=kinds, tokens={"scout": {"kind": "troop", "side": "red"}})
    page = pages(printed(write_pack({"game.yaml": rules}))["tiles.pdf"])[0]
    red, _, blue = picture(page).getpixel((17 * 4, 34))  # on its rim
    assert boxes(page, "red") and red > 2 * blue


def test_pictures_get_names_that_windows_can_write(write_pack):
    cards = {name: {} for name in ("con", "con_", "COM1", "Fire", "fire")}
    files = printed(write_pack({"game.yaml": game(cards=cards)}), png=30, backs=False)
    stems = [
        name.removeprefix("png/cards/").removesuffix(".png").casefold() for name in files if "png" in name
    ]
    assert len(set(stems)) == 5 and not {"con", "com1"} & set(stems)
