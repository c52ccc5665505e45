import io
import json
import re

import pytest

from rulewright.play.boards import draw_board, draw_shape
from rulewright.play.news import condense_log
from tests.demo import edit
from tests.studio.packs import GAME, MARKET


@pytest.fixture
def play(cli, monkeypatch):
    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        monkeypatch.setenv("COLUMNS", "200")
        result = cli("play", *arguments)
        assert result.status == 0, result.err
        return result.out

    return run


def test_hot_seat_with_undo_to_the_end(play):
    out = play("tic_tac_toe", typed=["a1", "a2", "c3", "undo", "b1", "b2", "mark c1"])
    assert " 1  X  X  X" in out
    assert "Seat 1 wins." in out


def test_a_saved_game_goes_on(play, tmp_path):
    play("tic_tac_toe", typed=["a1", "a2", "b1", "b2", "save half.json", "quit"])
    assert json.loads((tmp_path / "half.json").read_text())["steps"] == [
        "mark a1",
        "mark a2",
        "mark b1",
        "mark b2",
    ]
    assert "Seat 1 wins." in play("tic_tac_toe", "--load", "half.json", typed=["c1"])


def test_a_save_finds_its_game_and_its_expansion(play, write_pack):
    card = "cards: {gift: {kind: chance, effect: gain 9 coins}}"
    write_pack({"module.yaml": f"format: 1\nmodule: gifts\nextends: greenovation\n{card}"}, name="my gifts")
    play("my gifts", typed=["save"])
    assert "Gain 9 coins" in play("greenovation.json", typed=["card gift"])


def test_a_save_keeps_the_seats_modules(play):
    play("small_city", "--with", "america", "--seat", "2=houston", typed=["save"])
    assert "Seat 2, Houston" in play("small_city.json")


def test_a_file_that_is_no_save_is_named(cli, tmp_path):
    (tmp_path / "data.json").write_text("[1]")
    run = cli("play", "data.json")
    assert (run.status, run.err) == (2, "error: data.json is not a saved game, or it is damaged.\n")


def test_a_choice_comes_with_what_is_printed_on_it(play):
    out = play("small_city", "--bots", "random", "--seed", "4", typed=["1"] * 4)
    assert re.search(r"Pick Mayor, spot \d .*You host the Mayor next round", out)


def test_an_unchanged_table_is_only_drawn_again_on_request(play, write_pack):
    game = """
        format: 1
        game: dull
        counters: {coins: {name: coin}}
        phases:
          game:
            effect: |
              for each player:
                choose a low from 1 to 2
                choose a high from 3 to 4
                gain low + high coins
    """
    pack = write_pack({"game.yaml": game})
    assert play(pack, typed=["1"]).count("Coins: 0") == 1
    assert play(pack, typed=["1", "table"]).count("Coins: 0") == 2


def test_a_card_without_an_effect_is_read_out_when_it_moves(play, write_pack):
    game = """
        format: 1
        game: draft
        zones: {deck: {visible: nobody}, table: {}}
        kinds: {event: {starts_in: deck}}
        cards: {gala: {kind: event, text: Everybody dances.}}
        phases: {game: {effect: move deck to table}}
    """
    assert "Gala has no effect yet. It reads: Everybody dances." in play(write_pack({"game.yaml": game}))


def test_a_fault_comes_with_the_moves_that_lead_there(cli, write_pack, tmp_path, monkeypatch):
    game = """
        format: 1
        game: shaky
        players: 2
        counters: {coins: {}}
        phases:
          game:
            effect: |
              for each player:
                choose a share from 0 to 0
                gain 12 / share coins
    """
    pack = write_pack({"game.yaml": game})
    monkeypatch.setattr("sys.stdin", io.StringIO())
    cli("simulate", pack, "--games", "1")
    for arguments in (["--load", "faults/shaky-0-1.json"], ["--bots", "random,random"]):
        error = cli("play", pack, *arguments).err
        assert "game.yaml:10" in error
        assert "The moves that lead there: 0" in error


def test_the_log_is_told_briefly():
    log = ["Deal:", "Seat 1:", *["A card moves from the deck to a hand."] * 3, "Coins: +1.", "Rest:"]
    log[5:5] = [f"{name} moves from the box to the deck." for name in ("Fox", "Hen", "Hen")]
    assert condense_log(log) == [
        "Seat 1:",
        "A card moves from the deck to a hand. (3 times)",
        "Fox, 2 × Hen: each moves from the box to the deck.",
        "Coins: +1.",
    ]


