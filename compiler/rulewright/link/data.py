"""Plain values: the schema that a type holds them to, and the data that they stand for."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from rulewright.link.context import Context
from rulewright.link.drawings import read_shape
from rulewright.model.nouns import Cell, Data
from rulewright.model.types import Base, Type
from rulewright.read import Mapping, Node, Scalar, Sequence
from rulewright.validate import schema
from rulewright.validate.schemas import Schema
from rulewright.validate.texts import folded

NOTHING = "nothing"
_NAMED_BY = {Base.WORD: "word", Base.DESIGN: "design", Base.ZONE: "zone", Base.MODULE: "module"}
_CELL = "[a-zA-Z][1-9][0-9]?"
_BLANKS: dict[Base, Data] = {Base.NUMBER: 0, Base.TRUTH: False, Base.TEXT: "", Base.LIST: ()}


@dataclass(frozen=True, slots=True)
class Domain:
    """All that is declared about a value."""

    type: Type
    by: Type | None = None
    min: int | None = None
    max: int | None = None


class DataReader:
    def __init__(
        self, context: Context, names_of: Callable[[Type], list[str]], cells: dict[str, Cell]
    ) -> None:
        """`names_of` lists the designs, zones or modules that a value of a type can be.

        `cells` are those with a name of their own, such as places.
        """
        self._cells = cells
        self._context = context
        self._names_of = names_of
        self._spellings = {folded(word.id): word.id for word in context.section("words")}

    def names(self, type: Type) -> list[str]:
        return list(type.names) if type.base is Base.WORD else self._names_of(type)

    def schema(self, domain: Domain, *, or_nothing: bool = False) -> Schema:
        bounds = {key: n for key, n in (("minimum", domain.min), ("maximum", domain.max)) if n is not None}
        one = self._schema_for(domain.type, bounds, or_nothing)
        if domain.by is None:
            return one
        keys = {name: one | {"description": f"For {name}."} for name in self.names(domain.by)}
        return {
            "type": ["object", "string"],
            "x-reads": "pairs",
            "properties": keys,
            "additionalProperties": False,
        }

    def read(self, node: Node, key: Scalar, domain: Domain, *, or_nothing: bool = True) -> Data:
        """Validate and convert a value. With `by`, a single one stands for all. A mistake gives a blank."""
        if domain.by and isinstance(node, Scalar) and not re.search(r"[:=]|[0-9] +\S", node.text):
            one = self.read(node, key, Domain(domain.type, None, domain.min, domain.max))
            return dict.fromkeys(self.names(domain.by), one)
        tidy = self._context.validator.read(node, self.schema(domain, or_nothing=or_nothing), key)
        return self.converted(tidy, domain, self.blank(domain)) if tidy else self.blank(domain)

    def converted(self, tidy: Node, domain: Domain, default: Data) -> Data:
        """A validated node as data. `default` fills the keys of `by` that aren't written."""
        if domain.by is None:
            return self._convert_node(tidy, domain.type)
        assert isinstance(tidy, Mapping) and isinstance(default, dict)
        for name, key in tidy.keys.items():
            self._context.looked_up.append((_NAMED_BY[domain.by.base], name, key))
        return default | {name: self._convert_node(value, domain.type) for name, value in tidy.items()}

    def blank(self, domain: Domain) -> Data:
        """What a value is when nothing says otherwise."""
        one = _BLANKS.get(domain.type.base)
        if domain.type.base in (Base.REGION, Base.CELL, Base.PLACEMENT, Base.SHAPE):
            one = frozenset()
        elif domain.type.base is Base.NUMBER:
            least = max(0, domain.min or 0)
            one = least if domain.max is None else min(least, domain.max)
        return one if domain.by is None else dict.fromkeys(self.names(domain.by), one)

    def _schema_for(self, type: Type, bounds: Schema, or_nothing: bool) -> Schema:
        if type.item:
            items = self._schema_for(type.item, bounds, False)
            return {"type": ["array", "string"], "x-reads": "list", "items": items}
        if type.is_region:
            return _cells_schema(type, self._cells)
        match type.base:
            case Base.NUMBER:
                return {"type": "integer"} | bounds
            case Base.TRUTH | Base.TEXT:
                return schema("common", type.base.name.lower())
            case Base.SHAPE:
                return {"type": "string", "x-expects": "rows of characters, under a `|`"}
            case Base.WORD if not type.names:
                return schema("common", "word")
        names = self.names(type)
        return {"enum": [*names, NOTHING] if (or_nothing or not names) and NOTHING not in names else names}

    def _convert_node(self, tidy: Node, type: Type) -> Data:
        if isinstance(tidy, Sequence):
            assert type.item
            return tuple(self._convert_node(item, type.item) for item in tidy)
        assert isinstance(tidy, Scalar)
        text, base = tidy.text, type.base
        if base is Base.NUMBER:
            return int(text)
        if base is Base.TRUTH:
            return text == "yes"
        if base is Base.TEXT:
            return text.strip()
        if base is Base.SHAPE:
            return read_shape(tidy, self._context.report)
        if type.is_region:
            return frozenset(
                self._parse_cell(name) for name in text.replace(",", " ").split() if name != "nowhere"
            )
        if text == NOTHING and text not in type.names:
            return None
        if base is Base.WORD and not type.names:
            text = self._spellings.get(text) or self._first_spelling(text)
        if base in _NAMED_BY:
            self._context.looked_up.append((_NAMED_BY[base], text, tidy))
        return text

    def _parse_cell(self, name: str) -> Cell:
        return self._cells.get(name) or (int(name[1:]) - 1, ord(name[0].lower()) - ord("a"))

    def _first_spelling(self, word: str) -> str:
        """`Castle` is `castle` if that came first, and `Fish market` is `fish_market`."""
        return self._spellings.setdefault(folded(word), folded(word) if word.split()[1:] else word)


def _cells_schema(type: Type, named: Collection[str]) -> Schema:
    one = f"({'|'.join([_CELL, *named])})" if named else _CELL
    if type.base is Base.CELL:
        expected = f"a cell, such as `{next(iter(named), 'c4')}`"
        return {"type": "string", "pattern": f"^({one}|nowhere)$", "x-expects": expected}
    expected = f"cells, such as `{' '.join(list(named)[:3]) or 'c4 c5 d5'}`"
    return {"type": "string", "pattern": f"^({one}([ ,]+{one})*|nowhere)$", "x-expects": expected}
