"""Finds the code whose derived wording is true but hard to read, and which therefore wants a written `text`.

[(found.entry.id, found.why) for found in intricate(words)]  # [("trade", "a sentence of 61 words"), …]
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.model.game import SCORE
from rulewright.model.nouns import Counter, Design, Entry
from rulewright.model.rules import Routine, Rule
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.lexicon import entries_of
from rulewright.wording.mentions import explained, is_derived
from rulewright.wording.rich import plain
from rulewright.wording.words import Words

_LONGEST_SENTENCE = 40  # words
_LONGEST_CARD = 75
_MOST_TIMES = 2  # in one sentence
_TIMES = {"when", "whenever", "after doing", "as soon as", "next time", "if it would", "for each"}
_TIMES |= {"until", "while", "for good", "before phase", "after phase"}
_FORMULAS = {"brackets", "divide in brackets", "remainder", "item for", "position"}
_FORMULAS |= {f"{kind} over" for kind in ("sum", "highest", "lowest", "union", "list")}


class Intricate(NamedTuple):
    entry: Entry
    field: str  # of a design, the one that holds the code; else empty
    text: str
    why: str


def intricate(words: Words) -> Iterator[Intricate]:
    """Of all that the cards and the reference would print from code."""
    needed = explained(words.game)
    for entry in entries_of(words.game):
        entry = words.designs.get(entry.id, entry) if isinstance(entry, Design) else entry
        for field in _derived_fields(words, entry, needed) if words.figures.is_on(entry) else ():
            if why := _why_hard(words, entry, field or "effect"):
                yield Intricate(entry, field, plain(words.derived(entry, field or "effect")), why)


def _derived_fields(words: Words, entry: Entry, needed: set[Entry]) -> list[str]:
    is_written = bool(entry.wording.text)
    if isinstance(entry, Design):
        fields = words.game.nouns.fields
        others = [name for name in entry.code if name != "effect" and not fields[name].computed]
        return [name for name in others if not words.is_told(entry, name)] if is_written else [*entry.code]
    if isinstance(entry, Routine) and entry.role != "procedure":
        return [""] if is_derived(entry) else []
    is_printed = entry in needed or isinstance(entry, Rule) or entry is words.game.values.get(SCORE)
    return [""] if is_printed and not is_written else []


def _why_hard(words: Words, entry: Entry, field: str) -> str:
    parts, text = list(t.parts_of(tuple(words.plan(entry, field)))), words.derived(entry, field)
    sentences = re.split(r"[.:]\s", plain(text))
    if (longest := max(len(sentence.split()) for sentence in sentences)) > _LONGEST_SENTENCE:
        return f"a sentence of {longest} words"
    if isinstance(entry, Design) and (length := len(plain(text).split())) > _LONGEST_CARD:
        return f"{length} words on one card"
    if any(paragraph.depth > 1 for paragraph in text):
        return "a list inside a list"
    inner = (part for each in parts if isinstance(each, t.Relative) for part in t.parts_of(each.claims))
    if any(isinstance(part, t.Relative) for part in inner):
        return "a description inside a description"
    if any(isinstance(part, t.Construction) and part.key in _FORMULAS for part in parts):
        return "a formula in words"
    if (
        isinstance(entry, Design)
        and t.adjunct("ordinal 2") in parts
        and any(isinstance(part, t.Relative | t.Among) for part in parts)
    ):
        return "several pieces to tell apart"
    if isinstance(entry, Design) and (why := _why_hard_on_a_card(parts)):
        return why
    if sum(isinstance(part, t.Construction) and part.key == "let" for part in parts) > 1:
        return "several letters to keep in mind"
    return ""


def _why_hard_on_a_card(parts: list[t.Part]) -> str:
    """What the reference can afford, but a card can't."""
    for part in parts:
        match part:
            case t.Value(use) if any(each.type.base is Base.NUMBER for each in use.arguments):
                return "a formula in words"
            case t.Name(Counter(shown=False)) | t.Flag(Counter(shown=False)):
                return "a counter that players don't see"
            case t.Relative() if any(_is_a_sentence(part, claim) for claim in part.claims):
                return "a description that is a sentence"
            case t.Construction("lead") if _times_stacked(part) > _MOST_TIMES:
                return "several times in one sentence"
    return ""


def _is_a_sentence(relative: t.Relative, claim: t.Claim) -> bool:
    """Whether it has to be "for which …", since it isn't about the noun itself."""
    if not isinstance(claim, t.Clause) or claim.is_past or isinstance(claim.verb, t.Deed):
        return False
    mentions = (part for part in t.parts_of(claim.subject) if isinstance(part, t.Mention))
    return all(each.referent != relative.referent for each in mentions)


def _times_stacked(sentence: t.Construction) -> int:
    return sum(isinstance(part, t.Construction) and part.key in _TIMES for part in t.parts_of(sentence))
