"""Triggers, and what `to` adds to an action, each as a lead and the steps that follow it.

when another unit leaves play: draw 1 card  ->  Whenever one of your other units leaves play, draw 1 card.
"""

from dataclasses import replace

from rulewright.model.expressions import Expr, Local
from rulewright.model.game import ROOT_PHASE
from rulewright.model.happenings import Movement
from rulewright.model.rules import Event, Requirement, Routine, Trigger
from rulewright.model.statements import AsUsual, DoEffect, If, Later, Offer
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, events, history, parameters, periods, sentences, statements
from rulewright.wording.planner.discourse import Discourse

_CIRCUMSTANCES = {"it is": "in the course of", "it is not": "outside of", "it happens as": "just as"}


def plan_trigger(
    discourse: Discourse, trigger: Trigger, next_time: t.Adjunct | None = None, once: bool = False
) -> t.Step:
    """`next_time` says how long a trigger that only fires once waits for that. `once`: that has been said."""
    if change := _change_of_amount(discourse, trigger):
        lead, _ = _plan_lead(discourse, replace(trigger, body=()), next_time)
        return sentences.introduce(lead, [change])
    lead, is_replacement = _plan_lead(discourse, trigger, next_time)
    lead = _as_one_occasion(lead) if once or discourse.is_under_heading else lead
    outer, discourse.replaced = discourse.replaced, trigger.target if is_replacement else ""
    is_up_to_you = is_replacement and _may_go_ahead(discourse, trigger)
    body = (
        (replace(trigger.body[0], otherwise=()),)
        if is_up_to_you and isinstance(trigger.body[0], Offer)
        else trigger.body
    )
    steps = statements.plan_block(discourse, body) or [t.construct("nothing happens")]
    discourse.replaced = outer
    if is_up_to_you:  # "you may … instead. If you do, …"
        first, *others = steps
        if isinstance(first, t.Clause):
            return sentences.introduce(lead, [t.with_adjuncts(first, t.adjunct("in its place")), *others])
        steps.append(sentences.introduce(t.construct("otherwise"), [t.order(t.YOU, "go ahead")]))
    elif (
        is_replacement
        and len(body) == 1
        and isinstance(body[0], Offer)
        and body[0].optional
        and not body[0].otherwise
    ):
        steps.append(sentences.introduce(t.construct("if you do not"), [t.construct("nothing happens")]))
    steps = steps if is_replacement else _with_time_last(trigger, steps)
    if is_replacement and steps == [t.construct("nothing happens")]:
        return _as_staying(lead) or sentences.introduce(lead, [t.construct("it does not happen")])
    if not is_replacement or any(statements.goes_ahead(discourse, node) for node in walk(trigger.body)):
        return sentences.govern(lead, steps, is_apart=discourse.on_card and not trigger.lease)
    if sentence := sentences.in_one_sentence(steps):
        key = "instead" if len(steps) == 1 else "instead first"
        return t.construct("lead", title=lead, text=t.construct(key, a=sentence))
    if _may_do_nothing(trigger, steps):  # or else the reader would let it happen as usual
        steps.append(sentences.introduce(t.construct("otherwise"), [t.construct("nothing happens")]))
    return t.Listing(t.construct("instead of it", a=lead), tuple(steps))


def _change_of_amount(discourse: Discourse, trigger: Trigger) -> t.Clause | None:
    """ "increase that amount by 1", for a replacement that changes nothing else."""
    match trigger.body:
        case (AsUsual(routine=name, arguments=arguments, player=player),):
            routine = discourse.game.routines[name]
        case _:
            return None
    changed = [
        pair
        for pair in zip(routine.names, arguments, strict=True)
        if not discourse.is_local(pair[1], pair[0])
    ]
    is_for_the_same = discourse.is_local(player, routine.player)
    if len(changed) != 1 or not is_for_the_same or changed[0][0] in locals_read(trigger.condition):
        return None
    ((amount, instead),) = changed
    numbers = [each for each in routine.names if each.type.base is Base.NUMBER]
    if numbers != [amount] or discourse.vocabulary.may_leave_out(routine, amount.name):
        return None
    for operator in ("add", "subtract", "multiply"):
        match discourse.operands(instead, operator):
            case (usual, step) if discourse.is_local(usual, amount) and (size := discourse.figure(step)):
                return t.order(t.YOU, f"{operator} amount", t.Figure(size))
    return None


