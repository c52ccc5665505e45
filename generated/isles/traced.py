"""The rules of Isles, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    first_cell,
    gather,
    gathered,
    item_at,
    numbers,
    offer_each,
    ranked,
)

from .state import State
from .tables import (
    BAG,
    BANK_ACTIONS,
    BOX,
    CELL_CHOICES,
    CELLS,
    CHIT_DESIGNS,
    CLAY,
    DIE_DESIGNS,
    DUNES,
    FACES,
    GOAL,
    GOOD,
    GRAIN,
    GRID,
    GROUND,
    ISLAND,
    LAND_DESIGNS,
    PASS,
    ROAD_ACTIONS,
    ROLL,
    SYMBOLS,
    TRAY,
    VILLAGE_ACTIONS,
    WOOD,
    WOOL,
    WORD_CHOICES,
)

FINGERPRINT: Final = "3bcd22ba1e490091"


def phase_game(s: State, player: int) -> None:
    """The phase game (isles/game.yaml)."""
    s.spend_steps(43)
    s.trace.fire("game")
    phase_lay_out(s, player)
    phase_game_loop(s, s.config.players)


def phase_game_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (isles/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.phase = "game"
    s.stack.append(("phase_game_next", (remaining,)))
    do_found(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (isles/game.yaml)."""
    if remaining:
        phase_game_loop(s, remaining)
        return
    found: list[int] = []
    keys: list[int] = []
    for player in s.config.players:
        found.append(player)
        keys.append(player + 1)
    phase_game_loop_2(s, ranked(found, keys, descending=True))


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (isles/game.yaml)."""
    if remaining:
        player = remaining[0]
        remaining = remaining[1:]
        s.phase = "game"
        s.stack.append(("phase_game_loop_2", (remaining,)))
        do_found(s, player)
    else:
        phase_game_loop_3(s, 30)


def phase_game_loop_3(s: State, times: int) -> None:
    """The phase game, at the top of a loop (isles/game.yaml)."""
    if times > 0:
        times -= 1
        phase_game_loop_4(s, times, s.config.players)


def phase_game_loop_4(s: State, times: int, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (isles/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next_2", (times, remaining)))
    phase_turn(s, player)


def phase_game_next_2(s: State, times: int, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (isles/game.yaml)."""
    if remaining:
        phase_game_loop_4(s, times, remaining)
    else:
        phase_game_loop_3(s, times)


def phase_lay_out(s: State, player: int) -> None:
    """The phase lay_out (isles/game.yaml)."""
    s.trace.began(s, "Laying out the island")
    s.trace.fire("lay_out")
    found: list[int] = []
    for land in s.contents[BOX]:
        if s.design[land] in LAND_DESIGNS:
            found.append(land)
    s.move_all(tuple(found), BAG)
    s.shuffle(BAG)
    for cell in GRID.cells(CELLS[ISLAND]):
        s.move(s.top(BAG), GROUND, footprint=cell)
    found_chit: list[int] = []
    for chit in s.contents[BOX]:
        if s.design[chit] in CHIT_DESIGNS:
            found_chit.append(chit)
    s.move_all(tuple(found_chit), BAG)
    s.shuffle(BAG)
    found_land: list[int] = []
    for land in s.contents[GROUND]:
        design = s.design[land]
        if design in LAND_DESIGNS and design != DUNES:
            found_land.append(land)
    for land in s.metered(tuple(found_land)):
        s.move(s.top(BAG), land)
    s.bandit = first_cell(s.footprint[first_dunes_for_lay_out(s)])
    s.trace.counted(s, "bandit", "lay_out")


def first_dunes_for_lay_out(s: State) -> int:
    """`first dunes in ground` (isles/game.yaml)."""
    for dunes in s.contents[GROUND]:
        if s.design[dunes] == DUNES:
            return dunes
    return NOTHING


def do_found(s: State, player: int) -> None:
    """The procedure found (isles/game.yaml)."""
    s.trace.fire("found")
    s.ask(player, found_corner_options(s), "found_corner_chosen", (player,))


def found_corner_chosen(s: State, action: int, corner: int, player: int) -> None:
    """The procedure found, once the player has chosen (isles/game.yaml)."""
    if action != PASS:
        s.villages[player] |= corner
        s.trace.counted(s, "villages", "found")
        s.ask(player, found_edge_options(s, corner), "found_edge_chosen", (player, corner))


def found_edge_chosen(s: State, action: int, edge: int, player: int, corner: int) -> None:
    """The procedure found, once the player has chosen (isles/game.yaml)."""
    if action != PASS:
        s.roads[player] |= edge
        s.trace.counted(s, "roads", "found")


