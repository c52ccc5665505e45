"""What stands out beyond noise, within one run or between two."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log, sqrt
from statistics import median
from typing import Any, Literal

from rulewright.diagnostics.render import counted
from rulewright.playtest.bots import LEARNED
from rulewright.playtest.estimates import Estimate, distance, mean, threshold
from rulewright.playtest.results import Results, Usage
from rulewright.playtest.tally import HAVE

FALSE_ALARMS = 0.01  # for a whole run, however many figures it has
FEWEST_SAMPLES = 20
FEWEST_OUTCOMES = 5  # wins, and losses, that must be expected before their rate says anything
MANY_GAMES = 300
WORTH_A_LOOK = 0.2  # of a fair share of wins


@dataclass(frozen=True)
class Standout:
    design: str
    verdict: Literal["strong", "weak", "never available", "never used"]
    text: str


@dataclass(frozen=True)
class Shift:
    subject: str  # a design's id, "seat 1", or "game"
    label: str
    measure: str
    old: Estimate
    new: Estimate

    @property
    def text(self) -> str:
        return f"{self.label}: {self.measure} went from {shown(self.old)} to {shown(self.new)}."

    def as_json(self) -> dict[str, Any]:
        return {
            "subject": self.subject,
            "measure": self.measure,
            "old": self.old.as_json(),
            "new": self.new.as_json(),
        }


def find_standouts(results: Results) -> list[Standout]:
    """The designs far from the middle of their like, furthest first, and then those that saw no play."""
    far: list[tuple[float, Standout]] = []
    idle: list[Standout] = []
    for _, _, usages in results.groups():
        far += filter(None, (_far_out(usage, usages, results) for usage in usages))
        if _would_be_seen(usages, results):
            idle += [
                _idle_standout(usage) for usage in usages if not usage.used and not _is_given(usage, results)
            ]
    return [standout for _, standout in sorted(far, key=lambda pair: -pair[0])] + idle


def _far_out(usage: Usage, kind: list[Usage], results: Results) -> tuple[float, Standout] | None:
    """Those who buy a dear card were ahead already, so it is judged by who drew it, or by others as dear."""
    own, fair = _telling_rate(usage), results.par
    if own is None or own.samples * min(fair, 1 - fair) < FEWEST_OUTCOMES:
        return None
    is_dealt = usage.win_rate_if_drawn is not None
    alike = [
        each for each in kind if is_dealt or usage.available / 1.5 <= each.available <= usage.available * 1.5
    ]
    rates = [rate.value for each in alike if (rate := _telling_rate(each))]
    if len(rates) > 2:
        usual = median(rates)
    elif is_dealt or usage.available >= 0.9 * results.tally.finished * len(results.bots):
        usual = fair
    else:
        return None
    gap = own.value - usual
    # With enough games any gap is beyond noise, so it must be surely more than half of one that matters.
    variance = max(usual * (1 - usual), fair * (1 - fair)) * results.team_size  # teammates are one sample
    noise = threshold(len(results.usages), FALSE_ALARMS) * sqrt(variance / own.samples)
    if abs(gap) <= max(WORTH_A_LOOK * fair, WORTH_A_LOOK * fair / 2 + noise):
        return None
    who = "take"
    if is_dealt:
        who = "draw"
    elif usage.action == HAVE:
        who = "have"
    text = f"Those who {who} {usage.name} win {own.value:.0%} of the time, against {usual:.0%} for its like."
    return abs(gap), Standout(usage.design, "strong" if gap > 0 else "weak", text)


def _telling_rate(usage: Usage) -> Estimate | None:
    rate = usage.win_rate_if_drawn or usage.win_rate
    return rate if rate and rate.samples >= FEWEST_SAMPLES else None


def _is_given(usage: Usage, results: Results) -> bool:
    """Whether players come by it outside its kind's market, as with a starting card."""
    return (
        usage.kind in results.supplied and not usage.available and results.tally.used[HAVE, usage.design] > 0
    )


def _would_be_seen(kind: list[Usage], results: Results) -> bool:
    """Whether there were so many games that one of this kind would hardly go unused by chance."""
    enough = log(len(results.usages) / FALSE_ALARMS)  # the mean count at which 0 is that unlikely
    rarest = min((usage.used for usage in kind if usage.used), default=0)
    return results.tally.finished >= MANY_GAMES or rarest >= enough


def find_shifts(old: Results, new: Results) -> list[Shift]:
    """The figures that moved by more than chance would move them, the surest first."""
    pairs = [
        Shift(subject, label, measure, before, after)
        for subject, label, measure, before, after in _figures_to_compare(old, new)
        if before and after and min(before.samples, after.samples) >= FEWEST_SAMPLES
    ]
    limit = threshold(len(pairs), FALSE_ALARMS)
    moved = [pair for pair in pairs if abs(distance(pair.old, pair.new)) > limit]
    return sorted(moved, key=lambda pair: -abs(distance(pair.old, pair.new)))


def about_the_wins(results: Results) -> str:
    if results.is_one_team:
        who = "The players won together" if len(results.bots) > 1 else "The player won"
        return f"{who} in {shown(results.win_rate(0), interval=True)} of the games."
    unwon = f" Won by nobody: {results.unwon}." if results.unwon else ""
    return f"Tied games: {results.ties}.{unwon}"


def about_the_endings(results: Results) -> list[str]:
    lost = "lost" if results.is_one_team else "won by nobody"
    return [
        f"{ending.name}: {counted(ending.games, 'game')} {'won' if ending.won else lost}"
        for ending in results.endings
    ]


def about_the_unfired(results: Results) -> str:
    """What a list of rules that never fired does and doesn't show, by the rule of three."""
    games = results.tally.games - results.tally.faulted
    rarity = (
        f"With these bots, each fires in fewer than 1 game in {games // 3}"
        if games >= 30
        else "These were few games"
    )
    if LEARNED in results.bots:
        return f"{rarity}. To get to one, try --from, or a `bot_bonus`."
    return f"{rarity}. Better ones may get there: try --bots learned."


def shown(estimate: Estimate | None, *, interval: bool = False) -> str:
    if estimate is None:
        return "–"
    form = ".1%" if estimate.is_rate else ".1f"
    return f"{estimate.value:{form}}" + (
        f" ({estimate.low:{form}} to {estimate.high:{form}})" if interval else ""
    )


def _idle_standout(usage: Usage) -> Standout:
    if usage.action == HAVE:
        return Standout(usage.design, "never used", f"Nobody ever ended a game with {usage.name}.")
    action = usage.action.replace("_", " ")
    if usage.available:
        return Standout(
            usage.design, "never used", f"{usage.name} was offered for “{action}” but never taken."
        )
    return Standout(usage.design, "never available", f"{usage.name} was never offered for “{action}”.")


def _figures_to_compare(
    old: Results, new: Results
) -> Iterator[tuple[str, str, str, Estimate | None, Estimate | None]]:
    yield "game", "The game", "length", old.length, new.length
    for seat in new.seats:
        subject, label = f"seat {seat + 1}", f"Seat {seat + 1}"
        yield subject, label, "win rate", old.win_rate(seat), new.win_rate(seat)
        yield subject, label, "score", mean(old.scores(seat)), mean(new.scores(seat))
    for design, (after, *_) in new.usages.items():
        for before in (usage for usage in old.usages.get(design, ()) if usage.action == after.action):
            for measure in ("availability", "use rate", "win rate"):
                name = measure.replace(" ", "_")
                yield design, after.name, measure, getattr(before, name), getattr(after, name)
