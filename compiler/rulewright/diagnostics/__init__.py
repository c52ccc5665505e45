"""Places in the designer's files, and the messages that point at them."""

from rulewright.diagnostics.places import Origin, Place, Span
from rulewright.diagnostics.report import (
    Diagnostic,
    OutputError,
    Report,
    RulesError,
    UsageError,
    did_you_mean,
    nearest,
    one_slip_from,
)

__all__ = [
    "Diagnostic",
    "Origin",
    "OutputError",
    "Place",
    "Report",
    "RulesError",
    "Span",
    "UsageError",
    "did_you_mean",
    "nearest",
    "one_slip_from",
]
