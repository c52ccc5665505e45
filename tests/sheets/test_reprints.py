"""Printing a part of a game, and pictures for other programs."""

import io
import json

import pytest
from PIL import Image

from rulewright.cli.app import run
from rulewright.diagnostics import Report, UsageError
from rulewright.pack import load
from rulewright.sheets import previews, tabletop
from rulewright.sheets.press import Press
from tests.sheets.paperwork import game, numbered, printed, text_of

KINDS = {"tool": {"fields": {"price": "number"}}, "beast": {}}
CARDS = {
    "axe": {"kind": "tool", "price": 3, "count": 2},
    "saw": {"kind": "tool", "price": 4},
    "owl": {"kind": "beast", "text": "Sees {range} squares."},
    "elk": {"kind": "beast"},
}
MODULE = "format: 1\nmodule: winter\ncards: {sled: {kind: tool, price: 1}}\nchange: {saw: {price: 9}}"


def version(write_pack, name="demo", sight=2, **changes):
    cards = {card: fields for card, fields in (CARDS | changes).items() if fields}
    return write_pack(
        {"game.yaml": game(kinds=KINDS, cards=cards, values={"range": sight}), "winter.yaml": MODULE}, name
    )


def names_in(pdf):
    return [word for word in text_of(pdf).split() if word in ("Axe", "Saw", "Owl", "Elk", "Sled", "Hoe")]


