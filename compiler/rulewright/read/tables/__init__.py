"""Spreadsheets in, nodes out.

`files` turns CSV text (`delimited`), `workbooks` and JSON or YAML `lists` into a `grid` of texts. `layout`
finds the tables on it, `headers` and `columns` what each column means under the pack's `spec`, and `designs`
and `changes` read the rows. Nothing here guesses: `starters.from_table` does, and writes its guesses down.
"""

from rulewright.read.tables.changes import read_changes
from rulewright.read.tables.designs import read_table

__all__ = ["read_changes", "read_table"]
