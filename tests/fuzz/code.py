"""Random code in a small game: strings of tokens, lines that fit the grammar but ignore types, and giants."""

import shutil
from collections import defaultdict
from functools import cache
from pathlib import Path
from textwrap import indent

from rulewright.parse.shapes import grammar
from tests.fuzz.verdict import diagnose, errors_in, examine, exercise

ARENA = Path(__file__).parent / "arena"
NAMES = """
    coins coin mood stock wounds claims leader alarm fashion favourite score cost ready ground guests pace
    weather deck pile hand camp estate box unit units hero plot gem card scout queen hut hall ruby island land
    sea red blue power hue tough needs worth upgrade shield effect shape cells turn rest play draw hurt game
    no_heroes extra player players opponent opponents this nothing nowhere yes designs pieces piece a x empty
    cell min max size item position next seat clockwise design copies module top room zone holder carrier spot
    around row has_line placements "a1" the two
""".split()  # noqa: SIM905
NUMBERS = ["0", "1", "1", "2", "3", "999999999"]
SIGNS = [*":#.'=!{}\"\\\t\n,;%é", "\n  ", "\n    ", "may", "else", "or else", "1.5", "2x", "’s", "٣", "²"]
# Sound parts to build on, so that some lines get past the checker and reach the engine.
SOUND = {
    "expression": [
        *(
            "coins",
            "coins > 1",
            "hand",
            "top of deck",
            "top of camp",
            "next of player",
            "ground",
            "[1, 2]",
            "[]",
        ),
        *("scout", "nothing", "red", "players", "first plot in estate", "shape of hall", "favourite", "this"),
    ],
    "selection": [
        *("unit in hand", "unit in camp", "opponent", "player", "x from 1 to 3", "hue", "cell in ground"),
        *(
            "x in placements(shape of hall, ground)",
            "x in designs",
            "x in []",
            "x in [[1], [2]]",
            "x in [yes]",
        ),
    ],
    "target": [
        "score",
        "cost of unit",
        "ready of unit",
        "ground",
        "guests",
        "power of scout",
        "play",
        "tough",
    ],
    "counter": ["coins", "mood", "stock(red)", "wounds of favourite", "coins of leader"],
}
SOUND |= {
    rule: [f"({text})" if " " in text else text for text in SOUND["expression"]]
    for rule in ("sum", "operand")
}
OPENS_BLOCK = ("if ", "for ", "repeat", "while", "as ", "before", "after", "instead", "choose", "pay")
ENTRIES = 120  # in one pack


def token_lines(random, folder):
    words = [*_spellings().values(), *NAMES, *NUMBERS, *SIGNS * 2]

    def line():
        tokens = _derive(random, "statement", 2).split()
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(tokens) + 1)
            tokens[at : at + random.randint(0, 2)] = random.choices(words, k=random.randint(0, 2))
        return random.choice([" ", " ", " ", ""]).join(tokens)

    _keep_what_passes(folder, [_entry(random, n, line(), line()) for n in range(ENTRIES)])


def shaped_code(random, folder):
    entries = [
        _entry(random, n, _block(random, 2), _derive(random, "expression", random.randint(2, 9)))
        for n in range(ENTRIES)
    ]
    _keep_what_passes(folder, entries)


def giant_code(random, folder):
    """Around each limit, and far past it."""
    size = random.choice([5, 14, 15, 19, 28, 45, 58, 95, 190, 450, 1500])
    write_pack(folder, random.choice(giants(size)))
    examine(folder)


def giants(size):
    steps = range(size)
    expressions = [
        " + ".join(["coins"] * size),
        "(" * size + "1" + ")" * size,
        "size of " + "[" * size + "1" + "]" * size,
        "- " * size + "coins",
        "if " + "not " * size + "alarm then 1 else 0",
        "if " + " and ".join(["alarm"] * size) + " then 1 else 0",
        "if alarm then 1 else " * size + "0",
        "min(1, " * size + "coins" + ")" * size,
        "seat of " + "next of " * size + "player",
        f"size of [{', '.join(['coins'] * size)}]",
        "count of x in [1] where " + "any x in [1] where " * size + "x > 0",
        "sum of " * size + "coins" + " for each x in [1]" * size,
        "count of " + "red " * size + "unit in camp",
        "size of " + "item(1, [" * size + "hand" + "])" * size,
    ]
    effects = [
        *(f"let x be {text}\ngain x coins" for text in expressions),
        "gain 1 coin\n" * size,
        "".join(f"let x{n + 1} be {f'x{n}' if n else 'deck'}\n" for n in steps) + f"look at x{size}",
        "".join(f"choose an x{n} from 1 to 1\n" for n in steps) + "gain 1 coin",
        "gain 1 coin\nchoose an opponent\n" * size,
        "choose an x from 1 to 2 at random\n" * size,
        "if alarm: stop\n" + "else if coins > 1: gain 1 coin\n" * size,
        "".join(f"{' ' * n}for each x in [1]:\n" for n in steps) + f"{' ' * size}may gain 1 coin",
        "if alarm: " * size + "stop",
        "pay 1 coin or else " * size + "stop",
        "choose one:\n" + "".join(f"  way{n}: gain 1 coin\n" for n in steps),
        "pay " + " and ".join(["0 coins"] * size) + ": gain 1 coin",
        "draw " + "1 + " * size + "1 cards",
        "draw " + "cards " * size,
        "increase score by 1\n" * size,
        "after play: gain 1 coin\n" * size,
        "for each x in [1]: " * min(size, 12)
        + "gain "
        + "sum of " * 4
        + "x"
        + " for each y in [1]" * 4
        + " coins",
        f"let x be 9\nrepeat {size} times: set x to x * x\nset mood to x",
        f"let x be [1]\nrepeat {size} times: set x to union of x for each y in [1, 2]\ngain size of x coins",
        "repeat 999999999 times: create ruby in pile",
        "gain count of x from 1 to 999999999 where x > mood coins",
        "choose an x from 1 to 999999999 at random\ngain x coins",
        "for each x from 1 to 999999999: gain x coins",
        "set claims to around(ground, 999999999) with near(ground, 999999999)",
        "if has_line(ground, 999999999): stop",
        "do effect of this",
    ]
    use = _card("gift", "gain v0 coins")

    def chain(section, link, last):
        return (
            f"{section}:\n"
            + "".join(f"  v{n}: {link.format(f'v{n + 1}')}\n" for n in steps)
            + f"  v{size}: {last}\n"
        )

    return [
        *(_card("gift", effect) for effect in effects),
        use + chain("values", "{} + 1", "coins"),
        use + chain("values", "{0} + {0}", "0"),
        use + chain("values", "1 + 2 * (3 + min(4, if alarm then 1 else {}))", "1"),
        use + chain("values", "{}", "v0"),
        use + chain("values", "{0} * {0}", "999999999"),
        use + "values:\n  v0: sum of x for each x from 1 to 999999999\nchecks:\n  big: {that: v0 > 0}\n",
        _card("gift", "v0") + chain("procedures", "{{effect: {}}}", "{effect: gain 1 coin}"),
        _card("gift", "do v0") + chain("phases", "{{effect: do {}}}", "{effect: may gain 1 coin}"),
        chain("phases", "{{after: {}, effect: add 1 to mood}}", "{after: turn, effect: add 1 to mood}"),
    ]


