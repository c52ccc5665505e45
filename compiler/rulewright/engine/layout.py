"""Records how this build lays the game out, in the shape that `runtime.facts` gives.

The runtime needs it to name moves, draw views and place faults. Front ends read the catalog instead.

    {"ranges": [{"first": 0, "verb": "roll", ...}], "routines": {"game": {"function": "phase_game", ...}}}
"""

from collections.abc import Mapping

from rulewright.desugar.core import Pending
from rulewright.engine.catalog import CatalogBuilder, name_of
from rulewright.engine.spelling import type_in_json
from rulewright.engine.writer import Writer
from rulewright.lower.actions import Range
from rulewright.lower.ir import Function, Prompt, Question
from rulewright.lower.program import Remark
from rulewright.lower.terms import Call
from rulewright.model.nouns import Counter, Design, Option, Revision
from rulewright.model.setup import Setup
from rulewright.model.types import Base
from rulewright.runtime import facts
from rulewright.runtime.answers import Change, Reason
from rulewright.runtime.layout import FORMAT


class LayoutBuilder:
    def __init__(self, writer: Writer, catalog: CatalogBuilder) -> None:
        self.program = writer.program
        self.game = writer.program.game
        self.symbols = writer.symbols
        self.numbering = writer.symbols.numbering
        self.names = writer.names
        self.sites = writer.sites
        self.functions = writer.functions
        self.catalog = catalog

    def table_facts(self, setup: Setup) -> facts.TableFacts:
        """What bears on play."""
        nouns, plain = self.game.nouns, self.catalog.to_json
        return {
            "defaults": {
                "modules": list(setup.modules),
                "options": {name: plain(value) for name, value in sorted(setup.options.items())},
                "seats": {str(seat): list(modules) for seat, modules in sorted(setup.seats.items())},
            },
            "features": self._describe_features(),
            "kinds": {name: list(kind.lineage) for name, kind in nouns.kinds.items()},
            "designs": [self._describe_design(design) for design in nouns.designs.values()],
            "zones": {
                name: {
                    "needs": sorted(z.needs),
                    "holds": list(z.holds),
                    "capacity": z.capacity,
                    "in_play": z.in_play,
                }
                for name, z in nouns.zones.items()
            },
            "counters": {name: self._describe_counter(counter) for name, counter in nouns.counters.items()},
            "options": {name: _describe_option(option) for name, option in nouns.options.items()},
            "fixes": {name: plain(module.fixes) for name, module in nouns.modules.items() if module.fixes},
        }

    def code_facts(self, lines: dict[str, list[int]]) -> facts.CodeFacts:
        """What the runtime must know of the generated functions."""
        return {
            "format": FORMAT,
            "ranges": [*map(self._describe_range, self.numbering.firsts), self._describe_pass()],
            "pass": self.numbering.pass_action,
            "values": {
                name: {
                    "function": self.names[lowered.function],
                    "of_field": self.game.values[name].of_field,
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
                if self.game.routines[name].role in ("phase", "procedure")
            },
            "frames": {
                self.names[block]: self._describe_frame(block) for block in self.functions if block.is_resumed
            },
            "questions": {
                self.names[f]: self._describe_question(f, f.answers) for f in self.functions if f.answers
            },
            "remarks": [self._describe_remark(remark) for remark in self.program.remarks],
            "secret_remarks": [
                number
                for number, remark in enumerate(self.program.remarks)
                if remark.site.span in self.game.model.secret_tests
            ],
            "pending": {name: self._describe_pending(each) for name, each in self.game.pending.items()},
            "histories": list(self.game.histories),
            "stays": list(self.game.stays),
            "lines": lines,
            "sites": list(self.sites.table),  # last, as the frames may add to it
        }

    def _describe_features(self) -> facts.Features:
        nouns = self.game.nouns
        pieces = any(design.family != "board" or design.starts_in for design in nouns.designs.values())
        is_hidden = any(zone.visible != "everyone" for zone in nouns.zones.values())
        return {
            "pieces": pieces or self.program.features.creates,
            "secrets": is_hidden or any(counter.is_secret for counter in nouns.counters.values()),
            "positions": self.program.features.positions,
            "plain_pieces": self.numbering.has_plain_pieces,
            "lasting": sorted(self.numbering.designs[design] for design in self.program.lasting),
            "twins": self.numbering.twins,
        }

    def _describe_design(self, design: Design) -> facts.DesignFacts:
        found: facts.DesignFacts = {
            "count": design.count,
            "starts_in": design.starts_in or "",
            "back": design.back,
        }
        if design.needs:
            found["needs"] = sorted(design.needs)
        if design.id in self.game.nouns.revisions:
            found["revisions"] = [_describe_revision(each) for each in self.game.nouns.revisions[design.id]]
        return found

    def _describe_counter(self, counter: Counter) -> facts.CounterFacts:
        start = None if isinstance(counter.start, Mapping) else counter.start
        found: facts.CounterFacts = {
            "attribute": self.symbols.counters[counter.id],
            "needs": sorted(counter.needs),
            "type": type_in_json(counter.type),
            "by": type_in_json(counter.by) if counter.by else None,
            "per_piece": counter.per not in (None, "player"),
            "start": self.numbering.encode(start, counter.type),
            "min": counter.min,
            "max": counter.max,
        }
        if counter.built_in:
            found["built_in"] = counter.built_in
        if counter.by:
            keys = self.game.nouns.keys_of(counter.by)
            found["keys_need"] = {key.id: sorted(key.needs) for key in keys if key.needs}
        return found

    def _describe_range(self, numbers: Range) -> facts.RangeFacts:
        entry = self.game.routines.get(numbers.verb)
        named = entry if entry and entry.role == "action" else self.game.nouns.words.get(numbers.verb)
        return {
            "first": self.numbering.firsts[numbers],
            "verb": numbers.verb,
            "label": name_of(named) if named else numbers.verb.replace("_", " "),
            "type": type_in_json(numbers.type) if numbers.type else None,
        }

    def _describe_pass(self) -> facts.RangeFacts:
        return {"first": self.numbering.pass_action, "verb": "pass", "label": "pass", "type": None}

    def _describe_frame(self, block: Function) -> facts.FrameFacts:
        return {
            "site": self.sites.number(block.site),
            "locals": [type_in_json(p.type) for p in block.parameters],
        }

    def _describe_question(self, answer: Function, question: Question) -> facts.QuestionFacts:
        positions = {variable: index for index, variable in enumerate(answer.parameters)}

        def describe_call(term: Call) -> facts.CallFacts:
            return {
                "function": self.names[term.function],
                "takes": [positions[each] for each in term.function.parameters],
            }

        found: facts.QuestionFacts = {
            "options": describe_call(question.options),
            "seat": describe_call(question.board_owner) if question.board_owner else None,
            "prompt": self._word_prompt(question.prompt),
            "about": {variable.name: positions[variable] for variable in question.about},
        }
        if question.hides:
            found["hides"] = question.hides
        return found

    def _describe_pending(self, pending: Pending) -> facts.PendingFacts:
        found: facts.PendingFacts = {
            "rule": self.program.keys.of_code(pending),
            "when": self.catalog.words.time(pending.span),
            "is_delay": pending.is_delay,
            "kept": [(local.name, type_in_json(local.type)) for local in pending.kept],
        }
        secrets = self.program.features.secret_choices
        # A piece is only ever shown to those who have seen it.
        if hidden := [n.name for n in pending.kept[1:] if n in secrets and n.type.base is not Base.PIECE]:
            found["hides"] = hidden
        return found

    def _word_prompt(self, prompt: Prompt) -> str:
        return (self.catalog.words.prompt(prompt.span) if prompt.span else "") or prompt.text

    def _describe_remark(self, remark: Remark) -> Change | Reason:
        rule = remark.site.rule
        file, line = self.sites.place(remark.site.span)
        keyed = self.program.keys.all.get(rule)
        if remark.change:
            module = keyed.entry.module if keyed else None
            return Change(rule=rule, module=module, change=remark.change, file=file, line=line)
        text = (self.catalog.words.reason(remark.demand) if remark.demand else "") or remark.text
        if not text and keyed:
            text = self.catalog.text_of(keyed.entry, derive=True)
        return Reason(rule=rule, text=text or "A rule forbids it.", file=file, line=line)


def _describe_option(option: Option) -> facts.OptionFacts:
    found: facts.OptionFacts = {
        "needs": sorted(option.needs),
        "type": type_in_json(option.type),
        "min": option.min,
        "max": option.max,
    }
    if option.in_older_saves is not None:
        found["in_older_saves"] = option.in_older_saves
    return found


def _describe_revision(revision: Revision) -> facts.RevisionFacts:
    design, changes = revision.design, facts.DesignChanges()
    if design is None:
        changes["removed"] = True
    else:
        if "count" in revision.changed:
            changes["count"] = design.count
        if "starts_in" in revision.changed:
            changes["starts_in"] = design.starts_in or ""
        if "back" in revision.changed:
            changes["back"] = design.back
    return {"needs": sorted(revision.needs), "changes": changes}
