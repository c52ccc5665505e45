"""Sheets of cards, read back from the PDF."""

import pypdfium2
import pytest
from pytest import approx

from rulewright.diagnostics import Report, RulesError, UsageError
from tests.sheets.paperwork import (
    boxes,
    centres,
    color_at,
    extent,
    game,
    numbered,
    pages,
    png,
    printed,
    size_of,
    text_of,
)

RED = "#c00000"


@pytest.fixture
def print_cards(write_pack):
    def run(cards, **options):
        return printed(write_pack({"game.yaml": game(cards=cards)}), **options)["cards.pdf"]

    return run


def smallest_type(pdf, word):
    text = pages(pdf)[0].get_textpage()
    return pypdfium2.raw.FPDFText_GetFontSize(text, text.search(word).get_next()[0])


def test_no_cards_give_no_file(write_pack):
    assert printed(write_pack({"game.yaml": game()})) == {}


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (9, 1), (10, 2), (18, 2)])
def test_the_number_of_pages_is_exact_and_none_is_blank(print_cards, count, sheets):
    fronts = pages(print_cards(numbered(count), backs=False))
    assert [len(boxes(page, "Front")) for page in fronts] == [9] * (sheets - 1) + [count - 9 * (sheets - 1)]
    both = pages(print_cards(numbered(count)))
    assert len(both) == 2 * sheets
    assert sum(len(boxes(page, "Demo")) for page in both[1::2]) == count


@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter"}, {"bleed": 3}, {"size": "mini"}, {"size": "tarot"}]
)
def test_each_back_lies_behind_its_own_front_on_a_part_filled_page(write_pack, options):
    cards = {
        f"c{n}": {"color": RED if n == 1 else "#0000c0", "back": "odd" if n == 1 else "card"}
        for n in range(2)
    }
    files = {"game.yaml": game(cards=cards), "theme.yaml": "backs: {odd: odd.png}", "odd.png": png("#00c000")}
    front, back = pages(printed(write_pack(files), cut_marks=False, **options)["cards.pdf"])
    left, top, right, bottom = extent(front, RED)
    width = size_of(front)[0]
    assert extent(back, "#00c000") == approx((width - right, top, width - left, bottom), abs=0.3)


def test_a_card_on_its_side_has_the_same_top_on_both_faces(print_cards):
    front, back = pages(print_cards(numbered(1, color=RED), bleed=3))  # 8 fit on their side, and 6 upright
    left, _, right, _ = extent(front, RED)
    middle = (left + right) / 2
    assert right - left == approx(88.9 + 6, abs=0.3)
    assert centres(front, "Front")[0][0] > middle
    assert 210 - centres(back, "Demo")[0][0] > middle


def test_the_backs_can_be_moved_for_a_printer_that_drifts(print_cards):
    [(x, y)] = centres(pages(print_cards(numbered(1)))[1], "Demo")
    moved = pages(print_cards(numbered(1), back_offset=(1.5, -2)))[1]
    assert centres(moved, "Demo")[0] == approx((x + 1.5, y - 2), abs=0.01)


def test_a_back_gives_nothing_of_the_front_away(write_pack):
    kinds = {"gift": {"color": "red", "icon": "star"}, "trap": {"color": "blue"}}
    folder = write_pack(
        {"game.yaml": game(kinds=kinds, cards={"a": {"kind": "gift"}, "b": {"kind": "trap"}})}
    )
    backs = [printed(folder, only=[card], png=30)["png/backs/card.png"] for card in "ab"]
    assert backs[0] == backs[1]


def test_nine_poker_cards_with_bleed_do_not_fit_on_letter(print_cards):
    sheets = pages(print_cards(numbered(9, color=RED), paper="letter", bleed=3, backs=False))
    assert [size_of(page) for page in sheets] == [(215.9, 279.4)] * 2
    assert [len(boxes(page, "Front")) for page in sheets] == [6, 3]
    left, top, right, bottom = extent(sheets[0], RED)
    assert min(left, top, 215.9 - right, 279.4 - bottom) >= 5


