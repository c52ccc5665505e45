"""Fields: each declaration, the one field that kinds share by name, and the form that a design fills in."""

from collections import Counter
from dataclasses import dataclass, field, replace

from rulewright.link.context import Context
from rulewright.link.data import DataReader, Domain
from rulewright.link.entries import Written, overlay_keys, read_number, read_truth
from rulewright.link.kinds import FAMILIES, Kinds
from rulewright.link.typenames import CODE_TYPES, TypeNames
from rulewright.model import types
from rulewright.model.nouns import Data, Entry, Field, Kind
from rulewright.model.types import Base, Type
from rulewright.read import Mapping, Scalar
from rulewright.validate import schema
from rulewright.validate.derived import design_schema
from rulewright.validate.schemas import Schema

# Keys of every design which a game may want for a field of its own, as Uno does `color`.
REVERSE = "reverse"
YIELDING = ("color", "icon", "gender", REVERSE)
_INHERITED = ("type", "by", "min", "max", "default", "optional")
_NOT_PRINTABLE = (Base.PLAYER, Base.PIECE)


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """A field as one kind declares it."""

    written: Written
    kind: str
    needs: frozenset[str]
    domain: Domain
    code: str  # `effect`, `condition` or `formula`; empty for plain data
    required: bool
    default: Data = None
    default_code: Scalar | None = None


@dataclass(slots=True, eq=False)
class Form:
    """What a design of one kind has, given the modules that it can count on."""

    kind: Kind
    slots: dict[str, Slot] = field(default_factory=dict)
    schema: Schema = field(default_factory=dict)
    starts_in: Scalar | None = None
    back: Scalar | None = None
    legends: list[Mapping] = field(default_factory=list)
    is_damaged: bool = False


