"""Gathers all lasting rules, settles waivers and overrides, and hangs each clause on its target."""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import get_args

from rulewright.check.blocks import LASTING
from rulewright.check.errors import CheckError
from rulewright.check.lasting.clauses import by_piece_or_design, check_clause, setting_of
from rulewright.check.lasting.frames import Frame, Target, close_frame, open_frame
from rulewright.check.lasting.holders import Author, bind_holders
from rulewright.check.lasting.reach import Targets
from rulewright.check.names import Names
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.diagnostics.names import NameSection
from rulewright.model.expressions import Local
from rulewright.model.rules import Change, Clause, Modifier, Routine, Trigger, Value, Waiver
from rulewright.parse import Sentence, Term

# `increase` and `decrease` share a stage, so that the order among them is the pack's.
_STAGES = {change: stage for stage, change in enumerate(get_args(Change))} | {"decrease": 2}
_INSTEAD = {
    "set": " To give a value another base, write `replace ... with ...`.",
    **dict.fromkeys(("add_to", "subtract_from"), " To modify a value, write `increase` or `decrease`."),
    "if": " A lasting line has its `if` at the end.",
}


@dataclass
class Written:
    """A clause with what the checker still needs to know about it."""

    clause: Clause
    author: Author
    target: Target
    names: dict[str, Local]  # those that the line gives to its target's locals


class LastingRules:
    def __init__(self, names: Names, targets: Targets) -> None:
        self.names = names
        self.targets = targets
        self.written: list[Written] = []
        self.waived: dict[Author, list[Waiver]] = defaultdict(list)
        self._by_rule: dict[str, list[Written]] = defaultdict(list)
        self._waivers: list[tuple[Author, Term]] = []
        self._spoilt: set[str] = set()

    def add(self, author: Author, sentences: list[Sentence]) -> list[Written]:
        scope = self.names.scope(author.needs, author.usage)
        added = []
        spoilt = self.names.spoilt
        for sentence in sentences:
            term = sentence.term
            with scope.reporting():
                if term.form == "waive":
                    self._waivers.append((author, term))
                elif term.form in LASTING:
                    clause, frame = check_clause(scope, self.targets, author, sentence)
                    given = {
                        n.text: local for n, local in frame.named if frame.scope.bound.get(n.text) is local
                    }
                    added.append(Written(clause, author, frame.target, given))
                elif term.form != "broken":
                    hint = "Say when it happens, as in `after payday:`, and indent it under that."
                    hint += _INSTEAD.get(term.form, "")
                    raise CheckError("misplaced-line", "A rule holds only lasting lines.", term.span, hint)
                else:
                    raise CheckError
        if spoilt != self.names.spoilt:
            self._spoilt.add(author.entry.id)
        self.written += added
        self._by_rule[author.entry.id] += added
        return added

    def settle(self) -> None:
        """Lists each waiver and override on the clauses that it lifts."""
        for author, term in self._waivers:
            with self.names.scope(author.needs).reporting():
                self._waive(author, term)
        for draft in self.names.rules.values():
            for name in draft.overrides:
                with self.names.scope(draft.entry.needs).reporting():
                    self._override(Author(draft.entry, draft.entry.needs, Usage()), name)

    def attached(self) -> tuple[dict[str, Value], dict[str, Routine]]:
        by_target: dict[Target, list[Clause]] = defaultdict(list)
        order = {module: index for index, module in enumerate(self.names.nouns.modules)}
        for item in sorted(
            self.written, key=lambda w: (order.get(w.author.entry.module or "", -1), bool(w.author.carrier))
        ):
            by_target[item.target].append(item.clause)
        values = {name: _modified(value, by_target[value]) for name, value in self.targets.values.items()}
        routines = {
            name: _triggered(routine, by_target[routine]) for name, routine in self.targets.routines.items()
        }
        return values, routines

    def _named(self, name: Span) -> list[Written]:
        rule = name.text.strip('"')
        if rule in self._spoilt:
            raise CheckError
        if rule not in self._by_rule and rule not in self.names.rules:
            raise self.names.unknown("rule", name, self._by_rule)
        self.names.index.use(self._section_of(rule), rule, name)
        return self._by_rule[rule]

    def _section_of(self, author: str) -> NameSection:
        if author in self.names.rules:
            return "rules"
        return "keywords" if author in self.names.keywords else "designs"

    def _waive(self, author: Author, term: Term) -> None:
        name = term[0]
        found = [
            w
            for w in self._named(name.span)
            if isinstance(w.clause, Modifier) and w.clause.change == "forbid"
        ]
        if not found:
            hint = "To switch off another sort of rule, list it under `overrides`."
            raise CheckError(
                "no-target", f"`{name.text}` forbids nothing, so there is nothing to waive.", name.span, hint
            )
        for restriction in found:
            lift = partial(self._lift, author, restriction, term.span, term.parts[1])
            waiver, _ = by_piece_or_design(restriction.target, lift)
            _lift_by(restriction, waiver, term.span)
        self.waived[author].append(Waiver(term.span, name.text, waiver.condition))

    def _override(self, author: Author, name: Span) -> None:
        found = self._named(name)
        if not found or name.text == author.entry.id:
            why = "is this rule itself" if found else "has no lasting line"
            raise CheckError("no-target", f"`{name.text}` {why}, so there is nothing to override.", name)
        for loser in found:
            winners = [w.clause for w in self._by_rule[author.entry.id] if w.target is loser.target]
            for winner in winners or [self._lift(author, loser, name, None, None, False)[0]]:
                _lift_by(loser, winner, name)

    def _lift(
        self,
        author: Author,
        other: Written,
        at: Span,
        written: Term | None,
        piece: Local | None,
        anyone: bool,
    ) -> tuple[Modifier, Frame]:
        """When an author lifts another's line, as a clause of its own. It has that line's names."""
        scope = self.names.scope(author.needs | other.author.needs, author.usage)
        frame = open_frame(scope, other.target, [], None, piece)
        frame.scope.bound.update(
            {name: (piece and local.piece) or local for name, local in other.names.items()}
        )
        bind_holders(frame, author, at, written, anyone=anyone)
        condition = close_frame(frame, written)
        return Modifier(**setting_of(at, author, frame, self.targets, condition, None), change="allow"), frame


def _lift_by(written: Written, lifting: Clause, at: Span) -> None:
    """Only when the other line applies matters here, and not what it does."""
    setting = Clause(**{part.name: getattr(lifting, part.name) for part in fields(Clause)})
    unless = (*written.clause.unless, replace(setting, span=at, unless=()))
    written.clause = replace(written.clause, unless=unless)


def _modified(value: Value, clauses: list[Clause]) -> Value:
    modifiers = sorted((c for c in clauses if isinstance(c, Modifier)), key=lambda m: _STAGES[m.change])
    return replace(value, modifiers=tuple(modifiers)) if modifiers else value


def _triggered(routine: Routine, clauses: list[Clause]) -> Routine:
    if not clauses:
        return routine
    restrictions = tuple(clause for clause in clauses if isinstance(clause, Modifier))
    triggers = tuple(clause for clause in clauses if isinstance(clause, Trigger))
    return replace(routine, restrictions=restrictions, triggers=triggers)
