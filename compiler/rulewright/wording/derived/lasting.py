"""Lasting rules: modifiers, restrictions and triggers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulewright.model.expressions import Constant, Expr, Local, ValueRef, Variable
from rulewright.model.game import ROOT_PHASE
from rulewright.model.rules import Clause, Modifier, Routine, Rule, Script, Trigger, Value
from rulewright.model.statements import Choose
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording.derived import amounts, claims, effects, named, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step, led
from rulewright.wording.languages.grammar import Noun, Phrase
from rulewright.wording.rich import visible


def steps_of(speaker: Speaker, author: Rule | Script) -> list[Step]:
    clauses = [_clause(speaker, clause) for clause in author.clauses]
    return clauses + [_waiver(speaker, *waiver) for waiver in author.waives]


def _clause(speaker: Speaker, clause: Clause) -> Step:
    with speaker.scope():
        for copies in clause.scope:
            if copies.local.type.base is not Base.PLAYER:
                speaker.call(copies.local, this(speaker, copies.local))
        if isinstance(clause, Trigger):
            step = _trigger(speaker, clause, speaker.game.routines[clause.target])
        else:
            assert isinstance(clause, Modifier)
            is_restriction = clause.change == "forbid" and _is_action(speaker, clause.target)
            step = _restriction(speaker, clause) if is_restriction else _modifier(speaker, clause)
    return step


def _waiver(speaker: Speaker, rule: str, condition: Expr | None) -> Step:
    game = speaker.game
    name = speaker.lexicon.linked_title(
        game.rules.get(rule) or game.keywords.get(rule) or game.nouns.designs[rule]
    )
    with speaker.scope():
        for local in locals_read(condition):
            if local.name == "this":
                speaker.call(local, this(speaker, local))
        return _provided(speaker, speaker.say("waived", name=name), selections.conjuncts(condition))


def this(speaker: Speaker, local: Local) -> Phrase:
    """ "this card"."""
    kinds = [speaker.nouns.kinds[name] for name in local.type.names if name in speaker.nouns.kinds]
    noun = speaker.grammar.noun(f"kinds.{kinds[0].family}") if kinds else speaker.noun_of_type(local.type)
    return speaker.det("this", noun.form())


def _is_action(speaker: Speaker, name: str) -> bool:
    value = speaker.game.values.get(name)
    return name in speaker.game.routines and (value is None or value.type.base is not Base.TRUTH)


def _provided(speaker: Speaker, text: str, tests: Sequence[Expr]) -> Step:
    if tests:
        text = speaker.say(
            "and if" if ", plus " in text else "provided", a=text, b=claims.all_of(speaker, tests)
        )
    return Step(text, is_compound=True)


def _is_about_pieces(clause: Clause) -> bool:
    """Whether it holds whoever asks, so that there is no need to say for whom."""
    holders = [each.local.type.base is Base.PLAYER for each in clause.scope]
    is_own_card = holders == [False, True]  # the card is found first, and then its holder
    return isinstance(clause, Modifier) and (is_own_card or (clause.singles_out and any(holders)))


def _bind_player(speaker: Speaker, player: Local, clause: Clause, is_anyones: bool = False) -> list[Expr]:
    """A line is about "you", unless it names someone apart from its holder. Gives the tests that are left."""
    tests = selections.conjuncts(clause.condition)
    holders = {selection.local for selection in clause.scope if selection.local.type.base is Base.PLAYER}
    if not holders or (
        _is_about_pieces(clause) and not is_anyones and player not in locals_read(clause.condition)
    ):
        return tests
    rivalry = [
        test for test in tests if things.operands(test, "unequal") and locals_read(test) == {player, *holders}
    ]
    tests = [test for test in tests if test not in rivalry]
    noun = speaker.grammar.noun("opponent" if rivalry else "player")
    article = "each" if isinstance(clause, Modifier) and player not in locals_read(*tests) else "a"
    speaker.introduce(player, noun, first=speaker.det(article, noun.form()))
    return tests


def _bind(speaker: Speaker, parameters: Sequence[Local], tests: list[Expr], article: str) -> list[Expr]:
    """Describe each parameter by the tests that say what it is, and give back the other tests."""
    for local in parameters:
        if local.type.base is Base.NUMBER and len(local.name) <= 2:
            speaker.name_by_letter(local)
        elif fixing := next((test for test in tests if _word_for(local, test)), None):
            speaker.known[local] = _word_for(local, fixing)
            tests = [test for test in tests if test is not fixing]
        elif same := next((test for test in tests if selections.is_this(local, test)), None):
            speaker.call(local, this(speaker, local))
            tests = [test for test in tests if test is not same]
        else:
            description = selections.described(speaker, local, tests)
            tests = description.rest
            is_topic = local is parameters[0] and not local.type.is_region
            is_unique = description.design and speaker.nouns.designs[description.design].count == 1
            first = speaker.det(
                "the" if is_unique else article if is_topic else "a", description.form(speaker)
            )
            speaker.introduce(local, description.noun, first, familiar=local is parameters[0])
    return tests


def _word_for(local: Local, test: Expr) -> str:
    """The word that a test says a parameter is."""
    match things.operands(test, "equal"):
        case (Variable() as left, Constant(value=str(word))) if (
            left.local is local and local.type.base is Base.WORD
        ):
            return word
    return ""


def _modifier(speaker: Speaker, modifier: Modifier) -> Step:
    value = speaker.game.values[modifier.target]
    if modifier.singles_out and value.piece:
        value = replace(value, parameters=(value.piece, *value.parameters[1:]))
    tests = _bind_player(speaker, value.player, modifier)
    with speaker.trial():
        is_general = not _bind(speaker, value.parameters, tests, "a") and modifier.change != "forbid"
    tests = _bind(speaker, value.parameters, tests, "each" if is_general else "a")
    for local in value.parameters:
        if (phrase := speaker.lexicon.phrase(value)) and f"{{{local.name}}}" not in phrase:
            speaker.referents.pop(local, None)  # it hasn't been introduced, so it is "the site"
    span = modifier.span
    # A number that the line never looks at needs no mention.
    read = locals_read(modifier.condition, modifier.amount)
    is_phrased = bool(speaker.lexicon.phrase(value))
    shown = [p for p in value.parameters if is_phrased or p in read or p.type.base is not Base.NUMBER]
    arguments = tuple(Variable(span, local.type, local) for local in shown)
    use = ValueRef(span, value.type, value.id, Variable(span, value.player.type, value.player), arguments)
    text = _change(speaker, modifier, value, use)
    is_for_you = speaker.on_card and speaker.is_you(use.player) and not _is_about_pieces(modifier)
    if is_for_you and not speaker.grammar.addresses_you(text):
        text = speaker.say("for you", a=text)
    return _provided(speaker, text, tests)


def _change(speaker: Speaker, modifier: Modifier, value: Value, use: ValueRef) -> str:
    if modifier.amount is None:
        return claims.claim(speaker, use, holds=modifier.change == "allow")
    if value.type.base is Base.TRUTH:
        fact = claims.claim(speaker, use)
        return speaker.say("exactly when", a=fact, b=claims.claim(speaker, modifier.amount))
    unit, is_price = _unit(speaker, value)
    if is_price and modifier.change in ("increase", "decrease", "replace") and unit:
        bought = things.thing(speaker, use.arguments[0])
        key = f"costs {modifier.change}" + (" you" if speaker.on_card and speaker.is_you(use.player) else "")
        if modifier.change == "replace":
            return speaker.say(key, a=bought, b=amounts.amount(speaker, modifier.amount, unit))
        size, tail = _size(speaker, modifier.amount, unit)
        return speaker.say(key, a=bought, b=size) + tail
    subject = named.value_of(speaker, value, use.player, use.arguments)
    if value.type.base is not Base.NUMBER or modifier.change == "multiply":
        is_double = modifier.change == "multiply" and amounts.figure(speaker, modifier.amount) == 2
        key = "doubled" if is_double else f"change {modifier.change}"
        return speaker.say(key, a=subject, b=things.thing(speaker, modifier.amount))
    size, tail = _size(speaker, modifier.amount, unit)
    return speaker.say(f"change {modifier.change}", a=subject, b=size) + tail


def _size(speaker: Speaker, amount: Expr, unit: Noun | None) -> tuple[Phrase | str, str]:
    """The amount, and the "for each …" that goes at the end of the sentence."""
    rate = amounts.per_item(speaker, amount)
    number = rate[0] if rate else amounts.figure(speaker, amount)
    if number is None:
        return things.thing(speaker, amount), ""
    size = speaker.grammar.counted(number, unit) if unit and number else speaker.grammar.number(number)
    return size, speaker.say("per", n="", each=selections.each(speaker, rate[1].selection)) if rate else ""


def _unit(speaker: Speaker, value: Value) -> tuple[Noun | None, bool]:
    """What a value is counted in, and whether it is the price of its one design."""
    found = speaker.figures.units.get(value.id)
    if found is None:
        return None, False
    counter, is_paid = found
    if not speaker.nouns.counters[counter].shown:
        return None, False
    bought = value.parameters[0].type.base if value.parameters else None
    return speaker.lexicon.noun(speaker.nouns.counters[counter]), is_paid and bought in (
        Base.PIECE,
        Base.DESIGN,
    )


def _head_names(routine: Routine) -> list[Local]:
    return [line.selection.local for line in routine.head if isinstance(line, Choose)]


def _doing(speaker: Speaker, routine: Routine, tests: list[Expr]) -> tuple[str | None, list[Expr]]:
    """A routine as an order, with the tests that it doesn't take in: "build a Harbor"."""
    order = speaker.grammar.as_order(speaker.lexicon.noun(routine).one)
    is_particular = bool(locals_read(*tests) & {*routine.parameters})
    if speaker.lexicon.phrase(routine) and (is_particular or not order or " " not in order):
        tests = _bind(speaker, routine.parameters, tests, "a")
        span = routine.span
        arguments = [Variable(span, local.type, local) for local in routine.parameters]
        return named.phrased(
            speaker, routine, Variable(span, routine.player.type, routine.player), arguments
        ), tests
    objects = [local for local in _head_names(routine)[:1] if local.type.base in (Base.PIECE, Base.DESIGN)]
    if order and objects and " " not in order:
        tests = _bind(speaker, objects, tests, "a")
        order = f"{order} {speaker.mention(objects[0]).text}"
    return order, tests


