"""What `balance` found, in a few lines or as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulewright.balancing.evidence import Evidence, Way
from rulewright.balancing.intervals import Interval
from rulewright.balancing.variants import Sweep
from rulewright.balancing.verdicts import FEWEST, Worth
from rulewright.diagnostics.render import counted
from rulewright.playtest.summary import MOST_LISTED, aligned, listed
from rulewright.playtest.tally import Fault

# The studio shows these too, so a flag comes with its whole command.
_GETTING_THERE = (
    "To get the bots there, reward them for it with a value called `bot_bonus`. "
    "Or start the games later, from a scenario: in a terminal, run `rulewright balance` with `--from`."
)
_PLAYING_LONGER = "To allow longer ones, run `rulewright balance` in a terminal with `--max-moves`."
_PLAYING_MORE = "More games may settle it: in a terminal, run `rulewright balance` with a higher `--games`."


@dataclass(frozen=True)
class Round:
    """The verdicts on one version of the pack."""

    worths: Mapping[str, Worth]
    evidence: Evidence

    @property
    def is_fair(self) -> bool:
        return all(worth.verdict == "fair" for worth in self.worths.values())


@dataclass(frozen=True)
class Balance:
    game: str
    name: str
    modules: list[str]
    bots: tuple[str, ...]
    seed: int
    as_written: Round
    sweep: Sweep | None = None
    curve: Mapping[int, Round] = field(default_factory=dict)  # by setting
    interrupted: bool = False
    left_out: Sequence[str] = ()  # the names of the cards that have no effect yet

    @property
    def designs(self) -> Mapping[str, Worth]:
        return self.as_written.worths

    @property
    def fair(self) -> tuple[int, int] | None:
        """The lowest and the highest setting at which every design was found fair."""
        settings = [setting for setting, found in self.curve.items() if found.is_fair]
        return (min(settings), max(settings)) if settings else None

    @property
    def faults(self) -> list[Fault]:
        return [fault for evidence in self._evidence for fault in evidence.faults]

    def curve_of(self, design: str) -> dict[int, Worth]:
        return {setting: found.worths[design] for setting, found in self.curve.items()}

    def count(self, games: str = "games") -> int:
        """The deals that were played, or those of them that were `truncated` or `faulted`."""
        return sum(getattr(evidence, games) for evidence in self._evidence)

    @property
    def fair_text(self) -> str:
        assert self.sweep
        if not self.fair:
            return f"No setting of {self.sweep.name} that was tried is known to be fair."
        low, high = self.fair
        text = f"{self.sweep.name} is fair " + (f"at {low}" if low == high else f"from {low} to {high}")
        gaps = [str(n) for n, found in self.curve.items() if low < n < high and not found.is_fair]
        if gaps:
            text += f", though not surely at {', '.join(gaps)}"
        ends = {"below": min(self.curve) == low, "above": max(self.curve) == high}
        if untried := [side for side, is_open in ends.items() if is_open]:
            text += f". Nothing {' or '.join(untried)} that was tried"
        return f"{text}."

    def as_json(self) -> dict[str, Any]:
        found = {
            "game": self.game,
            "modules": self.modules,
            "players": len(self.bots),
            "bots": list(self.bots),
            "seed": self.seed,
            **{games: self.count(games) for games in ("games", "truncated", "faulted")},
            "interrupted": self.interrupted,
            "designs": _designs_json(self.as_written),
            "faults": [{"game": fault.game, "message": fault.message} for fault in self.faults],
        }
        if self.sweep:
            curve = [{"setting": n, "designs": _designs_json(each)} for n, each in self.curve.items()]
            found |= {"vary": self.sweep.name, "curve": curve, "fair": self.fair and list(self.fair)}
        return found

    def summary(self) -> Iterator[str]:
        stopped = ", stopped early" if self.interrupted else ""
        bots = " and ".join(dict.fromkeys(self.bots))
        players = counted(len(self.bots), "player")
        yield f"{self.name}: {counted(self.count(), 'deal')}{stopped}, {players}, {bots} bots, 95% intervals."
        for worth in self.designs.values():
            yield f"\n{worth.text}"
            # The figures of a design that never did its work would pass for its worth.
            if worth.points and worth.wins and (worth.paid or worth.verdict != "unknown"):
                yield f"  Points: {in_points(worth.points)}. Fair is within {worth.margin:.1f} of 0."
                yield f"  Wins in 100: {in_wins(worth.wins)}."
            if worth.drawn:
                yield f"  {reach(worth)}"
        yield from (f"\n{note}" for note in self.notes())
        if self.sweep:
            yield from self._curves(self.sweep)
        messages = list(dict.fromkeys(fault.message for fault in self.faults))
        yield from listed(f"Faults in the rules, in {counted(self.count('faulted'), 'game')}", messages)

    def notes(self) -> Iterator[str]:
        """What to do about an unknown verdict, and what these games leave out."""
        unknown = [worth for worth in self.designs.values() if worth.verdict == "unknown"]
        if any(worth.paid < FEWEST for worth in unknown):
            yield _GETTING_THERE
        if any(worth.paid >= FEWEST for worth in unknown) and not self.interrupted:
            yield _PLAYING_MORE
        if truncated := self.count("truncated"):
            yield f"Not counted, for going on too long: {counted(truncated, 'game')}. {_PLAYING_LONGER}"
        if self.left_out:
            names = ", ".join(self.left_out[:MOST_LISTED])
            more = ", and more" if len(self.left_out) > MOST_LISTED else ""
            yield f"Left out of these games, as they have no effect yet: {names}{more}."

    def _curves(self, sweep: Sweep) -> Iterator[str]:
        for design, written in self.designs.items():
            yield f"\n{written.subject.name}, as {sweep.name} varies:"
            rows = [("Setting", "Verdict", "Points", "Wins in 100", "Used")]
            for setting, worth in self.curve_of(design).items():
                figures = in_points(worth.points), in_wins(worth.wins), share(worth.used, worth.drawn)
                rows.append((str(setting), worth.verdict, *figures))
            yield from aligned(rows)
        yield f"\n{self.fair_text}"

    @property
    def _evidence(self) -> list[Evidence]:
        return [found.evidence for found in (self.as_written, *self.curve.values())]


def in_points(interval: Interval | None) -> str:
    return "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*interval) if interval else "–"


def in_wins(interval: Interval | None) -> str:
    return "{:+z.0f} ({:+z.0f} to {:+z.0f})".format(*(100 * each for each in interval)) if interval else "–"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def reach(worth: Worth) -> str:
    came = f"Drawn {counted(worth.drawn, 'time')}"
    if worth.way is Way.OFFERED:
        came = f"Offered to {counted(worth.drawn, 'player')}"
    return f"{came} in {counted(worth.games, 'deal')}. Used: {worth.used}. Paid: {worth.paid}."


def _designs_json(found: Round) -> dict[str, Any]:
    return {design: worth.as_json() for design, worth in found.worths.items()}
