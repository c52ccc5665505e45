"""Small edits to the shipped packs, of any sort that a hand can make."""

import re
import shutil

from rulewright.resources import shipped_games
from tests.fuzz.verdict import examine

VALUES = [
    *(
        "",
        "[]",
        "{}",
        "[a, b]",
        "{a: b}",
        "[[a]]",
        "{a: {b: c}}",
        "[{a: b}]",
        "[1, 1]",
        "{file: x}",
        "{table: x}",
    ),
    *(
        "-1",
        "0",
        "1",
        "1000",
        "99999999999999",
        "yes",
        "no",
        "none",
        "nothing",
        "a b",
        "é",
        "../x",
        "*x",
        "|",
    ),
    *(
        "player",
        "card",
        "board",
        "tile design",
        "list of",
        "list of list of number",
        "effect",
        "formula",
        "text",
    ),
    *("region", "zone", "box", "cell", "shape", "module", "truth", "word", '"', "''", "' '", "'['", "'[]'"),
]
KEYS = """
    type by per is default min max start on board holds kind with source sources takes fields legend map shape
    keywords count starts_in image change remove requires excludes comes_with fixes cards effect optional text
    module extends color phrase during before after overrides about visible ordered capacity in_play shown
""".split()  # noqa: SIM905
_VALUE = re.compile(r"(?<=: )(?:[^,{}\[\]]+|\[[^\]]*\]|\{[^{}]*\})")
_KEY = re.compile(r"\w+(?=:)")
_WORD = re.compile(r"\w+")


def edited_pack(random, folder, games=None):
    copy_game(random.choice(games or sorted(shipped_games())), folder)
    path = pick_file(random, sorted(folder.rglob("*.yaml")))
    text = path.read_text(encoding="utf-8")
    lines = text.split("\n")
    for _ in range(random.choice([1, 1, 2])):
        at = pick_line(random, lines)
        lines[at] = _edited(random, lines[at], lines, _WORD.findall(text))
    path.write_text("\n".join(lines), encoding="utf-8")
    examine(folder)


def copy_game(game, folder):
    shutil.copytree(
        shipped_games()[game], folder, ignore=shutil.ignore_patterns("scenarios*"), dirs_exist_ok=True
    )


def pick_file(random, paths):
    return random.choices(paths, [path.stat().st_size for path in paths])[0]


def pick_line(random, lines):
    return random.choice([n for n, line in enumerate(lines) if line.strip() and line.strip()[0] != "#"])


def _edited(random, line, lines, words):
    def swapped(pattern, new):
        found = random.choice([*pattern.finditer(line)] or [None])
        return line[: found.start()] + new + line[found.end() :] if found else ""

    margin = re.match(" *", line)[0]
    return random.choice(
        [
            swapped(_VALUE, random.choice(VALUES)),
            swapped(_KEY, random.choice(KEYS)),
            swapped(_WORD, random.choice(words)),
            swapped(_WORD, random.choice(words)),
            swapped(re.compile(r"\d+"), random.choice(["0", "-1", "40", "999"])),
            f"{line}\n{margin}{random.choice(KEYS)}: {random.choice(VALUES)}",
            re.sub(r"\{(?=\w+:)", f"{{{random.choice(KEYS)}: {random.choice(VALUES)}, ", line, count=1),
            f"{line}\n{margin}{random.choice(lines).strip()}",
            "",
        ]
    )
