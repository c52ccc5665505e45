"""What desugaring knows about the whole game, and about the place of a line."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulewright.desugar import core
from rulewright.desugar.ledgers import Ledger
from rulewright.desugar.survey import Survey
from rulewright.link.linked import implied_modules
from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.game import Game
from rulewright.model.statements import Lease, Moment
from rulewright.model.types import NUMBER


class Author(NamedTuple):
    """The entry that some code was written in."""

    rule: str
    section: str


class Parcels(NamedTuple):
    """The pieces that have been set aside to change hands, as three lists of one length."""

    pieces: Variable
    places: Variable
    givers: Variable


class Delay(NamedTuple):
    moment: Moment
    lease: Lease
    author: Author
    body: core.Block


@dataclass
class Agenda:
    """What the lines that have been desugared need done as one phase, action or procedure begins and ends."""

    endings: list[tuple[Moment, Lease]] = field(default_factory=list)
    delays: list[Delay] = field(default_factory=list)
    first_times: list[Ledger] = field(default_factory=list)


class Books:
    """The game's ledgers, and its agendas by routine."""

    def __init__(self, survey: Survey) -> None:
        self.agendas: dict[str, Agenda] = defaultdict(Agenda)
        self.pending: dict[str, core.Pending] = {}
        self.entries_before = Local("entries_before", NUMBER)  # a routine notes it once for all its triggers
        self._kept = survey.kept
        self._leases: dict[Lease, Ledger] = {}
        self._uses: Counter[str] = Counter()

    def new_ledger(self, name: str) -> Ledger:
        self._uses[name] += 1
        return Ledger(name if self._uses[name] == 1 else f"{name} {self._uses[name]}")

    def ledger_of(self, lease: Lease, rule: str = "") -> Ledger:
        """It is named after the rule that first asks for it, which is the one that it was written in."""
        if lease not in self._leases:
            self._leases[lease] = self.new_ledger(f"{rule} lasts")
        return self._leases[lease]

    def kept_values(self, lease: Lease, ledger: Ledger, entry: Expr) -> dict[Local, Expr]:
        return {
            local: ledger.read(entry, column, local.type) for column, local in enumerate(self._kept[lease])
        }


@dataclass(frozen=True, slots=True)
class Context:
    game: Game
    survey: Survey
    books: Books
    author: Author
    on: frozenset[str] = frozenset()  # the modules that are on whenever the line runs, and need no test
    rests: tuple[Local, ...] = ()  # each `the rest` in reach that holds pieces
    has_left: Variable | None = None  # whether `leave the loop` has run, if the innermost loop has one
    parcels: Parcels | None = None  # while the players act at once

    def with_modules(self, needs: Iterable[str]) -> "Context":
        if self.on.issuperset(needs):
            return self
        return replace(self, on=implied_modules(self.game.nouns.modules, self.on.union(needs)))

    def written_in(self, author: Author, needs: Iterable[str]) -> "Context":
        """For code that runs by itself."""
        on = implied_modules(self.game.nouns.modules, frozenset(needs))
        return Context(self.game, self.survey, self.books, author, on)

    def credit(self) -> dict[str, Any]:
        """Its author, as arguments for a clause or a routine of the core."""
        return self.author._asdict()
