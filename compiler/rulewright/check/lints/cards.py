"""Warnings about a card's effect that prints well, but doesn't play as it reads."""

from collections.abc import Iterable, Iterator

from rulewright.check.decisions import always_completes
from rulewright.check.errors import CheckError
from rulewright.check.lasting.gathering import Written
from rulewright.check.lints.survey import Survey
from rulewright.check.lints.travels import designs_by_zone
from rulewright.check.names import Names
from rulewright.diagnostics import Span
from rulewright.model.expressions import CanDo, Code, CounterRef, Local, Variable, ZoneRef
from rulewright.model.game import Game
from rulewright.model.rules import Anywhere, Clause, InPlay, Routine, Script, Trigger
from rulewright.model.statements import (
    Call,
    Choose,
    ChooseSeveral,
    Command,
    Create,
    DoEffect,
    Let,
    Line,
    RevealFrom,
    Update,
)
from rulewright.model.walk import locals_read, walk


def find_card_warnings(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    yield from _never_in_play(game, survey)
    yield from _lines_that_miss_the_choice(names, game, survey)
    yield from _skipped_effects(names, game, survey)


def _never_in_play(game: Game, survey: Survey) -> Iterator[CheckError]:
    lines = [(s.design, clause) for s in game.all_scripts() for clause in s.clauses if _needs_play(clause)]
    if not lines:
        return
    zones, held = (
        [zone.id for zone in game.nouns.zones.values() if zone.in_play],
        designs_by_zone(game, survey),
    )
    in_play = frozenset().union(*(held[zone] for zone in zones))
    in_game = frozenset().union(*held.values())
    for design, clause in lines:
        if not zones:
            hint = "Give the zone where played cards stay `in_play: yes`."
            yield CheckError(
                "never-happens", "This holds while it is in play, but no zone is.", clause.span, hint
            )
        elif design in in_game and design not in in_play:
            message = f"This holds while it is in play, but no rule puts `{design}` there."
            hint = f"Have a rule move it to `{zones[0]}`, or say where it works from: `if this is in` a zone."
            yield CheckError("never-happens", message, clause.span, hint)


def _needs_play(clause: Clause) -> bool:
    whereabouts = clause.bearer and clause.bearer.whereabouts
    return isinstance(whereabouts, InPlay) and whereabouts.attached == "never"


def _lines_that_miss_the_choice(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    """A lasting line names things for itself, so it doesn't reach what the lines above it chose."""
    hint = "For the chosen one, put the line under `this turn:` or `this game:`."
    written = {item.clause: item for item in names.lasting.written}
    for script in (script for script in game.all_scripts() if script.clauses):
        nodes = survey.nodes[script]
        # What a trigger chooses is plainly its own.
        in_triggers = {node.selection.local for node in walk(script.clauses) if isinstance(node, Choose)}
        for selection in (node.selection for node in nodes if isinstance(node, Choose)):
            name = selection.local.name
            later = _unclear_lines_after(script, selection.span)
            if _count_reads(nodes, selection.local) == _count_reads(walk(selection), selection.local):
                message = f"Nothing is done with the chosen `{name}`."
                related = [("this holds for all", script.clauses[0].span)]
                yield CheckError("unused", message, selection.span, hint, related)
            elif selection.local in in_triggers:
                continue
            elif clause := next((each for each in later if name in _own_names(written[each])), None):
                message = f"Here `{name}` means any {name}, and not the chosen one."
                advice = f"{hint} Otherwise, move it above the choice."
                yield CheckError(
                    "likely-slip", message, clause.span, advice, [("the choice", selection.span)]
                )


def _unclear_lines_after(script: Script, choice: Span) -> Iterator[Clause]:
    """The lasting lines but for `when a card …` and `if card is this`, which plainly speak of another."""
    for clause in script.clauses:
        is_event = isinstance(clause, Trigger) and clause.event
        is_about_itself = clause.bearer and isinstance(clause.bearer.whereabouts, Anywhere)
        if clause.span.start > choice.start and not is_event and not is_about_itself:
            yield clause


def _own_names(line: Written) -> set[str]:
    """Those that it gives to its target's locals, or takes over from the target."""
    adopted = line.target.names if isinstance(line.target, Routine) else ()
    return {*line.names, *(local.name for local in locals_read(line.clause) if local in adopted)}


def _count_reads(nodes: Iterable[object], local: Local) -> int:
    return sum(isinstance(node, Variable) and node.local is local for node in nodes)


def _skipped_effects(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    """After `choose a card in hand`, an empty hand also skips `lose 2 coins`."""
    scope, runs = names.scope(frozenset()), _unguarded_runs(survey)
    for script in game.all_scripts():
        choices = (step for step in script.head if isinstance(step, Choose))
        choice = next((step for step in choices if not always_completes(scope, (step,))), None)
        line = choice and _first_unrelated_line(script, choice)
        if choice and line and any(_may_run(game, run, script) for run in runs):
            message = f"With no `{choice.selection.local.name}` to choose, this is skipped too."
            hint = (
                "End the `choose` line with `:`, and indent under it all that needs the choice. "
                "What is left outside then happens either way."
            )
            yield CheckError("skipped-effect", message, line.span, hint, [("the choice", choice.span)])


def _unguarded_runs(survey: Survey) -> list[DoEffect]:
    """Where a rule asks `can do effect` first, a card without an option isn't played at all."""
    found = []
    for nodes in survey.nodes.values():
        guarded = {node.field for node in nodes if isinstance(node, CanDo)}
        found += [node for node in nodes if isinstance(node, DoEffect) and node.field not in guarded]
    return found


def _may_run(game: Game, run: DoEffect, script: Script) -> bool:
    kinds, design = run.piece.type.names, game.nouns.designs[script.design]
    return run.field == script.field and (not kinds or any(game.nouns.is_a(design, kind) for kind in kinds))


def _first_unrelated_line(script: Script, choice: Choose) -> Line | None:
    """One that has nothing to do with what the head chose, and isn't indented under the choice either."""
    from_choice_on = script.head[script.head.index(choice) :]
    if any(step.span in script.with_blocks for step in from_choice_on):
        return None
    tied = {step.selection.local for step in script.head if isinstance(step, Choose)}
    related = []
    for line in (*from_choice_on, *script.body):
        if not tied.isdisjoint(locals_read(line)):
            tied.update(_names_given(line))
            related.append(line)
    for index, line in enumerate(script.body):
        later = (each for each in script.body[index:] if each in related)
        prepares_them = not _nouns_named(line).isdisjoint(_nouns_named(*later))
        if line not in related and not prepares_them and not isinstance(line, Let):
            return line
    return None


def _nouns_named(*code: Code) -> set[str]:
    refs = (node for node in walk(*code) if isinstance(node, ZoneRef | CounterRef))
    return {ref.zone if isinstance(ref, ZoneRef) else ref.counter for ref in refs}


def _names_given(line: Code) -> Iterator[Local]:
    for node in walk(line):
        if isinstance(node, Let | Create):
            yield node.local
        elif isinstance(node, Update) and isinstance(node.target, Variable):
            yield node.target.local
        if isinstance(node, Update | Command | Call | ChooseSeveral | RevealFrom):
            yield from filter(None, node.pronouns)
