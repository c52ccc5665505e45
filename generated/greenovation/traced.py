"""The rules of Greenovation, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from collections.abc import Callable
from typing import Final

from rulewright.runtime.operations import NOTHING, Options, greater, known, lesser, offer_each

from .state import State
from .tables import (
    ACTION_DESIGNS,
    ASIDE,
    BOARD,
    BOUNDARY_DISPUTE,
    BOX,
    CABLE_THEFT,
    CATEGORY,
    CHANCE_DESIGNS,
    COIN_TOKEN,
    COINS_PER_POINT,
    COWBOY_BUILDER,
    DECK,
    DISCARD_ACTIONS,
    DISCARDS,
    ECO_LABEL,
    ELECTRICITY,
    ENERGY_ADVISER,
    EVENT_DESIGNS,
    FEED_IN_TARIFF,
    FULL_BILL,
    GREY_ENERGY,
    GROUP_PURCHASE,
    HAND,
    HEAT,
    HEATING_THEFT,
    HOLIDAY,
    LEAKING_PIPE,
    LEVEL,
    LOCAL_MATERIALS,
    LOST_PAPERWORK,
    LOWER_LEVEL,
    OPEN_HOUSE,
    PASS,
    PAY_RISE,
    PERFORMANCE,
    PIECE_CHOICES,
    PLAY_ACTIONS,
    PLAYED,
    PLAYER_CHOICES,
    PLUMBING_THEFT,
    PRICE,
    RENOVATION_GRANT,
    REPLACE_ACTIONS,
    RESOURCE_DESIGNS,
    SALVAGE_YARD,
    SAVING,
    SEND_ACTIONS,
    STARTING_COINS,
    SUMMER_DROUGHT,
    SUNNY_SPELL,
    SUPPLY_SHORTAGE,
    TAX_REFUND,
    TYPE,
    UPPER_LEVEL,
    USE_ACTIONS,
    VERY_COLD_WINTER,
    WATER,
    WEEKS,
    WEEKS_PER_PAYDAY,
)

FINGERPRINT: Final = "72b440e47b17bb18"


def phase_game(s: State, player: int) -> None:
    """The phase game (greenovation/calendar.yaml)."""
    s.trace.fire("game")
    phase_setup(s, player)
    phase_game_loop(s, player, s.trace.using("weeks", WEEKS))


def phase_game_loop(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (greenovation/calendar.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_then", (player, times)))
        phase_week(s, player)


def phase_game_then(s: State, player: int, times: int) -> None:
    """The phase game, continued (greenovation/calendar.yaml)."""
    if s.week % s.trace.using("weeks_per_payday", WEEKS_PER_PAYDAY) == 0:
        for each_player in s.metered(s.config.players):
            phase_payday(s, each_player)
    phase_game_loop(s, player, times)


def value_weeks(s: State) -> int:
    """The value weeks (greenovation/calendar.yaml)."""
    s.trace.fire("weeks")
    return s.trace.step("weeks", 0, 16)


def value_weeks_per_payday(s: State) -> int:
    """The value weeks_per_payday (greenovation/calendar.yaml)."""
    s.trace.fire("weeks_per_payday")
    return s.trace.step("weeks_per_payday", 1, 4)


def phase_setup(s: State, player: int) -> None:
    """The phase setup (greenovation/calendar.yaml)."""
    s.trace.began(s, "Set-up")
    s.trace.fire("setup")
    s.shuffle(DECK)
    for each_player in s.config.players:
        s.coins[each_player] += s.trace.using("starting_coins", STARTING_COINS)
        s.trace.counted(s, "coins", "setup")
        s.move_all(s.top_few(value_hand_size(s, each_player), DECK), HAND + each_player)
    s.move_all(s.contents[ASIDE], DECK)
    s.shuffle(DECK)


def value_starting_coins(s: State) -> int:
    """The value starting_coins (greenovation/calendar.yaml)."""
    s.trace.fire("starting_coins")
    return s.trace.step("starting_coins", 2, 6)


def value_hand_size(s: State, player: int) -> int:
    """The value hand_size (greenovation/turn.yaml)."""
    s.trace.fire("hand_size")
    result = s.trace.step("hand_size", 3, 5)
    # energy_adviser (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(ENERGY_ADVISER, ()):
        s.trace.fire("energy_adviser")
        result += 1
        s.trace.step("hand_size", 4, result)
    return result


def phase_week(s: State, player: int) -> None:
    """The phase week (greenovation/calendar.yaml)."""
    s.trace.began(s, "A week")
    s.trace.fire("week")
    s.week += 1
    s.trace.counted(s, "week", "week")
    phase_week_loop(s, s.config.players)


def phase_week_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase week, at the top of a loop (greenovation/calendar.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_week_next", (remaining,)))
    phase_turn(s, player)


def phase_week_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase week, on to the next player (greenovation/calendar.yaml)."""
    if remaining:
        phase_week_loop(s, remaining)


