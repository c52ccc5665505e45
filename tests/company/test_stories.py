"""Short stories for each sentence of docs/designers/players.md, with the results that it gives.

A story replaces the effects of phases in `game.yaml`. `moves` are played in turn, and a list among them is
all that must be on offer. `notes` are the numbers that `note` is given by the end. Seats count from 1.
"""

import pytest
import yaml

from tests.company.packs import FOLDER, build
from tests.games.invariants import Lockstep, check_game, legal_moves
from tests.timing.test_stories import notes_in

STORIES = {
    f"{file.stem}: {name}": story
    for file in sorted((FOLDER / "stories").glob("*.yaml"))
    for name, story in yaml.safe_load(file.read_text("utf-8")).items()
}


@pytest.mark.parametrize("name", STORIES)
def test_a_story_goes_as_the_manual_says(tmp_path, name):
    story = STORIES[name]
    game, engine = build(tmp_path, **story)
    pair = Lockstep(game, engine, {}, seed=0)
    for move in story.get("moves", ()):
        pair.compare()
        if isinstance(move, list):
            assert sorted(legal_moves(pair.state)) == move
        else:
            pair.play(move)
    view, state = pair.compare()[0], pair.state
    found = {
        "notes": [int(note) for note in notes_in(pair.table)],
        "scores": state.scores(),
        "winners": [seat + 1 for seat in state.winners()],
        "laid": [[piece["design"] for piece in seat["zones"]["board"]] for seat in view["seats"]],
    }
    assert {key: found[key] for key in found if key in story} == {k: story[k] for k in found if k in story}
    assert state.cause() == view.get("cause") == story.get("cause")
    for seed in range(3) if "moves" in story else ():
        check_game(game, engine, {}, seed)


def test_pieces_that_change_hands_must_fit_in_the_end(tmp_path):
    story = """
for each player: put [ant] in board
for each player where seat of player is 1 at once: move board to board of next of player
"""
    _, engine = build(tmp_path, game=story, zones={"board": {"per": "player", "capacity": 1}})
    with pytest.raises(engine.RuleFault, match="no room"):
        engine.new_game()
