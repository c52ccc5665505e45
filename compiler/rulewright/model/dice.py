"""The faces of a die, which its design keeps as a list of numbers and a list of words.

faces_of(monster)  # [(1, ""), (0, "claw"), (2, "claw")]
"""

from collections.abc import Callable

from rulewright.model.nouns import Design


def faces_of(die: Design) -> list[tuple[int, str]]:
    numbers, words = die.fields["faces"], die.fields["symbols"]
    assert isinstance(numbers, tuple) and isinstance(words, tuple)
    return [(int(str(number)), str(word or "")) for number, word in zip(numbers, words, strict=True)]


def face_text(number: int, word: str, translate: Callable[[str], str] = str) -> str:
    """ "4", "claw" or "2 claw". It is empty for a blank face."""
    return " ".join(filter(None, [str(number or ""), word and translate(word)]))