@pytest.mark.parametrize(
    ("size", "inches"),
    [
        ("poker", (2.5, 3.5)),
        ("bridge", (2.25, 3.5)),
        ("mini", (1.75, 2.5)),
        ("square", (2.5, 2.5)),
        ("tarot", (2.75, 4.75)),
        ("50.8x101.6", (2, 4)),
    ],
)
@pytest.mark.parametrize("bleed", [0, 3])
def test_cards_are_true_to_size(print_cards, size, inches, bleed):
    page = pages(print_cards(numbered(1, color=RED), size=size, bleed=bleed, cut_marks=False))[0]
    left, top, right, bottom = extent(page, RED)
    assert sorted([right - left, bottom - top]) == approx(
        [side * 25.4 + 2 * bleed for side in inches], abs=0.3
    )


def test_cut_marks_point_at_the_cut_and_stay_off_the_cards(print_cards):
    page = pages(print_cards(numbered(1, color=RED), size="square", bleed=2))[0]
    left, top, right, _ = extent(page, RED)
    paths = [[v * 25.4 / 72 for v in each.get_bounds()] for each in page.get_objects() if each.type == 2]
    upright = [(x0 + x1) / 2 for x0, y0, x1, _ in paths if x1 - x0 < 0.5 and 297 - y0 < top]
    assert upright == approx([left + 2, right - 2], abs=0.2)


@pytest.mark.parametrize("options", [{"size": "huge"}, {"size": "250x250"}, {"bleed": -1}, {"paper": "a9"}])
def test_a_size_that_cannot_be_printed_is_refused(print_cards, options):
    with pytest.raises(UsageError):
        print_cards(numbered(1), **options)


def test_there_are_copies_for_every_player_who_starts_with_them(write_pack):
    cards = {"a": {"name": "Shared", "count": 4}, "b": {"name": "Starter", "count": 2, "starts_in": "deck"}}
    folder = write_pack({"game.yaml": game(zones={"deck": {"per": "player"}}, cards=cards)})
    text = text_of(printed(folder)["cards.pdf"])
    assert (text.count("Shared"), text.count("Starter")) == (4, 2 * 3)
    assert text_of(printed(folder, one_each=True)["cards.pdf"]).count("Starter") == 1


LONG_TEXTS = {
    "600 characters": ("Trade one of your goods with a rival. " * 16)[:600].strip(),
    "20 lines": "\n".join(f"- Trade {n}" for n in range(20)),
    "a long word": "Trade " + "abcdefghij" * 4,
}


@pytest.mark.parametrize("text", LONG_TEXTS.values(), ids=LONG_TEXTS)
def test_long_text_shrinks_and_stays_whole_and_on_the_card(print_cards, text):
    pdf = print_cards({"wordy": {"text": text, "color": RED}})
    page, words = pages(pdf)[0], text.replace("-", "").split()
    assert " ".join(words) in text_of(pdf).replace("• ", "")
    assert 6 <= smallest_type(pdf, "Trade") < 10
    _, _, right, bottom = extent(page, RED)
    assert all(box[2] < right - 3 and box[3] < bottom - 5 for box in boxes(page, max(words, key=len)))


TOO_LONG = {
    "600 characters": (LONG_TEXTS["600 characters"], "30x45"),
    "20 lines": (LONG_TEXTS["20 lines"], "mini"),
    "a word of 60 letters": ("abcdefghom" * 6, "poker"),
}


@pytest.mark.parametrize(("text", "size"), TOO_LONG.values(), ids=TOO_LONG)
def test_text_that_cannot_fit_is_an_error_for_each_card(print_cards, text, size):
    cards = {"fine": {}, "a": {"name": "Wordy", "text": text}, "b": {"name": "Windy", "text": text}}
    with pytest.raises(RulesError) as caught:
        print_cards(cards, size=size)
    first, second = caught.value.diagnostics
    assert first.code == second.code == "text-overflow"
    assert "Wordy" in first.message and "Windy" in second.message
    assert (first.place.file.endswith("game.yaml"), first.place.line) == (True, 5)


def test_a_character_that_the_font_lacks_is_a_warning(print_cards):
    report = Report()
    cards = {
        "a": {"name": "Dragon", "text": "Roar 龍"},
        "b": {"name": "Œuf Łódź", "text": "Ωmega Жук → ★ ♥ ½ €"},
    }
    print_cards(cards, report=report)
    [warning] = report.diagnostics
    assert (warning.severity, warning.code) == ("warning", "missing-glyph")
    assert "Dragon" in warning.message and "龍" in warning.message


