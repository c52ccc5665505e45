"""The constants of an engine, and the attributes of its state and set-up, each made when first used.

symbols.zone("deck")  # "DECK", and `tables.py` gains `DECK: Final = 0`
symbols.module("winter")  # "s.config.with_winter", and `state.py` gains that attribute
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from rulewright.engine.names import Namespace, identifier, quoted
from rulewright.engine.numbering import Numbering
from rulewright.engine.wrapping import INDENT, WIDTH, wrap_statement
from rulewright.lower.actions import Range
from rulewright.model.nouns import Counter, Data, Nouns
from rulewright.model.types import Base, Type
from rulewright.runtime import operations
from rulewright.runtime.state import BaseState

SECTIONS = ("Designs", "Words", "Modules", "Zones", "Kinds", "Fields", "Values", "Actions")
_SECTION_OF = {Base.DESIGN: "Designs", Base.WORD: "Words", Base.MODULE: "Modules"}
_PYTHON_TYPES = {Base.TRUTH: "bool", Base.TEXT: "str", Base.EFFECT: "Options", Base.UNKNOWN: "Any"}


def python_type(kind: Type) -> str:
    if kind.base is Base.LIST:
        item = python_type(kind.item) if kind.item else "int"
        return f"tuple[{'int' if item == 'Any' else item}, ...]"
    return _PYTHON_TYPES.get(kind.base, "int")


def tuple_of(items: list[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


class Symbols:
    def __init__(self, nouns: Nouns, numbering: Numbering) -> None:
        self.nouns = nouns
        self.numbering = numbering
        self.names = Namespace(("GRID", "PASS", "NUM_ACTIONS", "FINGERPRINT", "CATALOG", *vars(operations)))
        self.definitions: dict[str, list[tuple[int, list[str]]]] = {section: [] for section in SECTIONS}
        self.settings: dict[str, tuple[str, str]] = {}  # each attribute of the set-up: its type and its value
        self._made: dict[tuple[str, object], str] = {}
        self._setting_names = Namespace()
        attributes = Namespace((*dir(BaseState), "config", "source"))
        self.counters = {name: attributes.claim(identifier(name)) for name in nouns.counters}

    def lines(self, section: str) -> list[str]:
        return [
            line for _, lines in sorted(self.definitions[section], key=lambda each: each[0]) for line in lines
        ]

    # Constants

    def literal(self, value: Data, kind: Type) -> str:
        base = kind.base
        if base is Base.NUMBER:
            return str(value or 0)
        if base is Base.TRUTH:
            return str(bool(value))
        if base is Base.LIST:
            items = value if isinstance(value, tuple) else ()
            return tuple_of([self.literal(item, kind.item or kind) for item in items])
        if base is Base.TEXT:
            return quoted(str(value or ""))
        if kind.is_region or base is Base.SHAPE:
            mask = self.numbering.encode(value, kind)
            return f"0x{mask:X}" if mask else "0"
        if not isinstance(value, str):
            return "NOTHING" if value is None else str(value)
        if base is Base.ZONE:
            return self.zone(value)
        section = _SECTION_OF.get(base, "Designs")
        name = self._made.get((section, value))
        if name is None:
            number = self.numbering.encode(value, kind)
            name = self._define(section, value, value, "", str(number), number)
        return name

    def zone(self, zone: str) -> str:
        if ("Zones", zone) not in self._made:
            first = self.numbering.zones[zone]
            self._define("Zones", zone, zone, "", str(first), first)
        return self._made["Zones", zone]

    def kind(self, kind: str) -> str:
        if ("Kinds", kind) not in self._made:
            designs = [str(self.numbering.designs[design.id]) for design in self.nouns.designs_of((kind,))]
            self._define_table("Kinds", kind, f"{kind}_designs", "frozenset[int]", designs, "frozenset({})")
        return self._made["Kinds", kind]

    def named(self, value: str, kind: Type, literal: str) -> str:
        if ("Values", value) not in self._made:
            self._define("Values", value, value, python_type(kind), literal)
        return self._made["Values", value]

    def first_action(self, numbers: Range) -> str:
        if ("Actions", numbers) not in self._made:
            first = self.numbering.firsts[numbers]
            self._define("Actions", numbers, _name_of_range(numbers), "", str(first), first)
        return self._made["Actions", numbers]

    def field(self, name: str) -> str:
        """The table of a field. One that a module changes is worked out for each set-up."""
        if ("Fields", name) not in self._made:
            self._make_field(name)
        return self._made["Fields", name]

    def start_of(self, counter: Counter) -> str:
        if counter.by is None:
            return self.literal(counter.start, counter.type)
        given = counter.start
        starts = {
            key.id: given.get(key.id) if isinstance(given, Mapping) else given
            for key in self.nouns.keys_of(counter.by)
        }
        return self._spell_mapping(starts, counter.by, counter.type)

    # The set-up

    def module(self, module: str) -> str:
        return self._define_setting(f"with_{module}", "bool", lambda: f"{quoted(module)} in self.on")

    def option(self, option: str) -> str:
        kind = python_type(self.nouns.options[option].type)
        return self._define_setting(f"option_{option}", kind, lambda: f"self.option({quoted(option)})")

    def designs_of(self, kind: str) -> str:
        return self._define_setting(
            f"each_{kind}", "tuple[int, ...]", lambda: f"self.among({self.kind(kind)})"
        )

    def _define_setting(self, wish: str, kind: str, value: Callable[[], str]) -> str:
        if ("Settings", wish) not in self._made:
            name = self._setting_names.claim(identifier(wish))
            self.settings[name] = kind, value()
            self._made["Settings", wish] = f"s.config.{name}"
        return self._made["Settings", wish]

    def _make_field(self, name: str) -> None:
        field = self.nouns.fields[name]
        kind = f"dict[int, {python_type(field.type)}]" if field.by else python_type(field.type)

        def spell(value: Any) -> str:
            if field.by:
                return self._spell_mapping(value or {}, field.by, field.type)
            return self.literal(value, field.type)

        quick = spell if field.by else cache(spell)
        values = [quick(design.fields.get(name)) for design in self.nouns.designs.values()]
        table = self._define_table("Fields", name, name, f"tuple[{kind}, ...]", values)
        changes = []
        for design, revisions in self.nouns.revisions.items():
            for revision in revisions:
                if revision.design is None:
                    continue
                value = revision.design.fields.get(name)
                if name in revision.changed or value != self.nouns.designs[design].fields.get(name):
                    needs = tuple_of([quoted(module) for module in sorted(revision.needs)])
                    changes.append(f"({needs}, {self.literal(design, Type(Base.DESIGN))}, {spell(value)})")
        if changes:
            annotation = f"tuple[tuple[tuple[str, ...], int, {kind}], ...]"
            changed = self._define_table("Fields", (name, "changes"), f"{name}_changes", annotation, changes)
            revised = f"self.revised({table}, {changed})"
            self._made["Fields", name] = self._define_setting(
                f"field_{name}", f"tuple[{kind}, ...]", lambda: revised
            )

    def _spell_mapping(self, values: Mapping[str, Data], by: Type, kind: Type) -> str:
        key_type = by if by.base is Base.WORD else Type(Base.DESIGN)
        pairs = [f"{self.literal(key, key_type)}: {self.literal(each, kind)}" for key, each in values.items()]
        return "{" + ", ".join(pairs) + "}"

    def _define(self, section: str, key: object, wish: str, kind: str, value: str, order: int = 0) -> str:
        name = self._claim_name(section, key, wish)
        annotation = f"Final[{kind}]" if kind else "Final"
        self.definitions[section].append((order, wrap_statement(f"{name}: {annotation} = {value}", 0)))
        return name

    def _define_table(
        self, section: str, key: object, wish: str, kind: str, items: list[str], shape: str = "{}"
    ) -> str:
        """Long tables are packed into rows."""
        name = self._claim_name(section, key, wish)
        head = f"{name}: Final[{kind}] = "
        lines = [head + shape.format(tuple_of(items) if items or shape == "{}" else "")]
        if len(lines[0]) > WIDTH:
            opening, closing = shape.format("(\n)").split("\n")
            lines = [head + opening, *_pack_into_rows(items), closing]
        self.definitions[section].append((0, lines))
        return name

    def _claim_name(self, section: str, key: object, wish: str) -> str:
        name = identifier(wish).upper()
        if name in self.names.taken or len(name) == 1:
            name = f"{name}_{section[:-1].upper()}"
        self._made[section, key] = self.names.claim(name)
        return self._made[section, key]


def _name_of_range(numbers: Range) -> str:
    if numbers.verb:
        return f"{numbers.verb}_actions"
    return f"{numbers.type.base.name}_choices" if numbers.type else "yes_choices"


def _pack_into_rows(items: list[str]) -> list[str]:
    rows, row = [], ""
    for item in items:
        if row and len(INDENT) + len(row) + len(item) + 2 > WIDTH:
            rows += wrap_statement(row, 1)
            row = ""
        row += f" {item}," if row else f"{item},"
    return rows + wrap_statement(row, 1)
