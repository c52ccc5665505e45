"""Finds where the rules would give away what the zones keep from a player.

    for each player where role holds spy:     # everyone sees who acts, and so who the spy is
      look at role of next of player

`expressions` follows the faces of hidden pieces into what depends on them, and `changes`, `decisions` and
`effects` note where a player would see the outcome. A new kind of expression needs a case in
`ExpressionReader.read`, and a new statement one in `EffectReader._read_line`. A new primitive only needs its
row in the table, whose `reveals` and `draws_from` say what becomes of secrets.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.check.errors import CheckError
from rulewright.check.lints.secrets.effects import EffectReader, Findings
from rulewright.check.lints.secrets.expressions import Library, holds_pieces
from rulewright.check.lints.secrets.flows import Leak, Use
from rulewright.check.lints.secrets.messages import describe_leak
from rulewright.check.lints.secrets.routes import SOME_PLACE
from rulewright.check.lints.secrets.zones import HiddenZones
from rulewright.check.lints.survey import Survey
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Code,
    Constant,
    CounterRef,
    FieldRef,
    IsA,
    Operation,
    Query,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.game import ROOT_PHASE, Game
from rulewright.model.happenings import CounterChange, Movement
from rulewright.model.primitives import PRIMITIVES
from rulewright.model.rules import Bearer, InPlay, Modifier, Script
from rulewright.model.statements import (
    Call,
    Command,
    DoAction,
    DoEffect,
    DoPhase,
    ForEach,
    If,
    Later,
    Let,
    TakeAction,
    Update,
)

# These bring in no piece of their own. A card's lasting lines are read with their targets.
_OPEN = {Script, Modifier, Bearer, InPlay, Command, ForEach, If, Let, Update}
_OPEN |= {Constant, FieldRef, IsA, Query, Selection, Variable}


class Leaks(NamedTuple):
    errors: tuple[CheckError, ...] = ()
    warnings: tuple[CheckError, ...] = ()
    secret_tests: frozenset[Span] = frozenset()  # in heads; they read what the chooser can't see


def find_leaks(game: Game, survey: Survey, drafts: Iterable[Draft]) -> Leaks:
    """The game must have no mistakes. Its drafts say what they give away on purpose."""
    zones = HiddenZones(game.nouns)
    if not zones.by_id and not zones.counters:
        return Leaks()
    keeping = survey.keeping_lines()
    library = Library(game, zones, {let.local: line.lease for line in keeping for let in line.kept})
    library.unsettling = _events_that_move_hidden_pieces(game, survey, zones)
    findings = Findings(library, survey.each(DoAction))
    suspected = _read_all_code(game, survey, findings)
    zones.settle()
    leaks = [leak for leak in suspected if _is_real(leak, zones)]
    errors = _one_for_each_place(findings.library.certain)
    warnings = _one_for_each_place(_leaks_to_warn_of(leaks, drafts))
    return Leaks(
        errors=tuple(describe_leak(leak) for leak in errors.values()),
        warnings=tuple(describe_leak(leak) for at, leak in warnings.items() if at not in errors),
        secret_tests=frozenset(leak.at for leak in leaks if leak.use in (Use.OPTIONS, Use.WITHHELD)),
    )


def cards_that_matter(game: Game, survey: Survey) -> list[tuple[str, str, Span]]:
    """The code of designs that `find_leaks` may read. All else that it reads is among the rules' `givens`."""
    zones = HiddenZones(game.nouns)
    return [
        (script.design, script.field, script.span)
        for script in game.all_scripts()
        if any((script.head, script.formula, script.clauses, script.waivers))
        or not _is_all_open(survey.nodes[script], zones)
    ]


def _read_all_code(game: Game, survey: Survey, findings: Findings) -> list[Leak]:
    """The leaks that no caller mends."""
    zones = findings.library.zones
    scripts = (each for each in game.all_scripts() if not _is_all_open(survey.nodes[each], zones))
    leaks = [leak for script in scripts for leak in EffectReader(findings).read_script(script)]
    # The game goes first: of routines that run each other, only the first to be read is nobody's callee.
    routines = sorted(game.routines.values(), key=lambda routine: routine.id != ROOT_PHASE)
    summaries = {routine.id: findings.summarise(routine) for routine in routines}
    for name, summary in summaries.items():
        if summary and name not in findings.called:
            leaks += summary.known.leaks
    for listener in game.listeners:
        assert listener.event
        leaks += EffectReader(findings).read_listener(listener, listener.event)
    for refill in game.refills:
        leaks += EffectReader(findings).read_refill(refill)
    for delay in dict.fromkeys(survey.each(Later)):
        leaks += EffectReader(findings).read_delay(delay)
    return leaks


def _events_that_move_hidden_pieces(game: Game, survey: Survey, zones: HiddenZones) -> set[str]:
    """By their counter or the place that is entered. After one, `top of deck` may be another piece."""
    found = set()
    for listener in game.listeners:
        nodes = survey.nodes[listener]
        is_hidden = any(isinstance(node, ZoneRef) and node.zone in zones.by_id for node in nodes)
        if not is_hidden and {Call, DoEffect, DoPhase, DoAction, TakeAction}.isdisjoint(map(type, nodes)):
            continue
        match listener.event and listener.event.happening:
            case CounterChange(counter=counter):
                found.add(counter)
            case Movement(verb="enters", place=place):
                found.update(zones.meant_by(place))
            case Movement(verb="leaves"):
                found.add(SOME_PLACE)
    return found


def _is_all_open(nodes: list[Code], zones: HiddenZones) -> bool:
    """Whether a card's code plainly comes upon no hidden piece. Most does not, and is then left unread."""
    for node in nodes:
        if type(node) in _OPEN:
            continue
        if isinstance(node, ZoneRef):
            if node.zone in zones.by_id:
                return False
        elif isinstance(node, CounterRef) and node.counter in zones.counters:
            return False
        elif isinstance(node, Operation | CounterRef):
            is_drawn = isinstance(node, Operation) and PRIMITIVES[node.operator].draws_from
            if holds_pieces(node.type) and not is_drawn:
                return False
        else:
            return False
    return True


def _is_real(leak: Leak, zones: HiddenZones) -> bool:
    if leak.use in (Use.KEPT, Use.PASSED) or not zones.can_arise(leak.secret):
        return False
    if leak.use in (Use.ROLLED, Use.ASKED):  # these are written to be secret, shuffle or no shuffle
        return isinstance(leak.secret.home, str)
    return zones.keeps(leak.secret)


def _leaks_to_warn_of(leaks: list[Leak], drafts: Iterable[Draft]) -> list[Leak]:
    """Not those that a rule says it `gives_away`, nor those that the engine withholds by itself."""
    meant = [(zone.text, draft.code) for draft in drafts for zone in draft.gives_away if draft.code]
    unmeant = (leak for leak in leaks if not any(_is_leak_of(leak, zone, code) for zone, code in meant))
    return [leak for leak in unmeant if leak.use is not Use.WITHHELD]


def _is_leak_of(leak: Leak, zone: str, code: Span) -> bool:
    return (
        leak.secret.home == zone and leak.at.origin == code.origin and code.start <= leak.at.start < code.end
    )


def _one_for_each_place(leaks: list[Leak]) -> dict[Span, Leak]:
    found: dict[Span, Leak] = {}
    for leak in sorted(leaks, key=lambda leak: leak.use.value):
        found.setdefault(leak.at, leak)
    return found
