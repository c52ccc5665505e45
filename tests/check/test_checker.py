"""Each case is a small game with one thing added. `<<` marks the line that the message must be on."""

from textwrap import dedent, indent

import pytest

import rulewright
from rulewright.diagnostics import RulesError
from rulewright.model.expressions import Constant
from rulewright.model.static import Static
from rulewright.model.walk import walk
from rulewright.pack import load

GAME = """
format: 1
game: demo
players: 2
kinds:
  resource: {starts_in: deck, fields: {price: number, category: [water, heat]}}
  event: {starts_in: deck}
cards:
  boiler: {kind: resource, price: 3, category: heat}
  storm: {kind: event}
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  table: {per: player, in_play: yes, holds: resource}
counters:
  coins: {per: player}
values:
  cost: {takes: {card: card}, is: price of card}
  score: coins
procedures:
  draw: {takes: {n: number}, phrase: "draw {n} card(s)", effect: "move top(n, deck) to hand"}
phases:
  game: {effect: do turn}
  turn: {per: player, effect: may take an action}
actions:
  play:
    during: turn
    effect: |
      choose a card in hand
      pay cost of card coins
      move card to table
      do effect of card
      draw 1 card
"""


def card(effect):
    return "cards:\n  gift:\n    kind: resource\n    price: 1\n    category: water\n    effect: |\n" + block(
        effect
    )


def rules(*effects):
    return "rules:\n" + "".join(f"  rule_{n}:\n    effect: |\n{block(e)}" for n, e in enumerate(effects))


def block(effect):
    return indent(effect, " " * 6) + "\n"


@pytest.fixture
def diagnose(write_pack):
    def run(extra, **modules):
        files = {"game.yaml": GAME, "extra.yaml": extra.replace("<<", "")}
        files |= {f"{name}.yaml": f"format: 1\nmodule: {name}\n{text}" for name, text in modules.items()}
        try:
            return list(load(write_pack(files)).diagnostics)
        except RulesError as error:
            return error.diagnostics

    return run


