"""Finds designs by their words and their stats.

Index(designs, words).find("red price 3")  # says "red" anywhere, and has a price of exactly 3
"""

import re
from collections.abc import Sequence

from rulewright.model.nouns import Design
from rulewright.wording import Words, plain
from rulewright.wording.rich import bare_letters

_NUMBER = r"(?<![\w-])-?\d{1,18}\b"


class Index:
    def __init__(self, designs: Sequence[Design], words: Words) -> None:
        self._words, self._nouns = words, words.game.nouns
        self._texts = {design: bare_letters("\n".join(self._searchable_texts(design))) for design in designs}
        self._stats = {
            bare_letters(name): field.id
            for field in self._nouns.fields.values()
            for name in (field.id, field.id.replace("_", " "), words.name(field))
        }

    def find(self, typed: str) -> list[Design]:
        """Those that have every word. A number must stand whole, and after a field's name be its value."""
        rest, stats = bare_letters(typed), {}
        for name in sorted(self._stats, key=len, reverse=True):
            pattern = re.compile(rf"(?<!\w){re.escape(name)}[ :=]+({_NUMBER})")
            if found := pattern.search(rest):
                stats[self._stats[name]] = int(found[1])
                rest = pattern.sub(" ", rest, count=1)
        wanted = [rf"(?<!\d){word}(?!\d)" if word.isdecimal() else re.escape(word) for word in rest.split()]
        return [
            design
            for design, text in self._texts.items()
            if all(re.search(word, text) for word in wanted)
            and all(self._has_stat(design, field, number) for field, number in stats.items())
        ]

    def _has_stat(self, design: Design, field: str, number: int) -> bool:
        if field not in self._nouns.kinds[design.kind].fields:
            return False
        printed = self._words.figures.field(design, field)
        if type(printed) is int:
            return printed == number
        return str(number) in re.findall(_NUMBER, self._words.field_value(design, field))

    def _searchable_texts(self, design: Design) -> list[str]:
        words, kind = self._words, self._nouns.kinds[design.kind]
        found = [design.id, design.family, words.name(design), words.name(kind), words.flavor(design)]
        found.append(plain(words.text(design)))
        if design.module:
            found.append(words.name(self._nouns.modules[design.module]))
        for field in kind.fields:
            written = design.fields.get(field)
            is_stat = written is not None and written is not False and not isinstance(written, frozenset)
            if is_stat and (value := words.field_value(design, field)):
                found.append(f"{words.name(self._nouns.fields[field])} {value}")
        return found
