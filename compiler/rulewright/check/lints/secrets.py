"""Finds code that would show a player a piece that the zones keep from them."""

from collections.abc import Iterator

from rulewright.check.errors import CheckError
from rulewright.check.lints.survey import Survey
from rulewright.model.expressions import CounterRef, Expr, Local, Operation, Query, Variable, ZoneRef
from rulewright.model.primitives import PRIMITIVES, Aspect, Reveals
from rulewright.model.said.game import Game
from rulewright.model.said.rules import Routine, Script
from rulewright.model.said.statements import (
    Attempt,
    Choose,
    Command,
    Create,
    ForEach,
    Head,
    Let,
    Line,
    Offer,
    Pick,
    Update,
)
from rulewright.model.types import Base

_IF_MEANT = "`reveal` it first, if that is meant."
_SHOWING = (Reveals.TO_PLAYER, Reveals.TO_EVERYONE)


def find_leaks(game: Game, survey: Survey) -> Iterator[CheckError]:
    if any(zone.visible != "everyone" for zone in game.nouns.zones.values()):
        own = [routine for name, routine in game.routines.items() if not name.startswith("_")]
        code: list[Routine | Script] = [*own, *game.all_scripts()]
        for effect in code:
            yield from _Reader(game).leaks(
                effect, [node for node in survey.nodes[effect] if isinstance(node, Line)]
            )


class _Reader:
    """Follows one effect from top to bottom, noting which zones it has shown."""

    def __init__(self, game: Game) -> None:
        self._zones = game.nouns.zones
        self._named: dict[Local, Expr] = {}
        self._shown: set[str] = set()

    def leaks(self, code: Routine | Script, lines: list[Line]) -> Iterator[CheckError]:
        yield from self._offered(code.head, code.player)
        for node in lines:
            match node:
                case Let():
                    self._named[node.local] = node.value
                case ForEach() | Pick():
                    self._named[node.selection.local] = node.selection.source
                case Command():
                    self._follow(node)
                case Attempt(player=Variable(local=player)):
                    yield from self._offered(node.head, player)
                case Offer(player=Variable(local=player)):
                    for alternative in node.alternatives:
                        yield from self._offered(alternative.head, player)
                case Create() if zone := self._hidden(node.design, None):
                    message = (
                        f"Everyone sees a piece being created, so this shows a secret from `{zone.zone}`."
                    )
                    yield CheckError("secret-shown", message, node.design.span, _IF_MEANT)
                case Update(target=CounterRef(counter=counter)) if node.value.type.base is Base.DESIGN:
                    if zone := self._hidden(node.value, None):
                        message = f"Everyone can read `{counter}`, so this shows a secret from `{zone.zone}`."
                        yield CheckError("secret-shown", message, node.value.span, _IF_MEANT)

    def _follow(self, command: Command) -> None:
        primitive, pieces = PRIMITIVES[command.verb], command.operands[0]
        if Aspect.PLACES in primitive.writes:
            if isinstance(pieces, Variable):
                self._named.pop(pieces.local, None)
        elif primitive.reveals in _SHOWING and (zone := self._origin(pieces)):
            self._shown.add(zone.zone)

    def _offered(self, head: Head, chooser: Local) -> Iterator[CheckError]:
        for step in head:
            if isinstance(step, Let):
                self._named[step.local] = step.value
            elif isinstance(step, Choose) and (zone := self._hidden(step.selection.source, chooser)):
                message = f"The player can't see `{zone.span.text}`, and choosing there would show it."
                hint = f"Put `look at {zone.span.text}` first if they may look, or choose `at random`."
                yield CheckError("secret-shown", message, step.selection.source.span, hint)

    def _hidden(self, pieces: Expr, viewer: Local | None) -> ZoneRef | None:
        zone = self._origin(pieces)
        if zone is None or zone.zone in self._shown or self._zones[zone.zone].visible == "everyone":
            return None
        is_own = isinstance(zone.player, Variable) and zone.player.local is viewer
        return None if is_own and self._zones[zone.zone].visible == "owner" else zone

    def _origin(self, pieces: Expr) -> ZoneRef | None:
        """The zone that these pieces are plainly taken from."""
        match pieces:
            case ZoneRef() if pieces.zone != "box":
                return pieces
            case Variable() if pieces.local in self._named:
                return self._origin(self._named[pieces.local])
            case Operation(operator=operator, operands=operands):
                primitive = PRIMITIVES[operator]
                if primitive.reveals is Reveals.IN_RESULT:
                    return self._origin(operands[0])
                if len(primitive.draws_from) == 1:
                    return self._origin(operands[primitive.draws_from[0]])
            case Query(kind="each" | "first" | "last"):
                return self._origin(pieces.selection.source)
        return None
