"""A module in which the owner of a box types the real figures over a game's stand-ins."""

from dataclasses import dataclass

from rulewright.diagnostics import UsageError
from rulewright.export import data
from rulewright.export.tables import as_cell, as_xlsx
from rulewright.model.nouns import Design
from rulewright.output import portable_name
from rulewright.pack import Pack
from rulewright.review.provenance import Finding, audit, can_be_corrected
from rulewright.starters.filling import Files, fill_templates, module_id, title_from
from rulewright.wording import Words

_TABLE = "corrections.xlsx"
_HEADER = ("what", "id", "field", "now", "value", "status", "module", "note")
_DRAWN = ("map", "shape")


@dataclass(frozen=True, slots=True)
class _Drawing:
    id: str
    field: str
    file: str
    legend: str


def corrections_files(name: str, game: Pack) -> Files:
    findings = [finding for finding in audit(game) if can_be_corrected(finding)]
    if not findings:
        raise UsageError(f"`{game.game.id}` has no stand-in figures, so there is nothing to correct.")
    designs = data.every_design(game)
    drawn = {_make_drawing(f, designs[f.id]): f"{f.value}\n" for f in findings if f.field in _DRAWN}
    files = fill_templates(
        "corrections",
        id=module_id(name, game),
        name=title_from(name),
        game=game.game.id,
        table=_TABLE,
        drawings=list(drawn),
    )
    words = Words(game.game, game.setup, game.game.nouns.languages[0])
    rows = [_HEADER, *(_make_row(finding, words) for finding in findings)]
    files[_TABLE] = as_xlsx(list(rows), "corrections", to_fill=_HEADER.index("value"))
    return files | {drawing.file: text for drawing, text in drawn.items()}


def _make_row(finding: Finding, words: Words) -> tuple[int | str, ...]:
    """A drawing has a row too, since only there can one that is right be confirmed."""
    id, field = finding.id, finding.field or ""
    note = f"Redraw it in {_map_file_for(id)}, or confirm it here." if field in _DRAWN else finding.note
    return (
        _name_as_in_box(finding, words),
        id,
        field,
        as_cell(finding.value),
        "",
        finding.status,
        finding.module or "",
        note,
    )


def _name_as_in_box(finding: Finding, words: Words) -> str:
    """As it is called in the box, where nobody knows the ids."""
    nouns = words.game.nouns
    if finding.section == "values":
        return words.name(words.game.values[finding.id])
    field = nouns.fields.get(finding.field or "")
    return f"{words.name(nouns.designs[finding.id])}: {words.name(field).lower() if field else finding.field}"


def _map_file_for(id: str) -> str:
    return "maps/" + portable_name(f"{id}.txt")


def _make_drawing(finding: Finding, design: Design) -> _Drawing:
    legend = design.map.legend if design.map else {}
    meanings = "   ".join(f"{symbol} {', '.join(layers)}" for symbol, layers in legend.items() if layers)
    return _Drawing(design.id, str(finding.field), _map_file_for(design.id), meanings)
