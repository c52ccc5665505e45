"""What the rules can do with the table's ledgers."""

from typing import Any

from .ledgers import Entry
from .table import Table


class RecordingTable(Table):
    __slots__ = ()

    def entries(self, ledger: str) -> tuple[int, ...]:
        entries = self.ledgers.by_name.get(ledger)
        return tuple(entries) if entries else ()

    def latest_entry(self, ledger: str) -> int:
        entries = self.ledgers.by_name.get(ledger)
        return next(reversed(entries)) if entries else 0

    def recorded(self, ledger: str, entry: int, column: int) -> int:
        value: int = self.ledgers.by_name[ledger][entry].values[column]
        return value

    def recorded_truth(self, ledger: str, entry: int, column: int) -> bool:
        return bool(self.recorded(ledger, entry, column))

    def recorded_list(self, ledger: str, entry: int, column: int) -> tuple[Any, ...]:
        return tuple(self.ledgers.by_name[ledger][entry].values[column])

    def record(self, ledger: str, values: tuple[Any, ...], pieces: tuple[int, ...]) -> None:
        self.ledgers = self.ledgers.with_entry(ledger, Entry(values, pieces))
        self.memo.clear()

    def strike(self, ledger: str, entry: int) -> None:
        entries = self.ledgers.by_name[ledger].copy()
        del entries[entry]
        self.ledgers = self.ledgers.with_only(ledger, entries)
        self.memo.clear()

    def strike_all(self, ledger: str) -> None:
        if ledger in self.ledgers.by_name:
            self.ledgers = self.ledgers.with_only(ledger, {})
            self.memo.clear()
