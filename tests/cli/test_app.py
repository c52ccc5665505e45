"""The program as a whole: help, exit statuses, and failures in plain words."""

import json
import os
import pkgutil
import re
import shlex
import subprocess
import sys
import threading
from contextlib import contextmanager

import click
import pytest

from rulewright import pack
from rulewright.cli import commands as command_modules
from rulewright.cli import watch
from rulewright.cli.app import app
from rulewright.diagnostics import UsageError
from rulewright.extras import require_extra
from tests.demo import EXPANSION, FILES, edit

PROGRAM = [sys.executable, "-m", "rulewright"]


def commands(group=app, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_every_command_has_an_example_with_real_options(cli, path):
    result = cli(*path, "--help")
    usage, _, rest = result.out.partition("Example")
    examples, _, options = rest.partition("Options:")
    lines = [
        line for line in examples.splitlines() if line.strip().startswith(" ".join(["rulewright", *path]))
    ]
    assert (result.status, bool(usage), bool(lines)) == (0, True, True)
    if "Commands:" not in options:
        assert all(word in options for line in lines for word in shlex.split(line) if word.startswith("-"))


def test_a_mistake_exits_with_1_and_a_warning_only_when_strict(cli, write_pack):
    folder = write_pack(FILES)
    assert (cli("check", "demo").status, cli("check", "demo", "--strict").status) == (0, 0)
    edit(folder / "cards.yaml", "Sing a song.", "Sing #2 songs.")
    assert (cli("check", "demo").status, cli("check", "demo", "--strict").status) == (0, 1)
    edit(folder / "cards.yaml", "price: 2", "prise: 2")
    result = cli("check", "demo", "--format", "json")
    error = json.loads(result.out)["diagnostics"][0]
    assert (result.status, error["code"], error["line"], error["column"]) == (1, "unknown-field", 4, 5)
    assert "\x1b" not in cli("check", "demo").out
    assert "prise" in cli("build", "demo").err


def test_a_mistake_in_a_game_is_told_once_for_a_folder_of_packs(cli, write_pack):
    edit(write_pack(FILES) / "cards.yaml", "price: 4", "price: four")
    write_pack(EXPANSION, "winter")
    assert len(json.loads(cli("check", ".", "--format", "json").out)["diagnostics"]) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chek pig", "Did you mean `check`?"),
        ("check", "PACK"),
        ("check greenovaton", "greenovation"),
        ("check pig --with nothing_such", "nothing_such"),
        ("check pig --option goal", "should look like"),
        ("check pig --seat 0=houston", "Seats count from 1"),
        ("explain unknown-feild", "Did you mean `unknown-field`?"),
    ],
)
def test_a_wrong_call_exits_with_2(cli, arguments, message):
    result = cli(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        (KeyboardInterrupt(), 130, "Stopped."),
        (PermissionError(13, "Permission denied", "cards.yaml"), 2, "cards.yaml: Permission denied."),
        (type("RuleFault", (Exception,), {"moves": ["roll"]})("It divides by zero."), 1, "there: roll"),
        (KeyError("oops"), 70, "RULEWRIGHT_DEBUG"),
    ],
)
def test_no_traceback_unless_asked_for(cli, monkeypatch, failure, status, message):
    def fail(*arguments, **options):
        raise failure

    monkeypatch.setattr(pack, "load", fail)
    monkeypatch.delenv("RULEWRIGHT_DEBUG", raising=False)
    result = cli("check", "pig")
    assert (result.status, message in result.err, "Traceback" in result.err) == (status, True, False)
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    assert "Traceback" in cli("check", "pig").err


INTERRUPTED_IMPORT = """
import signal, sys
sys.addaudithook(lambda event, about: event == "import" and about[0] == "click" and signal.raise_signal(2))
signal.signal(signal.SIGINT, signal.default_int_handler)
from rulewright.cli import main
main()
"""


def test_ctrl_c_during_start_up_is_quiet():
    result = subprocess.run([sys.executable, "-c", INTERRUPTED_IMPORT], capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (130, "Stopped.")


def test_a_missing_extra_says_how_to_install_it():
    require_extra("studio", "json")
    with pytest.raises(UsageError, match=r'pip install "rulewright\[studio\]"'):
        require_extra("studio", "json", "no_such_module")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*PROGRAM, "check", "pig"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["", "cp1252"])
