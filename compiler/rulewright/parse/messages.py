"""Says what went wrong on a line, and what could be typed there, in the designer's words."""

import re

from lark import Lark, UnexpectedInput, UnexpectedToken

from rulewright.diagnostics import Span, nearest
from rulewright.parse.syntax import ParseError

_COMPARISONS = {"is", "<", "<=", ">", ">=", "overlaps", "holds", "has"}
_OPERATORS = _COMPARISONS | {"+", "-", "*", "/", "mod", "and", "or", "with", "without", "within", "of", "("}
# Habits from programming languages and from arithmetic.
_HABITS = {
    "==": "Write `is` to compare.",
    "=": "Write `is` to compare, or `set ... to ...` to change something.",
    "!=": "Write `is not`.",
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`.",
    "%": "Write `mod` for a remainder.",
    ".": "Write `price of card` for a field. Numbers are whole, and lines need no full stop.",
    "'": "Write `price of card` for a field.",
    "≥": "Write `>=`.",
    "≤": "Write `<=`.",
    ";": "Put each statement on a line of its own.",
    '"': "A quoted name needs its closing quote on the same line.",
}


def explain(error: UnexpectedInput, lark: Lark, rule: str, text: str, span: Span) -> ParseError:
    at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    start = len(text) if at_end else error.pos_in_stream or 0
    words = _acceptable(lark, text[:start], rule)
    if words == {"of"} and (number := re.search(r"\d+\s*$", text[:start])):
        # `coins 3` could have begun like `top 3 of deck`, but a missing comparison is far more likely.
        where = Span(span.origin, span.start + number.start(), span.start + len(text[:start].rstrip()))
        hint = "A comparison such as `is` or `>`, or a sign such as `+`, could come before it."
        return ParseError(f"`{where.text}` doesn't fit here.", where, hint)
    if at_end:
        last = Span(span.origin, span.end - len(text.split()[-1]) if text else span.start, span.end)
        return ParseError("This line stops too early.", last, _suggest(words, text))
    found = re.compile(r"\w+|[=!]=|\S").match(text, start)
    word = found[0] if found else text[start:]
    where = Span(span.origin, span.start + start, span.start + start + len(word))
    if start == 0 and "gain" in words:
        return UnknownVerbError(word, where, words)
    if "\n" in text[:start] and not text[:start].rpartition("\n")[2].strip():
        hint = "If a block starts here, end the line above with `:`. If not, line it up with that line."
        above = len(text[:start].rstrip())
        where = Span(span.origin, span.start + above - 1, span.start + above)
        return ParseError("The line below is indented, so it was read as part of this one.", where, hint)
    slip = nearest(word, (w for w in words if w.isalpha() and w.islower())) if word.isalpha() else None
    hint = _HABITS.get(word) or (f"Did you mean `{slip}`?" if slip else _suggest(words, text[:start]))
    if re.fullmatch(r"\d+[^\W\d]\w*", word):
        hint = "Put a space after the number, or put the whole name in double quotes."
    return ParseError(f"`{word}` doesn't fit here.", where, hint)


class UnknownVerbError(ParseError):
    """The line's first word starts no statement. The pack's own phrases may have a better suggestion."""

    def __init__(self, word: str, span: Span, verbs: set[str]) -> None:
        super().__init__(f"No statement starts with `{word}`.", span)
        self.word = word
        self.verbs = verbs


def _acceptable(lark: Lark, before: str, start: str) -> set[str]:
    """The words and signs that could come next; `NAME`, `NUMBER` and `$END` stand for themselves."""
    patterns = {terminal.name: terminal.pattern for terminal in lark.terminals}
    # Parsed afresh: the parser that failed has already reduced past places where the line could go on.
    parser = lark.parse_interactive(before, start=start)
    parser.exhaust_lexer()
    names = parser.accepts()  # type: ignore[no-untyped-call]
    return {patterns[n].value if n in patterns and patterns[n].type == "str" else n for n in names}


def _suggest(words: set[str], before: str) -> str:
    words = words - {"QUOTED"}
    if {"NUMBER", "("} <= words and "of" not in words:
        return "A number or a name could come next."
    if ")" in words and before.count("(") > before.count(")"):
        return "A bracket is still open: close it with `)`."
    said = [f"`{word}`" for word in sorted(words - _OPERATORS) if not word.isupper()]
    if "NAME" in words:
        said.append("a name")
    if "is" in words:
        said.append("a comparison such as `is` or `>`")
    elif not said:
        said = [f"`{word}`" for word in sorted(words) if not word.isupper()]
    if "$END" in words:
        said.append("the end of the line")
    choices = said[0] if len(said) == 1 else f"{', '.join(said[:-1])} or {said[-1]}"
    return f"{choices[0].upper()}{choices[1:]} could come next."
