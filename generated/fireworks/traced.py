"""The rules of Fireworks, as in `rules.py` but with their workings recorded."""

# Plain loops are faster than generators, and the conditions keep the form that the designer gave them.
# ruff: noqa: RET504, RET505, RUF100, SIM102, SIM103, SIM108, SIM109, SIM110, SIM114, SIM212, SIM222, SIM223
# ruff: noqa: B007, F841, UP034

from typing import Final

from rulewright.runtime.operations import (
    NOTHING,
    Options,
    greater,
    item_at,
    lesser,
    numbers,
    offer_each,
    offer_numbers,
)

from .state import State
from .tables import (
    BLUE,
    COLOUR,
    DECK,
    DISCARD_ACTIONS,
    DISCARDS,
    DISPLAY,
    GREEN,
    HAND,
    HINT_COLOUR_ACTIONS,
    HINT_RANK_ACTIONS,
    NUMBER_CHOICES,
    PASS,
    PLAY_ACTIONS,
    RANK,
    RED,
    WHITE,
    WORD_CHOICES,
    YELLOW,
)

FINGERPRINT: Final = "f557760fee30ee22"


def do_draw(s: State, player: int) -> None:
    """The procedure draw (fireworks/game.yaml)."""
    s.trace.fire("draw")
    s.move(s.top(DECK), HAND + player)
    s.stack.append(("do_draw_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def do_draw_then(s: State, player: int) -> None:
    """The procedure draw, continued (fireworks/game.yaml)."""
    if not s.contents[DECK]:
        s.record("draw lasts", (player,), ())


def when_the_table_has_changed(s: State, first_player: int) -> None:
    """When the table has changed (fireworks/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("burnt_out has fired"):
        s.spend_steps(7)
        if not any_player_for_burnt_out(s, entry):
            found.append(entry)
    for entry in s.metered(tuple(found)):
        s.strike("burnt_out has fired", entry)
    found_entry: list[int] = []
    for entry in s.entries("grand_finale has fired"):
        s.spend_steps(7)
        if not any_player_for_burnt_out_2(s, entry):
            found_entry.append(entry)
    for entry in s.metered(tuple(found_entry)):
        s.strike("grand_finale has fired", entry)
    when_the_table_has_changed_loop(s, s.config.players)


def when_the_table_has_changed_loop(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, at the top of a loop (fireworks/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    if s.fuses == 0:
        if any_entry_for_burnt_out(s, player):
            when_the_table_has_changed_next(s, remaining)
        else:
            s.stack.append(("when_the_table_has_changed_next", (remaining,)))
            burnt_out_after_a_change(s, player)
    else:
        when_the_table_has_changed_next(s, remaining)


def when_the_table_has_changed_next(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, on to the next player (fireworks/game.yaml)."""
    if remaining:
        s.stack.append(("when_the_table_has_changed_loop", (remaining,)))
    else:
        when_the_table_has_changed_loop_2(s, s.config.players)


def when_the_table_has_changed_loop_2(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, at the top of a loop (fireworks/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    if len(s.contents[DISPLAY]) == 25:
        if any_entry_for_grand_finale(s, player):
            when_the_table_has_changed_next_2(s, remaining)
        else:
            s.stack.append(("when_the_table_has_changed_next_2", (remaining,)))
            grand_finale_after_a_change(s, player)
    else:
        when_the_table_has_changed_next_2(s, remaining)


def when_the_table_has_changed_next_2(s: State, remaining: tuple[int, ...]) -> None:
    """When the table has changed, on to the next player (fireworks/game.yaml)."""
    if remaining:
        s.stack.append(("when_the_table_has_changed_loop_2", (remaining,)))


def any_player_for_burnt_out(s: State, entry: int) -> bool:
    """`as soon as fuses is 0` (fireworks/game.yaml)."""
    for player in s.config.players:
        if s.fuses == 0 and s.recorded("burnt_out has fired", entry, 0) == player:
            return True
    return False


def any_player_for_burnt_out_2(s: State, entry: int) -> bool:
    """`as soon as size of display is 25` (fireworks/game.yaml)."""
    display = s.contents[DISPLAY]
    for player in s.config.players:
        if len(display) == 25 and s.recorded("grand_finale has fired", entry, 0) == player:
            return True
    return False


def any_entry_for_burnt_out(s: State, player: int) -> bool:
    """`as soon as fuses is 0` (fireworks/game.yaml)."""
    for entry in s.entries("burnt_out has fired"):
        s.spend_steps(1)
        if s.recorded("burnt_out has fired", entry, 0) == player:
            return True
    return False


def burnt_out_after_a_change(s: State, player: int) -> None:
    """What burnt_out does after a change (fireworks/game.yaml)."""
    s.trace.fire("burnt_out")
    s.record("burnt_out has fired", (player,), ())
    found: list[int] = []
    for other in s.config.players:
        if value_own_team(s) != value_own_team(s):
            found.append(other)
    rivals = tuple(found)
    s.record("the game is decided", (rivals, "rules", "burnt_out"), ())
    s.stack.clear()  # the game is over


def value_own_team(s: State) -> int:
    """The value own team (fireworks/game.yaml)."""
    return s.trace.step("own team", 0, 1)


def any_entry_for_grand_finale(s: State, player: int) -> bool:
    """`as soon as size of display is 25` (fireworks/game.yaml)."""
    for entry in s.entries("grand_finale has fired"):
        s.spend_steps(1)
        if s.recorded("grand_finale has fired", entry, 0) == player:
            return True
    return False


def grand_finale_after_a_change(s: State, player: int) -> None:
    """What grand_finale does after a change (fireworks/game.yaml)."""
    s.trace.fire("grand_finale")
    s.record("grand_finale has fired", (player,), ())
    s.record("the game is decided", ((player,), "rules", "grand_finale"), ())
    s.stack.clear()  # the game is over


def phase_game(s: State, player: int) -> None:
    """The phase game (fireworks/game.yaml)."""
    s.phase = "game"
    s.stack.append(("phase_game_then", ()))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_then(s: State) -> None:
    """The phase game, continued (fireworks/game.yaml)."""
    s.trace.fire("game")
    s.shuffle(DECK)
    s.phase = "game"
    s.stack.append(("phase_game_then_2", ()))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_then_2(s: State) -> None:
    """The phase game, continued (fireworks/game.yaml)."""
    phase_game_loop(s, s.config.players)


def phase_game_loop(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (fireworks/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.move_all(s.top_few(value_hand_size(s), DECK), HAND + player)
    s.phase = "game"
    s.stack.append(("phase_game_next", (remaining,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def phase_game_next(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (fireworks/game.yaml)."""
    if remaining:
        phase_game_loop(s, remaining)
    else:
        phase_game_loop_2(s)


def phase_game_loop_2(s: State) -> None:
    """The phase game, at the top of a loop (fireworks/game.yaml)."""
    phase_game_loop_3(s, s.config.players)


def phase_game_loop_3(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, at the top of a loop (fireworks/game.yaml)."""
    player = remaining[0]
    remaining = remaining[1:]
    s.stack.append(("phase_game_next_2", (remaining,)))
    phase_turn(s, player)


def phase_game_next_2(s: State, remaining: tuple[int, ...]) -> None:
    """The phase game, on to the next player (fireworks/game.yaml)."""
    if remaining:
        phase_game_loop_3(s, remaining)
    else:
        phase_game_loop_2(s)


def value_hand_size(s: State) -> int:
    """The value hand_size (fireworks/game.yaml)."""
    s.trace.fire("hand_size")
    return s.trace.step("hand_size", 1, 5 if len(s.config.players) < 4 else 4)


def phase_turn(s: State, player: int) -> None:
    """The phase turn (fireworks/game.yaml)."""
    s.trace.began(s, "turn", player)
    s.record("turn under way", (player,), ())
    s.stack.append(("phase_turn_loop", (player,)))
    turn_itself(s, player)


def phase_turn_loop(s: State, player: int) -> None:
    """The phase turn, at the top of a loop (fireworks/game.yaml)."""
    found: list[int] = []
    for entry in s.entries("draw lasts"):
        s.spend_steps(1)
        if (
            entry < s.latest_entry("turn under way")
            and s.recorded("draw lasts", entry, 0)
            == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
        ):
            found.append(entry)
    if tuple(found):
        found_entry: list[int] = []
        for entry in s.entries("draw lasts"):
            s.spend_steps(1)
            if (
                entry < s.latest_entry("turn under way")
                and s.recorded("draw lasts", entry, 0)
                == s.recorded("turn under way", s.latest_entry("turn under way"), 0)
            ):
                found_entry.append(entry)
        phase_turn_loop_2(s, player, tuple(found_entry))
    else:
        s.strike("turn under way", s.latest_entry("turn under way"))


def phase_turn_loop_2(s: State, player: int, remaining: tuple[int, ...]) -> None:
    """The phase turn, at the top of a loop (fireworks/game.yaml)."""
    if remaining:
        entry = remaining[0]
        remaining = remaining[1:]
        s.phase = "turn"
        s.stack.append(("phase_turn_loop_2", (player, remaining)))
        when_a_delay_until_the_end_of_turn_is_due(s, player, entry)
    else:
        s.stack.append(("phase_turn_loop", (player,)))


def turn_itself(s: State, player: int) -> None:
    """The phase turn itself (fireworks/game.yaml)."""
    s.trace.fire("turn")
    s.phase = "turn"
    s.ask(player, turn_action_options(s, player), "turn_action_chosen", (player,))


def turn_action_chosen(s: State, action: int, chosen: int, player: int) -> None:
    """The phase turn itself, once the player has chosen (fireworks/game.yaml)."""
    if action == PASS:
        return
    if action < DISCARD_ACTIONS:
        s.phase = "turn"
        action_play(s, player, chosen)
    elif action < HINT_COLOUR_ACTIONS:
        s.phase = "turn"
        action_discard(s, player, chosen)
    elif action < HINT_RANK_ACTIONS:
        s.phase = "turn"
        action_hint_colour(s, player, chosen)
    else:
        s.phase = "turn"
        action_hint_rank(s, player, chosen)


def turn_action_options(s: State, player: int) -> Options:
    """The options for turn_action (fireworks/game.yaml)."""
    options: Options = {}
    offer_play(s, options, player)
    offer_discard(s, options, player)
    offer_hint_colour(s, options, player)
    offer_hint_rank(s, options, player)
    return options


def action_play(s: State, player: int, position: int) -> None:
    """The action play (fireworks/game.yaml)."""
    pieces = s.contents[HAND + player]
    card = item_at(position, pieces)
    s.trace.fire("play")
    s.reveal((card,))
    s.stack.append(("action_play_then", (player, card)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then(s: State, player: int, card: int) -> None:
    """The action play, continued (fireworks/game.yaml)."""
    if RANK[s.design[card]] == value_height(s, COLOUR[s.design[card]]) + 1:
        s.move(card, DISPLAY)
        s.stack.append(("action_play_then_2", (player, card)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        s.move(card, DISCARDS)
        s.stack.append(("action_play_then_3", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then_2(s: State, player: int, card: int) -> None:
    """The action play, continued (fireworks/game.yaml)."""
    if RANK[s.design[card]] == 5:
        s.clues = lesser(8, s.clues + 1)
        s.trace.counted(s, "clues", "play")
        s.stack.append(("action_play_then_4", (player,)))
        when_the_table_has_changed(s, item_at(1, s.config.players))
    else:
        action_play_then_4(s, player)


def action_play_then_3(s: State, player: int) -> None:
    """The action play, continued (fireworks/game.yaml)."""
    s.fuses = greater(0, s.fuses - 1)
    s.trace.counted(s, "fuses", "play")
    s.stack.append(("action_play_then_4", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_play_then_4(s: State, player: int) -> None:
    """The action play, continued (fireworks/game.yaml)."""
    do_draw(s, player)


def value_height(s: State, colour: int) -> int:
    """The value height (fireworks/game.yaml)."""
    s.trace.fire("height")
    count = 0
    for card in s.contents[DISPLAY]:
        if COLOUR[s.design[card]] == colour:
            count += 1
    return s.trace.step("height", 2, count)


def action_discard(s: State, player: int, position: int) -> None:
    """The action discard (fireworks/game.yaml)."""
    pieces = s.contents[HAND + player]
    card = item_at(position, pieces)
    s.trace.fire("discard")
    s.move(card, DISCARDS)
    s.stack.append(("action_discard_then", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_discard_then(s: State, player: int) -> None:
    """The action discard, continued (fireworks/game.yaml)."""
    s.clues = lesser(8, s.clues + 1)
    s.trace.counted(s, "clues", "discard")
    s.stack.append(("action_discard_then_2", (player,)))
    when_the_table_has_changed(s, item_at(1, s.config.players))


def action_discard_then_2(s: State, player: int) -> None:
    """The action discard, continued (fireworks/game.yaml)."""
    do_draw(s, player)


def action_hint_colour(s: State, player: int, opponent: int) -> None:
    """The action hint_colour (fireworks/game.yaml)."""
    s.ask(player, hint_colour_colour_options(s, opponent), "hint_colour_colour_chosen", (opponent,))


def hint_colour_colour_chosen(s: State, action: int, colour: int, opponent: int) -> None:
    """The action hint_colour, once the player has chosen (fireworks/game.yaml)."""
    if action != PASS:
        s.clues -= 1
        s.trace.counted(s, "clues", "hint_colour")
        s.stack.append(("action_hint_colour_then", (opponent, colour)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def action_hint_colour_then(s: State, opponent: int, colour: int) -> None:
    """The action hint_colour, continued (fireworks/game.yaml)."""
    s.trace.fire("hint_colour")
    for card in s.metered(s.contents[HAND + opponent]):
        piece = card
        if piece == NOTHING:
            continue
        fact = COLOUR[s.design[card]] == colour
        found: list[int] = []
        for design in s.config.designs:
            if (COLOUR[design] == colour) == fact:
                found.append(design)
        s.tell(piece, tuple(found), NOTHING)


def hint_colour_colour_options(s: State, opponent: int) -> Options:
    """The options for hint_colour_colour (fireworks/game.yaml)."""
    options: Options = {}
    s.trace.consider(WORD_CHOICES)
    found: list[int] = []
    for colour in (RED, YELLOW, GREEN, WHITE, BLUE):
        s.trace.consider(WORD_CHOICES, colour)
        if not s.trace.passes(3, "", any_card_for_hint_colour(s, opponent, colour)):
            continue
        s.trace.pricing(4)
        if s.trace.passes(
            4, "", s.trace.holding("clues", s.clues) >= s.trace.owing("clues", s.trace.charging("clues", 1))
        ):
            found.append(colour)
    s.trace.dead_end(5, found)
    offer_each(options, WORD_CHOICES, found)
    return options


def any_card_for_hint_colour(s: State, opponent: int, colour: int) -> bool:
    """`any card in hand of opponent where colour of card is colour` (fireworks/game.yaml)."""
    for card in s.contents[HAND + opponent]:
        if COLOUR[s.design[card]] == colour:
            return True
    return False


def action_hint_rank(s: State, player: int, opponent: int) -> None:
    """The action hint_rank (fireworks/game.yaml)."""
    s.ask(player, hint_rank_number_options(s, opponent), "hint_rank_number_chosen", (opponent,))


def hint_rank_number_chosen(s: State, action: int, number: int, opponent: int) -> None:
    """The action hint_rank, once the player has chosen (fireworks/game.yaml)."""
    if action != PASS:
        s.clues -= 1
        s.trace.counted(s, "clues", "hint_rank")
        s.stack.append(("action_hint_rank_then", (opponent, number)))
        when_the_table_has_changed(s, item_at(1, s.config.players))


def action_hint_rank_then(s: State, opponent: int, number: int) -> None:
    """The action hint_rank, continued (fireworks/game.yaml)."""
    s.trace.fire("hint_rank")
    for card in s.metered(s.contents[HAND + opponent]):
        piece = card
        if piece == NOTHING:
            continue
        fact = RANK[s.design[card]] == number
        found: list[int] = []
        for design in s.config.designs:
            if (RANK[design] == number) == fact:
                found.append(design)
        s.tell(piece, tuple(found), NOTHING)


def hint_rank_number_options(s: State, opponent: int) -> Options:
    """The options for hint_rank_number (fireworks/game.yaml)."""
    options: Options = {}
    s.trace.consider(NUMBER_CHOICES)
    found: list[int] = []
    for number in s.metered(numbers(1, 5)):
        s.trace.consider(NUMBER_CHOICES, number)
        if not s.trace.passes(6, "", any_card_for_hint_rank(s, opponent, number)):
            continue
        s.trace.pricing(7)
        if s.trace.passes(
            7, "", s.trace.holding("clues", s.clues) >= s.trace.owing("clues", s.trace.charging("clues", 1))
        ):
            found.append(number)
    s.trace.dead_end(8, found)
    offer_numbers(options, NUMBER_CHOICES, found, low=-100, high=1000)
    return options


def any_card_for_hint_rank(s: State, opponent: int, number: int) -> bool:
    """`any card in hand of opponent where rank of card is number` (fireworks/game.yaml)."""
    for card in s.metered(s.contents[HAND + opponent]):
        if RANK[s.design[card]] == number:
            return True
    return False


def offer_play(s: State, options: Options, player: int) -> None:
    """The options for the action play (fireworks/game.yaml)."""
    s.trace.consider(PLAY_ACTIONS)
    pieces = s.contents[HAND + player]
    found: list[int] = []
    for position in s.metered(numbers(1, len(pieces))):
        s.trace.consider(PLAY_ACTIONS, position)
        found.append(position)
    s.trace.dead_end(9, found)
    offer_numbers(options, PLAY_ACTIONS, found, low=1, high=1000)


def offer_discard(s: State, options: Options, player: int) -> None:
    """The options for the action discard (fireworks/game.yaml)."""
    s.trace.consider(DISCARD_ACTIONS)
    if not s.trace.passes(10, "", s.clues < 8):
        return
    pieces = s.contents[HAND + player]
    found: list[int] = []
    for position in s.metered(numbers(1, len(pieces))):
        s.trace.consider(DISCARD_ACTIONS, position)
        found.append(position)
    s.trace.dead_end(11, found)
    offer_numbers(options, DISCARD_ACTIONS, found, low=1, high=1000)


def offer_hint_colour(s: State, options: Options, player: int) -> None:
    """The options for the action hint_colour (fireworks/game.yaml)."""
    s.trace.consider(HINT_COLOUR_ACTIONS)
    found: list[int] = []
    for opponent in s.metered(s.config.opponents[player]):
        s.trace.consider(HINT_COLOUR_ACTIONS, opponent)
        if hint_colour_has_colour(s, opponent):
            found.append(opponent)
    s.trace.dead_end(14, found)
    offer_each(options, HINT_COLOUR_ACTIONS, found)


def hint_colour_has_colour(s: State, opponent: int) -> bool:
    """Whether some colour would let hint_colour be completed (fireworks/game.yaml)."""
    for colour in (RED, YELLOW, GREEN, WHITE, BLUE):
        if not any_card_for_hint_colour(s, opponent, colour):
            continue
        s.trace.trying(1)
        s.trace.pricing(12)
        if s.trace.passes(
            12, "", s.trace.holding("clues", s.clues) >= s.trace.owing("clues", s.trace.charging("clues", 1))
        ):
            if s.trace.is_inquiring:
                continue
            return True
    s.trace.dead_end(13)
    return False


def offer_hint_rank(s: State, options: Options, player: int) -> None:
    """The options for the action hint_rank (fireworks/game.yaml)."""
    s.trace.consider(HINT_RANK_ACTIONS)
    found: list[int] = []
    for opponent in s.config.opponents[player]:
        s.trace.consider(HINT_RANK_ACTIONS, opponent)
        if hint_rank_has_number(s, opponent):
            found.append(opponent)
    s.trace.dead_end(17, found)
    offer_each(options, HINT_RANK_ACTIONS, found)


def hint_rank_has_number(s: State, opponent: int) -> bool:
    """Whether some number would let hint_rank be completed (fireworks/game.yaml)."""
    for number in s.metered(numbers(1, 5)):
        if not any_card_for_hint_rank(s, opponent, number):
            continue
        s.trace.trying(1)
        s.trace.pricing(15)
        if s.trace.passes(
            15, "", s.trace.holding("clues", s.clues) >= s.trace.owing("clues", s.trace.charging("clues", 1))
        ):
            if s.trace.is_inquiring:
                continue
            return True
    s.trace.dead_end(16)
    return False


def when_a_delay_until_the_end_of_turn_is_due(s: State, player: int, entry: int) -> None:
    """When a delay until the end of turn is due (fireworks/game.yaml)."""
    if entry in s.entries("draw lasts"):
        draw_after_its_delay(s, entry)


def draw_after_its_delay(s: State, entry: int) -> None:
    """What draw does after its delay (fireworks/game.yaml)."""
    s.trace.fire("draw")
    s.strike("draw lasts", entry)
    s.stack.clear()  # the game is over


def value_score(s: State) -> int:
    """The value score (fireworks/game.yaml)."""
    s.trace.fire("score")
    return s.trace.step("score", 18, 0 if s.fuses == 0 else len(s.contents[DISPLAY]))


def value_standing(s: State) -> tuple[int, ...]:
    """The value standing (fireworks/game.yaml)."""
    return s.trace.step("standing", 19, (value_score(s),))
