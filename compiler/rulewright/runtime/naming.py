"""Names for moves, made of ids, and labels for them in words."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from . import phrases
from .layout import Json
from .operations import NOTHING
from .plain import REGIONS, to_plain

if TYPE_CHECKING:
    from .state import BaseState
    from .table import Table


def notes(state: "BaseState") -> Json:
    if state.notes is None:
        state.notes = {}
    return state.notes


def names(state: "BaseState") -> dict[int, str]:
    """The name of each legal action, in ascending order."""
    kept = notes(state).get("names")
    if kept is None or kept[0] != len(state.history):
        kept = notes(state)["names"] = len(state.history), _unique_names(state)
    found: dict[int, str] = kept[1]
    return found


def bare_name(state: "BaseState", action: int, chosen: Any) -> str:
    """An action's name before it is told apart from others of the same name."""
    about = state.setup.layout.range_of(action)
    if about["type"] is None or chosen is None:
        return str(about["verb"] or ("yes" if about["type"] is None else about["type"][0]))
    option = _option_name(state, about["type"], chosen)
    return f"{about['verb']} {option}" if about["verb"] else option


def piece_name(table: "Table", piece: int, chooser: int) -> str:
    name = _located_name(table, piece, chooser)
    holder = table.holder(piece)
    return name if holder in (NOTHING, chooser) else f"{name} of seat {holder + 1}"


def label(state: "BaseState", action: int, chosen: Any, seat: int) -> str:
    """An action in words, as this seat sees it."""
    layout = state.setup.layout
    about = layout.range_of(action)
    words = [about["label"]] if about["verb"] else []
    if words and " " in words[0] and about["type"] is not None and chosen is not None:
        words[0] += ":"
    if about["type"] is not None and chosen is not None:
        is_lost = (
            about["type"][0] == "piece" and seat != state.current_player and _is_muddled(state, chosen, seat)
        )
        words.append(
            phrases.back(state, chosen) if is_lost else phrases.thing(state, about["type"], chosen, seat)
        )
        if about["type"][0] == "piece" and state.holder(chosen) not in (NOTHING, state.current_player):
            words.append(f"of seat {state.holder(chosen) + 1}")
    text = " ".join(words) or bare_name(state, action, chosen)
    return text if not about["verb"] and (about["type"] or [""])[0] in REGIONS else phrases.capital(text)


def choices(state: "BaseState") -> list[Json]:
    found = []
    for action, name in names(state).items():
        about, chosen = state.setup.layout.range_of(action), state.options[action]
        distinction = name.removeprefix(bare_name(state, action, chosen)).replace("_", " ")
        words = label(state, action, chosen, state.current_player) + distinction
        verb = about["verb"] if about["verb"] and action != state.setup.layout.pass_action else None
        choice = {"action": action, "name": name, "label": words, "verb": verb}
        found.append(choice | (_details(state, about["type"], chosen) if about["type"] else {}))
    return found


def _is_muddled(state: "BaseState", piece: int, seat: int) -> bool:
    """Whether the seat can't tell it from the other pieces of its zone, even if it has seen them all."""
    zone = state.place[piece]
    return zone in state.setup.muddled and not state.viewers(zone) >> seat & 1


def _details(state: "BaseState", kind: list[Any], chosen: Any) -> Json:
    layout, base = state.setup.layout, kind[0]
    if base == "piece":
        return _piece_details(state, chosen)
    if base == "zone":
        zone, seat = layout.zones[chosen]
        return {"zone": zone} | ({} if seat is None else {"seat": seat})
    key = "cells" if base in REGIONS else {"player": "seat", "design": "design"}.get(base, "value")
    return {key: to_plain(layout, kind, chosen, lambda piece: piece_name(state, piece, state.current_player))}


def _piece_details(state: "BaseState", piece: int) -> Json:
    """A piece that lies on another has the cells of its carrier."""
    layout = state.setup.layout
    details = {"design": layout.ids["design"][state.design[piece]]} | _details(
        state, ["zone"], state.zone(piece)
    )
    bottom = piece
    while not state.footprint[bottom] and state.carrier(bottom) != NOTHING:
        bottom = state.carrier(bottom)
    cells = layout.grid.names(state.footprint[bottom])
    return (
        details
        | ({"cells": cells} if cells else {})
        | ({"spot": state.spot[piece]} if state.spot[piece] else {})
    )


def _option_name(state: "BaseState", kind: list[Any], chosen: Any) -> str:
    base = kind[0]
    if base == "list":
        return " and ".join(_option_name(state, kind[1], each) for each in chosen) or "none"
    if base == "truth":
        return "yes" if chosen else "no"
    plain = to_plain(state.setup.layout, kind, chosen, lambda p: piece_name(state, p, state.current_player))
    if plain is None:
        return "nothing"
    if base in REGIONS:
        return " ".join(plain) or "nowhere"
    return f"seat {plain + 1}" if base == "player" else str(plain)


def _located_name(table: "Table", piece: int, chooser: int) -> str:
    layout = table.setup.layout
    design = table.design[piece]
    hidden = chooser >= 0 and not table.seen[piece] >> chooser & 1
    name: str = table.setup.design_facts[design]["back"] if hidden else layout.ids["design"][design]
    if table.footprint[piece]:
        name += f" at {layout.grid.names(table.footprint[piece])[0]}"
    if table.carrier(piece) != NOTHING:
        name += f" on {_located_name(table, table.carrier(piece), chooser)}"
    return f"{name} spot {table.spot[piece]}" if table.spot[piece] else name


def _unique_names(state: "BaseState") -> dict[int, str]:
    found = {action: bare_name(state, action, state.options[action]) for action in state.legal_actions()}
    if len(set(found.values())) == len(found):
        return found
    for distinguish in (_zone_of, _counters_of):
        alike: dict[str, dict[int, str]] = {}
        for action, name in found.items():
            if (state.setup.layout.range_of(action)["type"] or [""])[0] == "piece":
                alike.setdefault(name, {})[action] = distinguish(state, state.options[action])
        for marks in alike.values():
            if len(set(marks.values())) > 1:
                found |= {action: found[action] + mark for action, mark in marks.items()}
    uses: Counter[str] = Counter()
    for action, name in found.items():
        uses[name] += 1
        if uses[name] > 1:
            found[action] = f"{name} #{uses[name]}"
    return found


def _zone_of(state: "BaseState", piece: int) -> str:
    return f" in {state.setup.layout.zones[state.zone(piece)][0]}"


def _counters_of(state: "BaseState", piece: int) -> str:
    marks = [
        f"{name} {_option_name(state, about['type'], value)}"
        for name, about in state.setup.layout.piece_counters.items()
        if about["by"] is None and (value := getattr(state, about["attribute"])[piece]) != about["start"]
    ]
    return f" with {' '.join(marks)}" if marks else ""
