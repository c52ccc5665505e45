import shutil
from pathlib import Path

import pytest


@pytest.fixture
def plague(tmp_path):
    """A copy of the pack beside these tests."""
    return shutil.copytree(Path(__file__).parent / "plague", tmp_path / "plague")
