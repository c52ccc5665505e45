"""The rules of Pig, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import Options, greater

from .state import State
from .tables import GOAL, HOLD_ACTIONS, PASS, ROLL_ACTIONS

FINGERPRINT: Final = "6fc25609bd5605e6"


def phase_game(s: State, player: int) -> None:
    """The phase game (pig/game.yaml)."""
    s.trace.fire("game")
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (pig/game.yaml)."""
    phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (pig/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (pig/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (pig/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.trace.fire("turn")
    s.stake = 0
    s.trace.counted(s, "stake", "turn")
    phase_turn_loop(s, player)


def phase_turn_loop(s: State, player: int) -> None:
    """The phase turn, at the top of a loop (pig/game.yaml)."""
    s.phase = "turn"
    s.ask(player, turn_choice_options(s), "turn_choice_chosen", (player,))


def turn_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn, once the player has chosen (pig/game.yaml)."""
    if action != PASS:
        if action < HOLD_ACTIONS:
            face = 1 + s.below(6)
            s.trace.picked(s, "face", ["number"], face)
            if face == 1:
                return
            s.stake = greater(0, s.stake + face)
            s.trace.counted(s, "stake", "turn")
        else:
            s.points[player] = greater(0, s.points[player] + s.stake)
            s.trace.counted(s, "points", "turn")
            if s.points[player] >= s.trace.using("goal", GOAL):
                s.stack.clear()  # the game is over
                return
            return
    phase_turn_loop(s, player)


def turn_choice_options(s: State) -> Options:
    """The options for turn_choice (pig/game.yaml)."""
    options: Options = {}
    s.trace.consider(ROLL_ACTIONS)
    options[ROLL_ACTIONS] = 0
    s.trace.consider(HOLD_ACTIONS)
    options[HOLD_ACTIONS] = 0
    return options


def value_goal(s: State) -> int:
    """The value goal (pig/game.yaml)."""
    s.trace.fire("goal")
    return s.trace.step("goal", 0, 100)


def value_score(s: State, player: int) -> int:
    """The value score (pig/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step("score", 1, s.points[player])


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (pig/game.yaml)."""
    return s.trace.step("standing", 2, (value_score(s, player),))
