"""Files in, nodes out: YAML and spreadsheets, with the place of every word."""

from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.yaml_file import parse_yaml, read_yaml

__all__ = ["Mapping", "Node", "Scalar", "Sequence", "parse_yaml", "read_yaml"]
