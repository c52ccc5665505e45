"""The players, modules, options and seats of one scenario."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import filterfalse

from rulewright.diagnostics import Report, Span, UsageError, did_you_mean
from rulewright.link.setup import resolve_setup, with_requirements
from rulewright.model.setup import Setup
from rulewright.pack import Pack
from rulewright.read import Mapping, Scalar


class SetupReader:
    """`parts` are the file's defaults and then the scenario. Lists add up; of other keys, the last wins."""

    def __init__(self, pack: Pack, parts: Sequence[Mapping], report: Report) -> None:
        self.pack, self.nouns, self.parts, self.report = pack, pack.game.nouns, parts, report

    def seed(self) -> int:
        written = self._last_under("seed")
        return int(written.text) if written else 0

    def players(self) -> int:
        fewest, most = self.nouns.min_players, self.nouns.max_players
        written = self._last_under("players")
        if written and not fewest <= int(written.text) <= most:
            allowed = f"{fewest} to {most}" if fewest < most else str(most)
            self.report.error("bad-scenario", f"This game is for {allowed} players.", written.span)
        return int(written.text) if written else fewest

    def without(self) -> tuple[str, ...]:
        return self._keep_known(self._all_under("without"), "design", self.nouns.designs)

    def setup(self, module: str | None, players: int, at: Span) -> Setup:
        """What the command was given is added, unless the scenario doesn't go with it."""
        seats = self._read_seats(players)
        off = self._keep_known(self._all_under("switched_off"), "module", self.nouns.modules)

        def may_be_on(name: str) -> bool:
            return with_requirements(self.nouns, name).isdisjoint(off)

        named = [*self._keep_known(self._all_under("with"), "module", self.nouns.modules)]
        named += [name for names in seats.values() for name in names]
        for name in filterfalse(may_be_on, named):
            message = f"This scenario asks for `{name}`, but switches it off, or one that it requires."
            self.report.error("bad-scenario", message, at)
        if module and may_be_on(module):
            named.append(module)
        modules = {name for one in named for name in with_requirements(self.nouns, one)}
        options = self._read_options()
        given = self.pack.setup
        with suppress(UsageError):
            more_seats = {
                seat: tuple(filter(may_be_on, names)) for seat, names in given.seats.items() if seat < players
            }
            together = {*filter(may_be_on, given.modules), *modules}
            return resolve_setup(self.nouns, together, {**given.options, **options}, more_seats | seats)
        try:
            return resolve_setup(self.nouns, modules, options, seats)
        except UsageError as refusal:
            self.report.error(
                "bad-scenario",
                str(refusal).replace("Add --with", "Add `with`:").replace("Use --with", "Use `with`:"),
                at,
            )
            return Setup()

    def _read_options(self) -> dict[str, str]:
        options: dict[str, str] = {}
        for written in (part.mapping("options") for part in self.parts):
            known = self._keep_known(list(written.keys.values()), "option", self.nouns.options)
            options |= {name: written.text(name) for name in known}
        return options

    def _read_seats(self, players: int) -> dict[int, tuple[str, ...]]:
        seats = {}
        for written in (part.mapping("seats") for part in self.parts):
            for seat, key in written.keys.items():
                if seat in map(str, range(1, players + 1)):
                    seats[int(seat) - 1] = self._keep_known(
                        written.scalars(seat), "module", self.nouns.modules
                    )
                else:
                    message = f"There is no seat `{seat}`: this scenario has seats 1 to {players}."
                    self.report.error("bad-scenario", message, key.span, "`players` says how many there are.")
        return seats

    def _last_under(self, key: str) -> Scalar | None:
        return next(reversed(self._all_under(key)), None)

    def _all_under(self, key: str) -> list[Scalar]:
        return [value for part in self.parts for value in part.scalars(key)]

    def _keep_known(self, names: Sequence[Scalar], what: str, known: Collection[str]) -> tuple[str, ...]:
        for name in names:
            if name.text not in known:
                message = f"There is no {what} called `{name.text}`."
                self.report.error("unknown-name", message, name.span, did_you_mean(name.text, known))
        return tuple(name.text for name in names if name.text in known)
