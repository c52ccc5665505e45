"""The rules of Dim Sum Trolley, written by Rulewright.

`s` is the state. Code that can pause is split into blocks: `s.ask` waits for a decision, and names the block
that takes the answer, and `s.stack` holds the blocks that have yet to run.
"""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    gather,
    gathered,
    greater,
    item_at,
    joined,
    numbers,
    prize,
)

from .state import State
from .tables import (
    BOX,
    BUN_DESIGNS,
    CHILLI_OIL,
    DECK,
    DESSERTS,
    EGG_TART,
    HAND,
    PASS,
    PIECE_CHOICES,
    PLATE,
    PRAWN_TOAST,
    ROLL_BASKET_DESIGNS,
    ROLLS,
    TONGS,
    TURNIP_CAKE,
    WONTON,
    WORTH,
)


def do_serve(s: State, player: int, dish: int) -> None:
    """The procedure serve (dimsum/game.yaml)."""
    sauce = first_chilli_oil_for_serve(s, player)
    if s.design_of(dish) in BUN_DESIGNS and sauce != NOTHING:
        s.move(dish, sauce)
    else:
        s.move(dish, PLATE + player)


def first_chilli_oil_for_serve(s: State, player: int) -> int:
    """`first chilli_oil in plate where size of chilli_oil is 0` (dimsum/game.yaml)."""
    for chilli_oil in s.contents[PLATE + player]:
        design = s.design[chilli_oil]
        if design == CHILLI_OIL and not s.contents[chilli_oil]:
            return chilli_oil
    return NOTHING


def phase_game(s: State, player: int) -> None:
    """The phase game (dimsum/game.yaml)."""
    s.shuffle(DECK)
    phase_game_loop(s, player, 3)


