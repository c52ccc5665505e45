"""What a pack teaches the wording in its `lang` files, and what another language does without that."""

import json

import pytest

from rulewright.pack import load
from rulewright.wording import Words, plain
from tests import shipped
from tests.wording import arena

IDIOMS = {
    "zones": {"board": {"phrase": "loyal | rebel"}, "discards": {"phrase": "fall"}},
    "words": {"fire": {"phrase": "salamander"}},
    "counters": {"damage": {"phrase": "suffer {n} wound(s)"}},
    "procedures": {"polish": {"phrase": "put {times} coat(s) on {card}"}},
}
POLISH = {"takes": {"card": "card"}, "phrase": "polish {card}", "effect": "subtract 1 from damage of card"}


def texts_of(write_pack, card):
    files = arena.files(cards={"probe": {"kind": "minion", **card}}, procedures={"polish": POLISH})
    files["lang/en.yaml"] = json.dumps(IDIOMS)
    pack = load(write_pack(files))
    languages = (Words(pack.game, pack.setup, lang) for lang in ("en", "fr"))
    return [plain(words.derived(words.designs["probe"])) for words in languages]


@pytest.mark.parametrize(
    ("effect", "english", "in_french"),
    [
        ("choose a minion in board: destroy minion", "Destroy a loyal minion.", "un serviteur à vous"),
        (
            "choose a fire minion in board of next of player: destroy minion",
            "Destroy a rebel salamander.",
            "un serviteur Feu de votre adversaire",
        ),
        (
            "when a minion enters discards from board: gain 1 coin",
            "Whenever a loyal minion falls, gain 1 coin.",
            "arrive dans votre défausse depuis votre plateau",
        ),
        (
            "when damage of this increases: gain 1 coin",
            "Whenever this minion suffers 1 or more wounds, gain 1 coin.",
            "ce serviteur reçoit des dégâts",
        ),
        ("polish this", "Put 1 coat on this minion.", "ce serviteur"),
        ("repeat 3 times: may polish this", "Put up to 3 coats on this minion.", "3"),
    ],
)
def test_a_phrase_is_for_its_own_language_and_nothing_is_lost_without_it(
    write_pack, effect, english, in_french
):
    texts = texts_of(write_pack, {"effect": effect})
    assert texts[0] == english
    assert in_french in texts[1]


def test_a_trigger_that_only_sets_off_another_field_prints_under_that_one():
    pack = shipped.pack_of("aviary")
    words = Words(pack.game, pack.setup)
    assert plain(words.printed_text(words.designs["light_sleeper_cuckoo"])) == (
        "Once between your turns: When an opponent takes the “Lay eggs” action, lay 1 egg."
    )


def test_a_card_says_that_it_starts_in_play(write_pack):
    relic = {"kind": "minion", "starts_in": "board", "dusk": "gain 1 coin"}
    pack = load(write_pack(arena.files(cards={"relic": relic})))
    words = Words(pack.game, pack.setup)
    assert plain(words.printed_text(words.designs["relic"])) == (
        "This card starts the game on your board.\nAt dusk: Gain 1 coin."
    )


@pytest.mark.parametrize(
    ("idioms", "message"),
    [
        ({"counters": {"damage": {"phrase": "suffer {n} {hurts}"}}}, "Nothing fills `{hurts}`"),
        ({"counters": {"damage": {"phrase": "suffer"}}}, "leaves out `{n}`"),
        ({"zones": {"board": {"phrase": "loyal {card}"}}}, "Nothing fills `{card}`"),
        ({"procedures": {"hurt": {"phrase": "wound {target}"}}}, "leaves out `{n}`"),
    ],
)
def test_a_phrase_with_the_wrong_holes_gets_a_warning(write_pack, idioms, message):
    pack = load(write_pack(arena.files() | {"lang/en.yaml": json.dumps(idioms)}))
    assert len([found for found in pack.diagnostics if message in found.message]) == 1
