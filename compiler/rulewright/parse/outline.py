"""Reads indentation into nested sentences. Each line is parsed alone, so one slip spoils one line."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from rulewright.diagnostics import Report, Span
from rulewright.parse.lines import Code
from rulewright.parse.phrases import Phrasebook, hide_brackets
from rulewright.parse.syntax import ParseError, Sentence, Term

MAX_NESTING = 16

_NEEDS_BLOCK = {"if", "for_each", "repeat", "while", "as", "choose_one", "may", "before", "after", "instead"}
_TAKES_BLOCK = _NEEDS_BLOCK | {"choose", "pick", "pay", "label", "broken"}
_TAKES_OR_ELSE = {"choose", "pick", "pay", "choose_one", "take_action", "may", "broken"}
_LINE = re.compile(r"^([^\S\n]*)(\S[^\n]*)", re.MULTILINE)
_BREAK = re.compile(r":|\bor\s+else\b")
_ELSE = re.compile(r"(or\s+)?else\b")
_OPENS_BLOCK = re.compile(r"(:|\bchoose one)\Z")  # `choose one` does so even if its colon is forgotten
_MAY = re.compile(r"may\b")


@dataclass(slots=True)
class _Line:
    indent: int
    start: int
    end: int
    children: "list[_Line]" = field(default_factory=list)


class Outline:
    def __init__(self, span: Span, phrases: Phrasebook, report: Report) -> None:
        self._code = Code(span)
        self._phrases = phrases
        self._report = report
        self._depth = 0

    def sentences(self) -> list[Sentence]:
        return self._block(self._lines())

    def _lines(self) -> list[_Line]:
        code = self._code
        top = _Line(-1, 0, 0)
        open_lines = [top]
        for match in _LINE.finditer(code.text, code.start, code.end):
            line = _Line(len(match[1].expandtabs(4)), match.start(2), match.start(2) + len(match[2].rstrip()))
            last = open_lines[-1]
            continues = line.indent > last.indent or match[2][0] in ")]"
            if last is not top and continues and not _OPENS_BLOCK.search(code.text, last.start, last.end):
                last.end = line.end
                continue
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            siblings = open_lines[-1].children
            if siblings and siblings[-1].indent != line.indent:
                message = "This line doesn't line up with any above it."
                self._report.error("syntax", message, code.span(line.start, line.end), "Indent it like one.")
            siblings.append(line)
            open_lines.append(line)
        return top.children

    def _block(self, lines: list[_Line], *, labels: bool = False) -> list[Sentence]:
        block: list[Sentence] = []
        for line in lines:
            if otherwise := _ELSE.match(self._code.text, line.start, line.end):
                self._attach(block, otherwise, line)
            else:
                block.append(self._sentence(line.start, line.end, line.children, label=labels))
        return block

    def _attach(self, block: list[Sentence], keyword: re.Match[str], line: _Line) -> None:
        """Hangs an `else` or `or else` line on the sentence before it."""
        owner = block[-1] if block else None
        while owner and owner.otherwise and owner.term.form == owner.otherwise[-1].term.form == "if":
            owner = owner.otherwise[-1]
        otherwise = self._tail(keyword.end(), line.end, line.children)
        fits = owner and (_takes_or_else(owner) if keyword[1] else owner.term.form in ("if", "broken"))
        if owner and fits and (owner.otherwise is None or owner.term.form == "broken"):
            owner.otherwise = otherwise
        else:
            follows = "a choice or a `pay`" if keyword[1] else "an `if`"
            span = self._code.span(*keyword.span())
            self._report.error("syntax", f"`{span.text}` must follow {follows}.", span, "Line the two up.")

    def _sentence(self, start: int, end: int, children: list[_Line], *, label: bool = False) -> Sentence:
        text = self._code.text[start:end]
        split = _BREAK.search(text) and _BREAK.search(hide_brackets(text))
        sentence = self._opening(start, start + split.start() if split else end, label)
        if split and split[0] == ":":
            form = sentence.term.form
            labels = form == "choose_one" or (
                form in ("broken", "choose") and _is_like_choose_one(text[: split.start()])
            )
            if labels and form == "choose":
                error = ParseError(
                    "This isn't how a choice goes.", sentence.term.span, "Did you mean `choose one`?"
                )
                sentence = self._broken(error, error.span)
            sentence.block = self._tail(start + split.start(), end, children, labels=labels)
        elif split:
            sentence.otherwise = self._tail(start + split.end(), end, children)
        return self._well_formed(sentence)

    def _tail(self, start: int, end: int, children: list[_Line], *, labels: bool = False) -> list[Sentence]:
        """What follows a colon or an `else`: the rest of the line, or else the lines under it."""
        rest = self._code.span(start, end)
        if rest.text.startswith(":"):
            rest = self._code.span(rest.start + 1, end)
        if self._depth >= MAX_NESTING:
            return [self._broken(ParseError("Blocks nest too deeply here.", rest, "Use a procedure."), rest)]
        self._depth += 1
        if rest.text:
            block = [self._sentence(rest.start, end, children, label=labels)]
        elif not (block := self._block(children, labels=labels)):
            last = Span(rest.origin, end - 1, end)
            block = [
                self._broken(ParseError("Nothing follows this.", last, "Indent what belongs here."), last)
            ]
        self._depth -= 1
        return block

    def _opening(self, start: int, end: int, label: bool) -> Sentence:
        span = self._code.span(start, end)
        may = _MAY.match(self._code.text, span.start, span.end)
        try:
            if not span.text:
                raise ParseError("A statement is missing here.", Span(span.origin, end, end + 1))
            if label:
                return Sentence(_label(span))
            if may and may.end() == span.end:
                return Sentence(Term("may", span), optional=True)
            term = self._phrases.parse(self._code, self._code.span(may.end(), end) if may else span)
            return Sentence(term, optional=bool(may))
        except ParseError as error:
            return self._broken(error, span)

    def _well_formed(self, sentence: Sentence) -> Sentence:
        form, span = sentence.term.form, sentence.term.span
        verb = span.text.split()[0] if span.text else ""
        if sentence.block is None and (form in _NEEDS_BLOCK or form == "label"):
            error = ParseError(
                "A `:` is missing at the end of this line.", span, "Indent its block under it."
            )
        elif sentence.block is not None and form not in _TAKES_BLOCK:
            error = ParseError(f"`{verb}` doesn't open a block.", span, "Remove the `:` after it.")
        elif sentence.otherwise is not None and not _takes_or_else(sentence):
            hint = "Only a choice, `may` or `pay` can. A block's `or else` goes on a line of its own."
            error = ParseError(f"`{verb}` can't have an `or else`.", span, hint)
        else:
            return sentence
        return self._broken(error, span)

    def _broken(self, error: ParseError, span: Span) -> Sentence:
        self._report.error("syntax", error.message, error.span, error.hint)
        return Sentence(Term("broken", span))


def _is_like_choose_one(text: str) -> bool:
    return SequenceMatcher(None, "choose one", text.removeprefix("may ").strip()).ratio() > 0.8


def _takes_or_else(sentence: Sentence) -> bool:
    return sentence.optional or sentence.term.form in _TAKES_OR_ELSE


def _label(span: Span) -> Term:
    if not re.fullmatch(r"\w+( \w+){0,5}", span.text):
        hint = "Start each alternative with a short name and a colon, as in `rest: gain 1 coin`."
        raise ParseError("This isn't the name of an alternative.", span, hint)
    return Term("label", span, text=span.text.replace(" ", "_"))
