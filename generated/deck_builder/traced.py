"""The rules of Skyport, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from collections.abc import Callable
from typing import Final

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    greater,
    item_at,
    joined,
    known,
    lesser,
    position_in,
    united,
)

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
    FORT,
    GUARD_DESIGNS,
    GUILDHALL,
    HAGGLER,
    HAND,
    HAND_SIZE,
    HARBOR_CLERK,
    JETTISON_ACTIONS,
    KITE_FLYER,
    LAST_ROUND,
    LIGHTNING_RIGGER,
    LOOKOUT,
    MAILBAG,
    MARKET,
    NAVIGATOR,
    NIGHT_PILOT,
    OLD_BALLAST,
    OUTPOST,
    PASS,
    PIECE_CHOICES,
    PIRATE,
    PLAY_ACTIONS,
    PRESS_AGENT,
    PRESTIGE,
    PROSPECTOR,
    ROPE_MAKER,
    SCRAPPER,
    SENTRY,
    SHIELD,
    SHOWN,
    SIGNED_CHARTER,
    SILK_BALE,
    SKY_TOWER,
    SPARK_COST,
    STEVEDORE,
    STORM_WARDEN,
    TABLE,
    TEA_CHEST,
    USE_ACTIONS,
    WATCHTOWER,
    WEATHER_WATCHER,
    YES_CHOICES,
)

FINGERPRINT: Final = "e9ea806faa521eb2"


def phase_game(s: State, player: int) -> None:
    """The phase game (deck_builder/game.yaml)."""
    s.trace.fire("game")
    phase_game_loop(s, s.config.players)


def phase_game_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (deck_builder/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.shuffle(DECK + player)
    s.phase = "game"
    s.stack.append(("phase_game_next", (remaining,)))
    do_draw(s, player, s.trace.using("hand_size", HAND_SIZE))


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (deck_builder/game.yaml)."""
    if remaining:
        phase_game_loop(s, remaining)
    else:
        phase_game_loop_2(s)


def phase_game_loop_2(s: State) -> None:
    """The phase game, at the top of a loop (deck_builder/game.yaml)."""
    if s.round_ < s.trace.using("last_round", LAST_ROUND) and any_sky_tower_for_game(s):
        s.round_ += 1
        s.trace.counted(s, "round", "game")
        phase_game_loop_3(s, s.config.players)


