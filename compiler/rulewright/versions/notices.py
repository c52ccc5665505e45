"""Changes as errata: sentences that a player could read."""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby

from rulewright.export import data
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Value
from rulewright.pack import Pack
from rulewright.versions.changes import Change, diff
from rulewright.wording import Words, plain

_READ_AS_TEXT = ("text", "effect", "keywords", "is", "phrase", "takes")
_REDRAWN = ("map", "legend", "shape")
_RESTYLED = ("image", "icon", "color", "back")
_TITLED = (*data.DESIGN_SECTIONS, "modules", "phases", "actions", "rules", "keywords", "options")
_WORDED = ("name", "count", "flavor", "players", "start", "min", "max", "capacity", "default")
_UNSEEN = ("plural", "gender", "lineage", "shown", "with")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def errata(old: Pack, new: Pack, lang: str | None = None) -> list[str]:
    """One notice for each card, rule or figure that has changed, as a player could read it.

        print(*errata(load_version(pack, "v1"), pack), sep="\\n")

    Args:
        old: The version that the players have.
        new: The one that they are to play.
        lang: The language of the notices. By default, the pack's first.
    """
    language = lang or new.game.nouns.languages[0]
    before, after = _Version(old, language), _Version(new, language)
    changes = [change for change in diff(old, new) if _concerns_readers(change, language)]
    groups = groupby(changes, lambda change: (change.section, change.id, change.module))
    return [_write_notice(list(group), before, after) for _, group in groups]


class _Version:
    def __init__(self, pack: Pack, lang: str) -> None:
        self.pack, self.lang = pack, lang
        self._words_with = cache(self._make_words)

    def find_entry(self, change: Change) -> tuple[Words, Entry]:
        """The entry that a change is about, and words for a game that has it."""
        game = self.pack.game
        code = {"values": game.values, "rules": game.rules, "keywords": game.keywords}
        if change.section == "game":
            entry = game.nouns.about
        elif change.section in data.CODE_KEYS:
            entry = code.get(change.section, game.routines)[change.id]
        else:
            is_design = change.section in data.DESIGN_SECTIONS
            entry = getattr(game.nouns, "designs" if is_design else change.section)[change.id]
        words = self._words_with(entry.needs | {change.module or ""} & game.nouns.modules.keys())
        return words, words.designs.get(entry.id, entry) if isinstance(entry, Design) else entry

    def _make_words(self, needs: frozenset[str]) -> Words:
        modules, setup = self.pack.game.nouns.modules, self.pack.setup
        wanted = {*setup.modules, *needs}
        for id in reversed(list(modules)):  # each comes after those that it requires
            wanted.update(modules[id].requires if id in wanted else ())
        return Words(
            self.pack.game, replace(setup, modules=tuple(m for m in modules if m in wanted)), self.lang
        )


def _concerns_readers(change: Change, lang: str) -> bool:
    language, _, field = (change.field or "").rpartition(".")
    return language in ("", lang) and field not in _UNSEEN


def _write_notice(changes: list[Change], before: _Version, after: _Version) -> str:
    first = changes[0]
    words, entry = (before if first.change == "removed" else after).find_entry(first)
    subject = words.name(entry)
    if first.section in _TITLED:
        subject = words.label(f"notice_{first.section}", name=subject)
    module = words.game.nouns.modules.get(first.module or "")
    if module and first.section != "modules":
        subject += f" ({words.name(module)})"
    if first.change == "removed":
        return words.label("notice_removed", subject=subject)
    if first.change == "added":
        return f"{words.label('notice_added', subject=subject)} {_summarise_entry(words, entry)}".rstrip()
    sentences = dict.fromkeys(
        _tell_change(change, *before.find_entry(change), words, entry) for change in changes
    )
    said = " ".join(filter(None, sentences)) or words.label("notice_reworked")
    return words.label("notice_changed", subject=subject, changes=said)


def _summarise_entry(words: Words, entry: Entry) -> str:
    figures = []
    if isinstance(entry, Design):
        for name in words.game.nouns.kinds[entry.kind].fields:
            if name in entry.spans and (value := words.field_value(entry, name)):
                figures.append(f"{words.name(words.game.nouns.fields[name])} {value}")
    listed = f"{', '.join(figures)}. " if figures else ""
    return listed + _text_of(words, entry)


def _tell_change(change: Change, old_words: Words, old: Entry, words: Words, new: Entry) -> str:
    """Empty if players would see no difference."""
    field = (change.field or "").rpartition(".")[2]
    if field in _REDRAWN:
        return words.label("notice_redrawn")
    if field in _RESTYLED:
        return words.label("notice_restyled")
    if field in _READ_AS_TEXT:
        return _tell_new_text(old_words, old, words, new)
    was = _printed_value(old_words, old, field, change.old, words)
    now = _printed_value(words, new, field, change.new, words)
    if was == now:
        return ""
    nothing = words.label("notice_nothing")
    name = _name_of_key(words, new, field)
    return words.label("notice_figure", field=name, old=was or nothing, new=now or nothing)


def _printed_value(words: Words, entry: Entry, key: str, value: object, latest: Words) -> str:
    """`latest` are the words of the new version, which says what is a field."""
    if key == "name":
        return words.name(entry)
    if isinstance(entry, Design) and key in latest.game.nouns.fields:
        return words.field_value(entry, key) if key in words.game.nouns.fields else ""
    return data.as_text(value)


def _name_of_key(words: Words, entry: Entry, key: str) -> str:
    if isinstance(entry, Design) and (field := words.game.nouns.fields.get(key)):
        return words.name(field)
    if key in _WORDED:
        return words.label(f"notice_{key}")
    return key.replace("_", " ").capitalize()


def _tell_new_text(old_words: Words, old: Entry, words: Words, new: Entry) -> str:
    was, now = _figure_of(old_words, old), _figure_of(words, new)
    if was and now and was != now:
        return words.label("notice_value", old=was, new=now)
    was, now = _text_of(old_words, old), _text_of(words, new)
    if was == now:  # the code has changed under a text that hasn't
        was, now = (_one_line(plain(w.derived(entry))) for w, entry in ((old_words, old), (words, new)))
    if was == now:
        return ""
    was, now = _trim_common_sentences(was, now)
    nothing = words.label("notice_nothing")
    return words.label("notice_text", old=was or nothing, new=now or nothing)


def _figure_of(words: Words, entry: Entry) -> str | None:
    """If it is a value that comes to one figure before play."""
    if isinstance(entry, Value) and not entry.parameters:
        return words.figure(entry)
    return None


def _trim_common_sentences(was: str, now: str) -> tuple[str, str]:
    """Without the sentences at either end that are the same, where a reader would hunt for the change."""
    old, new = _SENTENCE_END.split(was), _SENTENCE_END.split(now)
    before = after = ""
    while min(len(old), len(new)) > 1 and old[0] == new[0]:
        old, new, before = old[1:], new[1:], "… "
    while min(len(old), len(new)) > 1 and old[-1] == new[-1]:
        old, new, after = old[:-1], new[:-1], " …"
    return before + " ".join(old) + after, before + " ".join(new) + after


def _text_of(words: Words, entry: Entry) -> str:
    return _one_line(plain(words.text(entry)))


def _one_line(text: str) -> str:
    return " ".join(text.split())
