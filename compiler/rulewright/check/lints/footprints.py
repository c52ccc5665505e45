"""What a piece of code may read and write, through all that it calls and sets off.

    after turn: gain 3 coins               # raises `coins`
    after turn: set coins to coins * 2     # reads and writes `coins`, so the order of the two matters

Counters and zones are told apart by their ids. The table of primitives gives the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.game import TURN_ORDER, Game, running_order
from rulewright.model.happenings import CounterChange, Deed, Movement
from rulewright.model.primitives import PRIMITIVES, Aspect
from rulewright.model.rules import Clause, InPlay
from rulewright.model.types import Base
from rulewright.model.walk import walk

# Nothing in the rules can ask who has seen a piece, and chance is as good in any order.
_OBSERVABLE = ~(Aspect.SETUP | Aspect.SIGHT | Aspect.CHANCE)
_ANY = ""  # as the id of a zone or a counter
_NAMES = {
    Aspect.PLACES: "where pieces lie",
    Aspect.POSITIONS: "where pieces lie",
    Aspect.DESIGNS: "what a piece is",
    Aspect.SEAT_MODULES: "a player's modules",
    Aspect.COUNTERS: "the counters",
}


class Mode(Enum):
    """Two accesses in one mode, other than `WRITE`, give the same result in either order."""

    READ = auto()
    RAISE = auto()  # adds to a counter, or to a zone that has no order
    LOWER = auto()
    WRITE = auto()


class Access(NamedTuple):
    aspect: Aspect
    id: str
    mode: Mode

    def __str__(self) -> str:
        return f"`{self.id}`" if self.id else _NAMES[self.aspect]


Footprint = frozenset[Access]


def find_clash(one: Footprint, other: Footprint) -> Access | None:
    """Something for which it matters which of the two runs first."""
    clashes = (
        a if a.id else b
        for a in one
        for b in other
        if a.aspect is b.aspect and (a.mode is not b.mode or a.mode is Mode.WRITE)
        if a.id == b.id or _ANY in (a.id, b.id)
    )
    return min(clashes, key=lambda access: (not access.id, str(access)), default=None)


class Footprints:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._own: dict[object, tuple[set[Access], list[object]]] = {}
        self._listeners: dict[object, list[Clause]] = defaultdict(list)
        for listener in game.listeners:
            match happening := listener.event and listener.event.happening:
                case CounterChange():
                    self._listeners[Aspect.COUNTERS, happening.counter].append(listener)
                case Movement():
                    self._listeners[Aspect.PLACES].append(listener)
                case _:
                    self._listeners[happening].append(listener)

    def of(self, code: object) -> Footprint:
        return frozenset(access for each in self.reach(code) for access in self._own[each][0])

    def reach(self, code: object) -> list[object]:
        """The code, and each value, routine, script and listener that it may run."""
        found, seen = [code], {code}
        for each in found:
            if each not in self._own:
                self._own[each] = self._survey_code(each)
            found += [callee for callee in self._own[each][1] if callee not in seen]
            seen.update(self._own[each][1])
        return found

    def _survey_code(self, code: object) -> tuple[set[Access], list[object]]:
        nodes = list(walk(code))
        targets = {target for node in nodes for target in _only_written(node)}
        sources = {node.local: node.source for node in nodes if isinstance(node, e.Selection)}
        accesses = {a for node in nodes if node not in targets for a in self._accesses_of(node, sources)}
        callees = [callee for node in nodes for callee in self._callees_of(node)]
        for aspect, id, _ in (access for access in accesses if access.mode is not Mode.READ):
            for key in ((aspect, id), aspect, None):  # None is `as soon as`
                callees += self._listeners.get(key, ())
        return accesses, list(dict.fromkeys(callees))

    def _callees_of(self, node: e.Code) -> Iterable[object]:
        game = self._game
        match node:
            case e.ValueRef():
                return [game.values[node.value]]
            case s.Call() | s.AsUsual():
                return [game.routines[node.routine]]
            case s.DoAction():
                return [game.routines[node.action]]
            case s.TakeAction():
                return [game.routines[action] for action in node.actions]
            case s.DoPhase():
                order = [game.values[TURN_ORDER]] if TURN_ORDER in game.values else []
                return [*running_order(game.routines, node.phase), *order]
            case e.FormulaRef() | e.CanDo():
                scripts = [each for each in game.all_scripts() if each.field == node.field]
                return [script.formula or _tests_of(script.head) for script in scripts]
            case s.DoEffect():
                scripts = [each for each in game.all_scripts() if each.field == node.field]
                others = [*game.keywords_after(node.field), *self._listeners.get(node.field, ())]
                return [*((script.head, script.body) for script in scripts), *others]
        return ()

    def _accesses_of(self, node: e.Code, sources: dict[e.Local, e.Expr]) -> Iterator[Access]:
        match node:
            case e.CounterRef():
                yield Access(Aspect.COUNTERS, node.counter, Mode.READ)
            case e.ZoneRef():
                yield Access(Aspect.PLACES, node.zone, Mode.READ)
            case InPlay():
                zones = self._game.nouns.zones.values()
                yield from (Access(Aspect.PLACES, zone.id, Mode.READ) for zone in zones if zone.in_play)
            case e.Past(happening=Movement() | Deed()):
                yield Access(Aspect.PLACES, _ANY, Mode.READ)
            case e.Operation():
                reads = PRIMITIVES[node.operator].reads & _OBSERVABLE
                if any(isinstance(operand, e.ZoneRef) for operand in node.operands):
                    reads &= ~(Aspect.PLACES | Aspect.POSITIONS)  # the zone stands for these
                yield from (Access(aspect, _ANY, Mode.READ) for aspect in reads)
            case s.Update(target=e.CounterRef(counter=counter)):
                yield Access(Aspect.COUNTERS, counter, self._mode_of(node, counter))
            case s.Pay():
                yield from (Access(Aspect.COUNTERS, ref.counter, Mode.WRITE) for _, ref in node.costs)
            case s.Create():
                yield from self._accesses_of_arrival(node.place)
            case s.Command():
                yield from self._accesses_of_command(node, sources)
            case s.EndGame() | s.LoseGame():
                yield from (Access(aspect, _ANY, Mode.WRITE) for aspect in _NAMES)

    def _mode_of(self, update: s.Update, name: str) -> Mode:
        counter = self._game.nouns.counters[name]
        if (
            update.verb == "set"
            or update.pronouns.that_many
            or any(map(_may_be_negative, walk(update.value)))
        ):
            return Mode.WRITE
        has_no_limits = counter.type.base is Base.NUMBER and counter.min is None and counter.max is None
        return Mode.RAISE if update.verb in ("gain", "add") or has_no_limits else Mode.LOWER

    def _accesses_of_command(self, line: s.Command, sources: dict[e.Local, e.Expr]) -> Iterator[Access]:
        writes = PRIMITIVES[line.verb].writes & _OBSERVABLE
        if Aspect.PLACES not in writes:
            yield from (Access(aspect, _ANY, Mode.WRITE) for aspect in writes)
            return
        yield Access(Aspect.PLACES, _zone_holding(line.operands[0], sources), Mode.WRITE)
        if len(line.operands) > 1:
            yield from self._accesses_of_arrival(line.operands[1])
        if len(line.operands) > 2 or line.verb == "exchange":
            yield Access(Aspect.POSITIONS, _ANY, Mode.WRITE)

    def _accesses_of_arrival(self, place: e.Expr) -> Iterator[Access]:
        if isinstance(place, e.ZoneRef):
            is_ordered = self._game.nouns.zones[place.zone].ordered
            yield Access(Aspect.PLACES, place.zone, Mode.WRITE if is_ordered else Mode.RAISE)
        else:
            yield Access(Aspect.PLACES, _ANY, Mode.WRITE)


def _only_written(node: e.Code) -> list[e.Expr]:
    """The counter or the zone that a line names without reading it."""
    match node:
        case s.Update():
            return [node.target]
        case s.Create():
            return [node.place]
        case s.Command(verb="move" | "move_under"):
            return [node.operands[1]]
    return []


def _tests_of(head: s.Head) -> object:
    """Asking whether a head can be completed pays nothing."""
    return tuple(step.costs if isinstance(step, s.Pay) else step for step in head)


def _may_be_negative(node: e.Code) -> bool:
    if isinstance(node, e.Constant):
        return isinstance(node.value, int) and node.value < 0
    return isinstance(node, e.Operation) and node.operator in ("negate", "subtract")


def _zone_holding(pieces: e.Expr, sources: dict[e.Local, e.Expr]) -> str:
    """The one zone that they are taken from, if the code says."""
    match pieces:
        case e.ZoneRef():
            return pieces.zone
        case e.Variable() if pieces.local in sources:
            return _zone_holding(sources[pieces.local], sources)
        case e.Query(kind="each" | "first" | "last"):
            return _zone_holding(pieces.selection.source, sources)
        case e.Operation() if len(drawn := PRIMITIVES[pieces.operator].draws_from) == 1:
            place = pieces.operands[drawn[0]]
            return _ANY if place.type.base is Base.PIECE else _zone_holding(place, sources)
    return _ANY
