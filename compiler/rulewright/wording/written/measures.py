"""What each value counts, from how the texts quote it: `${fee}`, `{share}%`, `{bonus} points`."""

import re
from collections.abc import Iterator

from rulewright.model.quotes import quotes_in
from rulewright.wording.languages.forms import Noun
from rulewright.wording.lexicon import Lexicon, entries_of

_PERCENT = Noun("%", "%")


def measures(lexicon: Lexicon) -> dict[str, Noun]:
    """By the value's id. A value that is quoted with different units gets none."""
    native = lexicon.native
    units = {
        name: translated
        for noun, translated in zip(_countable(native), _countable(lexicon), strict=True)
        for name in (noun.one, noun.many)
    }
    names = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    following = re.compile(rf"\s?\[?({names})(?![\w{{])")
    # In "a level {n} card", the figure counts no cards.
    labels = tuple(f" {native.noun(field).one} ".casefold() for field in lexicon.game.nouns.fields.values())
    found: dict[str, set[Noun]] = {}
    for entry in entries_of(lexicon.game):
        text = entry.wording.text.text if entry.wording.text else ""
        for quote in quotes_in(text):
            if f" {text[: quote.start]}".casefold().endswith(labels):
                continue
            before, after = units.get(text[: quote.start][-1:]), following.match(text, quote.end)
            if unit := before if before and before.is_symbol else after and units[after[1]]:
                found.setdefault(quote.term.name, set()).add(unit)
    return {name: each.pop() for name, each in found.items() if len(each) == 1}


def _countable(lexicon: Lexicon) -> Iterator[Noun]:
    nouns = lexicon.game.nouns
    yield from (_PERCENT, lexicon.grammar.noun("cell"))
    yield from map(lexicon.noun, (*nouns.kinds.values(), *nouns.counters.values()))
