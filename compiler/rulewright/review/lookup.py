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
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Clause, Modifier, Refill, Requirement, Trigger
from rulewright.model.setup import designs_with
from rulewright.model.static import NotStatic, Static
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.pack import Pack
from rulewright.read.tables.headers import fold
from rulewright.review.places import briefly
from rulewright.wording import Words, plain

_SAID_ABOVE = ("name", "plural", "gender", "text", "icon", "color", "lineage", "back")


def explain(pack: Pack, name: str) -> str:
    """Every entry with this id or printed name."""
    entries = list(_entries(pack))
    found = [item for item in entries if fold(name) in (fold(item[1].id), fold(item[1].wording.name))]
    if not found:
        hint = did_you_mean(name, (entry.id for _, entry, _ in entries))
        raise UsageError(f"`{pack.game.id}` has nothing called `{name}`. {hint}".rstrip())
    explainer = _Explainer(pack)
    return "\n\n".join(explainer.describe(*item) for item in found)


def _entries(pack: Pack) -> Iterator[tuple[str, Entry, data.Plain]]:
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
        heading = f"{section.removesuffix('s')} {entry.id}: {self.words.name(entry)}{self._modules(entry)}"
        blocks = [
            click.style(visible(heading), bold=True) + visible(f"\n{indent(self._origin(entry), '  ')}"),
            *(
                visible(indent(text, "  "))
                for text in (self._text(entry), self._facts(section, entry, facts))
            ),
        ]
        for title, items in self._relations(section, entry).items():
            if items:
                blocks.append(click.style(title, bold=True) + "\n" + visible(indent("\n".join(items), "  ")))
        return "\n\n".join(filter(None, blocks))

    def _origin(self, entry: Entry) -> str:
        lines = [briefly(entry.span.place)]
        if source := entry.source:
            lines.append(
                ", ".join(filter(None, (source.status, source.ref, source.section, source.note.strip())))
            )
        return "\n".join(lines)

    def _text(self, entry: Entry) -> str:
        if not entry.needs <= self.on:  # its text may quote values that don't exist now
            return entry.wording.text.text.strip() if entry.wording.text else ""
        if isinstance(entry, Design):
            return plain(self.words.printed_text(entry))
        return plain(self.words.text(self.owners.get(entry.id) or self.game.values.get(entry.id) or entry))

    def _facts(self, section: str, entry: Entry, facts: data.Plain) -> str:
        lines = []
        for key, value in facts.items():
            if key not in _SAID_ABOVE and value is not False and (text := data.as_text(value)):
                source = entry.sources.get(key)
                mark = f"  ({source.status})" if source else ""
                lines.append(
                    f"{key}:{mark}\n{indent(text, '  ')}" if "\n" in text else f"{key}: {text}{mark}"
                )
        if section == "values" and "takes" not in facts and (now := self._worth(entry)) != facts.get("is"):
            lines += [f"with these modules: {now}"] if now else []
        return "\n".join(lines)

    def _worth(self, value: Entry) -> str:
        try:
            found = Static(self.game, self.pack.setup).value(value.id) if value.needs <= self.on else None
        except NotStatic:
            return ""
        return data.as_text(found) if isinstance(found, int | str) else ""

    def _relations(self, section: str, entry: Entry) -> dict[str, list[str]]:
        if section == "modules":
            added = [
                f"{s.removesuffix('s')} {e.id}" for s, e, _ in _entries(self.pack) if e.module == entry.id
            ]
            own = [
                c for c in self.clauses if c.rule in self.owners and self.owners[c.rule].module == entry.id
            ]
            return {
                "Adds": [line for line in added if line != f"module {entry.id}"],
                "Rules": self._lines(own),
            }
        relations = {"Changed by": list(self._changes(section, entry))}
        if isinstance(entry, Design):
            about = [c for c in self.clauses if c.rule != entry.id and self._is_about(c, entry)]
            relations["Rules that name it, or modify its fields"] = self._lines(about)
        elif section != "rules":
            aimed = [clause for clause in self.clauses if entry.id in self._aims_of(clause)]
            relations["Modified by, in this order"] = self._lines(
                [c for c in aimed if isinstance(c, Modifier)]
            )
            relations["Added costs and choices"] = self._lines(
                [c for c in aimed if isinstance(c, Requirement)]
            )
            relations["Refilled by"] = self._lines([c for c in aimed if isinstance(c, Refill)])
            relations["Triggers"] = self._lines([c for c in aimed if isinstance(c, Trigger)])
            relations["Phases next to it"] = list(self._phases_next_to(entry)) if section == "phases" else []
        relations["Overridden or waived by"] = list(self._exemptions(entry))
        return relations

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

    def _changes(self, section: str, entry: Entry) -> Iterator[str]:
        nouns = self.game.nouns
        for revision in nouns.revisions.get(entry.id, ()) if isinstance(entry, Design) else ():
            was = data.design_data(
                designs_with(nouns, entry.needs).get(entry.id, nouns.designs[entry.id]), nouns
            )
            now = data.design_data(revision.design, nouns) if revision.design else {}
            changes = [
                f"{k}: {data.as_text(was.get(k))} -> {data.as_text(now.get(k))}" for k in revision.changed
            ]
            yield _item(
                self._module(revision.module), revision.span, "\n".join(changes) if now else "removes it"
            )
        for draft in self.pack.linked.drafts if section == "values" else ():
            if draft.amends and draft.entry.id == entry.id and draft.code:
                yield _item(
                    self._module(draft.entry.module or ""), draft.entry.span, f"is: {draft.code.text}"
                )

    def _is_about(self, clause: Clause, design: Design) -> bool:
        designs = (n.value for n in walk(clause) if isinstance(n, Constant) and n.type.base is Base.DESIGN)
        return clause.target in design.fields or clause.target in design.code or design.id in designs

    def _phases_next_to(self, phase: Entry) -> Iterator[str]:
        for draft in self.pack.linked.drafts:
            for side, anchor in (("before", draft.before), ("after", draft.after)):
                if anchor and anchor.text == phase.id:
                    yield _item(draft.entry.id + self._modules(draft.entry), anchor, f"{side}: {phase.id}")

    def _exemptions(self, entry: Entry) -> Iterator[str]:
        names = [other.rule for clause in self.clauses if clause.rule == entry.id for other in clause.unless]
        names += [
            r.id for r in self.game.rules.values() if entry.id in (*r.overrides, *(w.rule for w in r.waivers))
        ]
        for other in (self.owners[name] for name in dict.fromkeys(names)):
            yield _item(other.id + self._modules(other), other.span, "")

    def _lines(self, clauses: list[Clause]) -> list[str]:
        return [
            _item(c.rule + self._modules(self.owners.get(c.rule)), c.span, _with_block(c.span))
            for c in clauses
        ]

    def _modules(self, entry: Entry | None) -> str:
        needs = sorted(entry.needs - {entry.id}) if entry else []
        return f" [{', '.join(map(self._module, needs))}]" if needs else ""

    def _module(self, id: str) -> str:
        return id if id in self.on else f"{id}, off"


def _with_block(line: Span) -> str:
    """The line as it is written, with the lines that are indented under it."""
    text = line.origin.text
    first, *rest = text[text.rfind("\n", 0, line.start) + 1 :].splitlines()
    margin = " " * (len(first) - len(first.lstrip()) + 1)
    return dedent("\n".join([first, *takewhile(lambda later: later.startswith(margin), rest)]))


def _item(title: str, span: Span, text: str) -> str:
    return f"{title}  ({briefly(span.place)})\n{indent(text.strip(), '    ')}".rstrip()
