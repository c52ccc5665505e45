"""Follows secrets through expressions, values and their modifiers.

`design` turns the hidden face of a piece into a secret that the result depends on. Every other operation
passes on what its operands depend on, and the faces of those that it draws its items from.

A value is read once, with its parameters standing for any pieces. Each use then puts in its own.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from rulewright.check.lints.secrets.flows import (
    ANY_OWNER,
    ZONE,
    Flow,
    Key,
    Leak,
    Secret,
    Secrets,
    blur,
    is_short,
    merge,
    substitute,
)
from rulewright.check.lints.secrets.knowledge import ORDER, Knowledge, first_version
from rulewright.check.lints.secrets.routes import moved_faces, stored_faces
from rulewright.check.lints.secrets.summaries import export_secrets, import_secret
from rulewright.check.lints.secrets.zones import CARRIERS, HiddenZones
from rulewright.diagnostics import Span
from rulewright.model.building import conjuncts
from rulewright.model.expressions import (
    CanDo,
    Conditional,
    Constant,
    CounterRef,
    Expr,
    FieldRef,
    FormulaRef,
    HasCode,
    IsA,
    ListOf,
    Local,
    Operation,
    OptionRef,
    Past,
    Query,
    Running,
    Selection,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.game import Game
from rulewright.model.happenings import Movement
from rulewright.model.primitives import PRIMITIVES, Aspect, Reveals
from rulewright.model.rules import Among, Anywhere, Clause, InPlay, Whereabouts
from rulewright.model.statements import Choose, Lease, Let, Pay, Require, Step
from rulewright.model.types import PLAYER, Base, Type

_ITEM: Key = "the item"
_RESULT: Key = "the result"


class Reading(NamedTuple):
    """A value or a field's code, in terms of its parameters."""

    parameters: tuple[Local, ...]
    faces: Secrets = ()
    secrets: Secrets = ()


@dataclass
class Library:
    """The game, and what has been worked out about it for all its rules to share."""

    game: Game
    zones: HiddenZones
    leases: dict[Local, Lease]  # of each local that a duration or a delay keeps
    readings: dict[Key, Reading] = field(default_factory=dict)
    certain: list[Leak] = field(default_factory=list)  # plain from one effect alone, and so mistakes
    unsettling: set[str] = field(default_factory=set)  # counters and zones whose events move hidden pieces


def holds_pieces(type: Type) -> bool:
    return holds_pieces(type.item) if type.item else type.base in (Base.PIECE, Base.ZONE)


