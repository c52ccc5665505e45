"""Names for moves, made of ids, and labels for them in words."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from . import phrases
from .answers import Choice
from .facts import Kind
from .operations import NOTHING
from .plain import REGIONS, to_plain

if TYPE_CHECKING:
    from .state import BaseState
    from .table import Table


def names(state: "BaseState") -> dict[int, str]:
    """The name of each legal action, in ascending order."""
    kept = state.notebook().get("names")
    if kept is None or kept[0] != len(state.history):
        kept = state.notebook()["names"] = len(state.history), _unique_names(state)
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
    about = state.setup.layout.range_of(action)
    verb, kind = about["label"] if about["verb"] else "", about["type"]
    if kind is None or chosen is None:
        return phrases.capital(verb or bare_name(state, action, chosen))
    option = phrases.name_value(state, kind, chosen, seat)
    if kind[0] == "piece":
        if seat != state.current_player and _is_hidden(state, chosen, seat):
            if " " in verb:
                return phrases.capital(verb)
            option = phrases.name_back(state, chosen)
        elif phrases.is_die(state, chosen):
            option += f" ({phrases.face_of(state, chosen)})"
        if state.holder(chosen) not in (NOTHING, state.current_player):
            option += f" of seat {state.holder(chosen) + 1}"
    if verb:
        return phrases.capital(f"{verb}{':' if ' ' in verb else ''} {option}")
    return option if kind[0] in REGIONS else phrases.capital(option)


def choices(state: "BaseState") -> list[Choice]:
    found = []
    for action, name in names(state).items():
        about, chosen = state.setup.layout.range_of(action), state.options[action]
        distinction = _distinction_of(state, action, name.removeprefix(bare_name(state, action, chosen)))
        words = label(state, action, chosen, state.current_player) + distinction
        verb = about["verb"] if about["verb"] and action != state.setup.layout.pass_action else None
        choice: Choice = {"action": action, "name": name, "label": words, "verb": verb}
        if about["type"]:
            _add_details(choice, state, about["type"], chosen)
        found.append(choice)
    return found


def _is_hidden(state: "BaseState", piece: int, seat: int) -> bool:
    """A seat may have seen all the pieces of an unordered zone, and still not see which one is taken."""
    zone = state.place[piece]
    is_muddled = zone in state.setup.muddled and not state.viewers(zone) >> seat & 1
    return is_muddled or not state.seen[piece] >> seat & 1


def _distinction_of(state: "BaseState", action: int, suffix: str) -> str:
    """In words, what the name of an action adds to tell it from others. Only counters that differ count."""
    where, has_counters, _ = suffix.replace("_", " ").partition(" with ")
    layout, piece = state.setup.layout, state.options[action]
    if not has_counters:
        return where + (_load_on(state, action) if layout.chooses_a_piece(action) else "")
    name = bare_name(state, action, piece)
    rivals = [each for other, each in state.options.items() if bare_name(state, other, each) == name]
    marks = []
    for counter, about in layout.piece_counters.items():
        held = getattr(state, about["attribute"])
        if counter in layout.counters_of_dice:  # its label has them
            continue
        if about["by"] is None and any(held[each] != held[piece] for each in rivals):
            value = phrases.name_value(state, about["type"], held[piece], state.current_player)
            marks.append(f"{layout.name('counters', counter)} {value}")
    return where + (f" ({', '.join(marks)})" if marks else "") + "".join(suffix.partition(" #")[1:])


def _load_on(state: "BaseState", action: int) -> str:
    """What lies on a piece, if another of its name is on offer: " (2 Jet, Ruby)"."""
    piece = state.options[action]
    if not state.contents[piece]:
        return ""
    name = bare_name(state, action, piece)
    if sum([bare_name(state, *option) == name for option in state.options.items()]) == 1:
        return ""
    counts = Counter(
        [phrases.name_piece(state, each, state.current_player) for each in state.contents[piece]]
    )
    return f" ({', '.join([f'{n} {each}' if n > 1 else each for each, n in sorted(counts.items())])})"


def _add_details(choice: Choice, state: "BaseState", kind: Kind, chosen: Any) -> None:
    layout, base = state.setup.layout, kind[0]
    if base == "piece":
        _add_piece_details(choice, state, chosen)
        return
    if base == "zone":
        choice["zone"], seat = layout.zones[chosen]
        if seat is not None:
            choice["seat"] = seat
        return
    plain = to_plain(layout, kind, chosen, lambda piece: piece_name(state, piece, state.current_player))
    if base in REGIONS:
        choice["cells"] = plain
    elif base == "player":
        choice["seat"] = plain
    elif base == "design":
        choice["design"] = plain
    else:
        choice["value"] = plain


def _add_piece_details(choice: Choice, state: "BaseState", piece: int) -> None:
    """A piece that lies on another has the cells of its carrier."""
    layout = state.setup.layout
    choice["design"] = layout.ids["design"][state.design[piece]]
    _add_details(choice, state, ["zone"], state.zone(piece))
    bottom = piece
    while not state.footprint[bottom] and state.carrier(bottom) != NOTHING:
        bottom = state.carrier(bottom)
    if state.footprint[bottom]:
        choice["cells"] = layout.grid.names(state.footprint[bottom])
    if state.spot[piece]:
        choice["spot"] = state.spot[piece]


def _option_name(state: "BaseState", kind: Kind, chosen: Any) -> str:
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
            if state.setup.layout.chooses_a_piece(action):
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
