"""Set-ups, defaults and folders; and a mistake costs only the scenario that it is in."""

import pytest

SOUND = "sound: {expect: coins is 3}\n"
BUYING = "steps: [{play: apple}, {expect: coins is %d}]"


@pytest.mark.parametrize(
    ("written", "start", "detail"),
    [
        ("given: gain 3 coinz\n  expect: coins is 6", "4 unknown-name", "`coins`"),
        ("expect: coins is is", "4 ", ""),
        ("expect: coins", "4 bad-scenario", "needs a yes or no"),
        ("expekt: coins is 3", "4 ", "`expect`"),
        ("text: Nothing at all.", "3 bad-scenario", "expects nothing"),
        ("steps:\n    - refuse: buy safron", "5 unknown-move", "Did you mean `saffron`?"),
        ("steps:\n    - refuse: buy c4", "5 unknown-move", "`c4`"),
        ("steps:\n    - {refuse: saffron, because: luxry}", "5 unknown-name", "Did you mean `luxury`?"),
        ("steps:\n    - refuse: saffron\n    - because: luxury", "6 bad-scenario", "belongs to a `refuse`"),
        ("steps:\n    - play: []", "5 bad-scenario", "is empty"),
        ("steps:\n    - mover: second", "5 ", "number"),
        ("players: 4\n  expect: yes", "4 bad-scenario", "2 to 3 players"),
        ("with: taxes\n  expect: yes", "4 unknown-name", "Did you mean `tax`?"),
        ("with: [audit, haven]\n  expect: yes", "3 bad-scenario", "exclude each other"),
        ("seats: {3: guild}\n  expect: yes", "4 bad-scenario", "no seat `3`"),
        ("options: {rounds: many}\n  expect: yes", "3 bad-scenario", "a whole number"),
    ],
)
def test_a_mistake_is_placed_and_the_others_still_run(problems, written, start, detail):
    found = problems(f"{SOUND}faulty:\n  {written}\nlast: {{expect: coins is 3}}\n")
    assert found["faulty"].startswith(start)
    assert detail in found["faulty"]
    assert (found["sound"], found["last"]) == ("", "")


def test_a_file_that_cannot_be_read_counts_as_a_failure(problems):
    found = problems(SOUND, **{"scenarios/more.yaml": "scenarios: {a: [\n"})
    assert found.pop("sound") == ""
    assert "bad-yaml" in found["market/scenarios/more.yaml"]


def test_a_modules_scenarios_have_it_on(problems):
    files = {"tax/scenarios/levy.yaml": f"scenarios: {{taxed: {{{BUYING % 1}}}}}"}
    found = problems(f"free: {{{BUYING % 2}}}\naudited: {{with: audit, {BUYING % 1}}}", **files)
    assert found == {"free": "", "audited": "", "taxed": ""}


def test_seats_count_from_one(problems):
    scenario = """
        dues:
          seats: {2: guild}
          steps: [{play: [rest, rest]}]
          expect: coins is 5 and coins of seat_2 is 15
    """
    assert problems(scenario) == {"dues": ""}


def test_defaults_are_shared_and_their_given_runs_first(problems):
    file = """
        defaults:
          players: 3
          without: melon
          given: |
            let purse be 8
            set coins to purse
        scenarios:
          plain: {expect: coins is 8 and size of players is 3 and size of stall is 3}
          more: {players: 2, given: gain purse coins, expect: coins is 16 and size of players is 2}
          faulty:
            given: gain pursy coins
            expect: yes
    """
    found = problems(**{"scenarios.yaml": file})
    assert found.pop("faulty").startswith("11 unknown-name")
    assert found == {"plain": "", "more": ""}
