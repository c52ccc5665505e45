"""The index of names: where each is defined, and where it is used. Every stage adds what it resolves.

report.names.define("zones", "deck", key.span)
report.names.use("zones", "deck", term.span)

[symbol] = analysis.names.symbols_at("cards.yaml", line=12, column=20)
[use.line for use in symbol.uses]
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from rulewright.diagnostics.places import Place, Span

# An id is unique across these, so a use is found whichever of them it is filed under.
NounSection = Literal["fields", "counters", "zones", "options", "values", "keywords"]
RoutineSection = Literal["phases", "actions", "procedures"]
NameSection = Literal[
    NounSection,
    RoutineSection,
    "game",
    "modules",
    "kinds",
    "designs",
    "words",
    "rules",
    "checks",
    "icons",
    "locals",
]

_NAMESPACES = dict.fromkeys(get_args(NounSection), "nouns") | dict.fromkeys(
    get_args(RoutineSection), "routines"
)


class Occurrence(NamedTuple):
    """One place where a name is written."""

    section: NameSection
    id: str
    at: Span
    is_definition: bool = False
    introduced: Span | None = None  # for a local, which tells it from others of its name


@dataclass(slots=True, eq=False)
class Symbol:
    """One name of a pack. A place may spell it differently from its id, as `Fish market` or `coins` does."""

    section: NameSection
    id: str
    definitions: list[Place] = field(default_factory=list)  # kinds, fields and words can have several
    uses: list[Place] = field(default_factory=list)


class NameIndex:
    """Recording is one append, as most runs never ask. Places are worked out at the first question."""

    def __init__(self) -> None:
        self._recorded: list[Occurrence] = []
        self._postponed: list[Iterable[Occurrence]] = []
        self._symbols: dict[tuple[str, str, Place | None], Symbol] = {}
        self._by_line: dict[tuple[str, int], dict[tuple[Place, Symbol], None]] = {}

    def define(self, section: NameSection, id: str, at: Span) -> None:
        self._recorded.append(Occurrence(section, id, at, True))

    def use(self, section: NameSection, id: str, at: Span) -> None:
        """`at` is the name alone. The same place given twice counts once."""
        self._recorded.append(Occurrence(section, id, at))

    def local(self, id: str, at: Span, introduced: Span) -> None:
        """A name that a line of code or a `takes` introduces. It is defined where `at` is `introduced`."""
        self._recorded.append(Occurrence("locals", id, at, at == introduced, introduced))

    def postpone(self, occurrences: Iterable[Occurrence]) -> None:
        """Add these only if the index is ever asked. Give a generator, for work that grows with the cards."""
        self._postponed.append(occurrences)

    @property
    def recorded(self) -> list[Occurrence]:
        """For handing on to another index, so this one must not have been asked anything."""
        return self._recorded

    def include(self, occurrences: Iterable[Occurrence]) -> None:
        self._recorded += occurrences

    def __iter__(self) -> Iterator[Symbol]:
        self._file_occurrences()
        return iter(self._symbols.values())

    def symbol(self, section: NameSection, id: str) -> Symbol | None:
        """The name with this id, as in `symbol("zones", "deck")`."""
        self._file_occurrences()
        return self._symbols.get((_NAMESPACES.get(section, section), id, None))

    def symbol_at(self, file: str | Path, line: int, column: int) -> Symbol | None:
        """The first of `symbols_at`, which is one that is defined there if any is."""
        return next(iter(self.symbols_at(file, line, column)), None)

    def symbols_at(self, file: str | Path, line: int, column: int) -> list[Symbol]:
        """The names at a position counted from 1, or just before it. In a table, all those in that cell.

        One word can be two names: `for each building` uses a kind, and defines a local.
        """
        self._file_occurrences()
        on_line = self._by_line.get((_absolute(file), line), ())
        return list(dict.fromkeys(symbol for place, symbol in on_line if _reaches(place, column)))

    def places_in(self, file: str | Path) -> list[tuple[Symbol, Place]]:
        """Every name that is written in a file."""
        self._file_occurrences()
        wanted = _absolute(file)
        lines = (on_line for (name, _), on_line in self._by_line.items() if name == wanted)
        return [(symbol, place) for on_line in lines for place, symbol in on_line]

    def _file_occurrences(self) -> None:
        while self._postponed:
            self._recorded += list(self._postponed.pop(0))
        occurrences, self._recorded = self._recorded, []
        # Definitions first: they give a symbol its section, and a place that defines a name is no use of it.
        for occurrence in sorted(occurrences, key=lambda occurrence: not occurrence.is_definition):
            self._file_occurrence(occurrence)

    def _file_occurrence(self, occurrence: Occurrence) -> None:
        section, id, at, is_definition, introduced = occurrence
        key = (_NAMESPACES.get(section, section), id, introduced and introduced.place)
        symbol = self._symbols.setdefault(key, Symbol(section, id))
        place = at.place
        on_line = self._by_line.setdefault((_absolute(place.file), place.line), {})
        if (place, symbol) in on_line:
            return
        on_line[place, symbol] = None
        if is_definition:
            symbol.definitions.append(place)
        else:
            symbol.uses.append(place)


def _reaches(place: Place, column: int) -> bool:
    if place.sheet is not None:
        return column == place.column
    return place.column <= column <= place.column + place.length


def _absolute(file: str | Path) -> str:
    return os.path.abspath(file)  # noqa: PTH100 (Path.resolve would ask the disk)
