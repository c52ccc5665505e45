"""`check` says where a secret gets out, on the lines marked `# leak`, and says nothing of safe rules."""

from pathlib import Path

import pytest

from rulewright import check_pack
from tests import shipped
from tests.secrets.packs import parlour

STEAL = """
procedures:
  steal:
    takes: {pile: zone}
    phrase: steal from {pile}
    effect: |
      choose a card in pile: move card to hand  %s
"""
SELL = """
procedures:
  sell:
    takes: {card: card}
    phrase: sell {card}
    effect: |
      gain rank of card coins  %s
      %s
"""
STRENGTH = "values: {strength: sum of rank of card for each card in hand, stock: each card in deck}"
COUNT = "\nprocedures: {settle: {phrase: settle up, effect: 'for each player: gain strength coins'}}"
MOLE = "cards:\n  mole:\n    rank: 1\n    effect: |\n      "
DIG = """
values: {fee: 0}
actions:
  dig:
    during: turn
    effect: |
      pay fee coins  %s
      do nothing
"""
RULE = "rules:\n  custom:\n    effect: |\n      "
WEAR = "counters: {wear: {per: card}}\n"
PLAY = "actions: {play: {during: turn, effect: 'choose a card in hand: move card to %s'}}\n"

LEAKS = {
    "a counter": ("gain rank of top of hand coins  # leak", "", "Everyone can read `coins`"),
    "a test": ("if hand holds spy: gain 1 coin  # leak", "", "what this leads to"),
    "who acts": ("for each player where vault holds spy: may do nothing  # leak", "", "who acts"),
    "for whom": ("as first player by highest rank of top of vault: may do nothing  # leak", "", "who acts"),
    "how often": ("repeat rank of top of deck times: gain 1 coin  # leak", "", "`deck`"),
    "what is in play": ("may choose a card in pieces where card is in play: stop  # leak", "", "see `vault`"),
    "what has come into play unseen": (
        "let pair be top 2 of deck\nmove pair to vault\n"
        "gain (sum of rank of card for each card in pair where card is in play) coins  # leak",
        "",
        "`deck`",
    ),
    "how many move": ("move each spy in hand to vault  # leak", "", "what this comes to"),
    "which is swapped": ("swap (first spy in hand) with top of vault  # leak", "", "`hand`"),
    "an option": ("may:\n  require top of deck is spy  # leak\n  gain 1 coin", "", "their options"),
    "a price": (
        "choose a card in hand:\n  gain rank of card coins  # leak\n  move card to vault",
        "",
        "`hand`",
    ),
    "shown too late": (
        "choose a card in hand:\n  gain rank of card coins  # leak\n  may do nothing\n  reveal card",
        "",
        "`reveal` it first",
    ),
    "shown only sometimes": (
        "gain rank of top of deck coins  # leak\nif coins > 1: reveal top of deck",
        "",
        "deck",
    ),
    "shown after a loop that asks": (
        "may do nothing\nrepeat 2 times:\n  may do nothing\n  gain rank of top of deck coins  # leak\n"
        "reveal top of deck",
        "",
        "deck",
    ),
    "shown to one": (
        "look at top of deck\ngain rank of top of deck coins  # leak\nmay do nothing",
        "",
        "deck",
    ),
    "another top": (
        "reveal top of deck\nremove top of deck\ngain rank of top of deck coins  # leak",
        "",
        "deck",
    ),
    "drawn since": ("reveal hand\nmove top of deck to hand\ngain strength coins  # leak", STRENGTH, "hand"),
    "drawn in the last turn of a loop": (
        "reveal hand\nrepeat 2 times:\n  gain strength coins  # leak\n  move top of deck to hand",
        STRENGTH,
        "hand",
    ),
    "another's hand": (
        "reveal hand\ngain strength of next of player coins  # leak\nmay do nothing",
        STRENGTH,
        "hand",
    ),
    "a stored piece": ("set target to top of deck\ngain rank of target coins  # leak", "", "`target`"),
    "a procedure's zone": ("steal from hand of next of player", STEAL % "# leak", "can't see `hand`"),
    "a procedure's piece": ("sell top of hand", SELL % ("# leak", "move card to deck"), "`hand`"),
    "a value's list": ("choose a card in stock: move card to hand  # leak", STRENGTH, "can't see `deck`"),
    "a modifier": (
        "may take an action",
        MOLE + "increase fee of opponent by 3 if this is in hand" + DIG % "# leak",
        "their options",
    ),
    "a trigger": ("do nothing", MOLE + "after turn: gain 1 coin  # leak", "the card is in `vault`"),
    "a hidden card's effect": (
        "do effect of top of hand  # leak",
        MOLE + "gain 1 coin",
        "what this piece does",
    ),
    "a roll": ("choose a card in designs at random: create card in hand  # leak", "", "what chance picks"),
    "a test of a roll": (
        "choose a face from 1 to 6 at random:\n  if face > 3: create spy in hand  # leak",
        "",
        "what chance picks",
    ),
    "a roll that is passed on": (
        "choose a card in designs at random: forge card  # leak",
        "procedures: {forge: {takes: {it: design}, phrase: 'forge {it}', effect: create it in hand}}",
        "what chance picks",
    ),
    "the order of turns": (
        "do nothing",
        "values:\n  turn_order:  # leak\n    is: each player where vault holds spy",
        "who acts",
    ),
    "several offered": ("choose 2 cards in stock: move those to hand  # leak", STRENGTH, "can't see `deck`"),
    "how many were left": (
        "choose up to 1 spy in hand\nmove the rest to vault  # leak",
        "",
        "what this comes to",
    ),
    "the chosen ones' faces": (
        "choose 2 cards in hand\ngain (sum of rank of card for each card in those) coins  # leak",
        "",
        "`hand`",
    ),
    "the rest, when the chosen are shown": (
        "choose 1 card in hand\nreveal those\ngain (count of spy in the rest) coins  # leak",
        "",
        "`hand`",
    ),
    "those looked at": ("look at top 3 of deck\nmove each spy in those to hand  # leak", "", "`deck`"),
    "an order of unseen pieces": ("move stock to deck in any order  # leak", STRENGTH, "can't see `deck`"),
    "different ones": ("gain (count of card in hand with different rank) coins  # leak", "", "`hand`"),
    "when to stop revealing": (
        "reveal cards from deck until a card where rank of card > strength  # leak",
        STRENGTH,
        "`hand`",
    ),
    "shown unless the loop is left": (
        "for each player:\n  if coins > 1: leave the loop\n  reveal hand\nsettle up",
        STRENGTH + COUNT + "  # leak",
        "`hand`",
    ),
    "a kind that is drawn": ("do nothing", RULE + "when a spy enters hand: gain 1 coin  # leak", "`hand`"),
    "a face that is drawn": (
        "do nothing",
        RULE + "when a card leaves deck: gain rank of card coins  # leak",
        "`deck`",
    ),
    "a card that acts when drawn": (
        "do nothing",
        MOLE + "when this enters hand from deck: gain 1 coin  # leak",
        "Begin with `reveal this`",
    ),
    "a card that is held back": (
        "move top of hand to table",
        RULE + "when a card would enter table: gain rank of card coins  # leak",
        "`hand`",
    ),
    "a hidden piece's counter": (
        "add 1 to wear of top of hand",
        WEAR + RULE + "when wear of a spy increases: gain 1 coin  # leak",
        "`hand`",
    ),
    "as soon as": ("do nothing", RULE + "as soon as hand holds spy: gain 1 coin  # leak", "`hand`"),
    "drawn by a listener": (
        "reveal top of deck\nlose 1 coin\ngain rank of top of deck coins  # leak",
        RULE + "when coins decreases: move top of deck to hand",
        "`deck`",
    ),
    "the history of draws": ("gain (count of spy that entered hand this game) coins  # leak", "", "`hand`"),
    "the history of an action": (
        "may take an action\ngain (count of spy played this turn) coins  # leak",
        PLAY % "vault",
        "`hand`",
    ),
    "a delay": (
        "choose a card in hand:\n  at the end of this turn:\n    gain rank of card coins  # leak",
        "",
        "`hand`",
    ),
    "a duration's amount": (
        "this turn: increase bonus by rank of top of deck  # leak",
        "values: {bonus: 0}",
        "`deck`",
    ),
    "an extra action's condition": (
        "may do play where rank of card > rank of top of deck  # leak",
        PLAY % "table",
        "their options",
    ),
    "an added cost": (
        "may take an action",
        PLAY % "vault" + MOLE + "to play if card is this: pay 2 coins  # leak",
        "`hand`",
    ),
    "a pile that a refill shuffles": (
        "gain rank of top of pile coins  # leak",
        "zones: {pile: {visible: nobody}}\n" + RULE + "refill pile from table",
        "`pile`",
    ),
}
SAFE = {
    "one's own hand": ("may choose a spy in hand where rank of spy > coins: move spy to vault", ""),
    "sizes": ("if hand of next of player is not empty: gain (count of card in deck) coins", ""),
    "paid and played": ("may:\n  choose a card in hand\n  pay rank of card coins\n  move card to table", ""),
    "revealed first": ("reveal top of deck\ngain rank of top of deck coins", ""),
    "revealed if so": ("if top of deck is spy: reveal top of deck", ""),
    "those revealed": ("reveal each spy in hand\nif hand holds spy: gain 1 coin", ""),
    "each played": ("for each spy in hand: move spy to table", ""),
    "taken blind": ("choose a card in hand of next of player at random: move card to hand", ""),
    "looked at": ("look at hand of next of player\nsteal from hand of next of player", STEAL % ""),
    "looked at once for several": (
        "choose an opponent\nlook at hand of opponent\nrepeat 2 times:\n"
        "  choose a card in hand of opponent: move card to hand",
        "",
    ),
    "one's own zone passed": ("steal from vault", STEAL % ""),
    "shown by the procedure": ("sell top of hand", SELL % ("", "remove card")),
    "shown by the caller": ("for each player: reveal hand\nsettle up", STRENGTH + COUNT),
    "a value looked at": ("look at stock\nchoose a card in stock: move card to hand", STRENGTH),
    "the score": ("do nothing", "values: {score: sum of rank of card for each card in hand}"),
    "a trap that shows itself": (
        "do nothing",
        MOLE + "after turn:\n        reveal this\n        gain 1 coin",
    ),
    "shown by a procedure that runs itself": (
        "sell top of hand",
        SELL % ("", "remove card\n      may choose a spy in hand: sell spy"),
    ),
    "a known card created": ("create spy in hand", ""),
    "a pile dealt face up": (
        "shuffle pile\nmove top of pile to table\ngain (count of omen in pile) coins",
        "zones: {pile: {visible: nobody}}\ncards: {omen: {rank: 1, starts_in: pile}}",
    ),
    "those revealed, sorted": (
        "reveal top 4 of deck\nmove each spy in those to hand\nmove the rest to deck in any order",
        "",
    ),
    "those looked at, chosen from": (
        "look at top 3 of deck\nchoose a spy in those: move spy to hand\n"
        "move the rest under deck in any order",
        "",
    ),
    "revealed until": (
        "reveal cards from deck until a spy\nmove those to hand\ngain (count of judge in the rest) coins",
        "",
    ),
    "several discarded": (
        "choose any number of spies in hand\nmove those to table\ngain that many coins\n"
        "gain (sum of rank of card for each card in those) coins",
        "",
    ),
    "a price in cards": ("may choose cards in hand totalling at least 3 rank: remove those", ""),
    "shown if there is one": ("reveal first spy in hand\nif you do: gain 1 coin", ""),
    "any card drawn": ("do nothing", RULE + "when a card enters hand: gain 1 coin"),
    "a card that shows itself when drawn": (
        "do nothing",
        MOLE + "when this enters hand:\n        reveal this\n        gain 1 coin",
    ),
    "a card taken from the table": (
        "move top of table to hand",
        RULE + "when a spy enters hand from table: gain 1 coin",
    ),
    "a card that only leaves face up": (
        "move top of hand to table",
        RULE + "when a spy leaves hand: gain 1 coin\n      when a spy enters table: gain 1 coin",
    ),
    "a card that goes elsewhere": (
        "move top of hand to table",
        RULE + "when a spy would enter table: remove spy",
    ),
    "an open piece's counter": (
        "for each card in table: add 1 to wear of card",
        WEAR + RULE + "when wear of a spy increases: gain 1 coin",
    ),
    "the history of open plays": (
        "may take an action\ngain (count of spy played this turn) coins",
        PLAY % "table",
    ),
    "a delay about an open piece": (
        "choose a card in table:\n  at the end of this turn: gain rank of card coins",
        "",
    ),
    "a duration about one's own hand": (
        "this turn: forbid play if hand holds spy\nmay do play where card is judge",
        PLAY % "table",
    ),
    "a card that adds a target": (
        "may take an action",
        PLAY % "table"
        + MOLE
        + "to play if card is this:\n        pay 2 coins\n        choose a spy in table\n        remove spy",
    ),
    "as usual": (
        "sell top of hand",
        SELL % ("", "remove card")
        + RULE
        + "instead of sell:\n        gain rank of card coins\n        sell card as usual",
    ),
}


