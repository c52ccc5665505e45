"""The long runs: `python -m tests.soak --help`."""

import os

os.environ["RULEWRIGHT_VERIFY"] = "1"
