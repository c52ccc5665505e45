"""Gathers all lasting rules, settles waivers and overrides, and hangs each clause on its target."""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import get_args

from rulewright.check.authors import Author
from rulewright.check.blocks import LASTING, TRIGGERS
from rulewright.check.errors import CheckError
from rulewright.check.lasting.clauses import by_piece_or_design, check_modifier, check_refill, setting_of
from rulewright.check.lasting.frames import Frame, Target, close_frame, open_frame
from rulewright.check.lasting.holders import bind_holders
from rulewright.check.lasting.reach import Targets
from rulewright.check.lasting.triggers import check_requirement, check_trigger
from rulewright.check.names import Names
from rulewright.check.periods import routine_named
from rulewright.check.scope import Keeping, Scope
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.diagnostics.names import NameSection
from rulewright.model.building import variable
from rulewright.model.expressions import Constant, Local, Selection
from rulewright.model.nouns import Design
from rulewright.model.rules import Change, Clause, Modifier, Requirement, Routine, Trigger, Value, Waiver
from rulewright.model.statements import ChooseSeveral, DoAction, Let, Offer, TakeAction
from rulewright.model.walk import locals_read, walk
from rulewright.parse import Sentence, Term

# `increase` and `decrease` share a stage, so that the order among them is the pack's.
_STAGES = {change: stage for stage, change in enumerate(get_args(Change))} | {"decrease": 3}
_NAMING = {"choose", "choose_several", "pick", "for_each", "let", "as", "if"}
_INSTEAD = {
    "set": " To give a value another base, write `replace ... with ...`.",
    **dict.fromkeys(("add_to", "subtract_from"), " To modify a value, write `increase` or `decrease`."),
    "if": " A lasting line has its `if` at the end.",
}


@dataclass(eq=False)
class Written:
    """A clause with what the checker still needs to know about it."""

    clause: Clause
    author: Author
    target: Target | None  # None for a refill
    names: dict[str, Local]  # those that the line gives to its target's locals


