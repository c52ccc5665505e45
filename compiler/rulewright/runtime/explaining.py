"""Named values on request, and the answer to "why?"."""

from typing import TYPE_CHECKING, Any, Final, cast

from . import faults, naming
from .answers import Explanation, Step
from .errors import FAULTS
from .facts import Kind
from .operations import NOTHING
from .plain import from_plain, to_plain
from .selection import check_seat, one_of

if TYPE_CHECKING:
    from .state import BaseState

_NUMBERS: Final[Kind] = ["list", ["number"]]


def value(state: "BaseState", name: str, arguments: tuple[Any, ...], seat: Any) -> Any:
    values = state.setup.layout.facts["values"]
    about = values[one_of(name, values, "value")]
    if len(arguments) != len(about["takes"]):
        raise ValueError(f"{name} takes {len(about['takes'])} arguments, not {len(arguments)}")
    if not arguments:  # as bots ask, very often
        return _encode_result(
            state, about["type"], evaluate(state, name, check_seat(seat, state.players), [])
        )
    piece, designs = NOTHING, state.setup.layout.ids["design"]
    if about.get("of_field") and " in " in str(arguments[0]) and arguments[0] not in designs:
        piece = _piece_in_zone(state, arguments[0], check_seat(seat, state.players))
        arguments = (designs[state.design[piece]], *arguments[1:])
    decoded = [decode(state, kind, each) for kind, each in zip(about["takes"], arguments, strict=True)]
    result = evaluate(state, name, check_seat(seat, state.players), decoded, piece)
    return _encode_result(state, about["type"], result)


def _piece_in_zone(state: "BaseState", name: str, seat: int) -> int:
    """`giant in board`, `giant in board of seat 2`, or for the second from the bottom `giant in board #2`."""
    layout, (wanted, _, rank) = state.setup.layout, name.partition(" #")
    found: list[int] = []
    for number, (zone, owner) in enumerate(layout.zones):
        is_meant = wanted.endswith(f" in {zone}") and owner in (None, seat)
        if is_meant or (owner is not None and wanted.endswith(f" in {zone} of seat {owner + 1}")):
            seen = (piece for piece in state.contents[number] if state.seen[piece] >> seat & 1)
            found += [p for p in seen if wanted.startswith(f"{layout.ids['design'][state.design[p]]} in ")]
    ranks = {str(rank): piece for rank, piece in enumerate(found, 1)}
    if (rank or "1") not in ranks:
        raise ValueError(f"seat {seat + 1} can see no piece called {name!r}")
    return ranks[rank or "1"]


def why(state: "BaseState", name: str, arguments: tuple[Any, ...], seat: Any) -> Explanation:
    twin = state.engine.traced_copy(state)
    twin.trace.explained = name
    result = value(twin, name, arguments, seat)
    layout = state.setup.layout
    kind = layout.facts["values"][name]["type"]
    steps = [
        cast(Step, {**layout.change(remark), "result": _encode_result(state, kind, so_far)})
        for remark, so_far in twin.trace.changes
    ]
    return {"value": result, "steps": steps}


def evaluate(state: "BaseState", name: str, seat: int, arguments: list[Any], piece: int = NOTHING) -> Any:
    about = state.setup.layout.facts["values"][name]
    function, uses, given = state.blocks[about["function"]], about["uses"], [seat, *arguments, piece]
    state.steps_taken = 0
    try:
        if len(uses) == 1:
            return function(state, given[uses[0]])
        return function(state, *[given[index] for index in uses])
    except FAULTS as error:
        raise faults.locate_fault(state, error) from None


def evaluate_for_each(state: "BaseState", name: str, seats: tuple[int, ...]) -> list[Any]:
    """A value that takes nothing, for each of these seats."""
    about = state.setup.layout.facts["values"][name]
    function, is_personal = state.blocks[about["function"]], bool(about["uses"])
    found = []
    try:
        for seat in seats:
            state.steps_taken = 0
            found.append(function(state, seat) if is_personal else function(state))
    except FAULTS as error:
        raise faults.locate_fault(state, error) from None
    return found


def _encode_result(state: "BaseState", kind: Kind, result: Any) -> Any:
    if kind == _NUMBERS:
        return list(result)
    layout = state.setup.layout
    return to_plain(layout, kind, result, lambda piece: layout.ids["design"][state.design[piece]])


def decode(state: "BaseState", kind: Kind, plain: Any) -> Any:
    """A plain argument as the engine holds it. A piece goes by its name in a move, or by its design."""

    def find_piece(name: Any) -> int:
        for piece in state.pieces():
            if f"{naming.piece_name(state, piece, -1)} ".startswith(f"{name} "):
                return piece
        raise ValueError(f"there is no piece called {name!r} on the table")

    return from_plain(state.setup.layout, kind, plain, state.players, find_piece)
