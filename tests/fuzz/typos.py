"""How well one slip of the finger is pointed out. docs/designers/limits.md has the figures and the method."""

import re
from collections import Counter
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from random import Random

from rulewright.diagnostics import Span
from rulewright.model.expressions import Local
from rulewright.model.nouns import Wording
from rulewright.resources import shipped_games
from tests.fuzz.edits import copy_game, pick_file, pick_line
from tests.fuzz.verdict import diagnose, errors_in

TARGET = 0.95
OUTCOMES = {
    "pinpointed": "one error, on its line",
    "misplaced": "one error, on another line",
    "noisy": "several errors",
    "warned": "no error, but a warning",
    "silent": "no message, though the game is different",
    "renamed": "no mistake: it respells an id or a label that nothing else refers to",
    "harmless": "no mistake: it is in prose, or the game is the same",
}


@dataclass
class Typo:
    name: str
    line: int
    before: str
    after: str
    outcome: str
    diagnostics: list

    def __str__(self):
        told = (f"    {d.place.name}:{d.place.line} {d.message} {d.hint}" for d in self.diagnostics[:3])
        title = f"{self.outcome}: {self.name}:{self.line}"
        return "\n".join([title, f"  - {self.before}", f"  + {self.after}", *told])


def try_typos(folder, count, seed, games=None):
    """Each game gets an equal share, and within it a file's chance goes by its size."""
    random, games = Random(seed), games or sorted(shipped_games())
    for number, game in enumerate(games):
        copy_game(game, folder / game)
        pack, _ = diagnose(folder / game)
        paths = sorted(p for p in pack.files if p.suffix == ".yaml" and p.parent.name != "lang")
        paths = [path for path in paths if path.name != "theme.yaml"]
        meaning = _meaning(pack.game)
        for _ in range(number, count, len(games)):
            yield _try(random, folder / game, pick_file(random, paths), meaning, pack.diagnostics)


def share_pinpointed(typos):
    """Of the typos that are mistakes. Those that give no error count against it."""
    counts = Counter(typo.outcome for typo in typos)
    return counts["pinpointed"] / (counts.total() - counts["harmless"] - counts["renamed"])


def _try(random, folder, path, meaning, known):
    text = path.read_text(encoding="utf-8")
    lines = text.split("\n")
    while True:
        at = pick_line(random, lines)
        before, after = lines[at], _mistyped(random, lines[at])
        if before != after:
            break
    path.write_text("\n".join([*lines[:at], after, *lines[at + 1 :]]), encoding="utf-8")
    pack, diagnostics = diagnose(folder)
    if pack is None:
        first, *others = diagnostics = errors_in(diagnostics)
        is_placed = first.place.line == at + 1 and Path(first.place.file).samefile(path)
        outcome = "noisy" if others else "pinpointed" if is_placed else "misplaced"
    elif _meaning(pack.game) == meaning:
        outcome = "harmless"
    elif len(diagnostics) > len(known):
        outcome = "warned"
    else:
        outcome = "renamed" if _is_renaming(before, after, meaning, pack.game) else "silent"
    path.write_text(text, encoding="utf-8")
    return Typo(path.relative_to(folder.parent).as_posix(), at + 1, before, after, outcome, diagnostics)


def _mistyped(random, line):
    """Three in four are in a word. The rest drop a sign, or shift the line."""
    sort = random.random()
    if sort > 0.92:
        return random.choice([f" {line}", line.removeprefix(" "), f"\t{line.lstrip()}"])
    if sort > 0.75:
        signs = [found.start() for found in re.finditer(r'[:,()\[\]{}|"]|(?<=:) ', line)]
        at = random.choice(signs or [len(line)])
        return line[:at] + line[at + 1 :]
    words = list(re.finditer(r"[A-Za-z_]{2,}", line))
    if not words:
        return line
    word = random.choice(words)
    at = random.randrange(word.start(), word.end() - 1)
    this, after = line[at : at + 2]
    slips = [after, after + this, this + this + after, random.choice("aeinorst") + after]
    return line[:at] + random.choice(slips) + line[at + 2 :]


def _is_renaming(before, after, meaning, game):
    """Whether the line declares an id, and the game is the same once that is spelt as before."""
    old, new = (re.match(r"\s*(?:game: +|module: +)?([\w-]*)", line)[1] for line in (before, after))
    return old != new and _meaning(game, {new: old}) == meaning


def _meaning(game, respelt=None):
    """The model without its places and its prose, and with locals numbered instead of named."""
    numbers = {}

    def bare(part):
        if isinstance(part, Span | Wording | Path):
            return None
        if isinstance(part, Local):
            return numbers.setdefault(part, len(numbers))
        if isinstance(part, str):
            return respelt.get(part, part) if respelt else part
        if isinstance(part, frozenset):
            return frozenset(bare(item) if isinstance(item, str | Span) else item for item in part)
        if is_dataclass(part):
            return [bare(getattr(part, field.name)) for field in fields(part) if field.name not in _PROSE]
        if isinstance(part, dict):
            return [(bare(key), bare(value)) for key, value in part.items()]
        return [bare(item) for item in part] if isinstance(part, list | tuple) else part

    return bare(game)


_PROSE = {"credits", "note", "ref", "section", "schema"}
