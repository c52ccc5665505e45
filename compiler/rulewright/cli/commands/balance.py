"""`rulewright balance`."""

import json
from pathlib import Path
from typing import Any

import click

from rulewright.cli import INTERRUPTED, playtests
from rulewright.cli.failures import FAULT
from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.diagnostics.render import visible


@click.command()
@pack_options
@click.option("--only", multiple=True, metavar="A,B", help="Judge these designs, by their ids.")
@click.option(
    "--vary", metavar="WHAT=A..B", help="Try each setting of a design's number, or of a named value."
)
@click.option(
    "--compare", metavar="OLD", help="Judge what differs from this folder, snapshot or git revision."
)
@click.option(
    "--games",
    type=playtests.POSITIVE,
    metavar="N",
    default=2000,
    show_default=True,
    help="The most deals for one verdict.",
)
@playtests.bots_option("learned")
@playtests.jobs_option(every_core=True)
@playtests.playtest_options
@format_option
def command(
    request: PackRequest,
    only: tuple[str, ...],
    compare: str | None,
    report: Path | None,
    faults: Path,
    output_format: str,
    **settings: Any,
) -> None:
    """Say what a card is worth, and what it should cost.

    It plays the same deals with and without each design that the expansion adds or changes.

    \b
    Examples:
      rulewright balance winter --report balance.html
      rulewright balance winter --vary sample_card.price=2..12
      rulewright balance lemonade --only market,castle
    """
    from rulewright.balancing.report import html_report
    from rulewright.balancing.study import balance
    from rulewright.balancing.subjects import changed_since
    from rulewright.versions import load_version

    pack = playtests.prepare_playtest(request, report, faults, settings)
    named = [name.strip() for names in only for name in names.split(",") if name.strip()]
    if compare:
        named += changed_since(load_version(pack, compare), pack)
    with playtests.progress_bar(jobs=settings["jobs"]) as stages:
        found = balance(pack, only=named, **settings, stages=stages)

    if output_format == "json":
        click.echo(json.dumps(found.as_json(), indent=2))
    else:
        click.echo(visible("\n".join(found.summary())))
    if report:
        playtests.write_report(report, html_report(found))
    playtests.save_faults(found.faults, faults, request, pack, settings)
    if found.faults:
        raise click.exceptions.Exit(FAULT)
    if found.interrupted:
        raise click.exceptions.Exit(INTERRUPTED)
