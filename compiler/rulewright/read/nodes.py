"""What a file says, before any type is known: texts, mappings and lists, each with its place."""

from collections.abc import ItemsView, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from rulewright.diagnostics import Place, Span


class Scalar:
    """A text as it was typed. The declared type decides later whether it is a number or a yes."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def place(self, start: int, end: int) -> Place:
        """Where these characters of the text are in the file."""
        raise NotImplementedError

    @property
    def span(self) -> Span:
        return tuple.__new__(Span, (self, 0, len(self.text)))  # twice as quick as `Span(...)`

    @property
    def is_blank(self) -> bool:
        """Whether nothing was written here, not even empty quotes."""
        return not self.text

    @property
    def is_folded(self) -> bool:
        """Whether it was written on several lines, which YAML has joined."""
        return False

    def opening(self) -> Span:
        """Where a `|` would go to keep its lines apart."""
        return self.span

    def comment(self) -> Place | None:
        """A comment after it that looks like part of the text, as in `Draw #2 cards`."""
        return None

    def part(self, start: int, end: int) -> "Scalar":
        """A stretch of the text that still knows its place."""
        return Part(self.text[start:end], self, start)

    def respelt(self, text: str) -> "Scalar":
        """The text that this one stands for, at the same place."""
        return Respelt(text, self)

    def __repr__(self) -> str:
        return f"Scalar({self.text!r})"


# These two are equal if they are made alike from one text, as they are made again for each analysis.
@dataclass(slots=True, repr=False, unsafe_hash=True)
class Part(Scalar):
    text: str
    whole: Scalar
    offset: int

    def place(self, start: int, end: int) -> Place:
        return self.whole.place(self.offset + start, self.offset + end)


@dataclass(slots=True, repr=False, unsafe_hash=True)
class Respelt(Scalar):
    text: str
    original: Scalar

    def place(self, start: int, end: int) -> Place:
        return self.original.span.place


class Placed(Scalar):
    """A text with one position for all of it, such as a spreadsheet's cell. Only the underline moves."""

    __slots__ = ("at",)

    def __init__(self, text: str, at: Place) -> None:
        self.text, self.at = text, at

    def place(self, start: int, end: int) -> Place:
        first = self.text.rfind("\n", 0, start) + 1
        line = self.text[first:].partition("\n")[0]
        length = max(1, min(end, first + len(line)) - start)
        return replace(self.at, excerpt=line, offset=start - first, length=length)


class Mapping:
    """Keys and their values, in the order written. `span` is where it starts."""

    __slots__ = ("dropped", "keys", "span", "values")

    def __init__(self, span: Span) -> None:
        self.span = span
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}
        self.dropped: dict[str, Node] = {}  # what was taken out for a mistake that is reported

    def put(self, key: Scalar, value: "Node") -> None:
        self.keys[key.text] = key
        self.values[key.text] = value

    def get(self, name: str) -> "Node | None":
        return self.values.get(name)

    def scalar(self, name: str) -> Scalar | None:
        found = self.values.get(name)
        return found if isinstance(found, Scalar) else None

    def text(self, name: str, otherwise: str = "") -> str:
        found = self.values.get(name)
        return found.text if isinstance(found, Scalar) else otherwise

    def scalars(self, name: str) -> list[Scalar]:
        """The texts in the list under this key. A single text counts as a list of one."""
        found = self.values.get(name)
        items = found.items if isinstance(found, Sequence) else [found]
        return [item for item in items if isinstance(item, Scalar)]

    def mapping(self, name: str) -> "Mapping":
        """The mapping under this key, or an empty one."""
        found = self.values.get(name)
        return found if isinstance(found, Mapping) else Mapping(self.span)

    def items(self) -> ItemsView[str, "Node"]:
        return self.values.items()

    def pairs(self) -> Iterator[tuple[Scalar, "Node"]]:
        """Like `items`, with keys that know their place."""
        return zip(self.keys.values(), self.values.values(), strict=True)

    def __getitem__(self, name: str) -> "Node":
        return self.values[name]

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def __repr__(self) -> str:
        return f"Mapping({self.values!r})"


class Sequence:
    """A list. `span` is where it starts."""

    __slots__ = ("items", "span", "written")

    def __init__(self, span: Span, items: list["Node"] | None = None) -> None:
        self.span = span
        self.items = items or []
        self.written: Scalar | None = None  # `[3, 4]` as it was typed, which is also an expression

    def __iter__(self) -> Iterator["Node"]:
        return iter(self.items)

    def __repr__(self) -> str:
        return f"Sequence({self.items!r})"


Node: TypeAlias = Scalar | Mapping | Sequence


def plain(node: Node) -> object:
    """The node as dicts, lists and strings."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node]
    return {name: plain(value) for name, value in node.items()}
