"""The tree of phases, and the phase that each rule, action and procedure is printed under."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.model.building import conjuncts
from rulewright.model.expressions import Constant, Operation, OptionRef, ValueRef
from rulewright.model.game import ROOT_PHASE, SCORE, STANDING, TURN_ORDER, Game, running_order
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Amendment, Clause, Modifier, Requirement, Routine, Rule, Value
from rulewright.model.setup import designs_with
from rulewright.model.statements import Call, Create, DoPhase, EndGame, LoseGame, Repeat, While
from rulewright.model.turns import TEAM
from rulewright.model.walk import walk
from rulewright.wording.mentions import bases_of, explained, is_derived

SCORING, GENERAL = "(scoring)", "(general)"  # the homes that are no phase
_QUOTED = re.compile(r"\{(\w+)\}")
Use = tuple[str, str]  # "value" or "routine", and an id
Placed = Routine | Rule | Amendment


def entry_of(placed: Placed) -> Entry:
    return placed.entry if isinstance(placed, Amendment) else placed


@dataclass(eq=False)
class Phase:
    routine: Routine
    repeats: bool = False  # it is run from a loop, so it is part of the play rather than of set-up or the end
    parts: list["Phase"] = field(default_factory=list)

    def descend(self) -> Iterator["Phase"]:
        yield self
        for part in self.parts:
            yield from part.descend()


class Outline:
    def __init__(self, game: Game, modules: frozenset[str]) -> None:
        self._game = game
        self._modules = modules
        self.root = self._build_tree() if game.is_playable else None
        self.phases = {phase.routine.id: phase for phase in self.root.descend()} if self.root else {}
        self._users = self._first_users()
        self._rules = self._rules_in_force()
        # By rule, the actions that it can refuse. It is printed under the first.
        self.limited_by = {rule.id: actions for rule in self._rules if (actions := self._limited_by(rule))}
        self.under: dict[str, list[Placed]] = defaultdict(list)
        for entry, home in self._place_entries():
            self.under[home].append(entry)

    def actions_of(self, phase: str) -> list[Routine]:
        return [r for r in self._game.routines.values() if phase in r.during and self._is_on(r)]

    def limits_under(self, action: Entry) -> list[Rule]:
        return [self._game.rules[rule] for rule, actions in self.limited_by.items() if actions[0] is action]

    def values_of(self, phase: str) -> list[Value]:
        """Those that it is the first to use, and those that its rules quote."""
        names = [name for (kind, name), home in self._users.items() if (kind, home) == ("value", phase)]
        texts = (entry_of(placed).wording.text for placed in self.under[phase])
        names += [name for text in texts if text for name in _QUOTED.findall(text.text)]
        values = filter(None, map(self._game.values.get, dict.fromkeys(names)))
        return [value for value in values if self._is_on(value) and value.id not in self.lapsed_values]

    def is_derived(self, phase: Routine) -> bool:
        """Among derived rules, even a phase that only runs others says so, and for whom."""
        return is_derived(phase) or not (phase.wording.text or self.is_set_up_written)

    def code_of(self, entry: Entry) -> object:
        match entry:
            case Routine():
                return entry.head, entry.body
            case Rule():
                return entry.clauses
            case Value():
                return entry.base_with(self._modules)
            case Design():
                return tuple(own[entry.id] for own in self._game.scripts.values() if entry.id in own)
        return ()

    @cached_property
    def creates_pieces(self) -> bool:
        return any(isinstance(node, Create) for node in walk(*map(self.code_of, self._entries)))

    @cached_property
    def lapsed_values(self) -> set[str]:
        """Those that only rules which no longer apply use."""
        lapsed = [rule for rule in self._game.rules.values() if rule not in self._rules]
        used = {name for _, name in self._named_in(*map(self.code_of, self._entries))}
        return {name for _, name in self._named_in(*map(self.code_of, lapsed))} - used

    @cached_property
    def endings(self) -> list[Entry]:
        """All that can end the game, or put a player out of it, before its last phase is over."""
        last = self.root.parts[-1].routine if self.root and self.root.parts else None
        return [
            entry
            for entry in self._entries
            if _ends_the_game(self.code_of(entry))
            and entry.id != ROOT_PHASE
            and (entry is not last or self.phases[entry.id].repeats)
        ]

    @cached_property
    def derived_code(self) -> list[object]:
        """All the code that is printed in derived wording."""
        needed = explained(self._game)

        def is_worded(entry: Entry) -> bool:
            if isinstance(entry, Value):
                return entry in needed or (
                    entry.id in (SCORE, STANDING, TEAM) and not self._is_result_written
                )
            if isinstance(entry, Routine) and entry.role != "action":
                return entry in needed or (entry.role == "phase" and self.is_derived(entry))
            return not entry.wording.text

        return [self.code_of(entry) for entry in self._entries if is_worded(entry)]

    @property
    def is_set_up_written(self) -> bool:
        """Whether the pack says in its own words how the game begins, or has no game to begin."""
        return self.root is None or bool(self.root.routine.wording.text)

    @property
    def _is_result_written(self) -> bool:
        return SCORE in self._game.values and bool(self._game.values[SCORE].wording.text)

    @cached_property
    def _entries(self) -> list[Entry]:
        """All that is in force and may have code."""
        game = self._game
        named = filter(self._is_on, (*game.routines.values(), *game.keywords.values(), *game.values.values()))
        return [*named, *self._rules, *designs_with(game.nouns, self._modules).values()]

    def _is_on(self, entry: Entry) -> bool:
        return entry.needs <= self._modules

    def _build_tree(self) -> Phase:
        """Breadth first, so that a phase which is run from several places stands at the highest of them."""
        queue = [Phase(self._game.routines[ROOT_PHASE])]
        seen = {ROOT_PHASE}
        for phase in queue:
            loops = [node for node in walk(phase.routine.body) if _goes_round(node)]
            looped = {name for kind, name in self._named_in(*loops) if kind == "routine"}
            for kind, name in self._uses_of(phase.routine):
                part = self._game.routines[name] if kind == "routine" else None
                if part and part.role == "phase" and name not in seen and self._is_on(part):
                    seen.add(name)
                    phase.parts.append(Phase(part, phase.repeats or name in looped))
            queue += phase.parts
        return queue[0]

    def _uses_of(self, phase: Routine) -> list[Use]:
        """What a phase draws on, nearest first, without going into other phases."""
        actions = self.actions_of(phase.id)
        found = [
            *self._named_in(phase.body, *self._trigger_bodies(phase)),
            *(("routine", a.id) for a in actions),
        ]
        return self._follow_uses(found)

    def _follow_uses(self, start: list[Use]) -> list[Use]:
        found = dict.fromkeys(start)
        queue = list(found)
        for kind, name in queue:
            code: object = ()
            if kind == "value":
                value = self._game.values[name]
                code = (bases_of(value), *(m for m in value.modifiers if self._is_written_in_force(m)))
            elif (routine := self._game.routines[name]).role != "phase":
                code = (routine.head, routine.restrictions, routine.body, *self._trigger_bodies(routine))
            new = [use for use in dict.fromkeys(self._named_in(code)) if use not in found]
            found |= dict.fromkeys(new)
            queue += new
        return queue

    def _trigger_bodies(self, routine: Routine) -> list[object]:
        return [trigger.body for trigger in routine.triggers if self._is_written_in_force(trigger)]

    def _is_written_in_force(self, clause: Clause) -> bool:
        return clause.rule in self._game.rules and self._is_on(self._game.rules[clause.rule])

    def _named_in(self, *code: object) -> Iterator[Use]:
        for node in walk(*code):
            if isinstance(node, Call):
                yield "routine", node.routine
            elif isinstance(node, DoPhase):
                for phase in running_order(self._game.routines, node.phase):
                    if phase.per_player and TURN_ORDER in self._game.values:
                        yield "value", TURN_ORDER
                    yield "routine", phase.id
            elif isinstance(node, ValueRef):
                yield "value", node.value

    def _first_users(self) -> dict[Use, str]:
        """A phase that is played again and again has a better claim to a rule than set-up does."""
        users: dict[Use, str] = {}
        scoring = self._follow_uses(
            [("value", name) for name in (SCORE, STANDING) if name in self._game.values]
        )
        phases = sorted(self.phases.values(), key=lambda phase: (phase is self.root, not phase.repeats))
        # A module may borrow a procedure, as when its building grants a free build, without moving it.
        if self._modules:
            users |= Outline(self._game, frozenset())._users
        for phase in phases:
            for use in self._uses_of(phase.routine):
                users.setdefault(use, phase.routine.id)
        return (
            dict.fromkeys(scoring, SCORING)
            | users
            | {("value", SCORE): SCORING, ("value", STANDING): SCORING}
        )

    def _place_entries(self) -> Iterator[tuple[Placed, str]]:
        game = self._game
        needed = explained(game)
        for routine in filter(self._is_on, game.routines.values()):
            if routine.role == "action":
                yield routine, self._home_of_action(routine)
            elif routine.role == "procedure" and (routine.wording.text or routine in needed):
                yield routine, self._users.get(("routine", routine.id), GENERAL)
        yield from ((rule, self._home_of_rule(rule)) for rule in self._rules)
        for amendment in game.amendments:
            if self._is_on(amendment.entry):
                yield amendment, self._users.get(("value", amendment.entry.id), GENERAL)

    def _rules_in_force(self) -> list[Rule]:
        rules = list(filter(self._is_on, self._game.rules.values()))
        lapsed = {name for rule in rules if self._always_applies(rule) for name in rule.overrides}
        lapsed |= {rule.id for rule in rules if rule.clauses and all(map(self._is_ruled_out, rule.clauses))}
        return [rule for rule in rules if rule.id not in lapsed]

    def _home_of_action(self, action: Routine) -> str:
        return next((name for name in self.phases if name in action.during), GENERAL)

    def _limited_by(self, rule: Rule) -> list[Routine]:
        """The actions that it forbids or adds a cost to, or whose heads ask for a value that it forbids."""
        if not rule.clauses or not all(map(_is_limit, rule.clauses)):
            return []
        targets = {clause.target for clause in rule.clauses}
        actions = [action for action, asked in self._asked_by.items() if targets & asked]
        if rule.about in self.phases:  # the pack's own choice of a phase comes first
            actions.sort(key=lambda action: self._home_of_action(action) != rule.about)
            if actions and self._home_of_action(actions[0]) != rule.about:
                return []
        return actions

    @cached_property
    def _asked_by(self) -> dict[Routine, set[str]]:
        """For each action, its own id and those of the values that decide whether it is offered."""
        actions = (r for r in self._game.routines.values() if r.role == "action" and self._is_on(r))
        return {
            action: {action.id, *(name for _, name in self._follow_uses([*self._named_in(action.head)]))}
            for action in actions
        }

    def _is_ruled_out(self, clause: Clause) -> bool:
        """Whether it asks for a setting of an option that some module has fixed otherwise."""
        modules = (module for module in self._game.nouns.modules.values() if module.id in self._modules)
        fixed = {option: value for module in modules for option, value in module.fixes.items()}
        for test in conjuncts(clause.condition):
            match test:
                case Operation(operator="equal", operands=(OptionRef(option=name), Constant(value=wanted))):
                    if fixed.get(name, wanted) != wanted:
                        return True
        return False

    def _always_applies(self, rule: Rule) -> bool:
        is_personal = any(self._game.nouns.modules[name].per_player for name in rule.needs)
        return not is_personal and all(clause.condition is None for clause in rule.clauses)

    def _home_of_rule(self, rule: Rule) -> str:
        if rule.id in self.limited_by:
            return self._home_of_action(self.limited_by[rule.id][0])
        if rule.about is None and _ends_the_game(rule.clauses):
            return SCORING
        if rule.about in self.phases:
            return GENERAL if rule.about == ROOT_PHASE else str(rule.about)
        waived = [clause for waiver in rule.waivers for clause in self._game.rules[waiver.rule].clauses]
        return next(filter(None, map(self._home_of_target, (*rule.clauses, *waived))), GENERAL)

    def _home_of_target(self, clause: Clause) -> str | None:
        routine = self._game.routines.get(clause.target)
        if routine is None or clause in getattr(self._game.values.get(clause.target), "modifiers", ()):
            return self._users.get(("value", clause.target))
        return routine.id if routine.id in self.phases else self._users.get(("routine", routine.id))


def _goes_round(node: object) -> bool:
    if isinstance(node, DoPhase):
        return bool(node.until or node.until_all_pass)
    return isinstance(node, Repeat | While)


def _ends_the_game(code: object) -> bool:
    return any(isinstance(node, EndGame | LoseGame) for node in walk(code))


def _is_limit(clause: Clause) -> bool:
    return isinstance(clause, Requirement) or (isinstance(clause, Modifier) and clause.change == "forbid")