def phase_payday(s: State, player: int) -> None:
    """The phase payday (greenovation/calendar.yaml)."""
    s.trace.began(s, "Payday", player)
    payday_itself(s, player)
    # feed_in_tariff (greenovation/cards/specials.yaml)
    for this in s.lasting[player].get(FEED_IN_TARIFF, ()):
        s.spend_steps(7)
        s.trace.acting("feed_in_tariff", this)
        feed_in_tariff_after_payday(s, player)


def payday_itself(s: State, player: int) -> None:
    """The phase payday itself (greenovation/calendar.yaml)."""
    s.trace.fire("payday")
    s.coins[player] = greater(0, s.coins[player] + value_income(s, player))
    s.trace.counted(s, "coins", "payday")
    for category in (WATER, HEAT, ELECTRICITY):
        s.coins[player] = greater(0, s.coins[player] - value_bill(s, player, category))
        s.trace.counted(s, "coins", "payday")


def value_income(s: State, player: int) -> int:
    """The value income (greenovation/calendar.yaml)."""
    s.trace.fire("income")
    result = s.trace.step("income", 5, 6)
    # pay_rise (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(PAY_RISE, ()):
        s.trace.fire("pay_rise")
        result += 2
        s.trace.step("income", 6, result)
    return result


def value_bill(s: State, player: int, category: int) -> int:
    """The value bill (greenovation/calendar.yaml)."""
    s.trace.fire("bill")
    result = s.trace.step(
        "bill",
        7,
        greater(
            0,
            s.trace.using("full_bill", FULL_BILL)
            - s.trace.using("saving", SAVING) * value_works(s, player, category),
        ),
    )
    # group_purchase (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(GROUP_PURCHASE, ()):
        if category == HEAT:
            s.trace.fire("group_purchase")
            result -= 1
            s.trace.step("bill", 11, result)
    for _ in s.lasting[player].get(GROUP_PURCHASE, ()):
        if category == ELECTRICITY:
            s.trace.fire("group_purchase")
            result -= 1
            s.trace.step("bill", 12, result)
    # leaking_pipe (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(LEAKING_PIPE, ()):
        if category == WATER:
            s.trace.fire("leaking_pipe")
            result += 1
            s.trace.step("bill", 13, result)
    # no_refunds (greenovation/calendar.yaml)
    s.trace.fire("no_refunds")
    # no_refunds (greenovation/calendar.yaml)
    result = greater(result, 0)
    s.trace.step("bill", 14, result)
    return result


def value_full_bill(s: State) -> int:
    """The value full_bill (greenovation/calendar.yaml)."""
    s.trace.fire("full_bill")
    return s.trace.step("full_bill", 8, 2)


def value_saving(s: State) -> int:
    """The value saving (greenovation/calendar.yaml)."""
    s.trace.fire("saving")
    return s.trace.step("saving", 9, 1)


def value_works(s: State, player: int, category: int) -> int:
    """The value works (greenovation/calendar.yaml)."""
    s.trace.fire("works")
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == category:
            count += 1
    return s.trace.step("works", 10, count)


