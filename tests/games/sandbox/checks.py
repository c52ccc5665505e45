"""Compares generated code with the plain interpreter on one pack of random rules."""

import random

from rulewright.engine import load_engine
from rulewright.pack import load
from tests.games.invariants import Lockstep, check_game, legal_moves
from tests.games.sandbox.company_packs import company_pack
from tests.games.sandbox.map_packs import map_pack
from tests.games.sandbox.packs import expression_pack, program_pack, random_setup, write_files
from tests.games.sandbox.timed_packs import timed_pack

TABLES = 3  # that each pack is tried on
MOST_DECISIONS = 40


def check_expressions(folder, seed, size=100):
    """Gives how many values were compared."""
    game, engine = _built(folder, expression_pack(seed, size))
    chooser, compared = random.Random(seed), 0
    for table in range(TABLES):
        pair = Lockstep(game, engine, random_setup(chooser), table)
        for name, value in game.values.items():
            if not value.parameters:
                pair.compare_value(name, chooser.choice(pair.table.seats))
                compared += 1
    return compared


def check_programs(folder, seed, size=6):
    """Gives how many decisions were compared."""
    starts = [{"start": f"program{number}"} for number in range(size) for _ in range(TABLES)]
    return _play_in_lockstep(*_built(folder, program_pack(seed, size)), starts, seed)


def check_timing(folder, seed, size=4):
    """The same for whole games with events, durations, history and choices of several.

    One more game is also saved, copied and resampled along the way.
    """
    game, engine = _built(folder, timed_pack(seed))
    setup = random_setup(random.Random(seed))
    compared = check_game(game, engine, setup, seed, reload_every=5, stop_at=MOST_DECISIONS // 2)
    return compared + _play_in_lockstep(game, engine, [{}] * size, seed)


def check_maps(folder, seed):
    """Plays a game on random maps, and gives how many values were compared along the way."""
    game, engine = _built(folder, map_pack(seed))
    chooser, compared = random.Random(seed), 0
    setup = {"players": chooser.randint(2, 3), "traced": chooser.random() < 0.5}
    with Lockstep(game, engine, setup, seed).noting_the_moves() as pair:
        while pair.compare() and not pair.state.is_terminal:
            pair.play(chooser.choice(sorted(legal_moves(pair.state))))
            for name in chooser.sample(sorted(game.values), 2):
                pair.compare_value(name, chooser.choice(pair.table.seats))
                compared += 1
    return compared


def check_company(folder, seed, size=6):
    """The same for whole games in which players act at once, drop out, win, lose and are told things."""
    return _play_in_lockstep(*_built(folder, company_pack(seed)), [{}] * size, seed)


def _play_in_lockstep(game, engine, starts, seed):
    """Every other game runs on the traced rules."""
    chooser, compared = random.Random(seed), 0
    for table, start in enumerate(starts):
        setup = random_setup(chooser) | start | {"traced": table % 2 == 1}
        with Lockstep(game, engine, setup, table).noting_the_moves() as pair:
            pair.compare()
            for _ in range(MOST_DECISIONS):
                if pair.state.is_terminal:
                    break
                pair.state = pair.state.clone()
                pair.play(chooser.choice(sorted(legal_moves(pair.state))))
                pair.compare()
                compared += 1
    return compared


def _built(folder, files):
    pack = load(write_files(folder, files))
    return pack.game, load_engine(pack.game, pack.setup)
