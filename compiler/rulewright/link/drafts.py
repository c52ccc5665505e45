"""Entries with code, gathered for the checker."""

from typing import cast, get_args

from rulewright.diagnostics import Span
from rulewright.link.context import Context
from rulewright.link.entries import Written
from rulewright.link.linked import Draft, Section
from rulewright.link.typenames import TypeNames
from rulewright.model import types
from rulewright.model.nouns import Entry
from rulewright.model.types import Type
from rulewright.read import Mapping
from rulewright.validate import schema

_SECTIONS = get_args(Section)
_CODE_KEYS = {"values": "is", "checks": "that"}
_ID_SPACES = {
    "values": ["nouns"],
    "keywords": ["nouns", "routines"],
    "rules": ["rules"],
    "checks": ["checks"],
}


def link_drafts(context: Context, names: TypeNames) -> list[Draft]:
    drafts = []
    for document in context.documents:
        for section in document.node:
            if section in _SECTIONS and document.role != "translation":
                for written in context.entries(document.node.mapping(section), document, short_for="is"):
                    drafts.append(_draft(context, names, cast(Section, section), written))
    return [draft for draft in drafts if draft]


def _draft(context: Context, names: TypeNames, section: Section, written: Written) -> Draft | None:
    node, what = written.node, section.removesuffix("s")
    if not all(context.claim(space, written.key, what) for space in _ID_SPACES.get(section, ["routines"])):
        context.give_up(written.id)
        return None
    known = schema("sections", what).get("anyOf", [schema("sections", what)])[-1]["properties"]
    takes = _takes(context, names, node, section)
    # Without these, its code would be checked in the wrong setting.
    is_unclear = (
        takes is None
        or any(type is types.UNKNOWN for _, type in takes)
        or node.dropped.keys() - (known.keys() - {"takes", "with"})
    )
    code = None if is_unclear else node.scalar(_CODE_KEYS.get(section, "effect"))
    if (
        takes is None
        or "takes" in node.dropped
        or (section == "values" and code is None)
        or (is_unclear and "takes" in known and "takes" not in node)
    ):
        context.give_up(written.id)
        context.broken.update(node.text("phrase").split()[:1])
        return None
    if section == "phases" and "before" in node and "after" in node:
        message = "A phase goes `before` another or `after` it, not both."
        context.report.error("misplaced-field", message, node.keys["after"].span, "Remove one of the two.")
    return Draft(
        section=section,
        entry=Entry(**context.common(written, known)),
        code=code.span if code else None,
        takes=takes,
        type=(names.read(node["type"]) or types.UNKNOWN) if "type" in node else None,
        phrase=_span(node, "phrase") if section == "procedures" else None,
        fills=_span(node, "fills"),
        per_player="per" in node or "per" in node.dropped,
        before=_span(node, "before"),
        after=None if "before" in node else _span(node, "after"),
        during=tuple(name.span for name in node.scalars("during")),
        overrides=tuple(name.span for name in node.scalars("overrides")),
        about=_span(node, "about"),
        gives_away=tuple(name.span for name in node.scalars("gives_away")),
    )


def _takes(
    context: Context, names: TypeNames, node: Mapping, section: Section
) -> tuple[tuple[Span, Type], ...] | None:
    written = node.mapping("takes")
    takes = tuple((key.span, names.read(value) or types.UNKNOWN) for key, value in written.pairs())
    if section == "keywords" and takes and takes[0][1] not in (types.NUMBER, types.UNKNOWN):
        context.report.error("wrong-value", "A keyword can only take a number.", takes[0][0])
        return None
    return None if written.dropped else takes


def _span(node: Mapping, name: str) -> Span | None:
    found = node.scalar(name)
    return found.span if found else None