class Fields:
    def __init__(self, context: Context, kinds: Kinds, type_names: TypeNames, data: DataReader) -> None:
        self._context, self._kinds, self._type_names, self._data = context, kinds, type_names, data
        self._slots: dict[str, list[Slot]] = {name: [] for name in kinds.by_id}
        self._forms: dict[tuple[str, frozenset[str]], Form] = {}
        self._schemas: dict[Slot, Schema] = {}  # a slot is in the forms of many kinds and modules
        self.by_id: dict[str, Field] = {}
        self.declares_reverse = any(written.id == REVERSE for _, written in kinds.fields)
        # Parents first, so that a kind can restate a field of theirs with only what differs.
        ordered = sorted(kinds.fields, key=lambda pair: len(kinds.by_id[pair[0]].lineage))
        slots = {written: self._declare_field(kind, written) for kind, written in ordered}
        for kind, written in kinds.fields:
            slot = slots[written]
            if slot and not self._share_field(slot):
                self._slots[kind].remove(slot)
                self._context.give_up(written.id, written.node)

    def names(self, kind: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slot.written.id for slot in self._inherited_slots(kind)))

    def form(self, kind: str, needs: frozenset[str]) -> Form:
        key = (kind, self._context.implied(needs))
        if key not in self._forms:
            self._forms[key] = self._make_form(*key)
        return self._forms[key]

    def editor_schema(self, kind: str) -> Schema:
        """With every module's fields and words, and only requiring what each design of the kind must have."""
        widest = self.form(kind, frozenset(self._context.modules)).schema
        return widest | {"required": self.form(kind, self._kinds.by_id[kind].needs).schema["required"]}

    def add(self, new: Field) -> None:
        """A field that isn't declared under `fields`: a built-in one, a layer or a keyword."""
        known = self.by_id.get(new.id)
        self.by_id[new.id] = replace(_unite_fields(known, new), layer=new.layer) if known else new

    def _inherited_slots(self, kind: str) -> list[Slot]:
        return [slot for name in reversed(self._kinds.by_id[kind].lineage) for slot in self._slots[name]]

    def _declare_field(self, kind: str, written: Written) -> Slot | None:
        above = next((s for s in reversed(self._inherited_slots(kind)) if s.written.id == written.id), None)
        if above:
            parent = above.written.node
            node = overlay_keys(
                parent, written.node, without=[name for name in parent if name not in _INHERITED]
            )
            written = replace(written, node=node)
        if self._context.is_damaged(written) or not self._is_free(written, self._kinds.by_id[kind]):
            return None
        slot = self._make_slot(kind, written, above)
        if slot is None:
            self._context.give_up(written.id, written.node)
        else:
            self._slots[kind].append(slot)
        return slot

    def _is_free(self, written: Written, kind: Kind) -> bool:
        taken = schema("sections", kind.family)["properties"].keys() | (
            {"cells"} if kind.family == "board" else set()
        )
        restates_effect = written.id == written.node.text("type") == "effect"
        if written.id not in taken or written.id in YIELDING or restates_effect:
            return True
        message = f"Every {kind.family} already has `{written.id}`."
        hint = "Remove this field, or give it another id."
        self._context.report.error("duplicate-id", message, written.key.span, hint)
        return False

    def _make_slot(self, kind: str, written: Written, above: Slot | None) -> Slot | None:
        node = written.node
        code = node.text("type") if node.text("type") in CODE_TYPES else ""
        domain = (
            Domain(CODE_TYPES[code]) if code else read_domain(self._context, self._type_names, written, True)
        )
        if domain is None or not self._is_printable(domain, code, written):
            return None
        if above and above.kind == kind and domain.type.base is above.domain.type.base is Base.WORD:
            domain = replace(
                domain, type=_unite_types(above.domain.type, domain.type)
            )  # its default may be an old word
        required = code != "effect" and "default" not in node and not read_truth(node, "optional")
        slot = Slot(written, kind, self._context.needs(written), domain, code, required)
        if "default" not in node:
            return slot if code else replace(slot, default=self._data.blank(domain))
        if not code:
            return replace(slot, default=self._data.read(node["default"], node.keys["default"], domain))
        text = self._context.validator.read(node["default"], _code_schema(code), node.keys["default"])
        return replace(slot, default_code=text if isinstance(text, Scalar) else None)

    def _is_printable(self, domain: Domain, code: str, written: Written) -> bool:
        base = (domain.type.item or domain.type).base
        if base in _NOT_PRINTABLE:
            message = f"A field is printed, so it can't be {base.value}."
            hint = "For something that changes in play, use a counter with `per:` and this kind."
            self._context.report.error("wrong-value", message, written.node["type"].span, hint)
        elif code and "by" in written.node:
            message = f"A field of type `{code}` can't have `by`."
            self._context.report.error("misplaced-field", message, written.node.keys["by"].span)
        else:
            return True
        return False

    def _share_field(self, slot: Slot) -> bool:
        """Make the declaration part of the field with its id."""
        written, domain = slot.written, slot.domain
        common = self._context.common(written, _INHERITED)
        new = Field(
            **common,
            type=domain.type,
            kinds=(slot.kind,),
            by=domain.by,
            computed=slot.code in ("condition", "formula"),
        )
        known = self.by_id.get(new.id)
        if known is None:
            self._context.claim("nouns", written.key, "field")
        elif not (
            _types_agree(known.type, new.type)
            and _types_agree(known.by, new.by)
            and known.computed == new.computed
        ):
            message = f"`{new.id}` is {_describe_field(new)} here, and {_describe_field(known)} elsewhere."
            hint = "Kinds that use one name share one field. Give it the same type, or another id."
            at = written.node.get("type") or written.key
            self._context.report.error(
                "conflicting-field", message, at.span, hint, [("first declared here", known.span)]
            )
            return False
        self.by_id[new.id] = _unite_fields(known, new) if known else new
        return True

    def _make_form(self, kind: str, on: frozenset[str]) -> Form:
        found = self._kinds.by_id[kind]
        form = Form(found, is_damaged=not self._kinds.damaged.isdisjoint(found.lineage))
        for written in self._kinds.chain(kind):
            if self._context.needs(written) <= on:
                form.starts_in = written.node.scalar("starts_in") or form.starts_in
                form.back = written.node.scalar("back") or form.back
                form.legends.append(written.node.mapping("legend"))
        for slot in self._inherited_slots(kind):
            earlier = form.slots.get(slot.written.id)
            if slot.needs <= on:
                form.slots[slot.written.id] = _widen_slot(slot, earlier) if earlier else slot
            elif earlier is None:  # designs from before the module can't have known of its field
                form.slots[slot.written.id] = replace(slot, required=False)
        for name in self._lost_fields(kind):  # another declaration of it would judge by half of the facts
            form.slots.pop(name, None)
        properties = {name: self._schema_of(slot) for name, slot in form.slots.items()}
        form.schema = design_schema(
            found.family, properties, (n for n, slot in form.slots.items() if slot.required)
        )
        if self.declares_reverse and REVERSE not in properties:  # it is then another kind's field, and no key
            kept = {name: part for name, part in form.schema["properties"].items() if name != REVERSE}
            form.schema = form.schema | {"properties": kept}
        return form

    def _lost_fields(self, kind: str) -> set[str]:
        """The fields of which a mistake has cost a declaration."""
        declared = [written.node.mapping("fields") for written in self._kinds.chain(kind)]
        names = Counter(name for found in declared for name in (*found, *found.dropped))
        return set(names - Counter(slot.written.id for slot in self._inherited_slots(kind)))

    def _schema_of(self, slot: Slot) -> Schema:
        if slot not in self._schemas:
            self._schemas[slot] = self._derive_schema(slot)
        return self._schemas[slot]

    def _derive_schema(self, slot: Slot) -> Schema:
        found = (
            _code_schema(slot.code)
            if slot.code
            else self._data.schema(slot.domain, or_nothing=not slot.required)
        )
        name = slot.written.node.text("name", slot.written.id.replace("_", " "))
        return found | {"description": slot.written.node.text("text", f"Its {name}.").strip()}


