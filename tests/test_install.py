"""The package works when it is installed far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import click

from rulewright.cli.app import app

CHECKOUT = Path(__file__).parents[1]
SHIPPED = ("compiler", "rules", "schema", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
COMMANDS = (
    "make greenovation",
    "new game lemonade",
    "new expansion sunny --for lemonade",
    "check sunny --strict",
    "test lemonade",
    "snapshot lemonade first",
    "diff first lemonade",
    "export lemonade --to xlsx",
    "new game again --from lemonade.xlsx",
    "sheets again",
    "schema again",
    "audit greenovation",
    "build pig --standalone",
    "play pig",
    "simulate pig --games 5 --report pig.html",
    "balance greenovation --only pay_rise --learn 2 --games 2",
    "explain unknown-name",
    "completion bash",
)
EXTRAS = {
    "studio": "studio pig",
    "lsp": "lsp",
    "native": "build pig --native",
    "cluster": "simulate pig --scheduler none",
}
PETTINGZOO = "import rulewright; rulewright.pettingzoo_env(rulewright.load_pack('pig'))"


def must(*command, cwd, status=0):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, input="", capture_output=True, text=True)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stderr


def as_wheel(source):
    must(sys.executable, "-m", "build", "--wheel", cwd=source)
    return str(next((source / "dist").glob("*.whl")))


def as_git_url(source):
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        must("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *step, cwd=source)
    return f"git+{source.as_uri()}"


def test_every_command_is_tried():
    tried = {line.split()[0] for line in (*COMMANDS, *EXTRAS.values())}
    assert tried == set(app.list_commands(click.Context(app)))


def test_it_installs_in_an_empty_environment_and_runs(tmp_path):
    """From a wheel and then from a git URL, in one environment, since the libraries are slow to install."""
    source, environment = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)
    venv.create(environment)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": environment}))
    pip = [sys.executable, "-m", "pip", "--python", environment]
    for package in (as_wheel, as_git_url):
        desk = tmp_path / f"my desk {package.__name__}"
        desk.mkdir()
        must(*pip, "install", "--no-compile", package(source), cwd=desk)
        source.rename(tmp_path / "gone")
        for line in COMMANDS:
            must(scripts / "rulewright", *line.split(), cwd=desk)
        for extra, line in EXTRAS.items():
            assert f"[{extra}]" in must(scripts / "rulewright", *line.split(), cwd=desk, status=2)
        assert "[pettingzoo]" in must(scripts / "python", "-c", PETTINGZOO, cwd=desk, status=1)
        assert (desk / "generated/sheets/greenovation/reference.pdf").is_file()
        must(scripts / "python", "-c", "import greenovation; greenovation.new_game()", cwd=desk / "generated")
        must(*pip, "uninstall", "--yes", "rulewright", cwd=desk)
        (tmp_path / "gone").rename(source)