def found_corner_options(s: State) -> Options:
    """The options for found_corner (isles/game.yaml)."""
    return GRID.cell_options(CELL_CHOICES, value_sites(s))


def value_sites(s: State) -> int:
    """The value sites (isles/game.yaml)."""
    s.trace.fire("sites")
    return s.trace.step(
        "sites",
        0,
        GRID.touching(CELLS[ISLAND], "corner") & ~value_settled(s) & ~GRID.neighbours(value_settled(s)),
    )


def value_settled(s: State) -> int:
    """The value settled, kept until the table changes (isles/game.yaml)."""
    return work_out_settled(s)


def work_out_settled(s: State) -> int:
    """The value settled (isles/game.yaml)."""
    s.trace.fire("settled")
    region = 0
    for player in s.config.players:
        region |= s.villages[player]
    return s.trace.step("settled", 1, region)


def found_edge_options(s: State, corner: int) -> Options:
    """The options for found_edge (isles/game.yaml)."""
    return GRID.cell_options(CELL_CHOICES, GRID.touching(corner, "edge"))


def phase_turn(s: State, player: int) -> None:
    """The phase turn (isles/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.trace.fire("turn")
    for die in s.contents[TRAY]:
        items = s.metered(numbers(1, len(FACES[s.design[die]])))
        if items:
            side = items[s.below(len(items))]
            s.trace.rolled(s, die, item_at(side, SYMBOLS[s.design[die]]), item_at(side, FACES[s.design[die]]))
            s.face[die] = item_at(side, FACES[s.design[die]])
            s.trace.counted(s, "face", "turn")
    total = 0
    for die in s.contents[TRAY]:
        if s.design[die] in DIE_DESIGNS:
            total += s.face[die]
    total_2 = total
    if total_2 == 7:
        s.phase = "turn"
        s.ask(player, turn_cell_options(s), "turn_cell_chosen", (player, total_2))
    else:
        phase_turn_then(s, player, total_2)


def turn_cell_chosen(s: State, action: int, cell: int, player: int, total: int) -> None:
    """The phase turn, once the player has chosen (isles/game.yaml)."""
    if action != PASS:
        s.bandit = cell
        s.trace.counted(s, "bandit", "turn")
    phase_turn_then(s, player, total)


def phase_turn_then(s: State, player: int, total: int) -> None:
    """The phase turn, continued (isles/game.yaml)."""
    do_produce(s, player, total)
    phase_turn_loop(s, player)


def phase_turn_loop(s: State, player: int) -> None:
    """The phase turn, at the top of a loop (isles/game.yaml)."""
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn, once the player has chosen (isles/game.yaml)."""
    if action == PASS:
        return
    if action < VILLAGE_ACTIONS:
        s.phase = "turn"
        s.stack.append(("phase_turn_loop", (player,)))
        action_road(s, player, chosen)
    elif action < BANK_ACTIONS:
        s.phase = "turn"
        s.stack.append(("phase_turn_loop", (player,)))
        action_village(s, player, chosen)
    else:
        s.phase = "turn"
        s.stack.append(("phase_turn_loop", (player,)))
        action_bank(s, player, chosen)


