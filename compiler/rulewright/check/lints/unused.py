"""Warnings about entries and names that nothing uses."""

from collections.abc import Iterator

from rulewright.check.errors import CheckError
from rulewright.check.lints.survey import Survey
from rulewright.check.names import Names
from rulewright.check.selections import GENERIC
from rulewright.model.expressions import CounterRef, Local, Query, Selection, ValueRef, Variable, ZoneRef
from rulewright.model.game import IN_FORCE, ROOT_PHASE, SCORE, STANDING, TURN_ORDER, Game
from rulewright.model.nouns import Entry
from rulewright.model.quotes import quotes_in
from rulewright.model.statements import (
    Choose,
    ChooseSeveral,
    ForEach,
    Let,
    Pick,
)
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk

_LOOKED_FOR = {ROOT_PHASE, SCORE, STANDING, TURN_ORDER, IN_FORCE, "bot_bonus", "box"}


def find_unused(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    yield from _unused_entries(names, game)
    yield from _unused_locals(survey)


def _unused_entries(names: Names, game: Game) -> Iterator[CheckError]:
    nouns = game.nouns
    drafts = [*names.drafted_values.values(), *names.routines.values()]
    entries: list[Entry] = [*nouns.counters.values(), *nouns.zones.values(), *nouns.options.values()]
    entries += [draft.entry for draft in drafts]
    mentioned = _mentioned_outside_code(game, entries)
    for entry in entries:
        if entry not in names.used and entry.id not in mentioned and not entry.id.startswith("_"):
            routine = game.routines.get(entry.id)
            hint = "Use it, or remove it."
            if routine and routine.role == "action":
                hint = "Its phase needs a `take an action`."
            yield CheckError("unused", f"Nothing uses `{entry.id}`.", entry.span, hint)


def _mentioned_outside_code(game: Game, entries: list[Entry]) -> set[str]:
    """The ids that a text quotes, that a declaration names, or that Rulewright itself looks for."""
    nouns = game.nouns
    texts = [nouns.about, *entries, *nouns.modules.values(), *game.rules.values(), *nouns.designs.values()]
    quotes = (quote for each in texts if each.wording.text for quote in quotes_in(each.wording.text.text))
    mentioned = {name for quote in quotes for name in quote.term.names()} | _LOOKED_FOR
    mentioned |= {design.starts_in for design in nouns.designs.values() if design.starts_in}
    return mentioned | {zone.board for zone in nouns.zones.values() if zone.board}


def _unused_locals(survey: Survey) -> Iterator[CheckError]:
    read = {variable.local for variable in survey.each(Variable)}
    yield from _unused_lets(survey, read)
    yield from _unused_players(survey, read)
    yield from _unused_opponents_in_queries(survey)
    yield from _unknown_nouns(survey, read)


def _unused_lets(survey: Survey, read: set[Local]) -> Iterator[CheckError]:
    copies = {let for line in survey.keeping_lines() for let in line.kept}
    for let in survey.each(Let):
        if let.local not in read and let not in copies:
            message = f"Nothing uses `{let.local.name}`."
            yield CheckError("unused", message, let.span, "Use it, or remove the line.")


def _unused_players(survey: Survey, read: set[Local]) -> Iterator[CheckError]:
    """`for each opponent: lose 1 coin` reads as if the opponents lose it."""
    lines: list[ForEach | Choose | Pick] = [*survey.each(ForEach), *survey.each(Choose), *survey.each(Pick)]
    for line in lines:
        local = line.selection.local
        if local.type.base is Base.PLAYER and local.name != "player" and local not in read:
            message = f"Nothing uses `{local.name}`, so what follows is still done by the player."
            hint = f"To have it done by the {local.name}, put it under `as {local.name}:`."
            yield CheckError("unused", message, line.selection.span, hint)


def _unused_opponents_in_queries(survey: Survey) -> Iterator[CheckError]:
    """`any opponent where coins > 5` reads as if it asks about the opponent's coins."""
    asked = [(query.selection, (query.item, query.selection.where)) for query in survey.each(Query)]
    asked += [(each, (each.order, each.where)) for each in survey.each(Selection) if each.only_best]
    for selected, code in asked:
        if selected.local.name != "opponent" or selected.local in locals_read(code, selected.order):
            continue
        if any(isinstance(node, CounterRef | ZoneRef | ValueRef) for node in walk(code)):
            message = "Nothing uses `opponent`, so this asks about the player's own things."
            yield CheckError("unused", message, selected.span, "Say whose, as in `coins of opponent`.")


def _unknown_nouns(survey: Survey, read: set[Local]) -> Iterator[CheckError]:
    """`count of tresures in hand` takes the slip for a new name, and counts every card."""
    used = read | {line.selection.local for line in survey.each(ChooseSeveral) if line.chosen in read}
    for selected in survey.each(Selection):
        local = selected.local
        selects_all = local.type.base is Base.PIECE and not selected.filters
        if selects_all and local.name not in GENERIC and local not in used:
            message = (
                f"`{local.name}` is no kind or design, and nothing uses it, so this selects every piece."
            )
            yield CheckError("unused", message, selected.span, "Name a kind or a design, or write `piece`.")
