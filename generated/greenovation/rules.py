"""The rules of Greenovation, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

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


def phase_game(s: State, player: int) -> None:
    """The phase game (greenovation/calendar.yaml)."""
    phase_setup(s, player)
    phase_game_loop(s, player, WEEKS)


def phase_game_loop(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (greenovation/calendar.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_then", (player, times)))
        phase_week(s, player)


def phase_game_then(s: State, player: int, times: int) -> None:
    """The phase game, continued (greenovation/calendar.yaml)."""
    if s.week % WEEKS_PER_PAYDAY == 0:
        for each_player in s.metered(s.config.players):
            phase_payday(s, each_player)
    phase_game_loop(s, player, times)


def value_weeks(s: State) -> int:
    """The value weeks (greenovation/calendar.yaml)."""
    return 16


def value_weeks_per_payday(s: State) -> int:
    """The value weeks_per_payday (greenovation/calendar.yaml)."""
    return 4


def phase_setup(s: State, player: int) -> None:
    """The phase setup (greenovation/calendar.yaml)."""
    s.shuffle(DECK)
    for each_player in s.config.players:
        s.coins[each_player] += STARTING_COINS
        s.move_all(s.top_few(value_hand_size(s, each_player), DECK), HAND + each_player)
    s.move_all(s.contents[ASIDE], DECK)
    s.shuffle(DECK)


def value_starting_coins(s: State) -> int:
    """The value starting_coins (greenovation/calendar.yaml)."""
    return 6


def value_hand_size(s: State, player: int) -> int:
    """The value hand_size (greenovation/turn.yaml)."""
    result = 5
    # energy_adviser (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(ENERGY_ADVISER, ()):
        result += 1
    return result


def phase_week(s: State, player: int) -> None:
    """The phase week (greenovation/calendar.yaml)."""
    s.week += 1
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
    payday_itself(s, player)
    # feed_in_tariff (greenovation/cards/specials.yaml)
    for this in s.lasting[player].get(FEED_IN_TARIFF, ()):
        s.spend_steps(7)
        feed_in_tariff_after_payday(s, player)


def payday_itself(s: State, player: int) -> None:
    """The phase payday itself (greenovation/calendar.yaml)."""
    s.coins[player] = greater(0, s.coins[player] + value_income(s, player))
    for category in (WATER, HEAT, ELECTRICITY):
        s.coins[player] = greater(0, s.coins[player] - value_bill(s, player, category))


def value_income(s: State, player: int) -> int:
    """The value income (greenovation/calendar.yaml)."""
    result = 6
    # pay_rise (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(PAY_RISE, ()):
        result += 2
    return result


def value_bill(s: State, player: int, category: int) -> int:
    """The value bill (greenovation/calendar.yaml)."""
    result = greater(0, FULL_BILL - SAVING * value_works(s, player, category))
    # group_purchase (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(GROUP_PURCHASE, ()):
        if category == HEAT:
            result -= 1
    for _ in s.lasting[player].get(GROUP_PURCHASE, ()):
        if category == ELECTRICITY:
            result -= 1
    # leaking_pipe (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(LEAKING_PIPE, ()):
        if category == WATER:
            result += 1
    # no_refunds (greenovation/calendar.yaml)
    result = greater(result, 0)
    return result


def value_full_bill(s: State) -> int:
    """The value full_bill (greenovation/calendar.yaml)."""
    return 2


def value_saving(s: State) -> int:
    """The value saving (greenovation/calendar.yaml)."""
    return 1


def value_works(s: State, player: int, category: int) -> int:
    """The value works (greenovation/calendar.yaml)."""
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == category:
            count += 1
    return count


def feed_in_tariff_after_payday(s: State, player: int) -> None:
    """What feed_in_tariff does after payday (greenovation/cards/specials.yaml)."""
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == ELECTRICITY:
            count += 1
    s.coins[player] = greater(0, s.coins[player] + count)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (greenovation/turn.yaml)."""
    # away (greenovation/cards/specials.yaml)
    if s.holidays[player] > 0:
        away_instead_of_turn(s, player)
        return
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
    s.holidays[player] = greater(0, s.holidays[player] - 1)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (greenovation/turn.yaml)."""
    options: Options = {}
    offer_from_hand(s, options, player)
    return options


def action_play(s: State, player: int, resource: int) -> None:
    """The action play (greenovation/turn.yaml)."""
    cost = greater(0, value_price(s, player, s.design_of(resource)))
    s.coins[player] -= cost
    s.move(resource, BOARD + player)
    do_effect(s, player, resource)


def value_price(s: State, player: int, resource: int) -> int:
    """The value price (greenovation/game.yaml)."""
    result = PRICE[resource]
    # renovation_grant (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(RENOVATION_GRANT, ()):
        result -= 1
    # supply_shortage (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(SUPPLY_SHORTAGE, ()):
        result += 1
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    result = greater(result, 0)
    return result


def action_replace(s: State, player: int, resource: int) -> None:
    """The action replace (greenovation/turn.yaml)."""
    s.move(value_twin(s, player, resource), DISCARDS)
    s.move(resource, BOARD + player)


def value_twin(s: State, player: int, card: int) -> int:
    """The value twin (greenovation/turn.yaml)."""
    for resource in s.contents[BOARD + player]:
        design = s.design[resource]
        if (
            CATEGORY[design] == CATEGORY[s.design[card]]
            and LEVEL[design] == LEVEL[s.design[card]]
            and TYPE[design] == TYPE[s.design[card]]
        ):
            return resource
    return NOTHING


def action_use(s: State, player: int, chance: int) -> None:
    """The action use (greenovation/turn.yaml)."""
    s.move(chance, PLAYED + player)
    do_effect(s, player, chance)


def action_send(s: State, player: int, action: int) -> None:
    """The action send (greenovation/turn.yaml)."""
    s.ask(player, send_opponent_options(s, player), "send_opponent_chosen", (player, action))


def send_opponent_chosen(s: State, action: int, opponent: int, player: int, action_2: int) -> None:
    """The action send, once the player has chosen (greenovation/turn.yaml)."""
    if action != PASS:
        s.sender = player
        s.move(action_2, PLAYED + opponent)
        acting_player = opponent
        do_effect(s, acting_player, action_2)


def send_opponent_options(s: State, player: int) -> Options:
    """The options for send_opponent (greenovation/turn.yaml)."""
    options: Options = {}
    candidates = s.config.opponents[player]
    offer_each(options, PLAYER_CHOICES, candidates)
    return options


def action_discard(s: State, player: int, card: int) -> None:
    """The action discard (greenovation/turn.yaml)."""
    s.move(card, DISCARDS)
    s.coins[player] = greater(0, s.coins[player] + value_discard_reward(s, player))


def value_discard_reward(s: State, player: int) -> int:
    """The value discard_reward (greenovation/turn.yaml)."""
    result = 2
    # salvage_yard (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(SALVAGE_YARD, ()):
        result += 1
    return result


def offer_from_hand(s: State, options: Options, player: int) -> None:
    """The options for the actions that pick from hand (greenovation/turn.yaml)."""
    has_opponent: bool | None = None
    for piece in s.metered(s.contents[HAND + player]):
        design = s.design[piece]
        # play (greenovation/turn.yaml)
        if design in RESOURCE_DESIGNS:
            if value_placeable(s, player, piece):
                if (
                    s.coins[player] >= value_price(s, player, design)
                    and options.setdefault(PLAY_ACTIONS + design, piece) != piece
                ):
                    s.prefer_seen(options, PLAY_ACTIONS + design, piece)
        # replace (greenovation/turn.yaml)
        if design in RESOURCE_DESIGNS:
            # like_for_like (greenovation/turn.yaml)
            if value_twin(s, player, piece) != NOTHING:
                # replace (greenovation/turn.yaml)
                if options.setdefault(REPLACE_ACTIONS + design, piece) != piece:
                    s.prefer_seen(options, REPLACE_ACTIONS + design, piece)
        # use (greenovation/turn.yaml)
        if design in CHANCE_DESIGNS:
            if options.setdefault(USE_ACTIONS + design, piece) != piece:
                s.prefer_seen(options, USE_ACTIONS + design, piece)
        # send (greenovation/turn.yaml)
        if design in ACTION_DESIGNS:
            if has_opponent is None:
                has_opponent = send_has_opponent(s, player)
            if has_opponent and options.setdefault(SEND_ACTIONS + design, piece) != piece:
                s.prefer_seen(options, SEND_ACTIONS + design, piece)
        # discard (greenovation/turn.yaml)
        if options.setdefault(DISCARD_ACTIONS + design, piece) != piece:
            s.prefer_seen(options, DISCARD_ACTIONS + design, piece)


def value_placeable(s: State, player: int, resource: int) -> bool:
    """The value placeable (greenovation/turn.yaml)."""
    result = True
    # pairs (greenovation/turn.yaml)
    if (
        LEVEL[s.design[resource]] == UPPER_LEVEL
        and value_works_at_level(s, player, CATEGORY[s.design[resource]], LOWER_LEVEL)
        <= value_works_at_level(s, player, CATEGORY[s.design[resource]], UPPER_LEVEL)
    ):
        return False
    # no_twins (greenovation/turn.yaml)
    if value_twin(s, player, resource) != NOTHING:
        return False
    return result


def value_upper_level(s: State) -> int:
    """The value upper_level (greenovation/turn.yaml)."""
    return 2


def value_works_at_level(s: State, player: int, category: int, n: int) -> int:
    """The value works_at_level (greenovation/turn.yaml)."""
    count = 0
    for resource in s.contents[BOARD + player]:
        design = s.design[resource]
        if CATEGORY[design] == category and LEVEL[design] == n:
            count += 1
    return count


def value_lower_level(s: State) -> int:
    """The value lower_level (greenovation/turn.yaml)."""
    return 1


def send_has_opponent(s: State, player: int) -> bool:
    """Whether some opponent would let send be completed (greenovation/turn.yaml)."""
    for _ in s.config.opponents[player]:
        return True
    return False


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (greenovation/turn.yaml)."""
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
    if not s.contents[DECK]:
        s.move_all(s.contents[DISCARDS], DECK)
        s.shuffle(DECK)


