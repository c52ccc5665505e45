"""Things on the table in words, as one seat sees them."""

from typing import TYPE_CHECKING, Any

from .facts import Kind
from .operations import NOTHING
from .plain import REGIONS

if TYPE_CHECKING:
    from .table import Table


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items) or "nothing"


def name_design(table: "Table", number: int) -> str:
    layout = table.setup.layout
    return layout.name("designs", layout.ids["design"][number])


def name_piece(table: "Table", number: int, seat: int) -> str:
    """Its design if the seat has seen it, or else its back."""
    if table.seen[number] >> seat & 1:
        return name_design(table, table.design[number])
    return name_back(table, number)


def name_back(table: "Table", number: int) -> str:
    return "a hidden " + table.setup.design_facts[table.design[number]]["back"].replace("_", " ")


def name_face(table: "Table", number: int, word: int) -> str:
    """What a die shows: "4", "claw", "2 claw" or "blank"."""
    if word == NOTHING:
        return str(number or "blank")
    symbol = name_value(table, ["word"], word, 0)
    return f"{number} {symbol}" if number else symbol


def face_of(table: "Table", die: int) -> str:
    counters = table.setup.layout.counters
    number, word = (getattr(table, counters[name]["attribute"])[die] for name in ("face", "symbol"))
    return name_face(table, number, word)


def is_die(table: "Table", number: int) -> bool:
    layout = table.setup.layout
    return layout.ids["design"][table.design[number]] in layout.catalog.get("dice", ())


def cells_in_words(table: "Table", region: int) -> str:
    layout = table.setup.layout
    return (", " if "maps" in layout.catalog else " ").join(layout.cell_labels(region))


def name_with_place(table: "Table", number: int, seat: int) -> str:
    """ "card 2 in seat 1's hand". In a zone that has no order, it can only say "a hidden card in …"."""
    zone = table.place[number]
    which = name_piece(table, number, seat)
    if zone not in table.setup.muddled:
        its_back = table.setup.design_facts[table.design[number]]["back"].replace("_", " ")
        which = f"{its_back} {table.contents[zone].index(number) + 1}"
    return f"{which} in {name_place(table, zone, seat)}"


def name_listeners(player: int) -> str:
    return "everyone" if player == NOTHING else f"seat {player + 1}"


def name_position(table: "Table", number: int) -> str:
    cells = cells_in_words(table, table.footprint[number])
    return (f" at {cells}" if cells else "") + (f", spot {table.spot[number]}" if table.spot[number] else "")


def name_place(table: "Table", number: int, seat: int) -> str:
    layout = table.setup.layout
    if number >= table.setup.zone_count:
        cells, holder = layout.cell_labels(table.footprint[number]), table.holder(number)
        owner = "" if holder == NOTHING else f"seat {holder + 1}'s "
        return owner + name_piece(table, number, seat) + (f" at {cells[0]}" if cells else "")
    zone, owner_seat = layout.zones[number]
    return ("the " if owner_seat is None else f"seat {owner_seat + 1}'s ") + layout.name("zones", zone)


def name_value(table: "Table", kind: Kind, value: Any, seat: int) -> str:
    layout, base = table.setup.layout, kind[0]
    if base == "list":
        return listed([name_value(table, kind[1], each, seat) for each in value])
    if base in REGIONS:
        return cells_in_words(table, value) or "nowhere"
    if base == "truth":
        return "yes" if value else "no"
    if base in ("number", "text"):
        return str(value)
    if value >= NOTHING:
        return "nobody" if base == "player" else "nothing"
    if base == "piece":
        carrier = table.carrier(value)
        where = "" if carrier == NOTHING else f" on {name_value(table, kind, carrier, seat)}"
        cells = layout.cell_labels(table.footprint[value])
        spot = f", spot {table.spot[value]}" if table.spot[value] else ""
        return name_piece(table, value, seat) + (f" at {cells[0]}" if cells else "") + where + spot
    if base == "zone":
        return name_place(table, value, seat)
    return f"seat {value + 1}" if base == "player" else layout.name(f"{base}s", layout.ids[base][value])


def name_possibilities(table: "Table", number: int, designs: frozenset[int]) -> str:
    """What a hidden piece is known to be, by as few fields as will do: "red, not rank 1 or 2"."""
    facts = table.setup.design_facts
    its_back = facts[table.design[number]]["back"]
    alike = frozenset([each for each in table.setup.designs if facts[each]["back"] == its_back])
    key = name_possibilities, alike, designs
    if key not in table.setup.memo:
        table.setup.memo[key] = _tell_apart(table, designs & alike or designs, alike)
    text: str = table.setup.memo[key]
    return text


def _tell_apart(table: "Table", designs: frozenset[int], alike: frozenset[int]) -> str:
    catalog = table.setup.layout.catalog
    printed = [about["fields"] for about in catalog["designs"].values()]
    parts, left = [], alike
    for field in catalog["fields"] if min(len(designs), len(alike - designs)) > 1 else ():
        values = {each: printed[each].get(field) for each in left | designs}
        if not all(isinstance(value, int | str) for value in values.values()):
            continue
        fitting = {values[each] for each in designs}
        if others := set(values.values()) - fitting:
            parts.append(_name_either(*[_field_values(table, field, group) for group in (fitting, others)]))
            left = frozenset([each for each in left if values[each] in fitting])
    if parts and left == designs:
        return ", ".join(parts)
    return _name_either(
        *[[name_design(table, each) for each in sorted(group)] for group in (designs, alike - designs)]
    )


def _field_values(table: "Table", field: str, values: set[Any]) -> list[str]:
    layout = table.setup.layout
    if all(isinstance(value, str) for value in values):
        return [layout.name("words", value) for value in sorted(values)]
    shown = [
        name_value(table, ["truth" if isinstance(n, bool) else "number"], n, 0)
        for n in sorted(values, key=str)
    ]
    return [f"{layout.name('fields', field)} {shown[0]}", *shown[1:]]


def _name_either(fitting: list[str], others: list[str]) -> str:
    if not others:
        return "anything"
    return " or ".join(fitting) if len(fitting) <= len(others) else f"not {' or '.join(others)}"
