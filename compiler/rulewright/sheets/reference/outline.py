"""The tree of phases, and the phase that each rule, action and procedure is printed under."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.model.building import conjuncts
from rulewright.model.expressions import Constant, Operation, OptionRef, ValueRef
from rulewright.model.game import ROOT_PHASE, SCORE, STANDING, TURN_ORDER, Game, running_order
from rulewright.model.nouns import Entry
from rulewright.model.rules import Amendment, Clause, Routine, Rule
from rulewright.model.statements import Call, DoPhase, Repeat, While
from rulewright.model.walk import walk
from rulewright.wording.mentions import bases_of, explained

SCORING, GENERAL = "(scoring)", "(general)"  # the homes that are no phase
Use = tuple[str, str]  # "value" or "routine", and an id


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
        self.root = self._tree() if game.is_playable else None
        self.phases = {phase.routine.id: phase for phase in self.root.descend()} if self.root else {}
        self._users = self._first_users()
        self.under: dict[str, list[Routine | Rule | Amendment]] = defaultdict(list)
        for entry, home in self._placed():
            self.under[home].append(entry)

    def _is_on(self, entry: Entry) -> bool:
        return entry.needs <= self._modules

    def _tree(self) -> Phase:
        """Breadth first, so that a phase which is run from several places stands at the highest of them."""
        queue = [Phase(self._game.routines[ROOT_PHASE])]
        seen = {ROOT_PHASE}
        for phase in queue:
            loops = [node for node in walk(phase.routine.body) if isinstance(node, Repeat | While)]
            looped = {name for kind, name in self._named_in(*loops) if kind == "routine"}
            for kind, name in self._uses(phase.routine):
                part = self._game.routines[name] if kind == "routine" else None
                if part and part.role == "phase" and name not in seen and self._is_on(part):
                    seen.add(name)
                    phase.parts.append(Phase(part, phase.repeats or name in looped))
            queue += phase.parts
        return queue[0]

    def _actions(self, phase: str) -> list[Routine]:
        return [r for r in self._game.routines.values() if phase in r.during and self._is_on(r)]

    def _uses(self, phase: Routine) -> list[Use]:
        """What a phase draws on, nearest first, without going into other phases."""
        actions = self._actions(phase.id)
        found = [*self._named_in(phase.body, *self._bodies(phase)), *(("routine", a.id) for a in actions)]
        return self._closure(found)

    def _closure(self, start: list[Use]) -> list[Use]:
        found = dict.fromkeys(start)
        queue = list(found)
        for kind, name in queue:
            code: object = ()
            if kind == "value":
                value = self._game.values[name]
                code = (bases_of(value), *(m for m in value.modifiers if self._is_written_in_force(m)))
            elif (routine := self._game.routines[name]).role != "phase":
                code = (routine.head, routine.restrictions, routine.body, *self._bodies(routine))
            new = [use for use in dict.fromkeys(self._named_in(code)) if use not in found]
            found |= dict.fromkeys(new)
            queue += new
        return queue

    def _bodies(self, routine: Routine) -> list[object]:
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
        scoring = self._closure([("value", name) for name in (SCORE, STANDING) if name in self._game.values])
        phases = sorted(self.phases.values(), key=lambda phase: (phase is self.root, not phase.repeats))
        # A module may borrow a procedure, as when its building grants a council step, without moving it.
        if self._modules:
            users |= Outline(self._game, frozenset())._users
        for phase in phases:
            for use in self._uses(phase.routine):
                users.setdefault(use, phase.routine.id)
        return (
            dict.fromkeys(scoring, SCORING)
            | users
            | {("value", SCORE): SCORING, ("value", STANDING): SCORING}
        )

    def _placed(self) -> Iterator[tuple[Routine | Rule | Amendment, str]]:
        game = self._game
        needed = explained(game)
        for routine in filter(self._is_on, game.routines.values()):
            if routine.role == "action":
                yield routine, next((name for name in self.phases if name in routine.during), GENERAL)
            elif routine.role == "procedure" and (routine.wording.text or routine in needed):
                yield routine, self._users.get(("routine", routine.id), GENERAL)
        rules = list(filter(self._is_on, game.rules.values()))
        lapsed = {name for rule in rules if self._always_applies(rule) for name in rule.overrides}
        lapsed |= {rule.id for rule in rules if rule.clauses and all(map(self._is_ruled_out, rule.clauses))}
        yield from ((rule, self._home(rule)) for rule in rules if rule.id not in lapsed)
        for amendment in game.amendments:
            if self._is_on(amendment.entry):
                yield amendment, self._users.get(("value", amendment.entry.id), GENERAL)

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

    def _home(self, rule: Rule) -> str:
        if rule.about in self.phases:
            return GENERAL if rule.about == ROOT_PHASE else str(rule.about)
        waived = [clause for waiver in rule.waivers for clause in self._game.rules[waiver.rule].clauses]
        return next(filter(None, map(self._home_of_target, (*rule.clauses, *waived))), GENERAL)

    def _home_of_target(self, clause: Clause) -> str | None:
        routine = self._game.routines.get(clause.target)
        if routine is None or clause in getattr(self._game.values.get(clause.target), "modifiers", ()):
            return self._users.get(("value", clause.target))
        return routine.id if routine.id in self.phases else self._users.get(("routine", routine.id))
