"""An analysis with a cache says exactly what one without says, and redoes only what changed."""

import gc
import re
from random import Random

import pytest

from rulewright import Cache, analyse, check
from rulewright.link import documents
from rulewright.parse import outline
from rulewright.read import Scalar
from rulewright.resources import shipped_games
from tests.soak.edits import check_edits, outcome
from tests.test_analysis import FARM

# Cards and rules that lean on each other, in one file. Each «one|other» is a choice of what to write there.
FAIR = """\
format: 1
game: fair
players: «2|2-4»
kinds:
  ware:
    starts_in: stall
    fields: {price: number, origin: word, «wear|weight»: {default: 0}}
  toy: {is: ware}
zones:
  stall: {holds: ware}
  bag: {per: player, visible: «owner|everyone», in_play: yes}
counters:
  coins: {per: player«|, max: 9»}
  «luck: {per: player}|luck: {per: player, type: truth}|»
keywords:
  lucky: {effect: "after buy: gain «1|2» coins"}
boards:
  square: {map: "«.x|xx|..»", legend: {".": [street], x: [well]}}
cards:
  kite:
    kind: «toy|ware»
    name: «Kite|Big kite»
    price: «1|2|x»
    origin: «east|west|north»
    effect: «gain 1 coins|gain 1 luck|gain 1 cions|gain (|reverse turn order|increase price of ware by 1»
«|  # A note.»
  goose:
    kind: ware
    «plural: geese|plural: gooses|»
    price: «3|4»
    origin: «north|south»
    «keywords: [lucky]|text: Gain 5.|»
    effect: «forbid buy if coins > 7|waive thrift|waive thrift if coins > 2|increase limit by 2|rest»
  «spare|extra»: {kind: ware, price: 1, origin: west, «count: 2|starts_in: nothing|count: 3»}
values:
  limit: «count of geese in stall|5|6»
  score: coins + count of wares in bag where ware is «east|west»«|   # and more»
procedures:
  nap: {phrase: «rest|sleep», effect: gain limit coins}
actions:
  buy:
    during: game
    effect: |
      choose a ware in stall where price of ware < «limit|4»
      move ware to bag
      «create spare in bag|this game: increase limit by 1|roll stall|rest»
phases:
  game:
    effect: |
      for each player: may take an action
      for each player:
        choose a cell in street of square
checks:
  cheap: {that: price of kite < «2|9»}
rules:
  thrift: {effect: forbid buy if coins > «8|limit»}
  licence:
    effect: «increase limit by 1|waive goose|waive goose if coins < 3»
    «overrides: [thrift]|overrides: [goose]|»
"""
_CHOICE = re.compile("«(.*?)»")


def fair(chosen):
    """With these of the choices, by their numbers, and the first of each other."""
    numbers = iter(range(len(FAIR)))
    return _CHOICE.sub(lambda choice: choice[1].split("|")[chosen.get(next(numbers), 0)], FAIR)


@pytest.fixture
def rule_checks(monkeypatch):
    """It gains an item whenever the rules are checked."""
    calls, check_rules = [], check._check_rules
    monkeypatch.setattr(check, "_check_rules", lambda *given: calls.append(None) or check_rules(*given))
    return calls


@pytest.mark.parametrize("seed", [None, 1])
def test_each_change_and_its_undoing_give_what_a_cold_analysis_does(seed, write_pack):
    """From the first of each choice, or from a random version that has no mistake."""
    folder, cache = write_pack({"game.yaml": fair({})}), Cache()

    def analysed(chosen, cache=None):
        return analyse(folder, unsaved={folder / "game.yaml": fair(chosen)}, cache=cache)

    sizes = [len(choice.split("|")) for choice in _CHOICE.findall(FAIR)]
    edits = [{at: option} for at, size in enumerate(sizes) for option in range(size)]
    start = {}
    for edit in Random(seed).sample(edits, 30) if seed else ():
        if not analysed(start | edit).failed:
            start |= edit
    assert not analysed(start, cache).failed
    undone = outcome(analysed(start))
    for chosen in (start | edit for edit in edits if fair(start | edit) != fair(start)):
        assert outcome(analysed(chosen, cache)) == outcome(analysed(chosen))
        assert outcome(analysed(start, cache)) == undone


@pytest.mark.parametrize(("game", "edits"), [("farm", 60), ("greenovation", 8), ("deck_builder", 10)])
def test_after_any_edit_the_result_is_that_of_a_cold_analysis(game, edits, write_pack):
    folder = write_pack(FARM) if game == "farm" else shipped_games()[game]
    assert set(check_edits(folder, game, edits)) == {True, False}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("gain 1 coins\n", "gain 1 cions\n"),
        ("gain 1 coins\n", "gain (\n"),
        ("Kite", "Box"),
        ("price: 3", "price: 12"),
    ],
)
def test_the_rules_are_not_checked_again_after_an_edit_to_a_card_beside_them(
    old, new, write_pack, rule_checks
):
    folder, cache = write_pack({"game.yaml": fair({})}), Cache()
    assert not analyse(folder, cache=cache).failed
    assert old in fair({})
    analyse(folder, cache=cache, unsaved={folder / "game.yaml": fair({}).replace(old, new)})
    assert len(rule_checks) == 1


