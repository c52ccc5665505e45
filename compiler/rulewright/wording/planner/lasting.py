"""Lasting lines as steps: modifiers, restrictions, waivers and refills. `triggers` has those with a block.

    decrease price of unit by 1 if level of unit is 2  ->  Each level 2 unit costs you 1 coin less.

The tests that say what a parameter is go into its description, and only the others follow "if".
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.rules import (
    Clause,
    InPlay,
    Modifier,
    Refill,
    Requirement,
    Routine,
    Rule,
    Script,
    Trigger,
    Waiver,
)
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    changes,
    conditions,
    durations,
    events,
    expressions,
    parameters,
    sentences,
    triggers,
    uses,
)
from rulewright.wording.planner.discourse import Discourse


def plan_lasting(discourse: Discourse, author: Rule | Script) -> list[t.Step]:
    """On a card, each trigger is a paragraph, and so are the other lines together."""
    clauses = [clause for clause in author.clauses if clause.lease is None]
    discourse.start_paragraph()
    if not discourse.on_card:
        return plan_clauses(discourse, clauses, author.waivers)
    modifiers = [clause for clause in clauses if isinstance(clause, Modifier)]
    is_also_played = isinstance(author, Script) and bool(author.head or author.body)
    # A ban on a card that lies in a market would seem to hold already, perhaps against buying that very card.
    is_doubtful = is_also_played or (
        _is_on_show(discourse, author) and any(_action_banned(discourse, each) for each in modifiers)
    )
    from_play = [
        each
        for each in modifiers
        if is_doubtful and each.bearer and isinstance(each.bearer.whereabouts, InPlay)
    ]
    standing = plan_clauses(discourse, [each for each in modifiers if each not in from_play], author.waivers)
    if from_play:
        lead, steps = t.construct("while in play"), plan_clauses(discourse, from_play)
        standing.append(
            sentences.under(lead, steps[0])
            if len(steps) == 1
            else sentences.introduce(lead, steps, conjunction="and")
        )
    others = plan_clauses(discourse, [clause for clause in clauses if clause not in modifiers])
    if is_also_played:
        reacting = (clause for clause in clauses if clause not in modifiers)
        others = [_from_play(discourse, *each) for each in zip(reacting, others, strict=True)]
    paragraphs = [[step] for step in events.with_origins_joined(others)]
    paragraphs.insert(0 if not modifiers or clauses[0] in modifiers else len(paragraphs), standing)
    return [t.Passage(tuple(steps)) for steps in paragraphs if steps]


def _is_on_show(discourse: Discourse, author: Rule | Script) -> bool:
    """Whether all can read the card before it is in play."""
    design = discourse.figures.designs.get(author.design) if isinstance(author, Script) else None
    zone = discourse.nouns.zones.get(design.starts_in or "") if design else None
    return zone is not None and zone.visible == "everyone" and not (zone.in_play or zone.per_player)


def _action_banned(discourse: Discourse, modifier: Modifier) -> Routine | None:
    action = discourse.game.routines.get(modifier.target)
    return action if action and any(each.span == modifier.span for each in action.restrictions) else None


def _from_play(discourse: Discourse, clause: Clause, step: t.Step) -> t.Step:
    """On a card that also does something at once, it must be said for how long it reacts."""
    routine = discourse.game.routines.get(clause.target)
    is_in_play = clause.bearer is not None and isinstance(clause.bearer.whereabouts, InPlay)
    is_a_state = isinstance(clause, Trigger) and clause.event is not None and clause.event.happening is None
    if not is_in_play or is_a_state or (routine and routine.role == "phase"):
        return step
    return sentences.under(t.construct("while in play"), step)


def plan_clauses(
    discourse: Discourse, clauses: Sequence[Clause], waivers: Sequence[Waiver] = ()
) -> list[t.Step]:
    steps: list[t.Step] = []
    for clause in clauses:
        steps.append(_plan_clause(discourse, clause))
        discourse.start_paragraph()
        if clause.lease and isinstance(steps[-1], t.Clause):  # the lines of a duration run on
            things = {
                p.referent for p in t.parts_of(steps[-1]) if isinstance(p, t.Mention) and not p.is_person
            }
            subject = things.pop() if len(things) == 1 else None
            is_one = isinstance(subject, Local) and (
                subject.type.base is Base.PIECE or subject in discourse.singles
            )
            discourse.topic = subject if is_one and isinstance(subject, Local) else None
    return changes.merged(steps) + [_plan_waiver(discourse, waiver) for waiver in waivers]


def _plan_clause(discourse: Discourse, clause: Clause) -> t.Step:
    with discourse.scope():
        if clause.bearer:
            discourse.refer_as_this(clause.bearer.this)
        match clause:
            case Trigger():
                return durations.plan_between_turns(discourse, clause) or triggers.plan_trigger(
                    discourse, clause
                )
            case Requirement():
                return triggers.plan_requirement(discourse, clause)
            case Refill():
                return _plan_refill(discourse, clause)
        assert isinstance(clause, Modifier)
        if action := _action_banned(discourse, clause):
            return _plan_restriction(discourse, clause, action)
        return _plan_modifier(discourse, clause)


def _plan_waiver(discourse: Discourse, waiver: Waiver) -> t.Step:
    game = discourse.game
    rule = game.rules.get(waiver.rule) or game.keywords.get(waiver.rule) or game.nouns.designs[waiver.rule]
    with discourse.scope():
        for local in locals_read(waiver.condition):
            if local.name == "this":
                discourse.refer_as_this(local)
        lifted = t.fact(t.construct("the rule", a=t.Title(rule)), "applies", holds=False)
        if discourse.on_card:
            lifted = t.with_adjuncts(lifted, t.adjunct("to someone", a=discourse.subject()))
        return _provided(discourse, lifted, conditions.conjuncts(waiver.condition))


def _plan_refill(discourse: Discourse, refill: Refill) -> t.Step:
    zone = discourse.nouns.zones[refill.target]
    pile = (
        replace(expressions.as_named(zone), owner=t.YOU)
        if zone.per_player
        else replace(expressions.as_named(zone), determiner="the")
    )
    lead: t.Node = t.construct("whenever", does=t.fact(pile, "runs short"))
    if refill.condition:
        lead = t.construct("and if", a=lead, b=conditions.plan_claim(discourse, refill.condition))
    return sentences.introduce(
        lead, [t.order(t.YOU, "shuffle under", expressions.plan_phrase(discourse, refill.source), place=pile)]
    )


def _plan_modifier(discourse: Discourse, modifier: Modifier) -> t.Step:
    value, vocabulary = discourse.game.values[modifier.target], discourse.vocabulary
    locals_ = value.parameters
    if modifier.singles_out and value.piece:
        locals_ = (value.piece, *locals_[1:])
        discourse.inlined[value.parameters[0]] = uses.variables(value, value.piece)[0]
    tests = parameters.introduce_player(discourse, value.player, modifier)
    if vocabulary.has_phrase(value):  # what it has no hole for is "the site", and its tests follow "if"
        holes = vocabulary.holes_of(value)
        said = [
            local for declared, local in zip(value.parameters, locals_, strict=True) if declared.name in holes
        ]
    else:  # a number or a place that the line never looks at needs no mention
        read = locals_read(modifier.condition, modifier.amount)
        locals_ = tuple(
            each
            for each in locals_
            if each in read or not (each.type.base is Base.NUMBER or vocabulary.is_place(each.type))
        )
        said = list(locals_)
    with discourse.trial():
        left = parameters.introduce(discourse, said, tests, "a")
    is_general = locals_read(*left).isdisjoint(said) and modifier.change != "forbid"
    tests = parameters.introduce(discourse, said, tests, "each" if is_general else "a")
    use = uses.general_use(value, locals_)
    subject = _sole_piece(discourse, use.arguments)
    if subject and modifier.amount:  # "this card’s attack is equal to its health"
        discourse.next_topic = subject if discourse.pieces_in(modifier.amount) == {subject} else None
    change = changes.plan_change(discourse, modifier, use)
    discourse.next_topic = None
    if worth := _as_worth(discourse, change, tests):
        return worth
    is_for_one = modifier.owner is None or not parameters.is_about_pieces(modifier)
    if changes.is_for_that_piece(discourse, modifier, use) and not parameters.names_its_player(
        modifier, value
    ):
        is_for_one = modifier.owner is None
    is_for_one = is_for_one and not (isinstance(change, t.Construction) and change.key == "at the end")
    if discourse.on_card and is_for_one and discourse.is_you(use.player):
        change = t.Personal(change)
    elif is_for_one and not discourse.is_you(use.player) and not _names(change, discourse.bare(use.player)):
        change = t.construct("for someone", a=change, who=expressions.plan_phrase(discourse, use.player))
    return _provided(discourse, change, tests, subject)


def _as_worth(discourse: Discourse, change: t.Claim, tests: Sequence[Expr]) -> t.Clause | None:
    """ "This card is worth 2 points", if all that it takes to score them is to own it."""
    with discourse.trial():
        claims = [conditions.plan_claim(discourse, test) for test in tests]
    match change, claims:
        case t.Construction("at the end", ((_, t.Clause(verb="score", object=points)),)), [
            t.Clause(t.You(), "own", t.Mention(Local(name="this")) as card, negated=False)
        ]:
            return t.fact(card, "is worth", points)
    return None


def _sole_piece(discourse: Discourse, arguments: Sequence[Expr]) -> Local | None:
    match [discourse.bare(argument) for argument in arguments]:
        case [Variable(local=local)] if local.type.base is Base.PIECE:
            return local
    return None


def _names(claim: t.Claim, player: Expr) -> bool:
    referents = locals_read(player)
    return any(isinstance(part, t.Mention) and part.referent in referents for part in t.parts_of(claim))


def _plan_restriction(discourse: Discourse, clause: Modifier, action: Routine) -> t.Step:
    is_anyones = not parameters.is_done_by_its_holder(action, clause)
    tests = parameters.introduce_player(discourse, action.player, clause, is_anyones)
    subject = parameters.mention(discourse, action.player)
    if isinstance(subject, t.Mention) and isinstance(subject.referent, Local):
        discourse.actor = subject.referent
    is_for_all = (
        clause.owner is not None and action.player not in locals_read(clause.condition) and subject != t.YOU
    )
    deed, tests = parameters.plan_deed(
        discourse, action, t.ANYONE if is_for_all else _as_group(subject), tests
    )
    if deed.subject == t.ANYONE and deed.object is None:
        deed = replace(deed, subject=_as_group(subject))
    elif deed.subject and not tests:
        deed = replace(deed, subject=_as_group(deed.subject))
    piece = t.referent_of(deed.subject)
    sole = piece if isinstance(piece, Local) and piece.type.base is Base.PIECE else None
    return _provided(discourse, replace(deed, modal="can", negated=True), tests, sole)


def _as_group(subject: t.Phrase) -> t.Phrase:
    """ "Your opponents cannot", since "each opponent cannot" and "one of your units cannot" would mislead."""
    match subject:
        case t.Mention(phrase=t.Construction("one of", (("a", t.NounPhrase() as group),))):
            return replace(subject, phrase=group)
        case t.Mention(phrase=t.NounPhrase(determiner="each") as noun):
            is_yours = noun.noun == t.Term("opponent") and not noun.modifiers
            group = replace(noun, determiner="the", number="plural", owner=t.YOU if is_yours else None)
            return replace(subject, phrase=group)
    return subject


def _provided(
    discourse: Discourse, claim: t.Claim, tests: Sequence[Expr], subject: Local | None = None
) -> t.Claim:
    """`subject` is the piece that the claim is about, which can be "it" if no other comes between."""
    if not tests:
        return claim
    parts = list(t.parts_of(claim))
    pieces = {part.referent for part in parts if isinstance(part, t.Mention) and not part.is_person}
    has_rate = any(isinstance(part, t.Adjunct) and part.key.startswith("per") for part in parts)
    discourse.topic = subject if pieces == {subject} and not has_rate else None
    with discourse.about(tuple(tests)):
        condition = conditions.plan_all(discourse, tests)
    if has_rate or any(isinstance(part, t.Construction) and part.key == "and also" for part in parts):
        return t.construct("lead", title=t.construct("if", a=condition), text=claim)  # not "each … if"
    if isinstance(claim, t.Clause) and claim.verb in ("has bonus", "has"):
        return t.construct("as long as", a=claim, b=condition)
    return t.Conditional(claim, condition)
