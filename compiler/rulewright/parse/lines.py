"""Parses one line or one expression."""

import re

from rulewright import limits
from rulewright.diagnostics import Span
from rulewright.parse.messages import explain_misfit
from rulewright.parse.shapes import TOKEN, MisfitError, Skeleton, Start, TooDeepError, parse_shape, shape_of
from rulewright.parse.syntax import ParseError, Term

# Word processors and spreadsheets swap these in unasked. Each keeps its length, so positions hold.
_TYPOGRAPHY = str.maketrans("“”„«»‘’−–×\u00a0\u202f", '"""""\'\'--*  ')
_COMMENT = re.compile(r'("[^"\n]*")|#[^\n]*')
_FULL_STOP = re.compile(r'(?<=[\w")\]])\.(?=[^\S\n]*$)', re.MULTILINE)


class Code:
    """Effect text without its comments and full stops. Offsets count from the start of its origin."""

    def __init__(self, span: Span) -> None:
        self.origin, self.start, self.end = span
        text = span.origin.text
        if not text.isascii():
            text = text.translate(_TYPOGRAPHY)
        if "#" in text:
            text = _COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)
        self.text = _FULL_STOP.sub(" ", text) if "." in text else text

    def span(self, start: int, end: int) -> Span:
        """The span between two offsets, without the spaces around it."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        return Span(self.origin, start, start + len(text.strip()))

    def broken(self, span: Span) -> Term:
        """What stands for a line whose mistake is reported."""
        tokens = TOKEN.findall(self.text, span.start, span.end)
        return Term("broken", span, words=tuple(token.strip('"') for token in tokens))

    def parse(self, span: Span, start: Start) -> Term:
        tokens = [token for token in TOKEN.finditer(self.text, span.start, span.end) if token[0] != "the"]
        if start == "statement" and tokens[1:] and tokens[0][0] == "The":
            tokens.pop(0)
        words = [token[0] for token in tokens]
        if words and start == "statement":
            words[0] = words[0].lower()
        shape = tuple(map(shape_of, words))
        try:
            return self._build_term(parse_shape(shape, start), tokens)
        except MisfitError as misfit:
            raise explain_misfit(tokens, misfit, start, span) from None
        except TooDeepError:
            hint = "Give parts of it names, with `let` or under `values`."
            raise ParseError("This line is too involved.", span, hint, "over-limit") from None

    def _build_term(self, skeleton: Skeleton, tokens: list[re.Match[str]]) -> Term:
        form, first, last, parts = skeleton
        span = Span(self.origin, tokens[first].start(), tokens[last].end())
        if parts is not None:
            return Term(form, span, tuple([part and self._build_term(part, tokens) for part in parts]))
        text = tokens[first][0].strip('"')
        if form == "number" and len(text) > limits.DIGITS:
            hint = f"Numbers have at most {limits.DIGITS} digits."
            raise ParseError("This number is too large.", span, hint, "over-limit")
        return Term(form, span, (), text)
