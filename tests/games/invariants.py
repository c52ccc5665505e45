"""The one generic test of a game: seeded random play, with every invariant checked at every decision."""

import json
import pickle
import random
from collections import Counter
from contextlib import contextmanager

import pytest

from rulewright.diagnostics.render import render_all
from rulewright.scenarios import run_scenarios
from rulewright.scenarios.running import run_scenario
from tests.interpreter import Match, Table
from tests.interpreter.appearance import named_options, plain

MOST_DECISIONS = 20_000


def legal_moves(state):
    return {state.describe(action): action for action in ([] if state.is_terminal else state.legal_actions())}


def playout(state, seed, most=MOST_DECISIONS):
    """Plays at random, choosing by name so that builds can be compared. Gives all that happened."""
    chooser, record = random.Random(seed), []
    while not state.is_terminal and len(record) < most:
        moves = legal_moves(state)
        record.append((state.current_player, sorted(moves)))
        state.apply(moves[chooser.choice(sorted(moves))])
    result = (state.scores(), state.winners()) if state.is_terminal else None
    return record, result, [table_in(state.view(seat)) for seat in range(state.players)]


def table_in(view):
    """Without `told`, which only puts `could_be` into words."""
    table = json.dumps({key: view[key] for key in ("counters", "zones", "seats")})
    return json.loads(table, object_hook=lambda part: part if "could_be" not in part else _untold(part))


def _untold(piece):
    return {key: value for key, value in piece.items() if key != "told"}


class Lockstep:
    """One game, played on an engine and on the plain interpreter."""

    def __init__(self, game, engine, setup, seed):
        self.game, self.engine = game, engine
        self.state = engine.new_game(seed=seed, **setup)
        settled = json.loads(self.state.save())["setup"]
        seats = {int(seat): modules for seat, modules in settled["seats"].items()}
        without = settled.get("without", ())
        self.table = Table(
            game, settled["players"], seed, settled["modules"], setup.get("options"), seats, without
        )
        self.match = Match(self.table, setup.get("start"))

    def play(self, name):
        self.match.choose(named_options(self.match)[name])
        self.state.apply(legal_moves(self.state)[name])

    def run(self, procedure, seat):
        self.match.interrupt(procedure, seat)
        self.state.stage({"run": procedure, "seat": seat})

    def compare(self):
        """The same options, table and knowledge of secrets; at the end, the same result. Gives the views."""
        state, match, views = self.state, self.match, _views(self.state)
        assert (None if state.is_terminal else state.current_player) == match.mover
        assert sorted(legal_moves(state)) == sorted(named_options(match))
        for seat, view in enumerate(views):
            assert table_in(view) == match.together.view(seat), f"the view of seat {seat + 1}"
        if state.is_terminal and self.game.is_playable:
            assert (state.scores(), state.winners()) == (match.scores(), match.winners())
        return views

    def compare_value(self, name, seat):
        expected = plain(self.table.nouns, self.match.rules.value(name, seat))
        assert self.state.value(name, seat=seat) == expected, name

    @contextmanager
    def noting_the_moves(self):
        """Puts the save in the message of whatever goes wrong, so that it can be played again."""
        try:
            yield self
        except Exception as error:
            if not isinstance(error, self.engine.RuleFault):
                error.add_note(f"The game so far: {json.dumps(json.loads(self.state.save()))}")
            raise


def check_own_scenarios(pack):
    """The pack has scenarios, and all pass. Gives their results."""
    results = run_scenarios(pack)
    problems = [problem for outcome in results.failures for problem in outcome.problems]
    assert not problems, render_all(problems)
    assert results.outcomes
    return results


def check_scenario(scenario, suite, engine):
    """Replays the moves and edits of a scenario in lockstep."""
    saved = json.loads(run_scenario(scenario, suite, engine, traced=False).state.save())
    with Lockstep(suite.game, engine, saved["setup"], saved["seed"]).noting_the_moves() as pair:
        pair.compare()
        for step in saved["steps"]:
            if isinstance(step, str):
                pair.play(step)
            else:
                pair.run(step["run"], step["seat"])
            pair.compare()