def phase_game_loop(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (dimsum/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_loop", (player, times)))
        phase_round(s, player)


def phase_round(s: State, player: int) -> None:
    """The phase round (dimsum/game.yaml)."""
    for each_player in s.config.players:
        s.move_all(s.top_few(value_hand_size(s), DECK), HAND + each_player)
    phase_round_loop(s, player, value_hand_size(s))


def phase_round_loop(s: State, player: int, times: int) -> None:
    """The phase round, at the top of a loop (dimsum/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_round_loop", (player, times)))
        phase_pick(s, player)
    else:
        for each_player in s.metered(s.config.players):
            s.spend_steps(69)
            s.points[each_player] = greater(
                0,
                s.points[each_player]
                + (
                    value_set_points(s, each_player)
                    + value_bun_points(s, each_player)
                    + value_roll_points(s, each_player)
                ),
            )
        for each_player in s.metered(s.config.players):
            found: list[int] = []
            for egg_tart in s.contents[PLATE + each_player]:
                if s.design[egg_tart] == EGG_TART:
                    found.append(egg_tart)
            s.move_all(tuple(found), DESSERTS + each_player)
            found_chilli_oil: list[int] = []
            for chilli_oil in s.contents[PLATE + each_player]:
                if s.design[chilli_oil] == CHILLI_OIL:
                    gather(found_chilli_oil, s.contents[chilli_oil])
            found_bun: list[int] = []
            for bun in s.metered(gathered(found_chilli_oil)):
                if s.design[bun] in BUN_DESIGNS:
                    found_bun.append(bun)
            s.move_all(tuple(found_bun), BOX)
            s.move_all(s.contents[PLATE + each_player], BOX)


def value_hand_size(s: State) -> int:
    """The value hand_size (dimsum/game.yaml)."""
    return 12 - len(s.config.players)


def value_set_points(s: State, player: int) -> int:
    """The value set_points (dimsum/game.yaml)."""
    count = 0
    for prawn_toast in s.contents[PLATE + player]:
        if s.design[prawn_toast] == PRAWN_TOAST:
            count += 1
    turnip_cake_count = 0
    for turnip_cake in s.contents[PLATE + player]:
        if s.design[turnip_cake] == TURNIP_CAKE:
            turnip_cake_count += 1
    wonton_count = 0
    for wonton in s.contents[PLATE + player]:
        if s.design[wonton] == WONTON:
            wonton_count += 1
    return 5 * (count // 2) + 10 * (turnip_cake_count // 3) + item_at(1 + wonton_count, (0, 1, 3, 6, 10, 15))


def value_bun_points(s: State, player: int) -> int:
    """The value bun_points (dimsum/game.yaml)."""
    total = 0
    for bun in s.contents[PLATE + player]:
        if s.design[bun] in BUN_DESIGNS:
            total += WORTH[s.design[bun]]
    bun_total = 0
    found: list[int] = []
    for chilli_oil in s.contents[PLATE + player]:
        if s.design[chilli_oil] == CHILLI_OIL:
            gather(found, s.contents[chilli_oil])
    for bun in s.metered(gathered(found)):
        if s.design[bun] in BUN_DESIGNS:
            bun_total += WORTH[s.design[bun]]
    return total + 3 * bun_total


def value_roll_points(s: State, player: int) -> int:
    """The value roll_points (dimsum/game.yaml)."""
    found: list[int] = []
    for each_player in s.config.players:
        found.append(value_roll_count(s, each_player))
    return prize((6, 3), tuple(found), player, True, "split")


def value_roll_count(s: State, player: int) -> int:
    """The value roll_count, kept until the table changes (dimsum/game.yaml)."""
    key = ("roll_count", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_roll_count(s, player)
    return result


def work_out_roll_count(s: State, player: int) -> int:
    """The value roll_count (dimsum/game.yaml)."""
    total = 0
    for roll_basket in s.contents[PLATE + player]:
        if s.design[roll_basket] in ROLL_BASKET_DESIGNS:
            total += ROLLS[s.design[roll_basket]]
    return total


def phase_pick(s: State, player: int) -> None:
    """The phase pick (dimsum/game.yaml)."""
    passed: tuple[int, ...] = ()
    bound_for: tuple[int, ...] = ()
    s.phase = "pick"
    s.stack.append(("phase_pick_loop", (passed, bound_for)))
    s.seal(s.config.players)


def phase_pick_loop(s: State, passed: tuple[int, ...], bound_for: tuple[int, ...]) -> None:
    """The phase pick, at the top of a loop (dimsum/game.yaml)."""
    if s.acting_at_once() != NOTHING:
        player = s.acting_at_once()
        spare = first_tongs_for_pick(s, player)
        s.phase = "pick"
        s.ask(
            player,
            pick_dish_options(s, passed, player),
            "pick_dish_chosen",
            (passed, bound_for, player, spare),
        )
    else:
        s.unseal()
        for n in s.metered(numbers(1, len(passed))):
            s.move(item_at(n, passed), item_at(n, bound_for), alone=False)


def pick_dish_chosen(
    s: State,
    action: int,
    dish: int,
    passed: tuple[int, ...],
    bound_for: tuple[int, ...],
    player: int,
    spare: int,
) -> None:
    """The phase pick, once the player has chosen (dimsum/game.yaml)."""
    if action != PASS:
        do_serve(s, player, dish)
    if spare != NOTHING:
        if s.contents[HAND + player]:
            s.phase = "pick"
            s.ask(
                player,
                pick_dish_options_2(s, passed, player),
                "pick_dish_chosen_2",
                (passed, bound_for, player, spare),
            )
        else:
            phase_pick_then(s, passed, bound_for, player)
    else:
        phase_pick_then(s, passed, bound_for, player)


def pick_dish_chosen_2(
    s: State,
    action: int,
    dish: int,
    passed: tuple[int, ...],
    bound_for: tuple[int, ...],
    player: int,
    spare: int,
) -> None:
    """The phase pick, once the player has chosen (dimsum/game.yaml)."""
    if action != PASS:
        do_serve(s, player, dish)
        s.move(spare, HAND + player)
    phase_pick_then(s, passed, bound_for, player)


def phase_pick_then(s: State, passed: tuple[int, ...], bound_for: tuple[int, ...], player: int) -> None:
    """The phase pick, continued (dimsum/game.yaml)."""
    pieces = s.contents[HAND + player]
    place = HAND + s.config.next_player[player]
    s.set_aside(pieces, place, passed)
    for piece in s.metered(pieces):
        passed = joined(passed, (piece,))
        bound_for = joined(bound_for, (place,))
    s.phase = "pick"
    s.stack.append(("phase_pick_loop", (passed, bound_for)))
    s.end_part()


def first_tongs_for_pick(s: State, player: int) -> int:
    """`first tongs in plate` (dimsum/game.yaml)."""
    for tongs in s.contents[PLATE + player]:
        if s.design[tongs] == TONGS:
            return tongs
    return NOTHING


def pick_dish_options(s: State, passed: tuple[int, ...], player: int) -> Options:
    """The options for pick_dish (dimsum/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for dish in s.contents[HAND + player]:
        if dish not in passed:
            found.append(dish)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def pick_dish_options_2(s: State, passed: tuple[int, ...], player: int) -> Options:
    """The options for pick_dish (dimsum/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for dish in s.contents[HAND + player]:
        if dish not in passed:
            found.append(dish)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def value_tart_points(s: State, player: int) -> int:
    """The value tart_points (dimsum/game.yaml)."""
    return (
        0
        if all_opponent_for_tart_points(s, player)
        else prize((6,), list_player_for_tart_points(s), player, True, "pooled")
        - (
            prize((6,), list_player_for_tart_points_2(s), player, False, "pooled")
            if len(s.config.players) > 2
            else 0
        )
    )


def all_opponent_for_tart_points(s: State, player: int) -> bool:
    """`all of size of desserts of opponent is size of desserts for each opponent` (dimsum/game.yaml)."""
    desserts = s.contents[DESSERTS + player]
    for opponent in s.config.opponents[player]:
        if len(s.contents[DESSERTS + opponent]) != len(desserts):
            return False
    return True


def list_player_for_tart_points(s: State) -> tuple[int, ...]:
    """`desserts` (dimsum/game.yaml)."""
    found: list[int] = []
    for player in s.config.players:
        found.append(len(s.contents[DESSERTS + player]))
    return tuple(found)


def list_player_for_tart_points_2(s: State) -> tuple[int, ...]:
    """`desserts` (dimsum/game.yaml)."""
    found: list[int] = []
    for player in s.config.players:
        found.append(len(s.contents[DESSERTS + player]))
    return tuple(found)


def value_score(s: State, player: int) -> int:
    """The value score (dimsum/game.yaml)."""
    return s.points[player] + value_tart_points(s, player)


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (dimsum/game.yaml)."""
    return (value_score(s, player), len(s.contents[DESSERTS + player]))
