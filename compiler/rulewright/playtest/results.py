"""Turns a tally into what a designer wants to know."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.playtest.estimates import Estimate, mean, rate
from rulewright.playtest.tally import CHOOSE, HAVE, WIN, Tally
from rulewright.runtime.catalog import Catalog

Json = dict[str, Any]


@dataclass(frozen=True)
class Usage:
    """One design under one action. The counts are of seats in finished games."""

    design: str
    name: str
    kind: str
    action: str
    available: int
    used: int
    availability: Estimate | None
    use_rate: Estimate | None  # of those that had it available
    win_rate: Estimate | None  # of those that used it
    win_rate_if_available: Estimate | None  # free of bias from when players choose to use it
    win_rate_if_drawn: Estimate | None  # free of bias from who can afford it too; None unless it is dealt

    def as_json(self) -> Json:
        rates = ("availability", "use_rate", "win_rate", "win_rate_if_available", "win_rate_if_drawn")
        figures = {name: _as_json(getattr(self, name)) for name in rates}
        return {"available": self.available, "used": self.used, **figures}


class Ending(NamedTuple):
    rule: str | None  # that declared the result
    name: str
    won: bool  # by anybody
    games: int


@dataclass(frozen=True)
class Results:
    catalog: Catalog
    bots: tuple[str, ...]
    seed: int
    modules: list[str]
    designs: list[str]  # those in the game
    rules: list[str]  # those that could fire
    left_out: list[str]  # cards with no effect yet
    tally: Tally
    interrupted: bool = False
    supplied: frozenset[str] = frozenset()  # the kinds that players take from a market, and aren't dealt

    @property
    def seats(self) -> range:
        return range(len(self.bots))

    @property
    def wins(self) -> list[int]:
        """A shared win counts for each seat in it."""
        return [sum(n for winners, n in self.tally.winners.items() if seat in winners) for seat in self.seats]

    @property
    def ties(self) -> int:
        """Teammates who win together haven't tied."""
        return self.tally.ties

    @property
    def unwon(self) -> int:
        """The games that nobody won."""
        return self.tally.winners[()]

    @property
    def is_one_team(self) -> bool:
        """Whether the game is co-operative, or solo."""
        return 0 < self.tally.finished == self.tally.teams

    @property
    def team_size(self) -> float:
        return len(self.bots) * self.tally.finished / self.tally.teams if self.tally.teams else 1

    @property
    def par(self) -> float:
        """The share of the wins that a seat gets on average."""
        if not self.tally.finished:
            return 1 / len(self.bots)
        return self.tally.shares.total() / (WIN * self.tally.finished * len(self.bots))

    @property
    def endings(self) -> list[Ending]:
        """The commonest first. There are none if every game was simply won on points."""
        causes, rules = self.tally.causes, self.catalog["rules"]
        if causes.keys() <= {("", True)}:
            return []
        return [
            Ending(rule or None, rules[rule]["name"] if rule else "The usual end", is_won, games)
            for (rule, is_won), games in sorted(causes.items(), key=lambda pair: (-pair[1], pair[0]))
        ]

    @property
    def never_fired(self) -> list[str]:
        if self.tally.games == self.tally.faulted:  # what fires in a game that meets a fault isn't counted
            return []
        return [name for name in self.rules if name not in self.tally.fired]

    @property
    def length(self) -> Estimate | None:
        return mean(self.tally.lengths)

    def win_rate(self, seat: int) -> Estimate | None:
        """A tie splits the win. Teammates each get their team's whole share."""
        return rate(self.tally.shares[seat] / WIN, self.tally.finished)

    def scores(self, seat: int) -> Counter[int]:
        return Counter({score: n for (who, score), n in self.tally.scores.items() if who == seat})

    @cached_property
    def usages(self) -> dict[str, list[Usage]]:
        """For each design, how it fared under each action that offers its kind. The main use comes first."""
        designs = self.catalog["designs"]
        order = {name: index for index, name in enumerate(self.catalog["rules"])}
        actions: dict[str, set[str]] = defaultdict(set)
        for action, design in [*self.tally.available, *self.tally.used]:
            actions[designs[design]["kind"]].add(action)
        found = {}
        for design in self.designs:
            offered = actions[designs[design]["kind"]]
            chosen = sorted(offered - {HAVE, CHOOSE}, key=lambda a: (order.get(a, len(order)), a))
            uses = chosen or [use for use in (HAVE, CHOOSE) if use in offered]
            found[design] = [self._usage(design, action) for action in uses]
        return {design: usages for design, usages in found.items() if usages}

    def groups(self) -> Iterator[tuple[str, str, list[Usage]]]:
        """The designs that can fairly be compared: each kind under its main action."""
        groups: dict[tuple[str, str], list[Usage]] = defaultdict(list)
        for main, *_ in self.usages.values():
            groups[main.kind, main.action].append(main)
        return ((kind, action, usages) for (kind, action), usages in groups.items())

    def as_json(self) -> Json:
        tally = self.tally
        return {
            "game": self.catalog["id"],
            "modules": self.modules,
            "players": len(self.bots),
            "bots": list(self.bots),
            "seed": self.seed,
            "games": tally.games,
            "truncated": tally.truncated,
            "faulted": tally.faulted,
            "interrupted": self.interrupted,
            "wins": self.wins,
            "outright_wins": [tally.outright[seat] for seat in self.seats],
            "ties": self.ties,
            "nobody_won": self.unwon,
            "endings": [ending._asdict() for ending in self.endings],
            "win_rates": [_as_json(self.win_rate(seat)) for seat in self.seats],
            "scores": [_as_json(mean(self.scores(seat))) for seat in self.seats],
            "length": _as_json(self.length),
            "designs": {design: _design_json(usages) for design, usages in self.usages.items()},
            "never_fired": self.never_fired,
            "left_out": self.left_out,
            "faults": [{"game": fault.game, "message": fault.message} for fault in tally.faults],
        }

    def _usage(self, design: str, action: str) -> Usage:
        tally, about = self.tally, self.catalog["designs"][design]
        everyone = tally.finished * len(self.bots)
        available = everyone if action == HAVE else tally.available[action, design]
        used = tally.used[action, design]
        is_dealt = action != HAVE and about["kind"] not in self.supplied
        figures = (
            rate(available, everyone),
            rate(used, available),
            rate(tally.won[action, design] / WIN, used),
            None if action == HAVE else rate(tally.won_if_available[action, design] / WIN, available),
            rate(tally.won_if_reached[design] / WIN, tally.reached[design]) if is_dealt else None,
        )
        return Usage(design, about["name"], about["kind"], action, available, used, *figures)


def _design_json(usages: list[Usage]) -> Json:
    main = usages[0]
    by_action = {usage.action: usage.as_json() for usage in usages}
    return {
        "name": main.name,
        "kind": main.kind,
        "action": main.action,
        **main.as_json(),
        "by_action": by_action,
    }


def _as_json(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate.as_json() if estimate else None
