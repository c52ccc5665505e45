"""Backs by name or picture, and two-faced pieces."""

import json

import pytest
from pytest import approx

from rulewright.api import check_pack, load_engine
from rulewright.pack import load
from rulewright.sheets import tabletop
from tests.sheets.paperwork import centres, color_at, game, pages, png, printed, text_of

SQUIRE = {"squire": {"count": 2, "reverse": "knight"}, "knight": {"text": "Gain three."}, "well": {}}


def is_behind(back, front, width=210):
    return sorted(back) == [approx(spot, abs=1.2) for spot in sorted((width - x, y) for x, y in front)]


def test_each_card_gets_the_back_that_it_names(write_pack):
    cards = {"well": {"back": "Village"}, "storm": {"back": "Bad Weather"}, "field": {"back": "Village"}}
    pdf = printed(write_pack({"game.yaml": game(cards=cards)}))["cards.pdf"]
    fronts, backs = pages(pdf)
    assert [round(x) for x, _ in centres(backs, "Bad Weather")] == [105]
    assert len(centres(backs, "Village")) == 2 and not centres(fronts, "Village")


def test_a_back_may_be_a_picture_for_a_card_or_a_kind(write_pack):
    kinds, cards = (
        {"event": {"back": "red/back.png"}},
        {"a": {"kind": "event"}, "b": {"back": "blue\\Back.PNG"}},
    )
    pictures = {"red/back.png": png("#c00000"), "blue/back.png": png("#0000c0")}
    folder = write_pack({"game.yaml": game(kinds=kinds, cards=cards), **pictures})
    backs = pages(printed(folder)["cards.pdf"])[1]
    assert (color_at(backs, 170, 60), color_at(backs, 105, 60)) == ("#c00000", "#0000c0")
    designs = load(folder).game.nouns.designs
    assert designs["a"].back != designs["b"].back  # so the engine's players can tell them apart too


def test_the_reverse_prints_behind_each_copy_and_nowhere_else(write_pack):
    fronts, backs = pages(printed(write_pack({"game.yaml": game(cards=SQUIRE)}))["cards.pdf"])
    assert not centres(fronts, "Knight") and len(centres(fronts, "Squire")) == 2
    on_cards = approx([105, 168.5], abs=63 / 2)  # anywhere across their width
    assert sorted(x for x, _ in centres(backs, "Gain three.")) == on_cards


def test_a_reverse_is_as_large_as_its_front_and_takes_no_copies_from_its_kind(write_pack):
    cards = {"a": {"kind": "big", "reverse": "b"}, "b": {"name": "Behind"}}
    theme = "layouts: {big: {size: tarot}}\ncopies: {card: 2}"
    folder = write_pack({"game.yaml": game(kinds={"big": {}}, cards=cards), "theme.yaml": theme})
    sizes = [page.get_size() for page in pages(printed(folder, layout="single")["cards.pdf"])]
    assert len(sizes) == 4 and len(set(sizes)) == 1


def test_without_backs_a_reverse_prints_as_a_card(write_pack):
    [page] = pages(printed(write_pack({"game.yaml": game(cards=SQUIRE)}), backs=False)["cards.pdf"])
    assert len(centres(page, "Knight")) == 2


def test_a_change_to_the_reverse_reprints_the_card(write_pack):
    old = load(write_pack({"game.yaml": game(cards=SQUIRE)}, name="old"))
    new = write_pack({"game.yaml": game(cards=SQUIRE | {"knight": {"text": "Gain four."}})})
    for options in ({"changed_since": old}, {"only": ["knight"]}):
        text = text_of(printed(new, **options)["cards.pdf"])
        assert (text.count("Squire"), text.count("Gain four."), text.count("Well")) == (2, 2, 0)


def test_a_tabletop_deck_has_a_sheet_of_reverses(write_pack):
    files = tabletop(load(write_pack({"game.yaml": game(cards=SQUIRE)})))
    piles = json.loads(files["demo.json"])["ObjectStates"]
    sheets = [sheet for pile in piles for sheet in pile["CustomDeck"].values()]
    assert [(sheet["UniqueBack"], sheet["BackIsHidden"]) for sheet in sheets] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize(("flips", "score"), [(0, 1), (1, 3), (2, 1)])
def test_the_engine_flips_a_card_and_flips_it_back(write_pack, flips, score):
    rules = f"""
        format: 1
        game: demo
        players: 1
        zones: {{table: {{}}}}
        kinds: {{card: {{starts_in: table, fields: {{worth: number}}}}}}
        cards:
          squire: {{worth: 1, reverse: knight}}
          knight: {{worth: 3}}
          stone: {{worth: 0}}
        values:
          score: sum of worth of card for each card in table
        phases:
          game:
            effect: |
              repeat {flips} times:
                for each card in table:
                  if reverse of card is not nothing:
                    turn card into reverse of card
    """
    assert list(load_engine(load(write_pack({"game.yaml": rules}))).new_game(seed=0).scores()) == [score]


def test_two_that_name_each_other_are_one_card(write_pack):
    cards = {"day": {"reverse": "night"}, "night": {"reverse": "day"}}
    designs = load(write_pack({"game.yaml": game(cards=cards)})).game.nouns.designs
    assert [design.count for design in designs.values()] == [1, 0]


@pytest.mark.parametrize(
    "sections",
    [
        {"kinds": {"card": {"fields": {"reverse": "truth"}}}, "cards": {"a": {"reverse": "yes"}}},
        {"counters": {"reverse": {}}, "cards": {"a": {}, "reverse": {}}},
    ],
)
def test_a_pack_keeps_its_own_name_reverse(write_pack, sections):
    design = load(write_pack({"game.yaml": game(**sections)})).game.nouns.designs["a"]
    assert (design.reverse, design.count) == (None, 1)


@pytest.mark.parametrize(
    ("card", "code"),
    [
        ({"reverse": "nobody"}, "unknown-name"),
        ({"reverse": "coin"}, "wrong-kind"),
        ({"back": "back.psd"}, "bad-picture"),
        ({"back": "../back.png"}, "outside-pack"),
        ({"back": "later.png"}, "missing-picture"),
    ],
)
def test_a_wrong_side_is_reported_at_its_place(write_pack, card, code):
    [found] = check_pack(write_pack({"game.yaml": game(tokens={"coin": {}}, cards={"a": card})}))
    assert found.code == code
    assert found.place.excerpt[found.place.offset :].lstrip('"').startswith(*card.values())


def test_tokens_have_two_sides_that_meet(write_pack):
    tokens = {"day": {"count": 3, "reverse": "night"}, "night": {}, "clue": {"back": "secret"}, "rock": {}}
    fronts, backs = pages(printed(write_pack({"game.yaml": game(tokens=tokens)}))["tiles.pdf"])
    assert is_behind(centres(backs, "Night"), centres(fronts, "Day")) and len(centres(backs, "Night")) == 3
    assert is_behind(centres(backs, "Secret"), centres(fronts, "Clue"))
    assert len(backs.get_textpage().get_text_range().split()) == 4


def test_the_reverse_of_a_tile_is_its_mirror_image(write_pack):
    tiles = {"ell": {"shape": "X./XX", "reverse": "ruin"}, "ruin": {}}
    fronts, backs = pages(printed(write_pack({"game.yaml": game(tiles=tiles)}))["tiles.pdf"])
    spots = [(12, 12), (40, 12), (12, 44), (44, 44)]
    inked = [color_at(fronts, x, y) != "#ffffff" for x, y in spots]
    assert inked == [True, False, True, True] == [color_at(backs, 210 - x, y) != "#ffffff" for x, y in spots]
