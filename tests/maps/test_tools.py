"""Maps, tiles and dice in `play`, `diff`, `export` and the printed wording."""

import io
import json
import shutil

import pytest

import rulewright
from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.resources import shipped_games
from rulewright.wording import Words, plain
from tests.demo import edit
from tests.games.invariants import legal_moves


@pytest.fixture
def play(cli, monkeypatch):
    def run(pack, *typed):
        """The last table that it draws."""
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        monkeypatch.setenv("COLUMNS", "120")
        result = cli("play", pack, "--seed", "1")
        assert result.status == 0, result.err
        return result.out.rpartition("─ Turn ─")[2]

    return run


def test_play_lists_each_place_with_what_is_there_and_where_it_leads(play, plague):
    table = play(plague, "drive paris", "infect rome")
    assert "Paris (blue): location of seat 1, Germ\n  → Oslo · Rome · New York\n" in table
    assert "Germ, armies 2\n  → Paris · Cairo\n" in table
    assert "Tray: 3 × Monster (blank)" in table


def test_play_shifts_each_row_of_hexagons_by_half_a_cell(play):
    lines = play("hex", "c3", "a1").splitlines()
    second, third = (next(n for n, line in enumerate(lines) if line.split()[:1] == [a]) for a in ("a2", "a3"))
    middle = lines[third].index("c3")
    assert 2 * middle == lines[second].index("c2") + lines[second].index("d2")
    assert lines[third + 1][middle : middle + 2].strip() == "X"


def test_play_draws_the_sides_of_a_tile(play):
    table = play("meadows")
    assert "┌─tt─┐" in table and "└─rr─┘" in table and "t town" in table and "r road" in table


def test_diff_names_places_links_and_dice(cli, plague):
    new = shutil.copytree(plague, plague.with_name("new"))
    edit(new / "cities.csv", "Paris,blue,,Rome", "Paris,red,,Rome; Cairo")
    edit(new / "game.yaml", "claw, 2 claw", "skull, 2 claw")
    assert cli("diff", plague, new).out.splitlines() == [
        "- Place “Paris”: Next to is now Rome and Cairo (was Rome). Colour is now red (was blue).",
        "- Link “Paris–Cairo”: new.",
        "- Die “Monster”: Faces is now 1, 2, 3, skull, 2 claw, – (was 1, 2, 3, claw, 2 claw, –).",
    ]


@pytest.mark.parametrize(
    ("game", "section"),
    [("plague", "places"), ("plague", "dice"), ("tramways", "links"), ("meadows", "tiles")],
)
def test_an_exported_table_reads_back_the_same(cli, plague, tmp_path, game, section):
    def exported(folder):
        return json.loads(rulewright.export_pack(load(folder), "json"))[section]

    folder = plague if game == "plague" else shutil.copytree(shipped_games()[game], tmp_path / game)
    before = exported(folder)
    assert cli("export", folder, "--to", "csv", "--section", section, "-o", folder / "out.csv").status == 0
    lines = (folder / "game.yaml").read_text(encoding="utf-8").splitlines(keepends=True)
    start = next(number for number, line in enumerate(lines) if line.startswith(f"{section}:"))
    end = next(number for number in range(start + 1, len(lines)) if not lines[number].startswith(" "))
    edit(folder / "game.yaml", "".join(lines[start:end]), f"{section}: out.csv\n")
    assert before and exported(folder) == before


@pytest.mark.parametrize(
    ("action", "lang", "opening"),
    [
        ("drive", "en", "Choose a city next to your location."),
        ("drive", "fr", "Choisissez un city à côté de votre location."),
        ("infect", "en", "Choose a red city at a distance of 2 or less from your location."),
        (
            "gamble",
            "en",
            "Roll all dice in the tray. Do this twice: roll any number of dice from the tray.",
        ),
        ("gamble", "fr", "Lancez tous les dés du tray."),
    ],
)
def test_a_choice_on_a_map_reads_as_a_rulebook_puts_it(plague, action, lang, opening):
    pack = load(plague)
    assert plain(Words(pack.game, pack.setup, lang).text(pack.game.routines[action])).startswith(opening)


def test_a_field_that_names_no_place_is_nothing(plague):
    edit(plague / "game.yaml", "{target: city}", "{target: {type: city, optional: yes}}")
    edit(plague / "game.yaml", ", target: rome}", "}")
    edit(plague / "game.yaml", "permit in deck", "permit in deck where target of permit is not nothing")
    pack = load(plague)
    moves = legal_moves(load_engine(pack.game, pack.setup).new_game())
    assert [name for name in moves if name.startswith("fly")] == ["fly oslo_permit"]
