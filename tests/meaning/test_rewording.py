"""A few seeds of the properties in `rewording`. `make fuzz` runs them at length."""

from random import Random

import pytest

from tests.games.sandbox.packs import program_pack
from tests.meaning.rewording import check_renaming, check_rewording, shipped_files, with_a_typo


@pytest.mark.parametrize("seed", range(2))
def test_comments_articles_and_local_names_change_no_random_game(tmp_path, seed):
    articles, renamed = check_rewording(Random(seed), tmp_path, program_pack(seed, 2))
    assert min(articles, renamed) >= 10


@pytest.mark.parametrize("game", ["deck_builder", "hearts", "connect_four"])
def test_nor_a_shipped_one(tmp_path, game):
    check_rewording(Random(0), tmp_path, shipped_files(game))


@pytest.mark.parametrize("seed", range(8))
def test_nor_what_is_said_of_a_typo(tmp_path, seed):
    random = Random(seed)
    check_rewording(random, tmp_path, with_a_typo(random, shipped_files("deck_builder")))


@pytest.mark.parametrize("seed", range(2))
def test_renaming_a_module_changes_no_game_without_a_warning(tmp_path, seed):
    warned, compared = check_renaming(tmp_path, seed)
    assert min(warned, compared) >= 2
