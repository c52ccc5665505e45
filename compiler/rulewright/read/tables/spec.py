"""What a pack says about its table, under `cards:`."""

from dataclasses import dataclass, field

from rulewright.read.nodes import Mapping, Node, Scalar, Sequence


@dataclass(frozen=True, slots=True)
class Spec:
    sheets: list[tuple[Scalar, Scalar | None]] = field(default_factory=list)  # each tab, and its kind
    columns: list[tuple[Scalar, Scalar]] = field(default_factory=list)  # a header, and its field
    ignore: list[Scalar] = field(default_factory=list)
    skip: list[tuple[Scalar, list[Scalar]]] = field(default_factory=list)  # a header, and values under it
    kind: Scalar | None = None
    number_repeats: bool = False


def spec_of(node: Mapping | None) -> Spec:
    """The node has passed the schema, which reports what has the wrong shape."""
    if node is None:
        return Spec()
    sheets = node.get("sheets")
    return Spec(
        sheets=[(tab, None) for tab in _texts(sheets)] + [(tab, _text(k)) for tab, k in _pairs(sheets)],
        columns=[(header, to) for header, to in _pairs(node.get("columns")) if isinstance(to, Scalar)],
        ignore=_texts(node.get("ignore")),
        skip=[(header, _texts(values)) for header, values in _pairs(node.get("skip"))],
        kind=_text(node.get("kind")),
        number_repeats=any(answer.text == "yes" for answer in _texts(node.get("number_repeats"))),
    )


def _text(node: Node | None) -> Scalar | None:
    return node if isinstance(node, Scalar) and node.text else None


def _texts(node: Node | None) -> list[Scalar]:
    items = node.items if isinstance(node, Sequence) else [node]
    return [item for item in items if isinstance(item, Scalar)]


def _pairs(node: Node | None) -> list[tuple[Scalar, Node]]:
    return list(node.pairs()) if isinstance(node, Mapping) else []
