"""The rules of Tic-tac-toe, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from rulewright.runtime.operations import NOTHING, Options

from .state import State
from .tables import CELLS, GRID, GRID_DESIGN, MARK_ACTIONS, PASS


def phase_game(s: State, player: int) -> None:
    """The phase game (tic_tac_toe/game.yaml)."""
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (tic_tac_toe/game.yaml)."""
    phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (tic_tac_toe/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (tic_tac_toe/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (tic_tac_toe/game.yaml)."""
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, cell: int, player: int) -> None:
    """The phase turn, once the player has chosen (tic_tac_toe/game.yaml)."""
    if action == PASS:
        s.stack.clear()  # the game is over
        return
    # mark (tic_tac_toe/game.yaml)
    s.marks[player] |= cell
    if has_line_of_3(s, s.marks[player]):
        s.winner = player
        s.stack.clear()  # the game is over


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (tic_tac_toe/game.yaml)."""
    # mark (tic_tac_toe/game.yaml)
    return GRID.cell_options(MARK_ACTIONS, value_free(s, player))


def value_free(s: State, player: int) -> int:
    """The value free (tic_tac_toe/game.yaml)."""
    return CELLS[GRID_DESIGN] & ~s.marks[player] & ~s.marks[s.config.next_player[player]]


def value_line(s: State) -> int:
    """The value line (tic_tac_toe/game.yaml)."""
    return 3


def has_line_of_3(s: State, region: int) -> bool:
    """Whether 3 cells lie in a line (tic_tac_toe/game.yaml)."""
    across = region & region >> 1
    down = region & region >> 4
    down_left = region & region >> 3
    down_right = region & region >> 5
    return bool(
        across & across >> 1 | down & down >> 4 | down_left & down_left >> 3 | down_right & down_right >> 5
    )


def value_score(s: State, player: int) -> int:
    """The value score (tic_tac_toe/game.yaml)."""
    if s.winner == NOTHING:
        return 0
    if s.winner == player:
        return 1
    return -1


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (tic_tac_toe/game.yaml)."""
    return (value_score(s, player),)
