"""Players that aren't people."""

import os
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Protocol

from rulewright.diagnostics import UsageError, did_you_mean
from rulewright.playtest.judging import rewards
from rulewright.playtest.search import SearchBot
from rulewright.runtime.protocols import State

LEARNED = "learned"


class Bot(Protocol):
    def choose(self, state: State, random: Random) -> int:
        """One of the legal actions. The state is a resampled copy, which the bot may play on."""


class RandomBot:
    def choose(self, state: State, random: Random) -> int:
        return random.choice(state.legal_actions())


class GreedyBot:
    """Takes the option that leaves it best placed at once."""

    FOLLOW_UPS = 4  # a move may take several small decisions before it does anything

    def __init__(self, is_steered: bool = False) -> None:
        self.is_steered = is_steered

    def choose(self, state: State, random: Random) -> int:
        seat = state.current_player
        actions: list[int] = state.legal_actions()
        random.shuffle(actions)
        now = rewards(state, self.is_steered)[seat]
        return max(actions, key=lambda action: self._outlook(state.clone(), action, now, random))

    def _outlook(self, state: State, action: int, now: float, random: Random) -> float:
        seat = state.current_player
        for _ in range(self.FOLLOW_UPS):
            state.apply(action)
            outlook = rewards(state, self.is_steered)[seat]
            if outlook != now or state.current_player != seat:
                break
            action = random.choice(state.legal_actions())
        return outlook


def make_bot(name: str, is_steered: bool = False) -> Bot:
    """`random`, `greedy`, `mcts`, `mcts:ITERATIONS`, or `module:Class` for a bot of your own.

    `is_steered` says whether the game has a `bot_bonus`.
    """
    kind, _, detail = name.partition(":")
    if kind == "mcts":
        if detail and not (detail.isdecimal() and int(detail)):
            raise UsageError(f"`{name}` needs a number of iterations after the colon, as in `mcts:200`.")
        return SearchBot(int(detail) if detail else None, is_steered)
    if name == LEARNED:
        raise UsageError("The `learned` bot plays in `play`, `simulate` and `balance` only.")
    if name in ("random", "greedy"):
        return RandomBot() if name == "random" else GreedyBot(is_steered)
    if not detail and "." in name:
        kind, _, detail = name.rpartition(".")
    if not detail:
        known = ("random", "greedy", "mcts", LEARNED)
        hint = did_you_mean(name, known, f"Use {', '.join(known)} or module:Class.")
        raise UsageError(f"There is no bot called `{name}`. {hint}")
    return _import_bot(kind, detail)


def decide(bot: Bot, state: State, random: Random) -> int:
    """Asks a bot for its move, showing it only what its seat may know."""
    actions: list[int] = state.legal_actions()
    if len(actions) == 1:
        return actions[0]
    if type(bot) is RandomBot:  # it never looks at the table, so there is nothing to hide
        return random.choice(actions)
    sample = state.resample(state.current_player, random.getrandbits(63))
    offered = sample.legal_actions()
    try:
        action = bot.choose(sample, random)
    except Exception as error:
        # By name, since a standalone engine has its own class.
        if type(error).__name__ != "RuleFault":
            raise _blame_bot(bot, error) from error
        # Met while thinking ahead, in a game that has no history to replay. Real games will find it.
        return random.choice(actions)
    if action not in offered:
        raise UsageError(f"The bot {type(bot).__name__} chose {action!r}, which is not a legal action.")
    # Options that hang on a secret can differ between the sample and the real game.
    return action if action in actions else random.choice(actions)


def _blame_bot(bot: Bot, error: Exception) -> UsageError:
    """Names the last line of the bot's own file that ran."""
    frames = extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
    return UsageError(f"The bot {type(bot).__name__} failed{place}: {type(error).__name__}: {error}")


def _import_bot(module: str, attribute: str) -> Bot:
    if os.curdir not in sys.path:
        sys.path.append(os.curdir)  # an installed command doesn't look in the current folder by itself
    try:
        bot: Bot = getattr(import_module(module), attribute)()
    except Exception as error:
        raise UsageError(f"The bot `{module}:{attribute}` could not be made: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise UsageError(f"The bot `{module}:{attribute}` needs a method `choose(state, random)`.")
    return bot