def image(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


@pytest.mark.parametrize(
    ("only", "expected"),
    [("axe,elk", ["Axe", "Axe", "Elk"]), ("beast", ["Owl", "Elk"]), ("winter", ["Saw", "Sled"])],
)
def test_only_prints_cards_kinds_or_a_module(write_pack, tmp_path, only, expected):
    call = [
        "sheets",
        str(version(write_pack)),
        "--with",
        "winter",
        "--only",
        only,
        "-o",
        str(tmp_path / "out"),
    ]
    assert run([*call, "--no-reference"]) == 0
    assert names_in((tmp_path / "out/demo/cards.pdf").read_bytes()) == expected


@pytest.mark.parametrize(
    ("only", "advice"), [("ax", "`axe`"), ("winter", "--with winter"), ("sled", "--with winter")]
)
def test_only_explains_a_name_that_matches_nothing(write_pack, only, advice):
    with pytest.raises(UsageError, match=advice):
        printed(version(write_pack), only=[only])


def test_a_reprint_has_what_looks_different_and_errata(write_pack, tmp_path):
    old = version(write_pack, "old")
    changes = {"axe": CARDS["axe"] | {"count": 3}, "hoe": {"kind": "tool", "price": 1}, "elk": None}
    new = version(write_pack, "new", sight=5, **changes)
    assert (
        run(["sheets", str(new), "--changed-since", str(old), "--no-reference", "-o", str(tmp_path / "out")])
        == 0
    )
    assert names_in((tmp_path / "out/demo/cards.pdf").read_bytes()) == ["Axe", "Owl", "Hoe"]
    errata = text_of((tmp_path / "out/demo/errata.pdf").read_bytes())
    assert "1 × Axe" in errata and "Elk" in errata and "5" in errata and "Saw" not in errata


def test_errata_say_how_many_to_take_out(write_pack):
    new = version(write_pack, axe=CARDS["axe"] | {"count": 1})
    files = printed(new, changed_since=load(version(write_pack, "old", axe=CARDS["axe"] | {"count": 4})))
    assert list(files) == ["errata.pdf"]
    assert "Take these out • 3 × Axe" in text_of(files["errata.pdf"])


def test_a_board_is_reprinted_when_only_its_text_changes(write_pack):
    old, new = (
        write_pack({"game.yaml": game(boards={"moor": {"map": "..", "text": text}})}, text)
        for text in ("Wet", "Dry")
    )
    assert "Dry" in text_of(printed(new, changed_since=load(old))["boards.pdf"])


def test_with_no_change_there_is_nothing_to_reprint(write_pack):
    files = printed(version(write_pack), changed_since=load(version(write_pack, "old")))
    assert list(files) == ["errata.pdf"]


def test_a_png_for_each_card_at_its_size(write_pack):
    files = printed(version(write_pack), png=100, bleed=2.54)
    pictures = {name: image(data).size for name, data in files.items() if name.endswith(".png")}
    assert pictures == dict.fromkeys(
        [*(f"png/cards/{card}.png" for card in CARDS), "png/backs/card.png"], (270, 370)
    )


def test_a_preview_is_the_printed_card(write_pack):
    folder = version(write_pack)
    assert previews(load(folder), format="png", ppi=50)["owl"] == printed(folder, png=50)["png/cards/owl.png"]


def test_previews_redraw_only_what_changed_and_keep_reporting(write_pack, monkeypatch):
    cache, drawn, draw = {}, [], Press.pictures
    monkeypatch.setattr(
        Press, "pictures", lambda self, pages, *how: drawn.append(len(pages)) or draw(self, pages, *how)
    )
    first = previews(load(version(write_pack)), cache=cache)
    for _ in range(2):
        report = Report()
        second = previews(load(version(write_pack, elk={"text": "m" * 80})), cache=cache, report=report)
        assert [found.code for found in report.diagnostics] == ["text-overflow"]
    assert drawn == [4, 1, 1]
    assert [card for card in CARDS if first[card] != second[card]] == ["elk"]


def test_each_tabletop_card_id_points_at_its_own_picture(write_pack):
    cards = {
        name: card | {"color": f"#{3 * n:02x}4080"} for n, (name, card) in enumerate(numbered(71).items())
    }
    cards["c0"]["count"] = 3
    folder = write_pack(
        {
            "game.yaml": game(cards=cards),
            "theme.yaml": "cards: {size: 20x28}\nlayouts: {card: {hide: [icon]}}",
        }
    )
    files = tabletop(load(folder), base_url="https://example.org/demo")
    [deck] = json.loads(files["demo.json"])["ObjectStates"]
    assert deck["Name"] == "DeckCustom" and len(deck["CustomDeck"]) == 2
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 73
    images = {
        f"https://example.org/demo/{name}": image(data) for name, data in files.items() if name != "demo.json"
    }
    for card in deck["ContainedObjects"]:
        key, index = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        faces, (row, column) = images[sheet["FaceURL"]], divmod(index, sheet["NumWidth"])
        assert sheet["BackURL"] in images and sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        at = (
            (column + 0.02) * faces.width / sheet["NumWidth"],
            (row + 0.5) * faces.height / sheet["NumHeight"],
        )
        assert faces.getpixel(at) == (3 * int(card["Nickname"][-3:]), 0x40, 0x80)


def test_tabletop_images_are_renamed_when_they_change(write_pack, tmp_path):
    old, new = (set(tabletop(load(version(write_pack, sight=n)), folder=tmp_path)) for n in (2, 3))
    assert [name[:5] for name in old - new] == ["cards"]
    assert sorted(name[:4] for name in old & new) == ["back", "demo"]


def test_each_seat_gets_its_own_tabletop_starting_deck(write_pack, tmp_path):
    cards = {"oar": {"count": 2, "starts_in": "boat"}, "net": {"starts_in": "boat"}}
    rules = game(zones={"boat": {"per": "player"}}, cards=cards)
    files = tabletop(
        load(write_pack({"game.yaml": rules, "theme.yaml": "cards: {size: 20x28}"})), folder=tmp_path
    )
    decks = json.loads(files["demo.json"])["ObjectStates"]
    assert [[card["Nickname"] for card in deck["ContainedObjects"]] for deck in decks] == [
        ["Oar", "Oar", "Net"]
    ] * 3
    assert len({deck["Transform"]["posX"] for deck in decks}) == 3


def test_one_tabletop_card_is_not_a_deck(write_pack, tmp_path):
    files = tabletop(load(write_pack({"game.yaml": game(cards=numbered(1))})), folder=tmp_path)
    [card] = json.loads(files["demo.json"])["ObjectStates"]
    [sheet] = card["CustomDeck"].values()
    assert card["Name"] == "Card" and sheet["FaceURL"].startswith("file:///")
    assert max(image(files[sheet["FaceURL"].rpartition("/")[2]]).size) <= 4096
