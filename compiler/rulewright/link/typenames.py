"""Types, from the way that a pack writes them.

list of building      is `list_of(Type(Base.PIECE, ("building",)))`
"""

import re
from collections.abc import Collection, Iterable

from rulewright import limits
from rulewright.diagnostics import Suggestion, nearest
from rulewright.link.context import Context
from rulewright.link.entries import Written
from rulewright.model import types
from rulewright.model.nouns import Maps
from rulewright.model.types import Base, Type
from rulewright.read import Node, Scalar, Sequence
from rulewright.validate import schema
from rulewright.validate.texts import as_list

_PLAIN = {
    "number": types.NUMBER,
    "truth": types.TRUTH,
    "word": types.WORD,
    "text": types.TEXT,
    "player": types.PLAYER,
    "region": types.REGION,
    "cell": types.CELL,
    "placement": types.PLACEMENT,
    "shape": types.SHAPE,
    "zone": types.ZONE,
    "module": types.MODULE,
    "design": types.DESIGN,
    "piece": types.PIECE,
}
CODE_TYPES = {"effect": types.EFFECT, "condition": types.TRUTH, "formula": types.NUMBER}
_OTHER_NAMES = {
    **dict.fromkeys(("int", "integer", "float"), "number"),
    **dict.fromkeys(("bool", "boolean", "flag"), "truth"),
    **dict.fromkeys(("str", "string"), "text"),
}
_LIST = re.compile(r"\s*list\s+of\s+(\S.*)", re.DOTALL)
_DESIGN = re.compile(r"\s*(\S+)\s+designs?\s*")


class TypeNames:
    def __init__(
        self, context: Context, kinds: Collection[str], declarations: Iterable[Written], maps: Maps
    ) -> None:
        """`declarations` are the fields, counters and options, whose lists of words can be named as types."""
        self._maps = maps
        self._context = context
        self._kinds = kinds
        self.words: dict[str, Written] = {}  # each word of any list, where it is first written
        self._lists: dict[str, tuple[str, ...]] = {}
        borrowed = []
        for written in declarations:
            for key in ("type", "by"):
                for word in listed_words(written.node.get(key)):
                    self.words.setdefault(word.text, Written(word, written.node, written.document))
            if isinstance(own := written.node.get("type"), Sequence):
                self._extend_list(written.id, [word.text for word in listed_words(own)])
            else:
                borrowed.append((written.id, written.node.text("type")))
        self._lists = dict(maps.directions) | self._lists
        for name, other in borrowed * 2:  # twice, for one that borrows from another further down
            if other in self._lists and other not in _PLAIN and other not in kinds:
                self._extend_list(name, self._lists[other])

    def read(self, node: Node, *, of_field: bool = False, depth: int = 0) -> Type | None:
        """The type, or None after reporting. In a field, a kind means a design."""
        if isinstance(node, Sequence):
            return self._word_list(node)
        assert isinstance(node, Scalar)
        if (found := _LIST.fullmatch(node.text)) and depth < limits.NESTING:
            item = self.read(node.part(*found.span(1)), of_field=of_field, depth=depth + 1)
            return item and types.list_of(item)
        if node.text.startswith("["):
            tidy = self._context.validator.read(as_list(node), schema("common", "type"), node)
            return self._word_list(tidy) if isinstance(tidy, Sequence) else None
        if found := _DESIGN.fullmatch(node.text):
            kind = self._context.look_up(node.part(*found.span(1)), self._kinds, "kind")
            return Type(Base.DESIGN, (kind,)) if kind else None
        name = node.text.strip()
        spellings = [name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name)]
        for spelling in spellings[: None if depth else 1]:
            if found_type := self._type_named(spelling, of_field):
                self._index_name(spelling, node)
                return found_type
        return self._report_unknown(node, of_field)

    def keys(self, node: Node) -> Type | None:
        """The type after `by`."""
        found = self.read(node, of_field=True)
        if found and not (found.base in (Base.WORD, Base.DESIGN) and found.names):
            message = f"`by` must be a list of words or a kind, not {found.base.value}."
            hint = "For one per player, write `per: player`." if found.base is Base.PLAYER else ""
            self._context.report.error("wrong-value", message, node.span, hint)
            return None
        return found

    def _type_named(self, name: str, of_field: bool) -> Type | None:
        if name in self._maps.kinds and not of_field:  # rules deal with a place or a link as a cell
            return types.CELL
        if name in self._kinds:
            return Type(Base.DESIGN if of_field else Base.PIECE, (name,))
        if name in _PLAIN:
            return _PLAIN[name]
        return Type(Base.WORD, self._lists[name]) if name in self._lists else None

    def _index_name(self, name: str, written: Scalar) -> None:
        if name in self._kinds:
            self._context.report.names.use("kinds", name, written.span)
        elif name not in _PLAIN:  # the field, counter or option whose words it borrows
            self._context.report.names.use("fields", name, written.span)

    def _word_list(self, node: Sequence) -> Type:
        words: dict[str, Scalar] = {}
        for word in listed_words(node):
            if (first := words.setdefault(word.text, word)) is not word:
                related = [("first written here", first.span)]
                self._context.report.error(
                    "duplicate-id", f"`{word.text}` is listed twice.", word.span, "", related
                )
        return Type(Base.WORD, tuple(words))

    def _extend_list(self, name: str, words: Iterable[str]) -> None:
        self._lists[name] = tuple(dict.fromkeys([*self._lists.get(name, ()), *words]))

    def _report_unknown(self, node: Scalar, of_field: bool) -> Type | None:
        name = node.text.strip()
        if name in self._context.broken or not self._context.library.is_whole:
            return None
        known = [*_PLAIN, *self._kinds, *self._lists, *(CODE_TYPES if of_field else ())]
        usual = "The usual ones are `number`, `truth`, `player`, a kind, and words such as `[red, blue]`."
        meant = nearest(_OTHER_NAMES.get(name.casefold(), name), known)
        hint = Suggestion(name, meant) if meant else usual
        if name in CODE_TYPES:
            hint = f"Only a field can be of type `{name}`."
        elif "," in name:
            hint = f"A list of words goes in brackets: `[{name}]`."
        self._context.report.error("unknown-name", f"There is no type `{name}`.", node.span, hint)
        return self._type_named(meant, of_field) if meant and "," not in name else None


def listed_words(node: Node | None) -> list[Scalar]:
    if isinstance(node, Scalar) and (found := re.search(r"\[.*\]", node.text)):
        node = as_list(node.part(*found.span()))
    return [word for word in node if isinstance(word, Scalar)] if isinstance(node, Sequence) else []