def do_resolve(s: State, player: int, event: int) -> None:
    """The procedure resolve (greenovation/turn.yaml)."""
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
    s.coins[player] += 4


def effect_of_open_house(s: State, player: int, this: int) -> None:
    """The effect of open_house (greenovation/cards/specials.yaml)."""
    s.coins[player] += len(s.contents[BOARD + player])


def effect_of_holiday(s: State, player: int, this: int) -> None:
    """The effect of holiday (greenovation/cards/specials.yaml)."""
    do_go_on_holiday(s, player)


def effect_of_plumbing_theft(s: State, player: int, this: int) -> None:
    """The effect of plumbing_theft (greenovation/cards/specials.yaml)."""
    do_steal(s, player, WATER, 2)


def effect_of_heating_theft(s: State, player: int, this: int) -> None:
    """The effect of heating_theft (greenovation/cards/specials.yaml)."""
    do_steal(s, player, HEAT, 2)


def effect_of_cable_theft(s: State, player: int, this: int) -> None:
    """The effect of cable_theft (greenovation/cards/specials.yaml)."""
    do_steal(s, player, ELECTRICITY, 2)


def effect_of_cowboy_builder(s: State, player: int, this: int) -> None:
    """The effect of cowboy_builder (greenovation/cards/specials.yaml)."""
    s.coins[player] = greater(0, s.coins[player] - 3)


