"""YAML in, nodes out.

Nodes are composed here from the parser's events. That way a limit stops a hostile file before it has
cost anything, and no tag can make an object.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rulewright import limits
from rulewright.diagnostics import Place, Report, Span
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.scalars import File, YamlScalar
from rulewright.read.slips import (
    CODE_KEYS,
    QUOTE_IT,
    TOO_DEEP,
    Slip,
    botched_bar,
    explain_yaml_error,
    glued_colon,
)
from rulewright.read.text import read_text
from rulewright.read.yaml_parser import Parser
from rulewright.sources import Sources

_OTHER_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # YAML counts these as lines, and editors don't
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_WORD_PROCESSED = ("{\\rtf", "PK\x03\x04")
_SELF_CONTAINED = re.compile(r" *(name|plural|text|flavor|credits|note|effect):")  # they declare no names
_MOST_SLIPS = 20


def read_yaml(path: Path, report: Report, name: str = "", sources: Sources | None = None) -> Node | None:
    """The file's content, or None if a mistake, now reported, keeps it from being read."""
    text = read_text(path, report, name, sources)
    return None if text is None else parse_yaml(text, report, str(path), name)


def parse_yaml(text: str, report: Report, path: str, name: str = "") -> Node | None:
    text = _OTHER_LINE_BREAKS.sub(" ", text.rstrip("\x1a"))
    file = File(path, name, text.split("\n"))
    if text.startswith(_WORD_PROCESSED):
        hint = "Save it as plain text. In TextEdit, choose Format, then Make Plain Text."
        report.error("bad-yaml", "This is a word processor's document.", Place(path, name=name), hint)
        return None
    if found := _UNPRINTABLE.search(text):
        line, column = (
            text.count("\n", 0, found.start()),
            found.start() - text.rfind("\n", 0, found.start()) - 1,
        )
        message = f"There is an invisible character here (U+{ord(found[0]):04X})."
        report.error(
            "bad-yaml", message, file.place(line, column), "Delete it, or save the file as plain text."
        )
        return None
    try:
        return _Composer(text, file, report).document()
    except yaml.MarkedYAMLError as error:
        return _without_slips(error, file, report)
    except _Refusal:
        return None


def peek_at_key(text: str, key: str) -> str | None:
    """The text under one top-level key, reading no further than that."""
    loader = Parser(_UNPRINTABLE.sub(" ", text))
    depth, seen, wanted = 0, 0, False
    try:
        while (event := loader.get_event()) and depth <= limits.NESTING:
            if depth == 1:
                value = event.value if isinstance(event, yaml.ScalarEvent) else None
                if wanted:
                    return value
                wanted, seen = seen % 2 == 0 and value == key, seen + 1
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
    except yaml.YAMLError:
        pass
    return None


def _without_slips(error: yaml.MarkedYAMLError, file: File, report: Report) -> Node | None:
    """Report the error, and while it is a known slip, mend it in a copy and look for the next.

    If each slip surely spoilt one value and no more, the rest is given back, to be checked in the same run.
    """
    lines, spoilt, is_sure = list(file.lines), set(), True
    slip = explain_yaml_error(error, lines)
    for _ in range(_MOST_SLIPS):
        _report_slip(slip, file, report)
        if slip.mended is None:
            break
        is_sure &= slip.code != "bad-yaml" and _SELF_CONTAINED.match(slip.mended) is not None
        lines[slip.line] = slip.mended
        spoilt.add(slip.line)
        try:
            rest = _Composer("\n".join(lines), file, Report(), spoilt).document()
        except _Refusal:
            break
        except yaml.MarkedYAMLError as another:
            last, slip = slip, explain_yaml_error(another, lines)
            if slip.mended is None or slip.line <= last.line:  # this may only be the result of the mending
                break
        else:
            return rest if is_sure else None
    return None


def _report_slip(slip: Slip, file: File, report: Report) -> None:
    report.error(slip.code, slip.message, file.place(slip.line, slip.column, slip.length), slip.hint)


class _Refusal(Exception):
    """Reading stops here, for a reason that has been reported."""


