import json

import pytest

from rulewright.pack import load
from rulewright.scenarios import run_scenarios
from tests.demo import edit
from tests.studio.packs import DEALT, GAME, MARKET

PRICES = dict(zip(DEALT, (1, 2, 3, 4, 1, 2, 3, 4), strict=True))


def hand(table, zone="hand"):
    return [piece["design"] for piece in table["view"]["seats"][table["view"]["seat"]]["zones"][zone]]


def coins(table):
    return [seat["counters"]["coins"] for seat in table["view"]["seats"]]


def named_in(answer):
    text = json.dumps(answer).casefold()
    return {name for name in DEALT if name in text}


def store_dearest(studio):
    ware = max(hand(studio.table), key=PRICES.get)
    studio.play(f"store {ware}")
    return ware


def change(studio, old, new):
    edit(studio.folder / "game.yaml", old, new)
    studio.project.reload()
    assert studio.get("status")["problems"]["errors"] == 0
    return studio.table


def test_a_seat_is_sent_only_its_own_cards(market):
    table = market.start("person", "greedy")
    own = set(hand(table))
    assert len(own) == 3 and named_in(table) == own
    store_dearest(market)
    assert market.table["waiting"] and market.table["choices"] == []
    assert market.get("table/why-not") == {"refused": []}
    after = market.step("play-on")
    assert len(after["view"]["seats"][1]["zones"]["vault"]) == 1
    assert named_in(after) == own


def test_a_bots_move_cannot_be_made_for_it(market):
    market.start("person", "random")
    store_dearest(market)
    assert "isn't your move" in market.refusal("move", stamp=market.table["stamp"], action=0)


def test_nothing_is_sent_while_the_screen_changes_hands(market):
    first = set(hand(market.start("person", "person")))
    store_dearest(market)
    covered = market.table
    assert covered["hand_over"] == 1 and "view" not in covered and not named_in(covered)
    assert market.client.get("/api/table/why-not").status_code == 400
    assert "handed over" in market.refusal("why", value="worth", seat=1)

    second = market.step("sit-down")
    assert second["view"]["seat"] == 1 and named_in(second).isdisjoint(first)


def test_the_hand_over_can_be_switched_off_and_an_open_game_has_none(market, open_studio):
    market.start("person", "person")
    store_dearest(market)
    assert market.post("configure", hand_over=False)["table"]["view"]["seat"] == 1

    noughts = open_studio("tic_tac_toe")
    action = noughts.start("person", "person")["choices"][0]["action"]
    assert noughts.step("move", action=action)["view"]["seat"] == 1


def test_a_deck_that_nobody_has_seen_needs_no_hand_over(market):
    edit(
        market.folder / "game.yaml",
        "vault: {per: player, visible: owner",
        "vault: {per: player, visible: everyone",
    )
    change(market, "hand: {per: player, visible: owner", "hand: {per: player, visible: everyone")
    market.start("person", "person")
    store_dearest(market)
    assert market.table["view"]["seat"] == 1


def test_a_second_click_on_an_old_position_does_nothing(market):
    table = market.start("person", "person", hand_over=False)
    move = {"stamp": table["stamp"], "action": table["choices"][0]["action"]}
    assert market.post("move", **move) == market.post("move", **move)


def test_undo_takes_back_the_bots_answer_too(market):
    before = market.start("person", "random")
    store_dearest(market)
    market.step("play-on")
    after = market.step("undo")
    assert (after["view"], after["can_undo"]) == (before["view"], False)


def test_bots_alone_play_to_the_end(market):
    table = market.start("random", "mcts")
    for _ in range(4):
        table = market.step("play-on")
    assert table["view"]["scores"] == coins(table) and not table["waiting"]


def test_a_single_option_is_taken_unless_asking_is_wanted(market):
    change(market, "repeat 3 times: move top", "repeat 1 times: move top")
    assert len(market.start("person", "person", ask_always=True)["choices"]) == 1
    assert market.start("person", "person")["waiting"]
    assert market.step("play-on")["view"]["winners"]


def test_a_card_put_in_the_hand_is_refused_with_the_rule_and_its_line(market):
    market.start("person", "random")
    assert "ivory" in hand(market.post("stage", edit={"put": "ivory", "zone": "hand"})["table"])
    [refused] = market.get("table/why-not")["refused"]
    [reason] = refused["reasons"]
    assert (refused["name"], reason["rule"]) == ("store ivory", "too_dear")
    assert "forbid store" in GAME.splitlines()[reason["line"] - 1]


def test_why_gives_the_base_and_each_modifier_with_its_module(market):
    market.start("person", "random", setup={"modules": ["boom"]})
    steps = market.post("why", value="limit", seat=0)["steps"]
    assert [(step["module"], step["result"]) for step in steps] == [(None, 5), ("boom", 9)]


def test_why_keeps_other_seats_secrets(market):
    table = market.start("person", "random")
    assert market.post("why", value="worth", seat=0)["value"] == sum(map(PRICES.get, hand(table)))
    assert market.refusal("why", value="worth", seat=1) == "That depends on something that seat 1 can't see."


def test_the_game_is_replayed_under_new_rules_and_can_still_be_undone(market):
    market.start("person", "random")
    ware = store_dearest(market)
    table = change(market, "start: 9", "start: 20")
    assert table["notice"] == {"kind": "replayed", "steps": 1}
    assert coins(table) == [20 - PRICES[ware], 20]
    assert coins(market.step("undo")) == [20, 20]


