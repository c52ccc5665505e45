"""JSON and YAML lists as grids. Each item is a row, and its keys are the headers.

heroes:                                  # a tab
  - {name: Ada, stats: {hp: 3}}          # the columns `name` and `stats hp`
events:                                  # another
  storm: {text: Discard a card.}         # `storm` goes in a column `key`
"""

import json
import re
from collections.abc import Iterator

from rulewright.diagnostics import Place, Report
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.scalars import YamlScalar
from rulewright.read.tables.delimited import FENCES
from rulewright.read.tables.grid import Grid, TableError, check_size, tidy_cell
from rulewright.read.tables.headers import Vocabulary, fold
from rulewright.read.yaml_file import parse_yaml

Record = dict[str, Node]  # a row's cells, by header

_CARDS = {"cards", "cartes", "cartas", "carte", "karten", "karty", "kaarten", "kort", "ranks"}
_COURT = {"ace", "jack", "knave", "knight", "page", "queen", "king", "a", "j", "q", "k"}
_RANKS = {
    *_COURT,
    *["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    *map(str, range(21)),
}
_UNLABELLED = {"name", "title", "text", "description"}  # keys that go without saying inside a cell
_JSON_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*+"|((?<!:)//.*|/\*[\s\S]*?(?:\*/|\Z))')
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u....|\\r\\n|\\.")
_LONGEST_WORD = 30


def read_lists(
    text: str, file: Place, is_json: bool, vocabulary: Vocabulary, report: Report
) -> list[Grid] | None:
    root = _parse_json(text, file, report) if is_json else parse_yaml(text, report, file.file, file.name)
    if root is None:
        return None
    if isinstance(root, Scalar):
        hint = "It needs a list of cards, each with its keys and values."
        raise TableError("unreadable-table", "This file holds no list.", hint)
    grids: dict[str, Grid] = {}
    for tab, node in _find_lists(root, ""):
        while tab in grids:
            tab += " 2"
        grids[tab] = _make_grid(tab, list(_records_of(node, vocabulary)), file)
    return list(grids.values())


def _parse_json(text: str, file: Place, report: Report) -> Node | None:
    """JSON is YAML, apart from tabs, comments and some escapes, and that reader knows where each value is."""
    text = FENCES.sub("", text) if text.startswith("```") else text
    text = _JSON_COMMENT.sub(lambda found: re.sub(".", " ", found[1]) if found[1] else found[0], text)
    as_yaml = _ESCAPE.sub(_as_yaml_has_it, text.replace("\t", " "))
    as_read = Report()
    root = parse_yaml(as_yaml, as_read, file.file, file.name)
    if not as_read.failed:
        return root
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        at = Place(file.file, error.lineno, error.colno, 1, line, error.colno - 1, None, file.name)
        report.error("unreadable-table", f"This is not JSON: {error.msg.lower()}.", at)
        return None
    except (RecursionError, ValueError):
        pass  # over a limit, as the other reader says
    return parse_yaml(as_yaml, report, file.file, file.name)


def _as_yaml_has_it(escape: re.Match[str]) -> str:
    if escape[0] in ("\\r\\n", "\\r"):
        return "\\n"
    if len(escape[0]) == 2:
        return escape[0]
    return bytes.fromhex(escape[0].replace("\\u", "")).decode("utf-16-be", "replace")


def _find_lists(node: Node, name: str) -> Iterator[tuple[str, Node]]:
    """Every list of the file, under the keys that lead to it. A value beside them is a tab of one cell."""
    if isinstance(node, Mapping) and _has_lists(node) and not _is_one_list(node):
        for key, value in node.items():
            above = "" if fold(name) in _CARDS else name  # which goes without saying
            yield from _find_lists(value, f"{above} {key}".strip() or "other")
    else:
        yield name, node


def _is_one_list(node: Mapping) -> bool:
    """Of cards, or of decks that are told apart by their keys."""
    decks = [value for value in node.values.values() if _is_ranked(value) or _has_cards(value)]
    return len(decks) == len(node.values) > 1 or _is_ranked(node) or _is_keyed_list(node)


def _is_ranked(node: Node) -> bool:
    """A suit: `{ace: ..., 2: ..., king: ...}`. A few numbers alone are more often one card's levels."""
    keys = {fold(key) for key in node} if isinstance(node, Mapping) else set()
    return len(keys) > 1 and keys <= _RANKS and (len(keys) > 6 or bool(keys & _COURT))


def _has_cards(node: Node) -> bool:
    return isinstance(node, Mapping) and _cards_key(node) is not None


def _is_keyed_list(node: Mapping) -> bool:
    """Whether each of its values is a card: they have plain values, and no cards of their own."""
    cards = [value for value in node.values.values() if isinstance(value, Mapping) and not _cards_key(value)]
    cards = [card for card in cards if not _is_ranked(card)]
    has_values = all(any(isinstance(part, Scalar) for part in card.values.values()) for card in cards)
    return len(cards) == len(node.values) and has_values


def _has_lists(node: Mapping) -> bool:
    return not all(isinstance(value, Scalar) for value in node.values.values())


def _cards_key(node: Mapping) -> str | None:
    """The key under which a deck has its cards."""
    lists = (key for key, value in node.items() if not isinstance(value, Scalar))
    return next((key for key in lists if fold(key) in _CARDS or _is_suit(node[key])), None)


def _is_suit(node: Node) -> bool:
    """As opposed to a card's table of outcomes for a roll of the dice."""
    return isinstance(node, Mapping) and _is_ranked(node) and any(fold(key) in _COURT for key in node)


def _records_of(node: Node, vocabulary: Vocabulary) -> Iterator[Record]:
    if isinstance(node, Scalar):
        yield {"text": node}
    elif isinstance(node, Mapping):
        for key, value in node.pairs():
            yield from _keyed_records(key, value, vocabulary)
    else:
        for item in node:
            yield from _item_records(item, vocabulary)


def _keyed_records(key: Scalar, value: Node, vocabulary: Vocabulary) -> Iterator[Record]:
    is_deck = _is_ranked(value) or _has_cards(value)
    for record in (_records_of if _is_ranked(value) else _item_records)(value, vocabulary):
        header = "deck" if is_deck else "key"
        yield {f"own {header}" if header in record else header: key} | record


def _item_records(item: Node, vocabulary: Vocabulary) -> Iterator[Record]:
    if isinstance(item, Scalar):
        yield {"text": item}
    elif isinstance(item, Sequence):
        yield {f"item {n}": value for n, value in enumerate(item, 1)}
    elif key := _cards_key(item):
        deck = {f"deck {name}": value for name, value in item.items() if name != key}
        yield from (record | deck for record in _records_of(item[key], vocabulary))
    elif len(item.values) == 1 and _is_keyed_list(item):  # `- Well: {cost: 1}`
        yield from _records_of(item, vocabulary)
    elif len(item.values) == 1 and isinstance(cards := next(iter(item.values.values())), Sequence):
        suit = next(iter(item.keys.values()))  # `- hearts: [...]`
        yield from ({"deck": suit} | record for record in _records_of(cards, vocabulary))
    else:
        yield dict(_cells_of(item, "", vocabulary))


def _cells_of(item: Mapping, above: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Node]]:
    """A mapping inside a card gives a column for each key, unless it is one field: `cost: {wood: 1}`."""
    for key, value in item.items():
        header = f"{above} {key}".strip()
        if isinstance(value, Mapping) and not _is_one_field(header, value, vocabulary):
            yield from _cells_of(value, header, vocabulary)
        else:
            yield header, value