def secrets_in(folder):
    found = check_pack(folder)
    assert all(each.code == "secret-shown" for each in found if each.severity == "error"), found
    return [each for each in found if each.code == "secret-shown"]


@pytest.mark.parametrize(("turn", "more", "says"), LEAKS.values(), ids=LEAKS)
def test_a_leak_gets_one_warning_on_its_line(write_pack, turn, more, says):
    [found] = secrets_in(write_pack(parlour(turn, more)))
    assert found.severity == "warning"
    assert Path(found.place.file).read_text("utf-8").splitlines()[found.place.line - 1].endswith("# leak")
    assert says in f"{found.message} {found.hint}"


@pytest.mark.parametrize(("turn", "more"), SAFE.values(), ids=SAFE)
def test_safe_rules_get_none(write_pack, turn, more):
    assert secrets_in(write_pack(parlour(turn, more))) == []


def test_a_warning_also_shows_where_the_secret_comes_from(write_pack):
    [found] = secrets_in(write_pack(parlour("steal from hand of next of player", STEAL % "")))
    [(_, source)] = found.related
    assert "steal from hand" in Path(source.file).read_text("utf-8").splitlines()[source.line - 1]


@pytest.mark.parametrize(
    ("zone", "codes"), [("hand", []), ("deck", ["secret-shown"]), ("hnad", ["unknown-name"])]
)
def test_an_entry_can_say_which_zone_it_gives_away(write_pack, zone, codes):
    effect = "'if hand holds spy: gain 1 coin'"
    more = f"procedures: {{boast: {{phrase: boast, gives_away: {zone}, effect: {effect}}}}}"
    found = check_pack(write_pack(parlour("boast", more)))
    assert [each.code for each in found if each.code != "unused"] == codes


