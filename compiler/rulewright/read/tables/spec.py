"""What a pack says about its table, under `cards:`."""

import json
import re

from rulewright.read.nodes import Mapping, Scalar


class Spec:
    def __init__(self, node: Mapping, file: str) -> None:
        """The node has passed the schema. It is empty if the pack only names the file."""
        tabs, columns, skip = (node.mapping(key) for key in ("sheets", "columns", "skip"))
        # Each tab with its kind, each header with its field, and each header with the values to skip.
        self.sheets = [(tab, tabs.scalar(tab.text)) for tab in (*node.scalars("sheets"), *tabs.keys.values())]
        self.columns = [(header, to) for header, to in columns.pairs() if isinstance(to, Scalar)]
        self.skip = [(header, skip.scalars(header.text)) for header in skip.keys.values()]
        self.ignore = node.scalars("ignore")
        self.kind = node.scalar("kind")
        self.number_repeats = node.text("number_repeats") == "yes"
        self._bare_file = "" if "table" in node else as_typed(file)

    def advice(self, setting: str) -> str:
        """How to add a setting to what the pack has now."""
        if self._bare_file:
            return f"write `{{table: {self._bare_file}, {setting}}}` where the pack names this file"
        return f"write `{setting}` beside `table:`"


def as_typed(text: str) -> str:
    """The text as it must be written between brackets in YAML."""
    return text if re.fullmatch(r"\w[\w .'/-]*", text) else json.dumps(text, ensure_ascii=False)