class LastingRules:
    def __init__(self, names: Names, targets: Targets) -> None:
        self.names = names
        self.targets = targets
        self.written: list[Written] = []
        self.waived: dict[Author, list[Waiver]] = defaultdict(list)
        self._by_rule: dict[str, list[Written]] = defaultdict(list)
        self._waivers: list[tuple[Scope, Author, Term]] = []
        self._spoilt: set[str] = set()

    def continued(self, names: Names) -> "LastingRules":
        """A copy that more lines can be added to, and settled, while this one stays as it is."""
        lasting = LastingRules(names, replace(self.targets, nouns=names.nouns))
        copies = {item: replace(item) for item in self.written}
        lasting.written += copies.values()
        lasting._by_rule |= {rule: [copies[item] for item in own] for rule, own in self._by_rule.items()}
        lasting._spoilt |= self._spoilt
        for scope, author, term in self._waivers:
            own = replace(scope, names=names, settable={*scope.settable}, introduced={**scope.introduced})
            lasting._waivers.append((own, author, term))
        return lasting

    def add(self, author: Author, sentences: list[Sentence]) -> None:
        """The lines of a rule, or those at the left margin of a card's effect."""
        spoilt = self.names.spoilt
        added = self._check_lines(self.names.scope(author.needs, author), author, sentences)
        if spoilt != self.names.spoilt:
            self._spoilt.add(author.entry.id)
        self.written += added
        self._by_rule[author.entry.id] += added

    def clauses_of(self, author: Author) -> tuple[Clause, ...]:
        return tuple(item.clause for item in self._by_rule[author.entry.id] if item.author is author)

    def add_timed(
        self, scope: Scope, sentences: list[Sentence], *, ends_lease: bool
    ) -> tuple[tuple[Clause, ...], tuple[Waiver, ...]]:
        """The lines under a duration. Their modules were on when it began, and no card bears them."""
        assert scope.author and scope.keeping
        author = Author(scope.author.entry, scope.author.section, frozenset(), scope.usage)
        added = self._check_lines(scope, author, sentences)
        for item in added:
            if ends_lease:
                item.clause = _ending_its_lease(item.clause)
            elif isinstance(item.clause, Modifier):
                item.clause = _with_fixed_amount(item.clause, scope.keeping)
        self.written += added
        if isinstance(author.entry, Design):
            self._by_rule[author.entry.id] += added
        waiving = (each.term for each in sentences if each.term.form == "waive")
        waivers = tuple(Waiver(term.span, term[0].text, None) for term in waiving)
        return tuple(item.clause for item in added), waivers

    def _check_lines(self, scope: Scope, author: Author, sentences: list[Sentence]) -> list[Written]:
        added = []
        for sentence in sentences:
            with scope.reporting():
                added += self._check_line(scope, author, sentence)
        return added

    def _check_line(self, scope: Scope, author: Author, sentence: Sentence) -> list[Written]:
        term = sentence.term
        if term.form not in LASTING:
            raise CheckError if term.form == "broken" else _not_lasting(term, scope)
        if sentence.optional:
            hint = "Put `may` in its block."
            raise CheckError("misplaced-line", "A lasting rule isn't optional.", term.span, hint)
        if term.form == "waive":
            self._waivers.append((scope, author, term))
            return []
        if term.form in ("first_time", "once_each"):
            return self._first_time(scope, author, sentence)
        if term.form == "refill":
            return [Written(check_refill(scope, author, term), author, None, {})]
        clause, frame = self._check_clause(scope, author, sentence)
        given = {name.text: local for name, local in frame.named if frame.scope.bound.get(name.text) is local}
        return [Written(clause, author, frame.target, given)]

    def _check_clause(self, scope: Scope, author: Author, sentence: Sentence) -> tuple[Clause, Frame]:
        if sentence.term.form in TRIGGERS:
            return check_trigger(scope, self.targets, author, sentence)
        if sentence.term.form == "requirement":
            return check_requirement(scope, self.targets, author, sentence)
        return check_modifier(scope, self.targets, author, sentence.term)

    def _first_time(self, scope: Scope, author: Author, sentence: Sentence) -> list[Written]:
        period = routine_named(scope, sentence.term[0])
        lines = (line.term for line in sentence.block or ())
        if stray := next((term for term in lines if term.form not in (*LASTING, "broken")), None):
            hint = "Say the first time of what, with a trigger such as `after turn:` or `when ...:` above it."
            raise CheckError("misplaced-line", "Only a trigger has a first time.", stray.span, hint)
        added = self._check_lines(scope, author, sentence.block or [])
        for item in added:
            if not isinstance(item.clause, Trigger):
                hint = f"End it in a condition on history, such as `if no card played this {period}`."
                raise CheckError("misplaced-line", "Only a trigger has a first time.", item.clause.span, hint)
            may_wait = sentence.term.form == "once_each" and _can_be_declined(item.clause)
            item.clause = replace(item.clause, once_each=period, may_wait=may_wait)
        return added

    def settle(self) -> None:
        """Lists each waiver and override on the clauses that it lifts."""
        for scope, author, term in self._waivers:
            with scope.reporting():
                self._add_waiver(scope, author, term)
        for draft in self.names.rules.values():
            author = Author.of_draft(draft, Usage())
            for name in draft.overrides:
                with self.names.reporting:
                    self._add_override(author, name)

    def in_order(self) -> list[Clause]:
        """By module, with its rules before its cards; and those with a duration after all the others."""
        order = {module: index for index, module in enumerate(self.names.nouns.modules)}

        def position(item: Written) -> tuple[bool, int, bool]:
            entry = item.author.entry
            is_on_card = bool(item.author.carrier) or isinstance(entry, Design)
            return item.clause.lease is not None, order.get(entry.module or "", -1), is_on_card

        return [item.clause for item in sorted(self.written, key=position)]

    def attached(self) -> tuple[dict[str, Value], dict[str, Routine]]:
        """The targets, each with the clauses that aim at it."""
        aims = {item.clause: item.target for item in self.written}
        by_player: dict[Local, list[Clause]] = defaultdict(list)  # a target keeps its player as it is filled
        for clause in self.in_order():
            if target := aims[clause]:
                by_player[target.player].append(clause)
        values, routines = self.targets.values.items(), self.targets.routines.items()
        return (
            {name: _attach_modifiers(value, by_player[value.player]) for name, value in values},
            {name: _attach_triggers(routine, by_player[routine.player]) for name, routine in routines},
        )

    def _lines_of_rule(self, name: Span) -> list[Written]:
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

    def _add_waiver(self, scope: Scope, author: Author, term: Term) -> None:
        name = term[0]
        found = [
            w
            for w in self._lines_of_rule(name.span)
            if isinstance(w.clause, Modifier) and w.clause.change == "forbid"
        ]
        if not found:
            hint = "To switch off another sort of rule, list it under `overrides`."
            raise CheckError(
                "no-target", f"`{name.text}` forbids nothing, so there is nothing to waive.", name.span, hint
            )
        for restriction in found:
            lift = partial(self._lift_line, scope, author, restriction, term.span, term.parts[1])
            assert restriction.target
            waiver, _ = by_piece_or_design(restriction.target, lift)
            _lift_by(restriction, waiver, term.span)
        self.waived[author].append(Waiver(term.span, name.text, waiver.condition))

    def _add_override(self, author: Author, name: Span) -> None:
        found = self._lines_of_rule(name)
        if not found or name.text == author.entry.id:
            why = "is this rule itself" if found else "has no lasting line"
            raise CheckError("no-target", f"`{name.text}` {why}, so there is nothing to override.", name)
        scope = self.names.scope(author.needs, author)
        for loser in found:
            if not loser.clause.target or loser.target is None:  # an event or a refill
                _lift_by(loser, _while_on(author, name), name)
                continue
            winners = [w.clause for w in self._by_rule[author.entry.id] if w.target is loser.target]
            for winner in winners or [self._lift_line(scope, author, loser, name, None, None, False)[0]]:
                _lift_by(loser, winner, name)

    def _lift_line(
        self,
        scope: Scope,
        author: Author,
        other: Written,
        at: Span,
        written: Term | None,
        piece: Local | None,
        anyone: bool,
    ) -> tuple[Modifier, Frame]:
        """When an author lifts another's line, as a clause of its own. It has that line's names."""
        assert other.target
        frame = open_frame(scope.with_modules(other.author.needs), other.target, [], None, piece)
        frame.scope.bound.update(
            {name: (piece and local.piece) or local for name, local in other.names.items()}
        )
        bind_holders(frame, author, at, written, anyone=anyone)
        condition = close_frame(frame, written)
        return Modifier(**setting_of(at, author, frame, self.targets, condition, None), change="allow"), frame


