"""What players are shown of durations, delays and refills."""

import pickle

import pytest
from rich.console import Console

from rulewright.engine import generate, load_engine
from rulewright.play.table import TablePicture
from tests.games.invariants import legal_moves
from tests.shipped import pack_of
from tests.timing.test_stories import load

WAIT = "may note 0"


def start(folder, **story):
    loaded = load(folder, story)
    engine = load_engine(loaded.game, loaded.setup)
    return engine, engine.new_game()


@pytest.fixture(scope="module")
def boosted(tmp_path_factory):
    hero = """choose a unit in board
this main: increase power of unit by gems + 3
at the end of this main: note 1"""
    main = f"create bear in board\ncreate hero in discards called it\ndo effect of it\n{WAIT}"
    engine, state = start(tmp_path_factory.mktemp("pack"), hero=hero, main=main, story=f"do main\n{WAIT}")
    state.apply(legal_moves(state)["bear"])
    return engine, state


def test_a_view_lists_durations_and_delays_until_they_end(boosted):
    state = boosted[1].clone()
    common = {"rule": "hero", "seat": 0}
    assert state.view(1)["pending"] == [
        {
            **common,
            "when": "during this Main phase",
            "is_delay": False,
            "about": {"unit": {"design": "bear"}},
        },
        {**common, "when": "at the end of this Main phase", "is_delay": True, "about": {}},
    ]
    state.apply(legal_moves(state)["pass"])
    assert "pending" not in state.view(1)


def test_they_outlast_a_save_a_pickle_and_a_resampling(boosted):
    engine, state = boosted
    for copy in (engine.load(state.save()), pickle.loads(pickle.dumps(state)), state.resample(1, 5)):
        assert copy.view(1) == state.view(1)
        assert copy.value("power", "bear in board") == 2 + 3


def test_the_terminal_draws_them(boosted):
    engine, state = boosted
    console = Console(width=100)
    with console.capture() as drawn:
        console.print(TablePicture(engine.CATALOG, state.view(0), []))
    assert "Hero, for seat 1: during this Main phase (unit: Bear)" in drawn.get()


def test_a_player_that_a_delay_remembers_is_drawn_as_a_seat(tmp_path):
    main = f"let foe be rival\nat the end of this main: note coins of foe\n{WAIT}"
    engine, state = start(tmp_path, main=main, story="do main")
    console = Console(width=100)
    with console.capture() as drawn:
        console.print(TablePicture(engine.CATALOG, state.view(0), []))
    assert "(foe: seat 2)" in drawn.get()


def test_why_names_the_card_that_began_a_duration(boosted):
    steps = boosted[1].why("power", "bear in board")["steps"]
    assert [(step["rule"], step["change"], step["result"]) for step in steps][1:] == [("hero", "increase", 5)]
    assert boosted[1].value("power", "bear") == 2


def test_a_hidden_piece_stays_hidden_in_a_duration(tmp_path):
    story = f"""put [ant, bear] in deck
shuffle deck
let card be top of deck
this game: increase power of card by 1
{WAIT}"""
    _, state = start(tmp_path, story=story)
    assert state.view(0)["pending"][0]["about"] == {"card": {"back": "card"}}


def test_a_refill_is_one_sentence_of_the_log(tmp_path):
    story = "put [ant, ant] in discards\nmove top of deck to board"
    _, state = start(tmp_path, rule="refill deck from discards", story=story)
    assert state.log(1)[-2:] == [
        "Seat 1's discards is shuffled and refills seat 1's deck.",
        "Ant moves from seat 1's deck to seat 1's board.",
    ]


@pytest.mark.parametrize(("game", "uses_them"), [("hearts", False), ("pig", False), ("duel", True)])
def test_a_game_without_events_or_durations_has_no_code_for_them(game, uses_them):
    code = generate(pack_of(game).game, pack_of(game).setup)["rules.py"]
    assert [word in code for word in ("s.record(", "s.entries(", "has_moved")] == [uses_them] * 3
