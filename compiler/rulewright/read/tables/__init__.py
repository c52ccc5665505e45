"""Spreadsheets in, nodes out.

`files` turns CSV text (`delimited`) and workbooks (`workbooks`) into a `grid` of texts, `headers` finds what
each column means, and `designs` and `changes` read the rows.
"""

from rulewright.read.tables.changes import read_changes
from rulewright.read.tables.designs import read_table

__all__ = ["read_changes", "read_table"]
