"""Named values on request, and the answers to "why?" and "why not?"."""

from typing import TYPE_CHECKING, Any

from . import faults, naming
from .answers import Explanation, Reason, Refusal, Step
from .errors import FAULTS
from .facts import Kind
from .operations import NOTHING
from .plain import from_plain, to_plain
from .selection import check_seat, one_of
from .trace import HIDDEN_REASON, Inquiry, Move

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


def why_not(state: "BaseState") -> list[Refusal]:
    if state.is_terminal:
        return []
    inquiry = _inquire(state)
    offered = {naming.bare_name(state, action, chosen) for action, chosen in state.options.items()}
    refused: dict[str, Refusal] = {}
    for (first, chosen), reasons in inquiry.refusals().items():
        is_piece = chosen is not None and state.setup.layout.chooses_a_piece(first)
        if is_piece and not state.seen[chosen] >> state.current_player & 1:
            continue
        name = naming.bare_name(state, first, chosen)
        if name not in offered:
            label = naming.label(state, first, chosen, state.current_player)
            found = [_reason(state, inquiry, (first, chosen), remark) for remark in reasons]
            refused.setdefault(name, {"name": name, "label": label, "reasons": found})
    return list(refused.values())


def _reason(state: "BaseState", inquiry: Inquiry, move: Move, remark: int) -> Reason:
    layout = state.setup.layout
    if remark == HIDDEN_REASON:
        rule, file, line = layout.facts["sites"][layout.facts["frames"][state.question]["site"]]
        return {"rule": rule, "text": "Something that you can't see prevents it.", "file": file, "line": line}
    reason = layout.reason(remark)
    shortfall = inquiry.shortfalls.get((move, remark)) or inquiry.shortfalls.get(((move[0], None), remark))
    if shortfall:
        owed, held, counter = shortfall
        names = layout.catalog["counters"][counter]
        unit = names["name"] if owed == 1 else names["plural"]
        cost = f"{owed} {unit}" if unit[:1].isalnum() else f"{unit}{owed}"
        reason["text"] = f"It costs {cost}, and you have {held}."
    return reason


def _inquire(state: "BaseState") -> Inquiry:
    """Lists the options again, going on past each refusal so as to find the others too."""
    strict: set[tuple[int, Any]] = set()
    secret_remarks = frozenset(state.setup.layout.facts.get("secret_remarks", ()))  # older builds lack it
    while True:
        twin = state.engine.traced_copy(state)
        inquiry = twin.trace.inquiry = Inquiry(strict, secret_remarks)
        try:
            twin.options_for(state.question, state.locals)
        except FAULTS:  # a refusal was guarding a later line
            if inquiry.tighten():
                continue
        return inquiry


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
