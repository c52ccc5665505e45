"""A pack's own names and texts, and the checks on them."""

import re

import pytest

import rulewright
from rulewright.diagnostics import RulesError, UsageError
from rulewright.pack import load
from rulewright.wording import Run, Words, plain
from rulewright.wording.lexicon import Lexicon, entries_of
from tests.wording import bazaar

LONGER = """
module: longer
name: Longer
change: {ogre: {price: 7}}
rules: {more_rounds: {effect: replace rounds with 10}}
"""
OURS = ("bad-quote", "text-disagrees", "missing-translation")


@pytest.fixture
def words(write_pack):
    def of(card, lang="en", modules=(), **files):
        written = bazaar.files(cards={"imp": {"kind": "unit", "element": "fire", "price": 3, **card}})
        pack = load(write_pack({**written, "longer/module.yaml": LONGER, **files}), modules=modules)
        return Words(pack.game, pack.setup, lang)

    return of


def text_of(words):
    return plain(words.card_text(words.designs["imp"]))


def warnings(folder):
    return [found for found in load(folder).diagnostics if found.code in OURS]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{rounds} rounds", "8 rounds"),
        ("{price}, not {price of ogre}", "3, not 4"),
        ("{scale}; {item(2, scale)}", "1, 3 and 6; 3"),
        ("{upkeep of ogre}; {upkeep(ogre, apple)}", "1 iron, 2 apples; 2"),
        ("{element} {strength} {strength of ogre}", "fire 1 1"),
        ("{coins} {capacity of hand} {copies}", "6 9 1"),
        ("{{ 7*7 }} {{rounds}} {1} { rounds } {a b} {", "{{ 7*7 }} {{rounds}} {1} { rounds } {a b} {"),
        ("One\n- two\n  - three", "One\n• two\n  – three"),
    ],
)
def test_quotes(words, text, expected):
    assert text_of(words({"text": text})) == expected


def test_a_quote_follows_the_modules(words):
    assert text_of(words({"text": "{rounds} and {price of ogre}"}, modules=["longer"])) == "10 and 7"


def test_a_written_text_wins(words):
    assert text_of(words({"text": "Take 3 coins.", "effect": "gain 3 coins"})) == "Take 3 coins."


@pytest.mark.parametrize("name", ["{price}", "[coins]", "gPhone", "a\\b"])
def test_a_name_stays_as_typed(words, name):
    found = words({"name": name})
    assert found.name(found.designs["imp"]) == name


def test_icons_in_text(words):
    found = words({"text": "Pay 1 [coins] or [this]."})
    assert found.card_text(found.designs["imp"])[0].runs == (
        Run("Pay 1 "),
        Run("coin", "icon", ("counters", "coins"), "coin"),
        Run(" or [this]."),
    )


def test_keywords_come_with_their_icon_and_reminder(words):
    found = words({"keywords": ["shield 2", "swift", "rich 3"]})
    assert (
        text_of(found)
        == "Shield 2 (Attacks on you are 2 weaker.)\nSwift (It acts at once.)\nRich 3 (Gain 3 coins.)"
    )
    assert found.card_text(found.designs["imp"])[0].runs[0] == Run(
        "Shield 2", "keyword", ("keywords", "shield"), "shield"
    )
    assert plain(found.text(found.game.keywords["shield"])) == "Attacks on you are X weaker."


def test_a_changed_text_is_not_hidden_by_its_old_translation(write_pack):
    files = bazaar.files(cards={"gift": {"text": "Old."}})
    files["lang/fr.yaml"] = bazaar.FRENCH.replace("{ogre: Ogre}", "{gift: {name: Cadeau, text: Vieux.}}")
    files["errata/module.yaml"] = "module: errata\nchange: {gift: {text: New.}}"
    for modules, expected in [((), "Vieux."), (("errata",), "New.")]:
        pack = load(write_pack(files), modules=modules)
        french = Words(pack.game, pack.setup, "fr")
        gift = french.designs["gift"]
        assert (french.name(gift), plain(french.card_text(gift))) == ("Cadeau", expected)


def test_an_unknown_language_is_a_wrong_call(words):
    with pytest.raises(UsageError, match="en or fr"):
        words({}, lang="de")


@pytest.mark.parametrize(
    ("quote", "word", "message", "hint"),
    [
        ("{roudns}", "roudns", "nothing of that name", "`rounds`"),
        ("{price of ogr}", "ogr", "nothing of that name", "`ogre`"),
        ("{score}", "score", "depends on how the game goes", ""),
        ("{price}", "price", "whose", ""),
        ("{strength}", "strength", "takes a design", ""),
    ],
)
def test_a_bad_quote_is_an_error_at_its_word(write_pack, quote, word, message, hint):
    line = f"text: We play {quote} today."
    with pytest.raises(RulesError) as raised:
        load(write_pack(bazaar.files(head=line + "\n")))
    (error,) = [found for found in raised.value.diagnostics if found.severity == "error"]
    assert (error.code, error.place.column, error.place.length) == (
        "bad-quote",
        line.index(word) + 1,
        len(word),
    )
    assert message in error.message
    assert hint in error.hint


