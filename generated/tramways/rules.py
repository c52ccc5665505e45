"""The rules of Tramways, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from rulewright.runtime.operations import Options, greater, item_at, offer_each, product

from .state import State
from .tables import (
    BLIND_ACTIONS,
    BLUE,
    CELLS,
    CLAIM_ACTIONS,
    COLLECT_ACTIONS,
    COLOUR,
    DECK,
    DESTINATION,
    DISCARDS,
    DISPLAY,
    FACE_UP_ACTIONS,
    GREEN,
    GREY,
    GRID,
    HAND,
    LENGTH,
    ORIGIN,
    PASS,
    PIECE_CHOICES,
    PLAN_ACTIONS,
    RED,
    REWARD,
    ROUTE_DESIGNS,
    TICKET_DECK,
    TICKETS,
    TOWN,
    WILD,
    WORD_CHOICES,
)


def phase_game(s: State, player: int) -> None:
    """The phase game (tramways/game.yaml)."""
    s.shuffle(DECK)
    s.shuffle(TICKET_DECK)
    s.move_all(s.top_few(3, DECK), DISPLAY)
    for each_player in s.config.players:
        s.move_all(s.top_few(4, DECK), HAND + each_player)
        s.move(s.top(TICKET_DECK), TICKETS + each_player)
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (tramways/game.yaml)."""
    if value_unclaimed(s) != 0 and not any_player_for_game(s):
        phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (tramways/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (tramways/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def value_unclaimed(s: State) -> int:
    """The value unclaimed (tramways/game.yaml)."""
    region = 0
    for player in s.config.players:
        region |= s.network[player]
    return GRID.touching(CELLS[TOWN], "edge") & ~region


def any_player_for_game(s: State) -> bool:
    """`no player where trams <= 2` (tramways/game.yaml)."""
    for player in s.config.players:
        if s.trams[player] <= 2:
            return True
    return False


def phase_turn(s: State, player: int) -> None:
    """The phase turn (tramways/game.yaml)."""
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn, once the player has chosen (tramways/game.yaml)."""
    if action == PASS:
        s.stack.clear()  # the game is over
        return
    if action < CLAIM_ACTIONS:
        s.phase = "turn"
        action_collect(s, player)
    elif action < PLAN_ACTIONS:
        s.phase = "turn"
        action_claim(s, player, chosen)
    else:
        action_plan(s, player)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (tramways/game.yaml)."""
    options: Options = {}
    offer_collect(s, options, player)
    offer_claim(s, options, player)
    offer_plan(s, options, player)
    return options


def action_collect(s: State, player: int) -> None:
    """The action collect (tramways/game.yaml)."""
    action_collect_loop(s, player, 2)


def action_collect_loop(s: State, player: int, times: int) -> None:
    """The action collect, at the top of a loop (tramways/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("action_collect_loop", (player, times)))
        do_take_fare(s, player)


def action_claim(s: State, player: int, route: int) -> None:
    """The action claim (tramways/game.yaml)."""
    s.ask(player, claim_hue_options(s, player, route), "claim_hue_chosen", (player, route))


def claim_hue_chosen(s: State, action: int, hue: int, player: int, route: int) -> None:
    """The action claim, once the player has chosen (tramways/game.yaml)."""
    if action != PASS:
        cost = greater(0, LENGTH[GRID.design_at(route)])
        s.trams[player] -= cost
        action_claim_loop(s, player, route, hue, LENGTH[GRID.design_at(route)])


def action_claim_loop(s: State, player: int, route: int, hue: int, times: int) -> None:
    """The action claim, at the top of a loop (tramways/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, claim_fare_options(s, player, hue), "claim_fare_chosen", (player, route, hue, times))
    else:
        s.network[player] |= route


def claim_fare_chosen(
    s: State, action: int, fare: int, player: int, route: int, hue: int, times: int
) -> None:
    """The action claim, once the player has chosen (tramways/game.yaml)."""
    if action != PASS:
        s.move(fare, DISCARDS)
    action_claim_loop(s, player, route, hue, times)


def claim_hue_options(s: State, player: int, route: int) -> Options:
    """The options for claim_hue (tramways/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for hue in (RED, BLUE, GREEN):
        if not (COLOUR[GRID.design_at(route)] == GREY or COLOUR[GRID.design_at(route)] == hue):
            continue
        count = 0
        for fare in s.contents[HAND + player]:
            design = s.design[fare]
            if COLOUR[design] == hue or COLOUR[design] == WILD:
                count += 1
        if count < LENGTH[GRID.design_at(route)]:
            continue
        if s.trams[player] >= LENGTH[GRID.design_at(route)]:
            found.append(hue)
    offer_each(options, WORD_CHOICES, found)
    return options


def claim_fare_options(s: State, player: int, hue: int) -> Options:
    """The options for claim_fare (tramways/game.yaml)."""
    options: Options = {}
    for fare in s.contents[HAND + player]:
        design = s.design[fare]
        if (
            (COLOUR[design] == hue or COLOUR[design] == WILD)
            and options.setdefault(PIECE_CHOICES + design, fare) != fare
        ):
            s.prefer_seen(options, PIECE_CHOICES + design, fare)
    return options


def action_plan(s: State, player: int) -> None:
    """The action plan (tramways/game.yaml)."""
    s.move(s.top(TICKET_DECK), TICKETS + player)


def offer_collect(s: State, options: Options, player: int) -> None:
    """The options for the action collect (tramways/game.yaml)."""
    if len(s.contents[DECK]) + len(s.contents[DISCARDS]) + len(s.contents[DISPLAY]) > 0:
        options[COLLECT_ACTIONS] = 0


def offer_claim(s: State, options: Options, player: int) -> None:
    """The options for the action claim (tramways/game.yaml)."""
    found: list[int] = []
    for route in s.metered(GRID.cells(value_unclaimed(s))):
        if GRID.design_at(route) not in ROUTE_DESIGNS:
            continue
        if claim_has_hue(s, player, route):
            found.append(route)
    GRID.offer_cells(options, CLAIM_ACTIONS, found)


def claim_has_hue(s: State, player: int, route: int) -> bool:
    """Whether some hue would let claim be completed (tramways/game.yaml)."""
    for hue in (RED, BLUE, GREEN):
        if not (COLOUR[GRID.design_at(route)] == GREY or COLOUR[GRID.design_at(route)] == hue):
            continue
        count = 0
        for fare in s.contents[HAND + player]:
            design = s.design[fare]
            if COLOUR[design] == hue or COLOUR[design] == WILD:
                count += 1
        if count < LENGTH[GRID.design_at(route)]:
            continue
        if s.trams[player] >= LENGTH[GRID.design_at(route)]:
            return True
    return False


def offer_plan(s: State, options: Options, player: int) -> None:
    """The options for the action plan (tramways/game.yaml)."""
    if s.contents[TICKET_DECK]:
        options[PLAN_ACTIONS] = 0


def do_take_fare(s: State, player: int) -> None:
    """The procedure take_fare (tramways/game.yaml)."""
    if not s.contents[DECK]:
        s.move_all(s.contents[DISCARDS], DECK)
        s.shuffle(DECK)
    s.ask(player, take_fare_choice_options(s), "take_fare_choice_chosen", (player,))


def take_fare_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The procedure take_fare, once the player has chosen (tramways/game.yaml)."""
    if action == PASS:
        return
    if action < FACE_UP_ACTIONS:
        s.move(s.top(DECK), HAND + player)
    else:
        fare = chosen
        s.move(fare, HAND + player)
        s.move_all(s.top_few(1, DECK), DISPLAY)


def take_fare_choice_options(s: State) -> Options:
    """The options for take_fare_choice (tramways/game.yaml)."""
    options: Options = {}
    if s.contents[DECK]:
        options[BLIND_ACTIONS] = 0
    for fare in s.contents[DISPLAY]:
        design = s.design[fare]
        if options.setdefault(FACE_UP_ACTIONS + design, fare) != fare:
            s.prefer_seen(options, FACE_UP_ACTIONS + design, fare)
    return options


def value_route_points(s: State, player: int) -> int:
    """The value route_points (tramways/game.yaml)."""
    total = 0
    for route in GRID.cells(s.network[player]):
        if GRID.design_at(route) in ROUTE_DESIGNS:
            total += item_at(LENGTH[GRID.design_at(route)], (1, 2, 4, 7))
    return total


def value_ticket_points(s: State, player: int) -> int:
    """The value ticket_points (tramways/game.yaml)."""
    total = 0
    for ticket in s.contents[TICKETS + player]:
        total += product(
            1
            if GRID.connects(
                s.network[player],
                GRID.cell_of(ORIGIN[s.design[ticket]]),
                GRID.cell_of(DESTINATION[s.design[ticket]]),
            )
            else -1,
            REWARD[s.design[ticket]],
        )
    return total


def value_line(s: State, player: int) -> int:
    """The value line (tramways/game.yaml)."""
    return GRID.longest_route(s.network[player], 0)


def value_line_bonus(s: State, player: int) -> int:
    """The value line_bonus (tramways/game.yaml)."""
    return 5 if value_line(s, player) > 0 and value_line(s, player) == highest_player_for_line_bonus(s) else 0


def highest_player_for_line_bonus(s: State) -> int:
    """`highest line for each player` (tramways/game.yaml)."""
    found: list[int] = []
    for player in s.config.players:
        found.append(value_line(s, player))
    return max(found, default=0)


def value_score(s: State, player: int) -> int:
    """The value score (tramways/game.yaml)."""
    return value_route_points(s, player) + value_ticket_points(s, player) + value_line_bonus(s, player)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (tramways/game.yaml)."""
    return (value_score(s, player),)
