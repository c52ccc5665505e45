"""The package works when it is installed far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
SHIPPED = ("compiler", "rules", "schema", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
# Each needs files or libraries that `make` doesn't.
COMMANDS = (
    "new game lemonade",
    "test lemonade",
    "export lemonade --to xlsx",
    "new game again --from lemonade.xlsx",
    "build pig --standalone",
    "explain unknown-name",
)


def must(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def as_wheel(source):
    must(sys.executable, "-m", "build", "--wheel", cwd=source)
    return str(next((source / "dist").glob("*.whl")))


def as_git_url(source):
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        must("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(
    ("package", "commands"), [(as_wheel, COMMANDS), (as_git_url, ())], ids=["wheel", "git"]
)
def test_it_installs_in_an_empty_environment_and_runs(tmp_path, package, commands):
    source, environment, desk = tmp_path / "source", tmp_path / "venv", tmp_path / "my desk"
    source.mkdir(), desk.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)
    venv.create(environment)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": environment}))
    pip = [sys.executable, "-m", "pip", "--python", environment]
    must(*pip, "install", "--no-compile", package(source), cwd=desk)
    shutil.move(source, tmp_path / "gone")

    program = scripts / "rulewright"
    must(program, "make", "greenovation", cwd=desk)
    assert (desk / "generated/sheets/greenovation/reference.pdf").is_file()
    must(scripts / "python", "-c", "import greenovation; greenovation.new_game()", cwd=desk / "generated")
    for line in commands:
        must(program, *line.split(), cwd=desk)