def effect_of_boundary_dispute(s: State, player: int, this: int) -> None:
    """The effect of boundary_dispute (greenovation/cards/specials.yaml)."""
    do_compensate(s, player, 2)


def effect_of_lost_paperwork(s: State, player: int, this: int) -> None:
    """The effect of lost_paperwork (greenovation/cards/specials.yaml)."""
    do_mislay(s, player, 2)


def effect_of_very_cold_winter(s: State, player: int, this: int) -> None:
    """The effect of very_cold_winter (greenovation/cards/specials.yaml)."""
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == HEAT:
            count += 1
    if count < 2:
        s.coins[player] = greater(0, s.coins[player] - 3)


def effect_of_summer_drought(s: State, player: int, this: int) -> None:
    """The effect of summer_drought (greenovation/cards/specials.yaml)."""
    if not any_resource_for_summer_drought(s, player):
        s.coins[player] = greater(0, s.coins[player] - 2)


def any_resource_for_summer_drought(s: State, player: int) -> bool:
    """`no water resource in board` (greenovation/cards/specials.yaml)."""
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == WATER:
            return True
    return False


def effect_of_sunny_spell(s: State, player: int, this: int) -> None:
    """The effect of sunny_spell (greenovation/cards/specials.yaml)."""
    count = 0
    for resource in s.contents[BOARD + player]:
        if CATEGORY[s.design[resource]] == ELECTRICITY:
            count += 1
    s.coins[player] = greater(0, s.coins[player] + count)