def test_a_locale_without_utf8(write_pack, encoding):
    folder = write_pack(FILES)
    edit(folder / "cards.yaml", "suit: blue", "suit: é風")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": encoding}
    result = subprocess.run([*PROGRAM, "check", folder], capture_output=True, env=os.environ | locale)
    assert (result.returncode, result.stderr) == (1, b"")
    assert "suit: é" in result.stdout.decode(encoding or ("mbcs" if os.name == "nt" else "utf-8"))


def test_a_folder_with_an_accent_in_an_ascii_locale(tmp_path):
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([*PROGRAM, "new", "game", "café"], cwd=tmp_path, env=locale, check=True)
    assert "name: Café" in (tmp_path / "café/game.yaml").read_text(encoding="utf-8")


def test_what_a_code_page_lacks_is_drawn_with_what_it_has():
    code = "from rulewright.cli.encodings import *; accept_any_text(); print('┌─┐│■ Brașov → é 風')"
    said = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert said.decode("cp1252").strip() == "+-+|# Brasov > é ?"


def test_help_lists_every_command_and_is_a_command_too(cli):
    modules = {module.name for module in pkgutil.iter_modules(command_modules.__path__)}
    assert set(re.findall(r"^  ([a-z]+)  ", cli("help").out, re.MULTILINE)) == modules
    assert cli("help", "new", "game").out == cli("new", "game", "--help").out


def test_inside_a_pack_it_need_not_be_named(cli, write_pack, monkeypatch):
    monkeypatch.chdir(write_pack(FILES))
    assert cli("check").out == "No problems in demo.\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("make gre", "plain,greenovation"),
        ("make my", "dir,my"),
        ("explain unknown-fi", "plain,unknown-field"),
        ("play winter --with a,wi", "plain,a,winter"),
    ],
)
def test_tab_completes(cli, write_pack, monkeypatch, typed, offered):
    write_pack(FILES), write_pack(EXPANSION, "winter")
    monkeypatch.setenv("_RULEWRIGHT_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"rulewright {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert offered in cli().out.split()


@contextmanager
def watching(*arguments):
    """Gives a function that waits until the program says some text."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*PROGRAM, *arguments, "--watch"], **pipes) as program:
        giving_up = threading.Timer(120, program.kill)
        giving_up.start()
        try:
            yield lambda text: any(text in line for line in program.stdout)
        finally:
            giving_up.cancel()
            program.terminate()


def test_watch_runs_again_after_a_save_and_outlives_a_mistake(write_pack):
    folder, winter = write_pack(FILES), write_pack(EXPANSION, "winter")
    with watching("check", folder, "--with", "winter") as said:
        assert said("Watching")
        edit(folder / "cards.yaml", "price: 2", "prise: 2")
        assert said("unknown-field")
        edit(folder / "cards.yaml", "prise: 2", "price: 2")
        assert said("No problems")
        edit(winter / "module.yaml", "price: 5", "prise: 5")
        assert said("module.yaml changed")


def test_watch_follows_an_expansion_to_another_game(write_pack):
    folder = write_pack(FILES)
    extra = write_pack({"module.yaml": "format: 1\nmodule: extra\nextends: pig\n"}, "extra")
    with watching("check", extra) as said:
        assert said("Watching")
        edit(extra / "module.yaml", "pig", "demo")
        assert said("Watching")
        edit(folder / "cards.yaml", "price: 2", "prise: 2")
        assert said("unknown-field")


def test_watch_says_when_it_loses_the_folder_and_goes_on_when_it_is_back(write_pack):
    folder = write_pack(FILES)
    with watching("test", folder) as said:
        assert said("Watching")
        moved = folder.rename(folder.with_name("moved"))
        assert said("was moved or deleted")
        moved.rename(folder)
        assert said("Watching")
        edit(folder / "cards.yaml", "price: 2", "prise: 2")
        assert said("unknown-field")


@pytest.mark.parametrize("command", ["check", "test"])
def test_watch_loads_a_pack_once_for_each_run(cli, write_pack, monkeypatch, command):
    write_pack(FILES)
    loads, load = [], pack.load
    monkeypatch.setattr(pack, "load", lambda name, **others: loads.append(name) or load(name, **others))
    monkeypatch.setattr(watch.Watcher, "wait", lambda _: None)
    assert (cli(command, "demo", "--watch").status, loads) == (0, ["demo"])


@pytest.mark.parametrize("arguments", ["check nowhere", "explain pig score"])
def test_a_terminal_gets_colour_unless_it_is_switched_off(cli, monkeypatch, arguments):
    def is_coloured():
        result = cli(*arguments.split())
        return "\x1b" in result.out + result.err

    monkeypatch.setattr("click._compat.isatty", lambda _: True)
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert is_coloured()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not is_coloured()
