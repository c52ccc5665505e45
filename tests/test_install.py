"""The package works when it is installed far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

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


def test_it_installs_in_an_empty_environment_and_runs(tmp_path):
    """From a wheel and then from a git URL, in one environment, since the libraries are slow to install."""
    source, environment, desk = tmp_path / "source", tmp_path / "venv", tmp_path / "my desk"
    source.mkdir(), desk.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)
    venv.create(environment)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": environment}))
    pip = [sys.executable, "-m", "pip", "--python", environment]
    for package, commands in ((as_wheel, COMMANDS), (as_git_url, ())):
        must(*pip, "install", "--no-compile", package(source), cwd=desk)
        source.rename(tmp_path / "gone")
        must(scripts / "rulewright", "make", "greenovation", "-o", package.__name__, cwd=desk)
        output = desk / package.__name__
        assert (output / "sheets/greenovation/reference.pdf").is_file()
        must(scripts / "python", "-c", "import greenovation; greenovation.new_game()", cwd=output)
        for line in commands:
            must(scripts / "rulewright", *line.split(), cwd=desk)
        must(*pip, "uninstall", "--yes", "rulewright", cwd=desk)
        (tmp_path / "gone").rename(source)
