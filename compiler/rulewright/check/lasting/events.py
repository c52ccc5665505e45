"""Reads what a `when` line listens for, and opens its frame.

In `when a red unit enters board of opponent`, the piece is named `unit` and must be `red`, and the
event's player is named `opponent`.
"""

from typing import Literal, cast

from rulewright.check.descriptions import without_article
from rulewright.check.errors import CheckError
from rulewright.check.expressions import effect_field
from rulewright.check.hints import unknown_counter
from rulewright.check.lasting.frames import Frame, name_locals
from rulewright.check.periods import movement_of
from rulewright.check.pronouns import THAT_MANY
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.model.expressions import Local
from rulewright.model.happenings import PIECE as ON_PIECE
from rulewright.model.happenings import CounterChange
from rulewright.model.nouns import Counter
from rulewright.model.rules import Event, Routine
from rulewright.model.types import NUMBER, PIECE, PLAYER, Base, Type
from rulewright.parse import Term


def open_event_frame(scope: Scope, term: Term) -> tuple[Frame, Event]:
    """`term` is an event of the grammar."""
    frame = _new_frame(scope, term.span)
    event = _check_movement(frame, term) if term.form == "move_event" else _counter_change(frame, term)
    name_locals(frame)
    return frame, event


def open_effect_frame(scope: Scope, routine: Term, actor: Term | None) -> tuple[Frame, Event]:
    """`arrival of unit`."""
    frame = _new_frame(scope, routine.span)
    field = effect_field(scope, routine[0])
    piece = Local("card", Type(Base.PIECE, field.kinds))
    if words := routine.parts[1]:
        _describe_piece(frame, words, piece)
    else:
        frame.scope.adopt([piece])
    _name_player(frame, actor)
    name_locals(frame)
    return frame, Event(span=routine.span, happening=field.id, player=frame.target.player, piece=piece)


def open_condition_frame(scope: Scope, at: Span) -> tuple[Frame, Event]:
    """`as soon as`."""
    frame = _new_frame(scope, at)
    return frame, Event(span=at, happening=None, player=frame.target.player)


def _new_frame(scope: Scope, at: Span) -> Frame:
    """An event has no entry in the pack, so each line gets a target of its own."""
    frame = Frame(Routine(id="", span=at, role="procedure", player=Local("player", PLAYER)), scope.inner())
    frame.scope.bound["player"] = frame.target.player
    return frame


def _check_movement(frame: Frame, term: Term) -> Event:
    scope, (words, key, *owners), movement = frame.scope, term[0].parts, term[2]
    assert words is not None
    if extra := key or next(iter(owners), None):
        hint = "Say whose it is after the place, as in `enters board of opponent`."
        raise CheckError("syntax", "Only a piece's description goes here.", extra.span, hint)
    piece, host = Local("piece", PIECE), None
    _describe_piece(frame, words, piece)
    place, whose = movement[0].parts
    assert place is not None
    if place.text == "this" or scope.is_kept(place.text):
        host = Local("host", PIECE)
        frame.named.append((place, host))
    _name_player(frame, whose)
    happening = movement_of(scope, movement, ON_PIECE if host else None)
    return Event(span=term.span, happening=happening, player=frame.target.player, piece=piece, host=host)


def _counter_change(frame: Frame, term: Term) -> Event:
    scope, (words, key_name, *parts) = frame.scope, term[0].parts
    assert words is not None
    counter, owners = _find_counter(scope, words), [part for part in parts if part]
    verb = cast(Literal["increases", "decreases", "changes"], term[2].form)
    piece = amount = None
    if counter.per not in (None, "player"):
        piece = _bind_bearer(frame, counter, owners, words)
        owners = owners[1:]
    if len(owners) > 1 or (owners and (counter.per is None or len(without_article(owners[0])) > 1)):
        raise CheckError("syntax", "This doesn't name a player who has the counter.", owners[-1].span)
    _name_player(frame, owners[0][-1] if owners else None)
    key = _bind_key(frame, counter, key_name)
    if counter.type.base is Base.NUMBER:
        amount = _bind_amount(scope, term.parts[3])
    elif verb != "changes" or term.parts[1] or term.parts[3]:
        hint = f"Write `when {words.span.text} changes:`."
        raise CheckError("wrong-type", f"`{counter.id}` isn't a counter of numbers.", words.span, hint)
    happening, player = CounterChange(counter.id, verb), frame.target.player
    return Event(span=term.span, happening=happening, player=player, piece=piece, key=key, amount=amount)


def _bind_bearer(frame: Frame, counter: Counter, owners: list[Term], words: Term) -> Local:
    """The piece that has the counter, which the first `of` describes."""
    if not owners:
        hint = f"Write `{counter.id} of this`, or `{counter.id} of a {counter.per}`."
        raise CheckError(
            "argument-count", f"Each {counter.per} has its own `{counter.id}`.", words.span, hint
        )
    piece = Local("piece", Type(Base.PIECE, (str(counter.per),)))
    _describe_piece(frame, owners[0], piece)
    return piece


def _bind_key(frame: Frame, counter: Counter, name: Term | None) -> Local | None:
    """Which of its counts has changed, if the counter has several."""
    if not counter.by:
        if name:
            raise CheckError("argument-count", f"`{counter.id}` has no `by`.", name.span, "Leave this out.")
        return None
    key = Local("key", counter.by)
    if name:
        frame.named.append((name, key))
    return key


def _find_counter(scope: Scope, words: Term) -> Counter:
    name = words[-1]
    counter = scope.names.counter(name.text)
    if counter is None and name.text in scope.names.things:
        message = f"`{name.text}` isn't a counter, so it has no moment at which it changes."
        raise CheckError("wrong-type", message, name.span, "Write `as soon as` and a condition.")
    if counter is None:
        raise unknown_counter(scope, name)
    if [word.text for word in words][:-1] not in ([], ["your"]):
        hint = f"Write `{name.text}`, or `{name.text} of opponent` for someone else's."
        raise CheckError("syntax", "Only the counter's name goes here.", words.span, hint)
    scope.use(counter, name.span)
    scope.names.index.use("counters", counter.id, name.span)
    return counter


def _bind_amount(scope: Scope, name: Term | None) -> Local:
    amount = scope.bind(name.text, NUMBER, name.span) if name else Local("amount", NUMBER)
    scope.bound[THAT_MANY] = amount
    return amount


def _describe_piece(frame: Frame, words: Term, piece: Local) -> None:
    *adjectives, noun = without_article(words)
    if [word.text for word in adjectives] == ["this"]:  # `this card`
        adjectives, noun = [], adjectives[0]
    frame.named.append((noun, piece))
    frame.adjectives += [(word, piece) for word in adjectives]


def _name_player(frame: Frame, name: Term | None) -> None:
    if name:
        frame.named.append((name, frame.target.player))
