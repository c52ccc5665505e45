"""The kinds, fields and counters that a pack gets by having places, dice or tiles with sides.

They are written out here as a pack would write them, and linked like its own:

    dice: {plain: {faces: 1-6}}    # brings the kind `die`, its field `faces` and the counter `face`

A pack without them keeps all those names for itself.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from rulewright.link.context import Context
from rulewright.link.documents import Document
from rulewright.link.entries import Written, overlay_keys
from rulewright.read import Mapping, Node, Scalar, Sequence

Data: TypeAlias = "str | list[str] | dict[str, Data]"

PLACE, LINK, DIE = "place", "link", "die"
_SEVERAL_PLACES: Data = {"type": "list of place", "optional": "yes"}
_KINDS: dict[str, tuple[tuple[str, ...], Data]] = {  # with the sections that bring each
    PLACE: (
        ("places", "links"),
        {
            "fields": {
                "x": {"optional": "yes"},
                "y": {"optional": "yes"},
                "on": {"type": "board", "optional": "yes"},
                "next_to": _SEVERAL_PLACES,
                "leads_to": _SEVERAL_PLACES,
            }
        },
    ),
    LINK: (
        ("places", "links"),
        {
            "fields": {
                "from": {"type": PLACE},
                "to": {"type": PLACE},
                "length": {"default": "1", "min": "0"},
                "one_way": {"type": "truth", "optional": "yes"},
            }
        },
    ),
    DIE: (
        ("dice",),
        {
            "plural": "dice",
            "fields": {
                "faces": {"type": "list of number"},
                "symbols": {"type": "list of word", "optional": "yes"},
            },
        },
    ),
}


def built_in_kinds(context: Context) -> dict[str, Scalar]:
    """Those that this pack has, each with the key of the section that brings it."""
    keys = [key for document in _content_documents(context) for key in document.node.keys.values()]
    found = {kind: [key for key in keys if key.text in sections] for kind, (sections, _) in _KINDS.items()}
    return {kind: keys[0] for kind, keys in found.items() if keys}


def kinds_with_implied(context: Context, game: Written) -> Iterator[Written]:
    """The pack's kinds. The game's own declaration of a built-in one adds to that."""
    own = [_with_sides(written) for written in context.section("kinds")]
    for kind, at in built_in_kinds(context).items():
        implied = implied_entry(kind, {"is": "token"}, at, game.document)
        node = overlay_keys(implied.node, _as_mapping(_KINDS[kind][1], at))
        added = next((each for each in own if each.id == kind and not context.needs(each)), None)
        if added is None:
            yield replace(implied, node=node)
        else:
            own.remove(added)
            yield replace(added, node=_with_fields(overlay_keys(node, added.node), node.mapping("fields")))
    yield from own


def implied_entry(name: str, data: Data, at: Scalar, document: Document) -> Written:
    """An entry that messages place at the key which brings it."""
    return Written(at.respelt(name), _as_mapping(data, at), document)


def _with_sides(kind: Written) -> Written:
    words = kind.node.scalars("sides")
    if not words:
        return kind
    at = kind.node.keys["sides"]
    fields: Data = {
        "sides": {"type": f"list of [{', '.join(word.text for word in words)}]"},
        "joins": {"type": "list of number", "optional": "yes"},
    }
    return replace(kind, node=_with_fields(kind.node, _as_mapping(fields, at)))


def _with_fields(kind: Mapping, fields: Mapping) -> Mapping:
    both = overlay_keys(kind, Mapping(kind.span))
    key = kind.keys.get("fields") or next(iter(fields.keys.values())).respelt("fields")
    both.put(key, overlay_keys(fields, kind.mapping("fields")))
    return both


def _content_documents(context: Context) -> Iterator[Document]:
    return (document for document in context.documents if document.role != "translation")


def _as_mapping(data: Data, at: Scalar) -> Mapping:
    assert isinstance(data, dict)
    node = Mapping(at.span)
    for name, value in data.items():
        node.put(at.respelt(name), _as_node(value, at))
    return node


def _as_node(data: Data, at: Scalar) -> Node:
    if isinstance(data, str):
        return at.respelt(data)
    if isinstance(data, list):
        return Sequence(at.span, [at.respelt(item) for item in data])
    return _as_mapping(data, at)
