"""What the page needs to draw any game: the engine's catalog, in the theme's colours and icons.

It is all public, and only changes with the build or a seat's modules, so the page seldom fetches it.
"""

from rulewright.model.expressions import ValueRef
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Value
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.sheets.drawings import bounds_of, draw_board, terrains_of
from rulewright.sheets.structure import is_component
from rulewright.studio.charting import chart_of, tile_picture
from rulewright.studio.edition import Edition
from rulewright.studio.narrating import Narrator
from rulewright.studio.problems import Json
from rulewright.theme import colors
from rulewright.wording import plain

_ASKABLE = (Base.NUMBER, Base.TRUTH, Base.WORD, Base.DESIGN, Base.PIECE, Base.PLAYER)


def build_kit(catalog: Json, narrator: Narrator) -> Json:
    edition = narrator.edition
    nouns, on = edition.nouns, set(edition.pack.setup.modules)
    values = edition.pack.game.values
    return {
        "zones": {
            name: about | {"in_play": nouns.zones[name].in_play, "holds": nouns.zones[name].holds}
            for name, about in catalog["zones"].items()
        },
        "counters": {
            name: about | {"icon": _icon_address(nouns.counters[name], edition)}
            for name, about in catalog["counters"].items()
        },
        "words": {name: about["name"] for name, about in catalog["words"].items()},
        "modules": {name: about["name"] for name, about in catalog["modules"].items()},
        "rules": {
            name: {"name": rule["name"], "text": narrator.written_about(name)}
            for name, rule in catalog["rules"].items()
        },
        "designs": {
            name: _describe_design(design, edition) for name, design in edition.words.designs.items()
        },
        "pieces": [
            design.id
            for design in edition.in_order
            if design.family != "board" and is_component(nouns, design)
        ],
        "backs": {name: edition.theme.given_color(kind) for name, kind in nouns.kinds.items()},
        "values": {
            name: _describe_value(values[name], narrator)
            for name in catalog["values"]
            if values[name].needs <= on and _can_be_asked(values[name])
        },
    }


def _icon_address(entry: Entry, edition: Edition) -> str:
    theme = edition.theme
    picture = theme.icon(
        theme.icon_name(entry), colors.make_readable(theme.given_color(entry) or theme.accent)
    )
    return picture.data_uri if picture else ""


def _describe_design(design: Design, edition: Edition) -> Json:
    theme = edition.theme
    color = theme.design_color(design)
    icon = theme.icon(theme.design_icon(design), colors.ink_on(color)) if design.family != "card" else None
    shape = design.fields.get("shape")
    return {
        "name": edition.words.name(design),
        "family": design.family,
        "kinds": edition.nouns.kinds[design.kind].lineage,
        "can_be_judged": edition.can_judge(design),
        "color": color,
        "ink": colors.ink_on(color),
        "icon": icon.data_uri if icon else "",
        "shape": sorted(shape) if isinstance(shape, frozenset) else None,
        "reach": theme.reach(design),
        "chart": (chart := chart_of(design, edition)),
        "board": _describe_board(design, edition) if design.map and not chart else None,
        "picture": tile_picture(design, edition),
        "die": design.id in edition.nouns.dice,
    }


def _describe_board(design: Design, edition: Edition) -> Json:
    areas = terrains_of(design, edition.theme)
    cells = frozenset().union(*areas.values())
    return {
        "picture": draw_board(design, edition.theme).picture.data_uri,
        "bounds": bounds_of(cells),
        "terrains": [
            {
                "name": ", ".join(map(edition.words.word, terrain.layers)),
                "swatch": terrain.swatch.picture.data_uri,
                "cells": sorted(area),
            }
            for terrain, area in areas.items()
        ],
    }


def _can_be_asked(value: Value) -> bool:
    takes = (parameter.type for parameter in value.parameters)
    return value.type.base in (Base.NUMBER, Base.TRUTH) and all(
        kind.base in _ASKABLE or kind.is_region for kind in takes
    )


def _describe_value(value: Value, narrator: Narrator) -> Json:
    edition = narrator.edition
    return {
        "name": edition.words.name(value),
        "text": plain(narrator.words.written(value)),
        "uses": list(dict.fromkeys(node.value for node in walk(value.base) if isinstance(node, ValueRef))),
        "takes": [
            {
                "name": parameter.name.replace("_", " "),
                "type": "region" if parameter.type.is_region else parameter.type.base.name.lower(),
                "choices": [
                    c for c in edition.choices(parameter.type) if _exists(c, parameter.type.base, edition)
                ],
            }
            for parameter in value.parameters
        ],
    }


def _exists(choice: str, base: Base, edition: Edition) -> bool:
    return base is Base.WORD or choice in edition.words.designs
