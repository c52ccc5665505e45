"""One tree, two languages: agreement, negation, pronouns and articles all follow from its structure."""

from dataclasses import replace

import pytest

from rulewright.pack import load
from rulewright.wording import Words, plain
from rulewright.wording import tree as t
from rulewright.wording.realiser import realise
from tests.wording import bazaar

CARD = t.NounPhrase(t.Term("kinds.card"))
THAT_CARD, THE_CARDS = replace(CARD, determiner="that"), replace(CARD, determiner="the", number="plural")
RIVAL = t.Mention("rival", t.NounPhrase(t.Term("opponent"), "each"), is_person=True)
DISCARD_IT = t.order(t.YOU, "discard", t.Mention("card", THAT_CARD, is_pronoun=True))
ITSELF = t.Mention("card", THAT_CARD, is_familiar=True)


def described(noun, *claims):
    return t.order(t.YOU, "choose", t.modify(noun, t.Relative("card", claims)))


TREES = [
    (DISCARD_IT, "Discard it.", "Défaussez-la."),
    (replace(DISCARD_IT, subject=RIVAL), "Each opponent discards it.", "Chaque adversaire la défausse."),
    (replace(DISCARD_IT, modal="may"), "You may discard it.", "Vous pouvez la défausser."),
    (
        replace(
            DISCARD_IT,
            subject=RIVAL,
            object=t.Mention("cards", THE_CARDS, is_pronoun=True),
            modal="can",
            negated=True,
        ),
        "Each opponent cannot discard them.",
        "Chaque adversaire ne peut pas les défausser.",
    ),
    (replace(t.order(t.YOU, "stop"), modal="may"), "You may stop here.", "Vous pouvez vous arrêter là."),
    (
        t.Coordination((t.order(RIVAL, "roll"), t.order(RIVAL, "stop")), "then"),
        "Each opponent rolls a die, then stops here.",
        "Chaque adversaire lance un dé, puis s’arrête là.",
    ),
    (
        t.fact(THE_CARDS, "overlaps", t.NounPhrase(t.Term("site"), "the"), holds=False),
        "The cards do not overlap the site.",
        "Les cartes n’empiètent pas sur la position.",
    ),
    (
        t.construct("if", a=t.fact(None, "there is", replace(CARD, determiner="no", number="plural"))),
        "If there are no cards.",
        "S’il n’y a aucune carte.",
    ),
    (
        described(THE_CARDS, t.fact(ITSELF, "is empty", holds=False)),
        "Choose the cards that are not empty.",
        "Choisissez les cartes qui ne sont pas vides.",
    ),
    (
        described(
            replace(CARD, count=t.Figure(2)),
            t.fact(t.NounPhrase(t.Term("size"), owner=ITSELF), "at_most", t.Figure(3)),
        ),
        "Choose 2 cards whose size is at most 3.",
        "Choisissez 2 cartes dont la taille ne dépasse pas 3.",
    ),
]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bazaar")
    for name, text in bazaar.files().items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return load(folder)


@pytest.mark.parametrize(("tree", "english", "french"), TREES, ids=[case[1] for case in TREES])
def test_a_tree_is_realised_in_each_language(pack, tree, english, french):
    lexicons = [Words(pack.game, pack.setup, lang).lexicon for lang in ("en", "fr")]
    assert [plain(realise(lexicon, [tree])) for lexicon in lexicons] == [english, french]


@pytest.fixture
def card_text(write_pack):
    def worded(effect, **sections):
        pack = load(write_pack(bazaar.files(cards={"it": {"kind": "event", "effect": effect}}, **sections)))
        words = Words(pack.game, pack.setup)
        return words.card_text(words.designs["it"])

    return worded


def test_both_verbs_of_a_packs_phrase_agree_with_its_subject(card_text):
    cycle = {"phrase": "take a card and discard a card", "effect": "move top of deck to discards"}
    text = card_text("for each player: take a card and discard a card", procedures={"cycle": cycle})
    assert plain(text) == "Each player takes a card and discards a card."


def test_a_name_that_is_a_verb_is_negated_as_one(card_text):
    opener = {"per": "player", "type": "truth", "name": "goes first"}
    effect = "for each opponent where not opener of opponent:\n  as opponent: gain 1 coin"
    text = card_text(effect, counters={"opener": opener})
    assert plain(text) == "Each opponent who does not go first gains 1 coin."


@pytest.mark.parametrize(
    ("source", "place", "expected"),
    [
        ("hand", "discard", "Discard a card."),
        ("hand", "discard_bank", "Put a card from your hand into your bank."),
        ("market", "discard", "Put a card from the market into your pile."),
    ],
)
def test_only_giving_up_a_card_to_the_discard_pile_is_a_discard(card_text, source, place, expected):
    own = {"discard": "pile", "discard_bank": "bank"}
    zones = {"market": {}} | {zone: {"per": "player", "name": name} for zone, name in own.items()}
    assert plain(card_text(f"choose a card in {source}: move card to {place}", zones=zones)) == expected


def test_what_an_amount_counts_is_marked_in_a_packs_phrase_too(card_text):
    tip = {"takes": {"n": "number"}, "phrase": "hand {n} coin(s) over", "effect": "lose n coins"}
    (paragraph,) = card_text("gain 1 coin\nhand 2 coins over", procedures={"tip": tip})
    units = [(run.text, run.ref) for run in paragraph.runs if run.style == "unit"]
    assert units == [("coin", ("counters", "coins")), ("coins", ("counters", "coins"))]
