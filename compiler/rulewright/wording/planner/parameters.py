"""Whom and what a lasting line is about: "an opponent", "each level 2 unit", "you play an event".

The tests that say what a parameter is go into its description. Each function gives back the other tests.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model.expressions import Constant, Expr, Local, Operation, Past, Variable, ZoneRef
from rulewright.model.nouns import Design
from rulewright.model.rules import Anywhere, Clause, Modifier, Routine, Value
from rulewright.model.statements import AsUsual, Call, Choose, Update
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    bounds,
    conditions,
    descriptions,
    expressions,
    operations,
    places,
    statements,
    uses,
)
from rulewright.wording.planner.discourse import Discourse


def mention(discourse: Discourse, local: Local) -> t.Phrase:
    """A parameter, or whatever the line has settled it to be."""
    if local in discourse.inlined:
        return expressions.plan_phrase(discourse, discourse.inlined[local])
    return discourse.mention(local)


def introduce_player(
    discourse: Discourse, player: Local, clause: Clause, is_anyones: bool = False
) -> list[Expr]:
    """A line is about its own player, unless it names someone else."""
    tests = conditions.conjuncts(clause.condition)
    is_named = is_anyones or player in locals_read(clause.condition)
    if clause.owner is None or (is_about_pieces(clause) and not is_named):
        if discourse.actor:
            discourse.inlined[player] = Variable(clause.span, player.type, discourse.actor)
        return tests
    for test in tests:
        if (other := _equated(discourse, player, test)) and isinstance(other, Variable):
            discourse.inlined[player] = other
            return [each for each in tests if each is not test]
    rivalry = {player, clause.owner}
    others = [
        test for test in tests if not (discourse.operands(test, "unequal") and locals_read(test) == rivalry)
    ]
    noun = t.Term("opponent" if len(others) < len(tests) else "player")
    is_general = isinstance(clause, Modifier) and player not in locals_read(*others)
    first = t.NounPhrase(noun, "each" if is_general else "a")
    if discourse.nouns.max_players == 2 and len(others) < len(tests) and not discourse.actor:
        first = places.YOUR_OPPONENT
    elif discourse.actor and len(others) < len(tests):
        first = t.modify(first, t.adjunct("belonging", a=discourse.mention(discourse.actor)))
    discourse.introduce(player, noun, first)
    return others


def is_about_pieces(clause: Clause) -> bool:
    """Whether it holds whoever asks, so that there is no need to say for whom."""
    if not isinstance(clause, Modifier):
        return False
    return is_about_its_card(clause) or (clause.singles_out and clause.owner is not None)


def names_its_player(modifier: Modifier, value: Value) -> bool:
    return value.player in locals_read(modifier.condition, modifier.amount)


def is_about_its_card(clause: Clause) -> bool:
    return clause.bearer is not None and isinstance(clause.bearer.whereabouts, Anywhere)


def is_done_by_its_holder(routine: Routine, clause: Clause) -> bool:
    """Whether the card that a line is about is chosen from no zone but the mover's own or a shared one."""
    if clause.bearer is None or not isinstance(clause.bearer.whereabouts, Anywhere):
        return False
    about = {subject.local for subject in clause.bearer.whereabouts.subjects}
    choices = (line.selection for line in routine.head if isinstance(line, Choose))
    for choice in choices:
        match choice.source:
            case Operation(operator="contents", operands=(ZoneRef(player=Variable() | None as owner),)):
                if choice.local in about and (owner is None or owner.local is routine.player):
                    return True
    return False