def _while_on(author: Author, at: Span) -> Clause:
    return Clause(span=at, rule=author.entry.id, section=author.section, target="", needs=author.needs)


def _not_lasting(term: Term, scope: Scope) -> CheckError:
    hint = "Say when it happens, as in `after turn:`, and indent it under that."
    if scope.keeping and term.form in _NAMING:
        hint = "Put this line first, and the duration after it or under it."
    elif scope.keeping:
        hint = "To do it now, take it out of the duration. To do it later, use `at the end of this turn:`."
    holder = "A duration" if scope.keeping else "A rule"
    message = f"{holder} holds only lasting lines."
    return CheckError("misplaced-line", message, term.span, hint + _INSTEAD.get(term.form, ""))


def _ending_its_lease(clause: Clause) -> Trigger:
    if not isinstance(clause, Trigger):
        hint = "Say what uses it up instead, as in `until your next play if card is an event:`."
        raise CheckError("misplaced-line", "Only a trigger has a next time.", clause.span, hint)
    return replace(clause, ends_lease=True)


def _with_fixed_amount(modifier: Modifier, keeping: Keeping) -> Modifier:
    """An amount that uses none of the line's own names is worked out once, when the line begins."""
    amount = modifier.amount
    if amount is None or isinstance(amount, Constant):
        return modifier
    bound_inside = {node.local for node in walk(amount) if isinstance(node, Selection)}
    if not all(local in keeping for local in locals_read(amount) - bound_inside):
        return modifier
    local = Local("amount", amount.type)
    keeping.kept.append(Let(amount.span, local, amount))
    return replace(modifier, amount=variable(amount.span, local))


def _lift_by(written: Written, lifting: Clause, at: Span) -> None:
    """Only when the other line applies matters here, and not what it does."""
    setting = Clause(**{part.name: getattr(lifting, part.name) for part in fields(Clause)})
    unless = (*written.clause.unless, replace(setting, span=at, unless=()))
    written.clause = replace(written.clause, unless=unless)


def _attach_modifiers(value: Value, clauses: list[Clause]) -> Value:
    modifiers = sorted((c for c in clauses if isinstance(c, Modifier)), key=lambda m: _STAGES[m.change])
    return replace(value, modifiers=tuple(modifiers)) if modifiers else value


def _attach_triggers(routine: Routine, clauses: list[Clause]) -> Routine:
    if not clauses:
        return routine
    restrictions = tuple(clause for clause in clauses if isinstance(clause, Modifier))
    triggers = tuple(clause for clause in clauses if isinstance(clause, Trigger))
    requirements = tuple(clause for clause in clauses if isinstance(clause, Requirement))
    return replace(routine, restrictions=restrictions, requirements=requirements, triggers=triggers)


def _can_be_declined(trigger: Trigger) -> bool:
    """Only the whole of it can be, or it wouldn't be clear what uses it up."""
    match trigger.body:
        case (Offer(optional=True, count=1),):
            return True
    for line in walk(trigger.body):
        if isinstance(line, Offer | TakeAction | DoAction | ChooseSeveral) and line.optional:
            message = "It isn't clear whether declining this uses up the one time."
            hint = (
                "If it doesn't, put the whole block under one `may:`, and any condition at the end of the "
                "trigger's line. If it does, write `the first time each`."
            )
            raise CheckError("misplaced-line", message, line.span, hint)
    return False