def feed_in_tariff_after_payday(s: State, player: int) -> None:
    """What feed_in_tariff does after payday (greenovation/cards/specials.yaml)."""
    s.trace.fire("feed_in_tariff")
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == ELECTRICITY:
            count += 1
    s.coins[player] = greater(0, s.coins[player] + count)
    s.trace.counted(s, "coins", "feed_in_tariff")


def phase_turn(s: State, player: int) -> None:
    """The phase turn (greenovation/turn.yaml)."""
    s.trace.began(s, "A turn", player)
    # away (greenovation/cards/specials.yaml)
    if s.holidays[player] > 0:
        away_instead_of_turn(s, player)
        return
    s.trace.fire("turn")
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn, once the player has chosen (greenovation/turn.yaml)."""
    if action == PASS:
        phase_turn_then(s, player)
    elif action < REPLACE_ACTIONS:
        s.phase = "turn"
        s.stack.append(("phase_turn_then", (player,)))
        action_play(s, player, chosen)
    elif action < USE_ACTIONS:
        action_replace(s, player, chosen)
        phase_turn_then(s, player)
    elif action < SEND_ACTIONS:
        s.phase = "turn"
        s.stack.append(("phase_turn_then", (player,)))
        action_use(s, player, chosen)
    elif action < DISCARD_ACTIONS:
        s.phase = "turn"
        s.stack.append(("phase_turn_then", (player,)))
        action_send(s, player, chosen)
    else:
        action_discard(s, player, chosen)
        phase_turn_then(s, player)


def phase_turn_then(s: State, player: int) -> None:
    """The phase turn, continued (greenovation/turn.yaml)."""
    s.phase = "turn"
    do_draw(s, player, value_hand_size(s, player) - len(s.contents[HAND + player]))


def away_instead_of_turn(s: State, player: int) -> None:
    """What away does instead of turn (greenovation/cards/specials.yaml)."""
    s.trace.fire("away")
    s.holidays[player] = greater(0, s.holidays[player] - 1)
    s.trace.counted(s, "holidays", "away")


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (greenovation/turn.yaml)."""
    options: Options = {}
    offer_from_hand(s, options, player)
    return options


def action_play(s: State, player: int, resource: int) -> None:
    """The action play (greenovation/turn.yaml)."""
    cost = greater(0, value_price(s, player, s.design_of(resource)))
    s.coins[player] -= cost
    s.trace.counted(s, "coins", "play")
    s.trace.fire("play")
    s.move(resource, BOARD + player)
    do_effect(s, player, resource)


def value_price(s: State, player: int, resource: int) -> int:
    """The value price (greenovation/game.yaml)."""
    result = s.trace.step("price", 15, PRICE[resource])
    # renovation_grant (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(RENOVATION_GRANT, ()):
        s.trace.fire("renovation_grant")
        result -= 1
        s.trace.step("price", 16, result)
    # supply_shortage (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(SUPPLY_SHORTAGE, ()):
        s.trace.fire("supply_shortage")
        result += 1
        s.trace.step("price", 17, result)
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    s.trace.fire("no_less_than_nothing")
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    result = greater(result, 0)
    s.trace.step("price", 18, result)
    return result


def action_replace(s: State, player: int, resource: int) -> None:
    """The action replace (greenovation/turn.yaml)."""
    s.trace.fire("replace")
    s.move(value_twin(s, player, resource), DISCARDS)
    s.move(resource, BOARD + player)


def value_twin(s: State, player: int, card: int) -> int:
    """The value twin (greenovation/turn.yaml)."""
    s.trace.fire("twin")
    for resource in s.contents[BOARD + player]:
        design = s.design[resource]
        if (
            CATEGORY[design] == CATEGORY[s.design[card]]
            and LEVEL[design] == LEVEL[s.design[card]]
            and TYPE[design] == TYPE[s.design[card]]
        ):
            return s.trace.step("twin", 19, resource)
    return s.trace.step("twin", 19, NOTHING)


