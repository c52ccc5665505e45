"""What fits at the cursor: keys and choices by the schemas, and in code, words by the grammar and names.

effect: gain 2 |        offers the pack's counters
effect: |               offers `gain`, `move`, ... and the pack's own `draw {n} cards`
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, get_args

from rulewright.analysis import Analysis
from rulewright.check.builtins import CONSTANTS, FUNCTIONS
from rulewright.diagnostics import Place
from rulewright.diagnostics.names import NameSection, NounSection
from rulewright.link.linked import Linked
from rulewright.lsp.outline import CURSOR, ITEM, Leaf, Start, code_start, leaf_at, schemas_at
from rulewright.lsp.vocabulary import OPENING_WORDS, what_may_follow
from rulewright.lsp.workspace import file_of
from rulewright.parse.phrases import HOLE, hide_brackets
from rulewright.validate.complaints import choices_of
from rulewright.validate.derived import DESIGN_SECTIONS
from rulewright.validate.schemas import Schema

# The sections whose names can start each rule of the grammar. The first rule that is expected counts.
_NAMES_BY_SLOT: dict[str, tuple[str, ...]] = {
    "operand": ("locals", *get_args(NounSection), "designs", "words", "kinds", "modules", "built in"),
    "counter": ("counters",),
    "words": ("kinds", "designs", "words", "fields", "counters", "values", "locals"),
    "routine": ("phases", "actions", "procedures"),
    "target": ("values", "fields", "actions", "counters"),
    "place": ("zones",),
    "name": ("phases", "actions", "rules", "zones", "counters", "fields", "kinds", "locals"),
}
_NAMES_AFTER = {"let": (), "called": (), "do": ("phases", "actions", "fields"), "waive": ("rules",)}
# The sections that the ids under a key come from.
_NAMES_BY_KEY = {
    **dict.fromkeys(("kind", "is", "holds", "per"), ("kinds",)),
    **dict.fromkeys(("before", "after", "during", "about"), ("phases",)),
    **dict.fromkeys(("with", "requires", "excludes", "comes_with"), ("modules",)),
    **dict.fromkeys(("reverse", "remove", "without", "board"), ("designs",)),
    **dict.fromkeys(("starts_in", "on"), ("zones",)),
    **dict.fromkeys(("overrides", "because"), ("rules",)),
    **dict.fromkeys(("play", "refuse", "offered"), ("actions", "designs", "words")),
    "keywords": ("keywords",),
}
_STATEMENT_START = re.compile(
    r"(?:.*(?::|\bor\s+else\b))?\s*(?:(?:else|otherwise|may)\b,?\s*)*", re.IGNORECASE
)


class Offer(NamedTuple):
    label: str
    sort: str  # a section of the index, or `key`, `choice`, `keyword`, `phrase` or `built in`
    about: str = ""
    is_likely: bool = False


class Completer:
    def __init__(self, analysis: Analysis, file: Path, role: str, lines: list[str]) -> None:
        self._analysis, self._file, self._role, self._lines = analysis, file, role, lines
        assert analysis.linked
        self._linked: Linked = analysis.linked

    def offers(self, line: int, column: int) -> list[Offer]:
        """For the word that starts at this column."""
        leaf = leaf_at(self._lines, line, column)
        if leaf is None:
            return []
        if start := code_start(leaf, self._role, self._linked):
            found = self._in_code(leaf, start, line, column)
        else:
            found = self._in_yaml(leaf)
        return list({offer.label: offer for offer in reversed(list(found))}.values())[::-1]

    def _in_yaml(self, leaf: Leaf) -> Iterator[Offer]:
        schemas = schemas_at(leaf, self._role, self._linked)
        if leaf.is_key:
            yield from (offer for offer in self._offer_keys(leaf, schemas) if offer.label not in leaf.beside)
            if any("object" in each.get("type", "object") and not choices_of(each) for each in schemas):
                return
        yield from self._offer_values(leaf, schemas)

    def _offer_values(self, leaf: Leaf, schemas: list[Schema]) -> Iterator[Offer]:
        for each in schemas:
            choices = choices_of(each) or choices_of(each.get("items", {}))
            yield from (Offer(str(choice), "choice") for choice in choices if not isinstance(choice, bool))
        key = next((key for key in reversed(leaf.path) if key != ITEM), "")
        if schemas and not any(choices_of(each) or each.get("type") == "integer" for each in schemas):
            yield from self._offer_names(_NAMES_BY_KEY.get(key, ()))

    def _offer_keys(self, leaf: Leaf, schemas: list[Schema]) -> Iterator[Offer]:
        for each in schemas:
            for key, part in each.get("properties", {}).items():
                yield Offer(key, "key", part.get("description", ""), key in each.get("required", ()))
        if leaf.path == ("change",):
            yield from self._offer_names(("designs", "values"))
        elif self._role == "translation" and len(leaf.path) == 1:
            yield from self._offer_translatable(leaf.path[0])

    def _offer_translatable(self, section: str) -> Iterator[Offer]:
        if section not in DESIGN_SECTIONS:
            return self._offer_names([section])
        designs = self._linked.nouns.designs.values()
        return (Offer(each.id, "designs") for each in designs if each.family == DESIGN_SECTIONS[section])

    def _in_code(self, leaf: Leaf, start: Start, line: int, column: int) -> Iterator[Offer]:
        if "#" in leaf.text.partition(CURSOR)[0].rpartition("\n")[2]:
            return
        typed = self._statement_so_far(leaf, start, line, column)
        if typed.count('"') % 2:
            return
        readings = [(typed, start)]
        if start == "statement":
            yield from self._offer_phrases(typed)
            readings += [(hole, "expression") for hole in self._open_holes(typed)]
        if start == "statement" and not typed:
            yield from (Offer(word, "keyword") for word in OPENING_WORDS)
        for text, rule in readings:
            yield from self._offer_after(text, rule, leaf, line)

    def _offer_after(self, typed: str, start: Start, leaf: Leaf, line: int) -> Iterator[Offer]:
        """The names and the words that the grammar takes next."""
        words, slots = what_may_follow(typed, start)
        sections = next((names for slot, names in _NAMES_BY_SLOT.items() if slot in slots), ())
        last = "".join(typed.split()[-1:])
        if sections == _NAMES_BY_SLOT["name"]:
            sections = _NAMES_AFTER.get(last, sections)
        usual = self._usual_after(last) if len(sections) > 1 else sections
        if "locals" in sections:
            yield from self._offer_locals(leaf, line)
        for offer in self._offer_names(sections):
            yield offer._replace(label=_as_code(offer.label), is_likely=offer.sort in usual)
        yield from (Offer(word, "keyword", is_likely=not slots) for word in sorted(words))

    def _statement_so_far(self, leaf: Leaf, start: Start, line: int, column: int) -> str:
        """With the lines that this one continues, and without what opens its block."""
        above = [self._lines[at.line][at.start : at.end] for at in leaf.stretches if at.line < line]
        own = next((at.start for at in leaf.stretches if at.line == line), column)
        typed = self._lines[line][own:column]
        indent = _indent_of(typed)
        is_one_expression = start == "expression" and self._role != "scenarios"
        for earlier in reversed([text.partition("#")[0] for text in above]):
            if earlier.strip() and (is_one_expression or _indent_of(earlier) < indent):
                typed, indent = f"{earlier} {typed}", _indent_of(earlier)
        opening = _STATEMENT_START.match(hide_brackets(typed)) if start == "statement" else None
        return typed[opening.end() if opening else 0 :].strip()

    def _phrase_patterns(self) -> Iterator[tuple[str, str]]:
        """Each procedure's id, and its phrase in the plural."""
        for draft in self._linked.drafts:
            if draft.section == "procedures":
                holes = ", ".join(f"{{{name.text}}}" for name, _ in draft.takes)
                phrase = draft.phrase.text if draft.phrase else f"{draft.entry.id} {holes}"
                yield draft.entry.id, re.sub("[()]", "", phrase).strip()

    def _offer_phrases(self, typed: str) -> Iterator[Offer]:
        """The rest of each phrase that starts as this does."""
        for id, pattern in self._phrase_patterns():
            words = pattern.split()
            for count in range(len(words)):
                is_worded = not HOLE.match(words[count]) or not HOLE.fullmatch(words[-1]) or count == 0
                if is_worded and re.fullmatch(_as_regex(words[:count]), typed, re.IGNORECASE):
                    yield Offer(" ".join(words[count:]), "phrase", id, is_likely=True)

    def _open_holes(self, typed: str) -> Iterator[str]:
        """What is typed so far in a hole of each phrase that starts as this does."""
        for _, pattern in self._phrase_patterns():
            words = pattern.split()
            for count in (count for count, word in enumerate(words) if HOLE.match(word)):
                if found := re.fullmatch(rf"{_as_regex(words[:count])}(?: (.*))?", typed, re.IGNORECASE):
                    yield found[1] or ""

    def _offer_names(self, sections: Iterable[str]) -> Iterator[Offer]:
        nouns = self._linked.nouns
        for section in sections:
            if section == "built in":
                yield from (Offer(name, section, each[0].meaning) for name, each in FUNCTIONS.items())
                yield from (Offer(name, section) for name in CONSTANTS)
            elif section != "locals" and section in get_args(NameSection):
                drafted = [draft.entry for draft in self._linked.drafts if draft.section == section]
                entries = drafted or getattr(nouns, section, {}).values()
                yield from (Offer(entry.id, section, entry.wording.name) for entry in entries)

    def _offer_locals(self, leaf: Leaf, line: int) -> Iterator[Offer]:
        """Those of this entry whose block is still open."""
        yield Offer("player", "locals", is_likely=True)
        for symbol in self._analysis.names:
            if symbol.section == "locals" and any(self._is_open(at, leaf, line) for at in symbol.definitions):
                yield Offer(symbol.id, "locals", is_likely=True)

    def _is_open(self, definition: Place, leaf: Leaf, line: int) -> bool:
        """Whether a name that is given there still holds on this line."""
        at = definition.line - 1
        if not leaf.first_line <= at <= line or file_of(definition) != self._file:
            return False
        if all(stretch.line != at for stretch in leaf.stretches):  # it is a parameter, and not in the code
            return True
        since = [text for text in self._lines[at : line + 1] if text.strip()] or [""]
        return min(map(_indent_of, since)) == _indent_of(since[0])

    def _usual_after(self, word: str) -> tuple[str, ...]:
        """The section that this pack's code most often names after a word, as zones after `to`."""
        counts = Counter(
            symbol.section
            for symbol in self._analysis.names
            for use in symbol.uses
            if word and symbol.section != "locals" and use.excerpt[: use.offset].endswith(f" {word} ")
        )
        return tuple(section for section, _ in counts.most_common(1))


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _as_code(id: str) -> str:
    return id if re.fullmatch(r"[^\W\d]\w*", id) else f'"{id}"'


def _as_regex(words: list[str]) -> str:
    return " ".join(".+" if HOLE.match(word) else f"{re.escape(word.removesuffix('s'))}s?" for word in words)