def do_go_on_holiday(s: State, player: int) -> None:
    """The procedure go_on_holiday (greenovation/cards/specials.yaml)."""
    s.holidays[player] += 1


def do_steal(s: State, player: int, category: int, n: int) -> None:
    """The procedure steal (greenovation/cards/specials.yaml)."""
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
    for resource in s.metered(s.contents[BOARD + victim]):
        design = s.design[resource]
        if (
            CATEGORY[design] == category
            and value_price(s, player, design) <= n
            and value_placeable(s, player, resource)
            and options.setdefault(PIECE_CHOICES + design, resource) != resource
        ):
            s.prefer_seen(options, PIECE_CHOICES + design, resource)
    return options


def do_compensate(s: State, player: int, n: int) -> None:
    """The procedure compensate (greenovation/cards/specials.yaml)."""
    s.coins[s.sender] = greater(0, s.coins[s.sender] + lesser(n, s.coins[player]))
    s.coins[player] = greater(0, s.coins[player] - n)


def do_mislay(s: State, player: int, n: int) -> None:
    """The procedure mislay (greenovation/cards/specials.yaml)."""
    s.ask(player, mislay_card_options(s, player), "mislay_card_chosen", (player, n))


def mislay_card_chosen(s: State, action: int, card: int, player: int, n: int) -> None:
    """The procedure mislay, once the player has chosen (greenovation/cards/specials.yaml)."""
    if action == PASS:
        if not s.config.option_paperwork_always_costs:
            return
    else:
        s.move(card, DISCARDS)
    s.coins[player] = greater(0, s.coins[player] - n)


def mislay_card_options(s: State, player: int) -> Options:
    """The options for mislay_card (greenovation/cards/specials.yaml)."""
    options: Options = {}
    for card in s.contents[HAND + player]:
        design = s.design[card]
        if options.setdefault(PIECE_CHOICES + design, card) != card:
            s.prefer_seen(options, PIECE_CHOICES + design, card)
    return options


def value_coins_in_box(s: State) -> int:
    """The value coins_in_box (greenovation/calendar.yaml)."""
    return s.config.copies[COIN_TOKEN]


def value_coins_per_point(s: State) -> int:
    """The value coins_per_point (greenovation/calendar.yaml)."""
    return 3


def value_score(s: State, player: int) -> int:
    """The value score (greenovation/calendar.yaml)."""
    total = 0
    for resource in s.contents[BOARD + player]:
        total += PERFORMANCE[s.design[resource]] - value_grey_energy(s, player, s.design[resource])
    result = s.coins[player] // COINS_PER_POINT + total
    # eco_label (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(ECO_LABEL, ()):
        s.spend_steps(24)
        if value_well_rounded(s, player):
            result += 2
    return result


def value_grey_energy(s: State, player: int, resource: int) -> int:
    """The value grey_energy (greenovation/game.yaml)."""
    result = GREY_ENERGY[resource]
    # local_materials (greenovation/cards/specials.yaml)
    for _ in s.lasting[player].get(LOCAL_MATERIALS, ()):
        if LEVEL[resource] == 2:
            result -= 1
    # no_less_than_nothing (greenovation/cards/specials.yaml)
    result = greater(result, 0)
    return result


def value_well_rounded(s: State, player: int) -> bool:
    """The value well_rounded, kept until the table changes (greenovation/cards/specials.yaml)."""
    key = ("well_rounded", player)
    result: bool | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_well_rounded(s, player)
    return result


def work_out_well_rounded(s: State, player: int) -> bool:
    """The value well_rounded (greenovation/cards/specials.yaml)."""
    for category in (WATER, HEAT, ELECTRICITY):
        if value_works(s, player, category) <= 0:
            return False
    return True


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (greenovation/game.yaml)."""
    return (value_score(s, player),)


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
