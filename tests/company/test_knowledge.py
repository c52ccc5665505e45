"""What a seat is kept from, what it is told, and what a resampled game keeps of that."""

import pytest

from tests.building import play
from tests.company.packs import build, complaints
from tests.games.invariants import check_game, legal_moves

DEAL = "shuffle deck\nfor each player: move top 2 of deck to {}\n"
WAIT = "for each player: may: gain 1 coin\n"
BIDS = "for each player at once:\n  choose a bid from 1 to 5\n  gain bid coins\n"


def all_that_shows(state, seat):
    sample = state.resample(seat, 7)
    while not sample.is_terminal:
        sample.apply(sample.legal_actions()[0])
    return state.view(seat), state.log(seat), state.observe(seat), sample.scores()


def zone(state, viewer, owner, name):
    return state.view(viewer)["seats"][owner]["zones"][name]


def test_nothing_shows_a_sealed_choice(tmp_path):
    _, engine = build(tmp_path, game=BIDS)
    low, high = (play(engine.new_game(), bid) for bid in ("1", "5"))
    for seat in (1, 2):
        assert all_that_shows(low, seat) == all_that_shows(high, seat)
    assert "Seat 1 chooses: 5." in play(high, "1", "2").log(2)


def test_only_its_player_sees_a_part_that_is_half_chosen(tmp_path):
    _, engine = build(tmp_path, game=BIDS + "  may: lose 1 coin\n")
    low, high = (play(engine.new_game(), bid) for bid in ("1", "5"))
    assert all_that_shows(low, 1) == all_that_shows(high, 1)
    assert high.view(0)["seats"][0]["counters"]["coins"] == 5


def test_a_game_that_opens_with_a_sealed_choice_follows_its_seed(tmp_path):
    _, engine = build(tmp_path, game=BIDS + DEAL.format("board"))
    states = [play(engine.new_game(seed=seed), "1", "2", "3") for seed in range(5)]
    assert len({str(state.view(0)) for state in states}) > 1
    assert all(engine.load(state.save()).view(0) == state.view(0) for state in states)


def test_a_bot_tries_its_choice_against_any_of_the_others(tmp_path):
    _, engine = build(tmp_path, game=BIDS)
    state = play(engine.new_game(), "5")
    scores = [play(state.resample(1, seed), "3").scores() for seed in range(60)]
    assert [{each[seat] for each in scores} for seat in range(3)] == [{1, 2, 3, 4, 5}, {3}, {1, 2, 3, 4, 5}]


def test_an_edit_by_hand_keeps_the_choices_that_are_still_legal(tmp_path):
    _, engine = build(
        tmp_path, game="for each player at once:\n  choose a bid from 1 to 5 - coins: gain bid coins"
    )
    state = play(engine.new_game(), "5", "2")
    state.stage({"set": "coins", "to": 1, "seat": 0})
    assert (state.current_player, sorted(legal_moves(state))) == (0, ["1", "2", "3", "4"])
    assert play(state, "4", "3").scores() == engine.load(state.save()).scores() == [5, 2, 3]


def test_a_seat_remembers_what_it_passed_on(tmp_path):
    passing = "for each player at once:\n  choose a card in hand: move card to hand of next of player\n"
    game, engine = build(tmp_path, game=DEAL.format("hand") + passing + WAIT)
    state = engine.new_game(seed=3)
    passed = state.describe(state.legal_actions()[0])
    for _ in range(3):
        state.apply(state.legal_actions()[0])
    for each in (state, *(state.resample(0, seed) for seed in range(10))):
        assert zone(each, 0, 1, "hand") == [{"back": "card"}, {"design": passed}]
        assert {"design": passed} in zone(each, 1, 1, "hand")
    assert zone(state, 2, 1, "hand") == [{"back": "card"}] * 2
    check_game(game, engine, {}, 1)


def test_all_but_its_owner_see_a_zone_and_the_owner_chooses_blind(tmp_path):
    blind = "for each player:\n  choose a card in rack without looking: move card to board\n"
    game, engine = build(tmp_path, game=DEAL.format("rack") + blind)
    state = engine.new_game(seed=2)
    assert zone(state, 0, 0, "rack") == [{"back": "card"}] * 2
    assert sorted(legal_moves(state)) == ["1", "2"]
    _, second = zone(state, 1, 0, "rack")
    assert zone(play(state, "2"), 0, 0, "board") == [second]
    assert complaints(tmp_path, game=DEAL.format("rack") + blind) == []
    check_game(game, engine, {}, 1)


