"""One name in a pack, with everything that bears on it. The text has colour codes, for `click.echo`."""

from collections.abc import Iterator
from itertools import takewhile
from textwrap import dedent, indent

import click

from rulewright.diagnostics import Span, UsageError, did_you_mean
from rulewright.diagnostics.render import visible
from rulewright.export import data
from rulewright.model.expressions import Constant
from rulewright.model.happenings import PLAY, CounterChange, Movement
from rulewright.model.nouns import Design, Entry, Revision, Source
from rulewright.model.rules import Clause, Modifier, Refill, Requirement, Trigger
from rulewright.model.setup import designs_with
from rulewright.model.static import NotStatic, Static
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.pack import Pack
from rulewright.read.tables.headers import fold
from rulewright.review.places import brief_place
from rulewright.wording import Words, plain

_SAID_ABOVE = ("name", "plural", "gender", "text", "icon", "color", "lineage", "back")
_TITLES = {
    Modifier: "Modified by, in this order",
    Requirement: "Added costs and choices",
    Refill: "Refilled by",
    Trigger: "Triggers",
}


def explain_name(pack: Pack, name: str) -> str:
    """Every entry with this id or printed name."""
    entries = list(_all_entries(pack))
    found = [item for item in entries if fold(name) in (fold(item[1].id), fold(item[1].wording.name))]
    if not found:
        hint = did_you_mean(name, (entry.id for _, entry, _ in entries))
        raise UsageError(f"`{pack.game.id}` has nothing called `{name}`. {hint}".rstrip())
    explainer = _Explainer(pack)
    return "\n\n".join(explainer.describe(*item) for item in found)


def _all_entries(pack: Pack) -> Iterator[tuple[str, Entry, data.Plain]]:
    nouns = pack.game.nouns
    for design in (dict(nouns.designs) | data.every_design(pack)).values():
        yield data.section_of(design, nouns), design, data.design_data(design, nouns)
    for draft in data.drafts_in_force(pack):
        yield draft.section, draft.entry, data.draft_data(draft)
    for section in data.NOUN_SECTIONS:
        for entry in getattr(nouns, section).values():
            if not (section == "fields" and entry.id in pack.game.keywords):
                yield section, entry, data.noun_data(entry, nouns)


