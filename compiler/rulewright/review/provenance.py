"""The facts of a pack that don't come straight from a rulebook."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from rulewright.diagnostics import Place
from rulewright.export import data
from rulewright.model.nouns import Design, Entry, Nouns, Source
from rulewright.pack import Pack

NOT_ENCODED = "not encoded"
STATUSES = ("assumed", "reported", "ruling", NOT_ENCODED)

# What is ours to choose, and no figure from the box.
_NOT_FIGURES = {"kind", "plural", "gender", "icon", "color", "image", "back", "starts_in", "legend", "phrase"}


@dataclass(frozen=True, slots=True)
class Finding:
    status: str  # one of STATUSES
    section: str  # as in the pack, or "changes" for what a module that is off would change
    id: str
    field: str | None  # None if it is about the whole entry
    value: object  # as plain data
    module: str | None
    place: Place
    note: str = ""

    @property
    def is_formula(self) -> bool:
        """Whether it is a value that is worked out from others, and no figure to look up in the box."""
        return self.field == "is" and any(letter.isalpha() for letter in str(self.value))


def audit(pack: Pack) -> list[Finding]:
    """What a pack assumes, reports at second hand, rules on or leaves unencoded, in that order.

        [(found.id, found.field) for found in audit(pack) if found.status == "assumed"]

    It covers every module, with the changes of those that are on. A design counts field by field.

    Args:
        pack: As `load_pack` gives it.
    """
    nouns = pack.game.nouns
    about = {"players": f"{nouns.min_players}-{nouns.max_players}", "minutes": nouns.minutes}
    found = list(_audit_entry(nouns.about, "game", about))
    designs = data.every_design(pack).values()
    unfinished = pack.game.unfinished(designs)
    for design in designs:
        if design.id in unfinished:
            found.append(_note_unfinished(design, nouns))
        found += _audit_design(design, nouns)
    for section in ("modules", "options", "kinds", "zones", "counters"):
        for entry in getattr(nouns, section).values():
            found += _audit_entry(entry, section, data.noun_data(entry, nouns))
    for draft in data.drafts_in_force(pack):
        found += _audit_entry(draft.entry, draft.section, data.draft_data(draft))
    found += _audit_changes_that_are_off(pack)
    return sorted(found, key=lambda f: (STATUSES.index(f.status), f.place.file, f.place.line, f.place.column))


def can_be_corrected(finding: Finding) -> bool:
    """`change` reaches designs and values. Of values, only those that are figures and not formulas."""
    if finding.section == "values":
        is_in_reach = finding.field == "is"
    else:
        is_in_reach = finding.section in data.DESIGN_SECTIONS and finding.field != "kind"
    return is_in_reach and not finding.is_formula and finding.status in ("assumed", "reported")


def _note_unfinished(design: Design, nouns: Nouns) -> Finding:
    section, text = data.section_of(design, nouns), data.design_data(design, nouns)["text"]
    return Finding(NOT_ENCODED, section, design.id, "text", text, design.module, design.span.place)


def _audit_design(design: Design, nouns: Nouns) -> Iterator[Finding]:
    section, facts = data.section_of(design, nouns), data.design_data(design, nouns)
    figures = _figures_of(design)
    for field in (key for key in facts if key in figures):
        source = design.sources.get(field, design.source)
        if source and source.status != "rulebook":
            place = (design.spans.get(field) or design.code.get(field) or design.span).place
            yield _make_finding(source, section, design, field, facts[field], place)


def _figures_of(design: Design) -> set[str]:
    """The keys whose values could be looked up in the box."""
    figures = {*design.spans, *design.code, "name"} - _NOT_FIGURES
    if design.family in ("card", "tile"):
        figures.add("count")  # one copy is a figure too
    return figures.union(design.sources)


def _audit_changes_that_are_off(pack: Pack) -> Iterator[Finding]:
    nouns, on = pack.game.nouns, frozenset(pack.setup.modules)
    for revision in chain.from_iterable(nouns.revisions.values()):
        if revision.design and not revision.needs <= on | nouns.designs[revision.design.id].needs:
            findings = list(_audit_design(revision.design, nouns))
            if "text" in revision.changed and pack.game.unfinished([revision.design]):
                findings.append(_note_unfinished(revision.design, nouns))
            for finding in findings:
                if finding.field in revision.changed:
                    yield replace(finding, section="changes", module=revision.module)
    for draft in pack.linked.drafts:
        if draft.amends and draft.entry.module not in on:
            for finding in _audit_entry(draft.entry, "values", data.draft_data(draft)):
                yield replace(finding, section="changes")


def _audit_entry(entry: Entry, section: str, facts: data.Plain) -> Iterator[Finding]:
    sources: dict[str | None, Source | None] = {"is" if section == "values" else None: entry.source}
    sources.update(entry.sources.items())
    for field, source in sources.items():
        if source and source.status != "rulebook":
            yield _make_finding(source, section, entry, field, facts.get(field or ""), entry.span.place)


def _make_finding(
    source: Source, section: str, entry: Entry, field: str | None, value: object, place: Place
) -> Finding:
    return Finding(source.status, section, entry.id, field, value, entry.module, place, source.note.strip())
