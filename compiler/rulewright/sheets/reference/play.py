"""The chapters on playing: each phase with its actions, its rules, and the exceptions that modules make."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from rulewright.model.game import ROOT_PHASE, SCORE, STANDING
from rulewright.model.nouns import Entry
from rulewright.model.rules import Amendment, Routine, Rule
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import Block, Chip, Chips, Heading, Item, Lines, Panel, Prose, Span
from rulewright.sheets.reference.outline import GENERAL, SCORING, Outline, Phase
from rulewright.wording.mentions import is_derived

_FEWEST_TO_NUMBER = 3


class Detail(IntEnum):
    """How much is said. A player aid takes the most that fits on its page."""

    NAMES = 0
    PHASES = 1  # their texts and actions, and which modules have exceptions
    EXCEPTIONS = 2
    ALL = 3


class Play:
    def __init__(self, composer: Composer, outline: Outline, detail: Detail = Detail.ALL) -> None:
        self._composer = composer
        self._words = composer.words
        self._outline = outline
        self._detail = detail

    def overview(self) -> Iterator[Block]:
        root = self._outline.root
        if root and (self._text(root.routine) or len(root.parts) > 1 or self._outline.under[ROOT_PHASE]):
            yield self._composer.chapter("ref_overview", ("phases", ROOT_PHASE))
            yield from self._prose(self._text(root.routine))
            if len(root.parts) > 1:
                yield Chips(tuple(self._chip(part) for part in root.parts))
            yield from self._rules(ROOT_PHASE)

    def phases(self, *, only_repeated: bool = False) -> Iterator[Block]:
        parts = self._outline.root.parts if self._outline.root else []
        repeated = [part for part in parts if part.repeats or part is parts[-1]]
        for part in repeated if only_repeated and any(part.repeats for part in parts) else parts:
            yield from self._phase(part, 1, "")

    def scoring(self) -> Iterator[Block]:
        values = [self._composer.game.values.get(name) for name in (SCORE, STANDING)]
        score, standing = (value if value and not value.implied else None for value in values)
        if score or standing or self._outline.under[SCORING]:
            yield self._composer.chapter("ref_scoring", ("values", SCORE))
            if score:
                yield from self._prose(self._composer.text(score))
            if standing and (standing.wording.text or not (score and score.wording.text)):
                yield from self._prose(self._composer.text(standing))
            if not any(value and value.wording.text for value in (score, standing)):
                yield Prose(
                    line(self._composer.label("ref_highest_standing" if standing else "ref_highest_wins"))
                )
            yield from self._rules(SCORING)

    def general(self) -> Iterator[Block]:
        if blocks := list(self._rules(GENERAL)):
            yield self._composer.chapter("ref_general", ("phases", GENERAL))
            yield from blocks

    def _phase(self, phase: Phase, level: int, number: str) -> Iterator[Block]:
        routine = phase.routine
        if level <= 2:
            self._composer.start_section()
        module = self._composer.nouns.modules.get(routine.module or "")
        color = self._composer.theme.module_color(routine.module)
        tag = self._words.name(module) if module else ""
        yield Heading(level, self._composer.title(routine), self._words.ref(routine), color, number, tag)
        if self._detail > Detail.NAMES:
            yield from self._prose(self._text(routine))
        numbers = self._numbers(phase, level)
        if level == 1 and len(phase.parts) >= _FEWEST_TO_NUMBER:
            yield Chips(tuple(self._chip(part, numbers.get(part, "")) for part in phase.parts))
        yield from self._rules(routine.id)
        for part in phase.parts:
            yield from self._phase(part, level + 1, numbers.get(part, ""))

    @staticmethod
    def _numbers(phase: Phase, level: int) -> dict[Phase, str]:
        """A module's phase takes no number, so that the base game's keep theirs."""
        own = [part for part in phase.parts if part.routine.module == phase.routine.module]
        if level > 2 or len(own) < (_FEWEST_TO_NUMBER if level == 1 else 2):
            return {}
        return {part: str(n + 1) if level == 1 else chr(ord("A") + n % 26) for n, part in enumerate(own)}

    def _chip(self, phase: Phase, number: str = "") -> Chip:
        routine = phase.routine
        color = self._composer.theme.module_color(routine.module)
        return Chip(self._words.name(routine), color, self._words.ref(routine), number)

    def _text(self, phase: Routine) -> Lines:
        is_said = phase.wording.text or is_derived(phase)
        return self._composer.text(phase) if is_said else ()

    @staticmethod
    def _prose(lines: Lines) -> Iterator[Prose]:
        if lines:
            yield Prose(lines)

    def _rules(self, home: str) -> Iterator[Block]:
        modules = ["", *self._composer.nouns.modules]
        entries = sorted(
            self._outline.under[home],
            key=lambda entry: (modules.index(_module_of(entry)), not _is_action(entry)),
        )
        groups = {module: list(group) for module, group in groupby(entries, _module_of)}
        base = groups.pop("", [])
        yield from (self._item(entry) for entry in base if _is_action(entry) or self._detail is Detail.ALL)
        panels = [self._panel(module, group) for module, group in groups.items()]
        if self._detail >= Detail.EXCEPTIONS:
            yield from panels
        elif panels and self._detail is Detail.PHASES:
            names = separated((Span(panel.title, "bold", color=panel.color),) for panel in panels)
            yield Prose(line(Span(self._composer.label("ref_see_exceptions") + " ", "quiet"), *names))

    def _panel(self, name: str, entries: list[Routine | Rule | Amendment]) -> Panel:
        module, color = self._composer.nouns.modules[name], self._composer.theme.module_color(name)
        return Panel(
            self._words.name(module), color, self._words.ref(module), tuple(map(self._item, entries))
        )

    def _item(self, entry: Routine | Rule | Amendment) -> Item:
        if isinstance(entry, Amendment):
            return self._amendment(entry)
        item = self._composer.item(entry, is_action=_is_action(entry))
        if self._detail is Detail.NAMES:
            return replace(item, lines=())
        return replace(item, lines=item.lines + self._overriding(entry))

    def _overriding(self, entry: Entry) -> Lines:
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

    def _amendment(self, amendment: Amendment) -> Item:
        value = self._composer.game.values[amendment.entry.id]
        title = (Span(self._words.name(value), "bold"), *self._composer.mark(amendment.entry.source))
        if not value.parameters and self._words.figure(value):
            return Item(title, line(self._composer.label("ref_now", figure=self._words.amount(value))))
        return Item(
            title, self._composer.lines(self._words.derived(replace(value, amendments=(amendment,))), value)
        )


def _module_of(entry: Routine | Rule | Amendment) -> str:
    return (entry.entry if isinstance(entry, Amendment) else entry).module or ""


def _is_action(entry: object) -> bool:
    return isinstance(entry, Routine) and entry.role == "action"
