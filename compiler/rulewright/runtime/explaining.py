"""Named values on request, and the answer to "why?"."""

from typing import TYPE_CHECKING, Any

from . import faults, naming
from .answers import Explanation, Step
from .errors import FAULTS
from .facts import Kind
from .operations import NOTHING
from .plain import from_plain, to_plain
from .selection import check_seat, one_of

if TYPE_CHECKING:
    from .state import BaseState


def value(state: "BaseState", name: str, arguments: tuple[Any, ...], seat: Any) -> Any:
    values = state.setup.layout.facts["values"]
    about = values[one_of(name, values, "value")]
    if len(arguments) != len(about["takes"]):
        raise ValueError(f"{name} takes {len(about['takes'])} arguments, not {len(arguments)}")
    decoded = [decode(state, kind, each) for kind, each in zip(about["takes"], arguments, strict=True)]
    return _encode(state, about["type"], evaluate(state, name, check_seat(seat, state.players), decoded))


def why(state: "BaseState", name: str, arguments: tuple[Any, ...], seat: Any) -> Explanation:
    twin = state.engine.traced_copy(state)
    twin.trace.explained = name
    result = value(twin, name, arguments, seat)
    layout = state.setup.layout
    kind = layout.facts["values"][name]["type"]
    steps: list[Step] = [
        {**layout.change(remark), "result": _encode(state, kind, so_far)}
        for remark, so_far in twin.trace.changes
    ]
    return {"value": result, "steps": steps}


def evaluate(state: "BaseState", name: str, seat: int, arguments: list[Any]) -> Any:
    about = state.setup.layout.facts["values"][name]
    given = [seat, *arguments, NOTHING]  # a field is asked of a design here, and of no piece
    state.steps_taken = 0
    try:
        return state.blocks[about["function"]](state, *[given[index] for index in about["uses"]])
    except FAULTS as error:
        raise faults.located(state, error) from None


def _encode(state: "BaseState", kind: Kind, result: Any) -> Any:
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
