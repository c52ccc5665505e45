"""Warnings about order: one that matters and that nobody chose, and one that is asked for in vain.

Lines for one moment run in the order of the pack, which for two unrelated modules comes down to their ids.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from rulewright.check.errors import CheckError
from rulewright.check.lasting.conflicts import contradict
from rulewright.check.lints.footprints import Footprints, find_clash
from rulewright.check.lints.survey import Survey
from rulewright.check.names import Names
from rulewright.model import statements as s
from rulewright.model.building import conjuncts
from rulewright.model.expressions import (
    Code,
    CounterRef,
    Expr,
    Operation,
    Query,
    Selection,
    ValueRef,
    Variable,
)
from rulewright.model.game import STANDING, TURN_ORDER, Game
from rulewright.model.happenings import CounterChange, Movement
from rulewright.model.nouns import Nouns
from rulewright.model.rules import Anywhere, Clause, Modifier, Routine, Trigger, Value
from rulewright.model.walk import rewrite, shape_of, walk

_BLIND_TO_ORDER = ("count", "any", "sum", "highest", "lowest", "all")
_READ_IN_ORDER = (STANDING, TURN_ORDER)
_ASKING = (s.Choose, s.Offer, s.TakeAction, s.ChooseSeveral, s.DoAction)
_CUTTING_SHORT = (s.Stop, s.LeaveLoop)


class Rival(NamedTuple):
    """One of several things that take their turns at one moment."""

    code: Clause | Routine
    module: str
    needs: frozenset[str]


def find_order_warnings(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    footprints = Footprints(game)
    yield from _unstated_orders(names, game, survey, footprints)
    yield from _idle_orders(survey, footprints)


# Between modules


def _unstated_orders(
    names: Names, game: Game, survey: Survey, footprints: Footprints
) -> Iterator[CheckError]:
    """Once for each pair of modules, as one `after` settles all that is between them."""
    earlier, reported = _modules_before(game.nouns), set()
    for rivals in _rivals_by_moment(names, game, survey).values():
        by_module: dict[str, list[Rival]] = defaultdict(list)
        for rival in rivals:
            by_module[rival.module].append(rival)
        for pair in combinations(by_module, 2):
            if pair in reported or pair[0] in earlier[pair[1]] or pair[1] in earlier[pair[0]]:
                continue
            for first, second in product(by_module[pair[0]], by_module[pair[1]]):
                if _can_meet(names, first, second) and (why := _why_order_matters(first, second, footprints)):
                    reported.add(pair)
                    yield _unstated_order(first, second, why)
                    break


def _unstated_order(first: Rival, second: Rival, why: str) -> CheckError:
    message = f"Nothing says whether `{first.module}` or `{second.module}` goes first here, and {why}."
    hint = (
        f"For now `{first.module}` does. To keep that, add `after: [{first.module}]` to the module "
        f"`{second.module}`, or else add `after: [{second.module}]` to `{first.module}`."
    )
    return CheckError("unstated-order", message, second.code.span, hint, [("the other", first.code.span)])


def _modules_before(nouns: Nouns) -> dict[str, set[str]]:
    """Those that each module is said to follow, directly or not."""
    found: dict[str, set[str]] = {}
    for name, module in nouns.modules.items():
        direct = (*module.requires, *module.after)
        found[name] = set(direct).union(*(found.get(other, ()) for other in direct))
    return found


def _rivals_by_moment(names: Names, game: Game, survey: Survey) -> dict[Hashable, list[Rival]]:
    """Each list is in the order in which they run."""
    moments: dict[Hashable, list[Rival]] = defaultdict(list)
    if len(game.nouns.modules) < 2:
        return moments
    modules = {item.clause: item.author.entry.module for item in names.lasting.written}

    def add_clause(moment: Hashable, clause: Clause) -> None:
        if module := modules[clause]:
            moments[moment].append(Rival(clause, module, clause.needs | {module}))

    for routine in game.routines.values():
        for trigger in routine.triggers:
            add_clause((routine.id, trigger.timing), trigger)
        for requirement in routine.requirements:
            add_clause((routine.id, "to"), requirement)
        beside: list[Hashable] = [("phase", each.side, each.anchor.text) for each in routine.insertions]
        for moment in ["keywords"] if routine.role == "keyword" else beside:
            if routine.module:
                moments[moment].append(Rival(routine, routine.module, routine.needs))
    for listener in game.listeners:
        add_clause(_moment_of(listener), listener)
    for name in _lists_read_in_order(survey):
        for modifier in game.values[name].modifiers:
            if modifier.change == "extend":
                add_clause(name, modifier)
    return moments


def _moment_of(listener: Trigger) -> Hashable:
    match happening := listener.event and listener.event.happening:
        case CounterChange():
            return listener.timing, "counter", happening.counter
        case Movement():
            return listener.timing, happening.verb, happening.place
    return listener.timing, "effect", happening


def _lists_read_in_order(survey: Survey) -> list[str]:
    blind = {op.operands[0] for op in survey.each(Operation) if op.operator in ("contains", "length")}
    blind |= {query.selection.source for query in survey.each(Query) if query.kind in _BLIND_TO_ORDER}
    read = [ref.value for ref in survey.each(ValueRef) if ref.type.item and ref not in blind]
    looked_for = [root.id for root in survey.nodes if isinstance(root, Value) and root.id in _READ_IN_ORDER]
    return list(dict.fromkeys([*read, *looked_for]))


def _modules_exclude_each_other(names: Names, one: Rival, other: Rival) -> bool:
    modules, theirs = names.nouns.modules, names.implied_by(other.needs)
    for ours in (modules[name] for name in names.implied_by(one.needs)):
        is_grouped = ours.group and any(modules[name].group == ours.group for name in theirs - {ours.id})
        if is_grouped or not theirs.isdisjoint(ours.excludes):
            return True
    return False


def _is_lifted_by(clause: Clause, other: Clause) -> bool:
    return any(lifting.rule == other.rule for lifting in clause.unless)


def _can_meet(names: Names, one: Rival, other: Rival) -> bool:
    if _modules_exclude_each_other(names, one, other):
        return False
    if isinstance(one.code, Routine) or isinstance(other.code, Routine):
        return True
    if _is_lifted_by(one.code, other.code) or _is_lifted_by(other.code, one.code):
        return False
    if _is_about_itself(one.code) and _is_about_itself(other.code):
        return False
    tests = product(conjuncts(one.code.condition), conjuncts(_condition_in_terms_of(other.code, one.code)))
    return not any(contradict(names, a, b) or contradict(names, b, a) for a, b in tests)


def _is_about_itself(clause: Clause) -> bool:
    """Two designs' lines about `this` are never about one piece."""
    whereabouts = clause.bearer and clause.bearer.whereabouts
    is_own = isinstance(whereabouts, Anywhere) and not any(each.is_carrier for each in whereabouts.subjects)
    return is_own and clause.section != "keywords"


