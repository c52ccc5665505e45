"""A game in progress."""

from rulewright.model.game import ROOT_PHASE, SCORE
from tests.interpreter.decisions import Decisions
from tests.interpreter.evaluator import Evaluator
from tests.interpreter.events import Events
from tests.interpreter.outcomes import Outcomes
from tests.interpreter.routines import Routines
from tests.interpreter.statements import Statements
from tests.interpreter.table import Ended
from tests.interpreter.together import Together
from tests.interpreter.triggers import Triggers


class Match:
    def __init__(self, table, start=None):
        self.table, self.game = table, table.game
        self.rules = Evaluator(table)
        self.evaluate = self.rules.evaluate
        self.outcomes = Outcomes(self)
        self.together = Together(self)
        self.decisions = Decisions(self)
        self.triggers = Triggers(self)
        self.events = Events(self)
        self.routines = Routines(self)
        self.statements = Statements(self)
        self.mover, self.options = None, []
        self._running = self._play(start or ROOT_PHASE)
        self._resume(None)

    @property
    def is_over(self):
        return self.mover is None

    def choose(self, option):
        self._resume(option)

    def interrupt(self, procedure, seat):
        """Runs a procedure, and then asks the decision again."""
        running = self.routines.call(self.game.routines[procedure], seat)
        if self.is_over:
            self._running = running
        self._resume(None if self.is_over else running)

    def scores(self):
        return [self.rules.value(SCORE, seat) for seat in self.table.seats]

    def winners(self):
        return self.outcomes.winners()

    def _play(self, start):
        yield from self.routines.call(self.game.routines[start], 0)

    def _resume(self, answer):
        self.statements.loops = 0
        try:
            self.mover, self.options = self._running.send(answer)
        except (StopIteration, Ended):
            self.mover, self.options = None, []
