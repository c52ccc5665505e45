"""What the effect language allows next, asked of the grammar itself.

what_may_follow("gain 2", "statement")    # Expected(words={"mod", "with", ...}, slots={"counter"})
"""

import re
from functools import cache
from typing import NamedTuple

from lark import Token

from rulewright.parse.shapes import TOKEN, MisfitError, Start, TooDeepError, grammar, parse_shape, shape_of

# The outline of an effect is read before the grammar sees its lines.
OPENING_WORDS = ("may", "else", "or else", "otherwise")
_FILLER = "the"
_NEVER_FITS = "?"
_LONGEST_PHRASE = 4  # words, of one such as `player of this`


class Expected(NamedTuple):
    words: set[str]  # each may be several, as `up to` is
    slots: set[str]  # the grammar's rules that a name would start here; empty if none may come


@cache
def language_words() -> frozenset[str]:
    phrases = (*_spell_terminals().values(), *OPENING_WORDS, _FILLER)
    return frozenset(word for phrase in phrases for word in phrase.split())


def what_may_follow(typed: str, start: Start) -> Expected:
    """`typed` is whole words, from the start of a statement or an expression."""
    tokens = [token for token in TOKEN.findall(typed) if token != _FILLER]
    if tokens and start == "statement":
        tokens[0] = tokens[0].lower()
    expected = _expect_after(tokens, start)
    for count in range(1, min(len(tokens), _LONGEST_PHRASE - 1) + 1):
        begun = " ".join(tokens[-count:]) + " "
        if any(phrase.startswith(begun) for phrase in _spell_terminals().values()):
            earlier = _expect_after(tokens[:-count], start).words
            expected.words.update(
                phrase.removeprefix(begun) for phrase in earlier if phrase.startswith(begun)
            )
    return expected


def _expect_after(tokens: list[str], start: Start) -> Expected:
    try:
        parse_shape((*map(shape_of, tokens), _NEVER_FITS), start)
    except MisfitError as misfit:  # it knows how the soft words before it were read
        if misfit.index == len(tokens):
            return _ask_parser(" ".join(misfit.sound), start)
    except TooDeepError:
        pass
    return Expected(set(), set())


def _ask_parser(shape: str, start: Start) -> Expected:
    parser = grammar().parse_interactive(shape, start=start)
    parser.exhaust_lexer()
    accepted = parser.accepts()  # type: ignore[no-untyped-call]
    words = {phrase for terminal, phrase in _spell_terminals().items() if terminal in accepted}
    if "NAME" not in accepted:
        return Expected(words, set())
    parser.feed_token(Token("NAME", "x"))
    state = parser.parser_state
    return Expected(
        words, {str(rule) for rule in state.parse_conf.states[state.state_stack[-2]] if rule.islower()}
    )


@cache
def _spell_terminals() -> dict[str, str]:
    """Of the terminals that are words, by their names."""
    values = {terminal.name: terminal.pattern.value.removeprefix("~") for terminal in grammar().terminals}
    return {name: value for name, value in values.items() if re.fullmatch("[a-z ]+", value)}