def action_use(s: State, player: int, chance: int) -> None:
    """The action use (greenovation/turn.yaml)."""
    s.trace.fire("use")
    s.move(chance, PLAYED + player)
    do_effect(s, player, chance)


def action_send(s: State, player: int, action: int) -> None:
    """The action send (greenovation/turn.yaml)."""
    s.ask(player, send_opponent_options(s, player), "send_opponent_chosen", (player, action))


def send_opponent_chosen(s: State, action: int, opponent: int, player: int, action_2: int) -> None:
    """The action send, once the player has chosen (greenovation/turn.yaml)."""
    if action != PASS:
        s.trace.fire("send")
        s.sender = player
        s.move(action_2, PLAYED + opponent)
        acting_player = opponent
        do_effect(s, acting_player, action_2)


def send_opponent_options(s: State, player: int) -> Options:
    """The options for send_opponent (greenovation/turn.yaml)."""
    options: Options = {}
    s.trace.consider(PLAYER_CHOICES)
    candidates = s.config.opponents[player]
    s.trace.consider(PLAYER_CHOICES, *candidates)
    s.trace.dead_end(20, candidates)
    offer_each(options, PLAYER_CHOICES, candidates)
    return options


def action_discard(s: State, player: int, card: int) -> None:
    """The action discard (greenovation/turn.yaml)."""
    s.trace.fire("discard")
    s.move(card, DISCARDS)
    s.coins[player] = greater(0, s.coins[player] + value_discard_reward(s, player))
    s.trace.counted(s, "coins", "discard")


def value_discard_reward(s: State, player: int) -> int:
    """The value discard_reward (greenovation/turn.yaml)."""
    s.trace.fire("discard_reward")
    result = s.trace.step("discard_reward", 21, 2)
    # salvage_yard (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(SALVAGE_YARD, ()):
        s.trace.fire("salvage_yard")
        result += 1
        s.trace.step("discard_reward", 22, result)
    return result


def offer_from_hand(s: State, options: Options, player: int) -> None:
    """The options for the actions that pick from hand (greenovation/turn.yaml)."""
    # play (greenovation/turn.yaml)
    s.trace.consider(PLAY_ACTIONS)
    # play (greenovation/turn.yaml)
    s.trace.dead_end(23)
    # replace (greenovation/turn.yaml)
    s.trace.consider(REPLACE_ACTIONS)
    # replace (greenovation/turn.yaml)
    s.trace.dead_end(24)
    # use (greenovation/turn.yaml)
    s.trace.consider(USE_ACTIONS)
    # use (greenovation/turn.yaml)
    s.trace.dead_end(25)
    # send (greenovation/turn.yaml)
    s.trace.consider(SEND_ACTIONS)
    # send (greenovation/turn.yaml)
    s.trace.dead_end(26)
    # discard (greenovation/turn.yaml)
    s.trace.consider(DISCARD_ACTIONS)
    # discard (greenovation/turn.yaml)
    s.trace.dead_end(27)
    for piece in s.metered(s.contents[HAND + player]):
        design = s.design[piece]
        # play (greenovation/turn.yaml)
        if design in RESOURCE_DESIGNS:
            s.trace.consider(PLAY_ACTIONS, piece)
            if s.trace.passes(28, "", value_placeable(s, player, piece)):
                s.trace.pricing(37)
                if (
                    s.trace.passes(
                        37,
                        "",
                        s.trace.holding("coins", s.coins[player])
                        >= s.trace.owing("coins", s.trace.charging("coins", value_price(s, player, design))),
                    )
                    and options.setdefault(PLAY_ACTIONS + design, piece) != piece
                ):
                    s.prefer_seen(options, PLAY_ACTIONS + design, piece)
        # replace (greenovation/turn.yaml)
        if design in RESOURCE_DESIGNS:
            s.trace.consider(REPLACE_ACTIONS, piece)
            # like_for_like (greenovation/turn.yaml)
            if s.trace.passes(38, "like_for_like", value_twin(s, player, piece) != NOTHING):
                # replace (greenovation/turn.yaml)
                if options.setdefault(REPLACE_ACTIONS + design, piece) != piece:
                    s.prefer_seen(options, REPLACE_ACTIONS + design, piece)
        # use (greenovation/turn.yaml)
        if design in CHANCE_DESIGNS:
            s.trace.consider(USE_ACTIONS, piece)
            if options.setdefault(USE_ACTIONS + design, piece) != piece:
                s.prefer_seen(options, USE_ACTIONS + design, piece)
        # send (greenovation/turn.yaml)
        if design in ACTION_DESIGNS:
            s.trace.consider(SEND_ACTIONS, piece)
            if send_has_opponent(s, player) and options.setdefault(SEND_ACTIONS + design, piece) != piece:
                s.prefer_seen(options, SEND_ACTIONS + design, piece)
        # discard (greenovation/turn.yaml)
        s.trace.consider(DISCARD_ACTIONS, piece)
        # discard (greenovation/turn.yaml)
        if options.setdefault(DISCARD_ACTIONS + design, piece) != piece:
            s.prefer_seen(options, DISCARD_ACTIONS + design, piece)


