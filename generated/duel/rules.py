"""The rules of Duel, written by Rulewright.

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
    forever,
    greater,
    item_at,
    joined,
    known,
    lesser,
    position_in,
    united,
    without,
    without_one,
)

from .state import State
from .tables import (
    ACORN_KEEPER,
    ATTACK,
    BAREFOOT_HERMIT,
    BOARD,
    BONE_PICKER,
    BOX,
    CARD_DESIGNS,
    CHARACTER_DESIGNS,
    CHARGE,
    CLEAN_SLATE,
    COST,
    CREEPING_RUST,
    CRIB_NOTES,
    DECK,
    DURABILITY,
    EMBER_DART,
    FIGHT_ACTIONS,
    FLAG_WAVER,
    FOUND_PURSE,
    GAG_ORDER,
    GRAVE_MIMIC,
    GRAVEYARD,
    GREEN_CURSE,
    HAND,
    HEALTH,
    HERO_DESIGNS,
    HERO_POWER_ACTIONS,
    HIDDEN_PIT,
    HIRED_MOURNER,
    HOMING_IMP,
    HOT_TEMPER,
    INK_MOTH,
    INSIGHT,
    LAST_ROUND,
    LAY_ACTIONS,
    LEECH_PRIEST,
    LENS_GRINDER,
    LONG_SLEEP,
    MINION_DESIGNS,
    MIRROR_POOL,
    NIGHT_COPYIST,
    OLD_GRUDGE,
    PAPER_LEGION,
    PASS,
    PIECE_CHOICES,
    PIECE_CHOICES_ACTION,
    PLANT_ACTIONS,
    PLAY_ACTIONS,
    POCKET_SIZE,
    PRESS_SERGEANT,
    QUIET_WORD,
    RACK,
    RENTED_PLATE,
    RISING_CHANT,
    ROLL_CALL,
    SAFE_CONDUCT,
    SAPLING,
    SCRAP_TITAN,
    SECOND_MUSTER,
    SECRET_DESIGNS,
    SHELTER_ACTIONS,
    SLATE_TORTOISE,
    SPELL_DESIGNS,
    STOLEN_HOUR,
    STRAY_SPARKS,
    STUDY_ACTIONS,
    TALL_POPPY,
    TAUNT,
    THIN_THE_RANKS,
    THREE_ROADS,
    TIN_MARTYR,
    TRAPS,
    WEAPON_DESIGNS,
    WET_BLANKET,
)


def phase_game(s: State, player: int) -> None:
    """The phase game (duel/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_then", ()))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_then(s: State) -> None:
    """The phase game, continued (duel/game.yaml)."""
    phase_game_loop(s, s.config.players)


def phase_game_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (duel/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.shuffle(DECK + player)
    s.phase = "game"
    s.stack.append(("phase_game_then_2", (player, remaining)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (duel/game.yaml)."""
    if remaining:
        phase_game_loop(s, remaining)
    else:
        phase_game_loop_2(s)


def phase_game_then_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase game, continued (duel/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_next", (remaining,)))
    do_draw(s, player, 3)


def phase_game_loop_2(s: State) -> None:
    """The phase game, at the top of a loop (duel/game.yaml)."""
    if s.round_ < LAST_ROUND:
        s.round_ += 1
        s.phase = "game"
        s.stack.append(("phase_game_then_3", ()))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        items = s.config.players
        player = known(items[0] if items else NOTHING)
        s.phase = "game"
        do_sweep(s, player)


def phase_game_then_3(s: State) -> None:
    """The phase game, continued (duel/game.yaml)."""
    phase_game_loop_3(s, s.config.players)


def phase_game_loop_3(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (duel/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    skip = first_entry_for_game(s, player)
    if skip != 0:
        s.strike("skip turn", skip)
        phase_game_loop_4(s, remaining)
    else:
        s.stack.append(("phase_game_loop_4", (remaining,)))
        phase_turn(s, player)


def phase_game_loop_4(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (duel/game.yaml)."""
    if s.latest_entry("extra turn") != 0:
        items = s.entries("extra turn")
        extra = items[0] if items else 0
        player = s.recorded("extra turn", extra, 0)
        s.strike("extra turn", extra)
        skip = first_entry_for_game_2(s, player)
        if skip != 0:
            s.strike("skip turn", skip)
            s.stack.append(("phase_game_loop_4", (remaining,)))
        else:
            s.stack.append(("phase_game_loop_4", (remaining,)))
            phase_turn(s, player)
    elif remaining:
        s.stack.append(("phase_game_loop_3", (remaining,)))
    else:
        phase_game_loop_2(s)


def value_last_round(s: State) -> int:
    """The value last_round (duel/game.yaml)."""
    return 20


def first_entry_for_game(s: State, player: int) -> int:
    """`do turn` (duel/game.yaml)."""
    for entry in s.entries("skip turn"):
        s.spend_steps(1)
        if s.recorded("skip turn", entry, 0) == player:
            return entry
    return 0


def first_entry_for_game_2(s: State, player: int) -> int:
    """`do turn` (duel/game.yaml)."""
    for entry in s.entries("skip turn"):
        s.spend_steps(1)
        if s.recorded("skip turn", entry, 0) == player:
            return entry
    return 0


def when_the_table_has_changed(s: State, first_player: int) -> None:
    """When the table has changed (duel/cards.yaml)."""
    found: list[int] = []
    for entry in s.entries("barefoot_hermit has fired"):
        s.spend_steps(6)
        if not any_player_for_barefoot_hermit(s, entry):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("barefoot_hermit has fired", entry)
    when_the_table_has_changed_loop(s, s.config.players)


def when_the_table_has_changed_loop(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, at the top of a loop (duel/cards.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for this in s.lasting[player].get(BAREFOOT_HERMIT, ()):
        if value_in_force(s, this):
            found.append(this)
    when_the_table_has_changed_loop_2(s, player, remaining, tuple(found))


def when_the_table_has_changed_loop_2(
    s: State, player: int, remaining: tuple[int, ...], remaining_2: tuple[int, ...]
) -> None:
    """When the table has changed, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if not s.contents[HAND + player]:
            if any_entry_for_barefoot_hermit(s, player, this):
                s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
            else:
                s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
                barefoot_hermit_after_a_change(s, player, this)
        else:
            s.stack.append(("when_the_table_has_changed_loop_2", (player, remaining, remaining_2)))
    elif remaining:
        s.stack.append(("when_the_table_has_changed_loop", (remaining,)))


def any_player_for_barefoot_hermit(s: State, entry: int) -> bool:
    """`as soon as hand is empty` (duel/cards.yaml)."""
    for player in s.config.players:
        if any_this_for_barefoot_hermit(s, entry, player):
            return True
    return False


def any_this_for_barefoot_hermit(s: State, entry: int, player: int) -> bool:
    """`as soon as hand is empty` (duel/cards.yaml)."""
    for this in s.lasting[player].get(BAREFOOT_HERMIT, ()):
        s.spend_steps(3)
        if (
            value_in_force(s, this)
            and not s.contents[HAND + player]
            and s.recorded("barefoot_hermit has fired", entry, 0) == player
            and s.recorded("barefoot_hermit has fired", entry, 1) == this
        ):
            return True
    return False


def value_in_force(s: State, card: int) -> bool:
    """The value in_force, kept until the table changes (duel/game.yaml)."""
    key = ("in_force", card)
    result: bool | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_in_force(s, card)
    return result


def work_out_in_force(s: State, card: int) -> bool:
    """The value in_force (duel/game.yaml)."""
    result = True
    latest = 0
    # copy (duel/game.yaml)
    for entry in s.entries("copy lasts"):
        s.spend_steps(1)
        if card == s.recorded("copy lasts", entry, 2) and entry > latest:
            latest = entry
            result = s.recorded_truth("copy lasts", entry, 3)
    # transform (duel/game.yaml)
    for entry in s.entries("transform lasts"):
        s.spend_steps(1)
        if card == s.recorded("transform lasts", entry, 1) and entry > latest:
            latest = entry
            result = True
    # silence (duel/game.yaml)
    for entry in s.entries("silence lasts"):
        s.spend_steps(1)
        if card == s.recorded("silence lasts", entry, 1) and entry >= latest:
            return False
    # gag_order (duel/cards.yaml)
    for entry in s.entries("gag_order lasts"):
        s.spend_steps(1)
        if card == s.recorded("gag_order lasts", entry, 1) and entry >= latest:
            return False
    return result


def any_entry_for_barefoot_hermit(s: State, player: int, this: int) -> bool:
    """`as soon as hand is empty` (duel/cards.yaml)."""
    for entry in s.entries("barefoot_hermit has fired"):
        s.spend_steps(1)
        if (
            s.recorded("barefoot_hermit has fired", entry, 0) == player
            and s.recorded("barefoot_hermit has fired", entry, 1) == this
        ):
            return True
    return False


def barefoot_hermit_after_a_change(s: State, player: int, this: int) -> None:
    """What barefoot_hermit does after a change (duel/cards.yaml)."""
    s.record("barefoot_hermit has fired", (player, this), ())
    do_draw(s, player, 1)


def do_draw(s: State, player: int, n: int) -> None:
    """The procedure draw (duel/game.yaml)."""
    do_draw_loop(s, player, n)


def do_draw_loop(s: State, player: int, times: int) -> None:
    """The procedure draw, at the top of a loop (duel/game.yaml)."""
    s.spend_steps(41)
    if times <= 0:
        return
    times -= 1
    piece = s.top(DECK + player)
    if piece != NOTHING:
        source = s.place[piece]
        if source != HAND + player:
            s.stack.append(("do_draw_then", (player, piece, source, times)))
            when_a_piece_would_move(s, player, piece, source, HAND + player)
        else:
            do_draw_then(s, player, piece, source, times)
    else:
        do_draw_then_2(s, player, times)


def do_draw_then(s: State, player: int, piece: int, source: int, times: int) -> None:
    """The procedure draw, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_draw_then_2(s, player, times)
        return
    s.move(piece, HAND + player)
    if source != HAND + player:
        s.stack.append(("do_draw_then_2", (player, times)))
        when_a_piece_has_moved(s, player, piece, source, HAND + player)
    else:
        do_draw_then_2(s, player, times)


def do_draw_then_2(s: State, player: int, times: int) -> None:
    """The procedure draw, continued (duel/game.yaml)."""
    s.stack.append(("do_draw_loop", (player, times)))
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def phase_turn(s: State, player: int) -> None:
    """The phase turn (duel/game.yaml)."""
    s.record("turn under way", (player,), ())
    s.strike_all("hero_power in this turn")
    s.strike_all("play in this turn")
    s.strike_all("armor increases in this turn")
    s.strike_all("destroy in this turn")
    s.strike_all("night_copyist has fired")
    has_ended = any_entry_for_turn(s)
    found: list[int] = []
    for entry in s.entries("safe_conduct lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("safe_conduct lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("safe_conduct lasts", entry)
    if has_ended:
        s.phase = "turn"
        s.stack.append(("phase_turn_then", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        phase_turn_then(s, player)


def phase_turn_then(s: State, player: int) -> None:
    """The phase turn, continued (duel/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("rented_plate lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("rented_plate lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    phase_turn_loop(s, player, tuple(found))


def phase_turn_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        s.phase = "turn"
        s.stack.append(("phase_turn_loop", (player, remaining)))
        when_a_delay_until_the_start_of_turn_is_due(s, player, entry)
    else:
        s.stack.append(("phase_turn_loop_2", (player,)))
        turn_itself(s, player)


def phase_turn_loop_2(s: State, player: int) -> None:
    """The phase turn, at the top of a loop (duel/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("paper_legion lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("paper_legion lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    if tuple(found):
        found_entry: list[int] = []
        for entry in s.entries("paper_legion lasts"):
            s.spend_steps(1)
            if (
                entry < s.latest_entry("turn under way")
                and s.recorded("paper_legion lasts", entry, 0)
                == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
            ):
                found_entry.append(entry)
        phase_turn_loop_3(s, player, tuple(found_entry))
    else:
        has_ended = any_entry_for_turn_2(s) or any_entry_for_turn_3(s)
        found_entry = []
        for entry in s.entries("hot_temper lasts"):
            s.spend_steps(1)
            if entry > s.latest_entry("turn under way") or len(s.entries("turn under way")) == 1:
                found_entry.append(entry)
        for entry in s.metered(tuple(found_entry)):
            s.strike("hot_temper lasts", entry)
        found_entry_2: list[int] = []
        for entry in s.entries("crib_notes lasts"):
            s.spend_steps(1)
            if entry > s.latest_entry("turn under way") or len(s.entries("turn under way")) == 1:
                found_entry_2.append(entry)
        for entry in s.metered(tuple(found_entry_2)):
            s.strike("crib_notes lasts", entry)
        if has_ended:
            s.phase = "turn"
            s.stack.append(("phase_turn_then_2", (player,)))
            when_the_table_has_changed(s, item_at(1, s.config.players))
        else:
            phase_turn_then_2(s, player)


def phase_turn_loop_3(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        s.phase = "turn"
        s.stack.append(("phase_turn_loop_3", (player, remaining)))
        when_a_delay_until_the_end_of_turn_is_due(s, player, entry)
    else:
        s.stack.append(("phase_turn_loop_2", (player,)))


def phase_turn_then_2(s: State, player: int) -> None:
    """The phase turn, continued (duel/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("armor increases in last turn"):
        s.spend_steps(1)
        if s.recorded("armor increases in last turn", entry, 4) == player:
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("armor increases in last turn", entry)
    for entry in s.entries("armor increases in this turn"):
        s.spend_steps(1)
        s.record(
            "armor increases in last turn",
            (
                s.recorded("armor increases in this turn", entry, 0),
                s.recorded("armor increases in this turn", entry, 1),
                s.recorded("armor increases in this turn", entry, 2),
                s.recorded("armor increases in this turn", entry, 3),
                player,
            ),
            (),
        )
    s.strike("turn under way", s.latest_entry("turn under way"))


def any_entry_for_turn(s: State) -> bool:
    """`turn` (duel/game.yaml)."""
    for entry in s.entries("safe_conduct lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("safe_conduct lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            return True
    return False


def turn_itself(s: State, player: int) -> None:
    """The phase turn itself (duel/game.yaml)."""
    s.phase = "turn"
    s.stack.append(("turn_itself_then", (player,)))
    do_sweep(s, player)


def turn_itself_then(s: State, player: int) -> None:
    """The phase turn itself, continued (duel/game.yaml)."""
    s.mana[player] = greater(0, value_income(s))
    s.phase = "turn"
    s.stack.append(("turn_itself_then_2", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def turn_itself_then_2(s: State, player: int) -> None:
    """The phase turn itself, continued (duel/game.yaml)."""
    found: list[int] = []
    for character in s.contents[BOARD + player]:
        if s.design[character] in CHARACTER_DESIGNS:
            found.append(character)
    turn_itself_loop(s, player, tuple(found))


def turn_itself_loop(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn itself, at the top of a loop (duel/game.yaml)."""
    if remaining:
        character = remaining[0]
        remaining = remaining[1:]
        s.tired[character] = False
        s.phase = "turn"
        s.stack.append(("turn_itself_loop", (player, remaining)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        s.phase = "turn"
        s.stack.append(("turn_itself_then_3", (player,)))
        do_draw(s, player, 1)


def turn_itself_then_3(s: State, player: int) -> None:
    """The phase turn itself, continued (duel/game.yaml)."""
    phase_main(s, player)


def value_income(s: State) -> int:
    """The value income (duel/game.yaml)."""
    return lesser(s.round_, 10)


def any_entry_for_turn_2(s: State) -> bool:
    """`turn` (duel/game.yaml)."""
    for entry in s.entries("hot_temper lasts"):
        s.spend_steps(1)
        if entry > s.latest_entry("turn under way") or len(s.entries("turn under way")) == 1:
            return True
    return False


def any_entry_for_turn_3(s: State) -> bool:
    """`turn` (duel/game.yaml)."""
    for entry in s.entries("crib_notes lasts"):
        s.spend_steps(1)
        if entry > s.latest_entry("turn under way") or len(s.entries("turn under way")) == 1:
            return True
    return False


def do_sweep(s: State, player: int) -> None:
    """The procedure sweep (duel/game.yaml)."""
    do_sweep_loop(s, player)


def do_sweep_loop(s: State, player: int) -> None:
    """The procedure sweep, at the top of a loop (duel/game.yaml)."""
    if any_character_for_sweep(s, player):
        found: list[int] = []
        for character in s.metered(value_characters(s, player)):
            design = s.design[character]
            if design in CHARACTER_DESIGNS and s.damage[character] >= value_health(s, design, character):
                found.append(character)
        given = tuple(found)
        found_piece: list[int] = []
        for piece in s.metered(given):
            if piece != NOTHING:
                found_piece.append(piece)
        do_sweep_loop_2(s, player, tuple(found_piece))
    else:
        found = []
        for weapon in s.metered(united(s.contents[RACK + player], s.contents[RACK + value_enemy(s, player)])):
            design = s.design[weapon]
            if design in WEAPON_DESIGNS and s.damage[weapon] >= DURABILITY[design]:
                found.append(weapon)
        given = tuple(found)
        found_piece = []
        for piece in s.metered(given):
            if piece != NOTHING:
                found_piece.append(piece)
        do_sweep_loop_3(s, player, tuple(found_piece))


def do_sweep_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The procedure sweep, at the top of a loop (duel/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("do_sweep_loop_2", (player, remaining)))
        do_destroy(s, player, piece)
    else:
        s.stack.append(("do_sweep_loop", (player,)))


def do_sweep_loop_3(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The procedure sweep, at the top of a loop (duel/game.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("do_sweep_loop_3", (player, remaining)))
        do_destroy(s, player, piece)


def any_character_for_sweep(s: State, player: int) -> bool:
    """`any character in characters where damage of character >= health of character` (duel/game.yaml)."""
    for character in s.metered(value_characters(s, player)):
        design = s.design[character]
        if design in CHARACTER_DESIGNS and s.damage[character] >= value_health(s, design, character):
            return True
    return False


def value_characters(s: State, player: int) -> tuple[int, ...]:
    """The value characters (duel/game.yaml)."""
    return united(s.contents[BOARD + player], s.contents[BOARD + value_enemy(s, player)])


def value_enemy(s: State, player: int) -> int:
    """The value enemy (duel/game.yaml)."""
    return s.config.next_player[player]


def value_health(s: State, character: int, character_2: int) -> int:
    """The value health, kept until the table changes (duel/game.yaml)."""
    key = ("health", character, character_2)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_health(s, character, character_2)
    return result


def work_out_health(s: State, character: int, character_2: int) -> int:
    """The value health (duel/game.yaml)."""
    result = HEALTH[character]
    latest = 0
    # silence (duel/game.yaml)
    if character_2 != NOTHING:
        for entry in s.entries("silence lasts"):
            s.spend_steps(1)
            if character_2 == s.recorded("silence lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("silence lasts", entry, 3)
    # transform (duel/game.yaml)
    if character_2 != NOTHING:
        for entry in s.entries("transform lasts"):
            s.spend_steps(1)
            if character_2 == s.recorded("transform lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("transform lasts", entry, 6)
    # boost (duel/game.yaml)
    if character_2 != NOTHING:
        for entry in s.entries("boost lasts"):
            s.spend_steps(1)
            if character_2 == s.recorded("boost lasts", entry, 2) and entry >= latest:
                result += s.recorded("boost lasts", entry, 5)
    return result


def when_a_piece_would_move(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece would move (duel/game.yaml)."""
    receiver = s.first_owner(place, source, mover)
    giver = s.first_owner(source, place, mover)
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            if s.design_of(piece) in HERO_DESIGNS:
                if not s.entries("defeat is replacing"):
                    s.stack.append(("when_a_piece_would_move_then", ()))
                    defeat_instead_of_a_move(s, piece, giver)
                else:
                    when_a_piece_would_move_then_2(s, piece, source, place, receiver, giver)
            else:
                when_a_piece_would_move_then_2(s, piece, source, place, receiver, giver)
        else:
            when_a_piece_would_move_then_2(s, piece, source, place, receiver, giver)
    else:
        when_a_piece_would_move_then_2(s, piece, source, place, receiver, giver)


def when_a_piece_would_move_then(s: State) -> None:
    """When a piece would move, continued (duel/game.yaml)."""
    s.strike("defeat is replacing", s.latest_entry("defeat is replacing"))
    s.record("replaced", (), ())


def when_a_piece_would_move_then_2(
    s: State, piece: int, source: int, place: int, receiver: int, giver: int
) -> None:
    """When a piece would move, continued (duel/cards.yaml)."""
    if not (
        source in (BOARD + giver, RACK + giver, TRAPS + giver)
        and place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver)
    ):
        return
    found: list[int] = []
    for this in (piece,):
        if this != NOTHING and s.design_of(this) == HOMING_IMP:
            found.append(this)
    when_a_piece_would_move_loop(s, piece, giver, tuple(found))


def when_a_piece_would_move_loop(s: State, piece: int, giver: int, remaining: tuple[int, ...]) -> None:
    """When a piece would move, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for player in (s.holder(this) if s.holder(this) != NOTHING else giver,):
        if value_in_force(s, this):
            found.append(player)
    when_a_piece_would_move_loop_2(s, piece, giver, this, remaining, tuple(found))


def when_a_piece_would_move_loop_2(
    s: State, piece: int, giver: int, this: int, remaining: tuple[int, ...], remaining_2: tuple[int, ...]
) -> None:
    """When a piece would move, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        player = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if piece == this:
            if any_entry_for_homing_imp(s, this):
                s.stack.append(
                    ("when_a_piece_would_move_loop_2", (piece, giver, this, remaining, remaining_2))
                )
            else:
                s.stack.append(("when_a_piece_would_move_then_3", ()))
                homing_imp_instead_of_a_move(s, this, player)
        else:
            s.stack.append(("when_a_piece_would_move_loop_2", (piece, giver, this, remaining, remaining_2)))
    elif remaining:
        s.stack.append(("when_a_piece_would_move_loop", (piece, giver, remaining)))


def when_a_piece_would_move_then_3(s: State) -> None:
    """When a piece would move, continued (duel/cards.yaml)."""
    s.strike("homing_imp is replacing", s.latest_entry("homing_imp is replacing"))
    s.record("replaced", (), ())


def defeat_instead_of_a_move(s: State, piece: int, giver: int) -> None:
    """What defeat does instead of a move (duel/game.yaml)."""
    s.record("defeat is replacing", (), ())
    amount = greater(s.damage[piece], value_health(s, s.design_of(piece), piece))
    s.stack.append(("defeat_instead_of_a_move_then", (piece, giver, amount)))
    when_damage_would_change(s, giver, piece, amount - s.damage[piece])


def defeat_instead_of_a_move_then(s: State, piece: int, giver: int, amount: int) -> None:
    """What defeat does instead of a move, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        defeat_instead_of_a_move_then_2(s)
        return
    before = s.damage[piece]
    s.damage[piece] = greater(0, amount)
    if s.damage[piece] != before:
        s.stack.append(("defeat_instead_of_a_move_then_2", ()))
        when_damage_has_changed(s, giver, piece, s.damage[piece] - before)
    else:
        defeat_instead_of_a_move_then_2(s)


def defeat_instead_of_a_move_then_2(s: State) -> None:
    """What defeat does instead of a move, continued (duel/game.yaml)."""
    s.stack.append(("defeat_instead_of_a_move_then_3", ()))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def defeat_instead_of_a_move_then_3(s: State) -> None:
    """What defeat does instead of a move, continued (duel/game.yaml)."""
    s.stack.clear()  # the game is over


def any_entry_for_homing_imp(s: State, this: int) -> bool:
    """`when this would leave play` (duel/cards.yaml)."""
    for entry in s.entries("homing_imp is replacing"):
        s.spend_steps(1)
        if s.recorded("homing_imp is replacing", entry, 0) == this:
            return True
    return False


def homing_imp_instead_of_a_move(s: State, this: int, player: int) -> None:
    """What homing_imp does instead of a move (duel/cards.yaml)."""
    s.record("homing_imp is replacing", (this,), ())
    piece = this
    if piece != NOTHING:
        source = s.place[piece]
        if source != HAND + player:
            s.stack.append(("homing_imp_instead_of_a_move_then", (player, piece, source)))
            s.stack.append(("when_a_piece_would_move", (player, piece, source, HAND + player)))
        else:
            homing_imp_instead_of_a_move_then(s, player, piece, source)
    else:
        homing_imp_instead_of_a_move_then_2(s)


def homing_imp_instead_of_a_move_then(s: State, player: int, piece: int, source: int) -> None:
    """What homing_imp does instead of a move, continued (duel/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        homing_imp_instead_of_a_move_then_2(s)
        return
    s.move(piece, HAND + player)
    if source != HAND + player:
        s.stack.append(("homing_imp_instead_of_a_move_then_2", ()))
        when_a_piece_has_moved(s, player, piece, source, HAND + player)
    else:
        homing_imp_instead_of_a_move_then_2(s)


def homing_imp_instead_of_a_move_then_2(s: State) -> None:
    """What homing_imp does instead of a move, continued (duel/cards.yaml)."""
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def when_a_piece_has_moved(s: State, mover: int, piece: int, source: int, place: int) -> None:
    """When a piece has moved (duel/game.yaml)."""
    earlier = s.entries("copy lasts")
    earlier_2 = s.entries("boost lasts")
    earlier_3 = s.entries("silence lasts")
    earlier_4 = s.entries("transform lasts")
    earlier_5 = s.entries("creeping_rust lasts")
    earlier_6 = s.entries("pocket_size lasts")
    earlier_7 = s.entries("gag_order lasts")
    receiver = s.first_owner(place, source, mover)
    giver = s.first_owner(source, place, mover)
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            if s.design_of(piece) in CARD_DESIGNS:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_then",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            earlier_7,
                            receiver,
                            giver,
                        ),
                    )
                )
                fresh_start_after_a_move(s, piece, giver)
            else:
                when_a_piece_has_moved_then(
                    s,
                    piece,
                    source,
                    place,
                    earlier,
                    earlier_2,
                    earlier_3,
                    earlier_4,
                    earlier_5,
                    earlier_6,
                    earlier_7,
                    receiver,
                    giver,
                )
        else:
            when_a_piece_has_moved_then(
                s,
                piece,
                source,
                place,
                earlier,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
            )
    else:
        when_a_piece_has_moved_then(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_then(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if place == HAND + receiver:
        if source == DECK + giver:
            found: list[int] = []
            for this in (piece,):
                if this != NOTHING and s.design_of(this) == FOUND_PURSE:
                    found.append(this)
            when_a_piece_has_moved_loop(
                s,
                piece,
                source,
                place,
                earlier,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
                tuple(found),
            )
        else:
            when_a_piece_has_moved_then_2(
                s,
                piece,
                source,
                place,
                earlier,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
            )
    else:
        when_a_piece_has_moved_then_2(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_loop(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        found: list[int] = []
        for player in (s.holder(this) if s.holder(this) != NOTHING else receiver,):
            if value_in_force(s, this):
                found.append(player)
        when_a_piece_has_moved_loop_2(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
            this,
            remaining,
            tuple(found),
        )
    else:
        when_a_piece_has_moved_then_2(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_loop_2(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
    this: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        player = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if piece == this:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_2",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        earlier_6,
                        earlier_7,
                        receiver,
                        giver,
                        this,
                        remaining,
                        remaining_2,
                    ),
                )
            )
            found_purse_after_a_move(s, this, player)
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_2",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        earlier_6,
                        earlier_7,
                        receiver,
                        giver,
                        this,
                        remaining,
                        remaining_2,
                    ),
                )
            )
    else:
        s.stack.append(
            (
                "when_a_piece_has_moved_loop",
                (
                    piece,
                    source,
                    place,
                    earlier,
                    earlier_2,
                    earlier_3,
                    earlier_4,
                    earlier_5,
                    earlier_6,
                    earlier_7,
                    receiver,
                    giver,
                    remaining,
                ),
            )
        )


def when_a_piece_has_moved_then_2(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            found: list[int] = []
            for this in s.lasting[giver].get(HIRED_MOURNER, ()):
                if value_in_force(s, this):
                    found.append(this)
            when_a_piece_has_moved_loop_3(
                s,
                piece,
                source,
                place,
                earlier,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
                tuple(found),
            )
        else:
            when_a_piece_has_moved_then_3(
                s,
                piece,
                source,
                place,
                earlier,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
            )
    else:
        when_a_piece_has_moved_then_3(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_loop_3(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        if s.design_of(piece) in MINION_DESIGNS:
            if piece != this:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_3",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            earlier_7,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
                hired_mourner_after_a_move(s, giver)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_3",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            earlier_7,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_3",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        earlier_6,
                        earlier_7,
                        receiver,
                        giver,
                        remaining,
                    ),
                )
            )
    else:
        when_a_piece_has_moved_then_3(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_then_3(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if place == GRAVEYARD + receiver:
        when_a_piece_has_moved_loop_4(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
            s.config.players,
        )
    else:
        when_a_piece_has_moved_then_4(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_loop_4(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for this in s.lasting[player].get(INK_MOTH, ()):
        if value_in_force(s, this):
            found.append(this)
    when_a_piece_has_moved_loop_5(
        s,
        piece,
        source,
        place,
        earlier,
        earlier_2,
        earlier_3,
        earlier_4,
        earlier_5,
        earlier_6,
        earlier_7,
        receiver,
        giver,
        player,
        remaining,
        tuple(found),
    )


def when_a_piece_has_moved_loop_5(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
    player: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if s.design_of(piece) in SPELL_DESIGNS:
            if receiver != player:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_5",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            earlier_7,
                            receiver,
                            giver,
                            player,
                            remaining,
                            remaining_2,
                        ),
                    )
                )
                ink_moth_after_a_move(s, player, this)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_5",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            earlier_7,
                            receiver,
                            giver,
                            player,
                            remaining,
                            remaining_2,
                        ),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_5",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        earlier_6,
                        earlier_7,
                        receiver,
                        giver,
                        player,
                        remaining,
                        remaining_2,
                    ),
                )
            )
    elif remaining:
        s.stack.append(
            (
                "when_a_piece_has_moved_loop_4",
                (
                    piece,
                    source,
                    place,
                    earlier,
                    earlier_2,
                    earlier_3,
                    earlier_4,
                    earlier_5,
                    earlier_6,
                    earlier_7,
                    receiver,
                    giver,
                    remaining,
                ),
            )
        )
    else:
        when_a_piece_has_moved_then_4(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_then_4(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    earlier_7: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/game.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_6(
                s,
                piece,
                source,
                place,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
                earlier,
            )
        else:
            when_a_piece_has_moved_then_5(
                s,
                piece,
                source,
                place,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                earlier_7,
                receiver,
                giver,
            )
    else:
        when_a_piece_has_moved_then_5(
            s,
            piece,
            source,
            place,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            earlier_7,
            receiver,
            giver,
        )


def when_a_piece_has_moved_loop_6(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("copy lasts"):
            if piece == s.recorded("copy lasts", entry, 2):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_6",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
                copy_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_6",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            earlier_6,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_6",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        earlier_6,
                        receiver,
                        giver,
                        remaining,
                    ),
                )
            )
    else:
        when_a_piece_has_moved_then_5(
            s,
            piece,
            source,
            place,
            earlier,
            earlier_2,
            earlier_3,
            earlier_4,
            earlier_5,
            earlier_6,
            receiver,
            giver,
        )


def when_a_piece_has_moved_then_5(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    earlier_6: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/game.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_7(
                s,
                piece,
                source,
                place,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                receiver,
                giver,
                earlier,
            )
        else:
            when_a_piece_has_moved_then_6(
                s,
                piece,
                source,
                place,
                earlier_2,
                earlier_3,
                earlier_4,
                earlier_5,
                earlier_6,
                receiver,
                giver,
            )
    else:
        when_a_piece_has_moved_then_6(
            s, piece, source, place, earlier_2, earlier_3, earlier_4, earlier_5, earlier_6, receiver, giver
        )


def when_a_piece_has_moved_loop_7(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("boost lasts"):
            if piece == s.recorded("boost lasts", entry, 2):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_7",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
                boost_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_7",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            earlier_5,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_7",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        earlier_5,
                        receiver,
                        giver,
                        remaining,
                    ),
                )
            )
    else:
        when_a_piece_has_moved_then_6(
            s, piece, source, place, earlier, earlier_2, earlier_3, earlier_4, earlier_5, receiver, giver
        )


def when_a_piece_has_moved_then_6(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    earlier_5: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/game.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_8(
                s, piece, source, place, earlier_2, earlier_3, earlier_4, earlier_5, receiver, giver, earlier
            )
        else:
            when_a_piece_has_moved_then_7(
                s, piece, source, place, earlier_2, earlier_3, earlier_4, earlier_5, receiver, giver
            )
    else:
        when_a_piece_has_moved_then_7(
            s, piece, source, place, earlier_2, earlier_3, earlier_4, earlier_5, receiver, giver
        )


def when_a_piece_has_moved_loop_8(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("silence lasts"):
            if piece == s.recorded("silence lasts", entry, 1):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_8",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
                silence_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_8",
                        (
                            piece,
                            source,
                            place,
                            earlier,
                            earlier_2,
                            earlier_3,
                            earlier_4,
                            receiver,
                            giver,
                            remaining,
                        ),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_8",
                    (
                        piece,
                        source,
                        place,
                        earlier,
                        earlier_2,
                        earlier_3,
                        earlier_4,
                        receiver,
                        giver,
                        remaining,
                    ),
                )
            )
    else:
        when_a_piece_has_moved_then_7(
            s, piece, source, place, earlier, earlier_2, earlier_3, earlier_4, receiver, giver
        )


def when_a_piece_has_moved_then_7(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    earlier_4: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/game.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_9(
                s, piece, source, place, earlier_2, earlier_3, earlier_4, receiver, giver, earlier
            )
        else:
            when_a_piece_has_moved_then_8(
                s, piece, source, place, earlier_2, earlier_3, earlier_4, receiver, giver
            )
    else:
        when_a_piece_has_moved_then_8(
            s, piece, source, place, earlier_2, earlier_3, earlier_4, receiver, giver
        )


def when_a_piece_has_moved_loop_9(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("transform lasts"):
            if piece == s.recorded("transform lasts", entry, 1):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_9",
                        (piece, source, place, earlier, earlier_2, earlier_3, receiver, giver, remaining),
                    )
                )
                transform_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_9",
                        (piece, source, place, earlier, earlier_2, earlier_3, receiver, giver, remaining),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_9",
                    (piece, source, place, earlier, earlier_2, earlier_3, receiver, giver, remaining),
                )
            )
    else:
        when_a_piece_has_moved_then_8(s, piece, source, place, earlier, earlier_2, earlier_3, receiver, giver)


def when_a_piece_has_moved_then_8(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    earlier_3: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_10(
                s, piece, source, place, earlier_2, earlier_3, receiver, giver, earlier
            )
        else:
            when_a_piece_has_moved_then_9(s, piece, source, place, earlier_2, earlier_3, receiver, giver)
    else:
        when_a_piece_has_moved_then_9(s, piece, source, place, earlier_2, earlier_3, receiver, giver)


def when_a_piece_has_moved_loop_10(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("creeping_rust lasts"):
            if piece == s.recorded("creeping_rust lasts", entry, 1):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_10",
                        (piece, source, place, earlier, earlier_2, receiver, giver, remaining),
                    )
                )
                creeping_rust_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_10",
                        (piece, source, place, earlier, earlier_2, receiver, giver, remaining),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_10",
                    (piece, source, place, earlier, earlier_2, receiver, giver, remaining),
                )
            )
    else:
        when_a_piece_has_moved_then_9(s, piece, source, place, earlier, earlier_2, receiver, giver)


def when_a_piece_has_moved_then_9(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    earlier_2: tuple[int, ...],
    receiver: int,
    giver: int,
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if source in (BOARD + giver, RACK + giver, TRAPS + giver):
        if place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver):
            when_a_piece_has_moved_loop_11(s, piece, source, place, earlier_2, receiver, giver, earlier)
        else:
            when_a_piece_has_moved_then_10(s, piece, source, place, earlier_2, receiver, giver)
    else:
        when_a_piece_has_moved_then_10(s, piece, source, place, earlier_2, receiver, giver)


def when_a_piece_has_moved_loop_11(
    s: State,
    piece: int,
    source: int,
    place: int,
    earlier: tuple[int, ...],
    receiver: int,
    giver: int,
    remaining: tuple[int, ...],
) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        if entry in s.entries("pocket_size lasts"):
            if piece == s.recorded("pocket_size lasts", entry, 1):
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_11",
                        (piece, source, place, earlier, receiver, giver, remaining),
                    )
                )
                pocket_size_after_a_move(s, entry)
            else:
                s.stack.append(
                    (
                        "when_a_piece_has_moved_loop_11",
                        (piece, source, place, earlier, receiver, giver, remaining),
                    )
                )
        else:
            s.stack.append(
                (
                    "when_a_piece_has_moved_loop_11",
                    (piece, source, place, earlier, receiver, giver, remaining),
                )
            )
    else:
        when_a_piece_has_moved_then_10(s, piece, source, place, earlier, receiver, giver)


def when_a_piece_has_moved_then_10(
    s: State, piece: int, source: int, place: int, earlier: tuple[int, ...], receiver: int, giver: int
) -> None:
    """When a piece has moved, continued (duel/cards.yaml)."""
    if (
        source in (BOARD + giver, RACK + giver, TRAPS + giver)
        and place not in (BOARD + receiver, RACK + receiver, TRAPS + receiver)
    ):
        when_a_piece_has_moved_loop_12(s, piece, earlier)


def when_a_piece_has_moved_loop_12(s: State, piece: int, remaining: tuple[int, ...]) -> None:
    """When a piece has moved, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    entry = remaining[0]
    remaining = remaining[1:]
    if entry in s.entries("gag_order lasts"):
        if piece == s.recorded("gag_order lasts", entry, 1):
            s.stack.append(("when_a_piece_has_moved_loop_12", (piece, remaining)))
            gag_order_after_a_move(s, entry)
        elif remaining:
            s.stack.append(("when_a_piece_has_moved_loop_12", (piece, remaining)))
    elif remaining:
        s.stack.append(("when_a_piece_has_moved_loop_12", (piece, remaining)))


def fresh_start_after_a_move(s: State, piece: int, giver: int) -> None:
    """What fresh_start does after a move (duel/game.yaml)."""
    s.stack.append(("fresh_start_after_a_move_then", (piece, giver)))
    when_damage_would_change(s, giver, piece, 0 - s.damage[piece])


def fresh_start_after_a_move_then(s: State, piece: int, giver: int) -> None:
    """What fresh_start does after a move, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        fresh_start_after_a_move_then_2(s)
        return
    before = s.damage[piece]
    s.damage[piece] = 0
    if s.damage[piece] != before:
        s.stack.append(("fresh_start_after_a_move_then_2", ()))
        when_damage_has_changed(s, giver, piece, s.damage[piece] - before)
    else:
        fresh_start_after_a_move_then_2(s)


def fresh_start_after_a_move_then_2(s: State) -> None:
    """What fresh_start does after a move, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def found_purse_after_a_move(s: State, this: int, player: int) -> None:
    """What found_purse does after a move (duel/cards.yaml)."""
    s.reveal((this,))
    s.stack.append(("found_purse_after_a_move_then", (player,)))
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def found_purse_after_a_move_then(s: State, player: int) -> None:
    """What found_purse does after a move, continued (duel/cards.yaml)."""
    before = s.armor[player]
    s.armor[player] += 1
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def hired_mourner_after_a_move(s: State, giver: int) -> None:
    """What hired_mourner does after a move (duel/cards.yaml)."""
    before = s.armor[giver]
    s.armor[giver] += 2
    if s.armor[giver] != before:
        when_armor_has_changed(s, giver, giver, s.armor[giver] - before)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def ink_moth_after_a_move(s: State, player: int, this: int) -> None:
    """What ink_moth does after a move (duel/cards.yaml)."""
    do_boost(s, player, this, 1, 1)


def copy_after_a_move(s: State, entry: int) -> None:
    """What copy does after a move (duel/game.yaml)."""
    s.strike("copy lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def boost_after_a_move(s: State, entry: int) -> None:
    """What boost does after a move (duel/game.yaml)."""
    s.strike("boost lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def silence_after_a_move(s: State, entry: int) -> None:
    """What silence does after a move (duel/game.yaml)."""
    s.strike("silence lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def transform_after_a_move(s: State, entry: int) -> None:
    """What transform does after a move (duel/game.yaml)."""
    s.strike("transform lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def creeping_rust_after_a_move(s: State, entry: int) -> None:
    """What creeping_rust does after a move (duel/cards.yaml)."""
    s.strike("creeping_rust lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def pocket_size_after_a_move(s: State, entry: int) -> None:
    """What pocket_size does after a move (duel/cards.yaml)."""
    s.strike("pocket_size lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def gag_order_after_a_move(s: State, entry: int) -> None:
    """What gag_order does after a move (duel/cards.yaml)."""
    s.strike("gag_order lasts", entry)
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def when_a_delay_until_the_start_of_turn_is_due(s: State, player: int, entry: int) -> None:
    """When a delay until the start of turn is due (duel/cards.yaml)."""
    if entry in s.entries("rented_plate lasts"):
        rented_plate_after_its_delay(s, entry)


def rented_plate_after_its_delay(s: State, entry: int) -> None:
    """What rented_plate does after its delay (duel/cards.yaml)."""
    player = s.recorded("rented_plate lasts", entry, 0)
    s.strike("rented_plate lasts", entry)
    before = s.armor[player]
    s.armor[player] = greater(0, s.armor[player] - 4)
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_main(s: State, player: int) -> None:
    """The phase main (duel/game.yaml)."""
    phase_main_loop(s, player)


def phase_main_loop(s: State, player: int) -> None:
    """The phase main, at the top of a loop (duel/game.yaml)."""
    s.phase = "main"
    s.stack.append(("phase_main_then", (player,)))
    do_sweep(s, player)


def phase_main_then(s: State, player: int) -> None:
    """The phase main, continued (duel/game.yaml)."""
    s.phase = "main"
    s.ask(player, main_action_options(s, player), "main_action_chosen", (player,))


def main_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase main, once the player has chosen (duel/game.yaml)."""
    if action == PASS:
        return
    if action < LAY_ACTIONS:
        s.phase = "main"
        s.stack.append(("phase_main_loop", (player,)))
        action_play(s, player, chosen)
    elif action < FIGHT_ACTIONS:
        s.phase = "main"
        s.stack.append(("phase_main_loop", (player,)))
        action_lay(s, player, chosen)
    elif action < HERO_POWER_ACTIONS:
        s.phase = "main"
        s.stack.append(("phase_main_loop", (player,)))
        action_fight(s, player, chosen)
    else:
        s.phase = "main"
        s.stack.append(("phase_main_loop", (player,)))
        action_hero_power(s, player)


def main_action_options(s: State, player: int) -> Options:
    """The options for main_action (duel/game.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    offer_lay(s, options, player)
    offer_fight(s, options, player)
    offer_hero_power(s, options, player)
    options[PASS] = 0
    return options


def when_a_delay_until_the_end_of_turn_is_due(s: State, player: int, entry: int) -> None:
    """When a delay until the end of turn is due (duel/cards.yaml)."""
    if entry in s.entries("paper_legion lasts"):
        paper_legion_after_its_delay(s, entry)


def paper_legion_after_its_delay(s: State, entry: int) -> None:
    """What paper_legion does after its delay (duel/cards.yaml)."""
    player = s.recorded("paper_legion lasts", entry, 0)
    minion = s.recorded("paper_legion lasts", entry, 1)
    s.strike("paper_legion lasts", entry)
    do_destroy(s, player, minion)


def do_destroy(s: State, player: int, card: int) -> None:
    """The procedure destroy (duel/game.yaml)."""
    s.spend_steps(43)
    s.record("destroy in this turn", (player, card, NOTHING, NOTHING), ())
    if not s.is_in_play(card):
        return
    acting_player = known(s.holder(card))
    is_heard = value_in_force(s, card)
    piece = card
    if piece != NOTHING:
        source = s.place[piece]
        if source != GRAVEYARD + acting_player:
            s.stack.append(("do_destroy_then", (card, acting_player, is_heard, piece, source)))
            when_a_piece_would_move(s, acting_player, piece, source, GRAVEYARD + acting_player)
        else:
            do_destroy_then(s, card, acting_player, is_heard, piece, source)
    else:
        do_destroy_then_2(s, card, acting_player, is_heard)


def do_destroy_then(s: State, card: int, player: int, is_heard: bool, piece: int, source: int) -> None:
    """The procedure destroy, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_destroy_then_2(s, card, player, is_heard)
        return
    s.move(piece, GRAVEYARD + player)
    if source != GRAVEYARD + player:
        s.stack.append(("do_destroy_then_2", (card, player, is_heard)))
        when_a_piece_has_moved(s, player, piece, source, GRAVEYARD + player)
    else:
        do_destroy_then_2(s, card, player, is_heard)


def do_destroy_then_2(s: State, card: int, player: int, is_heard: bool) -> None:
    """The procedure destroy, continued (duel/game.yaml)."""
    s.stack.append(("do_destroy_then_3", (card, player, is_heard)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_destroy_then_3(s: State, card: int, player: int, is_heard: bool) -> None:
    """The procedure destroy, continued (duel/game.yaml)."""
    if s.design_of(card) in MINION_DESIGNS and is_heard:
        do_deathrattle(s, player, card, card)


def when_damage_would_change(s: State, actor: int, subject: int, change: int) -> None:
    """When damage would change (duel/cards.yaml)."""
    player = s.holder(subject) if s.holder(subject) != NOTHING else actor
    if change <= 0:
        return
    found: list[int] = []
    for this in (subject,):
        if this != NOTHING and s.design_of(this) == SLATE_TORTOISE:
            found.append(this)
    when_damage_would_change_loop(s, subject, change, player, tuple(found))


def when_damage_would_change_loop(
    s: State, subject: int, change: int, player: int, remaining: tuple[int, ...]
) -> None:
    """When damage would change, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for each_player in (s.holder(this) if s.holder(this) != NOTHING else player,):
        if value_in_force(s, this):
            found.append(each_player)
    when_damage_would_change_loop_2(s, subject, change, player, this, remaining, tuple(found))


def when_damage_would_change_loop_2(
    s: State,
    subject: int,
    change: int,
    player: int,
    this: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """When damage would change, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        each_player = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if subject == this:
            if any_entry_for_slate_tortoise(s, this):
                s.stack.append(
                    (
                        "when_damage_would_change_loop_2",
                        (subject, change, player, this, remaining, remaining_2),
                    )
                )
            else:
                s.stack.append(("when_damage_would_change_then", ()))
                slate_tortoise_instead_of_a_change_of_damage(s, change, this, each_player)
        else:
            s.stack.append(
                ("when_damage_would_change_loop_2", (subject, change, player, this, remaining, remaining_2))
            )
    elif remaining:
        s.stack.append(("when_damage_would_change_loop", (subject, change, player, remaining)))


def when_damage_would_change_then(s: State) -> None:
    """When damage would change, continued (duel/cards.yaml)."""
    s.strike("slate_tortoise is replacing", s.latest_entry("slate_tortoise is replacing"))
    s.record("replaced", (), ())


def any_entry_for_slate_tortoise(s: State, this: int) -> bool:
    """`when damage of this would increase by n` (duel/cards.yaml)."""
    for entry in s.entries("slate_tortoise is replacing"):
        s.spend_steps(1)
        if s.recorded("slate_tortoise is replacing", entry, 0) == this:
            return True
    return False


def slate_tortoise_instead_of_a_change_of_damage(s: State, change: int, this: int, player: int) -> None:
    """What slate_tortoise does instead of a change of damage (duel/cards.yaml)."""
    s.record("slate_tortoise is replacing", (this,), ())
    amount = change - 1
    s.stack.append(("slate_tortoise_instead_of_a_change_of_damage_the", (this, player, amount)))
    s.stack.append(("when_damage_would_change", (player, this, amount)))


def slate_tortoise_instead_of_a_change_of_damage_the(s: State, this: int, player: int, amount: int) -> None:
    """What slate_tortoise does instead of a change of damage, continued (duel/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        slate_tortoise_instead_of_a_change_of_damage_the_2(s)
        return
    before = s.damage[this]
    s.damage[this] = greater(0, s.damage[this] + amount)
    if s.damage[this] != before:
        s.stack.append(("slate_tortoise_instead_of_a_change_of_damage_the_2", ()))
        when_damage_has_changed(s, player, this, s.damage[this] - before)
    else:
        slate_tortoise_instead_of_a_change_of_damage_the_2(s)


def slate_tortoise_instead_of_a_change_of_damage_the_2(s: State) -> None:
    """What slate_tortoise does instead of a change of damage, continued (duel/cards.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def when_damage_has_changed(s: State, actor: int, subject: int, change: int) -> None:
    """When damage has changed (duel/cards.yaml)."""
    player = s.holder(subject) if s.holder(subject) != NOTHING else actor
    if change <= 0:
        return
    found: list[int] = []
    for this in (subject,):
        if this != NOTHING and s.design_of(this) == TIN_MARTYR:
            found.append(this)
    when_damage_has_changed_loop(s, subject, change, player, tuple(found))


def when_damage_has_changed_loop(
    s: State, subject: int, change: int, player: int, remaining: tuple[int, ...]
) -> None:
    """When damage has changed, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for each_player in (s.holder(this) if s.holder(this) != NOTHING else player,):
        if value_in_force(s, this):
            found.append(each_player)
    when_damage_has_changed_loop_2(s, subject, change, player, this, remaining, tuple(found))


def when_damage_has_changed_loop_2(
    s: State,
    subject: int,
    change: int,
    player: int,
    this: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """When damage has changed, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        each_player = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if subject == this:
            s.stack.append(
                ("when_damage_has_changed_loop_2", (subject, change, player, this, remaining, remaining_2))
            )
            tin_martyr_after_a_change_of_damage(s, change, each_player)
        else:
            s.stack.append(
                ("when_damage_has_changed_loop_2", (subject, change, player, this, remaining, remaining_2))
            )
    elif remaining:
        s.stack.append(("when_damage_has_changed_loop", (subject, change, player, remaining)))


def tin_martyr_after_a_change_of_damage(s: State, change: int, player: int) -> None:
    """What tin_martyr does after a change of damage (duel/cards.yaml)."""
    before = s.armor[player]
    s.armor[player] = greater(0, s.armor[player] + change)
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def when_armor_has_changed(s: State, actor: int, subject: int, change: int) -> None:
    """When armor has changed (duel/game.yaml)."""
    if change > 0:
        s.record("armor increases in this turn", (subject, subject, NOTHING, change), ())


def do_boost(s: State, player: int, target: int, strength: int, vigor: int) -> None:
    """The procedure boost (duel/game.yaml)."""
    s.record("boost lasts", (player, strength, target, vigor, strength, vigor), (target,))
    s.stack.append(("when_the_table_has_changed", (item_at(1, s.config.players),)))


def action_play(s: State, player: int, card: int) -> None:
    """The action play (duel/game.yaml)."""
    cost = greater(
        0, 0 if s.latest_entry("play is demanded 1") != 0 else value_cost(s, player, s.design_of(card))
    )
    total = 0
    for this in (card,):
        if not (this != NOTHING and s.design_of(this) == SCRAP_TITAN):
            continue
        player_total = 0
        for _ in (s.holder(this) if s.holder(this) != NOTHING else player,):
            if value_in_force(s, this):
                player_total += 2 if card == this else 0
        total += player_total
    paid = greater(0, total)
    cost_2 = greater(0, paid)
    s.mana[player] -= cost
    # scrap_titan (duel/cards.yaml)
    s.armor[player] -= cost_2
    s.strike_all("play is demanded 1")
    if paid > 0:
        when_armor_has_changed(s, player, player, -paid)
    s.stack.append(("action_play_then", (player, card)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then(s: State, player: int, card: int) -> None:
    """The action play, continued (duel/cards.yaml)."""
    earlier = s.entries("crib_notes lasts")
    s.record("play in this turn", (player, card, NOTHING, NOTHING), ())
    # scrap_titan (duel/cards.yaml)
    found: list[int] = []
    for this in (card,):
        if this != NOTHING and s.design_of(this) == SCRAP_TITAN:
            found.append(this)
    action_play_loop(s, player, card, earlier, tuple(found))


def action_play_loop(
    s: State, player: int, card: int, earlier: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The action play, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        found: list[int] = []
        for each_player in (s.holder(this) if s.holder(this) != NOTHING else player,):
            if value_in_force(s, this):
                found.append(each_player)
        action_play_loop_2(s, player, card, this, earlier, remaining, tuple(found))
    else:
        # play (duel/game.yaml)
        s.stack.append(("action_play_then_2", (player, card, earlier)))
        play_itself(s, player, card)


def action_play_loop_2(
    s: State,
    player: int,
    card: int,
    this: int,
    earlier: tuple[int, ...],
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """The action play, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        remaining_2 = remaining_2[1:]
        if card == this:
            s.stack.append(("action_play_loop_2", (player, card, this, earlier, remaining, remaining_2)))
            scrap_titan_before_play(s, player)
        else:
            s.stack.append(("action_play_loop_2", (player, card, this, earlier, remaining, remaining_2)))
    else:
        s.stack.append(("action_play_loop", (player, card, earlier, remaining)))


def action_play_then_2(s: State, player: int, card: int, earlier: tuple[int, ...]) -> None:
    """The action play, continued (duel/cards.yaml)."""
    found: list[int] = []
    for this in s.lasting[player].get(NIGHT_COPYIST, ()):
        if value_in_force(s, this):
            found.append(this)
    action_play_loop_3(s, player, card, earlier, tuple(found))


def action_play_loop_3(
    s: State, player: int, card: int, earlier: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The action play, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        if s.design_of(card) in SPELL_DESIGNS:
            if any_entry_for_night_copyist(s, this):
                s.stack.append(("action_play_loop_3", (player, card, earlier, remaining)))
            else:
                s.stack.append(("action_play_loop_3", (player, card, earlier, remaining)))
                night_copyist_after_play(s, player, this)
        else:
            s.stack.append(("action_play_loop_3", (player, card, earlier, remaining)))
    else:
        action_play_loop_4(s, player, card, earlier)


def action_play_loop_4(s: State, player: int, card: int, remaining: tuple[int, ...]) -> None:
    """The action play, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    entry = remaining[0]
    remaining = remaining[1:]
    if entry in s.entries("crib_notes lasts"):
        if s.recorded("crib_notes lasts", entry, 0) == player:
            if s.design_of(card) in SPELL_DESIGNS:
                s.stack.append(("action_play_loop_4", (player, card, remaining)))
                crib_notes_after_play(s, entry)
            elif remaining:
                s.stack.append(("action_play_loop_4", (player, card, remaining)))
        elif remaining:
            s.stack.append(("action_play_loop_4", (player, card, remaining)))
    elif remaining:
        s.stack.append(("action_play_loop_4", (player, card, remaining)))


def value_cost(s: State, player: int, card: int) -> int:
    """The value cost (duel/game.yaml)."""
    result = COST[card]
    # crib_notes (duel/cards.yaml)
    for entry in s.entries("crib_notes lasts"):
        s.spend_steps(1)
        if s.recorded("crib_notes lasts", entry, 0) == player and card in SPELL_DESIGNS:
            result -= 2
    # floors (duel/game.yaml)
    result = greater(result, 0)
    return result


def scrap_titan_before_play(s: State, player: int) -> None:
    """What scrap_titan does before play (duel/cards.yaml)."""
    s.ask(player, scrap_titan_minion_options(s, player), "scrap_titan_minion_chosen", (player,))


def scrap_titan_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """What scrap_titan does before play, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_destroy(s, player, minion)


def scrap_titan_minion_options(s: State, player: int) -> Options:
    """The options for scrap_titan_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.contents[BOARD + player]:
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def play_itself(s: State, player: int, card: int) -> None:
    """The action play itself (duel/game.yaml)."""
    s.reveal((card,))
    s.stack.append(("play_itself_then", (player, card)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def play_itself_then(s: State, player: int, card: int) -> None:
    """The action play itself, continued (duel/game.yaml)."""
    if s.design_of(card) in MINION_DESIGNS:
        s.stack.append(("play_itself_then_2", (player, card)))
        do_summon(s, player, card)
    elif s.design_of(card) in WEAPON_DESIGNS:
        do_equip(s, player, card)
    else:
        do_cast(s, player, card)


def play_itself_then_2(s: State, player: int, card: int) -> None:
    """The action play itself, continued (duel/game.yaml)."""
    piece = card
    if s.design_of(piece) in (BONE_PICKER, PRESS_SERGEANT, GRAVE_MIMIC):
        when_a_battlecry_is_done(s, player, piece, piece)
    else:
        do_battlecry(s, player, piece, piece)


def any_entry_for_night_copyist(s: State, this: int) -> bool:
    """`after play if card is a spell` (duel/cards.yaml)."""
    for entry in s.entries("night_copyist has fired"):
        s.spend_steps(1)
        if s.recorded("night_copyist has fired", entry, 0) == this:
            return True
    return False


def night_copyist_after_play(s: State, player: int, this: int) -> None:
    """What night_copyist does after play (duel/cards.yaml)."""
    s.record("night_copyist has fired", (this,), (this,))
    do_draw(s, player, 1)


def crib_notes_after_play(s: State, entry: int) -> None:
    """What crib_notes does after play (duel/cards.yaml)."""
    s.strike("crib_notes lasts", entry)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_lay(s: State, player: int, secret: int) -> None:
    """The action lay (duel/game.yaml)."""
    cost = greater(0, value_cost(s, player, s.design_of(secret)))
    s.mana[player] -= cost
    s.stack.append(("action_lay_then", (player, secret)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_lay_then(s: State, player: int, secret: int) -> None:
    """The action lay, continued (duel/game.yaml)."""
    s.spend_steps(41)
    piece = secret
    if piece != NOTHING:
        source = s.place[piece]
        if source != TRAPS + player:
            s.stack.append(("action_lay_then_2", (player, piece, source)))
            when_a_piece_would_move(s, player, piece, source, TRAPS + player)
        else:
            action_lay_then_2(s, player, piece, source)
    else:
        action_lay_then_3(s)


def action_lay_then_2(s: State, player: int, piece: int, source: int) -> None:
    """The action lay, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        action_lay_then_3(s)
        return
    s.move(piece, TRAPS + player)
    if source != TRAPS + player:
        s.stack.append(("action_lay_then_3", ()))
        when_a_piece_has_moved(s, player, piece, source, TRAPS + player)
    else:
        action_lay_then_3(s)


def action_lay_then_3(s: State) -> None:
    """The action lay, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_fight(s: State, player: int, character: int) -> None:
    """The action fight (duel/game.yaml)."""
    s.ask(player, fight_target_options(s, player), "fight_target_chosen", (player, character))


def fight_target_chosen(s: State, action: int, target: int, player: int, character: int) -> None:
    """The action fight, once the player has chosen (duel/game.yaml)."""
    if action != PASS:
        action_fight_loop(s, player, character, target, s.config.players)


def action_fight_loop(s: State, player: int, character: int, target: int, remaining: tuple[int, ...]) -> None:
    """The action fight, at the top of a loop (duel/cards.yaml)."""
    each_player = remaining[0]
    remaining = remaining[1:]
    found: list[int] = []
    for this in s.lasting[each_player].get(HIDDEN_PIT, ()):
        if value_in_force(s, this):
            found.append(this)
    action_fight_loop_2(s, player, character, target, each_player, remaining, tuple(found))


def action_fight_loop_2(
    s: State,
    player: int,
    character: int,
    target: int,
    each_player: int,
    remaining: tuple[int, ...],
    remaining_2: tuple[int, ...],
) -> None:
    """The action fight, at the top of a loop (duel/cards.yaml)."""
    if remaining_2:
        this = remaining_2[0]
        remaining_2 = remaining_2[1:]
        if player != each_player:
            if s.design_of(character) in MINION_DESIGNS:
                hidden_pit_instead_of_fight(s, character, each_player, this)
            else:
                s.stack.append(
                    ("action_fight_loop_2", (player, character, target, each_player, remaining, remaining_2))
                )
        else:
            s.stack.append(
                ("action_fight_loop_2", (player, character, target, each_player, remaining, remaining_2))
            )
    elif remaining:
        s.stack.append(("action_fight_loop", (player, character, target, remaining)))
    else:
        # fight (duel/game.yaml)
        s.tired[character] = True
        s.stack.append(("action_fight_then", (player, character, target)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def action_fight_then(s: State, player: int, character: int, target: int) -> None:
    """The action fight, continued (duel/game.yaml)."""
    s.stack.append(("action_fight_then_2", (player, character, target)))
    do_strike(s, player, character, value_force(s, character), target)


def action_fight_then_2(s: State, player: int, character: int, target: int) -> None:
    """The action fight, continued (duel/game.yaml)."""
    if s.design[target] in MINION_DESIGNS:
        s.stack.append(("action_fight_then_3", (player, character)))
        do_strike(s, player, target, value_attack(s, s.design[target], target), character)
    else:
        action_fight_then_3(s, player, character)


def action_fight_then_3(s: State, player: int, character: int) -> None:
    """The action fight, continued (duel/game.yaml)."""
    if s.design_of(character) not in HERO_DESIGNS:
        return
    found: list[int] = []
    for weapon in s.contents[RACK + player]:
        if s.design[weapon] in WEAPON_DESIGNS:
            found.append(weapon)
    action_fight_loop_3(s, player, tuple(found))


def action_fight_loop_3(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The action fight, at the top of a loop (duel/game.yaml)."""
    if remaining:
        weapon = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("action_fight_then_4", (player, weapon, remaining)))
        when_damage_would_change(s, player, weapon, 1)


def action_fight_then_4(s: State, player: int, weapon: int, remaining: tuple[int, ...]) -> None:
    """The action fight, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        action_fight_then_5(s, player, remaining)
        return
    before = s.damage[weapon]
    s.damage[weapon] += 1
    if s.damage[weapon] != before:
        s.stack.append(("action_fight_then_5", (player, remaining)))
        when_damage_has_changed(s, player, weapon, s.damage[weapon] - before)
    else:
        action_fight_then_5(s, player, remaining)


def action_fight_then_5(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The action fight, continued (duel/game.yaml)."""
    s.stack.append(("action_fight_loop_3", (player, remaining)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def fight_target_options(s: State, player: int) -> Options:
    """The options for fight_target (duel/game.yaml)."""
    options: Options = {}
    found: list[int] = []
    taunting = UNSET
    for target in s.metered(s.contents[BOARD + value_enemy(s, player)]):
        design = s.design[target]
        # taunting (duel/game.yaml)
        if (
            value_taunt(s, design, target) <= 0
            and (taunting := any_taunt_for_taunting(s, player) if taunting == UNSET else taunting)
        ):
            continue
        # safe_conduct (duel/cards.yaml)
        if not is_forbidden_by_safe_conduct(s, target):
            found.append(target)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def value_taunt(s: State, design: int, design_2: int) -> int:
    """The value taunt, kept until the table changes (duel/game.yaml)."""
    key = ("taunt", design, design_2)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_taunt(s, design, design_2)
    return result


def work_out_taunt(s: State, design: int, design_2: int) -> int:
    """The value taunt (duel/game.yaml)."""
    result = TAUNT[design]
    latest = 0
    # copy (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("copy lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("copy lasts", entry, 2) and entry > latest:
                latest = entry
                result = s.recorded("copy lasts", entry, 4)
    # silence (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("silence lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("silence lasts", entry, 1) and entry > latest:
                latest = entry
                result = 0
    # transform (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("transform lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("transform lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("transform lasts", entry, 3)
    # pocket_size (duel/cards.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("pocket_size lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("pocket_size lasts", entry, 1) and entry >= latest:
                result = greater(result, 1)
    return result


def any_taunt_for_taunting(s: State, player: int) -> bool:
    """`any taunt in board of enemy` (duel/game.yaml)."""
    for taunt in s.metered(s.contents[BOARD + value_enemy(s, player)]):
        if value_taunt(s, s.design[taunt], taunt) > 0:
            return True
    return False


def is_forbidden_by_safe_conduct(s: State, target: int) -> bool:
    """Whether safe_conduct forbids the move (duel/cards.yaml)."""
    for entry in s.entries("safe_conduct lasts"):
        s.spend_steps(1)
        if target == s.recorded("safe_conduct lasts", entry, 1):
            return True
    return False


def hidden_pit_instead_of_fight(s: State, character: int, player: int, this: int) -> None:
    """What hidden_pit does instead of fight (duel/cards.yaml)."""
    s.reveal((this,))
    s.stack.append(("hidden_pit_instead_of_fight_then", (character, player, this)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def hidden_pit_instead_of_fight_then(s: State, character: int, player: int, this: int) -> None:
    """What hidden_pit does instead of fight, continued (duel/cards.yaml)."""
    s.stack.append(("hidden_pit_instead_of_fight_then_2", (character, player)))
    do_destroy(s, player, this)


def hidden_pit_instead_of_fight_then_2(s: State, character: int, player: int) -> None:
    """What hidden_pit does instead of fight, continued (duel/cards.yaml)."""
    do_destroy(s, player, character)


def value_force(s: State, character: int) -> int:
    """The value force (duel/game.yaml)."""
    total = 0
    for weapon in s.metered(s.contents[RACK + s.holder(character)]):
        design = s.design[weapon]
        if design in WEAPON_DESIGNS and s.design_of(character) in HERO_DESIGNS:
            total += value_attack(s, design, weapon)
    return value_attack(s, s.design_of(character), character) + total


def value_attack(s: State, design: int, design_2: int) -> int:
    """The value attack, kept until the table changes (duel/game.yaml)."""
    key = ("attack", design, design_2)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_attack(s, design, design_2)
    return result


def work_out_attack(s: State, design: int, design_2: int) -> int:
    """The value attack (duel/game.yaml)."""
    result = ATTACK[design]
    latest = 0
    # silence (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("silence lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("silence lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("silence lasts", entry, 2)
    # transform (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("transform lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("transform lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("transform lasts", entry, 5)
    # pocket_size (duel/cards.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("pocket_size lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("pocket_size lasts", entry, 1) and entry > latest:
                latest = entry
                result = 2
    # creeping_rust (duel/cards.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("creeping_rust lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("creeping_rust lasts", entry, 1) and entry >= latest:
                result = result // 2
    # flag_waver (duel/cards.yaml)
    if design_2 != NOTHING:
        for player in s.config.players:
            for this in s.lasting[player].get(FLAG_WAVER, ()):
                s.spend_steps(3)
                if (
                    value_in_force(s, this)
                    and s.design_of(design_2) in MINION_DESIGNS
                    and s.lies_in(design_2, BOARD + player)
                    and design_2 != this
                ):
                    result += 1
    # boost (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("boost lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("boost lasts", entry, 2) and entry >= latest:
                result += s.recorded("boost lasts", entry, 4)
    # hot_temper (duel/cards.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("hot_temper lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("hot_temper lasts", entry, 1) and entry >= latest:
                result += 3
    # floors (duel/game.yaml)
    result = greater(result, 0)
    return result


def action_hero_power(s: State, player: int) -> None:
    """The action hero_power (duel/game.yaml)."""
    s.mana[player] -= 2
    s.stack.append(("action_hero_power_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_hero_power_then(s: State, player: int) -> None:
    """The action hero_power, continued (duel/game.yaml)."""
    s.record("hero_power in this turn", (player, NOTHING, NOTHING, NOTHING), ())
    before = s.armor[player]
    s.armor[player] += 2
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def offer_play(s: State, options: Options, player: int) -> None:
    """The options for the action play (duel/game.yaml)."""
    found: list[int] = []
    for card in s.metered(s.contents[HAND + player]):
        design = s.design[card]
        if not (
            design not in SECRET_DESIGNS
            and (design not in MINION_DESIGNS or s.room(BOARD + player) > 0)
            and (design not in SPELL_DESIGNS or can_do_effect(s, player, card))
        ):
            continue
        cost = greater(0, 0 if s.latest_entry("play is demanded 1") != 0 else value_cost(s, player, design))
        if not (s.mana[player] >= cost and all_entry_for_play(s, design)):
            continue
        total = 0
        for this in (card,):
            if not (this != NOTHING and s.design_of(this) == SCRAP_TITAN):
                continue
            player_total = 0
            in_force = UNSET
            for _ in (s.holder(this) if s.holder(this) != NOTHING else player,):
                if (in_force := value_in_force(s, this) if in_force == UNSET else in_force):
                    player_total += 2 if card == this else 0
            total += player_total
        paid = greater(0, total)
        # scrap_titan (duel/cards.yaml)
        cost_2 = greater(0, paid)
        if s.armor[player] < cost_2:
            continue
        if not any_this_for_play(s, player, card):
            found.append(card)
    s.offer_pieces(options, PLAY_ACTIONS, found, player)


def all_entry_for_play(s: State, card_design: int) -> bool:
    """`card is a minion and cost of card <= 2` (duel/cards.yaml)."""
    for entry in s.entries("play is demanded 1"):
        s.spend_steps(2)
        if not (
            card_design in MINION_DESIGNS
            and value_cost(s, s.recorded("play is demanded 1", entry, 0), card_design) <= 2
        ):
            return False
    return True


def any_this_for_play(s: State, player: int, card: int) -> bool:
    """`to play if card is this` (duel/cards.yaml)."""
    for this in (card,):
        if (
            this != NOTHING
            and s.design_of(this) == SCRAP_TITAN
            and any_player_for_play(s, player, card, this)
        ):
            return True
    return False


def any_player_for_play(s: State, player: int, card: int, this: int) -> bool:
    """`to play if card is this` (duel/cards.yaml)."""
    in_force = UNSET
    play = UNSET
    for _ in (s.holder(this) if s.holder(this) != NOTHING else player,):
        if (
            (in_force := value_in_force(s, this) if in_force == UNSET else in_force)
            and card == this
            and not (play := any_minion_for_play(s, player) if play == UNSET else play)
        ):
            return True
    return False


def any_minion_for_play(s: State, player: int) -> bool:
    """`a minion in board` (duel/cards.yaml)."""
    for minion in s.contents[BOARD + player]:
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def offer_lay(s: State, options: Options, player: int) -> None:
    """The options for the action lay (duel/game.yaml)."""
    found: list[int] = []
    for secret in s.contents[HAND + player]:
        design = s.design[secret]
        if design not in SECRET_DESIGNS:
            continue
        if s.mana[player] >= value_cost(s, player, design):
            found.append(secret)
    s.offer_pieces(options, LAY_ACTIONS, found, player)


def offer_fight(s: State, options: Options, player: int) -> None:
    """The options for the action fight (duel/game.yaml)."""
    found: list[int] = []
    fight_has_target_ = UNSET
    for character in s.metered(s.contents[BOARD + player]):
        design = s.design[character]
        if design not in CHARACTER_DESIGNS:
            continue
        if (
            value_force(s, character) > 0
            and not s.tired[character]
            and (
                fight_has_target_ := fight_has_target(s, player)
                if fight_has_target_ == UNSET
                else fight_has_target_
            )
        ):
            found.append(character)
    s.offer_pieces(options, FIGHT_ACTIONS, found, player)


def fight_has_target(s: State, player: int) -> bool:
    """Whether some target would let fight be completed (duel/game.yaml)."""
    taunting = UNSET
    for target in s.metered(s.contents[BOARD + value_enemy(s, player)]):
        # taunting (duel/game.yaml)
        if (
            value_taunt(s, s.design[target], target) <= 0
            and (taunting := any_taunt_for_taunting(s, player) if taunting == UNSET else taunting)
        ):
            continue
        # safe_conduct (duel/cards.yaml)
        if not is_forbidden_by_safe_conduct_2(s, target):
            return True
    return False


def is_forbidden_by_safe_conduct_2(s: State, target: int) -> bool:
    """Whether safe_conduct forbids the move (duel/cards.yaml)."""
    for entry in s.entries("safe_conduct lasts"):
        s.spend_steps(1)
        if target == s.recorded("safe_conduct lasts", entry, 1):
            return True
    return False


def offer_hero_power(s: State, options: Options, player: int) -> None:
    """The options for the action hero_power (duel/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("hero_power in this turn"):
        s.spend_steps(1)
        if s.recorded("hero_power in this turn", entry, 0) == player:
            found.append(s.recorded("hero_power in this turn", entry, 0))
    if tuple(found):
        return
    if s.mana[player] >= 2:
        options[HERO_POWER_ACTIONS] = 0


def do_deathrattle(s: State, player: int, piece: int, this: int) -> None:
    """A design's own deathrattle (duel/game.yaml)."""
    DO_DEATHRATTLE_BY_DESIGN.get(s.design[piece], do_deathrattle_default)(s, player, this)


def do_summon(s: State, player: int, minion: int) -> None:
    """The procedure summon (duel/game.yaml)."""
    s.spend_steps(41)
    if s.room(BOARD + player) <= 0:
        return
    piece = minion
    if piece != NOTHING:
        source = s.place[piece]
        if source != BOARD + player:
            s.stack.append(("do_summon_then", (player, minion, piece, source)))
            when_a_piece_would_move(s, player, piece, source, BOARD + player)
        else:
            do_summon_then(s, player, minion, piece, source)
    else:
        do_summon_then_2(s, minion)


def do_summon_then(s: State, player: int, minion: int, piece: int, source: int) -> None:
    """The procedure summon, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_summon_then_2(s, minion)
        return
    s.move(piece, BOARD + player)
    if source != BOARD + player:
        s.stack.append(("do_summon_then_2", (minion,)))
        when_a_piece_has_moved(s, player, piece, source, BOARD + player)
    else:
        do_summon_then_2(s, minion)


def do_summon_then_2(s: State, minion: int) -> None:
    """The procedure summon, continued (duel/game.yaml)."""
    s.stack.append(("do_summon_then_3", (minion,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_summon_then_3(s: State, minion: int) -> None:
    """The procedure summon, continued (duel/game.yaml)."""
    s.tired[minion] = value_charge(s, s.design_of(minion), minion) <= 0
    when_the_table_has_changed(s, item_at(1, s.config.players))


def value_charge(s: State, design: int, design_2: int) -> int:
    """The value charge (duel/game.yaml)."""
    result = CHARGE[design]
    latest = 0
    # copy (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("copy lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("copy lasts", entry, 2) and entry > latest:
                latest = entry
                result = s.recorded("copy lasts", entry, 5)
    # silence (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("silence lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("silence lasts", entry, 1) and entry > latest:
                latest = entry
                result = 0
    # transform (duel/game.yaml)
    if design_2 != NOTHING:
        for entry in s.entries("transform lasts"):
            s.spend_steps(1)
            if design_2 == s.recorded("transform lasts", entry, 1) and entry > latest:
                latest = entry
                result = s.recorded("transform lasts", entry, 4)
    return result


def when_a_battlecry_is_done(s: State, player: int, piece: int, this: int) -> None:
    """When a battlecry is done (duel/cards.yaml)."""
    for each_player in s.config.players:
        found: list[int] = []
        for each_this in s.lasting[each_player].get(WET_BLANKET, ()):
            if value_in_force(s, each_this):
                found.append(each_this)
        for each_this in s.metered(tuple(found)):
            if player != each_player and not any_entry_for_wet_blanket(s, each_this):
                wet_blanket_instead_of_battlecry(s, each_this)
                s.strike("wet_blanket is replacing", s.latest_entry("wet_blanket is replacing"))
                return
    do_battlecry(s, player, piece, known(this))


def any_entry_for_wet_blanket(s: State, this: int) -> bool:
    """`instead of battlecry of minion by opponent` (duel/cards.yaml)."""
    for entry in s.entries("wet_blanket is replacing"):
        s.spend_steps(1)
        if s.recorded("wet_blanket is replacing", entry, 0) == this:
            return True
    return False


def wet_blanket_instead_of_battlecry(s: State, this: int) -> None:
    """What wet_blanket does instead of battlecry (duel/cards.yaml)."""
    s.record("wet_blanket is replacing", (this,), ())


def do_battlecry(s: State, player: int, piece: int, this: int) -> None:
    """A design's own battlecry (duel/game.yaml)."""
    DO_BATTLECRY_BY_DESIGN.get(s.design[piece], do_battlecry_default)(s, player, this)


def do_equip(s: State, player: int, weapon: int) -> None:
    """The procedure equip (duel/game.yaml)."""
    given = s.contents[RACK + player]
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    do_equip_loop(s, player, weapon, tuple(found))


def do_equip_loop(s: State, player: int, weapon: int, remaining: tuple[int, ...]) -> None:
    """The procedure equip, at the top of a loop (duel/game.yaml)."""
    s.spend_steps(41)
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("do_equip_loop", (player, weapon, remaining)))
        do_destroy(s, player, piece)
    else:
        piece = weapon
        if piece != NOTHING:
            source = s.place[piece]
            if source != RACK + player:
                s.stack.append(("do_equip_then", (player, piece, source)))
                when_a_piece_would_move(s, player, piece, source, RACK + player)
            else:
                do_equip_then(s, player, piece, source)
        else:
            do_equip_then_2(s)


def do_equip_then(s: State, player: int, piece: int, source: int) -> None:
    """The procedure equip, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_equip_then_2(s)
        return
    s.move(piece, RACK + player)
    if source != RACK + player:
        s.stack.append(("do_equip_then_2", ()))
        when_a_piece_has_moved(s, player, piece, source, RACK + player)
    else:
        do_equip_then_2(s)


def do_equip_then_2(s: State) -> None:
    """The procedure equip, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_cast(s: State, player: int, spell: int) -> None:
    """The procedure cast (duel/game.yaml)."""
    s.record("cast under way", (player,), ())
    s.stack.append(("do_cast_then", ()))
    cast_itself(s, player, spell)


def do_cast_then(s: State) -> None:
    """The procedure cast, continued (duel/game.yaml)."""
    s.strike("cast under way", s.latest_entry("cast under way"))


def cast_itself(s: State, player: int, spell: int) -> None:
    """The procedure cast itself (duel/game.yaml)."""
    s.spend_steps(41)
    piece = spell
    if piece != NOTHING:
        source = s.place[piece]
        if source != GRAVEYARD + player:
            s.stack.append(("cast_itself_then", (player, spell, piece, source)))
            when_a_piece_would_move(s, player, piece, source, GRAVEYARD + player)
        else:
            cast_itself_then(s, player, spell, piece, source)
    else:
        cast_itself_then_2(s, player, spell)


def cast_itself_then(s: State, player: int, spell: int, piece: int, source: int) -> None:
    """The procedure cast itself, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        cast_itself_then_2(s, player, spell)
        return
    s.move(piece, GRAVEYARD + player)
    if source != GRAVEYARD + player:
        s.stack.append(("cast_itself_then_2", (player, spell)))
        when_a_piece_has_moved(s, player, piece, source, GRAVEYARD + player)
    else:
        cast_itself_then_2(s, player, spell)


def cast_itself_then_2(s: State, player: int, spell: int) -> None:
    """The procedure cast itself, continued (duel/game.yaml)."""
    s.stack.append(("cast_itself_then_3", (player, spell)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def cast_itself_then_3(s: State, player: int, spell: int) -> None:
    """The procedure cast itself, continued (duel/game.yaml)."""
    do_effect(s, player, spell)


def do_strike(s: State, player: int, source: int, n: int, target: int) -> None:
    """The procedure strike (duel/game.yaml)."""
    earlier = value_wounds(s, target)
    s.stack.append(("do_strike_then", (player, source, target, earlier)))
    do_hurt(s, player, n, target)


def do_strike_then(s: State, player: int, source: int, target: int, earlier: int) -> None:
    """The procedure strike, continued (duel/game.yaml)."""
    before = s.dealt[source]
    s.dealt[source] = greater(0, s.dealt[source] + greater(0, value_wounds(s, target) - earlier))
    if s.dealt[source] != before:
        s.stack.append(("do_strike_then_2", ()))
        when_dealt_has_changed(s, player, source, s.dealt[source] - before)
    else:
        do_strike_then_2(s)


def do_strike_then_2(s: State) -> None:
    """The procedure strike, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def value_wounds(s: State, character: int) -> int:
    """The value wounds (duel/game.yaml)."""
    return (
        s.damage[character] - (s.armor[s.holder(character)] if s.design_of(character) in HERO_DESIGNS else 0)
    )


def can_do_effect(s: State, player: int, piece: int) -> bool:
    """Whether a piece's effect can be completed (duel/game.yaml)."""
    return CAN_DO_EFFECT_BY_DESIGN.get(s.design[piece], can_do_effect_default)(s, player, piece)


def do_deathrattle_default(s: State, player: int, piece: int) -> None:
    """For a design with no deathrattle (duel/game.yaml)."""


def deathrattle_of_acorn_keeper(s: State, player: int, this: int) -> None:
    """The deathrattle of acorn_keeper (duel/cards.yaml)."""
    do_muster(s, player, 2, SAPLING)


def do_battlecry_default(s: State, player: int, piece: int) -> None:
    """For a design with no battlecry (duel/game.yaml)."""


def battlecry_of_bone_picker(s: State, player: int, this: int) -> None:
    """The battlecry of bone_picker (duel/cards.yaml)."""
    if any_minion_for_bone_picker(s):
        do_draw(s, player, 1)


def any_minion_for_bone_picker(s: State) -> bool:
    """`any minion destroyed by anyone this turn` (duel/cards.yaml)."""
    found: list[int] = []
    for entry in s.entries("destroy in this turn"):
        s.spend_steps(1)
        if s.recorded("destroy in this turn", entry, 1) != NOTHING:
            found.append(s.recorded("destroy in this turn", entry, 1))
    for minion in s.metered(tuple(found)):
        if s.design_of(minion) in MINION_DESIGNS:
            return True
    return False


def battlecry_of_press_sergeant(s: State, player: int, this: int) -> None:
    """The battlecry of press_sergeant (duel/cards.yaml)."""
    s.record("play is demanded 1", (player,), ())
    s.ask(player, press_sergeant_action_options(s, player), "press_sergeant_action_chosen", (player,))


def press_sergeant_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The battlecry of press_sergeant, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        battlecry_of_press_sergeant_then(s)
    else:
        s.stack.append(("battlecry_of_press_sergeant_then", ()))
        action_play(s, player, chosen)


def battlecry_of_press_sergeant_then(s: State) -> None:
    """The battlecry of press_sergeant, continued (duel/cards.yaml)."""
    s.strike_all("play is demanded 1")


def press_sergeant_action_options(s: State, player: int) -> Options:
    """The options for press_sergeant_action (duel/cards.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    options[PASS] = 0
    return options


def battlecry_of_grave_mimic(s: State, player: int, this: int) -> None:
    """The battlecry of grave_mimic (duel/cards.yaml)."""
    s.ask(player, grave_mimic_minion_options(s, player), "grave_mimic_minion_chosen", (player, this))


def grave_mimic_minion_chosen(s: State, action: int, minion: int, player: int, this: int) -> None:
    """The battlecry of grave_mimic, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        return
    piece = minion
    copier = this
    if not any_entry_for_grave_mimic(s, piece, copier):
        s.record("deathrattle being copied", (s.design_of(piece), copier), ())
        s.stack.append(("battlecry_of_grave_mimic_then", ()))
        do_deathrattle(s, player, piece, known(copier))


def battlecry_of_grave_mimic_then(s: State) -> None:
    """The battlecry of grave_mimic, continued (duel/cards.yaml)."""
    s.strike("deathrattle being copied", s.latest_entry("deathrattle being copied"))


def grave_mimic_minion_options(s: State, player: int) -> Options:
    """The options for grave_mimic_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.contents[GRAVEYARD + player]:
        design = s.design[minion]
        if design in MINION_DESIGNS and design in (ACORN_KEEPER,):
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def any_entry_for_grave_mimic(s: State, piece: int, copier: int) -> bool:
    """`do deathrattle of minion as this` (duel/cards.yaml)."""
    for entry in s.entries("deathrattle being copied"):
        s.spend_steps(1)
        if (
            s.recorded("deathrattle being copied", entry, 0) == s.design_of(piece)
            and s.recorded("deathrattle being copied", entry, 1) == copier
        ):
            return True
    return False


def do_effect(s: State, player: int, piece: int) -> None:
    """A design's own effect (duel/game.yaml)."""
    DO_EFFECT_BY_DESIGN.get(s.design[piece], do_effect_default)(s, player, piece)


def do_hurt(s: State, player: int, n: int, target: int) -> None:
    """The procedure hurt (duel/game.yaml)."""
    # lens_grinder (duel/cards.yaml)
    found: list[int] = []
    for this in s.lasting[player].get(LENS_GRINDER, ()):
        if value_in_force(s, this):
            found.append(this)
    do_hurt_loop(s, player, n, target, tuple(found))


def do_hurt_loop(s: State, player: int, n: int, target: int, remaining: tuple[int, ...]) -> None:
    """The procedure hurt, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        if (
            (
                s.recorded("cast under way", s.latest_entry("cast under way"), 0)
                if s.latest_entry("cast under way") != 0
                else NOTHING
            )
            == player
        ):
            s.stack.append(("do_hurt_then", ()))
            lens_grinder_instead_of_hurt(s, player, n, target, this)
        else:
            s.stack.append(("do_hurt_loop", (player, n, target, remaining)))
    else:
        # hurt (duel/game.yaml)
        if n <= 0 or not s.is_in_play(target):
            return
        blocked = lesser(n, s.armor[s.holder(target)]) if s.design_of(target) in HERO_DESIGNS else 0
        subject = s.holder(target)
        before = s.armor[subject]
        s.armor[subject] = greater(0, s.armor[subject] - blocked)
        if s.armor[subject] != before:
            when_armor_has_changed(s, player, subject, s.armor[subject] - before)
        s.stack.append(("do_hurt_then_2", (player, n, target, blocked)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_hurt_then(s: State) -> None:
    """The procedure hurt, continued (duel/cards.yaml)."""
    s.strike("lens_grinder is replacing", s.latest_entry("lens_grinder is replacing"))


def do_hurt_then_2(s: State, player: int, n: int, target: int, blocked: int) -> None:
    """The procedure hurt, continued (duel/game.yaml)."""
    amount = n - blocked
    s.stack.append(("do_hurt_then_3", (player, target, amount)))
    when_damage_would_change(s, player, target, amount)


def do_hurt_then_3(s: State, player: int, target: int, amount: int) -> None:
    """The procedure hurt, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_hurt_then_4(s)
        return
    before = s.damage[target]
    s.damage[target] = greater(0, s.damage[target] + amount)
    if s.damage[target] != before:
        s.stack.append(("do_hurt_then_4", ()))
        when_damage_has_changed(s, player, target, s.damage[target] - before)
    else:
        do_hurt_then_4(s)


def do_hurt_then_4(s: State) -> None:
    """The procedure hurt, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def lens_grinder_instead_of_hurt(s: State, player: int, n: int, target: int, this: int) -> None:
    """What lens_grinder does instead of hurt (duel/cards.yaml)."""
    s.record("lens_grinder is replacing", (this,), ())
    do_hurt_as_usual(s, player, n + 1, target)


def when_dealt_has_changed(s: State, actor: int, subject: int, change: int) -> None:
    """When dealt has changed (duel/cards.yaml)."""
    player = s.holder(subject) if s.holder(subject) != NOTHING else actor
    if change <= 0:
        return
    found: list[int] = []
    for this in s.lasting[player].get(LEECH_PRIEST, ()):
        if value_in_force(s, this):
            found.append(this)
    when_dealt_has_changed_loop(s, subject, change, player, tuple(found))


def when_dealt_has_changed_loop(
    s: State, subject: int, change: int, player: int, remaining: tuple[int, ...]
) -> None:
    """When dealt has changed, at the top of a loop (duel/cards.yaml)."""
    if not remaining:
        return
    this = remaining[0]
    remaining = remaining[1:]
    if s.design_of(subject) in SPELL_DESIGNS:
        s.stack.append(("when_dealt_has_changed_loop", (subject, change, player, remaining)))
        leech_priest_after_a_change_of_dealt(s, change, player)
    elif remaining:
        s.stack.append(("when_dealt_has_changed_loop", (subject, change, player, remaining)))


def leech_priest_after_a_change_of_dealt(s: State, change: int, player: int) -> None:
    """What leech_priest does after a change of dealt (duel/cards.yaml)."""
    do_heal(s, player, change, value_champion(s, player))


def value_champion(s: State, player: int) -> int:
    """The value champion, kept until the table changes (duel/game.yaml)."""
    key = ("champion", player)
    result: int | None = s.memo.get(key)
    if result is None:
        result = s.memo[key] = work_out_champion(s, player)
    return result


def work_out_champion(s: State, player: int) -> int:
    """The value champion (duel/game.yaml)."""
    for hero in s.contents[BOARD + player]:
        if s.design[hero] in HERO_DESIGNS:
            return hero
    return NOTHING


def can_do_effect_default(s: State, player: int, piece: int) -> bool:
    """For a design with no effect (duel/game.yaml)."""
    return True


def can_do_effect_of_ember_dart(s: State, player: int, this: int) -> bool:
    """Whether the effect of ember_dart can be completed (duel/cards.yaml)."""
    if ember_dart_has_character(s, player):
        return True
    return False


def ember_dart_has_character(s: State, player: int) -> bool:
    """Whether some character would let ember_dart be completed (duel/cards.yaml)."""
    for character in s.metered(value_characters(s, player)):
        if s.design[character] in CHARACTER_DESIGNS:
            return True
    return False


def can_do_effect_of_hot_temper(s: State, player: int, this: int) -> bool:
    """Whether the effect of hot_temper can be completed (duel/cards.yaml)."""
    if hot_temper_has_character(s, player):
        return True
    return False


def hot_temper_has_character(s: State, player: int) -> bool:
    """Whether some character would let hot_temper be completed (duel/cards.yaml)."""
    for character in s.contents[BOARD + player]:
        if s.design[character] in CHARACTER_DESIGNS:
            return True
    return False


def can_do_effect_of_safe_conduct(s: State, player: int, this: int) -> bool:
    """Whether the effect of safe_conduct can be completed (duel/cards.yaml)."""
    if safe_conduct_has_minion(s, player):
        return True
    return False


def safe_conduct_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let safe_conduct be completed (duel/cards.yaml)."""
    for minion in s.contents[BOARD + player]:
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_creeping_rust(s: State, player: int, this: int) -> bool:
    """Whether the effect of creeping_rust can be completed (duel/cards.yaml)."""
    if creeping_rust_has_minion(s, player):
        return True
    return False


def creeping_rust_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let creeping_rust be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_pocket_size(s: State, player: int, this: int) -> bool:
    """Whether the effect of pocket_size can be completed (duel/cards.yaml)."""
    if pocket_size_has_minion(s, player):
        return True
    return False


def pocket_size_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let pocket_size be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_paper_legion(s: State, player: int, this: int) -> bool:
    """Whether the effect of paper_legion can be completed (duel/cards.yaml)."""
    if paper_legion_has_minion(s, player):
        return True
    return False


def paper_legion_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let paper_legion be completed (duel/cards.yaml)."""
    for minion in s.contents[HAND + player]:
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_tall_poppy(s: State, player: int, this: int) -> bool:
    """Whether the effect of tall_poppy can be completed (duel/cards.yaml)."""
    if tall_poppy_has_minion(s, player):
        return True
    return False


def tall_poppy_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let tall_poppy be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design not in MINION_DESIGNS:
            continue
        found: list[int] = []
        for each_minion in s.metered(value_characters(s, player)):
            if s.design[each_minion] in MINION_DESIGNS:
                found.append(value_attack(s, s.design[each_minion], each_minion))
        if value_attack(s, design, minion) == max(found, default=0):
            return True
    return False


def can_do_effect_of_gag_order(s: State, player: int, this: int) -> bool:
    """Whether the effect of gag_order can be completed (duel/cards.yaml)."""
    if gag_order_has_minion(s, player):
        return True
    return False


def gag_order_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let gag_order be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_quiet_word(s: State, player: int, this: int) -> bool:
    """Whether the effect of quiet_word can be completed (duel/cards.yaml)."""
    if quiet_word_has_minion(s, player):
        return True
    return False


def quiet_word_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let quiet_word be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_green_curse(s: State, player: int, this: int) -> bool:
    """Whether the effect of green_curse can be completed (duel/cards.yaml)."""
    if green_curse_has_minion(s, player):
        return True
    return False


def green_curse_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let green_curse be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def can_do_effect_of_mirror_pool(s: State, player: int, this: int) -> bool:
    """Whether the effect of mirror_pool can be completed (duel/cards.yaml)."""
    if mirror_pool_has_minion(s, player):
        return True
    return False


def mirror_pool_has_minion(s: State, player: int) -> bool:
    """Whether some minion would let mirror_pool be completed (duel/cards.yaml)."""
    for minion in s.metered(value_characters(s, player)):
        if s.design[minion] in MINION_DESIGNS:
            return True
    return False


def do_muster(s: State, player: int, n: int, sort: int) -> None:
    """The procedure muster (duel/game.yaml)."""
    do_muster_loop(s, player, sort, lesser(n, s.room(BOARD + player)))


def do_muster_loop(s: State, player: int, sort: int, times: int) -> None:
    """The procedure muster, at the top of a loop (duel/game.yaml)."""
    if times > 0:
        times -= 1
        minion = s.create(sort, BOX)
        s.stack.append(("do_muster_then", (player, sort, minion, times)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_muster_then(s: State, player: int, sort: int, minion: int, times: int) -> None:
    """The procedure muster, continued (duel/game.yaml)."""
    s.stack.append(("do_muster_loop", (player, sort, times)))
    do_summon(s, player, minion)


def do_effect_default(s: State, player: int, piece: int) -> None:
    """For a design with no effect (duel/game.yaml)."""


def effect_of_insight(s: State, player: int, this: int) -> None:
    """The effect of insight (duel/cards.yaml)."""
    do_draw(s, player, 2)


def effect_of_ember_dart(s: State, player: int, this: int) -> None:
    """The effect of ember_dart (duel/cards.yaml)."""
    s.ask(player, ember_dart_character_options(s, player), "ember_dart_character_chosen", (player, this))


def ember_dart_character_chosen(s: State, action: int, character: int, player: int, this: int) -> None:
    """The effect of ember_dart, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_strike(s, player, this, 2, character)


def ember_dart_character_options(s: State, player: int) -> Options:
    """The options for ember_dart_character (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for character in s.metered(value_characters(s, player)):
        design = s.design[character]
        if design in CHARACTER_DESIGNS:
            found.append(character)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_found_purse(s: State, player: int, this: int) -> None:
    """The effect of found_purse (duel/cards.yaml)."""
    s.mana[player] += 1
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_hot_temper(s: State, player: int, this: int) -> None:
    """The effect of hot_temper (duel/cards.yaml)."""
    s.ask(player, hot_temper_character_options(s, player), "hot_temper_character_chosen", (player,))


def hot_temper_character_chosen(s: State, action: int, character: int, player: int) -> None:
    """The effect of hot_temper, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.record("hot_temper lasts", (player, character), (character,))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def hot_temper_character_options(s: State, player: int) -> Options:
    """The options for hot_temper_character (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for character in s.contents[BOARD + player]:
        design = s.design[character]
        if design in CHARACTER_DESIGNS:
            found.append(character)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def effect_of_safe_conduct(s: State, player: int, this: int) -> None:
    """The effect of safe_conduct (duel/cards.yaml)."""
    s.ask(player, safe_conduct_minion_options(s, player), "safe_conduct_minion_chosen", (player,))


def safe_conduct_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of safe_conduct, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.record("safe_conduct lasts", (player, minion), (minion,))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def safe_conduct_minion_options(s: State, player: int) -> Options:
    """The options for safe_conduct_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.contents[BOARD + player]:
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def effect_of_crib_notes(s: State, player: int, this: int) -> None:
    """The effect of crib_notes (duel/cards.yaml)."""
    s.record("crib_notes lasts", (player,), ())
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_creeping_rust(s: State, player: int, this: int) -> None:
    """The effect of creeping_rust (duel/cards.yaml)."""
    s.ask(player, creeping_rust_minion_options(s, player), "creeping_rust_minion_chosen", (player,))


def creeping_rust_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of creeping_rust, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.record("creeping_rust lasts", (player, minion), (minion,))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def creeping_rust_minion_options(s: State, player: int) -> Options:
    """The options for creeping_rust_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_pocket_size(s: State, player: int, this: int) -> None:
    """The effect of pocket_size (duel/cards.yaml)."""
    s.ask(player, pocket_size_minion_options(s, player), "pocket_size_minion_chosen", (player,))


def pocket_size_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of pocket_size, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.record("pocket_size lasts", (player, minion), (minion,))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def pocket_size_minion_options(s: State, player: int) -> Options:
    """The options for pocket_size_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_rented_plate(s: State, player: int, this: int) -> None:
    """The effect of rented_plate (duel/cards.yaml)."""
    before = s.armor[player]
    s.armor[player] += 6
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    s.stack.append(("effect_of_rented_plate_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_rented_plate_then(s: State, player: int) -> None:
    """The effect of rented_plate, continued (duel/cards.yaml)."""
    s.record("rented_plate lasts", (player,), ())


def effect_of_paper_legion(s: State, player: int, this: int) -> None:
    """The effect of paper_legion (duel/cards.yaml)."""
    s.ask(player, paper_legion_minion_options(s, player), "paper_legion_minion_chosen", (player,))


def paper_legion_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of paper_legion, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.reveal((minion,))
        s.stack.append(("effect_of_paper_legion_then", (player, minion)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_paper_legion_then(s: State, player: int, minion: int) -> None:
    """The effect of paper_legion, continued (duel/cards.yaml)."""
    s.stack.append(("effect_of_paper_legion_then_2", (player, minion)))
    do_summon(s, player, minion)


def effect_of_paper_legion_then_2(s: State, player: int, minion: int) -> None:
    """The effect of paper_legion, continued (duel/cards.yaml)."""
    s.record("paper_legion lasts", (player, minion), (minion,))


def paper_legion_minion_options(s: State, player: int) -> Options:
    """The options for paper_legion_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.contents[HAND + player]:
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES, found, player)
    return options


def effect_of_rising_chant(s: State, player: int, this: int) -> None:
    """The effect of rising_chant (duel/cards.yaml)."""
    before = s.armor[player]
    count = 0
    found: list[int] = []
    for entry in s.entries("play in this turn"):
        s.spend_steps(1)
        if (
            s.recorded("play in this turn", entry, 0) == player
            and s.recorded("play in this turn", entry, 1) != NOTHING
        ):
            found.append(s.recorded("play in this turn", entry, 1))
    for spell in s.metered(tuple(found)):
        if s.design_of(spell) in SPELL_DESIGNS:
            count += 1
    s.armor[player] = greater(0, s.armor[player] + 2 * count)
    if s.armor[player] != before:
        when_armor_has_changed(s, player, player, s.armor[player] - before)
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_old_grudge(s: State, player: int, this: int) -> None:
    """The effect of old_grudge (duel/cards.yaml)."""
    total = 0
    for entry in s.entries("armor increases in last turn"):
        s.spend_steps(3)
        if (
            s.recorded("armor increases in last turn", entry, 4) == value_enemy(s, player)
            and s.recorded("armor increases in last turn", entry, 1) == value_enemy(s, player)
        ):
            total += s.recorded("armor increases in last turn", entry, 3)
    do_strike(s, player, this, total, value_enemy_champion(s, player))


def value_enemy_champion(s: State, player: int) -> int:
    """The value enemy_champion (duel/game.yaml)."""
    return value_champion(s, value_enemy(s, player))


def effect_of_clean_slate(s: State, player: int, this: int) -> None:
    """The effect of clean_slate (duel/cards.yaml)."""
    pool = s.contents[HAND + player]
    chosen: tuple[int, ...] = ()
    effect_of_clean_slate_loop(s, player, pool, chosen, False)


def effect_of_clean_slate_loop(
    s: State, player: int, pool: tuple[int, ...], chosen: tuple[int, ...], is_over: bool
) -> None:
    """The effect of clean_slate, at the top of a loop (duel/cards.yaml)."""
    if not is_over and pool:
        s.ask(
            player,
            clean_slate_card_options(s, player, pool),
            "clean_slate_card_chosen",
            (player, pool, chosen, is_over),
        )
        return
    those = chosen
    that_many = len(chosen)
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    effect_of_clean_slate_loop_2(s, player, that_many, tuple(found))


def clean_slate_card_chosen(
    s: State,
    action: int,
    card: int,
    player: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    is_over: bool,
) -> None:
    """The effect of clean_slate, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (card,))
        pool = without_one(card, pool)
    effect_of_clean_slate_loop(s, player, pool, chosen, is_over)


def effect_of_clean_slate_loop_2(s: State, player: int, that_many: int, remaining: tuple[int, ...]) -> None:
    """The effect of clean_slate, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("effect_of_clean_slate_loop_2", (player, that_many, remaining)))
        do_discard(s, player, piece)
    else:
        do_draw(s, player, that_many)


def clean_slate_card_options(s: State, player: int, pool: tuple[int, ...]) -> Options:
    """The options for clean_slate_card (duel/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, pool, player)
    options[PASS] = 0
    return options


def effect_of_roll_call(s: State, player: int, this: int) -> None:
    """The effect of roll_call (duel/cards.yaml)."""
    shown: tuple[int, ...] = ()
    fitting: tuple[int, ...] = ()
    is_over = False
    for _ in forever():
        s.spend_steps(1)
        if not (not is_over and len(fitting) < 1):
            break
        if without(s.contents[DECK + player], shown):
            items = without(s.contents[DECK + player], shown)
            minion = items[-1] if items else NOTHING
            s.reveal((minion,))
            shown = joined(shown, (minion,))
            if s.design_of(minion) in MINION_DESIGNS:
                fitting = joined(fitting, (minion,))
        else:
            is_over = True
    those = fitting
    rest = without(shown, fitting)
    s.stack.append(("effect_of_roll_call_then", (player, those, rest)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_roll_call_then(s: State, player: int, those: tuple[int, ...], rest: tuple[int, ...]) -> None:
    """The effect of roll_call, continued (duel/cards.yaml)."""
    moved = those
    rest = without(rest, moved)
    found: list[int] = []
    for piece in s.metered(moved):
        if piece != NOTHING:
            found.append(piece)
    pieces = tuple(found)
    found_piece: list[int] = []
    for piece in s.metered(pieces):
        found_piece.append(s.place[piece])
    sources = tuple(found_piece)
    unreplaced: tuple[int, ...] = ()
    effect_of_roll_call_loop(s, player, rest, pieces, sources, unreplaced, pieces)


def effect_of_roll_call_loop(
    s: State,
    player: int,
    rest: tuple[int, ...],
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    remaining: tuple[int, ...],
) -> None:
    """The effect of roll_call, at the top of a loop (duel/cards.yaml)."""
    s.spend_steps(41)
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            source = item_at(position_in(piece, pieces), sources)
            if source != HAND + player:
                s.stack.append(
                    (
                        "effect_of_roll_call_then_2",
                        (player, rest, pieces, sources, unreplaced, piece, remaining),
                    )
                )
                when_a_piece_would_move(s, player, piece, source, HAND + player)
            else:
                effect_of_roll_call_then_2(s, player, rest, pieces, sources, unreplaced, piece, remaining)
        else:
            effect_of_roll_call_then_2(s, player, rest, pieces, sources, unreplaced, piece, remaining)
    else:
        found: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                found.append(piece)
        moving = tuple(found)
        s.move_all(moving, HAND + player)
        effect_of_roll_call_loop_2(s, player, rest, pieces, sources, moving)


def effect_of_roll_call_then_2(
    s: State,
    player: int,
    rest: tuple[int, ...],
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    piece: int,
    remaining: tuple[int, ...],
) -> None:
    """The effect of roll_call, continued (duel/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
    else:
        unreplaced = joined(unreplaced, (piece,))
    s.stack.append(("effect_of_roll_call_loop", (player, rest, pieces, sources, unreplaced, remaining)))


def effect_of_roll_call_loop_2(
    s: State,
    player: int,
    rest: tuple[int, ...],
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    remaining: tuple[int, ...],
) -> None:
    """The effect of roll_call, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != HAND + player:
            s.stack.append(("effect_of_roll_call_loop_2", (player, rest, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, HAND + player)
        else:
            s.stack.append(("effect_of_roll_call_loop_2", (player, rest, pieces, sources, remaining)))
    else:
        s.stack.append(("effect_of_roll_call_then_3", (player, rest)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_roll_call_then_3(s: State, player: int, rest: tuple[int, ...]) -> None:
    """The effect of roll_call, continued (duel/cards.yaml)."""
    moved = rest
    rest = without(rest, moved)
    found: list[int] = []
    for piece in s.metered(moved):
        if piece != NOTHING:
            found.append(piece)
    pieces = tuple(found)
    found_piece: list[int] = []
    for piece in s.metered(pieces):
        found_piece.append(s.place[piece])
    sources = tuple(found_piece)
    unreplaced: tuple[int, ...] = ()
    effect_of_roll_call_loop_3(s, player, pieces, sources, unreplaced, pieces)


def effect_of_roll_call_loop_3(
    s: State,
    player: int,
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    remaining: tuple[int, ...],
) -> None:
    """The effect of roll_call, at the top of a loop (duel/cards.yaml)."""
    s.spend_steps(41)
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
            source = item_at(position_in(piece, pieces), sources)
            if source != DECK + player:
                s.stack.append(
                    ("effect_of_roll_call_then_4", (player, pieces, sources, unreplaced, piece, remaining))
                )
                when_a_piece_would_move(s, player, piece, source, DECK + player)
            else:
                effect_of_roll_call_then_4(s, player, pieces, sources, unreplaced, piece, remaining)
        else:
            effect_of_roll_call_then_4(s, player, pieces, sources, unreplaced, piece, remaining)
    else:
        found: list[int] = []
        for piece in s.metered(unreplaced):
            if s.lies_in(piece, item_at(position_in(piece, pieces), sources)):
                found.append(piece)
        moving = tuple(found)
        s.move_all(moving, DECK + player, under=True)
        effect_of_roll_call_loop_4(s, player, pieces, sources, moving)


def effect_of_roll_call_then_4(
    s: State,
    player: int,
    pieces: tuple[int, ...],
    sources: tuple[int, ...],
    unreplaced: tuple[int, ...],
    piece: int,
    remaining: tuple[int, ...],
) -> None:
    """The effect of roll_call, continued (duel/cards.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
    else:
        unreplaced = joined(unreplaced, (piece,))
    s.stack.append(("effect_of_roll_call_loop_3", (player, pieces, sources, unreplaced, remaining)))


def effect_of_roll_call_loop_4(
    s: State, player: int, pieces: tuple[int, ...], sources: tuple[int, ...], remaining: tuple[int, ...]
) -> None:
    """The effect of roll_call, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        source = item_at(position_in(piece, pieces), sources)
        if source != DECK + player:
            s.stack.append(("effect_of_roll_call_loop_4", (player, pieces, sources, remaining)))
            when_a_piece_has_moved(s, player, piece, source, DECK + player)
        else:
            s.stack.append(("effect_of_roll_call_loop_4", (player, pieces, sources, remaining)))
    else:
        when_the_table_has_changed(s, item_at(1, s.config.players))


def effect_of_thin_the_ranks(s: State, player: int, this: int) -> None:
    """The effect of thin_the_ranks (duel/cards.yaml)."""
    acting_player = known(value_enemy(s, player))
    found: list[int] = []
    for minion in s.contents[BOARD + acting_player]:
        if s.design[minion] in MINION_DESIGNS:
            found.append(minion)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    wanted = len(pool) - 2
    effect_of_thin_the_ranks_loop(s, acting_player, pool, chosen, wanted, False)


def effect_of_thin_the_ranks_loop(
    s: State, player: int, pool: tuple[int, ...], chosen: tuple[int, ...], wanted: int, is_over: bool
) -> None:
    """The effect of thin_the_ranks, at the top of a loop (duel/cards.yaml)."""
    if not is_over and len(chosen) < wanted and pool:
        s.ask(
            player,
            thin_the_ranks_minion_options(s, player, pool),
            "thin_the_ranks_minion_chosen",
            (player, pool, chosen, wanted, is_over),
        )
        return
    those = chosen
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    effect_of_thin_the_ranks_loop_2(s, player, tuple(found))


def thin_the_ranks_minion_chosen(
    s: State,
    action: int,
    minion: int,
    player: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    wanted: int,
    is_over: bool,
) -> None:
    """The effect of thin_the_ranks, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (minion,))
        pool = without_one(minion, pool)
    effect_of_thin_the_ranks_loop(s, player, pool, chosen, wanted, is_over)


def effect_of_thin_the_ranks_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The effect of thin_the_ranks, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("effect_of_thin_the_ranks_loop_2", (player, remaining)))
        do_destroy(s, player, piece)


def thin_the_ranks_minion_options(s: State, player: int, pool: tuple[int, ...]) -> Options:
    """The options for thin_the_ranks_minion (duel/cards.yaml)."""
    options: Options = {}
    s.offer_pieces(options, PIECE_CHOICES_ACTION, pool, player)
    return options


def effect_of_stray_sparks(s: State, player: int, this: int) -> None:
    """The effect of stray_sparks (duel/cards.yaml)."""
    found: list[int] = []
    for character in s.contents[BOARD + value_enemy(s, player)]:
        if s.design[character] in CHARACTER_DESIGNS:
            found.append(character)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    is_over = False
    for _ in forever():
        s.spend_steps(1)
        if not (not is_over and len(chosen) < 2 and pool):
            break
        if pool:
            character = pool[s.below(len(pool))]
            chosen = joined(chosen, (character,))
            pool = without_one(character, pool)
        else:
            is_over = True
    those = chosen
    given = those
    found_piece: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found_piece.append(piece)
    effect_of_stray_sparks_loop(s, player, this, tuple(found_piece))


def effect_of_stray_sparks_loop(s: State, player: int, this: int, remaining: tuple[int, ...]) -> None:
    """The effect of stray_sparks, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("effect_of_stray_sparks_loop", (player, this, remaining)))
        do_strike(s, player, this, 2, piece)


def effect_of_second_muster(s: State, player: int, this: int) -> None:
    """The effect of second_muster (duel/cards.yaml)."""
    found: list[int] = []
    for minion in s.contents[GRAVEYARD + player]:
        if s.design[minion] in MINION_DESIGNS:
            found.append(minion)
    pool = tuple(found)
    chosen: tuple[int, ...] = ()
    owed = 5
    effect_of_second_muster_loop(s, player, pool, chosen, owed, False)


def effect_of_second_muster_loop(
    s: State, player: int, pool: tuple[int, ...], chosen: tuple[int, ...], owed: int, is_over: bool
) -> None:
    """The effect of second_muster, at the top of a loop (duel/cards.yaml)."""
    if not is_over and any_minion_for_second_muster(s, player, pool, owed):
        s.ask(
            player,
            second_muster_minion_options(s, player, pool, owed),
            "second_muster_minion_chosen",
            (player, pool, chosen, owed, is_over),
        )
        return
    those = chosen
    given = those
    found: list[int] = []
    for piece in s.metered(given):
        if piece != NOTHING:
            found.append(piece)
    effect_of_second_muster_loop_2(s, player, tuple(found))


def second_muster_minion_chosen(
    s: State,
    action: int,
    minion: int,
    player: int,
    pool: tuple[int, ...],
    chosen: tuple[int, ...],
    owed: int,
    is_over: bool,
) -> None:
    """The effect of second_muster, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        is_over = True
    else:
        chosen = joined(chosen, (minion,))
        pool = without_one(minion, pool)
        owed -= greater(0, value_cost(s, player, s.design_of(minion)))
    effect_of_second_muster_loop(s, player, pool, chosen, owed, is_over)


def effect_of_second_muster_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The effect of second_muster, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        piece = remaining[0]
        remaining = remaining[1:]
        s.stack.append(("effect_of_second_muster_loop_2", (player, remaining)))
        do_summon(s, player, piece)


def any_minion_for_second_muster(s: State, player: int, pool: tuple[int, ...], owed: int) -> bool:
    """`minions in graveyard` (duel/cards.yaml)."""
    for minion in s.metered(pool):
        if greater(0, value_cost(s, player, s.design_of(minion))) <= owed:
            return True
    return False


def second_muster_minion_options(s: State, player: int, pool: tuple[int, ...], owed: int) -> Options:
    """The options for second_muster_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(pool):
        if greater(0, value_cost(s, player, s.design_of(minion))) <= owed:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    options[PASS] = 0
    return options


def effect_of_tall_poppy(s: State, player: int, this: int) -> None:
    """The effect of tall_poppy (duel/cards.yaml)."""
    s.ask(player, tall_poppy_minion_options(s, player), "tall_poppy_minion_chosen", (player,))


def tall_poppy_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of tall_poppy, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_destroy(s, player, minion)


def tall_poppy_minion_options(s: State, player: int) -> Options:
    """The options for tall_poppy_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design not in MINION_DESIGNS:
            continue
        found_minion: list[int] = []
        for each_minion in s.metered(value_characters(s, player)):
            if s.design[each_minion] in MINION_DESIGNS:
                found_minion.append(value_attack(s, s.design[each_minion], each_minion))
        if value_attack(s, design, minion) == max(found_minion, default=0):
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_three_roads(s: State, player: int, this: int) -> None:
    """The effect of three_roads (duel/cards.yaml)."""
    taken: tuple[int, ...] = ()
    effect_of_three_roads_loop(s, player, taken, False)


def effect_of_three_roads_loop(s: State, player: int, taken: tuple[int, ...], is_over: bool) -> None:
    """The effect of three_roads, at the top of a loop (duel/cards.yaml)."""
    if not is_over and len(taken) < 2:
        s.ask(
            player,
            three_roads_choice_options(s, taken),
            "three_roads_choice_chosen",
            (player, taken, is_over),
        )


def three_roads_choice_chosen(
    s: State, action: int, chosen: int, player: int, taken: tuple[int, ...], is_over: bool
) -> None:
    """The effect of three_roads, once the player has chosen (duel/cards.yaml)."""
    if action == PASS:
        is_over = True
        effect_of_three_roads_loop(s, player, taken, is_over)
    elif action < SHELTER_ACTIONS:
        taken = joined(taken, (0,))
        s.stack.append(("effect_of_three_roads_loop", (player, taken, is_over)))
        do_draw(s, player, 1)
    elif action < PLANT_ACTIONS:
        taken = joined(taken, (1,))
        before = s.armor[player]
        s.armor[player] += 4
        if s.armor[player] != before:
            when_armor_has_changed(s, player, player, s.armor[player] - before)
        s.stack.append(("effect_of_three_roads_loop", (player, taken, is_over)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        taken = joined(taken, (2,))
        s.stack.append(("effect_of_three_roads_loop", (player, taken, is_over)))
        do_muster(s, player, 2, SAPLING)


def three_roads_choice_options(s: State, taken: tuple[int, ...]) -> Options:
    """The options for three_roads_choice (duel/cards.yaml)."""
    options: Options = {}
    if 0 not in taken:
        options[STUDY_ACTIONS] = 0
    if 1 not in taken:
        options[SHELTER_ACTIONS] = 0
    if 2 not in taken:
        options[PLANT_ACTIONS] = 0
    return options


def effect_of_stolen_hour(s: State, player: int, this: int) -> None:
    """The effect of stolen_hour (duel/cards.yaml)."""
    s.record("extra turn", (player,), ())


def effect_of_long_sleep(s: State, player: int, this: int) -> None:
    """The effect of long_sleep (duel/cards.yaml)."""
    s.stack.append(("effect_of_long_sleep_then", (player,)))
    do_heal(s, player, 15, value_champion(s, player))


def effect_of_long_sleep_then(s: State, player: int) -> None:
    """The effect of long_sleep, continued (duel/cards.yaml)."""
    s.record("skip turn", (player,), ())


def effect_of_gag_order(s: State, player: int, this: int) -> None:
    """The effect of gag_order (duel/cards.yaml)."""
    s.ask(player, gag_order_minion_options(s, player), "gag_order_minion_chosen", (player,))


def gag_order_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of gag_order, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        s.record("gag_order lasts", (player, minion), (minion,))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def gag_order_minion_options(s: State, player: int) -> Options:
    """The options for gag_order_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_quiet_word(s: State, player: int, this: int) -> None:
    """The effect of quiet_word (duel/cards.yaml)."""
    s.ask(player, quiet_word_minion_options(s, player), "quiet_word_minion_chosen", (player,))


def quiet_word_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of quiet_word, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_silence(s, player, minion)


def quiet_word_minion_options(s: State, player: int) -> Options:
    """The options for quiet_word_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_green_curse(s: State, player: int, this: int) -> None:
    """The effect of green_curse (duel/cards.yaml)."""
    s.ask(player, green_curse_minion_options(s, player), "green_curse_minion_chosen", (player,))


def green_curse_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of green_curse, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_transform(s, player, minion, SAPLING)


def green_curse_minion_options(s: State, player: int) -> Options:
    """The options for green_curse_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def effect_of_mirror_pool(s: State, player: int, this: int) -> None:
    """The effect of mirror_pool (duel/cards.yaml)."""
    s.ask(player, mirror_pool_minion_options(s, player), "mirror_pool_minion_chosen", (player,))


def mirror_pool_minion_chosen(s: State, action: int, minion: int, player: int) -> None:
    """The effect of mirror_pool, once the player has chosen (duel/cards.yaml)."""
    if action != PASS:
        do_copy(s, player, minion)


def mirror_pool_minion_options(s: State, player: int) -> Options:
    """The options for mirror_pool_minion (duel/cards.yaml)."""
    options: Options = {}
    found: list[int] = []
    for minion in s.metered(value_characters(s, player)):
        design = s.design[minion]
        if design in MINION_DESIGNS:
            found.append(minion)
    s.offer_pieces(options, PIECE_CHOICES_ACTION, found, player)
    return options


def do_hurt_as_usual(s: State, player: int, n: int, target: int) -> None:
    """The usual hurt as usual (duel/game.yaml)."""
    # lens_grinder (duel/cards.yaml)
    found: list[int] = []
    for this in s.lasting[player].get(LENS_GRINDER, ()):
        if value_in_force(s, this):
            found.append(this)
    do_hurt_as_usual_loop(s, player, n, target, tuple(found))


def do_hurt_as_usual_loop(s: State, player: int, n: int, target: int, remaining: tuple[int, ...]) -> None:
    """The usual hurt as usual, at the top of a loop (duel/cards.yaml)."""
    if remaining:
        this = remaining[0]
        remaining = remaining[1:]
        if (
            (
                s.recorded("cast under way", s.latest_entry("cast under way"), 0)
                if s.latest_entry("cast under way") != 0
                else NOTHING
            )
            == player
        ):
            if any_entry_for_lens_grinder(s, this):
                s.stack.append(("do_hurt_as_usual_loop", (player, n, target, remaining)))
            else:
                s.stack.append(("do_hurt_as_usual_then", ()))
                lens_grinder_instead_of_hurt_2(s, player, n, target, this)
        else:
            s.stack.append(("do_hurt_as_usual_loop", (player, n, target, remaining)))
    else:
        # hurt (duel/game.yaml)
        if n <= 0 or not s.is_in_play(target):
            return
        blocked = lesser(n, s.armor[s.holder(target)]) if s.design_of(target) in HERO_DESIGNS else 0
        subject = s.holder(target)
        before = s.armor[subject]
        s.armor[subject] = greater(0, s.armor[subject] - blocked)
        if s.armor[subject] != before:
            when_armor_has_changed(s, player, subject, s.armor[subject] - before)
        s.stack.append(("do_hurt_as_usual_then_2", (player, n, target, blocked)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_hurt_as_usual_then(s: State) -> None:
    """The usual hurt as usual, continued (duel/cards.yaml)."""
    s.strike("lens_grinder is replacing", s.latest_entry("lens_grinder is replacing"))


def do_hurt_as_usual_then_2(s: State, player: int, n: int, target: int, blocked: int) -> None:
    """The usual hurt as usual, continued (duel/game.yaml)."""
    amount = n - blocked
    s.stack.append(("do_hurt_as_usual_then_3", (player, target, amount)))
    when_damage_would_change(s, player, target, amount)


def do_hurt_as_usual_then_3(s: State, player: int, target: int, amount: int) -> None:
    """The usual hurt as usual, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_hurt_as_usual_then_4(s)
        return
    before = s.damage[target]
    s.damage[target] = greater(0, s.damage[target] + amount)
    if s.damage[target] != before:
        s.stack.append(("do_hurt_as_usual_then_4", ()))
        when_damage_has_changed(s, player, target, s.damage[target] - before)
    else:
        do_hurt_as_usual_then_4(s)


def do_hurt_as_usual_then_4(s: State) -> None:
    """The usual hurt as usual, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def any_entry_for_lens_grinder(s: State, this: int) -> bool:
    """`instead of hurt if during your cast` (duel/cards.yaml)."""
    for entry in s.entries("lens_grinder is replacing"):
        s.spend_steps(1)
        if s.recorded("lens_grinder is replacing", entry, 0) == this:
            return True
    return False


def lens_grinder_instead_of_hurt_2(s: State, player: int, n: int, target: int, this: int) -> None:
    """What lens_grinder does instead of hurt (duel/cards.yaml)."""
    s.record("lens_grinder is replacing", (this,), ())
    s.stack.append(("do_hurt_as_usual", (player, n + 1, target)))


def do_heal(s: State, player: int, n: int, target: int) -> None:
    """The procedure heal (duel/game.yaml)."""
    s.stack.append(("do_heal_then", (player, n, target)))
    when_damage_would_change(s, player, target, -n)


def do_heal_then(s: State, player: int, n: int, target: int) -> None:
    """The procedure heal, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_heal_then_2(s)
        return
    before = s.damage[target]
    s.damage[target] = greater(0, s.damage[target] - n)
    if s.damage[target] != before:
        s.stack.append(("do_heal_then_2", ()))
        when_damage_has_changed(s, player, target, s.damage[target] - before)
    else:
        do_heal_then_2(s)


def do_heal_then_2(s: State) -> None:
    """The procedure heal, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_discard(s: State, player: int, card: int) -> None:
    """The procedure discard (duel/game.yaml)."""
    s.spend_steps(41)
    piece = card
    place = GRAVEYARD + s.holder(card)
    if piece != NOTHING:
        source = s.place[piece]
        if source != place:
            s.stack.append(("do_discard_then", (player, piece, place, source)))
            when_a_piece_would_move(s, player, piece, source, place)
        else:
            do_discard_then(s, player, piece, place, source)
    else:
        do_discard_then_2(s)


def do_discard_then(s: State, player: int, piece: int, place: int, source: int) -> None:
    """The procedure discard, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_discard_then_2(s)
        return
    s.move(piece, place)
    if source != place:
        s.stack.append(("do_discard_then_2", ()))
        when_a_piece_has_moved(s, player, piece, source, place)
    else:
        do_discard_then_2(s)


def do_discard_then_2(s: State) -> None:
    """The procedure discard, continued (duel/game.yaml)."""
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_silence(s: State, player: int, minion: int) -> None:
    """The procedure silence (duel/game.yaml)."""
    s.record(
        "silence lasts",
        (
            player,
            minion,
            value_attack(s, s.design_of(minion), NOTHING),
            value_health(s, s.design_of(minion), NOTHING),
        ),
        (minion,),
    )
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_transform(s: State, player: int, minion: int, sort: int) -> None:
    """The procedure transform (duel/game.yaml)."""
    s.transform(minion, sort)
    s.stack.append(("do_transform_then", (player, minion, sort)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_transform_then(s: State, player: int, minion: int, sort: int) -> None:
    """The procedure transform, continued (duel/game.yaml)."""
    s.stack.append(("do_transform_then_2", (player, minion, sort)))
    when_damage_would_change(s, player, minion, 0 - s.damage[minion])


def do_transform_then_2(s: State, player: int, minion: int, sort: int) -> None:
    """The procedure transform, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_transform_then_3(s, player, minion, sort)
        return
    before = s.damage[minion]
    s.damage[minion] = 0
    if s.damage[minion] != before:
        s.stack.append(("do_transform_then_3", (player, minion, sort)))
        when_damage_has_changed(s, player, minion, s.damage[minion] - before)
    else:
        do_transform_then_3(s, player, minion, sort)


def do_transform_then_3(s: State, player: int, minion: int, sort: int) -> None:
    """The procedure transform, continued (duel/game.yaml)."""
    s.stack.append(("do_transform_then_4", (player, minion, sort)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_transform_then_4(s: State, player: int, minion: int, sort: int) -> None:
    """The procedure transform, continued (duel/game.yaml)."""
    s.record(
        "transform lasts",
        (
            player,
            minion,
            sort,
            value_taunt(s, sort, NOTHING),
            value_charge(s, sort, NOTHING),
            value_attack(s, sort, NOTHING),
            value_health(s, sort, NOTHING),
        ),
        (minion,),
    )
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_copy(s: State, player: int, minion: int) -> None:
    """The procedure copy (duel/game.yaml)."""
    if s.room(BOARD + player) > 0:
        twin = s.create(s.design_of(minion), BOX)
        s.stack.append(("do_copy_then", (player, minion, twin)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def do_copy_then(s: State, player: int, minion: int, twin: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    s.record(
        "copy lasts",
        (
            player,
            minion,
            twin,
            value_in_force(s, minion),
            value_taunt(s, s.design_of(minion), minion),
            value_charge(s, s.design_of(minion), minion),
        ),
        joined((minion,), (twin,)),
    )
    s.stack.append(("do_copy_then_2", (player, minion, twin)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_copy_then_2(s: State, player: int, minion: int, twin: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    amount = s.damage[minion]
    s.stack.append(("do_copy_then_3", (player, minion, twin, amount)))
    when_damage_would_change(s, player, twin, amount - s.damage[twin])


def do_copy_then_3(s: State, player: int, minion: int, twin: int, amount: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    if s.latest_entry("replaced") != 0:
        s.strike_all("replaced")
        do_copy_then_4(s, player, minion, twin)
        return
    before = s.damage[twin]
    s.damage[twin] = greater(0, amount)
    if s.damage[twin] != before:
        s.stack.append(("do_copy_then_4", (player, minion, twin)))
        when_damage_has_changed(s, player, twin, s.damage[twin] - before)
    else:
        do_copy_then_4(s, player, minion, twin)


def do_copy_then_4(s: State, player: int, minion: int, twin: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    s.stack.append(("do_copy_then_5", (player, minion, twin)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_copy_then_5(s: State, player: int, minion: int, twin: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    s.stack.append(("do_copy_then_6", (player, minion, twin)))
    do_summon(s, player, twin)


def do_copy_then_6(s: State, player: int, minion: int, twin: int) -> None:
    """The procedure copy, continued (duel/game.yaml)."""
    do_boost(
        s,
        player,
        twin,
        value_attack(s, s.design_of(minion), minion) - value_attack(s, s.design_of(twin), twin),
        value_health(s, s.design_of(minion), minion) - value_health(s, s.design_of(twin), twin),
    )


def value_score(s: State, player: int) -> int:
    """The value score (duel/game.yaml)."""
    return (
        value_health(s, s.design_of(value_champion(s, player)), value_champion(s, player))
        - s.damage[value_champion(s, player)]
    )


def value_standing(s: State, player: int) -> tuple[int, ...]:
    """The value standing (duel/game.yaml)."""
    return (value_score(s, player),)


DO_DEATHRATTLE_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    ACORN_KEEPER: deathrattle_of_acorn_keeper,
}


DO_BATTLECRY_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    BONE_PICKER: battlecry_of_bone_picker,
    PRESS_SERGEANT: battlecry_of_press_sergeant,
    GRAVE_MIMIC: battlecry_of_grave_mimic,
}


CAN_DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], bool]]] = {
    EMBER_DART: can_do_effect_of_ember_dart,
    HOT_TEMPER: can_do_effect_of_hot_temper,
    SAFE_CONDUCT: can_do_effect_of_safe_conduct,
    CREEPING_RUST: can_do_effect_of_creeping_rust,
    POCKET_SIZE: can_do_effect_of_pocket_size,
    PAPER_LEGION: can_do_effect_of_paper_legion,
    TALL_POPPY: can_do_effect_of_tall_poppy,
    GAG_ORDER: can_do_effect_of_gag_order,
    QUIET_WORD: can_do_effect_of_quiet_word,
    GREEN_CURSE: can_do_effect_of_green_curse,
    MIRROR_POOL: can_do_effect_of_mirror_pool,
}


DO_EFFECT_BY_DESIGN: Final[dict[int, Callable[[State, int, int], None]]] = {
    INSIGHT: effect_of_insight,
    EMBER_DART: effect_of_ember_dart,
    FOUND_PURSE: effect_of_found_purse,
    HOT_TEMPER: effect_of_hot_temper,
    SAFE_CONDUCT: effect_of_safe_conduct,
    CRIB_NOTES: effect_of_crib_notes,
    CREEPING_RUST: effect_of_creeping_rust,
    POCKET_SIZE: effect_of_pocket_size,
    RENTED_PLATE: effect_of_rented_plate,
    PAPER_LEGION: effect_of_paper_legion,
    RISING_CHANT: effect_of_rising_chant,
    OLD_GRUDGE: effect_of_old_grudge,
    CLEAN_SLATE: effect_of_clean_slate,
    ROLL_CALL: effect_of_roll_call,
    THIN_THE_RANKS: effect_of_thin_the_ranks,
    STRAY_SPARKS: effect_of_stray_sparks,
    SECOND_MUSTER: effect_of_second_muster,
    TALL_POPPY: effect_of_tall_poppy,
    THREE_ROADS: effect_of_three_roads,
    STOLEN_HOUR: effect_of_stolen_hour,
    LONG_SLEEP: effect_of_long_sleep,
    GAG_ORDER: effect_of_gag_order,
    QUIET_WORD: effect_of_quiet_word,
    GREEN_CURSE: effect_of_green_curse,
    MIRROR_POOL: effect_of_mirror_pool,
}
