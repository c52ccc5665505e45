"""The rules of Connect Four, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import NOTHING, Options, last_cell

from .state import State
from .tables import CELLS, DROP_ACTIONS, GRID, OPENINGS, PASS, RACK

FINGERPRINT: Final = "679484336f3a7562"


def phase_game(s: State, player: int) -> None:
    """The phase game (connect_four/game.yaml)."""
    s.trace.fire("game")
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (connect_four/game.yaml)."""
    phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (connect_four/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (connect_four/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (connect_four/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.trace.fire("turn")
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, opening: int, player: int) -> None:
    """The phase turn, once the player has chosen (connect_four/game.yaml)."""
    if action == PASS:
        s.stack.clear()  # the game is over
        return
    # drop (connect_four/game.yaml)
    s.trace.fire("drop")
    # drop (connect_four/game.yaml)
    s.discs[player] |= last_cell(GRID.column(opening) & value_free(s, player))
    s.trace.counted(s, "discs", "drop")
    if s.trace.using("line", has_line_of_4(s, s.discs[player])):
        s.winner = player
        s.trace.counted(s, "winner", "drop")
        s.stack.clear()  # the game is over


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (connect_four/game.yaml)."""
    # drop (connect_four/game.yaml)
    return GRID.cell_options(DROP_ACTIONS, OPENINGS[RACK] & value_free(s, player))


def value_free(s: State, player: int) -> int:
    """The value free (connect_four/game.yaml)."""
    s.trace.fire("free")
    return s.trace.step("free", 0, CELLS[RACK] & ~s.discs[player] & ~s.discs[s.config.next_player[player]])


def value_line(s: State) -> int:
    """The value line (connect_four/game.yaml)."""
    s.trace.fire("line")
    return s.trace.step("line", 1, 4)


def has_line_of_4(s: State, region: int) -> bool:
    """Whether 4 cells lie in a line (connect_four/game.yaml)."""
    across = region & region >> 1
    down = region & region >> 8
    down_left = region & region >> 7
    down_right = region & region >> 9
    return bool(
        across & across >> 2 | down & down >> 16 | down_left & down_left >> 14 | down_right & down_right >> 18
    )


def value_score(s: State, player: int) -> int:
    """The value score (connect_four/game.yaml)."""
    s.trace.fire("score")
    if s.winner == NOTHING:
        return s.trace.step("score", 2, 0)
    if s.winner == player:
        return s.trace.step("score", 2, 1)
    return s.trace.step("score", 2, -1)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (connect_four/game.yaml)."""
    return s.trace.step("standing", 3, (value_score(s, player),))
