"""Which designs can ever get into which zones, by following every move in any order.

    for each gem in hand: move gem to table     # so any gem that can get into a hand can get there

It may find too many, and never too few.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_

from rulewright.check.lints.survey import Survey
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.game import Game
from rulewright.model.primitives import PRIMITIVES
from rulewright.model.rules import Refill
from rulewright.model.types import Base, Type

Ids = frozenset[str]
Mask = int  # a bit for each design, as sets would make each card's move cost as much as there are cards


def designs_by_zone(game: Game, survey: Survey) -> dict[str, Ids]:
    return _Travels(game, survey).follow()


class _Travels:
    def __init__(self, game: Game, survey: Survey) -> None:
        self._game, self._survey = game, survey
        self._bits = {name: bit for bit, name in enumerate(game.nouns.designs)}
        self._held: dict[str, Mask] = defaultdict(int)
        self._of_kinds = cache(lambda kinds: self._mask_of(d.id for d in game.nouns.designs_of(kinds)))
        self._meanings = _meanings_of_locals(game, survey)
        self._bearers = self._find_bearers()
        self._designs_by_local: dict[e.Local, Mask] = {}
        self._zones_by_local: dict[e.Local, Ids] = {}
        # Any piece may become one of these, wherever it lies.
        turnings = (line for line in survey.each(s.Command) if line.verb == "transform")
        self._anywhere = _unite_masks(self._designs_in(line.operands[1]) for line in turnings)

    def follow(self) -> dict[str, Ids]:
        nouns = self._game.nouns
        starts: dict[str | None, set[str]] = defaultdict(set)
        for design in (*nouns.designs.values(), *nouns.revised_designs()):
            starts[design.starts_in].add(design.id)
        self._held.update({zone: self._anywhere | self._mask_of(starts[zone]) for zone in nouns.zones})
        moves = list(self._find_moves())
        before = None
        while before != self._held:
            before, self._designs_by_local = dict(self._held), {}
            for moved, zones in moves:
                designs = self._designs_in(moved)
                for zone in zones:
                    self._held[zone] |= designs
        return {zone: self._ids_in(held) for zone, held in self._held.items()}

    def _find_moves(self) -> Iterator[tuple[e.Expr, frozenset[str]]]:
        """What each line moves, with the zones where that may end up."""
        for line in self._survey.each(s.Command):
            match line.verb, line.operands:
                case "move" | "move_under", (moved, place, *_):
                    yield moved, self._zones_of(place)
                case "remove", (moved, *_):
                    yield moved, frozenset(["box"])
                case "swap", (one, other):
                    yield from ((one, self._zones_of(other)), (other, self._zones_of(one)))
                case "exchange", pieces:
                    yield from ((piece, frozenset(self._game.nouns.zones)) for piece in pieces)
        yield from ((line.design, self._zones_of(line.place)) for line in self._survey.each(s.Create))
        yield from ((line.source, frozenset([line.target])) for line in self._survey.each(Refill))

    def _mask_of(self, designs: Iterable[str]) -> Mask:
        return _unite_masks(1 << self._bits[name] for name in designs if name in self._bits)

    def _ids_in(self, mask: Mask) -> Ids:
        return frozenset(
            name for name, bit in zip(self._bits, reversed(f"{mask:b}"), strict=False) if bit == "1"
        )

    def _find_bearers(self) -> dict[e.Local, Ids]:
        """What `this` is in each design's code, and in each keyword's."""
        game, designs = self._game, [*self._game.nouns.designs.values(), *self._game.nouns.revised_designs()]
        found = {}
        if not any(line.as_piece for line in self._survey.each(s.DoEffect)):
            found = {script.this: frozenset([script.design]) for script in game.all_scripts()}
        for keyword in game.keywords_after("effect"):
            if keyword.subject and keyword.id not in game.values:  # else a rule may grant it
                found[keyword.subject] = frozenset(d.id for d in designs if d.fields.get(keyword.id))
        return found

    def _zones_of(self, place: e.Expr) -> Ids:
        match place:
            case e.ZoneRef():
                return frozenset([place.zone])
            case _ if place.type.base is Base.PIECE:
                return frozenset()
            case e.Variable(local=local) if local in self._meanings and local.type.base is Base.ZONE:
                known = self._zones_by_local
                if local not in known:
                    known[local] = frozenset(self._game.nouns.zones)  # if it comes back to itself
                    known[local] = frozenset().union(*map(self._zones_of, self._meanings[local]))
                return known[local]
        return frozenset(self._game.nouns.zones)

    def _designs_in(self, expr: e.Expr) -> Mask:
        """Those that it may be or hold."""
        if expr.type.base is Base.ZONE:
            return _unite_masks(self._held[zone] for zone in self._zones_of(expr))
        match expr:
            case e.Constant(value=str(design)):
                return self._mask_of([design])
            case e.Variable():
                return self._designs_of_local(expr.local)
            case e.Query(kind="each" | "first" | "last"):
                return self._designs_of_local(expr.selection.local)
            case e.Operation() if drawn := [expr.operands[n] for n in PRIMITIVES[expr.operator].draws_from]:
                if not any(place.type.base is Base.PIECE for place in drawn):
                    return _unite_masks(map(self._designs_in, drawn))
        return self._of_type(expr.type)

    def _designs_of_local(self, local: e.Local) -> Mask:
        if local in self._bearers:
            return self._mask_of(self._bearers[local])
        known = self._designs_by_local
        if local not in known:
            known[local] = self._of_type(local.type)
            if local in self._meanings:
                known[local] &= _unite_masks(map(self._designs_in, self._meanings[local]))
        return known[local]

    def _of_type(self, type: Type) -> Mask:
        return self._of_kinds((type.item or type).names)


def _unite_masks(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def _meanings_of_locals(game: Game, survey: Survey) -> dict[e.Local, list[e.Expr]]:
    """All that each local may be, or be one of. Those left out may be anything of their type."""
    found: dict[e.Local, list[e.Expr]] = defaultdict(list)
    for selection in survey.each(e.Selection):
        if selection.local.type.base is not Base.ZONE:
            found[selection.local].append(selection.source)
    for let in survey.each(s.Let):
        found[let.local].append(let.value)
    for update in survey.each(s.Update):
        if isinstance(update.target, e.Variable):
            found[update.target.local].append(update.value)
    for line in survey.each(s.ChooseSeveral):
        chosen = e.Variable(line.span, line.selection.local.type, line.selection.local)
        found.update({local: [chosen] for local in (line.chosen, line.pronouns.those) if local})
    calls: list[s.Call | s.AsUsual] = [*survey.each(s.Call), *survey.each(s.AsUsual)]
    for call in calls:
        for parameter, argument in zip(game.routines[call.routine].parameters, call.arguments, strict=False):
            found[parameter].append(argument)
    return dict(found)
