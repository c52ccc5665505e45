"""Small changes to an effect, each of which makes it play differently.

list(mutants_of("gain 2 coins"))  # ["gain 3 coins", "lose 2 coins", "gain 2 wood", "may gain 2 coins", …]
"""

import json
import re

from rulewright.analysis import analyse
from rulewright.model.setup import Setup
from rulewright.wording import LANGUAGES, Words, plain

# Any word or run of words in a row can take the place of another.
SWAPS = [
    row.split("|")
    for row in """
    gain|lose|pay
    increase|decrease|multiply
    add|subtract
    coins|wood|armor|mana
    hand|discards|deck|table|board|market|reserve|tray|graveyard
    unit|event|minion|spell|crew|cargo
    price|level|cost|attack|health
    <|>|<=|>=
    highest|lowest
    any|no
    and|or
    is not|is
    fire|earth|shadow
    before|after|instead of
    enters|leaves
    increases|decreases|changes
    up to|at least|all but
    those|the rest
    this turn|this game|until your next turn|until the end of your next turn
    this turn|last turn
    start|end
    opponent|anyone
    each player|each opponent
    next of|previous of
    reveal|look at
    to deck|under deck
    draw|scrap|destroy
    play|buy|fight
    if you do:|or else:
    yes|no
    """.strip().split("\n    ")
]
DROPS = [
    *(f"{word} " for word in ("may", "not", "other", "different", "fire", "ancient", "would")),
    r"(?<=attack of )design of ",  # elsewhere, a piece stands for its own design
    *(
        " at random",
        " in any order",
        " from deck",
        " as usual",
        " as this",
        " without paying mana",
        " rounded up",
    ),
    r" (?:by|of) (?:opponent|anyone|enemy)",
    *(rf" {start} [^:\n]*" for start in ("where", "if", "for each", "and", "by highest", "by lowest")),
]
_ORDERS = (
    "gain ",
    "lose ",
    "draw ",
    "move ",
    "reveal ",
    "look ",
    "deal ",
    "scrap ",
    "destroy ",
    "add ",
    "create ",
)


def mutants_of(effect):
    for found in re.finditer(r"\d+", effect):
        yield _with(effect, found, str(int(found[0]) + 1))
    for row in SWAPS:
        for found in re.finditer(rf"(?<![\w<>])(?:{'|'.join(sorted(row, key=len)[::-1])})(?![\w=])", effect):
            yield from (_with(effect, found, other) for other in row if other != found[0])
    for pattern in DROPS:
        drops = (found for found in re.finditer(pattern, effect) if found[0] not in _needless_in(effect))
        yield from (_with(effect, found, "") for found in drops)
    lines = effect.split("\n")
    for index, line in enumerate(lines):
        indent, text = line[: -len(line.lstrip())], line.lstrip()
        changed = [[], [line, f"{indent}gain 7 coins"], [line, f"{indent[2:]}gain 7 coins"]]
        if text.startswith(_ORDERS):
            changed += [[f"{indent}may {text}"], [f"{indent}as next of player: {text}"]]
        yield from ("\n".join([*lines[:index], *new, *lines[index + 1 :]]) for new in changed)


def _needless_in(effect):
    """Words that it plays the same without."""
    if "pay 1 eggs of bird" in effect:  # only a bird that can pay is offered
        return [" and eggs of bird > 0"]
    return [" by anyone"] if "if target is this" in effect else []  # a line about `this` hears everyone


def _with(effect, found, text):
    return effect[: found.start()] + text + effect[found.end() :]


def worded(files, card, effects):
    """The text of each effect in each language. Those with mistakes are left out."""
    while True:
        rows = "".join(
            f"  c{n}: {json.dumps(card | {'effect': effect})}\n" for n, effect in enumerate(effects)
        )
        unsaved = {f"/game/{name}": text for name, text in {**files, "more.yaml": f"cards:\n{rows}"}.items()}
        analysis = analyse("/game", unsaved=unsaved, use_disk=False)
        errors = [found for found in analysis.diagnostics if found.severity == "error"]
        wrong = {found.place.line - 2 for found in errors if found.code != "conflicting-rules"}
        if not wrong:
            break
        effects = [effect for n, effect in enumerate(effects) if n not in wrong]
    languages = [Words(analysis.game, Setup(()), lang) for lang in LANGUAGES]
    return {
        effect: [plain(words.card_text(words.designs[f"c{n}"])) for words in languages]
        for n, effect in enumerate(effects)
    }
