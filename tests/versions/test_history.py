"""An earlier version is kept whole, and comes back as it was."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import rulewright
from rulewright.versions import list_snapshots
from tests.demo import CARDS, EXPANSION, FILES, GAME, edit

DEARER = "- Card “Old mill”: Price is now 5 (was 4).\n"
KILLED_WHILE_WRITING = """
import os, pathlib, sys, rulewright
pack, method = rulewright.load_pack("demo"), sys.argv[1]
real = getattr(pathlib.Path, method)
def die(*arguments):
    real(*arguments)
    os._exit(9)
setattr(pathlib.Path, method, die)
rulewright.snapshot(pack, "v1")
"""


def git(*arguments):
    settings = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
    subprocess.run(["git", *settings, *arguments], check=True, capture_output=True)


def commit(folder="."):
    git("-C", folder, "init"), git("-C", folder, "add", "."), git("-C", folder, "commit", "-m", "one")


@pytest.mark.parametrize(("method", "labels"), [("write_bytes", []), ("replace", ["v1"])])
def test_a_killed_snapshot_is_all_or_nothing(cli, write_pack, method, labels):
    folder = write_pack(FILES)
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, method]).returncode == 9
    assert list_snapshots(folder) == labels
    assert cli("snapshot", "demo", "v1").status == (2 if labels else 0)
    assert cli("diff", "v1", "demo").out == "Nothing has changed in meaning.\n"
    assert not list(folder.rglob(".rulewright-writing-*"))


def test_a_snapshot_that_an_earlier_version_left_unfinished_is_not_used(cli, write_pack):
    unfinished = {".snapshots/v1/demo/game.yaml": GAME, ".snapshots/v1/.rulewright-writing-x/1.new": CARDS}
    write_pack(FILES | unfinished)
    assert "cut short" in cli("diff", "v1", "demo").err


@pytest.mark.parametrize("name", ["art/hut.jfif", ".art/hut.png", "art/hut"])
def test_every_file_that_the_pack_reads_is_kept(cli, write_pack, name):
    cards = CARDS.replace("price: 2", f"price: 2\n    image: {name}")
    folder = write_pack(FILES | {"cards.yaml": cards, name: b"", "scenarios.yaml": "scenarios: {}"})
    Image.new("RGB", (4, 4)).save(folder / name, "JPEG")
    kept = rulewright.snapshot(rulewright.load_pack("demo"), "v1") / "demo"
    assert (kept / name).read_bytes() == (folder / name).read_bytes()
    assert (kept / "scenarios.yaml").is_file()


def test_an_expansion_of_one_file_comes_back(cli, write_pack):
    game = write_pack(FILES)
    write_pack({"winter.yaml": EXPANSION["module.yaml"]}, "extras")
    assert cli("snapshot", "demo", "v1", "--with", "extras/winter.yaml").status == 0
    edit(game / "cards.yaml", "price: 4", "price: 5")
    assert cli("diff", "v1", "demo", "--with", "extras/winter.yaml").out == DEARER


def test_names_that_windows_keeps_for_itself_are_avoided(cli, write_pack):
    folder = write_pack(FILES | {"game.yaml": GAME.replace("game: demo", "game: aux")})
    cli("snapshot", "demo", "con")
    assert (folder / ".snapshots/con_/aux_/game.yaml").is_file()
    assert cli("snapshot", "demo", "con").status == 2
    edit(folder / "cards.yaml", "price: 4", "price: 5")
    assert cli("diff", "con", "demo").out == DEARER


@pytest.mark.parametrize("pack", [".", "rules/demo"])
def test_a_revision_has_the_files_that_are_not_for_export(cli, write_pack, pack):
    folder = write_pack(FILES | {".gitattributes": "cards.yaml export-ignore\n"}, pack)
    commit()
    index = Path(".git/index").read_bytes()
    edit(folder / "cards.yaml", "price: 4", "price: 5")
    assert cli("diff", "HEAD", pack).out == DEARER
    assert Path(".git/index").read_bytes() == index


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
@pytest.mark.parametrize("link", ["cards.txt", "../my game/cards.txt", "{folder}/cards.txt"])
def test_a_link_in_a_revision_leads_to_the_file_as_it_was(cli, write_pack, link):
    folder = write_pack({"game.yaml": GAME, "cards.txt": CARDS}, "my game").resolve()
    (folder / "cards.yaml").symlink_to(link.format(folder=folder))
    commit()
    edit(folder / "cards.txt", "price: 4", "price: 5")
    assert cli("diff", "HEAD", "my game").out == DEARER


def test_a_submodule_is_taken_at_the_commit_that_the_revision_names(cli, write_pack):
    folder = write_pack({"game.yaml": GAME, "cards/cards.yaml": CARDS})
    commit("demo/cards"), commit()
    edit(folder / "cards/cards.yaml", "price: 4", "price: 5")
    commit("demo/cards")
    assert cli("diff", "HEAD", "demo").out == DEARER


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1", "safe.directory"), ("PATH", "", "git, which is not installed")],
)
def test_gits_own_reason_is_passed_on(cli, write_pack, monkeypatch, variable, value, reason):
    write_pack(FILES)
    commit()
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv(variable, value)
    run = cli("diff", "HEAD", "demo")
    assert (run.status, reason in run.err) == (2, True)
