"""Seeded bad input for the readers, the grammar and the checker. `python -m tests.fuzz --help` runs it."""

import os

os.environ["RULEWRIGHT_VERIFY"] = "1"