def introduce(
    discourse: Discourse, parameters: Sequence[Local], tests: list[Expr], determiner: t.Determiner
) -> list[Expr]:
    """Each of these parameters must then be mentioned, or its description is lost."""
    for index, local in enumerate(parameters):
        if local.type.base is Base.NUMBER and len(local.name) <= 2:
            discourse.name_by_letter(local)
        elif settling := next((test for test in tests if _settles(discourse, local, test, parameters)), None):
            tests = [test for test in tests if test is not settling]
        else:
            phrase, tests = _describe(discourse, local, tests, parameters[index + 1 :])
            phrase = replace(
                phrase, determiner=determiner if index == 0 and not local.type.is_region else "a"
            )
            match phrase.noun:
                case t.Name(Design(count=1)):
                    phrase = replace(phrase, determiner="the")
            discourse.introduce(local, phrase.noun, phrase, is_familiar=index == 0, sort=phrase)
    return tests


def name_amount(discourse: Discourse, local: Local, tests: Sequence[Expr], code: object) -> t.Letter | None:
    """A trigger's number needs no letter if nothing reads it, or if it is only passed on as "that many"."""
    as_they_were = [
        line.arguments
        for line in walk(code)
        if isinstance(line, AsUsual) and statements.goes_ahead(discourse, line)
    ]
    reads = [node for node in walk(code, *tests) if isinstance(node, Variable) and node.local is local]
    reads = [node for node in reads if node not in list(walk(*as_they_were))]
    if reads and reads != [_amount_of(discourse, code)]:
        return discourse.name_by_letter(local)
    discourse.tally = local if reads else None
    discourse.refer_as(local, t.construct("that number"))
    return None


def plan_deed(
    discourse: Discourse, routine: Routine, subject: t.Phrase, tests: list[Expr], code: object = ()
) -> tuple[t.Clause, list[Expr]]:
    """Someone doing a routine: "you build a Castle". `code` is what goes on to use its names."""
    vocabulary = discourse.vocabulary
    name_says_it = vocabulary.is_verb(routine) and not vocabulary.is_one_word(routine)
    is_particular = not locals_read(code, *tests).isdisjoint(routine.parameters)
    if vocabulary.has_phrase(routine) and (is_particular or not name_says_it):
        return _plan_by_phrase(discourse, routine, subject, tests, code)
    if fighters := vocabulary.fighters_of(routine):
        return _plan_fight(discourse, routine, fighters, subject, tests, code)
    object_ = None
    if local := vocabulary.object_of(routine):
        tests = introduce(discourse, [local], tests, "a")
        object_ = mention(discourse, local)
    _name_the_others(discourse, routine, local)
    deed = t.Clause(subject, t.Deed(routine, is_titled=vocabulary.is_mistakable(routine)), object_)
    for name in (name for name in routine.names if vocabulary.is_place(name.type)):
        deed, tests = _in_place(discourse, deed, routine, name, tests)
    return deed, tests


def _in_place(
    discourse: Discourse, deed: t.Clause, routine: Routine, name: Local, tests: list[Expr]
) -> tuple[t.Clause, list[Expr]]:
    """ "play a ship in your bay"."""
    for test in tests:
        options = operations.chain(discourse, test, "or")
        words = [word for each in options if (word := _equated(discourse, name, each))]
        if len(words) == len(options) and locals_read(*words).isdisjoint(routine.names):
            owner = t.YOU if deed.subject == t.YOU else None
            places = [expressions.plan_named_place(discourse, word, owner) for word in words]
            if len(words) == 1:
                discourse.inlined[name] = words[0]
            deed = t.with_adjuncts(deed, t.adjunct("located", a=t.coordinate(places, "or")))
            return deed, [each for each in tests if each is not test]
    return deed, tests