def _is_one_field(header: str, value: Mapping, vocabulary: Vocabulary) -> bool:
    return bool(vocabulary.field(header)) and not any(map(vocabulary.knows, _headers_in(value, header)))


def _headers_in(item: Mapping, above: str) -> Iterator[str]:
    for key, value in item.items():
        yield f"{above} {key}"
        if isinstance(value, Mapping):
            yield from _headers_in(value, f"{above} {key}")


def _make_grid(tab: str, records: list[Record], file: Place) -> Grid:
    headers = list(dict.fromkeys(header for record in records for header in record))
    check_size(len(records), len(records) * len(headers))
    grid = Grid(file.file, file.name, tab, [[tidy_cell(header) for header in headers]])
    for row, record in enumerate(records, 1):
        grid.rows.append(
            [tidy_cell(_as_text(record[header])) if header in record else "" for header in headers]
        )
        for column, header in enumerate(headers):
            if header in record:
                grid.places[row, column] = at = _start_of(record[header])
                grid.places.setdefault((0, column), at)
                grid.places.setdefault((row, 0), at)
                if isinstance(cell := record[header], Sequence) and sum(map(_is_record, cell)) > 2:
                    grid.nested.add(tidy_cell(header))
    return grid


def _as_text(node: Node) -> str:
    """As it would be typed in one cell: `a, b` or `wood: 1, stone: 2`, and a line for each sentence."""
    if isinstance(node, Scalar):
        is_null = isinstance(node, YamlScalar) and not node.style and node.text in ("null", "~")
        return "" if is_null else node.text
    if isinstance(node, Mapping):
        return ", ".join(f"{key}: {text}" for key, value in node.items() if (text := _as_text(value)))
    items = [text for item in node if (text := _as_line(item))]
    are_words = all(len(item) <= _LONGEST_WORD and not re.search(r"[,.·]", item) for item in items)
    return (", " if are_words else "\n").join(items)


def _is_record(node: Node) -> bool:
    return isinstance(node, Mapping) and len(node.values) > 1


def _as_line(item: Node) -> str:
    """`{name: Bite, damage: 2}` gives `Bite · damage: 2`."""
    if not isinstance(item, Mapping):
        return _as_text(item)
    texts = {key: text for key, value in item.items() if (text := _as_text(value))}
    return " · ".join(text if fold(key) in _UNLABELLED else f"{key}: {text}" for key, text in texts.items())


def _start_of(node: Node) -> Place:
    """Where it starts. The place of a whole quoted text takes long to find in a file of one line."""
    if isinstance(node, YamlScalar):
        return node.file.place(*node.start)
    return node.span.place
