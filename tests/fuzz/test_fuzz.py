"""A few seeds of each trial, and proof that the trials can tell good from bad."""

from random import Random

import pytest

from tests.fuzz import code
from tests.fuzz.edits import edited_pack
from tests.fuzz.trials import TRIALS
from tests.fuzz.typos import TARGET, share_pinpointed, try_typos
from tests.fuzz.verdict import diagnose, errors_in, examine

SMALL_GAMES = ["connect_four", "deck_builder", "hearts", "kuhn_poker", "pig", "tic_tac_toe"]
SEEDS = {
    "yaml_bytes": 40,
    "csv_bytes": 10,
    "workbook_cells": 6,
    "workbook_bytes": 10,
    "token_lines": 2,
    "shaped_code": 3,
}


@pytest.mark.parametrize("name", SEEDS)
def test_bad_input_is_reported_or_played(tmp_path, name):
    for seed in range(SEEDS[name]):
        TRIALS[name](Random(seed), tmp_path / str(seed))


def test_an_edited_pack_is_reported_or_played(tmp_path):
    for seed in range(30):
        edited_pack(Random(seed), tmp_path / str(seed), SMALL_GAMES)


def test_the_sound_pack_is_accepted():
    assert examine(code.ARENA)


def test_some_random_code_gets_as_far_as_the_engine(tmp_path):
    code.shaped_code(Random(0), tmp_path)
    assert 5 <= len(list(tmp_path.glob("random*"))) <= code.ENTRIES - 5


def test_giant_code_is_accepted_or_refused_in_one_message(tmp_path):
    refused = 0
    for number, text in enumerate(code.giants(120)):
        code.write_pack(tmp_path / str(number), text)
        errors = errors_in(diagnose(tmp_path / str(number))[1])
        assert len(errors) <= 1
        refused += [error.code for error in errors] == ["over-limit"]
    assert refused >= 20


def test_typos_give_one_error_on_their_line(tmp_path):
    typos = list(try_typos(tmp_path, 120, seed=0, games=SMALL_GAMES))
    assert share_pinpointed(typos) >= TARGET, "\n".join(map(str, typos))
