"""Entries as plain data, under the keys that a pack writes them with.

    design_data(nouns.designs["castle"], nouns)["price"]  # 7

`export`, `diff`, `explain` and `audit` all read a pack through this.
"""

from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from os.path import relpath
from pathlib import Path
from typing import Any

from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.dice import face_text, faces_of
from rulewright.model.geometry import cell_name
from rulewright.model.nouns import Cells, Data, Design, Entry, Nouns
from rulewright.model.setup import designs_with
from rulewright.model.types import Base, Type
from rulewright.pack import Pack

Plain = dict[str, Any]

DESIGN_SECTIONS = ("cards", "tiles", "boards", "tokens", "places", "links", "dice")
NOUN_SECTIONS = ("modules", "options", "kinds", "fields", "zones", "counters", "words")
CODE_KEYS = {
    "values": "is",
    "procedures": "effect",
    "phases": "effect",
    "actions": "effect",
    "rules": "effect",
    "keywords": "effect",
    "checks": "that",
}
_ENTRY_PARTS = {part.name for part in fields(Entry)}


def section_of(design: Design, nouns: Nouns) -> str:
    if design.id in nouns.dice:
        return "dice"
    if nouns.maps and design.kind in nouns.maps.kinds:
        return "links" if "link" in nouns.kinds[design.kind].lineage else "places"
    return f"{design.family}s"


def name_of(entry: Entry) -> str:
    words = entry.id.replace("_", " ")
    return entry.wording.name or words[0].upper() + words[1:]


def every_design(pack: Pack) -> dict[str, Design]:
    """The designs as the modules that are on leave them, and those of the other modules as written."""
    nouns, on = pack.game.nouns, frozenset(pack.setup.modules)
    found = designs_with(nouns, on)
    for needs in {design.needs for design in nouns.designs.values() if not design.needs <= on}:
        found |= {id: d for id, d in designs_with(nouns, on | needs).items() if d.needs == needs}
    return {id: found[id] for id in nouns.designs if id in found}


def drafts_in_force(pack: Pack) -> list[Draft]:
    """Every entry with code. A value is given as the modules that are on leave it."""
    on = frozenset(pack.setup.modules)
    drafts: dict[tuple[str, str], Draft] = {}
    for draft in pack.linked.drafts:
        key = (draft.section, draft.entry.id)
        if not draft.amends:
            drafts[key] = draft
        elif draft.entry.needs <= on | drafts[key].entry.needs:
            first, change = drafts[key], draft.entry
            entry = replace(first.entry, span=change.span, source=change.source, sources=change.sources)
            drafts[key] = replace(first, entry=entry, code=draft.code)
    return list(drafts.values())


def design_data(design: Design, nouns: Nouns) -> Plain:
    """For example `{"kind": "building", "name": "Castle", "count": 6, "price": 7}`."""
    section = section_of(design, nouns)
    is_on_a_board = section in ("places", "links")  # printed there, so it has no copies and no back
    found: Plain = {
        "kind": design.kind,
        "name": name_of(design),
        **wording_data(design),
        "count": design.count,
    }
    found |= _field_data(design, nouns)
    if section == "dice":
        found["faces"] = [face_text(*face) or "blank" for face in faces_of(design)]
        del found["symbols"]
    if is_on_a_board:
        del found["count"]
    found |= _board_data(design)
    found |= {name: _code_text(span) for name, span in design.code.items()}
    rest = {
        "keywords": [_keyword_text(design, name) for name in design.keywords],
        "starts_in": design.starts_in,
        "back": None if is_on_a_board else design.back,
        "image": _image_path(design, nouns),
    }
    return found | _without_blanks(rest)


def _field_data(design: Design, nouns: Nouns) -> Plain:
    """Without the keywords and a board's layers, which have keys of their own."""
    found: Plain = {}
    for name, value in design.fields.items():
        if name == "shape" and isinstance(value, frozenset):
            found[name] = draw_shape(value)
        elif name not in design.keywords and not _is_part_of_map(design, name, nouns):
            found[name] = _as_plain(value, nouns)
    return found


