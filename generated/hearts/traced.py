"""The rules of Hearts, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import NOTHING, Options

from .state import State
from .tables import (
    DECK,
    HAND,
    HAND_SIZE,
    HEARTS,
    LEFT,
    MOON,
    NONE,
    PARCEL,
    PASS,
    PASS_SIZE,
    PENALTY,
    PIECE_CHOICES,
    PLAY_ACTIONS,
    RANK,
    RIGHT,
    SUIT,
    TAKEN,
    TRICK,
    TWO_OF_CLUBS,
)

FINGERPRINT: Final = "0970c09db65dafa5"


def phase_game(s: State, player: int) -> None:
    """The phase game (hearts/game.yaml)."""
    s.trace.fire("game")
    s.shuffle(DECK)
    for each_player in s.config.players:
        s.move_all(s.top_few(s.trace.using("hand_size", HAND_SIZE), DECK), HAND + each_player)
    if s.config.option_passing != NONE:
        s.stack.append(("phase_game_then", (player,)))
        phase_exchange(s, player)
    else:
        phase_game_then(s, player)


def phase_game_then(s: State, player: int) -> None:
    """The phase game, continued (hearts/game.yaml)."""
    s.leader = first_player_for_game(s)
    s.trace.counted(s, "leader", "game")
    phase_game_loop(s, player, s.trace.using("hand_size", HAND_SIZE))


def phase_game_loop(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (hearts/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_loop", (player, times)))
        phase_round(s, player)


def value_hand_size(s: State) -> int:
    """The value hand_size (hearts/game.yaml)."""
    s.trace.fire("hand_size")
    return s.trace.step("hand_size", 0, 13)


def first_player_for_game(s: State) -> int:
    """`first player where hand holds two_of_clubs` (hearts/game.yaml)."""
    for player in s.config.players:
        if any_two_of_clubs_for_game(s, player):
            return player
    return NOTHING


def any_two_of_clubs_for_game(s: State, player: int) -> bool:
    """`hand holds two_of_clubs` (hearts/game.yaml)."""
    for two_of_clubs in s.contents[HAND + player]:
        if s.design[two_of_clubs] == TWO_OF_CLUBS:
            return True
    return False


def phase_exchange(s: State, player: int) -> None:
    """The phase exchange (hearts/game.yaml)."""
    s.trace.began(s, "Passing")
    s.trace.fire("exchange")
    phase_exchange_loop(s, s.config.players)


def phase_exchange_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase exchange, at the top of a loop (hearts/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    phase_exchange_loop_2(s, player, remaining, s.trace.using("pass_size", PASS_SIZE))


def phase_exchange_loop_2(s: State, player: int, remaining: tuple[int, ...], times: int) -> None:
    """The phase exchange, at the top of a loop (hearts/game.yaml)."""
    if times > 0:
        times -= 1
        s.phase = "exchange"
        s.ask(player, exchange_card_options(s, player), "exchange_card_chosen", (player, remaining, times))
    elif remaining:
        s.stack.append(("phase_exchange_loop", (remaining,)))
    else:
        for each_player in s.config.players:
            s.move_all(s.contents[PARCEL + each_player], HAND + value_receiver(s, each_player))


def exchange_card_chosen(
    s: State, action: int, card: int, player: int, remaining: tuple[int, ...], times: int
) -> None:
    """The phase exchange, once the player has chosen (hearts/game.yaml)."""
    if action != PASS:
        s.move(card, PARCEL + player)
    phase_exchange_loop_2(s, player, remaining, times)


def value_pass_size(s: State) -> int:
    """The value pass_size (hearts/game.yaml)."""
    s.trace.fire("pass_size")
    return s.trace.step("pass_size", 1, 3)


def exchange_card_options(s: State, player: int) -> Options:
    """The options for exchange_card (hearts/game.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    for card in s.contents[HAND + player]:
        design = s.design[card]
        s.trace.consider(PIECE_CHOICES, card)
        if options.setdefault(PIECE_CHOICES + design, card) != card:
            s.prefer_seen(options, PIECE_CHOICES + design, card)
    s.trace.dead_end(2)
    return options


def value_receiver(s: State, player: int) -> int:
    """The value receiver (hearts/game.yaml)."""
    s.trace.fire("receiver")
    if s.config.option_passing == LEFT:
        return s.trace.step("receiver", 3, s.config.next_player[player])
    if s.config.option_passing == RIGHT:
        return s.trace.step("receiver", 3, s.config.previous_player[player])
    return s.trace.step("receiver", 3, s.config.next_player[s.config.next_player[player]])


def phase_round(s: State, player: int) -> None:
    """The phase round (hearts/game.yaml)."""
    s.trace.began(s, "A trick")
    s.trace.fire("round")
    phase_round_loop(s, s.config.clockwise[s.leader])


def phase_round_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase round, at the top of a loop (hearts/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.phase = "round"
    s.ask(player, round_action_options(s, player), "round_action_chosen", (player, remaining))


def round_action_chosen(s: State, action: int, card: int, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round, once the player has chosen (hearts/game.yaml)."""
    if action != PASS:
        # play (hearts/game.yaml)
        s.trace.fire("play")
        # play (hearts/game.yaml)
        s.move(card, TRICK)
        if card == first_rival_for_play(s):
            s.best = player
            s.trace.counted(s, "best", "play")
        if PENALTY[s.design[card]] > 0:
            s.broken = True
            s.trace.counted(s, "broken", "play")
    if remaining:
        phase_round_loop(s, remaining)
    else:
        s.leader = s.best
        s.trace.counted(s, "leader", "round")
        s.move_all(s.contents[TRICK], TAKEN + s.leader)


def round_action_options(s: State, player: int) -> Options:
    """The options for round_action (hearts/game.yaml)."""
    options: Options = {}
    # play (hearts/game.yaml)
    s.trace.consider(PLAY_ACTIONS)
    # play (hearts/game.yaml)
    trick = s.contents[TRICK]
    hand = s.contents[HAND + player]
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        s.trace.consider(PLAY_ACTIONS, card)
        # opening_lead (hearts/game.yaml)
        if not s.trace.passes(
            4,
            "opening_lead",
            not (not trick and any_two_of_clubs_for_opening_lead(s, player) and design != TWO_OF_CLUBS),
        ):
            continue
        # follow_suit (hearts/game.yaml)
        if not s.trace.passes(
            6,
            "follow_suit",
            not (trick and SUIT[design] != value_suit_led(s) and any_other_for_follow_suit(s, player)),
        ):
            continue
        # clean_first_trick (hearts/game.yaml)
        if not s.trace.passes(
            7,
            "clean_first_trick",
            not (
                len(hand) == s.trace.using("hand_size", HAND_SIZE)
                and PENALTY[design] > 0
                and any_other_for_clean_first_trick(s, player)
            ),
        ):
            continue
        # unbroken_hearts (hearts/game.yaml)
        if not s.trace.passes(
            8,
            "unbroken_hearts",
            not (
                not trick
                and SUIT[design] == HEARTS
                and not s.broken
                and any_other_for_unbroken_hearts(s, player)
            ),
        ):
            continue
        # play (hearts/game.yaml)
        if options.setdefault(PLAY_ACTIONS + design, card) != card:
            s.prefer_seen(options, PLAY_ACTIONS + design, card)
    s.trace.dead_end(9)
    return options


def any_two_of_clubs_for_opening_lead(s: State, player: int) -> bool:
    """`hand holds two_of_clubs` (hearts/game.yaml)."""
    for two_of_clubs in s.contents[HAND + player]:
        if s.design[two_of_clubs] == TWO_OF_CLUBS:
            return True
    return False


def value_suit_led(s: State) -> int:
    """The value suit_led (hearts/game.yaml)."""
    s.trace.fire("suit_led")
    items = s.contents[TRICK]
    return s.trace.step("suit_led", 5, SUIT[s.design[items[0] if items else NOTHING]])


def any_other_for_follow_suit(s: State, player: int) -> bool:
    """`any other in hand where suit of other is suit_led` (hearts/game.yaml)."""
    for other in s.contents[HAND + player]:
        if SUIT[s.design[other]] == value_suit_led(s):
            return True
    return False


def any_other_for_clean_first_trick(s: State, player: int) -> bool:
    """`any other in hand where penalty of other is 0` (hearts/game.yaml)."""
    for other in s.contents[HAND + player]:
        if PENALTY[s.design[other]] == 0:
            return True
    return False


def any_other_for_unbroken_hearts(s: State, player: int) -> bool:
    """`any other in hand where other is not hearts` (hearts/game.yaml)."""
    for other in s.contents[HAND + player]:
        if SUIT[s.design[other]] != HEARTS:
            return True
    return False


def first_rival_for_play(s: State) -> int:
    """`first rival in trick where suit of rival is suit_led by highest rank of rival` (hearts/game.yaml)."""
    best = NOTHING
    best_key = 0
    is_first = True
    for rival in s.contents[TRICK]:
        if SUIT[s.design[rival]] != value_suit_led(s):
            continue
        key = RANK[s.design[rival]]
        if is_first or key > best_key:
            best = rival
            best_key = key
            is_first = False
    return best


def value_moon(s: State) -> int:
    """The value moon (hearts/game.yaml)."""
    s.trace.fire("moon")
    return s.trace.step("moon", 10, 26)


def value_points(s: State, player: int) -> int:
    """The value points (hearts/game.yaml)."""
    s.trace.fire("points")
    total = 0
    for card in s.contents[TAKEN + player]:
        total += PENALTY[s.design[card]]
    return s.trace.step("points", 11, total)


def value_score(s: State, player: int) -> int:
    """The value score (hearts/game.yaml)."""
    s.spend_steps(41)
    s.trace.fire("score")
    return s.trace.step(
        "score",
        12,
        s.trace.using("moon", MOON) - value_points(s, player)
        if any_player_for_score(s)
        else value_points(s, player),
    )


def any_player_for_score(s: State) -> bool:
    """`any player where points is moon` (hearts/game.yaml)."""
    for player in s.config.players:
        if value_points(s, player) == s.trace.using("moon", MOON):
            return True
    return False


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (hearts/game.yaml)."""
    s.trace.fire("standing")
    return s.trace.step("standing", 13, (-value_score(s, player),))