def _with_time_last(trigger: Trigger, steps: list[t.Step]) -> list[t.Step]:
    """ "after …, destroy it at the end of this turn", so that two times don't stand side by side."""
    match trigger.body, steps:
        case (*_, Later()), [
            *before,
            t.Construction("lead", ((_, time), (_, t.Clause(t.You(), mood="order") as order))),
        ]:
            if not any(isinstance(part, t.Relative) for part in t.parts_of(order)):
                for run in (part for part in t.parts_of(time) if isinstance(part, t.NounPhrase)):
                    time = (
                        t.swapped(time, run, replace(run, determiner="the"))
                        if run.determiner == "this"
                        else time
                    )
                return [*before, t.with_adjuncts(order, t.adjunct("followed by", a=time))]
    return steps


def _may_go_ahead(discourse: Discourse, trigger: Trigger) -> bool:
    """Whether it is one `may`, and to pass leaves things as they would have been."""
    match trigger.body, trigger.event:
        case (Offer(optional=True, otherwise=(DoEffect(as_piece=None) as again,)),), Event() as event:
            is_the_same = again.field == event.happening and discourse.is_local(again.piece, event.piece)
            return is_the_same and discourse.is_local(again.player, event.player)
        case (Offer(optional=True, otherwise=(usual,)),), _:
            return statements.goes_ahead(discourse, usual)
    return False


def _may_do_nothing(trigger: Trigger, steps: list[t.Step]) -> bool:
    """Whether all of its body hangs on one "if"."""
    match trigger.body, [sentences.lead_of(step) for step in steps]:
        case (If(otherwise=()),), [t.Construction("if")]:
            return True
    return False


def _as_staying(lead: t.Node) -> t.Clause | None:
    """ "This card stays in play", for a leaving that is always prevented."""
    match lead:
        case t.Construction("if it would", ((_, t.Clause(t.Mention() as piece, "leaves play") as leaving),)):
            if parameters.is_one_piece(piece):
                return replace(leaving, verb="stays in play", modal=None)
    return None


def _as_one_occasion(lead: t.Node) -> t.Node:
    match lead:
        case t.Construction("and if", (("a", first), condition)):
            return replace(lead, holes=(("a", _as_one_occasion(first)), condition))
        case t.Construction("whenever" | "after doing"):
            return replace(lead, key="when")
    return lead


def plan_requirement(discourse: Discourse, requirement: Requirement) -> t.Step:
    action = discourse.game.routines[requirement.target]
    is_own = requirement.owner is None or parameters.is_done_by_its_holder(action, requirement)
    code = (*requirement.costs, *requirement.head, *requirement.body)
    tests = parameters.introduce_player(
        discourse, action.player, replace(requirement, owner=None) if is_own else requirement
    )
    deed, tests = parameters.plan_deed(
        discourse, action, parameters.mention(discourse, action.player), tests, code
    )
    is_cost = bool(requirement.costs or requirement.head)
    if is_cost and deed.subject == t.YOU:
        lead = t.construct("extra cost to", a=replace(deed, mood="infinitive"))
    else:
        lead = t.construct("extra cost when" if is_cost else "in doing", a=deed)
    if not is_own:
        discourse.actor = action.player
    if tests:
        lead = t.construct("and if", a=lead, b=conditions.plan_all(discourse, tests))
    return sentences.introduce(lead, statements.plan_block(discourse, code))


def plan_occasion(discourse: Discourse, trigger: Trigger) -> tuple[t.Clause | None, list[Expr]]:
    """What sets a trigger off, with the tests that this doesn't take in. None for `as soon as`."""
    event, routine = trigger.event, discourse.game.routines.get(trigger.target)
    if event and event.happening is None:
        return None, parameters.introduce_player(discourse, event.player, replace(trigger, owner=None))
    if event:
        subject, tests = _plan_doer(discourse, event.player, trigger, parameters.is_about_its_card(trigger))
        clause, tests = events.plan_event(discourse, event, subject, tests, trigger.body)
    else:
        assert routine
        subject, tests = _plan_doer(
            discourse, routine.player, trigger, parameters.is_done_by_its_holder(routine, trigger)
        )
        if routine.role == "phase":
            edge = "ends" if trigger.timing == "after" else "begins"
            return t.fact(_plan_run(discourse, routine, subject, "a"), edge), tests
        clause, tests = parameters.plan_deed(discourse, routine, subject, tests, trigger.body)
    clause, tests = _with_circumstance(discourse, *_for_yourself(discourse, clause, tests))
    pieces = {
        part.referent
        for part in t.parts_of(clause)
        if isinstance(part, t.Mention) and _is_piece(part.referent) and part.referent in discourse.referents
    }
    sole = pieces.pop() if len(pieces) == 1 else None
    discourse.topic = sole if isinstance(sole, Local) else None
    return clause, tests


