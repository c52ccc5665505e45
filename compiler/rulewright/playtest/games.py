"""Plays games and counts what happens. This is all that a worker runs."""

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from hashlib import blake2b
from random import Random
from threading import Lock
from typing import Any

from rulewright.importing import import_engine
from rulewright.playtest.bots import decide, make_bot
from rulewright.playtest.tally import CHOOSE, FAULTS_KEPT, HAVE, WIN, Fault, Tally, Use

MAX_MOVES = 20_000
DESIGN_SECTIONS = ("cards", "tiles", "boards", "tokens")


@dataclass(frozen=True, eq=False)
class Plan:
    """All that it takes to play the games, engine included, so that a worker needs no pack."""

    name: str
    files: Mapping[str, str | bytes]
    bots: tuple[str, ...]  # one for each seat
    games: int  # part of the key, since a worker remembers which rules have fired in them
    seed: int
    setup: Mapping[str, Any]  # the modules, options, seats and without of `new_game`
    designs: tuple[str, ...]  # those in the game
    max_moves: int = MAX_MOVES

    @cached_property
    def key(self) -> bytes:
        return blake2b(pickle.dumps([getattr(self, field.name) for field in fields(self)])).digest()


class Table:
    """An engine, and what has been learnt about it from the games so far."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.engine: Any = import_engine(plan.name, plan.files)
        self._uses: dict[int, Use | None] = {}
        self._fired: set[str] = set()
        catalog = self.engine.CATALOG
        on, absent = set(plan.setup["modules"]), catalog["designs"].keys() - plan.designs
        self.rules = [
            name
            for name, rule in catalog["rules"].items()
            if on.issuperset(rule["needs"])
            and rule["section"] != "values"
            and not (rule["section"] in DESIGN_SECTIONS and name.rpartition(".")[2] in absent)
        ]
        self._has_belongings = any(zone["per_player"] for zone in catalog["zones"].values())

    def new_game(self, seed: int, *, traced: bool) -> Any:
        return self.engine.new_game(players=len(self.plan.bots), seed=seed, traced=traced, **self.plan.setup)

    def play(self, games: range) -> Tally:
        tally = Tally(games=len(games))
        for game in games:
            try:
                self._play_one(game, tally)
            except self.engine.RuleFault as fault:
                tally.faulted += 1
                if len(tally.faults) < FAULTS_KEPT:
                    tally.faults.append(Fault(game, str(fault), fault.save))
        tally.fired = set(self._fired)
        return tally

    def _play_one(self, game: int, tally: Tally) -> None:
        seed = int.from_bytes(blake2b(f"{self.plan.seed} {game}".encode(), digest_size=6).digest())
        # Tracing is slower, and soon has nothing left to tell.
        traced = not self._fired.issuperset(self.rules)
        state, random = self.new_game(seed, traced=traced), Random(seed)
        bots = [make_bot(name) for name in self.plan.bots]
        offered: list[set[int]] = [set() for _ in bots]
        taken: list[set[int]] = [set() for _ in bots]
        moves = 0
        while not state.is_terminal and moves < self.plan.max_moves:
            seat, actions = state.current_player, state.legal_actions()
            if not all(map(self._uses.__contains__, actions)):
                self._learn(state)
            action = decide(bots[seat], state, random)
            offered[seat].update(actions)
            taken[seat].add(action)
            state.apply(action)
            moves += 1
        if state.is_terminal:
            self._count(state, offered, taken, tally)
            tally.lengths[moves] += 1
        else:
            tally.truncated += 1
        if traced:
            self._fired.update(name for name, times in state.fired.items() if times)

    def _learn(self, state: Any) -> None:
        for choice in state.choices():
            self._uses[choice["action"]] = (
                (choice["verb"] or CHOOSE, choice["design"]) if "design" in choice else None
            )

    def _count(self, state: Any, offered: list[set[int]], taken: list[set[int]], tally: Tally) -> None:
        winners, scores = state.winners(), state.scores()
        tally.winners[tuple(winners)] += 1
        for seat, score in enumerate(scores):
            tally.scores[seat, score] += 1
            used = {use for action in taken[seat] if (use := self._uses[action])}
            if self._has_belongings:
                used.update((HAVE, design) for design in self._belongings(state.view(seat), seat))
            available = {use for action in offered[seat] if (use := self._uses[action])}
            tally.available.update(available)
            tally.used.update(used)
            if seat in winners:
                tally.won.update(dict.fromkeys(used, WIN // len(winners)))
                tally.won_if_available.update(dict.fromkeys(available, WIN // len(winners)))

    def _belongings(self, view: Mapping[str, Any], seat: int) -> Iterator[str]:
        yield from (
            piece["design"]
            for zone in view["seats"][seat]["zones"].values()
            for piece in zone
            if "design" in piece
        )
        yield from (board["board"] for board in view["boards"] if board["seat"] == seat and board["board"])


_tables: dict[bytes, Table] = {}
_lock = Lock()


def table_for(plan: Plan) -> Table:
    """A worker keeps its engine from one batch to the next."""
    with _lock:  # a Dask worker has threads
        if plan.key not in _tables:
            _tables.clear()
            _tables[plan.key] = Table(plan)
        return _tables[plan.key]


def play_batch(plan: Plan, games: range) -> Tally:
    return table_for(plan).play(games)