MISTAKES = [
    ("unknown-name", "`coins`", card("gain 3 coinz<<")),
    ("unknown-name", "`card`", card("choose a crad in hand<<\nreveal card\nmove card to deck")),
    ("unknown-name", "`resource`", card("gain count of resorces in table coins<<")),
    ("unknown-name", "`total`", card("let totl be 1<<\ngain total coins\nlose total coins")),
    ("unknown-name", "`heat`", card("if category of this is haet: stop<<")),
    ("unknown-name", "`cost`", rules("increase cots of card by 1<<")),
    ("unknown-name", "`play`", rules("after pley: gain 1 coin<<")),
    ("syntax", "`let`", card("lett n be 2<<\ngain n coins")),
    ("wrong-type", "size of", card("gain hand coins<<")),
    ("wrong-type", "Only these kinds", card("gain price of storm coins<<")),
    ("wrong-type", "holds only", card("create storm in table<<")),
    ("wrong-type", "modify it", card("set score to 3<<")),
    ("wrong-type", "`extend`", rules("extend score with hand<<")),
    ("argument-count", "cost of card", card("gain cost coins<<")),
    ("may-be-stuck", "or else", card("gain 1 coin\nchoose a card in hand<<\nreveal card")),
    ("may-be-stuck", "`lose`", card("draw 1 card\npay 1 coin<<")),
    ("misplaced-line", "`if`", card("draw 1 card\nrequire coins > 1<<")),
    ("misplaced-line", "left margin", card("if coins > 1:\n  increase score by 1<<")),
    ("value-cycle", "`score` needs `score`", rules("increase score by score<<")),
    ("endless", "same trigger", rules("after draw:\n  draw 1 card<<")),
    ("no-target", "forbids nothing", rules("increase score by 1", "waive rule_0<<")),
    ("secret-shown", "look at", card("choose an opponent\nchoose a card in hand of opponent<<\nreveal card")),
    ("secret-shown", "deck", card("let few be top 3 of deck\nchoose a card in few<<\nreveal card")),
    (
        "conflicting-rules",
        "overrides",
        rules("replace cost of card with 1", "replace cost of boiler with 2<<"),
    ),
    ("conflicting-rules", "rule_0", rules("instead of turn: stop", "instead of turn if coins > 1: stop<<")),
    ("no-player", "Whose", "phases:\n  dawn:\n    before: turn\n    effect: gain 1 coin<<\n"),
    ("check-failed", "is 1 and", "checks:\n  two:\n    that: count of resources in designs is 2<<\n"),
    ("never-happens", "never true", card("if coins < 0: stop<<")),
    ("never-happens", "never runs", card("stop\ngain 1 coin<<")),
    ("unused", "`as opponent:`", card("for each opponent: lose 1 coin<<")),
    ("unused", "`n`", card("let n be 2<<\ngain 2 coins")),
    ("over-limit", "-100 to 1000", card("choose a bid from 1 to 2000<<\ngain bid coins")),
    ("unknown-name", "another block", card("if coins > 1:\n  let n be 2\n  gain n coins\ngain n coins<<")),
    ("unknown-name", "To reach them all", card("decrease cost of dragon by 1<<")),
    ("unused", "chosen `resource`", card("choose a resource in table<<\nincrease price of resource by 1")),
    ("never-happens", "`kind`: `event` or `resource`", "cards:\n  gift: {text: Hello.}<<\n"),
    ("unknown-name", "`boiler`", card("gain 1 coin for each boilr in table<<\n# a boilr pays")),
    (
        "unused",
        "every piece",
        card("if any boilr in table: gain 1 coin<<\nif any boilr in hand where boilr is heat: stop"),
    ),
    ("unused", "`coins of opponent`", card("gain (sum of coins for each opponent) coins<<")),
    ("never-happens", "Both sides", card("gain 1 coin for each player where coins of player > coins<<")),
    ("duplicate-id", "a target in players", card("choose a player<<\npay 2 coins")),
    ("may-be-stuck", "what it buys", card("may pay 2 coins or else do nothing<<\ndraw 1 card")),
    ("unused", "`coins of opponent`", card("choose an opponent by highest coins<<\nlose 1 coin of opponent")),
    ("wrong-type", "whatever it is called", card('gain count of "6" in [6, 1] coins<<')),
    ("secret-shown", "being created", card("create design of top of deck in hand<<")),
    (
        "repeated-for-all",
        "once in each",
        "phases:\n  tax: {per: player, effect: lose 1 coin}\n" + rules("after turn: do tax<<"),
    ),
    ("secret-shown", "Being asked", card("after play by opponent if this is in hand:\n  may gain 1 coin<<")),
    ("wrong-type", "rounded down", card("multiply cost of card by 1/2<<")),
    ("no-player", "Whose `score`", rules("before game if score > 1: end game<<")),
    (
        "no-player",
        "`turn_order of anyone`",
        card("exclude player from turn_order<<") + "values: {turn_order: players}",
    ),
    ("no-player", "Who does this", rules("before game: do effect of top of deck<<") + card("gain 1 coin")),
    (
        "wrong-type",
        "`design of other`",
        "kinds:\n  rat: {starts_in: deck, fields: {fame: formula}}\n"
        "cards:\n  pest: {kind: rat, fame: count of other in hand where other is not this}<<\n",
    ),
    ("argument-count", "`price of resource`", card("for each resource in table: gain price coins<<")),
    ("wrong-type", "where ... is heat", card("if any resource in table is heat: stop<<")),
    ("missing-field", "`during`", "actions:\n  rest: {effect: gain 1 coin}<<\n"),
    ("duplicate-id", "can't share", "counters:\n  price: {per: player}<<\n" + card("gain 1 price")),
    ("wrong-type", "if ... is boiler", rules("forbid play of boiler<<")),
    ("no-player", "Whose opponent", rules("after play by opponent: gain 1 coin<<")),
    ("no-player", "Which player", rules("before game: gain 5 coins<<")),
    ("no-player", "Who does this", rules("before game: draw 2 cards<<")),
    ("endless", "same trigger", rules("after turn: do turn<<")),
    ("misplaced-line", "`replace", rules("set score to 3<<")),
    ("missing-space", "`kind: event`", "cards:\n  gift:\n    kind:event<<\n    count:2\n"),
    ("missing-space", "`bag: {", "zones:\n  bag:{ordered: no}<<\n" + card("shuffle bag")),
    ("missing-space", "`bag: {", "zones:\n  bag:{ordered: no, capacity: 2}<<\n"),
    (
        "needs-quotes",
        "`effect: |`",
        "actions:\n  sell:\n    during: turn\n    effect:<<\n"
        + block("choose a card in hand\nmay: remove card")
        + rules("after sell: reveal card"),
    ),
    ("needs-quotes", "curly", "cards:\n  gift:\n    kind: event\n    text: “Now: run”<<\n"),
    ("unused", "`spare`", "values:\n  spare: 3<<\n"),
]


