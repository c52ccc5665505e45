"""The rule, file and line of each piece of code, the same on every machine.

sites.table  # {("turn", "lemonade/game.yaml", 14): 1, ...}: a fault finds its place by this number
"""

from rulewright.diagnostics import Span
from rulewright.lower.ir import Site


class Sites:
    def __init__(self, first: Site) -> None:
        self.table: dict[tuple[str, str, int], int] = {}
        self._places: dict[tuple[int, int], tuple[str, int]] = {}
        self.number(first)  # what a fault is blamed on when no rule was running

    def place(self, span: Span) -> tuple[str, int]:
        key = (id(span.origin), span.start)
        found = self._places.get(key)
        if found is None:
            place = span.place
            found = self._places[key] = place.name, place.line
        return found

    def file(self, site: Site) -> str:
        return self.place(site.span)[0]

    def number(self, site: Site) -> int:
        return self.table.setdefault((site.rule, *self.place(site.span)), len(self.table))
