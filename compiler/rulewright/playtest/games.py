"""Plays games and counts what happens. This is all that a worker runs."""

import json
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from hashlib import blake2b
from random import Random
from threading import local
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import UsageError
from rulewright.importing import import_engine
from rulewright.playtest.bots import LEARNED, Bot, decide, make_bot
from rulewright.playtest.judging import BOT_BONUS, has_bonus, winning_teams
from rulewright.playtest.tally import CHOOSE, FAULTS_KEPT, HAVE, WIN, Fault, Tally, Use
from rulewright.runtime.answers import View
from rulewright.runtime.errors import RuleFault
from rulewright.runtime.operations import TOO_MUCH_WORK
from rulewright.runtime.protocols import State

if TYPE_CHECKING:
    from rulewright.playtest.learning.bot import Skill
    from rulewright.playtest.learning.features import Describer

MAX_MOVES = 20_000
PROBES, PROBE_MOVES = 4, 500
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
    opening: str | None = None  # a saved game, which every game goes on from
    aim: str = ""  # stands for the formula of `bot_bonus`, if that is on
    skill: "Skill | None" = None  # what the learned bots play by

    def seed_of(self, game: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed} {game}".encode(), digest_size=6).digest())

    @cached_property
    def key(self) -> bytes:
        return blake2b(pickle.dumps([getattr(self, field.name) for field in fields(self)])).digest()


