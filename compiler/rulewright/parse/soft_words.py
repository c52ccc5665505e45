"""Words of the language that a pack may also use as names, such as `until` and `up to`.

In `choose up to 3 cards`, `up to` is one unit, `~up to`. In `move card to up`, `up` is a name.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple


class Unit(NamedTuple):
    """What the grammar sees for the tokens from `first` up to `end`."""

    word: str
    first: int
    end: int

    @property
    def is_soft(self) -> bool:
        return self.word.startswith("~") and len(self.word) > 1


class SoftWords:
    def __init__(self, phrases: Iterable[str], keywords: Container[str]) -> None:
        self._keywords = keywords
        self._by_first_word: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for words in sorted({tuple(phrase.split()) for phrase in phrases}, key=len, reverse=True):
            self._by_first_word[words[0]].append(words)
        self.words = {word for each in self._by_first_word.values() for words in each for word in words}

    def read(self, tokens: Sequence[str], demoted: Container[Unit]) -> list[Unit]:
        """Takes the longest soft phrase wherever one starts, apart from those that are `demoted`."""
        units: list[Unit] = []
        at = 0
        while at < len(tokens):
            soft = (unit for unit in self._phrases_at(tokens, at) if unit not in demoted)
            units.append(next(soft, None) or self._plain_unit(tokens, at))
            at = units[-1].end
        return units

    def read_plainly(self, tokens: Sequence[str]) -> list[Unit]:
        return [self._plain_unit(tokens, at) for at in range(len(tokens))]

    def _phrases_at(self, tokens: Sequence[str], at: int) -> Iterable[Unit]:
        for words in self._by_first_word.get(tokens[at], ()):
            end = at + len(words)
            if tuple(tokens[at:end]) == words and not self._is_name_here(tokens, at, end):
                yield Unit("~" + " ".join(words), at, end)

    def _is_name_here(self, tokens: Sequence[str], at: int, end: int) -> bool:
        """The places where both readings would parse, and only the name makes sense."""
        following = tokens[end] if end < len(tokens) else ""
        if tokens[end - 1] in ("a", "an"):  # `card in a where ...`
            return following in self._keywords
        if tokens[at] == "during":  # `card is during resource`
            return "is" in tokens[at - 1 : at] or tuple(tokens[at - 2 : at]) == ("is", "not")
        return following == "in" or (following == "where" and tokens[at].startswith("total"))

    def _plain_unit(self, tokens: Sequence[str], at: int) -> Unit:
        is_name = tokens[at] in self.words and tokens[at] not in self._keywords
        return Unit("x" if is_name else tokens[at], at, at + 1)
