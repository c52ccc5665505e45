"""The rules of Skyport, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223

from collections.abc import Callable
from typing import Final

from rulewright.runtime.operations import Options, forever, repeats

from .state import State
from .tables import (
    BERTH,
    BOSUN,
    BOTTLED_LIGHTNING,
    BOX,
    BUILDING_DESIGNS,
    BUY_ACTIONS,
    CAPTAIN,
    CARD_DESIGNS,
    CARGO_DESIGNS,
    CHARGE,
    COST,
    COURIER,
    CREW_DESIGNS,
    DECK,
    DISCARDS,
    DOCK,
    GUARD_DESIGNS,
    HAGGLER,
    HAND,
    HAND_SIZE,
    KITE_FLYER,
    LAST_ROUND,
    LIGHTNING_RIGGER,
    LOOKOUT,
    MAILBAG,
    MARKET,
    NAVIGATOR,
    NIGHT_PILOT,
    PASS,
    PIECE_CHOICES,
    PIRATE,
    PLAY_ACTIONS,
    PRESTIGE,
    PROSPECTOR,
    SCRAPPER,
    SENTRY,
    SHIELD,
    SHOWN,
    SILK_BALE,
    SKY_TOWER,
    SPARK_COST,
    STEVEDORE,
    STORM_WARDEN,
    TABLE,
    TEA_CHEST,
    WEATHER_WATCHER,
    YES_CHOICES,
)


def phase_game(s: State, player: int) -> None:
    """The phase game (deck_builder/game.yaml)."""
    for each_player in s.config.players:
        s.shuffle(DECK + each_player)
        do_draw(s, each_player, HAND_SIZE)
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (deck_builder/game.yaml)."""
    if s.round_ < LAST_ROUND and any_sky_tower_for_game(s):
        s.round_ += 1
        phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (deck_builder/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (deck_builder/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def value_hand_size(s: State) -> int:
    """The value hand_size (deck_builder/game.yaml)."""
    return 5


def value_last_round(s: State) -> int:
    """The value last_round (deck_builder/game.yaml)."""
    return 20


def any_sky_tower_for_game(s: State) -> bool:
    """`market holds sky_tower` (deck_builder/game.yaml)."""
    for sky_tower in s.contents[MARKET]:
        if s.design[sky_tower] == SKY_TOWER:
            return True
    return False


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (deck_builder/game.yaml)."""
    do_deal(s, player, n, HAND + player)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (deck_builder/game.yaml)."""
    # night_pilot (deck_builder/cards.yaml)
    for _ in s.lasting[player].get(NIGHT_PILOT, ()):
        night_pilot_before_turn(s, player)
    s.move_all(s.contents[BERTH + player], TABLE + player)
    s.orders[player] += 1
    s.buys[player] += 1
    s.stack.append(("phase_turn_then", (player,)))
    phase_working(s, player)


def phase_turn_then(s: State, player: int) -> None:
    """The phase turn, continued (deck_builder/game.yaml)."""
    s.stack.append(("phase_turn_then_2", (player,)))
    phase_buying(s, player)


def phase_turn_then_2(s: State, player: int) -> None:
    """The phase turn, continued (deck_builder/game.yaml)."""
    phase_cleanup(s, player)


def night_pilot_before_turn(s: State, player: int) -> None:
    """What night_pilot does before turn (deck_builder/cards.yaml)."""
    do_draw(s, player, 2)


def do_deal(s: State, player: int, n: int, place: int) -> None:
    """The procedure deal (deck_builder/game.yaml)."""
    for _ in repeats(n):
        if not s.contents[DECK + player]:
            s.move_all(s.contents[DISCARDS + player], DECK + player)
            s.shuffle(DECK + player)
        if s.contents[DECK + player]:
            s.move(s.top(DECK + player), place)


def phase_working(s: State, player: int) -> None:
    """The phase working (deck_builder/game.yaml)."""
    phase_working_loop(s, player)


def phase_working_loop(s: State, player: int) -> None:
    """The phase working, at the top of a loop (deck_builder/game.yaml)."""
    if s.orders[player] > 0:
        s.phase = "working"
        s.ask(player, working_action_options(s, player), "working_action_chosen", (player,))


def working_action_chosen(s: State, action: int, crew: int, player: int) -> None:
    """The phase working, once the player has chosen (deck_builder/game.yaml)."""
    if action == PASS:
        return
    # play (deck_builder/game.yaml)
    s.orders[player] -= 1
    s.move(crew, TABLE + player)
    piece = crew
    s.phase = "working"
    s.stack.append(("phase_working_then", (player, piece)))
    do_effect(s, player, piece)


def phase_working_then(s: State, player: int, piece: int) -> None:
    """The phase working, continued (deck_builder/game.yaml)."""
    if DOCK[s.design[piece]] > 0:
        keyword_dock(s, player, piece)
    if s.config.with_storms and value_charge(s, player, s.design_of(piece)) > 0:
        keyword_charge(s, player, piece)
    phase_working_loop(s, player)


def working_action_options(s: State, player: int) -> Options:
    """The options for working_action (deck_builder/game.yaml)."""
    options: Options = {}
    # play (deck_builder/game.yaml)
    found: list[int] = []
    for crew in s.contents[HAND + player]:
        design = s.design[crew]
        if design not in CREW_DESIGNS:
            continue
        if s.orders[player] >= 1:
            found.append(crew)
    s.offer_pieces(options, PLAY_ACTIONS, found, player)
    options[PASS] = 0
    return options


def value_charge(s: State, player: int, design: int) -> int:
    """The value charge (deck_builder/storms/module.yaml)."""
    result = CHARGE[design]
    # lightning_rigger (deck_builder/storms/module.yaml)
    for _ in s.lasting[player].get(LIGHTNING_RIGGER, ()):
        if design in CARD_DESIGNS:
            result *= 2
    return result


def phase_buying(s: State, player: int) -> None:
    """The phase buying (deck_builder/game.yaml)."""
    found: list[int] = []
    for cargo in s.contents[HAND + player]:
        if s.design[cargo] in CARGO_DESIGNS:
            found.append(cargo)
    phase_buying_loop(s, player, tuple(found))


def phase_buying_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase buying, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        cargo = remaining[0]
        remaining = remaining[1:]
        if s.place[cargo] == HAND + player or not s.config.option_only_held_cargo_sells:
            s.move(cargo, TABLE + player)
            piece = cargo
            s.phase = "buying"
            s.stack.append(("phase_buying_then", (player, piece, remaining)))
            do_effect(s, player, piece)
        else:
            s.stack.append(("phase_buying_loop", (player, remaining)))
    else:
        phase_buying_loop_2(s, player)


def phase_buying_then(s: State, player: int, piece: int, remaining: tuple[int, ...]) -> None:
    """The phase buying, continued (deck_builder/game.yaml)."""
    if DOCK[s.design[piece]] > 0:
        keyword_dock(s, player, piece)
    if s.config.with_storms and value_charge(s, player, s.design_of(piece)) > 0:
        keyword_charge(s, player, piece)
    phase_buying_loop(s, player, remaining)


def phase_buying_loop_2(s: State, player: int) -> None:
    """The phase buying, at the top of a loop (deck_builder/game.yaml)."""
    if s.buys[player] > 0:
        s.phase = "buying"
        s.ask(player, buying_action_options(s, player), "buying_action_chosen", (player,))


def buying_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase buying, once the player has chosen (deck_builder/game.yaml)."""
    if action == PASS:
        return
    action_buy(s, player, chosen)
    phase_buying_loop_2(s, player)


def buying_action_options(s: State, player: int) -> Options:
    """The options for buying_action (deck_builder/game.yaml)."""
    options: Options = {}
    offer_buy(s, options, player)
    options[PASS] = 0
    return options


def phase_cleanup(s: State, player: int) -> None:
    """The phase cleanup (deck_builder/game.yaml)."""
    s.move_all(s.contents[TABLE + player], DISCARDS + player)
    s.move_all(s.contents[HAND + player], DISCARDS + player)
    s.orders[player] = 0
    s.buys[player] = 0
    s.coins[player] = 0
    do_draw(s, player, HAND_SIZE)


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (deck_builder/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def keyword_dock(s: State, player: int, this: int) -> None:
    """The keyword dock (deck_builder/game.yaml)."""
    if s.room(BERTH + player) > 0:
        s.move(this, BERTH + player)


def keyword_charge(s: State, player: int, this: int) -> None:
    """The keyword charge (deck_builder/storms/module.yaml)."""
    s.sparks[player] = max(0, s.sparks[player] + value_charge(s, player, s.design_of(this)))


def action_buy(s: State, player: int, card: int) -> None:
    """The action buy (deck_builder/game.yaml)."""
    cost = max(0, value_cost(s, player, s.design_of(card)))
    s.buys[player] -= 1
    s.coins[player] -= cost
    buy_itself(s, player, card)
    # paying_sparks (deck_builder/storms/module.yaml)
    if s.config.with_storms:
        paying_sparks_after_buy(s, player, card)


def value_cost(s: State, player: int, card: int) -> int:
    """The value cost (deck_builder/game.yaml)."""
    result = COST[card]
    # haggler (deck_builder/cards.yaml)
    for _ in s.lasting[player].get(HAGGLER, ()):
        result -= 1
    # no_rebates (deck_builder/game.yaml)
    result = max(result, 0)
    return result


def buy_itself(s: State, player: int, card: int) -> None:
    """The action buy itself (deck_builder/game.yaml)."""
    s.move(card, DISCARDS + player)


def paying_sparks_after_buy(s: State, player: int, card: int) -> None:
    """What paying_sparks does after buy (deck_builder/storms/module.yaml)."""
    s.sparks[player] = max(0, s.sparks[player] - SPARK_COST[s.design[card]])


def offer_buy(s: State, options: Options, player: int) -> None:
    """The options for the action buy (deck_builder/game.yaml)."""
    found: list[int] = []
    for card in s.contents[MARKET]:
        design = s.design[card]
        # paying_sparks (deck_builder/storms/module.yaml)
        if s.config.with_storms and s.sparks[player] < SPARK_COST[design]:
            continue
        cost = max(0, value_cost(s, player, design))
        if s.buys[player] >= 1 and s.coins[player] >= cost:
            found.append(card)
    s.offer_pieces(options, BUY_ACTIONS, found, player)


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (deck_builder/game.yaml)."""


def effect_of_mailbag(s: State, player: int, this: int) -> None:
    """The effect of mailbag (deck_builder/cards.yaml)."""
    s.coins[player] += 1


def effect_of_tea_chest(s: State, player: int, this: int) -> None:
    """The effect of tea_chest (deck_builder/cards.yaml)."""
    s.coins[player] += 2


def effect_of_silk_bale(s: State, player: int, this: int) -> None:
    """The effect of silk_bale (deck_builder/cards.yaml)."""
    s.coins[player] += 3


def effect_of_courier(s: State, player: int, this: int) -> None:
    """The effect of courier (deck_builder/cards.yaml)."""
    do_draw(s, player, 3)


def effect_of_bosun(s: State, player: int, this: int) -> None:
    """The effect of bosun (deck_builder/cards.yaml)."""
    do_draw(s, player, 1)
    s.orders[player] += 2


def effect_of_scrapper(s: State, player: int, this: int) -> None:
    """The effect of scrapper (deck_builder/cards.yaml)."""
    s.coins[player] += 1
    s.ask(player, scrapper_card_options(s, player), "scrapper_card_chosen", (player,))


def scrapper_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The effect of scrapper, once the player has chosen (deck_builder/cards.yaml)."""
    if action != PASS:
        do_scrap(s, player, card)


def scrapper_card_options(s: State, player: int) -> Options:
    """The options for scrapper_card (deck_builder/cards.yaml)."""
    options: Options = {}
    candidates = s.contents[HAND + player]
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    options[PASS] = 0
    return options


def effect_of_haggler(s: State, player: int, this: int) -> None:
    """The effect of haggler (deck_builder/cards.yaml)."""
    s.buys[player] += 1
    s.coins[player] += 1


def effect_of_navigator(s: State, player: int, this: int) -> None:
    """The effect of navigator (deck_builder/cards.yaml)."""
    s.stack.append(("effect_of_navigator_then", (player,)))
    do_rearrange(s, player, 3)


def effect_of_navigator_then(s: State, player: int) -> None:
    """The effect of navigator, continued (deck_builder/cards.yaml)."""
    do_draw(s, player, 1)
    s.orders[player] += 1


def effect_of_prospector(s: State, player: int, this: int) -> None:
    """The effect of prospector (deck_builder/cards.yaml)."""
    do_dig(s, player)
    s.orders[player] += 1


def effect_of_captain(s: State, player: int, this: int) -> None:
    """The effect of captain (deck_builder/cards.yaml)."""
    s.ask(player, captain_crew_options(s, player), "captain_crew_chosen", (player,))


def captain_crew_chosen(s: State, action: int, crew: int, player: int) -> None:
    """The effect of captain, once the player has chosen (deck_builder/cards.yaml)."""
    if action != PASS:
        s.move(crew, TABLE + player)
        effect_of_captain_loop(s, player, crew, 2)


def effect_of_captain_loop(s: State, player: int, crew: int, times: int) -> None:
    """The effect of captain, at the top of a loop (deck_builder/cards.yaml)."""
    if times > 0:
        times -= 1
        piece = crew
        s.stack.append(("effect_of_captain_then", (player, crew, piece, times)))
        do_effect(s, player, piece)


def effect_of_captain_then(s: State, player: int, crew: int, piece: int, times: int) -> None:
    """The effect of captain, continued (deck_builder/cards.yaml)."""
    if DOCK[s.design[piece]] > 0:
        keyword_dock(s, player, piece)
    if s.config.with_storms and value_charge(s, player, s.design_of(piece)) > 0:
        keyword_charge(s, player, piece)
    effect_of_captain_loop(s, player, crew, times)


def captain_crew_options(s: State, player: int) -> Options:
    """The options for captain_crew (deck_builder/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for crew in s.contents[HAND + player]:
        design = s.design[crew]
        if design in CREW_DESIGNS:
            found.append(crew)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def effect_of_night_pilot(s: State, player: int, this: int) -> None:
    """The effect of night_pilot (deck_builder/cards.yaml)."""
    s.coins[player] += 1


def effect_of_pirate(s: State, player: int, this: int) -> None:
    """The effect of pirate (deck_builder/cards.yaml)."""
    s.coins[player] += 2
    do_attack(s, player, 2)


def effect_of_sentry(s: State, player: int, this: int) -> None:
    """The effect of sentry (deck_builder/cards.yaml)."""
    do_draw(s, player, 2)


def effect_of_bottled_lightning(s: State, player: int, this: int) -> None:
    """The effect of bottled_lightning (deck_builder/storms/module.yaml)."""
    s.coins[player] += 1


def effect_of_kite_flyer(s: State, player: int, this: int) -> None:
    """The effect of kite_flyer (deck_builder/storms/module.yaml)."""
    s.orders[player] += 1


def effect_of_storm_warden(s: State, player: int, this: int) -> None:
    """The effect of storm_warden (deck_builder/storms/module.yaml)."""
    s.coins[player] += 2


def effect_of_lightning_rigger(s: State, player: int, this: int) -> None:
    """The effect of lightning_rigger (deck_builder/storms/module.yaml)."""
    s.orders[player] += 1


def effect_of_stevedore(s: State, player: int, this: int) -> None:
    """The effect of stevedore (deck_builder/storms/module.yaml)."""
    s.coins[player] += 1
    s.ask(player, stevedore_card_options(s, player), "stevedore_card_chosen", (player,))


def stevedore_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The effect of stevedore, once the player has chosen (deck_builder/storms/module.yaml)."""
    if action != PASS:
        s.move(card, DECK + player, under=True)


def stevedore_card_options(s: State, player: int) -> Options:
    """The options for stevedore_card (deck_builder/storms/module.yaml)."""
    options: Options = {}
    candidates = s.contents[DISCARDS + player]
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    options[PASS] = 0
    return options


def effect_of_weather_watcher(s: State, player: int, this: int) -> None:
    """The effect of weather_watcher (deck_builder/storms/module.yaml)."""
    s.orders[player] += 1
    if s.contents[DECK + player]:
        s.look((s.top(DECK + player),), player)
        s.ask(player, weather_watcher_choice_options(s), "weather_watcher_choice_chosen", (player,))


def weather_watcher_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The effect of weather_watcher, once the player has chosen (deck_builder/storms/module.yaml)."""
    if action != PASS:
        do_draw(s, player, 1)


def weather_watcher_choice_options(s: State) -> Options:
    """The options for weather_watcher_choice (deck_builder/storms/module.yaml)."""
    options: Options = {}
    options[YES_CHOICES] = 0
    options[PASS] = 0
    return options


def do_scrap(s: State, player: int, card: int) -> None:
    """The procedure scrap (deck_builder/game.yaml)."""
    s.move(card, BOX)


def do_rearrange(s: State, player: int, n: int) -> None:
    """The procedure rearrange (deck_builder/game.yaml)."""
    do_deal(s, player, n, LOOKOUT + player)
    do_rearrange_loop(s, player)


def do_rearrange_loop(s: State, player: int) -> None:
    """The procedure rearrange, at the top of a loop (deck_builder/game.yaml)."""
    if s.contents[LOOKOUT + player]:
        s.ask(player, rearrange_card_options(s, player), "rearrange_card_chosen", (player,))


def rearrange_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The procedure rearrange, once the player has chosen (deck_builder/game.yaml)."""
    if action != PASS:
        s.move(card, DECK + player)
    do_rearrange_loop(s, player)


def rearrange_card_options(s: State, player: int) -> Options:
    """The options for rearrange_card (deck_builder/game.yaml)."""
    options: Options = {}
    candidates = s.contents[LOOKOUT + player]
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    return options


def do_dig(s: State, player: int) -> None:
    """The procedure dig (deck_builder/game.yaml)."""
    for _ in forever():
        if not (
            not any_cargo_for_dig(s)
            and len(s.contents[DECK + player]) + len(s.contents[DISCARDS + player]) > 0
        ):
            break
        do_deal(s, player, 1, SHOWN)
    found: list[int] = []
    for cargo in s.contents[SHOWN]:
        if s.design[cargo] in CARGO_DESIGNS:
            found.append(cargo)
    s.move_all(tuple(found), HAND + player)
    s.move_all(s.contents[SHOWN], DISCARDS + player)


def any_cargo_for_dig(s: State) -> bool:
    """`no cargo in shown` (deck_builder/game.yaml)."""
    for cargo in s.contents[SHOWN]:
        if s.design[cargo] in CARGO_DESIGNS:
            return True
    return False


def do_attack(s: State, player: int, n: int) -> None:
    """The procedure attack (deck_builder/game.yaml)."""
    do_attack_loop(s, n, s.config.opponents[player])


def do_attack_loop(s: State, n: int, remaining: tuple[int, ...]) -> None:
    """The procedure attack, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        opponent = remaining[0]
        remaining = remaining[1:]
        player = opponent
        s.safe[player] = False
        s.ask(player, attack_guard_options(s, player), "attack_guard_chosen", (n, player, remaining))


def attack_guard_chosen(
    s: State, action: int, guard: int, n: int, player: int, remaining: tuple[int, ...]
) -> None:
    """The procedure attack, once the player has chosen (deck_builder/game.yaml)."""
    if action != PASS:
        s.reveal((guard,))
        do_reaction(s, player, guard)
    if s.safe[player]:
        do_attack_loop(s, n, remaining)
    else:
        do_attack_loop_2(s, n, player, remaining, value_damage(s, player, n))


def do_attack_loop_2(s: State, n: int, player: int, remaining: tuple[int, ...], times: int) -> None:
    """The procedure attack, at the top of a loop (deck_builder/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, attack_card_options(s, player), "attack_card_chosen", (n, player, remaining, times))
    else:
        do_attack_loop(s, n, remaining)


def attack_card_chosen(
    s: State, action: int, card: int, n: int, player: int, remaining: tuple[int, ...], times: int
) -> None:
    """The procedure attack, once the player has chosen (deck_builder/game.yaml)."""
    if action != PASS:
        s.move(card, DISCARDS + player)
    do_attack_loop_2(s, n, player, remaining, times)


def attack_guard_options(s: State, player: int) -> Options:
    """The options for attack_guard (deck_builder/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for guard in s.contents[HAND + player]:
        design = s.design[guard]
        if design in GUARD_DESIGNS:
            found.append(guard)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def value_damage(s: State, player: int, n: int) -> int:
    """The value damage (deck_builder/game.yaml)."""
    result = n
    # shield (deck_builder/storms/module.yaml)
    if s.config.with_storms:
        for this in s.in_play(player):
            if SHIELD[s.design[this]] > 0:
                result -= SHIELD[s.design[this]]
    return result


def attack_card_options(s: State, player: int) -> Options:
    """The options for attack_card (deck_builder/game.yaml)."""
    options: Options = {}
    candidates = s.contents[HAND + player]
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    return options


def do_reaction(s: State, player: int, piece: int) -> None:
    """A design's own reaction (deck_builder/game.yaml)."""
    DO_REACTION_BY_DESIGN.get(s.design[piece], do_reaction_default)(s, player, piece)


def do_reaction_default(s: State, player: int, piece: int) -> None:
    """For a design with no reaction (deck_builder/game.yaml)."""


def reaction_of_sentry(s: State, player: int, this: int) -> None:
    """The reaction of sentry (deck_builder/cards.yaml)."""
    do_parry(s, player)


def do_parry(s: State, player: int) -> None:
    """The procedure parry (deck_builder/game.yaml)."""
    s.safe[player] = True


def value_score(s: State, player: int) -> int:
    """The value score (deck_builder/game.yaml)."""
    total = 0
    for building in s.pieces():
        design = s.design[building]
        if design in BUILDING_DESIGNS and s.holder(building) == player:
            total += PRESTIGE[design]
    return total


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (deck_builder/game.yaml)."""
    return (value_score(s, player),)


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    MAILBAG: effect_of_mailbag,
    TEA_CHEST: effect_of_tea_chest,
    SILK_BALE: effect_of_silk_bale,
    COURIER: effect_of_courier,
    BOSUN: effect_of_bosun,
    SCRAPPER: effect_of_scrapper,
    HAGGLER: effect_of_haggler,
    NAVIGATOR: effect_of_navigator,
    PROSPECTOR: effect_of_prospector,
    CAPTAIN: effect_of_captain,
    NIGHT_PILOT: effect_of_night_pilot,
    PIRATE: effect_of_pirate,
    SENTRY: effect_of_sentry,
    BOTTLED_LIGHTNING: effect_of_bottled_lightning,
    KITE_FLYER: effect_of_kite_flyer,
    STORM_WARDEN: effect_of_storm_warden,
    LIGHTNING_RIGGER: effect_of_lightning_rigger,
    STEVEDORE: effect_of_stevedore,
    WEATHER_WATCHER: effect_of_weather_watcher,
}


DO_REACTION_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    SENTRY: reaction_of_sentry,
}
