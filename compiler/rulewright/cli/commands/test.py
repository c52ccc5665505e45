"""`rulewright test`."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from rulewright.cli.failures import FAULT
from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.cli.watch import watchable
from rulewright.diagnostics import Diagnostic, RulesError, UsageError
from rulewright.diagnostics.render import as_json, counted, render, render_all, visible

if TYPE_CHECKING:
    from rulewright.scenarios import Outcome, Results

MOST_MOVES_SHOWN = 12  # a recorded game has hundreds, which the JSON keeps


@click.command()
@pack_options
@click.option(
    "-k",
    "--only",
    multiple=True,
    metavar="TEXT",
    help="Run the scenarios with this in their id or file name.",
)
@click.option("--coverage", is_flag=True, help="List the rules and card effects that no scenario ran.")
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass too.")
@format_option
@watchable
def command(
    request: PackRequest, only: tuple[str, ...], coverage: bool, verbose: bool, output_format: str
) -> None:
    """Run the scenarios of a pack, or of a folder of packs.

    \b
    Examples:
      rulewright test lemonade --coverage
      rulewright test lemonade -k castle --watch
    """
    from rulewright.scenarios import run_scenarios

    runs: dict[str, Results] = {}
    mistakes = []
    try:
        for pack in request.load_each():
            name = pack.expansion or pack.game.id
            runs[name] = results = run_scenarios(pack, only)
            if output_format == "text" and (results.outcomes or not only):
                _print_results(name, results, coverage, verbose)
    except RulesError as error:
        if output_format == "text":
            raise
        mistakes = error.diagnostics
        click.echo(render_all(mistakes), nl=False, err=True)
    if only and not mistakes:
        _require_a_match(runs, only)
    if output_format == "json":
        click.echo(json.dumps(_as_json(runs) | as_json(mistakes), indent=2))
    if mistakes or any(results.failures for results in runs.values()):
        raise click.exceptions.Exit(FAULT)


def _require_a_match(runs: dict[str, Results], only: tuple[str, ...]) -> None:
    """A filter that fits nothing would pass whatever the rules say."""
    if not any(results.outcomes for results in runs.values()):
        texts = " or ".join(f"`{text}`" for text in only)
        raise UsageError(f"No scenario has {texts} in its id or file name.")


def _print_results(name: str, results: Results, coverage: bool, verbose: bool) -> None:
    for outcome in results.outcomes if verbose else ():
        if outcome.passed:
            click.echo(f"{click.style('passed', fg='green')} {visible(outcome.id)}")
    shown = set()  # a mistake under `defaults` belongs to every scenario of its file
    for outcome in results.failures:
        click.echo(f"{click.style('FAILED', fg='red', bold=True)} {visible(outcome.id)}")
        for problem in outcome.problems:
            if problem not in shown:
                click.echo(_render_problem(problem, outcome) + "\n")
            shown.add(problem)
    if coverage:
        _print_coverage(results)
    failed = len(results.failures)
    tally = f"{len(results.outcomes) - failed} passed, {failed} failed"
    click.echo(f"{name}: {tally if results.outcomes else 'no scenarios yet. They go in scenarios.yaml'}.")


def _render_problem(problem: Diagnostic, outcome: Outcome) -> str:
    """The hint of a failed step tells what happened, so it is not shown as advice."""
    if problem.code != "scenario-failed":
        return render(problem)
    lines = problem.hint.splitlines()
    if outcome.moves:
        earlier, latest = outcome.moves[:-MOST_MOVES_SHOWN], outcome.moves[-MOST_MOVES_SHOWN:]
        left_out = f"{counted(len(earlier), 'move')}, then " if earlier else ""
        lines.append(f"Moves so far: {left_out}{', '.join(latest)}.")
    return render(replace(problem, hint="")) + "".join(f"\n   {visible(line)}" for line in lines)


def _print_coverage(results: Results) -> None:
    uncovered = results.uncovered
    for name in uncovered:
        rule = results.rules[name]
        click.echo(click.style("not run ", fg="yellow") + visible(f"{name} ({rule['file']}:{rule['line']})"))
    click.echo(
        f"The scenarios ran {len(results.rules) - len(uncovered)} of {counted(len(results.rules), 'rule')}."
    )


def _as_json(runs: dict[str, Results]) -> dict[str, object]:
    """In a folder of packs, an uncovered rule has its pack's id before it."""
    failures = [(name, outcome) for name, results in runs.items() for outcome in results.failures]
    return {
        "passed": sum(len(results.outcomes) for results in runs.values()) - len(failures),
        "failed": len(failures),
        "uncovered": [
            f"{name}/{rule}" if len(runs) > 1 else rule
            for name, results in runs.items()
            for rule in results.uncovered
        ],
        "failures": [
            {"pack": name, "scenario": outcome.id, "moves": outcome.moves} | as_json(outcome.problems)
            for name, outcome in failures
        ],
    }
