"""The rules of Pig, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from rulewright.runtime.operations import Options, greater

from .state import State
from .tables import GOAL, HOLD_ACTIONS, PASS, ROLL_ACTIONS


def phase_game(s: State, player: int) -> None:
    """The phase game (pig/game.yaml)."""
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
    s.stake = 0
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
            if face == 1:
                return
            s.stake = greater(0, s.stake + face)
        else:
            s.points[player] = greater(0, s.points[player] + s.stake)
            if s.points[player] >= GOAL:
                s.stack.clear()  # the game is over
                return
            return
    phase_turn_loop(s, player)


def turn_choice_options(s: State) -> Options:
    """The options for turn_choice (pig/game.yaml)."""
    options: Options = {}
    options[ROLL_ACTIONS] = 0
    options[HOLD_ACTIONS] = 0
    return options


def value_goal(s: State) -> int:
    """The value goal (pig/game.yaml)."""
    return 100


def value_score(s: State, player: int) -> int:
    """The value score (pig/game.yaml)."""
    return s.points[player]


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (pig/game.yaml)."""
    return (value_score(s, player),)