def plan_deed_to(
    discourse: Discourse, routine: Routine, subject: t.Phrase, thing: t.Phrase | None
) -> t.Clause:
    """Someone doing a routine to this thing, whatever else it took."""
    if not discourse.vocabulary.has_phrase(routine):
        return t.Clause(
            subject, t.Deed(routine, is_titled=discourse.vocabulary.is_mistakable(routine)), thing
        )
    with discourse.scope():
        deed, _ = _plan_by_phrase(discourse, routine, subject, [], ())
    assert isinstance(deed.verb, t.Deed) and deed.verb.use
    about = routine.subject.name if routine.subject else ""
    arguments = []
    for each in deed.verb.use.arguments:
        if thing and each.name == about:
            each = replace(each, phrase=thing)
        elif t.is_letter(each.phrase):  # nothing will say what the letter stands for
            each = replace(each, phrase=t.NounPhrase(t.Term("number"), "a"), amount=None)
        arguments.append(each)
    deed = replace(
        deed, subject=subject, verb=t.Deed(routine, replace(deed.verb.use, arguments=tuple(arguments)))
    )
    return uses.by_its_doer(discourse, deed)


def _plan_by_phrase(
    discourse: Discourse, routine: Routine, subject: t.Phrase, tests: list[Expr], code: object
) -> tuple[t.Clause, list[Expr]]:
    vocabulary = discourse.vocabulary
    said = [local for local in routine.parameters if local.name in vocabulary.holes_of(routine)]
    counts = [
        each for each in said if each.type.base is Base.NUMBER and vocabulary.counts_with(routine, each.name)
    ]
    vague = {each.name for each in counts if not name_amount(discourse, each, tests, code)}
    tests = introduce(discourse, [local for local in said if local not in counts], tests, "a")
    _, *arguments = uses.variables(routine, routine.player, *routine.parameters)
    use = uses.plan_use(discourse, routine, subject, arguments)
    some = t.construct("some of", n=t.NounPhrase(t.Unit(), number="plural"))
    planned = (
        replace(
            a,
            phrase=t.construct("any number"),
            amount=some,
            is_vague=True,
            is_understood=discourse.tally is None,
        )
        if a.name in vague
        else a
        for a in use.arguments
    )
    return uses.by_its_doer(
        discourse, t.Clause(subject, t.Deed(routine, replace(use, arguments=tuple(planned))))
    ), tests


def _plan_fight(
    discourse: Discourse,
    action: Routine,
    fighters: tuple[Local, Local],
    player: t.Phrase,
    tests: list[Expr],
    code: object,
) -> tuple[t.Clause, list[Expr]]:
    """ "this card attacks", "one of your units attacks a chieftain", "it is attacked"."""
    (attacker, target), read = fighters, locals_read(code, *tests)
    tests = introduce(discourse, [local for local in fighters if local in read], tests, "a")
    subject = among_theirs(discourse, mention(discourse, attacker), player) if attacker in read else player
    deed = t.Clause(subject, t.Deed(action), mention(discourse, target) if target in read else None)
    if isinstance(player, t.Mention) and attacker in read and is_one_piece(subject):
        deed = t.with_adjuncts(deed, t.adjunct("for", a=player))
    return deed, tests


def _name_the_others(discourse: Discourse, routine: Routine, said: Local | None) -> None:
    """Those of its names that the deed doesn't mention are "the target": "the card" could be any of them."""
    pieces = [local for local in routine.names if local.type.base is Base.PIECE]
    for local in pieces if len(pieces) > 1 else ():
        if local is not said:
            noun = t.NounPhrase(discourse.vocabulary.noun_of(local))
            by_order = t.qualify(noun, t.adjunct(f"ordinal {min(pieces.index(local) + 1, 4)}"))
            discourse.refer_as(local, t.Role(local.name, replace(by_order, determiner="the")))


def _amount_of(discourse: Discourse, code: object) -> Expr | None:
    """What the first line gains, loses or counts, leaving aside a plain factor."""
    match code:
        case (Update(verb="gain" | "lose" | "add" | "subtract", value=amount), *_):
            pass
        case (Call(routine=name, arguments=(amount, *_)) | AsUsual(routine=name, arguments=(amount, *_)), *_):
            routine = discourse.game.routines[name]
            if not routine.parameters or not discourse.vocabulary.counts_with(
                routine, routine.parameters[0].name
            ):
                return None
        case _:
            return None
    others = [each for each in discourse.operands(amount, "multiply") if discourse.figure(each) is None]
    return others[0] if len(others) == 1 else amount