def _picks_own(action: Routine, clause: Clause) -> bool:
    """Whether the card that a line is about is chosen from the mover's own zone, and so is "your" card."""
    about = locals_read(tuple(each.source for each in clause.scope))
    choices = (line.selection for line in action.head if isinstance(line, Choose))
    return any(each.local in about and locals_read(each.source) == {action.player} for each in choices)


def _restriction(speaker: Speaker, clause: Modifier) -> Step:
    action = speaker.game.routines[clause.target]
    tests = _bind_player(speaker, action.player, clause, is_anyones=not _picks_own(action, clause))
    subject = speaker.mention(action.player)
    speaker.actor = None if subject.you else action.player
    order, tests = _doing(speaker, action, tests)
    order = order or speaker.say("take the action", name=speaker.lexicon.linked_title(action))
    return _provided(
        speaker, speaker.say("cannot", a=subject, b=speaker.grammar.conjugate(order, "infinitive")), tests
    )


def _trigger(speaker: Speaker, trigger: Trigger, routine: Routine) -> Step:
    tests = _bind_player(speaker, routine.player, trigger)
    if routine.role == "phase":
        moment = _moment(speaker, routine)
        if routine.per_player and routine.player in speaker.referents:
            moment = speaker.say("whose phase", name=moment, a=speaker.mention(routine.player))
        lead = speaker.say(f"{trigger.timing} phase", name=moment)
    else:
        subject = speaker.mention(routine.player)
        order, tests = _doing(speaker, routine, tests)
        order = order or speaker.say("take the action", name=speaker.lexicon.linked_title(routine))
        verb = speaker.grammar.conjugate(order, "you" if subject.you else "third")
        plain = speaker.grammar.conjugate(order, "infinitive")
        key = f"{trigger.timing} doing" + " you" * (subject.you and trigger.timing == "before")
        lead = speaker.say(key, a=subject, does=verb, do=plain)
    if tests:
        key = "and besides if" if trigger.timing == "instead" and routine.role != "phase" else "and if"
        lead = speaker.say(key, a=lead, b=claims.all_of(speaker, tests))
    steps = effects.steps_of(speaker, trigger.body) or [Step(speaker.say("nothing happens"))]
    if len(steps) == 1 and steps[0].is_compound and not tests:
        steps = [replace(steps[0], is_compound=False)]
    step = led(speaker.grammar, lead, steps)
    if trigger.timing == "instead" and routine.role != "phase":
        return replace(step, text=speaker.say("instead", a=step.text + "," * bool(step.under)))
    return step


def _moment(speaker: Speaker, phase: Routine) -> str:
    """ "each turn" for a phase called "A turn", but "Payday" for one with a name of its own."""
    noun = speaker.lexicon.noun(phase)
    if phase.id == ROOT_PHASE:
        return speaker.say("the game")
    if common := speaker.lexicon.common_noun(phase):
        is_yours = speaker.on_card and phase.per_player and phase.player not in speaker.referents
        many = replace(common, text=speaker.lexicon.link(phase, speaker.grammar.plural(visible(common.text))))
        return speaker.say("each of your", n=many) if is_yours else speaker.say("each", n=common)
    name = Phrase(speaker.lexicon.linked_title(phase), speaker.grammar.reads_as_plural(noun), noun.feminine)
    has_article = re.match(r"(?:The |L[ae]s? |L[’'])", noun.one)
    return speaker.say(
        "the phase" if speaker.grammar.as_order(noun.one) or has_article else "named phase", n=name
    )
