"""`rulewright audit`."""

from __future__ import annotations

import json
from collections import Counter
from itertools import groupby
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.diagnostics.render import visible

if TYPE_CHECKING:
    from rulewright.review.provenance import Finding

_MEANINGS = {
    "assumed": "stand-ins, made up so that the game can be played",
    "reported": "from players and reviews, not from the rulebook",
    "ruling": "decisions where the rulebook is silent",
    "not encoded": "cards that have a text and no effect yet",
}


@click.command()
@pack_options
@format_option
def command(request: PackRequest, output_format: str) -> None:
    """List the figures and rules that aren't from the rulebook.

    \b
    Examples:
      rulewright audit small_city
      rulewright audit my_corrections
    """
    from rulewright.review.provenance import STATUSES, audit, can_be_corrected

    findings = audit(request.load())
    totals = dict.fromkeys(STATUSES, 0) | Counter(finding.status for finding in findings)
    if output_format == "json":
        click.echo(json.dumps({"findings": list(map(_as_json, findings)), "totals": totals}, indent=2))
        return
    for status, group in groupby(findings, lambda finding: finding.status):
        click.secho(f"{status.capitalize()}: {_MEANINGS[status]}", bold=True)
        for _, of_one_entry in groupby(group, lambda finding: (finding.section, finding.id)):
            click.echo(visible(_lines(list(of_one_entry))))
        click.echo()
    if totals["assumed"] or totals["reported"]:
        click.echo(_left_to_fill(sum(map(can_be_corrected, findings))))
    click.echo("Totals: " + ", ".join(f"{count} {status}" for status, count in totals.items()))


def _left_to_fill(count: int) -> str:
    if not count:
        return "No figure, map or shape is left to fill in. The rest are rules, to compare with the rulebook."
    return (
        f"Figures, maps and shapes to fill in from the box: {count}. See `rulewright help new corrections`."
    )


def _lines(findings: list[Finding]) -> str:
    from rulewright.review.places import briefly

    first = findings[0]
    lines = [f"  {first.section.removesuffix('s')} {first.id}  ({briefly(first.place)})"]
    if figures := [_figure(finding) for finding in findings if _is_figure(finding)]:
        lines.append(f"      {'; '.join(figures)}")
    notes = dict.fromkeys(finding.note for finding in findings if finding.note)
    return "\n".join(lines + [f"      {' '.join(note.split())}" for note in notes])


def _is_figure(finding: Finding) -> bool:
    return finding.field is not None and not finding.is_formula


def _figure(finding: Finding) -> str:
    from rulewright.export.data import as_text

    if finding.field in ("map", "shape", "effect") or finding.value is None:
        return str(finding.field)
    return f"{finding.field} {shorten(as_text(finding.value), 60, placeholder='...')}"


def _as_json(finding: Finding) -> dict[str, object]:
    names = ("status", "section", "id", "field", "value", "module", "note")
    place = {"file": finding.place.file, "line": finding.place.line}
    return {name: getattr(finding, name) for name in names} | place
