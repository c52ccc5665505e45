"""An option's `in_older_saves` keeps a saved game whole after a rule is corrected."""

import json

import pytest

import rulewright
from rulewright.scenarios.recording import from_save
from rulewright.studio.build import Build

GAME = """
    format: 1
    game: toll
    players: 1
    counters:
      coins: {per: player, start: 9}
    values:
      fee: 1
      score: coins
    phases:
      game: {effect: do turn}
      turn:
        per: player
        effect: |
          repeat 2 times: take an action or else do nothing
    actions:
      cross: {during: turn, effect: lose fee coins}
"""
FERRY = """
    format: 1
    module: ferry
    extends: toll
"""
CORRECTION = """
    options:
      dear_crossings: {default: yes, in_older_saves: no, shown: no}
      tide: {type: [low, high], default: high}
    rules:
      true_fee:
        text: A crossing costs 2 more.
        effect: increase fee by 2 if dear_crossings and tide is high
"""


def cross(state):
    state.apply(state.legal_actions()[0])
    return state


def engine_at(folder):
    return rulewright.load_engine(rulewright.load_pack(folder))


@pytest.fixture
def older_save(write_pack):
    """A game of one crossing, from before the correction."""
    return cross(engine_at(write_pack({"game.yaml": GAME}, "toll")).new_game()).save()


@pytest.fixture
def corrected(write_pack, older_save):
    return write_pack({"correction.yaml": CORRECTION}, "toll")


def test_an_older_save_goes_on_under_the_old_rule(corrected, older_save):
    assert cross(engine_at(corrected).load(older_save)).scores() == [9 - 1 - 1]


def test_a_new_game_and_its_save_follow_the_corrected_rule(corrected):
    engine = engine_at(corrected)
    assert cross(engine.load(cross(engine.new_game()).save())).scores() == [9 - 3 - 3]


def test_saving_again_keeps_the_old_rule(corrected, older_save):
    engine = engine_at(corrected)
    again = engine.load(older_save).save()
    assert json.loads(again)["setup"]["options"] == {"dear_crossings": False, "tide": "high"}
    assert cross(engine.load(again)).scores() == [9 - 1 - 1]


def test_a_scenario_recorded_from_an_older_save_keeps_the_old_rule(corrected, older_save):
    pack = rulewright.load_pack(corrected)
    text = from_save(older_save, "crossing", pack.game, rulewright.load_engine(pack))
    (corrected / "scenarios.yaml").write_text(text, encoding="utf-8")
    [outcome] = rulewright.run_scenarios(rulewright.load_pack(corrected)).outcomes
    assert outcome.passed


@pytest.mark.parametrize("modules", [[], ["ferry"]], ids=["off", "on"])
def test_an_expansion_can_correct_its_own_rule(write_pack, modules):
    write_pack({"game.yaml": GAME}, "toll")
    ferry = write_pack({"module.yaml": FERRY}, "ferry")
    save = cross(engine_at(ferry).new_game(modules=modules)).save()
    write_pack({"correction.yaml": CORRECTION}, "ferry")
    assert cross(engine_at(ferry).load(save)).scores() == [9 - 1 - 1]


def test_a_module_that_fixes_the_option_has_the_last_word(write_pack):
    write_pack({"game.yaml": GAME}, "toll")
    ferry = write_pack({"module.yaml": FERRY}, "ferry")
    save = cross(engine_at(ferry).new_game()).save()
    write_pack({"correction.yaml": CORRECTION}, "toll")
    write_pack({"module.yaml": FERRY + "    fixes: {dear_crossings: yes}\n"}, "ferry")
    assert cross(engine_at(ferry).load(save)).scores() == [9 - 3 - 3]


def test_the_older_value_must_be_one_that_the_option_can_have(write_pack):
    wrong = CORRECTION.replace("default: high", "default: high, in_older_saves: ebb")
    [mistake] = rulewright.check_pack(write_pack({"game.yaml": GAME, "correction.yaml": wrong}, "toll"))
    assert "ebb" in mistake.message
    assert mistake.place.line == 3


def test_an_option_that_is_not_shown_stays_out_of_the_printed_rules(corrected, cli):
    assert cli("sheets", corrected, "-o", "out").status == 0
    reference = (corrected.parent / "out" / "toll" / "reference.md").read_text(encoding="utf-8").lower()
    assert "tide" in reference
    assert "dear crossings" not in reference


def test_an_option_that_is_not_shown_stays_off_the_set_up_form(corrected):
    assert list(Build(rulewright.load_pack(corrected)).summary["options"]) == ["tide"]
