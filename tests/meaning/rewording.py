"""Rewrites a pack in ways that must change nothing, and holds it to that.

Comments, blank lines, articles and the names of locals change neither the checked game nor a diagnostic.
The id of a module changes no game, unless `check` has said that it may.
"""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import yaml

import rulewright
from rulewright.analysis import analyse
from rulewright.versions import meaning
from tests.games.sandbox.packs import RandomPack, program_pack, write_files

REMARKS = [
    "opponent is not player",
    "if this is in hand:",
    '"half a quote',
    "those, the rest",
    "(",
    "or else",
]
TAKES_AN_ARTICLE = re.compile(r"(?<![\w])(in|to|of|set|shuffle|move|reveal|remove) $")
MOST_DECISIONS = 60
SMALL_GAMES = ["connect_four", "deck_builder", "hearts", "kuhn_poker", "pig", "tic_tac_toe"]


def fuzz_rewording(random, folder):
    if random.random() < 0.3:
        files = shipped_files(random.choice(SMALL_GAMES))
    else:
        files = program_pack(random.getrandbits(32), 3)
    check_rewording(random, folder, with_a_typo(random, files) if random.random() < 0.4 else files)


def fuzz_renaming(random, folder):
    check_renaming(folder, random.getrandbits(32))


def shipped_files(game):
    folder = Path(__file__).parents[2] / "rules/examples" / game
    paths = (path for path in folder.iterdir() if path.suffix in (".yaml", ".csv"))
    return {path.name: path.read_text("utf-8") for path in paths if path.stem != "scenarios"}


def with_a_typo(random, files):
    """One letter of a word in the code of the main file is doubled."""
    lines = files["game.yaml"].split("\n")
    words = [
        (n, word) for n in code_lines(files["game.yaml"]) for word in re.finditer(r"[a-z]{4,}", lines[n])
    ]
    number, word = random.choice(words)
    lines[number] = lines[number][: word.end()] + lines[number][word.end() - 1 :]
    return files | {"game.yaml": "\n".join(lines)}


def code_lines(text):
    """The numbers, from 0, of the lines in blocks of code."""
    found, pending = [], [yaml.compose(text)]
    for node in pending:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            pending.append(value)
            if key.value in ("effect", "is") and getattr(value, "style", None) == "|":
                found += range(value.start_mark.line + 1, value.end_mark.line)
    return found


# Comments, blank lines, articles and locals


def check_rewording(random, folder, files):
    """Gives how many articles were added, and how many locals renamed."""
    before = analyse(write_files(folder / "before", files))
    edits, old_names = defaultdict(list), {}
    articles = _add_articles(random, before, edits)
    if not _has_errors(before):  # else the index may lack some uses of a name
        old_names = _rename_locals(random, before, edits)
    reworded = {name: _reworded(random, text, edits[name]) for name, text in files.items() if ".yaml" in name}
    after = analyse(write_files(folder / "after", files | reworded))
    assert _findings(after, old_names) == _findings(before, {})
    if not _has_errors(before):
        assert _code_of(after) == _code_of(before)
    return articles, len(old_names)


def _has_errors(analysis):
    return any(each.severity == "error" for each in analysis.diagnostics)


