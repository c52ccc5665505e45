"""Short stories for each sentence of timing.md and docs/designers/semantics.md, worked out by hand.

In a story, `story` runs for seat 1. `turn`, `main` and `game` are those phases, `hero` is that card's effect,
and `rule` a rule's. `moves` are played in turn, and a list among them is all that must be on offer.
`notes` are the numbers that `note` must have been given by the end.
"""

from pathlib import Path

import pytest
import yaml

from rulewright import pack
from rulewright.engine import load_engine
from tests.games.invariants import Lockstep
from tests.interpreter import Fault, Match, Table
from tests.interpreter.appearance import named_options

FOLDER = Path(__file__).parent
GAME = (FOLDER / "game.yaml").read_text("utf-8")
STORIES = {
    f"{file.stem}: {name}": story
    for file in sorted((FOLDER / "stories").glob("*.yaml"))
    for name, story in yaml.load(file.read_text("utf-8"), yaml.BaseLoader).items()
}


def load(folder, story):
    game = yaml.load(GAME, yaml.BaseLoader)
    for phase in game["phases"].keys() & story.keys():
        game["phases"][phase]["effect"] = story[phase]
    if "hero" in story:
        game["cards"]["hero"]["effect"] = story["hero"]
    if "rule" in story:
        game["rules"] = {"rule": {"effect": story["rule"]}}
    for section, entries in story.get("also", {}).items():
        game[section] = game.get(section, {}) | entries
    (folder / "game.yaml").write_text(yaml.dump(game, Dumper=_Dumper, sort_keys=False, width=999), "utf-8")
    return pack.load(folder)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def notes_in(table):
    number, notes = table.read(("notes", None, None)), []
    while number:
        number, note = divmod(number, 100)
        notes.insert(0, str(note - 1))
    return notes


@pytest.mark.parametrize("name", STORIES)
def test_a_story_goes_as_the_manual_says(tmp_path, name):
    story = STORIES[name]
    loaded = load(tmp_path, story)
    pair = Lockstep(loaded.game, load_engine(loaded.game, loaded.setup), {}, seed=0)
    for move in story.get("moves", ()):
        pair.compare()
        if isinstance(move, list):
            assert sorted(named_options(pair.match)) == sorted(move)
        else:
            pair.play(move)
    pair.compare()
    assert pair.match.is_over
    assert notes_in(pair.table) == story["notes"]


@pytest.mark.parametrize(
    "rule",
    [
        "when gems increases: add 1 to bank\nwhen bank increases: gain 1 gem",
        "when gems increases: create ant in hand\nwhen a card enters hand: gain 1 gem",
        "as soon as gems is 1: set gems to 2\nas soon as gems is 2: set gems to 1",
    ],
)
def test_lines_that_feed_each_other_are_a_fault_with_their_place(tmp_path, rule):
    loaded = load(tmp_path, {"rule": rule, "story": "gain 1 gem"})
    engine = load_engine(loaded.game, loaded.setup)
    with pytest.raises(Fault):
        Match(Table(loaded.game, 2))
    with pytest.raises(engine.RuleFault) as raised:
        engine.new_game()
    lines = (tmp_path / "game.yaml").read_text("utf-8").splitlines()
    places = [
        f"game.yaml:{number}" for number, line in enumerate(lines, 1) if line.strip() in rule.split("\n")
    ]
    assert any(place in str(raised.value) for place in places)
