"""Gathers the public facts of a game for front ends, in the shape that `runtime.catalog` gives.

{"id": "lemonade", "counters": {"points": {"name": "point", "plural": "points", "per": "player", ...}}, ...}
"""

from collections.abc import Mapping
from typing import Any

from rulewright.engine.numbering import Numbering
from rulewright.engine.sites import Sites
from rulewright.lower import Program
from rulewright.model.geometry import topology_of
from rulewright.model.nouns import Counter, Data, Design, Entry, Module, Option, Zone
from rulewright.model.setup import Setup
from rulewright.model.types import Base, Type
from rulewright.runtime import catalog
from rulewright.wording import LANGUAGES, Words, plain


def name_of(entry: Entry) -> str:
    return entry.wording.name or entry.id.replace("_", " ")


class CatalogBuilder:
    def __init__(
        self, program: Program, setup: Setup, numbering: Numbering, sites: Sites, worded: bool
    ) -> None:
        self.program = program
        self.nouns = program.game.nouns
        self.grid = numbering.grid
        self.sites = sites
        self.worded = worded
        language = self.nouns.languages[0]
        self.words = Words(program.game.model, setup, language if language in LANGUAGES else "en")
        self._texts: dict[Entry, str] = {}
        designs = {**self.nouns.designs, **self.words.designs}
        self._unfinished = program.game.model.unfinished(designs.values())

    def build(self, fingerprint: str) -> catalog.Catalog:
        nouns, values = self.nouns, self.program.game.model.values
        found: catalog.Catalog = {
            "id": nouns.about.id,
            "name": self.words.name(nouns.about),
            "min_players": nouns.min_players,
            "max_players": nouns.max_players,
            "fingerprint": fingerprint,
            "width": self.grid.width,
            "height": self.grid.height,
            "modules": {name: self._describe_module(module) for name, module in nouns.modules.items()},
            "options": {name: self._describe_option(option) for name, option in nouns.options.items()},
            "designs": {
                name: self._describe_design(self.words.designs.get(name, d))
                for name, d in nouns.designs.items()
            },
            "zones": {name: _describe_zone(zone) for name, zone in nouns.zones.items()},
            "counters": {name: self._describe_counter(counter) for name, counter in nouns.counters.items()},
            "kinds": {name: _look_of(kind) for name, kind in nouns.kinds.items()},
            "fields": {name: _look_of(field) for name, field in nouns.fields.items()},
            "words": {name: _look_of(word) for name, word in nouns.words.items()},
            "values": {
                name: {"name": name_of(value), "takes": {p.name: type_name(p.type) for p in value.parameters}}
                for name, value in values.items()
            },
            "rules": {
                key: self._describe_rule(section, entry)
                for key, (section, entry) in self.program.keys.all.items()
            },
        }
        if nouns.maps:
            found["maps"] = topology_of(nouns).plan
        if nouns.dice:
            found["dice"] = list(nouns.dice)
        return found

    def text_of(self, entry: Entry, derive: bool = False) -> str:
        """What was written about an entry. A design or a rule without a text may get one from its code."""
        if not derive and isinstance(entry, Design):
            if not self.worded and entry.wording.text is None and not entry.keywords:
                return ""
            derive = True
        if entry not in self._texts:
            derive = derive or self.program.game.model.rules.get(entry.id) is entry
            if isinstance(entry, Design):
                self._texts[entry] = plain(self.words.printed_text(entry))
            else:
                self._texts[entry] = plain(self.words.text(entry) if derive else self.words.written(entry))
        return self._texts[entry]

    def to_json(self, value: Data) -> Any:
        if isinstance(value, frozenset):
            return self.grid.names(self.grid.region(value))
        if isinstance(value, tuple):
            return [self.to_json(each) for each in value]
        if isinstance(value, int | str) or not isinstance(value, Mapping):
            return value
        return {key: self.to_json(each) for key, each in value.items()}

    def _describe_module(self, module: Module) -> catalog.ModuleEntry:
        return {
            "name": self.words.name(module),
            "requires": list(module.requires),
            "excludes": list(module.excludes),
            "comes_with": list(module.comes_with),
            "per_player": module.per_player,
            "group": module.group,
            "exclusive": module.exclusive,
            "color": module.color,
        }

    def _describe_counter(self, counter: Counter) -> catalog.CounterEntry:
        is_counted = counter.type.base is Base.NUMBER
        found: catalog.CounterEntry = {
            "name": name_of(counter),
            "icon": counter.icon,
            "color": counter.color,
            "plural": self.words.lexicon.noun(counter).many if is_counted else name_of(counter),
            "type": type_name(counter.type),
            "per": counter.per,
            "shown": counter.shown,
            "on": counter.on,
        }
        if counter.by:
            found["by"] = [key.id for key in self.nouns.keys_of(counter.by)]
        if counter.is_secret:
            found["visible"] = counter.visible
            found["needs"] = sorted(counter.needs)
        return found

    def _describe_option(self, option: Option) -> catalog.OptionEntry:
        choices = list(option.type.names) if option.type.base is Base.WORD else []
        default = self.to_json(option.default)
        return {
            "name": name_of(option),
            "type": type_name(option.type),
            "default": default,
            "choices": choices,
        }

    def _describe_design(self, design: Design) -> catalog.DesignEntry:
        shape, drawn = design.fields.get("shape"), design.map
        return {
            "name": self.words.name(design),
            "kind": design.kind,
            "family": design.family,
            "module": design.module,
            "count": design.count,
            "text": self.text_of(design),
            "encoded": design.id not in self._unfinished,
            "color": design.color or self._kind_color(design),
            "fields": {name: self.to_json(value) for name, value in design.fields.items() if name != "shape"},
            "shape": self.to_json(shape) if design.family == "tile" else None,
            "map": list(drawn.rows) if drawn else None,
            "legend": {symbol: list(layers) for symbol, layers in drawn.legend.items()} if drawn else None,
        }

    def _kind_color(self, design: Design) -> str:
        kinds = self.nouns.kinds
        return next((kinds[kind].color for kind in kinds[design.kind].lineage if kinds[kind].color), "")

    def _describe_rule(self, section: str, entry: Entry) -> catalog.RuleEntry:
        file, line = self.sites.place(entry.span)
        shown = self.words.designs.get(entry.id, entry) if isinstance(entry, Design) else entry
        return {
            "name": self.words.name(shown),
            "section": section,
            "module": entry.module,
            "needs": sorted(entry.needs),
            "text": self.text_of(shown),
            "file": file,
            "line": line,
        }


def _describe_zone(zone: Zone) -> catalog.ZoneEntry:
    return {
        "name": name_of(zone),
        "per_player": zone.per_player,
        "visible": zone.visible,
        "ordered": zone.ordered,
        "board": zone.board,
    }


def _look_of(entry: Entry) -> catalog.Look:
    return {"name": name_of(entry), "icon": entry.icon, "color": entry.color}


def type_name(kind: Type) -> str:
    return f"list of {type_name(kind.item)}" if kind.item else kind.base.name.lower()
