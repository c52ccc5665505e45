"""Ledgers: what durations, delays and history remember. The rules name each, and say what its entries hold.

    ledgers = NO_LEDGERS.with_entry("rally lasts", Entry(values=(player, unit), pieces=(unit,)))

They never change in place, so a copy of a game shares them.
"""

from typing import Any, Final, NamedTuple

from .errors import Fault

ENTRY_LIMIT: Final = 20_000


class Entry(NamedTuple):
    values: tuple[Any, ...]
    pieces: tuple[int, ...]  # those that it tells from their twins


class Ledgers(NamedTuple):
    by_name: dict[str, dict[int, Entry]]  # only those that have entries, each by its number
    made: int  # how many entries there have ever been

    def with_entry(self, name: str, entry: Entry) -> "Ledgers":
        entries = self.by_name.get(name, {})
        if len(entries) >= ENTRY_LIMIT:
            raise Fault("this has happened 20,000 times over, so it may never end")
        return Ledgers({**self.by_name, name: {**entries, self.made + 1: entry}}, self.made + 1)

    def with_only(self, name: str, entries: dict[int, Entry]) -> "Ledgers":
        by_name = {**self.by_name, name: entries}
        if not entries:
            del by_name[name]
        return Ledgers(by_name, self.made)

    def singles_out(self, piece: int) -> bool:
        return any(piece in entry.pieces for entries in self.by_name.values() for entry in entries.values())


NO_LEDGERS: Final = Ledgers({}, 0)