def _is_part_of_map(design: Design, field: str, nouns: Nouns) -> bool:
    return design.family == "board" and (field == "cells" or bool(nouns.fields[field].layer))


def _board_data(design: Design) -> Plain:
    found: Plain = {}
    if design.family == "board" and "cells" in design.spans:
        found["cells"] = design.spans["cells"].text
    if design.map and not design.map.is_growing:
        found["map"] = "\n".join(design.map.lines)
        found["legend"] = {symbol: list(layers) for symbol, layers in design.map.legend.items()}
    return found


def _image_path(design: Design, nouns: Nouns) -> str | None:
    """From the folder of its module, or else of the game."""
    if not design.image:
        return None
    home = nouns.modules.get(design.module or "") or nouns
    return Path(relpath(design.image, home.folder)).as_posix()


def _without_blanks(found: Mapping[str, object]) -> Plain:
    return {key: value for key, value in found.items() if value}


def noun_data(entry: Entry, nouns: Nouns) -> Plain:
    """A module, option, kind, field, zone, counter or word."""
    own = [part.name for part in fields(entry) if part.name not in {*_ENTRY_PARTS, "folder", "external"}]
    return wording_data(entry) | {name: _as_plain(getattr(entry, name), nouns) for name in own}


def draft_data(draft: Draft) -> Plain:
    found = {
        "takes": {name.text: type_text(type) for name, type in draft.takes},
        "per": "player" if draft.per_player else None,
        "before": draft.before and draft.before.text,
        "after": draft.after and draft.after.text,
        "during": [phase.text for phase in draft.during],
        "overrides": [rule.text for rule in draft.overrides],
        "fills": draft.fills and draft.fills.text,
        "gives_away": [zone.text for zone in draft.gives_away],
        CODE_KEYS[draft.section]: draft.code and _code_text(draft.code),
    }
    return wording_data(draft.entry) | _without_blanks(found)


def wording_data(entry: Entry) -> Plain:
    wording = entry.wording
    found = {
        "name": wording.name,
        "plural": wording.plural,
        "gender": wording.gender,
        "phrase": wording.phrase,
        "text": wording.text and wording.text.text.strip(),
        "flavor": wording.flavor.strip(),
        "icon": entry.icon,
        "color": entry.color,
    }
    return _without_blanks(found)


def provenance_data(entry: Entry) -> Plain:
    found = {
        "source": entry.source and entry.source.status,
        "sources": {name: source and source.status for name, source in entry.sources.items()},
    }
    return _without_blanks(found)


def as_text(value: object) -> str:
    """Plain data as a designer types it in one cell."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(as_text, value))
        case dict():
            return ", ".join(f"{key}: {as_text(item)}" for key, item in value.items())
    return str(value)


def type_text(type: Type) -> str:
    if type.item:
        return f"list of {type_text(type.item)}"
    if not type.names:
        return type.base.name.lower()
    if type.base is Base.WORD:
        return f"[{', '.join(type.names)}]"
    return " or ".join(type.names) + (" design" if type.base is Base.DESIGN else "")


def draw_shape(shape: Cells) -> str:
    rows, columns = (range(max((cell[axis] for cell in shape), default=-1) + 1) for axis in (0, 1))
    return "\n".join("".join("X" if (row, column) in shape else "." for column in columns) for row in rows)


def _as_plain(value: "Data | Type | Collection[str]", nouns: Nouns) -> object:
    match value:
        case Type():
            return type_text(value)
        case frozenset():
            return " ".join(cell_name(nouns, cell) for cell in sorted(value))
        case tuple():
            return [_as_plain(item, nouns) for item in value]
        case Mapping():
            return {key: _as_plain(item, nouns) for key, item in value.items()}
    return value


def _keyword_text(design: Design, name: str) -> str:
    return f"{name} {design.fields[name]}" if name in design.spans else name


def _code_text(span: Span) -> str:
    return span.text.strip("\n")