@dataclass(slots=True)
class _Anchor:
    node: Node
    size: int
    height: int


class _Composer:
    def __init__(self, text: str, file: File, report: Report, spoilt: Collection[int] = ()) -> None:
        """What is on a `spoilt` line is dropped, as its slip is reported."""
        self._next = Parser(text).get_event
        self._spoilt = spoilt
        self._file = file
        self._report = report
        self._anchors: dict[str, _Anchor] = {}
        self._unused: dict[str, Any] = {}  # anchors on plain texts, which may be a `&` meant as a character
        self._keys: list[str] = []  # those that the current node is under
        self._size = 0  # nodes so far, with those that aliases stand for
        self._aliased = 0
        self._deepest = 0

    def document(self) -> Node:
        found: Node | None = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._compose_node(event, 0)
            if isinstance(node, Scalar) and node.is_blank:
                continue
            if found is not None:
                hint = "Remove the `---` above it, or move the rest to a file of its own."
                raise self._refuse("bad-yaml", "A second document starts here.", event, hint)
            found = node
        for name, event in self._unused.items():
            message = f"`&{name}` is read as a label, and is not part of the text."
            self._report.warning("needs-quotes", message, self._span_of(event), QUOTE_IT)
        return found or Mapping(Span(YamlScalar("", self._file, "", (0, 0), (0, 0)), 0, 0))

    def _compose_node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._follow_alias(event, depth)
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            raise self._refuse("needs-quotes", "A text can't start with `!`.", event, QUOTE_IT)
        if event.anchor is not None:
            return self._compose_anchored(event, depth)
        self._size += 1
        if kind is yaml.ScalarEvent:
            return self._compose_scalar(event)
        self._note_depth(depth + 1, event)
        return (
            self._compose_mapping(event, depth + 1)
            if kind is yaml.MappingStartEvent
            else self._compose_list(event, depth + 1)
        )

    def _compose_scalar(self, event: Any) -> Scalar:
        start, end, text = event.start_mark, event.end_mark, event.value
        if end.line > start.line:
            self._check_spread(event)
        if event.style == '"':  # escapes can spell what the file itself was cleared of
            text = unicodedata.normalize("NFC", text)
            if _UNPRINTABLE.search(text):
                hint = "To show a `\\`, write it twice, or use single quotes."
                raise self._refuse(
                    "bad-yaml", "A `\\` in this text makes an invisible character.", event, hint
                )
        return YamlScalar(
            text, self._file, event.style or "", (start.line, start.column), (end.line, end.column)
        )

    def _check_spread(self, event: Any) -> None:
        """A text may only have come to span several lines by a slip on its first."""
        lines, end = self._file.lines, event.end_mark
        if event.style in ("'", '"') and lines[end.line].startswith("#", end.column):  # at a colour's quote
            raise self._refuse(
                "bad-yaml", "This quote is never closed.", event, f"End the text with {event.style}."
            )
        if not event.style and (slip := botched_bar(event.start_mark.line, lines)):
            _report_slip(slip, self._file, self._report)
            raise _Refusal

    def _compose_list(self, opening: Any, depth: int) -> Sequence:
        node = Sequence(self._span_of(opening))
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            node.items.append(self._compose_node(event, depth))
        if opening.flow_style:
            node.written = self._read_verbatim(opening.end_mark, event.end_mark)
        return node

    def _compose_mapping(self, opening: Any, depth: int) -> Mapping:
        node = Mapping(self._span_of(opening))
        merged: list[Node] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._compose_node(event, depth)
            if not isinstance(key, Scalar):
                raise self._refuse("needs-quotes", "Brackets can't be used like this.", event, QUOTE_IT)
            self._keys.append(key.text)
            value = self._compose_node(self._next(), depth)
            self._keys.pop()
            if self._spoilt and event.start_mark.line in self._spoilt:
                node.dropped[key.text] = value
            elif opening.flow_style and ":" in key.text and isinstance(value, Scalar) and value.is_blank:
                self._unglue(node, key)
            elif ":{" in key.text and (slip := glued_colon(event.start_mark.line, self._file.lines)):
                _report_slip(
                    slip, self._file, self._report
                )  # `cost:{wood: 2}` is sound YAML, with an odd key
                node.dropped[key.text.partition(":")[0]] = value
            elif key.text == "<<":
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in node.values:
                self._report_repeated_key(node, key, value, depth)
            else:
                node.put(key, value)
        for other in merged:
            self._merge_keys(node, other)
        return node

    def _unglue(self, node: Mapping, glued: Scalar) -> None:
        colon = glued.text.index(":")
        key, value = glued.part(0, colon), glued.part(colon + 1, len(glued.text))
        hint = f"Write `{key.text}: {value.text}`."
        self._report.error("missing-space", "A space is missing after the colon.", glued.span, hint)
        if re.fullmatch(r"[\w -]+", value.text):
            node.put(key, value)
        else:  # with the space, YAML would have read it differently
            node.dropped[key.text] = value

    def _report_repeated_key(self, node: Mapping, key: Scalar, value: Node, depth: int) -> None:
        if " " in key.text and any(outer in CODE_KEYS for outer in self._keys):
            return  # lines of code that lack their `|`, which validation reports
        first = node[key.text]
        hint = "Keep one of the two."
        if depth == 1 and isinstance(first, Mapping) and isinstance(value, Mapping):
            self._merge_keys(first, value)  # so that uses of the second section's entries stay quiet
            hint = "Put all the entries under one of the two."
        related = [("first written here", node.keys[key.text].span)]
        self._report.error("duplicate-key", f"`{key.text}` is written twice.", key.span, hint, related)

    def _merge_keys(self, node: Mapping, other: Node) -> None:
        if not isinstance(other, Mapping):
            hint = "Write `<<: *name`, where `&name` labels an entry above."
            self._report.error("bad-yaml", "`<<` can only copy keys and their values.", other.span, hint)
            raise _Refusal
        for key, value in other.pairs():
            if key.text not in node:
                node.put(key, value)
        node.dropped |= {name: value for name, value in other.dropped.items() if name not in node}

    def _compose_anchored(self, event: Any, depth: int) -> Node:
        name, event.anchor = event.anchor, None
        size, deepest, self._deepest = self._size, self._deepest, depth
        node = self._compose_node(event, depth)
        self._anchors[name] = _Anchor(node, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        if isinstance(node, YamlScalar) and not node.style:
            self._unused[name] = event
        return node

    def _follow_alias(self, event: Any, depth: int) -> Node:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            message = f"`*{event.anchor}` copies what is labelled `&{event.anchor}`, and nothing above it is."
            raise self._refuse("needs-quotes", message, event, "If it is a text, put it in quotes.")
        self._unused.pop(event.anchor, None)
        self._size += anchor.size
        self._aliased += anchor.size
        if self._aliased > limits.ALIAS_NODES:
            message = f"The copies made with `*` are over the limit of {limits.ALIAS_NODES:,} values."
            raise self._refuse("over-limit", message, event)
        self._note_depth(depth + anchor.height, event)
        return anchor.node

    def _note_depth(self, depth: int, event: Any) -> None:
        if depth > limits.NESTING:
            raise self._refuse("over-limit", TOO_DEEP, event)
        self._deepest = max(self._deepest, depth)

    def _read_verbatim(self, after_bracket: Any, end: Any) -> Scalar:
        lines = self._file.lines[after_bracket.line : end.line + 1]
        column = after_bracket.column - 1
        if len(lines) == 1:
            text = lines[0][column : end.column]
        else:
            text = "\n  ".join([lines[0][column:], *lines[1:-1], lines[-1][: end.column]])
        return YamlScalar(text, self._file, "", (after_bracket.line, column), (end.line, end.column))

    def _span_of(self, event: Any) -> Span:
        position = (event.start_mark.line, event.start_mark.column)
        return Span(YamlScalar("", self._file, "", position, position), 0, 0)

    def _refuse(self, code: str, message: str, event: Any, hint: str = "") -> _Refusal:
        self._report.error(code, message, self._span_of(event), hint)
        return _Refusal()