def test_a_plain_choice_from_a_hidden_zone_is_an_error(write_pack):
    [found] = secrets_in(write_pack(parlour("choose a card in deck: move card to hand")))
    assert found.severity == "error"


def test_a_deck_that_is_never_shuffled_is_no_secret(write_pack):
    files = parlour("if hand holds spy: gain 1 coin")
    files["game.yaml"] = files["game.yaml"].replace("shuffle deck", "do nothing")
    assert secrets_in(write_pack(files)) == []


def test_a_lone_player_keeps_no_secret_in_their_hand(write_pack):
    files = parlour("if hand holds spy: gain 1 coin")
    files["game.yaml"] = files["game.yaml"].replace("players: 3", "players: 1")
    assert secrets_in(write_pack(files)) == []


def test_names_that_double_on_each_line_are_read_at_once(write_pack):
    lines = [f"let pile{n + 1} be pile{n} with pile{n}" for n in range(40)]
    turn = "\n".join(["let pile0 be each card in hand", *lines, "gain rank of item(1, pile40) coins"])
    assert len(secrets_in(write_pack(parlour(turn)))) == 1


def test_calls_that_double_at_each_step_are_read_at_once(write_pack):
    step = "  go%d: {phrase: go%d, effect: 'as %s of player: go%d\n\n    as %s of player: go%d'}\n"
    steps = "".join(step % (n, n, "next", n + 1, "previous", n + 1) for n in range(40))
    last = "  go40: {phrase: go40, effect: 'reveal hand\n\n    gain rank of top of vault coins'}"
    assert len(secrets_in(write_pack(parlour("go0", f"procedures:\n{steps}{last}")))) == 1


@pytest.mark.parametrize("game", ["deck_builder", "greenovation", "kuhn_poker", "small_city"])
def test_the_shipped_games_keep_their_secrets(game):
    assert [each for each in shipped.pack_of(game).diagnostics if each.code == "secret-shown"] == []
