"""Steps as paragraphs: the outermost ones run on as prose, and those of a list get a line each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from rulewright.wording.languages.forms import SPACE, words
from rulewright.wording.lexicon import Lexicon
from rulewright.wording.realiser.realiser import Realiser
from rulewright.wording.rich import Paragraph, Run, Text, capital
from rulewright.wording.tree import Listing, Node, Passage, Step, construct

_LOOK = attrgetter("style", "ref")


def realise(lexicon: Lexicon, steps: Sequence[Step]) -> Text:
    return tuple(_prose(Realiser(lexicon), steps))


def _prose(realiser: Realiser, steps: Sequence[Step], depth: int = 0) -> Iterator[Paragraph]:
    tokens: list[Run] = []
    for step in steps:
        if not isinstance(step, Passage):
            tokens += [SPACE, *_sentence(realiser, step)]
        if isinstance(step, Listing | Passage) and tokens:
            yield Paragraph(_runs(tokens[1:]), depth)
            tokens = []
        if isinstance(step, Passage):
            yield from _prose(realiser, step.steps, depth)
        elif isinstance(step, Listing):
            for item in step.steps:
                yield from _prose(realiser, [item], depth + 1)
    if tokens:
        yield Paragraph(_runs(tokens[1:]), depth)


def _sentence(realiser: Realiser, step: Node | Listing) -> tuple[Run, ...]:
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
