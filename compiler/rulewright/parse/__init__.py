"""Effect text to syntax. It runs after linking, because packs add phrases of their own.

    if coins > 3: gain 1 point      a Sentence whose Term is `if`, with one for `gain` as its block

`indentation` and `outline` nest the lines. Each is one of the pack's `phrases`, or else `lines` parses it by
`grammar.lark`. For one that doesn't parse, `messages` says what could come, and `advice` tries `habits`.
"""

from rulewright.diagnostics import Report, Span
from rulewright.parse.advice import add_advice
from rulewright.parse.lines import Code
from rulewright.parse.outline import Outline
from rulewright.parse.phrases import Phrase, Phrasebook
from rulewright.parse.syntax import ParseError, Sentence, Term

__all__ = ["Phrase", "Phrasebook", "Sentence", "Term", "parse_effect", "parse_expression"]


def parse_effect(span: Span, phrases: Phrasebook, report: Report) -> list[Sentence]:
    return Outline(span, phrases, report).sentences()


def parse_expression(span: Span, phrases: Phrasebook, report: Report) -> Term:
    """The expression, or a `broken` term once its mistake is reported."""
    code = Code(span)
    try:
        return code.parse(code.span(span.start, span.end), "expression")
    except ParseError as error:
        add_advice(error, code, span, "expression", phrases, _is_expression).tell(report)
        return code.broken(span)


def _is_expression(span: Span) -> bool:
    try:
        Code(span).parse(span, "expression")
    except ParseError:
        return False
    return True
