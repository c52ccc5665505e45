"""Each kind of step passes when it should, and says what happened when it fails."""

import pytest

FIRST_DECISION = "Seat 1 is offered `buy apple` and `rest`."


def steps(*lines, given=None):
    """A scenario whose first step is on line 5."""
    written = "".join(f"    - {line}\n" for line in lines)
    return f"one:\n  {f'given: {given}' if given else 'players: 2'}\n  steps:\n{written}"


def test_a_scenario_with_every_kind_of_step(problems):
    found = problems("""
        shopping:
          players: 3
          options: {rounds: 1}
          steps:
            - offered: [apple, rest]
            - {refuse: buy saffron, because: luxury}
            - refuse: [rest, buy melon]
            - {mover: 1, over: no}
            - do: set coins to 9
            - play: [saffron, rest]
            - expect: |
                coins is 7   # 9 - 2

                # The others
                coins of seat_2 is 5
                  and coins of seat_3 is 3
            - play: rest
            - {over: yes, winners: [1]}
          expect: basket holds saffron
    """)
    assert found == {"shopping": ""}


@pytest.mark.parametrize(
    ("step", "message", "details"),
    [
        ("expect: coins is 4", "Expected `coins is 4`.", ["`coins` is 3."]),
        (
            "expect: coins + 1 < size of stall",
            "Expected `coins",
            ["`coins + 1` is 4.", "`size of stall` is 4."],
        ),
        ("expect: stall is empty", "Expected `stall is empty`.", ["[apple, apple, melon, saffron]"]),
        ("expect: basket holds melon", "Expected `basket", ["`basket` holds []."]),
        ("expect: next of player is seat_1", "Expected `next", ["`next of player` is seat_2."]),
        (
            "expect: all of price of ware < 2 for each ware in stall where ware is not melon",
            "Expected `all of",
            ["`price of ware < 2` doesn't hold for [saffron]."],
        ),
        ("play: buy melon", "Expected `buy melon` to be offered.", [FIRST_DECISION, "It costs 4 coins"]),
        (
            "play: saffron",
            "Expected `saffron` to be offered.",
            ["`luxury` (market/game.yaml:44)", "the rich"],
        ),
        ("play: buy aple", "Expected `buy aple` to be offered.", ["Did you mean `buy apple`?"]),
        ("refuse: buy", "Expected `buy` to be refused.", ["It is offered: `buy apple`."]),
        ("{refuse: melon, because: luxury}", "Expected `melon` to be refused because of", ["you have 3"]),
        ("offered: [rest]", "Expected the legal moves to be `rest`.", ["Also offered: `buy apple`."]),
        ("offered: [rest, apple, melon]", "Expected the legal moves", ["`melon` is not offered."]),
        ("mover: 2", "Expected seat 2 to decide.", [FIRST_DECISION]),
        ("over: yes", "Expected the game to be over.", [FIRST_DECISION]),
        ("winners: [1]", "Expected the winners to be [1].", ["The game isn't over."]),
    ],
)
def test_a_failure_has_the_line_what_was_expected_and_what_happened(problems, step, message, details):
    found = problems(steps(step))["one"]
    assert found.startswith(f"5 scenario-failed: {message}")
    assert [detail for detail in details if detail not in found] == []


def test_each_line_of_an_expectation_has_its_own_place(problems):
    found = problems("one:\n  expect: |\n    coins is 3\n    coins is 2\n")["one"]
    assert found.startswith("5 scenario-failed: Expected `coins is 2`.")


def test_the_wrong_winners_come_with_the_scores(problems):
    found = problems(steps("play: [rest, apple]", "winners: [1]", given="do turn"))["one"]
    assert "They are [2], and the scores are [0, 1]." in found


def test_words_that_fit_several_moves_are_not_guessed_at(problems):
    found = problems(steps("do: set coins to 4", "play: buy"))["one"]
    assert "It could be `buy apple` or `buy melon`." in found


def test_single_options_are_taken_on_the_way_to_a_move(problems):
    scenario = steps(
        "play: rest", "expect: coins is 6 and coins of seat_2 is 4", given='"do queue\\ndo turn"'
    )
    assert problems(scenario) == {"one": ""}


def test_a_move_that_never_comes_is_reported_where_the_search_began(problems):
    found = problems(steps("play: rest", given="do queue"))["one"]
    assert "Seat 1 is offered `wait`." in found
    assert "The game is over." in found


def test_a_refusal_after_the_end_proves_nothing(problems):
    assert "over: yes" in problems(steps("refuse: rest", given="do nothing"))["one"]


def test_the_table_can_be_changed_after_the_end(problems):
    assert problems(steps("do: gain 1 coin", "expect: coins is 4", given="do nothing")) == {"one": ""}


def test_a_fault_names_the_step_and_the_rule(problems):
    found = problems(steps("do: set coins to 0", "expect: share is 1"))["one"]
    assert found.startswith("6 scenario-failed")
    assert "market/game.yaml:20: in share: this divides by 0" in found


def test_a_part_that_was_never_reached_does_not_hide_the_failure(problems):
    found = problems(steps("expect: coins > 0 and share is 1", given="set coins to 0"))["one"]
    assert found.endswith("`coins` is 0.")


def test_a_fault_in_the_scenario_itself_gives_its_line(problems):
    found = problems(steps("expect: coins is 3", given="turn top of basket into apple"))["one"]
    assert "market/scenarios.yaml:3: this needs a piece" in found


def test_a_given_that_asks_nothing_is_pointed_out(problems):
    assert "It ends when `given` does." in problems(steps("play: rest", given="gain 1 coin"))["one"]


@pytest.mark.parametrize("code", ["expect: coins of seat_3 is 3", "do: set coins of seat_3 to 0"])
def test_a_seat_that_is_not_there_is_a_mistake(problems, code):
    assert problems(steps(code))["one"].startswith("5 bad-scenario: There is no seat 3")


def test_a_list_may_be_written_without_brackets(problems):
    scenario = steps("offered: rest, apple", "play: rest, rest", "winners: 1, 2", given="do turn")
    assert problems(scenario) == {"one": ""}


GIFTS = {
    "gifts.yaml": """
        cards:
          star_fruit: {kind: ware, price: 1, starts_in: stall}
        actions:
          treat:
            during: turn
            effect: |
              choose a ware in stall
              choose an opponent
              move ware to basket of opponent
    """
}


def test_an_id_may_be_written_with_spaces(problems):
    assert problems(steps("play: Buy Star Fruit", "expect: basket holds star_fruit"), **GIFTS) == {"one": ""}
    assert "It is offered: `buy star_fruit`." in problems(steps("refuse: buy star fruit"), **GIFTS)["one"]


@pytest.mark.parametrize("step", ["play: treat apple to seat 2", "refuse: treat apple seat 2"])
def test_two_choices_written_as_one_move_are_taken_apart(problems, step):
    assert "so write `[treat apple, seat 2]`." in problems(steps(step), **GIFTS)["one"]


def test_a_legal_move_with_further_words_is_not_taken_for_a_refused_one(problems):
    assert "`buy apple` is offered" in problems(steps("refuse: buy apple in stall"))["one"]
