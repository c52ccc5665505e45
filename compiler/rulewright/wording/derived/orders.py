"""Statements that do one thing, as orders: "gain 3 coins", "discard that card"."""

from collections.abc import Callable
from functools import partial

from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Operation, Variable, ZoneRef
from rulewright.model.nouns import Zone
from rulewright.model.statements import Call, Command, Create, DoEffect, Line, Pay, Statement, Update
from rulewright.model.statements import Step as HeadStep
from rulewright.model.types import Base
from rulewright.wording.derived import amounts, claims, named, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step
from rulewright.wording.languages.grammar import Phrase

Rest = list[Statement | HeadStep]
Order = Update | Command | Create | Call | DoEffect | Pay


def subject_of(speaker: Speaker, player: Expr | None = None) -> tuple[Phrase, object]:
    """Who an order is for. Ask before wording the order, since the subject is read first."""
    if player is None:
        return (speaker.mention(speaker.actor), speaker.actor) if speaker.actor else (speaker.you, None)
    if speaker.is_you(player):
        return speaker.you, None
    player = speaker.resolved(player)
    return things.thing(speaker, player), player.local if isinstance(player, Variable) else player


def told(speaker: Speaker, key: str, **holes: Phrase | str) -> Step:
    """A pattern as an order to whoever is acting."""
    return Step(speaker.say(key, **holes), *subject_of(speaker))


def order(speaker: Speaker, statement: Order, rest: Rest) -> Step:
    """The lines after it that make one sentence with it are taken out of `rest`."""
    with speaker.about(statement):
        if isinstance(statement, Update) and (clause := _change_of_state(speaker, statement)):
            return Step(clause)
        subject, who = subject_of(speaker, _doer(statement))
        text = _gains(speaker, statement, rest) or _shuffled_in(speaker, statement, rest)
        step = Step(text or _predicate(speaker, statement), subject, who)
    if isinstance(statement, Call | Create):  # these bring in nouns of their own
        speaker.topic = None
    return step


def _gains(speaker: Speaker, first: Order, rest: Rest) -> str:
    """ "gain 1 coin and 2 wood", for a run of plain figures that one player gains, or loses."""
    if not (change := _plain_change(speaker, first)):
        return ""
    how, who, sizes = *change[:2], [change[2]]
    while rest and (change := _plain_change(speaker, rest[0])) and change[:2] == (how, who):
        sizes.append(change[2])
        rest.pop(0)
    return speaker.say(how, a=speaker.grammar.listed(sizes)) if sizes[1:] else ""


def _plain_change(speaker: Speaker, line: Line) -> tuple[str, Local, str] | None:
    match line:
        case Update(how="add" | "subtract", target=CounterRef(subject=Variable(local=who)) as counter):
            is_named = counter.key is None or isinstance(counter.key, Constant)
            if _is_holding(counter) and is_named and (count := amounts.figure(speaker, line.value)):
                size = speaker.grammar.counted(count, things.counter_noun(speaker, counter))
                return "gain" if line.how == "add" else "lose", who, size.text
    return None


def _shuffled_in(speaker: Speaker, line: Order, rest: Rest) -> str:
    match line, next(iter(rest), None):
        case (
            Command(verb="move" | "move_all", operands=(moved, ZoneRef() as place)),
            Command(verb="shuffle", operands=(ZoneRef() as shuffled,)),
        ) if shuffled.span.text == place.span.text:
            rest.pop(0)
            return _done_to(speaker, "shuffle into", _whole(speaker, moved))(
                place=things.thing(speaker, place)
            )
    return ""


def _whole(speaker: Speaker, pieces: Expr) -> Expr:
    """A zone in place of its contents: "your hand"."""
    pieces = things.bare(speaker, pieces)
    return next((zone for zone in things.operands(pieces, "contents") if zone.type.base is Base.ZONE), pieces)


def _done_to(speaker: Speaker, key: str, piece: Expr) -> Callable[..., str]:
    """A pattern with its object filled in, which is "it" straight after a mention."""
    is_topic = isinstance(piece, Variable) and piece.local is speaker.topic
    return partial(speaker.say, f"{key} it" if is_topic else key, a=things.thing(speaker, piece))


def _doer(statement: Order) -> Expr | None:
    match statement:
        case Update(how="add" | "subtract", target=CounterRef(subject=owner) as counter) if _is_holding(
            counter
        ):
            return owner
        case Call(player=player) | DoEffect(player=player) | Command(verb="look", operands=(_, player)):
            return player
    return None


def _is_holding(counter: CounterRef) -> bool:
    owner = counter.subject
    return counter.type.base is Base.NUMBER and owner is not None and owner.type.base is Base.PLAYER


