"""Which kinds of piece can ever lie where, so that a `target in board` can be called "a character".

Contents(game).kinds_of(board)  # {"chieftain", "unit"}: chieftains start there, and units are moved there
"""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.game import Game
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording.mentions import bases_of

_ON_A_PIECE = ""  # in place of a zone's id
_PASS_ON = (
    "contents",
    "top",
    "top_few",
    "bottom",
    "bottom_few",
    "design",
    "join",
    "unite",
    "except",
    "common",
)


class Contents:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._meanings: dict[e.Local, list[e.Expr]] = defaultdict(list)
        self._arrivals: dict[str, list[e.Expr]] = defaultdict(list)
        self._in_zones: dict[str, set[str] | None] = {}
        rules = (rule.clauses for rule in (*game.rules.values(), *game.keywords.values()))
        code = list(walk(*game.routines.values(), *game.values.values(), *game.all_scripts(), *rules))
        for node in code:
            for local, meaning in self._bindings_in(node):
                if local:
                    self._meanings[local].append(meaning)
        for node in code:
            match node:
                case s.Command(verb="move" | "move_under", operands=(moved, place, *_)):
                    self._note_arrival(moved, place, set())
                case s.Create():
                    self._note_arrival(node.design, node.place, set())

    def kinds_of(self, pieces: e.Expr) -> set[str]:
        """Those of a piece, or of the pieces in a list or a zone. Empty if there is no telling."""
        return self._trace(pieces) or set()

    def _kinds_in(self, zone: str) -> set[str] | None:
        """Kept, as any number of cards may ask about a zone, and move pieces to it."""
        if zone not in self._in_zones:
            self._in_zones[zone] = self._trace(zone)
        return self._in_zones[zone]

    def _trace(self, start: e.Expr | str) -> set[str] | None:
        """Follows pieces, or a zone's, back to where their kinds are known. None if there is no telling."""
        kinds: set[str] = set()
        pending = [start]
        seen: set[e.Expr | str] = set()
        while pending:
            if (source := pending.pop()) in seen:
                continue
            seen.add(source)
            if isinstance(source, str) and not isinstance(start, str):
                if (in_zone := self._kinds_in(source)) is None:
                    return None
                kinds |= in_zone
            elif isinstance(source, str):
                designs = self._game.nouns.designs.values()
                kinds |= {design.kind for design in designs if source and design.starts_in == source}
                pending += self._arrivals[source]
            elif (item := source.type.item or source.type).base in (Base.PIECE, Base.DESIGN) and item.names:
                kinds |= {*item.names}
            elif sources := self._sources_of(source):
                pending += sources
            else:
                return None
        return kinds

    def _sources_of(self, pieces: e.Expr) -> list[e.Expr | str]:
        match pieces:
            case e.ZoneRef():
                return [pieces.zone]
            case e.Variable():
                return [*self._meanings[pieces.local]]
            case e.Operation(operator="contents" | "top" | "top_few") if _is_a_piece(pieces.operands[-1]):
                return [_ON_A_PIECE]
            case e.Operation() if pieces.operator in _PASS_ON:
                return [each for each in pieces.operands if each.type.base is not Base.NUMBER]
            case e.Query(kind="each" | "first" | "last"):
                return [pieces.selection.source]
            case e.ValueRef():
                return [*bases_of(self._game.values[pieces.value])]
        return []

    def _bindings_in(self, node: e.Code) -> Iterator[tuple[e.Local | None, e.Expr]]:
        match node:
            case e.Selection():
                yield node.local, node.source
            case s.Let():
                yield node.local, node.value
            case s.Call() | s.AsUsual():
                yield from zip(self._game.routines[node.routine].names, node.arguments, strict=False)
                if isinstance(node, s.Call) and node.fills:
                    yield node.pronouns.those, node.fills
            case s.ChooseSeveral():
                yield from ((local, node.selection.source) for local in (node.chosen, *node.pronouns[:2]))
            case s.RevealFrom():
                yield from ((local, node.zone) for local in node.pronouns[:2])
            case s.Command():
                yield from ((local, node.operands[0]) for local in node.pronouns[:2])

    def _note_arrival(self, pieces: e.Expr, place: e.Expr, seen: set[e.Local]) -> None:
        if isinstance(place, e.ZoneRef):
            self._arrivals[place.zone].append(pieces)
        elif place.type.base is Base.PIECE:
            self._arrivals[_ON_A_PIECE].append(pieces)
        elif not isinstance(place, e.Variable):  # it could be any zone
            for arrivals in (self._arrivals[name] for name in (*self._game.nouns.zones, _ON_A_PIECE)):
                arrivals.append(pieces)
        elif place.local not in seen:
            for meaning in self._meanings[place.local]:
                self._note_arrival(pieces, meaning, seen | {place.local})


def _is_a_piece(place: e.Expr) -> bool:
    return place.type.base is Base.PIECE
