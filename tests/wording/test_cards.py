"""All that a card shows: its effects under their labels, how it scores, and what its text gets wrong."""

import json
import random

import pytest

from rulewright.analysis import analyse
from rulewright.export.document import pack_as_document
from rulewright.pack import load
from rulewright.wording import Words, plain
from rulewright.wording.intricacy import intricate
from rulewright.wording.mentions import explained
from tests import shipped
from tests.wording import arena, bazaar, mutants
from tests.wording.test_effects import CARDS, CASES, files_of


@pytest.mark.parametrize("game", CASES)
def test_effects_that_play_differently_never_print_alike(game):
    effects = [case[0].replace(";", "\n") for case in CASES[game]]
    pairs = sorted(
        {(effect, mutant) for effect in effects for mutant in mutants.mutants_of(effect) if mutant}
    )
    pairs = random.Random(0).sample(pairs, 200)
    texts = mutants.worded(files_of(game), CARDS[game], sorted({each for pair in pairs for each in pair}))
    sound = [(one, other) for one, other in pairs if one in texts and other in texts]
    assert len(sound) > 40
    assert [pair for pair in sound if set(texts[pair[0]]) & set(texts[pair[1]])] == []


def words_of(write_pack, files, lang="en"):
    pack = load(write_pack(files))
    return Words(pack.game, pack.setup, lang)


def test_each_effect_prints_under_its_label(write_pack):
    crier = {"kind": "minion", "effect": "gain 1 coin", "battlecry": "draw 1 card", "dusk": "lose 1 armor"}
    pack = load(write_pack(arena.files(cards={"crier": crier})))
    expected = "When played: Gain 1 coin.\nBattlecry: Draw 1 card.\nAt dusk: Lose 1 armor."
    assert pack_as_document(pack)["cards"]["crier"]["printed_text"] == expected


def test_a_text_that_gives_a_label_stands_for_that_effect(write_pack):
    crier = {"kind": "minion", "text": "**Battlecry:** Look ahead.", "battlecry": "draw 1 card"}
    words = words_of(write_pack, arena.files(cards={"crier": crier | {"dusk": "lose 1 armor"}}))
    assert (
        plain(words.printed_text(words.designs["crier"])) == "Battlecry: Look ahead.\nAt dusk: Lose 1 armor."
    )


@pytest.mark.parametrize(
    ("sections", "expected"),
    [
        (
            {"values": {"renown": "wood + 2 * (count of ogre in table)"}},
            "At the end of the game, score 2 points for each Ogre on your table.",
        ),
        (
            {"values": {"renown": "wood - 3 * (count of ogre in hand)"}},
            "Your renown is reduced by 3 for each Ogre in your hand.",
        ),
        (
            {
                "values": {
                    "renown": "sum of worth of card for each card in table",
                    "worth": {"takes": {"card": "card"}, "is": "if card is ogre then size of hand else 1"},
                }
            },
            "This card’s worth is 1 for each card in your hand.",
        ),
        (
            {
                "values": {"renown": "0"},
                "rules": {"feared": {"effect": "increase score by 5 if table holds ogre"}},
            },
            "At the end of the game, score 5 points if you have an Ogre on your table.",
        ),
        ({"values": {"renown": "wood", "herd": "count of ogre in table"}}, ""),
    ],
)
def test_a_card_says_how_it_scores_where_that_is_in_a_value(write_pack, sections, expected):
    files = bazaar.files(**sections)
    files["game.yaml"] = files["game.yaml"].replace("score: coins", "score: coins + renown")
    words = words_of(write_pack, files)
    assert plain(words.card_text(words.designs["ogre"])) == expected


def test_what_only_a_card_mentions_is_defined_too(write_pack):
    sections = {
        "values": {"exposed": "not cursed"},
        "procedures": {
            "ruin": {"takes": {"who": "player"}, "phrase": "ruin {who}", "effect": "set coins of who to 0"}
        },
        "cards": {
            "raid": {"kind": "event", "effect": "choose an opponent where exposed of opponent: ruin opponent"}
        },
    }
    words = words_of(write_pack, bazaar.files(**sections))
    defined = {entry.id: plain(words.derived(entry)) for entry in explained(words.game)}
    assert defined["exposed"] == "You are exposed if you are not cursed."
    assert defined["ruin"] == "Set that player’s coins to 0."


def test_the_rules_tell_of_a_counter_that_is_not_shown(write_pack):
    once = {"effect": "if not used:\n  gain 5 coins\n  set used to yes"}
    used = {"per": "player", "type": "truth", "shown": False}
    words = words_of(write_pack, bazaar.files(counters={"used": used}, procedures={"once": once}))
    assert plain(words.derived(words.game.routines["once"])) == (
        "If you are not marked “used”, gain 5 coins, then you are now marked “used”."
    )