def _predicate(speaker: Speaker, statement: Order) -> str:
    match statement:
        case Update():
            return _update(speaker, statement)
        case Command():
            return _command(speaker, statement)
        case Create():
            return _create(speaker, statement)
        case Call():
            return _call(speaker, statement)
        case Pay(costs=costs):
            return speaker.say("pay", a=speaker.grammar.listed([_price(speaker, *cost) for cost in costs]))
        case DoEffect(field=name, piece=piece):
            noun = speaker.lexicon.noun(speaker.nouns.fields[name]).form()
            return speaker.say("resolve", a=things.owned(speaker, noun, piece))


def _price(speaker: Speaker, size: Expr, ref: CounterRef) -> str:
    """It says whose, unless it is the payer's own."""
    price, whose = amounts.amount(speaker, size, things.counter_noun(speaker, ref)).text, ref.subject
    if whose is None or speaker.is_actor(whose) or (speaker.is_you(whose) and not speaker.actor):
        return price
    return f"{price} {speaker.say('belonging', a=things.thing(speaker, whose))}"


def _change_of_state(speaker: Speaker, update: Update) -> str | None:
    """Setting anything but a quantity reads better as a fact than as an order."""
    target, value = update.target, speaker.resolved(update.value)
    if update.how != "set" or not isinstance(target, CounterRef):
        return None
    if isinstance(value, Constant) and isinstance(value.value, bool):
        about = [part for part in (target.subject, target.key) if part]
        counter = speaker.nouns.counters[target.counter]
        return claims.flagged(speaker, counter, about, "is now" if value.value else "not is now")
    if target.type.base is Base.PLAYER and not isinstance(value, Constant):
        return speaker.say("becomes", a=things.thing(speaker, value), b=things.thing(speaker, target))
    return None


def _update(speaker: Speaker, update: Update) -> str:
    target, value, how = update.target, speaker.resolved(update.value), update.how
    if isinstance(target, CounterRef) and _empties(speaker, update):
        return speaker.say("lose", a=speaker.det("all of", things.thing(speaker, target)))
    if how == "set" and isinstance(target, CounterRef) and amounts.figure(speaker, value) == 0:
        holder = target.subject
        if holder and holder.type.base is Base.PIECE and things.is_counted(speaker, target):
            everything = speaker.det("all", things.counter_noun(speaker, target).form(True))
            return speaker.say("subtract on", a=everything, b=things.thing(speaker, holder))
    if how == "set":
        changed = things.thing(speaker, target)
        if isinstance(value, Constant) and (value.value is None or value.value == frozenset()):
            return speaker.say("clear", a=changed)
        return speaker.say("set", a=changed, b=things.thing(speaker, value))
    if isinstance(target, CounterRef) and target.type.base is Base.NUMBER and target.subject:
        size = amounts.amount(speaker, value, things.counter_noun(speaker, target))
        if _is_holding(target):
            return speaker.say("gain" if how == "add" else "lose", a=size)
        return speaker.say(f"{how} on", a=size, b=things.thing(speaker, target.subject))
    return speaker.say(f"{how} to", a=things.thing(speaker, value), b=things.thing(speaker, target))


def _empties(speaker: Speaker, update: Update) -> bool:
    """Whether whoever is acting loses all that they have of a counter."""
    target, value = update.target, speaker.resolved(update.value)
    if not (isinstance(target, CounterRef) and target.subject and _is_holding(target)):
        return False
    if not (speaker.is_actor(target.subject) if speaker.actor else speaker.is_you(target.subject)):
        return False
    if update.how == "set":
        return isinstance(value, Constant) and value.value == 0
    return update.how == "subtract" and isinstance(value, CounterRef) and value.span.text == target.span.text


def _command(speaker: Speaker, command: Command) -> str:
    first, *others = command.operands
    if command.verb.startswith("move"):
        return _move(speaker, command)
    if not others or command.verb == "look":
        return _done_to(speaker, command.verb, _whole(speaker, first))()
    subject = things.thing(speaker, first)
    if command.verb == "transform":
        return speaker.say("transform", a=subject, b=claims.one_of(speaker, others[0]))
    key = "take module" if speaker.is_you(others[0]) else "give"
    return speaker.say(key, a=subject, b=things.thing(speaker, others[0]))