def test_a_replay_says_where_it_stopped_and_keeps_the_rest(market):
    market.start("person", "random")
    ware = store_dearest(market)
    whole = market.step("play-on")["view"]

    notice = change(market, "is: 5", f"is: {PRICES[ware] - 1}")["notice"]
    assert (notice["number"], notice["steps"], notice["step"]) == (1, 2, f"store {ware}")
    assert [reason["rule"] for reason in notice["reasons"]] == ["too_dear"]
    assert change(market, f"is: {PRICES[ware] - 1}", "is: 5")["view"] == whole


def test_a_stopped_replay_does_not_name_another_seats_move(market):
    own = set(hand(market.start("person", "random")))
    store_dearest(market)
    market.step("play-on")
    # The bot's recorded move now falls to the person.
    table = change(
        market,
        "effect: take an action or else do nothing",
        "effect: |\n      repeat 2 times:\n        take an action or else do nothing",
    )
    assert (table["notice"]["number"], table["notice"]["author"]) == (2, 1)
    assert table["view"]["current_player"] == 0 and named_in(table) == own


def test_a_game_that_cannot_be_set_up_any_more_comes_back(market):
    market.start("person", "random")
    store_dearest(market)
    view = market.table["view"]
    table = change(market, "players: 2", "players: 3")
    assert table["notice"] == {"kind": "unplayable", "problem": "Market is for 3 players, not 2."}
    assert "can't be set up" in market.refusal("undo")
    assert change(market, "players: 3", "players: 2")["view"] == view


def test_a_fault_in_the_rules_is_placed_and_loses_nothing(market):
    change(market, "move ware to vault", "gain 1 / (size of hand - 3) coins")
    before = market.start("person", "random")
    after = market.play(before["choices"][0]["name"])
    assert after["view"] == before["view"]
    assert after["notice"]["kind"] == "fault"
    assert GAME.splitlines()[after["notice"]["line"] - 1].strip() == "move ware to vault"


def test_a_saved_game_loads(market):
    market.start("person", "random")
    store_dearest(market)
    view, save = market.step("play-on")["view"], market.post("save")["save"]
    market.start("person", "random", seed=2)
    loaded = market.start("person", "random", save=save)
    assert (loaded["view"], loaded["can_undo"], loaded["notice"]) == (view, True, None)


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("start", {"save": "a shopping list"}, "not a saved game"),
        ("start", {"save": '{"format": 1, "game": "pig"}'}, "a save of pig"),
        ("start", {"setup": {"players": 7}}, "for 2 players"),
        ("start", {"setup": {"modules": ["bom"]}}, "did you mean 'boom'"),
        ("start", {"occupants": ["person", "my_bots:Clever"]}, "no bot called"),
        ("start", {"seed": "one"}, "`seed`"),
        ("stage", {"edit": {"put": "appel", "zone": "hand"}}, "did you mean 'apple'"),
        ("stage", {"edit": {"set": "coins", "to": -1}}, "can't be below 0"),
        ("why", {"value": "limit", "seat": 5}, "no seat 5"),
        ("scenario", {"name": "?!"}, "starts with a letter"),
    ],
)
def test_bad_input_is_refused_and_the_game_stays(market, path, body, words):
    view = market.start("person", "random")["view"]
    assert words in market.refusal(path, **body)
    assert market.table["view"] == view


def test_a_recorded_scenario_passes_and_is_never_overwritten(market):
    market.start("person", "random", setup={"modules": ["boom"]})
    market.post("stage", edit={"put": "ivory", "zone": "hand"})
    market.play("store ivory")
    market.post("scenario", name="../Ivory: in a boom", text="The limit is higher.")
    path = market.folder / "scenarios" / "ivory_in_a_boom.yaml"
    written = path.read_bytes()
    results = run_scenarios(load(market.folder))
    assert len(results.outcomes) == 1 and not results.failures

    market.step("undo")
    assert "already there" in market.refusal("scenario", name="ivory in a boom")
    assert path.read_bytes() == written


def test_no_scenario_is_written_into_the_installation(market, monkeypatch):
    monkeypatch.setattr(
        "rulewright.versions.history.__file__", str(market.folder.parent / "versions/history.py")
    )
    market.start("person", "random")
    assert "new expansion NAME --for market" in market.refusal("scenario", name="lost")
    assert not (market.folder / "scenarios").exists()


def test_a_choice_of_cells_says_where_it_lands(open_studio):
    choices = open_studio("connect_four").start("person", "random")["choices"]
    assert [choice["target"]["lands"] for choice in choices] == [[f"{column}6"] for column in "abcdefg"]


@pytest.mark.parametrize("game", ["kuhn_poker", "pig", "deck_builder"])
def test_any_game_can_be_drawn(open_studio, game):
    studio = open_studio(game)
    table, kit = studio.start(), studio.get("table/kit")
    areas = [table["view"], *table["view"]["seats"]]
    assert all(area["zones"].keys() <= kit["zones"].keys() for area in areas)
    assert all(area["counters"].keys() <= kit["counters"].keys() for area in areas)
    assert table["faces"].keys() <= kit["designs"].keys() and "score" in kit["values"]


def test_a_chosen_player_is_marked_as_one(open_studio, write_pack):
    asking = "choose an opponent\n      choose a ware in hand"
    studio = open_studio(write_pack(MARKET | {"game.yaml": GAME.replace("choose a ware in hand", asking)}))
    studio.start("person", "person", ask_always=True)
    table = studio.step("move", action=studio.table["choices"][0]["action"])
    assert (table["view"]["decision"]["about"], table["chosen_players"]) == ({"opponent": 1}, ["opponent"])
