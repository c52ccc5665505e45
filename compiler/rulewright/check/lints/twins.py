"""Finds slips in names that need no declaration, where a slip quietly makes a new name.

Each is a name that does nothing, and is one letter away from a name that does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from rulewright.check.errors import CheckError
from rulewright.check.lints.survey import Survey
from rulewright.check.names import Names
from rulewright.diagnostics import Span, Suggestion, one_slip_from
from rulewright.model.expressions import Constant
from rulewright.model.game import IN_FORCE, SCORE, STANDING, TURN_ORDER
from rulewright.model.statements import Alternative
from rulewright.model.types import WORD, Base

_SHORTEST = 4  # shorter names are often a letter apart by chance
_MOST_COMPARED = 200


def find_twins(names: Names, survey: Survey) -> Iterator[CheckError]:
    yield from _looked_for(names)
    yield from _twin_layers(names)
    yield from _described_words(names, survey)


def find_doubtful_words(names: Names, survey: Survey) -> Iterator[CheckError]:
    """In a field that takes any word. These may be meant, so they are only warnings."""
    nouns = names.nouns
    in_code = {node.value for node in survey.each(Constant) if node.type.base is Base.WORD}
    for field in (field.id for field in nouns.fields.values() if field.type == WORD and not field.by):
        having = [design for design in nouns.designs.values() if field in design.spans]
        uses = Counter(str(design.fields[field]) for design in having)
        usual = [word for word, count in uses.most_common(_MOST_COMPARED) if count > 1]
        for design in having:
            word = str(design.fields[field])
            if uses[word] == 1 and word not in in_code:
                yield from _report_twin(
                    word, design.spans[field], usual, f"No other design has the {field} `{word}`"
                )


def _looked_for(names: Names) -> Iterator[CheckError]:
    missing = {SCORE, STANDING, TURN_ORDER, IN_FORCE} - names.things.keys()
    for name, draft in names.drafted_values.items():
        if draft.entry not in names.used:
            yield from _report_twin(name, draft.entry.span, missing, f"Nothing uses `{name}`")


def _twin_layers(names: Names) -> Iterator[CheckError]:
    layers = [field for field in names.nouns.fields.values() if field.layer]
    used = [layer.id for layer in layers if layer in names.used]
    for layer in layers:
        if layer.id not in used:
            yield from _report_twin(layer.id, layer.span, used, f"No rule uses the layer `{layer.id}`")


def _described_words(names: Names, survey: Survey) -> Iterator[CheckError]:
    nouns = names.nouns
    real = {word for type in names.word_lists.values() for word in type.names}
    real |= {word for _, word in names.printed_words} | nouns.fields.keys()
    real |= {alternative.label for alternative in survey.each(Alternative)}
    for entry in nouns.words.values():
        is_described = entry.wording.name or entry.icon or entry.color
        if is_described and entry.id not in real:
            yield from _report_twin(
                entry.id, entry.span, real, f"`{entry.id}` is described here, but is used nowhere"
            )


def _report_twin(name: str, at: Span, others: Iterable[str], oddity: str) -> Iterator[CheckError]:
    is_comparable = len(name) >= _SHORTEST and not name[-1].isdigit()
    if is_comparable and (meant := one_slip_from(name, others)):
        yield CheckError(
            "likely-slip", f"{oddity}, and it is very like `{meant}`.", at, Suggestion(name, meant)
        )