@pytest.mark.parametrize(
    ("text", "effect", "wrong"),
    [
        ("Gain 3 coins.", "lose 3 coins", "Gain"),
        ("Each opponent loses 2 coins.", "for each opponent: add 2 to coins of opponent", "loses"),
        ("+2 [coins]", "pay 2 coins", "+"),
        ("Gain $2.", "lose 2 cash", "Gain"),
        ("Gain 3 coins.", "gain 3 wood", "coins"),
        ("Gain 3 coins.", "gain 3 coins", ""),
        ("Pay 1 wood to gain 3 coins.", "pay 1 wood\ngain 3 coins", ""),
        ("Lose 3 coins.", "gain -3 coins", ""),
        ("Whenever you gain 1 coin, gain 1 wood.", "when coins increases: gain 1 wood", ""),
        ("Gain 2 coins more each turn.", "increase income by 2", ""),
    ],
)
def test_a_text_that_gains_what_its_effect_does_not(write_pack, text, effect, wrong):
    found = analyse(write_pack(bazaar.files(cards={"gift": {"text": text, "effect": effect}}))).diagnostics
    places = [each.place for each in found if each.code == "text-disagrees"]
    assert [place.length for place in places] == [len(wrong)] * bool(wrong)


def test_audit_lists_the_code_that_needs_a_text(write_pack, cli):
    knot = "gain (sum of level of unit * (price of unit + 1) for each unit in table) coins"
    cards = {
        "knot": {"kind": "event", "effect": knot},
        "told": {"kind": "event", "effect": knot, "text": "Your units pay."},
        "plain": {"kind": "event", "effect": "gain 1 coin"},
    }
    folder = write_pack(bazaar.files(cards=cards))
    pack = load(folder)
    assert [(each.entry.id, each.why) for each in intricate(Words(pack.game, pack.setup))] == [
        ("knot", "a formula in words")
    ]
    assert "card knot" in cli("audit", folder).out
    listed = json.loads(cli("audit", folder, "--format", "json").out)
    assert [(each["id"], each["field"]) for each in listed["needs_text"]] == [("knot", "effect")]


def test_the_export_can_be_in_french():
    exported = pack_as_document(shipped.pack_of("duel"), "fr")
    assert exported["cards"]["insight"]["printed_text"] == "Piochez 2 cartes."


def test_an_ability_says_in_its_heading_when_it_can_be_used():
    pack = load("deck_builder", modules=["guilds"])
    words = Words(pack.game, pack.setup)
    assert plain(words.printed_text(words.designs["tallyman"])).endswith(
        "Once a turn, if you have a cargo card on your table: Gain 1 buy."
    )


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("gain size of mine / 10 coins", "Gain 1 coin for every 10 cards you own."),
        (
            "the next time this turn:\n  when a crew leaves market if crew is in mine: may move crew to deck",
            "The next time you take a crew card from the market for yourself this turn, "
            "you may put it on top of your deck.",
        ),
    ],
)
def test_a_value_that_lists_a_players_cards_reads_as_owning_them(write_pack, effect, expected):
    more = {
        "values": {"mine": "each card in pieces where holder of card is player"},
        "cards": {"agent": CARDS["deck_builder"] | {"effect": effect}},
    }
    words = words_of(write_pack, files_of("deck_builder") | {"more.yaml": json.dumps(more)})
    assert plain(words.derived(words.designs["agent"])) == expected


def test_acquire_has_its_irregular_french_participle():
    pack = load("deck_builder", modules=["guilds"])
    text = plain(Words(pack.game, pack.setup, "fr").derived(pack.game.rules["acquisitions"]))
    assert "une carte est acquise" in text


def test_other_effects_print_in_the_order_that_they_were_written(write_pack):
    crier = {"kind": "minion", "dusk": "lose 1 armor", "battlecry": "draw 1 card"}
    words = words_of(write_pack, arena.files(cards={"crier": crier}))
    assert (
        plain(words.printed_text(words.designs["crier"])) == "At dusk: Lose 1 armor.\nBattlecry: Draw 1 card."
    )


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("gain damage of coins buys", "a formula in words"),
        ("if safe: gain 1 coin", "a counter that players don't see"),
        (
            "scrap each card in table where size of hand > cost of card + coins",
            "a description that is a sentence",
        ),
        (
            "before turn:\n  until this leaves play:\n    the next time:\n      after buy: draw 1 card",
            "several times in one sentence",
        ),
    ],
)
def test_audit_lists_what_is_true_but_no_card_could_print(write_pack, effect, why):
    cards = {"cards": {"knot": CARDS["deck_builder"] | {"effect": effect}}}
    words = words_of(write_pack, files_of("deck_builder") | {"more.yaml": json.dumps(cards)})
    assert [each.why for each in intricate(words) if each.entry.id == "knot"] == [why]
