"""A release's saves and expansions, against today's shipped games.

If one fails, mend the game or the code: the archives never change. compatibility.md says how to correct
a rule that a save relies on.
"""

import json
import shutil
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest

import rulewright
from rulewright.resources import shipped_games
from tests.frozen.users import as_much_as, names_in, passed_scenarios, standing_of
from tests.shipped import engine_of, pack_of

ARCHIVES = sorted(Path(__file__).parent.glob("*.zip"))
ARCHIVED_PACKS = sorted(Path(__file__).parents[1].glob("*.zip"))
FIRST = Path(__file__).parent / "first-release.zip"


def kept_under(folder, archives=ARCHIVES):
    """Each archive, with each name in that folder of it."""
    found = {
        (archive, Path(name).parts[1].partition(".")[0])
        for archive in archives
        for name in ZipFile(archive).namelist()
        if name.startswith(f"{folder}/")
    }
    return [pytest.param(archive, name, id=f"{archive.stem}-{name}") for archive, name in sorted(found)]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    @cache
    def unpack(archive):
        folder = tmp_path_factory.mktemp(archive.stem)
        ZipFile(archive).extractall(folder)
        return folder

    return unpack


def saves_of(archive, pack):
    return json.loads(ZipFile(archive).read(f"saves/{pack}.json"))


def broken_saves(engine, saves):
    """By title, what went wrong with each save that doesn't load, or doesn't stand as it did."""
    broken = {}
    for title, kept in saves.items():
        try:
            standing = as_much_as(standing_of(engine.load(kept["save"])), kept["standing"])
        except ValueError as error:
            broken[title] = str(error)
            continue
        if parts := [part for part, was in kept["standing"].items() if standing.get(part) != was]:
            broken[title] = f"these differ: {', '.join(parts)}"
    return broken


def lost_names(archive, game):
    promised = ZipFile(archive).read(f"names/{game.id}.txt").decode().splitlines()
    return sorted(set(promised) - names_in(game))


@pytest.mark.parametrize(("archive", "game"), kept_under("names"))
def test_a_shipped_game_keeps_its_names(archive, game):
    assert lost_names(archive, pack_of(game).game) == []


@pytest.mark.parametrize(("archive", "game"), kept_under("names"))
def test_a_saved_game_stands_as_it_did(archive, game):
    assert broken_saves(engine_of(game), saves_of(archive, game)) == {}


@pytest.mark.parametrize(("archive", "name"), kept_under("expansions"))
def test_an_expansion_passes_its_scenarios_and_opens_its_saves(archive, name, unpacked):
    pack = rulewright.load_pack(unpacked(archive) / "expansions" / name)
    assert pack.game.nouns.folder == shipped_games()[pack.game.id], "it must extend today's game"
    passed_then = json.loads(ZipFile(archive).read("passed.json"))[name]
    assert set(passed_scenarios(pack)) >= set(passed_then)
    assert broken_saves(rulewright.load_engine(pack), saves_of(archive, name)) == {}


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda archive: archive.stem)
def test_a_snapshot_opens_with_the_game_as_it_was(archive, unpacked):
    folder = unpacked(archive) / "expansions" / "solar_boom"
    today = rulewright.load_pack(folder)
    then = rulewright.load_version(today, "released")
    assert all(folder in path.parents for path in then.files)
    assert broken_saves(rulewright.load_engine(then), saves_of(archive, "solar_boom")) == {}
    assert [change for change in rulewright.diff(then, today) if change.module == "solar_boom"] == []


@pytest.mark.parametrize(("archive", "game"), kept_under("saves", ARCHIVED_PACKS))
def test_the_saves_beside_the_archived_packs_open_too(archive, game):
    for kept in saves_of(archive, game):
        state = engine_of(game).load(kept["save"])
        assert (state.scores(), state.winners()) == (kept["scores"], kept["winners"])


@pytest.mark.parametrize(
    ("game", "option", "title"),
    [
        ("small_city", "passengers_may_wait", "a passenger must move"),
        ("small_city", "no_stone_wasted", "a Library covers two stones"),
        ("small_city", "lawyer_is_optional", "the Lawyer is no use to the worker"),
        ("greenovation", "paperwork_always_costs", "Lost paperwork meets an empty hand"),
    ],
)
def test_the_guard_notices_a_correction_that_is_forced_on_a_save(game, option, title):
    kept = saves_of(FIRST, game)[title]
    save = json.loads(kept["save"])
    save["setup"]["options"][option] = True
    assert title in broken_saves(engine_of(game), {title: kept | {"save": json.dumps(save)}})


@pytest.fixture
def rewritten(tmp_path):
    """`rewritten(old, new)` is a folder with the deck-builder, where one text replaces another throughout."""

    def rewrite(old, new):
        folder = shutil.copytree(shipped_games()["deck_builder"], tmp_path / "deck_builder")
        for path in folder.rglob("*.yaml"):
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return folder

    return rewrite


def test_the_guard_notices_a_renamed_card(rewritten):
    pack = rulewright.load_pack(rewritten("mailbag", "postbag"))
    assert lost_names(FIRST, pack.game) == ["designs mailbag"]
    assert "mailbag" in broken_saves(rulewright.load_engine(pack), saves_of(FIRST, "deck_builder"))["usual"]


def test_the_guard_notices_another_result_from_the_same_moves(rewritten):
    pack = rulewright.load_pack(rewritten("prestige: 1,", "prestige: 2,"))
    assert "scores" in broken_saves(rulewright.load_engine(pack), saves_of(FIRST, "deck_builder"))["usual"]


def test_the_guard_notices_a_phrase_that_an_expansion_has_lost(rewritten, unpacked):
    folder = rewritten("scrap ", "junk ")
    assert lost_names(FIRST, rulewright.load_pack(folder).game) == ["routines scrap is written scrap {card}"]
    with pytest.raises(rulewright.RulesError):
        rulewright.load_pack(unpacked(FIRST) / "expansions" / "foundry", rules=folder.parent)


# The release passes these. Each sees a moment that a rewrite of the game in newer words would change.
ONLOOKER = """
    format: 1
    module: onlooker
    extends: deck_builder
    requires: [storms]
    counters:
      seen: {per: player}
    cards:
      skimmer: {kind: crew, cost: 2, effect: move top 3 of deck to hand}
    rules:
      watching: {effect: "before buy: set seen to sparks"}
"""
ONLOOKERS_SCENARIOS = """
    scenarios:
      the_top_of_a_short_deck_is_only_what_is_there:
        given: |
          move deck to discards
          move top of discards to deck
          create skimmer in table called it
          do effect of it
        expect: size of hand is 1 and deck is empty and size of discards is 9
      an_attack_takes_one_card_at_a_time:
        given: |
          create hangar in hand of seat_2
          create shed in hand of seat_2
          create mailbag in hand of seat_2
          attack for 2 damage
        steps: [{play: hangar, expect: discards of seat_2 holds hangar}]
      sparks_are_spent_after_the_purchase:
        given: |
          set sparks to 9
          set coins to 9
          set buys to 1
          do buying
        steps: [{play: buy lightning_spire, expect: seen is 9 and sparks < 9}]
"""


def test_an_expansion_sees_the_deck_builder_as_it_was_released(write_pack):
    folder = write_pack({"module.yaml": ONLOOKER, "scenarios.yaml": ONLOOKERS_SCENARIOS}, "onlooker")
    results = rulewright.run_scenarios(rulewright.load_pack(folder))
    assert [outcome.id for outcome in results.failures] == []
    assert len(results.outcomes) == 3
