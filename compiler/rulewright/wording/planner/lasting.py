"""Lasting lines as steps: modifiers, restrictions, triggers and waivers.

    decrease price of unit by 1 if level of unit is 2  ->  Each level 2 unit costs you 1 coin less.

The tests that say what a parameter is go into its description, and only the others follow "if".
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model.expressions import Constant, Expr, Local, Variable
from rulewright.model.game import ROOT_PHASE
from rulewright.model.nouns import Design
from rulewright.model.rules import Anywhere, Clause, Modifier, Routine, Rule, Script, Trigger, Waiver
from rulewright.model.statements import Choose
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording import tree as t
from rulewright.wording.planner import changes, conditions, descriptions, sentences, statements, uses
from rulewright.wording.planner.discourse import Discourse


def plan_lasting(discourse: Discourse, author: Rule | Script) -> list[t.Step]:
    steps = [_plan_clause(discourse, clause) for clause in author.clauses]
    return steps + [_plan_waiver(discourse, waiver) for waiver in author.waivers]


def _plan_clause(discourse: Discourse, clause: Clause) -> t.Step:
    with discourse.scope():
        if clause.bearer:
            discourse.refer_as_this(clause.bearer.this)
        if isinstance(clause, Trigger):
            return _plan_trigger(discourse, clause, discourse.game.routines[clause.target])
        assert isinstance(clause, Modifier)
        action = discourse.game.routines.get(clause.target)
        if action and clause in action.restrictions:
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
        return _provided(discourse, lifted, conditions.conjuncts(waiver.condition))


def _plan_modifier(discourse: Discourse, modifier: Modifier) -> t.Step:
    value, vocabulary = discourse.game.values[modifier.target], discourse.vocabulary
    parameters = value.parameters
    if modifier.singles_out and value.piece:
        parameters = (value.piece, *parameters[1:])
    tests = _introduce_player(discourse, value.player, modifier)
    with discourse.trial():
        is_general = not _introduce(discourse, parameters, tests, "a") and modifier.change != "forbid"
    tests = _introduce(discourse, parameters, tests, "each" if is_general else "a")
    if vocabulary.has_phrase(value):
        for declared, local in zip(value.parameters, parameters, strict=True):
            if declared.name not in vocabulary.holes_of(value):
                discourse.referents.pop(local, None)  # nothing will introduce it, so it is "the site"
    else:  # a number that the line never looks at needs no mention
        read = locals_read(modifier.condition, modifier.amount)
        parameters = tuple(each for each in parameters if each in read or each.type.base is not Base.NUMBER)
    use = uses.general_use(value, parameters)
    change = changes.plan_change(discourse, modifier, use)
    if discourse.on_card and discourse.is_you(use.player) and not _is_about_pieces(modifier):
        change = t.Personal(change)
    return _provided(discourse, change, tests)


def _plan_restriction(discourse: Discourse, clause: Modifier, action: Routine) -> t.Step:
    tests = _introduce_player(discourse, action.player, clause, is_anyones=not _picks_own(action, clause))
    if not discourse.is_you(uses.variables(action, action.player)[0]):
        discourse.actor = action.player
    deed, tests = _plan_deed(discourse, action, tests)
    return _provided(discourse, replace(deed, modal="can", negated=True), tests)


def _plan_trigger(discourse: Discourse, trigger: Trigger, routine: Routine) -> t.Step:
    tests = _introduce_player(discourse, routine.player, trigger)
    replaces_a_deed = trigger.timing == "instead" and routine.role != "phase"
    if routine.role == "phase":
        lead = t.construct(f"{trigger.timing} phase", name=_plan_moment(discourse, routine))
    else:
        deed, tests = _plan_deed(discourse, routine, tests)
        lead = _plan_event(trigger, deed)
    if tests:
        key = "and besides if" if replaces_a_deed else "and if"
        lead = t.construct(key, a=lead, b=conditions.plan_all(discourse, tests))
    steps = statements.plan_block(discourse, trigger.body) or [t.construct("nothing happens")]
    step = sentences.introduce(lead, steps)
    if (
        len(steps) == 1 and not tests and not isinstance(steps[0], t.Listing)
    ):  # it may have an "if" of its own
        step = t.construct("lead", title=lead, text=steps[0])
    if not replaces_a_deed:
        return step
    if isinstance(step, t.Listing):
        return replace(step, lead=t.construct("instead of it", a=lead))
    return t.construct("instead", a=step)


def _plan_event(trigger: Trigger, deed: t.Clause) -> t.Construction:
    if trigger.timing == "instead":
        return t.construct("if", a=replace(deed, modal="would"))
    if trigger.timing == "before" and deed.subject == t.YOU:
        return t.construct("before you do", does=deed, do=replace(deed, mood="infinitive"))
    return t.construct(f"{trigger.timing} doing", does=deed)


def _plan_moment(discourse: Discourse, phase: Routine) -> t.Phrase:
    """ "each turn" for a phase called "A turn", but "Payday" for one with a name of its own."""
    if phase.id == ROOT_PHASE:
        return t.construct("the game")
    is_anothers = phase.per_player and phase.player in discourse.referents
    moment: t.Phrase = t.Title(phase, is_moment=True)
    if discourse.vocabulary.is_common(phase):
        moment = t.NounPhrase(t.Name(phase), "each")
        if discourse.on_card and phase.per_player and not is_anothers:
            return t.construct("each of", n=t.NounPhrase(t.Name(phase), number="plural", owner=t.YOU))
    return t.construct("belonging", n=moment, a=discourse.mention(phase.player)) if is_anothers else moment


def _plan_deed(discourse: Discourse, routine: Routine, tests: list[Expr]) -> tuple[t.Clause, list[Expr]]:
    """Someone doing a routine, with the tests that this doesn't take in: "you build a Harbor"."""
    vocabulary, subject = discourse.vocabulary, discourse.mention(routine.player)
    is_bare_verb = vocabulary.is_verb(routine) and vocabulary.is_one_word(routine)
    name_says_it = vocabulary.is_verb(routine) and not is_bare_verb
    is_particular = not locals_read(*tests).isdisjoint(routine.parameters)
    if vocabulary.has_phrase(routine) and (is_particular or not name_says_it):
        tests = _introduce(discourse, routine.parameters, tests, "a")
        player, *arguments = uses.variables(routine, routine.player, *routine.parameters)
        return t.Clause(subject, t.Deed(routine, uses.plan_use(discourse, routine, player, arguments))), tests
    chosen = [line.selection.local for line in routine.head if isinstance(line, Choose)]
    if is_bare_verb and chosen and chosen[0].type.base in (Base.PIECE, Base.DESIGN):
        tests = _introduce(discourse, chosen[:1], tests, "a")
        return t.Clause(subject, t.Deed(routine), discourse.mention(chosen[0])), tests
    return t.Clause(subject, t.Deed(routine)), tests