def check_game(game, engine, setup, seed, reload_every=1, stop_at=None):
    """Plays one game to its end or to decision `stop_at`, and gives the number of decisions.

    A save is replayed from the start, so in long games only every `reload_every`-th one is.
    """
    chooser = random.Random(seed)
    with Lockstep(game, engine, setup, seed).noting_the_moves() as pair:
        for decision in range(MOST_DECISIONS):
            state, views = pair.state, pair.compare()
            _check_pieces(views[max(state.current_player, 0)], pair.table)
            _check_illegal_actions(state, engine, views, chooser)
            if state.is_terminal or decision == stop_at:
                _check_log(state, engine)
                return decision
            _check_options(state, engine, views)
            _check_resampling(state, views, chooser)
            copies = [state.clone(), pickle.loads(pickle.dumps(state))]
            copies += [engine.load(state.save())] if decision % reload_every == 0 else []
            _play_with_copies(pair, copies, views, chooser)
        raise AssertionError("the game doesn't end")


def _play_with_copies(pair, copies, views, chooser):
    """The game goes on with any one of them, so what a copy loses shows up against the interpreter later."""
    state, seat = pair.state, pair.state.current_player
    name = chooser.choice(sorted(legal_moves(state)))
    for copy in copies:
        copy.apply(legal_moves(copy)[name])
    assert state.view(seat) == views[seat], "playing on a copy changed the original"
    pair.play(name)
    expected = legal_moves(state), state.view(seat)
    for copy in copies:
        assert (legal_moves(copy), copy.view(seat)) == expected
    pair.state = chooser.choice([state, *copies])


def _views(state):
    return [state.view(seat) for seat in range(state.players)]


def _pieces_in(view):
    pending = [piece for part in (view, *view["seats"]) for zone in part["zones"].values() for piece in zone]
    for piece in pending:
        pending += piece.get("holds", [])
    return pending


def _check_pieces(view, table):
    """Each piece that was ever made is somewhere, once."""
    backs = Counter(piece.get("back") or table.printed[piece["design"]].back for piece in _pieces_in(view))
    assert backs == Counter(table.printed[piece.design].back for piece in table.pieces)


def _check_options(state, engine, views):
    actions = list(state.legal_actions())
    assert actions, "nobody may be stuck"
    assert actions == sorted(set(actions))
    assert actions[0] >= 0 and actions[-1] < engine.NUM_ACTIONS
    assert len(legal_moves(state)) == len(actions), "two moves share a name"
    assert {choice["name"]: choice["action"] for choice in state.choices()} == legal_moves(state)
    assert json.loads(json.dumps(views)) == views
    assert [bool(view["decision"]) for view in views] == [
        view["seat"] == state.current_player for view in views
    ]


def _check_illegal_actions(state, engine, views, chooser):
    moves = legal_moves(state)
    for action in {-1, engine.NUM_ACTIONS, chooser.randrange(engine.NUM_ACTIONS)} - set(moves.values()):
        with pytest.raises(engine.IllegalAction):
            state.apply(action)
    seat = chooser.randrange(state.players)
    assert (legal_moves(state), state.view(seat)) == (moves, views[seat])


def _check_resampling(state, views, chooser):
    """A sample looks the same to its seat and plays on."""
    seat = chooser.choice([state.current_player, chooser.randrange(state.players)])
    sample = state.resample(seat, chooser.getrandbits(32))
    assert sample.view(seat) == views[seat], "resampling changed the view"
    if seat == state.current_player:
        assert legal_moves(sample) == legal_moves(state)
    sample = pickle.loads(pickle.dumps(sample))
    for _ in range(3):
        if not sample.is_terminal:
            sample.apply(chooser.choice(sample.legal_actions()))


def _check_log(state, engine):
    """The traced rules, which write the log, reach the same end as the fast ones."""
    traced = engine.load(state.save(), traced=True)
    assert _views(traced) == _views(state)
    for seat in range(state.players):
        assert state.log(seat) == traced.log(seat) != []
