"""Whole packs of random rules, as the texts of their files.

Each value and routine only uses those written before it, so there are no cycles and every game ends.
"""

from pathlib import Path

import yaml

from tests.games.sandbox import templates
from tests.games.sandbox.writer import Writer

RESULT_TYPES = ["number", "number", "truth", "truth", "region", "numbers", "units", "player"]
PARAMETERS = {"": {}, "(<number>)": {"n": "number"}, "(<unit>)": {"ally": "unit"}}
MODIFIERS = {
    "number": templates.MODIFIERS,
    "truth": ["allow {}", "forbid {}"],
    "region": ["extend {} with <region>", "exclude <region> from {}"],
    "numbers": ["extend {} with <numbers>", "exclude <numbers> from {}"],
}
GAUGE = "(sum of coins + wounds of unit for each unit in camp) + mood + size of claims + <number>"
MODULES = {"weather": {}, "charter": {"per": "player"}}


class RandomPack:
    def __init__(self, seed, writer=Writer):
        self.writer = writer(seed)
        self.game = yaml.load((Path(__file__).parent / "nouns.yaml").read_text("utf-8"), yaml.BaseLoader)
        self.modules = {name: {"format": 1, "module": name, **keys} for name, keys in MODULES.items()}
        self.card_rules = {card: [] for card in self.game["cards"]}
        for line in self.writer.random.sample(templates.FIELD_MODIFIERS, 3):
            self.writer.random.choice(list(self.card_rules.values())).append(line)
        self._rules = 0

    def add(self, section, name, **entry):
        self.game.setdefault(section, {})[name] = entry

    def add_rule(self, effect):
        """Puts a lasting rule in the base game, in a module or on a card."""
        self._rules += 1
        home = self.writer.random.choice([self.game, *self.modules.values(), None])
        if home is None:
            self.writer.random.choice(list(self.card_rules.values())).append(effect)
        else:
            home.setdefault("rules", {})[f"rule{self._rules}"] = {"effect": effect}

    def add_value(self, name):
        writer = self.writer
        type = writer.random.choice(list(MODIFIERS))
        call, takes = writer.random.choice(list(PARAMETERS.items()))
        self.add("values", name, **{"is": writer.expression(type, takes, 2), "takes": takes})
        target = f"{name}({', '.join(takes)})" if takes else name
        changes = writer.random.choices(MODIFIERS[type], k=writer.random.randint(0, 3))
        if writer.random.random() < 0.3:
            self.add(
                "rules",
                f"other_{name}",
                effect=writer.fill(f"replace {target} with <{type}> if <truth>", takes, 1)[0],
            )
        for change in changes:
            self.add_rule(
                writer.fill(change.format(target) + writer.random.choice(["", " if <truth>"]), takes, 1)[0]
            )
        writer.values[type] += [name + call, f"{name}{call} of <player>"]

    def add_triggers(self, routine, scope):
        for timing in self.writer.random.sample(["before", "after", "after", "instead of"], 2):
            self.add_rule(self.writer.fill(f"{timing} {routine} if <truth>:<block>", scope, 1)[0])

    def files(self):
        for card, lines in self.card_rules.items():
            if lines:
                self.game["cards"][card]["effect"] = "\n".join(lines)
        files = {f"{name}.yaml": module for name, module in self.modules.items()} | {"game.yaml": self.game}
        return {
            name: yaml.dump(content, Dumper=Dumper, sort_keys=False, width=9999)
            for name, content in files.items()
        }


class Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


Dumper.add_representer(str, Dumper.represent_str)


def expression_pack(seed, size):
    """The values `probe0`, `probe1` and so on are random. The game only deals, and then waits."""
    pack = RandomPack(seed)
    for number in range(8):
        pack.add_value(f"figure{number}")
    for number in range(size):
        text = pack.writer.expression(pack.writer.random.choice(RESULT_TYPES), {}, 3)
        pack.add("values", f"probe{number}", **{"is": text})
    pack.add("phases", "game", effect="do deal\nfor each player:\n  may: do nothing")
    return pack.files()


def program_pack(seed, size):
    """The procedures `program0`, `program1` and so on are random, and so is all that they use."""
    pack = RandomPack(seed)
    writer = pack.writer
    for number in range(4):
        pack.add_value(f"figure{number}")
    # A costly value that a loop asks for is what an engine would keep, and must forget at the right time.
    pack.add("values", "gauge", **{"is": writer.fill(GAUGE, {}, 2)[0]})
    writer.calls += ["add gauge to tally", "for each step from 1 to 2: add gauge to tally"]
    for name in ("work", "rest"):
        scope = {"n": "number"}
        pack.add("procedures", name, takes=scope, phrase=f"{name} {{n}} hours", effect=writer.block(scope, 2))
        pack.add_triggers(name, scope)
        writer.calls.append(f"{name} <number> hours")
    for lines in pack.card_rules.values():
        lines.insert(0, writer.headed({"this": "unit"}, 1)[0])
    writer.calls += ["do effect of <unit>", "if can do effect of <unit>: add 1 to mood"]
    for name in ("trade", "raid", "build"):
        effect, scope = writer.headed({}, 1)
        pack.add("actions", name, during="turn", effect=effect)
        chosen = {local: type for local, type in scope.items() if not local.startswith("own")}
        pack.add("rules", f"no_{name}", effect=writer.fill(f"forbid {name} if <truth>", scope, 1)[0])
        pack.add_rule(writer.fill(f"waive no_{name} if <truth>", {}, 1)[0])
        pack.add_rule(writer.fill(f"forbid {name} if <truth> and <truth>", scope, 1)[0])
        pack.add_triggers(name, chosen)
        with_rival = chosen | {"rival": "player"}
        reaction = writer.fill(f"after {name} by rival if <truth>:<block>", with_rival, 1)[0]
        pack.card_rules[writer.random.choice(["scout", "queen"])].append(reaction)
    pack.add("phases", "turn", per="player", effect="take an action or else do nothing")
    pack.add_triggers("turn", {})
    for number in range(size):
        pack.add(
            "procedures", f"program{number}", effect=f"do deal\ndo turn\n{writer.block({}, 2, length=5)}"
        )
    pack.add("phases", "game", effect="do deal")
    return pack.files()


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def random_setup(chooser):
    modules = [module for module in MODULES if chooser.random() < 0.6]
    return {
        "players": chooser.randint(2, 4),
        "modules": modules,
        "options": {"pace": chooser.randint(0, 4)},
        "seats": {1: ["charter"]} if "charter" in modules else {},
    }
