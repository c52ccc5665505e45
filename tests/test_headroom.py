import sys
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


def test_nor_does_what_outlives_its_build_for_a_while():
    knots, size = weakref.WeakSet(), sys.getallocatedblocks() // 20
    for _ in range(30):
        with collector_paused():
            held = Knot()
            held.load = [[] for _ in range(size)]
            knots.add(held)
    assert len(knots) < 15
