"""`rulewright simulate`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli import INTERRUPTED, playtests
from rulewright.cli.failures import FAULT
from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.diagnostics.render import visible

if TYPE_CHECKING:
    from rulewright.pack import Pack
    from rulewright.playtest.results import Results


@click.command()
@pack_options
@click.option(
    "--games", type=playtests.POSITIVE, metavar="N", default=1000, show_default=True, help="How many to play."
)
@playtests.bots_option("random")
@click.option("--compare", metavar="OLD", help="Also play this folder, snapshot or git revision.")
@playtests.jobs_option(every_core=False)
@playtests.playtest_options
@format_option
def command(
    request: PackRequest,
    compare: str | None,
    report: Path | None,
    faults: Path,
    output_format: str,
    **settings: Any,
) -> None:
    """Have bots play many games, and say what wins.

    \b
    Examples:
      rulewright simulate lemonade --games 2000 --players 3 --report playtest.html
      rulewright simulate winter --bots greedy --compare playtest-1 --jobs 4
    """
    from rulewright.playtest.report import html_report
    from rulewright.playtest.summary import as_json, summary

    pack = playtests.prepare_playtest(request, report, faults, settings)
    earlier = _find_version(pack, compare) if compare else None
    results = _play_games(pack, "", settings)
    settings["players"] = len(results.bots)
    old = _play_games(earlier, "The old version: ", settings) if earlier and not results.interrupted else None

    if output_format == "json":
        click.echo(json.dumps(as_json(results, old), indent=2))
    else:
        click.echo(visible("\n".join(summary(results, old))))
    if report:
        playtests.write_report(report, html_report(results, old))
    playtests.save_faults(results.tally.faults, faults, request, pack, settings)
    if results.tally.faults:
        raise click.exceptions.Exit(FAULT)
    if results.interrupted or (old and old.interrupted):
        raise click.exceptions.Exit(INTERRUPTED)


def _find_version(pack: Pack, name: str) -> Pack:
    from rulewright.versions import load_version

    return load_version(pack, name)


def _play_games(pack: Pack, prefix: str, settings: dict[str, Any]) -> Results:
    from rulewright.playtest.planning import simulate

    with playtests.progress_bar(prefix, jobs=settings["jobs"]) as stages:
        return simulate(pack, **settings, stages=stages)
