"""How this build lays the game out, which the runtime needs and front ends don't."""

from collections.abc import Mapping

from rulewright.engine.catalog import Catalog, Json, name_of
from rulewright.engine.spelling import type_in_json
from rulewright.engine.writer import Writer
from rulewright.lower.actions import Range
from rulewright.lower.ir import Function, Question, Term
from rulewright.lower.program import Remark
from rulewright.model.nouns import Counter, Design, Revision
from rulewright.model.setup import Setup
from rulewright.runtime.layout import FORMAT


class Layout:
    def __init__(self, writer: Writer, catalog: Catalog) -> None:
        self.program = writer.program
        self.game = writer.program.game
        self.symbols = writer.symbols
        self.numbering = writer.symbols.numbering
        self.names = writer.names
        self.sites = writer.sites
        self.functions = writer.functions
        self.catalog = catalog

    def table(self, setup: Setup) -> Json:
        """What bears on play."""
        nouns, plain = self.game.nouns, self.catalog.plain
        return {
            "defaults": {
                "modules": list(setup.modules),
                "options": {name: plain(value) for name, value in sorted(setup.options.items())},
                "seats": {str(seat): list(modules) for seat, modules in sorted(setup.seats.items())},
            },
            "features": self._features(),
            "kinds": {name: list(kind.lineage) for name, kind in nouns.kinds.items()},
            "designs": [self._design(design) for design in nouns.designs.values()],
            "zones": {
                name: {
                    "needs": sorted(z.needs),
                    "holds": list(z.holds),
                    "capacity": z.capacity,
                    "in_play": z.in_play,
                }
                for name, z in nouns.zones.items()
            },
            "counters": {name: self._counter(counter) for name, counter in nouns.counters.items()},
            "options": {
                name: {"needs": sorted(o.needs), "type": type_in_json(o.type), "min": o.min, "max": o.max}
                for name, o in nouns.options.items()
            },
            "fixes": {name: plain(module.fixes) for name, module in nouns.modules.items() if module.fixes},
        }

    def code(self) -> Json:
        """What the runtime must know of the generated functions."""
        return {
            "format": FORMAT,
            "ranges": [*map(self._range, self.numbering.firsts), self._pass()],
            "pass": self.numbering.pass_action,
            "values": {
                name: {
                    "function": self.names[lowered.function],
                    "uses": list(lowered.uses),
                    "takes": [type_in_json(each.type) for each in self.game.values[name].parameters],
                    "type": type_in_json(self.game.values[name].type),
                }
                for name, lowered in self.program.values.items()
            },
            "routines": {
                name: {
                    "function": self.names[function],
                    "takes": [type_in_json(p.type) for p in function.parameters[1:]],
                }
                for name, function in self.program.routines.items()
                if self.game.routines[name].role != "keyword"
            },
            "frames": {self.names[block]: self._frame(block) for block in self.functions if block.is_resumed},
            "questions": {self.names[f]: self._question(f, f.answers) for f in self.functions if f.answers},
            "remarks": [self._remark(remark) for remark in self.program.remarks],
        }

    def _features(self) -> Json:
        nouns = self.game.nouns
        pieces = any(design.family != "board" or design.starts_in for design in nouns.designs.values())
        return {
            "pieces": pieces or self.program.features.creates,
            "secrets": any(zone.visible != "everyone" for zone in nouns.zones.values()),
            "positions": self.program.features.positions,
            "plain_pieces": self.numbering.has_plain_pieces,
            "lasting": sorted(self.numbering.designs[design] for design in self.program.lasting),
            "twins": self.numbering.twins,
        }

    def _design(self, design: Design) -> Json:
        facts: Json = {"count": design.count, "starts_in": design.starts_in or "", "back": design.back}
        if design.needs:
            facts["needs"] = sorted(design.needs)
        if design.id in self.game.nouns.revisions:
            facts["revisions"] = [_revision(each) for each in self.game.nouns.revisions[design.id]]
        return facts

    def _counter(self, counter: Counter) -> Json:
        start = None if isinstance(counter.start, Mapping) else counter.start
        facts: Json = {
            "attribute": self.symbols.counters[counter.id],
            "needs": sorted(counter.needs),
            "type": type_in_json(counter.type),
            "by": counter.by and type_in_json(counter.by),
            "per_piece": counter.per not in (None, "player"),
            "start": self.numbering.encode(start, counter.type),
            "min": counter.min,
            "max": counter.max,
        }
        if counter.by:
            keys = self.game.nouns.keys_of(counter.by)
            facts["keys_need"] = {key.id: sorted(key.needs) for key in keys if key.needs}
        return facts

    def _range(self, numbers: Range) -> Json:
        entry = self.game.routines.get(numbers.verb)
        named = entry if entry and entry.role == "action" else self.game.nouns.words.get(numbers.verb)
        return {
            "first": self.numbering.firsts[numbers],
            "verb": numbers.verb,
            "label": name_of(named) if named else numbers.verb.replace("_", " "),
            "type": numbers.type and type_in_json(numbers.type),
        }

    def _pass(self) -> Json:
        return {"first": self.numbering.pass_action, "verb": "pass", "label": "pass", "type": None}

    def _frame(self, block: Function) -> Json:
        return {
            "site": self.sites.number(block.site),
            "locals": [type_in_json(p.type) for p in block.parameters],
        }

    def _question(self, answer: Function, question: Question) -> Json:
        positions = {variable: index for index, variable in enumerate(answer.parameters)}

        def call(term: Term) -> Json:
            return {
                "function": self.names[term.data],
                "takes": [positions[each] for each in term.data.parameters],
            }

        return {
            "options": call(question.options),
            "seat": question.board_owner and call(question.board_owner),
            "prompt": question.prompt,
            "about": {variable.data: positions[variable] for variable in question.about},
        }

    def _remark(self, remark: Remark) -> Json:
        file, line = self.sites.place(remark.site.span)
        keyed = self.program.keys.all.get(remark.site.rule)
        if remark.change:
            about = {"module": keyed and keyed.entry.module, "change": remark.change}
        else:
            text = remark.text or (keyed and self.catalog.text(keyed.entry, derive=True))
            about = {"text": text or " ".join(remark.site.span.text.split())}
        return {"rule": remark.site.rule, **about, "file": file, "line": line}


def _revision(revision: Revision) -> Json:
    design = revision.design
    changes: Json = {"removed": True}
    if design:
        changes = {
            key: getattr(design, key) for key in ("count", "starts_in", "back") if key in revision.changed
        }
    return {"needs": sorted(revision.needs), "changes": changes}
