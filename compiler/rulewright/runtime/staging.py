"""Edits by hand: put or turn a piece, set a counter, run a procedure, or deal the secrets again."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, Any

from . import sealing
from .errors import Fault
from .explaining import decode
from .facts import CounterFacts
from .layout import Json
from .operations import NOTHING
from .selection import check_seat, is_whole, one_of, plain_number

if TYPE_CHECKING:
    from .state import BaseState

ASK_AGAIN = "ask again"  # no generated block has a space in its name


def stage(state: "BaseState", given: Mapping[str, Any]) -> None:
    verbs = [verb for verb in _EDITS if isinstance(given, Mapping) and verb in given]
    if len(verbs) != 1:
        raise ValueError(f"an edit must have one of put, set, run, turn and redeal, unlike {given!r}")
    edit = {
        key: deepcopy(plain_number(value))
        for key, value in given.items()
        if key != "seat" or value is not None
    }
    prepare, keys, told = _EDITS[verbs[0]]
    for key in edit:
        one_of(key, (verbs[0], "seat", *keys), "part of this edit")
    seat, sealed = check_seat(edit.get("seat", 0), state.players), state.sealing
    if sealed and sealed.start:  # the edit is to the table that all start from, so they rehearse again
        prepare(sealed.start, edit, seat)  # a bad one must change nothing
        sealing.rewind(state)
        state.stack.append((sealing.SEAL_AGAIN, (sealed.seats, sealed.answers)))
    change = prepare(state, edit, seat)

    state.history.append(edit)
    if state.logged:
        state.trace.staged(state, edit, told)
    if state.options:
        state.stack += [(state.question, state.locals), (ASK_AGAIN, (state.current_player, state.phase))]
    state.options, state.is_terminal = {}, False
    if state.notes:
        state.notes.pop("outcome", None)
    change()
    state.refresh()
    state.steps_taken = 0
    state.run()


def ask_again(state: "BaseState", player: int, phase: str) -> None:
    """The block that takes up an interrupted decision, which is the frame below it."""
    question, kept = state.stack.pop()
    state.phase = phase
    state.ask(player, state.options_for(question, kept), question, kept)


def _stage_put(state: "BaseState", edit: Json, seat: int) -> Callable[[], object]:
    setup, layout = state.setup, state.setup.layout
    design = layout.numbers["design"][one_of(edit["put"], layout.numbers["design"], "design")]
    zones = [zone for zone, about in layout.facts["zones"].items() if setup.exists(about)]
    name = one_of(edit.get("zone"), zones, "zone")
    zone = layout.zone_numbers[name, seat if layout.catalog["zones"][name]["per_player"] else None]
    if not setup.has_pieces or not setup.has_design(setup.design_facts[design]):
        raise ValueError(f"{edit['put']} is not a piece of this game")
    try:
        state.engine.traced_copy(state).create(design, zone)
    except Fault as fault:
        raise ValueError(str(fault)) from None
    return partial(state.create, design, zone)


def _stage_set(state: "BaseState", edit: Json, seat: int) -> Callable[[], object]:
    layout = state.setup.layout
    name = one_of(
        edit["set"], [c for c, about in layout.counters.items() if state.setup.exists(about)], "counter"
    )
    about = layout.counters[name]
    if about["per_piece"] or "to" not in edit:
        raise ValueError(f"{name} is on pieces" if about["per_piece"] else "this edit needs a `to`")
    held = getattr(state, about["attribute"])
    per_player = layout.catalog["counters"][name]["per"] == "player"
    if about["by"] is None:
        value = _within_limits(name, about, decode(state, about["type"], edit["to"]))
    elif isinstance(edit["to"], Mapping):
        value = dict(held[seat] if per_player else held)
        for key, amount in edit["to"].items():
            slot = decode(state, about["by"], key)
            if slot not in value:
                raise ValueError(f"{name} has no count for {key}")
            value[slot] = _within_limits(name, about, decode(state, about["type"], amount))
    else:
        raise ValueError(f"{name} has a count for each of several things, so `to` must be a mapping")

    def change() -> None:
        setattr(state, about["attribute"], [*held[:seat], value, *held[seat + 1 :]] if per_player else value)
        state.hide_counter(name, seat if per_player else NOTHING)
        if state.logged:
            state.trace.counted(state, name)

    return change


def _within_limits(name: str, about: CounterFacts, value: Any) -> Any:
    if about["type"] == ["number"]:
        if about["min"] is not None and value < about["min"]:
            raise ValueError(f"{name} can't be below {about['min']}")
        if about["max"] is not None and value > about["max"]:
            raise ValueError(f"{name} can't be above {about['max']}")
    return value


def _stage_run(state: "BaseState", edit: Json, seat: int) -> Callable[[], object]:
    routines = state.setup.layout.facts["routines"]
    about = routines[one_of(edit["run"], routines, "phase or procedure")]
    given = edit.get("with", [])
    if not isinstance(given, list) or len(given) != len(about["takes"]):
        raise ValueError(f"{edit['run']} needs a list of {len(about['takes'])} arguments under `with`")
    arguments = [decode(state, kind, each) for kind, each in zip(about["takes"], given, strict=True)]
    return partial(state.stack.append, (about["function"], (seat, *arguments)))


def _stage_turn(state: "BaseState", edit: Json, seat: int) -> Callable[[], object]:
    setup, numbers = state.setup, state.setup.layout.numbers["design"]
    old, new = (numbers[one_of(edit.get(key), numbers, "design")] for key in ("turn", "into"))
    copies, copy = [piece for piece, design in enumerate(state.design) if design == old], edit.get("copy", 0)
    if not is_whole(copy) or not 0 <= copy < len(copies):
        raise ValueError(f"there is no copy {copy!r} of {edit['turn']}: it has {len(copies)}, counted from 0")
    place = state.place[copies[copy]]
    if not setup.has_design(setup.design_facts[new]):
        raise ValueError(f"{edit['into']} is not a piece of this game")
    if place < setup.zone_count and new not in setup.holds[place]:
        raise ValueError(f"{edit['into']} can't go in {state.called(place)}, which is for other kinds")
    return partial(state.transform, copies[copy], new)


def _stage_redeal(state: "BaseState", edit: Json, seat: int) -> Callable[[], object]:
    sample = state.resample(seat, edit["redeal"])

    def change() -> None:
        state.design, state.seen, state.random = sample.design, sample.seen, sample.random
        state.knowledge, state.ledgers = sample.knowledge, sample.ledgers
        for name in state.setup.secret_counters:
            attribute = state.setup.layout.counters[name]["attribute"]
            setattr(state, attribute, getattr(sample, attribute))
        if state.logged:
            state.trace.watch(state)

    return change


# With what the log calls each. The lines after it give the details, to those who may know them.
_EDITS = {
    "put": (_stage_put, ("zone",), "a piece is added"),
    "set": (_stage_set, ("to",), "a counter is set"),
    "run": (_stage_run, ("with",), "a part of the rules is run"),
    "turn": (_stage_turn, ("copy", "into"), "a piece is turned into another"),
    "redeal": (_stage_redeal, (), "the secrets are dealt again"),
}