def _move(speaker: Speaker, command: Command) -> str:
    moved, place, *at = (things.bare(speaker, operand) for operand in command.operands)
    zone = _zone(speaker, place)
    if command.verb == "move_all" and (refilled := _refilled(speaker, moved, place)):
        return refilled
    if drawn := _drawn(speaker, moved, place):
        return drawn
    if command.verb.endswith("under"):
        return _done_to(speaker, "move under", moved)(place=things.thing(speaker, place))
    if zone and zone.id == "box":
        return _done_to(speaker, "remove", moved)()
    if zone and zone.id.startswith("discard") and isinstance(place, ZoneRef) and _is_own(speaker, place):
        source = _zone(speaker, _whole(speaker, moved))
        is_a_hand = source is not None and source.visible == "owner"
        return _done_to(speaker, "discard", _whole(speaker, moved) if is_a_hand else moved)()
    if zone and zone.visible == "nobody" and not zone.board:  # where in a pile matters, and can't be seen
        return _done_to(speaker, "move on top", moved)(place=things.thing(speaker, place))
    return _done_to(speaker, "move", moved)(place=_destination(speaker, place, at[0] if at else None, "to"))


def _refilled(speaker: Speaker, moved: Expr, place: Expr) -> str | None:
    """As many from the top of a pile as a place lacks of some figure."""
    taken = things.operands(moved, "top_few")
    lacking = taken and things.operands(speaker.resolved(taken[0]), "subtract")
    if not lacking or not (full := amounts.figure(speaker, lacking[0])):
        return None
    sized = things.operands(speaker.resolved(lacking[1]), "length")
    held = sized and things.operands(speaker.resolved(sized[0]), "contents")
    if not held or not isinstance(place, ZoneRef) or held[0].span.text != place.span.text:
        return None
    count = speaker.grammar.counted(full, speaker.noun_of_type(moved.type.item or moved.type))
    return speaker.say(
        "refill", a=things.thing(speaker, place), n=count, place=things.thing(speaker, taken[1])
    )


def _is_a_draw(speaker: Speaker, source: Expr, place: Expr) -> bool:
    """From a hidden pile into one's own hand."""
    pile, hand = _zone(speaker, source), _zone(speaker, place)
    if not (pile and hand and pile.visible == "nobody" and hand.visible == "owner"):
        return False
    return isinstance(place, ZoneRef) and _is_own(speaker, place)


def _drawn(speaker: Speaker, moved: Expr, place: Expr) -> str | None:
    if not isinstance(moved, Operation) or moved.operator not in ("top", "top_few"):
        return None
    if not _is_a_draw(speaker, moved.operands[-1], place):
        return None
    noun = speaker.noun_of_type(moved.type.item or moved.type)
    count = speaker.det("a", noun.form())
    if moved.operator == "top_few":
        count = amounts.amount(speaker, moved.operands[0], noun)
    return speaker.say("draw", a=count, place=things.thing(speaker, moved.operands[-1]))


def _zone(speaker: Speaker, place: Expr) -> Zone | None:
    place = things.bare(speaker, place)
    return speaker.nouns.zones[place.zone] if isinstance(place, ZoneRef) else None


def _is_own(speaker: Speaker, place: ZoneRef) -> bool:
    if place.player is None:
        return True
    return speaker.is_actor(place.player) if speaker.actor else speaker.is_you(place.player)


def _destination(speaker: Speaker, place: Expr, at: Expr | None, preposition: str) -> str:
    where = things.located(speaker, place, preposition)
    if at is None or amounts.figure(speaker, at) == 0:
        return where
    key = "at site" if at.type.is_region else "at spot" if amounts.figure(speaker, at) else "at that spot"
    return speaker.say(key, place=where, a=things.thing(speaker, at))


def _create(speaker: Speaker, create: Create) -> str:
    design = things.bare(speaker, create.design)
    if isinstance(design, Constant) and isinstance(design.value, str):
        noun = things.design_noun(speaker, design.value)
        what = speaker.grammar.counted(1, noun) if noun.mass else speaker.det("a", noun.form())
    else:
        noun, what = speaker.noun_of(create.local), things.thing(speaker, design)
    text = speaker.say("create", a=what, place=_destination(speaker, create.place, create.at, "in"))
    speaker.introduce(create.local, noun)
    return text


def _call(speaker: Speaker, call: Call) -> str:
    routine = speaker.game.routines[call.routine]
    if speaker.lexicon.phrase(routine):
        return named.phrased(speaker, routine, call.player, call.arguments)
    if routine.role == "phase" and (common := speaker.lexicon.common_noun(routine)):
        return speaker.say("play", a=speaker.det("a", common))
    name = speaker.lexicon.noun(routine).one
    text = speaker.grammar.as_order(name) if routine.role == "procedure" else None
    text = text or speaker.say("carry out", name=speaker.lexicon.linked_title(routine))
    given = [things.thing(speaker, argument).text for argument in call.arguments]
    return speaker.say("with", a=text, b=speaker.grammar.listed(given)) if given else text
