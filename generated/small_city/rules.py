"""The rules of Small City, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from collections.abc import Callable
from typing import Final

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    gather,
    gathered,
    greater,
    item_at,
    joined,
    known,
    lesser,
    numbers,
    offer_each,
    offer_numbers,
    position_in,
    repeats,
    united,
    without,
)

from .state import State
from .tables import (
    ACTION_DECK,
    AFLOAT,
    AIRPORT,
    ARCHITECT,
    ARCHITECT_DISCOUNT,
    ARTS_QUARTER,
    ATLANTA,
    ATLANTA_MAP,
    BACK_TO_SCHOOL,
    BALANCED_BOOKS,
    BELTWAY,
    BELTWAY_PRICE,
    BOOM_TOWN,
    BOROUGH,
    BOUGHT,
    BOX,
    BRIDGE,
    BROKEN_SHARE,
    BUILD_ACTIONS,
    BUILD_LIMIT,
    BUILDING_DESIGNS,
    CARD_DESIGNS,
    CAREER,
    CELL_CHOICES,
    CELLS_PER_COLUMN,
    CEMETERY,
    CENTRAL_PARK,
    CHOSEN,
    CINEMA,
    CITIZEN,
    CITIZEN_DESIGNS,
    CITIZEN_GOAL,
    CITIZENS_PER_COLUMN,
    CITY_COUNCILOR,
    CITY_DESIGNS,
    CITY_HALL,
    CITY_OF_LEARNING,
    CLASS_SIZE,
    CLEANEST_AIR,
    CLINIC,
    CN_TOWER,
    COASTAL_SURCHARGE,
    COLUMNS,
    CONSTRUCTION,
    COUNCIL,
    CULTURAL,
    CULTURAL_FIELD,
    CULTURAL_GOAL,
    CULTURE_NEEDED,
    DEADLY_INCREASE,
    DECLINE_ACTIONS,
    DEEP_POCKETS,
    DEPARTMENT_STORE,
    DESIGN_CHOICES,
    DISC_DESIGNS,
    DISTRICT_DESIGNS,
    DOWNTOWN,
    DOWNTOWN_PRICE,
    DRAWER,
    EASY_ACTIONS,
    EASY_PILE,
    ECONOMIC,
    ECONOMIC_GOAL,
    ECONOMY,
    ECONOMY_PER_COLUMN,
    ENGINEER,
    ESSENTIAL,
    EXECUTIVE_ASSISTANT,
    FACTORY3,
    FACTORY_DESIGNS,
    FAMILY_HOMES,
    FATAL_POLLUTION,
    FILM_NIGHT,
    FIRE_STATION,
    FIRE_STATION_RELIEF,
    FIRST_AREA,
    FIRST_DRY_ROUND,
    FIRST_SPOT_MONEY,
    FOURTH_SPOT_VOTES,
    FRONT,
    FULL_SHELVES,
    FUN_FOR_ALL,
    GARDEN_SUBURB,
    GOLDEN_GATE,
    GOLDEN_GATE_PARK,
    GOODS,
    GRAVE,
    GRID,
    GROW_ACTIONS,
    HARBOR,
    HARD_ACTIONS,
    HARD_PILE,
    HEAVY_INDUSTRY,
    HIGH_STREET,
    HIGHEST_MERGE,
    HIGHWAY,
    HIGHWAY_DISCOUNT,
    HILLS,
    HIRE_ACTIONS,
    HIRING_FEE,
    HOMES_NEEDED,
    HOUSTON,
    HOUSTON_MAP,
    IN_CAREER,
    IN_HALL,
    IN_MONEY,
    IN_VOTES,
    INFLUENCE_RANGE,
    JOBS_FOR_ALL,
    LADY_LIBERTY,
    LANDMARK_DESIGNS,
    LANDMARK_STEPS,
    LAST_CHANCE,
    LAWYER,
    LEISURE_VOTES,
    LEVEL,
    LIBRARY,
    LIMITED,
    LOBBY_ACTIONS,
    LONG_GAME,
    LONG_LIFE,
    MAGNET,
    MATCH_DAY,
    MATERIALS,
    MAYOR,
    MAYOR_FIGURE,
    MEDIATOR,
    MEDIATOR_DISCOUNT,
    MEDIATOR_FLOOR,
    MEDIUM_ACTIONS,
    MEDIUM_PILE,
    METAL,
    MEXICO_CITY,
    MEXICO_CITY_MAP,
    MIAMI,
    MONEY_ACTIONS,
    MONEY_PER_COLUMN,
    MOUNTAINS,
    NEW_YORK,
    NEW_YORK_MAP,
    NORTH_DEPOT,
    NUMBER_CHOICES,
    OFFICE,
    OIL_WORKS,
    OLD_DOCKS,
    OLD_HARBOR,
    OPEN,
    ORIGIN,
    PALACE,
    PARK3,
    PARK_DESIGNS,
    PARK_LAWNS,
    PASS,
    PICK_ACTIONS,
    PIECE_CHOICES,
    PIECE_CHOICES_ACTION,
    PIPES,
    PLACEMENT_CHOICES,
    PLEDGES,
    POLICE_STATION,
    POLITICS,
    POOL,
    PORT_DESIGNS,
    PRICE,
    PRINTED,
    PRODUCTS,
    PROMISE_DESIGNS,
    PUMP,
    QUAY,
    QUEBEC,
    QUEBEC_MAP,
    R1,
    R6,
    REFINERY,
    RESIDENCE_DESIGNS,
    RESTFUL,
    RING,
    RING_SIZE,
    RIVER,
    RIVER_TOLL,
    ROCKS,
    ROOM_TO_GROW,
    RUNNING_WATER,
    RUNWAY,
    SAFE_STREETS,
    SALARY,
    SAN_FRANCISCO,
    SAN_FRANCISCO_MAP,
    SCARCE,
    SCHOOL,
    SEA,
    SEAT_AT_THE_TABLE,
    SECOND_AREA,
    SECOND_SPOT_MONEY,
    SEVEN_BY_SEVEN,
    SHAPE,
    SHOP4,
    SHOP_DESIGNS,
    SIXTH_CITIZEN_VOTES,
    SKIP_PRICE,
    SKYLINE,
    SMOG_THRESHOLD,
    SMOKE,
    SPECIAL_FORFEIT,
    SPECIAL_PILE,
    SPECIAL_PROMISE_DESIGNS,
    SPOTS,
    STADIUM,
    STAFF_ROOM,
    STARTING_AREA,
    STATION_DESIGNS,
    STATUE,
    STONE,
    STORAGE,
    STROLL_SCALE,
    STUDENT_VOTES,
    SUBURB_PRICE,
    SUPPLY,
    SUPPORTER,
    SUPPORTER_MONEY,
    SUPPORTER_VOTES,
    SWIMMING_LESSONS,
    TARGET,
    TEACHER,
    TEACHER_REACH,
    TENURE,
    THIRD_AREA,
    THIRD_SPOT_MONEY,
    TILE_DESIGNS,
    TOKEN_DESIGNS,
    TORONTO,
    TORONTO_MAP,
    TORONTO_POLLUTION,
    TOURISM,
    TOURIST_LIMIT,
    TOURISTIC,
    TOWER_SQUARE,
    TOWN_HALL_DESIGNS,
    UNIQUE,
    UNIVERSITY,
    URBAN_PLANNER,
    USE_ACTIONS,
    VENUE_DESIGNS,
    VOTES_ACTIONS,
    VOTES_PER_COLUMN,
    VOTES_PER_CULTURAL_CELL,
    WALK_ACTIONS,
    WAREHOUSE,
    WASTE,
    WATER_BARON,
    WEST_DEPOT,
    WINGS,
    WOOD,
    WORD_CHOICES,
    WORKED_TO_DEATH,
    WORKER,
    WORKER_OUTPUT,
    WORTH,
)


def phase_game(s: State, player: int) -> None:
    """The phase game (small_city/game.yaml)."""
    s.stack.append(("phase_game_loop", (player,)))
    phase_set_up(s, player)


def phase_game_loop(s: State, player: int) -> None:
    """The phase game, at the top of a loop (small_city/game.yaml)."""
    if value_game_over(s):
        phase_election(s, player)
    else:
        s.stack.append(("phase_game_loop", (player,)))
        phase_round(s, player)


def value_game_over(s: State) -> bool:
    """The value game_over (small_city/game.yaml)."""
    if s.round_ >= value_rounds(s):
        return True
    for player in s.metered(s.config.players):
        if value_victorious(s, player):
            return True
    return False


def value_rounds(s: State) -> int:
    """The value rounds (small_city/game.yaml)."""
    # open_ended (small_city/summer/urban_expansion/module.yaml)
    if s.config.with_urban_expansion:
        return LAST_CHANCE
    # longer_game (small_city/summer/water_pumps/module.yaml)
    if s.config.with_water_pumps and not s.config.with_urban_expansion:
        return LONG_GAME
    return 8


def value_last_chance(s: State) -> int:
    """The value last_chance (small_city/summer/urban_expansion/module.yaml)."""
    return 20


def value_long_game(s: State) -> int:
    """The value long_game (small_city/summer/water_pumps/module.yaml)."""
    return 10


def value_victorious(s: State, player: int) -> bool:
    """The value victorious (small_city/base/9_election.yaml)."""
    return value_goal_reached(s, player) and not s.out[player]


def value_goal_reached(s: State, player: int) -> bool:
    """The value goal_reached (small_city/base/9_election.yaml)."""
    result = False
    # economic_victory (small_city/base/9_election.yaml)
    if s.config.option_victory == ECONOMIC and s.money[player] >= ECONOMIC_GOAL:
        result = True
    # citizen_victory (small_city/base/9_election.yaml)
    if s.config.option_victory == CITIZEN and len(value_population(s, player)) >= CITIZEN_GOAL:
        result = True
    # cultural_victory (small_city/base/9_election.yaml)
    if s.config.option_victory == CULTURAL:
        count = 0
        for building in s.contents[BOROUGH + player]:
            design = s.design[building]
            if design in BUILDING_DESIGNS and CULTURAL_FIELD[design]:
                count += 1
        if count >= CULTURAL_GOAL:
            result = True
    # urban_victory (small_city/summer/urban_expansion/module.yaml)
    if s.config.with_urban_expansion and any_r6_for_urban_victory(s, player):
        result = True
    return result


def value_economic_goal(s: State) -> int:
    """The value economic_goal (small_city/base/9_election.yaml)."""
    return 40


def value_population(s: State, player: int) -> tuple[int, ...]:
    """The value population, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("population", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_population(s, player)
    return result


def work_out_population(s: State, player: int) -> tuple[int, ...]:
    """The value population (small_city/base/citizens.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_crowd(s, player)):
        if not value_tourist(s, citizen):
            found.append(citizen)
    return tuple(found)


def value_crowd(s: State, player: int) -> tuple[int, ...]:
    """The value crowd (small_city/base/citizens.yaml)."""
    found: list[int] = []
    for building in s.metered(s.contents[BOROUGH + player]):
        if s.design[building] in BUILDING_DESIGNS:
            gather(found, s.contents[building])
    found_citizen: list[int] = []
    for citizen in s.metered(gathered(found)):
        if s.design[citizen] in CITIZEN_DESIGNS:
            found_citizen.append(citizen)
    return tuple(found_citizen)


def value_tourist(s: State, citizen: int) -> bool:
    """The value tourist (small_city/base/citizens.yaml)."""
    return s.home[citizen] != NOTHING


def value_citizen_goal(s: State) -> int:
    """The value citizen_goal (small_city/base/9_election.yaml)."""
    return 14


def value_cultural_goal(s: State) -> int:
    """The value cultural_goal (small_city/base/9_election.yaml)."""
    return 6


def any_r6_for_urban_victory(s: State, player: int) -> bool:
    """`borough holds an r6` (small_city/summer/urban_expansion/module.yaml)."""
    for r6 in s.contents[BOROUGH + player]:
        if s.design[r6] == R6:
            return True
    return False


def phase_set_up(s: State, player: int) -> None:
    """The phase set_up (small_city/base/0_set_up.yaml)."""
    s.spend_steps(55)
    s.shuffle(EASY_PILE)
    s.shuffle(MEDIUM_PILE)
    s.shuffle(HARD_PILE)
    s.shuffle(SPECIAL_PILE)
    phase_laying_the_ring(s, player)
    items = s.config.players
    if items:
        starter = items[s.below(len(items))]
        s.host = starter
    phase_set_up_loop(s, value_turn_order(s))


def phase_set_up_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase set_up, at the top of a loop (small_city/base/0_set_up.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_set_up_loop", (remaining,)))
        phase_choosing_boards(s, player)
    else:
        phase_set_up_loop_2(s, value_turn_order(s))


def phase_set_up_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase set_up, at the top of a loop (small_city/base/0_set_up.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_set_up_loop_2", (remaining,)))
        phase_founding(s, player)


def value_turn_order(s: State) -> tuple[int, ...]:
    """The value turn_order (small_city/game.yaml)."""
    found: list[int] = []
    for rival in s.config.clockwise[s.host]:
        if not s.out[rival]:
            found.append(rival)
    return tuple(found)


def phase_round(s: State, player: int) -> None:
    """The phase round (small_city/game.yaml)."""
    s.round_ += 1
    s.stack.append(("phase_round_then", (player,)))
    phase_special_actions(s, player)


def phase_round_then(s: State, player: int) -> None:
    """The phase round, continued (small_city/game.yaml)."""
    phase_round_loop(s, player, value_turn_order(s))


def phase_round_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round, at the top of a loop (small_city/game.yaml)."""
    if remaining:
        each_player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_round_loop", (player, remaining)))
        phase_building(s, each_player)
    else:
        s.stack.append(("phase_round_then_2", (player,)))
        phase_moving(s, player)


def phase_round_then_2(s: State, player: int) -> None:
    """The phase round, continued (small_city/game.yaml)."""
    s.stack.append(("phase_round_then_3", (player,)))
    phase_income(s, player)


def phase_round_then_3(s: State, player: int) -> None:
    """The phase round, continued (small_city/game.yaml)."""
    for each_player in s.metered(value_turn_order(s)):
        phase_voting(s, each_player)
    s.stack.append(("phase_round_then_4", (player,)))
    phase_polluting(s, player)


def phase_round_then_4(s: State, player: int) -> None:
    """The phase round, continued (small_city/game.yaml)."""
    s.spend_steps(44)
    phase_round_loop_2(s, player, value_turn_order(s))


def phase_round_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round, at the top of a loop (small_city/game.yaml)."""
    if remaining:
        each_player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_round_loop_2", (player, remaining)))
        phase_council_meeting(s, each_player)
    elif s.config.with_new_citizens:
        phase_round_loop_3(s, player, value_turn_order(s))
    else:
        phase_round_then_5(s, player)


def phase_round_loop_3(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round, at the top of a loop (small_city/summer/new_citizens/module.yaml)."""
    if remaining:
        each_player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_round_loop_3", (player, remaining)))
        phase_births(s, each_player)
    else:
        phase_round_then_5(s, player)


def phase_round_then_5(s: State, player: int) -> None:
    """The phase round, continued (small_city/game.yaml)."""
    phase_mayors_visit(s, player)


def phase_election(s: State, player: int) -> None:
    """The phase election (small_city/base/9_election.yaml)."""
    for each_player in s.config.players:
        s.reveal(s.contents[PLEDGES + each_player])
    s.stack.clear()  # the game is over


def phase_laying_the_ring(s: State, player: int) -> None:
    """The phase laying_the_ring (small_city/base/1_special_actions.yaml)."""
    s.shuffle(ACTION_DECK)
    found: list[int] = []
    for card in s.contents[ACTION_DECK]:
        design = s.design[card]
        if design in CARD_DESIGNS and value_essential(s, design):
            found.append(card)
    s.move_all(tuple(found), ACTION_DECK)
    s.move_all(s.top_few(RING_SIZE, ACTION_DECK), RING)
    s.shuffle(RING)
    found_card: list[int] = []
    for card in s.contents[RING]:
        if s.design[card] in CARD_DESIGNS:
            found_card.append(card)
    cards = tuple(found_card)
    found_card_2: list[int] = []
    for card in s.metered(cards):
        if s.design_of(card) in CARD_DESIGNS:
            found_card_2.append(card)
    for card in s.metered(tuple(found_card_2)):
        s.move(card, RING, spot=position_in(card, cards))


def value_essential(s: State, action_card: int) -> bool:
    """The value essential (small_city/base/1_special_actions.yaml)."""
    result = ESSENTIAL[action_card]
    # planner_for_cities (small_city/summer/action_cards/module.yaml)
    if s.config.with_action_cards and s.config.with_america and action_card == URBAN_PLANNER:
        result = True
    # cards_for_landmarks (small_city/summer/action_cards/module.yaml)
    if s.config.with_action_cards and s.config.with_landmarks and action_card == ENGINEER:
        result = True
    if s.config.with_action_cards and s.config.with_landmarks and action_card == ARCHITECT:
        result = True
    return result


def value_ring_size(s: State) -> int:
    """The value ring_size (small_city/base/1_special_actions.yaml)."""
    return 8


def phase_choosing_boards(s: State, player: int) -> None:
    """The phase choosing_boards (small_city/base/0_set_up.yaml)."""
    # city_deal (small_city/summer/america/module.yaml)
    if s.config.with_america:
        city_deal_instead_of_choosing_boards(s, player)
    else:
        s.phase = "choosing_boards"
        s.ask(player, choosing_boards_side_options(s), "choosing_boards_side_chosen", (player,))


def choosing_boards_side_chosen(s: State, action: int, side: int, player: int) -> None:
    """The phase choosing_boards, once the player has chosen (small_city/base/0_set_up.yaml)."""
    if action != PASS:
        s.phase = "choosing_boards"
        do_take_board(s, player, side)


def city_deal_instead_of_choosing_boards(s: State, player: int) -> None:
    """What city_deal does instead of choosing_boards (small_city/summer/america/module.yaml)."""
    if any_city_for_city_deal(s, player):
        city_deal_instead_of_choosing_boards_then(s, player)
    elif s.config.option_cities == CHOSEN:
        found: list[int] = []
        for city in s.metered(value_unclaimed(s)):
            gather(found, value_sides(s, city))
        s.phase = "choosing_boards"
        s.stack.append(("city_deal_instead_of_choosing_boards_then", (player,)))
        do_settle(s, player, gathered(found))
    else:
        items = value_unclaimed(s)
        if items:
            city = items[s.below(len(items))]
            s.phase = "choosing_boards"
            s.stack.append(("city_deal_instead_of_choosing_boards_then", (player,)))
            do_settle(s, player, value_sides(s, city))
        else:
            city_deal_instead_of_choosing_boards_then(s, player)


def city_deal_instead_of_choosing_boards_then(s: State, player: int) -> None:
    """What city_deal does instead of choosing_boards, continued (small_city/summer/america/module.yaml)."""
    found: list[int] = []
    for city in s.metered(value_all_cities(s)):
        if s.config.origins[city] in s.seat_modules[player]:
            found.append(city)
    city_deal_instead_of_choosing_boards_loop(s, player, tuple(found))


def city_deal_instead_of_choosing_boards_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """What city_deal does instead of choosing_boards, at the top of a loop."""
    # From small_city/summer/america/module.yaml
    if remaining:
        city = remaining[0]
        remaining = remaining[1:]
        s.phase = "choosing_boards"
        s.stack.append(("city_deal_instead_of_choosing_boards_loop", (player, remaining)))
        do_take_board(s, player, city)


def any_city_for_city_deal(s: State, player: int) -> bool:
    """`no city in all_cities where player has module of city` (small_city/summer/america/module.yaml)."""
    for city in s.metered(value_all_cities(s)):
        if s.config.origins[city] in s.seat_modules[player]:
            return True
    return False


def value_all_cities(s: State) -> tuple[int, ...]:
    """The value all_cities (small_city/summer/america/module.yaml)."""
    return s.config.each_city


def value_unclaimed(s: State) -> tuple[int, ...]:
    """The value unclaimed (small_city/summer/america/module.yaml)."""
    found: list[int] = []
    for city in s.metered(value_all_cities(s)):
        if FRONT[city] == NOTHING and not any_other_for_unclaimed(s, city):
            found.append(city)
    return tuple(found)


def any_other_for_unclaimed(s: State, city: int) -> bool:
    """`no other in sides of city where any player where player has module of other`."""
    # From small_city/summer/america/module.yaml
    for other in s.metered(value_sides(s, city)):
        if any_player_for_unclaimed(s, other):
            return True
    return False


def value_sides(s: State, city: int) -> tuple[int, ...]:
    """The value sides (small_city/summer/america/module.yaml)."""
    found: list[int] = []
    for other in s.metered(value_all_cities(s)):
        if other == city or FRONT[other] == city:
            found.append(other)
    return tuple(found)


def any_player_for_unclaimed(s: State, other: int) -> bool:
    """`any player where player has module of other` (small_city/summer/america/module.yaml)."""
    for player in s.config.players:
        if s.config.origins[other] in s.seat_modules[player]:
            return True
    return False


def choosing_boards_side_options(s: State) -> Options:
    """The options for choosing_boards_side (small_city/base/0_set_up.yaml)."""
    options: Options = {}
    candidates = s.config.each_side
    offer_each(options, DESIGN_CHOICES, candidates)
    return options


def phase_founding(s: State, player: int) -> None:
    """The phase founding (small_city/base/0_set_up.yaml)."""
    s.money[player] = greater(
        0, s.money[player] + item_at(position_in(player, value_turn_order(s)), value_starting_money(s))
    )
    s.phase = "founding"
    s.ask(player, founding_site_options(s, player), "founding_site_chosen", (player,))


def founding_site_chosen(s: State, action: int, site: int, player: int) -> None:
    """The phase founding, once the player has chosen (small_city/base/0_set_up.yaml)."""
    if action == PASS:
        phase_founding_then(s, player)
    else:
        s.phase = "founding"
        s.stack.append(("phase_founding_then", (player,)))
        do_construct(s, player, value_hall_design(s, player), site)


def phase_founding_then(s: State, player: int) -> None:
    """The phase founding, continued (small_city/base/0_set_up.yaml)."""
    do_populate(s, player)
    s.phase = "founding"
    s.stack.append(("phase_founding_then_2", (player,)))
    do_draw_promise(s, player)


def phase_founding_then_2(s: State, player: int) -> None:
    """The phase founding, continued (small_city/base/0_set_up.yaml)."""
    if s.config.option_advanced:
        s.move(s.top(SPECIAL_PILE), PLEDGES + player)


def value_starting_money(s: State) -> tuple[int, ...]:
    """The value starting_money (small_city/base/0_set_up.yaml)."""
    return (6, 7, 7, 8) if s.config.with_beach else (3, 4, 4, 5)


def founding_site_options(s: State, player: int) -> Options:
    """The options for founding_site (small_city/base/0_set_up.yaml)."""
    options: Options = {}
    found: list[int] = []
    hall_design: int | None = None
    for site in s.metered(GRID.placements(SHAPE[value_hall_design(s, player)], value_free(s, player))):
        if hall_design is None:
            hall_design = value_hall_design(s, player)
        if value_allowed(s, player, hall_design, site):
            found.append(site)
    GRID.offer_placements(options, PLACEMENT_CHOICES, found)
    return options


def value_hall_design(s: State, player: int) -> int:
    """The value hall_design (small_city/base/0_set_up.yaml)."""
    # larger_hall (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player]:
        return PALACE
    return CITY_HALL


def value_free(s: State, player: int) -> int:
    """The value free, kept until the table changes (small_city/base/boards.yaml)."""
    key = ("free", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_free(s, player)
    return result


def work_out_free(s: State, player: int) -> int:
    """The value free (small_city/base/boards.yaml)."""
    return value_buildable(s, player) & ~value_blocked(s, player) & ~s.covered(BOROUGH + player)


def value_buildable(s: State, player: int) -> int:
    """The value buildable (small_city/base/boards.yaml)."""
    return (
        STARTING_AREA[s.board[player]]
        | (FIRST_AREA[s.board[player]] if s.enlargements[player] >= 1 else 0)
        | (SECOND_AREA[s.board[player]] if s.enlargements[player] >= 2 else 0)
        | (THIRD_AREA[s.board[player]] if s.enlargements[player] >= 3 else 0)
    )


def value_blocked(s: State, player: int) -> int:
    """The value blocked (small_city/base/boards.yaml)."""
    result = ROCKS[s.board[player]]
    # mountains_block (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player]:
        result |= MOUNTAINS[MEXICO_CITY_MAP]
    # hills_block (small_city/summer/america/san_francisco/module.yaml)
    if SAN_FRANCISCO in s.seat_modules[player]:
        result |= HILLS[SAN_FRANCISCO_MAP]
    # tower_blocks (small_city/summer/america/toronto/module.yaml)
    if TORONTO in s.seat_modules[player]:
        result |= CN_TOWER[TORONTO_MAP]
    return result


def value_allowed(s: State, player: int, building: int, site: int) -> bool:
    """The value allowed (small_city/base/2_build.yaml)."""
    result = True
    # tolls_needed (small_city/base/2_build.yaml)
    if any_material_for_tolls_needed(s, player, site):
        return False
    # homes_avoid_factories (small_city/base/2_build.yaml)
    if building in RESIDENCE_DESIGNS and site & value_factory_area(s, player):
        return False
    # factories_avoid_homes (small_city/base/2_build.yaml)
    if building in FACTORY_DESIGNS and site & value_residential_area(s, player):
        return False
    # water_cells (small_city/base/2_build.yaml)
    if SEA[s.board[player]] != 0 and (site & SEA[s.board[player]]).bit_count() != AFLOAT[building]:
        return False
    # harbor_front (small_city/base/2_build.yaml)
    if building in PORT_DESIGNS and AFLOAT[building] > 1 and any_cell_for_harbor_front(s, player, site):
        return False
    # leisure_avoids_industry (small_city/summer/leisure/module.yaml)
    if (
        s.config.with_leisure
        and building in VENUE_DESIGNS
        and site
        & (
            value_factory_area(s, player)
            | value_refinery_area(s, player)
            | value_harbor_area(s, player)
            | value_warehouse_area(s, player)
        )
    ):
        return False
    # stones_block (small_city/summer/america/mexico_city/module.yaml)
    if (
        MEXICO_CITY in s.seat_modules[player]
        and site & s.loose_stones[player]
        and MATERIALS[building].get(STONE, 0) == 0
    ):
        return False
    # stones_needed (small_city/summer/america/mexico_city/module.yaml)
    if (
        MEXICO_CITY in s.seat_modules[player]
        and s.config.option_no_stone_wasted
        and (site & s.loose_stones[player]).bit_count() > MATERIALS[building].get(STONE, 0)
    ):
        return False
    # quiet_seafront (small_city/summer/america/miami/module.yaml)
    if (
        MIAMI in s.seat_modules[player]
        and (building in SHOP_DESIGNS or building in FACTORY_DESIGNS)
        and site & value_coast(s, player)
    ):
        return False
    # tower_shops (small_city/summer/america/toronto/module.yaml)
    if (
        TORONTO in s.seat_modules[player]
        and building not in SHOP_DESIGNS
        and site & TOWER_SQUARE[TORONTO_MAP]
    ):
        return False
    return result


def any_material_for_tolls_needed(s: State, player: int, site: int) -> bool:
    """`any material in goods where toll(site without cells of borough, material) > stock of material`."""
    # From small_city/base/2_build.yaml
    covered: int | None = None
    for material in GOODS:
        if covered is None:
            covered = s.covered(BOROUGH + player)
        if value_toll(s, player, site & ~covered, material) > value_stock(s, player, material):
            return True
    return False


def value_goods(s: State) -> tuple[int, ...]:
    """The value goods (small_city/base/materials.yaml)."""
    return (WOOD, STONE, METAL)


def value_toll(s: State, player: int, site: int, material: int) -> int:
    """The value toll (small_city/base/materials.yaml)."""
    result = 0
    # river_needs_metal (small_city/summer/america/new_york/module.yaml)
    if NEW_YORK in s.seat_modules[player] and material == METAL:
        result += RIVER_TOLL * (site & RIVER[NEW_YORK_MAP]).bit_count()
    return result


def value_river_toll(s: State) -> int:
    """The value river_toll (small_city/summer/america/new_york/module.yaml)."""
    return 1


def value_stock(s: State, player: int, material: int) -> int:
    """The value stock, kept until the table changes (small_city/base/materials.yaml)."""
    key = ("stock", player, material)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_stock(s, player, material)
    return result


def work_out_stock(s: State, player: int, material: int) -> int:
    """The value stock (small_city/base/materials.yaml)."""
    total = 0
    for store in s.metered(value_stores(s, player)):
        count = 0
        for other in s.metered(s.contents[store]):
            if s.design[other] == material:
                count += 1
        total += count
    return total


def value_stores(s: State, player: int) -> tuple[int, ...]:
    """The value stores, kept until the table changes (small_city/base/materials.yaml)."""
    key = ("stores", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_stores(s, player)
    return result


def work_out_stores(s: State, player: int) -> tuple[int, ...]:
    """The value stores (small_city/base/materials.yaml)."""
    found: list[int] = []
    for building in s.metered(s.contents[BOROUGH + player]):
        design = s.design[building]
        if design in BUILDING_DESIGNS and STORAGE[design] and design not in TOWN_HALL_DESIGNS:
            found.append(building)
    found_town_hall: list[int] = []
    for town_hall in s.metered(s.contents[BOROUGH + player]):
        if s.design[town_hall] in TOWN_HALL_DESIGNS:
            found_town_hall.append(town_hall)
    return united(tuple(found), tuple(found_town_hall))


def value_factory_area(s: State, player: int) -> int:
    """The value factory_area, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("factory_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_factory_area(s, player)
    return result


def work_out_factory_area(s: State, player: int) -> int:
    """The value factory_area (small_city/base/2_build.yaml)."""
    region = 0
    for factory in s.metered(s.contents[BOROUGH + player]):
        if s.design[factory] in FACTORY_DESIGNS:
            region |= value_influence(s, factory)
    return region


def value_influence(s: State, building: int) -> int:
    """The value influence, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("influence", building)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_influence(s, building)
    return result


def work_out_influence(s: State, building: int) -> int:
    """The value influence (small_city/base/2_build.yaml)."""
    return GRID.around(s.footprint[building], value_reach(s, building))


def value_reach(s: State, building: int) -> int:
    """The value reach (small_city/base/2_build.yaml)."""
    result = INFLUENCE_RANGE
    # wider_school (small_city/summer/teachers/module.yaml)
    if (
        s.config.with_teachers
        and s.design_of(building) == SCHOOL
        and any_teacher_for_wider_school(s, building)
    ):
        result += TEACHER_REACH
    return result


def value_influence_range(s: State) -> int:
    """The value influence_range (small_city/base/2_build.yaml)."""
    return 1


def any_teacher_for_wider_school(s: State, building: int) -> bool:
    """`school holds a teacher` (small_city/summer/teachers/module.yaml)."""
    for teacher in s.metered(s.contents[building]):
        if s.design[teacher] == TEACHER:
            return True
    return False


def value_teacher_reach(s: State) -> int:
    """The value teacher_reach (small_city/summer/teachers/module.yaml)."""
    return 1


def value_residential_area(s: State, player: int) -> int:
    """The value residential_area, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("residential_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_residential_area(s, player)
    return result


def work_out_residential_area(s: State, player: int) -> int:
    """The value residential_area (small_city/base/2_build.yaml)."""
    region = 0
    for area in s.metered(value_residential_areas(s, player)):
        region |= area
    return region


def value_residential_areas(s: State, player: int) -> tuple[int, ...]:
    """The value residential_areas, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("residential_areas", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_residential_areas(s, player)
    return result


def work_out_residential_areas(s: State, player: int) -> tuple[int, ...]:
    """The value residential_areas (small_city/base/2_build.yaml)."""
    found: list[int] = []
    for residence in s.metered(s.contents[BOROUGH + player]):
        if s.design[residence] in RESIDENCE_DESIGNS:
            found.append(value_influence(s, residence))
    return tuple(found)


def any_cell_for_harbor_front(s: State, player: int, site: int) -> bool:
    """`any cell in site within sea of board where size of (near(cell, 1) within site within sea of boar..."""
    # From small_city/base/2_build.yaml
    for cell in s.metered(GRID.cells(site & SEA[s.board[player]])):
        if (GRID.near(cell, 1) & site & SEA[s.board[player]]).bit_count() == 1:
            return True
    return False


def value_refinery_area(s: State, player: int) -> int:
    """The value refinery_area, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("refinery_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_refinery_area(s, player)
    return result


def work_out_refinery_area(s: State, player: int) -> int:
    """The value refinery_area (small_city/base/2_build.yaml)."""
    region = 0
    for refinery in s.metered(s.contents[BOROUGH + player]):
        if s.design[refinery] == REFINERY:
            region |= value_influence(s, refinery)
    return region


def value_harbor_area(s: State, player: int) -> int:
    """The value harbor_area, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("harbor_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_harbor_area(s, player)
    return result


def work_out_harbor_area(s: State, player: int) -> int:
    """The value harbor_area (small_city/base/2_build.yaml)."""
    region = 0
    for port in s.metered(s.contents[BOROUGH + player]):
        if s.design[port] in PORT_DESIGNS:
            region |= value_influence(s, port)
    return region


def value_warehouse_area(s: State, player: int) -> int:
    """The value warehouse_area, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("warehouse_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_warehouse_area(s, player)
    return result


def work_out_warehouse_area(s: State, player: int) -> int:
    """The value warehouse_area (small_city/base/2_build.yaml)."""
    region = 0
    for warehouse in s.metered(s.contents[BOROUGH + player]):
        if s.design[warehouse] == WAREHOUSE:
            region |= value_influence(s, warehouse)
    return region


def value_coast(s: State, player: int) -> int:
    """The value coast, kept until the table changes (small_city/base/boards.yaml)."""
    key = ("coast", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_coast(s, player)
    return result


def work_out_coast(s: State, player: int) -> int:
    """The value coast (small_city/base/boards.yaml)."""
    return GRID.around(SEA[s.board[player]], INFLUENCE_RANGE) & value_land(s, s.board[player])


def value_land(s: State, layout: int) -> int:
    """The value land (small_city/base/boards.yaml)."""
    return STARTING_AREA[layout] | FIRST_AREA[layout] | SECOND_AREA[layout] | THIRD_AREA[layout]


def phase_special_actions(s: State, player: int) -> None:
    """The phase special_actions (small_city/base/1_special_actions.yaml)."""
    # arrivals (small_city/summer/america/atlanta/module.yaml)
    found: list[int] = []
    for each_player in s.config.players:
        if ATLANTA in s.seat_modules[each_player]:
            found.append(each_player)
    phase_special_actions_loop(s, player, tuple(found))


def phase_special_actions_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase special_actions, at the top of a loop (small_city/summer/america/atlanta/module.yaml)."""
    if remaining:
        each_player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_special_actions_loop", (player, remaining)))
        if not s.out[each_player]:
            arrivals_before_special_actions(s, each_player)
    else:
        # special_actions (small_city/base/1_special_actions.yaml)
        s.stack.append(("phase_special_actions_then", ()))
        phase_blocking(s, player)


def phase_special_actions_then(s: State) -> None:
    """The phase special_actions, continued (small_city/base/1_special_actions.yaml)."""
    phase_special_actions_loop_2(s, value_turn_order(s))


def phase_special_actions_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase special_actions, at the top of a loop (small_city/base/1_special_actions.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_special_actions_loop_2", (remaining,)))
        phase_picking(s, player)


def arrivals_before_special_actions(s: State, player: int) -> None:
    """What arrivals does before special_actions (small_city/summer/america/atlanta/module.yaml)."""
    found: list[int] = []
    for airport in s.contents[BOROUGH + player]:
        if s.design[airport] == AIRPORT:
            found.append(airport)
    arrivals_before_special_actions_loop(s, player, tuple(found))


def arrivals_before_special_actions_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """What arrivals does before special_actions, at the top of a loop."""
    # From small_city/summer/america/atlanta/module.yaml
    if remaining:
        airport = remaining[0]
        remaining = remaining[1:]
        s.phase = "special_actions"
        s.stack.append(("arrivals_before_special_actions_loop", (player, remaining)))
        do_bring(s, player, SUPPLY + player, airport)


def phase_building(s: State, player: int) -> None:
    """The phase building (small_city/base/2_build.yaml)."""
    s.builds[player] = 0
    phase_building_loop(s, player)


def phase_building_loop(s: State, player: int) -> None:
    """The phase building, at the top of a loop (small_city/base/2_build.yaml)."""
    s.phase = "building"
    s.ask(player, building_action_options(s, player), "building_action_chosen", (player,))


def building_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase building, once the player has chosen (small_city/base/2_build.yaml)."""
    if action == PASS:
        return
    if action < GROW_ACTIONS:
        s.phase = "building"
        s.stack.append(("phase_building_loop", (player,)))
        action_build(s, player, chosen)
    else:
        s.phase = "building"
        s.stack.append(("phase_building_loop", (player,)))
        action_grow(s, player, chosen)


def building_action_options(s: State, player: int) -> Options:
    """The options for building_action (small_city/base/2_build.yaml)."""
    options: Options = {}
    offer_build(s, options, player)
    offer_grow(s, options, player)
    options[PASS] = 0
    return options


def phase_moving(s: State, player: int) -> None:
    """The phase moving (small_city/base/3_move.yaml)."""
    s.spend_steps(45)
    phase_moving_loop(s, value_turn_order(s))


def phase_moving_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase moving, at the top of a loop (small_city/base/3_move.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_moving_loop", (remaining,)))
        phase_walking(s, player)
    else:
        phase_moving_loop_2(s, value_turn_order(s))


def phase_moving_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase moving, at the top of a loop (small_city/base/3_move.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_moving_loop_2", (remaining,)))
        phase_recruiting(s, player)
    else:
        phase_moving_loop_3(s, value_turn_order(s))


def phase_moving_loop_3(s: State, remaining: tuple[int, ...]) -> None:
    """The phase moving, at the top of a loop (small_city/base/3_move.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_moving_loop_3", (remaining,)))
        phase_moving_in(s, player)
    elif s.config.with_teachers:
        phase_moving_loop_4(s, value_turn_order(s))


def phase_moving_loop_4(s: State, remaining: tuple[int, ...]) -> None:
    """The phase moving, at the top of a loop (small_city/summer/teachers/module.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_moving_loop_4", (remaining,)))
        phase_late_hiring(s, player)


def phase_income(s: State, player: int) -> None:
    """The phase income (small_city/base/4_income.yaml)."""
    phase_income_loop(s, value_turn_order(s))


def phase_income_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase income, at the top of a loop (small_city/base/4_income.yaml)."""
    s.spend_steps(44)
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_income_loop", (remaining,)))
        phase_tourism_income(s, player)
    else:
        phase_income_loop_2(s, value_turn_order(s))


def phase_income_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase income, at the top of a loop (small_city/base/4_income.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_income_loop_2", (remaining,)))
        phase_commerce(s, player)
    else:
        phase_income_loop_3(s, value_turn_order(s))


def phase_income_loop_3(s: State, remaining: tuple[int, ...]) -> None:
    """The phase income, at the top of a loop (small_city/base/4_income.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_income_loop_3", (remaining,)))
        phase_industry(s, player)
    elif s.config.with_teachers:
        for player in s.metered(value_turn_order(s)):
            phase_payroll(s, player)


def phase_voting(s: State, player: int) -> None:
    """The phase voting (small_city/base/5_vote.yaml)."""
    s.votes[player] = greater(0, s.votes[player] + value_ballots(s, player))


def value_ballots(s: State, player: int) -> int:
    """The value ballots (small_city/base/5_vote.yaml)."""
    total = 0
    for residence in s.metered(s.contents[BOROUGH + player]):
        if s.design[residence] in RESIDENCE_DESIGNS:
            total += value_tally(s, player, residence)
    result = total
    # students_vote (small_city/base/5_vote.yaml)
    count = 0
    for citizen in s.metered(value_population(s, player)):
        if s.design_of(s.carrier(citizen)) == UNIVERSITY:
            count += 1
    result += STUDENT_VOTES * count
    # day_out (small_city/summer/leisure/module.yaml)
    if s.config.with_leisure:
        citizen_count = 0
        for citizen in s.metered(value_people(s, player)):
            design = s.design[citizen]
            if design in CITIZEN_DESIGNS and s.design_of(s.carrier(citizen)) in VENUE_DESIGNS:
                citizen_count += 1
        result += LEISURE_VOTES * citizen_count
    return result


def value_tally(s: State, player: int, residence: int) -> int:
    """The value tally (small_city/base/5_vote.yaml)."""
    total = 0
    for rank in s.metered(numbers(1, SPOTS[s.design[residence]] - len(value_empty_spots(s, residence)))):
        total += item_at(rank, value_vote_scale(s))
    result = total
    # lodger_votes (small_city/summer/action_cards/module.yaml)
    if s.config.with_action_cards and any_citizen_for_lodger_votes(s, residence):
        result += LEVEL[s.design[residence]]
    # drought (small_city/summer/water_pumps/module.yaml)
    if (
        s.config.with_water_pumps
        and s.round_ >= FIRST_DRY_ROUND
        and not s.footprint[residence] & value_watered(s, player)
    ):
        result = lesser(result, 0)
    return result


def value_empty_spots(s: State, building: int) -> tuple[int, ...]:
    """The value empty_spots, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("empty_spots", building)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_empty_spots(s, building)
    return result


def work_out_empty_spots(s: State, building: int) -> tuple[int, ...]:
    """The value empty_spots (small_city/base/citizens.yaml)."""
    found: list[int] = []
    for spot in s.metered(numbers(1, SPOTS[s.design[building]])):
        if not any_citizen_for_empty_spots(s, building, spot):
            found.append(spot)
    return tuple(found)


def any_citizen_for_empty_spots(s: State, building: int, spot: int) -> bool:
    """`no citizen in building where spot of citizen is spot` (small_city/base/citizens.yaml)."""
    for citizen in s.metered(s.contents[building]):
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS and s.spot[citizen] == spot:
            return True
    return False


def value_vote_scale(s: State) -> tuple[int, ...]:
    """The value vote_scale (small_city/base/5_vote.yaml)."""
    result: tuple[int, ...] = (1, 2, 3, 4, 5)
    # sixth_vote (small_city/summer/urban_expansion/module.yaml)
    if s.config.with_urban_expansion:
        result = joined(result, (SIXTH_CITIZEN_VOTES,))
    return result


def value_sixth_citizen_votes(s: State) -> int:
    """The value sixth_citizen_votes (small_city/summer/urban_expansion/module.yaml)."""
    return 6


def any_citizen_for_lodger_votes(s: State, residence: int) -> bool:
    """`any crowded citizen in residence` (small_city/summer/action_cards/module.yaml)."""
    for citizen in s.metered(s.contents[residence]):
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS and value_crowded(s, citizen):
            return True
    return False


def value_crowded(s: State, citizen: int) -> bool:
    """The value crowded, kept until the table changes (small_city/summer/action_cards/module.yaml)."""
    key = ("crowded", citizen)
    result: bool | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_crowded(s, citizen)
    return result


def work_out_crowded(s: State, citizen: int) -> bool:
    """The value crowded (small_city/summer/action_cards/module.yaml)."""
    return (
        s.design_of(s.carrier(citizen)) in DISTRICT_DESIGNS
        and len(value_roommates(s, s.carrier(citizen), s.spot[citizen])) > 1
    )


def value_roommates(s: State, building: int, spot: int) -> tuple[int, ...]:
    """The value roommates, kept until the table changes (small_city/summer/action_cards/module.yaml)."""
    key = ("roommates", building, spot)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_roommates(s, building, spot)
    return result


def work_out_roommates(s: State, building: int, spot: int) -> tuple[int, ...]:
    """The value roommates (small_city/summer/action_cards/module.yaml)."""
    found: list[int] = []
    for other in s.metered(s.contents[building]):
        if s.spot[other] == spot:
            found.append(other)
    return tuple(found)


def value_first_dry_round(s: State) -> int:
    """The value first_dry_round (small_city/summer/water_pumps/module.yaml)."""
    return 9


def value_watered(s: State, player: int) -> int:
    """The value watered, kept until the table changes (small_city/summer/water_pumps/module.yaml)."""
    key = ("watered", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_watered(s, player)
    return result


def work_out_watered(s: State, player: int) -> int:
    """The value watered (small_city/summer/water_pumps/module.yaml)."""
    region = 0
    pump_range: int | None = None
    for pump in s.metered(s.contents[BOROUGH + player]):
        if s.design[pump] == PUMP:
            if pump_range is None:
                pump_range = value_pump_range(s)
            region |= GRID.near(s.footprint[pump], pump_range)
    return GRID.around(SEA[s.board[player]] | RIVER[s.board[player]], INFLUENCE_RANGE) | region


def value_pump_range(s: State) -> int:
    """The value pump_range (small_city/summer/water_pumps/module.yaml)."""
    return PIPES[PUMP]


def value_student_votes(s: State) -> int:
    """The value student_votes (small_city/base/5_vote.yaml)."""
    return 3


def value_leisure_votes(s: State) -> int:
    """The value leisure_votes (small_city/summer/leisure/module.yaml)."""
    return 5


def value_people(s: State, player: int) -> tuple[int, ...]:
    """The value people (small_city/base/citizens.yaml)."""
    return united(value_population(s, player), value_travellers(s, player))


def value_travellers(s: State, player: int) -> tuple[int, ...]:
    """The value travellers, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("travellers", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_travellers(s, player)
    return result


def work_out_travellers(s: State, player: int) -> tuple[int, ...]:
    """The value travellers (small_city/base/citizens.yaml)."""
    found: list[int] = []
    for neighbour in s.metered(value_neighbours(s, player)):
        for citizen in s.metered(value_crowd(s, neighbour)):
            if s.home[citizen] == player:
                found.append(citizen)
    return gathered(found)


def value_neighbours(s: State, player: int) -> tuple[int, ...]:
    """The value neighbours (small_city/base/citizens.yaml)."""
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        if (
            not s.out[opponent]
            and (opponent == s.config.next_player[player] or opponent == s.config.previous_player[player])
        ):
            found.append(opponent)
    return tuple(found)


def phase_polluting(s: State, player: int) -> None:
    """The phase polluting (small_city/base/6_pollution.yaml)."""
    for each_player in s.metered(value_turn_order(s)):
        phase_measuring(s, each_player)
    phase_polluting_loop(s, player, value_turn_order(s))


def phase_polluting_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase polluting, at the top of a loop (small_city/base/6_pollution.yaml)."""
    if remaining:
        each_player = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_polluting_loop", (player, remaining)))
        phase_dying(s, each_player)
    else:
        for each_player in s.metered(value_turn_order(s)):
            phase_dropping_out(s, each_player)
        if len(value_turn_order(s)) <= 1:
            phase_election(s, player)


def phase_council_meeting(s: State, player: int) -> None:
    """The phase council_meeting (small_city/base/7_council.yaml)."""
    s.phase = "council_meeting"
    s.ask(player, council_meeting_action_options(s, player), "council_meeting_action_chosen", (player,))


def council_meeting_action_chosen(s: State, action: int, track: int, player: int) -> None:
    """The phase council_meeting, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        # lobby (small_city/base/7_council.yaml)
        s.phase = "council_meeting"
        s.ask(player, lobby_column_options(s, player, track), "lobby_column_chosen", (player, track))


def lobby_column_chosen(s: State, action: int, column: int, player: int, track: int) -> None:
    """The phase council_meeting, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        s.phase = "council_meeting"
        s.ask(
            player, lobby_payment_options(s, player, column), "lobby_payment_chosen", (player, track, column)
        )


def lobby_payment_chosen(s: State, action: int, payment: int, player: int, track: int, column: int) -> None:
    """The phase council_meeting, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        s.money[player] -= cost
        s.votes[player] -= cost_2
        s.phase = "council_meeting"
        do_advance(s, player, track, column)


def council_meeting_action_options(s: State, player: int) -> Options:
    """The options for council_meeting_action (small_city/base/7_council.yaml)."""
    options: Options = {}
    # lobby (small_city/base/7_council.yaml)
    found: list[int] = []
    for track in (CONSTRUCTION, ECONOMY, POLITICS, TOURISM):
        if lobby_has_column(s, player, track):
            found.append(track)
    offer_each(options, LOBBY_ACTIONS, found)
    options[PASS] = 0
    return options


def lobby_has_column(s: State, player: int, track: int) -> bool:
    """Whether some column would let lobby be completed (small_city/base/7_council.yaml)."""
    for column in s.metered(value_next_columns(s, player, track)):
        if lobby_has_payment(s, player, column):
            return True
    return False


def value_next_columns(s: State, player: int, row: int) -> tuple[int, ...]:
    """The value next_columns (small_city/base/7_council.yaml)."""
    found: list[int] = []
    for column in s.metered(numbers(1, COLUMNS)):
        if value_disc_for(s, player, row, column) != NOTHING:
            found.append(column)
    return tuple(found)


def value_columns(s: State) -> int:
    """The value columns (small_city/base/7_council.yaml)."""
    return 4


def value_disc_for(s: State, player: int, row: int, column: int) -> int:
    """The value disc_for (small_city/base/7_council.yaml)."""
    for disc in s.metered(s.contents[COUNCIL + player]):
        design = s.design[disc]
        if design in DISC_DESIGNS and s.step[disc] == column - 1 and (column == 1 or s.track[disc] == row):
            return disc
    return NOTHING


def lobby_has_payment(s: State, player: int, column: int) -> bool:
    """Whether some payment would let lobby be completed (small_city/base/7_council.yaml)."""
    for payment in (IN_MONEY, IN_VOTES):
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        if s.money[player] >= cost and s.votes[player] >= cost_2:
            return True
    return False


def value_money_per_column(s: State) -> int:
    """The value money_per_column (small_city/base/7_council.yaml)."""
    return 1


def value_votes_per_column(s: State) -> int:
    """The value votes_per_column (small_city/base/7_council.yaml)."""
    return 2


def lobby_column_options(s: State, player: int, track: int) -> Options:
    """The options for lobby_column (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for column in s.metered(value_next_columns(s, player, track)):
        if lobby_has_payment(s, player, column):
            found.append(column)
    offer_numbers(options, NUMBER_CHOICES, found, low=-100, high=1000)
    return options


def lobby_payment_options(s: State, player: int, column: int) -> Options:
    """The options for lobby_payment (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for payment in (IN_MONEY, IN_VOTES):
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        if s.money[player] >= cost and s.votes[player] >= cost_2:
            found.append(payment)
    offer_each(options, WORD_CHOICES, found)
    return options


def phase_births(s: State, player: int) -> None:
    """The phase births (small_city/summer/new_citizens/module.yaml)."""
    found: list[int] = []
    for clinic in s.contents[BOROUGH + player]:
        if s.design[clinic] == CLINIC:
            found.append(clinic)
    phase_births_loop(s, player, tuple(found))


def phase_births_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase births, at the top of a loop (small_city/summer/new_citizens/module.yaml)."""
    if not remaining:
        return
    clinic = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for citizen in s.metered(value_population(s, player)):
        if s.design_of(s.carrier(citizen)) in RESIDENCE_DESIGNS:
            found.append(citizen)
    phase_births_loop_2(s, player, clinic, tuple(found), remaining)


def phase_births_loop_2(
    s: State, player: int, clinic: int, singles: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The phase births, at the top of a loop (small_city/summer/new_citizens/module.yaml)."""
    if any_citizen_for_births(s, singles):
        parent = first_citizen_for_births(s, singles)
        items = value_partners(s, parent, singles)
        singles = without(singles, (parent, items[0] if items else NOTHING))
        s.phase = "births"
        s.stack.append(("phase_births_loop_2", (player, clinic, singles, remaining)))
        do_bring(s, player, SUPPLY + player, clinic)
    elif remaining:
        s.stack.append(("phase_births_loop", (player, remaining)))


def any_citizen_for_births(s: State, singles: tuple[int, ...]) -> bool:
    """`any citizen in singles where partners(citizen, singles) is not empty`."""
    # From small_city/summer/new_citizens/module.yaml
    for citizen in s.metered(singles):
        if s.design_of(citizen) in CITIZEN_DESIGNS and value_partners(s, citizen, singles):
            return True
    return False


def value_partners(s: State, citizen: int, singles: tuple[int, ...]) -> tuple[int, ...]:
    """The value partners, kept until the table changes (small_city/summer/new_citizens/module.yaml)."""
    key = ("partners", citizen, singles)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_partners(s, citizen, singles)
    return result


def work_out_partners(s: State, citizen: int, singles: tuple[int, ...]) -> tuple[int, ...]:
    """The value partners (small_city/summer/new_citizens/module.yaml)."""
    found: list[int] = []
    near: int | None = None
    perch: int | None = None
    for other in s.metered(singles):
        if not (s.carrier(other) == s.carrier(citizen) and s.design_of(other) != s.design_of(citizen)):
            continue
        if near is None:
            near = GRID.near(value_perch(s, citizen), 1)
        if perch is None:
            perch = value_perch(s, citizen)
        if not value_perch(s, other) & ~(near & ~perch):
            found.append(other)
    return tuple(found)


def value_perch(s: State, citizen: int) -> int:
    """The value perch, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("perch", citizen)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_perch(s, citizen)
    return result


def work_out_perch(s: State, citizen: int) -> int:
    """The value perch (small_city/base/citizens.yaml)."""
    return item_at(s.spot[citizen], GRID.cells(s.footprint[s.carrier(citizen)]))


def first_citizen_for_births(s: State, singles: tuple[int, ...]) -> int:
    """`first citizen in singles where partners(citizen, singles) is not empty by lowest size of partner..."""
    # From small_city/summer/new_citizens/module.yaml
    best = NOTHING
    best_key = 0
    is_first = True
    for citizen in s.metered(singles):
        if not (s.design_of(citizen) in CITIZEN_DESIGNS and value_partners(s, citizen, singles)):
            continue
        key = len(value_partners(s, citizen, singles))
        if is_first or key < best_key:
            best = citizen
            best_key = key
            is_first = False
    return best


def phase_mayors_visit(s: State, player: int) -> None:
    """The phase mayors_visit (small_city/base/8_mayor.yaml)."""
    s.spend_steps(47)
    phase_passing_the_mayor(s, player)
    found: list[int] = []
    for each_player in s.config.players:
        for mayor_figure in s.contents[BOROUGH + each_player]:
            if s.design[mayor_figure] == MAYOR_FIGURE:
                found.append(mayor_figure)
    s.move_all(gathered(found), WINGS)
    for each_player in s.config.players:
        found_card: list[int] = []
        for card in s.metered(united(s.contents[OFFICE + each_player], s.contents[DRAWER + each_player])):
            if s.design[card] in CARD_DESIGNS:
                found_card.append(card)
        for card in s.metered(tuple(found_card)):
            s.move(card, RING, spot=s.spot[card])


def do_settle(s: State, player: int, offer: tuple[int, ...]) -> None:
    """The procedure settle (small_city/summer/america/module.yaml)."""
    s.ask(player, settle_city_options(s, offer), "settle_city_chosen", (player, offer))


def settle_city_chosen(s: State, action: int, city: int, player: int, offer: tuple[int, ...]) -> None:
    """The procedure settle, once the player has chosen (small_city/summer/america/module.yaml)."""
    if action != PASS:
        s.give(s.config.origins[city], player)


def settle_city_options(s: State, offer: tuple[int, ...]) -> Options:
    """The options for settle_city (small_city/summer/america/module.yaml)."""
    options: Options = {}
    found: list[int] = []
    for city in s.metered(offer):
        if city in CITY_DESIGNS:
            found.append(city)
    offer_each(options, DESIGN_CHOICES, found)
    return options


def do_take_board(s: State, player: int, layout: int) -> None:
    """The procedure take_board (small_city/base/0_set_up.yaml)."""
    take_board_itself(s, player, layout)
    # printed_airport (small_city/summer/america/atlanta/module.yaml)
    if ATLANTA in s.seat_modules[player]:
        s.stack.append(("do_take_board_then", (player,)))
        printed_airport_after_take_board(s, player)
    else:
        do_take_board_then(s, player)


def do_take_board_then(s: State, player: int) -> None:
    """The procedure take_board, continued (small_city/summer/america/houston/module.yaml)."""
    if HOUSTON in s.seat_modules[player]:
        s.stack.append(("do_take_board_then_2", (player,)))
        printed_industry_after_take_board(s, player)
    else:
        do_take_board_then_2(s, player)


def do_take_board_then_2(s: State, player: int) -> None:
    """The procedure take_board, continued (small_city/summer/america/new_york/module.yaml)."""
    if NEW_YORK in s.seat_modules[player]:
        s.stack.append(("do_take_board_then_3", (player,)))
        printed_central_park_after_take_board(s, player)
    else:
        do_take_board_then_3(s, player)


def do_take_board_then_3(s: State, player: int) -> None:
    """The procedure take_board, continued (small_city/summer/america/quebec/module.yaml)."""
    if QUEBEC in s.seat_modules[player]:
        s.stack.append(("do_take_board_then_4", (player,)))
        printed_harbor_after_take_board(s, player)
    else:
        do_take_board_then_4(s, player)


def do_take_board_then_4(s: State, player: int) -> None:
    """The procedure take_board, continued (small_city/summer/america/san_francisco/module.yaml)."""
    if SAN_FRANCISCO in s.seat_modules[player]:
        s.stack.append(("do_take_board_then_5", (player,)))
        printed_park_after_take_board(s, player)
    else:
        do_take_board_then_5(s, player)


def do_take_board_then_5(s: State, player: int) -> None:
    """The procedure take_board, continued (small_city/summer/america/toronto/module.yaml)."""
    if TORONTO in s.seat_modules[player]:
        dirty_start_after_take_board(s, player)


def take_board_itself(s: State, player: int, layout: int) -> None:
    """The procedure take_board itself (small_city/base/0_set_up.yaml)."""
    s.board[player] = layout
    s.memo.clear()


def printed_airport_after_take_board(s: State, player: int) -> None:
    """What printed_airport does after take_board (small_city/summer/america/atlanta/module.yaml)."""
    do_construct(s, player, AIRPORT, RUNWAY[ATLANTA_MAP])


def printed_industry_after_take_board(s: State, player: int) -> None:
    """What printed_industry does after take_board (small_city/summer/america/houston/module.yaml)."""
    s.stack.append(("printed_industry_after_take_board_then", (player,)))
    do_construct(s, player, FACTORY3, OIL_WORKS[HOUSTON_MAP])


def printed_industry_after_take_board_then(s: State, player: int) -> None:
    """What printed_industry does after take_board, continued."""
    # From small_city/summer/america/houston/module.yaml
    s.stack.append(("printed_industry_after_take_board_then_2", (player,)))
    do_construct(s, player, WAREHOUSE, NORTH_DEPOT[HOUSTON_MAP])


def printed_industry_after_take_board_then_2(s: State, player: int) -> None:
    """What printed_industry does after take_board, continued."""
    # From small_city/summer/america/houston/module.yaml
    do_construct(s, player, WAREHOUSE, WEST_DEPOT[HOUSTON_MAP])


def printed_central_park_after_take_board(s: State, player: int) -> None:
    """What printed_central_park does after take_board (small_city/summer/america/new_york/module.yaml)."""
    do_construct(s, player, CENTRAL_PARK, PARK_LAWNS[NEW_YORK_MAP])


def printed_harbor_after_take_board(s: State, player: int) -> None:
    """What printed_harbor does after take_board (small_city/summer/america/quebec/module.yaml)."""
    do_construct(s, player, OLD_HARBOR, OLD_DOCKS[QUEBEC_MAP])


def printed_park_after_take_board(s: State, player: int) -> None:
    """What printed_park does after take_board (small_city/summer/america/san_francisco/module.yaml)."""
    do_construct(s, player, PARK3, GOLDEN_GATE_PARK[SAN_FRANCISCO_MAP])


def dirty_start_after_take_board(s: State, player: int) -> None:
    """What dirty_start does after take_board (small_city/summer/america/toronto/module.yaml)."""
    s.pollution[player] = TORONTO_POLLUTION


def value_toronto_pollution(s: State) -> int:
    """The value toronto_pollution (small_city/summer/america/toronto/module.yaml)."""
    return 5


def do_construct(s: State, player: int, plan: int, site: int) -> None:
    """The procedure construct (small_city/base/2_build.yaml)."""
    construct_itself(s, player, plan, site)
    # first_tenant (small_city/base/2_build.yaml)
    if plan == R1:
        s.stack.append(("do_construct_then", (player, plan, site)))
        first_tenant_after_construct(s, player)
    else:
        do_construct_then(s, player, plan, site)


def do_construct_then(s: State, player: int, plan: int, site: int) -> None:
    """The procedure construct, continued (small_city/summer/workers/module.yaml)."""
    if s.config.with_workers and plan in PORT_DESIGNS:
        worker_arrives_after_construct(s, player)
    # stones_block (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player]:
        stones_block_after_construct(s, player, site)


def construct_itself(s: State, player: int, plan: int, site: int) -> None:
    """The procedure construct itself (small_city/base/2_build.yaml)."""
    s.create(plan, BOROUGH + player, footprint=site)


def first_tenant_after_construct(s: State, player: int) -> None:
    """What first_tenant does after construct (small_city/base/2_build.yaml)."""
    do_bring(s, player, value_hall(s, player), s.top(BOROUGH + player))


def value_hall(s: State, player: int) -> int:
    """The value hall, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("hall", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_hall(s, player)
    return result


def work_out_hall(s: State, player: int) -> int:
    """The value hall (small_city/base/citizens.yaml)."""
    for town_hall in s.metered(s.contents[BOROUGH + player]):
        if s.design[town_hall] in TOWN_HALL_DESIGNS:
            return town_hall
    return NOTHING


def worker_arrives_after_construct(s: State, player: int) -> None:
    """What worker_arrives does after construct (small_city/summer/workers/module.yaml)."""
    s.move_all(s.contents[QUAY + player], s.top(BOROUGH + player))


def stones_block_after_construct(s: State, player: int, site: int) -> None:
    """What stones_block does after construct (small_city/summer/america/mexico_city/module.yaml)."""
    s.loose_stones[player] &= ~site


def do_populate(s: State, player: int) -> None:
    """The procedure populate (small_city/base/0_set_up.yaml)."""
    found: list[int] = []
    for citizen in s.contents[SUPPLY + player]:
        if s.design[citizen] in CITIZEN_DESIGNS:
            found.append(citizen)
    for citizen in s.metered(tuple(found)):
        count = 0
        for other in s.metered(s.contents[value_hall(s, player)]):
            if s.design[other] == s.design[citizen]:
                count += 1
        if count < IN_HALL[s.design[citizen]]:
            s.move(citizen, value_hall(s, player))
            continue
        other_count = 0
        for other in s.metered(s.contents[CAREER + player]):
            if s.design[other] == s.design[citizen]:
                other_count += 1
        if other_count < IN_CAREER[s.design[citizen]]:
            s.move(citizen, CAREER + player)


def do_draw_promise(s: State, player: int) -> None:
    """The procedure draw_promise (small_city/base/promises.yaml)."""
    s.ask(player, draw_promise_choice_options(s), "draw_promise_choice_chosen", (player,))


def draw_promise_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The procedure draw_promise, once the player has chosen (small_city/base/promises.yaml)."""
    if action == PASS:
        return
    if action < MEDIUM_ACTIONS:
        s.move(s.top(EASY_PILE), PLEDGES + player)
    elif action < HARD_ACTIONS:
        s.move(s.top(MEDIUM_PILE), PLEDGES + player)
    else:
        s.move(s.top(HARD_PILE), PLEDGES + player)


def draw_promise_choice_options(s: State) -> Options:
    """The options for draw_promise_choice (small_city/base/promises.yaml)."""
    options: Options = {}
    if s.contents[EASY_PILE]:
        options[EASY_ACTIONS] = 0
    if s.contents[MEDIUM_PILE]:
        options[MEDIUM_ACTIONS] = 0
    if s.contents[HARD_PILE]:
        options[HARD_ACTIONS] = 0
    return options


def do_bring(s: State, player: int, place: int, building: int) -> None:
    """The procedure bring (small_city/base/citizens.yaml)."""
    if any_citizen_for_bring(s, place) and value_roomy(s, building):
        s.stack.append(("do_bring_then", (building,)))
        do_single_out(s, player, place)


def do_bring_then(s: State, building: int) -> None:
    """The procedure bring, continued (small_city/base/citizens.yaml)."""
    if STORAGE[s.design[building]]:
        s.move(s.newcomer, building)
    else:
        s.move(s.newcomer, building, spot=item_at(1, value_empty_spots(s, building)))


def any_citizen_for_bring(s: State, place: int) -> bool:
    """`place holds a citizen` (small_city/base/citizens.yaml)."""
    for citizen in s.contents[place]:
        if s.design[citizen] in CITIZEN_DESIGNS:
            return True
    return False


def value_roomy(s: State, building: int) -> bool:
    """The value roomy, kept until the table changes (small_city/base/citizens.yaml)."""
    key = ("roomy", building)
    result: bool | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_roomy(s, building)
    return result


def work_out_roomy(s: State, building: int) -> bool:
    """The value roomy (small_city/base/citizens.yaml)."""
    count = 0
    for token in s.metered(s.contents[building]):
        if s.design[token] in TOKEN_DESIGNS:
            count += 1
    return count < SPOTS[s.design[building]]


def phase_blocking(s: State, player: int) -> None:
    """The phase blocking (small_city/base/1_special_actions.yaml)."""
    items = value_turn_order(s)
    acting_player = known(items[-1] if items else NOTHING)
    s.phase = "blocking"
    s.ask(acting_player, blocking_site_options(s), "blocking_site_chosen", ())


def blocking_site_chosen(s: State, action: int, site: int) -> None:
    """The phase blocking, once the player has chosen (small_city/base/1_special_actions.yaml)."""
    if action != PASS:
        s.move(s.top(WINGS), BOROUGH + s.host, footprint=site)


def blocking_site_options(s: State) -> Options:
    """The options for blocking_site (small_city/base/1_special_actions.yaml)."""
    options: Options = {}
    candidates = GRID.placements(SHAPE[MAYOR_FIGURE], value_vacant(s, s.host))
    GRID.offer_placements(options, PLACEMENT_CHOICES, candidates)
    return options


def value_vacant(s: State, player: int) -> int:
    """The value vacant (small_city/base/boards.yaml)."""
    result = value_free(s, player)
    # stones_block (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player]:
        result &= ~s.loose_stones[player]
    return result


def blocking_site_chosen_on(s: State) -> int:
    """Whose cells these are (small_city/base/1_special_actions.yaml)."""
    return s.host


def phase_picking(s: State, player: int) -> None:
    """The phase picking (small_city/base/1_special_actions.yaml)."""
    s.phase = "picking"
    s.ask(player, picking_action_options(s, player), "picking_action_chosen", (player,))


def picking_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase picking, once the player has chosen (small_city/base/1_special_actions.yaml)."""
    if action != PASS:
        s.phase = "picking"
        action_pick(s, player, chosen)


def picking_action_options(s: State, player: int) -> Options:
    """The options for picking_action (small_city/base/1_special_actions.yaml)."""
    options: Options = {}
    offer_pick(s, options, player)
    return options


def action_build(s: State, player: int, building: int) -> None:
    """The action build (small_city/base/2_build.yaml)."""
    s.ask(player, build_site_options(s, player, building), "build_site_chosen", (player, building))


def build_site_chosen(s: State, action: int, site: int, player: int, building: int) -> None:
    """The action build, once the player has chosen (small_city/base/2_build.yaml)."""
    s.spend_steps(47)
    if action != PASS:
        cost = greater(0, value_cost(s, player, building, site))
        s.money[player] -= cost
        s.stack.append(("action_build_then", (player, building, site)))
        build_itself(s, player, building, site)


def action_build_then(s: State, player: int, building: int, site: int) -> None:
    """The action build, continued (small_city/base/2_build.yaml)."""
    if CULTURAL_FIELD[building]:
        cultural_votes_after_build(s, player, site)
    # architect (small_city/base/action_cards.yaml)
    for this in s.lasting[player].get(ARCHITECT, ()):
        if CULTURAL_FIELD[building]:
            architect_after_build(s, player, this)
    # landmark_fame (small_city/summer/landmarks/module.yaml)
    if s.config.with_landmarks and building in LANDMARK_DESIGNS:
        landmark_fame_after_build(s, player)


def build_site_options(s: State, player: int, building: int) -> Options:
    """The options for build_site (small_city/base/2_build.yaml)."""
    options: Options = {}
    found: list[int] = []
    crafted: bool | None = None
    for site in s.metered(GRID.placements(SHAPE[building], value_ground(s, player, building))):
        s.spend_steps(41)
        # materials_needed (small_city/base/2_build.yaml)
        if crafted is None:
            crafted = value_crafted(s, building)
        if crafted and not value_payable(s, player, building, site):
            continue
        if not value_placeable(s, player, building, site):
            continue
        if s.money[player] >= value_cost(s, player, building, site):
            found.append(site)
    GRID.offer_placements(options, PLACEMENT_CHOICES, found)
    return options


def value_ground(s: State, player: int, building: int) -> int:
    """The value ground (small_city/base/2_build.yaml)."""
    result = value_free(s, player)
    # water_cells (small_city/base/2_build.yaml)
    if AFLOAT[building] != 0:
        result |= SEA[s.board[player]] & ~s.covered(BOROUGH + player)
    return result


def value_crafted(s: State, building: int) -> bool:
    """The value crafted, kept for good (small_city/base/materials.yaml)."""
    key = ("crafted", building)
    result: bool | None = s.config.memo.get(key)
    if result is None:
        result = s.config.memo[key] = work_out_crafted(s, building)
    return result


def work_out_crafted(s: State, building: int) -> bool:
    """The value crafted (small_city/base/materials.yaml)."""
    for material in GOODS:
        if MATERIALS[building].get(material, 0) > 0:
            return True
    return False


def value_payable(s: State, player: int, building: int, site: int) -> bool:
    """The value payable (small_city/base/materials.yaml)."""
    total = 0
    for material in GOODS:
        total += greater(
            0,
            value_bill(s, player, building, site, material)
            + value_toll(s, player, site, material)
            - value_stock(s, player, material),
        )
    return total <= value_discount(s, player, building, site)


def value_bill(s: State, player: int, building: int, site: int, material: int) -> int:
    """The value bill (small_city/base/materials.yaml)."""
    return greater(0, MATERIALS[building].get(known(material), 0) - value_found(s, player, site, material))


def value_found(s: State, player: int, site: int, material: int) -> int:
    """The value found (small_city/base/materials.yaml)."""
    result = 0
    # stones_count (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player] and material == STONE:
        result += (site & s.loose_stones[player]).bit_count()
    return result


def value_discount(s: State, player: int, building: int, site: int) -> int:
    """The value discount (small_city/base/materials.yaml)."""
    result = 0
    # architect (small_city/base/action_cards.yaml)
    for _ in s.lasting[player].get(ARCHITECT, ()):
        s.spend_steps(1)
        if CULTURAL_FIELD[building]:
            result += ARCHITECT_DISCOUNT
    # highway_delivers (small_city/summer/america/houston/module.yaml)
    if HOUSTON in s.seat_modules[player] and CULTURAL_FIELD[building] and site & HIGHWAY[HOUSTON_MAP]:
        result += HIGHWAY_DISCOUNT
    return result


def value_architect_discount(s: State) -> int:
    """The value architect_discount (small_city/base/action_cards.yaml)."""
    return 1


def value_highway_discount(s: State) -> int:
    """The value highway_discount (small_city/summer/america/houston/module.yaml)."""
    return 1


def value_placeable(s: State, player: int, building: int, site: int) -> bool:
    """The value placeable (small_city/base/2_build.yaml)."""
    s.spend_steps(74)
    result = value_supported(s, player, building, site) and value_allowed(s, player, building, site)
    # seafront_first (small_city/summer/america/miami/module.yaml)
    if (
        MIAMI in s.seat_modules[player]
        and building in RESIDENCE_DESIGNS
        and value_seafront_has_room(s, player)
        and not value_on_seafront(s, player, site)
    ):
        return False
    return result


def value_supported(s: State, player: int, building: int, site: int) -> bool:
    """The value supported (small_city/base/2_build.yaml)."""
    result = True
    # homes_need_culture (small_city/base/2_build.yaml)
    if building in RESIDENCE_DESIGNS:
        count = 0
        for area in s.metered(value_cultural_areas(s, player)):
            if area & site:
                count += 1
        if count < CULTURE_NEEDED[building]:
            return False
    # shops_need_customers (small_city/base/2_build.yaml)
    if building in SHOP_DESIGNS:
        count = 0
        for area in s.metered(value_residential_areas(s, player)):
            if area & site:
                count += 1
        if count < HOMES_NEEDED[building]:
            return False
    # factories_need_suppliers (small_city/base/2_build.yaml)
    if building in FACTORY_DESIGNS and not site & value_warehouse_area(s, player):
        return False
    if building in FACTORY_DESIGNS and LEVEL[building] >= 2 and not site & value_refinery_area(s, player):
        return False
    if building in FACTORY_DESIGNS and LEVEL[building] >= 3 and not site & value_harbor_area(s, player):
        return False
    # leisure_needs_company (small_city/summer/leisure/module.yaml)
    if s.config.with_leisure and building in VENUE_DESIGNS and not site & value_pleasant_area(s, player):
        return False
    return result


def value_cultural_areas(s: State, player: int) -> tuple[int, ...]:
    """The value cultural_areas, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("cultural_areas", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_cultural_areas(s, player)
    return result


def work_out_cultural_areas(s: State, player: int) -> tuple[int, ...]:
    """The value cultural_areas (small_city/base/2_build.yaml)."""
    found: list[int] = []
    for building in s.metered(s.contents[BOROUGH + player]):
        design = s.design[building]
        if design in BUILDING_DESIGNS and CULTURAL_FIELD[design]:
            found.append(value_influence(s, building))
    result: tuple[int, ...] = tuple(found)
    # sea_view (small_city/summer/beach/module.yaml)
    if s.config.with_beach:
        result = joined(result, (value_coast(s, player),))
    # ocean_view (small_city/summer/america/miami/module.yaml)
    if MIAMI in s.seat_modules[player]:
        result = joined(result, (value_coast(s, player),))
    return result


def value_pleasant_area(s: State, player: int) -> int:
    """The value pleasant_area, kept until the table changes (small_city/summer/leisure/module.yaml)."""
    key = ("pleasant_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_pleasant_area(s, player)
    return result


def work_out_pleasant_area(s: State, player: int) -> int:
    """The value pleasant_area (small_city/summer/leisure/module.yaml)."""
    region = 0
    for shop in s.metered(s.contents[BOROUGH + player]):
        if s.design[shop] in SHOP_DESIGNS:
            region |= value_influence(s, shop)
    park_region = 0
    for park in s.metered(s.contents[BOROUGH + player]):
        if s.design[park] in PARK_DESIGNS:
            park_region |= value_influence(s, park)
    return value_residential_area(s, player) & region & park_region


def value_seafront_has_room(s: State, player: int) -> bool:
    """The value seafront_has_room, kept until the table changes."""
    # From small_city/summer/america/miami/module.yaml
    key = ("seafront_has_room", player)
    result: bool | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_seafront_has_room(s, player)
    return result


def work_out_seafront_has_room(s: State, player: int) -> bool:
    """The value seafront_has_room (small_city/summer/america/miami/module.yaml)."""
    return (value_free(s, player) & value_coast(s, player)) != 0


def value_on_seafront(s: State, player: int, site: int) -> bool:
    """The value on_seafront (small_city/summer/america/miami/module.yaml)."""
    return not site & ~value_coast(s, player)


def value_cost(s: State, player: int, building: int, site: int) -> int:
    """The value cost (small_city/base/2_build.yaml)."""
    result = base_cost(s, player, building, site)
    # mediator (small_city/base/action_cards.yaml)
    for _ in s.lasting[player].get(MEDIATOR, ()):
        s.spend_steps(2)
        if value_priced(s, building):
            result -= MEDIATOR_DISCOUNT
    for _ in s.lasting[player].get(MEDIATOR, ()):
        s.spend_steps(2)
        if value_priced(s, building):
            result = greater(result, MEDIATOR_FLOOR)
    return result


def base_cost(s: State, player: int, building: int, site: int) -> int:
    """The value cost, before it is modified (small_city/base/2_build.yaml)."""
    # land_prices (small_city/summer/america/houston/module.yaml)
    if HOUSTON in s.seat_modules[player] and value_priced(s, building):
        return (
            DOWNTOWN_PRICE * (site & DOWNTOWN[HOUSTON_MAP]).bit_count()
            + BELTWAY_PRICE * (site & BELTWAY[HOUSTON_MAP]).bit_count()
            + SUBURB_PRICE * (site & ~DOWNTOWN[HOUSTON_MAP] & ~BELTWAY[HOUSTON_MAP]).bit_count()
        )
    return PRICE[building] + value_surcharge(s, player, site)


def value_priced(s: State, building: int) -> bool:
    """The value priced (small_city/base/2_build.yaml)."""
    return PRICE[building] > 0


def value_downtown_price(s: State) -> int:
    """The value downtown_price (small_city/summer/america/houston/module.yaml)."""
    return 3


def value_beltway_price(s: State) -> int:
    """The value beltway_price (small_city/summer/america/houston/module.yaml)."""
    return 2


def value_suburb_price(s: State) -> int:
    """The value suburb_price (small_city/summer/america/houston/module.yaml)."""
    return 1


def value_surcharge(s: State, player: int, site: int) -> int:
    """The value surcharge, kept until the table changes (small_city/base/2_build.yaml)."""
    key = ("surcharge", player, site)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_surcharge(s, player, site)
    return result


def work_out_surcharge(s: State, player: int, site: int) -> int:
    """The value surcharge (small_city/base/2_build.yaml)."""
    result = 0
    # dear_coast (small_city/summer/beach/module.yaml)
    if s.config.with_beach:
        result += COASTAL_SURCHARGE * (site & value_coast(s, player)).bit_count()
    return result


def value_coastal_surcharge(s: State) -> int:
    """The value coastal_surcharge (small_city/summer/beach/module.yaml)."""
    return 1


def value_mediator_discount(s: State) -> int:
    """The value mediator_discount (small_city/base/action_cards.yaml)."""
    return 1


def value_mediator_floor(s: State) -> int:
    """The value mediator_floor (small_city/base/action_cards.yaml)."""
    return 1


def build_itself(s: State, player: int, building: int, site: int) -> None:
    """The action build itself (small_city/base/2_build.yaml)."""
    s.stack.append(("build_itself_then", (player, building, site)))
    do_pay_materials(s, player, building, site)


def build_itself_then(s: State, player: int, building: int, site: int) -> None:
    """The action build itself, continued (small_city/base/2_build.yaml)."""
    s.builds[player] += 1
    do_construct(s, player, building, site)


def cultural_votes_after_build(s: State, player: int, site: int) -> None:
    """What cultural_votes does after build (small_city/base/2_build.yaml)."""
    s.votes[player] = greater(0, s.votes[player] + VOTES_PER_CULTURAL_CELL * site.bit_count())


def value_votes_per_cultural_cell(s: State) -> int:
    """The value votes_per_cultural_cell (small_city/base/2_build.yaml)."""
    return 2


def architect_after_build(s: State, player: int, this: int) -> None:
    """What architect does after build (small_city/base/action_cards.yaml)."""
    do_put_away(s, player, this)


def landmark_fame_after_build(s: State, player: int) -> None:
    """What landmark_fame does after build (small_city/summer/landmarks/module.yaml)."""
    landmark_fame_after_build_loop(s, player, LANDMARK_STEPS)


def landmark_fame_after_build_loop(s: State, player: int, times: int) -> None:
    """What landmark_fame does after build, at the top of a loop (small_city/summer/landmarks/module.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, landmark_fame_track_options(s, player), "landmark_fame_track_chosen", (player, times))


def landmark_fame_track_chosen(s: State, action: int, track: int, player: int, times: int) -> None:
    """What landmark_fame does after build, once the player has chosen."""
    # From small_city/summer/landmarks/module.yaml
    if action == PASS:
        landmark_fame_after_build_loop(s, player, times)
    else:
        s.ask(
            player,
            landmark_fame_column_options(s, player, track),
            "landmark_fame_column_chosen",
            (player, track, times),
        )


def landmark_fame_column_chosen(
    s: State, action: int, column: int, player: int, track: int, times: int
) -> None:
    """What landmark_fame does after build, once the player has chosen."""
    # From small_city/summer/landmarks/module.yaml
    if action == PASS:
        landmark_fame_after_build_loop(s, player, times)
    else:
        s.stack.append(("landmark_fame_after_build_loop", (player, times)))
        do_advance(s, player, track, column)


def value_landmark_steps(s: State) -> int:
    """The value landmark_steps (small_city/summer/landmarks/module.yaml)."""
    return 2


def landmark_fame_track_options(s: State, player: int) -> Options:
    """The options for landmark_fame_track (small_city/summer/landmarks/module.yaml)."""
    options: Options = {}
    found: list[int] = []
    for track in (CONSTRUCTION, ECONOMY, POLITICS, TOURISM):
        if (track == ECONOMY or track == TOURISM) and landmark_fame_has_column(s, player, track):
            found.append(track)
    offer_each(options, WORD_CHOICES, found)
    return options


def landmark_fame_has_column(s: State, player: int, track: int) -> bool:
    """Whether some column would let landmark_fame be completed (small_city/summer/landmarks/module.yaml)."""
    for _ in s.metered(value_next_columns(s, player, track)):
        return True
    return False


def landmark_fame_column_options(s: State, player: int, track: int) -> Options:
    """The options for landmark_fame_column (small_city/summer/landmarks/module.yaml)."""
    options: Options = {}
    candidates = value_next_columns(s, player, track)
    offer_numbers(options, NUMBER_CHOICES, candidates, low=-100, high=1000)
    return options


def action_grow(s: State, player: int, district: int) -> None:
    """The action grow (small_city/base/2_build.yaml)."""
    successor = s.config.field_grows_into[s.design[district]]
    plot = s.footprint[district]
    s.ask(
        player,
        grow_site_options(s, player, successor, plot),
        "grow_site_chosen",
        (player, district, successor, plot),
    )


def grow_site_chosen(
    s: State, action: int, site: int, player: int, district: int, successor: int, plot: int
) -> None:
    """The action grow, once the player has chosen (small_city/base/2_build.yaml)."""
    if action != PASS:
        cost = greater(0, value_surcharge(s, player, site & ~plot))
        s.money[player] -= cost
        do_pay_tolls(s, player, site & ~plot)
        do_enlarge(s, player, district, site)


def grow_site_options(s: State, player: int, successor: int, plot: int) -> Options:
    """The options for grow_site (small_city/base/2_build.yaml)."""
    options: Options = {}
    found: list[int] = []
    for site in s.metered(
        GRID.placements(SHAPE[successor], plot | value_ground(s, player, successor) & GRID.near(plot, 1))
    ):
        s.spend_steps(44)
        if not (not plot & ~site and value_allowed(s, player, successor, site)):
            continue
        if s.money[player] >= value_surcharge(s, player, site & ~plot):
            found.append(site)
    GRID.offer_placements(options, PLACEMENT_CHOICES, found)
    return options


def offer_build(s: State, options: Options, player: int) -> None:
    """The options for the action build (small_city/base/2_build.yaml)."""
    # few_buildings (small_city/base/2_build.yaml)
    if s.builds[player] >= BUILD_LIMIT:
        return
    found: list[int] = []
    for building in s.metered(s.config.each_building):
        s.spend_steps(120)
        if ORIGIN[building] != BOUGHT:
            continue
        # money_needed (small_city/base/2_build.yaml)
        if s.money[player] < value_cost(s, player, building, 0):
            continue
        # materials_needed (small_city/base/2_build.yaml)
        if value_crafted(s, building) and not value_within_means(s, player, building):
            continue
        if (
            value_available(s, player, building)
            and value_supported(s, player, building, value_ground(s, player, building))
            and build_has_site(s, player, building)
        ):
            found.append(building)
    offer_each(options, BUILD_ACTIONS, found)


def value_build_limit(s: State) -> int:
    """The value build_limit (small_city/base/2_build.yaml)."""
    return 3


def value_within_means(s: State, player: int, building: int) -> bool:
    """The value within_means (small_city/base/materials.yaml)."""
    total = 0
    free: int | None = None
    for material in GOODS:
        if free is None:
            free = value_free(s, player)
        total += greater(
            0, value_bill(s, player, building, free, material) - value_stock(s, player, material)
        )
    return total <= value_discount(s, player, building, value_free(s, player))


def value_available(s: State, player: int, building: int) -> bool:
    """The value available (small_city/base/2_build.yaml)."""
    result = True
    # one_per_borough (small_city/base/2_build.yaml)
    if UNIQUE[building] and any_other_for_one_per_borough(s, player, building):
        return False
    # sold_out (small_city/base/2_build.yaml)
    if (
        (SCARCE[building] or LIMITED[building])
        and value_tiles_built(s, building) >= value_tiles_in_box(s, building)
    ):
        return False
    return result


def any_other_for_one_per_borough(s: State, player: int, building: int) -> bool:
    """`any other in borough where design of other is building` (small_city/base/2_build.yaml)."""
    for other in s.contents[BOROUGH + player]:
        if s.design[other] == building:
            return True
    return False


def value_tiles_built(s: State, building: int) -> int:
    """The value tiles_built (small_city/base/2_build.yaml)."""
    total = 0
    for player in s.config.players:
        count = 0
        for other in s.contents[BOROUGH + player]:
            if s.design[other] == building:
                count += 1
        total += count
    return total


def value_tiles_in_box(s: State, building: int) -> int:
    """The value tiles_in_box (small_city/base/2_build.yaml)."""
    return len(s.config.players) - 1 if SCARCE[building] else s.config.copies[building]


def build_has_site(s: State, player: int, building: int) -> bool:
    """Whether some site would let build be completed (small_city/base/2_build.yaml)."""
    crafted: bool | None = None
    for site in s.metered(GRID.placements(SHAPE[building], value_ground(s, player, building))):
        s.spend_steps(41)
        # materials_needed (small_city/base/2_build.yaml)
        if crafted is None:
            crafted = value_crafted(s, building)
        if crafted and not value_payable(s, player, building, site):
            continue
        if not value_placeable(s, player, building, site):
            continue
        if s.money[player] >= value_cost(s, player, building, site):
            return True
    return False


def offer_grow(s: State, options: Options, player: int) -> None:
    """The options for the action grow (small_city/base/2_build.yaml)."""
    found: list[int] = []
    for district in s.metered(s.contents[BOROUGH + player]):
        s.spend_steps(63)
        design = s.design[district]
        if design not in DISTRICT_DESIGNS:
            continue
        if s.config.field_grows_into[design] == NOTHING:
            continue
        successor = s.config.field_grows_into[design]
        plot = s.footprint[district]
        if (
            value_supported(s, player, successor, plot)
            and value_available(s, player, successor)
            and grow_has_site(s, player, successor, plot)
        ):
            found.append(district)
    s.offer_pieces(options, GROW_ACTIONS, found, player)


def grow_has_site(s: State, player: int, successor: int, plot: int) -> bool:
    """Whether some site would let grow be completed (small_city/base/2_build.yaml)."""
    for site in s.metered(
        GRID.placements(SHAPE[successor], plot | value_ground(s, player, successor) & GRID.near(plot, 1))
    ):
        s.spend_steps(44)
        if plot & ~site:
            continue
        if not value_allowed(s, player, successor, site):
            continue
        if s.money[player] >= value_surcharge(s, player, site & ~plot):
            return True
    return False


def phase_walking(s: State, player: int) -> None:
    """The phase walking (small_city/base/3_move.yaml)."""
    for each_player in s.config.players:
        s.vacated[each_player] = 0
    if s.config.with_teachers:
        s.stack.append(("phase_walking_then", (player,)))
        phase_early_hiring(s, player)
    else:
        phase_walking_then(s, player)


def phase_walking_then(s: State, player: int) -> None:
    """The phase walking, continued (small_city/base/3_move.yaml)."""
    s.stack.append(("phase_walking_then_2", (player,)))
    phase_required_moves(s, player)


def phase_walking_then_2(s: State, player: int) -> None:
    """The phase walking, continued (small_city/base/3_move.yaml)."""
    s.stack.append(("phase_walking_then_3", (player,)))
    phase_optional_moves(s, player)


def phase_walking_then_3(s: State, player: int) -> None:
    """The phase walking, continued (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_people(s, player)):
        if s.design[citizen] in CITIZEN_DESIGNS:
            found.append(citizen)
    for citizen in s.metered(tuple(found)):
        s.moved[citizen] = False
        s.memo.clear()


def phase_recruiting(s: State, player: int) -> None:
    """The phase recruiting (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for factory in s.contents[BOROUGH + player]:
        if s.design[factory] in FACTORY_DESIGNS:
            found.append(factory)
    phase_recruiting_loop(s, player, tuple(found))


def phase_recruiting_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase recruiting, at the top of a loop (small_city/base/3_move.yaml)."""
    if remaining:
        factory = remaining[0]
        remaining = remaining[1:]
        phase_recruiting_loop_2(s, player, remaining, len(value_empty_spots(s, factory)))


def phase_recruiting_loop_2(s: State, player: int, remaining: tuple[int, ...], times: int) -> None:
    """The phase recruiting, at the top of a loop (small_city/base/3_move.yaml)."""
    if times > 0:
        times -= 1
        s.phase = "recruiting"
        s.stack.append(("phase_recruiting_loop_2", (player, remaining, times)))
        do_bring(s, player, CAREER + player, value_hall(s, player))
    elif remaining:
        s.stack.append(("phase_recruiting_loop", (player, remaining)))


def phase_moving_in(s: State, player: int) -> None:
    """The phase moving_in (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for r1 in s.contents[BOROUGH + player]:
        if s.design[r1] == R1:
            found.append(r1)
    phase_moving_in_loop(s, player, tuple(found))


def phase_moving_in_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase moving_in, at the top of a loop (small_city/base/3_move.yaml)."""
    if remaining:
        r1 = remaining[0]
        remaining = remaining[1:]
        s.phase = "moving_in"
        s.stack.append(("phase_moving_in_loop", (player, remaining)))
        do_bring(s, player, value_hall(s, player), r1)


def phase_late_hiring(s: State, player: int) -> None:
    """The phase late_hiring (small_city/summer/teachers/module.yaml)."""
    if s.contents[STAFF_ROOM + player] and any_school_for_late_hiring(s, player):
        s.phase = "late_hiring"
        s.ask(player, late_hiring_action_options(s, player), "late_hiring_action_chosen", (player,))


def late_hiring_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase late_hiring, once the player has chosen (small_city/summer/teachers/module.yaml)."""
    if action != PASS:
        action_hire(s, player)


def any_school_for_late_hiring(s: State, player: int) -> bool:
    """`borough holds a school` (small_city/summer/teachers/module.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return True
    return False


def late_hiring_action_options(s: State, player: int) -> Options:
    """The options for late_hiring_action (small_city/summer/teachers/module.yaml)."""
    options: Options = {}
    offer_hire(s, options, player)
    options[PASS] = 0
    return options


def phase_tourism_income(s: State, player: int) -> None:
    """The phase tourism_income (small_city/base/4_income.yaml)."""
    s.spend_steps(41)
    phase_tourism_income_loop(s, player, value_travellers(s, player))


def phase_tourism_income_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase tourism_income, at the top of a loop (small_city/base/4_income.yaml)."""
    if not remaining:
        return
    citizen = remaining[0]
    remaining = remaining[1:]
    if s.design_of(s.carrier(citizen)) in SHOP_DESIGNS:
        s.phase = "tourism_income"
        s.stack.append(("phase_tourism_income_loop", (player, remaining)))
        do_trade(s, player, citizen)
    elif s.design_of(s.carrier(citizen)) in FACTORY_DESIGNS:
        s.phase = "tourism_income"
        s.stack.append(("phase_tourism_income_loop", (player, remaining)))
        do_produce(s, player, citizen)
    elif remaining:
        s.stack.append(("phase_tourism_income_loop", (player, remaining)))


def phase_commerce(s: State, player: int) -> None:
    """The phase commerce (small_city/base/4_income.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_population(s, player)):
        if s.design_of(s.carrier(citizen)) in SHOP_DESIGNS:
            found.append(citizen)
    phase_commerce_loop(s, player, tuple(found))


def phase_commerce_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase commerce, at the top of a loop (small_city/base/4_income.yaml)."""
    if remaining:
        citizen = remaining[0]
        remaining = remaining[1:]
        s.phase = "commerce"
        s.stack.append(("phase_commerce_loop", (player, remaining)))
        do_trade(s, player, citizen)


def phase_industry(s: State, player: int) -> None:
    """The phase industry (small_city/base/4_income.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_population(s, player)):
        if s.design_of(s.carrier(citizen)) in FACTORY_DESIGNS:
            found.append(citizen)
    phase_industry_loop(s, player, tuple(found))


def phase_industry_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase industry, at the top of a loop (small_city/base/4_income.yaml)."""
    if remaining:
        citizen = remaining[0]
        remaining = remaining[1:]
        s.phase = "industry"
        s.stack.append(("phase_industry_loop", (player, remaining)))
        do_produce(s, player, citizen)


def phase_payroll(s: State, player: int) -> None:
    """The phase payroll (small_city/summer/teachers/module.yaml)."""
    found: list[int] = []
    for teacher in s.metered(value_population(s, player)):
        if s.design[teacher] == TEACHER:
            found.append(teacher)
    for teacher in s.metered(tuple(found)):
        if s.money[player] >= SALARY:
            s.money[player] -= SALARY
        else:
            s.move(teacher, STAFF_ROOM + player)


def value_salary(s: State) -> int:
    """The value salary (small_city/summer/teachers/module.yaml)."""
    return 1


def phase_measuring(s: State, player: int) -> None:
    """The phase measuring (small_city/base/6_pollution.yaml)."""
    s.added[player] = greater(0, value_emissions(s, player))
    s.pollution[player] = greater(0, s.pollution[player] + s.added[player])


def value_emissions(s: State, player: int) -> int:
    """The value emissions (small_city/base/6_pollution.yaml)."""
    total = 0
    for citizen in s.metered(value_crowd(s, player)):
        total += WASTE[s.design[citizen]]
    building_total = 0
    for building in s.metered(s.contents[BOROUGH + player]):
        if s.design[building] in BUILDING_DESIGNS:
            building_total += value_fumes(s, player, building)
    result = total + building_total
    # no_clean_up (small_city/base/6_pollution.yaml)
    result = greater(result, 0)
    return result


def value_fumes(s: State, player: int, building: int) -> int:
    """The value fumes (small_city/base/6_pollution.yaml)."""
    result = SMOKE[s.design[building]]
    # fire_safety (small_city/base/6_pollution.yaml)
    if s.design_of(building) in FACTORY_DESIGNS and any_fire_station_for_fire_safety(s, player, building):
        result -= FIRE_STATION_RELIEF
    # fresh_air (small_city/summer/america/new_york/module.yaml)
    if NEW_YORK in s.seat_modules[player] and s.design_of(building) == CENTRAL_PARK:
        total = 0
        count = 0
        for citizen in s.metered(s.contents[building]):
            if s.design[citizen] in CITIZEN_DESIGNS:
                count += 1
        for rank in s.metered(numbers(1, count)):
            total += item_at(rank, STROLL_SCALE)
        result -= total
    # engineer (small_city/base/action_cards.yaml)
    for _ in s.lasting[player].get(ENGINEER, ()):
        s.spend_steps(1)
        if s.design_of(building) in FACTORY_DESIGNS:
            result = lesser(result, 0)
    return result


def any_fire_station_for_fire_safety(s: State, player: int, building: int) -> bool:
    """`any fire_station in borough where influence of fire_station overlaps cells of factory`."""
    # From small_city/base/6_pollution.yaml
    for fire_station in s.metered(s.contents[BOROUGH + player]):
        design = s.design[fire_station]
        if design == FIRE_STATION and value_influence(s, fire_station) & s.footprint[building]:
            return True
    return False


def value_fire_station_relief(s: State) -> int:
    """The value fire_station_relief (small_city/base/6_pollution.yaml)."""
    return 1


def value_stroll_scale(s: State) -> tuple[int, ...]:
    """The value stroll_scale (small_city/summer/america/new_york/module.yaml)."""
    return (1, 2, 3, 4)


def phase_dying(s: State, player: int) -> None:
    """The phase dying (small_city/base/6_pollution.yaml)."""
    phase_dying_loop(s, player, value_deaths(s, player))


def phase_dying_loop(s: State, player: int, times: int) -> None:
    """The phase dying, at the top of a loop (small_city/base/6_pollution.yaml)."""
    if times > 0:
        times -= 1
        s.phase = "dying"
        s.ask(player, dying_citizen_options(s, player), "dying_citizen_chosen", (player, times))


def dying_citizen_chosen(s: State, action: int, citizen: int, player: int, times: int) -> None:
    """The phase dying, once the player has chosen (small_city/base/6_pollution.yaml)."""
    if action == PASS:
        phase_dying_loop(s, player, times)
    else:
        s.move(citizen, CEMETERY + player)
        s.phase = "dying"
        s.ask(player, dying_cell_options(s, player), "dying_cell_chosen", (player, times))


def dying_cell_chosen(s: State, action: int, cell: int, player: int, times: int) -> None:
    """The phase dying, once the player has chosen (small_city/base/6_pollution.yaml)."""
    if action != PASS:
        s.create(GRAVE, BOROUGH + player, footprint=cell)
    phase_dying_loop(s, player, times)


def value_deaths(s: State, player: int) -> int:
    """The value deaths (small_city/base/6_pollution.yaml)."""
    found: list[int] = []
    for rival in s.metered(value_turn_order(s)):
        found.append(s.added[rival])
    result = 1 if s.added[player] >= greater(DEADLY_INCREASE, max(found, default=0)) else 0
    # mexican_smog (small_city/summer/america/mexico_city/module.yaml)
    if MEXICO_CITY in s.seat_modules[player] and s.pollution[player] > SMOG_THRESHOLD:
        result += 1
    # quebec_smog (small_city/summer/america/quebec/module.yaml)
    if QUEBEC in s.seat_modules[player] and s.pollution[player] > SMOG_THRESHOLD:
        result += 1
    return result


def value_deadly_increase(s: State) -> int:
    """The value deadly_increase (small_city/base/6_pollution.yaml)."""
    return 6


def value_smog_threshold(s: State) -> int:
    """The value smog_threshold (small_city/summer/america/module.yaml)."""
    return 20


def dying_citizen_options(s: State, player: int) -> Options:
    """The options for dying_citizen (small_city/base/6_pollution.yaml)."""
    options: Options = {}
    found: list[int] = []
    for citizen in s.metered(value_population(s, player)):
        if value_mortal(s, player, citizen):
            found.append(citizen)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def value_mortal(s: State, player: int, citizen: int) -> bool:
    """The value mortal (small_city/base/6_pollution.yaml)."""
    result = True
    # teacher_survives (small_city/summer/teachers/module.yaml)
    if s.config.with_teachers and s.design_of(citizen) == TEACHER:
        return False
    # worker_dies_first (small_city/summer/workers/module.yaml)
    if (
        s.config.with_workers
        and s.design_of(citizen) != WORKER
        and any_worker_for_worker_dies_first(s, player)
    ):
        return False
    return result


def any_worker_for_worker_dies_first(s: State, player: int) -> bool:
    """`population holds a worker` (small_city/summer/workers/module.yaml)."""
    for worker in s.metered(value_population(s, player)):
        if s.design[worker] == WORKER:
            return True
    return False


def dying_cell_options(s: State, player: int) -> Options:
    """The options for dying_cell (small_city/base/6_pollution.yaml)."""
    return GRID.cell_options(CELL_CHOICES, value_vacant(s, player))


def phase_dropping_out(s: State, player: int) -> None:
    """The phase dropping_out (small_city/base/6_pollution.yaml)."""
    if s.pollution[player] < FATAL_POLLUTION:
        return
    found: list[int] = []
    for citizen in s.metered(united(value_travellers(s, player), value_crowd(s, player))):
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS and value_tourist(s, citizen):
            found.append(citizen)
    for citizen in s.metered(tuple(found)):
        acting_player = known(s.home[citizen])
        do_send_back(s, acting_player, citizen)
    s.out[player] = True
    s.memo.clear()


def value_fatal_pollution(s: State) -> int:
    """The value fatal_pollution (small_city/base/6_pollution.yaml)."""
    return 100


def do_advance(s: State, player: int, row: int, column: int) -> None:
    """The procedure advance (small_city/base/7_council.yaml)."""
    advance_itself(s, player, row, column)
    # construction_bonus (small_city/base/7_council.yaml)
    if row == CONSTRUCTION:
        s.stack.append(("do_advance_then", (player, row, column)))
        construction_bonus_after_advance(s, player, column)
    else:
        do_advance_then(s, player, row, column)


def do_advance_then(s: State, player: int, row: int, column: int) -> None:
    """The procedure advance, continued (small_city/base/7_council.yaml)."""
    if row == ECONOMY:
        economy_bonus_after_advance(s, player, column)
    # politics_bonus (small_city/base/7_council.yaml)
    if row == POLITICS:
        s.stack.append(("do_advance_then_2", (player, row, column)))
        politics_bonus_after_advance(s, player)
    else:
        do_advance_then_2(s, player, row, column)


def do_advance_then_2(s: State, player: int, row: int, column: int) -> None:
    """The procedure advance, continued (small_city/base/7_council.yaml)."""
    if row == TOURISM:
        tourism_bonus_after_advance(s, player, column)


def advance_itself(s: State, player: int, row: int, column: int) -> None:
    """The procedure advance itself (small_city/base/7_council.yaml)."""
    disc = value_disc_for(s, player, row, column)
    s.track[disc] = row
    s.step[disc] = greater(0, column)


def construction_bonus_after_advance(s: State, player: int, column: int) -> None:
    """What construction_bonus does after advance (small_city/base/7_council.yaml)."""
    do_grant(s, player, column * CELLS_PER_COLUMN)


def value_cells_per_column(s: State) -> int:
    """The value cells_per_column (small_city/base/7_council.yaml)."""
    return 1


def economy_bonus_after_advance(s: State, player: int, column: int) -> None:
    """What economy_bonus does after advance (small_city/base/7_council.yaml)."""
    s.money[player] = greater(0, s.money[player] + column * ECONOMY_PER_COLUMN)


def value_economy_per_column(s: State) -> int:
    """The value economy_per_column (small_city/base/7_council.yaml)."""
    return 2


def politics_bonus_after_advance(s: State, player: int) -> None:
    """What politics_bonus does after advance (small_city/base/7_council.yaml)."""
    do_draw_promise(s, player)


def tourism_bonus_after_advance(s: State, player: int, column: int) -> None:
    """What tourism_bonus does after advance (small_city/base/7_council.yaml)."""
    tourism_bonus_after_advance_loop(s, player, column * CITIZENS_PER_COLUMN)


def tourism_bonus_after_advance_loop(s: State, player: int, times: int) -> None:
    """What tourism_bonus does after advance, at the top of a loop (small_city/base/7_council.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("tourism_bonus_after_advance_loop", (player, times)))
        do_welcome(s, player)


def value_citizens_per_column(s: State) -> int:
    """The value citizens_per_column (small_city/base/7_council.yaml)."""
    return 1


def phase_passing_the_mayor(s: State, player: int) -> None:
    """The phase passing_the_mayor (small_city/base/8_mayor.yaml)."""
    passing_the_mayor_itself(s)
    # mayor (small_city/base/action_cards.yaml)
    for each_player in s.config.players:
        for this in s.lasting[each_player].get(MAYOR, ()):
            if not s.out[each_player]:
                mayor_after_passing_the_mayor(s, each_player)


def passing_the_mayor_itself(s: State) -> None:
    """The phase passing_the_mayor itself (small_city/base/8_mayor.yaml)."""
    s.host = first_rival_for_passing_the_mayor(s)


def first_rival_for_passing_the_mayor(s: State) -> int:
    """`first rival in clockwise of next of host where rival is not out` (small_city/base/8_mayor.yaml)."""
    for rival in s.config.clockwise[s.config.next_player[s.host]]:
        if not s.out[rival]:
            return rival
    return NOTHING


def mayor_after_passing_the_mayor(s: State, player: int) -> None:
    """What mayor does after passing_the_mayor (small_city/base/action_cards.yaml)."""
    s.host = player


def do_single_out(s: State, player: int, place: int) -> None:
    """The procedure single_out (small_city/base/citizens.yaml)."""
    # man_or_woman (small_city/summer/new_citizens/module.yaml)
    if s.config.with_new_citizens:
        man_or_woman_instead_of_single_out(s, player, place)
    else:
        s.newcomer = last_citizen_for_single_out(s, place)


def man_or_woman_instead_of_single_out(s: State, player: int, place: int) -> None:
    """What man_or_woman does instead of single_out (small_city/summer/new_citizens/module.yaml)."""
    s.ask(
        player, man_or_woman_citizen_options(s, player, place), "man_or_woman_citizen_chosen", (player, place)
    )


def man_or_woman_citizen_chosen(s: State, action: int, citizen: int, player: int, place: int) -> None:
    """What man_or_woman does instead of single_out, once the player has chosen."""
    # From small_city/summer/new_citizens/module.yaml
    if action != PASS:
        s.newcomer = citizen


def man_or_woman_citizen_options(s: State, player: int, place: int) -> Options:
    """The options for man_or_woman_citizen (small_city/summer/new_citizens/module.yaml)."""
    options: Options = {}
    found: list[int] = []
    for citizen in s.contents[place]:
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS:
            found.append(citizen)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def last_citizen_for_single_out(s: State, place: int) -> int:
    """`last citizen in place` (small_city/base/citizens.yaml)."""
    for citizen in reversed(s.contents[place]):
        if s.design[citizen] in CITIZEN_DESIGNS:
            return citizen
    return NOTHING


def action_pick(s: State, player: int, card: int) -> None:
    """The action pick (small_city/base/1_special_actions.yaml)."""
    cost = greater(0, value_card_price(s, player, card))
    s.money[player] -= cost
    s.stack.append(("action_pick_then", (player, card)))
    pick_itself(s, player, card)


def action_pick_then(s: State, player: int, card: int) -> None:
    """The action pick, continued (small_city/summer/landmarks/module.yaml)."""
    if s.config.with_landmarks:
        landmark_visitors_after_pick(s, player, card)


def value_card_price(s: State, player: int, card: int) -> int:
    """The value card_price (small_city/base/1_special_actions.yaml)."""
    return 0 if player == s.host else SKIP_PRICE * count_other_for_card_price(s, card)


def value_skip_price(s: State) -> int:
    """The value skip_price (small_city/base/1_special_actions.yaml)."""
    return 1


def count_other_for_card_price(s: State, card: int) -> int:
    """`count of other in ring where steps_to of other < steps_to of card`."""
    # From small_city/base/1_special_actions.yaml
    count = 0
    steps_to: int | None = None
    for other in s.contents[RING]:
        if steps_to is None:
            steps_to = value_steps_to(s, card)
        if value_steps_to(s, other) < steps_to:
            count += 1
    return count


def value_steps_to(s: State, card: int) -> int:
    """The value steps_to (small_city/base/1_special_actions.yaml)."""
    return (s.spot[card] - s.last_pick) % RING_SIZE


def pick_itself(s: State, player: int, card: int) -> None:
    """The action pick itself (small_city/base/1_special_actions.yaml)."""
    s.last_pick = greater(0, s.spot[card])
    do_put_away(s, player, card)
    s.ask(player, pick_choice_options(s, player, card), "pick_choice_chosen", (player, card))


def pick_choice_chosen(s: State, action: int, chosen: int, player: int, card: int) -> None:
    """The action pick itself, once the player has chosen (small_city/base/1_special_actions.yaml)."""
    if action != PASS and action < DECLINE_ACTIONS:
        s.move(card, OFFICE + player, spot=s.spot[card])
        do_effect(s, player, card)


def pick_choice_options(s: State, player: int, card: int) -> Options:
    """The options for pick_choice (small_city/base/1_special_actions.yaml)."""
    options: Options = {}
    if can_do_effect(s, player, card):
        options[USE_ACTIONS] = 0
    options[DECLINE_ACTIONS] = 0
    return options


def landmark_visitors_after_pick(s: State, player: int, card: int) -> None:
    """What landmark_visitors does after pick (small_city/summer/landmarks/module.yaml)."""
    found: list[int] = []
    for landmark in s.contents[BOROUGH + player]:
        design = s.design[landmark]
        if design in LANDMARK_DESIGNS and s.design_of(card) == MAGNET[design]:
            found.append(landmark)
    landmark_visitors_after_pick_loop(s, player, tuple(found))


def landmark_visitors_after_pick_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """What landmark_visitors does after pick, at the top of a loop."""
    # From small_city/summer/landmarks/module.yaml
    if remaining:
        landmark = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("landmark_visitors_after_pick_loop", (player, remaining)))
        do_bring(s, player, SUPPLY + player, landmark)


def offer_pick(s: State, options: Options, player: int) -> None:
    """The options for the action pick (small_city/base/1_special_actions.yaml)."""
    found: list[int] = []
    for card in s.metered(s.contents[RING]):
        design = s.design[card]
        if design not in CARD_DESIGNS:
            continue
        if s.money[player] >= value_card_price(s, player, card):
            found.append(card)
    s.offer_pieces(options, PICK_ACTIONS, found, player)


def do_pay_materials(s: State, player: int, building: int, site: int) -> None:
    """The procedure pay_materials (small_city/base/materials.yaml)."""
    do_pay_tolls(s, player, site)
    for material in GOODS:
        s.owed[player] = (
            s.owed[player] | {material: greater(0, value_bill(s, player, building, site, material))}
        )
    do_pay_materials_loop(s, player, value_discount(s, player, building, site))


def do_pay_materials_loop(s: State, player: int, times: int) -> None:
    """The procedure pay_materials, at the top of a loop (small_city/base/materials.yaml)."""
    if times > 0:
        times -= 1
        found: list[int] = []
        for material in GOODS:
            if s.owed[player][material] > value_stock(s, player, material):
                found.append(material)
        lacking = tuple(found)
        s.ask(
            player,
            pay_materials_saving_options(s, player, lacking),
            "pay_materials_saving_chosen",
            (player, lacking, times),
        )
    else:
        for material in GOODS:
            do_spend(s, player, s.owed[player][material], material)


def pay_materials_saving_chosen(
    s: State, action: int, saving: int, player: int, lacking: tuple[int, ...], times: int
) -> None:
    """The procedure pay_materials, once the player has chosen (small_city/base/materials.yaml)."""
    if action != PASS:
        s.owed[player] = s.owed[player] | {saving: greater(0, s.owed[player][saving] - 1)}
    do_pay_materials_loop(s, player, times)


def pay_materials_saving_options(s: State, player: int, lacking: tuple[int, ...]) -> Options:
    """The options for pay_materials_saving (small_city/base/materials.yaml)."""
    options: Options = {}
    found: list[int] = []
    for saving in s.metered(GOODS if not lacking else lacking):
        if s.owed[player][saving] > 0:
            found.append(saving)
    offer_each(options, DESIGN_CHOICES, found)
    return options


def do_put_away(s: State, player: int, card: int) -> None:
    """The procedure put_away (small_city/base/1_special_actions.yaml)."""
    s.move(card, DRAWER + player, spot=s.spot[card])


def do_pay_tolls(s: State, player: int, site: int) -> None:
    """The procedure pay_tolls (small_city/base/materials.yaml)."""
    for material in GOODS:
        do_spend(s, player, value_toll(s, player, site, material), material)


def do_enlarge(s: State, player: int, district: int, site: int) -> None:
    """The procedure enlarge (small_city/base/2_build.yaml)."""
    if s.design_of(district) in RESIDENCE_DESIGNS:
        found: list[int] = []
        for citizen in s.contents[district]:
            if s.design[citizen] in CITIZEN_DESIGNS:
                found.append(citizen)
        for citizen in s.metered(tuple(found)):
            s.move(citizen, district, spot=position_in(value_perch(s, citizen), GRID.cells(site)))
    s.transform(district, s.config.field_grows_into[s.design[district]])
    s.move(district, BOROUGH + player, footprint=site)


def phase_early_hiring(s: State, player: int) -> None:
    """The phase early_hiring (small_city/summer/teachers/module.yaml)."""
    if (
        value_restless(s, player)
        and len(value_population(s, player)) >= CLASS_SIZE
        and s.contents[STAFF_ROOM + player]
        and any_school_for_early_hiring(s, player)
    ):
        s.phase = "early_hiring"
        s.ask(player, early_hiring_action_options(s, player), "early_hiring_action_chosen", (player,))


def early_hiring_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase early_hiring, once the player has chosen (small_city/summer/teachers/module.yaml)."""
    if action != PASS:
        action_hire(s, player)


def value_restless(s: State, player: int) -> tuple[int, ...]:
    """The value restless, kept until the table changes (small_city/base/3_move.yaml)."""
    key = ("restless", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_restless(s, player)
    return result


def work_out_restless(s: State, player: int) -> tuple[int, ...]:
    """The value restless (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_people(s, player)):
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS and value_unsettled(s, player, citizen) and not s.moved[citizen]:
            found.append(citizen)
    return tuple(found)


def value_unsettled(s: State, player: int, citizen: int) -> bool:
    """The value unsettled (small_city/base/3_move.yaml)."""
    result = not value_restful(s, player, s.design_of(s.carrier(citizen)))
    # lodgers_part (small_city/summer/action_cards/module.yaml)
    if (
        s.config.with_action_cards
        and value_crowded(s, citizen)
        and not any_other_for_lodgers_part(s, citizen)
    ):
        result = True
    # teacher_stays (small_city/summer/teachers/module.yaml)
    if s.config.with_teachers and s.design_of(citizen) == TEACHER:
        return False
    return result


def value_restful(s: State, player: int, design: int) -> bool:
    """The value restful (small_city/base/buildings.yaml)."""
    result = RESTFUL[design]
    # departures (small_city/summer/america/atlanta/module.yaml)
    if ATLANTA in s.seat_modules[player] and design == AIRPORT and s.config.option_passengers_may_wait:
        result = True
    return result


def any_other_for_lodgers_part(s: State, citizen: int) -> bool:
    """`no moved other in roommates(carrier of citizen, spot of citizen)`."""
    # From small_city/summer/action_cards/module.yaml
    for other in s.metered(value_roommates(s, s.carrier(citizen), s.spot[citizen])):
        if s.moved[other]:
            return True
    return False


def value_class_size(s: State) -> int:
    """The value class_size (small_city/summer/teachers/module.yaml)."""
    return 10


def any_school_for_early_hiring(s: State, player: int) -> bool:
    """`borough holds a school` (small_city/summer/teachers/module.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return True
    return False


def early_hiring_action_options(s: State, player: int) -> Options:
    """The options for early_hiring_action (small_city/summer/teachers/module.yaml)."""
    options: Options = {}
    offer_hire(s, options, player)
    options[PASS] = 0
    return options


def phase_required_moves(s: State, player: int) -> None:
    """The phase required_moves (small_city/base/3_move.yaml)."""
    phase_required_moves_loop(s, player)


def phase_required_moves_loop(s: State, player: int) -> None:
    """The phase required_moves, at the top of a loop (small_city/base/3_move.yaml)."""
    if value_restless(s, player):
        s.phase = "required_moves"
        s.stack.append(("phase_required_moves_loop", (player,)))
        do_required_move(s, player)


def phase_optional_moves(s: State, player: int) -> None:
    """The phase optional_moves (small_city/base/3_move.yaml)."""
    phase_optional_moves_loop(s, player)


def phase_optional_moves_loop(s: State, player: int) -> None:
    """The phase optional_moves, at the top of a loop (small_city/base/3_move.yaml)."""
    s.phase = "optional_moves"
    s.ask(player, optional_moves_action_options(s, player), "optional_moves_action_chosen", (player,))


def optional_moves_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase optional_moves, once the player has chosen (small_city/base/3_move.yaml)."""
    if action == PASS:
        return
    if action < WALK_ACTIONS:
        action_hire(s, player)
        phase_optional_moves_loop(s, player)
    else:
        s.phase = "optional_moves"
        s.stack.append(("phase_optional_moves_loop", (player,)))
        action_walk(s, player, chosen)


def optional_moves_action_options(s: State, player: int) -> Options:
    """The options for optional_moves_action (small_city/base/3_move.yaml)."""
    s.spend_steps(50)
    options: Options = {}
    offer_walk(s, options, player)
    offer_hire(s, options, player)
    options[PASS] = 0
    return options


def action_hire(s: State, player: int) -> None:
    """The action hire (small_city/summer/teachers/module.yaml)."""
    s.money[player] -= HIRING_FEE
    s.move_all(s.contents[STAFF_ROOM + player], first_school_for_hire(s, player))


def value_hiring_fee(s: State) -> int:
    """The value hiring_fee (small_city/summer/teachers/module.yaml)."""
    return 5


def first_school_for_hire(s: State, player: int) -> int:
    """`first school in borough` (small_city/summer/teachers/module.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return school
    return NOTHING


def offer_hire(s: State, options: Options, player: int) -> None:
    """The options for the action hire (small_city/summer/teachers/module.yaml)."""
    if not s.config.with_teachers:
        return
    # teacher_needs_school (small_city/summer/teachers/module.yaml)
    if not any_school_for_teacher_needs_school(s, player):
        return
    # teacher_needs_pupils (small_city/summer/teachers/module.yaml)
    if len(value_population(s, player)) < CLASS_SIZE:
        return
    if not s.contents[STAFF_ROOM + player]:
        return
    if s.money[player] >= HIRING_FEE:
        options[HIRE_ACTIONS] = 0


def any_school_for_teacher_needs_school(s: State, player: int) -> bool:
    """`no school in borough` (small_city/summer/teachers/module.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return True
    return False


def do_trade(s: State, player: int, citizen: int) -> None:
    """The procedure trade (small_city/base/4_income.yaml)."""
    if s.spot[citizen] == 1:
        s.money[player] += FIRST_SPOT_MONEY
    elif s.spot[citizen] == 2:
        s.money[player] += SECOND_SPOT_MONEY
    elif any_material_for_trade(s, player):
        s.ask(player, trade_material_options(s, player), "trade_material_chosen", (player, citizen))


def trade_material_chosen(s: State, action: int, material: int, player: int, citizen: int) -> None:
    """The procedure trade, once the player has chosen (small_city/base/4_income.yaml)."""
    if action == PASS:
        return
    do_spend(s, player, 1, material)
    if s.spot[citizen] == 3:
        s.money[player] += THIRD_SPOT_MONEY
    else:
        s.votes[player] += FOURTH_SPOT_VOTES


def value_first_spot_money(s: State) -> int:
    """The value first_spot_money (small_city/base/4_income.yaml)."""
    return 2


def value_second_spot_money(s: State) -> int:
    """The value second_spot_money (small_city/base/4_income.yaml)."""
    return 3


def any_material_for_trade(s: State, player: int) -> bool:
    """`any material in goods where stock of material > 0` (small_city/base/4_income.yaml)."""
    for material in GOODS:
        if value_stock(s, player, material) > 0:
            return True
    return False


def trade_material_options(s: State, player: int) -> Options:
    """The options for trade_material (small_city/base/4_income.yaml)."""
    options: Options = {}
    found: list[int] = []
    for material in GOODS:
        if value_stock(s, player, material) > 0:
            found.append(material)
    offer_each(options, DESIGN_CHOICES, found)
    options[PASS] = 0
    return options


def value_third_spot_money(s: State) -> int:
    """The value third_spot_money (small_city/base/4_income.yaml)."""
    return 5


def value_fourth_spot_votes(s: State) -> int:
    """The value fourth_spot_votes (small_city/base/4_income.yaml)."""
    return 5


def do_produce(s: State, player: int, citizen: int) -> None:
    """The procedure produce (small_city/base/4_income.yaml)."""
    produce_itself(s, player, citizen)
    # quarrying (small_city/summer/america/mexico_city/module.yaml)
    found: list[int] = []
    for each_player in s.config.players:
        if MEXICO_CITY in s.seat_modules[each_player]:
            found.append(each_player)
    do_produce_loop(s, citizen, tuple(found))


def do_produce_loop(s: State, citizen: int, remaining: tuple[int, ...]) -> None:
    """The procedure produce, at the top of a loop (small_city/summer/america/mexico_city/module.yaml)."""
    if not remaining:
        return
    player = remaining[0]
    remaining = remaining[1:]
    if s.holder(citizen) == player and not value_perch(s, citizen) & ~value_foothills(s):
        s.stack.append(("do_produce_loop", (citizen, remaining)))
        quarrying_after_produce(s, citizen, player)
    elif remaining:
        s.stack.append(("do_produce_loop", (citizen, remaining)))


def produce_itself(s: State, player: int, citizen: int) -> None:
    """The procedure produce itself (small_city/base/4_income.yaml)."""
    for _ in repeats(value_output(s, citizen)):
        s.spend_steps(5)
        do_store(s, player, item_at(s.spot[citizen], PRODUCTS))


def value_output(s: State, citizen: int) -> int:
    """The value output (small_city/base/4_income.yaml)."""
    # worker_produces (small_city/summer/workers/module.yaml)
    if s.config.with_workers and s.design_of(citizen) == WORKER:
        return WORKER_OUTPUT
    return 1


def value_worker_output(s: State) -> int:
    """The value worker_output (small_city/summer/workers/module.yaml)."""
    return 2


def value_products(s: State) -> tuple[int, ...]:
    """The value products (small_city/base/4_income.yaml)."""
    return (WOOD, STONE, METAL)


def value_foothills(s: State) -> int:
    """The value foothills (small_city/summer/america/mexico_city/module.yaml)."""
    return GRID.around(MOUNTAINS[MEXICO_CITY_MAP], INFLUENCE_RANGE)


def quarrying_after_produce(s: State, citizen: int, player: int) -> None:
    """What quarrying does after produce (small_city/summer/america/mexico_city/module.yaml)."""
    if value_tourist(s, citizen):
        place = first_warehouse_for_quarrying(s, player)
        if place != NOTHING:
            s.create(STONE, place)
    else:
        s.ask(player, quarrying_cell_options(s, citizen, player), "quarrying_cell_chosen", (citizen, player))


def quarrying_cell_chosen(s: State, action: int, cell: int, citizen: int, player: int) -> None:
    """What quarrying does after produce, once the player has chosen."""
    # From small_city/summer/america/mexico_city/module.yaml
    if action != PASS:
        s.loose_stones[player] |= cell


def first_warehouse_for_quarrying(s: State, player: int) -> int:
    """`first roomy warehouse in borough` (small_city/summer/america/mexico_city/module.yaml)."""
    for warehouse in s.contents[BOROUGH + player]:
        design = s.design[warehouse]
        if design == WAREHOUSE and value_roomy(s, warehouse):
            return warehouse
    return NOTHING


def quarrying_cell_options(s: State, citizen: int, player: int) -> Options:
    """The options for quarrying_cell (small_city/summer/america/mexico_city/module.yaml)."""
    return GRID.cell_options(
        CELL_CHOICES, value_stone_ground(s, player) & GRID.around(value_perch(s, citizen), INFLUENCE_RANGE)
    )


def value_stone_ground(s: State, player: int) -> int:
    """The value stone_ground (small_city/summer/america/mexico_city/module.yaml)."""
    return value_vacant(s, player) & value_foothills(s)


def do_send_back(s: State, player: int, citizen: int) -> None:
    """The procedure send_back (small_city/base/3_move.yaml)."""
    # worker_waits (small_city/summer/workers/module.yaml)
    if s.config.with_workers and s.design_of(citizen) == WORKER:
        worker_waits_instead_of_send_back(s, player, citizen)
        return
    do_lift(s, player, citizen)
    if value_roomy(s, value_hall(s, player)):
        s.move(citizen, value_hall(s, player))
    else:
        s.move(citizen, CAREER + player)


def worker_waits_instead_of_send_back(s: State, player: int, citizen: int) -> None:
    """What worker_waits does instead of send_back (small_city/summer/workers/module.yaml)."""
    do_lift(s, player, citizen)
    s.move(citizen, first_port_for_worker_waits(s, player))
    s.moved[citizen] = True
    s.memo.clear()


def first_port_for_worker_waits(s: State, player: int) -> int:
    """`first port in borough` (small_city/summer/workers/module.yaml)."""
    for port in s.metered(s.contents[BOROUGH + player]):
        if s.design[port] in PORT_DESIGNS:
            return port
    return NOTHING


def do_grant(s: State, player: int, n: int) -> None:
    """The procedure grant (small_city/base/7_council.yaml)."""
    s.ask(player, grant_building_options(s, player, n), "grant_building_chosen", (player, n))


def grant_building_chosen(s: State, action: int, building: int, player: int, n: int) -> None:
    """The procedure grant, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        s.ask(player, grant_site_options(s, player, building), "grant_site_chosen", (player, building))


def grant_site_chosen(s: State, action: int, site: int, player: int, building: int) -> None:
    """The procedure grant, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        cost = greater(0, value_surcharge(s, player, site))
        s.money[player] -= cost
        do_pay_tolls(s, player, site)
        do_construct(s, player, building, site)


def grant_building_options(s: State, player: int, n: int) -> Options:
    """The options for grant_building (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for building in s.metered(s.config.each_building):
        s.spend_steps(73)
        if (
            ORIGIN[building] != PRINTED
            and not value_crafted(s, building)
            and SHAPE[building].bit_count() <= n
            and value_available(s, player, building)
            and value_supported(s, player, building, value_ground(s, player, building))
            and grant_has_site(s, player, building)
        ):
            found.append(building)
    offer_each(options, DESIGN_CHOICES, found)
    options[PASS] = 0
    return options


def grant_has_site(s: State, player: int, building: int) -> bool:
    """Whether some site would let grant be completed (small_city/base/7_council.yaml)."""
    for site in s.metered(GRID.placements(SHAPE[building], value_ground(s, player, building))):
        if not value_placeable(s, player, building, site):
            continue
        if s.money[player] >= value_surcharge(s, player, site):
            return True
    return False


def grant_site_options(s: State, player: int, building: int) -> Options:
    """The options for grant_site (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for site in s.metered(GRID.placements(SHAPE[building], value_ground(s, player, building))):
        if not value_placeable(s, player, building, site):
            continue
        if s.money[player] >= value_surcharge(s, player, site):
            found.append(site)
    GRID.offer_placements(options, PLACEMENT_CHOICES, found)
    return options


def do_welcome(s: State, player: int) -> None:
    """The procedure welcome (small_city/base/7_council.yaml)."""
    if value_roomy(s, value_hall(s, player)):
        do_bring(s, player, SUPPLY + player, value_hall(s, player))
    elif s.contents[SUPPLY + player]:
        s.stack.append(("do_welcome_then", (player,)))
        do_single_out(s, player, SUPPLY + player)


def do_welcome_then(s: State, player: int) -> None:
    """The procedure welcome, continued (small_city/base/7_council.yaml)."""
    s.move(s.newcomer, CAREER + player)


def can_do_effect(s: State, player: int, piece: int) -> bool:
    """Whether a piece's effect can be completed (small_city/game.yaml)."""
    return CAN_DO_EFFECT_BY_DESIGN.get(s.design[piece], can_do_effect_default)(s, player, piece)


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (small_city/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def do_spend(s: State, player: int, n: int, material: int) -> None:
    """The procedure spend (small_city/base/materials.yaml)."""
    for _ in repeats(n):
        s.spend_steps(4)
        s.move(last_other_for_spend(s, player, material), BOX)


def last_other_for_spend(s: State, player: int, material: int) -> int:
    """`last other in (union of (each other in store) for each store in stores) where design of other is..."""
    # From small_city/base/materials.yaml
    found: list[int] = []
    for store in s.metered(value_stores(s, player)):
        for other in s.metered(s.contents[store]):
            found.append(other)
    for other in reversed(s.metered(gathered(found))):
        if s.design[other] == material:
            return other
    return NOTHING


def do_required_move(s: State, player: int) -> None:
    """The procedure required_move (small_city/base/3_move.yaml)."""
    # lawyer_may_wait (small_city/summer/action_cards/module.yaml)
    s.spend_steps(59)
    if (
        s.config.with_action_cards
        and s.config.option_lawyer_is_optional
        and any_lawyer_for_lawyer_may_wait(s, player)
        and any_citizen_for_lawyer_may_wait(s, player)
    ):
        lawyer_may_wait_instead_of_required_move(s, player)
    else:
        s.ask(player, required_move_action_options(s, player), "required_move_action_chosen", (player,))


def required_move_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The procedure required_move, once the player has chosen (small_city/base/3_move.yaml)."""
    if action == PASS:
        items = value_restless(s, player)
        do_send_back(s, player, items[0] if items else NOTHING)
    else:
        action_walk(s, player, chosen)


def any_lawyer_for_lawyer_may_wait(s: State, player: int) -> bool:
    """`office holds a lawyer` (small_city/summer/action_cards/module.yaml)."""
    for lawyer in s.contents[OFFICE + player]:
        if s.design[lawyer] == LAWYER:
            return True
    return False


def any_citizen_for_lawyer_may_wait(s: State, player: int) -> bool:
    """`any citizen in people where carrier of citizen is a district and citizen is not in restless`."""
    # From small_city/summer/action_cards/module.yaml
    for citizen in s.metered(value_people(s, player)):
        design = s.design[citizen]
        if (
            design in CITIZEN_DESIGNS
            and s.design_of(s.carrier(citizen)) in DISTRICT_DESIGNS
            and citizen not in value_restless(s, player)
        ):
            return True
    return False


def lawyer_may_wait_instead_of_required_move(s: State, player: int) -> None:
    """What lawyer_may_wait does instead of required_move (small_city/summer/action_cards/module.yaml)."""
    s.spend_steps(41)
    s.ask(player, lawyer_may_wait_action_options(s, player), "lawyer_may_wait_action_chosen", (player,))


def lawyer_may_wait_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """What lawyer_may_wait does instead of required_move, once the player has chosen."""
    # From small_city/summer/action_cards/module.yaml
    s.spend_steps(41)
    if action == PASS:
        s.lawyer_declined[player] = True
        s.ask(
            player, lawyer_may_wait_action_options_2(s, player), "lawyer_may_wait_action_chosen_2", (player,)
        )
    else:
        action_walk(s, player, chosen)


def lawyer_may_wait_action_chosen_2(s: State, action: int, chosen: int, player: int) -> None:
    """What lawyer_may_wait does instead of required_move, once the player has chosen."""
    # From small_city/summer/action_cards/module.yaml
    if action == PASS:
        items = value_restless(s, player)
        do_send_back(s, player, items[0] if items else NOTHING)
        lawyer_may_wait_instead_of_required_move_then(s, player)
    else:
        s.stack.append(("lawyer_may_wait_instead_of_required_move_then", (player,)))
        action_walk(s, player, chosen)


def lawyer_may_wait_instead_of_required_move_then(s: State, player: int) -> None:
    """What lawyer_may_wait does instead of required_move, continued."""
    # From small_city/summer/action_cards/module.yaml
    s.lawyer_declined[player] = False


def lawyer_may_wait_action_options(s: State, player: int) -> Options:
    """The options for lawyer_may_wait_action (small_city/summer/action_cards/module.yaml)."""
    options: Options = {}
    offer_walk(s, options, player)
    options[PASS] = 0
    return options


def lawyer_may_wait_action_options_2(s: State, player: int) -> Options:
    """The options for lawyer_may_wait_action (small_city/summer/action_cards/module.yaml)."""
    options: Options = {}
    offer_walk(s, options, player)
    return options


def required_move_action_options(s: State, player: int) -> Options:
    """The options for required_move_action (small_city/base/3_move.yaml)."""
    options: Options = {}
    offer_walk(s, options, player)
    return options


def action_walk(s: State, player: int, citizen: int) -> None:
    """The action walk (small_city/base/3_move.yaml)."""
    s.ask(player, walk_building_options(s, player, citizen), "walk_building_chosen", (player, citizen))


def walk_building_chosen(s: State, action: int, building: int, player: int, citizen: int) -> None:
    """The action walk, once the player has chosen (small_city/base/3_move.yaml)."""
    if action != PASS:
        s.ask(
            player,
            walk_spot_options(s, player, citizen, building),
            "walk_spot_chosen",
            (player, citizen, building),
        )


def walk_spot_chosen(s: State, action: int, spot: int, player: int, citizen: int, building: int) -> None:
    """The action walk, once the player has chosen (small_city/base/3_move.yaml)."""
    if action == PASS:
        return
    walk_itself(s, player, citizen, building, spot)
    # lawyer (small_city/summer/action_cards/module.yaml)
    if not s.config.with_action_cards:
        return
    for this in s.lasting[player].get(LAWYER, ()):
        s.spend_steps(7)
        if value_crowded(s, citizen):
            lawyer_after_walk(s, player, this)


def walk_building_options(s: State, player: int, citizen: int) -> Options:
    """The options for walk_building (small_city/base/3_move.yaml)."""
    options: Options = {}
    found: list[int] = []
    for building in s.metered(value_destinations(s, player)):
        design = s.design[building]
        if design not in BUILDING_DESIGNS:
            continue
        # housed_first (small_city/base/3_move.yaml)
        if s.design_of(s.carrier(citizen)) in TOWN_HALL_DESIGNS and design not in RESIDENCE_DESIGNS:
            continue
        # few_tourists (small_city/base/3_move.yaml)
        if (
            s.holder(building) != player
            and count_other_for_few_tourists(s, player, building) >= TOURIST_LIMIT
        ):
            continue
        # policed (small_city/base/3_move.yaml)
        if s.holder(building) != player and s.footprint[building] & value_police_area(s, s.holder(building)):
            continue
        # worker_stays_local (small_city/summer/workers/module.yaml)
        if (
            s.config.with_workers
            and s.design_of(citizen) == WORKER
            and not (design in FACTORY_DESIGNS and s.holder(building) == player)
        ):
            continue
        if walk_has_spot(s, player, citizen, building):
            found.append(building)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def value_destinations(s: State, player: int) -> tuple[int, ...]:
    """The value destinations, kept until the table changes (small_city/base/3_move.yaml)."""
    key = ("destinations", player)
    result: tuple[int, ...] | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_destinations(s, player)
    return result


def work_out_destinations(s: State, player: int) -> tuple[int, ...]:
    """The value destinations (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for building in s.metered(s.contents[BOROUGH + player]):
        design = s.design[building]
        if design in BUILDING_DESIGNS and OPEN[design]:
            found.append(building)
    found_neighbour: list[int] = []
    for neighbour in s.metered(value_neighbours(s, player)):
        for building in s.metered(s.contents[BOROUGH + neighbour]):
            design = s.design[building]
            if design in BUILDING_DESIGNS and TOURISTIC[design]:
                found_neighbour.append(building)
    return united(tuple(found), gathered(found_neighbour))


def count_other_for_few_tourists(s: State, player: int, building: int) -> int:
    """`count of moved other in travellers where holder of other is holder of building`."""
    # From small_city/base/3_move.yaml
    count = 0
    for other in s.metered(value_travellers(s, player)):
        if s.moved[other] and s.holder(other) == s.holder(building):
            count += 1
    return count


def value_tourist_limit(s: State) -> int:
    """The value tourist_limit (small_city/base/3_move.yaml)."""
    return 1


def value_police_area(s: State, player: int) -> int:
    """The value police_area, kept until the table changes (small_city/base/3_move.yaml)."""
    key = ("police_area", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_police_area(s, player)
    return result


def work_out_police_area(s: State, player: int) -> int:
    """The value police_area (small_city/base/3_move.yaml)."""
    region = 0
    for police_station in s.metered(s.contents[BOROUGH + player]):
        if s.design[police_station] == POLICE_STATION:
            region |= value_influence(s, police_station)
    return region


def walk_has_spot(s: State, player: int, citizen: int, building: int) -> bool:
    """Whether some spot would let walk be completed (small_city/base/3_move.yaml)."""
    for spot in s.metered(numbers(1, SPOTS[s.design[building]])):
        # one_to_a_spot (small_city/base/3_move.yaml)
        if (
            any_other_for_one_to_a_spot(s, building, spot)
            and not (
                s.config.with_action_cards and any_this_for_one_to_a_spot(s, player, citizen, building, spot)
            )
        ):
            continue
        # no_swapping (small_city/base/3_move.yaml)
        if item_at(spot, GRID.cells(s.footprint[building])) & ~s.vacated[s.holder(building)]:
            return True
    return False


def any_other_for_one_to_a_spot(s: State, building: int, spot: int) -> bool:
    """`any other in building where spot of other is spot` (small_city/base/3_move.yaml)."""
    for other in s.metered(s.contents[building]):
        if s.spot[other] == spot:
            return True
    return False


def any_this_for_one_to_a_spot(s: State, player: int, citizen: int, building: int, spot: int) -> bool:
    """`waive one_to_a_spot if building is a district and citizen is not in roommates(building, spot) an..."""
    # From small_city/base/3_move.yaml
    for _ in s.lasting[player].get(LAWYER, ()):
        s.spend_steps(6)
        if (
            s.design[building] in DISTRICT_DESIGNS
            and citizen not in value_roommates(s, building, spot)
            and not any_other_for_one_to_a_spot_2(s, player, building, spot)
            and not s.lawyer_declined[player]
        ):
            return True
    return False


def any_other_for_one_to_a_spot_2(s: State, player: int, building: int, spot: int) -> bool:
    """`no other in roommates(building, spot) where owner of other is not player or other is in restless`."""
    # From small_city/base/3_move.yaml
    for other in s.metered(value_roommates(s, building, spot)):
        if value_owner(s, other) != player or other in value_restless(s, player):
            return True
    return False


def value_owner(s: State, citizen: int) -> int:
    """The value owner (small_city/base/citizens.yaml)."""
    return s.home[citizen] if value_tourist(s, citizen) else s.holder(citizen)


def walk_spot_options(s: State, player: int, citizen: int, building: int) -> Options:
    """The options for walk_spot (small_city/base/3_move.yaml)."""
    options: Options = {}
    found: list[int] = []
    for spot in s.metered(numbers(1, SPOTS[s.design[building]])):
        # one_to_a_spot (small_city/base/3_move.yaml)
        if (
            any_other_for_one_to_a_spot(s, building, spot)
            and not (
                s.config.with_action_cards and any_this_for_one_to_a_spot(s, player, citizen, building, spot)
            )
        ):
            continue
        # no_swapping (small_city/base/3_move.yaml)
        if item_at(spot, GRID.cells(s.footprint[building])) & ~s.vacated[s.holder(building)]:
            found.append(spot)
    offer_numbers(options, NUMBER_CHOICES, found, low=-100, high=1000)
    return options


def walk_itself(s: State, player: int, citizen: int, building: int, spot: int) -> None:
    """The action walk itself (small_city/base/3_move.yaml)."""
    do_lift(s, player, citizen)
    s.move(citizen, building, spot=spot)
    s.moved[citizen] = True
    s.memo.clear()
    if s.holder(building) != player:
        s.home[citizen] = player
        s.memo.clear()


def lawyer_after_walk(s: State, player: int, this: int) -> None:
    """What lawyer does after walk (small_city/summer/action_cards/module.yaml)."""
    do_put_away(s, player, this)


def offer_walk(s: State, options: Options, player: int) -> None:
    """The options for the action walk (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_movers(s, player)):
        if s.design_of(citizen) not in CITIZEN_DESIGNS:
            continue
        # teacher_stays (small_city/summer/teachers/module.yaml)
        if s.config.with_teachers and s.design_of(citizen) == TEACHER:
            continue
        if walk_has_building(s, player, citizen):
            found.append(citizen)
    s.offer_pieces(options, WALK_ACTIONS, found, player)


def value_movers(s: State, player: int) -> tuple[int, ...]:
    """The value movers (small_city/base/3_move.yaml)."""
    return each_citizen_for_movers(s, player) if not value_restless(s, player) else value_restless(s, player)


def each_citizen_for_movers(s: State, player: int) -> tuple[int, ...]:
    """`each citizen in people where citizen is not moved` (small_city/base/3_move.yaml)."""
    found: list[int] = []
    for citizen in s.metered(value_people(s, player)):
        design = s.design[citizen]
        if design in CITIZEN_DESIGNS and not s.moved[citizen]:
            found.append(citizen)
    return tuple(found)


def walk_has_building(s: State, player: int, citizen: int) -> bool:
    """Whether some building would let walk be completed (small_city/base/3_move.yaml)."""
    for building in s.metered(value_destinations(s, player)):
        if s.design[building] not in BUILDING_DESIGNS:
            continue
        # housed_first (small_city/base/3_move.yaml)
        if (
            s.design_of(s.carrier(citizen)) in TOWN_HALL_DESIGNS
            and s.design[building] not in RESIDENCE_DESIGNS
        ):
            continue
        # few_tourists (small_city/base/3_move.yaml)
        if (
            s.holder(building) != player
            and count_other_for_few_tourists_2(s, player, building) >= TOURIST_LIMIT
        ):
            continue
        # policed (small_city/base/3_move.yaml)
        if s.holder(building) != player and s.footprint[building] & value_police_area(s, s.holder(building)):
            continue
        # worker_stays_local (small_city/summer/workers/module.yaml)
        if (
            s.config.with_workers
            and s.design_of(citizen) == WORKER
            and not (s.design[building] in FACTORY_DESIGNS and s.holder(building) == player)
        ):
            continue
        if walk_has_spot(s, player, citizen, building):
            return True
    return False


def count_other_for_few_tourists_2(s: State, player: int, building: int) -> int:
    """`count of moved other in travellers where holder of other is holder of building`."""
    # From small_city/base/3_move.yaml
    count = 0
    for other in s.metered(value_travellers(s, player)):
        if s.moved[other] and s.holder(other) == s.holder(building):
            count += 1
    return count


def do_store(s: State, player: int, material: int) -> None:
    """The procedure store (small_city/base/materials.yaml)."""
    place = first_store_for_store(s, player)
    if place != NOTHING:
        s.create(material, place)


def first_store_for_store(s: State, player: int) -> int:
    """`first store in stores where store is roomy` (small_city/base/materials.yaml)."""
    for store in s.metered(value_stores(s, player)):
        if value_roomy(s, store):
            return store
    return NOTHING


def do_lift(s: State, player: int, citizen: int) -> None:
    """The procedure lift (small_city/base/3_move.yaml)."""
    s.vacated[s.holder(citizen)] |= value_perch(s, citizen)
    s.home[citizen] = NOTHING
    s.memo.clear()


def can_do_effect_default(s: State, player: int, piece: int) -> bool:
    """For a design with no effect (small_city/game.yaml)."""
    return True


def can_do_effect_of_urban_planner(s: State, player: int, this: int) -> bool:
    """Whether the effect of urban_planner can be completed (small_city/base/action_cards.yaml)."""
    if value_land(s, s.board[player]) & ~value_buildable(s, player):
        return True
    return False


def can_do_effect_of_executive_assistant(s: State, player: int, this: int) -> bool:
    """Whether the effect of executive_assistant can be completed."""
    # From small_city/summer/action_cards/module.yaml
    if executive_assistant_has_cottage(s, player):
        return True
    return False


def executive_assistant_has_cottage(s: State, player: int) -> bool:
    """Whether some cottage would let executive_assistant be completed."""
    # From small_city/summer/action_cards/module.yaml
    for cottage in s.metered(s.contents[BOROUGH + player]):
        if s.design[cottage] == R1 and executive_assistant_has_residence(s, player, cottage):
            return True
    return False


def executive_assistant_has_residence(s: State, player: int, cottage: int) -> bool:
    """Whether some residence would let executive_assistant be completed."""
    # From small_city/summer/action_cards/module.yaml
    for residence in s.contents[BOROUGH + player]:
        design = s.design[residence]
        if not (design in RESIDENCE_DESIGNS and residence != cottage and LEVEL[design] <= HIGHEST_MERGE):
            continue
        site = s.footprint[residence] | s.footprint[cottage]
        if (
            GRID.placements(SHAPE[s.config.field_grows_into[design]], site)
            and s.money[player] >= LEVEL[design] + 1
        ):
            return True
    return False


def value_highest_merge(s: State) -> int:
    """The value highest_merge (small_city/summer/action_cards/module.yaml)."""
    return 4


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (small_city/game.yaml)."""


def effect_of_supporter(s: State, player: int, this: int) -> None:
    """The effect of supporter (small_city/base/action_cards.yaml)."""
    s.ask(player, supporter_choice_options(s), "supporter_choice_chosen", (player,))


def supporter_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The effect of supporter, once the player has chosen (small_city/base/action_cards.yaml)."""
    if action == PASS:
        return
    if action < VOTES_ACTIONS:
        s.money[player] += SUPPORTER_MONEY
    else:
        s.votes[player] += SUPPORTER_VOTES


def supporter_choice_options(s: State) -> Options:
    """The options for supporter_choice (small_city/base/action_cards.yaml)."""
    options: Options = {}
    options[MONEY_ACTIONS] = 0
    options[VOTES_ACTIONS] = 0
    return options


def value_supporter_money(s: State) -> int:
    """The value supporter_money (small_city/base/action_cards.yaml)."""
    return 1


def value_supporter_votes(s: State) -> int:
    """The value supporter_votes (small_city/base/action_cards.yaml)."""
    return 2


def effect_of_urban_planner(s: State, player: int, this: int) -> None:
    """The effect of urban_planner (small_city/base/action_cards.yaml)."""
    if value_land(s, s.board[player]) & ~value_buildable(s, player):
        s.enlargements[player] += 1
        s.memo.clear()


def effect_of_city_councilor(s: State, player: int, this: int) -> None:
    """The effect of city_councilor (small_city/base/action_cards.yaml)."""
    s.ask(player, city_councilor_action_options(s, player), "city_councilor_action_chosen", (player,))


def city_councilor_action_chosen(s: State, action: int, track: int, player: int) -> None:
    """The effect of city_councilor, once the player has chosen (small_city/base/action_cards.yaml)."""
    if action != PASS:
        # lobby (small_city/base/7_council.yaml)
        s.ask(player, lobby_column_options_2(s, track, player), "lobby_column_chosen_2", (track, player))


def lobby_column_chosen_2(s: State, action: int, column: int, track: int, player: int) -> None:
    """The effect of city_councilor, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        s.ask(
            player,
            lobby_payment_options_2(s, column, player),
            "lobby_payment_chosen_2",
            (track, column, player),
        )


def lobby_payment_chosen_2(s: State, action: int, payment: int, track: int, column: int, player: int) -> None:
    """The effect of city_councilor, once the player has chosen (small_city/base/7_council.yaml)."""
    if action != PASS:
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        s.money[player] -= cost
        s.votes[player] -= cost_2
        do_advance(s, player, track, column)


def city_councilor_action_options(s: State, player: int) -> Options:
    """The options for city_councilor_action (small_city/base/action_cards.yaml)."""
    options: Options = {}
    # lobby (small_city/base/7_council.yaml)
    found: list[int] = []
    for track in (CONSTRUCTION, ECONOMY, POLITICS, TOURISM):
        if lobby_has_column_2(s, track, player):
            found.append(track)
    offer_each(options, LOBBY_ACTIONS, found)
    return options


def lobby_has_column_2(s: State, track: int, player: int) -> bool:
    """Whether some column would let lobby be completed (small_city/base/7_council.yaml)."""
    for column in s.metered(value_next_columns(s, player, track)):
        if lobby_has_payment_2(s, column, player):
            return True
    return False


def lobby_has_payment_2(s: State, column: int, player: int) -> bool:
    """Whether some payment would let lobby be completed (small_city/base/7_council.yaml)."""
    for payment in (IN_MONEY, IN_VOTES):
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        if s.money[player] >= cost and s.votes[player] >= cost_2:
            return True
    return False


def lobby_column_options_2(s: State, track: int, player: int) -> Options:
    """The options for lobby_column (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for column in s.metered(value_next_columns(s, player, track)):
        if lobby_has_payment_2(s, column, player):
            found.append(column)
    offer_numbers(options, NUMBER_CHOICES, found, low=-100, high=1000)
    return options


def lobby_payment_options_2(s: State, column: int, player: int) -> Options:
    """The options for lobby_payment (small_city/base/7_council.yaml)."""
    options: Options = {}
    found: list[int] = []
    for payment in (IN_MONEY, IN_VOTES):
        cost = greater(0, column * MONEY_PER_COLUMN if payment == IN_MONEY else 0)
        cost_2 = greater(0, column * VOTES_PER_COLUMN if payment == IN_VOTES else 0)
        if s.money[player] >= cost and s.votes[player] >= cost_2:
            found.append(payment)
    offer_each(options, WORD_CHOICES, found)
    return options


def effect_of_executive_assistant(s: State, player: int, this: int) -> None:
    """The effect of executive_assistant (small_city/summer/action_cards/module.yaml)."""
    s.ask(
        player,
        executive_assistant_cottage_options(s, player),
        "executive_assistant_cottage_chosen",
        (player,),
    )


def executive_assistant_cottage_chosen(s: State, action: int, cottage: int, player: int) -> None:
    """The effect of executive_assistant, once the player has chosen."""
    # From small_city/summer/action_cards/module.yaml
    if action != PASS:
        s.ask(
            player,
            executive_assistant_residence_options(s, player, cottage),
            "executive_assistant_residence_chosen",
            (player, cottage),
        )


def executive_assistant_residence_chosen(
    s: State, action: int, residence: int, player: int, cottage: int
) -> None:
    """The effect of executive_assistant, once the player has chosen."""
    # From small_city/summer/action_cards/module.yaml
    if action == PASS:
        return
    site = s.footprint[residence] | s.footprint[cottage]
    cost = greater(0, LEVEL[s.design[residence]] + 1)
    s.money[player] -= cost
    do_enlarge(s, player, residence, site)
    found: list[int] = []
    for citizen in s.contents[cottage]:
        if s.design[citizen] in CITIZEN_DESIGNS:
            found.append(citizen)
    for citizen in s.metered(tuple(found)):
        s.move(citizen, residence, spot=position_in(value_perch(s, citizen), GRID.cells(site)))
    s.move(cottage, BOX)


def executive_assistant_cottage_options(s: State, player: int) -> Options:
    """The options for executive_assistant_cottage (small_city/summer/action_cards/module.yaml)."""
    options: Options = {}
    found: list[int] = []
    for cottage in s.metered(s.contents[BOROUGH + player]):
        design = s.design[cottage]
        if design == R1 and executive_assistant_has_residence_2(s, player, cottage):
            found.append(cottage)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def executive_assistant_has_residence_2(s: State, player: int, cottage: int) -> bool:
    """Whether some residence would let executive_assistant be completed."""
    # From small_city/summer/action_cards/module.yaml
    for residence in s.contents[BOROUGH + player]:
        design = s.design[residence]
        if not (design in RESIDENCE_DESIGNS and residence != cottage and LEVEL[design] <= HIGHEST_MERGE):
            continue
        site = s.footprint[residence] | s.footprint[cottage]
        if not GRID.placements(SHAPE[s.config.field_grows_into[design]], site):
            continue
        if s.money[player] >= LEVEL[design] + 1:
            return True
    return False


def executive_assistant_residence_options(s: State, player: int, cottage: int) -> Options:
    """The options for executive_assistant_residence (small_city/summer/action_cards/module.yaml)."""
    options: Options = {}
    found: list[int] = []
    for residence in s.contents[BOROUGH + player]:
        design = s.design[residence]
        if design not in RESIDENCE_DESIGNS:
            continue
        if not (residence != cottage and LEVEL[design] <= HIGHEST_MERGE):
            continue
        site = s.footprint[residence] | s.footprint[cottage]
        if not GRID.placements(SHAPE[s.config.field_grows_into[design]], site):
            continue
        if s.money[player] >= LEVEL[design] + 1:
            found.append(residence)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def value_pollution_penalty(s: State, player: int) -> int:
    """The value pollution_penalty (small_city/base/9_election.yaml)."""
    # urban_victory (small_city/summer/urban_expansion/module.yaml)
    if s.config.with_urban_expansion and any_player_for_urban_victory(s):
        return 0
    return s.pollution[player]


def any_player_for_urban_victory(s: State) -> bool:
    """`any player where player is victorious` (small_city/summer/urban_expansion/module.yaml)."""
    for player in s.metered(s.config.players):
        if value_victorious(s, player):
            return True
    return False


def value_score(s: State, player: int) -> int:
    """The value score (small_city/base/9_election.yaml)."""
    total = 0
    for promise in s.metered(s.contents[PLEDGES + player]):
        if s.design[promise] in PROMISE_DESIGNS:
            total += value_outcome(s, player, promise)
    return s.votes[player] + total - value_pollution_penalty(s, player)


def value_outcome(s: State, player: int, promise: int) -> int:
    """The value outcome (small_city/base/promises.yaml)."""
    if formula_kept(s, player, s.design[promise]):
        return WORTH[s.design[promise]]
    if s.design_of(promise) in SPECIAL_PROMISE_DESIGNS:
        return -SPECIAL_FORFEIT
    return -(WORTH[s.design[promise]] * BROKEN_SHARE // 100)


def value_special_forfeit(s: State) -> int:
    """The value special_forfeit (small_city/base/promises.yaml)."""
    return 5


def value_broken_share(s: State) -> int:
    """The value broken_share (small_city/base/promises.yaml)."""
    return 50


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (small_city/base/9_election.yaml)."""
    return (
        0 if s.out[player] else 2 if value_victorious(s, player) else 1,
        value_score(s, player),
        s.money[player],
    )


def value_harbor_cost(s: State) -> int:
    """The value harbor_cost (small_city/summer/beach/module.yaml)."""
    return PRICE[HARBOR] + COASTAL_SURCHARGE * (SHAPE[HARBOR].bit_count() - AFLOAT[HARBOR])


def value_pumps(s: State, player: int) -> int:
    """The value pumps (small_city/summer/water_pumps/module.yaml)."""
    count = 0
    for pump in s.contents[BOROUGH + player]:
        if s.design[pump] == PUMP:
            count += 1
    return count


def formula_kept(s: State, player: int, design: int) -> bool:
    """A design's own kept (small_city/game.yaml)."""
    return FORMULA_KEPT_BY_DESIGN.get(design, formula_kept_default)(s, player, design)


def formula_kept_default(s: State, player: int, design: int) -> bool:
    """For a design with no kept (small_city/game.yaml)."""
    return False


def kept_of_garden_suburb(s: State, player: int, this: int) -> bool:
    """The kept of garden_suburb (small_city/base/promises.yaml)."""
    count = 0
    for park in s.contents[BOROUGH + player]:
        if s.design[park] in PARK_DESIGNS:
            count += 1
    return count >= TARGET[this]


def kept_of_full_shelves(s: State, player: int, this: int) -> bool:
    """The kept of full_shelves (small_city/base/promises.yaml)."""
    count = 0
    for warehouse in s.contents[BOROUGH + player]:
        if s.design[warehouse] == WAREHOUSE:
            count += 1
    return count >= TARGET[this]


def kept_of_high_street(s: State, player: int, this: int) -> bool:
    """The kept of high_street (small_city/base/promises.yaml)."""
    for shop in s.contents[BOROUGH + player]:
        design = s.design[shop]
        if design in SHOP_DESIGNS and LEVEL[design] >= TARGET[this]:
            return True
    return False


def kept_of_back_to_school(s: State, player: int, this: int) -> bool:
    """The kept of back_to_school (small_city/base/promises.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return True
    return False


def kept_of_balanced_books(s: State, player: int, this: int) -> bool:
    """The kept of balanced_books (small_city/base/promises.yaml)."""
    return s.money[player] >= TARGET[this]


def kept_of_jobs_for_all(s: State, player: int, this: int) -> bool:
    """The kept of jobs_for_all (small_city/base/promises.yaml)."""
    count = 0
    for factory in s.contents[BOROUGH + player]:
        if s.design[factory] in FACTORY_DESIGNS:
            count += 1
    return count >= TARGET[this]


def kept_of_boom_town(s: State, player: int, this: int) -> bool:
    """The kept of boom_town (small_city/base/promises.yaml)."""
    return len(value_population(s, player)) >= TARGET[this]


def kept_of_family_homes(s: State, player: int, this: int) -> bool:
    """The kept of family_homes (small_city/base/promises.yaml)."""
    for residence in s.contents[BOROUGH + player]:
        design = s.design[residence]
        if design in RESIDENCE_DESIGNS and LEVEL[design] >= TARGET[this]:
            return True
    return False


def kept_of_arts_quarter(s: State, player: int, this: int) -> bool:
    """The kept of arts_quarter (small_city/base/promises.yaml)."""
    count = 0
    for building in s.contents[BOROUGH + player]:
        design = s.design[building]
        if design in BUILDING_DESIGNS and CULTURAL_FIELD[design]:
            count += 1
    return count >= TARGET[this]


def kept_of_safe_streets(s: State, player: int, this: int) -> bool:
    """The kept of safe_streets (small_city/base/promises.yaml)."""
    for station in s.contents[BOROUGH + player]:
        if s.design[station] in STATION_DESIGNS:
            return True
    return False


def kept_of_seat_at_the_table(s: State, player: int, this: int) -> bool:
    """The kept of seat_at_the_table (small_city/base/promises.yaml)."""
    for disc in s.contents[COUNCIL + player]:
        design = s.design[disc]
        if design in DISC_DESIGNS and s.step[disc] == COLUMNS:
            return True
    return False


def kept_of_seven_by_seven(s: State, player: int, this: int) -> bool:
    """The kept of seven_by_seven (small_city/base/promises.yaml)."""
    region = 0
    for tile in s.contents[BOROUGH + player]:
        design = s.design[tile]
        if design in TILE_DESIGNS and design != MAYOR_FIGURE:
            region |= s.footprint[tile]
    return not STARTING_AREA[s.board[player]] & ~(value_blocked(s, player) | region)


def kept_of_skyline(s: State, player: int, this: int) -> bool:
    """The kept of skyline (small_city/base/promises.yaml)."""
    for residence in s.contents[BOROUGH + player]:
        design = s.design[residence]
        if design in RESIDENCE_DESIGNS and LEVEL[design] >= TARGET[this]:
            return True
    return False


def kept_of_department_store(s: State, player: int, this: int) -> bool:
    """The kept of department_store (small_city/base/promises.yaml)."""
    for shop4 in s.contents[BOROUGH + player]:
        if s.design[shop4] == SHOP4:
            return True
    return False


def kept_of_heavy_industry(s: State, player: int, this: int) -> bool:
    """The kept of heavy_industry (small_city/base/promises.yaml)."""
    count = 0
    for factory3 in s.contents[BOROUGH + player]:
        if s.design[factory3] == FACTORY3:
            count += 1
    return count >= TARGET[this]


def kept_of_city_of_learning(s: State, player: int, this: int) -> bool:
    """The kept of city_of_learning (small_city/base/promises.yaml)."""
    if not (any_school_for_city_of_learning(s, player) and any_library_for_city_of_learning(s, player)):
        return False
    for university in s.contents[BOROUGH + player]:
        if s.design[university] == UNIVERSITY:
            return True
    return False


def any_school_for_city_of_learning(s: State, player: int) -> bool:
    """`borough holds a school` (small_city/base/promises.yaml)."""
    for school in s.contents[BOROUGH + player]:
        if s.design[school] == SCHOOL:
            return True
    return False


def any_library_for_city_of_learning(s: State, player: int) -> bool:
    """`borough holds a library` (small_city/base/promises.yaml)."""
    for library in s.contents[BOROUGH + player]:
        if s.design[library] == LIBRARY:
            return True
    return False


def kept_of_long_life(s: State, player: int, this: int) -> bool:
    """The kept of long_life (small_city/base/promises.yaml)."""
    return not s.contents[CEMETERY + player]


def kept_of_deep_pockets(s: State, player: int, this: int) -> bool:
    """The kept of deep_pockets (small_city/base/promises.yaml)."""
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        found.append(s.money[opponent])
    return s.money[player] > max(found, default=0)


def kept_of_cleanest_air(s: State, player: int, this: int) -> bool:
    """The kept of cleanest_air (small_city/base/promises.yaml)."""
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        found.append(s.pollution[opponent])
    return s.pollution[player] < min(found, default=0)


def kept_of_room_to_grow(s: State, player: int, this: int) -> bool:
    """The kept of room_to_grow (small_city/base/promises.yaml)."""
    return s.enlargements[player] >= TARGET[this]


def kept_of_swimming_lessons(s: State, player: int, this: int) -> bool:
    """The kept of swimming_lessons (small_city/summer/leisure/module.yaml)."""
    for pool in s.contents[BOROUGH + player]:
        if s.design[pool] == POOL:
            return True
    return False


def kept_of_film_night(s: State, player: int, this: int) -> bool:
    """The kept of film_night (small_city/summer/leisure/module.yaml)."""
    for cinema in s.contents[BOROUGH + player]:
        if s.design[cinema] == CINEMA:
            return True
    return False


def kept_of_match_day(s: State, player: int, this: int) -> bool:
    """The kept of match_day (small_city/summer/leisure/module.yaml)."""
    for stadium in s.contents[BOROUGH + player]:
        if s.design[stadium] == STADIUM:
            return True
    return False


def kept_of_fun_for_all(s: State, player: int, this: int) -> bool:
    """The kept of fun_for_all (small_city/summer/leisure/module.yaml)."""
    if not (any_pool_for_fun_for_all(s, player) and any_cinema_for_fun_for_all(s, player)):
        return False
    for stadium in s.contents[BOROUGH + player]:
        if s.design[stadium] == STADIUM:
            return True
    return False


def any_pool_for_fun_for_all(s: State, player: int) -> bool:
    """`borough holds a pool` (small_city/summer/leisure/module.yaml)."""
    for pool in s.contents[BOROUGH + player]:
        if s.design[pool] == POOL:
            return True
    return False


def any_cinema_for_fun_for_all(s: State, player: int) -> bool:
    """`borough holds a cinema` (small_city/summer/leisure/module.yaml)."""
    for cinema in s.contents[BOROUGH + player]:
        if s.design[cinema] == CINEMA:
            return True
    return False


def kept_of_tenure(s: State, player: int, this: int) -> bool:
    """The kept of tenure (small_city/summer/teachers/module.yaml)."""
    for teacher in s.metered(value_population(s, player)):
        if s.design[teacher] == TEACHER:
            return True
    return False


def kept_of_running_water(s: State, player: int, this: int) -> bool:
    """The kept of running_water (small_city/summer/water_pumps/module.yaml)."""
    return value_pumps(s, player) >= TARGET[this]


def kept_of_water_baron(s: State, player: int, this: int) -> bool:
    """The kept of water_baron (small_city/summer/water_pumps/module.yaml)."""
    s.spend_steps(41)
    return (
        value_pumps(s, player) > 0 and value_pumps(s, player) >= highest_opponent_for_water_baron(s, player)
    )


def highest_opponent_for_water_baron(s: State, player: int) -> int:
    """`highest pumps of opponent for each opponent` (small_city/summer/water_pumps/module.yaml)."""
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        found.append(value_pumps(s, opponent))
    return max(found, default=0)


def kept_of_worked_to_death(s: State, player: int, this: int) -> bool:
    """The kept of worked_to_death (small_city/summer/workers/module.yaml)."""
    for worker in s.contents[CEMETERY + player]:
        if s.design[worker] == WORKER:
            return True
    return False


def kept_of_lady_liberty(s: State, player: int, this: int) -> bool:
    """The kept of lady_liberty (small_city/summer/landmarks/module.yaml)."""
    for statue in s.contents[BOROUGH + player]:
        if s.design[statue] == STATUE:
            return True
    return False


def kept_of_golden_gate(s: State, player: int, this: int) -> bool:
    """The kept of golden_gate (small_city/summer/landmarks/module.yaml)."""
    for bridge in s.contents[BOROUGH + player]:
        if s.design[bridge] == BRIDGE:
            return True
    return False


CAN_DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], bool]]] = {
    URBAN_PLANNER: can_do_effect_of_urban_planner,
    EXECUTIVE_ASSISTANT: can_do_effect_of_executive_assistant,
}


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    SUPPORTER: effect_of_supporter,
    URBAN_PLANNER: effect_of_urban_planner,
    CITY_COUNCILOR: effect_of_city_councilor,
    EXECUTIVE_ASSISTANT: effect_of_executive_assistant,
}


FORMULA_KEPT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], bool]]] = {
    GARDEN_SUBURB: kept_of_garden_suburb,
    FULL_SHELVES: kept_of_full_shelves,
    HIGH_STREET: kept_of_high_street,
    BACK_TO_SCHOOL: kept_of_back_to_school,
    BALANCED_BOOKS: kept_of_balanced_books,
    JOBS_FOR_ALL: kept_of_jobs_for_all,
    BOOM_TOWN: kept_of_boom_town,
    FAMILY_HOMES: kept_of_family_homes,
    ARTS_QUARTER: kept_of_arts_quarter,
    SAFE_STREETS: kept_of_safe_streets,
    SEAT_AT_THE_TABLE: kept_of_seat_at_the_table,
    SEVEN_BY_SEVEN: kept_of_seven_by_seven,
    SKYLINE: kept_of_skyline,
    DEPARTMENT_STORE: kept_of_department_store,
    HEAVY_INDUSTRY: kept_of_heavy_industry,
    CITY_OF_LEARNING: kept_of_city_of_learning,
    LONG_LIFE: kept_of_long_life,
    DEEP_POCKETS: kept_of_deep_pockets,
    CLEANEST_AIR: kept_of_cleanest_air,
    ROOM_TO_GROW: kept_of_room_to_grow,
    SWIMMING_LESSONS: kept_of_swimming_lessons,
    FILM_NIGHT: kept_of_film_night,
    MATCH_DAY: kept_of_match_day,
    FUN_FOR_ALL: kept_of_fun_for_all,
    TENURE: kept_of_tenure,
    RUNNING_WATER: kept_of_running_water,
    WATER_BARON: kept_of_water_baron,
    WORKED_TO_DEATH: kept_of_worked_to_death,
    LADY_LIBERTY: kept_of_lady_liberty,
    GOLDEN_GATE: kept_of_golden_gate,
}
