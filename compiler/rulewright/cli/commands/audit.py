"""`rulewright audit`."""

from __future__ import annotations

import json
from collections import Counter
from itertools import groupby, starmap
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.diagnostics.render import visible

if TYPE_CHECKING:
    from rulewright.review.provenance import Finding
    from rulewright.wording.intricacy import Intricate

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
    """List what isn't from the rulebook, and what needs a written text.

    \b
    Examples:
      rulewright audit lemonade
      rulewright audit my_corrections
    """
    from rulewright.review.provenance import STATUSES, audit, can_be_corrected
    from rulewright.wording import Words
    from rulewright.wording.intricacy import intricate

    pack = request.load()
    findings = audit(pack)
    words = Words(pack.game, pack.setup, pack.game.nouns.languages[0])
    unwritten = [(words.ref(found.entry)[0], found) for found in intricate(words)]
    totals = dict.fromkeys(STATUSES, 0) | Counter(finding.status for finding in findings)
    if output_format == "json":
        found = {"findings": list(map(_as_json, findings)), "totals": totals}
        click.echo(json.dumps(found | {"needs_text": list(starmap(_text_as_json, unwritten))}, indent=2))
        return
    for status, group in groupby(findings, lambda finding: finding.status):
        click.secho(f"{status.capitalize()}: {_MEANINGS[status]}", bold=True)
        for _, of_one_entry in groupby(group, lambda finding: (finding.section, finding.id)):
            click.echo(visible(_format_findings(list(of_one_entry))))
        click.echo()
    if unwritten:
        click.secho("Needs a `text`: the wording derived from this code is hard to read", bold=True)
        click.echo(visible("\n".join(starmap(_text_lines, unwritten))) + "\n")
    if totals["assumed"] or totals["reported"]:
        click.echo(_left_to_fill(sum(map(can_be_corrected, findings))))
    click.echo("Totals: " + ", ".join(f"{count} {status}" for status, count in totals.items()))


def _left_to_fill(count: int) -> str:
    if not count:
        return "No figure, map or shape is left to fill in. The rest are rules, to compare with the rulebook."
    return (
        f"Figures, maps and shapes to fill in from the box: {count}. See `rulewright help new corrections`."
    )


def _format_findings(findings: list[Finding]) -> str:
    from rulewright.review.places import brief_place

    first = findings[0]
    lines = [f"  {first.section.removesuffix('s')} {first.id}  ({brief_place(first.place)})"]
    if figures := [_format_figure(finding) for finding in findings if _is_figure(finding)]:
        lines.append(f"      {'; '.join(figures)}")
    notes = dict.fromkeys(finding.note for finding in findings if finding.note)
    return "\n".join(lines + [f"      {' '.join(note.split())}" for note in notes])


def _text_lines(section: str, found: Intricate) -> str:
    from rulewright.review.places import brief_place

    field = f" {found.field}" if found.field not in ("", "effect") else ""
    heading = (
        f"  {section.removesuffix('s')} {found.entry.id}{field}  ({brief_place(found.entry.span.place)})"
    )
    return f"{heading}\n      {found.why}: {shorten(found.text, 90, placeholder='...')}"


def _text_as_json(section: str, found: Intricate) -> dict[str, object]:
    entry, place = found.entry, found.entry.span.place
    about = {"section": section, "id": entry.id, "field": found.field or None, "module": entry.module}
    return about | {"why": found.why, "text": found.text, "file": place.file, "line": place.line}


def _is_figure(finding: Finding) -> bool:
    return finding.field is not None and not finding.is_formula


def _format_figure(finding: Finding) -> str:
    from rulewright.export.data import as_text

    if finding.field in ("map", "shape", "effect") or finding.value is None:
        return str(finding.field)
    return f"{finding.field} {shorten(as_text(finding.value), 60, placeholder='...')}"


def _as_json(finding: Finding) -> dict[str, object]:
    names = ("status", "section", "id", "field", "value", "module", "note")
    place = {"file": finding.place.file, "line": finding.place.line}
    return {name: getattr(finding, name) for name in names} | place
