"""Ledgers: what durations, delays and history remember. The rules name each, and say what its entries hold.

    ledgers = NO_LEDGERS.with_entry("war cry lasts", Entry(values=(player, unit), pieces=(unit,)))

They never change in place, so a copy of a game shares them.
"""

from typing import Any, Final, NamedTuple

from .errors import Fault

ENTRY_LIMIT: Final = 20_000
# Among the values of a history's entry: its piece, and the seats that saw that and then lost track of it.
SUBJECT: Final = 1
SEEN_BY: Final = 4
WITNESSES: Final = 5  # for `while this was in hand`: the pieces that were then in that zone


class Entry(NamedTuple):
    values: tuple[Any, ...]
    pieces: tuple[int, ...]  # those that it tells from their twins, with any witnesses last

    def with_value(self, column: int, value: Any) -> "Entry":
        return Entry((*self.values[:column], value, *self.values[column + 1 :]), self.pieces)

    def with_subject(self, piece: int) -> "Entry":
        pieces = tuple([piece if each == self.values[SUBJECT] else each for each in self.pieces])
        return Entry(self.with_value(SUBJECT, piece).values, pieces)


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

    def with_changed(self, name: str, number: int, entry: Entry) -> "Ledgers":
        return self.with_only(name, {**self.by_name[name], number: entry})

    def listed(self, names: list[str]) -> list[tuple[str, int, Entry]]:
        """Each entry of these ledgers, after its ledger's name and its number."""
        return [
            (name, *each) for name in names if name in self.by_name for each in self.by_name[name].items()
        ]

    def without_witnesses(self, names: list[str], pieces: tuple[int, ...]) -> "Ledgers":
        """In these ledgers, it is as if the pieces had seen nothing."""
        ledgers = self
        for name, number, entry in self.listed(names):
            kept = tuple([piece for piece in entry.values[WITNESSES] if piece not in pieces])
            marked = entry.pieces[: len(entry.pieces) - len(entry.values[WITNESSES])] + kept
            ledgers = ledgers.with_changed(
                name, number, Entry(entry.with_value(WITNESSES, kept).values, marked)
            )
        return ledgers

    def singles_out(self, piece: int) -> bool:
        return any(piece in entry.pieces for entries in self.by_name.values() for entry in entries.values())


NO_LEDGERS: Final = Ledgers({}, 0)
