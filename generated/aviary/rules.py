"""The rules of Aviary, written by Rulewright.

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
    UNSET,
    Options,
    first_of_each,
    forever,
    greater,
    item_at,
    joined,
    known,
    offer_each,
    position_in,
    sets_in,
    without,
    without_one,
)

from .state import State
from .tables import (
    BARGAIN_CROW,
    BIRD_DESIGNS,
    BOWL,
    BREED_ACTIONS,
    BRIMMING_QUAIL,
    CARD_DESIGNS,
    CAVITY,
    COLLECTOR_MAGPIE,
    CRUMB_PIGEON,
    DECK,
    DICING_DIPPER,
    DIE_DESIGNS,
    DISCARDS,
    DOZING_BUSTARD,
    EARLY_RISER,
    EGG_LIMIT,
    EGG_TRADER_COOT,
    FAIR_SHARE_DOVE,
    FEEDER,
    FISH,
    FORAGE_ACTIONS,
    FOREST,
    FRUIT,
    FUSSY_HERON,
    GENEROUS_GOOSE,
    GOSSIP_STARLING,
    GRASSLAND,
    GROUND,
    HABITATS,
    HAND,
    HOARDING_JAY,
    LANTERN_LARK,
    LIGHT_SLEEPER_CUCKOO,
    LUCKY_DIP_TERN,
    MARKET_LINNET,
    MIRROR_MYNAH,
    MOTLEY_WEAVER,
    NEST,
    NEST_LENDER,
    PASS,
    PATIENT_KITE,
    PIECE_CHOICES,
    PIECE_CHOICES_ACTION,
    PLAY_ACTIONS,
    PLAYER_CHOICES,
    POINTS,
    PRICE,
    RAG_PICKER,
    RESERVE,
    RODENT,
    ROUNDS,
    ROVING_SWIFT,
    SCOUT_ACTIONS,
    SEED,
    SLOW_STORK,
    SPENT,
    TALLY_WREN,
    THRIFTY_TIT,
    TIDE_PIPER,
    TIDY_BOWERBIRD,
    TRAY,
    TURNS,
    TWIN_PLOVER,
    WATCHFUL_SHRIKE,
    WELCOME_ROBIN,
    WETLAND,
    WINGSPAN,
    WORD_CHOICES,
    WORM,
    YES_CHOICES,
)


def phase_game(s: State, player: int) -> None:
    """The phase game (aviary/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_then(s: State, player: int) -> None:
    """The phase game, continued (aviary/game.yaml)."""
    s.shuffle(DECK)
    s.phase = "game"
    s.stack.append(("phase_game_then_2", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_then_2(s: State, player: int) -> None:
    """The phase game, continued (aviary/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_then_3", (player,)))
    do_refill(s, player)


def phase_game_then_3(s: State, player: int) -> None:
    """The phase game, continued (aviary/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_then_4", (player,)))
    do_reroll(s, player)


def phase_game_then_4(s: State, player: int) -> None:
    """The phase game, continued (aviary/game.yaml)."""
    phase_game_loop(s, player, s.config.players)


def phase_game_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (aviary/game.yaml)."""
    each_player = remaining[0]
    remaining = remaining[1:]
    s.phase = "game"
    s.stack.append(("phase_game_next", (player, remaining)))
    do_draw(s, each_player, 4)


def phase_game_next(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (aviary/game.yaml)."""
    if remaining:
        phase_game_loop(s, player, remaining)
    else:
        phase_game_loop_2(s, player, ROUNDS)


def phase_game_loop_2(s: State, player: int, times: int) -> None:
    """The phase game, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("phase_game_loop_2", (player, times)))
        phase_round(s, player)


def value_rounds(s: State) -> int:
    """The value rounds (aviary/game.yaml)."""
    return 4


def when_the_table_has_changed(s: State, first_player: int) -> None:
    """When the table has changed (aviary/cards.yaml)."""
    found: list[int] = []
    for entry in s.entries("brimming_quail has fired"):
        s.spend_steps(10)
        if not any_player_for_brimming_quail(s, entry):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("brimming_quail has fired", entry)
    when_the_table_has_changed_loop(s, s.config.players)


def when_the_table_has_changed_loop(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, at the top of a loop (aviary/cards.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    when_the_table_has_changed_loop_2(s, player, remaining, s.lasting[player].get(BRIMMING_QUAIL, ()))


def when_the_table_has_changed_loop_2(
    s: State, player: int, remaining: tuple[int, ...], remaining_2: tuple[int, ...]
) -> None:
    """When the table has changed, at the top of a loop (aviary/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if s.eggs[this] == EGG_LIMIT[s.design[this]]:
            if any_entry_for_brimming_quail(s, player, this):
                s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
            else:
                s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
                brimming_quail_after_a_change(s, player, this)
        else:
            s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
    elif remaining:
        s.stack.append(("when_the_table_has_changed_loop", (remaining,)))


def any_player_for_brimming_quail(s: State, entry: int) -> bool:
    """`as soon as eggs of this is egg_limit of this` (aviary/cards.yaml)."""
    for player in s.config.players:
        if any_this_for_brimming_quail(s, entry, player):
            return True
    return False


def any_this_for_brimming_quail(s: State, entry: int, player: int) -> bool:
    """`as soon as eggs of this is egg_limit of this` (aviary/cards.yaml)."""
    for this in s.lasting[player].get(BRIMMING_QUAIL, ()):
        s.spend_steps(1)
        design = s.design[this]
        if (
            s.eggs[this] == EGG_LIMIT[design]
            and s.recorded("brimming_quail has fired", entry, 0) == player
            and s.recorded("brimming_quail has fired", entry, 1) == this
        ):
            return True
    return False


def any_entry_for_brimming_quail(s: State, player: int, this: int) -> bool:
    """`as soon as eggs of this is egg_limit of this` (aviary/cards.yaml)."""
    for entry in s.entries("brimming_quail has fired"):
        s.spend_steps(1)
        if (
            s.recorded("brimming_quail has fired", entry, 0) == player
            and s.recorded("brimming_quail has fired", entry, 1) == this
        ):
            return True
    return False


def brimming_quail_after_a_change(s: State, player: int, this: int) -> None:
    """What brimming_quail does after a change (aviary/cards.yaml)."""
    s.record("brimming_quail has fired", (player, this), ())
    do_draw(s, player, 2)


def do_refill(s: State, player: int) -> None:
    """The procedure refill (aviary/game.yaml)."""
    when_deck_runs_short(s, item_at(1, s.config.players), s.room(TRAY))
    s.move_all(s.top_few(s.room(TRAY), DECK), TRAY)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_reroll(s: State, player: int) -> None:
    """The procedure reroll (aviary/game.yaml)."""
    s.move_all(s.contents[SPENT], FEEDER)
    s.stack.append(("do_reroll_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_reroll_then(s: State, player: int) -> None:
    """The procedure reroll, continued (aviary/game.yaml)."""
    given = s.contents[FEEDER]
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    do_reroll_loop(s, player, tuple(found))


def do_reroll_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The procedure reroll, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("do_reroll_loop", (player, remaining)))
        do_roll(s, player, piece)


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (aviary/game.yaml)."""
    when_deck_runs_short(s, item_at(1, s.config.players), n)
    s.move_all(s.top_few(n, DECK), HAND + player)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def phase_round(s: State, player: int) -> None:
    """The phase round (aviary/game.yaml)."""
    s.record("round under way", (player,), ())
    s.strike_all("play in this round")
    s.strike_all("stock decreases in this round")
    s.strike_all("crumb_pigeon has fired")
    s.stack.append(("phase_round_loop", (player,)))
    round_itself(s, player)


def phase_round_loop(s: State, player: int) -> None:
    """The phase round, at the top of a loop (aviary/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("slow_stork lasts"):
        s.spend_steps(1)
        if entry > s.latest_entry("round under way") or len(s.entries("round under way")) == 1:
            found.append(entry)
    if tuple(found):
        found_entry: list[int] = []
        for entry in s.entries("slow_stork lasts"):
            s.spend_steps(1)
            if entry > s.latest_entry("round under way") or len(s.entries("round under way")) == 1:
                found_entry.append(entry)
        phase_round_loop_2(s, player, tuple(found_entry))
    else:
        has_ended = any_entry_for_round(s)
        found_entry = []
        for entry in s.entries("nest_lender lasts"):
            s.spend_steps(1)
            if entry > s.latest_entry("round under way") or len(s.entries("round under way")) == 1:
                found_entry.append(entry)
        for entry in s.metered(tuple(found_entry)):
            s.strike("nest_lender lasts", entry)
        if has_ended:
            s.phase = "round"
            s.stack.append(("phase_round_then", ()))
            when_the_table_has_changed(s, item_at(1, s.config.players))
        else:
            phase_round_then(s)


def phase_round_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        s.phase = "round"
        s.stack.append(("phase_round_loop_2", (player, remaining)))
        when_a_delay_until_the_end_of_round_is_due(s, player, entry)
    else:
        s.stack.append(("phase_round_loop", (player,)))


def phase_round_then(s: State) -> None:
    """The phase round, continued (aviary/game.yaml)."""
    s.strike("round under way", s.latest_entry("round under way"))


def round_itself(s: State, player: int) -> None:
    """The phase round itself (aviary/game.yaml)."""
    round_itself_loop(s, player, TURNS)


def round_itself_loop(s: State, player: int, times: int) -> None:
    """The phase round itself, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        round_itself_loop_2(s, player, times, s.config.players)
    else:
        round_itself_loop_4(s, player, s.config.players)


def round_itself_loop_2(s: State, player: int, times: int, remaining: tuple[int, ...]) -> None:
    """The phase round itself, at the top of a loop (aviary/game.yaml)."""
    each_player = remaining[0]
    remaining = remaining[1:]
    skip = first_entry_for_round(s, each_player)
    if skip != 0:
        s.strike("skip turn", skip)
        round_itself_loop_3(s, player, times, remaining)
    else:
        s.stack.append(("round_itself_loop_3", (player, times, remaining)))
        phase_turn(s, each_player)


def round_itself_loop_3(s: State, player: int, times: int, remaining: tuple[int, ...]) -> None:
    """The phase round itself, at the top of a loop (aviary/game.yaml)."""
    if s.latest_entry("extra turn") != 0:
        items = s.entries("extra turn")
        extra = items[0] if items else 0
        player_2 = s.recorded("extra turn", extra, 0)
        s.strike("extra turn", extra)
        skip = first_entry_for_round_2(s, player_2)
        if skip != 0:
            s.strike("skip turn", skip)
            s.stack.append(("round_itself_loop_3", (player, times, remaining)))
        else:
            s.stack.append(("round_itself_loop_3", (player, times, remaining)))
            phase_turn(s, player_2)
    elif remaining:
        s.stack.append(("round_itself_loop_2", (player, times, remaining)))
    else:
        s.stack.append(("round_itself_loop", (player, times)))


def round_itself_loop_4(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round itself, at the top of a loop (aviary/game.yaml)."""
    each_player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("round_itself_next", (player, remaining)))
    phase_ending(s, each_player)


def round_itself_next(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase round itself, on to the next player (aviary/game.yaml)."""
    if remaining:
        round_itself_loop_4(s, player, remaining)
    else:
        s.phase = "round"
        do_reset(s, player)


def value_turns(s: State) -> int:
    """The value turns (aviary/game.yaml)."""
    return 5


def first_entry_for_round(s: State, player: int) -> int:
    """`do turn` (aviary/game.yaml)."""
    for entry in s.entries("skip turn"):
        s.spend_steps(1)
        if s.recorded("skip turn", entry, 0) == player:
            return entry
    return 0


def first_entry_for_round_2(s: State, player: int) -> int:
    """`do turn` (aviary/game.yaml)."""
    for entry in s.entries("skip turn"):
        s.spend_steps(1)
        if s.recorded("skip turn", entry, 0) == player:
            return entry
    return 0


def any_entry_for_round(s: State) -> bool:
    """`round` (aviary/game.yaml)."""
    for entry in s.entries("nest_lender lasts"):
        s.spend_steps(1)
        if entry > s.latest_entry("round under way") or len(s.entries("round under way")) == 1:
            return True
    return False


def when_deck_runs_short(s: State, player: int, wanted: int) -> None:
    """When deck runs short (aviary/game.yaml)."""
    if len(s.contents[DECK]) < wanted and s.contents[DISCARDS]:
        reshuffling_before_a_look_at_deck(s)


def reshuffling_before_a_look_at_deck(s: State) -> None:
    """What reshuffling does before a look at deck (aviary/game.yaml)."""
    s.refill(DECK, DISCARDS)


def do_roll(s: State, player: int, die: int) -> None:
    """The procedure roll (aviary/game.yaml)."""
    items: tuple[int, ...] = (WORM, SEED, FISH, FRUIT, RODENT)
    if items:
        food = items[s.below(len(items))]
        s.food[die] = food
        when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_turn(s: State, player: int) -> None:
    """The phase turn (aviary/game.yaml)."""
    s.record("turn under way", (player,), ())
    has_ended = any_entry_for_turn(s)
    found: list[int] = []
    for entry in s.entries("watchful_shrike lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("watchful_shrike lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("watchful_shrike lasts", entry)
    if has_ended:
        s.phase = "turn"
        s.stack.append(("phase_turn_then", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        phase_turn_then(s, player)


def phase_turn_then(s: State, player: int) -> None:
    """The phase turn, continued (aviary/game.yaml)."""
    s.stack.append(("phase_turn_then_2", (player,)))
    roosting_before_turn(s, player)


def phase_turn_then_2(s: State, player: int) -> None:
    """The phase turn, continued (aviary/game.yaml)."""
    s.stack.append(("phase_turn_then_3", (player,)))
    turn_itself(s, player)


def phase_turn_then_3(s: State, player: int) -> None:
    """The phase turn, continued (aviary/cards.yaml)."""
    phase_turn_loop(s, player, s.lasting[player].get(WATCHFUL_SHRIKE, ()))


def phase_turn_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("phase_turn_loop", (player, remaining)))
        watchful_shrike_after_turn(s, player)
    else:
        # turn (aviary/game.yaml)
        s.strike("turn under way", s.latest_entry("turn under way"))


def any_entry_for_turn(s: State) -> bool:
    """`turn` (aviary/game.yaml)."""
    for entry in s.entries("watchful_shrike lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("watchful_shrike lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            return True
    return False


def roosting_before_turn(s: State, player: int) -> None:
    """What roosting does before turn (aviary/game.yaml)."""
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        design = s.design[bird]
        if design in BIRD_DESIGNS and s.awake[bird]:
            found.append(bird)
    roosting_before_turn_loop(s, tuple(found))


def roosting_before_turn_loop(s: State, remaining: tuple[int, ...]) -> None:
    """What roosting does before turn, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        bird = remaining[0]
        remaining = remaining[1:]
        s.awake[bird] = False
        s.phase = "turn"
        s.stack.append(("roosting_before_turn_loop", (remaining,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def turn_itself(s: State, player: int) -> None:
    """The phase turn itself (aviary/game.yaml)."""
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn itself, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        turn_itself_then(s, player)
    elif action < FORAGE_ACTIONS:
        s.phase = "turn"
        s.stack.append(("turn_itself_then", (player,)))
        action_play(s, player, chosen)
    elif action < BREED_ACTIONS:
        s.phase = "turn"
        s.stack.append(("turn_itself_then", (player,)))
        action_forage(s, player)
    elif action < SCOUT_ACTIONS:
        s.phase = "turn"
        s.stack.append(("turn_itself_then", (player,)))
        action_breed(s, player)
    else:
        s.phase = "turn"
        s.stack.append(("turn_itself_then", (player,)))
        action_scout(s, player)


def turn_itself_then(s: State, player: int) -> None:
    """The phase turn itself, continued (aviary/game.yaml)."""
    s.phase = "turn"
    do_refill(s, player)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (aviary/game.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    offer_forage(s, options, player)
    offer_breed(s, options, player)
    offer_scout(s, options, player)
    return options


def watchful_shrike_after_turn(s: State, player: int) -> None:
    """What watchful_shrike does after turn (aviary/cards.yaml)."""
    s.record("watchful_shrike lasts", (player,), ())
    s.phase = "turn"
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_ending(s: State, player: int) -> None:
    """The phase ending (aviary/game.yaml)."""
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(bird)
    phase_ending_loop(s, player, tuple(found))


def phase_ending_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase ending, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        bird = remaining[0]
        remaining = remaining[1:]
        s.phase = "ending"
        s.stack.append(("phase_ending_loop", (player, remaining)))
        do_round_end(s, player, bird)


def do_reset(s: State, player: int) -> None:
    """The procedure reset (aviary/game.yaml)."""
    pieces = s.contents[TRAY]
    found: list[int] = []
    for piece in s.metered(pieces):
        found.append(s.place[piece])
    sources = tuple(found)
    unreplaced: tuple[int, ...] = ()
    do_reset_loop(s, player, pieces, sources, unreplaced, pieces)


def do_reset_loop(
    s: State,
    player: int,
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    remaining: tuple[int, ...],
) -> None:
    """The procedure reset, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            source = item_at(position_in(piece, pieces), sources)
            if source != DISCARDS:
                s.stack.append(("do_reset_then", (player, pieces, sources, unreplaced, piece, remaining)))
                when_a_piece_would_move(s, player, piece, source, DISCARDS)
            else:
                do_reset_then(s, player, pieces, sources, unreplaced, piece, remaining)
        else:
            do_reset_then(s, player, pieces, sources, unreplaced, piece, remaining)
    else:
        found: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                found.append(piece)
        moving = tuple(found)
        s.move_all(moving, DISCARDS)
        s.stack.append(("do_reset_then_2", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_reset_then(
    s: State,
    player: int,
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    piece: int,
    remaining: tuple[int, ...],
) -> None:
    """The procedure reset, continued (aviary/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
    else:
        unreplaced = joined(unreplaced, (piece,))
    s.stack.append(("do_reset_loop", (player, pieces, sources, unreplaced, remaining)))


def do_reset_then_2(s: State, player: int) -> None:
    """The procedure reset, continued (aviary/game.yaml)."""
    do_refill(s, player)


def when_a_delay_until_the_end_of_round_is_due(s: State, player: int, entry: int) -> None:
    """When a delay until the end of round is due (aviary/cards.yaml)."""
    if entry in s.entries("slow_stork lasts"):
        slow_stork_after_its_delay(s, entry)


def slow_stork_after_its_delay(s: State, entry: int) -> None:
    """What slow_stork does after its delay (aviary/cards.yaml)."""
    player = s.recorded("slow_stork lasts", entry, 0)
    s.strike("slow_stork lasts", entry)
    do_lay(s, player, 3)


def action_play(s: State, player: int, bird: int) -> None:
    """The action play (aviary/game.yaml)."""
    s.ask(player, play_row_options(s, player, bird), "play_row_chosen", (player, bird))


def play_row_chosen(s: State, action: int, row: int, player: int, bird: int) -> None:
    """The action play, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        return
    paid = greater(0, 0 if s.latest_entry("play is demanded 2") != 0 else value_food_cost(s, bird, WORM))
    paid_2 = greater(0, 0 if s.latest_entry("play is demanded 2") != 0 else value_food_cost(s, bird, SEED))
    paid_3 = greater(0, 0 if s.latest_entry("play is demanded 2") != 0 else value_food_cost(s, bird, FISH))
    cost = greater(0, paid)
    cost_2 = greater(0, paid_2)
    cost_3 = greater(0, paid_3)
    paid_4 = greater(0, 0 if s.latest_entry("play is demanded 2") != 0 else value_food_cost(s, bird, FRUIT))
    paid_5 = greater(0, 0 if s.latest_entry("play is demanded 2") != 0 else value_food_cost(s, bird, RODENT))
    cost_4 = greater(0, paid_4)
    cost_5 = greater(0, paid_5)
    s.stock[player] = s.stock[player] | {WORM: s.stock[player][WORM] - cost}
    s.stock[player] = s.stock[player] | {SEED: s.stock[player][SEED] - cost_2}
    s.stock[player] = s.stock[player] | {FISH: s.stock[player][FISH] - cost_3}
    s.stock[player] = s.stock[player] | {FRUIT: s.stock[player][FRUIT] - cost_4}
    s.stock[player] = s.stock[player] | {RODENT: s.stock[player][RODENT] - cost_5}
    s.strike_all("play is demanded 1")
    s.strike_all("play is demanded 2")
    if paid > 0:
        s.stack.append(("action_play_then", (player, bird, row, paid_2, paid_3, paid_4, paid_5)))
        when_stock_has_changed(s, player, player, WORM, -paid)
    else:
        action_play_then(s, player, bird, row, paid_2, paid_3, paid_4, paid_5)


def action_play_then(
    s: State, player: int, bird: int, row: int, paid: int, paid_2: int, paid_3: int, paid_4: int
) -> None:
    """The action play, continued (aviary/game.yaml)."""
    if paid > 0:
        s.stack.append(("action_play_then_2", (player, bird, row, paid_2, paid_3, paid_4)))
        when_stock_has_changed(s, player, player, SEED, -paid)
    else:
        action_play_then_2(s, player, bird, row, paid_2, paid_3, paid_4)


def action_play_then_2(
    s: State, player: int, bird: int, row: int, paid: int, paid_2: int, paid_3: int
) -> None:
    """The action play, continued (aviary/game.yaml)."""
    if paid > 0:
        s.stack.append(("action_play_then_3", (player, bird, row, paid_2, paid_3)))
        when_stock_has_changed(s, player, player, FISH, -paid)
    else:
        action_play_then_3(s, player, bird, row, paid_2, paid_3)


def action_play_then_3(s: State, player: int, bird: int, row: int, paid: int, paid_2: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    if paid > 0:
        s.stack.append(("action_play_then_4", (player, bird, row, paid_2)))
        when_stock_has_changed(s, player, player, FRUIT, -paid)
    else:
        action_play_then_4(s, player, bird, row, paid_2)


def action_play_then_4(s: State, player: int, bird: int, row: int, paid: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    if paid > 0:
        s.stack.append(("action_play_then_5", (player, bird, row)))
        when_stock_has_changed(s, player, player, RODENT, -paid)
    else:
        action_play_then_5(s, player, bird, row)


def action_play_then_5(s: State, player: int, bird: int, row: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    s.stack.append(("action_play_then_6", (player, bird, row)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then_6(s: State, player: int, bird: int, row: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    s.record("play in this round", (player, bird, NOTHING, NOTHING), ())
    # fussy_heron (aviary/cards.yaml)
    found: list[int] = []
    for this in (bird,):
        if this != NOTHING and s.design_of(this) == FUSSY_HERON:
            found.append(this)
    action_play_loop(s, player, bird, row, tuple(found))


def action_play_loop(s: State, player: int, bird: int, row: int, remaining: tuple[int, ...]) -> None:
    """The action play, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        action_play_loop_2(
            s, player, bird, row, this, remaining, (s.holder(this) if s.holder(this) != NOTHING else player,)
        )
    else:
        # play (aviary/game.yaml)
        s.reveal((bird,))
        s.stack.append(("action_play_then_7", (player, bird, row)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_loop_2(
    s: State,
    player: int,
    bird: int,
    row: int,
    this: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """The action play, at the top of a loop (aviary/cards.yaml)."""
    if remaining_2:
        remaining_2 = remaining_2[1:]
        if bird == this:
            s.stack.append(("action_play_loop_2", (player, bird, row, this, remaining, remaining_2)))
            fussy_heron_before_play(s, player, this)
        else:
            s.stack.append(("action_play_loop_2", (player, bird, row, this, remaining, remaining_2)))
    else:
        s.stack.append(("action_play_loop", (player, bird, row, remaining)))


def action_play_then_7(s: State, player: int, bird: int, row: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    s.stack.append(("action_play_then_8", (player, bird, row)))
    do_spend(s, player, value_egg_cost(s, player, row))


def action_play_then_8(s: State, player: int, bird: int, row: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    s.habitat[bird] = row
    s.stack.append(("action_play_then_9", (player, bird)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then_9(s: State, player: int, bird: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    piece = bird
    if piece != NOTHING:
        source = s.place[piece]
        s.move(piece, RESERVE + player)
        if source != RESERVE + player:
            s.stack.append(("action_play_then_10", (player, bird)))
            when_a_piece_has_moved(s, player, piece, source, RESERVE + player)
        else:
            action_play_then_10(s, player, bird)
    else:
        action_play_then_10(s, player, bird)


def action_play_then_10(s: State, player: int, bird: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    s.stack.append(("action_play_then_11", (player, bird)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then_11(s: State, player: int, bird: int) -> None:
    """The action play, continued (aviary/game.yaml)."""
    do_effect(s, player, bird)


def play_row_options(s: State, player: int, bird: int) -> Options:
    """The options for play_row (aviary/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    food_cost = UNSET
    kept_food_cost = UNSET
    kept_food_cost_2 = UNSET
    kept_food_cost_3 = UNSET
    kept_food_cost_4 = UNSET
    play = UNSET
    kept_play = UNSET
    for row in s.metered(HABITATS[s.design[bird]]):
        if value_flock(s, player, row) >= 5:
            continue
        total = 0
        for layer in s.metered(s.contents[RESERVE + player]):
            total += s.eggs[layer]
        if total < value_egg_cost(s, player, row):
            continue
        paid = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (food_cost := value_food_cost(s, bird, WORM) if food_cost == UNSET else food_cost),
        )
        paid_2 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost := value_food_cost(s, bird, SEED)
                if kept_food_cost == UNSET
                else kept_food_cost
            ),
        )
        paid_3 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_2 := value_food_cost(s, bird, FISH)
                if kept_food_cost_2 == UNSET
                else kept_food_cost_2
            ),
        )
        cost = greater(0, paid)
        cost_2 = greater(0, paid_2)
        cost_3 = greater(0, paid_3)
        if not (
            s.stock[player][WORM] >= cost
            and s.stock[player][SEED] >= cost_2 + 0
            and s.stock[player][FISH] >= cost_3 + 0 + 0
        ):
            continue
        paid_4 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_3 := value_food_cost(s, bird, FRUIT)
                if kept_food_cost_3 == UNSET
                else kept_food_cost_3
            ),
        )
        paid_5 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_4 := value_food_cost(s, bird, RODENT)
                if kept_food_cost_4 == UNSET
                else kept_food_cost_4
            ),
        )
        cost_4 = greater(0, paid_4)
        cost_5 = greater(0, paid_5)
        if (
            s.stock[player][FRUIT] >= cost_4 + 0 + 0 + 0
            and s.stock[player][RODENT] >= cost_5 + 0 + 0 + 0 + 0
            and (play := all_entry_for_play(s, bird) if play == UNSET else play)
            and all_entry_for_play_2(s, row)
            and not (kept_play := any_this_for_play(s, player, bird) if kept_play == UNSET else kept_play)
        ):
            found.append(row)
    offer_each(options, WORD_CHOICES, found)
    return options


def value_flock(s: State, player: int, row: int) -> int:
    """The value flock (aviary/game.yaml)."""
    count = 0
    for bird in s.metered(s.contents[RESERVE + player]):
        design = s.design[bird]
        if design in BIRD_DESIGNS and s.habitat[bird] == row:
            count += 1
    return count


def value_egg_cost(s: State, player: int, row: int) -> int:
    """The value egg_cost (aviary/game.yaml)."""
    result = (value_flock(s, player, row) + 1) // 2
    # nest_lender (aviary/cards.yaml)
    for entry in s.entries("nest_lender lasts"):
        s.spend_steps(1)
        if s.recorded("nest_lender lasts", entry, 0) == player:
            result -= 1
    # no_rebates (aviary/game.yaml)
    result = greater(result, 0)
    return result


def value_food_cost(s: State, bird: int, food: int) -> int:
    """The value food_cost (aviary/game.yaml)."""
    return PRICE[s.design[bird]].get(known(food), 0)


def all_entry_for_play(s: State, bird: int) -> bool:
    """`wingspan of bird <= 30` (aviary/cards.yaml)."""
    for _ in s.entries("play is demanded 1"):
        s.spend_steps(1)
        if WINGSPAN[s.design[bird]] > 30:
            return False
    return True


def all_entry_for_play_2(s: State, row: int) -> bool:
    """`row is wetland` (aviary/cards.yaml)."""
    for _ in s.entries("play is demanded 2"):
        s.spend_steps(1)
        if row != WETLAND:
            return False
    return True


def any_this_for_play(s: State, player: int, bird: int) -> bool:
    """`to play if bird is this` (aviary/cards.yaml)."""
    for this in (bird,):
        if (
            this != NOTHING
            and s.design_of(this) == FUSSY_HERON
            and any_player_for_play(s, player, bird, this)
        ):
            return True
    return False


def any_player_for_play(s: State, player: int, bird: int, this: int) -> bool:
    """`to play if bird is this` (aviary/cards.yaml)."""
    play = UNSET
    for _ in (s.holder(this) if s.holder(this) != NOTHING else player,):
        if bird == this and not (play := any_card_for_play(s, player, this) if play == UNSET else play):
            return True
    return False


def any_card_for_play(s: State, player: int, this: int) -> bool:
    """`another card in hand` (aviary/cards.yaml)."""
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        if design in CARD_DESIGNS and card != this:
            return True
    return False


def fussy_heron_before_play(s: State, player: int, this: int) -> None:
    """What fussy_heron does before play (aviary/cards.yaml)."""
    s.ask(player, fussy_heron_card_options(s, player, this), "fussy_heron_card_chosen", (player, this))


def fussy_heron_card_chosen(s: State, action: int, card: int, player: int, this: int) -> None:
    """What fussy_heron does before play, once the player has chosen (aviary/cards.yaml)."""
    if action != PASS:
        do_discard(s, player, card)


def fussy_heron_card_options(s: State, player: int, this: int) -> Options:
    """The options for fussy_heron_card (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for card in s.contents[HAND + player]:
        design = s.design[card]
        if design in CARD_DESIGNS and card != this:
            found.append(card)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def action_forage(s: State, player: int) -> None:
    """The action forage (aviary/game.yaml)."""
    earlier = s.entries("watchful_shrike lasts")
    s.stack.append(("action_forage_then", (player, earlier)))
    forage_itself(s, player)


def action_forage_then(s: State, player: int, earlier: tuple[int, ...]) -> None:
    """The action forage, continued (aviary/cards.yaml)."""
    action_forage_loop(s, player, earlier)


def action_forage_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The action forage, at the top of a loop (aviary/cards.yaml)."""
    if not remaining:
        return
    entry = remaining[0]
    remaining = remaining[1:]
    if entry in s.entries("watchful_shrike lasts"):
        if player != s.recorded("watchful_shrike lasts", entry, 0):
            s.stack.append(("action_forage_loop", (player, remaining)))
            watchful_shrike_after_forage(s, entry)
        elif remaining:
            s.stack.append(("action_forage_loop", (player, remaining)))
    elif remaining:
        s.stack.append(("action_forage_loop", (player, remaining)))


def forage_itself(s: State, player: int) -> None:
    """The action forage itself (aviary/game.yaml)."""
    forage_itself_loop(s, player, 1 + value_flock(s, player, FOREST) // 2)


def forage_itself_loop(s: State, player: int, times: int) -> None:
    """The action forage itself, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        s.stack.append(("forage_itself_loop", (player, times)))
        do_take_die(s, player)
    else:
        do_activate(s, player, FOREST)


def watchful_shrike_after_forage(s: State, entry: int) -> None:
    """What watchful_shrike does after forage (aviary/cards.yaml)."""
    player = s.recorded("watchful_shrike lasts", entry, 0)
    s.strike("watchful_shrike lasts", entry)
    s.stack.append(("watchful_shrike_after_forage_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def watchful_shrike_after_forage_then(s: State, player: int) -> None:
    """What watchful_shrike does after forage, continued (aviary/cards.yaml)."""
    before = s.stock[player][RODENT]
    s.stock[player] = s.stock[player] | {RODENT: s.stock[player][RODENT] + 1}
    if s.stock[player][RODENT] != before:
        s.stack.append(("watchful_shrike_after_forage_then_2", ()))
        when_stock_has_changed(s, player, player, RODENT, s.stock[player][RODENT] - before)
    else:
        watchful_shrike_after_forage_then_2(s)


def watchful_shrike_after_forage_then_2(s: State) -> None:
    """What watchful_shrike does after forage, continued (aviary/cards.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_breed(s: State, player: int) -> None:
    """The action breed (aviary/game.yaml)."""
    s.stack.append(("action_breed_then", (player,)))
    breed_itself(s, player)


def action_breed_then(s: State, player: int) -> None:
    """The action breed, continued (aviary/cards.yaml)."""
    action_breed_loop(s, player, s.config.players)


def action_breed_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The action breed, at the top of a loop (aviary/cards.yaml)."""
    each_player = remaining[0]
    remaining = remaining[1:]
    action_breed_loop_2(
        s, player, each_player, remaining, s.lasting[each_player].get(LIGHT_SLEEPER_CUCKOO, ())
    )


def action_breed_loop_2(
    s: State, player: int, each_player: int, remaining: tuple[int, ...], remaining_2: tuple[int, ...]
) -> None:
    """The action breed, at the top of a loop (aviary/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if player != each_player:
            s.stack.append(("action_breed_loop_2", (player, each_player, remaining, remaining_2)))
            light_sleeper_cuckoo_after_breed(s, each_player, this)
        else:
            s.stack.append(("action_breed_loop_2", (player, each_player, remaining, remaining_2)))
    elif remaining:
        s.stack.append(("action_breed_loop", (player, remaining)))


def breed_itself(s: State, player: int) -> None:
    """The action breed itself (aviary/game.yaml)."""
    s.stack.append(("breed_itself_then", (player,)))
    do_lay(s, player, 2 + value_flock(s, player, GRASSLAND) // 2)


def breed_itself_then(s: State, player: int) -> None:
    """The action breed itself, continued (aviary/game.yaml)."""
    do_activate(s, player, GRASSLAND)


def light_sleeper_cuckoo_after_breed(s: State, player: int, this: int) -> None:
    """What light_sleeper_cuckoo does after breed (aviary/cards.yaml)."""
    do_wake(s, player, this)


def action_scout(s: State, player: int) -> None:
    """The action scout (aviary/game.yaml)."""
    action_scout_loop(s, player, 1 + value_flock(s, player, WETLAND) // 2)


def action_scout_loop(s: State, player: int, times: int) -> None:
    """The action scout, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, scout_bird_options(s, player), "scout_bird_chosen", (player, times))
    else:
        do_activate(s, player, WETLAND)


def scout_bird_chosen(s: State, action: int, bird: int, player: int, times: int) -> None:
    """The action scout, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        s.stack.append(("action_scout_loop", (player, times)))
        do_draw(s, player, 1)
    else:
        s.move(bird, HAND + player)
        s.stack.append(("action_scout_loop", (player, times)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def scout_bird_options(s: State, player: int) -> Options:
    """The options for scout_bird (aviary/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[TRAY]:
        design = s.design[bird]
        if design in BIRD_DESIGNS:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def offer_play(s: State, options: Options, player: int) -> None:
    """The options for the action play (aviary/game.yaml)."""
    found: list[int] = []
    for bird in s.contents[HAND + player]:
        design = s.design[bird]
        if design not in BIRD_DESIGNS:
            continue
        if play_has_row(s, player, bird):
            found.append(bird)
    s.offer_pieces(options, PLAY_ACTIONS, found, player)


def play_has_row(s: State, player: int, bird: int) -> bool:
    """Whether some row would let play be completed (aviary/game.yaml)."""
    food_cost = UNSET
    kept_food_cost = UNSET
    kept_food_cost_2 = UNSET
    kept_food_cost_3 = UNSET
    kept_food_cost_4 = UNSET
    play = UNSET
    kept_play = UNSET
    for row in s.metered(HABITATS[s.design[bird]]):
        if value_flock(s, player, row) >= 5:
            continue
        total = 0
        for layer in s.metered(s.contents[RESERVE + player]):
            total += s.eggs[layer]
        if total < value_egg_cost(s, player, row):
            continue
        paid = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (food_cost := value_food_cost(s, bird, WORM) if food_cost == UNSET else food_cost),
        )
        paid_2 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost := value_food_cost(s, bird, SEED)
                if kept_food_cost == UNSET
                else kept_food_cost
            ),
        )
        paid_3 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_2 := value_food_cost(s, bird, FISH)
                if kept_food_cost_2 == UNSET
                else kept_food_cost_2
            ),
        )
        cost = greater(0, paid)
        cost_2 = greater(0, paid_2)
        cost_3 = greater(0, paid_3)
        if not (
            s.stock[player][WORM] >= cost
            and s.stock[player][SEED] >= cost_2 + 0
            and s.stock[player][FISH] >= cost_3 + 0 + 0
        ):
            continue
        paid_4 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_3 := value_food_cost(s, bird, FRUIT)
                if kept_food_cost_3 == UNSET
                else kept_food_cost_3
            ),
        )
        paid_5 = greater(
            0,
            0
            if s.latest_entry("play is demanded 2") != 0
            else (
                kept_food_cost_4 := value_food_cost(s, bird, RODENT)
                if kept_food_cost_4 == UNSET
                else kept_food_cost_4
            ),
        )
        cost_4 = greater(0, paid_4)
        cost_5 = greater(0, paid_5)
        if (
            s.stock[player][FRUIT] >= cost_4 + 0 + 0 + 0
            and s.stock[player][RODENT] >= cost_5 + 0 + 0 + 0 + 0
            and (play := all_entry_for_play(s, bird) if play == UNSET else play)
            and all_entry_for_play_2(s, row)
            and not (kept_play := any_this_for_play(s, player, bird) if kept_play == UNSET else kept_play)
        ):
            return True
    return False


def offer_forage(s: State, options: Options, player: int) -> None:
    """The options for the action forage (aviary/game.yaml)."""
    options[FORAGE_ACTIONS] = 0


def offer_breed(s: State, options: Options, player: int) -> None:
    """The options for the action breed (aviary/game.yaml)."""
    options[BREED_ACTIONS] = 0


def offer_scout(s: State, options: Options, player: int) -> None:
    """The options for the action scout (aviary/game.yaml)."""
    options[SCOUT_ACTIONS] = 0


def do_round_end(s: State, player: int, piece: int) -> None:
    """A design's own round_end (aviary/game.yaml)."""
    DO_ROUND_END_BY_DESIGN.get(s.design[piece], do_round_end_default)(s, player, piece)


def when_a_piece_would_move(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece would move (aviary/cards.yaml)."""
    receiver = s.first_owner(place, source, mover)
    giver = s.first_owner(source, place, mover)
    if place == DISCARDS and source == HAND + giver:
        when_a_piece_would_move_loop(s, piece, receiver, s.lasting[receiver].get(RAG_PICKER, ()))


def when_a_piece_would_move_loop(s: State, piece: int, receiver: int, remaining: tuple[int, ...]) -> None:
    """When a piece would move, at the top of a loop (aviary/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    if s.design_of(piece) in BIRD_DESIGNS:
        if not any_entry_for_rag_picker(s, this):
            s.stack.append(("when_a_piece_would_move_then", ()))
            rag_picker_instead_of_a_move(s, piece, receiver, this)
        elif remaining:
            s.stack.append(("when_a_piece_would_move_loop", (piece, receiver, remaining)))
    elif remaining:
        s.stack.append(("when_a_piece_would_move_loop", (piece, receiver, remaining)))


def when_a_piece_would_move_then(s: State) -> None:
    """When a piece would move, continued (aviary/cards.yaml)."""
    s.strike("rag_picker is replacing", s.latest_entry("rag_picker is replacing"))
    s.record("replaced", (), ())


def any_entry_for_rag_picker(s: State, this: int) -> bool:
    """`when a bird would enter discards from hand` (aviary/cards.yaml)."""
    for entry in s.entries("rag_picker is replacing"):
        s.spend_steps(1)
        if s.recorded("rag_picker is replacing", entry, 0) == this:
            return True
    return False


def rag_picker_instead_of_a_move(s: State, piece: int, receiver: int, this: int) -> None:
    """What rag_picker does instead of a move (aviary/cards.yaml)."""
    s.record("rag_picker is replacing", (this,), ())
    s.stack.append(("do_tuck", (receiver, piece, this)))


def do_lay(s: State, player: int, n: int) -> None:
    """The procedure lay (aviary/game.yaml)."""
    do_lay_loop(s, player, n)


def do_lay_loop(s: State, player: int, times: int) -> None:
    """The procedure lay, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, lay_bird_options(s, player), "lay_bird_chosen", (player, times))


def lay_bird_chosen(s: State, action: int, bird: int, player: int, times: int) -> None:
    """The procedure lay, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        do_lay_loop(s, player, times)
    else:
        s.stack.append(("do_lay_loop", (player, times)))
        do_lay_on(s, player, bird)


def lay_bird_options(s: State, player: int) -> Options:
    """The options for lay_bird (aviary/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        design = s.design[bird]
        if design not in BIRD_DESIGNS:
            continue
        if s.eggs[bird] < EGG_LIMIT[design]:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def when_stock_has_changed(s: State, actor: int, subject: int, key: int, change: int) -> None:
    """When stock has changed (aviary/cards.yaml)."""
    fall = -change
    if change < 0:
        s.record("stock decreases in this round", (subject, subject, key, fall), ())
    if change > 0:
        when_stock_has_changed_loop(s, subject, key, s.config.players)


def when_stock_has_changed_loop(s: State, subject: int, key: int, remaining: tuple[int, ...]) -> None:
    """When stock has changed, at the top of a loop (aviary/cards.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    when_stock_has_changed_loop_2(s, subject, key, player, remaining, s.lasting[player].get(CRUMB_PIGEON, ()))


def when_stock_has_changed_loop_2(
    s: State, subject: int, key: int, player: int, remaining: tuple[int, ...], remaining_2: tuple[int, ...]
) -> None:
    """When stock has changed, at the top of a loop (aviary/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if subject != player:
            if key == SEED:
                if any_entry_for_crumb_pigeon(s, this):
                    s.stack.append(
                        ("when_stock_has_changed_loop_2", (subject, key, player, remaining, remaining_2))
                    )
                else:
                    s.stack.append(
                        ("when_stock_has_changed_loop_2", (subject, key, player, remaining, remaining_2))
                    )
                    crumb_pigeon_after_a_change_of_stock(s, player, this)
            else:
                s.stack.append(
                    ("when_stock_has_changed_loop_2", (subject, key, player, remaining, remaining_2))
                )
        else:
            s.stack.append(("when_stock_has_changed_loop_2", (subject, key, player, remaining, remaining_2)))
    elif remaining:
        s.stack.append(("when_stock_has_changed_loop", (subject, key, remaining)))


def any_entry_for_crumb_pigeon(s: State, this: int) -> bool:
    """`when stock(seed) of opponent increases` (aviary/cards.yaml)."""
    for entry in s.entries("crumb_pigeon has fired"):
        s.spend_steps(1)
        if s.recorded("crumb_pigeon has fired", entry, 0) == this:
            return True
    return False


def crumb_pigeon_after_a_change_of_stock(s: State, player: int, this: int) -> None:
    """What crumb_pigeon does after a change of stock (aviary/cards.yaml)."""
    s.record("crumb_pigeon has fired", (this,), (this,))
    before = s.stock[player][SEED]
    s.stock[player] = s.stock[player] | {SEED: s.stock[player][SEED] + 1}
    if s.stock[player][SEED] != before:
        s.stack.append(("crumb_pigeon_after_a_change_of_stock_then", ()))
        s.stack.append(("when_stock_has_changed", (player, player, SEED, s.stock[player][SEED] - before)))
    else:
        crumb_pigeon_after_a_change_of_stock_then(s)


def crumb_pigeon_after_a_change_of_stock_then(s: State) -> None:
    """What crumb_pigeon does after a change of stock, continued (aviary/cards.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_discard(s: State, player: int, card: int) -> None:
    """The procedure discard (aviary/game.yaml)."""
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != DISCARDS:
            s.stack.append(("do_discard_then", (piece,)))
            when_a_piece_would_move(s, player, piece, source, DISCARDS)
        else:
            do_discard_then(s, piece)
    else:
        do_discard_then_2(s)


def do_discard_then(s: State, piece: int) -> None:
    """The procedure discard, continued (aviary/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
    else:
        s.move(piece, DISCARDS)
    do_discard_then_2(s)


def do_discard_then_2(s: State) -> None:
    """The procedure discard, continued (aviary/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_spend(s: State, player: int, n: int) -> None:
    """The procedure spend (aviary/game.yaml)."""
    do_spend_loop(s, player, n)


def do_spend_loop(s: State, player: int, times: int) -> None:
    """The procedure spend, at the top of a loop (aviary/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, spend_bird_options(s, player), "spend_bird_chosen", (player, times))


def spend_bird_chosen(s: State, action: int, bird: int, player: int, times: int) -> None:
    """The procedure spend, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        do_spend_loop(s, player, times)
    else:
        s.eggs[bird] = greater(0, s.eggs[bird] - 1)
        s.stack.append(("do_spend_loop", (player, times)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def spend_bird_options(s: State, player: int) -> Options:
    """The options for spend_bird (aviary/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        design = s.design[bird]
        if design not in BIRD_DESIGNS:
            continue
        if s.eggs[bird] > 0:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def when_a_piece_has_moved(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece has moved (aviary/cards.yaml)."""
    receiver = s.first_owner(place, source, mover)
    if place == RESERVE + receiver:
        when_a_piece_has_moved_loop(s, piece, receiver, s.lasting[receiver].get(WELCOME_ROBIN, ()))


def when_a_piece_has_moved_loop(s: State, piece: int, receiver: int, remaining: tuple[int, ...]) -> None:
    """When a piece has moved, at the top of a loop (aviary/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    if s.design_of(piece) in BIRD_DESIGNS:
        if piece != this:
            s.stack.append(("when_a_piece_has_moved_loop", (piece, receiver, remaining)))
            welcome_robin_after_a_move(s, receiver, this)
        elif remaining:
            s.stack.append(("when_a_piece_has_moved_loop", (piece, receiver, remaining)))
    elif remaining:
        s.stack.append(("when_a_piece_has_moved_loop", (piece, receiver, remaining)))


def welcome_robin_after_a_move(s: State, receiver: int, this: int) -> None:
    """What welcome_robin does after a move (aviary/cards.yaml)."""
    do_lay_on(s, receiver, this)


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (aviary/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def do_take_die(s: State, player: int) -> None:
    """The procedure take_die (aviary/game.yaml)."""
    if not s.contents[FEEDER]:
        s.stack.append(("do_take_die_then", (player,)))
        do_reroll(s, player)
    else:
        do_take_die_then(s, player)


def do_take_die_then(s: State, player: int) -> None:
    """The procedure take_die, continued (aviary/game.yaml)."""
    s.ask(player, take_die_die_options(s, player), "take_die_die_chosen", (player,))


def take_die_die_chosen(s: State, action: int, die: int, player: int) -> None:
    """The procedure take_die, once the player has chosen (aviary/game.yaml)."""
    if action != PASS:
        do_collect(s, player, die)


def take_die_die_options(s: State, player: int) -> Options:
    """The options for take_die_die (aviary/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    for die in s.contents[FEEDER]:
        design = s.design[die]
        if design in DIE_DESIGNS:
            found.append(die)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def do_activate(s: State, player: int, row: int) -> None:
    """The procedure activate (aviary/game.yaml)."""
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        design = s.design[bird]
        if (
            design in BIRD_DESIGNS
            and design
            in (
                HOARDING_JAY,
                GOSSIP_STARLING,
                PATIENT_KITE,
                TIDE_PIPER,
                DICING_DIPPER,
                MIRROR_MYNAH,
                FAIR_SHARE_DOVE,
                ROVING_SWIFT,
                BARGAIN_CROW,
                TALLY_WREN,
                LUCKY_DIP_TERN,
                MARKET_LINNET,
                EGG_TRADER_COOT,
            )
            and s.habitat[bird] == row
        ):
            found.append(bird)
    do_activate_loop(s, player, tuple(found))


def do_activate_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The procedure activate, at the top of a loop (aviary/game.yaml)."""
    if remaining:
        bird = remaining[0]
        remaining = remaining[1:]
        s.ask(player, activate_choice_options(s), "activate_choice_chosen", (player, bird, remaining))


def activate_choice_chosen(
    s: State, action: int, chosen: int, player: int, bird: int, remaining: tuple[int, ...]
) -> None:
    """The procedure activate, once the player has chosen (aviary/game.yaml)."""
    if action == PASS:
        do_activate_loop(s, player, remaining)
    else:
        s.stack.append(("do_activate_loop", (player, remaining)))
        do_power(s, player, bird, bird)


def activate_choice_options(s: State) -> Options:
    """The options for activate_choice (aviary/game.yaml)."""
    options: Options = {}
    options[YES_CHOICES] = 0
    options[PASS] = 0
    return options


def do_wake(s: State, player: int, bird: int) -> None:
    """The procedure wake (aviary/game.yaml)."""
    if (
        not s.awake[bird]
        and (
            s.recorded("turn under way", s.latest_entry("turn under way"), 0)
            if s.latest_entry("turn under way") != 0
            else NOTHING
        )
        != player
    ):
        s.awake[bird] = True
        s.stack.append(("do_wake_then", (player, bird)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_wake_then(s: State, player: int, bird: int) -> None:
    """The procedure wake, continued (aviary/game.yaml)."""
    do_between_turns(s, player, bird)


def do_round_end_default(s: State, player: int, piece: int) -> None:
    """For a design with no round_end (aviary/game.yaml)."""


def round_end_of_motley_weaver(s: State, player: int, this: int) -> None:
    """The round_end of motley_weaver (aviary/cards.yaml)."""
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(NEST[s.design[bird]])
    found_bird: list[int] = []
    for bird in s.contents[RESERVE + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found_bird.append(bird)
    do_lay(s, player, len(first_of_each(tuple(found), tuple(found_bird))))


def round_end_of_thrifty_tit(s: State, player: int, this: int) -> None:
    """The round_end of thrifty_tit (aviary/cards.yaml)."""
    total = 0
    for entry in s.entries("stock decreases in this round"):
        s.spend_steps(1)
        if (
            s.recorded("stock decreases in this round", entry, 1) == player
            and s.recorded("stock decreases in this round", entry, 2) == SEED
        ):
            total += s.recorded("stock decreases in this round", entry, 3)
    if total == 0:
        s.cached[this] += 2
        when_the_table_has_changed(s, item_at(1, s.config.players))


def round_end_of_tidy_bowerbird(s: State, player: int, this: int) -> None:
    """The round_end of tidy_bowerbird (aviary/cards.yaml)."""
    found: list[int] = []
    for bird in s.contents[HAND + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(bird)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    wanted = len(pool) - 2
    round_end_of_tidy_bowerbird_loop(s, player, this, pool, chosen, wanted, False)


def round_end_of_tidy_bowerbird_loop(
    s: State,
    player: int,
    this: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    wanted: int,
    is_over: bool,
) -> None:
    """The round_end of tidy_bowerbird, at the top of a loop (aviary/cards.yaml)."""
    if not is_over and len(chosen) < wanted and pool:
        s.ask(
            player,
            tidy_bowerbird_bird_options(s, player, pool),
            "tidy_bowerbird_bird_chosen",
            (player, this, pool, chosen, wanted, is_over),
        )
        return
    those = chosen
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    round_end_of_tidy_bowerbird_loop_2(s, player, this, tuple(found))


def tidy_bowerbird_bird_chosen(
    s: State,
    action: int,
    bird: int,
    player: int,
    this: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    wanted: int,
    is_over: bool,
) -> None:
    """The round_end of tidy_bowerbird, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (bird,))
        pool = without_one(bird, pool)
    round_end_of_tidy_bowerbird_loop(s, player, this, pool, chosen, wanted, is_over)


def round_end_of_tidy_bowerbird_loop_2(s: State, player: int, this: int, remaining: tuple[int, ...]) -> None:
    """The round_end of tidy_bowerbird, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("round_end_of_tidy_bowerbird_loop_2", (player, this, remaining)))
        do_tuck(s, player, piece, this)


def tidy_bowerbird_bird_options(s: State, player: int, pool: tuple[int, ...]) -> Options:
    """The options for tidy_bowerbird_bird (aviary/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, pool, player)
    return options


def do_tuck(s: State, player: int, card: int, host: int) -> None:
    """The procedure tuck (aviary/game.yaml)."""
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != host:
            s.stack.append(("do_tuck_then", (player, host, piece, source)))
            when_a_piece_would_move(s, player, piece, source, host)
        else:
            do_tuck_then(s, player, host, piece, source)
    else:
        do_tuck_then_2(s)


def do_tuck_then(s: State, player: int, host: int, piece: int, source: int) -> None:
    """The procedure tuck, continued (aviary/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_tuck_then_2(s)
        return
    s.move(piece, host)
    if source != host:
        s.stack.append(("do_tuck_then_2", ()))
        when_a_piece_has_moved(s, player, piece, source, host)
    else:
        do_tuck_then_2(s)


def do_tuck_then_2(s: State) -> None:
    """The procedure tuck, continued (aviary/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_lay_on(s: State, player: int, bird: int) -> None:
    """The procedure lay_on (aviary/game.yaml)."""
    if s.eggs[bird] < EGG_LIMIT[s.design[bird]]:
        s.eggs[bird] += 1
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (aviary/game.yaml)."""


def effect_of_lantern_lark(s: State, player: int, this: int) -> None:
    """The effect of lantern_lark (aviary/cards.yaml)."""
    when_deck_runs_short(s, item_at(1, s.config.players), 3)
    pieces = s.top_few(3, DECK)
    those = pieces
    rest = pieces
    s.look(pieces, player)
    s.stack.append(("effect_of_lantern_lark_then", (player, those, rest)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_lantern_lark_then(s: State, player: int, those: tuple[int, ...], rest: tuple[int, ...]) -> None:
    """The effect of lantern_lark, continued (aviary/cards.yaml)."""
    s.ask(
        player, lantern_lark_bird_options(s, player, those), "lantern_lark_bird_chosen", (player, those, rest)
    )


def lantern_lark_bird_chosen(
    s: State, action: int, bird: int, player: int, those: tuple[int, ...], rest: tuple[int, ...]
) -> None:
    """The effect of lantern_lark, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        effect_of_lantern_lark_then_2(s, player, rest)
    else:
        rest = without(rest, (bird,))
        moved = bird
        rest = without(rest, (moved,))
        s.move(moved, HAND + player)
        s.stack.append(("effect_of_lantern_lark_then_2", (player, rest)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_lantern_lark_then_2(s: State, player: int, rest: tuple[int, ...]) -> None:
    """The effect of lantern_lark, continued (aviary/cards.yaml)."""
    found: list[int] = []
    for piece in s.metered(rest):
        if piece != NOTHING:
            found.append(piece)
    pieces = tuple(found)
    unordered = pieces
    effect_of_lantern_lark_loop(s, player, rest, unordered, ())


def effect_of_lantern_lark_loop(
    s: State, player: int, rest: tuple[int, ...], unordered: tuple[int, ...], ordered: tuple[int, ...]
) -> None:
    """The effect of lantern_lark, at the top of a loop (aviary/cards.yaml)."""
    if len(unordered) > 1:
        s.ask(
            player,
            lantern_lark_piece_options(s, player, unordered),
            "lantern_lark_piece_chosen",
            (player, rest, unordered, ordered),
        )
    else:
        ordered = joined(ordered, unordered)
        moved = ordered
        rest = without(rest, moved)
        s.move_all(moved, DECK)
        when_the_table_has_changed(s, item_at(1, s.config.players))


def lantern_lark_piece_chosen(
    s: State,
    action: int,
    piece: int,
    player: int,
    rest: tuple[int, ...],
    unordered: tuple[int, ...],
    ordered: tuple[int, ...],
) -> None:
    """The effect of lantern_lark, once the player has chosen (aviary/cards.yaml)."""
    if action != PASS:
        ordered = joined(ordered, (piece,))
        unordered = without_one(piece, unordered)
    effect_of_lantern_lark_loop(s, player, rest, unordered, ordered)


def lantern_lark_bird_options(s: State, player: int, those: tuple[int, ...]) -> Options:
    """The options for lantern_lark_bird (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.metered(those):
        if s.design_of(bird) in BIRD_DESIGNS:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def lantern_lark_piece_options(s: State, player: int, unordered: tuple[int, ...]) -> Options:
    """The options for lantern_lark_piece (aviary/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, unordered, player)
    return options


def effect_of_twin_plover(s: State, player: int, this: int) -> None:
    """The effect of twin_plover (aviary/cards.yaml)."""
    s.record("play is demanded 1", (player,), ())
    s.ask(player, twin_plover_action_options(s, player), "twin_plover_action_chosen", (player,))


def twin_plover_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The effect of twin_plover, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        effect_of_twin_plover_then(s)
    else:
        s.stack.append(("effect_of_twin_plover_then", ()))
        action_play(s, player, chosen)


def effect_of_twin_plover_then(s: State) -> None:
    """The effect of twin_plover, continued (aviary/cards.yaml)."""
    s.strike_all("play is demanded 1")


def twin_plover_action_options(s: State, player: int) -> Options:
    """The options for twin_plover_action (aviary/cards.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    options[PASS] = 0
    return options


def effect_of_generous_goose(s: State, player: int, this: int) -> None:
    """The effect of generous_goose (aviary/cards.yaml)."""
    s.record("play is demanded 2", (player,), ())
    s.ask(player, generous_goose_action_options(s, player), "generous_goose_action_chosen", (player,))


def generous_goose_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The effect of generous_goose, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        effect_of_generous_goose_then(s)
    else:
        s.stack.append(("effect_of_generous_goose_then", ()))
        action_play(s, player, chosen)


def effect_of_generous_goose_then(s: State) -> None:
    """The effect of generous_goose, continued (aviary/cards.yaml)."""
    s.strike_all("play is demanded 2")


def generous_goose_action_options(s: State, player: int) -> Options:
    """The options for generous_goose_action (aviary/cards.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    options[PASS] = 0
    return options


def effect_of_nest_lender(s: State, player: int, this: int) -> None:
    """The effect of nest_lender (aviary/cards.yaml)."""
    s.record("nest_lender lasts", (player,), ())
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_early_riser(s: State, player: int, this: int) -> None:
    """The effect of early_riser (aviary/cards.yaml)."""
    s.record("extra turn", (player,), ())


def effect_of_dozing_bustard(s: State, player: int, this: int) -> None:
    """The effect of dozing_bustard (aviary/cards.yaml)."""
    s.record("skip turn", (player,), ())


def effect_of_slow_stork(s: State, player: int, this: int) -> None:
    """The effect of slow_stork (aviary/cards.yaml)."""
    s.record("slow_stork lasts", (player,), ())


def do_collect(s: State, player: int, die: int) -> None:
    """The procedure collect (aviary/game.yaml)."""
    s.move(die, SPENT)
    s.stack.append(("do_collect_then", (player, die)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_collect_then(s: State, player: int, die: int) -> None:
    """The procedure collect, continued (aviary/game.yaml)."""
    key = s.food[die]
    before = s.stock[player][key]
    s.stock[player] = s.stock[player] | {key: s.stock[player][key] + 1}
    if s.stock[player][key] != before:
        s.stack.append(("do_collect_then_2", ()))
        when_stock_has_changed(s, player, player, key, s.stock[player][key] - before)
    else:
        do_collect_then_2(s)


def do_collect_then_2(s: State) -> None:
    """The procedure collect, continued (aviary/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_power(s: State, player: int, piece: int, this: int) -> None:
    """A design's own power (aviary/game.yaml)."""
    DO_POWER_BY_DESIGN.get(s.design[piece], do_power_default)(s, player, this)


def do_between_turns(s: State, player: int, piece: int) -> None:
    """A design's own between_turns (aviary/game.yaml)."""
    DO_BETWEEN_TURNS_BY_DESIGN.get(s.design[piece], do_between_turns_default)(s, player, piece)


def do_power_default(s: State, player: int, piece: int) -> None:
    """For a design with no power (aviary/game.yaml)."""


def power_of_hoarding_jay(s: State, player: int, this: int) -> None:
    """The power of hoarding_jay (aviary/cards.yaml)."""
    s.ask(player, hoarding_jay_food_options(s, player), "hoarding_jay_food_chosen", (player, this))


def hoarding_jay_food_chosen(s: State, action: int, food: int, player: int, this: int) -> None:
    """The power of hoarding_jay, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        return
    s.stock[player] = s.stock[player] | {food: s.stock[player][food] - 1}
    if 1 > 0:
        s.stack.append(("power_of_hoarding_jay_then", (this,)))
        when_stock_has_changed(s, player, player, food, -1)
    else:
        power_of_hoarding_jay_then(s, this)


def power_of_hoarding_jay_then(s: State, this: int) -> None:
    """The power of hoarding_jay, continued (aviary/cards.yaml)."""
    s.stack.append(("power_of_hoarding_jay_then_2", (this,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def power_of_hoarding_jay_then_2(s: State, this: int) -> None:
    """The power of hoarding_jay, continued (aviary/cards.yaml)."""
    s.cached[this] += 2
    when_the_table_has_changed(s, item_at(1, s.config.players))


def hoarding_jay_food_options(s: State, player: int) -> Options:
    """The options for hoarding_jay_food (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for food in (WORM, SEED, FISH, FRUIT, RODENT):
        if s.stock[player][food] >= 1:
            found.append(food)
    offer_each(options, WORD_CHOICES, found)
    return options


def power_of_gossip_starling(s: State, player: int, this: int) -> None:
    """The power of gossip_starling (aviary/cards.yaml)."""
    found: list[int] = []
    for bird in s.contents[HAND + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(bird)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    power_of_gossip_starling_loop(s, player, this, pool, chosen, False)


def power_of_gossip_starling_loop(
    s: State, player: int, this: int, pool: tuple[int, ...], chosen: tuple[int, ...], is_over: bool
) -> None:
    """The power of gossip_starling, at the top of a loop (aviary/cards.yaml)."""
    if not is_over and len(chosen) < 2 and pool:
        s.ask(
            player,
            gossip_starling_bird_options(s, player, pool),
            "gossip_starling_bird_chosen",
            (player, this, pool, chosen, is_over),
        )
        return
    those = chosen
    that_many = len(chosen)
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    power_of_gossip_starling_loop_2(s, player, this, that_many, tuple(found))


def gossip_starling_bird_chosen(
    s: State,
    action: int,
    bird: int,
    player: int,
    this: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    is_over: bool,
) -> None:
    """The power of gossip_starling, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (bird,))
        pool = without_one(bird, pool)
    power_of_gossip_starling_loop(s, player, this, pool, chosen, is_over)


def power_of_gossip_starling_loop_2(
    s: State, player: int, this: int, that_many: int, remaining: tuple[int, ...]
) -> None:
    """The power of gossip_starling, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_gossip_starling_loop_2", (player, this, that_many, remaining)))
        do_tuck(s, player, piece, this)
    else:
        do_draw(s, player, that_many)


def gossip_starling_bird_options(s: State, player: int, pool: tuple[int, ...]) -> Options:
    """The options for gossip_starling_bird (aviary/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, pool, player)
    options[PASS] = 0
    return options


def power_of_patient_kite(s: State, player: int, this: int) -> None:
    """The power of patient_kite (aviary/cards.yaml)."""
    shown: tuple[int, ...] = ()
    fitting: tuple[int, ...] = ()
    is_over = False
    for _ in forever():
        s.spend_steps(3)
        if not (not is_over and len(fitting) < 1):
            break
        when_deck_runs_short(s, item_at(1, s.config.players), len(shown) + 1)
        if without(s.contents[DECK], shown):
            items = without(s.contents[DECK], shown)
            bird = items[-1] if items else NOTHING
            s.reveal((bird,))
            shown = joined(shown, (bird,))
            if s.design_of(bird) in BIRD_DESIGNS and WINGSPAN[s.design[bird]] < 30:
                fitting = joined(fitting, (bird,))
        else:
            is_over = True
    those = fitting
    rest = without(shown, fitting)
    s.stack.append(("power_of_patient_kite_then", (player, this, those, rest)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def power_of_patient_kite_then(
    s: State, player: int, this: int, those: tuple[int, ...], rest: tuple[int, ...]
) -> None:
    """The power of patient_kite, continued (aviary/cards.yaml)."""
    given = those
    rest = without(rest, given)
    rest = without(rest, (this,))
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    power_of_patient_kite_loop(s, player, this, rest, tuple(found))


def power_of_patient_kite_loop(
    s: State, player: int, this: int, rest: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The power of patient_kite, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_patient_kite_loop", (player, this, rest, remaining)))
        do_tuck(s, player, piece, this)
    else:
        given = rest
        rest = without(rest, given)
        found: list[int] = []
        for piece in s.metered(given):
            if piece != NOTHING:
                found.append(piece)
        power_of_patient_kite_loop_2(s, player, tuple(found))


def power_of_patient_kite_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The power of patient_kite, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_patient_kite_loop_2", (player, remaining)))
        do_discard(s, player, piece)


def power_of_tide_piper(s: State, player: int, this: int) -> None:
    """The power of tide_piper (aviary/cards.yaml)."""
    s.ask(player, tide_piper_food_options(s), "tide_piper_food_chosen", (player,))


def tide_piper_food_chosen(s: State, action: int, food: int, player: int) -> None:
    """The power of tide_piper, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        return
    found: list[int] = []
    for die in s.contents[FEEDER]:
        design = s.design[die]
        if design in DIE_DESIGNS and s.food[die] == food:
            found.append(die)
    given = tuple(found)
    found_piece: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found_piece.append(piece)
    power_of_tide_piper_loop(s, player, tuple(found_piece))


def power_of_tide_piper_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The power of tide_piper, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_tide_piper_loop", (player, remaining)))
        do_collect(s, player, piece)


def tide_piper_food_options(s: State) -> Options:
    """The options for tide_piper_food (aviary/cards.yaml)."""
    options: Options = {}
    candidates: tuple[int, ...] = (WORM, SEED, FISH, FRUIT, RODENT)
    offer_each(options, WORD_CHOICES, candidates)
    return options


def power_of_dicing_dipper(s: State, player: int, this: int) -> None:
    """The power of dicing_dipper (aviary/cards.yaml)."""
    given = s.contents[SPENT]
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    power_of_dicing_dipper_loop(s, player, tuple(found))


def power_of_dicing_dipper_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The power of dicing_dipper, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_dicing_dipper_loop", (player, remaining)))
        do_roll(s, player, piece)
    else:
        before = s.stock[player][FISH]
        count = 0
        for die in s.contents[SPENT]:
            design = s.design[die]
            if design in DIE_DESIGNS and s.food[die] == FISH:
                count += 1
        s.stock[player] = s.stock[player] | {FISH: greater(0, s.stock[player][FISH] + count)}
        if s.stock[player][FISH] != before:
            s.stack.append(("power_of_dicing_dipper_then", ()))
            when_stock_has_changed(s, player, player, FISH, s.stock[player][FISH] - before)
        else:
            power_of_dicing_dipper_then(s)


def power_of_dicing_dipper_then(s: State) -> None:
    """The power of dicing_dipper, continued (aviary/cards.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def power_of_mirror_mynah(s: State, player: int, this: int) -> None:
    """The power of mirror_mynah (aviary/cards.yaml)."""
    s.ask(player, mirror_mynah_bird_options(s, player), "mirror_mynah_bird_chosen", (player, this))


def mirror_mynah_bird_chosen(s: State, action: int, bird: int, player: int, this: int) -> None:
    """The power of mirror_mynah, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        return
    piece = bird
    copier = this
    if not any_entry_for_mirror_mynah(s, piece, copier):
        s.record("power being copied", (s.design_of(piece), copier), ())
        s.stack.append(("power_of_mirror_mynah_then", ()))
        do_power(s, player, piece, known(copier))


def power_of_mirror_mynah_then(s: State) -> None:
    """The power of mirror_mynah, continued (aviary/cards.yaml)."""
    s.strike("power being copied", s.latest_entry("power being copied"))


def mirror_mynah_bird_options(s: State, player: int) -> Options:
    """The options for mirror_mynah_bird (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[RESERVE + s.config.next_player[player]]:
        design = s.design[bird]
        if not (
            design in BIRD_DESIGNS
            and design
            in (
                HOARDING_JAY,
                GOSSIP_STARLING,
                PATIENT_KITE,
                TIDE_PIPER,
                DICING_DIPPER,
                MIRROR_MYNAH,
                FAIR_SHARE_DOVE,
                ROVING_SWIFT,
                BARGAIN_CROW,
                TALLY_WREN,
                LUCKY_DIP_TERN,
                MARKET_LINNET,
                EGG_TRADER_COOT,
            )
        ):
            continue
        if design != MIRROR_MYNAH:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def any_entry_for_mirror_mynah(s: State, piece: int, copier: int) -> bool:
    """`do power of bird as this` (aviary/cards.yaml)."""
    for entry in s.entries("power being copied"):
        s.spend_steps(1)
        if (
            s.recorded("power being copied", entry, 0) == s.design_of(piece)
            and s.recorded("power being copied", entry, 1) == copier
        ):
            return True
    return False


def power_of_fair_share_dove(s: State, player: int, this: int) -> None:
    """The power of fair_share_dove (aviary/cards.yaml)."""
    found: list[int] = []
    for each_player in s.config.players:
        found_player: list[int] = []
        for each_player_2 in s.config.players:
            found_player.append(len(s.contents[RESERVE + each_player_2]))
        if len(s.contents[RESERVE + each_player]) == min(found_player, default=0):
            found.append(each_player)
    power_of_fair_share_dove_loop(s, tuple(found))


def power_of_fair_share_dove_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The power of fair_share_dove, at the top of a loop (aviary/cards.yaml)."""
    if not remaining:
        return
    player = remaining[0]
    remaining = remaining[1:]
    before = s.stock[player][SEED]
    s.stock[player] = s.stock[player] | {SEED: s.stock[player][SEED] + 1}
    if s.stock[player][SEED] != before:
        s.stack.append(("power_of_fair_share_dove_then", (remaining,)))
        when_stock_has_changed(s, player, player, SEED, s.stock[player][SEED] - before)
    else:
        power_of_fair_share_dove_then(s, remaining)


def power_of_fair_share_dove_then(s: State, remaining: tuple[int, ...]) -> None:
    """The power of fair_share_dove, continued (aviary/cards.yaml)."""
    s.stack.append(("power_of_fair_share_dove_loop", (remaining,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def power_of_roving_swift(s: State, player: int, this: int) -> None:
    """The power of roving_swift (aviary/cards.yaml)."""
    s.ask(player, roving_swift_row_options(s, player, this), "roving_swift_row_chosen", (player, this))


def roving_swift_row_chosen(s: State, action: int, row: int, player: int, this: int) -> None:
    """The power of roving_swift, once the player has chosen (aviary/cards.yaml)."""
    if action != PASS:
        s.habitat[this] = row
        when_the_table_has_changed(s, item_at(1, s.config.players))


def roving_swift_row_options(s: State, player: int, this: int) -> Options:
    """The options for roving_swift_row (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for row in s.metered(HABITATS[s.design[this]]):
        if row != s.habitat[this] and value_flock(s, player, row) < 5:
            found.append(row)
    offer_each(options, WORD_CHOICES, found)
    return options


def power_of_bargain_crow(s: State, player: int, this: int) -> None:
    """The power of bargain_crow (aviary/cards.yaml)."""
    found: list[int] = []
    for bird in s.contents[HAND + player]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(bird)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    owed = 5
    total = 0
    for bird in s.metered(s.contents[HAND + player]):
        if s.design[bird] in BIRD_DESIGNS:
            total += greater(0, value_points(s, player, s.design[bird], bird))
    has_enough = total >= 5
    power_of_bargain_crow_loop(s, player, pool, chosen, owed, has_enough, False)


def power_of_bargain_crow_loop(
    s: State,
    player: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    owed: int,
    has_enough: bool,
    is_over: bool,
) -> None:
    """The power of bargain_crow, at the top of a loop (aviary/cards.yaml)."""
    if not is_over and has_enough and owed > 0 and pool:
        s.ask(
            player,
            bargain_crow_bird_options(s, player, pool),
            "bargain_crow_bird_chosen",
            (player, pool, chosen, owed, has_enough, is_over),
        )
        return
    those = chosen
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    power_of_bargain_crow_loop_2(s, player, tuple(found))


def bargain_crow_bird_chosen(
    s: State,
    action: int,
    bird: int,
    player: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    owed: int,
    has_enough: bool,
    is_over: bool,
) -> None:
    """The power of bargain_crow, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (bird,))
        pool = without_one(bird, pool)
        owed -= greater(0, value_points(s, player, s.design_of(bird), bird))
    power_of_bargain_crow_loop(s, player, pool, chosen, owed, has_enough, is_over)


def power_of_bargain_crow_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The power of bargain_crow, at the top of a loop (aviary/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("power_of_bargain_crow_loop_2", (player, remaining)))
        do_discard(s, player, piece)
    else:
        do_lay(s, player, 4)


def value_points(s: State, player: int, bird: int, bird_2: int) -> int:
    """The value points (aviary/game.yaml)."""
    result = POINTS[bird]
    # collector_magpie (aviary/cards.yaml)
    if bird_2 != NOTHING:
        for this in (bird_2,):
            if not (this != NOTHING and s.design_of(this) == COLLECTOR_MAGPIE):
                continue
            for each_player in (s.holder(this) if s.holder(this) != NOTHING else player,):
                if bird_2 != this:
                    continue
                found: list[int] = []
                for piece in s.contents[RESERVE + each_player]:
                    found.append(NEST[s.design[piece]])
                result += 4 * sets_in(tuple(found), (BOWL, CAVITY, GROUND))
    return result


def bargain_crow_bird_options(s: State, player: int, pool: tuple[int, ...]) -> Options:
    """The options for bargain_crow_bird (aviary/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, pool, player)
    return options


def power_of_tally_wren(s: State, player: int, this: int) -> None:
    """The power of tally_wren (aviary/cards.yaml)."""
    count = 0
    found: list[int] = []
    for entry in s.entries("play in this round"):
        s.spend_steps(1)
        if (
            s.recorded("play in this round", entry, 0) == player
            and s.recorded("play in this round", entry, 1) != NOTHING
        ):
            found.append(s.recorded("play in this round", entry, 1))
    for bird in s.metered(tuple(found)):
        if s.design_of(bird) in BIRD_DESIGNS:
            count += 1
    do_draw(s, player, count)


def power_of_lucky_dip_tern(s: State, player: int, this: int) -> None:
    """The power of lucky_dip_tern (aviary/cards.yaml)."""
    s.ask(player, lucky_dip_tern_opponent_options(s, player), "lucky_dip_tern_opponent_chosen", (player,))


def lucky_dip_tern_opponent_chosen(s: State, action: int, opponent: int, player: int) -> None:
    """The power of lucky_dip_tern, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        return
    found: list[int] = []
    for bird in s.contents[HAND + opponent]:
        if s.design[bird] in BIRD_DESIGNS:
            found.append(bird)
    items = tuple(found)
    if items:
        bird = items[s.below(len(items))]
        s.move(bird, HAND + player)
        s.stack.append(("power_of_lucky_dip_tern_then", (opponent,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        power_of_lucky_dip_tern_then(s, opponent)


def power_of_lucky_dip_tern_then(s: State, opponent: int) -> None:
    """The power of lucky_dip_tern, continued (aviary/cards.yaml)."""
    player = opponent
    do_draw(s, player, 1)


def lucky_dip_tern_opponent_options(s: State, player: int) -> Options:
    """The options for lucky_dip_tern_opponent (aviary/cards.yaml)."""
    options: Options = {}
    candidates = s.config.opponents[player]
    offer_each(options, PLAYER_CHOICES, candidates)
    return options


def power_of_market_linnet(s: State, player: int, this: int) -> None:
    """The power of market_linnet (aviary/cards.yaml)."""
    s.ask(player, market_linnet_card_options(s, player), "market_linnet_card_chosen", (player,))


def market_linnet_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The power of market_linnet, once the player has chosen (aviary/cards.yaml)."""
    if action != PASS:
        s.ask(player, market_linnet_bird_options(s, player), "market_linnet_bird_chosen", (player, card))


def market_linnet_bird_chosen(s: State, action: int, bird: int, player: int, card: int) -> None:
    """The power of market_linnet, once the player has chosen (aviary/cards.yaml)."""
    if action == PASS:
        return
    piece = card
    partner = bird
    if piece != NOTHING:
        if partner != NOTHING:
            if piece != partner:
                place = s.place[piece]
                place_2 = s.place[partner]
                if place != place_2:
                    s.stack.append(("power_of_market_linnet_then", (player, piece, partner, place, place_2)))
                    when_a_piece_would_move(s, player, piece, place, place_2)
                else:
                    power_of_market_linnet_then(s, player, piece, partner, place, place_2)
            else:
                power_of_market_linnet_then_4(s)
        else:
            power_of_market_linnet_then_4(s)
    else:
        power_of_market_linnet_then_4(s)


def power_of_market_linnet_then(
    s: State, player: int, piece: int, partner: int, place: int, place_2: int
) -> None:
    """The power of market_linnet, continued (aviary/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        power_of_market_linnet_then_4(s)
    elif s.lies_in(piece, place):
        if s.lies_in(partner, place_2):
            if place_2 != place:
                s.stack.append(("power_of_market_linnet_then_2", (player, piece, partner, place, place_2)))
                when_a_piece_would_move(s, player, partner, place_2, place)
            else:
                power_of_market_linnet_then_2(s, player, piece, partner, place, place_2)
        else:
            power_of_market_linnet_then_4(s)
    else:
        power_of_market_linnet_then_4(s)


def power_of_market_linnet_then_2(
    s: State, player: int, piece: int, partner: int, place: int, place_2: int
) -> None:
    """The power of market_linnet, continued (aviary/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        power_of_market_linnet_then_4(s)
    elif s.lies_in(piece, place):
        if s.lies_in(partner, place_2):
            s.exchange(piece, partner)
            if place != place_2:
                s.stack.append(("power_of_market_linnet_then_3", (player, partner, place, place_2)))
                when_a_piece_has_moved(s, player, piece, place, place_2)
            else:
                power_of_market_linnet_then_3(s, player, partner, place, place_2)
        else:
            power_of_market_linnet_then_4(s)
    else:
        power_of_market_linnet_then_4(s)


def power_of_market_linnet_then_3(s: State, player: int, partner: int, place: int, place_2: int) -> None:
    """The power of market_linnet, continued (aviary/cards.yaml)."""
    if place_2 != place:
        s.stack.append(("power_of_market_linnet_then_4", ()))
        when_a_piece_has_moved(s, player, partner, place_2, place)
    else:
        power_of_market_linnet_then_4(s)


def power_of_market_linnet_then_4(s: State) -> None:
    """The power of market_linnet, continued (aviary/cards.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def market_linnet_card_options(s: State, player: int) -> Options:
    """The options for market_linnet_card (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    market_linnet_has_bird_ = UNSET
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        if design not in CARD_DESIGNS:
            continue
        if (
            market_linnet_has_bird_ := market_linnet_has_bird(s)
            if market_linnet_has_bird_ == UNSET
            else market_linnet_has_bird_
        ):
            found.append(card)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def market_linnet_has_bird(s: State) -> bool:
    """Whether some bird would let market_linnet be completed (aviary/cards.yaml)."""
    for bird in s.contents[TRAY]:
        if s.design[bird] in BIRD_DESIGNS:
            return True
    return False


def market_linnet_bird_options(s: State, player: int) -> Options:
    """The options for market_linnet_bird (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[TRAY]:
        design = s.design[bird]
        if design in BIRD_DESIGNS:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def power_of_egg_trader_coot(s: State, player: int, this: int) -> None:
    """The power of egg_trader_coot (aviary/cards.yaml)."""
    s.ask(player, egg_trader_coot_bird_options(s, player), "egg_trader_coot_bird_chosen", (player,))


def egg_trader_coot_bird_chosen(s: State, action: int, bird: int, player: int) -> None:
    """The power of egg_trader_coot, once the player has chosen (aviary/cards.yaml)."""
    if action != PASS:
        s.eggs[bird] -= 1
        s.stack.append(("power_of_egg_trader_coot_then", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def power_of_egg_trader_coot_then(s: State, player: int) -> None:
    """The power of egg_trader_coot, continued (aviary/cards.yaml)."""
    do_draw(s, player, 2)


def egg_trader_coot_bird_options(s: State, player: int) -> Options:
    """The options for egg_trader_coot_bird (aviary/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for bird in s.contents[RESERVE + player]:
        design = s.design[bird]
        if design not in BIRD_DESIGNS:
            continue
        if s.eggs[bird] >= 1:
            found.append(bird)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def do_between_turns_default(s: State, player: int, piece: int) -> None:
    """For a design with no between_turns (aviary/game.yaml)."""


def between_turns_of_light_sleeper_cuckoo(s: State, player: int, this: int) -> None:
    """The between_turns of light_sleeper_cuckoo (aviary/cards.yaml)."""
    do_lay(s, player, 1)


def value_score(s: State, player: int) -> int:
    """The value score (aviary/game.yaml)."""
    total = 0
    for bird in s.metered(s.contents[RESERVE + player]):
        if s.design[bird] in BIRD_DESIGNS:
            total += (
                value_points(s, player, s.design[bird], bird)
                + s.eggs[bird]
                + s.cached[bird]
                + len(s.contents[bird])
            )
    return total


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (aviary/game.yaml)."""
    return (value_score(s, player),)


DO_ROUND_END_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    MOTLEY_WEAVER: round_end_of_motley_weaver,
    THRIFTY_TIT: round_end_of_thrifty_tit,
    TIDY_BOWERBIRD: round_end_of_tidy_bowerbird,
}


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    LANTERN_LARK: effect_of_lantern_lark,
    TWIN_PLOVER: effect_of_twin_plover,
    GENEROUS_GOOSE: effect_of_generous_goose,
    NEST_LENDER: effect_of_nest_lender,
    EARLY_RISER: effect_of_early_riser,
    DOZING_BUSTARD: effect_of_dozing_bustard,
    SLOW_STORK: effect_of_slow_stork,
}


DO_POWER_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    HOARDING_JAY: power_of_hoarding_jay,
    GOSSIP_STARLING: power_of_gossip_starling,
    PATIENT_KITE: power_of_patient_kite,
    TIDE_PIPER: power_of_tide_piper,
    DICING_DIPPER: power_of_dicing_dipper,
    MIRROR_MYNAH: power_of_mirror_mynah,
    FAIR_SHARE_DOVE: power_of_fair_share_dove,
    ROVING_SWIFT: power_of_roving_swift,
    BARGAIN_CROW: power_of_bargain_crow,
    TALLY_WREN: power_of_tally_wren,
    LUCKY_DIP_TERN: power_of_lucky_dip_tern,
    MARKET_LINNET: power_of_market_linnet,
    EGG_TRADER_COOT: power_of_egg_trader_coot,
}


DO_BETWEEN_TURNS_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    LIGHT_SLEEPER_CUCKOO: between_turns_of_light_sleeper_cuckoo,
}
