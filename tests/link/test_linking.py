from pathlib import Path

import pytest

from rulewright.diagnostics import RulesError
from rulewright.model.setup import designs_with
from rulewright.model.types import Base, Type
from rulewright.pack import load

ORCHARD = Path(__file__).parent / "orchard"
HEAD = "format: 1\ngame: demo\n"


@pytest.fixture(scope="module")
def nouns():
    return load(ORCHARD).game.nouns


@pytest.fixture
def expand(write_pack):
    """Loads an expansion of the orchard."""

    def expand(text, **files):
        module = f"format: 1\nmodule: extra\nextends: orchard\n{text}"
        files = {name.replace("_", "."): content for name, content in files.items()}
        return load(write_pack({"module.yaml": module, **files}, "my expansion"), rules=ORCHARD.parent)

    return expand


def codes(loading, *arguments, **files):
    with pytest.raises(RulesError) as raised:
        loading(*arguments, **files)
    return [found.code for found in raised.value.diagnostics if found.severity == "error"]


def test_a_design_has_its_kinds_fields_with_the_defaults(nouns):
    bean, pear = nouns.designs["bean"], nouns.designs["pear"]
    needs = {"water": 2, "sun": 0}
    assert bean.fields == {
        "season": "spring",
        "price": 1,
        "needs": needs,
        "rival": None,
        "tags": (),
        "chill": 0,
    }
    assert (bean.count, bean.starts_in, bean.back) == (3, "deck", "seed")
    assert {name: span.text for name, span in bean.code.items()} == {"effect": "gain 1 coin", "ripe": "yes"}
    assert (pear.fields["price"], pear.fields["rival"], pear.fields["tags"]) == (
        5,
        "bean",
        ("spring", "summer"),
    )
    assert nouns.kinds["tree"].lineage == ("tree", "crop", "card")


def test_keywords_are_numbers(nouns):
    pear = nouns.designs["pear"]
    assert (pear.keywords, pear.fields["hardy"], pear.fields["early"]) == (("hardy", "early"), 2, 1)
    assert nouns.fields["hardy"].type.base is Base.NUMBER


def test_shapes_and_maps(nouns):
    assert nouns.designs["corner"].fields["shape"] == {(0, 0), (1, 0), (1, 1)}
    home = nouns.designs["home"]
    assert home.map.rows == (".~ ", "..r")
    soil = {(0, 0), (1, 0), (1, 1), (1, 2)}
    assert home.fields == {"cells": soil | {(0, 1)}, "soil": soil, "pond": {(0, 1)}, "rock": {(1, 2)}}
    assert (nouns.fields["pond"].layer, nouns.fields["pond"].wording.name) == (True, "duck pond")


def test_zones_counters_and_options(nouns):
    assert [(zone.id, zone.ordered) for zone in nouns.zones.values()][:2] == [("deck", True), ("hand", False)]
    assert [(c.start, c.min) for c in nouns.counters.values()][:3] == [(3, 0), (0, None), (2, 0)]
    assert nouns.counters["dug"].start == {(0, 0), (1, 1)}
    assert nouns.counters["stock"].by == Type(Base.WORD, ("spring", "summer", "winter"))
    assert [option.default for option in nouns.options.values()] == ["long", 3]


def test_modules_come_by_depth_and_exclude_both_ways(nouns):
    assert list(nouns.modules) == ["baker", "drought", "frost", "miller", "blizzard", "stollen"]
    assert nouns.modules["frost"].excludes == ("drought",)
    assert nouns.designs["leek"].needs == {"frost"}


def test_the_module_that_requires_another_wins(nouns):
    prices = [
        designs_with(nouns, on)["bean"].fields["price"] for on in ([], ["frost"], ["blizzard", "frost"])
    ]
    assert prices == [1, 2, 4]
    changed = designs_with(nouns, ["frost", "blizzard"])
    assert "pear" not in changed
    assert (changed["bean"].code["effect"].text, changed["bean"].wording.text) == ("gain 2 coins", None)


def test_a_changed_field_takes_the_source_of_the_change(nouns):
    assert nouns.designs["bean"].source.status == "assumed"
    assert designs_with(nouns, ["frost"])["bean"].sources == {"price": None}
    assert designs_with(nouns, ["frost", "blizzard"])["bean"].sources["price"].status == "rulebook"


def test_corrections_give_way_to_other_changes(expand):
    table = "id,field,value\nbean,price,9\nbean,count,\nleek,chill,4\nbonus,is,7\n"
    pack = expand("corrects: yes\nchange: fixes.csv\n", fixes_csv=table)
    alone, frosty = (designs_with(pack.game.nouns, on) for on in (["extra"], ["extra", "frost"]))
    assert (alone["bean"].fields["price"], alone["bean"].count) == (9, 3)
    assert (frosty["bean"].fields["price"], frosty["leek"].fields["chill"]) == (2, 4)
    assert [draft.code.text for draft in pack.linked.drafts if draft.amends] == ["7", "1"]


def test_a_map_file_that_draws_the_same_map_changes_nothing(expand):
    change = "change:\n  home:\n    map: {file: home.txt}\n"
    assert "home" not in expand(change, home_txt=".~_\n..r\n").game.nouns.revisions
    home = designs_with(expand(change, home_txt="~~\n..\n").game.nouns, ["extra"])["home"]
    assert (home.fields["pond"], home.fields["rock"]) == ({(0, 0), (0, 1)}, set())