def value_placeable(s: State, player: int, resource: int) -> bool:
    """The value placeable (greenovation/turn.yaml)."""
    s.trace.fire("placeable")
    result = s.trace.step("placeable", 29, True)
    # pairs (greenovation/turn.yaml)
    if (
        LEVEL[s.design[resource]] == s.trace.using("upper_level", UPPER_LEVEL)
        and value_works_at_level(
            s, player, CATEGORY[s.design[resource]], s.trace.using("lower_level", LOWER_LEVEL)
        )
        <= value_works_at_level(
            s, player, CATEGORY[s.design[resource]], s.trace.using("upper_level", UPPER_LEVEL)
        )
    ):
        s.trace.fire("pairs")
        s.trace.forbade(33)
        result = False
        s.trace.step("placeable", 34, result)
    # no_twins (greenovation/turn.yaml)
    if value_twin(s, player, resource) != NOTHING:
        s.trace.fire("no_twins")
        s.trace.forbade(35)
        result = False
        s.trace.step("placeable", 36, result)
    return result


def value_upper_level(s: State) -> int:
    """The value upper_level (greenovation/turn.yaml)."""
    s.trace.fire("upper_level")
    return s.trace.step("upper_level", 30, 2)


def value_works_at_level(s: State, player: int, category: int, n: int) -> int:
    """The value works_at_level (greenovation/turn.yaml)."""
    s.trace.fire("works_at_level")
    count = 0
    for resource in s.contents[BOARD + player]:
        design = s.design[resource]
        if CATEGORY[design] == category and LEVEL[design] == n:
            count += 1
    return s.trace.step("works_at_level", 31, count)


def value_lower_level(s: State) -> int:
    """The value lower_level (greenovation/turn.yaml)."""
    s.trace.fire("lower_level")
    return s.trace.step("lower_level", 32, 1)


