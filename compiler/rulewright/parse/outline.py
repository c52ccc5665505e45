"""Reads lines into nested sentences. Each line is parsed alone, so one slip spoils one line."""

import re
from difflib import SequenceMatcher

from rulewright import limits
from rulewright.diagnostics import Place, Report, Span, Suggestion
from rulewright.parse.advice import add_advice, run_together
from rulewright.parse.indentation import Line, may_open_block, nested_lines
from rulewright.parse.lines import Code
from rulewright.parse.phrases import Phrasebook, hide_brackets
from rulewright.parse.shapes import verbs
from rulewright.parse.syntax import ParseError, Sentence, Term
from rulewright.read.nodes import Placed

_CONDITIONS = {"if", "if_you_do"}
_CHOICES = {"choose", "pick", "choose_several", "choose_totalling", "pay", "do"}
_NEEDS_BLOCK = {
    *_CONDITIONS,
    *("for_each", "at_once", "repeat", "while", "as", "choose_one", "may"),
    *("before", "after", "instead", "requirement", "when", "as_soon_as", "first_time", "once_each"),
    *("lasting_through", "until_next", "until_event", "next_time", "at_start", "at_end"),
}
_TAKES_BLOCK = {*_NEEDS_BLOCK, *_CHOICES, "label", "broken"}
_TAKES_OR_ELSE = {*_CHOICES, "choose_one", "take_action", "may", "if_you_do", "broken"}
_BREAK = re.compile(r":|\bor\s+else\b")
_ELSE = re.compile(r"(or\s+)?else\b|(otherwise)\b,?", re.IGNORECASE)
_MAY = re.compile(r"may\b", re.IGNORECASE)
_LONGEST_TRIED = 1000  # characters of a line that is parsed only to improve a message


class Outline:
    def __init__(self, span: Span, phrases: Phrasebook, report: Report, *, advises: bool = True) -> None:
        self._code = Code(span)
        self._phrases = phrases
        self._report = report
        self._advises = advises
        self._depth = 0

    def sentences(self) -> list[Sentence]:
        return self._parse_block(nested_lines(self._code, self._report, self._starts_statement))

    def _starts_statement(self, above: Span, text: str) -> bool:
        """Whether an indented line is one of its own, as it has a verb and the line above is complete."""
        goes_on = text.split()[0].lower() in ("if", "for") and ":" not in hide_brackets(text)
        is_worth_trying = self._advises and above.end - above.start < _LONGEST_TRIED
        return is_worth_trying and not goes_on and self._has_verb(text) and self._can_parse(above)

    def _has_verb(self, text: str) -> bool:
        word = text.split()[0].rstrip(":").lower()
        return word == "may" or word in self._phrases.verbs or word in verbs()

    def _parse_block(self, lines: list[Line], *, labels: bool = False) -> list[Sentence]:
        block: list[Sentence] = []
        for line in lines:
            if not labels and (keyword := _ELSE.match(self._code.text, line.start, line.end)):
                self._attach_else(block, keyword, line)
            else:
                block.append(self._parse_sentence(line.start, line.end, line.children, label=labels))
        return block

    def _attach_else(self, block: list[Sentence], keyword: re.Match[str], line: Line) -> None:
        """Hangs an `else` or `or else` line on the sentence before it. `otherwise` stands for either."""
        owner = block[-1] if block else None
        branches = 0
        while owner and owner.otherwise and self._is_else_if(owner.otherwise[0]):
            owner, branches = owner.otherwise[0], branches + 1
        otherwise = self._parse_tail(keyword.end(), line.end, line.children)
        span = self._code.span(*keyword.span())
        if branches == limits.BRANCHES:
            message = f"An `if` can have at most {limits.BRANCHES} branches."
            block[-1] = self._broken_sentence(
                ParseError(message, span, "Use a list and `item`.", "over-limit"), span
            )
        elif owner and owner.otherwise is None and _goes_with(owner, keyword):
            owner.otherwise = otherwise
        elif owner is None or owner.term.form != "broken":
            _stray_else(span, owner, wants_choice=bool(keyword[1])).tell(self._report)

    def _is_else_if(self, sentence: Sentence) -> bool:
        """Whether it stands on the line of its `else`, and not in a block under it."""
        before = self._code.text[: sentence.term.span.start].rpartition("\n")[2]
        return sentence.term.form in ("if", "broken") and bool(before.strip())

    def _parse_sentence(self, start: int, end: int, children: list[Line], *, label: bool = False) -> Sentence:
        text = self._code.text[start:end]
        split = _BREAK.search(text) and _BREAK.search(hide_brackets(text))
        sentence = self._parse_opening(start, start + split.start() if split else end, label)
        if split and split[0] == ":":
            form = sentence.term.form
            is_misspelt = form in ("broken", "choose") and self._is_for_choose_one(
                text[: split.start()], children
            )
            if is_misspelt and form == "choose":
                span = sentence.term.span
                error = ParseError("This isn't how a choice goes.", span, Suggestion(span.text, "choose one"))
                sentence = self._broken_sentence(error, span)
            labels = is_misspelt or form == "choose_one"
            sentence.block = self._parse_tail(start + split.start(), end, children, labels=labels)
        elif split:
            sentence.otherwise = self._parse_tail(start + split.end(), end, children)
        elif children and sentence.term.form != "broken":
            return self._broken_sentence(_no_colon(self._code.span(start, end)), sentence.term.span)
        return self._well_formed(sentence)

    def _is_for_choose_one(self, opening: str, children: list[Line]) -> bool:
        """`choose stone:` looks like it too, but has statements under it, not the names of alternatives."""
        written = opening.lower().removeprefix("may ").strip()[:20]
        first = self._code.text[children[0].start : children[0].end] if children else ""
        has_labels = ":" in first and not may_open_block(first.partition(":")[0])
        return has_labels and SequenceMatcher(None, "choose one", written).ratio() > 0.8

    def _parse_tail(
        self, start: int, end: int, children: list[Line], *, labels: bool = False
    ) -> list[Sentence]:
        """What follows a colon or an `else`: the rest of the line, or else the lines under it."""
        rest = self._code.span(start, end)
        if rest.text.startswith(":"):
            rest = self._code.span(rest.start + 1, end)
        if self._depth >= limits.BLOCK_DEPTH:
            error = ParseError("Blocks nest too deeply here.", rest, "Use a procedure.", "over-limit")
            return [self._broken_sentence(error, rest)]
        self._depth += 1
        if rest.text:
            block = [self._parse_sentence(rest.start, end, children, label=labels)]
        elif not (block := self._parse_block(children, labels=labels)):
            last = Span(rest.origin, end - 1, end)
            error = ParseError("Nothing follows this.", last, "Indent what belongs here.")
            block = [self._broken_sentence(error, last)]
        self._depth -= 1
        return block

    def _parse_opening(self, start: int, end: int, label: bool) -> Sentence:
        span = self._code.span(start, end)
        may = _MAY.match(self._code.text, span.start, span.end)
        try:
            if not span.text:
                raise ParseError("A statement is missing here.", Span(span.origin, end, end + 1))
            if label:
                return Sentence(_parse_label(span))
            if may and may.end() == span.end:
                return Sentence(Term("may", span), optional=True)
            term = self._phrases.parse(self._code, self._code.span(may.end(), end) if may else span)
            return Sentence(term, optional=bool(may))
        except ParseError as error:
            if self._advises and not label:
                error = run_together(error) or add_advice(
                    error, self._code, span, "statement", self._phrases, self._can_parse
                )
            return self._broken_sentence(error, span)

    def _can_parse(self, guess: Span) -> bool:
        """As it is, or as the opening of a block."""
        line = guess.text
        for text in (line, f"{line}: stop", f"if x: stop\n{line}: stop", f"may: stop\n{line}: stop"):
            report = Report()
            Outline(Placed(text, Place("")).span, self._phrases, report, advises=False).sentences()
            if not report.failed:
                return True
        return False

    def _well_formed(self, sentence: Sentence) -> Sentence:
        form, span = sentence.term.form, sentence.term.span
        if sentence.block is None and form == "label":
            hint = f"Start each alternative with a short name and a colon, as in `rest: {span.text}`."
            error = ParseError("This alternative has no name, or no `:` after it.", span, hint)
        elif sentence.block is None and form in _NEEDS_BLOCK:
            error = _no_colon(span)
        elif sentence.block is not None and form not in _TAKES_BLOCK:
            error = ParseError(
                f"`{_first_word(span)}` doesn't open a block.", span, "Remove the `:` after it."
            )
        elif sentence.otherwise is not None and not _takes_or_else(sentence):
            hint = "Only a choice, `may` or `pay` can. A block's `or else` goes on a line of its own."
            error = ParseError(f"`{_first_word(span)}` can't have an `or else`.", span, hint)
        else:
            return sentence
        return self._broken_sentence(error, span)

    def _broken_sentence(self, error: ParseError, span: Span) -> Sentence:
        error.tell(self._report)
        return Sentence(self._code.broken(span))


