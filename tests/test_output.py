"""Output is written whole or not at all, and only over what we wrote."""

import errno
import py_compile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulewright import output
from rulewright.diagnostics import OutputError
from rulewright.output import names, transaction

OLD = {"a.py": "old a", "deep/b.txt": "old b", "c.bin": b"\0old"}
NEW = {"a.py": "new a", "other/d.txt": "new d", "c.bin": b"\0new"}
ANYTHING = output.FileKind("a file", lambda path: True)


def tree(folder):
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


@pytest.fixture
def built(tmp_path):
    output.write_folder(tmp_path / "out", OLD)
    return tmp_path / "out"


def fail_on_call(monkeypatch, method, number, failure):
    real, calls = getattr(Path, method), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


def test_a_build_removes_its_own_stale_files_and_no_others(built):
    (built / "notes.txt").write_text("mine")
    output.write_folder(built, NEW)
    assert set(tree(built)) == {".rulewright", "a.py", "c.bin", "notes.txt", "other", "other/d.txt"}
    assert (built / "a.py").read_text() == "new a"


def test_a_folder_that_we_did_not_write_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(OutputError, match="not written by Rulewright"):
        output.write_folder(tmp_path, NEW)
    assert tree(tmp_path) == {"thesis.txt": b"mine"}


def test_a_users_file_in_our_folder_is_not_replaced(built):
    (built / "mine.txt").write_text("mine")
    before = tree(built)
    with pytest.raises(OutputError, match=r"mine\.txt was not written"):
        output.write_folder(built, NEW | {"mine.txt": "ours"})
    assert tree(built) == before


@pytest.mark.parametrize("number", [1, 2, 3, 4])
@pytest.mark.parametrize("method", ["write_bytes", "replace"])
def test_an_interruption_at_any_step_leaves_the_earlier_output(built, monkeypatch, method, number):
    before = tree(built)
    fail_on_call(monkeypatch, method, number, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        output.write_folder(built, NEW)
    assert tree(built) == before


@pytest.mark.parametrize(
    ("method", "code", "message"),
    [
        ("write_bytes", errno.ENOSPC, "the disk is full"),
        ("write_bytes", errno.EROFS, "the folder is read-only"),
        ("replace", errno.EACCES, "another program has it open"),
    ],
)
def test_each_failure_gets_a_plain_message(built, monkeypatch, method, code, message):
    before = tree(built)
    fail_on_call(monkeypatch, method, 1, OSError(code, "jargon"))
    with pytest.raises(OutputError, match=message):
        output.write_folder(built, NEW)
    assert tree(built) == before


def test_several_folders_change_together_or_not_at_all(built, monkeypatch):
    before = tree(built.parent)
    fail_on_call(monkeypatch, "replace", 6, OSError(errno.EBUSY, "busy"))
    with pytest.raises(OutputError):
        output.write_folders({built: NEW, built.parent / "sheets" / "x": NEW})
    assert tree(built.parent) == before


def test_an_unchanged_file_is_not_touched(built):
    before = (built / "c.bin").stat().st_ino
    output.write_folder(built, OLD | {"a.py": "new a"})
    assert (built / "c.bin").stat().st_ino == before


def test_a_manifest_cannot_reach_outside_its_folder(built):
    precious = built.parent / "precious.txt"
    precious.write_text("mine")
    (built / ".rulewright").write_text(f"a.py\nc.bin\n../precious.txt\n{precious}\n")
    output.write_folder(built, NEW)
    assert precious.read_text() == "mine"


def test_old_bytecode_goes_with_its_source(tmp_path):
    output.write_folder(tmp_path, {"rules.py": "PRICE = 7"})
    bytecode = Path(py_compile.compile(tmp_path / "rules.py"))
    output.write_folder(tmp_path, {"rules.py": "PRICE = 5"})
    assert not bytecode.exists()


def test_staleness_covers_edited_missing_and_leftover_files_but_not_line_ends(tmp_path):
    output.write_folder(tmp_path, {"a": "x\n", "b": "x\n", "c": "x\n"})
    (tmp_path / "a").write_bytes(b"x\r\n")
    assert not output.stale_files(tmp_path, {"a": "x\n", "b": "x\n", "c": "x\n"})
    assert output.stale_files(tmp_path, {"a": "x\n", "b": "y\n", "d": "x\n"}) == ["b", "c", "d"]


def test_a_single_file_survives_a_full_disk(tmp_path, monkeypatch):
    output.write_file(tmp_path / "é.json", "old é", ANYTHING)
    fail_on_call(monkeypatch, "write_bytes", 1, OSError(errno.ENOSPC, "full"))
    with pytest.raises(OutputError, match="disk is full"):
        output.write_file(tmp_path / "é.json", "new", ANYTHING)
    assert tree(tmp_path) == {"é.json": "old é".encode()}


def test_a_new_folder_is_never_made_over_anything(built):
    with pytest.raises(OutputError, match="already there"):
        output.create_folder(built, {"game.yaml": ""})


def test_two_builds_at_once_leave_one_of_them_whole(tmp_path):
    builds = [{f"{side}/{n}.txt": side for n in range(20)} | {"both.txt": side} for side in "ab"]
    for number, build in enumerate(builds):
        output.write_folder(tmp_path / f"alone {number}", build)
    whole = [tree(tmp_path / f"alone {number}") for number in range(2)]
    with ThreadPoolExecutor(2) as pool:
        for attempt in range(8):
            target = tmp_path / f"out {attempt // 2}"  # a new folder, then one that is built
            list(pool.map(output.write_folder, [target] * 2, builds))
            assert tree(target) in whole


def test_a_folder_that_stays_locked_is_refused(built, monkeypatch):
    monkeypatch.setattr(transaction, "LONGEST_WAIT", 0)
    before = tree(built)
    with transaction.Transaction() as other, pytest.raises(OutputError, match="Another command"):
        other.lock(built)
        output.write_folder(built, NEW)
    assert tree(built) == before


def test_what_a_killed_build_left_blocks_nothing(tmp_path):
    (tmp_path / ".rulewright-lock").touch()
    (tmp_path / ".rulewright-writing-1").mkdir()
    output.write_folder(tmp_path, {"a.py": ""})
    assert set(tree(tmp_path)) == {".rulewright", "a.py"}


def test_nothing_is_made_in_a_private_folder(tmp_path):
    (tmp_path / "usual").mkdir()
    output.create_folder(tmp_path / "new", NEW)
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("name", ["con/a.py", "deep/NUL.json"])
def test_a_name_that_windows_keeps_for_itself_is_refused_there(tmp_path, monkeypatch, name):
    monkeypatch.setattr(names, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(OutputError, match="Windows doesn't allow"):
        output.write_folder(tmp_path / "out", {name: ""})
    assert tree(tmp_path) == {}