def phase_game_loop_3(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (deck_builder/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next_2", (remaining,)))
    phase_turn(s, player)


def phase_game_next_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (deck_builder/game.yaml)."""
    if remaining:
        phase_game_loop_3(s, remaining)
    else:
        phase_game_loop_2(s)


def value_hand_size(s: State) -> int:
    """The value hand_size (deck_builder/game.yaml)."""
    s.trace.fire("hand_size")
    return s.trace.step("hand_size", 0, 5)


def value_last_round(s: State) -> int:
    """The value last_round (deck_builder/game.yaml)."""
    s.trace.fire("last_round")
    return s.trace.step("last_round", 1, 20)


def any_sky_tower_for_game(s: State) -> bool:
    """`market holds sky_tower` (deck_builder/game.yaml)."""
    for sky_tower in s.contents[MARKET]:
        if s.design[sky_tower] == SKY_TOWER:
            return True
    return False


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (deck_builder/game.yaml)."""
    s.trace.fire("draw")
    do_deal(s, player, n, HAND + player)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (deck_builder/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.strike_all("use in this turn")
    s.strike_all("acquire in this turn")
    phase_turn_loop(s, player, s.lasting[player].get(NIGHT_PILOT, ()))


def phase_turn_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn, at the top of a loop (deck_builder/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        s.trace.acting("night_pilot", this)
        s.stack.append(("phase_turn_loop", (player, remaining)))
        night_pilot_before_turn(s, player)
    else:
        # turn (deck_builder/game.yaml)
        s.trace.fire("turn")
        # turn (deck_builder/game.yaml)
        pieces = s.contents[BERTH + player]
        found: list[int] = []
        for piece in s.metered(pieces):
            found.append(s.place[piece])
        sources = tuple(found)
        unreplaced: tuple[int, ...] = ()
        for piece in s.metered(pieces):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                source = item_at(position_in(piece, pieces), sources)
                if source != TABLE + player:
                    when_a_piece_would_move(s, player, piece, source, TABLE + player)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
            else:
                unreplaced = joined(unreplaced, (piece,))
        found_piece: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                found_piece.append(piece)
        moving = tuple(found_piece)
        s.move_all(moving, TABLE + player)
        phase_turn_loop_2(s, player, pieces, sources, moving)


def phase_turn_loop_2(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The phase turn, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != TABLE + player:
            s.phase = "turn"
            s.stack.append(("phase_turn_loop_2", (player, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, TABLE + player)
        else:
            s.stack.append(("phase_turn_loop_2", (player, pieces, sources, remaining)))
    else:
        s.orders[player] += 1
        s.trace.counted(s, "orders", "turn")
        s.buys[player] += 1
        s.trace.counted(s, "buys", "turn")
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
    s.trace.fire("night_pilot")
    s.phase = "turn"
    do_draw(s, player, 2)


def do_deal(s: State, player: int, n: int, place: int) -> None:
    """The procedure deal (deck_builder/game.yaml)."""
    s.trace.fire("deal")
    do_deal_loop(s, player, place, n)


def do_deal_loop(s: State, player: int, place: int, times: int) -> None:
    """The procedure deal, at the top of a loop (deck_builder/game.yaml)."""
    if times <= 0:
        return
    times -= 1
    if not s.contents[DECK + player]:
        pieces = s.contents[DISCARDS + player]
        found: list[int] = []
        for piece in s.metered(pieces):
            found.append(s.place[piece])
        sources = tuple(found)
        unreplaced: tuple[int, ...] = ()
        for piece in s.metered(pieces):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                source = item_at(position_in(piece, pieces), sources)
                if source != DECK + player:
                    when_a_piece_would_move(s, player, piece, source, DECK + player)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
            else:
                unreplaced = joined(unreplaced, (piece,))
        found_piece: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                found_piece.append(piece)
        moving = tuple(found_piece)
        s.move_all(moving, DECK + player)
        do_deal_loop_2(s, player, place, pieces, sources, times, moving)
    else:
        do_deal_then(s, player, place, times)


def do_deal_loop_2(
    s: State,
    player: int,
    place: int,
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    times: int,
    remaining: tuple[int, ...],
) -> None:
    """The procedure deal, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != DECK + player:
            s.stack.append(("do_deal_loop_2", (player, place, pieces, sources, times, remaining)))
            when_a_piece_has_moved(s, player, piece, source, DECK + player)
        else:
            s.stack.append(("do_deal_loop_2", (player, place, pieces, sources, times, remaining)))
    else:
        s.shuffle(DECK + player)
        do_deal_then(s, player, place, times)


def do_deal_then(s: State, player: int, place: int, times: int) -> None:
    """The procedure deal, continued (deck_builder/game.yaml)."""
    if s.contents[DECK + player]:
        when_deck_runs_short(s, player, 1)
        piece = s.top(DECK + player)
        if piece != NOTHING:
            source = s.place[piece]
            if source != place:
                when_a_piece_would_move(s, player, piece, source, place)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
                if times > 0:
                    s.stack.append(("do_deal_loop", (player, place, times)))
                return
            s.move(piece, place)
            if source != place:
                s.stack.append(("do_deal_loop", (player, place, times)))
                when_a_piece_has_moved(s, player, piece, source, place)
            elif times > 0:
                s.stack.append(("do_deal_loop", (player, place, times)))
        elif times > 0:
            s.stack.append(("do_deal_loop", (player, place, times)))
    elif times > 0:
        s.stack.append(("do_deal_loop", (player, place, times)))


def when_a_piece_would_move(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece would move (deck_builder/guilds/module.yaml)."""
    receiver = s.first_owner(place, source, mover)
    giver = s.first_owner(source, place, mover)
    if (
        source in (TABLE + giver, BERTH + giver)
        and place not in (TABLE + receiver, BERTH + receiver)
        and s.config.with_guilds
    ):
        found: list[int] = []
        for this in (piece,):
            if this != NOTHING and OUTPOST[s.design[this]] > 0:
                found.append(this)
        for this in s.metered(tuple(found)):
            for _ in (s.holder(this) if s.holder(this) != NOTHING else giver,):
                if (
                    piece == this
                    and (
                        s.recorded("cleanup under way", s.latest_entry("cleanup under way"), 0)
                        if s.latest_entry("cleanup under way") != 0
                        else NOTHING
                    )
                    != NOTHING
                    and not any_entry_for_outpost(s, this)
                ):
                    s.trace.acting("outpost", this)
                    outpost_instead_of_a_move(s, this)
                    s.strike("outpost is replacing", s.latest_entry("outpost is replacing"))
                    s.record("replaced", (), ())
                    return
    # fort (deck_builder/guilds/module.yaml)
    if not (
        source in (TABLE + giver, BERTH + giver)
        and place not in (TABLE + receiver, BERTH + receiver)
        and s.config.with_guilds
    ):
        return
    found = []
    for this in (piece,):
        if this != NOTHING and FORT[s.design[this]] > 0:
            found.append(this)
    for this in s.metered(tuple(found)):
        for _ in (s.holder(this) if s.holder(this) != NOTHING else giver,):
            if (
                piece == this
                and (
                    s.recorded("cleanup under way", s.latest_entry("cleanup under way"), 0)
                    if s.latest_entry("cleanup under way") != 0
                    else NOTHING
                )
                != NOTHING
                and not any_entry_for_fort(s, this)
            ):
                s.trace.acting("fort", this)
                fort_instead_of_a_move(s, this)
                s.strike("fort is replacing", s.latest_entry("fort is replacing"))
                s.record("replaced", (), ())
                return


def any_entry_for_outpost(s: State, this: int) -> bool:
    """`when this would leave play if during cleanup` (deck_builder/guilds/module.yaml)."""
    for entry in s.entries("outpost is replacing"):
        s.spend_steps(1)
        if s.recorded("outpost is replacing", entry, 0) == this:
            return True
    return False


def outpost_instead_of_a_move(s: State, this: int) -> None:
    """What outpost does instead of a move (deck_builder/guilds/module.yaml)."""
    s.trace.fire("outpost")
    s.record("outpost is replacing", (this,), ())


def any_entry_for_fort(s: State, this: int) -> bool:
    """`when this would leave play if during cleanup` (deck_builder/guilds/module.yaml)."""
    for entry in s.entries("fort is replacing"):
        s.spend_steps(1)
        if s.recorded("fort is replacing", entry, 0) == this:
            return True
    return False


def fort_instead_of_a_move(s: State, this: int) -> None:
    """What fort does instead of a move (deck_builder/guilds/module.yaml)."""
    s.trace.fire("fort")
    s.record("fort is replacing", (this,), ())


def when_a_piece_has_moved(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece has moved (deck_builder/guilds/module.yaml)."""
    giver = s.first_owner(source, place, mover)
    if (
        source == MARKET
        and s.config.with_guilds
        and s.design_of(piece) in CARD_DESIGNS
        and piece in value_belongings(s, giver)
    ):
        acquisitions_after_a_move(s, piece, giver)


def value_belongings(s: State, player: int) -> tuple[int, ...]:
    """The value belongings, kept until the table changes (deck_builder/guilds/module.yaml)."""
    return work_out_belongings(s, player)


def work_out_belongings(s: State, player: int) -> tuple[int, ...]:
    """The value belongings (deck_builder/guilds/module.yaml)."""
    s.trace.fire("belongings")
    found: list[int] = []
    for card in s.metered(s.pieces()):
        design = s.design[card]
        if design in CARD_DESIGNS and s.holder(card) == player:
            found.append(card)
    return s.trace.step("belongings", 2, tuple(found))


def acquisitions_after_a_move(s: State, piece: int, giver: int) -> None:
    """What acquisitions does after a move (deck_builder/guilds/module.yaml)."""
    s.trace.fire("acquisitions")
    if not (
        (
            s.recorded("acquire under way", s.latest_entry("acquire under way"), 0)
            if s.latest_entry("acquire under way") != 0
            else NOTHING
        )
        != NOTHING
        and piece == last_card_for_acquisitions(s, giver)
    ):
        do_acquire(s, giver, piece)


def last_card_for_acquisitions(s: State, giver: int) -> int:
    """`last card acquired this turn` (deck_builder/guilds/module.yaml)."""
    found: list[int] = []
    for entry in s.entries("acquire in this turn"):
        s.spend_steps(1)
        if (
            s.recorded("acquire in this turn", entry, 0) == giver
            and s.recorded("acquire in this turn", entry, 1) != NOTHING
        ):
            found.append(s.recorded("acquire in this turn", entry, 1))
    for card in reversed(s.metered(tuple(found))):
        if s.design_of(card) in CARD_DESIGNS:
            return card
    return NOTHING


def phase_working(s: State, player: int) -> None:
    """The phase working (deck_builder/game.yaml)."""
    s.trace.began(s, "working")
    s.trace.fire("working")
    phase_working_loop(s, player)


def phase_working_loop(s: State, player: int) -> None:
    """The phase working, at the top of a loop (deck_builder/game.yaml)."""
    if s.orders[player] > 0:
        s.phase = "working"
        s.ask(player, working_action_options(s, player), "working_action_chosen", (player,))


def working_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase working, once the player has chosen (deck_builder/game.yaml)."""
    if action == PASS:
        return
    if action < USE_ACTIONS:
        s.phase = "working"
        s.stack.append(("phase_working_loop", (player,)))
        action_play(s, player, chosen)
    elif action < JETTISON_ACTIONS:
        s.phase = "working"
        s.stack.append(("phase_working_loop", (player,)))
        action_use(s, player, chosen)
    else:
        s.phase = "working"
        s.stack.append(("phase_working_loop", (player,)))
        action_jettison(s, player, chosen)


def working_action_options(s: State, player: int) -> Options:
    """The options for working_action (deck_builder/game.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    offer_use(s, options, player)
    offer_jettison(s, options, player)
    options[PASS] = 0
    return options


def phase_buying(s: State, player: int) -> None:
    """The phase buying (deck_builder/game.yaml)."""
    s.spend_steps(41)
    s.trace.began(s, "buying")
    s.trace.fire("buying")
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
            piece = cargo
            if piece != NOTHING:
                source = s.place[piece]
                if source != TABLE + player:
                    when_a_piece_would_move(s, player, piece, source, TABLE + player)
                if s.latest_entry("replaced") != 0:
                    s.strike_all("replaced")
                    phase_buying_then(s, player, cargo, remaining)
                    return
                s.move(piece, TABLE + player)
                if source != TABLE + player:
                    s.phase = "buying"
                    s.stack.append(("phase_buying_then", (player, cargo, remaining)))
                    when_a_piece_has_moved(s, player, piece, source, TABLE + player)
                else:
                    phase_buying_then(s, player, cargo, remaining)
            else:
                phase_buying_then(s, player, cargo, remaining)
        else:
            s.stack.append(("phase_buying_loop", (player, remaining)))
    else:
        phase_buying_loop_2(s, player)


def phase_buying_then(s: State, player: int, cargo: int, remaining: tuple[int, ...]) -> None:
    """The phase buying, continued (deck_builder/game.yaml)."""
    piece = cargo
    s.phase = "buying"
    s.stack.append(("phase_buying_then_2", (player, piece, remaining)))
    do_effect(s, player, piece)


def phase_buying_then_2(s: State, player: int, piece: int, remaining: tuple[int, ...]) -> None:
    """The phase buying, continued (deck_builder/game.yaml)."""
    if DOCK[s.design[piece]] > 0:
        s.phase = "buying"
        s.stack.append(("phase_buying_then_3", (player, piece, remaining)))
        keyword_dock(s, player, piece)
    else:
        phase_buying_then_3(s, player, piece, remaining)


def phase_buying_then_3(s: State, player: int, piece: int, remaining: tuple[int, ...]) -> None:
    """The phase buying, continued (deck_builder/game.yaml)."""
    s.spend_steps(41)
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
    if action < JETTISON_ACTIONS:
        s.phase = "buying"
        s.stack.append(("phase_buying_loop_2", (player,)))
        action_use(s, player, chosen)
    elif action < BUY_ACTIONS:
        s.phase = "buying"
        s.stack.append(("phase_buying_loop_2", (player,)))
        action_jettison(s, player, chosen)
    else:
        s.phase = "buying"
        s.stack.append(("phase_buying_loop_2", (player,)))
        action_buy(s, player, chosen)


def value_charge(s: State, player: int, design: int) -> int:
    """The value charge (deck_builder/storms/module.yaml)."""
    result = s.trace.step("charge", 3, CHARGE[design])
    # lightning_rigger (deck_builder/storms/module.yaml)
    for _ in s.lasting[player].get(LIGHTNING_RIGGER, ()):
        if design in CARD_DESIGNS:
            s.trace.fire("lightning_rigger")
            result *= 2
            s.trace.step("charge", 4, result)
    return result


def buying_action_options(s: State, player: int) -> Options:
    """The options for buying_action (deck_builder/game.yaml)."""
    options: Options = {}
    offer_buy(s, options, player)
    offer_use(s, options, player)
    offer_jettison(s, options, player)
    options[PASS] = 0
    return options


def phase_cleanup(s: State, player: int) -> None:
    """The phase cleanup (deck_builder/game.yaml)."""
    s.trace.began(s, "Cleaning up")
    s.record("cleanup under way", (player,), ())
    s.stack.append(("phase_cleanup_then", ()))
    cleanup_itself(s, player)


def phase_cleanup_then(s: State) -> None:
    """The phase cleanup, continued (deck_builder/game.yaml)."""
    s.strike("cleanup under way", s.latest_entry("cleanup under way"))


def cleanup_itself(s: State, player: int) -> None:
    """The phase cleanup itself (deck_builder/game.yaml)."""
    s.trace.fire("cleanup")
    pieces = s.contents[TABLE + player]
    found: list[int] = []
    for piece in s.metered(pieces):
        found.append(s.place[piece])
    sources = tuple(found)
    unreplaced: tuple[int, ...] = ()
    for piece in s.metered(pieces):
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            source = item_at(position_in(piece, pieces), sources)
            if source != DISCARDS + player:
                when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
        else:
            unreplaced = joined(unreplaced, (piece,))
    found_piece: list[int] = []
    for piece in s.metered(unreplaced):
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            found_piece.append(piece)
    moving = tuple(found_piece)
    s.move_all(moving, DISCARDS + player)
    cleanup_itself_loop(s, player, pieces, sources, moving)


def cleanup_itself_loop(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The phase cleanup itself, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != DISCARDS + player:
            s.phase = "cleanup"
            s.stack.append(("cleanup_itself_loop", (player, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, DISCARDS + player)
        else:
            s.stack.append(("cleanup_itself_loop", (player, pieces, sources, remaining)))
    else:
        pieces_2 = s.contents[HAND + player]
        found: list[int] = []
        for piece in s.metered(pieces_2):
            found.append(s.place[piece])
        sources_2 = tuple(found)
        unreplaced: tuple[int, ...] = ()
        for piece in s.metered(pieces_2):
            if s.lies_in(piece, item_at(position_in(piece, pieces_2), sources_2)):
                source = item_at(position_in(piece, pieces_2), sources_2)
                if source != DISCARDS + player:
                    when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
            else:
                unreplaced = joined(unreplaced, (piece,))
        found_piece: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces_2), sources_2)):
                found_piece.append(piece)
        moving = tuple(found_piece)
        s.move_all(moving, DISCARDS + player)
        cleanup_itself_loop_2(s, player, pieces_2, sources_2, moving)


def cleanup_itself_loop_2(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The phase cleanup itself, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != DISCARDS + player:
            s.phase = "cleanup"
            s.stack.append(("cleanup_itself_loop_2", (player, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, DISCARDS + player)
        else:
            s.stack.append(("cleanup_itself_loop_2", (player, pieces, sources, remaining)))
    else:
        s.orders[player] = 0
        s.trace.counted(s, "orders", "cleanup")
        s.buys[player] = 0
        s.trace.counted(s, "buys", "cleanup")
        s.coins[player] = 0
        s.trace.counted(s, "coins", "cleanup")
        s.phase = "cleanup"
        do_draw(s, player, s.trace.using("hand_size", HAND_SIZE))


def when_deck_runs_short(s: State, player: int, wanted: int) -> None:
    """When deck runs short (deck_builder/guilds/module.yaml)."""
    if s.config.with_guilds and len(s.contents[DECK + player]) < wanted and s.contents[DISCARDS + player]:
        short_decks_before_a_look_at_deck(s, player)


def short_decks_before_a_look_at_deck(s: State, player: int) -> None:
    """What short_decks does before a look at deck (deck_builder/guilds/module.yaml)."""
    s.trace.fire("short_decks")
    s.refill(DECK + player, DISCARDS + player)


def do_acquire(s: State, player: int, card: int) -> None:
    """The procedure acquire (deck_builder/guilds/module.yaml)."""
    s.record("acquire under way", (player,), ())
    s.record("acquire in this turn", (player, card, NOTHING, NOTHING), ())
    s.stack.append(("do_acquire_then", (player, card)))
    acquire_itself(s, player, card)


def do_acquire_then(s: State, player: int, card: int) -> None:
    """The procedure acquire, continued (deck_builder/guilds/module.yaml)."""
    do_acquire_loop(s, player, card, s.lasting[player].get(HARBOR_CLERK, ()))


def do_acquire_loop(s: State, player: int, card: int, remaining: tuple[int, ...]) -> None:
    """The procedure acquire, at the top of a loop (deck_builder/guilds/module.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        s.trace.acting("harbor_clerk", this)
        s.stack.append(("do_acquire_loop", (player, card, remaining)))
        harbor_clerk_after_acquire(s, player, card)
    else:
        # acquire (deck_builder/guilds/module.yaml)
        s.strike("acquire under way", s.latest_entry("acquire under way"))


def acquire_itself(s: State, player: int, card: int) -> None:
    """The procedure acquire itself (deck_builder/guilds/module.yaml)."""
    s.trace.fire("acquire")
    if card in value_belongings(s, player):
        return
    piece = card
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != DISCARDS + player:
        when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, DISCARDS + player)
    if source != DISCARDS + player:
        s.stack.append(("when_a_piece_has_moved", (player, piece, source, DISCARDS + player)))


def harbor_clerk_after_acquire(s: State, player: int, card: int) -> None:
    """What harbor_clerk does after acquire (deck_builder/guilds/module.yaml)."""
    s.trace.fire("harbor_clerk")
    s.ask(player, harbor_clerk_choice_options(s), "harbor_clerk_choice_chosen", (player, card))


def harbor_clerk_choice_chosen(s: State, action: int, chosen: int, player: int, card: int) -> None:
    """What harbor_clerk does after acquire, once the player has chosen (deck_builder/guilds/module.yaml)."""
    if action == PASS:
        return
    piece = card
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != DECK + player:
        when_a_piece_would_move(s, player, piece, source, DECK + player)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, DECK + player)
    if source != DECK + player:
        when_a_piece_has_moved(s, player, piece, source, DECK + player)


def harbor_clerk_choice_options(s: State) -> Options:
    """The options for harbor_clerk_choice (deck_builder/guilds/module.yaml)."""
    options: Options = {}
    s.trace.consider(YES_CHOICES)
    options[YES_CHOICES] = 0
    options[PASS] = 0
    return options


def action_play(s: State, player: int, crew: int) -> None:
    """The action play (deck_builder/game.yaml)."""
    s.orders[player] -= 1
    s.trace.counted(s, "orders", "play")
    s.trace.fire("play")
    piece = crew
    if piece != NOTHING:
        source = s.place[piece]
        if source != TABLE + player:
            when_a_piece_would_move(s, player, piece, source, TABLE + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
            action_play_then(s, player, crew)
            return
        s.move(piece, TABLE + player)
        if source != TABLE + player:
            s.stack.append(("action_play_then", (player, crew)))
            when_a_piece_has_moved(s, player, piece, source, TABLE + player)
        else:
            action_play_then(s, player, crew)
    else:
        action_play_then(s, player, crew)


def action_play_then(s: State, player: int, crew: int) -> None:
    """The action play, continued (deck_builder/game.yaml)."""
    piece = crew
    s.stack.append(("action_play_then_2", (player, piece)))
    do_effect(s, player, piece)


def action_play_then_2(s: State, player: int, piece: int) -> None:
    """The action play, continued (deck_builder/game.yaml)."""
    if DOCK[s.design[piece]] > 0:
        s.stack.append(("action_play_then_3", (player, piece)))
        keyword_dock(s, player, piece)
    else:
        action_play_then_3(s, player, piece)


def action_play_then_3(s: State, player: int, piece: int) -> None:
    """The action play, continued (deck_builder/game.yaml)."""
    if s.config.with_storms and value_charge(s, player, s.design_of(piece)) > 0:
        keyword_charge(s, player, piece)


def action_use(s: State, player: int, card: int) -> None:
    """The action use (deck_builder/guilds/module.yaml)."""
    s.record(
        "use in this turn", (player, card, NOTHING, NOTHING), joined(joined((card,), (NOTHING,)), (NOTHING,))
    )
    s.trace.fire("use")
    do_ability(s, player, card)


def action_jettison(s: State, player: int, card: int) -> None:
    """The action jettison (deck_builder/guilds/module.yaml)."""
    s.trace.fire("jettison")
    s.stack.append(("action_jettison_then", (player, card)))
    do_scrap(s, player, card)


def action_jettison_then(s: State, player: int, card: int) -> None:
    """The action jettison, continued (deck_builder/guilds/module.yaml)."""
    do_salvage(s, player, card)


def offer_play(s: State, options: Options, player: int) -> None:
    """The options for the action play (deck_builder/game.yaml)."""
    s.trace.consider(PLAY_ACTIONS)
    found: list[int] = []
    for crew in s.contents[HAND + player]:
        design = s.design[crew]
        if design not in CREW_DESIGNS:
            continue
        s.trace.consider(PLAY_ACTIONS, crew)
        s.trace.pricing(5)
        if s.trace.passes(
            5,
            "",
            s.trace.holding("orders", s.orders[player])
            >= s.trace.owing("orders", s.trace.charging("orders", 1)),
        ):
            found.append(crew)
    s.trace.dead_end(6, found)
    s.offer_pieces(options, PLAY_ACTIONS, found, player)


def offer_use(s: State, options: Options, player: int) -> None:
    """The options for the action use (deck_builder/guilds/module.yaml)."""
    if not s.config.with_guilds:
        return
    s.trace.consider(USE_ACTIONS)
    found: list[int] = []
    for card in s.metered(united(s.contents[TABLE + player], s.contents[BERTH + player])):
        design = s.design[card]
        if not (design in CARD_DESIGNS and design in (ROPE_MAKER, WATCHTOWER, GUILDHALL)):
            continue
        s.trace.consider(USE_ACTIONS, card)
        found_entry: list[int] = []
        for entry in s.entries("use in this turn"):
            s.spend_steps(1)
            if s.recorded("use in this turn", entry, 1) != NOTHING:
                found_entry.append(s.recorded("use in this turn", entry, 1))
        if (
            s.trace.passes(7, "", card not in tuple(found_entry))
            and s.trace.passes(8, "", can_do_ability(s, player, card))
        ):
            found.append(card)
    s.trace.dead_end(9, found)
    s.offer_pieces(options, USE_ACTIONS, found, player)


def offer_jettison(s: State, options: Options, player: int) -> None:
    """The options for the action jettison (deck_builder/guilds/module.yaml)."""
    if not s.config.with_guilds:
        return
    s.trace.consider(JETTISON_ACTIONS)
    found: list[int] = []
    for card in s.metered(united(s.contents[TABLE + player], s.contents[BERTH + player])):
        design = s.design[card]
        if design in CARD_DESIGNS and design in (OLD_BALLAST,):
            s.trace.consider(JETTISON_ACTIONS, card)
            found.append(card)
    s.trace.dead_end(10, found)
    s.offer_pieces(options, JETTISON_ACTIONS, found, player)


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (deck_builder/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def keyword_dock(s: State, player: int, this: int) -> None:
    """The keyword dock (deck_builder/game.yaml)."""
    s.trace.fire("dock")
    if s.room(BERTH + player) <= 0:
        return
    piece = this
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != BERTH + player:
        when_a_piece_would_move(s, player, piece, source, BERTH + player)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, BERTH + player)
    if source != BERTH + player:
        when_a_piece_has_moved(s, player, piece, source, BERTH + player)


def keyword_charge(s: State, player: int, this: int) -> None:
    """The keyword charge (deck_builder/storms/module.yaml)."""
    s.trace.fire("charge")
    s.sparks[player] = greater(0, s.sparks[player] + value_charge(s, player, s.design_of(this)))
    s.trace.counted(s, "sparks", "charge")


def action_buy(s: State, player: int, card: int) -> None:
    """The action buy (deck_builder/game.yaml)."""
    cost = greater(0, value_cost(s, player, s.design_of(card)))
    s.buys[player] -= 1
    s.trace.counted(s, "buys", "buy")
    s.coins[player] -= cost
    s.trace.counted(s, "coins", "buy")
    s.stack.append(("action_buy_then", (player, card)))
    buy_itself(s, player, card)


def action_buy_then(s: State, player: int, card: int) -> None:
    """The action buy, continued (deck_builder/storms/module.yaml)."""
    if s.config.with_storms:
        paying_sparks_after_buy(s, player, card)


def value_cost(s: State, player: int, card: int) -> int:
    """The value cost (deck_builder/game.yaml)."""
    result = s.trace.step("cost", 11, COST[card])
    # haggler (deck_builder/cards.yaml)
    for _ in s.lasting[player].get(HAGGLER, ()):
        s.trace.fire("haggler")
        result -= 1
        s.trace.step("cost", 12, result)
    # no_rebates (deck_builder/game.yaml)
    s.trace.fire("no_rebates")
    # no_rebates (deck_builder/game.yaml)
    result = greater(result, 0)
    s.trace.step("cost", 13, result)
    return result


def buy_itself(s: State, player: int, card: int) -> None:
    """The action buy itself (deck_builder/game.yaml)."""
    s.trace.fire("buy")
    piece = card
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != DISCARDS + player:
        when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, DISCARDS + player)
    if source != DISCARDS + player:
        when_a_piece_has_moved(s, player, piece, source, DISCARDS + player)


def paying_sparks_after_buy(s: State, player: int, card: int) -> None:
    """What paying_sparks does after buy (deck_builder/storms/module.yaml)."""
    s.trace.fire("paying_sparks")
    s.sparks[player] = greater(0, s.sparks[player] - SPARK_COST[s.design[card]])
    s.trace.counted(s, "sparks", "paying_sparks")


def offer_buy(s: State, options: Options, player: int) -> None:
    """The options for the action buy (deck_builder/game.yaml)."""
    s.trace.consider(BUY_ACTIONS)
    found: list[int] = []
    for card in s.contents[MARKET]:
        design = s.design[card]
        s.trace.consider(BUY_ACTIONS, card)
        # paying_sparks (deck_builder/storms/module.yaml)
        if not s.trace.passes(
            14, "paying_sparks", not (s.config.with_storms and s.sparks[player] < SPARK_COST[design])
        ):
            continue
        s.trace.pricing(15)
        cost = greater(0, value_cost(s, player, design))
        s.trace.charging("buys", 1)
        s.trace.charging("coins", cost)
        if s.trace.passes(
            15,
            "",
            s.trace.holding("buys", s.buys[player]) >= s.trace.owing("buys", 1)
            and s.trace.holding("coins", s.coins[player]) >= s.trace.owing("coins", cost),
        ):
            found.append(card)
    s.trace.dead_end(16, found)
    s.offer_pieces(options, BUY_ACTIONS, found, player)


def do_ability(s: State, player: int, piece: int) -> None:
    """A design's own ability (deck_builder/game.yaml)."""
    DO_ABILITY_BY_DESIGN.get(s.design[piece], do_ability_default)(s, player, piece)


def do_scrap(s: State, player: int, card: int) -> None:
    """The procedure scrap (deck_builder/game.yaml)."""
    s.trace.fire("scrap")
    piece = card
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != BOX:
        when_a_piece_would_move(s, player, piece, source, BOX)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, BOX)
    if source != BOX:
        when_a_piece_has_moved(s, player, piece, source, BOX)


def do_salvage(s: State, player: int, piece: int) -> None:
    """A design's own salvage (deck_builder/game.yaml)."""
    DO_SALVAGE_BY_DESIGN.get(s.design[piece], do_salvage_default)(s, player, piece)


def can_do_ability(s: State, player: int, piece: int) -> bool:
    """Whether a piece's ability can be completed (deck_builder/game.yaml)."""
    return CAN_DO_ABILITY_BY_DESIGN.get(s.design[piece], can_do_ability_default)(s, player, piece)


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (deck_builder/game.yaml)."""


def effect_of_mailbag(s: State, player: int, this: int) -> None:
    """The effect of mailbag (deck_builder/cards.yaml)."""
    s.trace.acting("mailbag", this)
    s.trace.fire("mailbag")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "mailbag")


def effect_of_tea_chest(s: State, player: int, this: int) -> None:
    """The effect of tea_chest (deck_builder/cards.yaml)."""
    s.trace.acting("tea_chest", this)
    s.trace.fire("tea_chest")
    s.coins[player] += 2
    s.trace.counted(s, "coins", "tea_chest")


def effect_of_silk_bale(s: State, player: int, this: int) -> None:
    """The effect of silk_bale (deck_builder/cards.yaml)."""
    s.trace.acting("silk_bale", this)
    s.trace.fire("silk_bale")
    s.coins[player] += 3
    s.trace.counted(s, "coins", "silk_bale")


def effect_of_courier(s: State, player: int, this: int) -> None:
    """The effect of courier (deck_builder/cards.yaml)."""
    s.trace.acting("courier", this)
    s.trace.fire("courier")
    do_draw(s, player, 3)


def effect_of_bosun(s: State, player: int, this: int) -> None:
    """The effect of bosun (deck_builder/cards.yaml)."""
    s.trace.acting("bosun", this)
    s.trace.fire("bosun")
    s.stack.append(("effect_of_bosun_then", (player,)))
    do_draw(s, player, 1)


def effect_of_bosun_then(s: State, player: int) -> None:
    """The effect of bosun, continued (deck_builder/cards.yaml)."""
    s.orders[player] += 2
    s.trace.counted(s, "orders", "bosun")


def effect_of_scrapper(s: State, player: int, this: int) -> None:
    """The effect of scrapper (deck_builder/cards.yaml)."""
    s.trace.acting("scrapper", this)
    s.trace.fire("scrapper")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "scrapper")
    s.ask(player, scrapper_card_options(s, player), "scrapper_card_chosen", (player,))


def scrapper_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The effect of scrapper, once the player has chosen (deck_builder/cards.yaml)."""
    if action != PASS:
        do_scrap(s, player, card)


def scrapper_card_options(s: State, player: int) -> Options:
    """The options for scrapper_card (deck_builder/cards.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    candidates = s.contents[HAND + player]
    s.trace.consider(PIECE_CHOICES, *candidates)
    s.trace.dead_end(17, candidates)
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    options[PASS] = 0
    return options


def effect_of_haggler(s: State, player: int, this: int) -> None:
    """The effect of haggler (deck_builder/cards.yaml)."""
    s.trace.acting("haggler", this)
    s.trace.fire("haggler")
    s.buys[player] += 1
    s.trace.counted(s, "buys", "haggler")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "haggler")


def effect_of_navigator(s: State, player: int, this: int) -> None:
    """The effect of navigator (deck_builder/cards.yaml)."""
    s.trace.acting("navigator", this)
    s.trace.fire("navigator")
    s.stack.append(("effect_of_navigator_then", (player,)))
    do_rearrange(s, player, 3)


def effect_of_navigator_then(s: State, player: int) -> None:
    """The effect of navigator, continued (deck_builder/cards.yaml)."""
    s.stack.append(("effect_of_navigator_then_2", (player,)))
    do_draw(s, player, 1)


def effect_of_navigator_then_2(s: State, player: int) -> None:
    """The effect of navigator, continued (deck_builder/cards.yaml)."""
    s.orders[player] += 1
    s.trace.counted(s, "orders", "navigator")


def effect_of_prospector(s: State, player: int, this: int) -> None:
    """The effect of prospector (deck_builder/cards.yaml)."""
    s.trace.acting("prospector", this)
    s.trace.fire("prospector")
    s.stack.append(("effect_of_prospector_then", (player,)))
    do_dig(s, player)


def effect_of_prospector_then(s: State, player: int) -> None:
    """The effect of prospector, continued (deck_builder/cards.yaml)."""
    s.orders[player] += 1
    s.trace.counted(s, "orders", "prospector")


def effect_of_captain(s: State, player: int, this: int) -> None:
    """The effect of captain (deck_builder/cards.yaml)."""
    s.trace.acting("captain", this)
    s.trace.fire("captain")
    s.ask(player, captain_crew_options(s, player), "captain_crew_chosen", (player,))


def captain_crew_chosen(s: State, action: int, crew: int, player: int) -> None:
    """The effect of captain, once the player has chosen (deck_builder/cards.yaml)."""
    if action == PASS:
        return
    piece = crew
    if piece != NOTHING:
        source = s.place[piece]
        if source != TABLE + player:
            when_a_piece_would_move(s, player, piece, source, TABLE + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
            effect_of_captain_then(s, player, crew)
            return
        s.move(piece, TABLE + player)
        if source != TABLE + player:
            s.stack.append(("effect_of_captain_then", (player, crew)))
            when_a_piece_has_moved(s, player, piece, source, TABLE + player)
        else:
            effect_of_captain_then(s, player, crew)
    else:
        effect_of_captain_then(s, player, crew)


def effect_of_captain_then(s: State, player: int, crew: int) -> None:
    """The effect of captain, continued (deck_builder/cards.yaml)."""
    effect_of_captain_loop(s, player, crew, 2)


def effect_of_captain_loop(s: State, player: int, crew: int, times: int) -> None:
    """The effect of captain, at the top of a loop (deck_builder/cards.yaml)."""
    if times > 0:
        times -= 1
        piece = crew
        s.stack.append(("effect_of_captain_then_2", (player, crew, piece, times)))
        do_effect(s, player, piece)


def effect_of_captain_then_2(s: State, player: int, crew: int, piece: int, times: int) -> None:
    """The effect of captain, continued (deck_builder/cards.yaml)."""
    if DOCK[s.design[piece]] > 0:
        s.stack.append(("effect_of_captain_then_3", (player, crew, piece, times)))
        keyword_dock(s, player, piece)
    else:
        effect_of_captain_then_3(s, player, crew, piece, times)


def effect_of_captain_then_3(s: State, player: int, crew: int, piece: int, times: int) -> None:
    """The effect of captain, continued (deck_builder/cards.yaml)."""
    if s.config.with_storms and value_charge(s, player, s.design_of(piece)) > 0:
        keyword_charge(s, player, piece)
    effect_of_captain_loop(s, player, crew, times)


def captain_crew_options(s: State, player: int) -> Options:
    """The options for captain_crew (deck_builder/cards.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    found: list[int] = []
    for crew in s.contents[HAND + player]:
        design = s.design[crew]
        if design in CREW_DESIGNS:
            s.trace.consider(PIECE_CHOICES, crew)
            found.append(crew)
    s.trace.dead_end(18, found)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def effect_of_night_pilot(s: State, player: int, this: int) -> None:
    """The effect of night_pilot (deck_builder/cards.yaml)."""
    s.trace.acting("night_pilot", this)
    s.trace.fire("night_pilot")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "night_pilot")


def effect_of_pirate(s: State, player: int, this: int) -> None:
    """The effect of pirate (deck_builder/cards.yaml)."""
    s.trace.acting("pirate", this)
    s.trace.fire("pirate")
    s.coins[player] += 2
    s.trace.counted(s, "coins", "pirate")
    do_attack(s, player, 2)


def effect_of_sentry(s: State, player: int, this: int) -> None:
    """The effect of sentry (deck_builder/cards.yaml)."""
    s.trace.acting("sentry", this)
    s.trace.fire("sentry")
    do_draw(s, player, 2)


def effect_of_rope_maker(s: State, player: int, this: int) -> None:
    """The effect of rope_maker (deck_builder/guilds/module.yaml)."""
    s.trace.acting("rope_maker", this)
    s.trace.fire("rope_maker")
    s.orders[player] += 1
    s.trace.counted(s, "orders", "rope_maker")


def effect_of_old_ballast(s: State, player: int, this: int) -> None:
    """The effect of old_ballast (deck_builder/guilds/module.yaml)."""
    s.trace.acting("old_ballast", this)
    s.trace.fire("old_ballast")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "old_ballast")


def effect_of_harbor_clerk(s: State, player: int, this: int) -> None:
    """The effect of harbor_clerk (deck_builder/guilds/module.yaml)."""
    s.trace.acting("harbor_clerk", this)
    s.trace.fire("harbor_clerk")
    s.coins[player] += 2
    s.trace.counted(s, "coins", "harbor_clerk")


def effect_of_signed_charter(s: State, player: int, this: int) -> None:
    """The effect of signed_charter (deck_builder/guilds/module.yaml)."""
    s.trace.acting("signed_charter", this)
    s.trace.fire("signed_charter")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "signed_charter")


def effect_of_press_agent(s: State, player: int, this: int) -> None:
    """The effect of press_agent (deck_builder/guilds/module.yaml)."""
    s.trace.acting("press_agent", this)
    s.ask(player, press_agent_crew_options(s, player), "press_agent_crew_chosen", (player,))


def press_agent_crew_chosen(s: State, action: int, crew: int, player: int) -> None:
    """The effect of press_agent, once the player has chosen (deck_builder/guilds/module.yaml)."""
    if action != PASS:
        s.trace.fire("press_agent")
        do_acquire(s, player, crew)


def press_agent_crew_options(s: State, player: int) -> Options:
    """The options for press_agent_crew (deck_builder/guilds/module.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    found: list[int] = []
    for crew in s.contents[MARKET]:
        design = s.design[crew]
        if design not in CREW_DESIGNS:
            continue
        s.trace.consider(PIECE_CHOICES, crew)
        if s.trace.passes(19, "", value_cost(s, player, design) <= 3):
            found.append(crew)
    s.trace.dead_end(20, found)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def effect_of_bottled_lightning(s: State, player: int, this: int) -> None:
    """The effect of bottled_lightning (deck_builder/storms/module.yaml)."""
    s.trace.acting("bottled_lightning", this)
    s.trace.fire("bottled_lightning")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "bottled_lightning")


def effect_of_kite_flyer(s: State, player: int, this: int) -> None:
    """The effect of kite_flyer (deck_builder/storms/module.yaml)."""
    s.trace.acting("kite_flyer", this)
    s.trace.fire("kite_flyer")
    s.orders[player] += 1
    s.trace.counted(s, "orders", "kite_flyer")


def effect_of_storm_warden(s: State, player: int, this: int) -> None:
    """The effect of storm_warden (deck_builder/storms/module.yaml)."""
    s.trace.acting("storm_warden", this)
    s.trace.fire("storm_warden")
    s.coins[player] += 2
    s.trace.counted(s, "coins", "storm_warden")


def effect_of_lightning_rigger(s: State, player: int, this: int) -> None:
    """The effect of lightning_rigger (deck_builder/storms/module.yaml)."""
    s.trace.acting("lightning_rigger", this)
    s.trace.fire("lightning_rigger")
    s.orders[player] += 1
    s.trace.counted(s, "orders", "lightning_rigger")


def effect_of_stevedore(s: State, player: int, this: int) -> None:
    """The effect of stevedore (deck_builder/storms/module.yaml)."""
    s.trace.acting("stevedore", this)
    s.trace.fire("stevedore")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "stevedore")
    s.ask(player, stevedore_card_options(s, player), "stevedore_card_chosen", (player,))


def stevedore_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The effect of stevedore, once the player has chosen (deck_builder/storms/module.yaml)."""
    if action == PASS:
        return
    piece = card
    if piece == NOTHING:
        return
    source = s.place[piece]
    if source != DECK + player:
        when_a_piece_would_move(s, player, piece, source, DECK + player)
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        return
    s.move(piece, DECK + player, under=True)
    if source != DECK + player:
        when_a_piece_has_moved(s, player, piece, source, DECK + player)


def stevedore_card_options(s: State, player: int) -> Options:
    """The options for stevedore_card (deck_builder/storms/module.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    candidates = s.contents[DISCARDS + player]
    s.trace.consider(PIECE_CHOICES, *candidates)
    s.trace.dead_end(21, candidates)
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    options[PASS] = 0
    return options


def effect_of_weather_watcher(s: State, player: int, this: int) -> None:
    """The effect of weather_watcher (deck_builder/storms/module.yaml)."""
    s.trace.acting("weather_watcher", this)
    s.trace.fire("weather_watcher")
    s.orders[player] += 1
    s.trace.counted(s, "orders", "weather_watcher")
    if s.contents[DECK + player]:
        when_deck_runs_short(s, player, 1)
        s.look((s.top(DECK + player),), player)
        s.ask(player, weather_watcher_choice_options(s), "weather_watcher_choice_chosen", (player,))


def weather_watcher_choice_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The effect of weather_watcher, once the player has chosen (deck_builder/storms/module.yaml)."""
    if action != PASS:
        do_draw(s, player, 1)


def weather_watcher_choice_options(s: State) -> Options:
    """The options for weather_watcher_choice (deck_builder/storms/module.yaml)."""
    options: Options = {}
    s.trace.consider(YES_CHOICES)
    options[YES_CHOICES] = 0
    options[PASS] = 0
    return options


def do_ability_default(s: State, player: int, piece: int) -> None:
    """For a design with no ability (deck_builder/game.yaml)."""


def ability_of_rope_maker(s: State, player: int, this: int) -> None:
    """The ability of rope_maker (deck_builder/guilds/module.yaml)."""
    s.trace.acting("rope_maker", this)
    if any_crew_for_rope_maker(s, player, this):
        s.trace.fire("rope_maker")
        s.coins[player] += 2
        s.trace.counted(s, "coins", "rope_maker")


def any_crew_for_rope_maker(s: State, player: int, this: int) -> bool:
    """`any other crew in table` (deck_builder/guilds/module.yaml)."""
    for crew in s.metered(s.contents[TABLE + player]):
        design = s.design[crew]
        if design in CREW_DESIGNS and crew != this:
            return True
    return False


def ability_of_watchtower(s: State, player: int, this: int) -> None:
    """The ability of watchtower (deck_builder/guilds/module.yaml)."""
    s.trace.acting("watchtower", this)
    s.trace.fire("watchtower")
    s.coins[player] += 1
    s.trace.counted(s, "coins", "watchtower")


def ability_of_guildhall(s: State, player: int, this: int) -> None:
    """The ability of guildhall (deck_builder/guilds/module.yaml)."""
    s.trace.acting("guildhall", this)
    s.trace.fire("guildhall")
    do_draw(s, player, 1)


def do_salvage_default(s: State, player: int, piece: int) -> None:
    """For a design with no salvage (deck_builder/game.yaml)."""


def salvage_of_old_ballast(s: State, player: int, this: int) -> None:
    """The salvage of old_ballast (deck_builder/guilds/module.yaml)."""
    s.trace.acting("old_ballast", this)
    s.trace.fire("old_ballast")
    s.coins[player] += 2
    s.trace.counted(s, "coins", "old_ballast")


def can_do_ability_default(s: State, player: int, piece: int) -> bool:
    """For a design with no ability (deck_builder/game.yaml)."""
    return True


def can_do_ability_of_rope_maker(s: State, player: int, this: int) -> bool:
    """Whether the ability of rope_maker can be completed (deck_builder/guilds/module.yaml)."""
    if any_crew_for_rope_maker(s, player, this):
        return True
    return False


def do_rearrange(s: State, player: int, n: int) -> None:
    """The procedure rearrange (deck_builder/game.yaml)."""
    s.trace.fire("rearrange")
    s.stack.append(("do_rearrange_loop", (player,)))
    do_deal(s, player, n, LOOKOUT + player)


def do_rearrange_loop(s: State, player: int) -> None:
    """The procedure rearrange, at the top of a loop (deck_builder/game.yaml)."""
    if s.contents[LOOKOUT + player]:
        s.ask(player, rearrange_card_options(s, player), "rearrange_card_chosen", (player,))


def rearrange_card_chosen(s: State, action: int, card: int, player: int) -> None:
    """The procedure rearrange, once the player has chosen (deck_builder/game.yaml)."""
    if action == PASS:
        do_rearrange_loop(s, player)
        return
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != DECK + player:
            when_a_piece_would_move(s, player, piece, source, DECK + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
            do_rearrange_loop(s, player)
            return
        s.move(piece, DECK + player)
        if source != DECK + player:
            s.stack.append(("do_rearrange_loop", (player,)))
            when_a_piece_has_moved(s, player, piece, source, DECK + player)
        else:
            do_rearrange_loop(s, player)
    else:
        do_rearrange_loop(s, player)


def rearrange_card_options(s: State, player: int) -> Options:
    """The options for rearrange_card (deck_builder/game.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    candidates = s.contents[LOOKOUT + player]
    s.trace.consider(PIECE_CHOICES, *candidates)
    s.trace.dead_end(24, candidates)
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    return options


def do_dig(s: State, player: int) -> None:
    """The procedure dig (deck_builder/game.yaml)."""
    s.trace.fire("dig")
    do_dig_loop(s, player)


def do_dig_loop(s: State, player: int) -> None:
    """The procedure dig, at the top of a loop (deck_builder/game.yaml)."""
    if not any_cargo_for_dig(s) and len(s.contents[DECK + player]) + len(s.contents[DISCARDS + player]) > 0:
        s.stack.append(("do_dig_loop", (player,)))
        do_deal(s, player, 1, SHOWN)
        return
    found: list[int] = []
    for cargo in s.contents[SHOWN]:
        if s.design[cargo] in CARGO_DESIGNS:
            found.append(cargo)
    found_piece: list[int] = []
    for piece in s.metered(tuple(found)):
        if piece != NOTHING:
            found_piece.append(piece)
    pieces = tuple(found_piece)
    found_piece_2: list[int] = []
    for piece in s.metered(pieces):
        found_piece_2.append(s.place[piece])
    sources = tuple(found_piece_2)
    unreplaced: tuple[int, ...] = ()
    for piece in s.metered(pieces):
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            source = item_at(position_in(piece, pieces), sources)
            if source != HAND + player:
                when_a_piece_would_move(s, player, piece, source, HAND + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
        else:
            unreplaced = joined(unreplaced, (piece,))
    found_piece_3: list[int] = []
    for piece in s.metered(unreplaced):
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            found_piece_3.append(piece)
    moving = tuple(found_piece_3)
    s.move_all(moving, HAND + player)
    do_dig_loop_2(s, player, pieces, sources, moving)


def do_dig_loop_2(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The procedure dig, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != HAND + player:
            s.stack.append(("do_dig_loop_2", (player, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, HAND + player)
        else:
            s.stack.append(("do_dig_loop_2", (player, pieces, sources, remaining)))
    else:
        pieces_2 = s.contents[SHOWN]
        found: list[int] = []
        for piece in s.metered(pieces_2):
            found.append(s.place[piece])
        sources_2 = tuple(found)
        unreplaced: tuple[int, ...] = ()
        for piece in s.metered(pieces_2):
            if s.lies_in(piece, item_at(position_in(piece, pieces_2), sources_2)):
                source = item_at(position_in(piece, pieces_2), sources_2)
                if source != DISCARDS + player:
                    when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
            else:
                unreplaced = joined(unreplaced, (piece,))
        found_piece: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces_2), sources_2)):
                found_piece.append(piece)
        moving = tuple(found_piece)
        s.move_all(moving, DISCARDS + player)
        do_dig_loop_3(s, player, pieces_2, sources_2, moving)


def do_dig_loop_3(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The procedure dig, at the top of a loop (deck_builder/game.yaml)."""
    if not remaining:
        return
    piece = remaining[0]
    remaining = remaining[1:]
    source = item_at(position_in(piece, pieces), sources)
    if source != DISCARDS + player:
        s.stack.append(("do_dig_loop_3", (player, pieces, sources, remaining)))
        when_a_piece_has_moved(s, player, piece, source, DISCARDS + player)
    elif remaining:
        s.stack.append(("do_dig_loop_3", (player, pieces, sources, remaining)))


def any_cargo_for_dig(s: State) -> bool:
    """`no cargo in shown` (deck_builder/game.yaml)."""
    for cargo in s.contents[SHOWN]:
        if s.design[cargo] in CARGO_DESIGNS:
            return True
    return False


def do_attack(s: State, player: int, n: int) -> None:
    """The procedure attack (deck_builder/game.yaml)."""
    s.record("attack under way", (player,), ())
    # sieges (deck_builder/guilds/module.yaml)
    if s.config.with_guilds:
        s.stack.append(("do_attack_then", (player, n)))
        sieges_before_attack(s, player, n)
    else:
        do_attack_then(s, player, n)


def do_attack_then(s: State, player: int, n: int) -> None:
    """The procedure attack, continued (deck_builder/game.yaml)."""
    s.stack.append(("do_attack_then_2", ()))
    attack_itself(s, player, n)


def do_attack_then_2(s: State) -> None:
    """The procedure attack, continued (deck_builder/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("besiege lasts"):
        s.spend_steps(1)
        if entry > s.latest_entry("attack under way") or len(s.entries("attack under way")) == 1:
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("besiege lasts", entry)
    s.strike("attack under way", s.latest_entry("attack under way"))


def sieges_before_attack(s: State, player: int, n: int) -> None:
    """What sieges does before attack (deck_builder/guilds/module.yaml)."""
    s.trace.fire("sieges")
    sieges_before_attack_loop(s, player, n, s.config.opponents[player])


def sieges_before_attack_loop(s: State, player: int, n: int, remaining: tuple[int, ...]) -> None:
    """What sieges does before attack, at the top of a loop (deck_builder/guilds/module.yaml)."""
    if remaining:
        opponent = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("sieges_before_attack_loop", (player, n, remaining)))
        do_besiege(s, player, n, opponent)


def attack_itself(s: State, player: int, n: int) -> None:
    """The procedure attack itself (deck_builder/game.yaml)."""
    s.trace.fire("attack")
    attack_itself_loop(s, n, s.config.opponents[player])


def attack_itself_loop(s: State, n: int, remaining: tuple[int, ...]) -> None:
    """The procedure attack itself, at the top of a loop (deck_builder/game.yaml)."""
    if remaining:
        opponent = remaining[0]
        remaining = remaining[1:]
        player = opponent
        s.safe[player] = False
        s.ask(player, attack_guard_options(s, player), "attack_guard_chosen", (n, player, remaining))


def attack_guard_chosen(
    s: State, action: int, guard: int, n: int, player: int, remaining: tuple[int, ...]
) -> None:
    """The procedure attack itself, once the player has chosen (deck_builder/game.yaml)."""
    if action != PASS:
        s.reveal((guard,))
        do_reaction(s, player, guard)
    if s.safe[player]:
        attack_itself_loop(s, n, remaining)
    else:
        attack_itself_loop_2(s, n, player, remaining, value_damage(s, player, n))


def attack_itself_loop_2(s: State, n: int, player: int, remaining: tuple[int, ...], times: int) -> None:
    """The procedure attack itself, at the top of a loop (deck_builder/game.yaml)."""
    if times > 0:
        times -= 1
        s.ask(player, attack_card_options(s, player), "attack_card_chosen", (n, player, remaining, times))
    else:
        attack_itself_loop(s, n, remaining)


def attack_card_chosen(
    s: State, action: int, card: int, n: int, player: int, remaining: tuple[int, ...], times: int
) -> None:
    """The procedure attack itself, once the player has chosen (deck_builder/game.yaml)."""
    if action == PASS:
        attack_itself_loop_2(s, n, player, remaining, times)
        return
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != DISCARDS + player:
            when_a_piece_would_move(s, player, piece, source, DISCARDS + player)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
            attack_itself_loop_2(s, n, player, remaining, times)
            return
        s.move(piece, DISCARDS + player)
        if source != DISCARDS + player:
            s.stack.append(("attack_itself_loop_2", (n, player, remaining, times)))
            when_a_piece_has_moved(s, player, piece, source, DISCARDS + player)
        else:
            attack_itself_loop_2(s, n, player, remaining, times)
    else:
        attack_itself_loop_2(s, n, player, remaining, times)


def attack_guard_options(s: State, player: int) -> Options:
    """The options for attack_guard (deck_builder/game.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    found: list[int] = []
    for guard in s.contents[HAND + player]:
        design = s.design[guard]
        if design in GUARD_DESIGNS:
            s.trace.consider(PIECE_CHOICES, guard)
            found.append(guard)
    s.trace.dead_end(25, found)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def value_damage(s: State, player: int, n: int) -> int:
    """The value damage (deck_builder/game.yaml)."""
    s.trace.fire("damage")
    result = s.trace.step("damage", 26, n)
    # shield (deck_builder/storms/module.yaml)
    if s.config.with_storms:
        for this in s.in_play(player):
            if SHIELD[s.design[this]] > 0:
                s.trace.fire("shield")
                result -= SHIELD[s.design[this]]
                s.trace.step("damage", 27, result)
    # besiege (deck_builder/guilds/module.yaml)
    for entry in s.entries("besiege lasts"):
        s.spend_steps(1)
        if s.recorded("besiege lasts", entry, 0) == player:
            s.trace.fire("besiege")
            result -= s.recorded("besiege lasts", entry, 3)
            s.trace.step("damage", 28, result)
    return result


def attack_card_options(s: State, player: int) -> Options:
    """The options for attack_card (deck_builder/game.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    candidates = s.contents[HAND + player]
    s.trace.consider(PIECE_CHOICES, *candidates)
    s.trace.dead_end(29, candidates)
    s.offer_pieces(options, PIECE_CHOICES, candidates, player)
    return options


def do_besiege(s: State, player: int, n: int, victim: int) -> None:
    """The procedure besiege (deck_builder/guilds/module.yaml)."""
    s.trace.fire("besiege")
    do_besiege_loop(s, player, n, victim, 0)


def do_besiege_loop(s: State, player: int, n: int, victim: int, spent: int) -> None:
    """The procedure besiege, at the top of a loop (deck_builder/guilds/module.yaml)."""
    if spent < n and any_outpost_for_besiege(s, victim):
        s.ask(
            player, besiege_card_options(s, player, victim), "besiege_card_chosen", (player, n, victim, spent)
        )
    else:
        do_besiege_loop_2(s, player, n, victim, spent, False)


def besiege_card_chosen(
    s: State, action: int, card: int, player: int, n: int, victim: int, spent: int
) -> None:
    """The procedure besiege, once the player has chosen (deck_builder/guilds/module.yaml)."""
    if action == PASS:
        do_besiege_loop(s, player, n, victim, spent)
        return
    spent += OUTPOST[s.design[card]]
    if spent <= n:
        piece = card
        if piece != NOTHING:
            source = s.place[piece]
            if source != DISCARDS + victim:
                when_a_piece_would_move(s, player, piece, source, DISCARDS + victim)
            if s.latest_entry("replaced") != 0:
                s.strike_all("replaced")
                do_besiege_loop(s, player, n, victim, spent)
                return
            s.move(piece, DISCARDS + victim)
            if source != DISCARDS + victim:
                s.stack.append(("do_besiege_loop", (player, n, victim, spent)))
                when_a_piece_has_moved(s, player, piece, source, DISCARDS + victim)
            else:
                do_besiege_loop(s, player, n, victim, spent)
        else:
            do_besiege_loop(s, player, n, victim, spent)
    else:
        do_besiege_loop(s, player, n, victim, spent)


def do_besiege_loop_2(s: State, player: int, n: int, victim: int, spent: int, has_left: bool) -> None:
    """The procedure besiege, at the top of a loop (deck_builder/guilds/module.yaml)."""
    if not has_left and any_card_for_besiege(s, n, victim, spent):
        s.ask(
            player,
            besiege_card_options_2(s, player, n, victim, spent),
            "besiege_card_chosen_2",
            (player, n, victim, spent, has_left),
        )
    elif spent > 0:
        acting_player = known(victim)
        s.record("besiege lasts", (acting_player, n, spent, lesser(spent, n)), ())


def besiege_card_chosen_2(
    s: State, action: int, card: int, player: int, n: int, victim: int, spent: int, has_left: bool
) -> None:
    """The procedure besiege, once the player has chosen (deck_builder/guilds/module.yaml)."""
    if action == PASS:
        has_left = True
        do_besiege_loop_2(s, player, n, victim, spent, has_left)
        return
    spent += FORT[s.design[card]]
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != DISCARDS + victim:
            when_a_piece_would_move(s, player, piece, source, DISCARDS + victim)
        if s.latest_entry("replaced") != 0:
            s.strike_all("replaced")
            do_besiege_loop_2(s, player, n, victim, spent, has_left)
            return
        s.move(piece, DISCARDS + victim)
        if source != DISCARDS + victim:
            s.stack.append(("do_besiege_loop_2", (player, n, victim, spent, has_left)))
            when_a_piece_has_moved(s, player, piece, source, DISCARDS + victim)
        else:
            do_besiege_loop_2(s, player, n, victim, spent, has_left)
    else:
        do_besiege_loop_2(s, player, n, victim, spent, has_left)


def any_outpost_for_besiege(s: State, victim: int) -> bool:
    """`any outpost in table of victim` (deck_builder/guilds/module.yaml)."""
    for outpost in s.contents[TABLE + victim]:
        if OUTPOST[s.design[outpost]] > 0:
            return True
    return False


def besiege_card_options(s: State, player: int, victim: int) -> Options:
    """The options for besiege_card (deck_builder/guilds/module.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    found: list[int] = []
    for card in s.contents[TABLE + victim]:
        design = s.design[card]
        if OUTPOST[design] > 0:
            s.trace.consider(PIECE_CHOICES, card)
            found.append(card)
    s.trace.dead_end(30, found)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def any_card_for_besiege(s: State, n: int, victim: int, spent: int) -> bool:
    """`any fort card in table of victim where fort of card <= n - spent`."""
    # From deck_builder/guilds/module.yaml
    for card in s.contents[TABLE + victim]:
        design = s.design[card]
        if FORT[design] > 0 and FORT[design] <= n - spent:
            return True
    return False


def besiege_card_options_2(s: State, player: int, n: int, victim: int, spent: int) -> Options:
    """The options for besiege_card (deck_builder/guilds/module.yaml)."""
    options: Options = {}
    s.trace.consider(PIECE_CHOICES)
    found: list[int] = []
    for card in s.contents[TABLE + victim]:
        design = s.design[card]
        if FORT[design] <= 0:
            continue
        s.trace.consider(PIECE_CHOICES, card)
        if s.trace.passes(31, "", FORT[design] <= n - spent):
            found.append(card)
    s.trace.dead_end(32, found)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    options[PASS] = 0
    return options


def do_reaction(s: State, player: int, piece: int) -> None:
    """A design's own reaction (deck_builder/game.yaml)."""
    DO_REACTION_BY_DESIGN.get(s.design[piece], do_reaction_default)(s, player, piece)


def do_reaction_default(s: State, player: int, piece: int) -> None:
    """For a design with no reaction (deck_builder/game.yaml)."""


def reaction_of_sentry(s: State, player: int, this: int) -> None:
    """The reaction of sentry (deck_builder/cards.yaml)."""
    s.trace.acting("sentry", this)
    s.trace.fire("sentry")
    do_parry(s, player)


def do_parry(s: State, player: int) -> None:
    """The procedure parry (deck_builder/game.yaml)."""
    s.trace.fire("parry")
    s.safe[player] = True


def value_score(s: State, player: int) -> int:
    """The value score (deck_builder/game.yaml)."""
    s.trace.fire("score")
    total = 0
    for building in s.pieces():
        design = s.design[building]
        if design in BUILDING_DESIGNS and s.holder(building) == player:
            total += PRESTIGE[design]
    result = s.trace.step("score", 33, total)
    # signed_charter (deck_builder/guilds/module.yaml)
    if s.config.with_guilds:
        for this in s.metered(value_belongings(s, player)):
            if not (s.design[this] == SIGNED_CHARTER and this in value_belongings(s, player)):
                continue
            s.trace.fire("signed_charter")
            count = 0
            for sky_tower in s.metered(value_belongings(s, player)):
                if s.design[sky_tower] == SKY_TOWER:
                    count += 1
            result += count
            s.trace.step("score", 34, result)
    return result


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (deck_builder/game.yaml)."""
    return s.trace.step("standing", 35, (value_score(s, player),))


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
    ROPE_MAKER: effect_of_rope_maker,
    OLD_BALLAST: effect_of_old_ballast,
    HARBOR_CLERK: effect_of_harbor_clerk,
    SIGNED_CHARTER: effect_of_signed_charter,
    PRESS_AGENT: effect_of_press_agent,
    BOTTLED_LIGHTNING: effect_of_bottled_lightning,
    KITE_FLYER: effect_of_kite_flyer,
    STORM_WARDEN: effect_of_storm_warden,
    LIGHTNING_RIGGER: effect_of_lightning_rigger,
    STEVEDORE: effect_of_stevedore,
    WEATHER_WATCHER: effect_of_weather_watcher,
}


DO_ABILITY_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    ROPE_MAKER: ability_of_rope_maker,
    WATCHTOWER: ability_of_watchtower,
    GUILDHALL: ability_of_guildhall,
}


DO_SALVAGE_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    OLD_BALLAST: salvage_of_old_ballast,
}


CAN_DO_ABILITY_BY_DESIGN: Final[dict[int, Callable[[State, int, int], bool]]] = {
    ROPE_MAKER: can_do_ability_of_rope_maker,
}


DO_REACTION_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    SENTRY: reaction_of_sentry,
}
