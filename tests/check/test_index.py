"""The names in effect code are in the index, each at the word that was written."""

import pytest

import rulewright

GAME = """\
format: 1
game: demo
players: 2
kinds: {unit: {starts_in: deck, fields: {power: number, hue: [red, blue]}}}
cards: {scout: {kind: unit, power: 1, hue: red}}
zones: {deck: {}, camp: {per: player}}
counters: {coins: {per: player}}
values: {score: coins}
procedures: {recruit: {takes: {n: number}, phrase: "recruit {n}", effect: "move top(n, deck) to camp"}}
rules: {drill: {effect: increase power of troop by 1 if troop is scout}}
phases:
  game: {effect: do turn}
  turn:
    per: player
    effect: |
      recruit 1
      let best be first red unit in camp
      if best is not nothing: gain power of best Coin
      gain 1 coin for each unit in camp where power of unit >
"""


@pytest.fixture(scope="module")
def names():
    return rulewright.analyse("demo", unsaved={"demo/game.yaml": GAME}, use_disk=False).names


def written(places):
    lines = GAME.splitlines()
    return sorted((at.line, lines[at.line - 1][at.column - 1 :][: at.length]) for at in places)


@pytest.mark.parametrize(
    ("section", "id", "uses"),
    [
        ("counters", "coins", [(8, "coins"), (18, "Coin")]),
        ("zones", "camp", [(9, "camp"), (17, "camp")]),
        ("fields", "power", [(5, "power"), (10, "power"), (18, "power")]),
        ("designs", "scout", [(10, "scout")]),
        ("phases", "turn", [(12, "turn")]),
        ("procedures", "recruit", [(16, "recruit 1")]),
    ],
)
def test_the_uses_of_a_name_are_found_beside_a_broken_line(names, section, id, uses):
    assert written(names.symbol(section, id).uses) == uses


def test_a_word_that_describes_is_no_use_of_its_field(names):
    assert (17, "red") in written(names.symbol("words", "red").uses)
    assert 17 not in [at.line for at in names.symbol("fields", "hue").uses]


@pytest.mark.parametrize(
    ("line", "word", "uses"),
    [
        (17, "best", [(18, "best"), (18, "best")]),
        (10, "troop", [(10, "troop")]),
        (9, "n: ", [(9, "n"), (9, "n")]),
    ],
)
def test_a_local_has_its_own_uses(names, line, word, uses):
    local = names.symbol_at("demo/game.yaml", line, GAME.splitlines()[line - 1].index(word) + 1)
    assert (local.section, written(local.uses)) == ("locals", uses)