def test_a_modules_words_and_fields_are_for_those_who_can_count_on_it(expand):
    card = "cards:\n  kale: {kind: crop, season: winter, price: 1%s}\n"
    assert codes(expand, card % "") == ["unknown-choice"]
    assert codes(expand, card % ", with: frost") == ["missing-field"]
    assert expand(card % ", with: frost, chill: 2").game.nouns.designs["kale"].needs == {"extra", "frost"}


def test_kinds_share_a_field_but_not_its_words(write_pack):
    kinds = HEAD + "kinds:\n  a: {fields: {suit: [red]}}\n  b: {fields: {suit: [blue]}}\n"
    assert load(write_pack({"game.yaml": kinds})).game.nouns.fields["suit"].type.names == ("red", "blue")
    wrong = write_pack({"game.yaml": kinds + "cards:\n  x: {kind: a, suit: blue}\n"})
    assert codes(load, wrong) == ["unknown-choice"]


def test_fields_may_be_called_color_and_shape(write_pack):
    text = HEAD + "kinds:\n  card: {fields: {color: [red, wild], shape: [oval]}}\n"
    design = load(
        write_pack({"game.yaml": text + "cards:\n  x: {color: wild, shape: oval}\n"})
    ).game.nouns.designs["x"]
    assert (design.fields, design.color) == ({"color": "wild", "shape": "oval"}, "")


def test_odd_ids_and_names_stay_as_written(expand):
    cards = "cards:\n  12: {name: No}\n  class: {name: 1984}\n"
    cards += "  éolienne: {name: 2:1}\n  table: {name: 2024-05-01}\n"
    designs = expand(cards).game.nouns.designs
    names = {name: design.wording.name for name, design in designs.items() if design.module == "extra"}
    assert names == {"12": "No", "class": "1984", "éolienne": "2:1", "table": "2024-05-01"}


def test_a_table_gives_the_same_design_as_yaml(expand, nouns):
    table = "Name;Kind;Season;Rival;Tags;Keywords;Price\n"
    table += "Quince;Tree;SUMMER;Bean;spring, summer;Hardy 2, early;5.0\n"
    pack = expand("cards: cards.csv\n", cards_csv=table)
    assert pack.game.nouns.designs["quince"].fields == nouns.designs["pear"].fields
    assert pack.folder / "cards.csv" in pack.files


def test_translations(nouns):
    french = nouns.translations["fr"]
    assert (french["game", "orchard"].name, french["cards", "pear"].name) == ("Verger", "Poire")
    assert french["cards", "bean"].text.text == "Gagnez 1 pièce."


@pytest.mark.parametrize(
    "key", ["cards: {}", "cards: {{x: {{image: {}}}}}", "boards: {{x: {{map: {{file: {}}}}}}}", "change: {}"]
)
def test_no_path_leads_out_of_the_pack(expand, tmp_path, key):
    (tmp_path / "other.csv").write_text("name\nOutside\n")
    for path in ("../other.csv", "'..\\other.csv'", f"'{tmp_path / 'other.csv'}'"):
        assert codes(expand, key.format(path)) == ["outside-pack"]


@pytest.mark.parametrize("name", ["more.yaml", "cards.csv"])
def test_no_link_leads_out_of_the_pack(write_pack, tmp_path, name):
    (tmp_path / "other").write_text("name\nOutside\n")
    folder = write_pack({"game.yaml": HEAD + ("cards: cards.csv" if name == "cards.csv" else "")})
    try:
        (folder / name).symlink_to(tmp_path / "other")
    except OSError:
        pytest.skip("this account can't make links")
    assert codes(load, folder) == ["outside-pack"]


def test_hidden_and_generated_folders_are_not_read(write_pack):
    broken = dict.fromkeys(
        [".snapshots/v1/game.yaml", "generated/x.yaml", "out/x.yaml", "out/.rulewright"], "["
    )
    folder = write_pack({"game.yaml": HEAD, **broken})
    assert load(folder).files == (folder / "game.yaml",)


def test_a_word_is_spelt_as_it_first_was(write_pack):
    cards = "cards: {a: {make: LED}, b: {make: led}, c: {make: Heat Pump}, d: {make: heat_pump}}"
    pack = load(write_pack({"game.yaml": HEAD + "kinds: {card: {fields: {make: word}}}\n" + cards}))
    assert [d.fields["make"] for d in pack.game.nouns.designs.values()] == ["LED", "LED", *["heat_pump"] * 2]


def test_files_are_found_as_windows_and_macos_find_them(write_pack):
    files = {"Game.YAML": HEAD + "cards: Tables/Crème.CSV", "tables/cre\u0300me.csv": "name\nGift\n"}
    assert list(load(write_pack(files)).game.nouns.designs) == ["gift"]


def test_a_misnamed_game_file_is_pointed_out(cli, write_pack):
    write_pack({"game.yaml.txt": HEAD})
    assert "Rename `game.yaml.txt` to `game.yaml`" in cli("check", "demo").err


def test_a_dash_stands_for_what_does_not_apply(write_pack):
    game = HEAD + "kinds: {shop: {fields: {price: number}}, event: {}}\ncards: cards.csv"
    table = "name,kind,price,effect\nBaker,shop,2,n/a\nFlood,event,—,-\n"
    designs = load(write_pack({"game.yaml": game, "cards.csv": table})).game.nouns.designs
    assert [(d.fields, d.code) for d in designs.values()] == [({"price": 2}, {}), ({}, {})]
