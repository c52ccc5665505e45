"""What linking hands to the checker: finished nouns, and code that is still text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulewright.diagnostics import Span
from rulewright.model.nouns import Entry, Module, Nouns
from rulewright.model.types import Type

Section = Literal["values", "procedures", "phases", "actions", "rules", "keywords", "checks"]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Draft:
    """An entry whose code is yet to be parsed. Names given as spans are yet to be looked up."""

    section: Section
    entry: Entry
    code: Span | None  # `is`, `effect` or `that`; None if there is none, or it was reported as a mistake
    takes: tuple[tuple[Span, Type], ...] = ()
    type: Type | None = None  # values, if the pack states it
    phrase: Span | None = None  # procedures
    fills: Span | None = None  # procedures: a zone
    per_player: bool = False  # phases
    before: Span | None = None  # phases
    after: Span | None = None  # phases
    during: tuple[Span, ...] = ()  # actions
    overrides: tuple[Span, ...] = ()  # rules
    about: Span | None = None  # rules
    gives_away: tuple[Span, ...] = ()  # zones
    amends: bool = False  # a value written under `change`, after the draft that it changes


@dataclass(frozen=True, slots=True, eq=False)
class Linked:
    nouns: Nouns
    drafts: tuple[Draft, ...]  # base game first, then module by module, each as written
    # Ids of entries that were dropped for a mistake already reported, so that uses of them stay quiet.
    broken: frozenset[str] = frozenset()


def implied_modules(modules: Mapping[str, Module], on: frozenset[str]) -> frozenset[str]:
    """These modules, and all that must be on when they are."""
    found, size = set(on), -1
    while len(found) != size:
        size = len(found)
        for name, module in reversed(list(modules.items())):
            if name in found or (module.comes_with and found.issuperset(module.comes_with)):
                found.update((name, *module.requires))
    return frozenset(found)
