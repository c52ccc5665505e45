"""Finding packs, and choosing modules, options and seats."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest

from rulewright.diagnostics import UsageError
from rulewright.engine import load_engine
from rulewright.link.setup import resolve_setup
from rulewright.pack import find_packs, load

ORCHARD = Path(__file__).parent / "orchard"


def expansion(write_pack, name, more="", folder=None):
    return write_pack({"module.yaml": f"format: 1\nmodule: {name}\nextends: orchard\n{more}"}, folder or name)


def test_seats_switch_their_modules_on_and_others_come_with_them():
    setup = load(
        ORCHARD, modules=["frost"], seats={1: "baker"}, options={"rounds": "05", "length": "Short"}
    ).setup
    assert setup.modules == ("baker", "frost", "stollen")
    assert (setup.options, setup.seats) == ({"rounds": 5, "length": "short"}, {1: ("baker",)})


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"modules": ["blizzard"]}, "`blizzard` requires `frost`"),
        ({"modules": ["frost", "drought"]}, "exclude each other"),
        ({"modules": ["frots"]}, "Did you mean `frost`"),
        ({"modules": ["frost"], "options": {"length": "long"}}, "`frost` needs `length` to be `short`"),
        ({"options": {"rounds": "10"}}, "at most 9, not `10`"),
        ({"options": {"length": "medium"}}, "`short` or `long`"),
        ({"options": {"round": "1"}}, "Did you mean `rounds`"),
        ({"seats": {0: "frost"}}, "for the whole game"),
        ({"seats": {0: ["baker", "miller"]}}, "Seat 1 can have one `job`"),
        ({"seats": {4: "baker"}}, "no seat 5"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(arguments, reason):
    with pytest.raises(UsageError, match=reason):
        load(ORCHARD, **arguments)


def test_only_one_seat_has_an_exclusive_module(write_pack):
    mayor = expansion(write_pack, "mayor", "per: player\nexclusive: office\n")
    assert load(ORCHARD, seats={0: mayor, 1: "baker", 2: "baker"}).setup.seats[0] == ("mayor",)
    with pytest.raises(UsageError, match="Seat 2 can't have `mayor` while seat 1"):
        load(ORCHARD, seats={0: mayor, 1: mayor})


def test_an_expansion_is_switched_on_with_all_that_it_requires(write_pack):
    expansion(write_pack, "hail", "requires: blizzard\n", folder="some other name")
    pack = load(expansion(write_pack, "ice", "requires: hail\n"), rules=ORCHARD.parent)
    assert (pack.expansion, pack.setup.modules) == ("ice", ("frost", "blizzard", "hail", "ice"))
    assert pack.game.nouns.modules["hail"].external


@pytest.mark.parametrize(
    ("path", "modules"), [("frost", ("frost",)), ("blizzard.yaml", ("frost", "blizzard"))]
)
def test_a_games_own_module_works_like_an_expansion(path, modules):
    pack = load(ORCHARD / path)
    assert (pack.expansion, pack.setup.modules) == (modules[-1], modules)
    assert not pack.game.nouns.modules["frost"].external


def test_a_game_and_its_expansions_find_each_other_side_by_side(write_pack, tmp_path, monkeypatch):
    game = shutil.copytree(ORCHARD, tmp_path / "my game")
    monkeypatch.chdir(expansion(write_pack, "hail"))
    assert load(".").game.nouns.folder.resolve() == game.resolve()
    assert load(game, modules=["hail"]).setup.modules == ("hail",)
    assert "hail" not in load(game).game.nouns.modules
    assert find_packs(tmp_path) == [tmp_path / "hail", game]


def test_places_are_named_the_same_on_every_machine(write_pack):
    pack = load(expansion(write_pack, "hail", "cards: {stone: }\n", folder="a b"), rules=ORCHARD.parent)
    designs = pack.game.nouns.designs
    assert [designs[name].span.place.name for name in ("leek", "stone")] == [
        "orchard/frost/cards.yaml",
        "hail/module.yaml",
    ]


def test_what_is_not_one_pack_is_a_wrong_call(write_pack, tmp_path):
    with pytest.raises(UsageError, match="Did you mean `pig`"):
        load("pigg")
    with pytest.raises(UsageError, match=r"has no game\.yaml"):
        load(tmp_path)
    hail, _ = expansion(write_pack, "hail"), expansion(write_pack, "ice")
    with pytest.raises(UsageError, match="several packs"):
        load(tmp_path)
    with pytest.raises(UsageError, match="not an expansion for pig, but for orchard"):
        load("pig", modules=[hail])


def test_an_engine_allows_the_same_modules_as_the_compiler():
    pack = load(ORCHARD)
    nouns, engine = pack.game.nouns, load_engine(pack.game, pack.setup)

    def outcome(choose, modules):
        try:
            return tuple(choose(modules))
        except ValueError:
            return "refused"

    choices = [chosen for n in range(len(nouns.modules) + 1) for chosen in combinations(nouns.modules, n)]
    compiled = [outcome(lambda on: resolve_setup(nouns, on, {}, {}).modules, on) for on in choices]
    played = [outcome(lambda on: engine.new_game(modules=on).view(0)["modules"], on) for on in choices]
    assert compiled == played
    assert 0 < compiled.count("refused") < len(choices)
