import weakref

from rulewright.headroom import collector_paused


class Knot:
    def __init__(self):
        self.itself = self


def test_what_builds_leave_behind_does_not_pile_up():
    knots = weakref.WeakSet()
    for _ in range(100):
        with collector_paused():
            knots.add(Knot())
    assert len(knots) < 10
