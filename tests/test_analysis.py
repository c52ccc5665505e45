"""`analyse`: sources in memory, what holds after a mistake, fixes, and the index of names."""

import builtins
import io
import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from rulewright.analysis import analyse
from rulewright.diagnostics import Report, UsageError
from rulewright.pack import load
from rulewright.read import parse_yaml
from rulewright.resources import shipped_games
from rulewright.theme.fonts import SLAB

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
FARM = {
    "game.yaml": """\
game: farm
players: 2
languages: [en, fr]
kinds:
  crop:
    starts_in: barn
    fields:
      price: number
      season: [spring, autumn]
zones:
  barn: {holds: crop}
counters:
  coins: {per: player}
boards:
  field: {map: {file: field.txt}, legend: {".": [soil]}}
phases:
  game:
    effect: |
      shuffle barn
      for each player: gain 1 coins
format: 1
""",
    "cards.yaml": """\
cards:
  bean: {kind: crop, price: 1, season: spring, image: art/bean.jfif}
  pea:
    kind: crop
    price: 2
    season: autumn
    text: Worth {price}.
  leek: {kind: crop, price: 3, season: spring}
""",
    "frost/module.yaml": "module: frost\ncards: more.csv\nchange:\n  bean: {price: 4}\n",
    "frost/more.csv": "name,kind,price,season\nKale,crop,5,autumn\nBeet,crop,6,spring\n",
    "lang/fr.yaml": "cards:\n  bean: Haricot\nzones:\n  barn: Grange\n",
    "theme.yaml": "icons: {sprout: art/sprout.svg}\nfonts: {heading: art/own.otf}\ncopies: {bean: 2}\n",
    "field.txt": "..\n..\n",
    "art/bean.jfif": PICTURE,
    "art/sprout.svg": PICTURE,
    "art/own.otf": SLAB.files[0].read_bytes(),
}
FOLDER = Path("/nowhere/farm").absolute()


def farm(*edits):
    """The pack from memory alone, with each `(file, old, new)` made."""
    files = dict(FARM)
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new, 1)
    return analyse(FOLDER, unsaved={FOLDER / name: text for name, text in files.items()}, use_disk=False)


def errors(analysis):
    return [(d.code, d.subject) for d in analysis.diagnostics if d.severity == "error"]


def where(places):
    return sorted((Path(place.file).relative_to(FOLDER).as_posix(), place.line) for place in places)


@pytest.fixture
def touched(monkeypatch):
    """Every `(function, path)` that the disk is asked about."""
    calls = []

    def watch(module, name):
        real = getattr(module, name)

        def watched(path=".", *arguments, **options):
            calls.append((name, str(path)))
            return real(path, *arguments, **options)

        monkeypatch.setattr(module, name, watched)

    for name in ("stat", "lstat", "listdir", "scandir", "readlink", "access", "open"):
        watch(os, name)
    watch(io, "open")
    watch(builtins, "open")
    return calls


def test_a_pack_in_memory_never_touches_the_disk(touched):
    analysis = farm()
    assert not analysis.failed
    assert {*analysis.game.nouns.designs} == {"field", "bean", "pea", "leek", "kale", "beet"}
    assert list(analysis.names)
    assert farm(("cards.yaml", "bean.jfif", "baen.jfif"), ("theme.yaml", "sprout.svg", "x.svg")).diagnostics
    assert [call for call in touched if "nowhere" in call[1]] == []


def test_the_files_are_all_that_the_pack_is_made_of():
    assert {*farm().files} == {FOLDER / name for name in FARM}


def test_each_file_is_opened_once(write_pack, touched):
    folder = write_pack(FARM | {"notes.txt": "Not read."})
    touched.clear()
    pack = load(folder)
    opened = Counter(path for name, path in touched if name == "open" and path.startswith(str(folder)))
    assert set(opened.values()) == {1}
    assert {*pack.files} == {folder / name for name in FARM}


def test_unsaved_text_stands_in_for_a_file_and_adds_new_ones(write_pack, monkeypatch):
    folder = write_pack(FARM)
    monkeypatch.chdir(folder)
    unsaved = {
        "cards.yaml": FARM["cards.yaml"].replace("price: 3", "price: 9"),
        "new/more.yaml": "cards: {oat: {kind: crop, price: 7, season: spring}}",
    }
    designs = analyse(folder, unsaved=unsaved).game.nouns.designs
    assert [designs[name].fields["price"] for name in ("leek", "oat", "kale")] == [9, 7, 5]
    assert "oat" in load(folder, unsaved=unsaved).game.nouns.designs
    assert "oat" not in analyse(folder).game.nouns.designs


def test_an_expansion_in_memory_finds_its_shipped_game():
    analysis = analyse(FOLDER, unsaved={FOLDER / "module.yaml": "module: extra\nextends: pig\n"})
    assert (analysis.game.id, analysis.expansion, analysis.diagnostics) == ("pig", "extra", [])


def test_without_the_disk_a_shipped_game_is_not_there():
    with pytest.raises(UsageError, match="on the disk"):
        analyse("pig", use_disk=False)


def test_a_mistake_costs_only_its_own_entry():
    analysis = farm(("cards.yaml", "kind: crop, price: 3", "kind: tree, price: 3"))
    assert errors(analysis) == [("unknown-name", "tree")]
    assert {"bean", "pea"} <= {*analysis.game.nouns.designs}
    assert "game" in analysis.game.routines


def test_a_file_that_does_not_parse_loses_one_entry_and_hides_no_other_mistake():
    analysis = farm(("cards.yaml", "jfif}", "jfif"), ("game.yaml", "shuffle barn", "shuffle bran"))
    # `frost` changes the lost card, which is no mistake of its own.
    assert [code for code, _ in errors(analysis)] == ["bad-yaml", "unknown-name"]
    assert errors(analysis)[1] == ("unknown-name", "bran")
    assert {*analysis.game.nouns.designs} == {"field", "pea", "leek", "kale", "beet"}
    assert where(analysis.names.symbol("designs", "leek").definitions) == [("cards.yaml", 8)]


