"""The public Python API is frozen, documented, and costs engines nothing."""

import re
import subprocess
import sys
from pathlib import Path

import rulewright

PAGE = (Path(__file__).parents[1] / "docs/programmers/python-api.md").read_text(encoding="utf-8")


def test_the_names_are_those_that_the_manual_promises():
    promised = re.findall(r"^\| `(\w+)", PAGE, flags=re.MULTILINE)
    assert sorted(promised) == sorted(rulewright.__all__)
    assert all(callable(getattr(rulewright, name)) for name in promised)


def test_the_runtime_does_not_import_the_compiler():
    script = "import sys, rulewright.runtime; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[1] for name in loaded if name.startswith("rulewright.")} == {"runtime"}
