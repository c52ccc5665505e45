"""What a pack says about its table, under `cards:`."""

from dataclasses import dataclass, field

from rulewright.read.nodes import Mapping, Scalar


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
    tabs, columns, skip = (node.mapping(key) for key in ("sheets", "columns", "skip"))
    return Spec(
        sheets=[(tab, tabs.scalar(tab.text)) for tab in (*node.scalars("sheets"), *tabs.keys.values())],
        columns=[(header, to) for header, to in columns.pairs() if isinstance(to, Scalar)],
        ignore=node.scalars("ignore"),
        skip=[(header, skip.scalars(header.text)) for header in skip.keys.values()],
        kind=node.scalar("kind"),
        number_repeats=node.text("number_repeats") == "yes",
    )
