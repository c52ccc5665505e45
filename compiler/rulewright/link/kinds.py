"""Kinds: who descends from whom, and where each is declared."""

from dataclasses import dataclass, field, replace
from typing import cast

from rulewright import limits
from rulewright.link.context import Context
from rulewright.link.entries import Written, overlay_keys, wrap_in_key
from rulewright.link.implied import built_in_kinds, kinds_with_implied
from rulewright.link.modules import find_cycle
from rulewright.model.nouns import Family, Kind
from rulewright.read import Mapping, Scalar
from rulewright.validate import schema
from rulewright.validate.derived import DESIGN_SECTIONS

FAMILIES = tuple(dict.fromkeys(DESIGN_SECTIONS.values()))


@dataclass(slots=True)
class Kinds:
    by_id: dict[str, Kind] = field(default_factory=dict)  # as yet without their fields
    # The first declares a kind, and those of later modules add to it.
    declarations: dict[str, list[Written]] = field(default_factory=dict)
    fields: list[tuple[str, Written]] = field(default_factory=list)  # with the kind that each is under
    damaged: set[str] = field(default_factory=set)  # those that may have lost fields to a mistake
    built_in: tuple[str, ...] = ()  # those of `place`, `link` and `die` that the pack's sections bring

    def below(self, *built_in: str) -> list[str]:
        """These built-in kinds, and all that descend from them."""
        roots = set(built_in).intersection(self.built_in)
        if not roots:
            return []
        return [name for name, kind in self.by_id.items() if roots.intersection(kind.lineage)]

    def chain(self, kind: str) -> list[Written]:
        """The declarations that apply to a kind, the most general first."""
        return [written for name in reversed(self.by_id[kind].lineage) for written in self.declarations[name]]


def link_kinds(context: Context, game: Written) -> Kinds:
    kinds = Kinds(declarations={family: [] for family in FAMILIES}, built_in=tuple(built_in_kinds(context)))
    for written in kinds_with_implied(context, game):
        if _may_declare(context, written, kinds.declarations.setdefault(written.id, [])):
            kinds.declarations[written.id].append(written)
        else:
            kinds.damaged.add(written.id)
            context.give_up(written.id, written.node)
    parents = {name: _parents_of(context, name, kinds) for name in kinds.declarations}
    lineages: dict[str, tuple[str, ...]] = {family: (family,) for family in FAMILIES}
    for name in find_cycle(context, parents, "kinds", "is a kind of"):
        if above := _ancestors_of(context, parents[name], lineages):
            lineages[name] = (name, *above)
    for name, declarations in kinds.declarations.items():
        if name in lineages:
            _add_kind(context, lineages[name], kinds, game)
        else:
            for written in declarations:
                context.give_up(name, written.node)
    for name, kind in kinds.by_id.items():
        for parent, at in parents[name].items():
            context.check_on(kinds.by_id[parent], kind.needs, at.span)
    rank = {document: position for position, document in enumerate(context.documents)}
    kinds.fields.sort(key=lambda pair: rank[pair[1].document])
    return kinds


def _add_kind(context: Context, lineage: tuple[str, ...], kinds: Kinds, game: Written) -> None:
    name = lineage[0]
    kinds.by_id[name] = _build_kind(context, lineage, kinds, game)
    declarations = kinds.declarations[name]
    kinds.fields += [(name, found) for written in declarations for found in _fields_of(context, written)]
    harmless = {*schema("common", "entry")["properties"], "starts_in", "back"}  # losing these loses no field
    for written in declarations:
        if written.node.dropped.keys() - harmless:
            kinds.damaged.add(name)
            context.give_up_on_dropped(written.node)


