"""The playtest table: one game that outlives builds, shown to one seat at a time."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulewright.diagnostics import UsageError
from rulewright.play.news import condensed
from rulewright.play.record import Record
from rulewright.play.secrets import know_the_same, why
from rulewright.runtime.answers import Refusal, View
from rulewright.studio import notices
from rulewright.studio.aiming import aimed
from rulewright.studio.build import Build
from rulewright.studio.edition import Edition
from rulewright.studio.pacing import PacedMatch
from rulewright.studio.problems import Json

PERSON = "person"
BOTS = ("random", "greedy", "mcts")  # never `module:Class`: a web page must not choose what is imported


class Table:
    def __init__(self, build: Build, save: str, occupants: Sequence[str], settings: Json) -> None:
        """Takes up a saved game. `occupants` has PERSON or a bot for each seat; missing ones are people."""
        if unknown := [name for name in occupants if name not in (PERSON, *BOTS)]:
            raise UsageError(f"There is no bot called `{unknown[0]}`.")
        self.build = build
        self.settings = {"hand_over": True, "ask_always": False} | settings
        self.stamp = ""  # changes with the table, so that a click on an outdated page does nothing
        self.notice: Json | None = None
        self._bots = {seat: name for seat, name in enumerate(occupants) if name != PERSON}
        self._match: PacedMatch | None = None
        self._seated: int | None = None  # the person who has the screen
        self._unplayed: Record | None = None  # the whole game, while the rules allow only a part of it
        with self.refusals():
            self._resume(Record.of(save, build.engine))
            if not self._unplayed:
                self.notice = None

    @property
    def match(self) -> PacedMatch:
        if self._match is None:
            raise UsageError("This game can't be set up under the rules as they are now.")
        return self._match

    @property
    def edition(self) -> Edition:
        return self.build.edition(self._setup["modules"], options=self._setup["options"])

    @property
    def viewer(self) -> int:
        """The seat whose view may be sent."""
        if self._next_person() is not None:
            raise UsageError("The screen has to be handed over first.")
        return self._seated or 0

    def follow(self, build: Build) -> None:
        """Replays the game under a new build's rules."""
        if build is self.build:
            return
        is_same = build.engine is self.build.engine
        self.build = build
        if is_same:
            return
        record = self._unplayed or Record(json.loads(self.save()), self.match.engine)
        try:
            self._resume(record)
        except (ValueError, build.engine.RuleFault) as problem:
            self._match, self._unplayed = None, record
            self.notice = notices.unplayable(_sentence(str(problem)))
            self._changed()

    def move(self, action: int) -> None:
        if self.match.state.current_player != self.viewer or self.viewer in self._bots:
            raise UsageError("It isn't your move.")
        self._change(lambda: self.match.play(action))

    def play_on(self) -> None:
        self._change(self.match.play_on)

    def stage(self, edit: Json) -> None:
        self._change(lambda: self.match.play(edit | {"seat": edit.get("seat", self.viewer)}))

    def undo(self) -> None:
        self._change(self.match.undo)

    def sit_down(self) -> None:
        """The person to move takes the screen."""
        self._seated = self._next_person() if self._next_person() is not None else self._seated
        self._changed()

    def configure(self, settings: Json) -> None:
        self.settings |= settings
        self.match.ask_always = self.settings["ask_always"]
        self._changed()

    def save(self) -> str:
        return self.match.state.save()

    def why_not(self) -> list[Refusal]:
        state = self.match.state
        with self.refusals():
            return state.why_not() if state.current_player == self.viewer else []

    def why(self, value: str, arguments: list[Any], seat: int) -> Json:
        with self.refusals():
            return dict(why(self.match.state, self.viewer, value, arguments, seat))

    def shown(self) -> Json:
        """All that the page gets: one seat's view, or none while the screen changes hands."""
        about = {
            "stamp": self.stamp,
            "settings": self.settings,
            "setup": self._setup,
            "seed": self._seed,
            "occupants": [self._bots.get(seat, PERSON) for seat in range(self._setup["players"])],
            "can_undo": bool(self._match and self._match.can_undo),
            "hand_over": self._next_person(),
        }
        if about["hand_over"] is not None:
            return about
        try:
            return (
                about
                | {"notice": notices.told_to(self.viewer, self.notice)}
                | (self._seen() if self._match else {})
            )
        except self.build.engine.RuleFault as fault:  # in the final score, say
            return about | {"notice": notices.fault(fault)}

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, self.build.engine.RuleFault) as problem:
            raise UsageError(_sentence(str(problem))) from None

    def _seen(self) -> Json:
        state, seat = self.match.state, self.viewer
        view = state.view(seat)
        choices = state.choices() if view["decision"] and seat not in self._bots else []
        occasion = self.match.occasion() if choices else None
        return {
            "kit": f"{self.build.id} {json.dumps(self._setup)}",
            "view": view,
            "choices": aimed(state, [dict(choice) for choice in choices], self.build.engine.RuleFault),
            "occasion": occasion,
            "log": condensed(state.log(seat)),
            "faces": self.edition.faces({*_designs_in([view, choices, occasion])}),
            "waiting": self.match.is_waiting,
        }

    def _resume(self, record: Record) -> None:
        """Raises ValueError or a RuleFault if the game can't even begin."""
        engine, seed = self.build.engine, record.saved["seed"]
        match = PacedMatch(engine, engine.load(record.up_to(1)), self._bots, seed)
        match.ask_always = self.settings["ask_always"]
        stop = match.retrace(record.steps)
        self._match, self._seed, self._setup = match, seed, _setup_of(match.state.view(0))
        self._unplayed = record if stop else None
        self.notice = notices.stopped(stop, record) if stop else notices.replayed(record)
        self._changed()

    def _change(self, change: Callable[[], None]) -> None:
        before, notice = self.match.state, None
        with self.refusals():
            try:
                change()
            except self.build.engine.RuleFault as fault:
                notice = notices.fault(fault)
        self.notice = notice
        if self.match.state is not before:
            self._unplayed = None
        self._changed()

    def _changed(self) -> None:
        self.stamp = secrets.token_hex(6)
        if self._match is None:
            return
        if self._seated is None or (self._next_person() is not None and not self._hands_over(self._seated)):
            self._seated = self._match.viewer

    def _next_person(self) -> int | None:
        """Who has to take the screen before the game can go on."""
        if self._match and self._is_persons_turn() and self._match.state.current_player != self._seated:
            return self._match.state.current_player
        return None

    def _is_persons_turn(self) -> bool:
        return self.match.state.current_player in self.match.people and not self.match.is_waiting

    def _hands_over(self, seated: int) -> bool:
        return self.settings["hand_over"] and not know_the_same(self.match.state, seated, self.match.viewer)


def new_save(build: Build, setup: Json, seed: int | None) -> str:
    """A game before its first move."""
    engine, seed = build.engine, secrets.randbelow(10**6) if seed is None else seed
    parts = (setup.get(key) for key in ("modules", "options", "seats"))
    try:
        return str(engine.new_game(setup.get("players"), seed, *parts).save())
    except (ValueError, engine.RuleFault) as problem:
        raise UsageError(_sentence(str(problem))) from None


def _setup_of(view: View) -> Json:
    seats = {seat: each["modules"] for seat, each in enumerate(view["seats"]) if each["modules"]}
    return {key: view[key] for key in ("players", "modules", "options")} | {"seats": seats}


def _designs_in(found: Any) -> Iterator[str]:
    if isinstance(found, dict):
        if isinstance(found.get("design"), str):
            yield found["design"]
        found = list(found.values())
    if isinstance(found, list):
        for each in found:
            yield from _designs_in(each)


def _sentence(text: str) -> str:
    """The engine's messages are clauses, unless they start with a file or an id."""
    return (text[0].upper() + text[1:] if text.partition(" ")[0].isalpha() else text).rstrip(".") + "."
