"""Schemas that know a pack's own kinds: what designs are held to, and what editors complete from.

A kind `crop` with `fields: {price: number}` gives the schema of a card, plus `price` and no other key.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rulewright import limits
from rulewright.model.nouns import Family, Kind, Nouns
from rulewright.resources import schema_folder
from rulewright.validate.schemas import Schema, combine_schemas, schema
from rulewright.validate.spellings import accept_every_spelling

# Sections whose entries are tokens of a kind that is built in, in a pack that has the section.
SECTION_KINDS = {"places": "place", "links": "link", "dice": "die"}
DESIGN_SECTIONS: dict[str, Family] = {"cards": "card", "tiles": "tile", "boards": "board", "tokens": "token"}
DESIGN_SECTIONS |= dict.fromkeys(SECTION_KINDS, "token")


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class KindWithSchema(Kind):
    schema: Schema  # of its designs, with every module's fields


def design_schema(family: Family, fields: Mapping[str, Schema], required: Iterable[str]) -> Schema:
    """The schema of one kind's designs."""
    own = {"properties": dict(fields), "required": list(required), "additionalProperties": False}
    derived = combine_schemas(schema("sections", family), own)
    del derived["x-reads"]
    derived["x-otherwise"] = "To have another, add it to the `fields` of its kind, under `kinds`."
    return derived


def change_schema(design: Schema) -> Schema:
    """What a module may write under `change` for such a design."""
    properties = {name: part for name, part in design["properties"].items() if name != "kind"}
    return design | {"type": "object", "properties": properties, "required": []}


def pack_schemas(nouns: Nouns) -> dict[str, Schema]:
    """A schema for each sort of file, by file name. Each stands alone and knows this pack's kinds."""
    names = sorted(path.name.removesuffix(".schema.json") for path in schema_folder().glob("*.schema.json"))
    whole = {name: schema(name) for name in names if name not in ("common", "sections")}
    for name in ("game", "module", "content"):
        whole[name] = _add_kinds(whole[name], nouns)
    return {f"{name}.schema.json": accept_every_spelling(found) for name, found in whole.items()}


def _add_kinds(file: Schema, nouns: Nouns) -> Schema:
    sections = {}
    for section, family in DESIGN_SECTIONS.items():
        *tables, written = file["properties"][section]["anyOf"]
        designs = written | {
            "additionalProperties": _any_design_schema(SECTION_KINDS.get(section, family), family, nouns)
        }
        sections[section] = file["properties"][section] | {"anyOf": [*tables, designs]}
    if "change" not in file["properties"]:
        return combine_schemas(file, {"properties": sections})
    table, written = file["properties"]["change"]["anyOf"]
    kinds = {kind.id: kind for kind in nouns.kinds.values() if isinstance(kind, KindWithSchema)}
    changes = {f"change_{number}": change_schema(kind.schema) for number, kind in enumerate(kinds.values())}
    by_kind = dict(zip(kinds, changes, strict=True))
    designs = {
        design.id: {
            "description": f"What changes about this {design.kind}.",
            "$ref": f"#/$defs/{by_kind[design.kind]}",
        }
        for design in nouns.designs.values()
    }
    sections["change"] = file["properties"]["change"] | {"anyOf": [table, written | {"properties": designs}]}
    return combine_schemas(file, {"properties": sections, "$defs": changes})


def _any_design_schema(root: str, family: Family, nouns: Nouns) -> Schema:
    """For the designs of one section, which are of the kind `root` unless they name one below it."""
    kinds = [
        kind for kind in nouns.kinds.values() if isinstance(kind, KindWithSchema) and root in kind.lineage
    ]
    if not kinds:
        return schema("sections", family)
    choice = {"description": "Its kind, which says what fields it has.", "enum": [kind.id for kind in kinds]}
    count = schema("sections", family)["properties"]["count"] | {"maximum": limits.COPIES}
    cases = [
        {
            "if": {
                "properties": {"kind": {"const": kind.id}},
                "required": [] if kind.id == root else ["kind"],
            },
            "then": combine_schemas(kind.schema, {"properties": {"kind": choice, "count": count}}),
        }
        for kind in kinds
    ]
    return {"type": ["object", "null"], "properties": {"kind": choice}, "allOf": cases}
