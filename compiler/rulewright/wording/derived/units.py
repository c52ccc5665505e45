"""Marks what the amounts in derived wording count, so that a sheet can add the icon: "3 ● coins".

It looks at the finished text, since a pack's own phrases have amounts too: "hand {n} coin(s) to {player}".
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.nouns import Entry
from rulewright.wording.lexicon import Lexicon, ref_of
from rulewright.wording.rich import Run, Text


class Units:
    def __init__(self, lexicon: Lexicon) -> None:
        nouns = lexicon.game.nouns
        keys = [name for counter in nouns.counters.values() if counter.by for name in counter.by.names]
        entries: list[Entry] = [*nouns.counters.values(), *filter(None, map(nouns.words.get, keys))]
        self._refs = {
            name: ref_of(lexicon.game, entry)
            for entry in entries
            if not (noun := lexicon.noun(entry)).is_symbol
            for name in (noun.one, noun.many)
        }
        names = "|".join(map(re.escape, sorted(self._refs, key=len, reverse=True)))
        self._after_a_figure = re.compile(rf"(?<=\d )({names})(?!\w)")

    def marked(self, text: Text) -> Text:
        return tuple(replace(part, runs=tuple(self._split(part.runs))) for part in text)

    def _split(self, runs: tuple[Run, ...]) -> Iterator[Run]:
        for run in runs:
            if run.style != "plain":
                yield run
                continue
            for index, words in enumerate(self._after_a_figure.split(run.text)):
                if words:
                    yield Run(words, "unit", self._refs[words]) if index % 2 else Run(words)
