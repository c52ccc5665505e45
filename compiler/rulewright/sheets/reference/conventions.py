"""What the engine does without any rule saying so, for a reader of derived wording.

A convention is printed only if that wording uses what it is about: a game in which nobody drops out is told
nothing of dropping out. A written text is trusted to say what it means.
"""

from collections.abc import Iterator

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.game import TURN_ORDER, Game
from rulewright.model.rules import Modifier, Trigger
from rulewright.model.turns import built_in_counters
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.sheets.reference.composer import Composer, line
from rulewright.sheets.reference.document import Block, Item, Span
from rulewright.sheets.reference.outline import Outline

_BY_OPERATOR = {
    "divide": "rounding",
    "item": "lists",
    "top": "piles",
    "top_few": "piles",
    "bottom": "piles",
    "bottom_few": "piles",
    "longest_route": "routes",
    "longest_open_route": "routes",
    "facings": "sides",
    "feature": "features",
    "parts": "features",
    "distance": "distances",
    "distance_through": "distances",
    "way": "distances",
    "reach": "distances",
}
_BY_CLASS: dict[type, str] = {
    s.TakeAction: "choices",
    s.Choose: "choices",
    s.Offer: "choices",
    s.ChooseSeveral: "several",
    s.Pay: "amounts",
    s.Update: "amounts",
    s.Create: "new",
    s.DoEffect: "effects",
    s.Temporarily: "durations",
    s.Later: "durations",
    s.Reschedule: "extra_turns",
    e.Past: "history",
}
_IN_ORDER = (
    *("turns", "own_order", "each_player", "at_once", "out", "extra_turns"),
    *("choices", "several", "best", "effects", "amounts", "piles", "one_by_one", "stacks", "new"),
    *("lasting", "changes", "reactions", "instead", "as_soon_as", "durations", "history"),
    *("rounding", "lists", "dice"),
    *("squares", "hexagons", "places", "distances", "routes", "sides", "features"),
)


def state_conventions(composer: Composer, outline: Outline) -> Iterator[Block]:
    game, code = composer.game, outline.derived_code
    used = {topic for node in walk(*code) for topic in _topics_of(node, game)}
    if game.nouns.maps and code:
        used.update(_topics_of_maps(composer))
    if game.nouns.max_players == 1:
        used -= {"turns", "each_player"}
    if used and game.is_playable:
        yield composer.chapter("ref_conventions")
        for topic in filter(used.__contains__, _IN_ORDER):
            title, _, text = composer.label(f"ref_on_{topic}").partition(" | ")
            if topic == "turns" and built_in_counters(game.nouns, "first"):
                text += " " + composer.label("ref_first_player")
            yield Item((Span(title, "bold"),), line(text))


def _topics_of(node: object, game: Game) -> Iterator[str]:
    if topic := _BY_CLASS.get(type(node)):
        yield topic
    if isinstance(node, Modifier | Trigger) and node.bearer:
        yield "lasting"
    match node:
        case e.Operation(operator=operator) if operator in _BY_OPERATOR:
            yield _BY_OPERATOR[operator]
        case s.DoPhase(phase=name) if game.routines[name].per_player:
            order = game.values.get(TURN_ORDER)
            yield "own_order" if order and not order.implied else "turns"
        case s.ForEach(at_once=True):
            yield "at_once"
        case s.ForEach(selection=selection) if selection.local.type.base is Base.PLAYER:
            yield "each_player"
        case s.ForEach(selection=e.Selection(local=item, order=None), ordered_by=None) if (
            item.type.base is Base.PIECE
        ):
            yield "one_by_one"
        case e.Query(kind="first" | "last", selection=e.Selection(local=item, order=None)) if (
            item.type.base is Base.PIECE
        ):
            yield "one_by_one"
        case e.Selection(only_best=True):
            yield "best"
        case e.CounterRef(counter=name) if game.nouns.counters[name].built_in == "out":
            yield "out"
        case s.Command(verb="roll"):
            yield "dice"
        case s.Command(verb="move", operands=(_, place, *_)) if place.type.base is Base.PIECE:
            yield "stacks"
        case Modifier(change="multiply" | "divide" | "replace"):
            yield "changes"
        case Trigger(timing="instead"):
            yield "instead"
        case Trigger(event=event):
            yield "as_soon_as" if event and event.happening is None else "reactions"


def _topics_of_maps(composer: Composer) -> Iterator[str]:
    for board in composer.words.designs.values():
        if board.family == "board":
            yield board.map.tiling if board.map else "places"