class ExpressionReader:
    """Reads the expressions of one value or effect."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.game, self.zones = library.game, library.zones
        self.locals: dict[Local, Flow] = {}
        self.known = Knowledge()
        self._told: set[Key] = set()  # the facts that a line has revealed

    def read(self, expr: Expr | None) -> Flow:
        flow = self._read_node(expr)
        if self._told and flow.key in self._told:
            return flow._replace(secrets=tuple(secret.named(flow.key) for secret in flow.secrets))
        return flow

    def _read_node(self, expr: Expr | None) -> Flow:
        match expr:
            case Variable():
                return self.locals.get(expr.local) or self._read_unbound(expr.local, expr.span)
            case Constant():
                return Flow(expr.value if isinstance(expr.value, str | int) else expr)
            case None:
                return Flow(None)
            case CounterRef():
                return self._read_counter(expr)
            case ZoneRef():
                owner = self.read(expr.player)
                key = ZONE, expr.zone, owner.key, self.known.version_of(expr.zone)
                return Flow(key, self._faces_in(expr.zone, owner.key, expr.span), owner.secrets)
            case Operation():
                return self._read_operation(expr)
            case FieldRef():
                return self._combine(expr.field, expr.design, expr.key)
            case IsA():
                return self._read_kind_test(expr)
            case ValueRef():
                arguments = [self.read(each) for each in (expr.player, *expr.arguments)]
                return self.read_value(expr.value, arguments, expr.piece)
            case Query():
                return self._read_query(expr)
            case OptionRef():
                return Flow(("option", expr.option))
            case Conditional():
                return self._read_any_of(expr, (expr.condition, expr.then, expr.otherwise))
            case ListOf():
                return (
                    self.read(expr.items[0]) if len(expr.items) == 1 else self._read_any_of(expr, expr.items)
                )
            case FormulaRef():
                return self._read_code(expr, self.read(expr.design).secrets)
            case CanDo():
                piece = self.read(expr.piece)
                return self._read_code(expr, merge(piece.faces, piece.secrets))
            case HasCode():
                return self._combine(expr.field, expr.design)
            case Past():
                return self._read_past(expr)
            case Running():
                return Flow(("running", expr.routine))
            case _:
                assert_never(expr)

    def bind(self, local: Local, flow: Flow) -> None:
        self.locals[local] = flow if is_short(flow.key) else _with_new_key(flow, object())

    def bind_parameters(self, parameters: Iterable[Local], at: Span) -> None:
        for local in parameters:
            if holds_pieces(local.type):
                self.locals[local] = Flow(local, (Secret(local, local, frozenset([local]), at),))

    def select(self, selection: Selection) -> Flow:
        """Binds the selection's local to any one item, and gives the list of them."""
        local, source = selection.local, self.read(selection.source)
        if isinstance(selection.source, Operation) and selection.source.operator == "opponents":
            self.zones.strangers.add((local, self.read(selection.source.operands[0]).key))
        faces = self._narrow_faces(selection, source.faces) if source.faces else ()
        self.locals[local] = Flow(local, tuple(face.named(local) for face in faces))
        tests = [self.read(test) for test in (*selection.filters, selection.where) if test]
        order, distinct = self.read(selection.order), self.read(selection.distinct)
        secrets = merge(*(test.secrets for test in tests), order.secrets, distinct.secrets)
        if not faces:
            return Flow(selection, (), merge(source.secrets, secrets))
        criteria = *(test.key for test in tests), order.key if selection.only_best else None, distinct.key
        key = "each", source.key, substitute(criteria, {local: _ITEM})
        self.locals[local] = Flow(local, tuple(face.named(local, key) for face in faces))
        secrets = tuple(each.named(key) if local in each.names else each for each in secrets)
        secrets = merge(source.secrets, _as_tally(secrets, selection))
        return Flow(key, tuple(face.named(key) for face in faces), secrets)

    def read_clause(self, clause: Clause, player: Key) -> Secrets:
        """Binds a lasting line's own names, and gives what decides whether it applies."""
        found = []
        if clause.lease and not clause.owner:
            self.locals[clause.lease.player] = Flow(player)
        if bearer := clause.bearer:
            pieces = self._find_bearers(bearer.whereabouts, clause.owner or player, clause.span)
            faces = tuple(face.named(bearer.this) for face in self._of_kind(blur(pieces.faces), bearer.this))
            self.locals[bearer.this] = Flow(bearer.this, faces)
            found += [pieces.secrets, self.read(bearer.test).secrets, self.read(bearer.in_force).secrets]
        found.append(self.read(clause.condition).secrets)
        return merge(*found, *(self.read_clause(lifting, player) for lifting in clause.unless))

    def read_step(self, step: Step) -> Secrets:
        """What decides whether a step of a head can be taken."""
        match step:
            case Let():
                self.bind(step.local, self.read(step.value))
                return ()
            case Choose():
                return self.select(step.selection).secrets
            case Require():
                return self.read(step.condition).secrets
            case Pay():
                return merge(*(self.read(part).secrets for cost in step.costs for part in cost))
            case _:
                assert_never(step)

    # From a callee to its callers

    def meanings_of(self, parameters: Sequence[Local], arguments: Sequence[Flow]) -> dict[Key, Key]:
        """What the keys of a callee stand for here."""
        meanings: dict[Key, Key] = {first_version(zone): now for zone, now in self.known.versions.items()}
        return meanings | {local: flow.key for local, flow in zip(parameters, arguments, strict=True)}

    def _use_reading(self, reading: Reading, key: Key, arguments: Sequence[Flow]) -> Flow:
        secrets = merge(*(argument.secrets for argument in arguments))
        if not reading.faces and not reading.secrets:
            return Flow(key, (), secrets)
        meanings = self.meanings_of(reading.parameters, arguments) | {_RESULT: key}
        given = dict(zip(reading.parameters, arguments, strict=True))
        faces = merge(*(import_secret(face, given, meanings) for face in reading.faces))
        secrets = merge(secrets, *(import_secret(each, given, meanings) for each in reading.secrets))
        return Flow(key, tuple(face.named(key) for face in faces), secrets)

    def _reading_of(self, key: Key, read: Callable[["ExpressionReader", str], Reading], name: str) -> Reading:
        readings = self.library.readings
        if key not in readings:
            readings[key] = Reading(())  # for code that comes back to itself
            readings[key] = read(ExpressionReader(self.library), name)
        return readings[key]

    def read_value(self, name: str, arguments: list[Flow], piece: Expr | None = None) -> Flow:
        """The first argument is the player."""
        reading = self._reading_of(name, ExpressionReader._summarise_value, name)
        order = self.known.version_of(ORDER) if reading.faces else None
        key = "value", name, order, *(argument.key for argument in arguments)
        if len(reading.parameters) > len(arguments):
            arguments = [*arguments, self.read(piece)]
        return self._use_reading(reading, key, arguments)

    def _summarise_value(self, name: str) -> Reading:
        value = self.game.values[name]
        parameters = value.player, *value.parameters, *filter(None, [value.piece])
        self.bind_parameters(parameters, value.span)
        flows = [self.read(base) for base in (value.base, *(each.base for each in value.amendments))]
        for modifier in value.modifiers:
            flows.append(Flow(None, (), self.read_clause(modifier, value.player)))
            flows.append(self.read(modifier.amount))
        results = [_with_new_key(flow, _RESULT) for flow in flows]
        faces = export_secrets(merge(*(flow.faces for flow in results)), set(parameters))
        return Reading(
            parameters, faces, export_secrets(merge(*(f.secrets for f in results)), set(parameters))
        )

    def _read_code(self, expr: FormulaRef | CanDo, of_the_piece: Secrets) -> Flow:
        reading = self._reading_of(("code", expr.field), ExpressionReader._summarise_code, expr.field)
        flow = self._use_reading(reading, expr, [self.read(expr.player)])
        return flow._replace(secrets=merge(of_the_piece, flow.secrets))

    def _summarise_code(self, name: str) -> Reading:
        """What the formulas or the heads of a field depend on, whichever design they are of."""
        player, found = Local("player", PLAYER), []
        for scripts in self.game.scripts.get(name, {}).values():
            for script in scripts:
                self.locals = {script.player: Flow(player)}
                found += [*map(self.read_step, script.head), self.read(script.formula).secrets]
        return Reading((player,), (), export_secrets(merge(*found), {player}))

    # The kinds of expression

    def _combine(self, name: str, *operands: Expr | None) -> Flow:
        flows = [self.read(operand) for operand in operands if operand]
        return Flow((name, *[flow.key for flow in flows]), (), merge(*[flow.secrets for flow in flows]))

    def _read_any_of(self, key: Key, parts: Sequence[Expr]) -> Flow:
        flows = [self.read(part) for part in parts]
        faces = tuple(face.named(key) for face in blur(merge(*(flow.faces for flow in flows))))
        return Flow(key, faces, merge(*(flow.secrets for flow in flows)))

    def _read_counter(self, ref: CounterRef) -> Flow:
        flow = self._combine(ref.counter, ref.subject, ref.key)
        if ref.counter in self.zones.counters:
            key = flow.key, self.known.version_of(ref.counter)
            owner = self.read(ref.subject).key
            return Flow(
                key, (), merge(flow.secrets, [Secret(ref.counter, owner, frozenset([key]), ref.span)])
            )
        if holds_pieces(ref.type):
            return flow._replace(faces=(Secret(ref.counter, None, frozenset([flow.key]), ref.span),))
        return flow

    def _read_unbound(self, local: Local, at: Span) -> Flow:
        lease = self.library.leases.get(local)
        if lease is None or not holds_pieces(local.type):
            return Flow(local)
        actor = self.locals.get(lease.player) or Flow(lease.player)
        return _with_new_key(Flow(None, stored_faces(self.zones, local, actor.key, at)), local)

    def _read_past(self, past: Past) -> Flow:
        player, witness = self.read(past.player), self.read(past.stay.piece if past.stay else None)
        secrets = merge(player.secrets, self.read(past.counter).secrets, witness.secrets)
        doer = player.key if past.whose == "own" else ANY_OWNER
        faces: Secrets = ()
        if isinstance(past.happening, Movement):
            faces = moved_faces(self.zones, past.happening, doer, past.span)
        elif holds_pieces(past.type):
            faces = stored_faces(self.zones, past.happening, doer, past.span)
        key: Key = "past", repr(past.happening), past.period, past.is_last, past.whose, player.key
        if past.stay:
            key = key, past.stay.place, witness.key
        return _with_new_key(Flow(None, faces, secrets), (key, self.known.version_of(ORDER)))

    def _read_kind_test(self, test: IsA) -> Flow:
        if not (isinstance(test.design, Operation) and test.design.operator == "design"):
            return self._combine(test.kind, test.design)
        piece = self.read(test.design.operands[0])
        asked = [replace(face, kind=test.kind) for face in piece.faces]
        return Flow((test.kind, piece.key), (), merge(piece.secrets, asked))

    def _read_operation(self, operation: Operation) -> Flow:
        primitive = PRIMITIVES[operation.operator]
        operands = [self.read(operand) for operand in operation.operands]
        key: Key = primitive.name, *[operand.key for operand in operands]
        secrets = merge(*[operand.secrets for operand in operands])
        if primitive.reveals is Reveals.IN_RESULT:
            return Flow(key, (), merge(secrets, operands[0].faces))
        if primitive.name == "origin":  # it tells pieces apart as well as their faces may
            secrets = merge(secrets, operands[0].faces)
        if not holds_pieces(operation.type):
            return Flow(key, (), secrets)
        if primitive.name == "contents" and operation.operands[0].type.base is Base.ZONE:
            return operands[0]
        if Aspect.PLACES in primitive.reads:
            key = key, self.known.version_of(ORDER)
        return Flow(key, tuple(face.named(key) for face in self._faces_drawn(operation, operands)), secrets)

    def _faces_drawn(self, operation: Operation, operands: list[Flow]) -> Secrets:
        sources = PRIMITIVES[operation.operator].draws_from
        if len(sources) > 1:
            return blur(merge(*(operands[index].faces for index in sources)))
        if sources:
            is_on_a_piece = operation.operands[sources[0]].type.base is Base.PIECE  # where everyone sees
            return () if is_on_a_piece else operands[sources[0]].faces
        if operation.operator == "carrier":
            return (Secret(CARRIERS, None, frozenset(), operation.span),)
        if operation.operator == "in_play":
            return self._faces_in_play(operands[0].key, operation.span)
        zones = list(self.zones.by_id)
        if operation.operator == "origin":
            starts = {design.starts_in for design in self.game.nouns.designs.values()}
            zones = [zone for zone in zones if zone in starts]
        return blur(face for zone in zones for face in self._faces_in(zone, ANY_OWNER, operation.span))

    def _read_query(self, query: Query) -> Flow:
        selection = query.selection
        items = self.select(selection)
        match query.kind:
            case "each":
                return items
            case "first" | "last":
                return _with_new_key(items, query)
            case "count" | "any" | "sum" | "highest" | "lowest" | "all":
                return Flow(
                    query, (), merge(items.secrets, _as_tally(self.read(query.item).secrets, selection))
                )
            case "union" | "list":
                item = self.read(query.item)
                faces = tuple(face.named(query) for face in blur(item.faces))
                return Flow(query, faces, blur(merge(items.secrets, item.secrets)))
            case _:
                assert_never(query.kind)

    # Where hidden pieces are

    def _faces_in(self, zone: str, owner: Key, at: Span) -> Secrets:
        if zone not in self.zones.by_id:
            return ()
        owner = owner if self.zones.by_id[zone].per_player else None
        name = ZONE, zone, owner, self.known.version_of(zone)
        return (Secret(zone, owner, frozenset([name]), at, is_plain=zone != "box"),)

    def _faces_in_play(self, player: Key, at: Span) -> Secrets:
        in_play = (zone.id for zone in self.zones.by_id.values() if zone.in_play)
        return blur(face for zone in in_play for face in self._faces_in(zone, player, at))

    def _find_bearers(self, whereabouts: Whereabouts, holder: Key, at: Span) -> Flow:
        match whereabouts:
            case InPlay():
                return Flow(None, () if whereabouts.attached == "only" else self._faces_in_play(holder, at))
            case Among():
                return self._read_any_of(whereabouts, whereabouts.lists)
            case Anywhere():
                own = [each.local for each in whereabouts.subjects if not each.is_carrier]
                return Flow(None, merge(*(self.locals[local].faces for local in own if local in self.locals)))
            case _:
                assert_never(whereabouts)

    def _narrow_faces(self, selection: Selection, faces: Secrets) -> Secrets:
        """`tile in pieces` can't be in a hand of cards, nor `card in pieces where card is in camp` hidden."""
        # Only then does a face's home say where its piece is now, and not where it once was.
        is_of_all = isinstance(selection.source, Operation) and selection.source.operator == "pieces"
        if is_of_all:
            faces = self._of_kind(faces, selection.local)
        faces = tuple(face for face in faces if not self.zones.refuses(face.home, selection.local.type.names))
        for test in conjuncts(selection.where):
            match test:
                case Operation(operator="is_in_play", operands=(Variable(local=selection.local),)) if (
                    is_of_all
                ):
                    faces = tuple(face for face in faces if not self.zones.is_out_of_play(face.home))
                case Operation(
                    operator="lies_in", operands=(Variable(local=selection.local), ZoneRef() as zone)
                ):
                    self.locals[selection.local] = Flow(selection.local)
                    return blur(self.read(zone).faces)
        return faces

    def _of_kind(self, faces: Secrets, piece: Local) -> Secrets:
        """Without the zones that can't hold such a piece."""
        return tuple(face for face in faces if self.zones.may_hold(face.home, piece.type.names))


def _with_new_key(flow: Flow, key: Key) -> Flow:
    """Showing the thing by its new key shows all that showing it by its old one would."""
    faces = tuple(face.named(key) for face in flow.faces)
    return Flow(key, faces, tuple(s.named(key) if flow.key in s.names else s for s in flow.secrets))


def _as_tally(secrets: Secrets, selection: Selection) -> Secrets:
    match selection.source:
        case Operation(operator="contents", operands=(ZoneRef(),)):
            return tuple(replace(s, is_tally=True) if selection.local in s.names else s for s in secrets)
    return secrets
