"""Wording derived from code."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from rulewright.analysis import analyse
from rulewright.model.nouns import Design
from rulewright.model.rules import Rule
from rulewright.model.setup import Setup
from rulewright.pack import load
from rulewright.wording import LANGUAGES, Words, plain
from rulewright.wording.languages.grammar import phrasebook
from rulewright.wording.lexicon import entries_of
from rulewright.wording.realiser import realise
from tests import shipped
from tests.games.sandbox.map_packs import map_pack
from tests.games.sandbox.packs import expression_pack, program_pack
from tests.wording import arena, bazaar


def cases_in(name):
    blocks = (Path(__file__).parent / name).read_text(encoding="utf-8").strip().split("\n\n")[1:]
    return [block.split("\n") for block in blocks]


CASES = {"bazaar": cases_in("cards.txt"), "arena": cases_in("timing.txt")}
CASES |= {name: cases_in(f"{name}.txt") for name in ("deck_builder", "aviary", "duel")}
CARDS = {
    "bazaar": {"kind": "event"},
    "arena": {"kind": "minion"},
    "deck_builder": {"kind": "crew", "cost": 1},
    "aviary": {"kind": "bird"},
    "duel": {"kind": "minion", "health": 1},
}


def files_of(game):
    if game in ("bazaar", "arena"):
        return {"bazaar": bazaar, "arena": arena}[game].files()
    folder = Path(__file__).parents[2] / "rules" / "examples" / game
    paths = (folder / "game.yaml", folder / "cards.yaml", *folder.glob("lang/*.yaml"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@cache
def words_for(game, lang):
    """With a card for each case. Some of them would conflict in play, which doesn't stop their wording."""
    effects = [case[0].replace(";", "\n") for case in CASES[game]]
    cards = {f"c{n}": CARDS[game] | {"effect": effect} for n, effect in enumerate(effects)}
    files = files_of(game) | {"more.yaml": json.dumps({"cards": cards})}
    unsaved = {f"/{game}/{name}": text for name, text in files.items()}
    analysis = analyse(f"/{game}", unsaved=unsaved, use_disk=False)
    assert {found.code for found in analysis.diagnostics if found.severity == "error"} <= {
        "conflicting-rules"
    }
    return Words(analysis.game, Setup(()), lang)


@pytest.mark.parametrize(
    ("game", "index"),
    [pytest.param(game, n, id=case[0]) for game in CASES for n, case in enumerate(CASES[game])],
)
def test_a_card_reads_as_a_person_would_write_it(game, index):
    for lang, expected in zip(("en", "fr"), CASES[game][index][1:], strict=True):
        words = words_for(game, lang)
        text = plain(words.derived(words.designs[f"c{index}"]))
        assert text.replace("\N{NO-BREAK SPACE}", " ").replace("\n", "|") == expected


def test_the_rules_state_a_figure_that_cards_can_change():
    words = words_for("bazaar", "en")
    text = plain(words.text(words.game.routines["turn"]))
    assert text.startswith("Gain coins equal to your income (normally 2).")


def test_tokens_that_stay_in_the_box_leave_cards_called_cards(write_pack):
    def dealt(token):
        tokens, procedures = {"chip": token}, {"deal": {"effect": "move top of deck to discards"}}
        pack = load(write_pack(bazaar.files(tokens=tokens, procedures=procedures)))
        return plain(Words(pack.game, pack.setup).text(pack.game.routines["deal"]))

    assert dealt({"count": 20}) == "Discard the top card of the deck."
    assert dealt({"starts_in": "deck"}) == "Discard the top piece of the deck."


def test_a_long_sum_is_a_list(write_pack):
    total = "coins + (sum of level of unit for each unit in table) - 2 * (count of events in hand)"
    pack = load(write_pack(bazaar.files(values={"fame": total})))
    assert plain(Words(pack.game, pack.setup).text(pack.game.values["fame"])).splitlines() == [
        "Your fame is the sum of:",
        "• Your coins.",
        "• The total level of the units on your table.",
        "• Minus 2 for each event in your hand.",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", shipped.GAMES)
def test_all_shipped_code_has_wording_without_code_in_it(name, lang):
    assert_all_is_worded(shipped.pack_of(name).game, lang)


@pytest.mark.parametrize(
    "random_pack",
    [expression_pack(0, 100), program_pack(0, 6), map_pack(0), map_pack(1)],
    ids=["values", "programs", "squares", "hexagons"],
)
def test_random_code_has_wording_without_code_in_it(write_pack, random_pack):
    game = load(write_pack(random_pack)).game
    for lang in LANGUAGES:
        assert_all_is_worded(game, lang)


def assert_all_is_worded(game, lang):
    words = Words(game, Setup(tuple(game.nouns.modules)), lang)
    for entry in entries_of(words.game):
        for field in entry.code if isinstance(entry, Design) else ["effect"]:
            text = plain(words.derived(entry, field))
            assert not re.search(r"[_{}<>\[\]\ufdd0-\ufdef]|\(e?s\)|  \S(?<![•–])|[ ,],", text), (
                entry.id,
                text,
            )
            if isinstance(entry, Rule) and entry.clauses:
                assert text.endswith("."), entry.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_special_card_of_greenovation_is_worded_from_its_effect(lang):
    pack = shipped.pack_of("greenovation")
    words = Words(pack.game, pack.setup, lang)
    specials = [design for design in words.designs.values() if design.code]
    assert sum(design.count for design in specials) == 23
    assert all(words.card_text(design) == words.derived(design) != () for design in specials)


@pytest.mark.parametrize("name", shipped.GAMES)
def test_every_language_is_realised_from_the_same_tree(name):
    game = shipped.pack_of(name).game
    english, french = (Words(game, Setup(tuple(game.nouns.modules)), lang) for lang in LANGUAGES)
    for entry in entries_of(english.game):
        assert realise(french.lexicon, english.plan(entry)) == french.derived(entry), entry.id


def test_the_languages_have_the_same_patterns():
    english, french = phrasebook("en"), phrasebook("fr")
    assert {name: set(section) for name, section in english.items()} == {
        name: set(section) for name, section in french.items()
    }
