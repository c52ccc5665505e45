"""The rules of Hearts, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from rulewright.runtime.operations import NOTHING, UNSET, Options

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


def phase_game(s: State, player: int) -> None:
    """The phase game (hearts/game.yaml)."""
    s.shuffle(DECK)
    for each_player in s.config.players:
        s.move_all(s.top_few(HAND_SIZE, DECK), HAND + each_player)
    if s.config.option_passing != NONE:
        s.stack.append(("phase_game_then", (player,)))
        phase_exchange(s, player)
    else:
        phase_game_then(s, player)


def phase_game_then(s: State, player: int) -> None:
    """The phase game, continued (hearts/game.yaml)."""
    s.leader = first_player_for_game(s)
    phase_game_loop(s, player, HAND_SIZE)


def phase_game_loop(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (hearts/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_loop", (player, times)))
        phase_round(s, player)


def value_hand_size(s: State) -> int:
    """The value hand_size (hearts/game.yaml)."""
    return 13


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
    phase_exchange_loop(s, s.config.players)


def phase_exchange_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase exchange, at the top of a loop (hearts/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    phase_exchange_loop_2(s, player, remaining, PASS_SIZE)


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
    return 3


def exchange_card_options(s: State, player: int) -> Options:
    """The options for exchange_card (hearts/game.yaml)."""
    options: Options = {}
    for card in s.contents[HAND + player]:
        design = s.design[card]
        if options.setdefault(PIECE_CHOICES + design, card) != card:
            s.prefer_seen(options, PIECE_CHOICES + design, card)
    return options


def value_receiver(s: State, player: int) -> int:
    """The value receiver (hearts/game.yaml)."""
    if s.config.option_passing == LEFT:
        return s.config.next_player[player]
    if s.config.option_passing == RIGHT:
        return s.config.previous_player[player]
    return s.config.next_player[s.config.next_player[player]]


def phase_round(s: State, player: int) -> None:
    """The phase round (hearts/game.yaml)."""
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
        s.move(card, TRICK)
        if card == first_rival_for_play(s):
            s.best = player
        if PENALTY[s.design[card]] > 0:
            s.broken = True
    if remaining:
        phase_round_loop(s, remaining)
    else:
        s.leader = s.best
        s.move_all(s.contents[TRICK], TAKEN + s.leader)


def round_action_options(s: State, player: int) -> Options:
    """The options for round_action (hearts/game.yaml)."""
    options: Options = {}
    # play (hearts/game.yaml)
    trick = s.contents[TRICK]
    opening_lead = UNSET
    suit_led = UNSET
    follow_suit = UNSET
    hand = s.contents[HAND + player]
    clean_first_trick = UNSET
    unbroken_hearts = UNSET
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        # opening_lead (hearts/game.yaml)
        if (
            not trick
            and (
                opening_lead := any_two_of_clubs_for_opening_lead(s, player)
                if opening_lead == UNSET
                else opening_lead
            )
            and design != TWO_OF_CLUBS
        ):
            continue
        # follow_suit (hearts/game.yaml)
        if (
            trick
            and SUIT[design] != (suit_led := value_suit_led(s) if suit_led == UNSET else suit_led)
            and (follow_suit := any_other_for_follow_suit(s, player) if follow_suit == UNSET else follow_suit)
        ):
            continue
        # clean_first_trick (hearts/game.yaml)
        if (
            len(hand) == HAND_SIZE
            and PENALTY[design] > 0
            and (
                clean_first_trick := any_other_for_clean_first_trick(s, player)
                if clean_first_trick == UNSET
                else clean_first_trick
            )
        ):
            continue
        # unbroken_hearts (hearts/game.yaml)
        if (
            not trick
            and SUIT[design] == HEARTS
            and not s.broken
            and (
                unbroken_hearts := any_other_for_unbroken_hearts(s, player)
                if unbroken_hearts == UNSET
                else unbroken_hearts
            )
        ):
            continue
        # play (hearts/game.yaml)
        if options.setdefault(PLAY_ACTIONS + design, card) != card:
            s.prefer_seen(options, PLAY_ACTIONS + design, card)
    return options


def any_two_of_clubs_for_opening_lead(s: State, player: int) -> bool:
    """`hand holds two_of_clubs` (hearts/game.yaml)."""
    for two_of_clubs in s.contents[HAND + player]:
        if s.design[two_of_clubs] == TWO_OF_CLUBS:
            return True
    return False


def value_suit_led(s: State) -> int:
    """The value suit_led (hearts/game.yaml)."""
    items = s.contents[TRICK]
    return SUIT[s.design[items[0] if items else NOTHING]]


def any_other_for_follow_suit(s: State, player: int) -> bool:
    """`any other in hand where suit of other is suit_led` (hearts/game.yaml)."""
    suit_led = UNSET
    for other in s.contents[HAND + player]:
        if SUIT[s.design[other]] == (suit_led := value_suit_led(s) if suit_led == UNSET else suit_led):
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
    suit_led = UNSET
    for rival in s.contents[TRICK]:
        if SUIT[s.design[rival]] != (suit_led := value_suit_led(s) if suit_led == UNSET else suit_led):
            continue
        key = RANK[s.design[rival]]
        if is_first or key > best_key:
            best = rival
            best_key = key
            is_first = False
    return best


def value_moon(s: State) -> int:
    """The value moon (hearts/game.yaml)."""
    return 26


def value_points(s: State, player: int) -> int:
    """The value points (hearts/game.yaml)."""
    total = 0
    for card in s.contents[TAKEN + player]:
        total += PENALTY[s.design[card]]
    return total


def value_score(s: State, player: int) -> int:
    """The value score (hearts/game.yaml)."""
    s.spend_steps(41)
    return MOON - value_points(s, player) if any_player_for_score(s) else value_points(s, player)


def any_player_for_score(s: State) -> bool:
    """`any player where points is moon` (hearts/game.yaml)."""
    for player in s.config.players:
        if value_points(s, player) == MOON:
            return True
    return False


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (hearts/game.yaml)."""
    return (-value_score(s, player),)
