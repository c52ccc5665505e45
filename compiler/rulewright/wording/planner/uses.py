"""A pack's own values and procedures where they are used: `reach of tile`, `draw 2 cards`.

A language may have a `phrase` for one or only a name, so the tree carries what each of those needs.
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model.expressions import Expr, Local, Query, Selection, ValueRef, Variable, ZoneRef
from rulewright.model.nouns import Counter
from rulewright.model.rules import Routine, Value
from rulewright.model.statements import AsUsual, Call
from rulewright.model.static import NotStatic
from rulewright.model.types import PIECE, Base
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, expressions, moves, parameters, selections
from rulewright.wording.planner.discourse import Discourse


def plan_use(
    discourse: Discourse,
    entry: Value | Routine,
    player: Expr | t.Phrase,
    arguments: Sequence[Expr],
    understood: Sequence[Expr] = (),
) -> t.Use:
    """Things are mentioned in the order that the phrase reads, so that "a card" comes before "that card"."""
    given = {local.name: argument for local, argument in zip(entry.parameters, arguments, strict=False)}
    holes = discourse.vocabulary.holes_of(entry) if discourse.vocabulary.has_phrase(entry) else list(given)
    read = (name for name in dict.fromkeys(holes) if name in given and given[name] not in understood)
    planned = {name: plan_argument(discourse, entry, name, given[name]) for name in read}
    for name in given:
        if name not in planned:
            with discourse.trial():  # only a translation can have a hole for it
                planned[name] = plan_argument(discourse, entry, name, given[name])
    in_order = tuple(replace(planned[name], is_understood=given[name] in understood) for name in given)
    if isinstance(player, t.Part):  # the subject, which is already planned
        return t.Use(entry, in_order, player)
    is_personal = isinstance(entry, Value) and discourse.figures.is_personal(entry.id)
    names_player = is_personal and not discourse.is_you(player) and not discourse.is_acting(player)
    whose: t.Phrase = t.YOU
    if is_personal or isinstance(entry, Routine) or "player" in holes:
        whose = expressions.plan_phrase(discourse, player)
    return t.Use(entry, in_order, whose, names_player)


def plan_argument(
    discourse: Discourse, entry: Value | Routine | Counter, name: str, expr: Expr
) -> t.Argument:
    amount = None
    if (
        expr.type.base is Base.NUMBER
        and discourse.figure(expr) is None
        and discourse.vocabulary.counts_with(entry, name)
    ):
        with discourse.trial():
            amount = amounts.plan_amount(discourse, expr, t.NounPhrase(t.Unit()))
    if not isinstance(entry, Routine):
        phrase = expressions.plan_phrase(discourse, expr)
    elif _is_each_in_turn(
        discourse, entry, name, expr
    ):  # "put a crate on each ship", but "destroy all units"
        assert isinstance(expr, Query)
        with discourse.scope():
            phrase = replace(
                selections.plan_selection(discourse, expr.selection, where="inside"), determiner="each"
            )
    elif _is_pool(discourse, entry, name):
        selection = _as_selection(discourse, expr)
        with discourse.scope():
            phrase = selections.one_of(selections.plan_selection(discourse, selection, where="inside"))
    elif discourse.vocabulary.is_transitive(entry) and _whole_hand(discourse, expr):
        phrase = expressions.plan_phrase(discourse, moves.as_whole(discourse, expr))
    else:
        phrase = moves.plan_moved(discourse, expr)
    return t.Argument(name, phrase, discourse.bare(expr).type, amount)


def _is_pool(discourse: Discourse, routine: Routine, name: str) -> bool:
    """Whether it takes a list, of which its phrase speaks of one: "recruit a {squad}"."""
    takes_list = any(local.name == name and local.type.base is Base.LIST for local in routine.parameters)
    return takes_list and discourse.vocabulary.wants_one(routine, name)


def _as_selection(discourse: Discourse, pieces: Expr) -> Selection:
    match pieces := discourse.bare(pieces):
        case Query(kind="each", selection=selection):
            return selection
        case Query(kind="list", selection=selection, item=item) if discourse.is_local(item, selection.local):
            return selection  # the checker has listed what each piece is
    return Selection(pieces.span, Local("", PIECE), pieces)


def _whole_hand(discourse: Discourse, pieces: Expr) -> ZoneRef | None:
    match discourse.operands(pieces, "contents"):
        case (ZoneRef(zone="hand") as hand,):
            return hand
    return None


def _is_each_in_turn(discourse: Discourse, routine: Routine, name: str, expr: Expr) -> bool:
    takes_one = any(local.name == name and local.type.base is Base.PIECE for local in routine.parameters)
    is_several = isinstance(expr, Query) and expr.kind == "each" and not expr.selection.order
    return takes_one and is_several and not discourse.vocabulary.is_transitive(routine)


def plan_value_use(discourse: Discourse, ref: ValueRef) -> t.Value:
    value = discourse.game.values[ref.value]
    use = plan_use(discourse, value, ref.player, ref.arguments)
    by_name = _by_name(discourse, use)
    return t.Value(
        use, t.qualify(by_name, t.adjunct("printed")) if is_as_printed(discourse, ref) else by_name
    )


def is_as_printed(discourse: Discourse, ref: ValueRef) -> bool:
    """`attack of design of unit`, which leaves out what was done to that one piece."""
    is_of_design = ref.piece is None and bool(
        ref.arguments and discourse.operands(ref.arguments[0], "design")
    )
    value = discourse.game.values[ref.value]
    return is_of_design and value.of_field and any(each.singles_out for each in value.modifiers)


def _by_name(discourse: Discourse, use: t.Use) -> t.NounPhrase:
    """ "your wood tax", "the reach of that tile"."""
    noun, is_personal = (
        expressions.as_measure(discourse, use.entry),
        discourse.figures.is_personal(use.entry.id),
    )
    if not use.arguments or use.arguments[0].type.base in (Base.WORD, Base.NUMBER):
        noun = t.qualify(noun, *map(_as_key, use.arguments))
        return replace(noun, owner=use.player) if is_personal else replace(noun, determiner="the")
    owner, *others = use.arguments
    keys = [_as_key(other) for other in others if other.type.base is Base.WORD]
    rest = [as_adjunct(other) for other in others if other.type.base is not Base.WORD]
    if use.names_player:
        rest.append(t.adjunct("for", a=use.player))
    return replace(noun, owner=owner.phrase, qualifiers=tuple(keys), modifiers=tuple(rest))


def _as_key(argument: t.Argument) -> t.Adjunct:
    if isinstance(argument.phrase, t.Datum):
        return t.adjunct("keyed", key=argument.phrase)
    return t.adjunct("for", a=argument.phrase)


def as_adjunct(argument: t.Argument) -> t.Adjunct:
    return t.adjunct("at" if argument.type.is_region else "for", a=argument.phrase)


def with_usual_figure(discourse: Discourse, ref: ValueRef, phrase: t.Phrase) -> t.Phrase:
    """In the rules, a figure that cards can change is still worth stating."""
    if discourse.on_card or ref.arguments or ref.type.base is not Base.NUMBER:
        return phrase
    try:
        usual = discourse.figures.usual(ref.value)
    except NotStatic:
        return phrase
    return t.construct("usually", n=phrase, a=t.Datum(usual, ref.type))


def variables(entry: Value | Routine, *locals_: Local) -> tuple[Variable, ...]:
    return tuple(Variable(entry.span, local.type, local) for local in locals_)


def general_use(value: Value, parameters: Sequence[Local]) -> ValueRef:
    """The value, asked of its own parameters."""
    player, *arguments = variables(value, value.player, *parameters)
    return ValueRef(value.span, value.type, value.id, player, tuple(arguments))


def drawing_up(discourse: Discourse, line: Call | AsUsual) -> t.Phrase | None:
    """The amount of `draw 7 - size of hand cards`: "cards until you have 7 in hand"."""
    draw = discourse.vocabulary.procedure_called("draw")
    if draw is None or draw.id != line.routine or len(line.arguments) != 1:
        return None
    terms = discourse.operands(line.arguments[0], "subtract")
    if not terms or shape_of(_whose_hand(discourse, terms[1])) != shape_of(line.player):
        return None
    cards, who = t.NounPhrase(t.Unit(), number="plural"), "you" if discourse.is_you(line.player) else "they"
    with discourse.trial():
        if (full := discourse.figure(terms[0])) is not None:
            return t.construct(f"until {who} hold", n=cards, a=t.Figure(full))
        if rival := _whose_hand(discourse, terms[0]):
            return t.construct(f"until {who} match", n=cards, a=expressions.plan_phrase(discourse, rival))
    return None


def _whose_hand(discourse: Discourse, number: Expr) -> Expr | None:
    """If a number is the size of a hand."""
    hands = (_whole_hand(discourse, pieces) for pieces in discourse.operands(number, "length"))
    return next((hand.player for hand in hands if hand), None)


def with_rate_last(discourse: Discourse, subject: t.Phrase, use: t.Use) -> t.Clause:
    """ "deal 1 damage to the king for each card in your hand", if there is no doubt that it is one king."""
    order, arguments, rates = t.order(subject, t.Deed(use.entry, use)), [], []
    for argument in use.arguments:
        match argument.amount:
            case t.NounPhrase(count=t.Figure() as size, modifiers=(t.Adjunct() as rate,)):
                arguments.append(replace(argument, phrase=size, amount=None))
                rates.append(rate)
            case _ if (
                argument.is_understood or is_definite(argument.phrase) or argument.phrase == t.Figure(0)
            ):
                arguments.append(argument)
            case _:
                return order
    if len(arguments) < 2 or not rates or not all(t.alike(rate, rates[0]) for rate in rates):
        return order
    return t.with_adjuncts(
        t.order(subject, t.Deed(use.entry, replace(use, arguments=tuple(arguments)))), rates[0]
    )


def by_its_doer(discourse: Discourse, clause: t.Clause, is_for_card: bool = False) -> t.Clause:
    """ "that unit deals 2 damage", where the phrase starts with who does it. On that card, it is an order."""
    assert isinstance(clause.verb, t.Deed) and clause.verb.use and clause.subject
    use = clause.verb.use
    name = discourse.vocabulary.doer_of(discourse.game.routines[use.entry.id])
    doer = next((each for each in use.arguments if each.name == name), None)
    if doer is None or (is_for_card and doer.is_understood and clause.subject == t.YOU):
        return clause
    arguments = tuple(replace(each, is_understood=True) if each is doer else each for each in use.arguments)
    subject = doer.phrase if is_for_card else parameters.among_theirs(discourse, doer.phrase, clause.subject)
    return replace(clause, subject=subject, verb=replace(clause.verb, use=replace(use, arguments=arguments)))


def is_definite(phrase: t.Phrase) -> bool:
    """False for "a random unit", which could be taken for a new one each time."""
    match phrase:
        case t.Mention(phrase=t.NounPhrase() as noun):
            return t.points_at_one(noun) or noun.determiner in ("the", "each")
        case t.NounPhrase(determiner="all" | "each"):
            return True
    return isinstance(phrase, t.Value)


def plan_by_counter_phrase(counter: Counter, plain: t.Clause, *arguments: t.Argument) -> t.Clause:
    """That a counter on a piece goes up, in the pack's own words where the language has some."""
    use = t.Use(counter, arguments, plain.subject or t.YOU)
    return t.Clause(plain.subject, t.Deed(counter, use, otherwise=plain), mood=plain.mood)