def test_runs_of_payments_and_of_shifts_are_told_once():
    log = ["Coins: +6, now 8.", "Coins: -2, now 6.", "Debts: +1, now 1."]
    log += ["Fox moves within the row, spot 1.", "Hen moves within the row, spot 2."]
    assert condense_log(log) == [
        "Coins: +6, -2, now 6.",
        "Debts: +1, now 1.",
        "Fox (spot 1), Hen (spot 2): each moves within the row.",
    ]


def test_a_question_that_follows_from_a_card_comes_with_its_text(play, write_pack):
    game = """
        format: 1
        game: tolls
        players: 1
        zones: {row: {}}
        counters: {coins: {}}
        kinds: {gate: {starts_in: row}}
        cards: {east: {kind: gate, text: Mind the step.}, west: {kind: gate, text: Mind your head.}}
        phases:
          game: {effect: "repeat 2 times: do turn"}
          turn: {per: player, effect: take an action or else do nothing}
        actions:
          enter:
            during: turn
            effect: |
              choose a gate in row
              gain 1 coins
              choose a toll from 1 to 2
              gain toll coins
    """
    _, toll, again, _ = play(write_pack({"game.yaml": game}), typed=["west", "1"]).split("> ")
    assert "West: Mind your head.\nSeat 1. Choose" in toll
    assert "West: Mind your head." not in again


def test_why_takes_a_printed_name_and_keeps_secrets(play, write_pack):
    pack = write_pack(
        MARKET | {"game.yaml": GAME.replace("  score:", "  next_price: price of top of deck\n  score:")}
    )
    typed = ["why price limit", "why next_price", "why price"]
    _, limit, secret, several, _ = play(pack, "--seed", "1", typed=typed).split("> ")
    assert limit.split()[:2] == ["5", "base:"]
    assert secret == "That depends on something that seat 1 can't see.\n"
    assert several == "Which of these?\n  why limit\n  why next_price\n"


def test_a_loaded_game_can_be_undone_and_says_where_new_rules_stop_it(play, cli, write_pack, tmp_path):
    pack = write_pack(MARKET)
    play(pack, "--seed", "1", typed=["store apple", "save"])
    assert "Coins: 9" in play(pack, "--load", "market.json", typed=["undo"]).rpartition("Seat 1 (you)")[2]
    edit(pack / "game.yaml", "price of ware > limit", "ware is apple")
    error = cli("play", pack, "--load", "market.json").err
    assert "Step 1 of 1, `store apple`" in error and "Nothing above the limit may be stored." in error


def test_a_shape_fits_on_a_line():
    assert draw_shape(["a1", "a2", "b2"]) == "■·/■■"


def test_a_save_never_replaces_a_file_unasked(play, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    play("pig", typed=["save notes.txt", "n"])
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_only_the_persons_own_card_shows(play):
    out = play("kuhn_poker", "--bots", "random", typed=["log"]).casefold()
    assert sum(card in out for card in ("jack", "queen", "king")) == 1


@pytest.mark.parametrize("game", ["greenovation", "small_city", "hearts", "deck_builder"])
def test_a_person_who_takes_the_first_move_reaches_the_end(play, game):
    out = play(game, "--bots", "random", "--seed", "2", typed=["1", "pass", "2"] * 400)
    assert "Scores: seat 1 has" in out


def test_why_gives_the_rule_and_the_modifiers(play):
    assert "Water Pumps" in play("small_city", "--with", "water_pumps", typed=["why rounds"])
    assert "Replace" in play("greenovation", "--seed", "1", typed=["why replace"]).rpartition("help:")[2]


def test_walls_follow_the_tiles():
    catalog = {
        "designs": {
            "lot": {"map": ["..", ".."], "legend": {}, "fields": {"cells": ["a1", "b1", "a2", "b2"]}},
            "barn": {"name": "Barn", "color": ""},
            "cow": {"name": "Cow"},
        }
    }
    barn = {"design": "barn", "cells": ["a1", "b1", "a2"], "holds": [{"design": "cow", "spot": 2}]}
    drawn = draw_board(catalog, {"board": "lot", "zone": "farm", "marks": []}, [barn], ["b2"])
    assert [line.rstrip() for line in drawn.plain.splitlines()] == [
        "     a    b",
        "   ┌─────────┐",
        " 1 │ Ba  Ba+c│",
        "   │    ┌────┘",
        " 2 │ Ba │ ?",
        "   └────┘",
        "Ba Barn, +c Cow",
    ]


def test_a_save_replaces_only_another_save(play, tmp_path):
    (tmp_path / "notes.json").write_text("[1]")
    said = play("tic_tac_toe", typed=["save notes.json", "save", "a1", "save", "y"])
    assert "not a saved game" in said
    assert (tmp_path / "notes.json").read_text() == "[1]"
    assert json.loads((tmp_path / "tic_tac_toe.json").read_text())["steps"] == ["mark a1"]
