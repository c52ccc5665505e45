"""The order in which the parts of a pack are linked.

Modules come first, then kinds, the table and the entries with code, then designs, changes and translations.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import get_args

from rulewright import limits
from rulewright.diagnostics import Span
from rulewright.link.catalog import Catalog
from rulewright.link.changes import Changes
from rulewright.link.context import Context
from rulewright.link.data import DataReader
from rulewright.link.designs import Designs
from rulewright.link.dice import counters_of_dice, link_dice
from rulewright.link.documents import Library
from rulewright.link.drafts import link_drafts
from rulewright.link.entries import Written
from rulewright.link.fields import Fields, built_in_fields
from rulewright.link.implied import DIE
from rulewright.link.indexing import index_documents, index_looked_up
from rulewright.link.kinds import FAMILIES, link_kinds
from rulewright.link.linked import Draft, Linked, Section
from rulewright.link.maps import MapLinker
from rulewright.link.modules import head_entry, link_modules
from rulewright.link.sides import Reverses
from rulewright.link.table import BOX, Table
from rulewright.link.translations import link_translations, link_words
from rulewright.link.typenames import TypeNames
from rulewright.model import types
from rulewright.model.nouns import Data, Design, Entry, Field, Nouns, entry_parts
from rulewright.model.types import Base, Type
from rulewright.validate import schema
from rulewright.validate.derived import DESIGN_SECTIONS, KindWithSchema


def link_library(library: Library, exists_elsewhere: Callable[[str], bool]) -> Linked | None:
    """As much as holds. None without a game, or if a file is in a newer format.

    `exists_elsewhere` tells whether an id is that of an expansion which isn't in this build.
    """
    if library.is_newer or not library.heads("game"):
        return None
    _doubt_after_loss(library)
    context = Context(library)
    game = head_entry(library.heads("game")[0])
    for document in library.documents:
        context.give_up_on_dropped(document.node)
    link_modules(context, game.id, exists_elsewhere)
    _doubt_after_loss(library)
    linked = _Linker(context, game).linked()
    _doubt_after_loss(library)
    library.report.names.postpone(index_documents(context.documents, linked.nouns))
    library.report.names.postpone(index_looked_up(context.looked_up, linked.nouns))
    return linked


def _doubt_after_loss(library: Library) -> None:
    """What the later steps find may only repeat the mistake that has cost a part of the pack."""
    library.report.is_doubting = bool(library.lost_words) or not library.is_whole


class _Linker:
    def __init__(self, context: Context, game: Written) -> None:
        self._context, self._game = context, game
        self._about = Entry(**context.common(game, schema("game")["properties"]))
        self._kinds = link_kinds(context, game)
        self._catalog = Catalog(context, self._kinds)
        options, counters, zones = (list(context.section(name)) for name in ("options", "counters", "zones"))
        self._maps = MapLinker(context, self._kinds, self._catalog)
        counters = [*self._maps.counters(game), *counters_of_dice(context, game), *counters]
        self._zone_ids = [*dict.fromkeys([*(zone.id for zone in zones), BOX])]
        typed = [*(written for _, written in self._kinds.fields), *options, *counters]
        self._names = TypeNames(context, self._kinds.by_id, typed, self._maps.outline)
        data = DataReader(context, self._names_of, self._maps.named_cells())
        self._fields = Fields(context, self._kinds, self._names, data)
        self._table = Table(context, self._kinds, self._catalog, self._names, data)
        self._table.link(self._about, options, counters, zones)
        self._drafts = link_drafts(context, self._names)
        keywords = [draft for draft in self._drafts if draft.section == "keywords"]
        reverses = Reverses(context, self._fields, self._catalog.listings)
        self._designs = Designs(
            context, self._fields, data, self._table.zones, keywords, reverses, self._kinds.below(DIE)
        )
        self._add_other_fields(keywords)

    def linked(self) -> Linked:
        context = self._context
        for document in context.library.heads("module"):
            module = head_entry(document)
            context.modules[module.id] = replace(context.modules[module.id], fixes=self._table.fixes(module))
        for listing in self._catalog.listings.values():
            self._designs.add(listing)
        self._designs.check_totals()
        changes = Changes(context, self._fields, self._designs, self._drafts)
        revised = (each.design for found in changes.revisions.values() for each in found if each.design)
        nouns = replace(
            self._build_nouns([design for design in revised if design.kind in self._kinds.below(DIE)]),
            revisions={name: tuple(found) for name, found in changes.revisions.items()},
        )
        nouns = link_dice(self._maps.linked(nouns), self._kinds.below(DIE))
        nouns = replace(
            nouns, translations=link_translations(context, self._game.id, self._ids_by_section(nouns))
        )
        return Linked(nouns, (*self._drafts, *changes.amendments), frozenset(context.broken))

    def _names_of(self, type: Type) -> list[str]:
        if type.base is Base.DESIGN:
            return self._catalog.ids_of(type.names)
        return {Base.ZONE: self._zone_ids, Base.MODULE: list(self._context.modules)}.get(type.base, [])

    def _add_other_fields(self, keywords: list[Draft]) -> None:
        """The built-in fields, the keywords, and the layers that kinds name."""
        families = {listing.kind.family for listing in self._catalog.listings.values()}
        for built_in in built_in_fields(self._about):
            own = self._fields.by_id.get(built_in.id)
            if own is None or own.type == built_in.type:
                self._fields.add(built_in)
            elif families.intersection(built_in.kinds):
                message = (
                    f"Every {built_in.kinds[0]} already has `{own.id}`, which is {built_in.type.base.value}."
                )
                self._context.report.error(
                    "conflicting-field", message, own.span, "Give this field another id."
                )
        for draft in keywords:
            self._fields.add(Field(**entry_parts(draft.entry), type=types.NUMBER, kinds=FAMILIES))
        for name, kind in self._kinds.by_id.items():
            for written in self._kinds.declarations[name]:
                self._designs.check_kind(written, kind)

    def _build_nouns(self, changed_dice: list[Design]) -> Nouns:
        node, table = self._game.node, self._table
        least, most = self._read_players()
        words = link_words(self._context, self._words_in_use([*self._designs.by_id.values(), *changed_dice]))
        return Nouns(
            about=self._about,
            folder=self._game.document.path.parent,
            min_players=least,
            max_players=most,
            credits=node.text("credits").strip(),
            teams=teams.span if (teams := node.scalar("teams")) else None,
            minutes=node.text("minutes").strip(),
            languages=tuple(dict.fromkeys(language.text for language in node.scalars("languages")))
            or ("en",),
            modules=self._context.modules,
            options=table.options,
            kinds={name: self._finished_kind(name) for name in self._kinds.by_id},
            fields={name: _dress_layer(field, words) for name, field in self._fields.by_id.items()},
            designs=self._designs.by_id,
            zones=table.zones,
            counters=table.counters,
            words=words,
        )

    def _read_players(self) -> tuple[int, int]:
        written = self._game.node.scalar("players")
        if written is None:
            # Without a usable number, the widest range keeps the checker from finding fault with any rule.
            return (1, limits.PLAYERS) if "players" in self._game.node.dropped else (1, 1)
        numbers = [int(number) for number in re.findall("[0-9]+", written.text)]
        if not 1 <= numbers[0] <= numbers[-1]:
            message = "`players` must start at 1 or more, with the smaller number first."
            self._context.report.error("out-of-range", message, written.span)
        elif numbers[-1] > limits.PLAYERS:
            self._context.report.error(
                "over-limit", f"This is over the limit of {limits.PLAYERS} players.", written.span
            )
        else:
            return numbers[0], numbers[-1]
        return 1, limits.PLAYERS

    def _finished_kind(self, name: str) -> KindWithSchema:
        kind = self._kinds.by_id[name]
        return KindWithSchema(
            **entry_parts(kind),
            family=kind.family,
            lineage=kind.lineage,
            fields=self._fields.names(name),
            schema=self._fields.editor_schema(name),
        )

    def _words_in_use(self, designs: list[Design]) -> list[Entry]:
        """Those of every list, and those that designs give to fields that take any word."""
        found = [
            Entry(id=name, span=at.key.span, module=at.document.owner, needs=self._context.needs(at))
            for name, at in self._names.words.items()
        ]
        free = [
            name
            for name, field in self._fields.by_id.items()
            if (field.type.item or field.type) == types.WORD
        ]
        for design in designs:
            for name in free:
                value, span = design.fields.get(name), design.spans.get(name, design.span)
                found += [_make_word(word, span, design) for word in _words_in(value)]
        starts = [(c, c.start) for c in self._table.counters.values()] + [
            (o, o.default) for o in self._table.options.values()
        ]
        found += [
            _make_word(word, e.span, e)
            for e, word in starts
            if e.type == types.WORD and isinstance(word, str)
        ]
        return found + self._maps.words()

    def _ids_by_section(self, nouns: Nouns) -> dict[str, Collection[str]]:
        ids: dict[str, Collection[str]] = {
            name: getattr(nouns, name)
            for name in ("modules", "kinds", "fields", "zones", "counters", "options")
        }
        for section, family in DESIGN_SECTIONS.items():
            ids[section] = {name for name, design in nouns.designs.items() if design.family == family}
        for section in get_args(Section):
            ids[section] = {draft.entry.id for draft in self._drafts if draft.section == section}
        return ids


def _dress_layer(field: Field, words: dict[str, Entry]) -> Field:
    """A layer has no entry of its own, and takes its name and look from `words`."""
    word = words.get(field.id) if field.layer else None
    return replace(field, wording=word.wording, icon=word.icon, color=word.color) if word else field


def _words_in(value: Data) -> list[str]:
    if isinstance(value, dict):
        value = tuple(value.values())
    words = value if isinstance(value, tuple) else (value,)
    return [word for word in words if isinstance(word, str)]


def _make_word(word: str, span: Span, user: Entry) -> Entry:
    return Entry(id=word, span=span, module=user.module)