class _Explainer:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.game = pack, pack.game
        self.on = frozenset(pack.setup.modules)
        self.words = Words(pack.game, pack.setup, lang=pack.game.nouns.languages[0])
        self.owners: dict[str, Entry] = {**self.game.routines, **self.game.nouns.designs}
        self.owners |= {**self.game.keywords, **self.game.rules}
        game = self.game
        lasting: list[Clause] = [each for value in game.values.values() for each in value.modifiers]
        for routine in game.routines.values():
            lasting += [*routine.restrictions, *routine.requirements, *routine.triggers]
        self.clauses = [*lasting, *game.listeners, *game.refills]  # in the order in which they apply

    def describe(self, section: str, entry: Entry, facts: data.Plain) -> str:
        heading = (
            f"{section.removesuffix('s')} {entry.id}: {self.words.name(entry)}{self._tag_modules(entry)}"
        )
        blocks = [
            click.style(visible(heading), bold=True) + visible(f"\n{indent(self._tell_origin(entry), '  ')}"),
            visible(indent(self._text_of(entry), "  ")),
            visible(indent(self._list_facts(section, entry, facts), "  ")),
        ]
        for title, items in self._relations_of(section, entry).items():
            if items:
                blocks.append(click.style(title, bold=True) + "\n" + visible(indent("\n".join(items), "  ")))
        return "\n\n".join(filter(None, blocks))

    def _tell_origin(self, entry: Entry) -> str:
        lines = [brief_place(entry.span.place)]
        if source := entry.source:
            lines.append(
                ", ".join(filter(None, (source.status, source.ref, source.section, source.note.strip())))
            )
        return "\n".join(lines)

    def _text_of(self, entry: Entry) -> str:
        if not entry.needs <= self.on:  # its text may quote values that don't exist now
            return entry.wording.text.text.strip() if entry.wording.text else ""
        if isinstance(entry, Design):
            return plain(self.words.printed_text(entry))
        return plain(self.words.text(self.owners.get(entry.id) or self.game.values.get(entry.id) or entry))

    def _list_facts(self, section: str, entry: Entry, facts: data.Plain) -> str:
        lines = []
        for key, value in facts.items():
            if key not in _SAID_ABOVE and value is not False and (text := data.as_text(value)):
                lines.append(_format_fact(key, text, entry.sources.get(key)))
        if section == "values" and "takes" not in facts:
            now = self._static_value(entry)
            if now and now != facts.get("is"):
                lines.append(f"with these modules: {now}")
        return "\n".join(lines)

    def _static_value(self, value: Entry) -> str:
        try:
            found = Static(self.game, self.pack.setup).value(value.id) if value.needs <= self.on else None
        except NotStatic:
            return ""
        return data.as_text(found) if isinstance(found, int | str) else ""

    def _relations_of(self, section: str, entry: Entry) -> dict[str, list[str]]:
        """What bears on the entry, by the title that it is listed under."""
        if section == "modules":
            return self._contents_of_module(entry)
        relations = {"Changed by": list(self._changes_to(section, entry))}
        if isinstance(entry, Design):
            about = [c for c in self.clauses if c.rule != entry.id and self._is_about(c, entry)]
            relations["Rules that name it, or modify its fields"] = self._quote_clauses(about)
        elif section != "rules":
            relations |= self._lines_aimed_at(entry)
        if section == "phases":
            relations["Phases next to it"] = list(self._phases_next_to(entry))
        relations["Overridden or waived by"] = list(self._exemptions_from(entry))
        return relations

    def _contents_of_module(self, module: Entry) -> dict[str, list[str]]:
        added = [
            f"{section.removesuffix('s')} {entry.id}"
            for section, entry, _ in _all_entries(self.pack)
            if entry.module == module.id and (section, entry.id) != ("modules", module.id)
        ]
        own = [c for c in self.clauses if c.rule in self.owners and self.owners[c.rule].module == module.id]
        return {"Adds": added, "Rules": self._quote_clauses(own)}

    def _lines_aimed_at(self, entry: Entry) -> dict[str, list[str]]:
        aimed = [clause for clause in self.clauses if entry.id in self._aims_of(clause)]
        return {
            title: self._quote_clauses([clause for clause in aimed if isinstance(clause, sort)])
            for sort, title in _TITLES.items()
        }

    def _aims_of(self, clause: Clause) -> list[str | None]:
        """Its target, or the counter, the zones or the effect field of its event."""
        match happening := isinstance(clause, Trigger) and clause.event and clause.event.happening:
            case CounterChange():
                return [happening.counter]
            case Movement():
                places, zones = [happening.place, *happening.origins], self.game.nouns.zones.values()
                return [*places, *(zone.id for zone in zones if zone.in_play and PLAY in places)]
            case str():
                return [happening]
        return [clause.target]

    def _changes_to(self, section: str, entry: Entry) -> Iterator[str]:
        if isinstance(entry, Design):
            for revision in self.game.nouns.revisions.get(entry.id, ()):
                yield _format_item(
                    self._name_module(revision.module), revision.span, self._tell_revision(entry, revision)
                )
        elif section == "values":
            for draft in self.pack.linked.drafts:
                if draft.amends and draft.entry.id == entry.id and draft.code:
                    module = self._name_module(draft.entry.module or "")
                    yield _format_item(module, draft.entry.span, f"is: {draft.code.text}")

    def _tell_revision(self, design: Design, revision: Revision) -> str:
        if not revision.design:
            return "removes it"
        nouns = self.game.nouns
        original = designs_with(nouns, design.needs).get(design.id, nouns.designs[design.id])
        was, now = data.design_data(original, nouns), data.design_data(revision.design, nouns)
        return "\n".join(
            f"{key}: {data.as_text(was.get(key))} -> {data.as_text(now.get(key))}" for key in revision.changed
        )

    def _is_about(self, clause: Clause, design: Design) -> bool:
        designs = (n.value for n in walk(clause) if isinstance(n, Constant) and n.type.base is Base.DESIGN)
        return clause.target in design.fields or clause.target in design.code or design.id in designs

    def _phases_next_to(self, phase: Entry) -> Iterator[str]:
        for draft in self.pack.linked.drafts:
            for side, anchor in (("before", draft.before), ("after", draft.after)):
                if anchor and anchor.text == phase.id:
                    yield _format_item(
                        draft.entry.id + self._tag_modules(draft.entry), anchor, f"{side}: {phase.id}"
                    )

    def _exemptions_from(self, entry: Entry) -> Iterator[str]:
        names = [other.rule for clause in self.clauses if clause.rule == entry.id for other in clause.unless]
        names += [
            r.id for r in self.game.rules.values() if entry.id in (*r.overrides, *(w.rule for w in r.waivers))
        ]
        for other in (self.owners[name] for name in dict.fromkeys(names)):
            yield _format_item(other.id + self._tag_modules(other), other.span, "")

    def _quote_clauses(self, clauses: list[Clause]) -> list[str]:
        return [
            _format_item(c.rule + self._tag_modules(self.owners.get(c.rule)), c.span, _with_block(c.span))
            for c in clauses
        ]

    def _tag_modules(self, entry: Entry | None) -> str:
        needs = sorted(entry.needs - {entry.id}) if entry else []
        return f" [{', '.join(map(self._name_module, needs))}]" if needs else ""

    def _name_module(self, id: str) -> str:
        return id if id in self.on else f"{id}, off"


def _format_fact(key: str, text: str, source: Source | None) -> str:
    mark = f"  ({source.status})" if source else ""
    if "\n" in text:
        return f"{key}:{mark}\n{indent(text, '  ')}"
    return f"{key}: {text}{mark}"


def _with_block(line: Span) -> str:
    """The line as it is written, with the lines that are indented under it."""
    text = line.origin.text
    first, *rest = text[text.rfind("\n", 0, line.start) + 1 :].splitlines()
    margin = " " * (len(first) - len(first.lstrip()) + 1)
    return dedent("\n".join([first, *takewhile(lambda later: later.startswith(margin), rest)]))


def _format_item(title: str, span: Span, text: str) -> str:
    return f"{title}  ({brief_place(span.place)})\n{indent(text.strip(), '    ')}".rstrip()