@pytest.mark.parametrize(("code", "says", "extra"), MISTAKES)
def test_a_mistake_gets_one_message_on_its_line(diagnose, code, says, extra):
    [found] = diagnose(extra)
    assert (found.code, found.place.line) == (code, extra[: extra.index("<<")].count("\n") + 1)
    assert says in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    "extra",
    [
        card("choose an opponent\nchoose a heat resource in table of opponent\nmove resource to table"),
        card("look at top 3 of deck\nchoose a card in top 3 of deck: move card to hand"),
        card("gain price of resource coins for each resource in table"),
        card("draw 1 card\nchoose an opponent\nas opponent: lose 1 coin"),
        card("forbid play if this is in hand and card is not this"),
        rules("replace cost of resource with 1", "replace cost of event with 2"),
        rules("replace cost of card with 1 if card is heat", "replace cost of card with 2 if card is water"),
        rules("replace score with 1 if hand is empty", "replace score with 2 if hand is not empty"),
        rules("replace score with 1", "replace score with 2") + "    overrides: [rule_0]\n",
        rules("after draw if n > 1: draw 1 card"),
        rules("before game: for each player: draw 2 cards"),
        card("before game: gain 1 coin"),
        "cards:\n  aid: {starts_in: nothing}\n",
        "kinds:\n  aid: {starts_in: nothing}\ncards:\n  summary: {kind: aid}\n",
        card("create curse in hand") + "\n  curse: {}\n",
    ],
)
def test_sound_rules_get_no_message(diagnose, extra):
    assert diagnose(extra) == []


@pytest.mark.parametrize(
    ("typed", "number"),
    [("gain a coin", 1), ("Gain Two Coins.", 2), ("draw a card", 1), ("draw twelve cards", 12)],
)
def test_a_spelt_number_is_that_number(write_pack, typed, number):
    game = load(write_pack({"game.yaml": GAME, "extra.yaml": card(typed)})).game
    assert [node.value for node in walk(game.scripts["effect"]["gift"]) if isinstance(node, Constant)] == [
        number
    ]


def test_independent_mistakes_come_in_one_run(diagnose):
    found = diagnose(card("gain 3 coinz\nmvoe this to deck\nif hand: shuffle dekc"))
    assert [(d.code, d.place.line) for d in found] == [
        ("unknown-name", 7),
        ("syntax", 8),
        ("wrong-type", 9),
        ("unknown-name", 9),
    ]


def test_a_module_must_say_what_it_leans_on(diagnose):
    sun = "values:\n  bonus: 2\n" + rules("increase score by bonus").replace("rule_0", "sunny")
    uses = card("gain bonus coins")
    assert [d.code for d in diagnose("", sun=sun, wind=uses)] == ["module-may-be-off"]
    assert diagnose("", sun=sun, wind="requires: [sun]\n" + uses) == []


def test_modules_that_exclude_each_other_may_replace_the_same_value(diagnose):
    sun, wind = (rules("replace score with 1").replace("rule_0", name) for name in ("sunny", "windy"))
    [found] = diagnose("", sun=sun, wind=wind)
    assert found.code == "conflicting-rules"
    assert [place.name for place in (found.place, found.related[0][1])] == ["demo/wind.yaml", "demo/sun.yaml"]
    assert diagnose("", sun=sun, wind="excludes: [sun]\n" + wind) == []


def test_a_module_that_removes_a_card_may_replace_what_the_card_did(diagnose):
    old = "cards:\n  lamp: {kind: resource, price: 1, category: heat, effect: replace score with 1}\n"
    new = old.replace("lamp", "torch")
    assert [found.code for found in diagnose(old, sun=new)] == ["conflicting-rules"]
    assert diagnose(old, sun=new + "remove: [lamp]\n") == []
    assert [found.code for found in diagnose(old, sun=new, wind="remove: [lamp]\n")] == ["conflicting-rules"]


def test_a_check_sees_its_own_module_as_written(diagnose):
    check = dedent("""
        checks:
          one: {that: count of resources in designs is 1 and price of boiler is 3}
    """)
    assert diagnose(check, sun="change:\n  boiler: {price: 9}\n" + card("gain 1 coin")) == []


@pytest.mark.parametrize(
    ("limit", "costs"), [("heat", [2, 5]), ("water", [3, 4]), ("boilers", [2, 5]), ("resources", [2, 4])]
)
def test_a_name_that_describes_limits_a_lasting_line(write_pack, limit, costs):
    extra = """
cards: {tap: {kind: resource, price: 5, category: water}}
values: {costs: "[price of boiler, price of tap]"}
"""
    pack = load(
        write_pack({"game.yaml": GAME, "extra.yaml": extra + rules(f"decrease price of {limit} by 1")})
    )
    assert list(Static(pack.game, pack.setup).value("costs")) == costs


def test_a_procedure_for_one_player_is_not_run_for_the_table(write_pack):
    game = GAME.replace("{effect: do turn}", '{effect: "draw 5 cards\\ndo turn"}')
    [found] = load(write_pack({"game.yaml": game})).diagnostics
    assert (found.code, found.place.length) == ("no-player", len("draw 5 cards"))


@pytest.mark.parametrize(("name", "scores"), [("anyone", [1, 1]), ("opponent", [0, 1])])
def test_a_line_about_opponents_leaves_out_its_own_player(write_pack, name, scores):
    game = GAME.replace("{effect: do turn}", '{effect: "create gift in table of item(1, players)"}')
    folder = write_pack({"game.yaml": game, "extra.yaml": card(f"increase score of {name} by 1")})
    assert list(rulewright.load_engine(load(folder)).new_game().scores()) == scores
