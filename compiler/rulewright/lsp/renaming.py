"""Renames a name in every file of the packs that have it, or says why not.

    gain 1 coin      becomes, when `coins` is renamed `stars`,      gain 1 star

The edits come from the index of names. Before they are offered, the packs are tried as they would be: nothing
new may be wrong, each name must mean what it meant, and the scenarios that passed must pass.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Place, Symbol
from rulewright.diagnostics.render import short_path
from rulewright.link.kinds import FAMILIES
from rulewright.link.table import BOX
from rulewright.lsp.texts import Stretch, Text
from rulewright.lsp.workspace import Project, Workspace, file_of
from rulewright.model.game import IN_FORCE, ROOT_PHASE, SCORE, STANDING, TURN_ORDER
from rulewright.resources import rules_folder
from rulewright.validate.texts import folded

Edits = dict[Path, dict[Stretch, str]]

_READ_BY_RULEWRIGHT: dict[str, Collection[str]] = {
    "phases": {ROOT_PHASE},
    "kinds": set(FAMILIES),
    **dict.fromkeys(("values", "counters", "fields", "options"), (SCORE, STANDING, TURN_ORDER, IN_FORCE)),
    "zones": {BOX},
    "locals": {"player"},
}


class RenameError(Exception):
    """Says why, for the designer."""


def renamed_with(symbol: Symbol, project: Project) -> Symbol:
    """Itself, as a rule. But in `for each card`, the local is named after the kind and changes with that."""
    if symbol.section == "locals":
        named_after = (each for each in project.all_names if set(symbol.definitions) & set(each.uses))
        symbol = next((each for each in named_after if each.section != "locals"), symbol)
    _refuse_fixed(symbol)
    return symbol


def _refuse_fixed(symbol: Symbol) -> None:
    if symbol.id in _READ_BY_RULEWRIGHT.get(symbol.section, ()):
        raise RenameError(f"`{symbol.id}` has a meaning for Rulewright, so it can't be renamed.")
    if not symbol.definitions and symbol.section != "words":
        raise RenameError(f"`{symbol.id}` is built in, so it can't be renamed.")
    if any(file_of(place).is_relative_to(rules_folder()) for place in (*symbol.definitions, *symbol.uses)):
        message = f"`{symbol.id}` belongs to a game that ships with Rulewright, so it can't be renamed."
        raise RenameError(message)


def rename_symbol(workspace: Workspace, project: Project, symbol: Symbol, new: str) -> Edits:
    if not re.fullmatch(r"[^\W\d_]\w*", new):
        raise RenameError(f"`{new}` can't be a name. Start with a letter, and use letters, digits and `_`.")
    symbol = renamed_with(symbol, project)
    _refuse_mistakes(project)
    if new == symbol.id:
        return {}
    edits: Edits = defaultdict(dict)
    sharing = list(same_in_each(workspace, project, symbol))
    for each, own in sharing:
        _refuse_fixed(own)
        _refuse_mistakes(each)
        for file, at, text in _respell_all(workspace, each, own, new):
            edits[file][at] = text
    for each, own in sharing:
        try:
            # Modules run in the order of their ids. Other names only matter to scenarios that have them.
            _try_out(workspace, each, edits, () if own.section == "modules" else (own.id, new))
        except RenameError as reason:
            raise RenameError(f"`{own.id}` can't be renamed `{new}`, as {reason}") from None
    return {file: found for file, found in edits.items() if found}


def same_in_each(workspace: Workspace, project: Project, symbol: Symbol) -> Iterator[tuple[Project, Symbol]]:
    """The name in each pack that has it, as a game's expansions have the game's."""
    places = {_position_of(place) for place in symbol.definitions or symbol.uses}
    for each in [project] if symbol.section == "locals" else workspace.projects_sharing(project):
        for other in each.all_names:
            is_alike = (other.section, other.id) == (symbol.section, symbol.id)
            if is_alike and not places.isdisjoint(map(_position_of, other.definitions or other.uses)):
                yield each, other


def _position_of(place: Place) -> tuple[object, ...]:
    return file_of(place), place.line, place.column, place.offset


def _locals_named_after(symbol: Symbol, project: Project) -> list[Symbol]:
    uses = set(symbol.uses) if symbol.section != "locals" else set()
    return [each for each in project.all_names if each.section == "locals" and uses & set(each.definitions)]


def _respell_all(
    workspace: Workspace, project: Project, symbol: Symbol, new: str
) -> Iterator[tuple[Path, Stretch, str]]:
    places = [
        place
        for each in (symbol, *_locals_named_after(symbol, project))
        for place in (*each.definitions, *each.uses)
    ]
    texts = {file: workspace.text(file) for file in set(map(file_of, places))}
    for place in places:
        file, written = file_of(place), place.excerpt[place.offset : place.offset + place.length]
        at = texts[file].locate(place)
        if at is None or texts[file].read(at) != written:
            message = f"`{symbol.id}` is written in {_show_place(place)}, which can't be edited from here."
            raise RenameError(message)
        if symbol.section == "procedures" and place in symbol.uses and written != symbol.id:
            if not _has_phrase(project, symbol):  # it is called by its id, at the start of the line
                yield file, at._replace(end=at.start + len(symbol.id)), new
        elif not (symbol.section == "procedures" and _is_call(project, symbol, place)):
            yield file, at, _respell_name(written, symbol.id, new)


def _has_phrase(project: Project, symbol: Symbol) -> bool:
    drafts = project.analysis.linked.drafts if project.analysis.linked else ()
    return any(each.phrase for each in drafts if (each.section, each.entry.id) == ("procedures", symbol.id))


def _is_call(project: Project, symbol: Symbol, place: Place) -> bool:
    """Whether a word that is spelt like a procedure's id is its phrase, as `phrase: rest` makes it."""
    before, after = place.excerpt[: place.offset], place.excerpt[place.offset + place.length :]
    is_aimed_at = re.search(r"\b(before|after|instead of|to)\s+$", before, re.IGNORECASE)
    return place in symbol.uses and _has_phrase(project, symbol) and not is_aimed_at and ":" not in after