def test_cards_without_rules_may_use_braces_for_symbols(write_pack):
    assert (
        warnings(write_pack({"game.yaml": 'format: 1\ngame: demo\ncards: {elf: {text: "{T}: add {G}."}}'}))
        == []
    )


@pytest.mark.parametrize(
    ("text", "effect", "wrong"),
    [
        ("Take 2 coins.", "gain 3 coins", ["2"]),
        ("Draw two cards.", "draw 3 cards", ["two"]),
        ("Take 3 coins, and 1 wood.", "gain 3 coins\ngain 1 wood", []),
        ("Take 8 coins.", "gain rounds coins", []),
        ("With 3 coins or more, stop.", "if coins > 2: stop", []),
    ],
)
def test_a_text_whose_numbers_the_effect_lacks(write_pack, text, effect, wrong):
    found = warnings(write_pack(bazaar.files(cards={"gift": {"text": text, "effect": effect}})))
    assert [(each.code, each.place.length) for each in found] == [
        ("text-disagrees", len(word)) for word in wrong
    ]


def test_only_a_declared_language_can_be_incomplete(write_pack):
    cards = {
        "gift": {"text": "Hello.", "effect": "gain 1 coin"},
        "fork": {"effect": "choose one:\n  go: stop\n  study: stop"},
    }
    assert warnings(write_pack(bazaar.files(cards=cards))) == []
    found = warnings(write_pack(bazaar.files(head="languages: [en, fr]\n", cards=cards)))
    assert sorted(each.message for each in found) == [
        "`fork` has no `name` in `fr`.",
        "`gift` has no `name` and `text` in `fr`.",
        "`go` has no `name` in `fr`.",
    ]


def test_a_flood_of_missing_translations_is_summed_up(write_pack):
    found = warnings(
        write_pack(bazaar.files(head="languages: [en, fr]\n", cards={f"c{n}": {} for n in range(125)}))
    )
    assert len(found) == 26
    assert sum(each.message.startswith("100 more") for each in found) == 1


def test_an_expansion_owes_no_translation_until_it_starts_one(write_pack):
    effect = '"choose one:\\n  sun: gain 1 coin\\n  rain: lose 1 coin"'
    module = "format: 1\nmodule: solar\nextends: greenovation\n"
    module += f"cards: {{gift: {{kind: chance, effect: {effect}}}}}"
    assert warnings(write_pack({"module.yaml": module})) == []
    started = write_pack({"module.yaml": module, "lang/fr.yaml": "language: fr\nname: Solaire"})
    assert len(warnings(started)) == 3


def test_a_translated_phrase_keeps_its_holes(write_pack):
    files = bazaar.files(head="languages: [en, fr]\n")
    files["lang/fr.yaml"] = bazaar.FRENCH.replace("piochez {n}", "piochez {nombre}")
    with pytest.raises(RulesError, match="nombre"):
        load(write_pack(files))
    files["lang/fr.yaml"] = bazaar.FRENCH.replace("piochez {n}", "piochez une")
    assert [found.message for found in warnings(write_pack(files))] == [
        "The `fr` phrase of `draw` leaves out `{n}`."
    ]


@pytest.mark.parametrize("game", ["greenovation", "small_city"])
def test_the_real_games_are_whole_in_french(pack_of, game):
    pack = pack_of(game)
    assert pack.game.nouns.languages == ("en", "fr")
    assert [found.message for found in pack.diagnostics if "translat" in found.code + found.message] == []


@pytest.mark.parametrize("game", ["greenovation", "small_city"])
def test_their_prose_quotes_its_figures_and_the_same_ones_in_both_languages(pack_of, game):
    french = Lexicon(pack_of(game).game, "fr")
    for entry in entries_of(french.game):
        if entry.wording.text and getattr(entry, "shown", True):
            texts = [entry.wording.text.text, french.translation(entry).text.text]
            quotes = [set(re.findall(r"\{.*?\}", text)) for text in texts]
            assert quotes[0] == quotes[1], entry.id
            assert not any(re.search(r"\b\d+\b", re.sub(r"\{.*?\}", "", text)) for text in texts), entry.id


@pytest.mark.parametrize(
    ("effect", "text"),
    [("take an action or else lose 1 coin", "Lose 1 coin."), ("may take an action", "Do nothing.")],
)
def test_a_phase_whose_actions_are_all_of_a_module_that_is_off(write_pack, effect, text):
    game = f"""
        format: 1
        game: demo
        counters: {{coins: {{per: player}}}}
        values: {{score: coins}}
        phases:
          game: {{effect: do night}}
          night: {{per: player, effect: {effect}}}
    """
    owls = "format: 1\nmodule: owls\nactions: {hoot: {during: night, effect: gain 1 coin}}\n"
    pack = rulewright.load_pack(write_pack({"game.yaml": game, "owls.yaml": owls}))
    assert text in rulewright.sheet_files(pack)["reference.md"].decode()