def _no_colon(line: Span) -> ParseError:
    last = Span(line.origin, line.end - len(line.text.split()[-1]), line.end)
    return ParseError("A `:` is missing at the end of this line.", last, "Its block goes under it, indented.")


def _first_word(span: Span) -> str:
    return span.text.split()[0]


def _goes_with(owner: Sentence, keyword: re.Match[str]) -> bool:
    is_if = owner.term.form in _CONDITIONS
    return (is_if and not keyword[1]) or (_takes_or_else(owner) and bool(keyword[1] or keyword[2]))


def _stray_else(keyword: Span, owner: Sentence | None, *, wants_choice: bool) -> ParseError:
    """An `else` or an `or else` that has nothing to hang on."""
    if owner and owner.otherwise is not None:
        hint = "The lines above already say what happens otherwise."
    elif owner and _takes_or_else(owner):
        hint = "After a choice, `may` or `pay`, write `or else`."
    elif owner and owner.term.form in _CONDITIONS:
        hint = "After an `if`, write `else`."
    elif owner and owner.term.form == "for_each":
        hint = "A loop has none. To act when there is nothing to go through, write `if no ... in ...:`."
    elif owner and wants_choice and owner.term.form in ("move", "move_under", "remove", "reveal"):
        hint = "To act when it finds nothing, write `if you do: do nothing`, and `else:` below that."
    else:
        hint = "Line the two up."
    follows = "a choice or a `pay`" if wants_choice else "an `if`"
    return ParseError(f"`{keyword.text.rstrip(',')}` must follow {follows}.", keyword, hint)


def _takes_or_else(sentence: Sentence) -> bool:
    return sentence.optional or sentence.term.form in _TAKES_OR_ELSE


def _parse_label(span: Span) -> Term:
    if not re.fullmatch(r"\w+( \w+){0,5}", span.text):
        hint = "Start each alternative with a short name and a colon, as in `rest: gain 1 coin`."
        raise ParseError("This isn't the name of an alternative.", span, hint)
    return Term("label", span, text=span.text.replace(" ", "_"), words=tuple(span.text.split()))
