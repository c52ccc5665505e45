"""Checks the arguments of `new_game`, and fills in what they leave out."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from .catalog import Catalog, ModuleEntry
from .layout import Json, Layout


class Selection(NamedTuple):
    """A legal set-up, in plain terms."""

    players: int
    modules: tuple[str, ...]
    options: tuple[tuple[str, Any], ...]
    seats: tuple[tuple[str, ...], ...]
    without: tuple[str, ...]
    start: str

    def arguments(self) -> Json:
        """What `new_game` needs to make it again, ready for JSON."""
        found = {
            "players": self.players,
            "modules": list(self.modules),
            "options": dict(self.options),
            "seats": {str(seat): list(modules) for seat, modules in enumerate(self.seats) if modules},
        }
        if self.without:
            found["without"] = list(self.without)
        if self.start != "game":
            found["start"] = self.start
        return found


def select(
    layout: Layout, players: Any, modules: Any, options: Any, seats: Any, without: Any, start: Any
) -> Selection:
    catalog, defaults = layout.catalog, layout.facts["defaults"]
    options, seats = _read_mapping(options, "options"), _read_mapping(seats, "seats")
    if modules is None:
        modules = defaults["modules"]
        options = defaults["options"] | options
        seats = seats or defaults["seats"]
    if players is None:
        players = max(
            [catalog["min_players"], *(_read_seat(seat, catalog["max_players"]) + 1 for seat in seats)]
        )
    _check_players(catalog, players)
    given = _seat_modules(catalog["modules"], players, seats)
    wanted = _read_ids(modules, catalog["modules"], "module") + [module for own in given for module in own]
    on = _read_modules(catalog["modules"], set(wanted))
    start = "game" if start is None else one_of(start, layout.facts["routines"], "phase or procedure")
    if start not in layout.facts["routines"]:
        raise ValueError(f"{catalog['name']} has no phase called game yet, so it can't be played")
    if layout.facts["routines"][start]["takes"]:
        raise ValueError(f"a game can't start with {start}, which has parameters")
    left_out = tuple(sorted(set(_read_ids(without or (), catalog["designs"], "design"))))
    return Selection(int(players), on, _read_options(layout, on, options), given, left_out, start)


def one_of(name: object, known: Iterable[str], what: str) -> str:
    if isinstance(name, str) and name in known:
        return name
    close = get_close_matches(str(name), list(known), 1)
    raise ValueError(
        f"there is no {what} called {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")
    )


def is_whole(number: object) -> bool:
    return hasattr(number, "__index__") and not isinstance(number, bool)  # NumPy's are welcome


def plain_number(value: Any) -> Any:
    """Makes another library's integer fit for JSON, and leaves all else as it is."""
    return int(value) if is_whole(value) and not isinstance(value, int) else value


def check_seed(seed: Any) -> int:
    if not hasattr(seed, "__index__"):
        raise ValueError(f"the seed must be a whole number, not {seed!r}")
    return int(seed)


def check_seat(seat: Any, players: int) -> int:
    if type(seat) is int and 0 <= seat < players:
        return seat
    if not is_whole(seat) or not 0 <= seat < players:
        raise ValueError(f"there is no seat {seat!r}: the seats of this game are 0 to {players - 1}")
    return int(seat)


def _read_seat(key: object, players: int) -> int:
    """A seat as a mapping's key, which JSON turns into text."""
    return check_seat(int(key) if isinstance(key, str) and key.isdecimal() else key, players)


def _read_mapping(given: object, what: str) -> dict[Any, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise ValueError(f"{what} must be a mapping, not {given!r}")
    return dict(given or {})


def _read_ids(names: object, known: Iterable[str], what: str) -> list[str]:
    listed = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    return [one_of(name, known, what) for name in listed]


def _check_players(catalog: Catalog, players: Any) -> None:
    low, high = catalog["min_players"], catalog["max_players"]
    if not is_whole(players) or not low <= players <= high:
        allowed = str(low) if low == high else f"{low} to {high}"
        raise ValueError(f"{catalog['name']} is for {allowed} players, not {players!r}")


def _seat_modules(known: Mapping[str, ModuleEntry], players: int, seats: Json) -> tuple[tuple[str, ...], ...]:
    given: list[tuple[str, ...]] = [()] * players
    for key, names in seats.items():
        seat, modules = _read_seat(key, players), _read_ids(names, known, "module")
        given[seat] = tuple(module for module in known if module in modules)
        groups: dict[str, str] = {}
        for module in given[seat]:
            if not known[module]["per_player"]:
                raise ValueError(f"{module} is a module for the whole game, so a seat can't have it")
            group = known[module]["group"]
            if group and groups.setdefault(group, module) != module:
                raise ValueError(
                    f"seat {seat} can't have both {groups[group]} and {module}: each is a {group}"
                )
    holders: dict[str, tuple[int, str]] = {}
    for seat, own in enumerate(given):
        for module in own:
            other, theirs = holders.setdefault(known[module]["exclusive"], (seat, module))
            if known[module]["exclusive"] and other != seat:
                raise ValueError(f"seat {seat} can't have {module} while seat {other} has {theirs}")
    return tuple(given)


def _read_modules(known: Mapping[str, ModuleEntry], on: set[str]) -> tuple[str, ...]:
    for module, about in known.items():  # each comes after those that it requires
        if about["comes_with"] and on.issuperset(about["comes_with"]):
            on.add(module)
    ordered = tuple(module for module in known if module in on)
    for module in ordered:
        for other in (*known[module]["requires"], *known[module]["comes_with"]):
            if other not in on:
                raise ValueError(f"the module {module} requires {other}, which is off")
        for other in known[module]["excludes"]:
            if other in on:
                raise ValueError(f"the modules {module} and {other} exclude each other")
    return ordered


def _read_options(layout: Layout, on: tuple[str, ...], given: Json) -> tuple[tuple[str, Any], ...]:
    known = layout.facts["options"]
    for name, value in given.items():
        _check_option(layout, one_of(name, known, "option"), value, on)
    chosen = {name: plain_number(value) for name, value in given.items()}
    for module in on:
        for name, value in layout.facts["fixes"].get(module, {}).items():
            if chosen.setdefault(name, value) != value:
                raise ValueError(f"with {module}, the option {name} can only be {value}, not {chosen[name]}")
    return tuple(
        (name, chosen.get(name, about["default"]))
        for name, about in layout.catalog["options"].items()
        if set(known[name]["needs"]) <= set(on)
    )


def _check_option(layout: Layout, name: str, value: Any, on: tuple[str, ...]) -> None:
    about, choices = layout.facts["options"][name], layout.catalog["options"][name]["choices"]
    for module in about["needs"]:
        if module not in on:
            raise ValueError(f"the option {name} needs the module {module}, which is off")
    base = about["type"][0]
    if base == "number":
        low, high = about["min"], about["max"]
        if not is_whole(value):
            raise ValueError(f"the option {name} must be a whole number, not {value!r}")
        if low is not None and value < low:
            raise ValueError(f"the option {name} must be at least {low}, not {value}")
        if high is not None and value > high:
            raise ValueError(f"the option {name} must be at most {high}, not {value}")
    elif base == "truth" and not isinstance(value, bool):
        raise ValueError(f"the option {name} must be True or False, not {value!r}")
    elif base != "truth" and choices and value not in choices:
        raise ValueError(f"the option {name} must be one of {', '.join(choices)}, not {value!r}")
