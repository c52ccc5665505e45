"""`diff` sees every change in meaning, and nothing else."""

import json
import subprocess

import pytest

import rulewright
from tests.demo import CARDS, EXPANSION, FILES, GAME, edit


@pytest.fixture
def compare(write_pack):
    """The changes and the errata after one edit to the demo game."""

    def run(old, new, files=FILES, lang=None):
        assert any(old in text for text in files.values())
        edited = {name: text.replace(old, new) for name, text in files.items()}
        packs = [rulewright.load_pack(write_pack(f, name)) for f, name in ((files, "old"), (edited, "new"))]
        changes = [(c.id, c.change, c.field) for c in rulewright.diff(*packs)]
        return changes, rulewright.errata(*packs, lang)

    return run


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("price: 2", "price:   02  # cheap"),
        ("if coins > 3:\n        gain 1 coin", "if (coins>3): gain 1 coins  # a bonus"),
        ("wage", "salary"),
        ("text: Sing a song.", "text: >\n      Sing a\n      song."),
        ("{red: 1, blue: 2}", "{blue: 2, red: 1}"),
        ("count: 3", "count: 3\n    rare: no\n    name: Hut"),
        ("price: assumed", "price: reported"),
    ],
)
def test_other_ways_to_write_the_same_change_nothing(compare, old, new):
    assert compare(old, new) == ([], [])


def test_moving_changes_nothing(write_pack):
    hut, others = CARDS.split("  mill:")
    moved = {"game.yaml": f"{GAME}cards:\n  mill:{others}", "more/hut.yaml": hut}
    assert (
        rulewright.diff(*(rulewright.load_pack(write_pack(f, n)) for f, n in ((FILES, "a"), (moved, "b"))))
        == []
    )


@pytest.mark.parametrize(
    ("old", "new", "change", "notice"),
    [
        ("price: 2", "price: 3", ("hut", "price"), "Card “Hut”: Price is now 3 (was 2)."),
        ("count: 3", "count: 1", ("hut", "count"), "Card “Hut”: The number of copies is now 1 (was 3)."),
        ("Old mill", "Mill", ("mill", "name"), "Card “Mill”: Its name is now Mill (was Old mill)."),
        ("is: 3", "is: 4", ("rounds", "is"), "Number of rounds: Now 4 (was 3)."),
        ("a song", "two", ("inn", "text"), "Card “Inn”: Now reads “Sing two.” (was “Sing a song.”)."),
        (
            "players: 2",
            "players: 2-3",
            ("demo", "players"),
            "Demo: The number of players is now 2-3 (was 2).",
        ),
        ("gain 1 coin", "gain 7 coins", ("mill", "effect"), "7 coins"),
        ("rich 2", "rich 9", ("mill", "keywords"), "Rich 9"),
        ("wage be 2", "wage be 8", ("work", "effect"), "8"),
        ("name: coin", "name: coin, start: 5", ("coins", "start"), "The starting amount is now 5 (was 0)."),
    ],
)
def test_each_change_is_one_notice(compare, old, new, change, notice):
    changes, (said,) = compare(old, new)
    assert changes == [(change[0], "changed", change[1])]
    assert notice in said


@pytest.mark.parametrize(
    ("new", "notice"),
    [
        ("Sit. Hum. Bow.", "“… Hum. …” (was “… Sing. …”)"),
        ("Sit. Sing. Bow. Go.", "“… Bow. Go.” (was “… Bow.”)"),
        ("Sing. Bow.", "“Sing. …” (was “Sit. Sing. …”)"),
    ],
)
def test_a_notice_quotes_only_the_sentences_that_differ(compare, new, notice):
    files = FILES | {"cards.yaml": CARDS.replace("Sing a song.", "Sit. Sing. Bow.")}
    assert compare("Sit. Sing. Bow.", new, files)[1] == [f"Card “Inn”: Now reads {notice}."]


def test_errata_in_french(compare):
    (notice,) = compare("count: 3", "count: 1", lang="fr")[1]
    assert " ".join(notice.split()) == "Carte « Hut ». Nombre d’exemplaires : 1 (au lieu de 3)."


def test_a_module_that_is_off_is_compared_too(compare):
    files = FILES | {"winter/module.yaml": EXPANSION["module.yaml"].replace("extends: demo", "")}
    assert compare("{price: 5}", "{price: 6}", files)[1] == ["Card “Hut” (Winter): Price is now 6 (was 5)."]
    assert compare("rounds by 2", "rounds by 1", files)[0] == [("long_nights", "changed", "effect")]


def test_an_expansion_against_its_game(cli, write_pack):
    write_pack(FILES), write_pack(EXPANSION, "winter")
    changes = json.loads(cli("diff", "demo", "winter", "--format", "json").out)["changes"]
    cards = {c["id"]: c for c in changes if c["section"] == "cards"}
    assert {id: c["change"] for id, c in cards.items()} == {
        "hut": "changed",
        "igloo": "added",
        "inn": "removed",
    }
    assert (cards["hut"]["field"], cards["hut"]["old"], cards["hut"]["new"]) == ("price", 2, 5)
    assert "- Card “Inn”: removed.\n" in cli("diff", "demo", "winter").out


def test_snapshots(cli, write_pack):
    folder = write_pack(FILES)
    assert cli("snapshot", "demo", "v1").status == 0
    edit(folder / "cards.yaml", "price: 2", "price: 3")
    assert cli("snapshot", "demo", "V1").status == 2
    assert cli("snapshot", "demo", "../v1").status == 2
    assert cli("snapshot", "demo", "v1.1").status == 0
    assert cli("snapshot", "demo").out == "v1\nv1.1\n"
    (folder.parent / "v1").mkdir()  # as for a reprint
    assert "now 3 (was 2)" in cli("diff", "v1", "demo").out
    assert "now 2 (was 3)" in cli("diff", "v1.1", "v1", "--pack", "demo").out
    assert cli("diff", "v1.1", "demo").out == "Nothing has changed in meaning.\n"
    assert "Did you mean `v1.1`?" in cli("diff", "v1.2", "demo").err


def test_a_snapshot_of_an_expansion_keeps_its_game(cli, write_pack):
    game, _ = write_pack(FILES), write_pack(EXPANSION, "winter")
    cli("snapshot", "winter", "v1")
    edit(game / "cards.yaml", "price: 4", "price: 9")
    assert cli("diff", "v1", "winter").out == "- Card “Old mill”: Price is now 9 (was 4).\n"


def test_git_revisions(cli, write_pack):
    def git(*arguments):
        subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *arguments], check=True)

    game, _ = write_pack(FILES, "rules/demo"), write_pack(EXPANSION, "rules/my winter")
    git("init", "-q"), git("add", "."), git("commit", "-qm", "one")
    edit(game / "cards.yaml", "price: 4", "price: 5")
    git("commit", "-qam", "two")
    edit(game / "cards.yaml", "price: 5", "price: 6")
    assert "now 5 (was 4)" in cli("diff", "HEAD~1", "HEAD", "--pack", game).out
    assert cli("diff", "HEAD", "rules/my winter").out == "- Card “Old mill”: Price is now 6 (was 5).\n"
    assert cli("diff", "HEAD~5", game).status == 2
