"""`audit` and `explain PACK NAME`."""

import json

import pytest

from tests.demo import EXPANSION, FILES


@pytest.fixture(autouse=True)
def packs(write_pack):
    write_pack(FILES), write_pack(EXPANSION, "winter")


def test_audit_lists_stand_ins_and_unencoded_cards_with_their_lines(cli):
    found = json.loads(cli("audit", "demo", "--format", "json").out)
    assert [(f["status"], f["id"], f["field"], f["line"]) for f in found["findings"]] == [
        ("assumed", "hut", "price", 4),
        ("not encoded", "inn", "text", 21),
    ]
    assert cli("audit", "demo").out.endswith("Totals: 1 assumed, 0 reported, 0 ruling, 1 not encoded\n")


def test_audit_leaves_out_what_a_module_replaced(cli):
    assert json.loads(cli("audit", "winter", "--format", "json").out)["findings"] == []


def test_audit_lists_rulings_about_the_game_and_its_modules(cli):
    def rulings(pack):
        found = json.loads(cli("audit", pack, "--format", "json").out)["findings"]
        return {(f["section"], f["id"], f["field"]) for f in found if f["status"] == "ruling"}

    assert ("game", "greenovation", "players") in rulings("greenovation")
    assert ("modules", "america", "excludes") in rulings("small_city")


def test_a_value_with_its_modifiers(cli):
    out = cli("explain", "winter", "rounds").out
    assert "is: 3\n  with these modules: 5\n" in out
    assert "long_nights [winter]" in out
    assert "module.yaml:11:13)\n      increase rounds by 2" in out


def test_a_card_with_its_changes_by_its_printed_name(cli):
    assert "price: 2 -> 5" in cli("explain", "winter", "Hut").out
    assert "removes it" in cli("explain", "winter", "inn").out
    assert "Old mill" in cli("explain", "demo", "old mill").out


def test_an_action_with_its_triggers(cli):
    assert "after work:\n        gain 1 coin" in cli("explain", "winter", "work").out


def test_a_shipped_games_files_are_named_briefly(cli):
    assert "\n  pig/game.yaml:" in cli("explain", "pig", "score").out


def test_an_unknown_name(cli):
    result = cli("explain", "demo", "ronds")
    assert (result.status, "Did you mean `rounds`?" in result.err) == (2, True)