def _respell_name(written: str, old: str, new: str) -> str:
    """The new name in the form that the old one has here: quoted, as words, singular or plural."""
    if written.startswith('"') and written.endswith('"'):
        return f'"{_respell_name(written[1:-1], old, new)}"'
    if written == old:
        return new
    if folded(written) == folded(_plural_of(old)):
        new = _plural_of(new)
    elif folded(_plural_of(written)) == folded(old):
        new = new.removesuffix("s")
    if " " in written:
        new = new.replace("_", " ")
    return new[0].upper() + new[1:] if written[0].isupper() else new


def _plural_of(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"


def apply_edits(text: Text, edits: dict[Stretch, str]) -> str:
    lines = list(text.lines)
    for (line, start, end), new in sorted(edits.items(), reverse=True):
        lines[line] = lines[line][:start] + new + lines[line][end:]
    return "\n".join(lines)


def _refuse_mistakes(project: Project) -> None:
    for found in (*project.analysis.diagnostics, *project.scenarios.mistakes):
        if found.severity == "error":
            raise RenameError(
                f"Mend the mistake in {_show_place(found.place)} first, as it may hide a use of the name."
            )


def _try_out(workspace: Workspace, before: Project, edits: Edits, names: Collection[str]) -> None:
    """Takes out of `edits` those of moves that turn out to mean something else of the same spelling."""
    after = _try_edits(workspace, before, edits)
    _compare_problems(before.analysis.diagnostics, after.analysis.diagnostics)
    was, now = _names_by_lines(before), _names_by_lines(after)
    if moved := (was - now) + (now - was):
        _, lines = min(moved, key=lambda meaning: len(meaning[1]))
        raise RenameError(f"a name in {_show_place(Place(*lines[0]))} would then mean something else.")
    broken = after.scenarios.find_failures(names)
    failing = before.scenarios.find_failures(names) if broken else set()
    if broken - failing:
        for guess in (guess for scenario in broken - failing for guess in before.scenarios.guesses[scenario]):
            file = file_of(guess.at.place)
            if at := workspace.text(file).locate(guess.at.place):
                edits[file].pop(at, None)
        after = _try_edits(workspace, before, edits)
        broken = after.scenarios.find_failures(names)
    _compare_problems(before.scenarios.mistakes, after.scenarios.mistakes)
    for scenario in broken - failing:
        raise RenameError(f"the scenario in {_show_place(scenario)} would then fail.")


def _try_edits(workspace: Workspace, project: Project, edits: Edits) -> Project:
    return workspace.trial(
        project, {file: apply_edits(workspace.text(file), own) for file, own in edits.items()}
    )


def _compare_problems(before: list[Diagnostic], after: list[Diagnostic]) -> None:
    known = {(found.code, found.place.file, found.place.line) for found in before}
    for found in after:
        if (found.code, found.place.file, found.place.line) not in known:
            raise RenameError(f"{_show_place(found.place)} would then be wrong: {found.message}")


def _names_by_lines(project: Project) -> Counter[tuple[str, tuple[tuple[str, int], ...]]]:
    """Each name of the rules by the lines that it is on, which no renaming changes."""
    files = set(map(str, project.analysis.files))
    meanings: Counter[tuple[str, tuple[tuple[str, int], ...]]] = Counter()
    for each in project.analysis.names:
        if lines := sorted((p.file, p.line) for p in (*each.definitions, *each.uses) if p.file in files):
            meanings[each.section, tuple(lines)] += 1
    return meanings


def _show_place(place: Place) -> str:
    return f"{short_path(file_of(place))}, {'line' if place.sheet is None else 'row'} {place.line}"