def _add_articles(random, analysis, edits):
    uses = (use for symbol in analysis.names if symbol.section in ("zones", "locals") for use in symbol.uses)
    places = [use for use in dict.fromkeys(uses) if TAKES_AN_ARTICLE.search(use.excerpt[: use.offset])]
    chosen = random.sample(places, len(places) // 2)
    for place in chosen:
        edits[Path(place.file).name].append((place.line, place.column, 0, "the "))
    return len(chosen)


def _rename_locals(random, analysis, edits):
    """Those whose names mean nothing else, as `gem` does in `each gem`. Gives the old names by the new."""
    meaningful = {symbol.id for symbol in analysis.names if symbol.section != "locals"}
    meaningful |= {"player", "opponent", "this", "cell", "other", "piece", "design", "item"}
    nouns = analysis.game.nouns
    meaningful |= {*nouns.kinds, *nouns.words, *(f"{kind}s" for kind in nouns.kinds)}
    quoted = {local.name for each in analysis.game.routines.values() for local in each.parameters}
    locals_ = [symbol for symbol in analysis.names if symbol.section == "locals"]
    names = sorted({symbol.id for symbol in locals_} - meaningful - quoted)
    new_names = {name: f"{random.choice('aqz')}x{number}y" for number, name in enumerate(names)}
    for symbol in (symbol for symbol in locals_ if symbol.id in new_names):
        for place in {*symbol.definitions, *symbol.uses}:
            edits[Path(place.file).name].append(
                (place.line, place.column, place.length, new_names[symbol.id])
            )
    return {new: old for old, new in new_names.items()}


def _reworded(random, text, edits):
    lines = text.split("\n")
    for line, column, length, words in sorted(set(edits), reverse=True):
        lines[line - 1] = lines[line - 1][: column - 1] + words + lines[line - 1][column - 1 + length :]
    for number in (number for number in code_lines(text) if lines[number].strip()):
        line = lines[number]
        remark = random.choice([*REMARKS, line.strip(), line.strip()])
        margin = line[: len(line) - len(line.lstrip())]
        lines[number] = random.choice(
            [line, f"{line}  # {remark}", f"{line}\n", f"{margin}# {remark}\n{line}"]
        )
    return "\n".join(lines)


def _findings(analysis, old_names):
    def plain(text):
        return re.sub(r"\w+ ?", lambda word: _as_it_was(word[0], old_names), text)

    return sorted((each.severity, each.code, plain(each.message)) for each in analysis.diagnostics)


def _as_it_was(word, old_names):
    return "" if word == "the " else word.replace(word.strip(), old_names.get(word.strip(), word.strip()))


def _code_of(analysis):
    game = analysis.game
    code = {(d.section, d.entry.id): meaning.of_draft(game, d) for d in analysis.linked.drafts}
    designs = game.nouns.designs.values()
    return code | {(d.id, field): meaning.of_script(game, d, field) for d in designs for field in d.code}


# The ids of modules


def check_renaming(folder, seed, pairs=12):
    """Gives how many pairs of modules were warned of, and how many others played alike in either order."""
    files = _rival_modules(seed, pairs)
    renamed = {name: text.replace("module: early", "module: overdue") for name, text in files.items()}
    packs = [rulewright.load_pack(write_files(folder / n, f)) for n, f in (("a", files), ("b", renamed))]
    warned = {Path(each.place.file).stem for each in packs[0].diagnostics if each.code == "unstated-order"}
    engines, compared = [rulewright.load_engine(pack) for pack in packs], 0
    for number in (number for number in range(pairs) if f"late{number}" not in warned):
        for deal in range(4):
            first, second = (
                _outcome(engine, [f"{name}{number}", f"late{number}"], f"moment{number}", deal)
                for engine, name in zip(engines, ("early", "overdue"), strict=True)
            )
            assert first == second, (
                f"the order of `early{number}` and `late{number}` matters, with seed {deal}"
            )
        compared += 1
    return len(warned), compared


def _rival_modules(seed, pairs):
    """Each pair has a random trigger each, for a procedure of its own."""
    pack = RandomPack(seed)
    for number in range(4):
        pack.add_value(f"figure{number}")
    pack.add("phases", "game", effect="do deal")
    for number in range(pairs):
        pack.add("procedures", f"moment{number}", effect="do deal")
        for name in (f"early{number}", f"late{number}"):
            effect = "at random"
            while re.search("at random|shuffle", effect):  # another order would be another deal
                block = pack.writer.block({}, pack.writer.random.randint(0, 1), length=1)
                effect = f"after moment{number}:\n{block}".replace("\n", "\n  ")
            pack.modules[name] = {"format": 1, "module": name, "rules": {f"rule_{name}": {"effect": effect}}}
    return pack.files()


def _outcome(engine, modules, start, seed):
    """The table at the end. A choice depends on its options alone, and so not on when it is asked."""
    with suppress(engine.RuleFault):
        state = engine.new_game(3, seed=seed, modules=modules, start=start)
        for _ in range(MOST_DECISIONS):
            if state.is_terminal:
                view = state.view(0)
                return _without_numbering([view[part] for part in ("counters", "zones", "seats", "scores")])
            state.apply(min(state.legal_actions(), key=lambda move: crc32(state.describe(move).encode())))
    return None


def _without_numbering(data):
    """Pieces are numbered as they are created, and those of a zone without order lie anyhow."""
    if isinstance(data, dict):
        return {key: _without_numbering(value) for key, value in data.items() if key != "id"}
    return [_without_numbering(item) for item in data] if isinstance(data, list) else data
