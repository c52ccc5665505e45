"""What derived wording refers to, and so what a sheet must translate or explain."""

import os
from collections.abc import Iterable
from pathlib import Path

from rulewright.model.expressions import Code, CounterRef, Expr, Query, ValueRef, Variable
from rulewright.model.game import IN_FORCE, SCORE, STANDING, TURN_ORDER, Game, running_order
from rulewright.model.nouns import Entry
from rulewright.model.rules import Clause, Routine, Value
from rulewright.model.statements import Alternative, Call, DoPhase, Statement, TakeAction
from rulewright.model.turns import TEAM
from rulewright.model.types import Base
from rulewright.model.walk import walk

_NAMING = (ValueRef, Call, DoPhase, CounterRef, Clause, Alternative)


def explained(game: Game) -> set[Entry]:
    """The procedures and values that derived rules and cards lean on, whose own code is then worded too."""
    return _follow_derived(game)[0]


def _follow_derived(game: Game) -> tuple[set[Entry], list[Code]]:
    """What is explained, and the nodes that name something in all the code that is worded."""
    found: set[Entry] = set()
    worded: list[Code] = []
    pending = _derived_rules(game) + _derived_cards(game)
    while pending:
        nodes = [node for node in walk(*pending) if isinstance(node, _NAMING)]
        worded += nodes
        pending = []
        for entry in _named_in(game, nodes) - found:
            if isinstance(entry, Routine) and entry.role == "procedure" and not entry.wording.text:
                found.add(entry)
                pending.append(entry.body)
            elif isinstance(entry, Value) and not (
                entry.wording.text or entry.of_field or _says_itself(entry)
            ):
                found.add(entry)
                pending.append(bases_of(entry))
    return found, worded


def _says_itself(value: Value) -> bool:
    """A phrase such as "your opponent" only needs defining if it gives a number, or a yes or a no."""
    if value.id == IN_FORCE:  # its lines are worded without it
        return True
    is_count = isinstance(value.base, Query) and value.base.kind == "count" and not value.modifiers
    return bool(value.wording.phrase) and (is_count or value.type.base not in (Base.NUMBER, Base.TRUTH))


def mentioned(game: Game) -> set[Entry]:
    """The values, procedures, counters and labels of `choose one` that some derived wording names."""
    _, nodes = _follow_derived(game)
    return _named_in(game, nodes) | _labels(game, nodes)


def _labels(game: Game, nodes: Iterable[object]) -> set[Entry]:
    """As entries of their own, which belong to the module whose folder they were written in."""
    found: dict[str, Entry] = {}
    for node in nodes:
        if isinstance(node, Alternative) and node.label and node.label not in game.nouns.words:
            folders = _absolute(node.span.place.file).parents
            outside = (
                m.id for m in game.nouns.modules.values() if m.external and _absolute(m.folder) in folders
            )
            found.setdefault(node.label, Entry(id=node.label, span=node.span, module=next(outside, None)))
    return set(found.values())


def _absolute(path: str | Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (Path.resolve would ask the disk)


def is_derived(routine: Routine) -> bool:
    """False if it has a text, or if it only runs other phases, whose headings then say it all."""
    return not routine.wording.text and not (
        routine.role == "phase" and all(map(_goes_without_saying, routine.body))
    )


def _goes_without_saying(line: Statement) -> bool:
    """A plain `do`, or the one action that a phase offers."""
    if isinstance(line, TakeAction):
        return len(line.actions) == 1 and not line.optional and not line.otherwise
    return isinstance(line, DoPhase) and not (line.until or line.until_all_pass)


def bases_of(value: Value) -> tuple[Expr, ...]:
    """As first written, and as each module changes it."""
    return value.base, *(amendment.base for amendment in value.amendments)


def is_written_figure(value: Value) -> bool:
    """Whether the table of figures may list it."""
    is_numeric = (value.type.item or value.type).base is Base.NUMBER
    is_literal = not any(isinstance(node, Variable | Query | CounterRef) for node in walk(bases_of(value)))
    return is_numeric and is_literal and not value.parameters and not value.implied


def _derived_rules(game: Game) -> list[object]:
    routines = [r for r in game.routines.values() if r.role != "procedure" and is_derived(r)]
    rules = [rule for rule in (*game.rules.values(), *game.keywords.values()) if not rule.wording.text]
    ends = [game.values[name] for name in (SCORE, STANDING) if name in game.values]
    ends = ends[:1] if ends and ends[0].wording.text else ends  # the text of `score` says who wins
    ends += [game.values[TEAM]] if TEAM in game.values else []
    code: list[object] = [(routine.head, routine.body) for routine in routines]
    return (
        code
        + [rule.clauses for rule in rules]
        + [bases_of(value) for value in ends if not value.wording.text]
    )


def _derived_cards(game: Game) -> list[object]:
    code: list[object] = []
    for field, scripts in game.scripts.items():
        is_told = field == "effect" or game.nouns.fields[field].computed
        designs = game.nouns.designs
        code += [own for name, own in scripts.items() if not (is_told and designs[name].wording.text)]
    return code


def _named_in(game: Game, nodes: Iterable[object]) -> set[Entry]:
    found: set[Entry | None] = set()
    for node in nodes:
        match node:
            case ValueRef(value=name):
                found.add(game.values[name])
            case Call(routine=name):
                found.add(game.routines[name])
            case DoPhase(phase=name):
                found.update(running_order(game.routines, name))
                order = game.values.get(TURN_ORDER)
                if order and not order.implied and game.routines[name].per_player:
                    found.add(order)
            case CounterRef(counter=name):
                found.add(game.nouns.counters[name])
            case Clause(target=name):
                found |= {game.values.get(name), game.routines.get(name)}
    return set(filter(None, found))
