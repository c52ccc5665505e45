"""A module in which the owner of a box types the real figures over a game's stand-ins."""

from dataclasses import dataclass

from rulewright.diagnostics import UsageError
from rulewright.export import data
from rulewright.export.tables import Rows, as_xlsx, cell
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.review.provenance import Finding, audit
from rulewright.starters.filling import Files, fill, module_id, title

_TABLE = "corrections.xlsx"
_HEADER = ("id", "field", "now", "value", "status", "module", "note")
_DRAWN = ("map", "shape")


@dataclass(frozen=True, slots=True)
class _Drawing:
    id: str
    field: str
    file: str
    legend: str


def corrections_files(name: str, game: Pack) -> Files:
    findings = [finding for finding in audit(game) if _can_be_corrected(finding)]
    if not findings:
        raise UsageError(f"`{game.game.id}` has no stand-in figures, so there is nothing to correct.")
    figures = [finding for finding in findings if finding.field not in _DRAWN]
    designs = data.every_design(game)
    drawn = {_drawing(f, designs[f.id]): f"{f.value}\n" for f in findings if f.field in _DRAWN}
    files = fill(
        "corrections",
        id=module_id(name, game),
        name=title(name),
        game=game.game.id,
        table=_TABLE if figures else None,
        drawings=list(drawn),
    )
    if figures:
        files[_TABLE] = as_xlsx(_rows(figures), "corrections", to_fill=_HEADER.index("value"))
    return files | {drawing.file: text for drawing, text in drawn.items()}


def _can_be_corrected(finding: Finding) -> bool:
    """`change` reaches designs and values. Of values, only those that are figures and not formulas."""
    if finding.section == "values":
        is_in_reach = finding.field == "is"
    else:
        is_in_reach = finding.section in data.DESIGN_SECTIONS and finding.field != "kind"
    return is_in_reach and not finding.is_formula and finding.status in ("assumed", "reported")


def _rows(figures: list[Finding]) -> Rows:
    rows = [(f.id, f.field or "", cell(f.value), "", f.status, f.module or "", f.note) for f in figures]
    return [_HEADER, *rows]


def _drawing(finding: Finding, design: Design) -> _Drawing:
    legend = design.map.legend if design.map else {}
    meanings = "   ".join(f"{symbol} {', '.join(layers)}" for symbol, layers in legend.items() if layers)
    return _Drawing(design.id, str(finding.field), f"maps/{design.id}.txt", meanings)
