"""Random rules that handle hidden pieces, of which only those that `check` has no warning for are kept."""

import re
from pathlib import Path
from random import Random

import rulewright
from tests.games.sandbox import templates
from tests.games.sandbox.packs import RandomPack, random_setup, write_files
from tests.games.sandbox.twins import compare_twins

TABLES = 10  # that each program is tried on
PROCEDURES = {"search": ("pit", "zone"), "handle": ("unit", "unit"), "work": ("n", "number")}
DEAL = """\
shuffle deck
for each player:
  move top 2 of deck to hand
  move top of deck to vault
  create scout in camp
create giant in pile
"""


def check_secrets(folder, seed, size=24):
    """Gives how many programs had no warning, and how many times a seat was told the same of two games."""
    pack = _secrets_pack(seed, size)
    while leaks := _leaks(write_files(folder, pack.files())):
        for file, line in leaks:
            _strike_out(pack, file, (folder / file).read_text("utf-8").splitlines()[:line])
    engine = rulewright.load_engine(rulewright.load_pack(folder))
    programs = [name for name in pack.game["procedures"] if name.startswith("program")]
    chooser, compared = Random(seed), 0
    for program in programs * TABLES:
        compared += compare_twins(
            engine,
            random_setup(chooser) | {"start": program, "players": chooser.randint(2, 3)},
            chooser.getrandbits(32),
        )
    return len(programs), compared


def fuzz_secrets(random, folder):
    check_secrets(folder, random.getrandbits(32))


def _secrets_pack(seed, size):
    pack = RandomPack(seed)
    writer = pack.writer
    pack.add("zones", "vault", per="player", visible="owner", ordered="yes", in_play="yes", holds="unit")
    pack.add("counters", "quarry", type="unit")
    pack.add("phases", "deal", effect=DEAL)
    for number in range(4):
        pack.add_value(f"figure{number}")
    writer.calls += templates.SECRET_STATEMENTS
    for name, (parameter, type) in PROCEDURES.items():
        scope = {parameter: type}
        effect = _secret_block(writer, scope)
        pack.add("procedures", name, takes=scope, phrase=f"{name} {{{parameter}}} now", effect=effect)
        pack.add_triggers(name, scope)
        writer.calls += [f"{name} <{type}> now"] * 4
    for number in range(2):  # a leak must also be found from a caller
        pack.add(
            "procedures", f"errand{number}", phrase=f"run errand{number}", effect=_secret_block(writer, {})
        )
        writer.calls += [f"run errand{number}"] * 2
    for card in pack.card_rules.values():
        card.insert(0, writer.headed({"this": "unit"}, 0)[0])
    writer.calls.append("do effect of <unit>")
    for name in ("trade", "raid", "build", "scheme"):
        effect, scope = writer.headed({}, 0)
        pack.add("actions", name, during="turn", effect=effect)
        pack.add_rule(writer.fill(f"forbid {name} if <truth>", {}, 2)[0])
        pack.add_triggers(name, {})
    pack.add("phases", "turn", per="player", effect="may take an action")
    for number in range(size):
        effect = f"do deal\n{_secret_block(writer, {})}\nfor each player: may do nothing\ndo turn"
        pack.add("procedures", f"program{number}", effect=effect)
    pack.add("phases", "game", effect="do deal")
    return pack


def _secret_block(writer, scope):
    choices = [each for each in writer.calls if "<unit>" not in each or "unit" in scope.values()]
    return "\n".join(writer.fill(each, scope, 1)[0] for each in writer.random.sample(choices, 2))


def _leaks(folder):
    found = rulewright.check_pack(folder)
    return {(Path(each.place.file).name, each.place.line) for each in found if each.code == "secret-shown"}


def _strike_out(pack, file, lines):
    """Takes away the code of the entry that the last of these lines of a file is in."""
    section, name = (re.findall(rf"^{margin}(\w+):", "\n".join(lines), re.M)[-1] for margin in ("", "  "))
    entries = pack.modules.get(file.removesuffix(".yaml"), pack.game)[section]
    if section == "cards":
        pack.card_rules[name] = []
        entries[name].pop("effect", None)
    elif section == "rules" or name.startswith("program"):
        entries.pop(name, None)
    else:
        entries[name]["effect"] = "do nothing"
