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
        words: list[str] = []
        for term in self._walk_terms():
            if term.form == "name":
                words.append(term.text)
            elif term.form == "that_many":
                words.append("that many")
            words += term.words
        return Counter(words)

    @cached_property
    def changed(self) -> set[str]:
        """The names that some line sets, adds to or subtracts from."""
        return {
            term[_CHANGED_PART[term.form]].text for term in self._walk_terms() if term.form in _CHANGED_PART
        }

    def sentences(self) -> Iterator[Sentence]:
        """At every depth."""
        pending = [] if isinstance(self._code, Term) else [*self._code]
        while pending:
            sentence = pending.pop()
            yield sentence
            pending += (*(sentence.block or ()), *(sentence.otherwise or ()))

    def _walk_terms(self) -> Iterator[Term]:
        pending = [self._code] if isinstance(self._code, Term) else [each.term for each in self.sentences()]
        while pending:
            term = pending.pop()
            yield term
            pending += term
