"""The rules of Meadows, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import NOTHING, Options, greater, offer_each, product

from .state import State
from .tables import (
    BAG,
    BOX,
    CELL_CHOICES,
    CREW,
    DRAWN,
    FOLLOWER,
    GATE,
    GRID,
    LAY_ACTIONS,
    MEADOW,
    PASS,
    SUPPLY,
    TABLE,
    TOWN,
    WORD_CHOICES,
)

FINGERPRINT: Final = "17502fd1b86e7059"


def phase_game(s: State, player: int) -> None:
    """The phase game (meadows/game.yaml)."""
    s.trace.fire("game")
    s.move(
        first_gate_for_game(s),
        TABLE,
        footprint=0x40000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,
    )
    s.shuffle(BAG)
    phase_game_loop(s)


def phase_game_loop(s: State) -> None:
    """The phase game, at the top of a loop (meadows/game.yaml)."""
    if s.contents[BAG]:
        phase_game_loop_2(s, s.config.players)


def phase_game_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (meadows/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next", (remaining,)))
    phase_turn(s, player)


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (meadows/game.yaml)."""
    if remaining:
        phase_game_loop_2(s, remaining)
    else:
        phase_game_loop(s)


def first_gate_for_game(s: State) -> int:
    """`first gate in bag` (meadows/game.yaml)."""
    for gate in s.contents[BAG]:
        if s.design[gate] == GATE:
            return gate
    return NOTHING


def phase_turn(s: State, player: int) -> None:
    """The phase turn (meadows/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.trace.fire("turn")
    s.move_all(s.top_few(1, BAG), DRAWN)
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, land: int, player: int) -> None:
    """The phase turn, once the player has chosen (meadows/game.yaml)."""
    if action == PASS:
        s.move_all(s.contents[DRAWN], BOX)
    else:
        # lay (meadows/game.yaml)
        s.phase = "turn"
        s.ask(player, lay_cell_options(s, land), "lay_cell_chosen", (player, land))


def lay_cell_chosen(s: State, action: int, cell: int, player: int, land: int) -> None:
    """The phase turn, once the player has chosen (meadows/game.yaml)."""
    if action != PASS:
        s.phase = "turn"
        s.ask(player, lay_direction_options(s, land, cell), "lay_direction_chosen", (player, land, cell))


def lay_direction_chosen(s: State, action: int, direction: int, player: int, land: int, cell: int) -> None:
    """The phase turn, once the player has chosen (meadows/game.yaml)."""
    if action == PASS:
        return
    s.trace.fire("lay")
    s.move(land, TABLE, footprint=cell)
    s.facing[land] = direction
    s.trace.counted(s, "facing", "lay")
    if s.contents[SUPPLY + player]:
        s.phase = "turn"
        s.ask(player, lay_part_options(s, land), "lay_part_chosen", (player, land))
    else:
        phase_turn_then(s, player, land)


def lay_part_chosen(s: State, action: int, part: int, player: int, land: int) -> None:
    """The phase turn, once the player has chosen (meadows/game.yaml)."""
    if action != PASS:
        s.move(s.top(SUPPLY + player), CREW + player, footprint=part)
    phase_turn_then(s, player, land)


def phase_turn_then(s: State, player: int, land: int) -> None:
    """The phase turn, continued (meadows/game.yaml)."""
    found: list[int] = []
    for part in GRID.cells(GRID.parts(s, s.facing, land)):
        if GRID.side_at(s, s.facing, land, part) != MEADOW:
            found.append(part)
    for part in s.metered(tuple(found)):
        area = GRID.feature(s, s.facing, TABLE, part)
        if not GRID.touching(area, "cell") & ~s.covered(TABLE):
            do_reward(s, player, area, 2 if GRID.side_at(s, s.facing, land, part) == TOWN else 1)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (meadows/game.yaml)."""
    options: Options = {}
    # lay (meadows/game.yaml)
    s.trace.consider(LAY_ACTIONS)
    # lay (meadows/game.yaml)
    found: list[int] = []
    for land in s.metered(s.contents[DRAWN]):
        s.trace.consider(LAY_ACTIONS, land)
        if lay_has_cell(s, land):
            found.append(land)
    s.trace.dead_end(2, found)
    s.offer_pieces(options, LAY_ACTIONS, found, player)
    return options