def test_a_game_without_its_id_has_no_model():
    analysis = farm(("game.yaml", "game: farm", "game: [farm"))
    assert analysis.failed
    assert analysis.game is None


@pytest.mark.parametrize("game", ["pig", "hearts", "deck_builder"])
def test_a_slip_in_the_yaml_has_no_echo(game):
    random, tried = Random(1), 0
    files = [path for path in analyse(game).files if path.suffix == ".yaml" and path.stem != "theme"]
    while tried < 10:
        path = random.choice(files)
        lines = path.read_text(encoding="utf-8").split("\n")
        number = random.randrange(len(lines))
        line = lines[number]
        lines[number] = random.choice([line + " {", line.replace(":", "", 1), " " + line, "\t" + line])
        text = "\n".join(lines)
        if parse_yaml(text, alone := Report(), str(path)) is None:
            analysis, tried = analyse(shipped_games()[game], unsaved={path: text}), tried + 1
            assert [d.message for d in analysis.diagnostics] == [d.message for d in alone.diagnostics]
            assert all(symbol.id for symbol in analysis.names)


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("cards.yaml", "kind: crop, price: 3", "kind: corp, price: 3"),
        ("cards.yaml", "price: 3", "prise: 3"),
        ("cards.yaml", "season: autumn", "season: autunm"),
        ("game.yaml", "holds: crop", "holds: crops"),
        ("game.yaml", "price: number", "price: nubmer"),
        ("game.yaml", "  barn: {", "  bran: {"),
        ("game.yaml", "season: [", "saeson: ["),
        ("frost/module.yaml", "more.csv", "mroe.csv"),
    ],
)
def test_a_fix_restores_what_was_meant(file, right, wrong):
    [diagnostic] = [d for d in farm((file, right, wrong)).diagnostics if d.severity == "error"]
    [fix] = diagnostic.fixes
    lines = FARM[file].replace(right, wrong, 1).split("\n")
    line, start = lines[fix.place.line - 1], fix.place.column - 1
    assert (line[start : start + fix.place.length], fix.text) == (diagnostic.subject, diagnostic.meant)
    lines[fix.place.line - 1] = line[:start] + fix.text + line[start + fix.place.length :]
    assert "\n".join(lines) == FARM[file]


def test_a_comment_does_not_move_the_blame():
    slip = ("game.yaml", "  barn: {", "  bran: {")
    comments = [
        ("cards.yaml", "cards:", "cards:  # bran"),
        ("game.yaml", "shuffle barn", "shuffle barn  # bran"),
    ]
    assert errors(farm(slip, *comments)) == errors(farm(slip)) == [("unknown-name", "bran")]


@pytest.mark.parametrize(
    ("section", "name", "defined", "used"),
    [
        ("kinds", "crop", ("game.yaml", 5), [("cards.yaml", 2), ("frost/more.csv", 3), ("game.yaml", 11)]),
        (
            "fields",
            "price",
            ("game.yaml", 8),
            [("cards.yaml", 5), ("cards.yaml", 7), ("frost/module.yaml", 4), ("frost/more.csv", 1)],
        ),
        ("words", "autumn", ("game.yaml", 9), [("cards.yaml", 6), ("frost/more.csv", 2)]),
        ("zones", "barn", ("game.yaml", 11), [("game.yaml", 6), ("game.yaml", 19), ("lang/fr.yaml", 4)]),
        (
            "designs",
            "bean",
            ("cards.yaml", 2),
            [("theme.yaml", 3), ("frost/module.yaml", 4), ("lang/fr.yaml", 2)],
        ),
        ("designs", "kale", ("frost/more.csv", 2), []),
        ("fields", "soil", ("game.yaml", 15), []),
        ("modules", "frost", ("frost/module.yaml", 1), []),
        ("phases", "game", ("game.yaml", 17), []),
    ],
)
def test_the_index_has_a_definition_and_its_uses(section, name, defined, used):
    symbol = farm().names.symbol(section, name)
    assert where(symbol.definitions) == [defined]
    assert set(used) <= set(where(symbol.uses))


def test_the_name_at_a_position():
    names = farm().names
    assert names.symbols_at(FOLDER / "cards.yaml", 4, 12) == [names.symbol("kinds", "crop")]
    assert names.symbols_at(FOLDER / "frost/more.csv", 2, 4) == [names.symbol("words", "autumn")]
    assert names.symbols_at(FOLDER / "cards.yaml", 4, 5) == []


def test_a_parameter_is_used_in_the_code_and_in_each_phrase():
    procedure = (
        "procedures:\n  tip:\n    takes: {n: number}\n    phrase: tip {n}\n    effect: gain n coins\ncards:"
    )
    french = "procedures: {tip: {phrase: 'donnez {n}'}}\ncards:"
    names = farm(("cards.yaml", "cards:", procedure), ("lang/fr.yaml", "cards:", french)).names
    [symbol] = names.symbols_at(FOLDER / "cards.yaml", 3, 13)
    assert where(symbol.uses) == [("cards.yaml", 4), ("cards.yaml", 5), ("lang/fr.yaml", 1)]


def test_fifty_modules_can_be_named_at_once(write_pack, cli):
    names = [f"module_number_{n}" for n in range(50)]
    files = {f"{name}.yaml": f"module: {name}\n" for name in names}
    folder = write_pack({"game.yaml": "format: 1\ngame: many\nplayers: 2\n", **files})
    assert cli("check", folder, "--with", ",".join(names)).status == 0
