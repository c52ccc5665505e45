"""A slow, plain interpreter of docs/designers/semantics.md, which generated engines are compared with.

It reads the checked model and shares no code with `desugar`, `lower`, `engine` or `runtime`.
"""

from tests.interpreter.evaluator import Evaluator
from tests.interpreter.match import Match
from tests.interpreter.table import Fault, Table

__all__ = ["Evaluator", "Fault", "Match", "Table"]