def built_in_fields(game: Entry) -> list[Field]:
    return [
        Field(id="effect", span=game.span, type=types.EFFECT, kinds=FAMILIES),
        Field(id="shape", span=game.span, type=types.SHAPE, kinds=("tile",)),
        Field(id="cells", span=game.span, type=types.REGION, kinds=("board",)),
    ]


def read_domain(
    context: Context, names: TypeNames, written: Written, of_field: bool = False
) -> Domain | None:
    """The `type`, `by`, `min` and `max` of a field, a counter or an option."""
    node = written.node
    type = names.read(node["type"], of_field=of_field) if "type" in node else types.NUMBER
    by = names.keys(node["by"]) if "by" in node else None
    if type is None or (by is None and "by" in node):
        return None
    least, most = read_number(node, "min"), read_number(node, "max")
    if (type.item or type).base is not Base.NUMBER:
        for name in {"min", "max"}.intersection(node):
            message = f"`{name}` is for numbers, and this is {type.base.value}."
            context.report.error("misplaced-field", message, node.keys[name].span, "Remove it.")
        return Domain(type, by)
    if least is not None and most is not None and least > most:
        context.report.error(
            "out-of-range", f"`max` must be at least `min`, which is {least}.", node["max"].span
        )
        return Domain(type, by)
    return Domain(type, by, least, most)


def _code_schema(code: str) -> Schema:
    return schema("common", "code" if code == "effect" else "expression")


def _types_agree(one: Type | None, other: Type | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.base is other.base and _types_agree(one.item, other.item)


def _unite_types(one: Type, other: Type) -> Type:
    names = tuple(dict.fromkeys(one.names + other.names)) if one.names and other.names else ()
    return Type(one.base, names, one.item and other.item and _unite_types(one.item, other.item))


def _unite_fields(known: Field, new: Field) -> Field:
    """The field exists while any of its declarations does."""
    return replace(
        known,
        type=_unite_types(known.type, new.type),
        by=known.by and new.by and _unite_types(known.by, new.by),
        kinds=tuple(dict.fromkeys(known.kinds + new.kinds)),
        needs=known.needs & new.needs,
        module=known.module if known.module in new.needs else None,
    )


def _widen_slot(slot: Slot, earlier: Slot) -> Slot:
    """A kind's own declaration replaces its parent's, and a module's adds words to the same kind's."""
    if slot.kind != earlier.kind:
        return slot
    by = slot.domain.by and earlier.domain.by and _unite_types(earlier.domain.by, slot.domain.by)
    domain = replace(slot.domain, type=_unite_types(earlier.domain.type, slot.domain.type), by=by)
    default = slot.default
    if isinstance(default, dict) and isinstance(earlier.default, dict):
        default = earlier.default | default
    return replace(slot, domain=domain, default=default)


def _describe_field(found: Field) -> str:
    if found.computed:
        return "a condition" if found.type == types.TRUTH else "a formula"
    of_items = f" of which each is {found.type.item.base.value}" if found.type.item else ""
    return found.type.base.value + of_items + (" with `by`" if found.by else "")
