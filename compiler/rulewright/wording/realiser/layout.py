"""Steps as paragraphs: the outermost ones run on as prose, and those of a list get a line each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from rulewright.wording.languages.forms import SPACE, words
from rulewright.wording.lexicon import Lexicon
from rulewright.wording.realiser.realiser import Realiser
from rulewright.wording.rich import Paragraph, Run, Text, capital
from rulewright.wording.tree import Listing, Step, construct

_LOOK = attrgetter("style", "ref")


def realise(lexicon: Lexicon, steps: Sequence[Step]) -> Text:
    return tuple(_prose(Realiser(lexicon), steps))


def _prose(realiser: Realiser, steps: Sequence[Step]) -> Iterator[Paragraph]:
    tokens: list[Run] = []
    for step in steps:
        if tokens:
            tokens.append(SPACE)
        tokens += _sentence(realiser, step)
        if isinstance(step, Listing):
            yield Paragraph(_runs(tokens))
            yield from _items(realiser, step.steps, 1)
            tokens = []
    if tokens:
        yield Paragraph(_runs(tokens))


def _items(realiser: Realiser, steps: Sequence[Step], depth: int) -> Iterator[Paragraph]:
    for step in steps:
        yield Paragraph(_runs(_sentence(realiser, step)), depth)
        if isinstance(step, Listing):
            yield from _items(realiser, step.steps, depth + 1)


def _sentence(realiser: Realiser, step: Step) -> tuple[Run, ...]:
    if isinstance(step, Listing):
        form = realiser.form(construct("introducing", a=step.lead))
    else:
        form = realiser.form(step)
        if not form.text.endswith((".", "!", "?", ":")):  # a pack's name or phrase may bring its own
            form = realiser.grammar.join(form, words("."))
    first, *rest = form.tokens
    return replace(first, text=capital(first.text)), *rest


def _runs(tokens: Sequence[Run]) -> tuple[Run, ...]:
    """Neighbouring tokens of one style make one run."""
    groups = (list(group) for _, group in groupby(tokens, _LOOK))
    return tuple(replace(group[0], text="".join(token.text for token in group)) for group in groups)