class Table:
    """An engine, and what has been learnt about it from the games so far."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.engine = import_engine(plan.name, plan.files)
        self._uses: dict[int, Use | None] = {}
        self._fired: set[str] = set()
        self._openings: dict[tuple[bool, tuple[str, ...]], State] = {}
        catalog = self.engine.CATALOG
        on, absent = set(plan.setup["modules"]), catalog["designs"].keys() - plan.designs
        self.rules = [
            name
            for name, rule in catalog["rules"].items()
            if on.issuperset(rule["needs"])
            and rule["section"] != "values"
            and not name.startswith("_")  # a scenario's own code
            and not (rule["section"] in DESIGN_SECTIONS and name.rpartition(".")[2] in absent)
        ]
        self._has_belongings = any(zone["per_player"] for zone in catalog["zones"].values())

    def new_game(
        self, seed: int, *, traced: bool = False, modules: tuple[str, ...] = (), without: tuple[str, ...] = ()
    ) -> State:
        """`modules` are switched on as well as the plan's, and `without` are left out as well."""
        plan = self.plan
        setup = {**plan.setup, "modules": [*plan.setup["modules"], *modules]}
        setup["without"] = [*setup["without"], *without]
        if plan.opening is None:
            return self.engine.new_game(players=len(plan.bots), seed=seed, traced=traced, **setup)
        saved = json.loads(plan.opening)
        saved["setup"] |= setup
        if not saved["steps"]:  # nothing that was done hangs on the deal, so there can be a new one
            return self.engine.load(json.dumps(saved | {"seed": seed}), traced=traced)
        if (traced, modules) not in self._openings:
            try:
                self._openings[traced, modules] = self.engine.load(json.dumps(saved), traced=traced)
            except ValueError as error:
                raise UsageError(f"The games' start doesn't hold at every setting: {error}") from None
        state = self._openings[traced, modules].clone()
        if not state.is_terminal:
            state.stage({"redeal": seed, "seat": state.current_player})
        return state

    def new_bots(self) -> list[Bot]:
        return [self._new_bot(name) for name in self.plan.bots]

    @cached_property
    def is_steered(self) -> bool:
        catalog = self.engine.CATALOG
        return BOT_BONUS in catalog["values"] and has_bonus(catalog, self.new_game(0))

    def supplied_kinds(self) -> frozenset[str]:
        """The kinds that players take from a market or a list, going by a few random games."""
        designs, random, found = self.engine.CATALOG["designs"], Random(0), set[str]()
        for seed in range(PROBES if designs else 0):
            try:
                state = self.new_game(seed)
                for _ in range(min(self.plan.max_moves, PROBE_MOVES)):
                    if state.is_terminal:
                        break
                    sights = [sight for _, sight in state.observe_decision().options.values()]
                    found.update(sight.name for sight in sights if sight.seat is None)
                    state.apply(random.choice(state.legal_actions()))
            except self.engine.RuleFault as fault:
                stop_if_runaway(fault)
        return frozenset(designs[name]["kind"] for name in found if name in designs)

    @cached_property
    def describer(self) -> "Describer":
        assert self.plan.skill
        return self.plan.skill.describer(self.engine, self.is_steered)

    def _new_bot(self, name: str) -> Bot:
        if name != LEARNED:
            return make_bot(name, self.is_steered)
        from rulewright.playtest.learning.bot import LearnedBot

        assert self.plan.skill
        return LearnedBot(self.plan.skill.network, self.describer)

    def play(self, games: range) -> Tally:
        tally = Tally(games=len(games))
        for game in games:
            try:
                self._play_one(game, tally)
            except self.engine.RuleFault as fault:
                stop_if_runaway(fault)
                tally.faulted += 1
                if len(tally.faults) < FAULTS_KEPT:
                    tally.faults.append(Fault(game, str(fault), fault.save))
        tally.fired = set(self._fired)
        return tally

    def _play_one(self, game: int, tally: Tally) -> None:
        seed = self.plan.seed_of(game)
        # Tracing is slower, and soon has nothing left to tell.
        traced = not self._fired.issuperset(self.rules)
        state, random = self.new_game(seed, traced=traced), Random(seed)
        bots = self.new_bots()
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

    def _learn(self, state: State) -> None:
        for choice in state.choices():
            self._uses[choice["action"]] = (
                (choice["verb"] or CHOOSE, choice["design"]) if "design" in choice else None
            )

    def _count(self, state: State, offered: list[set[int]], taken: list[set[int]], tally: Tally) -> None:
        winners, scores = state.winners(), state.scores()
        sharing = len(winning_teams(state))
        share = WIN // max(1, sharing)
        tally.winners[tuple(winners)] += 1
        tally.shares.update(dict.fromkeys(winners, share))
        tally.outright.update(winners if sharing == 1 else ())
        tally.ties += sharing > 1
        tally.teams += len(state.teams())
        tally.causes[state.cause() or "", bool(winners)] += 1
        for seat, score in enumerate(scores):
            tally.scores[seat, score] += 1
            used = {use for action in taken[seat] if (use := self._uses[action])}
            if self._has_belongings:
                used.update((HAVE, design) for design in self._belongings(state.view(seat), seat))
            available = {use for action in offered[seat] if (use := self._uses[action])}
            tally.available.update(available)
            tally.used.update(used)
            reached = {design for _, design in available}
            tally.reached.update(reached)
            if seat in winners:
                tally.won.update(dict.fromkeys(used, share))
                tally.won_if_reached.update(dict.fromkeys(reached, share))
                tally.won_if_available.update(dict.fromkeys(available, share))

    def _belongings(self, view: View, seat: int) -> Iterator[str]:
        yield from (
            piece["design"]
            for zone in view["seats"][seat]["zones"].values()
            for piece in zone
            if "design" in piece
        )
        yield from (board["board"] for board in view["boards"] if board["seat"] == seat and board["board"])


_kept = local()  # a Dask worker has threads, and a table changes as it is used


def table_for(plan: Plan) -> Table:
    """A worker keeps its engine from one batch to the next."""
    table: Table | None = getattr(_kept, "table", None)
    if table is None or table.plan.key != plan.key:
        table = _kept.table = Table(plan)
    return table


def play_batch(plan: Plan, games: range) -> Tally:
    return table_for(plan).play(games)


def stop_if_runaway(fault: RuleFault) -> None:
    """Other faults only end their own game. This one takes seconds, and so hours for all the games."""
    if fault.problem == TOO_MUCH_WORK:
        raise UsageError(f"{fault}. No more games are played until that is mended.")
