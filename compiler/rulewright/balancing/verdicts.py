"""From evidence to a verdict on one design.

Fair is a worth within the margin, either way. Right at its edge no number of games could tell, so there is
slack: a flagged design is surely beyond half the margin, and a fair one surely within one and a half.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median, pstdev
from typing import Any, Literal

from rulewright.balancing.evidence import Ending, Evidence, Trial, Way
from rulewright.balancing.intervals import Interval, mean_gain
from rulewright.balancing.subjects import Subject
from rulewright.diagnostics.render import counted
from rulewright.playtest.tally import CHOOSE

MARGIN = 0.2  # of the deviation of a player's final lead: in a duel, about 8 more wins in 100
SLACK = 0.5
FEWEST = 10  # games in which it mattered; with fewer, a rare large gain could be missing from the interval
PATIENCE = 150  # tries after which "never" is an answer
SELDOM = 1 / 3  # of those whom it reached
SHUNNED = 0.25  # of the use that the middle one of its kind gets

Verdict = Literal["strong", "weak", "fair", "unknown"]


@dataclass(frozen=True)
class Worth:
    """All that was found about one design. The counts are of the players whom it reached."""

    subject: Subject
    verdict: Verdict
    reason: str
    is_settled: bool  # more games would hardly change it
    way: Way | None
    points: Interval | None
    wins: Interval | None
    margin: float  # in points, or 0 where only wins count
    gain: Interval | None  # the points, or the wins where only they count
    limit: float  # the margin for that
    games: int
    drawn: int
    used: int
    paid: int

    @property
    def text(self) -> str:
        if self.verdict == "unknown":
            return f"{self.subject.name} can't be judged: {self.reason}."
        return f"{self.subject.name} is {self.verdict}: {self.reason}."

    def as_json(self) -> dict[str, Any]:
        unknown = dict.fromkeys(Interval._fields)
        return {
            "name": self.subject.name,
            "verdict": self.verdict,
            "text": self.text,
            "reason": self.reason,
            "way": self.way,
            "points": self.points.as_json() if self.points else unknown,
            "wins": self.wins.as_json() if self.wins else unknown,
            "margin": round(self.margin, 4),
            **{count: getattr(self, count) for count in ("games", "drawn", "used", "paid")},
        }


def judge_subject(
    subject: Subject, evidence: Evidence, usual: Sequence[Ending], actions: Sequence[str], intervals: int
) -> Worth:
    """The verdict so far.

    Args:
        usual: Games without the new designs. They set the margin, if there are any that differ.
        actions: The pack's own, in order.
        intervals: How many share the chance of a miss.
    """
    if len({(ending.points, ending.wins) for ending in usual}) < 2:
        usual = evidence.endings
    case = _Case(subject, evidence, usual, actions, intervals)
    verdict, reason, is_settled = case.unreached() or case.strong() or case.untried() or case.measured()
    counts = evidence.games, len(case.trials), len(case.used), len(case.paid)
    figures = case.points, case.wins, case.margin, case.gain, case.limit
    return Worth(subject, verdict, reason, is_settled, case.way, *figures, *counts)


_Answer = tuple[Verdict, str, bool]


class _Case:
    def __init__(
        self,
        subject: Subject,
        evidence: Evidence,
        usual: Sequence[Ending],
        actions: Sequence[str],
        intervals: int,
    ) -> None:
        self.subject, self.evidence = subject, evidence
        trials = [trial for trial in evidence.trials if trial.design == subject.id]
        ways = Counter(trial.way for trial in trials)
        self.way = max(sorted(ways), key=ways.__getitem__, default=None)
        self.trials = [trial for trial in trials if trial.way is self.way]
        self.verb = self._main_verb(actions)
        self.used = [trial for trial in self.trials if self._is_use(trial)]
        self.paid = [trial for trial in self.used if trial.paid]

        self.points = mean_gain([(trial.game, trial.points) for trial in self.trials], intervals)
        self.wins = mean_gain([(trial.game, trial.wins) for trial in self.trials], intervals)
        self.margin = MARGIN * pstdev([ending.points for ending in usual] or [0])
        # Where games don't differ in points, it is judged by wins.
        self.gain = self.points if self.margin else self.wins
        self.limit = self.margin or MARGIN * pstdev([ending.wins for ending in usual] or [0])

    def unreached(self) -> _Answer | None:
        games, unpaired = self.evidence.games, self.evidence.unpaired[self.subject.id]
        if len({trial.game for trial in self.trials}) >= FEWEST and unpaired <= len(self.trials) / 4:
            return None
        if not self.evidence.endings:
            return "unknown", f"none of {counted(games, 'game')} came to an end", True
        if unpaired and not self.subject.peers and self.way is not Way.OFFERED:
            return "unknown", "there is nothing else of its kind to deal in its place", True
        if unpaired:
            return (
                "unknown",
                f"{counted(unpaired, 'game')} couldn't be finished without it",
                unpaired >= FEWEST,
            )
        if not self.trials:
            reason = f"in {counted(games, 'game')}, no player was ever dealt it or offered it"
            return "unknown", reason, games >= PATIENCE
        return (
            "unknown",
            f"it reached only {counted(len(self.trials), 'player')} in {counted(games, 'game')}",
            False,
        )

    def strong(self) -> _Answer | None:
        gain = self.gain
        if gain and gain.estimate > self.limit and gain.low > self.limit * SLACK and len(self.paid) >= FEWEST:
            return "strong", self._worth(), self._is_precise(gain)
        return None

    def untried(self) -> _Answer | None:
        """A design that hardly ever did its work must not pass for fair, whatever the figures say."""
        drawn, used, paid = len(self.trials), len(self.used), len(self.paid)
        if paid >= FEWEST:
            return None
        reached = f"it was {self.way} {counted(drawn, 'time')}"
        if self.verb and self.way is Way.DEALT and not self.evidence.offered[self.verb, self.subject.id]:
            action = self.verb.replace("_", " ")
            return "unknown", f"{reached}, but the rules never allowed “{action}” with it", drawn >= PATIENCE
        # Bots can read figures, but they only find out what a text does by using it.
        if self.subject.blank is None and (self._is_surely_worse() or self._is_shunned()):
            return None
        if not used:
            return (
                "unknown",
                f"{reached} and never used, so the bots found no good moment for it",
                drawn >= PATIENCE,
            )
        if used < FEWEST:
            reason = f"{reached} and used only {counted(used, 'time')}, too few to show what it can do"
            return "unknown", reason, False
        if not paid:
            reason = (
                f"it was used {counted(used, 'time')} and never paid, so the bots don't reach what it needs"
            )
            return "unknown", reason, drawn >= PATIENCE
        return "unknown", f"{reached}, and paid in only {paid} of them", False

    def measured(self) -> _Answer:
        gain, limit = self.gain, self.limit
        assert gain
        if self._is_surely_worse():
            return "weak", self._worth(), self._is_precise(gain)
        if self._is_shunned():
            uses = f"{len(self.used)} of the {len(self.trials)} times that it was {self.way}"
            return "weak", f"the bots used it {uses}, far less than others of its kind", True
        if abs(gain.estimate) <= limit and max(gain.high, -gain.low) <= limit * (1 + SLACK):
            caveat = ", though the bots seldom used it" if len(self.used) < SELDOM * len(self.trials) else ""
            return "fair", self._worth() + caveat, True
        return (
            "unknown",
            f"after {counted(self.evidence.games, 'game')} it is too close to call",
            False,
        )

    def _is_surely_worse(self) -> bool:
        assert self.gain
        return self.gain.estimate < -self.limit and self.gain.high < -self.limit * SLACK

    def _is_precise(self, gain: Interval) -> bool:
        """A designer wants to know how strong, too."""
        return gain.reach <= max(self.limit * SLACK, abs(gain.estimate) / 4)

    def _main_verb(self, actions: Sequence[str]) -> str | None:
        """The first action in the pack that offers its kind. None if nobody ever chooses one."""
        kind = {self.subject.id, *self.subject.peers}
        verbs = {verb for verb, design in self.evidence.offered if design in kind}
        return next((verb for verb in (*actions, *sorted(verbs - {CHOOSE}), CHOOSE) if verb in verbs), None)

    def _is_use(self, trial: Trial) -> bool:
        if self.way is Way.OFFERED:
            return bool(trial.verbs)
        return self.verb is None or self.verb in trial.verbs

    def _is_shunned(self) -> bool:
        if self.verb is None or not self.subject.peers or len(self.trials) < PATIENCE:
            return False
        usual = median(self._popularity(design, copies) for design, copies in self.subject.peers.items())
        return self._popularity(self.subject.id, self.subject.copies) < SHUNNED * usual

    def _popularity(self, design: str, copies: int) -> float:
        assert self.verb
        taken = self.evidence.taken[self.verb, design]
        if self.way is Way.DEALT:
            return taken / max(1, copies)
        return taken / max(1, self.evidence.offered[self.verb, design])

    def _worth(self) -> str:
        assert self.gain
        size = abs(self.gain.estimate)
        amount = f"{size:.1f} points" if self.margin else f"{100 * size:.0f} wins in 100"
        more = "more" if self.gain.estimate >= 0 else "less"
        if self.way is Way.DEALT:
            return f"getting it is worth {amount} {more} than getting an ordinary {self.subject.kind}"
        return f"being free to take it is worth {amount} {more} than doing without"
