"""Worded steps, and how they are laid out as sentences and lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulewright.wording.languages.grammar import Grammar, Phrase
from rulewright.wording.rich import Paragraph, Text, capital, paragraph, visible

_LONGEST_SENTENCE = 170  # characters; beyond it a list reads better
_MOST_ORDERS = 3


@dataclass(frozen=True, slots=True)
class Step:
    """An order ("draw a card") and who it is for, or without a `subject` a clause that stands alone."""

    text: str
    subject: Phrase | None = None
    who: object = None  # equal for steps that have the same subject, however it is worded
    under: tuple["Step", ...] = ()  # a list that this step introduces
    is_compound: bool = False  # it has an "if" of its own, so nothing more can share its sentence


def spoken(grammar: Grammar, step: Step) -> str:
    if step.subject is None or step.subject.you:
        return step.text
    return f"{step.subject.text} {grammar.conjugate(step.text, 'third')}"


def in_one_sentence(grammar: Grammar, steps: Sequence[Step]) -> str | None:
    """ "gain 2 coins, then draw a card", if the steps are few and simple enough."""
    if not 0 < len(steps) <= _MOST_ORDERS or any(step.under or step.is_compound for step in steps):
        return None
    if len(steps) > 2 and len({id(step.who) for step in steps if step.subject}) > 1:
        return None
    clauses = [spoken(grammar, steps[0])]
    for previous, step in pairwise(steps):
        goes_on = step.subject and not step.subject.you and step.who is previous.who
        clauses.append(grammar.conjugate(step.text, "third") if goes_on else spoken(grammar, step))
    sentence = grammar.listed(clauses, "then")
    return sentence if len(steps) == 1 or len(visible(sentence)) <= _LONGEST_SENTENCE else None


def led(grammar: Grammar, lead: str, steps: Sequence[Step], joint: str = "lead") -> Step:
    """ "if it rains, lose 1 coin", or the lead over a list."""
    sentence = in_one_sentence(grammar, steps)
    if sentence and len(visible(lead + sentence)) <= 2 * _LONGEST_SENTENCE:
        return Step(grammar.say(joint, title=lead, text=sentence), is_compound=True)
    return Step(lead, under=tuple(steps))


def laid_out(grammar: Grammar, steps: Sequence[Step]) -> Text:
    return tuple(_paragraphs(grammar, steps))


def _paragraphs(grammar: Grammar, steps: Sequence[Step]) -> Iterator[Paragraph]:
    """Outermost steps run on as prose."""
    sentences: list[str] = []
    for step in steps:
        sentences.append(_line(grammar, step))
        if step.under:
            yield paragraph(" ".join(sentences))
            yield from _items(grammar, step.under, 1)
            sentences = []
    if sentences:
        yield paragraph(" ".join(sentences))


def _items(grammar: Grammar, steps: Sequence[Step], depth: int) -> Iterator[Paragraph]:
    for step in steps:
        yield paragraph(_line(grammar, step), depth)
        yield from _items(grammar, step.under, depth + 1)


def _line(grammar: Grammar, step: Step) -> str:
    text = spoken(grammar, step)
    return capital(grammar.say("introducing", a=text)) if step.under else grammar.sentence(text)
