"""Entries with code, gathered for the checker."""

from collections.abc import Collection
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
                    drafts.append(_link_draft(context, names, cast(Section, section), written))
    return [draft for draft in drafts if draft]


def _link_draft(context: Context, names: TypeNames, section: Section, written: Written) -> Draft | None:
    node, what = written.node, section.removesuffix("s")
    if not all(context.claim(space, written.key, what) for space in _ID_SPACES.get(section, ["routines"])):
        context.give_up(written.id)
        return None
    known = schema("sections", what).get("anyOf", [schema("sections", what)])[-1]["properties"]
    takes = _read_parameters(context, names, node, section)
    is_clear = takes is not None and _is_setting_clear(node, known, [type for _, type in takes])
    code = _span_under(node, _CODE_KEYS.get(section, "effect")) if is_clear else None
    if (
        takes is None
        or _may_have_lost_parameters(node, known, is_clear)
        or (section == "values" and code is None)
    ):
        context.give_up(written.id)
        context.broken.update(node.text("phrase").split()[:1])
        return None
    if section == "phases":
        _check_one_side(context, node)
    type = (names.read(node["type"]) or types.UNKNOWN) if "type" in node else None

    def make_draft() -> Draft:
        return Draft(
            section=section,
            entry=Entry(**context.common(written, known)),
            code=code,
            takes=takes,
            type=type,
            phrase=_span_under(node, "phrase") if section == "procedures" else None,
            fills=_span_under(node, "fills"),
            per_player="per" in node or "per" in node.dropped,
            before=_span_under(node, "before"),
            after=None if "before" in node else _span_under(node, "after"),
            during=_spans_under(node, "during"),
            overrides=_spans_under(node, "overrides"),
            about=_span_under(node, "about"),
            gives_away=_spans_under(node, "gives_away"),
        )

    if "sources" in node:  # its keys are looked up, and a kept step would leave them out of the index
        return make_draft()
    setting = written.document.owner, context.needs(written), context.source(written)
    return context.library.steps.run(
        ("draft", written.key), (node, takes, type, setting), context.report, make_draft
    )


def _is_setting_clear(node: Mapping, known: Collection[str], parameters: list[Type]) -> bool:
    """If a type, a `with` or an unknown key is lost, the code would be checked in the wrong setting."""
    harmless = set(known) - {"takes", "with"}
    return node.dropped.keys() <= harmless and not any(type is types.UNKNOWN for type in parameters)


def _may_have_lost_parameters(node: Mapping, known: Collection[str], is_clear: bool) -> bool:
    """An unknown key may be a slip for `takes`."""
    return "takes" in node.dropped or (not is_clear and "takes" in known and "takes" not in node)


def _check_one_side(context: Context, phase: Mapping) -> None:
    if "before" in phase and "after" in phase:
        message = "A phase goes `before` another or `after` it, not both."
        context.report.error("misplaced-field", message, phase.keys["after"].span, "Remove one of the two.")


def _read_parameters(
    context: Context, names: TypeNames, node: Mapping, section: Section
) -> tuple[tuple[Span, Type], ...] | None:
    written = node.mapping("takes")
    takes = tuple((key.span, names.read(value) or types.UNKNOWN) for key, value in written.pairs())
    if section == "keywords" and takes and takes[0][1] not in (types.NUMBER, types.UNKNOWN):
        context.report.error("wrong-value", "A keyword can only take a number.", takes[0][0])
        return None
    return None if written.dropped else takes


def _spans_under(node: Mapping, name: str) -> tuple[Span, ...]:
    return tuple(each.span for each in node.scalars(name))


def _span_under(node: Mapping, name: str) -> Span | None:
    found = node.scalar(name)
    return found.span if found else None
