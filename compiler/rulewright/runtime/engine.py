"""Ties one generated package to the runtime: it starts games, and finds the package again for a pickle."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from . import history, sealing, staging
from .catalog import Catalog
from .errors import RuleFault
from .layout import Json, Layout
from .selection import Selection, check_seed, select
from .setup import Setup
from .state import BaseState, Blocks
from .trace import UNTRACED, Trace

PICKLED = (
    *("contents", "place", "design", "seen", "spot", "footprint", "created", "random", "seat_modules"),
    *("seed", "history", "stack", "phase", "question", "locals", "options", "current_player", "is_terminal"),
    *("ledgers", "knowledge", "sealing"),
)
SETUPS_KEPT = 256
State = TypeVar("State", bound=BaseState)
# By build, and then by which import of it: one may be dropped while another is still in use.
_PACKAGES: "WeakValueDictionary[tuple[str, int], ModuleType]" = WeakValueDictionary()
_IMPORTING = RLock()


class Engine(Generic[State]):
    """The machinery behind one package. The package itself is what `protocols.Engine` describes."""

    def __init__(self, package: str, rules: ModuleType, tables: ModuleType, state: ModuleType) -> None:
        self.package = sys.modules[package]
        self.modules = {module.__name__: module for module in (self.package, tables, state)}
        self.layout = Layout(self._read("catalog.json"), self._read("layout.json"), tables.GRID)
        self.fast = _blocks_of(rules)
        self.make_setup: Callable[[Layout, Selection], Setup] = state.Config
        self.make_state: Callable[[Engine[State], Any, None], State] = state.State
        self._traced: Blocks = {}
        self._tables: dict[Selection, State] = {}  # each set-up, laid out and not yet begun
        self._usual: dict[int | None, State] = {}  # by the number of players, if nothing else is given
        _PACKAGES[self.layout.facts["build"], id(self.package)] = self.package

    def catalog(self) -> Catalog:
        """A copy of its own for the public, so that nothing they do to it changes play."""
        catalog: Catalog = self._read("catalog.json")
        return catalog

    def new_game(
        self,
        players: Any,
        seed: Any,
        modules: Any,
        options: Any,
        seats: Any,
        without: Any,
        start: str | None,
        traced: bool,
    ) -> State:
        if type(seed) is not int:
            seed = check_seed(seed)
        is_usual = modules is None and options is None and seats is None and without is None and start is None
        if not is_usual or traced or not (players is None or type(players) is int):
            selection = select(self.layout, players, modules, options, seats, without, start)
            return self._start(self._table(selection).clone(), seed, traced)
        table = self._usual.get(players)
        if table is None:
            table = self._usual[players] = self._opening(select(self.layout, players, *[None] * 5))
        return self._start(table.clone(), seed, False)

    def retell(self, setup: Setup, seed: int) -> State:
        """A new game that keeps a log."""
        state = self._table(setup.selection).clone()
        state.logged = True
        return self._start(state, seed, traced=True)

    def load(self, text: str, partial: bool, traced: bool) -> State:
        return history.load(self, text, partial, traced)

    def traced_copy(self, state: BaseState) -> BaseState:
        """A clone on the traced rules, with an empty trace and no history to blame a fault on."""
        twin = state.clone()
        twin.seed, twin.logged = None, False
        self._trace(twin, Trace())
        return twin

    def strip_history(self, state: BaseState) -> None:
        state.seed, state.history, state.retold = None, [], None
        state.traced, state.trace, state.blocks = False, UNTRACED, self.fast

    def pickled(self, state: BaseState) -> tuple[Any, ...]:
        names = (*PICKLED, *(counter["attribute"] for counter in self.layout.counters.values()))
        parts = {name: getattr(state, name) for name in names}
        trace = state.trace if state.traced else None
        outcome = (state.notes or {}).get("outcome")  # a sample's may not follow from its table
        where = (self.package.__name__, self.layout.facts["build"])
        return restore, (*where, tuple(state.setup.selection), parts, trace, outcome)

    def unpickled(self, selection: Selection, parts: Json, trace: Trace | None, outcome: Any) -> BaseState:
        state = self._table(selection).clone()
        for name, value in parts.items():
            setattr(state, name, value)
        if trace:
            self._trace(state, trace)
        state.notes = {"outcome": outcome} if outcome else None
        state.refresh()
        return state

    def _start(self, state: State, seed: int, traced: bool) -> State:
        state.seed = seed
        state.random = seed  # each draw takes it modulo 2 ** 64
        if traced:
            self._trace(state, Trace())
        if state.logged:
            state.trace.watch(state)
        if not state.options:
            state.run()
        return state

    def _opening(self, selection: Selection) -> State:
        """The first decision if chance plays no part before it, and else the table as it is laid out."""
        table = self._table(selection)
        with suppress(RuleFault):  # it will come again, with the right seed
            begun = self._start(table.clone(), 0, False)
            if begun.random == 0 and not begun.is_rehearsing:  # which would go back to this seed
                return begun
        return table

    def _table(self, selection: Selection) -> State:
        if selection not in self._tables:
            if len(self._tables) >= SETUPS_KEPT:
                self._tables.clear()
            state = self.make_state(self, self.make_setup(self.layout, selection), None)
            state.lay_out()
            state.stack.append((self.layout.facts["routines"][selection.start]["function"], (0,)))
            self._tables[selection] = state
        return self._tables[selection]

    def _trace(self, state: BaseState, trace: Trace) -> None:
        if not self._traced:
            self._traced = _blocks_of(self._import_traced())
        state.traced, state.trace, state.blocks = True, trace, self._traced

    def _import_traced(self) -> ModuleType:
        """Imports it into this very package, even if another build has since taken its name."""
        name = f"{self.package.__name__}.traced"
        with _IMPORTING:
            displaced = {each: sys.modules.pop(each, None) for each in (name, *self.modules)}
            sys.modules.update(self.modules)
            try:
                traced = import_module(name)
            finally:
                for each, module in displaced.items():
                    sys.modules.pop(each, None)
                    if module:
                        sys.modules[each] = module
        if self.layout.catalog["fingerprint"] != traced.FINGERPRINT:
            raise ValueError("this engine was rebuilt after it was imported, so it must be imported again")
        return traced

    def _read(self, name: str) -> Any:
        loader: Any = self.package.__loader__
        return json.loads(loader.get_data(str(Path(self.package.__file__ or "").with_name(name))))


def restore(package: str, build: str, selection: tuple[Any, ...], *parts: Any) -> BaseState:
    """Unpickles a state, with the build that made it."""
    if not _imports_of(build):
        import_module(package)
    imports = _imports_of(build)
    if not imports:
        raise ValueError(
            f"this state was pickled with another build of {package}; use save and load for that"
        )
    state: BaseState = imports[-1].ENGINE.unpickled(Selection(*selection), *parts)
    return state


def _imports_of(build: str) -> list[ModuleType]:
    return [package for (each, _), package in _PACKAGES.items() if each == build]


def _blocks_of(rules: ModuleType) -> Blocks:
    return vars(rules) | {staging.ASK_AGAIN: staging.ask_again, sealing.SEAL_AGAIN: sealing.seal}