def _ancestors_of(
    context: Context, parents: dict[str, Scalar], lineages: dict[str, tuple[str, ...]]
) -> tuple[str, ...]:
    """Each goes before all that it descends from, and otherwise as listed. Empty after a mistake."""
    if not parents or not parents.keys() <= lineages.keys():
        return ()
    first, family = next((name, lineages[name][-1]) for name in parents)
    for name, at in parents.items():
        if lineages[name][-1] != family:
            message = f"Nothing can be both: `{first}` is a {family}, and `{name}` is a {lineages[name][-1]}."
            context.report.error("wrong-kind", message, at.span, "Remove one of them.")
            return ()
    joined = [ancestor for name in parents for ancestor in lineages[name]]
    ancestors = tuple(dict.fromkeys(reversed(joined)))[::-1]
    if len(ancestors) >= limits.NESTING:
        message = f"Kinds of kinds are over the limit of {limits.NESTING} levels here."
        context.report.error("over-limit", message, parents[first].span)
        return ()
    return ancestors


def _may_declare(context: Context, written: Written, earlier: list[Written]) -> bool:
    """A kind is declared once. Naming it again adds to it, from a module that can count on it."""
    if not earlier:
        return True
    needs = context.needs(written)
    twin = next((other for other in earlier if context.needs(other) == needs), None)
    first = twin or earlier[0]
    if twin or (written.id not in FAMILIES and not context.needs(first) <= context.implied(needs)):
        hint = (
            "Declare it once."
            if twin
            else f"To add to it, this module must require `{first.document.owner}`."
        )
        message = f"There is already a kind `{written.id}`."
        context.report.error(
            "duplicate-id", message, written.key.span, hint, [("first declared here", first.key.span)]
        )
        return False
    parents = written.node.scalars("is")
    declared = {at.text for at in first.node.scalars("is")} or {"card"}
    if parents and {at.text for at in parents} != declared and written.id not in FAMILIES:
        message = f"A module can add to the kind `{written.id}`, but can't change what it is."
        related = [("first declared here", first.key.span)]
        context.report.error("misplaced-field", message, parents[0].span, "Remove `is`.", related)
    return True


def _parents_of(context: Context, name: str, kinds: Kinds) -> dict[str, Scalar]:
    if name in FAMILIES:
        for written in kinds.declarations[name]:
            if at := next((at for at in written.node.scalars("is") if at.text != name), None):
                message = f"`{name}` is built in, and can't be another kind."
                context.report.error("misplaced-field", message, at.span, "Remove `is`, or rename this kind.")
        return {}
    first = kinds.declarations[name][0]
    named = first.node.scalars("is")
    if not named:
        unclear = (
            first.node.dropped.keys() - {*schema("sections", "kind")["properties"]}
            or "is" in first.node.dropped
        )
        return {} if unclear else {"card": first.key}
    parents = {}
    for at in named:
        known = [other for other in kinds.declarations if other != name or other == at.text]
        if not (parent := context.look_up(at, known, "kind")):
            return {}
        parents[parent] = at
    return parents


def _build_kind(context: Context, lineage: tuple[str, ...], kinds: Kinds, game: Written) -> Kind:
    name, family = lineage[0], cast(Family, lineage[-1])
    declarations = kinds.declarations[name]
    if name == family and (not declarations or context.needs(declarations[0])):
        return Kind(id=name, span=game.key.span, family=family, lineage=lineage)
    fields = (
        written.node.mapping("fields") for ancestor in lineage for written in kinds.declarations[ancestor]
    )
    keys = [*schema("sections", "kind")["properties"], *(field for found in fields for field in found)]
    return Kind(**context.common(declarations[0], keys), family=family, lineage=lineage)


def _fields_of(context: Context, kind: Written) -> list[Written]:
    """A kind's fields, which take its `with` and its source."""
    found = []
    for written in context.entries(kind.node.mapping("fields"), kind.document, short_for="type"):
        inherited = Mapping(written.node.span)
        if source := kind.node.mapping("sources").get(written.id) or kind.node.get("source"):
            inherited = wrap_in_key(written.key, "source", source)
        if "with" in kind.node:
            inherited.put(kind.node.keys["with"], kind.node["with"])
        found.append(replace(written, node=overlay_keys(inherited, written.node)))
    return found
