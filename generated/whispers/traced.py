"""The rules of Whispers at Court, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from collections.abc import Callable
from typing import Final

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    in_turn_after,
    item_at,
    joined,
    known,
    numbers,
    offer_each,
)

from .state import State
from .tables import (
    ASIDE,
    CHAPERONE,
    CONFESSOR,
    DECK,
    DESIGN_CHOICES,
    DISCARDS,
    DUCHESS,
    DUELLIST,
    ENVOY,
    HAND,
    HEIR,
    PASS,
    PLAY_ACTIONS,
    PLAYER_CHOICES,
    RANK,
    REGENT,
    SENTRY,
    SHOWN,
)

FINGERPRINT: Final = "c434e1ca9d0a7988"


def do_draw(s: State, player: int) -> None:
    """The procedure draw (whispers/game.yaml)."""
    s.trace.fire("draw")
    if not s.contents[DECK]:
        s.move_all(s.contents[ASIDE], HAND + player)
    else:
        s.move(s.top(DECK), HAND + player)


def do_leave_court(s: State, player: int) -> None:
    """The procedure leave_court (whispers/game.yaml)."""
    s.trace.fire("leave_court")
    s.move_all(s.contents[HAND + player], DISCARDS + player)
    s.out_of_round[player] = True
    s.trace.counted(s, "out_of_round", "leave_court")


def do_duel(s: State, player: int, rival: int) -> None:
    """The procedure duel (whispers/game.yaml)."""
    s.trace.fire("duel")
    s.look(s.contents[HAND + rival], player)
    s.look(s.contents[HAND + player], rival)
    if value_strength(s, player) < value_strength(s, rival):
        do_leave_court(s, player)
    elif value_strength(s, player) > value_strength(s, rival):
        acting_player = known(rival)
        do_leave_court(s, acting_player)


def value_strength(s: State, player: int) -> int:
    """The value strength, kept until the table changes (whispers/game.yaml)."""
    return work_out_strength(s, player)


def work_out_strength(s: State, player: int) -> int:
    """The value strength (whispers/game.yaml)."""
    s.trace.fire("strength")
    total = 0
    for card in s.contents[HAND + player]:
        total += RANK[s.design[card]]
    return s.trace.step("strength", 0, total)


def phase_game(s: State, player: int) -> None:
    """The phase game (whispers/game.yaml)."""
    s.trace.fire("game")
    phase_game_loop(s, player)


def phase_game_loop(s: State, player: int) -> None:
    """The phase game, at the top of a loop (whispers/game.yaml)."""
    if not any_player_for_game(s):
        s.stack.append(("phase_game_loop", (player,)))
        phase_round(s, player)


def any_player_for_game(s: State) -> bool:
    """`any player where favours >= goal` (whispers/game.yaml)."""
    for player in s.config.players:
        if s.favours[player] >= value_goal(s):
            return True
    return False


def value_goal(s: State) -> int:
    """The value goal (whispers/game.yaml)."""
    s.trace.fire("goal")
    return s.trace.step("goal", 1, item_at(len(s.config.players) - 1, (7, 5, 4)))


def phase_round(s: State, player: int) -> None:
    """The phase round (whispers/game.yaml)."""
    s.trace.began(s, "round")
    s.stack.append(("phase_round_then", ()))
    round_itself(s)


def phase_round_then(s: State) -> None:
    """The phase round, continued (whispers/game.yaml)."""
    for player in s.config.players:
        s.out_of_round[player] = False
        s.trace.counted(s, "out_of_round", "round")


def round_itself(s: State) -> None:
    """The phase round itself (whispers/game.yaml)."""
    s.trace.fire("round")
    s.move_all(s.pieces(), DECK)
    s.shuffle(DECK)
    s.move(s.top(DECK), ASIDE)
    if len(s.config.players) == 2:
        s.move_all(s.top_few(3, DECK), SHOWN)
    for player in s.config.players:
        do_draw(s, player)
    order = value_turn_order(s)
    player = NOTHING
    round_itself_loop(s, order, player, False)


def round_itself_loop(s: State, order: tuple[int, ...], player: int, is_over: bool) -> None:
    """The phase round itself, at the top of a loop (whispers/game.yaml)."""
    if not is_over and not (not s.contents[DECK] or count_player_for_round(s) == 1):
        player = first_other_for_round(s, order, player)
        if player != NOTHING:
            if s.out_of_round[player]:
                s.stack.append(("round_itself_loop", (order, player, is_over)))
            else:
                s.stack.append(("round_itself_loop", (order, player, is_over)))
                phase_turn(s, player)
        else:
            is_over = True
            s.stack.append(("round_itself_loop", (order, player, is_over)))
        return
    for each_player in s.config.players:
        s.reveal(s.contents[HAND + each_player])
    found: list[int] = []
    for each_player in s.metered(s.config.players):
        s.spend_steps(45)
        if value_out(s, each_player):
            continue
        found_player: list[int] = []
        for each_player_2 in s.config.players:
            if not value_out(s, each_player_2):
                found_player.append(value_strength(s, each_player_2))
        if value_strength(s, each_player) == max(found_player, default=0):
            found.append(each_player)
    for each_player in s.metered(tuple(found)):
        s.favours[each_player] += 1
        s.trace.counted(s, "favours", "round")
        s.first_player = each_player
        s.trace.counted(s, "first_player", "round")


def value_turn_order(s: State) -> tuple[int, ...]:
    """The value turn_order (whispers/game.yaml)."""
    return s.trace.step("turn_order", 2, s.config.clockwise[s.first_player])


def count_player_for_round(s: State) -> int:
    """`count of player where not out` (whispers/game.yaml)."""
    count = 0
    for player in s.config.players:
        if not value_out(s, player):
            count += 1
    return count


def value_out(s: State, player: int) -> bool:
    """The value out (whispers/game.yaml)."""
    return s.trace.step("out", 3, s.out_of_round[player])


def first_other_for_round(s: State, order: tuple[int, ...], player: int) -> int:
    """`do turn until deck is empty or (count of player where not out) is 1` (whispers/game.yaml)."""
    for other in s.metered(in_turn_after(player, order, False)):
        if not s.out_of_round[other]:
            return other
    return NOTHING


def phase_turn(s: State, player: int) -> None:
    """The phase turn (whispers/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.record("turn under way", (player,), ())
    found: list[int] = []
    for entry in s.entries("chaperone lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("chaperone lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("chaperone lasts", entry)
    s.stack.append(("phase_turn_then", ()))
    turn_itself(s, player)


def phase_turn_then(s: State) -> None:
    """The phase turn, continued (whispers/game.yaml)."""
    s.strike("turn under way", s.latest_entry("turn under way"))


def turn_itself(s: State, player: int) -> None:
    """The phase turn itself (whispers/game.yaml)."""
    s.trace.fire("turn")
    do_draw(s, player)
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn itself, once the player has chosen (whispers/game.yaml)."""
    if action != PASS:
        s.phase = "turn"
        action_play(s, player, chosen)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (whispers/game.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    return options


def action_play(s: State, player: int, card: int) -> None:
    """The action play (whispers/game.yaml)."""
    s.trace.fire("play")
    s.move(card, DISCARDS + player)
    do_effect(s, player, card)


def offer_play(s: State, options: Options, player: int) -> None:
    """The options for the action play (whispers/game.yaml)."""
    if s.out_of_round[player]:
        return
    s.trace.consider(PLAY_ACTIONS)
    found: list[int] = []
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        s.trace.consider(PLAY_ACTIONS, card)
        # discretion (whispers/game.yaml)
        if s.trace.passes(
            4,
            "discretion",
            not (any_duchess_for_discretion(s, player) and (design == ENVOY or design == REGENT)),
        ):
            found.append(card)
    s.trace.dead_end(5, found)
    s.offer_pieces(options, PLAY_ACTIONS, found, player)


def any_duchess_for_discretion(s: State, player: int) -> bool:
    """`hand holds duchess` (whispers/game.yaml)."""
    for duchess in s.contents[HAND + player]:
        if s.design[duchess] == DUCHESS:
            return True
    return False


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (whispers/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (whispers/game.yaml)."""


def effect_of_sentry(s: State, player: int, this: int) -> None:
    """The effect of sentry (whispers/game.yaml)."""
    s.trace.acting("sentry", this)
    s.ask(player, sentry_opponent_options(s, player), "sentry_opponent_chosen", (player,))


def sentry_opponent_chosen(s: State, action: int, opponent: int, player: int) -> None:
    """The effect of sentry, once the player has chosen (whispers/game.yaml)."""
    if action != PASS:
        s.ask(player, sentry_guess_options(s), "sentry_guess_chosen", (opponent,))


def sentry_guess_chosen(s: State, action: int, guess: int, opponent: int) -> None:
    """The effect of sentry, once the player has chosen (whispers/game.yaml)."""
    if action == PASS:
        return
    s.trace.fire("sentry")
    piece = s.top(HAND + opponent)
    if piece != NOTHING:
        fact = s.design_of(s.top(HAND + opponent)) == guess
        found: list[int] = []
        for design in s.config.designs:
            if (design == guess) == fact:
                found.append(design)
        s.tell(piece, tuple(found), NOTHING)
    if s.design_of(s.top(HAND + opponent)) == guess:
        player = opponent
        do_leave_court(s, player)


def sentry_opponent_options(s: State, player: int) -> Options:
    """The options for sentry_opponent (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        s.trace.consider(PLAYER_CHOICES, opponent)
        if s.trace.passes(6, "", value_targetable(s, opponent)) and sentry_has_guess(s):
            found.append(opponent)
    s.trace.dead_end(11, found)
    offer_each(options, PLAYER_CHOICES, found)
    return options


def value_targetable(s: State, player: int) -> bool:
    """The value targetable (whispers/game.yaml)."""
    s.trace.fire("targetable")
    result = s.trace.step("targetable", 7, not value_out(s, player))
    # chaperone (whispers/game.yaml)
    for entry in s.entries("chaperone lasts"):
        s.spend_steps(1)
        if s.recorded("chaperone lasts", entry, 0) == player:
            s.trace.fire("chaperone")
            s.trace.forbade(8)
            result = False
            s.trace.step("targetable", 9, result)
    return result


def sentry_has_guess(s: State) -> bool:
    """Whether some guess would let sentry be completed (whispers/game.yaml)."""
    for guess in s.config.designs:
        if guess != SENTRY:
            s.trace.trying(1)
            if s.trace.is_inquiring:
                continue
            return True
    s.trace.dead_end(10)
    return False


def sentry_guess_options(s: State) -> Options:
    """The options for sentry_guess (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(DESIGN_CHOICES)
    found: list[int] = []
    for guess in s.config.designs:
        s.trace.consider(DESIGN_CHOICES, guess)
        if s.trace.passes(12, "", guess != SENTRY):
            found.append(guess)
    s.trace.dead_end(13, found)
    offer_each(options, DESIGN_CHOICES, found)
    return options


def effect_of_confessor(s: State, player: int, this: int) -> None:
    """The effect of confessor (whispers/game.yaml)."""
    s.trace.acting("confessor", this)
    s.ask(player, confessor_opponent_options(s, player), "confessor_opponent_chosen", (player,))


def confessor_opponent_chosen(s: State, action: int, opponent: int, player: int) -> None:
    """The effect of confessor, once the player has chosen (whispers/game.yaml)."""
    if action != PASS:
        s.trace.fire("confessor")
        s.look(s.contents[HAND + opponent], player)


def confessor_opponent_options(s: State, player: int) -> Options:
    """The options for confessor_opponent (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        s.trace.consider(PLAYER_CHOICES, opponent)
        if s.trace.passes(14, "", value_targetable(s, opponent)):
            found.append(opponent)
    s.trace.dead_end(15, found)
    offer_each(options, PLAYER_CHOICES, found)
    return options


def effect_of_duellist(s: State, player: int, this: int) -> None:
    """The effect of duellist (whispers/game.yaml)."""
    s.trace.acting("duellist", this)
    s.ask(player, duellist_opponent_options(s, player), "duellist_opponent_chosen", (player,))


def duellist_opponent_chosen(s: State, action: int, opponent: int, player: int) -> None:
    """The effect of duellist, once the player has chosen (whispers/game.yaml)."""
    if action != PASS:
        s.trace.fire("duellist")
        do_duel(s, player, opponent)


def duellist_opponent_options(s: State, player: int) -> Options:
    """The options for duellist_opponent (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        s.trace.consider(PLAYER_CHOICES, opponent)
        if s.trace.passes(16, "", value_targetable(s, opponent)):
            found.append(opponent)
    s.trace.dead_end(17, found)
    offer_each(options, PLAYER_CHOICES, found)
    return options


def effect_of_chaperone(s: State, player: int, this: int) -> None:
    """The effect of chaperone (whispers/game.yaml)."""
    s.trace.acting("chaperone", this)
    s.trace.fire("chaperone")
    s.record("chaperone lasts", (player,), ())


def effect_of_envoy(s: State, player: int, this: int) -> None:
    """The effect of envoy (whispers/game.yaml)."""
    s.trace.acting("envoy", this)
    s.ask(player, envoy_target_options(s), "envoy_target_chosen", ())


def envoy_target_chosen(s: State, action: int, target: int) -> None:
    """The effect of envoy, once the player has chosen (whispers/game.yaml)."""
    if action == PASS:
        return
    s.trace.fire("envoy")
    player = target
    s.move_all(s.contents[HAND + player], DISCARDS + player)
    if any_heir_for_envoy(s, player):
        do_leave_court(s, player)
    else:
        do_draw(s, player)


def envoy_target_options(s: State) -> Options:
    """The options for envoy_target (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    found: list[int] = []
    for target in s.config.players:
        s.trace.consider(PLAYER_CHOICES, target)
        if s.trace.passes(18, "", value_targetable(s, target)):
            found.append(target)
    s.trace.dead_end(19, found)
    offer_each(options, PLAYER_CHOICES, found)
    return options


def any_heir_for_envoy(s: State, player: int) -> bool:
    """`discards holds heir` (whispers/game.yaml)."""
    for heir in s.contents[DISCARDS + player]:
        if s.design[heir] == HEIR:
            return True
    return False


def effect_of_regent(s: State, player: int, this: int) -> None:
    """The effect of regent (whispers/game.yaml)."""
    s.trace.acting("regent", this)
    s.ask(player, regent_opponent_options(s, player), "regent_opponent_chosen", (player,))


def regent_opponent_chosen(s: State, action: int, opponent: int, player: int) -> None:
    """The effect of regent, once the player has chosen (whispers/game.yaml)."""
    if action == PASS:
        return
    s.trace.fire("regent")
    passed: tuple[int, ...] = ()
    bound_for: tuple[int, ...] = ()
    pieces = s.contents[HAND + player]
    s.set_aside(pieces, HAND + opponent, ())
    for piece in s.metered(pieces):
        passed = joined(passed, (piece,))
        bound_for = joined(bound_for, (HAND + opponent,))
    pieces_2 = s.contents[HAND + opponent]
    s.set_aside(pieces_2, HAND + player, ())
    for piece in s.metered(pieces_2):
        passed = joined(passed, (piece,))
        bound_for = joined(bound_for, (HAND + player,))
    for n in s.metered(numbers(1, len(passed))):
        s.move(item_at(n, passed), item_at(n, bound_for), alone=False)


def regent_opponent_options(s: State, player: int) -> Options:
    """The options for regent_opponent (whispers/game.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        s.trace.consider(PLAYER_CHOICES, opponent)
        if s.trace.passes(20, "", value_targetable(s, opponent)):
            found.append(opponent)
    s.trace.dead_end(21, found)
    offer_each(options, PLAYER_CHOICES, found)
    return options


def effect_of_heir(s: State, player: int, this: int) -> None:
    """The effect of heir (whispers/game.yaml)."""
    s.trace.acting("heir", this)
    s.trace.fire("heir")
    do_leave_court(s, player)


def value_score(s: State, player: int) -> int:
    """The value score (whispers/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step("score", 22, s.favours[player])


def value_next_in_turn(s: State, player: int) -> int:
    """The value next_in_turn (whispers/game.yaml)."""
    for other in s.metered(in_turn_after(player, value_turn_order(s), False)):
        if not s.out_of_round[other]:
            return s.trace.step("next_in_turn", 23, other)
    return s.trace.step("next_in_turn", 23, NOTHING)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (whispers/game.yaml)."""
    return s.trace.step("standing", 24, (value_score(s, player),))


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    SENTRY: effect_of_sentry,
    CONFESSOR: effect_of_confessor,
    DUELLIST: effect_of_duellist,
    CHAPERONE: effect_of_chaperone,
    ENVOY: effect_of_envoy,
    REGENT: effect_of_regent,
    HEIR: effect_of_heir,
}