def test_names_stay_text(print_cards):
    names = ["<script>", "#import", "$x$", "*a* _b_", "{{ 7*7 }}", '"""', "=SUM(A1)", "A\\b // c", "X -- y ~"]
    text = text_of(print_cards({f"c{n}": {"name": name} for n, name in enumerate(names)}))
    assert [name for name in names if name not in text] == []


def test_the_standard_layout_shows_every_field(write_pack):
    fields = {
        "cost": "number",
        "attack": "number",
        "school": ["fire", "frost"],
        "flying": "truth",
        "hidden": "truth",
        "lore": "text",
        "needs": {"type": "number", "by": "school", "default": 0},
    }
    card = {
        "kind": "spell",
        "cost": 71,
        "attack": 82,
        "school": "frost",
        "flying": True,
        "hidden": False,
        "lore": "Found in a cave",
        "needs": {"fire": 93},
        "text": "Costs {cost}.",
        "flavor": "Brr",
    }
    folder = write_pack({"game.yaml": game(kinds={"spell": {"fields": fields}}, cards={"ice_bolt": card})})
    text = text_of(printed(folder)["cards.pdf"])
    expected = [
        "Ice bolt",
        "Spell",
        "71 Cost",
        "82 Attack",
        "Frost",
        "Flying",
        "Found in a cave",
        "93",
        "Costs 71.",
        "Brr",
    ]
    assert [part for part in expected if part not in text] == []
    assert "Hidden" not in text and "ice_bolt" not in text


def test_only_stand_ins_carry_the_mark_and_its_key(write_pack):
    kinds = {"card": {"fields": {"cost": "number", "power": "number"}}}
    cards = {
        "guess": {"cost": 71, "power": 82, "source": "rulebook", "sources": {"power": "assumed"}},
        "known": {"cost": 71, "power": 82, "source": "rulebook"},
    }
    folder = write_pack({"game.yaml": game(kinds=kinds, cards=cards)})
    guess, known = (text_of(printed(folder, only=[card])["cards.pdf"]).replace(" ", "") for card in cards)
    assert "82*" in guess and "71*" not in guess and "*stand-in" in guess.lower()
    assert "*" not in known


def test_a_card_that_is_all_stand_in_has_one_mark_on_its_name(write_pack):
    kinds = {"card": {"fields": {"cost": "number", "power": "number"}}}
    card = {"cost": 71, "power": 82, "text": "Rest.", "source": "assumed", "sources": {"power": "ruling"}}
    rules = game(kinds=kinds, cards={"guess": card})
    text = text_of(printed(write_pack({"game.yaml": rules}))["cards.pdf"]).replace(" ", "")
    assert "Guess*" in text and "82†" in text and "71*" not in text and "Rest.*" not in text
    nameless = write_pack({"game.yaml": rules, "theme.yaml": "layouts: {card: {hide: [name]}}"}, "nameless")
    assert "71*" in text_of(printed(nameless)["cards.pdf"]).replace(" ", "")


def test_a_quoted_stand_in_is_marked_where_it_stands(write_pack):
    values = {"fee": {"is": 71, "source": "assumed"}}
    rules = game(values=values, cards={"toll": {"text": "Pay {fee} at once."}})
    text = text_of(printed(write_pack({"game.yaml": rules}))["cards.pdf"])
    assert "Pay 71* at once." in text and "* stand-in" in text


def test_a_picture_is_printed_whatever_its_name_says(write_pack):
    folder = write_pack({"game.yaml": game(cards={"a": {"image": "art.jpg"}}), "art.jpg": png("#00c000")})
    assert color_at(pages(printed(folder)["cards.pdf"])[0], 40, 50) == "#00c000"


def test_a_damaged_picture_names_its_card(write_pack):
    cards = {"a": {"name": "Torn", "image": "art.png"}}
    with pytest.raises(RulesError) as caught:
        printed(write_pack({"game.yaml": game(cards=cards), "art.png": png("red")[:40]}))
    [error] = caught.value.diagnostics
    assert error.code == "bad-picture" and "Torn" in error.message


@pytest.mark.parametrize("size", ["mini", "poker"])
def test_no_length_of_text_loses_its_last_line(print_cards, size):
    texts = ["\n".join([*["- Gain → ★"] * (n % 7), "word " * 3 * (n // 7), "- End"]) for n in range(70)]
    pdf = print_cards({f"c{n}": {"text": text} for n, text in enumerate(texts)}, size=size, backs=False)
    assert text_of(pdf).count("End") == len(texts)
