"""Files in, nodes out: YAML and spreadsheets, with the place of every word.

    node = parse_yaml("castle: {price: 7}", report, "cards.yaml")
    node["castle"]["price"].text  # "7", as nothing has a type before `validate`

`text` decodes a file, `yaml_file` and `tables` make `nodes` of it, and `slips` and `salvage` explain broken
YAML and save what they can of it.
"""

from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.yaml_file import parse_yaml, read_yaml

__all__ = ["Mapping", "Node", "Scalar", "Sequence", "parse_yaml", "read_yaml"]