def _describe(
    discourse: Discourse, local: Local, tests: list[Expr], later: Sequence[Local]
) -> tuple[t.NounPhrase, list[Expr]]:
    """With its adjectives and its place, and with a comparison if that is the only other test of it."""
    phrase, tests = descriptions.describe(discourse, local, tests)
    if local.type.base not in (Base.PIECE, Base.DESIGN):
        return phrase, tests
    own = [test for test in tests if local in locals_read(test) and locals_read(test).isdisjoint(later)]
    taken = [test for test in own if descriptions.is_brief(discourse, local, test)]
    others = [test for test in own if test not in taken]
    if len(others) == 1 and bounds.is_own_figure(discourse, local, others[0]):
        taken += others
    phrase = t.modify(phrase, *descriptions.plan_modifiers(discourse, local, phrase, taken))
    return places.in_one_place(discourse, phrase), [test for test in tests if test not in taken]


def _equated(discourse: Discourse, local: Local, test: Expr) -> Expr | None:
    """What the test says that the local is."""
    pair = discourse.operands(test, "equal")
    for one, other in zip(pair, pair[::-1], strict=True):
        if isinstance(one, Variable) and one.local is local and local not in locals_read(other):
            return other
    return None


def _settles(discourse: Discourse, local: Local, test: Expr, parameters: Sequence[Local]) -> bool:
    """If the test says just what a parameter is, a word or one piece, it is called that from here on."""
    match [discourse.bare(each) for each in discourse.operands(test, "contains")]:
        case [Variable() as only, Variable() as piece] if (
            only.local in discourse.singles and piece.local is local
        ):
            discourse.inlined[local] = only
            return True
    other = _equated(discourse, local, test)
    if other is None or not locals_read(other).isdisjoint(parameters):
        return False
    if isinstance(other, Constant) and local.type.base is Base.WORD and isinstance(other.value, str):
        discourse.known[local] = other.value
        return True
    if local.type.base is Base.PIECE and not isinstance(other, Constant):
        discourse.inlined[local] = other
        return True
    return False


def among_theirs(discourse: Discourse, piece: t.Phrase, player: t.Phrase) -> t.Phrase:
    """ "one of your units"."""
    if player == t.ANYONE or is_one_piece(piece) or (isinstance(piece, t.Value) and player == t.YOU):
        return piece
    if (
        isinstance(piece, t.Mention)
        and isinstance(noun := piece.phrase, t.NounPhrase)
        and noun.determiner == "a"
    ):
        match player:
            case t.Mention(phrase=places.YOUR_OPPONENT) if discourse.vocabulary.has_sides(noun.noun):
                return replace(piece, phrase=places.owned_by(discourse, noun, player))
            case t.Mention(phrase=t.NounPhrase(determiner="a")):  # not "one of an opponent’s units"
                return replace(piece, phrase=replace(noun, determiner=None, owner=player))
        theirs = replace(noun, determiner=None, number="plural", owner=player)
        return replace(piece, phrase=t.construct("one of", a=theirs))
    if isinstance(piece, t.NounPhrase):
        return places.owned_by(discourse, piece, player)
    if isinstance(piece, t.Mention) and isinstance(piece.referent, Past):
        return piece  # it is the gap of a relative clause, whose noun says whose it is
    return t.construct("owned by", n=piece, a=player)


def is_one_piece(piece: t.Phrase) -> bool:
    """ "this card", or one that the effect chose."""
    if not isinstance(piece, t.Mention) or not isinstance(piece.referent, Local):
        return False
    return isinstance(piece.phrase, t.NounPhrase) and (
        t.points_at_one(piece.phrase) or piece.phrase.determiner == "the"
    )