def test_a_mistake_in_the_rules_that_one_on_a_card_has_hidden_is_told_later(write_pack):
    text = fair({}).replace("create spare in bag", "roll stall")
    folder, cache = write_pack({"game.yaml": text}), Cache()
    spoilt = {folder / "game.yaml": text.replace("gain 1 coins\n", "gain (\n")}
    assert [found.code for found in analyse(folder, cache=cache, unsaved=spoilt).diagnostics] == ["syntax"]
    assert [found.message for found in analyse(folder, cache=cache).diagnostics] == ["This game has no dice."]


SPYING = """\
format: 1
game: spying
players: 2
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  table: {per: player, in_play: yes}
counters:
  coins: {per: player}
cards:
  spy: {starts_in: deck, count: 4, effect: gain 1 coins}
  clerk: {starts_in: deck, count: 4}
values:
  wage: 1
phases:
  game:
    effect: |
      shuffle deck
      for each player:
        move top of deck to hand
        may choose a card in hand:
          move card to table
          do effect of card
        gain wage coins
"""


@pytest.mark.parametrize(
    "effect", ["if top of deck is a spy: gain 1 coins", "increase wage by 1 if top of deck is a spy"]
)
def test_a_secret_that_an_edited_card_gives_away_is_found(effect, write_pack):
    folder, cache = write_pack({"game.yaml": SPYING}), Cache()
    assert analyse(folder, cache=cache).diagnostics == []
    unsaved = {folder / "game.yaml": SPYING.replace("gain 1 coins", repr(effect))}
    assert [found.code for found in analyse(folder, cache=cache, unsaved=unsaved).diagnostics] == [
        "secret-shown"
    ]


def test_an_earlier_analysis_keeps_its_own_lines(write_pack):
    folder, cache = write_pack({"game.yaml": fair({})}), Cache()
    earlier = analyse(folder, cache=cache)
    analyse(
        folder,
        cache=cache,
        unsaved={folder / "game.yaml": fair({}).replace("  toy: {is: ware}", "  toy: {}")},
    )
    assert earlier.game.nouns.kinds["toy"].span.place.excerpt == "  toy: {is: ware}"


def test_a_card_is_judged_again_when_its_kind_or_its_picture_changes(write_pack):
    folder, cache = write_pack(FARM), Cache()
    assert not analyse(folder, cache=cache).failed
    (folder / "game.yaml").write_text(FARM["game.yaml"].replace("[spring, autumn]", "[spring, winter]"))
    (folder / "art/bean.jfif").unlink()
    found = [(d.place.name, d.code) for d in analyse(folder, cache=cache).diagnostics]
    assert ("farm/cards.yaml", "unknown-choice") in found
    assert ("farm/cards.yaml", "missing-picture") in found


def test_only_the_edited_file_is_parsed_again(write_pack, monkeypatch):
    folder, cache, parsed = write_pack(FARM), Cache(), []
    analyse(folder, cache=cache)
    parse = documents.parse_yaml
    monkeypatch.setattr(documents, "parse_yaml", lambda *given: parsed.append(given[3]) or parse(*given))
    analyse(folder, cache=cache, unsaved={folder / "cards.yaml": FARM["cards.yaml"].replace("3", "4")})
    assert parsed == ["farm/cards.yaml"]


RESTING = {
    "rules.yaml": "procedures:\n  nap: {phrase: rest, effect: gain 1 coins}\n"
    "  doze: {phrase: sleep, effect: gain 2 coins}\n",
    "bed.yaml": "cards:\n  bed: {kind: crop, price: 1, season: spring, effect: rest}\n",
}


def test_a_line_is_read_again_when_a_phrase_in_another_file_changes(write_pack):
    folder, cache = write_pack(FARM | RESTING), Cache()

    def called_by_the_card(rules):
        game = analyse(folder, cache=cache, unsaved={folder / "rules.yaml": rules}).game
        return [line.routine for line in game.scripts["effect"]["bed"][0].body]

    rules = RESTING["rules.yaml"]
    assert called_by_the_card(rules) == ["nap"]
    assert called_by_the_card(rules.replace("rest", "yawn").replace("sleep", "rest")) == ["doze"]
    assert called_by_the_card(rules.replace("rest", "yawn")) == []


def test_only_the_code_of_the_edited_file_is_parsed_again(write_pack, monkeypatch):
    folder, cache, parsed = write_pack(FARM | RESTING), Cache(), []
    analyse(folder, cache=cache)
    code = outline.Code
    monkeypatch.setattr(outline, "Code", lambda span: parsed.append(span.text) or code(span))
    analyse(folder, cache=cache, unsaved={folder / "bed.yaml": RESTING["bed.yaml"].replace("rest", "sleep")})
    assert parsed == ["sleep"]


def test_it_does_not_grow_with_the_edits(write_pack):
    folder, cache, held = write_pack(FARM), Cache(), []
    for edits in (range(10, 12), range(12, 30)):
        for number in edits:
            text = FARM["cards.yaml"].replace("leek", f"leek{number}")
            analyse(folder, cache=cache, unsaved={folder / "cards.yaml": text})
        gc.collect()
        held.append(sum(isinstance(each, Scalar) for each in gc.get_objects()))
    assert held[1] <= held[0]