def send_has_opponent(s: State, player: int) -> bool:
    """Whether some opponent would let send be completed (greenovation/turn.yaml)."""
    for _ in s.config.opponents[player]:
        s.trace.trying(1)
        if s.trace.is_inquiring:
            continue
        return True
    s.trace.dead_end(39)
    return False


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (greenovation/turn.yaml)."""
    s.trace.fire("draw")
    do_draw_loop(s, player, n)


def do_draw_loop(s: State, player: int, times: int) -> None:
    """The procedure draw, at the top of a loop (greenovation/turn.yaml)."""
    if times > 0:
        times -= 1
        do_refill(s, player)
        do_draw_loop_2(s, player, times)


def do_draw_loop_2(s: State, player: int, times: int) -> None:
    """The procedure draw, at the top of a loop (greenovation/turn.yaml)."""
    if s.design_of(s.top(DECK)) in EVENT_DESIGNS:
        s.stack.append(("do_draw_then", (player, times)))
        do_resolve(s, player, s.top(DECK))
        return
    if s.contents[DECK]:
        s.move(s.top(DECK), HAND + player)
    if times > 0:
        s.stack.append(("do_draw_loop", (player, times)))


def do_draw_then(s: State, player: int, times: int) -> None:
    """The procedure draw, continued (greenovation/turn.yaml)."""
    do_refill(s, player)
    do_draw_loop_2(s, player, times)


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (greenovation/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def do_refill(s: State, player: int) -> None:
    """The procedure refill (greenovation/turn.yaml)."""
    s.trace.fire("refill")
    if not s.contents[DECK]:
        s.move_all(s.contents[DISCARDS], DECK)
        s.shuffle(DECK)


def do_resolve(s: State, player: int, event: int) -> None:
    """The procedure resolve (greenovation/turn.yaml)."""
    s.trace.fire("resolve")
    s.reveal((event,))
    s.move(event, BOX)
    do_resolve_loop(s, event, s.config.players)


def do_resolve_loop(s: State, event: int, remaining: tuple[int, ...]) -> None:
    """The procedure resolve, at the top of a loop (greenovation/turn.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("do_resolve_next", (event, remaining)))
    do_effect(s, player, event)


