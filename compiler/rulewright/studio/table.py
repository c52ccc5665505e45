"""The playtest table: one game that outlives builds, shown to one seat at a time."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from rulewright.diagnostics import UsageError
from rulewright.play.record import Record
from rulewright.play.results import name_winners
from rulewright.play.secrets import ask_in_all_deals, explain_value, know_the_same
from rulewright.play.timeline import Step
from rulewright.runtime.answers import Choice, Reason, Refusal, View
from rulewright.runtime.phrases import listed
from rulewright.runtime.protocols import State
from rulewright.runtime.state import BaseState
from rulewright.studio import notices
from rulewright.studio.aiming import aim_choices
from rulewright.studio.build import Build
from rulewright.studio.cells import reasons_against
from rulewright.studio.edition import Edition
from rulewright.studio.narrating import Narrator
from rulewright.studio.pacing import PacedMatch
from rulewright.studio.parts import is_replaced, parts_of
from rulewright.studio.problems import Json
from rulewright.studio.story import tell_story

PERSON = "person"
BOTS = ("random", "greedy", "mcts")  # never `module:Class`: a web page must not choose what is imported


class Table:
    def __init__(
        self, build: Build, save: str, occupants: Sequence[str], settings: Json, *, is_new: bool = False
    ) -> None:
        """Takes up a saved game. `occupants` has PERSON or a bot for each seat; missing ones are people."""
        if unknown := [name for name in occupants if name not in (PERSON, *BOTS)]:
            raise UsageError(f"There is no bot called `{unknown[0]}`.")
        self.build = build
        self.settings = {"hand_over": True, "ask_always": False} | settings
        self.stamp = ""  # changes with the table, so that a click on an outdated page does nothing
        self.notice: Json | None = None
        self._bots = {seat: name for seat, name in enumerate(occupants) if name != PERSON}
        self._match: PacedMatch | None = None
        # Who has the screen. Once it is covered, nobody has: it may be in anyone's hands by then.
        self._seated = next(seat for seat in count() if seat not in self._bots) if is_new else None
        self._before_move: dict[int, State] = {}  # by seat: the game just before its latest move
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
        if self._is_covered:
            raise UsageError("The screen has to be handed over first.")
        return self._seated or 0

    @property
    def narrator(self) -> Narrator:
        return self._narrator_for(self._seated or 0)

    def follow(self, build: Build) -> None:
        """Replays the game under a new build's rules."""
        if build is self.build:
            return
        is_same = build.engine is self.build.engine
        self.build = build
        if is_same:
            return
        record = self._unplayed or Record(json.loads(self.match.state.save()), self.match.engine)
        try:
            self._resume(record)
        except (ValueError, build.engine.RuleFault) as problem:
            self._match, self._unplayed = None, record
            self.notice = notices.unplayable(_as_sentence(str(problem)))
            self._changed()

    def move(self, action: int) -> None:
        if self.match.state.current_player != self.viewer or self.viewer in self._bots:
            raise UsageError("It isn't your move.")
        self._take(action)

    def play_on(self) -> None:
        self._change(self.match.play_on)

    def stage(self, edit: Json) -> None:
        self._take(edit | {"seat": edit.get("seat", self.viewer)})

    def undo(self) -> None:
        self._change(self.match.undo)
        self._before_move.clear()

    def sit_down(self) -> None:
        """The person to move takes the screen."""
        if self._is_covered:
            self._seated = self.match.viewer
        self._changed()

    def configure(self, settings: Json) -> None:
        self.settings |= settings
        self.match.ask_always = self.settings["ask_always"]
        self._changed()

    def save(self) -> str:
        """With who plays each seat, and with any steps that the rules don't allow at present."""
        saved = self._unplayed.saved if self._unplayed else json.loads(self.match.state.save())
        return json.dumps(saved | {"occupants": self._occupants}, indent=1) + "\n"

    def why_not(self) -> list[Refusal]:
        state = self.match.state
        with self.refusals():
            refused = state.why_not() if state.current_player == self.viewer else []
        reasons = {tuple(reason.items()): reason for move in refused for reason in move["reasons"]}
        narrator = self.narrator
        reworded = {key: narrator.reworded(reason) for key, reason in reasons.items()}
        return [
            {**move, "reasons": [reworded[tuple(reason.items())] for reason in move["reasons"]]}
            for move in refused
        ]

    def why_not_on(self, cells: Sequence[str]) -> list[Reason]:
        """Why these cells aren't even considered for the present choice."""
        if self.match.state.current_player != self.viewer:
            return []
        probes, words = self.build.probes, self.narrator.words
        with self.refusals():
            state = probes.engine.load(self.match.state.save())
            return ask_in_all_deals(
                state, self.viewer, lambda sample: reasons_against(sample, probes, words, cells)
            )

    def why(self, value: str, arguments: list[Any], seat: int) -> Json:
        with self.refusals():
            found = explain_value(self.match.state, self.viewer, value, arguments, seat)
        about, parts = self.build.pack.game.values[value], []
        if not is_replaced(about, found["steps"]):
            probes, words = self.build.probes, self._narrator_for(seat).words
            state = probes.engine.load(self.match.state.save())
            with suppress(ValueError):  # the total may be known, and its parts a secret
                parts = ask_in_all_deals(
                    state, self.viewer, lambda sample: parts_of(sample, probes, words, about, arguments, seat)
                )
        return {**found, "parts": parts}

    def shown(self) -> Json:
        """All that the page gets: one seat's view, or none while the screen changes hands."""
        about = {
            "stamp": self.stamp,
            "settings": self.settings,
            "setup": self._setup,
            "seed": self._seed,
            "occupants": self._occupants,
            "can_undo": bool(self._match and self._match.can_undo),
            "hand_over": self.match.viewer if self._is_covered else None,
        }
        if about["hand_over"] is not None:
            return about
        try:
            return about | {"notice": self._notice_shown()} | (self._seen() if self._match else {})
        except self.build.engine.RuleFault as fault:  # in the final score, say
            return about | {"notice": notices.fault(fault)}

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, self.build.engine.RuleFault) as problem:
            raise UsageError(_as_sentence(str(problem))) from None

    @property
    def _occupants(self) -> list[str]:
        return [self._bots.get(seat, PERSON) for seat in range(self._setup["players"])]

    @property
    def _is_covered(self) -> bool:
        return self._match is not None and self._seated is None

    def _narrator_for(self, seat: int) -> Narrator:
        own = self.match.state.view(0)["seats"][seat]["modules"]  # a seat may be given one during the game
        return Narrator(self.edition, own, self.build.edition(self.build.pack.setup.modules).words)

    def _notice_shown(self) -> Json | None:
        notice = notices.told_to(self.viewer, self.notice)
        if notice and notice.get("reasons"):
            return notice | {"reasons": list(map(self.narrator.reworded, notice["reasons"]))}
        return notice

    def _seen(self) -> Json:
        state, seat = self.match.state, self.viewer
        view = state.view(seat)
        choices = state.choices() if view["decision"] and seat not in self._bots else []
        occasion = self.match.occasion() if choices else None
        return {
            "kit": f"{self.build.id} {json.dumps(self._setup)} {view['seats'][seat]['modules']}",
            "view": view,
            "result": name_winners(view) if state.is_terminal else None,
            "choices": aim_choices(state, _add_prices(state, choices), self.build.engine.RuleFault),
            "occasion": occasion,
            "chosen_players": _chosen_players(state) if view["decision"] else [],
            **tell_story(state, self._before_move.get(seat), seat),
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
        self._before_move.clear()
        self.notice = notices.stopped(stop, record, match.state) if stop else notices.replayed(record)
        self._changed()

    def _take(self, step: Step) -> None:
        before, seat = self.match.state, self.viewer
        self._change(lambda: self.match.play(step))
        if self.match.state is not before:
            self._before_move[seat] = before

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
        match, seated = self._match, self._seated
        is_persons_turn = match.state.current_player in match.people and not match.is_waiting
        if is_persons_turn or seated not in match.people:
            # Anyone may be looking at a screen that nobody has taken.
            looking = [seated] if seated in match.people else match.people
            has_secrets = self.settings["hand_over"] and any(
                seat != match.viewer and not know_the_same(match.state, seat, match.viewer)
                for seat in looking
            )
            self._seated = None if has_secrets else match.viewer


def new_save(build: Build, setup: Json, seed: int | None) -> str:
    """A game before its first move."""
    engine, seed = build.engine, secrets.randbelow(10**6) if seed is None else seed
    parts = (setup.get(key) for key in ("modules", "options", "seats"))
    try:
        return str(engine.new_game(setup.get("players"), seed, *parts).save())
    except (ValueError, engine.RuleFault) as problem:
        raise UsageError(_as_sentence(str(problem))) from None


def saved_occupants(save: str) -> list[str]:
    """Who played each seat, if the save says. Loading tells what is wrong with a damaged one."""
    with suppress(ValueError, RecursionError, LookupError, TypeError):
        return list(map(str, json.loads(save.removeprefix("\ufeff"))["occupants"]))
    return []


def _add_prices(state: State, choices: list[Choice]) -> list[Json]:
    prices = state.prices() if choices else {}
    texts = {action: listed([price["text"] for price in own]) for action, own in prices.items()}
    return [{**choice, "price": texts.get(choice["action"], "")} for choice in choices]


def _chosen_players(state: State) -> list[str]:
    """Which of the choices so far are players. A view gives each as a bare number, from 0."""
    assert isinstance(state, BaseState)
    facts = state.setup.layout.facts
    kinds = facts["frames"][state.question]["locals"]
    about = facts["questions"][state.question]["about"]
    return [name for name, index in about.items() if kinds[index] == ["player"]]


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


def _as_sentence(text: str) -> str:
    """The engine's messages are clauses, unless they start with a file or an id."""
    return (text[0].upper() + text[1:] if text.partition(" ")[0].isalpha() else text).rstrip(".") + "."