def _condition_in_terms_of(clause: Clause, other: Clause) -> Expr | None:
    """Each line for an event has names of its own for it."""
    if not (isinstance(clause, Trigger) and isinstance(other, Trigger) and clause.event and other.event):
        return clause.condition
    same = {clause.event.piece: other.event.piece, clause.event.key: other.event.key}

    def rename(node: Code) -> Code:
        if isinstance(node, Variable) and (local := same.get(node.local)):
            return Variable(node.span, node.type, local)
        return node

    return rewrite(clause.condition, rename)


def _why_order_matters(first: Rival, second: Rival, footprints: Footprints) -> str:
    one, other = first.code, second.code
    if isinstance(one, Modifier) and isinstance(other, Modifier):
        is_same = shape_of(one.amount) == shape_of(other.amount)
        return "" if is_same else f"both add to the end of `{one.target}`"
    if isinstance(one, Trigger) and one.timing == "instead":
        return "both replace the same thing"
    clash = find_clash(footprints.of(one), footprints.of(other))
    return f"the order matters for {clash}" if clash else ""


# In a selection


def _idle_orders(survey: Survey, footprints: Footprints) -> Iterator[CheckError]:
    """`for each player by highest coins: gain 1 point` reads as if only the richest gained it."""
    idle = [query.selection for query in survey.each(Query) if query.kind in _BLIND_TO_ORDER]
    for line in survey.each(s.Command):
        if line.verb in ("remove", "reveal", "look") and line.pronouns == s.NO_PRONOUNS:
            idle += [
                each.selection for each in line.operands if isinstance(each, Query) and each.kind == "each"
            ]
    loops = (loop for loop in survey.each(s.ForEach) if _only_sorts(loop.selection))
    idle += [loop.selection for loop in loops if not _depends_on_order(loop, footprints)]
    for selection in filter(_only_sorts, idle):
        assert selection.order
        end = "highest" if selection.descending else "lowest"
        message = f"`by {end}` only sorts here and leaves nothing out, and the order makes no difference."
        hint = f"For only those that tie for first place, write `with the {end}`. For all, remove it."
        yield CheckError("idle-order", message, selection.order.span, hint)


def _only_sorts(selection: Selection) -> bool:
    return selection.order is not None and not selection.only_best


def _depends_on_order(loop: s.ForEach, footprints: Footprints) -> bool:
    """Whether one turn of the loop can bear on another, or a player sees the order."""
    own = list(walk(loop.body))
    if any(isinstance(node, _CUTTING_SHORT) or _sets_a_name(node) for node in own):
        return True
    if any(isinstance(node, _ASKING) for node in walk(*footprints.reach(loop.body))):
        return True
    # What only touches each item's own counters can't bear on another's.
    refs = [node for node in own if isinstance(node, CounterRef)]
    item = loop.selection.local
    shared = {
        ref.counter for ref in refs if not (isinstance(ref.subject, Variable) and ref.subject.local is item)
    }
    shared |= {access.id for callee in footprints.reach(loop.body)[1:] for access in footprints.of(callee)}
    personal = {ref.counter for ref in refs} - shared
    footprint = frozenset(access for access in footprints.of(loop.body) if access.id not in personal)
    return find_clash(footprint, footprint) is not None


def _sets_a_name(node: Code) -> bool:
    return isinstance(node, s.Update) and isinstance(node.target, Variable)