def _with_circumstance(
    discourse: Discourse, clause: t.Clause, tests: list[Expr]
) -> tuple[t.Clause, list[Expr]]:
    """ "during your turn" and "as you play an event" go with the occasion itself."""
    for test in tests:
        with discourse.trial():
            claim = conditions.plan_claim(discourse, test) if history.is_about_a_run(test) else None
        match claim:
            case t.Clause(t.NounPhrase() as run, "is under way", negated=negated):
                run = replace(run, determiner="the") if run.qualifiers else run  # it has a name of its own
                claim = t.construct("it is not" if negated else "it is", a=run)
        if isinstance(claim, t.Construction) and (key := _CIRCUMSTANCES.get(claim.key)):
            others = [each for each in tests if each is not test]
            is_by_phrase = isinstance(clause.verb, t.Deed) and clause.verb.use is not None
            if key == "just as" and is_by_phrase and clause.subject == t.YOU and _is_by_you(claim):
                clause = replace(clause, subject=t.ANYONE)  # it is done for you, but not always by your card
            return t.with_adjuncts(clause, t.Adjunct(key, claim.holes)), others
    return clause, tests


def _for_yourself(discourse: Discourse, clause: t.Clause, tests: list[Expr]) -> tuple[t.Clause, list[Expr]]:
    """ "you take a card from the market for yourself", if one test is that you then own it."""
    if clause.verb != "leaves by" or clause.subject != t.YOU:
        return clause, tests
    for test in tests:
        with discourse.trial():
            claim = conditions.plan_claim(discourse, test)
        match claim:
            case t.Clause(t.You(), "own", owned, negated=False):
                if t.referent_of(owned) == t.referent_of(clause.object):
                    others = [each for each in tests if each is not test]
                    return t.with_adjuncts(clause, t.adjunct("for yourself")), others
    return clause, tests


def _is_by_you(circumstance: t.Construction) -> bool:
    return any(isinstance(deed, t.Clause) and deed.subject == t.YOU for _, deed in circumstance.holes)


def _is_piece(referent: object) -> bool:
    return isinstance(referent, Local) and referent.type.base is Base.PIECE


def _plan_lead(discourse: Discourse, trigger: Trigger, next_time: t.Adjunct | None) -> tuple[t.Node, bool]:
    """The lead, and whether "instead" must still be said."""
    routine = discourse.game.routines.get(trigger.target)
    is_limited = next_time is not None or trigger.once_each is not None
    if routine and routine.role == "phase" and not is_limited:
        return _plan_phase_lead(discourse, trigger, routine), False
    occasion, tests = plan_occasion(discourse, trigger)
    is_replacement = trigger.timing == "instead"
    if occasion and is_replacement:
        occasion = replace(occasion, modal="would")
    elif occasion and trigger.timing == "before" and is_limited and not (routine and routine.role == "phase"):
        occasion = replace(occasion, modal="about to")
    if occasion is None:
        if trigger.once_each and trigger.once_each != ROOT_PHASE and not next_time:
            return _plan_once_each(discourse, trigger.once_each, tests), False
        claim = _plan_tests(discourse, tests)
        return _plan_limited(discourse, trigger, claim, next_time) if is_limited else t.construct(
            "as soon as", a=claim
        ), False
    if not is_limited and not is_replacement:
        return _provided(discourse, _plan_timing(trigger, occasion), tests), False
    whole: t.Claim = occasion
    if tests and next_time:  # "this turn" is about the occasion, and not about the last test
        whole = t.Construction(next_time.key, (("n", occasion), *next_time.holes))
        next_time = t.adjunct("as it is")
    if tests:
        whole = t.construct("and besides if", a=whole, b=_plan_tests(discourse, tests))
    return _plan_limited(discourse, trigger, whole, next_time) if is_limited else t.construct(
        "if it would", a=whole
    ), is_replacement


def _plan_once_each(discourse: Discourse, name: str, tests: list[Expr]) -> t.Node:
    """ "once per turn, as soon as …", or "once on each of your turns" if that is one of the tests."""
    period = periods.period_noun(discourse, name)
    for test in filter(history.is_about_a_run, tests if len(tests) > 1 else ()):
        if conditions.plan_claim(discourse, test) == t.construct("it is", a=replace(period, owner=t.YOU)):
            own = t.construct("each of", n=replace(period, number="plural", owner=t.YOU))
            others = [each for each in tests if each is not test]
            return t.construct("once in", period=own, a=_plan_tests(discourse, others))
    return t.construct("once each", period=period, a=_plan_tests(discourse, tests))


