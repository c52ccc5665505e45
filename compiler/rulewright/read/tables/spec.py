"""What a pack says about its table, under `cards:`. A tab may have settings of its own:

table: cards.xlsx
ignore: [Artist]
sheets:
  Buildings: building
  Events: {kind: event, columns: {Title: name}}
"""

import json
import re
from collections.abc import Collection, Iterator

from rulewright.read.nodes import Mapping, Node, Scalar
from rulewright.read.tables.headers import Vocabulary, plain_text

QUOTED_HEADER = re.compile(r"\{([^{}]+)\}")  # in `unnamed`


class Spec:
    def __init__(self, node: Mapping, file: str) -> None:
        """The node has passed the schema. It is empty if the pack only names the file."""
        self._node, self._file = node, file
        columns, reverse, skip = (node.mapping(key) for key in ("columns", "reverse", "skip"))
        # Each header with its field, and each header with the values to skip.
        self.columns = [(header, to) for header, to in columns.pairs() if isinstance(to, Scalar)]
        self.reverse = [(header, to) for header, to in reverse.pairs() if isinstance(to, Scalar)]
        self.skip = [(header, skip.scalars(header.text)) for header in skip.keys.values()]
        self.ignore = node.scalars("ignore")
        self.as_shown = node.scalars("as_shown")
        self.fill_down = node.scalars("fill_down")
        groups = node.mapping("groups")
        # Each heading's text, with the field that it gives to the rows under it.
        self.groups = {
            plain_text(heading.text): field
            for field in groups.keys.values()
            for heading in groups.scalars(field.text)
        }
        self.header_rows = node.scalars("header_row")
        self.blanks = {blank.text.casefold() for blank in node.scalars("blanks")}
        self.kind = node.scalar("kind")
        self.unnamed = node.scalar("unnamed")
        self.number_repeats = node.text("number_repeats") == "yes"
        self.allow_errors = node.text("allow_errors") == "yes"

    def tabs(self) -> Iterator[tuple[Scalar, "Spec"]]:
        """The tabs that it names, each with the settings that hold there."""
        for tab in self._node.scalars("sheets"):
            yield tab, self
        for tab, own in self._node.mapping("sheets").pairs():
            yield tab, Spec(self._overlay_settings(own), self._file)

    def vocabulary(self, fields: Collection[str]) -> Vocabulary:
        own = {header.text: field.text for header, field in self.columns + self.reverse}
        unread = [header.text for header in self.ignore] + [header.text for header, _ in self.skip]
        return Vocabulary(fields, own, unread)

    def named_headers(self) -> Iterator[Scalar]:
        """Those that the table must have. A column that is ignored may well be gone."""
        yield from (header for header, _ in self.skip)
        yield from (header for header, _ in self.columns + self.reverse)
        yield from self.as_shown + self.fill_down
        if self.unnamed:
            yield from (self.unnamed.part(*at.span(1)) for at in QUOTED_HEADER.finditer(self.unnamed.text))

    def advice(self, setting: str) -> str:
        """How to add a setting to what the pack has now."""
        if "table" not in self._node:
            return f"write `{{table: {as_typed(self._file)}, {setting}}}` where the pack names this file"
        return f"write `{setting}` beside `table:`"

    def _overlay_settings(self, own: Node) -> Mapping:
        settings = Mapping(own.span)
        for key, value in self._node.pairs():
            settings.put(key, value)
        if isinstance(own, Scalar):
            settings.put(own.respelt("kind"), own)
        elif isinstance(own, Mapping):
            for key, value in own.pairs():
                settings.put(key, value)
        return settings


def as_typed(text: str) -> str:
    """The text as it must be written between brackets in YAML."""
    return text if re.fullmatch(r"\w[\w .'/-]*", text) else json.dumps(text, ensure_ascii=False)
