"""The chapters on playing: each phase with its actions, its rules, and the exceptions that modules make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from rulewright.model.game import ROOT_PHASE, SCORE
from rulewright.model.nouns import Entry
from rulewright.model.rules import Amendment, Routine, Rule
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import (
    Block,
    Chip,
    Chips,
    Example,
    Heading,
    Item,
    Line,
    Lines,
    Panel,
    Prose,
    Span,
)
from rulewright.sheets.reference.ending import describe_result
from rulewright.sheets.reference.outline import GENERAL, SCORING, Outline, Phase, Placed, entry_of

_FEWEST_TO_NUMBER = 3


class Detail(IntEnum):
    """How much is said. A player aid takes the most that fits on its page."""

    NAMES = 0
    FIGURES = 1  # the steps and actions of each phase by name, and its figures
    ACTIONS = 2  # and what the actions do
    PHASES = 3  # their texts, and which modules have exceptions
    EXCEPTIONS = 4
    ALL = 5


class Play:
    """`examples` are by the id of what they show. With a `focus`, the composer leaves out the base game."""

    def __init__(
        self,
        composer: Composer,
        outline: Outline,
        detail: Detail = Detail.ALL,
        examples: Mapping[str, Sequence[Example]] | None = None,
    ) -> None:
        self._composer = composer
        self._words = composer.words
        self._outline = outline
        self._detail = detail
        self._examples = dict(examples or {})

    def overview(self) -> Iterator[Block]:
        root = self._outline.root
        if root and (self._text_of(root.routine) or len(root.parts) > 1 or self._outline.under[ROOT_PHASE]):
            yield self._composer.chapter("ref_overview", ("phases", ROOT_PHASE))
            yield from _as_prose(self._text_of(root.routine))
            if len(root.parts) > 1:
                yield Chips(tuple(self._make_chip(part) for part in root.parts))
            yield from self._examples_of(root.routine)
            yield from self._tell_rules(ROOT_PHASE)

    def phases(self, *, only_repeated: bool = False) -> Iterator[Block]:
        parts = self._outline.root.parts if self._outline.root else []
        repeated = [part for part in parts if part.repeats or part is parts[-1]]
        for part in repeated if only_repeated and any(part.repeats for part in parts) else parts:
            yield from self._tell_phase(part, 1, "")

    def scoring(self) -> Iterator[Block]:
        heading = self._composer.chapter("ref_scoring", ("values", SCORE))
        result = () if self._composer.focus else describe_result(self._composer, self._outline)
        if blocks := [*(Prose(lines) for lines in result if lines), *self._tell_rules(SCORING)]:
            yield heading
            yield from blocks

    def general(self) -> Iterator[Block]:
        if blocks := list(self._tell_rules(GENERAL)):
            yield self._composer.chapter("ref_general", ("phases", GENERAL))
            yield from blocks

    def other_examples(self) -> Iterator[Block]:
        """Those of cards, values and whatever else no chapter so far has printed. Call it last."""
        if self._examples:
            yield self._composer.chapter("ref_examples")
            yield from (example for examples in self._examples.values() for example in examples)

    def _tell_phase(self, phase: Phase, level: int, number: str) -> Iterator[Block]:
        routine = phase.routine
        if level <= 2:
            self._composer.start_section()
        module = self._composer.nouns.modules.get(routine.module or "")
        color = self._composer.theme.module_color(routine.module)
        tag = self._words.name(module) if module else ""
        yield Heading(level, self._composer.title(routine), self._words.ref(routine), color, number, tag)
        if self._detail < Detail.PHASES and level == 2:
            yield from self._digest_phase(phase)
            return
        if self._detail >= Detail.PHASES or (level == 1 and self._detail > Detail.NAMES):
            yield from _as_prose(self._text_of(routine) + self._notes_on(routine))
        if self._detail < Detail.PHASES and phase.repeats:
            yield from self._tell_figures([routine])
        numbers = self._numbers(phase, level)
        if level == 1 and len(phase.parts) >= _FEWEST_TO_NUMBER:
            yield Chips(tuple(self._make_chip(part, numbers.get(part, "")) for part in phase.parts))
        yield from self._examples_of(routine)
        yield from self._tell_rules(routine.id)
        for part in phase.parts:
            yield from self._tell_phase(part, level + 1, numbers.get(part, ""))

    def _digest_phase(self, phase: Phase) -> Iterator[Block]:
        """A phase and all its parts in a few lines."""
        parts = [part.routine for part in phase.descend()]
        if len(parts) > 1:
            yield Prose(line(" › ".join(self._words.name(part.routine) for part in phase.parts)))
        elif self._detail >= Detail.ACTIONS and not self._outline.actions_of(phase.routine.id):
            yield from _as_prose(self._text_of(phase.routine))
        placed = [entry for part in parts for entry in self._outline.under[part.id]]
        yield from self._tell_actions(filter(_is_action, placed))
        yield from self._tell_figures(parts)
        yield from self._point_to_exceptions(placed)

    def _tell_figures(self, phases: list[Routine]) -> Iterator[Prose]:
        values = dict.fromkeys(value for phase in phases for value in self._outline.values_of(phase.id))
        if self._detail > Detail.NAMES:
            figures = filter(self._words.is_figure, values)
            yield from _as_prose(tuple(Line(self._composer.figure(value), 1) for value in figures))

    def _tell_actions(self, actions: Iterable[Placed]) -> Iterator[Block]:
        if self._detail >= Detail.ACTIONS:
            yield from map(self._make_item, actions)
        elif names := separated(self._composer.title(entry_of(action)) for action in actions):
            yield Prose(line(*names))

    def _point_to_exceptions(self, entries: Iterable[Placed]) -> Iterator[Block]:
        """To the page of exceptions."""
        composer = self._composer
        modules = [composer.nouns.modules[name] for name in dict.fromkeys(map(_module_of, entries)) if name]
        names = separated(
            (Span(self._words.name(module), "bold", color=composer.theme.module_color(module.id)),)
            for module in modules
        )
        if names:
            yield Prose(line(Span(composer.label("ref_see_exceptions") + " ", "quiet"), *names))

    @staticmethod
    def _numbers(phase: Phase, level: int) -> dict[Phase, str]:
        """A module's phase takes no number, so that the base game's keep theirs."""
        own = [part for part in phase.parts if part.routine.module == phase.routine.module]
        if level > 2 or len(own) < (_FEWEST_TO_NUMBER if level == 1 else 2):
            return {}
        return {part: str(n + 1) if level == 1 else chr(ord("A") + n % 26) for n, part in enumerate(own)}

    def _make_chip(self, phase: Phase, number: str = "") -> Chip:
        routine = phase.routine
        color = self._composer.theme.module_color(routine.module)
        return Chip(self._words.name(routine), color, self._words.ref(routine), number)

    def _text_of(self, phase: Routine) -> Lines:
        is_said = phase.wording.text or self._outline.is_derived(phase)
        return self._composer.text(phase) if is_said and self._composer.is_own(phase) else ()

    def _notes_on(self, phase: Routine) -> Lines:
        """When an inserted phase is played, and the actions that it shares with an earlier one."""
        composer, notes = self._composer, list[Span]()
        if not composer.is_own(phase) or (self._detail < Detail.ALL and not composer.focus):
            return ()
        for side, anchor in phase.insertions:
            if other := self._outline.phases.get(anchor.text):
                whose = "_each" if phase.per_player else ""
                when = composer.label(f"ref_{side}{whose}", phase=self._words.name(other.routine))
                notes.append(Span(when + " ", "quiet"))
        shared = [
            each for each in self._outline.actions_of(phase.id) if each not in self._outline.under[phase.id]
        ]
        if shared and not self._outline.is_derived(phase):
            notes += Span(composer.label("ref_actions") + " ", "quiet"), *self._link_entries(shared)
        return line(*notes) if notes else ()

    def _link_entries(self, entries: Iterable[Entry]) -> tuple[Span, ...]:
        return separated((self._composer.link(entry),) for entry in entries)

    def _tell_rules(self, home: str) -> Iterator[Block]:
        """The base game's actions, each with what limits it, then its other rules, then each module's."""
        entries = self._outline.under[home]
        if self._detail < Detail.PHASES:
            yield from self._tell_actions(filter(_is_action, entries))
            if home == SCORING:
                yield from (self._make_item(entry) for entry in entries if not _module_of(entry))
            yield from self._point_to_exceptions(entries)
            return
        left = list(entries)
        for action in (entry for entry in entries if _is_action(entry) and not _module_of(entry)):
            limits = self._outline.limits_under(entry_of(action))
            left = [entry for entry in left if entry is not action and entry not in limits]
            yield from self._list_by_module([action, *limits])
        yield from self._list_by_module(left, is_ending=home == SCORING)
        if self._detail is Detail.PHASES:
            yield from self._point_to_exceptions(entries)

    def _list_by_module(self, entries: list[Placed], *, is_ending: bool = False) -> Iterator[Block]:
        modules = ["", *self._composer.nouns.modules]
        own = (entry for entry in entries if self._composer.is_own(entry_of(entry)))
        for name, group in groupby(sorted(own, key=lambda each: modules.index(_module_of(each))), _module_of):
            ordered = self._with_limits_after_actions(list(group))
            if not name:
                for entry in ordered:
                    if _is_action(entry) or is_ending or self._detail is Detail.ALL:
                        yield self._make_item(entry)
                        yield from self._examples_of(entry)
            elif self._detail >= Detail.EXCEPTIONS:
                module, color = self._composer.nouns.modules[name], self._composer.theme.module_color(name)
                items = tuple(map(self._make_item, ordered))
                yield Panel(self._words.name(module), color, self._words.ref(module), items)
                yield from (example for entry in ordered for example in self._examples_of(entry))

    def _with_limits_after_actions(self, entries: list[Placed]) -> list[Placed]:
        first = [
            each
            for action in filter(_is_action, entries)
            for each in (action, *self._outline.limits_under(entry_of(action)))
            if each in entries
        ]
        return first + [entry for entry in entries if entry not in first]

    def _examples_of(self, entry: Placed) -> Sequence[Example]:
        return self._examples.pop(entry_of(entry).id, ())

    def _make_item(self, entry: Placed) -> Item:
        if isinstance(entry, Amendment):
            return self._tell_amendment(entry)
        item = self._composer.item(entry, is_action=_is_action(entry))
        lines = item.lines + self._tell_overrides(entry) + self._other_limits(entry)
        # Without the action above it, an indented rule would seem to belong to another.
        limited = self._outline.limited_by.get(entry.id)
        return replace(item, lines=lines, is_condition=bool(limited and self._composer.is_own(limited[0])))

    def _other_limits(self, action: Entry) -> Lines:
        """The rules that limit this action too, but stand under another."""
        limited_by = self._outline.limited_by
        rules = [self._composer.game.rules[rule] for rule in limited_by if action in limited_by[rule][1:]]
        if not rules or self._detail < Detail.ALL:
            return ()
        return line(Span(self._composer.label("ref_also_limited") + " ", "quiet"), *self._link_entries(rules))

    def _tell_overrides(self, entry: Entry) -> Lines:
        printed = {
            rule.id: rule
            for rules in self._outline.under.values()
            for rule in rules
            if isinstance(rule, Rule)
        }
        names = [
            self._words.name(printed[name]) for name in getattr(entry, "overrides", ()) if name in printed
        ]
        if not names:
            return ()
        return line(Span(self._composer.label("ref_overrides", names=self._words.listed(names)), "italic"))

    def _tell_amendment(self, amendment: Amendment) -> Item:
        value = self._composer.game.values[amendment.entry.id]
        title = (Span(self._words.name(value), "bold"), *self._composer.mark(amendment.entry.source))
        if not value.parameters and self._words.figure(value):
            return Item(title, line(self._composer.label("ref_now", figure=self._words.amount(value))))
        return Item(
            title, self._composer.lines(self._words.derived(replace(value, amendments=(amendment,))), value)
        )


def _as_prose(lines: Lines) -> Iterator[Prose]:
    if lines:
        yield Prose(lines)


def _module_of(entry: Placed) -> str:
    return entry_of(entry).module or ""


def _is_action(entry: object) -> bool:
    return isinstance(entry, Routine) and entry.role == "action"
