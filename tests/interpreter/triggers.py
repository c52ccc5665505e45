"""Which triggers fire, in what order, and how often."""

from collections import defaultdict

from tests.interpreter.lasting import Listener


def copy_of(line, target, names):
    """What tells this application of a line from its others: its pledge, its card, or its own player."""
    if line.lease:
        return line, names[line.lease]
    return line, names[line.bearer.this if line.bearer else line.owner or target.player]


class Triggers:
    def __init__(self, match):
        self.match, self.table, self.lasting = match, match.table, match.rules.lasting
        self.fired = defaultdict(set)  # by period, the first times that are used up
        self.riding_on = {}  # by the `may` that is about to be asked, the use that declining gives back
        self._replacing = []

    def run_all(self, timing, heard, began):
        """`heard` lists lines, each with its target, that target's names, and any former holders.

        What has a duration must have been there by `began`, a length of the history.
        """
        for line, target, names, holders in heard:
            if line.timing == timing:
                for each in self.applications(line, target, names, began, holders):
                    yield from self.fire(line, target, each)

    def replace(self, heard, began, *, again=False):
        """Runs the first `instead` that applies, and says whether there was one."""
        for line, target, names, _ in sorted(heard, key=lambda each: each[0].lease is None):
            for each in self.applications(line, target, names, began) if line.timing == "instead" else ():
                copy = _replacement(line, target, each)
                if again or copy not in self._replacing:
                    self._replacing.append(copy)
                    yield from self.fire(line, target, each)
                    self._replacing.pop()
                    return True
        return False

    def applications(self, line, target, names, began=None, holders=None):
        for each in self.lasting.applications(line, target, names, holders):
            is_too_late = line.lease and began is not None and each[line.lease].made > began
            if not is_too_late and copy_of(line, target, each) not in self.fired[line.once_each]:
                yield each

    def fire(self, line, target, names):
        if line.once_each:
            self.fired[line.once_each].add(copy_of(line, target, names))
        if line.ends_lease:
            self.table.durations.end(names[line.lease])
            yield from self.match.events.test_conditions()
        if line.may_wait:
            self.riding_on[line.body[0]] = line.once_each, copy_of(line, target, names)
        yield from self.match.statements.run_body(line.body, names)

    def listening(self, names_for):
        """The `when` lines for which `names_for(event)` gives names, as `run_all` takes them."""
        lines = ((line, names_for(line.event)) for line in self.match.game.listeners)
        return [(line, Listener(line.event.player), names, None) for line, names in lines if names]


def _replacement(line, target, names):
    """A rule is one line, whoever it runs for."""
    return copy_of(line, target, names) if line.lease or line.bearer else line
