"""How one effect or formula uses its words, for what can't be told from a single line.

In `for each gemm in hand: gain 1 coin`, `gemm` is mentioned once, so it can only be a slip for a kind.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from rulewright.parse import Sentence, Term

_CHANGED_PART = {"set": 0, "add_to": 1, "subtract_from": 1}


class Usage:
    def __init__(self, code: Sequence[Sentence] | Term = ()) -> None:
        self._code = code

    @cached_property
    def mentions(self) -> Counter[str]:
        names = (term.text for term in self._terms() if term.form == "name")
        return Counter([*names, *(word for term in self._terms() for word in term.words)])

    @cached_property
    def changed(self) -> set[str]:
        """The names that some line sets, adds to or subtracts from."""
        return {term[_CHANGED_PART[term.form]].text for term in self._terms() if term.form in _CHANGED_PART}

    def _terms(self) -> Iterator[Term]:
        pending: list[Sentence | Term] = [self._code] if isinstance(self._code, Term) else [*self._code]
        while pending:
            item = pending.pop()
            if isinstance(item, Sentence):
                pending += (item.term, *(item.block or ()), *(item.otherwise or ()))
            else:
                yield item
                pending += item
