"""Improves a syntax error's hint by finding a line that does parse."""

import re
from collections.abc import Callable

from rulewright.diagnostics import Place, Span, Suggestion
from rulewright.parse.habits import guess_rewrites
from rulewright.parse.lines import Code
from rulewright.parse.phrases import Phrasebook
from rulewright.parse.shapes import Start
from rulewright.parse.syntax import ParseError
from rulewright.read.nodes import Placed, Scalar


def add_advice(
    error: ParseError,
    code: Code,
    line: Span,
    start: Start,
    phrases: Phrasebook,
    parses: Callable[[Span], bool],
) -> ParseError:
    written = code.text[line.start : line.end].strip()
    if "\n" in written or error.code != "syntax":
        return error
    names = [*phrases.names, *re.findall(r"\b(?:let|called) +(\w+)", code.text)]
    verb = written.casefold().partition(" ")[0]
    for guess, reason in guess_rewrites(written, start, phrases.verbs, names):
        if verb in phrases.verbs and verb not in guess.casefold():
            break  # the pack's own phrase is the likelier meaning
        if parses(Placed(guess, Place("")).span):
            first, *others = (f"`{part.strip()}`" for part in guess.split("\n"))
            advice = f"Write {first}"
            if others:
                where = "indented under it" if "\n " in guess else "below it"
                advice += f", and {where} {' and '.join(others)}"
            hint = Suggestion(written, guess, f"{reason} {advice}.".strip(), at=line, is_edit=not others)
            return ParseError(error.message, error.span, hint)
    return error


def run_together(error: ParseError) -> ParseError | None:
    """The real mistake, if the word that doesn't fit began a line that YAML joined to the one above."""
    origin, at = error.span.origin, error.span
    if not isinstance(origin, Scalar) or not origin.is_folded:
        return None
    if at.start == 0 or at.place.excerpt[: at.place.offset].strip():
        return None
    message = "Without a `|`, the lines of this effect run together into one."
    hint = "Put `|` after the colon, and start the effect on the next line."
    return ParseError(message, origin.opening(), hint, "needs-quotes")
