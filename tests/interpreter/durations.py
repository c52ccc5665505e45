"""What lasts a while, and what waits for its moment: durations and delays in docs/designers/timing.md."""

from dataclasses import dataclass

from rulewright.model import statements as s


@dataclass(eq=False)
class Pledge:
    """One run of a statement that has a lease."""

    line: object
    names: dict  # what it keeps
    made: int  # the length of the history at the time
    within: list  # the runs that were under way

    @property
    def seat(self):
        return self.names[self.line.lease.player]

    def is_spent(self, under_way):
        """A `do` with no lasting lines has nothing more to say once its action has begun."""
        is_plain = isinstance(self.line, s.DoAction) and not self.line.clauses and not self.line.waivers
        return is_plain and len(under_way) > len(self.within)

    def is_due(self, moment, edge, run, under_way):
        if not isinstance(moment, s.Moment) or (moment.edge, moment.routine) != (edge, run.routine.id):
            return False
        if moment.is_next:
            return run.began >= self.made and run.is_for(self.seat)
        around = [other for other in self.within if other.routine is run.routine]
        outermost = next(other for other in under_way if other.routine is run.routine)
        return run is (around[-1] if around else outermost)


class Durations:
    def __init__(self, history):
        self.history = history
        self.pledges = []  # oldest first

    def begin(self, line, names):
        pledge = Pledge(line, names, len(self.history.entries), list(self.history.under_way))
        self.pledges.append(pledge)
        return pledge

    def end(self, pledge):
        if pledge in self.pledges:
            self.pledges.remove(pledge)

    def of(self, lease):
        """Those that there are now, each for as long as it hasn't ended."""
        listed = [pledge for pledge in self.pledges if pledge.line.lease is lease]
        return (pledge for pledge in listed if pledge in self.pledges)

    def expire(self, edge, run):
        """Ends what lasts until this moment, and says whether there was any."""
        lasting = [pledge for pledge in self.pledges if isinstance(pledge.line, s.Temporarily)]
        over = [
            each for each in lasting if any(self._is_due(each, end, edge, run) for end in each.line.until)
        ]
        for pledge in over:
            self.end(pledge)
        return bool(over)

    def next_delay(self, edge, run):
        delays = (pledge for pledge in self.pledges if isinstance(pledge.line, s.Later))
        return next(
            (pledge for pledge in delays if self._is_due(pledge, pledge.line.moment, edge, run)), None
        )

    def _is_due(self, pledge, moment, edge, run):
        return pledge.is_due(moment, edge, run, self.history.under_way)
