"""Who is out, who is with whom, and who wins: "The result" in docs/designers/semantics.md."""

from rulewright.model.game import STANDING
from rulewright.model.turns import TEAM
from tests.interpreter.table import Ended


class Outcomes:
    def __init__(self, match):
        self.match, self.table, self.rules = match, match.table, match.rules
        self.flags = {c.period: c.id for c in match.game.nouns.counters.values() if c.built_in == "out"}

    def is_out(self, seat, period=None):
        flags = [flag for each, flag in self.flags.items() if period in (None, each)]
        return any(self.table.read((flag, seat, None)) for flag in flags)

    def bring_back(self, phase):
        for seat in self.table.seats if phase in self.flags and phase != "game" else ():
            self.table.write((self.flags[phase], seat, None), False)

    def declare(self, winners):
        self.table.verdict = set(winners if isinstance(winners, tuple) else [winners])
        raise Ended

    def lose(self, seat):
        team = self._team(seat)
        rivals = tuple(each for each in self._still_in() if each not in team)
        if len({self._team(each) for each in rivals}) <= 1:
            self.declare(rivals)
        for mate in team:
            yield from self.match.events.change((self.flags["game"], mate, None), True, mate)

    def winners(self):
        first = self.table.verdict
        if first is None:
            standings = {seat: self.rules.value(STANDING, seat) for seat in self._still_in()}
            first = {seat for seat in standings if standings[seat] == max(standings.values())}
        return [seat for seat in self.table.seats if first.intersection(self._team(seat))]

    def _still_in(self):
        return [seat for seat in self.table.seats if not self.is_out(seat, "game")]

    def _team(self, seat):
        if TEAM not in self.match.game.values:
            return (seat,)
        own = self.rules.value(TEAM, seat)
        return tuple(each for each in self.table.seats if self.rules.value(TEAM, each) == own)
