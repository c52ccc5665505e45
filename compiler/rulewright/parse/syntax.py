"""The effect language as written, before any name means anything."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.diagnostics import Report, Span
from rulewright.diagnostics.report import Hint


@dataclass(slots=True)
class Term:
    """A grammar rule's match. `form` is its name in grammar.lark."""

    form: str
    span: Span
    parts: tuple["Term | None", ...] = ()  # None where an optional part is left out
    text: str = ""  # of a name or a number; the id of a phrase's procedure; an alternative's label
    words: tuple[str, ...] = ()  # those that are no part of it: of a phrase, a label or a broken line

    def __getitem__(self, index: int) -> "Term":
        part = self.parts[index]
        assert part is not None
        return part

    def __iter__(self) -> Iterator["Term"]:
        return iter([part for part in self.parts if part is not None])


@dataclass(slots=True)
class Sentence:
    """A statement with what hangs from it.

    The grammar's forms are joined by `phrase`, `as_usual`, `label`, `may`, and `broken`
    for a reported mistake.
    """

    term: Term
    block: "list[Sentence] | None" = None
    otherwise: "list[Sentence] | None" = None  # after `else` or `or else`
    optional: bool = False  # after `may`
    is_flat: bool = False  # its block is the lines after it, once the checker has given it those
    then: "list[Sentence] | None" = None  # after `if you do`, once the checker has joined the two


class ParseError(Exception):
    def __init__(self, message: str, span: Span, hint: Hint = "", code: str = "syntax") -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        self.hint = hint
        self.code = code

    def tell(self, report: Report) -> None:
        report.error(self.code, self.message, self.span, self.hint)
