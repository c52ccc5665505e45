"""The watcher misses no save, and says when a folder goes or comes back."""

import shutil
import threading
from pathlib import Path

import pytest

from rulewright.watching import Watcher

FILES = {"game.yaml": "a", "boom/module.yaml": "b", "art/hut.jfif": "c"}


@pytest.fixture
def folder(write_pack):
    return write_pack(FILES, "games/demo").resolve()


@pytest.fixture
def watcher(folder):
    watcher = Watcher([folder])
    watcher.follow([folder], [folder / name for name in FILES])
    return watcher


@pytest.fixture
def hears(watcher):
    """`hears("saved", path)` waits until that is news. It gives up in the end, rather than hang."""
    stop = threading.Event()
    giving_up = threading.Timer(60, stop.set)
    giving_up.start()
    all_news = iter(lambda: watcher.wait(stop), None)
    yield lambda part, path: any(path in getattr(news, part) for news in all_news)
    giving_up.cancel()


def save(path):
    # The file system's clock is coarser than ours, so a save must not come in the watcher's first instant.
    threading.Event().wait(0.02)
    path.write_text("saved")
    return path


def test_a_save_counts_even_before_the_first_wait(folder, hears):
    assert hears("saved", save(folder / "game.yaml"))
    assert hears("saved", save(folder / "art/hut.jfif"))


@pytest.mark.parametrize("what", ["the folder", "its parent"])
def test_a_folder_that_is_moved_is_lost_until_it_is_back(folder, watcher, hears, what):
    assert hears("saved", save(folder / "game.yaml"))
    moving = folder if what == "the folder" else folder.parent
    moved = moving.rename(moving.with_name("elsewhere"))
    assert hears("lost", folder)
    assert watcher.missing == [folder]
    moved.rename(moving)
    assert hears("back", folder)
    assert hears("saved", save(folder / "boom/module.yaml"))


def test_a_folder_that_is_deleted_and_restored_at_once_is_still_followed(folder, watcher, hears, write_pack):
    assert hears("saved", save(folder / "game.yaml"))
    shutil.rmtree(folder)
    write_pack(FILES, "games/demo")
    assert hears("saved", folder / "game.yaml")
    for name in ("one.yaml", "two.yaml"):
        assert hears("saved", save(folder / name))


def test_the_current_folder_is_entered_again_when_it_is_restored(folder, write_pack, monkeypatch):
    monkeypatch.chdir(folder)
    watcher = Watcher([Path()])
    shutil.rmtree(folder)
    assert watcher.wait().lost == [folder]
    write_pack(FILES, "games/demo")
    assert watcher.wait().back == [folder]
    assert Path("game.yaml").read_text() == "a"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cards.xlsx", True),
        ("boom", True),
        ("~$cards.xlsx", False),
        (".game.yaml.swp", False),
        ("4913", False),
        ("../other.yaml", False),
    ],
)
def test_which_changes_count_as_a_save(folder, watcher, name, expected):
    assert watcher.matters((folder / name).resolve()) is expected


def test_a_folder_that_went_with_its_files_counts_and_one_of_our_output_does_not(folder, watcher, write_pack):
    shutil.rmtree(folder / "boom")
    write_pack({"out/demo/.rulewright": "", "out/demo/hut.png": ""}, "games/demo")
    assert watcher.matters(folder / "boom")
    assert not watcher.matters(folder / "out")
    assert not watcher.matters(folder / "out/demo")
