"""A view as whole numbers from which it could be read back, so that no two views look alike.

    {"coins": 6, "hand": [{"design": "ace"}]}
    { coins <number> 6 hand [ { design ace <end> <end> <end>

Each word stands for its position in `Vocabulary.words`. One that isn't there is spelt out.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from rulewright.environment.features import LARGEST

MARKS = ("<padding>", "{", "[", "<end>", "<none>", "<no>", "<yes>", "<number>", "<digits>", "<text>", "<cut>")
PADDING, MAPPING, LIST, END, NONE, NO, YES, NUMBER, DIGITS, TEXT, CUT = range(len(MARKS))
SHORTEST = 32  # tokens, which leaves room for a cut and its digest
_DIGEST = 16  # bytes


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        own = sorted(set(words))
        self.words = [*MARKS, *own]
        self._tokens = {word: token for token, word in enumerate(own, len(MARKS))}

    def encode(self, value: Any) -> list[int]:
        tokens: list[int] = []
        self._write(value, tokens)
        return tokens

    def _write(self, value: Any, tokens: list[int]) -> None:
        if isinstance(value, str):
            if value in self._tokens:
                tokens.append(self._tokens[value])
            else:
                tokens += [TEXT, len(value), *map(ord, value)]
        elif isinstance(value, dict):
            tokens.append(MAPPING)
            for key in sorted(value, key=repr):  # equal mappings may have been filled in different orders
                self._write(key, tokens)
                self._write(value[key], tokens)
            tokens.append(END)
        elif isinstance(value, list | tuple):
            tokens.append(LIST)
            for item in value:
                self._write(item, tokens)
            tokens.append(END)
        elif value is None:
            tokens.append(NONE)
        elif isinstance(value, bool):
            tokens.append(YES if value else NO)
        elif abs(value) <= LARGEST:
            tokens += [NUMBER, value]
        else:
            tokens += [DIGITS, len(str(value)), *map(ord, str(value))]


def fit_tokens(tokens: list[int], size: int) -> list[int]:
    """Pads them. Too many are cut, and end in a digest of the whole, so that they still differ."""
    if len(tokens) <= size:
        return tokens + [PADDING] * (size - len(tokens))
    digest = sha256(repr(tokens).encode()).digest()[:_DIGEST]
    return [*tokens[: size - _DIGEST - 1], CUT, *digest]
