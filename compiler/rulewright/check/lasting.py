"""Gathers all lasting rules, settles waivers and overrides, and hangs each clause on its target."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from rulewright.check.blocks import LASTING
from rulewright.check.clauses import by_piece_or_design, check_clause, setting_of
from rulewright.check.frames import Frame, Target, close_frame, open_frame
from rulewright.check.holders import Author, add_holders
from rulewright.check.names import Names
from rulewright.check.reach import Targets, scope_of
from rulewright.check.scope import Mistake
from rulewright.check.typing import all_of, truth
from rulewright.diagnostics import Span
from rulewright.model.expressions import Expr, Local, Query
from rulewright.model.rules import Change, Clause, Exemption, Modifier, Routine, Trigger, Value
from rulewright.model.statements import Choose, Forbid, Head, Let, Step
from rulewright.model.types import TRUTH
from rulewright.model.walk import locals_read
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
        self.waived: dict[Author, list[tuple[str, Expr | None]]] = defaultdict(list)
        self._by_rule: dict[str, list[Written]] = defaultdict(list)
        self._waivers: list[tuple[Author, Term]] = []
        self._spoilt: set[str] = set()

    def add(self, author: Author, sentences: list[Sentence]) -> list[Written]:
        scope = self.names.scope(author.needs)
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
                    raise Mistake("misplaced-line", "A rule holds only lasting lines.", term.span, hint)
                else:
                    raise Mistake
        if spoilt != self.names.spoilt:
            self._spoilt.add(author.entry.id)
        self.written += added
        self._by_rule[author.entry.id] += added
        return added

    def settle(self) -> None:
        """Turns waivers and overrides into exemptions on the clauses that they lift."""
        for author, term in self._waivers:
            with self.names.scope(author.needs).reporting():
                self._waive(author, term)
        for draft in self.names.rules.values():
            for name in draft.overrides:
                with self.names.scope(draft.entry.needs).reporting():
                    self._override(Author(draft.entry, draft.entry.needs), name)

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
            raise Mistake
        if rule not in self._by_rule and rule not in self.names.rules:
            raise self.names.unknown("rule", name, self._by_rule)
        return self._by_rule[rule]

    def _waive(self, author: Author, term: Term) -> None:
        name = term[0]
        found = [
            w
            for w in self._named(name.span)
            if isinstance(w.clause, Modifier) and w.clause.change == "forbid"
        ]
        if not found:
            hint = "To switch off another sort of rule, list it under `overrides`."
            raise Mistake(
                "no-target", f"`{name.text}` forbids nothing, so there is nothing to waive.", name.span, hint
            )
        for restriction in found:
            lift = partial(self._lift, author, restriction, term.span, term.parts[1])
            waiver, _ = by_piece_or_design(restriction.target, lift)
            _exempt(restriction, author, waiver, term.span)
        self.waived[author].append((name.text, waiver.condition))

    def _override(self, author: Author, name: Span) -> None:
        found = self._named(name)
        if not found or name.text == author.entry.id:
            why = "is this rule itself" if found else "has no lasting line"
            raise Mistake("no-target", f"`{name.text}` {why}, so there is nothing to override.", name)
        for loser in found:
            winners = [w.clause for w in self._by_rule[author.entry.id] if w.target is loser.target]
            for winner in winners or [self._lift(author, loser, name, None, None, False)[0]]:
                _exempt(loser, author, winner, name)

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
        frame = open_frame(self.names.scope(author.needs | other.author.needs), other.target, [], None, piece)
        frame.scope.bound.update(
            {name: (piece and local.piece) or local for name, local in other.names.items()}
        )
        add_holders(frame, author, at, written, anyone=anyone)
        condition = close_frame(frame, written)
        scope = scope_of(frame, self.targets, condition, None)
        return Modifier(**setting_of(at, author, frame, condition, scope), change="allow"), frame


def _exempt(written: Written, author: Author, lifting: Clause, at: Span) -> None:
    condition = lifting.condition
    for selected in reversed(lifting.scope):
        where = all_of([test for test in (selected.where, condition) if test])
        condition = Query(at, TRUTH, "any", replace(selected, where=where))
    applies = all_of([test for test in (lifting.guard, condition) if test]) or truth(at, True)
    written.clause = replace(
        written.clause, unless=(*written.clause.unless, Exemption(author.entry.id, applies))
    )


def _modified(value: Value, clauses: list[Clause]) -> Value:
    modifiers = sorted((c for c in clauses if isinstance(c, Modifier)), key=lambda m: _STAGES[m.change])
    return replace(value, modifiers=tuple(modifiers)) if modifiers else value


def _triggered(routine: Routine, clauses: list[Clause]) -> Routine:
    if not clauses:
        return routine
    head = _restricted(routine.head, [c for c in clauses if isinstance(c, Modifier)])
    return replace(routine, head=head, triggers=tuple(c for c in clauses if isinstance(c, Trigger)))


def _restricted(head: Head, restrictions: list[Modifier]) -> Head:
    """Each restriction goes right after the last step that it needs, so that hopeless options end early."""
    bound_by = {
        step.local if isinstance(step, Let) else step.selection.local: index + 1
        for index, step in enumerate(head)
        if isinstance(step, Let | Choose)
    }
    slots: list[list[Step]] = [[], *([step] for step in head)]
    for restriction in restrictions:
        slot = max((bound_by.get(local, 0) for local in locals_read(restriction)), default=0)
        slots[slot].append(Forbid(restriction.span, restriction))
    return tuple(step for slot in slots for step in slot)
