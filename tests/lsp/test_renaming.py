"""Any name of a shipped game can be renamed in a copy, and the game is the same. Or else we say why not."""

import os
import shutil
from random import Random

import pytest
from pygls.workspace import PositionCodec

from rulewright import load_engine, load_pack, run_scenarios
from rulewright.lsp.renaming import RenameError, apply_edits, rename_symbol
from rulewright.lsp.workspace import Workspace
from rulewright.resources import shipped_games

# Each renaming builds the game three times, so the usual run takes one name from each of a few games.
NAMES = int(os.environ.get("RULEWRIGHT_RENAMINGS", "0"))
GAMES = shipped_games() if NAMES else ("connect_four", "deck_builder", "hearts", "pig")
FIXED = ("is built in", "has a meaning for Rulewright")


def play(pack):
    """Who has how many options at each step of a game, and how it ends."""
    state, draw, steps = load_engine(pack).new_game(seed=1), Random(1), []
    while not state.is_terminal:
        steps.append((state.current_player, len(state.legal_actions())))
        state.apply(draw.choice(state.legal_actions()))
    return steps, state.scores()


@pytest.mark.parametrize("game", GAMES)
def test_a_renamed_game_checks_passes_its_scenarios_and_plays_the_same(game, tmp_path):
    folder = shutil.copytree(shipped_games()[game], tmp_path / game)
    workspace = Workspace(PositionCodec())
    project = workspace.project_of(folder / "game.yaml")
    symbols = list(project.analysis.names)
    Random(game).shuffle(symbols)
    played, done = play(load_pack(folder)), 0
    warned = [found.code for found in project.analysis.diagnostics]
    for symbol in symbols:
        try:
            edits = rename_symbol(workspace, project, symbol, "zork_thing")
        except RenameError as refusal:
            assert any(reason in str(refusal) for reason in FIXED), refusal
            continue
        originals = {file: file.read_bytes() for file in edits}
        for file, own in edits.items():
            file.write_text(apply_edits(workspace.text(file), own), encoding="utf-8")
        assert any(b"zork" in file.read_bytes().lower() for file in edits)
        pack = load_pack(folder)
        assert [found.code for found in pack.diagnostics] == warned, symbol.id
        assert run_scenarios(pack).failures == [], symbol.id
        assert play(pack) == played, symbol.id
        for file, content in originals.items():
            file.write_bytes(content)
        if (done := done + 1) == (NAMES or 1):
            break
    assert done


def test_only_the_scenarios_that_mention_a_name_are_played_for_it(write_pack):
    game = "{format: 1, game: tiny, counters: {gold_coins: {}, stars: {}}, phases: {game: {effect: stop}}}"
    scenarios = """\
        scenarios:
          rich: {given: gain 1 gold_coin, steps: [{expect: stars is 5}]}
          bright: {given: do nothing, steps: [{expect: stars is 5}]}
          sound: {given: gain 1 gold_coin, steps: [{expect: gold_coins is 1}]}
        """
    folder = write_pack({"game.yaml": game, "scenarios.yaml": scenarios})
    project = Workspace(PositionCodec()).project_of(folder / "game.yaml")
    survey = project.scenarios
    assert (project.analysis.failed, survey.mistakes) == (False, [])
    assert {place.line for place in survey.find_failures()} == {2, 3}
    assert {place.line for place in survey.find_failures(["gold_coins"])} == {2}
