"""Edits a pack at random, and holds each analysis that has a cache to one that has none."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from random import Random

from rulewright import Cache, analyse
from rulewright.diagnostics import Span
from rulewright.model.expressions import Local
from rulewright.model.nouns import entry_parts
from rulewright.validate.derived import KindWithSchema


def check_edits(folder, seed, edits):
    """Every other edit is to a design, as those keep the most. Gives whether each version had errors."""
    draw, cache, unsaved, verdicts = Random(seed), Cache(), {}, []
    first = analyse(folder, cache=cache)
    files = [path for path in first.files if path.suffix in (".yaml", ".csv", ".txt")]
    designs = first.game.nouns.designs.values()
    places = [span.place for design in designs for span in (design.span, *design.spans.values())]
    lines = [(path, place.line - 1) for place in places for path in files if str(path) == place.file]
    for number in range(edits):
        if verdicts[-1:] == [True] and draw.random() < 0.8:
            unsaved.clear()  # or the pack would soon be broken for good
        file, line = draw.choice(lines) if lines and number % 2 else (draw.choice(files), None)
        unsaved[file] = edited(unsaved.get(file) or file.read_text(encoding="utf-8"), line, draw)
        warm = analyse(folder, unsaved=unsaved, cache=cache)
        assert outcome(warm) == outcome(analyse(folder, unsaved=unsaved))
        verdicts.append(warm.failed)
    return verdicts


def outcome(analysis):
    names = [(symbol.section, symbol.id, symbol.definitions, symbol.uses) for symbol in analysis.names]
    return written_out(analysis.diagnostics, {}), analysis.files, names, written_out(analysis.game, {})


def written_out(part, locals_seen):
    """All of it as plain data. A span becomes its place, and a local a number, so that sharing shows."""
    if not part or isinstance(part, str | int):
        return part
    if isinstance(part, KindWithSchema):
        return written_out(entry_parts(part), locals_seen), part.lineage, part.fields, part.schema
    if isinstance(part, Span):
        return part.text, part.place
    if isinstance(part, Local):
        return part.name, part.type, locals_seen.setdefault(part, len(locals_seen))
    if is_dataclass(part):
        return type(part), [written_out(getattr(part, each.name), locals_seen) for each in fields(part)]
    if isinstance(part, Mapping):
        return written_out(list(part.items()), locals_seen)
    if isinstance(part, frozenset):
        return {each.place if isinstance(each, Span) else each for each in part}
    if isinstance(part, tuple | list):
        return [written_out(each, locals_seen) for each in part]
    return part


def edited(text, line, draw):
    """As people edit: a line goes, is copied or moves, or a word, a figure or a character changes."""
    lines = text.splitlines(keepends=True)
    at, other = draw.randrange(len(lines)) if line is None else line % len(lines), draw.choice(lines)
    match draw.randrange(8):
        case 0:
            lines[at] = "\n"
        case 1:
            lines.insert(at, draw.choice([other, "# A note.\n"]))
        case 2:
            lines[at - 1], lines[at] = lines[at], lines[at - 1]
        case 3:
            old, new = (draw.choice(re.findall(r"\w+|\s", each) or [""]) for each in (lines[at], other))
            lines[at] = lines[at].replace(old, new, 1)
        case 4:
            column = draw.randrange(len(lines[at]))
            lines[at] = lines[at][:column] + draw.choice('x :["') + lines[at][column:]
        case 5:
            key = lines[at].partition(":")[0]
            lines[at] = draw.choice([each for each in lines if each.startswith(key)])
        case _:
            lines[at] = re.sub(r"\d", lambda _: str(draw.randrange(9)), lines[at])
    return "".join(lines)
