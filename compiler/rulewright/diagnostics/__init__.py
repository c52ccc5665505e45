"""Places in the designer's files, and the messages that point at them.

A stage tells a `report` of a mistake at one of the `places`, and `render` underlines it for the terminal.
Each code has a page in `codes/`, and `names` is the index of where every name is defined and used.
"""

from rulewright.diagnostics.names import NameIndex, Symbol
from rulewright.diagnostics.places import Origin, Place, Span
from rulewright.diagnostics.report import (
    Diagnostic,
    Fix,
    Hint,
    OutputError,
    Report,
    RulesError,
    Suggestion,
    UsageError,
    did_you_mean,
    listed,
    nearest,
    one_slip_from,
    suggest,
)

__all__ = [
    "Diagnostic",
    "Fix",
    "Hint",
    "NameIndex",
    "Origin",
    "OutputError",
    "Place",
    "Report",
    "RulesError",
    "Span",
    "Suggestion",
    "Symbol",
    "UsageError",
    "did_you_mean",
    "listed",
    "nearest",
    "one_slip_from",
    "suggest",
]