def lay_has_cell(s: State, land: int) -> bool:
    """Whether some cell would let lay be completed (meadows/game.yaml)."""
    for cell in GRID.cells(GRID.neighbours(s.covered(TABLE))):
        s.trace.trying(1)
        if lay_has_direction(s, land, cell):
            if s.trace.is_inquiring:
                continue
            return True
    s.trace.dead_end(1)
    return False


def lay_has_direction(s: State, land: int, cell: int) -> bool:
    """Whether some direction would let lay be completed (meadows/game.yaml)."""
    for _ in s.metered(GRID.facings(s, s.facing, s.design[land], TABLE, cell)):
        s.trace.trying(2)
        if s.trace.is_inquiring:
            continue
        return True
    s.trace.dead_end(0)
    return False


def lay_cell_options(s: State, land: int) -> Options:
    """The options for lay_cell (meadows/game.yaml)."""
    options: Options = {}
    s.trace.consider(CELL_CHOICES)
    found: list[int] = []
    for cell in GRID.cells(GRID.neighbours(s.covered(TABLE))):
        s.trace.consider(CELL_CHOICES, cell)
        if lay_has_direction(s, land, cell):
            found.append(cell)
    s.trace.dead_end(3, found)
    GRID.offer_cells(options, CELL_CHOICES, found)
    return options


def lay_direction_options(s: State, land: int, cell: int) -> Options:
    """The options for lay_direction (meadows/game.yaml)."""
    options: Options = {}
    s.trace.consider(WORD_CHOICES)
    candidates = GRID.facings(s, s.facing, s.design[land], TABLE, cell)
    s.trace.consider(WORD_CHOICES, *candidates)
    s.trace.dead_end(4, candidates)
    offer_each(options, WORD_CHOICES, candidates)
    return options


def lay_part_options(s: State, land: int) -> Options:
    """The options for lay_part (meadows/game.yaml)."""
    options: Options = {}
    s.trace.consider(CELL_CHOICES)
    found: list[int] = []
    for part in s.metered(GRID.cells(GRID.parts(s, s.facing, land))):
        s.trace.consider(CELL_CHOICES, part)
        if s.trace.passes(
            5, "", GRID.side_at(s, s.facing, land, part) != MEADOW and not any_player_for_lay(s, part)
        ):
            found.append(part)
    s.trace.dead_end(7, found)
    GRID.offer_cells(options, CELL_CHOICES, found)
    options[PASS] = 0
    return options


def any_player_for_lay(s: State, part: int) -> bool:
    """`no player where strength(feature(table, part)) > 0` (meadows/game.yaml)."""
    for player in s.config.players:
        if value_strength(s, player, GRID.feature(s, s.facing, TABLE, part)) > 0:
            return True
    return False


def value_strength(s: State, player: int, area: int) -> int:
    """The value strength, kept until the table changes (meadows/game.yaml)."""
    return work_out_strength(s, player, area)


def work_out_strength(s: State, player: int, area: int) -> int:
    """The value strength (meadows/game.yaml)."""
    s.trace.fire("strength")
    count = 0
    for follower in s.metered(GRID.lying_on(s, CREW + player, area)):
        if s.design[follower] == FOLLOWER:
            count += 1
    return s.trace.step("strength", 6, count)


def do_reward(s: State, player: int, area: int, rate: int) -> None:
    """The procedure reward (meadows/game.yaml)."""
    s.trace.fire("reward")
    found: list[int] = []
    for each_player in s.metered(s.config.players):
        if value_strength(s, each_player, area) <= 0:
            continue
        found_player: list[int] = []
        for each_player_2 in s.config.players:
            if value_strength(s, each_player_2, area) > 0:
                found_player.append(value_strength(s, each_player_2, area))
        if value_strength(s, each_player, area) == max(found_player, default=0):
            found.append(each_player)
    for each_player in s.metered(tuple(found)):
        s.points[each_player] = greater(
            0, s.points[each_player] + product(rate, GRID.touching(area, "cell").bit_count())
        )
        s.trace.counted(s, "points", "reward")
    for each_player in s.config.players:
        s.move_all(GRID.lying_on(s, CREW + each_player, area), SUPPLY + each_player)


def value_score(s: State, player: int) -> int:
    """The value score (meadows/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step("score", 8, s.points[player])


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (meadows/game.yaml)."""
    return s.trace.step("standing", 9, (value_score(s, player),))
