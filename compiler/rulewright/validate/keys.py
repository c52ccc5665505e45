"""Keys that don't belong where they stand: misspelt, another word for it, or indented wrongly.

prise: 3      Unknown field `prise`. Did you mean `price`?
"""

from collections.abc import Collection

from rulewright.diagnostics import Report, listed, nearest, one_slip_from
from rulewright.read.nodes import Mapping, Node, Scalar

# Words that people reach for, which no spelling check would connect with the key.
_OTHER_WORDS = {
    "next_to": "neighbours neighbors adjacent borders connections",
    "faces": "sides",
    "count": "copies qty quantity amount",
    "text": "description desc",
    "start": "initial starts default",
    "image": "picture art",
    "name": "title",
    "is": "value",
    "requires": "needs",
    "visible": "visibility hidden",
    "effect": "ability",
    "price": "cost",
    "cost": "price",
    "during": "when phase",
    "per": "per_player",
    "credits": "author authors designer",
    "kinds": "types",
    "zones": "decks piles areas",
    "counters": "resources tracks",
    "values": "variables constants",
}
_SYNONYMS = {word: key for key, words in _OTHER_WORDS.items() for word in words.split()}
_MOST_LISTED = 40


def meant_key(name: str, candidates: Collection[str]) -> str | None:
    """The key that an unknown one most likely stands for."""
    synonym = _SYNONYMS.get(name.casefold())
    if synonym in candidates:
        return synonym
    return nearest(name, candidates, 0.75) or (one_slip_from(name, candidates) if len(name) > 2 else None)


def advise_on_key(key: Scalar, node: Mapping, known: Collection[str], owner: Scalar | None) -> str | None:
    """For an unknown key that is no slip for a missing one. None if its place doesn't explain it."""
    value, place = node[key.text], key.span.place
    if is_blank(value) and place.excerpt[: place.offset].rstrip().endswith(","):
        return "Inside `{ }` a comma ends a text, so put the whole text in quotes."
    if twin := meant_key(key.text, known):
        return f"Did you mean `{twin}`? That is already given."
    if not isinstance(value, Mapping):
        return None
    names = list(node)
    above = names[max(0, names.index(key.text) - 1)]
    if above in known and is_blank(node[above]):
        return f"If it belongs under `{above}`, indent it further than that."
    if owner and "name" in known and sum(name in known for name in value) * 2 > len(value.values):
        return f"If it is an entry of its own, line it up with `{owner.text}`."
    if "cards" in known and "kind" in value:
        return "If it is a card, indent it under a line `cards:`."
    return None


def all_fields(known: Collection[str], otherwise: str) -> str:
    return f"The fields here are {listed(known, 'and', _MOST_LISTED)}. {otherwise}".strip()


def regroup_stray_fields(section: Mapping, fields: Collection[str], report: Report) -> Mapping:
    """The section, with fields that stand among its ids reported once, and put under the id above them."""
    if not any(_is_stray(name, value, fields) for name, value in section.items()):
        return section
    tidy = Mapping(section.span)
    tidy.dropped |= section.dropped
    owner, entry = None, None  # the id above, and its entry once it has taken in a stray
    for key, value in section.pairs():
        if not (key.text in fields if entry else _is_stray(key.text, value, fields)):
            tidy.put(key, value)
            owner, entry = key, None
            continue
        if entry is None:
            entry = Mapping(key.span)
            hint = "Write an id and a colon on a line above it, and indent the fields under that."
            if owner:
                hint = f"Indent the fields of `{owner.text}` further than `{owner.text}` itself."
                entry = _copy_mapping(tidy[owner.text])
                tidy.put(owner, entry)
            report.error(
                "bad-indent", f"`{key.text}` is a field, but stands where an id goes.", key.span, hint
            )
        entry.put(key, value)
    return tidy


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_blank


def _is_stray(name: str, value: Node, fields: Collection[str]) -> bool:
    return not isinstance(value, Mapping) and name in fields and not is_blank(value)


def _copy_mapping(node: Node) -> Mapping:
    copy = Mapping(node.span)
    if isinstance(node, Mapping):
        copy.keys, copy.values, copy.dropped = dict(node.keys), dict(node.values), dict(node.dropped)
    return copy
