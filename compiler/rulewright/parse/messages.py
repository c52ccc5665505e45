"""Says what went wrong on a line, and what could be typed there, in the designer's words.

gain 2      This line stops too early. Say how many, and of what, as in `gain 2 coins`.
"""

import re

from rulewright.diagnostics import Span, Suggestion, nearest
from rulewright.diagnostics.report import Hint
from rulewright.parse.shapes import MisfitError, Shape, Start, next_tokens
from rulewright.parse.syntax import ParseError

_COMPARISONS = {"is", "<", "<=", ">", ">=", "overlaps", "holds", "has"}
_OPERATORS = _COMPARISONS | {"+", "-", "*", "/", "mod", "and", "or", "with", "without", "within", "of", "("}
# For signs and words out of place, when habits.py can't mend the whole line.
_OUT_OF_PLACE = {
    "==": "Write `is` to compare.",
    "=": "Write `is` to compare, or `set ... to ...` to change something.",
    "!=": "Write `is not`.",
    ".": "Numbers are whole, and each statement goes on a line of its own.",
    "'": "Write `price of card` for a field, and use double quotes around a name.",
    ";": "Put each statement on a line of its own.",
    '"': "A quoted name needs its closing quote on the same line.",
    **dict.fromkeys(("else", "otherwise"), "Put it on a line of its own, lined up with its `if`."),
    ")": "No bracket is open here.",
}
_EVENTS = (
    "Say what moves or changes, as in `when this leaves play` or `when coins increases`. "
    "For an action or a procedure, write `after` and its id.",
    "Write `until your next turn`, `this turn`, or `until` and an event.",
)


class UnknownVerbError(ParseError):
    """The line's first word starts no statement. The pack's own phrases may have a better suggestion."""

    def __init__(self, span: Span, verbs: set[str]) -> None:
        super().__init__(f"No statement starts with `{span.text}`.", span)
        self.verbs = verbs


def explain_misfit(tokens: list[re.Match[str]], error: MisfitError, start: Start, line: Span) -> ParseError:
    sound, index = error.sound, error.index
    spans = [Span(line.origin, *token.span()) for token in tokens]
    expected, previous = next_tokens(sound, start), spans[index - 1] if sound else line
    if expected == {"of"} and sound[-1] == "0" and sound[0] not in ("gain", "lose", "pay"):
        # `coins 3` could have begun like `top 3 of deck`, but a missing comparison is far more likely.
        hint = "A comparison such as `is` or `>`, or a sign such as `+`, could come before it."
        return ParseError(f"`{previous.text}` doesn't fit here.", previous, hint)
    if whole := _explain_whole_line(tokens, sound, line):
        return whole
    if index == len(tokens):
        return ParseError("This line stops too early.", previous, _could_come(expected, sound))
    misfit = spans[index]
    if not sound and start == "statement":
        return UnknownVerbError(misfit, expected)
    if sound and "$END" not in expected and "\n" in line.origin.text[previous.end : misfit.start]:
        return ParseError("Something is missing after this.", previous, _could_come(expected, sound))
    advice = _advise_on_misfit(misfit.text, previous.text, expected, sound)
    return ParseError(f"`{misfit.text}` doesn't fit here.", misfit, advice)


def _explain_whole_line(tokens: list[re.Match[str]], sound: Shape, line: Span) -> ParseError | None:
    """For a line that starts as English would, where no one word is at fault."""
    if [token[0].lower() for token in tokens[:3]] == ["as", "long", "as"]:
        hint = "End the lasting line itself in `if` and the condition."
        return ParseError("This isn't how a condition goes on a lasting line.", line, hint)
    if sound == ("end",):
        hint = (
            "`stop` leaves this effect, and `end game` finishes the game. A block ends with its indentation."
        )
        return ParseError("Only the game can be ended like this.", line, hint)
    return None


def _advise_on_misfit(word: str, previous: str, expected: set[str], sound: Shape) -> Hint:
    slip = nearest(word, (w for w in expected if w.isalpha() and w.islower())) if word.isalpha() else None
    follows_article = sound and previous in ("a", "an") and sound[0] != "choose"
    if follows_article and word.isidentifier() and not slip:
        return f"Say which one first, as in `choose {previous} {word} in ...`, and then write `{word}`."
    if re.fullmatch(r"\d+[^\W\d]\w*", word):
        return "Put a space after the number, or put the whole name in double quotes."
    if word in _OUT_OF_PLACE:
        return _OUT_OF_PLACE[word]
    return Suggestion(word, slip) if slip else _could_come(expected, sound)


def _could_come(expected: set[str], sound: Shape) -> str:
    if "would" in expected:
        return _EVENTS[sound[0] == "~until"]
    if sound[:1] == ("~next time",):
        return "End the line there, and put a trigger such as `after turn:` or `when ...:` under it."
    if {"NUMBER", "("} <= expected and "of" not in expected:
        return "A number or a name could come next."
    for opening, closing in ("()", "[]"):
        if closing in expected and sound.count(opening) > sound.count(closing):
            return f"A bracket is still open: close it with `{closing}`."
    if sound[:1] in (("gain",), ("lose",), ("pay",)) and len(sound) == 2:
        return f"Say how many, and of what, as in `{sound[0]} 2 coins`."
    said = _name_tokens(expected)
    choices = said[0] if len(said) == 1 else f"{', '.join(said[:-1])} or {said[-1]}"
    return f"{choices[0].upper()}{choices[1:]} could come next."


def _name_tokens(expected: set[str]) -> list[str]:
    """In a designer's words. Operators are only named if nothing else could come."""
    said = [f"`{word}`" for word in sorted(expected - _OPERATORS) if not word.isupper()]
    if "NAME" in expected:
        said.append("a name")
    if "is" in expected:
        said.append("a comparison such as `is` or `>`")
    elif not said:
        signs: list[str] = [word for word in ("and", "or", "+", "of") if word in expected]
        said = [f"`{word}`" for word in signs or sorted(expected & _OPERATORS)]
    if "$END" in expected:
        said.append("the end of the line")
    return said