def _plan_limited(
    discourse: Discourse, trigger: Trigger, claim: t.Claim, next_time: t.Adjunct | None
) -> t.Node:
    if next_time:
        return t.construct("next time", a=t.Construction(next_time.key, (("n", claim), *next_time.holes)))
    assert trigger.once_each
    if trigger.may_wait:
        return t.construct(
            "once each when", a=claim, period=periods.period_noun(discourse, trigger.once_each)
        )
    if trigger.once_each == ROOT_PHASE:
        return t.construct("first time", a=claim)
    period = replace(periods.period_noun(discourse, trigger.once_each), determiner="each")
    return t.construct("first time each", a=claim, period=period)


def _plan_timing(trigger: Trigger, occasion: t.Clause) -> t.Construction:
    if trigger.timing == "before" and occasion.subject == t.YOU:
        return t.construct("before you do", does=occasion, do=replace(occasion, mood="infinitive"))
    if trigger.timing == "before":
        return t.construct("before doing", does=occasion, soon=replace(occasion, modal="about to"))
    event = trigger.event
    if event and isinstance(event.happening, str):
        return t.construct("whenever" if trigger.lease else "after doing", does=occasion)
    is_once = parameters.is_about_its_card(trigger) and not (event and (event.amount or event.host))
    is_done_to_it = (
        isinstance(occasion.verb, t.Deed)
        and isinstance(occasion.verb.use, t.Use)
        and len(occasion.verb.use.arguments) == 1
    )
    if is_once and (event or occasion.subject == t.YOU or is_done_to_it):
        return t.construct("when", does=occasion)
    if (
        event
        and isinstance(event.happening, Movement)
        and occasion.subject
        and parameters.is_one_piece(occasion.subject)
    ):
        return t.construct("when", does=occasion)
    return t.construct("whenever" if event or trigger.lease else "after doing", does=occasion)


def _plan_phase_lead(discourse: Discourse, trigger: Trigger, phase: Routine) -> t.Node:
    player, tests = _plan_doer(discourse, phase.player, trigger, is_holders=False)
    discourse.topic = None
    moment = _plan_run(discourse, phase, player, "each")
    return _provided(discourse, t.construct(f"{trigger.timing} phase", name=moment), tests)


def _plan_run(discourse: Discourse, phase: Routine, player: t.Phrase, determiner: t.Determiner) -> t.Phrase:
    """ "each of your turns" on a card, but "each turn" in the rules, which are for everyone."""
    noun = periods.period_noun(discourse, phase.id)
    is_common = discourse.vocabulary.is_common(phase)
    is_for_all = player == t.ANYONE or (player == t.YOU and not discourse.on_card)
    if phase.id == ROOT_PHASE:
        return replace(noun, determiner="the")
    if periods.is_for_the_table(phase):
        noun = replace(noun, determiner=determiner if is_common else "the")
        return noun if player in (t.YOU, t.ANYONE) else t.modify(noun, t.adjunct("for", a=_as_each(player)))
    if is_for_all:
        return replace(noun, determiner=determiner if is_common or player == t.ANYONE else "the")
    if player == t.YOU and is_common and determiner == "each":
        return t.construct("each of", n=replace(noun, number="plural", owner=t.YOU))
    return replace(noun, owner=_as_each(player) if determiner == "each" else player)


def _as_each(player: t.Phrase) -> t.Phrase:
    match player:
        case t.Mention(phrase=t.NounPhrase(determiner="a") as noun):
            return replace(player, phrase=replace(noun, determiner="each"))
    return player


def _plan_doer(
    discourse: Discourse, player: Local, trigger: Trigger, is_holders: bool
) -> tuple[t.Phrase, list[Expr]]:
    """`is_holders`: whoever it is holds the card, and is "you" to it."""
    is_named = player in locals_read(trigger.condition, trigger.body)
    routine = discourse.game.routines.get(trigger.target)
    is_nobodys = routine is not None and periods.is_for_the_table(routine)
    if not is_named and (is_holders or is_nobodys):
        trigger = replace(trigger, owner=None)
    tests = parameters.introduce_player(discourse, player, trigger)
    if trigger.owner and not is_named:
        return t.ANYONE, tests
    return parameters.mention(discourse, player), tests


def _plan_tests(discourse: Discourse, tests: list[Expr]) -> t.Claim:
    with discourse.about(tuple(tests)):
        return conditions.plan_all(discourse, tests) if tests else t.construct("always")


def _provided(discourse: Discourse, lead: t.Node, tests: list[Expr]) -> t.Node:
    return t.construct("and if", a=lead, b=_plan_tests(discourse, tests)) if tests else lead
