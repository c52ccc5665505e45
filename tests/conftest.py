"""Fixtures that tests in any folder may use."""

import os
from textwrap import dedent
from types import SimpleNamespace

import pytest

from rulewright.cli import app
from tests import shipped

os.environ["RULEWRIGHT_VERIFY"] = "1"  # every engine that a test builds has its intermediate form verified


@pytest.fixture(scope="session")
def pack_of():
    """`pack_of("pig")` is that shipped game's pack."""
    return shipped.pack_of


@pytest.fixture(scope="session")
def engine_of():
    """`engine_of("pig")` is that shipped game's engine."""
    return shipped.engine_of


@pytest.fixture
def write_pack(tmp_path):
    """`write_pack({"game.yaml": text}, name="demo")` writes dedented texts and gives the folder."""

    def write(files, name="demo"):
        for relative, content in files.items():
            path = tmp_path / name / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return tmp_path / name

    return write


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """`cli("check", "pig")` runs a command in tmp_path, and gives its `status`, `out` and `err`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        status = app.run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