@pytest.mark.parametrize(("to", "listeners"), [("", {0, 1, 2}), (" to player", {0})])
def test_a_fact_is_remembered_by_those_who_hear_it(tmp_path, to, listeners):
    telling = f"for each player where seat of player is 1:\n  reveal whether top of rack is red{to}\n"
    game, engine = build(tmp_path, game=DEAL.format("rack") + telling + WAIT)
    state = engine.new_game(seed=1)
    is_red = zone(state, 1, 0, "rack")[1]["design"] in ("ant", "cat", "elk")
    fitting, word = (["ant", "cat", "elk"], "red") if is_red else (["bee", "dog"], "blue")
    assert zone(state, 0, 0, "rack") == [
        {"back": "card"},
        {"back": "card", "could_be": fitting, "told": word},
    ]
    [marks] = [sight.marks for sight in state.observe(0) if sight.seat == 0 and sight.marks]
    assert {("told", word), ("told colour", word)} <= set(marks)
    assert {
        seat
        for seat in range(3)
        if any(f"card 2 in seat 1's rack is {word}" in line for line in state.log(seat))
    } == listeners
    dealt = {zone(state.resample(0, seed), 1, 0, "rack")[1]["design"] for seed in range(40)}
    assert len(dealt) > 1 and dealt <= set(fitting)
    check_game(game, engine, {}, 1)


def test_a_shuffle_ends_what_was_told(tmp_path):
    _, engine = build(tmp_path, game="shuffle deck\nreveal rank of top of deck\nshuffle deck\n" + WAIT)
    assert engine.new_game().view(0)["zones"]["deck"] == [{"back": "card"}] * 10


@pytest.mark.parametrize(
    ("setting", "moves"),
    [
        ("choose a n from 1 to 9\n  set code to n", ("3", "8")),
        ("let k be 0\n  choose a n from 1 to 9: set k to n\n  set code to k", ("3", "8")),
        ("choose 1 picks in [3, 8]\n  set code to sum of n for each n in picks", ("3", "8")),
        ("choose one:\n    low: set code to 3\n    high: set code to 8", ("low", "high")),
    ],
)
def test_nothing_shows_a_secret_counter_or_the_choice_behind_it(tmp_path, setting, moves):
    game, engine = build(
        tmp_path, game=f"for each player:\n  {setting}\nfor each player: reveal code\n" + WAIT
    )
    low, high = (play(engine.new_game(), move) for move in moves)
    assert all_that_shows(low, 1) == all_that_shows(high, 1)
    assert high.view(0)["seats"][0]["counters"]["code"] == 8
    assert {high.resample(1, seed).view(0)["seats"][0]["counters"]["code"] for seed in range(99)} == set(
        range(10)
    )
    assert play(high, *moves).view(1)["seats"][0]["counters"]["code"] == 8
    check_game(game, engine, {}, 1)


@pytest.mark.parametrize(
    "lines",
    ["at the end of this round: set code to n", "set code to n\nat the end of this round: gain n coins"],
)
def test_a_delay_keeps_a_secret_choice_from_the_others(tmp_path, lines):
    _, engine = build(tmp_path, game="do round", turn=f"choose a n from 1 to 9\n{lines}")
    low, high = (play(engine.new_game(), move) for move in ("3", "8"))
    assert (low.view(1), low.log(1)) == (high.view(1), high.log(1))
    assert high.view(0)["pending"][0]["about"] == {"n": 8}


def test_a_counter_that_is_set_by_hand_is_hidden_again(tmp_path):
    _, engine = build(tmp_path, game="for each player: reveal code\n" + WAIT)
    state = engine.new_game()
    state.stage({"set": "code", "to": 5, "seat": 0})
    assert ["code" in seat["counters"] for seat in state.view(1)["seats"]] == [False, True, True]


def test_a_resampled_game_that_is_over_keeps_its_teams(tmp_path):
    _, engine = build(tmp_path, teams="colour of top of hand", game=DEAL.format("hand"))
    state = engine.new_game(seed=1)
    assert state.is_terminal
    assert all(state.resample(0, seed).teams() == state.teams() for seed in range(9))
    assert all(state.resample(0, seed).view(0) == state.view(0) for seed in range(9))


def test_a_piece_cannot_be_passed_on_twice(tmp_path):
    _, engine = build(tmp_path, game="for each player at once: move top of deck to hand of next of player")
    with pytest.raises(engine.RuleFault, match="passed on twice"):
        engine.new_game()


def test_a_secret_roll_stays_out_of_the_log_and_a_change_hides_a_counter_again(tmp_path):
    rolling = "for each player:\n  reveal code\n  choose a n from 1 to 9 at random\n  set code to n\n"
    _, engine = build(tmp_path, game=rolling + WAIT)
    states = [engine.new_game(seed=seed) for seed in range(6)]
    assert len({str(state.view(0)["seats"][0]) for state in states}) > 1
    assert len({str([line for line in state.log(1) if "eat 2's" not in line]) for state in states}) == 1
    assert "code" not in states[0].view(1)["seats"][0]["counters"]


