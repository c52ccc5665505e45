"""What may be picked next in a choice of several, and when it is over."""

import math
from dataclasses import replace
from typing import NamedTuple


class Candidate(NamedTuple):
    item: object
    likeness: object  # of those that share it, `different` lets one be chosen
    worth: int


class Picking:
    def __init__(self, rules, line, names):
        selection, total = line.selection, line.total
        self.line, self.chosen = line, []
        self.unchosen = [
            Candidate(
                each[selection.local],
                rules.evaluate(selection.distinct, each) if selection.distinct else object(),
                max(0, rules.evaluate(total.measure, each)) if total else 0,
            )
            for each in rules.on_offer(replace(selection, distinct=None), names)
        ]
        number = max(0, rules.evaluate(line.number, names)) if line.number else 0
        if line.quantity == "all_but":
            number = max(0, len(self.unchosen) - number)
        self.least = 0 if line.quantity == "up_to" else number
        self.most = math.inf if line.quantity in ("at_least", "any") else number
        self.bound = total and total.bound
        self.missing = total and rules.evaluate(total.amount, names)

    @property
    def has_enough(self):
        if not self.line.needs_some:
            return True
        if self.bound:
            return self._can_be_met(self.missing, self.unchosen)
        return len({candidate.likeness for candidate in self.unchosen}) >= self.least

    @property
    def may_stop(self):
        return len(self.chosen) >= self.least and self.bound not in ("at_least", "exactly")

    def on_offer(self):
        is_met = self.bound in ("at_least", "exactly") and self.missing <= 0
        if is_met or len(self.chosen) >= self.most:
            return []
        taken = [candidate.likeness for candidate in self.chosen]
        return [each for each in self.unchosen if each.likeness not in taken and self._keeps_total(each)]

    def take(self, item):
        candidate = next(each for each in self.on_offer() if each.item == item)
        self.unchosen.remove(candidate)
        self.chosen.append(candidate)
        if self.bound:
            self.missing -= candidate.worth

    def _keeps_total(self, candidate):
        others = [other for other in self.unchosen if other is not candidate]
        return not self.bound or self._can_be_met(self.missing - candidate.worth, others)

    def _can_be_met(self, missing, candidates):
        if self.bound == "at_most":
            return missing >= 0
        sums = {0}
        for candidate in candidates:
            sums |= {each + candidate.worth for each in sums}
        return missing in sums if self.bound == "exactly" else max(sums) >= missing