def _provided(discourse: Discourse, claim: t.Claim, tests: Sequence[Expr]) -> t.Claim:
    if not tests:
        return claim
    condition = conditions.plan_all(discourse, tests)
    if any(isinstance(part, t.Construction) and part.key == "and also" for part in t.parts_of(claim)):
        return t.construct("and if", a=claim, b=condition)  # the comma keeps "if" from the last term
    return t.Conditional(claim, condition)


def _is_about_pieces(clause: Clause) -> bool:
    """Whether it holds whoever asks, so that there is no need to say for whom."""
    is_own_card = clause.bearer is not None and isinstance(clause.bearer.whereabouts, Anywhere)
    return isinstance(clause, Modifier) and (is_own_card or (clause.singles_out and clause.owner is not None))


def _picks_own(action: Routine, clause: Clause) -> bool:
    """Whether the card that a line is about is chosen from the mover's own zone, and so is "your" card."""
    if clause.bearer is None or not isinstance(clause.bearer.whereabouts, Anywhere):
        return False
    about = {subject.local for subject in clause.bearer.whereabouts.subjects}
    choices = (line.selection for line in action.head if isinstance(line, Choose))
    return any(each.local in about and locals_read(each.source) == {action.player} for each in choices)


def _introduce_player(
    discourse: Discourse, player: Local, clause: Clause, is_anyones: bool = False
) -> list[Expr]:
    """A line is about "you", unless it names someone apart from its owner. Gives the tests that are left."""
    tests = conditions.conjuncts(clause.condition)
    is_named = is_anyones or player in locals_read(clause.condition)
    if clause.owner is None or (_is_about_pieces(clause) and not is_named):
        return tests
    others = [
        test
        for test in tests
        if not (discourse.operands(test, "unequal") and locals_read(test) == {player, clause.owner})
    ]
    noun = t.Term("opponent" if len(others) < len(tests) else "player")
    is_general = isinstance(clause, Modifier) and player not in locals_read(*others)
    discourse.introduce(player, noun, first=t.NounPhrase(noun, "each" if is_general else "a"))
    return others


def _introduce(
    discourse: Discourse, parameters: Sequence[Local], tests: list[Expr], determiner: t.Determiner
) -> list[Expr]:
    """Describe each parameter by the tests that say what it is, and give back the other tests."""
    for local in parameters:
        if local.type.base is Base.NUMBER and len(local.name) <= 2:
            discourse.name_by_letter(local)
        elif settling := next((test for test in tests if _settles(discourse, local, test)), None):
            tests = [test for test in tests if test is not settling]
        else:
            phrase, tests = descriptions.describe(discourse, local, tests)
            is_first = local is parameters[0]
            phrase = replace(phrase, determiner=determiner if is_first and not local.type.is_region else "a")
            match phrase.noun:
                case t.Name(Design(count=1)):
                    phrase = replace(phrase, determiner="the")
            discourse.introduce(local, phrase.noun, phrase, is_familiar=is_first)
    return tests


def _settles(discourse: Discourse, local: Local, test: Expr) -> bool:
    """If the test says just what a parameter is, a word or this card, it is called that from here on."""
    if descriptions.this_compared(discourse, local, test, "equal"):
        discourse.refer_as_this(local)
        return True
    match discourse.operands(test, "equal"):
        case (Variable() as left, Constant(value=str(word))) if left.local is local:
            if local.type.base is Base.WORD:
                discourse.known[local] = word
                return True
    return False
