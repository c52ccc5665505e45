"""The rules of Hex, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import Options

from .state import State
from .tables import BOTTOM_ROW, CELLS, DIAMOND, GRID, LEFT_SIDE, PASS, PLACE_ACTIONS, RIGHT_SIDE, TOP_ROW

FINGERPRINT: Final = "b14c922eb4d81085"


def phase_game(s: State, player: int) -> None:
    """The phase game (hex/game.yaml)."""
    s.trace.fire("game")
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (hex/game.yaml)."""
    phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (hex/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (hex/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (hex/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.trace.fire("turn")
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, cell: int, player: int) -> None:
    """The phase turn, once the player has chosen (hex/game.yaml)."""
    if action == PASS:
        s.stack.clear()  # the game is over
        return
    # place (hex/game.yaml)
    s.trace.fire("place")
    # place (hex/game.yaml)
    s.stones[player] |= cell
    s.trace.counted(s, "stones", "place")
    if value_joined(s, player):
        s.record("the game is decided", ((player,), "actions", "place"), ())
        s.stack.clear()  # the game is over


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (hex/game.yaml)."""
    # place (hex/game.yaml)
    return GRID.cell_options(
        PLACE_ACTIONS, CELLS[DIAMOND] & ~s.stones[player] & ~s.stones[s.config.next_player[player]]
    )


def turn_action_chosen_on(s: State, player: int) -> int:
    """Whose cells these are (hex/game.yaml)."""
    return s.config.next_player[player]


def value_joined(s: State, player: int) -> bool:
    """The value joined (hex/game.yaml)."""
    s.trace.fire("joined")
    return s.trace.step(
        "joined", 0, GRID.connects(s.stones[player], value_home(s, player), value_goal(s, player))
    )


def value_home(s: State, player: int) -> int:
    """The value home (hex/game.yaml)."""
    s.trace.fire("home")
    return s.trace.step("home", 1, TOP_ROW[DIAMOND] if player + 1 == 1 else LEFT_SIDE[DIAMOND])


def value_goal(s: State, player: int) -> int:
    """The value goal (hex/game.yaml)."""
    s.trace.fire("goal")
    return s.trace.step("goal", 2, BOTTOM_ROW[DIAMOND] if player + 1 == 1 else RIGHT_SIDE[DIAMOND])


def value_score(s: State, player: int) -> int:
    """The value score (hex/game.yaml)."""
    s.trace.fire("score")
    if value_joined(s, player):
        return s.trace.step("score", 3, 1)
    if value_joined(s, s.config.next_player[player]):
        return s.trace.step("score", 3, -1)
    return s.trace.step("score", 3, 0)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (hex/game.yaml)."""
    return s.trace.step("standing", 4, (value_score(s, player),))
