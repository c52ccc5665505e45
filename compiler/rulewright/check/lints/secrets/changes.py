"""What the statements that change the table give away, and what they show.

Everyone sees a counter change and a piece being made or moved, though not always the piece's face. Each
verb's row in the table of primitives says who sees that.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from rulewright.check.lints.secrets.expressions import ExpressionReader, Library
from rulewright.check.lints.secrets.flows import (
    ANY_OWNER,
    EVERYONE,
    Flow,
    Key,
    Leak,
    Secret,
    Secrets,
    Use,
    blur,
    merge,
    parts_of,
)
from rulewright.check.lints.secrets.knowledge import ORDER, Sight
from rulewright.check.lints.secrets.routes import SOME_PLACE, blind_to_actor, counter_store
from rulewright.check.lints.secrets.zones import CARRIERS
from rulewright.diagnostics import Span
from rulewright.model.expressions import CounterRef, Expr, Local, Operation, Variable, ZoneRef
from rulewright.model.happenings import PIECE
from rulewright.model.primitives import PRIMITIVES, Aspect, Reveals
from rulewright.model.statements import (
    Command,
    Create,
    Pronouns,
    RevealFrom,
    Tell,
    Update,
)
from rulewright.model.types import Base


class ChangeReader(ExpressionReader):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._handled: set[str | Local] = set()  # the zones whose pieces it has shown or moved by name
        self._rolled: set[Key] = set()  # what chance has picked
        self._is_up_to_chance = False
        self._creates_hidden = False
        self._assignments = 0  # of hidden pieces to locals

    # Leaks

    def _leak(self, secrets: Secrets, use: Use, at: Span, to: Key = EVERYONE, about: Key = "") -> list[Leak]:
        leaks = [Leak(at, use, secret, to, about) for secret in secrets if not self._is_seen(secret, to)]
        for leak in leaks:
            if use is Use.KEPT and isinstance(leak.secret.home, str):
                self.zones.note_move(leak.secret, about)
            elif use is Use.PASSED and isinstance(leak.secret.home, str):
                self.zones.note_passage(leak.secret, about)
            elif to == EVERYONE and use not in (Use.KEPT, Use.PASSED):
                self.known.pending[leak] = None
            else:
                self.known.overdue[leak] = None
        return leaks

    def _is_seen(self, secret: Secret, viewer: Key) -> bool:
        return self.zones.is_seen_by(secret, viewer) or self.known.has_shown(secret, viewer)

    def _tell(self, expr: Expr | None, use: Use) -> Flow:
        """Everyone learns what it comes to, though not the faces of its pieces."""
        flow = self.read(expr)
        if expr and flow.secrets:
            self._leak(flow.secrets, use, expr.span)
            return flow._replace(secrets=())
        return flow

    def _store(self, pieces: Flow, store: Key, actor: Key, at: Span) -> None:
        """Other rules will come upon these pieces."""
        self._leak(pieces.faces, Use.PASSED, at, about=store)
        self._leak(pieces.faces, Use.PASSED, at, actor, blind_to_actor(store))

    def _note_certain(self, leaks: list[Leak]) -> None:
        plain = (leak for leak in leaks if leak.secret.is_plain and leak.secret.home not in self._handled)
        self.library.certain += plain

    def _is_rolled(self, flow: Flow) -> bool:
        return bool(self._rolled) and not self._rolled.isdisjoint(parts_of(flow.key))

    # Changes

    def _read_update(self, line: Update) -> None:
        value = self.read(line.value)
        if isinstance(line.target, CounterRef) and line.target.counter in self.zones.counters:
            self._keep_secret(line.target, value.secrets, line.value.span)
            return
        if isinstance(line.target, CounterRef):
            counter = line.target.counter
            self._tell(line.target, Use.TOLD)
            leaks = self._leak(value.secrets, Use.COUNTED, line.value.span, about=counter)
            self._leak(value.faces, Use.KEPT, line.span, about=counter)
            if _is_design_of_piece(line.value):
                self._note_certain(leaks)
            self._raise_counter_event(line.target)
            return
        self._leak(value.secrets, Use.TOLD, line.value.span)
        before, key = self.read(line.target), object()
        faces = merge(blur(replace(face, names=frozenset([key])) for face in (*before.faces, *value.faces)))
        self._assignments += len(faces) > len(before.faces)
        self.locals[line.target.local] = Flow(key, faces, before.secrets)

    def _keep_secret(self, counter: CounterRef, secrets: Secrets, at: Span) -> None:
        """Only those who can read a secret counter learn what goes into it."""
        owner = self._tell(counter.subject, Use.TOLD).key
        visible = self.zones.counters[counter.counter].visible
        secrets = merge(secrets, self.read(counter.key).secrets)
        others = tuple(each for each in secrets if (each.home, each.owner) != (counter.counter, owner))
        if visible != "nobody":
            self._leak(others, Use.COUNTED, at, owner if visible == "owner" else EVERYONE, counter.counter)
        self.known.renew(counter.counter)

    def _read_tell(self, line: Tell) -> None:
        fact, listener = self.read(line.fact), self._tell(line.listener, Use.TOLD).key or EVERYONE
        about = self._tell(line.piece, Use.TOLD).key if line.piece else fact.key
        self._leak(
            tuple(each for each in fact.secrets if about not in each.names), Use.TOLD, line.span, listener
        )
        self._told.add(fact.key)
        self.known.show([Sight(fact.key, listener)])

    def _raise_counter_event(self, counter: CounterRef) -> None:
        self._store(self.read(counter.subject), counter_store(counter.counter), ANY_OWNER, counter.span)
        self._let_listeners_act(counter.counter)

    def _let_listeners_act(self, *subjects: Key) -> None:
        if not self.library.unsettling.isdisjoint(subjects):
            self._forget_zones()

    def _read_create(self, line: Create) -> None:
        design, place = self.read(line.design), self._tell(line.place, Use.TOLD)
        self._tell(line.at, Use.TOLD)
        leaks = self._leak(design.secrets, Use.CREATED, line.design.span)
        if _is_design_of_piece(line.design):
            self._note_certain(leaks)
        if line.place.type.base is Base.PIECE:
            self._leak(place.faces, Use.KEPT, line.span, about=CARRIERS)
        elif place.faces:
            self.known.renew(ORDER)
            self._creates_hidden |= any(isinstance(face.home, str) for face in place.faces)
            if self._is_up_to_chance or self._is_rolled(design):
                made = tuple(face.named(line.local) for face in place.faces)
                self._leak(made, Use.ROLLED, line.span)
        self._let_listeners_act(_place_named(line.place))

    def _read_command(self, line: Command) -> None:
        primitive = PRIMITIVES[line.verb]
        if primitive.reveals is Reveals.IN_SECRET:
            return
        pieces, *others = [self._tell(operand, Use.TOLD) for operand in line.operands]
        is_named = isinstance(line.operands[0], Variable)
        if pieces.faces and (is_named or Aspect.PLACES not in primitive.writes):
            self._handled.update(face.home for face in pieces.faces)
        self._bind_pronouns(line.pronouns, pieces)
        if line.verb in ("swap", "exchange"):
            self._move(others[0], pieces, line)
        if line.ordered_by:
            self._offer_pieces(pieces, self.read(line.ordered_by).key, line.operands[0].span)
            self.known.pause()
        place = _destination_of(line)
        if place is not None:
            self._leak(pieces.faces, Use.PASSED, line.span, about=place)
        match primitive.reveals:
            case Reveals.TO_EVERYONE:
                self._show(pieces, EVERYONE)
            case Reveals.TO_PLAYER:
                self._show(pieces, others[0].key)
            case Reveals.AT_PLACE:
                self._move(pieces, others[0], line)
            case Reveals.HIDES:
                self.zones.shuffled.update(face.home for face in pieces.faces if isinstance(face.home, str))
                self._disturb(pieces.faces)
            case Reveals.NOTHING | Reveals.IN_RESULT:
                self._leak(pieces.faces, Use.KEPT, line.span)  # it changes them unseen
            case _:
                assert_never(primitive.reveals)
        if Aspect.PLACES in primitive.writes and any(flow.faces for flow in (pieces, *others)):
            self.known.renew(ORDER)
        if place is not None:
            self._let_listeners_act(place, SOME_PLACE)

    def _read_reveal_from(self, line: RevealFrom) -> None:
        zone, key = self._tell(line.zone, Use.TOLD), object()
        self._tell(line.most, Use.TOLD)
        self._tell(line.count, Use.TOLD)
        if wanted := line.wanted:  # it only asks about pieces that have been shown
            self.locals[wanted.local] = Flow(wanted.local)
            for test in (*wanted.filters, wanted.where):
                self._tell(test, Use.TESTED)
        pieces = Flow(key, blur(face.named(key) for face in zone.faces))
        self._show(pieces, EVERYONE)
        self._bind_pronouns(line.pronouns, pieces)
        if line.most:
            self.known.pause()

    def _bind_pronouns(self, pronouns: Pronouns, those: Flow, among: Flow | None = None) -> None:
        """`the rest` are some of `among`, or else of `those`. Everyone knows `that many`."""
        if pronouns.those:
            self.bind(pronouns.those, those._replace(faces=blur(those.faces)))
        if pronouns.rest:
            self._bind_some_of(pronouns.rest, among or those)

    def _bind_some_of(self, local: Local, pieces: Flow) -> None:
        faces = blur(face.named(local) for face in pieces.faces)
        self.locals[local] = Flow(local, faces, pieces.secrets)

    def _offer_pieces(self, pieces: Flow, chooser: Key, at: Span) -> list[Leak]:
        """Whoever chooses among pieces sees them."""
        offered = self._leak(pieces.faces, Use.OFFERED, at, chooser)
        self._note_certain(offered)
        self._show(pieces, chooser)
        return offered

    def _show(self, pieces: Flow, viewer: Key) -> None:
        if pieces.faces:
            self.known.show([Sight(pieces.key, EVERYONE if self.game.nouns.max_players == 1 else viewer)])

    def _move(self, pieces: Flow, place: Flow, line: Command) -> None:
        is_onto_piece = line.operands[1].type.base is Base.PIECE and line.verb != "exchange"
        if is_onto_piece:
            self._leak(place.faces, Use.KEPT, line.span, about=CARRIERS)
        if is_onto_piece or not place.faces:
            self._show(pieces, EVERYONE)
            return
        if len(place.faces) == 1 and self.zones.is_seen_by(place.faces[0], place.faces[0].owner):
            self._show(pieces, place.faces[0].owner)
        for target in place.faces:
            leaving = tuple(
                face for face in pieces.faces if (face.home, face.owner) != (target.home, target.owner)
            )
            about = target.home if isinstance(target.home, str) else ""
            if self._leak(leaving, Use.KEPT, line.span, about=about):
                self._disturb((*leaving, target), moved=pieces.faces)

    def _disturb(self, places: Iterable[Secret], moved: Secrets = ()) -> None:
        """Of those who knew all that these places held, only those who saw what moved still do."""
        for home in dict.fromkeys(place.home for place in places):
            if not isinstance(home, str):
                self._forget_zones()
                continue
            sights = self.known.sights_of(home) if moved else ()
            self.known.renew(
                home, [s for s in sights if all(self._is_seen(face, s.viewer) for face in moved)]
            )

    def _forget_zones(self) -> None:
        for zone in (ORDER, *self.zones.by_id):
            self.known.renew(zone)


def _is_design_of_piece(expr: Expr) -> bool:
    return isinstance(expr, Operation) and PRIMITIVES[expr.operator].reveals is Reveals.IN_RESULT


def _destination_of(line: Command) -> str | None:
    """Where the line puts its pieces, if it moves them."""
    if line.verb == "remove":
        return "box"
    if line.verb == "exchange":
        return SOME_PLACE
    return _place_named(line.operands[1]) if PRIMITIVES[line.verb].reveals is Reveals.AT_PLACE else None


def _place_named(place: Expr) -> str:
    if isinstance(place, ZoneRef):
        return place.zone
    return PIECE if place.type.base is Base.PIECE else SOME_PLACE