def _card(name, effect):
    fields = "    kind: unit\n    power: 1\n    hue: red\n    count: 9\n"
    return f"cards:\n  {name}:\n{fields}{_code('effect', effect)}"


def _entry(random, number, effect, expression):
    """One file's text. `extra` is a module, so that code can name one."""
    name = f"random{number}"
    return random.choice(
        [
            _card(name, effect),
            _card(name, effect),
            f"rules:\n  {name}:\n{_code('effect', effect)}",
            f"actions:\n  {name}:\n    during: turn\n{_code('effect', effect)}",
            f"phases:\n  {name}:\n    after: turn\n    per: player\n{_code('effect', effect)}",
            f"values:\n  {name}:\n{_code('is', expression)}"
            f"actions:\n  {name}:\n    during: turn\n    effect: let x be {name}\n",
            f"checks:\n  {name}:\n{_code('that', expression)}",
            _card(name, "do nothing") + _code("worth", expression),
        ]
    )


def _code(key, text):
    return f"    {key}: |2\n{indent(text, ' ' * 6)}\n"


def write_pack(folder, *entries):
    shutil.copytree(ARENA, folder, dirs_exist_ok=True)
    (folder / "extra.yaml").write_text("format: 1\nmodule: extra\nper: player\n", encoding="utf-8")
    for number, text in enumerate(entries):
        (folder / f"random{number}.yaml").write_text(text, encoding="utf-8")


def _keep_what_passes(folder, entries):
    """Drops the files that are blamed until the rest are accepted, and then plays those."""
    write_pack(folder, *entries)
    while True:
        pack, diagnostics = diagnose(folder)
        if pack:
            return exercise(pack, games=6)
        places = [p for d in errors_in(diagnostics) for p in (d.place, *(other for _, other in d.related))]
        blamed = {Path(place.file) for place in places if Path(place.file).name.startswith("random")}
        assert blamed, f"the sound part of the pack is blamed: {diagnostics}"
        for path in blamed:
            path.unlink()


def _block(random, depth):
    lines = []
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        line = _derive(random, "statement", random.randint(2, 6))
        if random.random() < 0.1:
            line = random.choice(["draw {} cards", "hurt {}"]).format(_derive(random, "expression", 3))
        if line == "choose one":
            line += ":" + "".join(f"\n  way{n}:\n{indent(_block(random, 0), '    ')}" for n in range(2))
        elif line.startswith(OPENS_BLOCK) and random.random() < 0.8:
            body = _block(random, depth - 1) if depth and random.random() < 0.5 else "gain 1 coin"
            line += f":\n{indent(body, '  ')}"
        if line.startswith(("choose", "pay", "take", "if")) and random.random() < 0.4:
            line += f"\n{'' if line.startswith('if') else 'or '}else: lose 1 coin"
        lines.append(f"may {line}" if random.random() < 0.1 else line)
    return "\n".join(lines)


def _derive(random, symbol, fuel):
    """Some text that the grammar's rule matches."""
    if symbol in ("NAME", "NUMBER"):
        return random.choice(NUMBERS if symbol == "NUMBER" else NAMES)
    if symbol in _spellings():
        return _spellings()[symbol]
    if symbol in SOUND and (fuel <= 0 or random.random() < 0.5 / fuel + 0.1):
        return random.choice(SOUND[symbol])
    ways = _rules()[symbol]
    is_passed_through = fuel <= 0 or (len(ways[0]) == 1 and symbol != "statement" and random.random() < 0.7)
    way = ways[0] if is_passed_through else random.choice(ways)
    return " ".join(_derive(random, part, fuel - 2 * (len(way) > 1)) for part in way)


@cache
def _rules():
    ways = defaultdict(list)
    for rule in sorted(grammar().rules, key=lambda rule: (len(rule.expansion), rule.order, str(rule))):
        ways[str(rule.origin.name)].append([str(part.name) for part in rule.expansion])
    return ways


@cache
def _spellings():
    terminals = sorted(grammar().terminals, key=lambda terminal: terminal.name)
    return {terminal.name: terminal.pattern.value for terminal in terminals if terminal.pattern.type == "str"}
