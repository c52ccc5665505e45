"""Finds what the sheets would print in a declared language, but nobody has translated."""

import re
from collections.abc import Iterator
from itertools import islice

from rulewright.diagnostics import Report
from rulewright.model.expressions import ValueRef
from rulewright.model.game import SCORE, Game
from rulewright.model.nouns import Counter, Entry, Field, Wording
from rulewright.model.rules import Clause, Routine, Value
from rulewright.model.statements import Call
from rulewright.model.walk import walk
from rulewright.wording.lexicon import LANGUAGES, Lexicon, entries_of, ref_of

_MOST_WARNINGS = 25  # for each language; a new language would otherwise bury every other message


def check_translations(game: Game, report: Report) -> None:
    languages = [lang for lang in game.nouns.languages[1:] if lang in LANGUAGES]
    mentioned = _mentioned(game) if languages else set()
    for lang in languages:
        lexicon = Lexicon(game, lang)
        gaps = _gaps(lexicon, mentioned)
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
        _check_holes(lexicon, report)


def _gaps(lexicon: Lexicon, mentioned: set[tuple[str, str]]) -> Iterator[tuple[Entry, list[str]]]:
    for entry in entries_of(lexicon.game):
        given = lexicon.translation(entry)
        wanted = _printed(lexicon, entry, ref_of(lexicon.game, entry) in mentioned)
        if missing := [key for key in wanted if not getattr(given, key)]:
            yield entry, missing


def _printed(lexicon: Lexicon, entry: Entry, is_mentioned: bool) -> list[str]:
    """The parts of an entry's wording that can reach a sheet."""
    own: Wording = lexicon.original(entry)
    if isinstance(entry, Counter) and not entry.shown:
        return ["name"] if is_mentioned else []
    keys = [key for key in ("text", "flavor") if getattr(own, key)]
    if isinstance(entry, Value) or (isinstance(entry, Routine) and entry.role == "procedure"):
        is_figure = isinstance(entry, Value) and own.name and not entry.parameters and not own.phrase
        is_named = own.text or is_figure or (is_mentioned and not own.phrase)
        return ["name"] * bool(is_named) + keys + ["phrase"] * bool(is_mentioned and own.phrase)
    is_layer = isinstance(entry, Field) and entry.layer  # its word names it
    is_title = entry is lexicon.game.nouns.about
    return keys if is_title or is_layer or lexicon.is_built_in(entry) else ["name", *keys]


def _mentioned(game: Game) -> set[tuple[str, str]]:
    """What is named by the code that has no written text, and so is worded from itself."""
    unwritten = [r for r in game.routines.values() if r.wording.text is None and r.role != "procedure"]
    code: list[object] = [(routine.head, routine.body) for routine in unwritten]
    code += [
        rule.clauses for rule in (*game.rules.values(), *game.keywords.values()) if rule.wording.text is None
    ]
    for field, scripts in game.scripts.items():
        code += [
            s for d, s in scripts.items() if field != "effect" or game.nouns.designs[d].wording.text is None
        ]
    if SCORE in game.values and game.values[SCORE].wording.text is None:
        code.append(game.values[SCORE].base)
    found = set()
    for node in walk(*code):
        if isinstance(node, ValueRef | Clause):
            name = node.value if isinstance(node, ValueRef) else node.target
            found |= {("values", name)} | ({("procedures", name)} if isinstance(node, Clause) else set())
        elif isinstance(node, Call):
            found.add(("procedures", node.routine))
        elif counter := getattr(node, "counter", None):
            found.add(("counters", counter))
    return found


def _check_holes(lexicon: Lexicon, report: Report) -> None:
    game = lexicon.game
    for entry in (*game.values.values(), *game.routines.values()):
        known = {local.name for local in entry.parameters} | {"player"}
        for hole in re.findall(r"\{(\w+)[:}]", lexicon.translation(entry).phrase):
            if hole not in known:
                holes = ", ".join(f"{{{local.name}}}" for local in entry.parameters) or "none"
                message = f"The `{lexicon.grammar.code}` phrase of `{entry.id}` has a hole `{{{hole}}}` that nothing fills."
                report.error(
                    "bad-phrase", message, entry.span, f"Holes keep their names in every language: {holes}."
                )
