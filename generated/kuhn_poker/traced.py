"""The rules of Kuhn poker, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import NOTHING, Options

from .state import State
from .tables import BET_ACTIONS, CALL_ACTIONS, CHECK_ACTIONS, DECK, FOLD_ACTIONS, HAND, PASS, RANK

FINGERPRINT: Final = "8cabf9a08d0f57ba"


def phase_game(s: State, player: int) -> None:
    """The phase game (kuhn_poker/game.yaml)."""
    s.trace.fire("game")
    s.shuffle(DECK)
    for each_player in s.config.players:
        s.chips[each_player] += 1
        s.trace.counted(s, "chips", "game")
        s.move(s.top(DECK), HAND + each_player)
    s.stack.append(("phase_game_then", ()))
    phase_betting(s, player)


def phase_game_then(s: State) -> None:
    """The phase game, continued (kuhn_poker/game.yaml)."""
    for player in s.config.players:
        s.reveal(s.contents[HAND + player])
    s.winner = first_player_for_game(s)
    s.trace.counted(s, "winner", "game")


def first_player_for_game(s: State) -> int:
    """`first player by highest rank of top of hand` (kuhn_poker/game.yaml)."""
    best = NOTHING
    best_key = 0
    is_first = True
    for player in s.config.players:
        key = RANK[s.design[s.top(HAND + player)]]
        if is_first or key > best_key:
            best = player
            best_key = key
            is_first = False
    return best


def phase_betting(s: State, player: int) -> None:
    """The phase betting (kuhn_poker/game.yaml)."""
    s.trace.began(s, "betting")
    s.trace.fire("betting")
    phase_betting_loop(s, s.config.players)


def phase_betting_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase betting, at the top of a loop (kuhn_poker/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.phase = "betting"
    s.ask(player, betting_choice_options(s), "betting_choice_chosen", (player, remaining))


def phase_betting_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase betting, on to the next player (kuhn_poker/game.yaml)."""
    if remaining:
        phase_betting_loop(s, remaining)


def betting_choice_chosen(
    s: State, action: int, chosen: int, player: int, remaining: tuple[int, ...]
) -> None:
    """The phase betting, once the player has chosen (kuhn_poker/game.yaml)."""
    if action == PASS:
        phase_betting_next(s, remaining)
    elif action < BET_ACTIONS:
        phase_betting_next(s, remaining)
    else:
        s.chips[player] += 1
        s.trace.counted(s, "chips", "betting")
        acting_player = s.config.next_player[player]
        s.phase = "betting"
        do_answer(s, acting_player)


def betting_choice_options(s: State) -> Options:
    """The options for betting_choice (kuhn_poker/game.yaml)."""
    options: Options = {}
    s.trace.consider(CHECK_ACTIONS)
    options[CHECK_ACTIONS] = 0
    s.trace.consider(BET_ACTIONS)
    options[BET_ACTIONS] = 0
    return options


def do_answer(s: State, player: int) -> None:
    """The procedure answer (kuhn_poker/game.yaml)."""
    s.trace.fire("answer")
    s.ask(player, answer_choice_options(s), "answer_choice_chosen", (player,))


def answer_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The procedure answer, once the player has chosen (kuhn_poker/game.yaml)."""
    if action == PASS:
        return
    if action < CALL_ACTIONS:
        s.winner = s.config.next_player[player]
        s.trace.counted(s, "winner", "answer")
        s.stack.clear()  # the game is over
        return
    s.chips[player] += 1
    s.trace.counted(s, "chips", "answer")


def answer_choice_options(s: State) -> Options:
    """The options for answer_choice (kuhn_poker/game.yaml)."""
    options: Options = {}
    s.trace.consider(FOLD_ACTIONS)
    options[FOLD_ACTIONS] = 0
    s.trace.consider(CALL_ACTIONS)
    options[CALL_ACTIONS] = 0
    return options


def value_score(s: State, player: int) -> int:
    """The value score (kuhn_poker/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step(
        "score", 0, s.chips[s.config.next_player[player]] if s.winner == player else -s.chips[player]
    )


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (kuhn_poker/game.yaml)."""
    return s.trace.step("standing", 1, (value_score(s, player),))
