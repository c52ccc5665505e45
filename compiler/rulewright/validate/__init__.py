"""Nodes are held to the JSON Schemas in `schema/`, and designs to the ones derived from their kinds.

    validate(node, "content", report)  # `capacity: 1 000` becomes `1000`, and `capacty` is reported

`validator` walks a node and its schema together, `texts` reads numbers and truths as people type them, and
`complaints` and `keys` word what is wrong.
"""

from rulewright.diagnostics import Report
from rulewright.read.nodes import Node
from rulewright.validate.derived import pack_schemas
from rulewright.validate.schemas import schema
from rulewright.validate.validator import Validator

__all__ = ["Validator", "pack_schemas", "schema", "validate"]


def validate(node: Node, schema_name: str, report: Report) -> Node | None:
    """A tidy copy of the node without its mistakes, which are reported; None if nothing is left."""
    return Validator(report).read(node, schema(schema_name))
