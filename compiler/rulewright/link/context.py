"""What every part of linking shares: the documents, the modules, and the ways to report."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from rulewright.diagnostics import Hint, Place, Span, Suggestion, listed, nearest
from rulewright.link.documents import Document, Library
from rulewright.link.entries import Written, color_of, read_wording, source_of, wrap_in_key
from rulewright.link.linked import implied_modules
from rulewright.model.nouns import Entry, Module, Source
from rulewright.read import Mapping, Node, Scalar, Sequence
from rulewright.validate.texts import folded

_ALTERED_BY = {
    "action": "A rule can `forbid` it, or say what happens `instead of` it.",
    **dict.fromkeys(("phase", "procedure"), "A rule can say what happens `instead of` it."),
}
_COPY = re.compile(r"(?i)\b(copy|copie|kopie|backup)\b|\(\d+\)")  # as file managers name them
_NO_MODULES: frozenset[str] = frozenset()


class Context:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.report = library.report
        self.validator = library.validator
        self.documents = library.documents  # in the order of the modules, once that is known
        self.modules: dict[str, Module] = {}
        self.broken = set(library.lost_words)
        self.looked_up: list[tuple[str, str, Scalar]] = []  # for the index of names
        self._implied: dict[frozenset[str], frozenset[str]] = {}
        self._claims: dict[tuple[str, str], tuple[str, Span]] = {}
        self._defaults: dict[Document, tuple[frozenset[str], Source | None]] = {}

    def section(self, name: str, short_for: str = "") -> Iterator[Written]:
        """The entries of a section in all documents. One written as a single value stands for that key."""
        for document in self.documents:
            if document.role != "translation":
                yield from self.entries(document.node.mapping(name), document, short_for)

    def entries(self, section: Mapping, document: Document, short_for: str = "") -> Iterator[Written]:
        self.give_up_on_dropped(section)
        for key, node in section.pairs():
            yield Written(
                key, node if isinstance(node, Mapping) else wrap_in_key(key, short_for, node), document
            )

    def give_up(self, name: str, node: Node | None = None) -> None:
        """Keep quiet about this name, whose mistake is reported, and about any that the node may declare."""
        self.broken.add(name)
        if node is not None:
            self.broken.update(_names_in(node))

    def give_up_on_dropped(self, node: Mapping) -> None:
        for name, value in node.dropped.items():
            self.give_up(name, value)
            self.broken.update([folded(name), *name.split()[:1]])

    def is_damaged(self, written: Written, *essential: str) -> bool:
        """Whether a mistake leaves it unclear what the entry is. If so, it is given up."""
        harmless = ("name", "plural", "gender", "text", "icon", "color", "source", "sources", "phrase")
        damaged = any(
            name in essential if essential else name not in harmless for name in written.node.dropped
        )
        if damaged:
            self.give_up(written.id, written.node)
        return damaged

    def claim(self, space: str, key: Scalar, what: str) -> bool:
        """Take an id in a set of ids, or report that it is taken."""
        first = self._claims.get((space, key.text))
        if first is None:
            self._claims[space, key.text] = (what, key.span)
            return True
        other, span = first
        files = {Path(at.place.file) for at in (span, key.span)}
        if len(files) > 1 and (copy := next((f for f in sorted(files) if _COPY.search(f.stem)), None)):
            message = (
                f"This file declares what `{(files - {copy}).pop().name}` does, and looks like a copy of it."
            )
            self.report.error("duplicate-id", message, Place(str(copy)), "Move it out of the pack's folder.")
            return False
        message = f"There is already {with_article(other)} `{key.text}`."
        hint = "Give one of the two another id."
        if other != what:
            both = f"{with_article(what).capitalize()} and {with_article(other)}"
            hint = f"{both} can't share an id. Rename one of them."
        elif space == "designs" or what == "value":
            hint += " To alter it from a module, put it under `change`."
        self.report.error("duplicate-id", message, key.span, hint, [("first declared here", span)])
        return False

    def look_up(self, written: Scalar, known: Collection[str], what: str) -> str | None:
        """The id that is written, or after reporting, the one that was most likely meant."""
        name = written.text
        found = name if name in known else folded(name)
        if found in known:
            self.looked_up.append((what, found, written))
            return found
        if name in self.broken or not self.library.is_whole:
            return None
        meant = nearest(name, known)
        hint = self._hint_for_unknown(name, meant, known)
        self.report.error("unknown-name", f"There is no {what} `{name}`.", written.span, hint)
        return meant

    def _hint_for_unknown(self, name: str, meant: str | None, known: Collection[str]) -> Hint:
        other = self._claims.get(("routines", name)) or self._claims.get(("nouns", name))
        what_it_is = f"`{name}` is {with_article(other[0])}. " if other else ""
        if meant:
            return Suggestion(name, meant, f"{what_it_is}Did you mean `{meant}`?")
        if other and other[0] in _ALTERED_BY:
            return what_it_is + _ALTERED_BY[other[0]]
        if 0 < len(known) <= 12:
            return f"{what_it_is}It can be {listed(known)}."
        return what_it_is.strip()

    def implied(self, modules: frozenset[str]) -> frozenset[str]:
        if modules not in self._implied:
            self._implied[modules] = implied_modules(self.modules, modules)
        return self._implied[modules]

    def can_be_on(self, modules: frozenset[str]) -> bool:
        on = self.implied(modules)
        fixed = {fix for name in on for fix in self.modules[name].fixes.items()}
        excluded = any(other in on for name in on for other in self.modules[name].excludes)
        return not excluded and len(fixed) == len({option for option, _ in fixed})

    def check_on(self, used: Entry, needs: frozenset[str], at: Span) -> None:
        """Report if `used` may be missing while something with these needs is there."""
        if used.needs and self.library.is_whole and (off := sorted(used.needs - self.implied(needs))):
            message = f"`{used.id}` needs the module {listed(off, 'and')}, which may be off."
            hint = f"Add `with: {off[0]}` to this entry, or `requires: {off[0]}` to its module."
            related = [("declared here", used.span)]
            self.report.error("module-may-be-off", message, at, hint, related, subject=used.id)

    def needs(self, written: Written) -> frozenset[str]:
        inherited = self._of_file(written.document)[0]
        return (
            inherited | self._modules_under_with(written.node) if "with" in written.node.values else inherited
        )

    def source(self, written: Written) -> Source | None:
        own = written.node.get("source")
        return source_of(own) if own else self._of_file(written.document)[1]

    def common(self, written: Written, fields: Collection[str] = ()) -> dict[str, Any]:
        """What any entry has, as arguments for its class. `fields` are the keys that `sources` may name."""
        node = written.node
        return {
            "id": written.id,
            "span": written.key.span,
            "module": written.document.owner,
            "needs": self.needs(written),
            "wording": read_wording(node),
            "source": self.source(written),
            "sources": self.sources(node, fields) if "sources" in node.values else {},
            "icon": node.text("icon").strip(),
            "icon_span": node.values["icon"].span if "icon" in node.values else None,
            "color": color_of(node.text("color")),
        }

    def sources(self, node: Mapping, fields: Collection[str]) -> dict[str, Source]:
        known = [*dict.fromkeys([*fields, *node, *node.dropped])]
        named = ((self.look_up(key, known, "field"), value) for key, value in node.mapping("sources").pairs())
        return {name: source for name, value in named if name and (source := source_of(value))}

    def _modules_under_with(self, node: Mapping) -> frozenset[str]:
        found = [self.look_up(name, self.modules, "module") for name in node.scalars("with")]
        self.library.is_whole &= all(found)
        return frozenset(filter(None, found))

    def _of_file(self, document: Document) -> tuple[frozenset[str], Source | None]:
        if document not in self._defaults:
            own = frozenset([document.owner]) if document.owner else _NO_MODULES
            source = document.node.get("source")
            self._defaults[document] = (
                own | self._modules_under_with(document.node),
                source_of(source) if source else None,
            )
        return self._defaults[document]


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _names_in(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from (word for word in node.text.replace(",", " ").split()[:100])
    elif isinstance(node, Sequence):
        for item in node:
            yield from _names_in(item)
    else:
        for name, value in (node.values | node.dropped).items():
            yield name
            yield from _names_in(value)
