"""Writes a lowered game as a Python package, and imports such a package without writing it."""

from rulewright.engine.loading import import_files, load_engine
from rulewright.engine.package import generate

__all__ = ["generate", "import_files", "load_engine"]
