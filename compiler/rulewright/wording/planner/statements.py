"""Statements as steps. A new statement needs a case in `_plan_line`, and its verb in each phrasebook.

case s.Stop():
    return [order(discourse.subject(), "stop")]  # stop: stop here  /  stop: s’arrêter là
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias, assert_never

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Local, Operation, Query, Variable, is_this
from rulewright.model.game import running_order
from rulewright.model.rules import Routine
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    choices,
    choosing,
    company,
    conditions,
    durations,
    expressions,
    loops,
    maps,
    moves,
    parameters,
    recasting,
    sentences,
    several,
    updates,
    uses,
)
from rulewright.wording.planner.discourse import Discourse

Line: TypeAlias = s.Statement | s.Step
# The lines that do one thing, and so make one clause.
Simple: TypeAlias = s.Update | s.Command | s.Create | s.Call | s.AsUsual | s.DoEffect | s.Pay | s.Tell


def plan_block(discourse: Discourse, lines: Sequence[Line]) -> list[t.Step]:
    """A block, or a head and the body after it."""
    return [step for _, step in plan_lines(discourse, lines)]


def plan_lines(discourse: Discourse, lines: Sequence[Line]) -> list[tuple[Line, t.Step]]:
    """Each step, with the line that it came from."""
    planned: list[tuple[Line, t.Step]] = []
    rest = list(recasting.recast(discourse, lines))
    with discourse.scope():
        while rest:
            line = rest.pop(0)
            steps = plan_line(discourse, line, rest)
            if steps and planned and sentences.lead_of(planned[-1][1]) == t.construct("otherwise"):
                steps[0] = sentences.in_either_case(steps[0])
            if len(steps) == 1 and planned and discourse.on_card:
                if both := sentences.for_both(planned[-1][1], steps[0]):
                    planned, steps = planned[:-1], [both]
                else:
                    steps = [
                        sentences.until_then(planned[-1][1], sentences.in_addition(planned[-1][1], steps[0]))
                    ]
            is_last_use = (
                planned and isinstance(let := planned[-1][0], s.Let) and let.local not in locals_read(*rest)
            )
            if (
                is_last_use
                and discourse.on_card
                and (both := sentences.with_letter_last(planned[-1][1], steps))
            ):
                planned, steps = planned[:-1], [both]
            planned += [(line, step) for step in steps]
    return planned


def plan_line(discourse: Discourse, line: Line, rest: list[Line]) -> list[t.Step]:
    """Later lines that make one sentence with this one are taken out of `rest`.

    It also tracks what "it" and "that many" would be taken for.
    """
    tally, found = discourse.tally, discourse.found
    if isinstance(line, Simple):
        with discourse.about(line):
            steps = _plan_line(discourse, line, rest)
    else:
        if isinstance(line, s.ForEach | s.Repeat | s.While | s.As) and not loops.keeps_topic(discourse, line):
            discourse.topic = None
        steps = _plan_line(discourse, line, rest)
    if not _keeps_topic(discourse, line):
        discourse.topic = None
    if isinstance(line, s.Create) and steps and discourse.topic is None and not discourse.pieces_in(line):
        discourse.topic = line.local
    if discourse.found is found and steps:
        discourse.found = None
    if discourse.tally is tally and any(isinstance(part, t.Figure) for part in t.parts_of(tuple(steps))):
        discourse.tally = None
    if isinstance(line, s.Command | s.Call) and isinstance(steps[0], t.Clause):
        _name_by_deed(discourse, line, steps[0])
        discourse.doers.setdefault(t.verb_of(steps[0]), set()).add(t.referent_of(steps[0].subject))
    if (
        isinstance(line, s.Command | s.Update | s.Call)
        and any(line.pronouns)
        and isinstance(steps[0], t.Clause)
    ):
        _bind_pronouns(discourse, line, steps[0])
    return steps


def _keeps_topic(discourse: Discourse, line: Line) -> bool:
    """False if it may have brought in nouns of its own."""
    if isinstance(line, s.Call):
        return discourse.vocabulary.ends_in_hole(discourse.game.routines[line.routine])
    return isinstance(line, Simple | s.Let | s.Choose | s.ChooseSeveral | s.RevealFrom)


def _name_by_deed(discourse: Discourse, line: s.Command | s.Call, order: t.Clause) -> None:
    """What has been burned is "the burned card" from then on."""
    if isinstance(line, s.Call):
        routine = discourse.game.routines[line.routine]
        if not discourse.vocabulary.is_transitive(routine):
            return
        piece, order = line.arguments[0], t.order(t.YOU, order.verb)
    elif order.verb in ("reveal", "discard"):
        piece, order = line.operands[0], t.order(t.YOU, order.verb)
    else:
        return
    if isinstance(piece := discourse.bare(piece), Variable) and (
        piece.type.base is Base.PIECE or piece.local in discourse.singles
    ):
        discourse.refer_by_deed(piece.local, order)
    else:
        discourse.refer_by_deed(None, order)


def _bind_pronouns(discourse: Discourse, line: s.Command | s.Update | s.Call, order: t.Clause) -> None:
    if isinstance(line, s.Update):
        noun = t.NounPhrase(t.Term("number"))
        if isinstance(line.target, CounterRef):
            noun = expressions.counter_noun(discourse, line.target)
        several.bind_pronouns(discourse, line.pronouns, order, noun)
        return
    if isinstance(line, s.Call):
        assert line.fills
        sorts = [
            each.type
            for each in discourse.game.routines[line.routine].parameters
            if each.type.base in (Base.PIECE, Base.DESIGN)
        ]
        noun = t.NounPhrase(
            discourse.vocabulary.noun_of_type(sorts[0])
            if sorts
            else discourse.vocabulary.noun_of_items(line.fills)
        )
        numbers = [discourse.figure(each) for each in line.arguments if each.type.base is Base.NUMBER]
        is_one = (
            set(numbers) <= {1}
            and line.several is None
            and discourse.vocabulary.is_for_one(discourse.game.routines[line.routine])
        )
        several.bind_pronouns(discourse, line.pronouns, order, noun, is_one)
        discourse.origins |= dict.fromkeys(filter(None, line.pronouns[:1]), line.fills)
        return
    pieces = line.operands[0]
    noun = t.NounPhrase(discourse.vocabulary.noun_of_items(pieces))
    several.bind_pronouns(discourse, line.pronouns, order, noun, pieces.type.base is Base.PIECE)
    for local in filter(None, line.pronouns[:2]):
        discourse.origins[local] = line.operands[0 if line.verb in ("reveal", "look") else -1]


def _plan_line(discourse: Discourse, line: Line, rest: list[Line]) -> list[t.Step]:
    match line:
        case s.Let():
            return _plan_let(discourse, line, rest)
        case s.Choose():
            return choosing.plan_choose(discourse, line.selection, rest, is_blind=line.is_blind)
        case s.Require():
            return [t.construct("require", a=conditions.plan_claim(discourse, line.condition))]
        case s.Pay():
            return [updates.plan_payment(discourse, line)]
        case s.Update():
            return [company.plan_turn_counter(discourse, line) or updates.plan_update(discourse, line, rest)]
        case s.Command():
            return [moves.in_chosen_order(discourse, _plan_command(discourse, line, rest), line.ordered_by)]
        case s.IfFound():
            return _plan_if_found(discourse, line)
        case s.ChooseSeveral():
            return several.plan_choice(discourse, line, rest)
        case s.RevealFrom():
            return [several.plan_revealing(discourse, line)]
        case s.Temporarily():
            return durations.plan_temporarily(discourse, line)
        case s.Later():
            return durations.plan_later(discourse, line)
        case s.Reschedule():
            return [durations.plan_reschedule(discourse, line)]
        case s.DoAction():
            return durations.plan_do_action(discourse, line)
        case s.LeaveLoop():
            return [t.order(discourse.subject(), "leave loop")]
        case s.AsUsual():
            return [_plan_as_usual(discourse, line)]
        case s.Create():
            if (
                rest
                and choosing.acts_on(discourse, rest[0], line.local)
                and moves.is_only_made(discourse, line)
            ):
                return []
            return [moves.plan_creation(discourse, line, rest)]
        case s.If():
            return _plan_if(discourse, line)
        case s.ForEach():
            return loops.plan_for_each(discourse, line)
        case s.Repeat():
            return loops.plan_repeat(discourse, line, rest)
        case s.While():
            return loops.plan_while(discourse, line)
        case s.As():
            return _plan_as(discourse, line)
        case s.Call() if line.routine == discourse.replaced:  # unlike `as usual`, it sets off triggers again
            return [t.with_adjuncts(plan_call(discourse, line), t.adjunct("afresh"))]
        case s.Call():
            return [plan_call(discourse, line)]
        case s.DoPhase():
            phases = running_order(discourse.game.routines, line.phase)
            return [_plan_phase(discourse, line, phase) for phase in phases if discourse.figures.is_on(phase)]
        case s.DoEffect():
            return [_plan_effect(discourse, line)]
        case s.Attempt():
            return choices.plan_attempt(discourse, line)
        case s.Offer():
            return choices.plan_offer(discourse, line)
        case s.TakeAction():
            return choices.plan_take_action(discourse, line)
        case s.Pick():
            return choices.plan_pick(discourse, line)
        case s.Stop() if discourse.actor:  # it isn't only that player who stops
            return [t.construct("nothing more happens")]
        case s.Stop():
            return [t.order(discourse.subject(), "stop")]
        case s.EndGame():
            return [company.plan_ending(discourse, line)]
        case s.LoseGame():
            return [company.plan_losing(discourse, line)]
        case s.Tell():
            return [company.plan_telling(discourse, line)]
        case _:
            assert_never(line)


def _plan_if_found(discourse: Discourse, line: s.IfFound) -> list[t.Step]:
    steps = plan_line(discourse, line.command, [])
    if line.command.operands[0].type.base is Base.PIECE:
        return steps + choices.plan_outcomes(discourse, line.then, line.otherwise)
    steps += plan_under(discourse, t.construct("if there were any"), line.then)
    return steps + plan_under(discourse, t.construct("if there were none"), line.otherwise)


def plan_call(discourse: Discourse, line: s.Call | s.AsUsual, *times: t.Argument) -> t.Clause:
    subject, routine = expressions.plan_phrase(discourse, line.player), discourse.game.routines[line.routine]
    amount = uses.drawing_up(discourse, line)
    for local, given in zip(routine.parameters, line.arguments, strict=False):
        if (
            local.name == discourse.vocabulary.doer_of(routine)
            and isinstance(given, Variable)
            and not is_this(given)
        ):
            discourse.next_topic = given.local if discourse.topic is None else None  # "equal to its attack"
    use = uses.plan_use(discourse, routine, subject, line.arguments, discourse.vocabulary.understood(line))
    use = replace(use, arguments=(*times, *use.arguments))
    if amount and use.arguments[0].amount:
        use = replace(use, arguments=(replace(use.arguments[0], amount=amount),))
    return uses.by_its_doer(discourse, uses.with_rate_last(discourse, subject, use), is_for_card=True)


def _plan_as_usual(discourse: Discourse, line: s.AsUsual) -> t.Clause:
    if goes_ahead(discourse, line):
        return t.order(expressions.plan_phrase(discourse, line.player), "go ahead")
    return plan_call(discourse, line)


def goes_ahead(discourse: Discourse, line: object) -> bool:
    """Whether it lets what was replaced happen just as it would have."""
    if not isinstance(line, s.AsUsual):
        return False
    pairs = zip(line.arguments, discourse.game.routines[line.routine].names, strict=True)
    return all(isinstance(each, Variable) and each.local is name for each, name in pairs)


def _plan_effect(discourse: Discourse, line: s.DoEffect) -> t.Clause:
    subject = expressions.plan_phrase(discourse, line.player)
    effect = expressions.owned(discourse, expressions.effect_noun(discourse, line.field), line.piece)
    clause = t.order(subject, "resolve", effect)
    if line.as_piece is None:
        return clause
    if is_this(line.as_piece):
        return replace(clause, verb="copy")
    return t.with_adjuncts(clause, t.adjunct("as if on", a=expressions.plan_phrase(discourse, line.as_piece)))


def _plan_command(discourse: Discourse, command: s.Command, rest: list[Line]) -> t.Clause:
    first, *others = command.operands
    subject = discourse.subject()
    match command.verb:
        case "move" | "move_under":
            return moves.plan_move(discourse, subject, command, rest)
        case "remove":
            return t.order(subject, "remove", moves.plan_moved(discourse, first))
        case "look":
            if not discourse.is_acting(others[0]):
                subject = expressions.plan_phrase(discourse, others[0])
            return t.order(
                subject, "look", expressions.plan_phrase(discourse, moves.as_whole(discourse, first))
            )
        case "shuffle" | "reveal":
            return t.order(
                subject, command.verb, expressions.plan_phrase(discourse, moves.as_whole(discourse, first))
            )
        case "roll":
            return t.order(subject, "roll dice", maps.plan_dice(discourse, first))
        case "swap" | "exchange" | "confide":
            one, other = (expressions.plan_phrase(discourse, each) for each in command.operands)
            return t.order(subject, "confide" if command.verb == "confide" else "swap", one, a=other)
        case "transform":
            piece = expressions.plan_phrase(discourse, first)
            form = expressions.plan_instance(discourse, others[0])
            is_known = isinstance(form, t.Mention) and parameters.is_one_piece(form)
            return t.order(subject, "transform like" if is_known else "transform", piece, a=form)
        case "give":
            module = expressions.plan_phrase(discourse, first)
            if discourse.is_acting(others[0]):
                return t.order(subject, "take", module)
            return t.order(subject, "give", module, a=expressions.plan_phrase(discourse, others[0]))
        case _:
            assert_never(command.verb)


def plan_under(
    discourse: Discourse, lead: t.Node, lines: Sequence[Line], is_closed: bool = False
) -> list[t.Step]:
    """Some lines after a lead such as "otherwise". If they say nothing, neither does the lead.

    `is_closed`: an "otherwise" follows, which mustn't seem to belong to an "if you do" among them.
    """
    steps = plan_block(discourse, lines)
    if not steps:
        return []
    whole = sentences.introduce(lead, steps)
    runs_on = isinstance(whole, t.Construction) and whole.key == "run on"
    return [t.Listing(lead, tuple(steps)) if is_closed and runs_on else whole]


def _plan_let(discourse: Discourse, let: s.Let, rest: Sequence[Line]) -> list[t.Step]:
    local, value = let.local, discourse.resolved(let.value)
    discourse.origins[local] = value
    is_changed = any(
        isinstance(node, s.Update) and isinstance(node.target, Variable) and node.target.local is local
        for node in walk(*rest)
    )
    if not is_changed and _needs_no_name(discourse, let, rest):
        discourse.inlined[local] = value
        if (number := discourse.figure(value)) is not None:
            discourse.known[local] = number
        return []
    if local.type.base not in (Base.PIECE, Base.DESIGN, Base.PLAYER) or is_changed:
        with discourse.about(value):
            meaning = expressions.plan_phrase(discourse, value)
        discourse.topic = None
        return [t.construct("let", name=discourse.name_by_letter(local), a=meaning)]
    is_used_at_once = _is_used_at_once(local, rest)
    subject = t.YOU if is_used_at_once else discourse.subject()
    with discourse.about(value), discourse.after_the_subject():
        meaning = expressions.plan_phrase(discourse, value)
    noun = discourse.vocabulary.noun_of(local)
    if isinstance(meaning, t.NounPhrase) and isinstance(value, Query):
        noun = meaning.noun
    elif noun == t.Term("piece"):
        noun = discourse.vocabulary.noun_of_items(value)
    discourse.introduce(local, noun, meaning if is_used_at_once else None)
    return [] if is_used_at_once else [t.order(subject, "note", meaning)]


def _needs_no_name(discourse: Discourse, let: s.Let, rest: Sequence[Line]) -> bool:
    value = discourse.resolved(let.value)
    if isinstance(value, Variable | Constant) or discourse.figure(value) is not None:
        return True
    reads = sum(isinstance(node, Variable) and node.local is let.local for node in walk(*rest))
    if any(
        discourse.is_local(next(iter(discourse.operands(n, "top_few")), None), let.local)
        for n in walk(*rest)
        if isinstance(n, Operation)
    ):
        return False  # "the top X cards"
    if reads == 1 and isinstance(rest[0], s.Temporarily) and let.local in locals_read(rest[0]):
        return not discourse.has_letters  # it too works out its amounts at once
    return reads == 0 or (reads == 1 and _is_used_at_once(let.local, rest))


def _is_used_at_once(local: Local, rest: Sequence[Line]) -> bool:
    """Before anything else can happen, so that its meaning can stand in its place."""
    first = next((line for line in rest if not isinstance(line, s.Let) or local in locals_read(line)), None)
    if isinstance(first, s.If):
        return local in locals_read(first.condition)
    return isinstance(first, Simple | s.Require | s.Let | s.Choose) and local in locals_read(first)


def _plan_if(discourse: Discourse, line: s.If, key: str = "if") -> list[t.Step]:
    def lead(holds: bool) -> t.Node:
        with discourse.about(line.condition):
            return t.construct(key, a=conditions.plan_claim(discourse, line.condition, holds))

    if key == "if" and (settled := discourse.figures.settled(line.condition)) is not None:
        return plan_block(discourse, line.then if settled else line.otherwise)
    if key == "if" and line.then and not line.otherwise:
        if several.asks_for_any(discourse, line.condition):
            return plan_under(discourse, choices.if_done(discourse), line.then)
        return plan_under(discourse, lead(True), line.then)
    steps = []
    if line.then:
        opening, topic = lead(True), discourse.topic
        steps = plan_under(discourse, opening, line.then, is_closed=True)
        others = (each for each in discourse.pieces_in(line.then) if each is not topic)
        if all(isinstance(each, Local) and each.name == "this" for each in others):
            discourse.topic = topic  # "put it under this ship. Otherwise, discard it"
    if not steps:
        return plan_under(discourse, lead(False), line.otherwise)
    match line.otherwise:
        case (s.If() as other,):
            return steps + _plan_if(discourse, other, "else if")
    return steps + plan_under(discourse, t.construct("otherwise"), line.otherwise)


def _plan_as(discourse: Discourse, line: s.As) -> list[t.Step]:
    player = discourse.resolved(line.player)
    with discourse.scope():
        if isinstance(player, Variable):
            discourse.inlined[line.local] = player
            discourse.actor = None if discourse.is_you(player) else player.local
        else:
            with discourse.trial():  # it is the local that will be mentioned
                who = expressions.plan_phrase(discourse, player)
            discourse.persons -= {t.referent_of(who)}
            discourse.introduce(line.local, t.Term("player"), who)
            discourse.origins[line.local] = player
            discourse.actor = line.local
        return plan_block(discourse, line.body)


def _plan_phase(discourse: Discourse, line: s.DoPhase, phase: Routine) -> t.Step:
    """A phase that needs a player's own module is only for those who play with it."""
    if phase.id == line.phase and (line.until or line.until_all_pass):
        return company.plan_turn_taking(discourse, line, phase)
    modules = discourse.nouns.modules
    own = [t.Title(modules[name]) for name in sorted(phase.needs) if modules[name].per_player]
    if not phase.per_player:
        subject = expressions.plan_phrase(discourse, line.player)
        step = t.order(subject, t.Deed(phase))
        if not own:
            return step
        return sentences.introduce(
            t.construct("if", a=t.fact(subject, "has_module", t.coordinate(own))), [step]
        )
    each = t.NounPhrase(t.Term("player"), "each")
    if own:
        plays_with = t.fact(t.Mention(line, each), "has_module", t.coordinate(own))
        each = t.modify(each, t.Relative(line, (plays_with,), is_person=True))
    return t.order(t.Mention((line, phase), each, is_person=True), t.Deed(phase))
