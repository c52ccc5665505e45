"""Variations on one small game for three."""

from pathlib import Path

import yaml

from rulewright import pack
from rulewright.analysis import analyse
from rulewright.engine import load_engine

FOLDER = Path(__file__).parent


def write(folder, **changes):
    """A change is a phase's effect, a `rule`, `teams`, `players`, or more entries for a section."""
    game = yaml.safe_load((FOLDER / "game.yaml").read_text("utf-8"))
    for phase in game["phases"].keys() & changes.keys():
        game["phases"][phase]["effect"] = changes[phase]
    if "rule" in changes:
        game["rules"] = {"rule": {"effect": changes["rule"]}}
    for section in {"counters", "boards", "zones"} & changes.keys():
        game[section] = game.get(section, {}) | changes[section]
    game |= {key: changes[key] for key in ("teams", "players") if key in changes}
    (folder / "game.yaml").write_text(yaml.dump(game, sort_keys=False, width=999), "utf-8")
    return folder


def build(folder, **changes):
    loaded = pack.load(write(folder, **changes))
    return loaded.game, load_engine(loaded.game, loaded.setup)


def complaints(folder, **changes):
    """The code and the message of each diagnostic, but for what the variation leaves unused."""
    found = analyse(write(folder, **changes)).diagnostics
    return [(each.code, each.message) for each in found if each.code != "unused"]
