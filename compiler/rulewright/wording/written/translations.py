"""Finds what the sheets would print in a declared language, but nobody has translated."""

import re
from collections.abc import Iterator
from itertools import islice

from rulewright.diagnostics import Report
from rulewright.model.game import Game
from rulewright.model.nouns import Counter, Entry, Field, Module, Wording
from rulewright.model.rules import Routine, Value
from rulewright.wording.languages import LANGUAGES
from rulewright.wording.languages.grammar import TIMES
from rulewright.wording.lexicon import Lexicon, entries_of, ref_of
from rulewright.wording.mentions import is_written_figure, mentioned

_HOLE = re.compile(r"\{(\w+)[:}]")
_ENGLISH_WORD = re.compile(r"(?i)\b(the|of|and|for|to|with|your|at|in)\b")
_MOST_WARNINGS = 25  # for each language; a new language would otherwise bury every other message


def check_translations(game: Game, report: Report) -> None:
    languages = [lang for lang in game.nouns.languages[1:] if lang in LANGUAGES]
    named = mentioned(game) if languages else set()
    for lang in languages:
        lexicon = Lexicon(game, lang)
        gaps = _gaps(lexicon, named)
        for entry, missing in islice(gaps, _MOST_WARNINGS):
            section, keys = ref_of(game, entry)[0], " and ".join(f"`{key}`" for key in missing)
            where = "at the top" if section == "game" else f"under `{section}`"
            hint = f"Give its {keys} {where} in lang/{lang}.yaml."
            report.warning(
                "missing-translation", f"`{entry.id}` has no {keys} in `{lang}`.", entry.span, hint
            )
        if others := list(gaps):
            message = (
                f"{len(others)} more entries, from `{others[0][0].id}` on, lack a translation into `{lang}`."
            )
            report.warning("missing-translation", message, others[0][0].span)
    for lang in (each for each in game.nouns.translations if each in LANGUAGES):
        _check_holes(Lexicon(game, lang), report, is_listed=lang in languages)


def is_foreign_title(lexicon: Lexicon, entry: Entry) -> bool:
    """Whether a title would print in the pack's own language among the words of another."""
    if not lexicon.is_translation or lexicon.is_built_in(entry):
        return False
    given = lexicon.translation(entry)
    if given.name:  # many names are the same in both, but not one that has such words
        return given.name == lexicon.original(entry).name and _ENGLISH_WORD.search(given.name) is not None
    return any(map(str.isalpha, lexicon.noun(entry).one))


def _gaps(lexicon: Lexicon, named: set[Entry]) -> Iterator[tuple[Entry, list[str]]]:
    labels = sorted((entry for entry in named if type(entry) is Entry), key=lambda entry: entry.id)
    for entry in (*entries_of(lexicon.game), *labels):
        if _is_excused(lexicon, entry):
            continue
        given = lexicon.translation(entry)
        wanted = _printed(lexicon, entry, entry in named)
        if missing := [key for key in wanted if not getattr(given, key)]:
            yield entry, missing


def _is_excused(lexicon: Lexicon, entry: Entry) -> bool:
    """The game's languages don't bind someone else's expansion, until it starts a translation of its own."""
    modules = lexicon.game.nouns.modules
    module = entry if isinstance(entry, Module) else modules.get(entry.module or "")
    return module is not None and module.external and not lexicon.is_translated(module)


def _printed(lexicon: Lexicon, entry: Entry, is_mentioned: bool) -> list[str]:
    """The parts of an entry's wording that can reach a sheet."""
    own: Wording = lexicon.original(entry)
    if isinstance(entry, Counter) and not entry.shown:
        return ["name"] if is_mentioned else []
    keys = [key for key in ("text", "flavor") if getattr(own, key)]
    if isinstance(entry, Value) or (isinstance(entry, Routine) and entry.role == "procedure"):
        is_figure = isinstance(entry, Value) and is_written_figure(entry)
        is_named = (own.text or is_figure or (is_mentioned and not own.phrase)) and not lexicon.is_built_in(
            entry
        )
        if is_named:
            keys.insert(0, "name")
        if is_mentioned and own.phrase:
            keys.append("phrase")
        return keys
    is_layer = isinstance(entry, Field) and entry.layer  # its word names it
    is_title = entry is lexicon.game.nouns.about
    return keys if is_title or is_layer or lexicon.is_built_in(entry) else ["name", *keys]


def _check_holes(lexicon: Lexicon, report: Report, is_listed: bool) -> None:
    """A hole that nothing fills is only an error in a translation that the pack promises."""
    game, lang, nouns = lexicon.game, lexicon.grammar.code, lexicon.game.nouns
    entries: list[Entry] = [*game.values.values(), *game.routines.values()]
    for entry in (*entries, *nouns.counters.values(), *nouns.zones.values()):
        if phrase := lexicon.translation(entry).phrase:
            given, (known, wanted) = _HOLE.findall(phrase), _holes_of(entry)
            hint = (
                f"Holes keep their names in every language: {', '.join(f'{{{n}}}' for n in known) or 'none'}."
            )
            complain = report.error if is_listed and entry in entries else report.warning
            for hole in (hole for hole in given if hole not in (*known, "player", TIMES)):
                complain(
                    "bad-phrase",
                    f"Nothing fills `{{{hole}}}` in the `{lang}` phrase of `{entry.id}`.",
                    entry.span,
                    hint,
                )
            for hole in (hole for hole in wanted if hole not in given):
                message = f"The `{lang}` phrase of `{entry.id}` leaves out `{{{hole}}}`."
                report.warning("missing-translation", message, entry.span, hint)


def _holes_of(entry: Entry) -> tuple[list[str], list[str]]:
    """Those that its phrase may have, and those that it needs."""
    if isinstance(entry, Value | Routine):
        return [local.name for local in entry.parameters], _HOLE.findall(entry.wording.phrase)
    if isinstance(entry, Counter):
        return ["n", *filter(None, [entry.per])], ["n"]
    return [], []
