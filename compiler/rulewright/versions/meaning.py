"""Checked code in a form that is equal whenever it only differs in layout, comments or local names.

`let tax be 2` and `lose tax coins` mean the same as `let fee be 2` and `lose fee coins`.
"""

from collections.abc import Hashable, Set
from dataclasses import fields, is_dataclass

from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import Local
from rulewright.model.game import Game
from rulewright.model.nouns import Design
from rulewright.model.rules import Value

# Places and inferred types say nothing new, and what other rules add is reported as their change.
_NOT_ITS_OWN = {"span", "type", "unless"}


def of_draft(game: Game, draft: Draft) -> Hashable:
    id = draft.entry.id
    parts: list[object] = []
    if draft.section == "values" and (value := game.values.get(id)):
        parts += [
            value.player,
            value.parameters,
            value.base,
            tuple(change.base for change in value.amendments),
        ]
    if draft.section in ("phases", "actions", "procedures", "keywords") and (
        routine := game.routines.get(id)
    ):
        parts += [routine.player, routine.parameters, routine.head, routine.body]
    if draft.section in ("rules", "keywords"):
        rule = (game.rules if draft.section == "rules" else game.keywords).get(id)
        parts += [rule.clauses, rule.waivers] if rule else []
    return _canonical_form(tuple(parts), {})


def of_script(game: Game, design: Design, field: str) -> Hashable:
    scripts = game.scripts.get(field, {}).get(design.id, ())
    in_force = [script for script in scripts if script.span.origin == design.code[field].origin] or scripts
    code = ((s.player, s.this, s.head, s.body, s.formula, s.clauses, s.waivers) for s in in_force)
    return _canonical_form(tuple(code), {})


def of_value(value: Value, modules: Set[str]) -> Hashable:
    """Its formula while these modules are on."""
    return _canonical_form((value.player, value.parameters, value.base_with(modules)), {})


def _canonical_form(node: object, numbers: dict[Local, int]) -> Hashable:
    if isinstance(node, Local):
        return ("local", numbers.setdefault(node, len(numbers)))
    if isinstance(node, Span):
        return None
    if isinstance(node, tuple):
        return tuple(_canonical_form(item, numbers) for item in node)
    if is_dataclass(node):
        parts = (getattr(node, part.name) for part in fields(node) if part.name not in _NOT_ITS_OWN)
        return (type(node).__name__, *(_canonical_form(part, numbers) for part in parts))
    return node if isinstance(node, Hashable) else repr(node)
