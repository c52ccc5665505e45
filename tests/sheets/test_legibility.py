"""What the standard layout does so that a designer's first print can be read."""

import pytest

from rulewright.diagnostics import Report
from tests.sheets.paperwork import boxes, color_at, game, numbered, pages, png, printed, text_of


def test_fields_of_prose_are_paragraphs(write_pack):
    long = "Alpha runs on for so long that it needs a second line, whose end is Omega."
    kinds = {"card": {"fields": {"first": "text", "second": "text"}}}
    folder = write_pack({"game.yaml": game(kinds=kinds, cards={"a": {"first": long, "second": long}})})
    page = pages(printed(folder)["cards.pdf"])[0]
    alphas, omegas = boxes(page, "Alpha"), boxes(page, "Omega")
    assert alphas[1][1] - omegas[0][3] > 2.5  # millimetres: about an empty line


def test_a_subtitle_says_which_field_a_repeated_word_is_of(write_pack):
    kinds = {"card": {"fields": {"speed": ["high"], "risk": ["high"]}}}
    folder = write_pack({"game.yaml": game(kinds=kinds, cards={"a": {"speed": "high", "risk": "high"}})})
    assert "speed high · risk high" in text_of(printed(folder)["cards.pdf"]).lower()


def test_tokens_take_no_colours_from_cards(write_pack):
    kinds = {"spell": {"fields": {"school": ["fire", "frost"]}}, "coin": {"is": "token"}}
    cards = {school: {"kind": "spell", "school": school} for school in ("fire", "frost")}
    page = pages(printed(write_pack({"game.yaml": game(kinds=kinds, cards=cards)}))["cards.pdf"])[0]
    assert color_at(page, 11, 60) != color_at(page, 75, 60)


def test_a_full_page_has_its_caption_between_the_cut_marks(write_pack):
    folder = write_pack({"game.yaml": game(cards=numbered(1, count=18))})
    assert "1/1" in text_of(printed(folder, paper="a3", bleed=2)["cards.pdf"])


def test_low_ink_does_not_print_the_name_of_a_file(write_pack):
    folder = write_pack({"game.yaml": game(cards={"a": {"back": "final_v2.png"}})})
    (folder / "final_v2.png").write_bytes(png("red"))
    assert "v2" not in text_of(printed(folder, low_ink=True)["cards.pdf"])


def test_a_name_that_a_token_makes_tiny_gets_a_warning(write_pack):
    tokens = {"a": {"name": "Unverwundbarkeit"}, "b": {"name": "Wound"}}
    files = printed(write_pack({"game.yaml": game(tokens=tokens)}), report := Report())
    [warning] = report.diagnostics
    assert (warning.severity, "“Unverwundbarkeit” prints at under 6" in warning.message) == ("warning", True)
    assert "Unverwundbarkeit" in text_of(files["tiles.pdf"])


def test_an_absent_font_is_one_warning(write_pack):
    cards = {f"c{n}": {"name": letter} for n, letter in enumerate("火水木金土")}
    printed(write_pack({"game.yaml": game(cards=cards)}), report := Report())
    assert [found.code for found in report.diagnostics] == ["missing-glyph"]


def test_stats_that_have_no_room_go_with_the_text(write_pack):
    values = {f"wood_for_building_{letter}": 3 for letter in "abcdefghij"}
    kinds = {"card": {"fields": dict.fromkeys(values, "number")}}
    folder = write_pack({"game.yaml": game(kinds=kinds, cards={"a": values})})
    assert text_of(printed(folder)["cards.pdf"]).count(": 3") == 10


@pytest.mark.parametrize("joint", [",", ":", "|", " ,", "**,**"])
def test_a_long_run_without_spaces_wraps(write_pack, joint):
    text = joint.join(f"Word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    files = printed(write_pack({"game.yaml": game(cards={"a": {"text": text}})}), report := Report())
    page = pages(files["cards.pdf"])[0]
    found = boxes(page, "Word")
    assert (len(found), report.diagnostics) == (26, [])
    assert max(box[2] for box in found) - min(box[0] for box in found) < 53  # the panel's width


@pytest.mark.parametrize("run", ["m" * 60, "**mmmmm**mmmmm" * 6, "mmmmm !" * 12])
def test_a_run_that_cannot_wrap_is_reported_at_its_cell(write_pack, run):
    kinds = {"card": {"fields": {"needs": "text"}}}
    table = f"name,text,needs\nOrc,Draw a card.,{run}\n"
    folder = write_pack({"game.yaml": game(kinds=kinds, cards={"table": "c.csv"}), "c.csv": table})
    printed(folder, report := Report(), draft=True)
    [warning] = report.diagnostics
    assert (warning.code, warning.place.column) == ("text-overflow", 3)
    assert "wider than a line" in warning.hint
