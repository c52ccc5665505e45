"""What two versions of a pack say differently."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from rulewright.export import data
from rulewright.link.linked import Draft
from rulewright.model.nouns import Design, Entry, Nouns, Wording
from rulewright.model.setup import designs_with
from rulewright.pack import Pack
from rulewright.read.pictures import picture_bytes
from rulewright.versions import meaning

_TEXTS = ("name", "plural", "phrase", "text", "flavor", "credits")
_UNORDERED = (
    *("requires", "excludes", "comes_with", "after", "with"),
    *("during", "overrides", "gives_away", "holds", "fields", "kinds"),
)


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    change: Literal["added", "removed", "changed"]
    section: str  # as in the pack: "cards", "values", "rules"... and "game" for its own keys
    field: str | None  # None if the whole entry was added or removed; "fr.name" in a translation
    old: Any  # plain data: of the field, or of the whole entry
    new: Any
    name: str  # what players call it
    module: str | None = None  # whose entry it is, or whose `change` to it


@dataclass(frozen=True, slots=True)
class _Record:
    entry: Entry
    facts: data.Plain
    # For fields that can be written in several ways: what to compare once their texts differ.
    meanings: dict[str, Callable[[], Hashable]] = field(default_factory=dict)


_Records = dict[tuple[str, str], _Record]


def diff(old: Pack, new: Pack) -> list[Change]:
    """The changes in meaning, in every module. Layout, comments, order and provenance don't count.

        [(c.id, c.field, c.old, c.new) for c in diff(load_version(pack, "v1"), pack)]
        # [("castle", "price", 7, 8)]

    Args:
        old: The earlier version, as from `load_version`.
        new: The later one.
    """
    before, after = _records_of(old), _records_of(new)
    changes = list(_compare_records(before, after))
    seen = {(change.id, change.field) for change in changes}
    for module in old.game.nouns.modules.keys() & new.game.nouns.modules.keys():
        if module not in (*old.setup.modules, *new.setup.modules):
            revised = _revised_by(module, old) | _revised_by(module, new)
            found = _compare_records(
                _as_left_by(module, old, revised), _as_left_by(module, new, revised), module
            )
            changes += [c for c in found if not {(c.id, c.field), (c.id, None)} & seen]
    order = ["game", "modules", *data.DESIGN_SECTIONS, *data.CODE_KEYS, *data.NOUN_SECTIONS]
    return sorted(changes, key=lambda c: (order.index(c.section), c.id, c.module or ""))


def _compare_records(before: _Records, after: _Records, module: str | None = None) -> Iterator[Change]:
    for section, id in before | after:
        was, now = before.get((section, id)), after.get((section, id))
        entry = (now or before[section, id]).entry
        change = partial(Change, id, section=section, name=data.name_of(entry), module=module or entry.module)
        if was and now:
            for key in _keys_that_differ(was, now):
                yield change("changed", field=key, old=was.facts.get(key), new=now.facts.get(key))
        elif section in ("fields", "words"):
            continue  # these come and go with the kinds and lists that name them
        elif now:
            yield change("added", field=None, old=None, new=now.facts)
        elif was:
            yield change("removed", field=None, old=was.facts, new=None)


def _keys_that_differ(was: _Record, now: _Record) -> list[str]:
    return [key for key in was.facts | now.facts if _differs_in(key, was, now)]


def _differs_in(key: str, was: _Record, now: _Record) -> bool:
    if _without_layout(key, was.facts.get(key)) == _without_layout(key, now.facts.get(key)):
        # The same path may hold a new picture.
        return key == "image" and was.meanings[key]() != now.meanings[key]()
    return key not in was.meanings or key not in now.meanings or was.meanings[key]() != now.meanings[key]()


def _without_layout(key: str, value: object) -> object:
    if isinstance(value, str) and key.rpartition(".")[2] in _TEXTS:
        return " ".join(value.split())
    if isinstance(value, str) and key in ("is", "effect"):
        return [line.rstrip() for line in re.sub("#.*", "", value).splitlines() if line.strip()]
    if isinstance(value, list) and key in _UNORDERED:
        return sorted(value)
    return value if value or value == 0 else None


def _records_of(pack: Pack) -> _Records:
    """Every entry that can differ, by its section and id."""
    nouns = pack.game.nouns
    records = {("game", pack.game.id): _game_record(nouns)}
    for design in data.every_design(pack).values():
        records[data.section_of(design, nouns), design.id] = _design_record(design, pack)
    records |= _noun_records(nouns)
    for draft in data.drafts_in_force(pack):
        if draft.section != "checks":
            records[draft.section, draft.entry.id] = _draft_record(draft, pack)
    for (section, _), record in records.items():
        if section in ("fields", "words", "modules", "game"):
            record.facts.pop("kinds", None)  # the kinds list their fields
        elif record.entry.needs:
            record.facts["with"] = sorted(record.entry.needs)
    _add_translations(pack, records)
    return records


def _game_record(nouns: Nouns) -> _Record:
    players = "-".join(map(str, sorted({nouns.min_players, nouns.max_players})))
    about = {"players": players, "minutes": nouns.minutes, "teams": nouns.teams and nouns.teams.text.strip()}
    return _Record(nouns.about, data.wording_data(nouns.about) | about)


def _noun_records(nouns: Nouns) -> _Records:
    records = {
        (section, entry.id): _Record(entry, data.noun_data(entry, nouns))
        for section in data.NOUN_SECTIONS
        for entry in getattr(nouns, section).values()
    }
    for counter in nouns.counters.values():
        if counter.built_in:  # it comes and goes with a line, which is reported
            del records["counters", counter.id]
    if nouns.dice:  # it only follows from their faces
        records.pop(("counters", "symbol"), None)
    return records


def _draft_record(draft: Draft, pack: Pack) -> _Record:
    key = data.CODE_KEYS[draft.section]
    return _Record(draft.entry, data.draft_data(draft), {key: partial(meaning.of_draft, pack.game, draft)})


def _design_record(design: Design, pack: Pack) -> _Record:
    meanings: dict[str, Callable[[], Hashable]] = {
        name: partial(meaning.of_script, pack.game, design, name) for name in design.code
    }
    if image := design.image:
        meanings["image"] = partial(_picture_digest, image)
    if design.map:  # other symbols may draw the same board
        regions = frozenset((k, v) for k, v in design.fields.items() if v and isinstance(v, frozenset))
        meanings["map"] = lambda: regions
        meanings["legend"] = lambda: regions
    return _Record(design, data.design_data(design, pack.game.nouns), meanings)


def _add_translations(pack: Pack, records: _Records) -> None:
    for language, wordings in pack.game.nouns.translations.items():
        for (section, id), wording in wordings.items():
            if record := records.get((section, id)):
                record.facts.update({f"{language}.{key}": text for key, text in _texts_of(wording).items()})


def _texts_of(wording: Wording) -> dict[str, str]:
    texts = {key: getattr(wording, key) for key in ("name", "plural", "phrase", "flavor")}
    texts["text"] = wording.text.text.strip() if wording.text else ""
    return {key: text for key, text in texts.items() if text}


def _revised_by(module: str, pack: Pack) -> set[str]:
    revisions = pack.game.nouns.revisions
    designs = {id for id in revisions if any(revision.module == module for revision in revisions[id])}
    return designs | {d.entry.id for d in pack.linked.drafts if d.amends and d.entry.module == module}


def _as_left_by(module: str, pack: Pack, ids: set[str]) -> _Records:
    """These designs and values as they would be if the module, which is off, were on."""
    nouns = pack.game.nouns
    needs = [r.needs for revisions in nouns.revisions.values() for r in revisions if r.module == module]
    designs = designs_with(nouns, {module, *pack.setup.modules}.union(*needs)) if ids else {}
    records = {
        (data.section_of(d, pack.game.nouns), id): _design_record(d, pack)
        for id, d in designs.items()
        if id in ids
    }
    for draft in pack.linked.drafts:
        is_in_force = not draft.amends or draft.entry.module == module
        if draft.section == "values" and draft.entry.id in ids and is_in_force:
            records["values", draft.entry.id] = _Record(draft.entry, {"is": data.draft_data(draft).get("is")})
    return records


def _picture_digest(path: Path) -> bytes | None:
    """None for a picture that isn't there yet."""
    try:
        return hashlib.sha256(picture_bytes(path)).digest()
    except OSError:
        return None