def turn_cell_options(s: State) -> Options:
    """The options for turn_cell (isles/game.yaml)."""
    return GRID.cell_options(CELL_CHOICES, CELLS[ISLAND] & ~s.bandit)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (isles/game.yaml)."""
    s.spend_steps(61)
    options: Options = {}
    offer_road(s, options, player)
    offer_village(s, options, player)
    offer_bank(s, options, player)
    options[PASS] = 0
    return options


def do_produce(s: State, player: int, total: int) -> None:
    """The procedure produce (isles/game.yaml)."""
    s.trace.fire("produce")
    found: list[int] = []
    for land in s.contents[GROUND]:
        if s.design[land] in LAND_DESIGNS:
            gather(found, s.contents[land])
    found_chit: list[int] = []
    for chit in s.metered(gathered(found)):
        design = s.design[chit]
        if design in CHIT_DESIGNS and ROLL[design] == total and s.footprint[s.carrier(chit)] != s.bandit:
            found_chit.append(chit)
    for chit in s.metered(tuple(found_chit)):
        for each_player in s.config.players:
            s.stock[each_player] = (
                s.stock[each_player]
                | {
                    GOOD[s.design[s.carrier(chit)]]: s.stock[each_player][GOOD[s.design[s.carrier(chit)]]]
                    + (
                        s.villages[each_player] & GRID.touching(s.footprint[s.carrier(chit)], "corner")
                    ).bit_count()
                }
            )
            s.trace.counted(s, "stock", "produce")


def action_road(s: State, player: int, edge: int) -> None:
    """The action road (isles/game.yaml)."""
    s.stock[player] = s.stock[player] | {WOOD: s.stock[player][WOOD] - 1}
    s.trace.counted(s, "stock", "road")
    s.stock[player] = s.stock[player] | {CLAY: s.stock[player][CLAY] - 1}
    s.trace.counted(s, "stock", "road")
    road_itself(s, player, edge)
    # victory (isles/game.yaml)
    if value_score(s, player) >= s.trace.using("goal", GOAL):
        victory_after_road(s, player)


def road_itself(s: State, player: int, edge: int) -> None:
    """The action road itself (isles/game.yaml)."""
    s.trace.fire("road")
    s.roads[player] |= edge
    s.trace.counted(s, "roads", "road")


def value_score(s: State, player: int) -> int:
    """The value score (isles/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step("score", 2, s.villages[player].bit_count() + value_highway_bonus(s, player))


def value_highway_bonus(s: State, player: int) -> int:
    """The value highway_bonus (isles/game.yaml)."""
    s.trace.fire("highway_bonus")
    return s.trace.step(
        "highway_bonus",
        3,
        2 if value_highway(s, player) >= 5 and not any_opponent_for_highway_bonus(s, player) else 0,
    )


def value_highway(s: State, player: int) -> int:
    """The value highway, kept until the table changes (isles/game.yaml)."""
    return work_out_highway(s, player)


def work_out_highway(s: State, player: int) -> int:
    """The value highway (isles/game.yaml)."""
    s.trace.fire("highway")
    return s.trace.step(
        "highway", 4, GRID.longest_route(s.roads[player], value_settled(s) & ~s.villages[player])
    )


def any_opponent_for_highway_bonus(s: State, player: int) -> bool:
    """`no opponent where highway of opponent >= highway` (isles/game.yaml)."""
    for opponent in s.metered(s.config.opponents[player]):
        if value_highway(s, opponent) >= value_highway(s, player):
            return True
    return False


def value_goal(s: State) -> int:
    """The value goal (isles/game.yaml)."""
    s.trace.fire("goal")
    return s.trace.step("goal", 5, 7)


def victory_after_road(s: State, player: int) -> None:
    """What victory does after road (isles/game.yaml)."""
    s.trace.fire("victory")
    s.record("the game is decided", ((player,), "rules", "victory"), ())
    s.stack.clear()  # the game is over


def action_village(s: State, player: int, corner: int) -> None:
    """The action village (isles/game.yaml)."""
    s.stock[player] = s.stock[player] | {WOOD: s.stock[player][WOOD] - 1}
    s.trace.counted(s, "stock", "village")
    s.stock[player] = s.stock[player] | {CLAY: s.stock[player][CLAY] - 1}
    s.trace.counted(s, "stock", "village")
    s.stock[player] = s.stock[player] | {WOOL: s.stock[player][WOOL] - 1}
    s.trace.counted(s, "stock", "village")
    s.stock[player] = s.stock[player] | {GRAIN: s.stock[player][GRAIN] - 1}
    s.trace.counted(s, "stock", "village")
    village_itself(s, player, corner)
    # victory (isles/game.yaml)
    if value_score(s, player) >= s.trace.using("goal", GOAL):
        victory_after_village(s, player)


def village_itself(s: State, player: int, corner: int) -> None:
    """The action village itself (isles/game.yaml)."""
    s.trace.fire("village")
    s.villages[player] |= corner
    s.trace.counted(s, "villages", "village")


def victory_after_village(s: State, player: int) -> None:
    """What victory does after village (isles/game.yaml)."""
    s.trace.fire("victory")
    s.record("the game is decided", ((player,), "rules", "victory"), ())
    s.stack.clear()  # the game is over


def action_bank(s: State, player: int, sold: int) -> None:
    """The action bank (isles/game.yaml)."""
    s.ask(player, bank_bought_options(s, player, sold), "bank_bought_chosen", (player, sold))


def bank_bought_chosen(s: State, action: int, bought: int, player: int, sold: int) -> None:
    """The action bank, once the player has chosen (isles/game.yaml)."""
    if action != PASS:
        s.stock[player] = s.stock[player] | {sold: s.stock[player][sold] - 4}
        s.trace.counted(s, "stock", "bank")
        s.trace.fire("bank")
        s.stock[player] = s.stock[player] | {bought: s.stock[player][bought] + 1}
        s.trace.counted(s, "stock", "bank")


def bank_bought_options(s: State, player: int, sold: int) -> Options:
    """The options for bank_bought (isles/game.yaml)."""
    options: Options = {}
    s.trace.consider(WORD_CHOICES)
    found: list[int] = []
    for bought in (WOOD, CLAY, WOOL, GRAIN):
        s.trace.consider(WORD_CHOICES, bought)
        if not s.trace.passes(6, "", bought != sold):
            continue
        s.trace.pricing(7)
        if s.trace.passes(
            7,
            "",
            s.trace.holding("stock", s.stock[player][s.trace.keying("stock", sold)])
            >= s.trace.owing("stock", s.trace.charging("stock", 4)),
        ):
            found.append(bought)
    s.trace.dead_end(8, found)
    offer_each(options, WORD_CHOICES, found)
    return options


def offer_road(s: State, options: Options, player: int) -> None:
    """The options for the action road (isles/game.yaml)."""
    s.trace.consider(ROAD_ACTIONS)
    found: list[int] = []
    for edge in GRID.cells(
        value_paths(s)
        & GRID.touching(
            s.villages[player] | GRID.touching(s.roads[player], "corner") & ~value_settled(s), "edge"
        )
    ):
        s.trace.consider(ROAD_ACTIONS, edge)
        s.trace.pricing(10)
        s.trace.keying("stock", WOOD)
        s.trace.charging("stock", 1)
        s.trace.keying("stock", CLAY)
        s.trace.charging("stock", 1)
        if s.trace.passes(
            10,
            "",
            s.trace.holding("stock", s.stock[player][s.trace.keying("stock", WOOD)])
            >= s.trace.owing("stock", 1)
            and s.trace.holding("stock", s.stock[player][s.trace.keying("stock", CLAY)])
            >= s.trace.owing("stock", 1 + 0),
        ):
            found.append(edge)
    s.trace.dead_end(11, found)
    GRID.offer_cells(options, ROAD_ACTIONS, found)


def value_paths(s: State) -> int:
    """The value paths (isles/game.yaml)."""
    s.trace.fire("paths")
    region = 0
    for player in s.config.players:
        region |= s.roads[player]
    return s.trace.step("paths", 9, GRID.touching(CELLS[ISLAND], "edge") & ~region)


def offer_village(s: State, options: Options, player: int) -> None:
    """The options for the action village (isles/game.yaml)."""
    s.trace.consider(VILLAGE_ACTIONS)
    found: list[int] = []
    for corner in GRID.cells(value_sites(s) & GRID.touching(s.roads[player], "corner")):
        s.trace.consider(VILLAGE_ACTIONS, corner)
        s.trace.pricing(12)
        s.trace.keying("stock", WOOD)
        s.trace.charging("stock", 1)
        s.trace.keying("stock", CLAY)
        s.trace.charging("stock", 1)
        s.trace.keying("stock", WOOL)
        s.trace.charging("stock", 1)
        s.trace.keying("stock", GRAIN)
        s.trace.charging("stock", 1)
        if s.trace.passes(
            12,
            "",
            s.trace.holding("stock", s.stock[player][s.trace.keying("stock", WOOD)])
            >= s.trace.owing("stock", 1)
            and s.trace.holding("stock", s.stock[player][s.trace.keying("stock", CLAY)])
            >= s.trace.owing("stock", 1 + 0)
            and s.trace.holding("stock", s.stock[player][s.trace.keying("stock", WOOL)])
            >= s.trace.owing("stock", 1 + 0 + 0)
            and s.trace.holding("stock", s.stock[player][s.trace.keying("stock", GRAIN)])
            >= s.trace.owing("stock", 1 + 0 + 0 + 0),
        ):
            found.append(corner)
    s.trace.dead_end(13, found)
    GRID.offer_cells(options, VILLAGE_ACTIONS, found)


def offer_bank(s: State, options: Options, player: int) -> None:
    """The options for the action bank (isles/game.yaml)."""
    s.trace.consider(BANK_ACTIONS)
    found: list[int] = []
    for sold in (WOOD, CLAY, WOOL, GRAIN):
        s.trace.consider(BANK_ACTIONS, sold)
        if bank_has_bought(s, player, sold):
            found.append(sold)
    s.trace.dead_end(16, found)
    offer_each(options, BANK_ACTIONS, found)


def bank_has_bought(s: State, player: int, sold: int) -> bool:
    """Whether some bought would let bank be completed (isles/game.yaml)."""
    for bought in (WOOD, CLAY, WOOL, GRAIN):
        if bought == sold:
            continue
        s.trace.trying(1)
        s.trace.pricing(14)
        if s.trace.passes(
            14,
            "",
            s.trace.holding("stock", s.stock[player][s.trace.keying("stock", sold)])
            >= s.trace.owing("stock", s.trace.charging("stock", 4)),
        ):
            if s.trace.is_inquiring:
                continue
            return True
    s.trace.dead_end(15)
    return False


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (isles/game.yaml)."""
    return s.trace.step("standing", 17, (value_score(s, player),))