def do_resolve_next(s: State, event: int, remaining: tuple[int, ...]) -> None:
    """The procedure resolve, on to the next player (greenovation/turn.yaml)."""
    if remaining:
        do_resolve_loop(s, event, remaining)


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (greenovation/game.yaml)."""


def effect_of_tax_refund(s: State, player: int, this: int) -> None:
    """The effect of tax_refund (greenovation/cards/specials.yaml)."""
    s.trace.acting("tax_refund", this)
    s.trace.fire("tax_refund")
    s.coins[player] += 4
    s.trace.counted(s, "coins", "tax_refund")


def effect_of_open_house(s: State, player: int, this: int) -> None:
    """The effect of open_house (greenovation/cards/specials.yaml)."""
    s.trace.acting("open_house", this)
    s.trace.fire("open_house")
    s.coins[player] += len(s.contents[BOARD + player])
    s.trace.counted(s, "coins", "open_house")


def effect_of_holiday(s: State, player: int, this: int) -> None:
    """The effect of holiday (greenovation/cards/specials.yaml)."""
    s.trace.acting("holiday", this)
    s.trace.fire("holiday")
    do_go_on_holiday(s, player)


def effect_of_plumbing_theft(s: State, player: int, this: int) -> None:
    """The effect of plumbing_theft (greenovation/cards/specials.yaml)."""
    s.trace.acting("plumbing_theft", this)
    s.trace.fire("plumbing_theft")
    do_steal(s, player, WATER, 2)


def effect_of_heating_theft(s: State, player: int, this: int) -> None:
    """The effect of heating_theft (greenovation/cards/specials.yaml)."""
    s.trace.acting("heating_theft", this)
    s.trace.fire("heating_theft")
    do_steal(s, player, HEAT, 2)


def effect_of_cable_theft(s: State, player: int, this: int) -> None:
    """The effect of cable_theft (greenovation/cards/specials.yaml)."""
    s.trace.acting("cable_theft", this)
    s.trace.fire("cable_theft")
    do_steal(s, player, ELECTRICITY, 2)


def effect_of_cowboy_builder(s: State, player: int, this: int) -> None:
    """The effect of cowboy_builder (greenovation/cards/specials.yaml)."""
    s.trace.acting("cowboy_builder", this)
    s.trace.fire("cowboy_builder")
    s.coins[player] = greater(0, s.coins[player] - 3)
    s.trace.counted(s, "coins", "cowboy_builder")


def effect_of_boundary_dispute(s: State, player: int, this: int) -> None:
    """The effect of boundary_dispute (greenovation/cards/specials.yaml)."""
    s.trace.acting("boundary_dispute", this)
    s.trace.fire("boundary_dispute")
    do_compensate(s, player, 2)


def effect_of_lost_paperwork(s: State, player: int, this: int) -> None:
    """The effect of lost_paperwork (greenovation/cards/specials.yaml)."""
    s.trace.acting("lost_paperwork", this)
    s.trace.fire("lost_paperwork")
    do_mislay(s, player, 2)


def effect_of_very_cold_winter(s: State, player: int, this: int) -> None:
    """The effect of very_cold_winter (greenovation/cards/specials.yaml)."""
    s.trace.acting("very_cold_winter", this)
    s.trace.fire("very_cold_winter")
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == HEAT:
            count += 1
    if count < 2:
        s.coins[player] = greater(0, s.coins[player] - 3)
        s.trace.counted(s, "coins", "very_cold_winter")


def effect_of_summer_drought(s: State, player: int, this: int) -> None:
    """The effect of summer_drought (greenovation/cards/specials.yaml)."""
    s.trace.acting("summer_drought", this)
    s.trace.fire("summer_drought")
    if not any_resource_for_summer_drought(s, player):
        s.coins[player] = greater(0, s.coins[player] - 2)
        s.trace.counted(s, "coins", "summer_drought")


def any_resource_for_summer_drought(s: State, player: int) -> bool:
    """`no water resource in board` (greenovation/cards/specials.yaml)."""
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == WATER:
            return True
    return False


def effect_of_sunny_spell(s: State, player: int, this: int) -> None:
    """The effect of sunny_spell (greenovation/cards/specials.yaml)."""
    s.trace.acting("sunny_spell", this)
    s.trace.fire("sunny_spell")
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == ELECTRICITY:
            count += 1
    s.coins[player] = greater(0, s.coins[player] + count)
    s.trace.counted(s, "coins", "sunny_spell")


def do_go_on_holiday(s: State, player: int) -> None:
    """The procedure go_on_holiday (greenovation/cards/specials.yaml)."""
    s.trace.fire("go_on_holiday")
    s.holidays[player] += 1
    s.trace.counted(s, "holidays", "go_on_holiday")


def do_steal(s: State, player: int, category: int, n: int) -> None:
    """The procedure steal (greenovation/cards/specials.yaml)."""
    s.trace.fire("steal")
    victim = player
    acting_player = known(s.sender)
    s.ask(
        acting_player,
        steal_resource_options(s, category, n, victim, acting_player),
        "steal_resource_chosen",
        (category, n, victim, acting_player),
    )


def steal_resource_chosen(
    s: State, action: int, resource: int, category: int, n: int, victim: int, player: int
) -> None:
    """The procedure steal, once the player has chosen (greenovation/cards/specials.yaml)."""
    if action != PASS:
        s.move(resource, BOARD + player)


def steal_resource_options(s: State, category: int, n: int, victim: int, player: int) -> Options:
    """The options for steal_resource (greenovation/cards/specials.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    for resource in s.metered(s.contents[BOARD + victim]):
        design = s.design[resource]
        s.trace.consider(PIECE_CHOICES, resource)
        if (
            s.trace.passes(
                40,
                "",
                CATEGORY[design] == category
                and value_price(s, player, design) <= n
                and value_placeable(s, player, resource),
            )
            and options.setdefault(PIECE_CHOICES + design, resource) != resource
        ):
            s.prefer_seen(options, PIECE_CHOICES + design, resource)
    s.trace.dead_end(41)
    return options


def do_compensate(s: State, player: int, n: int) -> None:
    """The procedure compensate (greenovation/cards/specials.yaml)."""
    s.trace.fire("compensate")
    s.coins[s.sender] = greater(0, s.coins[s.sender] + lesser(n, s.coins[player]))
    s.trace.counted(s, "coins", "compensate")
    s.coins[player] = greater(0, s.coins[player] - n)
    s.trace.counted(s, "coins", "compensate")


def do_mislay(s: State, player: int, n: int) -> None:
    """The procedure mislay (greenovation/cards/specials.yaml)."""
    s.trace.fire("mislay")
    s.ask(player, mislay_card_options(s, player), "mislay_card_chosen", (player, n))


def mislay_card_chosen(s: State, action: int, card: int, player: int, n: int) -> None:
    """The procedure mislay, once the player has chosen (greenovation/cards/specials.yaml)."""
    if action == PASS:
        if not s.config.option_paperwork_always_costs:
            return
    else:
        s.move(card, DISCARDS)
    s.coins[player] = greater(0, s.coins[player] - n)
    s.trace.counted(s, "coins", "mislay")


def mislay_card_options(s: State, player: int) -> Options:
    """The options for mislay_card (greenovation/cards/specials.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    for card in s.contents[HAND + player]:
        design = s.design[card]
        s.trace.consider(PIECE_CHOICES, card)
        if options.setdefault(PIECE_CHOICES + design, card) != card:
            s.prefer_seen(options, PIECE_CHOICES + design, card)
    s.trace.dead_end(42)
    return options


def value_coins_in_box(s: State) -> int:
    """The value coins_in_box (greenovation/calendar.yaml)."""
    s.trace.fire("coins_in_box")
    return s.trace.step("coins_in_box", 43, s.config.copies[COIN_TOKEN])


def value_coins_per_point(s: State) -> int:
    """The value coins_per_point (greenovation/calendar.yaml)."""
    s.trace.fire("coins_per_point")
    return s.trace.step("coins_per_point", 44, 3)


def value_score(s: State, player: int) -> int:
    """The value score (greenovation/calendar.yaml)."""
    s.trace.fire("score")
    total = 0
    for resource in s.contents[BOARD + player]:
        total += PERFORMANCE[s.design[resource]] - value_grey_energy(s, player, s.design[resource])
    result = s.trace.step(
        "score", 45, s.coins[player] // s.trace.using("coins_per_point", COINS_PER_POINT) + total
    )
    # eco_label (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(ECO_LABEL, ()):
        s.spend_steps(24)
        if value_well_rounded(s, player):
            s.trace.fire("eco_label")
            result += 2
            s.trace.step("score", 50, result)
    return result


def value_grey_energy(s: State, player: int, resource: int) -> int:
    """The value grey_energy (greenovation/game.yaml)."""
    result = s.trace.step("grey_energy", 46, GREY_ENERGY[resource])
    # local_materials (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(LOCAL_MATERIALS, ()):
        if LEVEL[resource] == 2:
            s.trace.fire("local_materials")
            result -= 1
            s.trace.step("grey_energy", 47, result)
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    s.trace.fire("no_less_than_nothing")
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    result = greater(result, 0)
    s.trace.step("grey_energy", 48, result)
    return result


def value_well_rounded(s: State, player: int) -> bool:
    """The value well_rounded, kept until the table changes (greenovation/cards/specials.yaml)."""
    return work_out_well_rounded(s, player)


def work_out_well_rounded(s: State, player: int) -> bool:
    """The value well_rounded (greenovation/cards/specials.yaml)."""
    s.trace.fire("well_rounded")
    for category in (WATER, HEAT, ELECTRICITY):
        if value_works(s, player, category) <= 0:
            return s.trace.step("well_rounded", 49, False)
    return s.trace.step("well_rounded", 49, True)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (greenovation/game.yaml)."""
    return s.trace.step("standing", 51, (value_score(s, player),))


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    TAX_REFUND: effect_of_tax_refund,
    OPEN_HOUSE: effect_of_open_house,
    HOLIDAY: effect_of_holiday,
    PLUMBING_THEFT: effect_of_plumbing_theft,
    HEATING_THEFT: effect_of_heating_theft,
    CABLE_THEFT: effect_of_cable_theft,
    COWBOY_BUILDER: effect_of_cowboy_builder,
    BOUNDARY_DISPUTE: effect_of_boundary_dispute,
    LOST_PAPERWORK: effect_of_lost_paperwork,
    VERY_COLD_WINTER: effect_of_very_cold_winter,
    SUMMER_DROUGHT: effect_of_summer_drought,
    SUNNY_SPELL: effect_of_sunny_spell,
}