@pytest.mark.parametrize(
    ("lines", "leaks"),
    [
        ("gain code coins", True),
        ("reveal code; gain code coins", False),
        ("reveal code; gain 1 code; gain code coins", True),
        ("if code > 3: gain 1 coin", True),
        ("choose a n from 0 to code: pay n code: do nothing", False),
        ("set code to code of next of player", True),
        ("set code to size of hand + code", False),
        ("if top of rack is red: gain 1 coin", True),
        ("reveal whether top of rack is red; if top of rack is red: gain 1 coin", False),
        ("reveal whether top of rack is red; gain rank of top of rack coins", True),
        ("reveal whether top of rack is red to player; if top of rack is red: gain 1 coin", True),
        ("reveal whether rank of top of rack > code", True),
        ("choose an opponent: choose a card in rack of opponent: move card to board", False),
        ("choose a card in rack: move card to hand", True),
        ("choose a red card in rack without looking: move card to board", True),
    ],
)
def test_check_follows_secret_counters_and_facts(tmp_path, lines, leaks):
    effect = DEAL.format("rack") + "for each player:\n" + "".join(f"  {line}\n" for line in lines.split("; "))
    assert {code for code, _ in complaints(tmp_path, game=effect)} == ({"secret-shown"} if leaks else set())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "for each card in deck at once: reveal card"}, "A list of players is needed here"),
        ({"game": "for each player at once:\n  if coins > 0: stop"}, "can't `stop` what all do at once"),
        ({"game": "repeat:\n  for each player at once: leave the loop"}, "no loop to leave"),
        ({"game": "win the game"}, "Who wins or loses?"),
        ({"game": "do round until all have passed"}, "`round` isn't such a turn"),
        ({"game": "do turn", "turn": "drop out of the rund"}, "called `rund`"),
        (
            {"game": "do turn", "turn": "drop out of the round", "counters": {"out_of_round": {}}},
            "has its own",
        ),
        ({"game": "do turn", "turn": "note prize 3 for most coins with ties shared"}, "no rule for ties"),
        ({"game": "do turn", "turn": "reveal coins"}, "A piece is needed here"),
        ({"game": "do turn", "turn": "reveal whether hand holds ant"}, "printed on one piece"),
        ({"game": "do turn", "turn": "choose a n from 1 to 2 without looking: note n"}, "Only a piece"),
        ({"teams": "hand"}, "A number, a word or the like is needed"),
        ({"counters": {"code": {"visible": "owner", "max": 3}}}, "has no owner"),
        ({"counters": {"code": {"visible": "nobody"}}}, "needs limits"),
        (
            {"counters": {"code": {"visible": "nobody", "per": "card", "max": 3}}},
            "on a piece can't be secret",
        ),
        ({"counters": {"code": {"visible": "nobody", "type": "region"}}}, "A secret counter can't be"),
    ],
)
def test_a_mistake_has_one_message(tmp_path, changes, message):
    ((_, said),) = complaints(tmp_path, **changes)
    assert message in said


def test_a_secret_cell_is_drawn_for_its_owner_alone(tmp_path):
    game, engine = build(
        tmp_path,
        boards={"moor": {"map": "..."}},
        counters={"lair": {"per": "player", "type": "cell", "on": "moor", "visible": "owner"}},
        game="for each player:\n  choose a cell in cells of moor\n  set lair to cell\n",
    )
    left, right = (play(engine.new_game(), cell) for cell in ("a1", "c1"))
    assert all_that_shows(left, 1) == all_that_shows(right, 1)
    guesses = {left.resample(1, seed).view(0)["boards"][0]["marks"][0]["cells"][0] for seed in range(30)}
    assert guesses == {"a1", "b1", "c1"}
    check_game(game, engine, {}, 1)


def test_spies_see_each_other_and_nobody_learns_who_they_are(tmp_path):
    spies = "each elk in pieces where holder of elk is not nothing"
    night = f"reveal ({spies}) to each player where hand holds elk in secret\n"
    deal = "remove deck\nput [ant, elk, elk, ant] in deck\n" + DEAL.format("hand").replace("top 2", "top")
    game, engine = build(tmp_path, game=deal + night + WAIT)
    states = [engine.new_game(seed=seed) for seed in range(30)]
    as_loyal = {
        str(all_that_shows(each, 0)) for each in states if zone(each, 0, 0, "hand") == [{"design": "ant"}]
    }
    assert len(as_loyal) == 1
    pairs = [
        each for each in states if zone(each, 0, 0, "hand") == zone(each, 1, 1, "hand") == [{"design": "elk"}]
    ]
    assert pairs and all(zone(each, 0, 1, "hand") == [{"design": "elk"}] for each in pairs)
    assert complaints(tmp_path, game=deal + night + WAIT) == []
    check_game(game, engine, {}, 1)


def test_the_log_and_the_moves_say_it_in_words(tmp_path):
    loaded = "put [ant, ant] in market\nput [bee, bee, cat] in top of market\n"
    turn = "drop out of the round\nreverse the turn order\nchoose a card in market: move card to board"
    _, engine = build(tmp_path, game=loaded + "do round", turn=turn)
    state = engine.new_game()
    assert [choice["label"] for choice in state.choices()] == ["Ant", "Ant #2 (2 Bee, Cat)"]
    assert state.log(1)[-2:] == ["Seat 1 is now out of the round.", "The turn order is reversed."]
