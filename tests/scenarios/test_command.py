"""`rulewright test`."""

import json

SCENARIOS = """
    resting: {steps: [{play: rest}, {expect: coins is 5}]}
    buying: {steps: [{play: apple}, {expect: coins is 2}]}
"""
FAILING = "greedy: {steps: [{play: rest}, {expect: coins is 50}]}"
EXPANSION = {
    "module.yaml": """
        format: 1
        module: fair
        extends: market
        rules:
          nap: {effect: "after rest: gain 1 coin"}
          toll: {effect: "after buy: lose 1 coin"}
    """,
    "scenarios.yaml": "scenarios: {napping: {steps: [{play: rest}, {expect: coins is 6}]}}",
}


def report(cli, *arguments):
    result = cli("test", *map(str, arguments), "--format", "json")
    return result.status, json.loads(result.out)


def test_coverage_lists_what_no_scenario_ran(cli, market):
    result = cli("test", str(market(SCENARIOS)), "--coverage")
    assert result.status == 0
    assert "market: 2 passed, 0 failed." in result.out
    assert "not run levy (market/tax/module.yaml:" in result.out
    assert set(report(cli, market(SCENARIOS))[1]["uncovered"]) == {
        "score",
        "share",
        "tip",
        "queue",
        "levy",
        "dues",
    }


def test_a_failure_is_shown_at_its_line_with_the_moves(cli, market):
    result = cli("test", str(market(FAILING)))
    assert result.status == 1
    for part in ("FAILED greedy", "scenarios.yaml:2:", "^^^^^^^^^^^", "`coins` is 5.", "Moves so far: rest."):
        assert part in result.out


def test_a_failed_scenario_covers_nothing(cli, market):
    status, found = report(cli, market(FAILING))
    assert (status, found["passed"], found["failed"]) == (1, 0, 1)
    assert found["failures"][0]["scenario"] == "greedy"
    assert "rest" in found["uncovered"]


def test_scenarios_are_picked_by_name_or_file(cli, market):
    folder = market(SCENARIOS, **{"tax/scenarios.yaml": f"scenarios: {{{FAILING}}}"})
    assert [report(cli, folder, "-k", text)[1]["passed"] for text in ("REST", "ing", "tax/")] == [1, 2, 0]
    assert cli("test", str(folder), "-k", "nothing_like_it").status == 2


def test_an_expansion_runs_its_own_scenarios_and_covers_its_own_rules(cli, market, write_pack):
    market(FAILING)
    status, found = report(cli, write_pack(EXPANSION, "fair"))
    assert (status, found["passed"], found["failed"], found["uncovered"]) == (0, 1, 0, ["toll"])


def test_a_folder_of_packs_adds_them_up(cli, market, write_pack):
    market(SCENARIOS)
    status, found = report(cli, write_pack(EXPANSION, "fair").parent)
    assert (status, found["passed"]) == (0, 3)
    assert {"fair/toll", "market/levy"} <= set(found["uncovered"])


def test_modules_given_to_the_command_join_each_scenario_that_they_go_with(cli, market):
    folder = market(SCENARIOS + "    sheltered: {with: haven, steps: [{play: apple}, {expect: coins is 2}]}")
    _, found = report(cli, folder, "--with", "tax")
    assert [failure["scenario"] for failure in found["failures"]] == ["buying"]


def test_a_mistake_in_the_rules_still_gives_json(cli, market):
    status, found = report(cli, market(SCENARIOS, **{"more.yaml": "values: {oops: coinz}"}))
    assert (status, found["passed"]) == (1, 0)
    assert found["diagnostics"][0]["code"] == "unknown-name"


def test_a_pack_without_scenarios_says_where_they_go(cli, market):
    result = cli("test", str(market()))
    assert result.status == 0
    assert "scenarios.yaml" in result.out


def test_only_the_latest_of_many_moves_are_shown(cli, market):
    moves = ", ".join(["apple", *["rest"] * 13])
    result = cli(
        "test", str(market(f"long: {{options: {{rounds: 9}}, steps: [{{play: [{moves}], over: yes}}]}}"))
    )
    assert f"Moves so far: 2 moves, then {', '.join(['rest'] * 12)}." in result.out
