"""Fills templates at random. A scope maps each name that is bound to its type."""

import random
import re
from itertools import count

from tests.games.sandbox import templates

HOLE = re.compile(r"<(\w+)([?!%]?)>")


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.values = {type: [] for type in templates.BRANCHES}  # templates that use a named value
        self.calls = []  # templates that run a routine
        self.blocks = {"block": self.block, "head": lambda *given: self.headed(*given)[0]}  # by their hole
        self._names = (f"it{number}" for number in count(10))

    def expression(self, type, scope, depth):
        bound = [name for name, held in scope.items() if held == type]
        if type == "unit":
            return self.random.choice(bound)
        if depth <= 0 or self._sometimes(0.15):
            return self.random.choice(bound if bound and self._sometimes(0.7) else templates.LEAVES[type])
        choices = self._usable(self.values[type], scope) if self._sometimes(0.3) else []
        choices = choices or [
            *self._usable(templates.BRANCHES[type], scope),
            f"if <truth> then <{type}> else <{type}>",
        ]
        return f"({self.fill(self.random.choice(choices), scope, depth - 1)[0]})"

    def selection(self, type, scope, depth, filtered):
        """Its text, and the scope with its name."""
        sources = templates.SOURCES | ({"unit": templates.OWN_SOURCES} if type in ("visible", "mine") else {})
        type = "unit" if type == "mine" else type if type in sources else self.random.choice(list(sources))
        name = self.random.choice(["unit", "unit", "hero", "card"]) if type == "unit" else next(self._names)
        text, _ = self.fill(self.random.choice(sources[type]).replace("%", name), scope, depth)
        inner = scope | {name: type}
        if filtered and self._sometimes(0.5):
            text += f" where {self.expression('truth', inner, max(depth, 1))}"
        if self._sometimes(0.3):
            text += f" by {self.random.choice(['highest', 'lowest'])} {self.expression('number', inner, 1)}"
        return text, inner

    def fill(self, template, scope, depth):
        """The text, and the scope with what its selection names."""
        selected, inner = "", scope
        for type, mark in HOLE.findall(template):
            if mark in ("?", "!"):
                selected, inner = self.selection(type, scope, min(depth, 1), filtered=mark == "?")

        def filling(hole):
            type, mark = hole.groups()
            own = inner if mark == "%" else scope
            if mark in ("?", "!"):
                return selected
            if type not in self.blocks:
                return self.expression(type, own, depth)
            line = template[: hole.start()].rpartition("\n")[2]
            margin = "\n  " + " " * (len(line) - len(line.lstrip()))
            lines = self.blocks[type](own, depth - 1)
            return f"\n{lines}".replace("\n", margin)

        return HOLE.sub(filling, template), inner

    def block(self, scope, depth, length=None):
        lines = []
        for _ in range(length or self.random.randint(1, 3)):
            if self._sometimes(0.15):
                line, scope = self._let(scope)
                lines.append(line)
            lines.append(self._statement(scope, depth))
        return "\n".join(lines)

    def headed(self, scope, depth):
        """A head and a body, and the scope after the head."""
        lines = []
        for _ in range(self.random.randint(0, 3)):
            if self._sometimes(0.2):
                line, scope = self._let(scope)
            else:
                line, scope = self.fill(self.random.choice(templates.HEAD_STEPS), scope, 1)
            lines.append(line)
        return "\n".join([*lines, self._simple(scope), self.block(scope, depth)]), scope

    def _statement(self, scope, depth):
        if depth > 0 and self._sometimes(0.06):
            name = next(self._names)
            body = f"add 1 to {name}\n{self.block(scope, depth - 1)}".replace("\n", "\n  ")
            return f"let {name} be 0\nwhile {name} < 2:\n  {body}"
        if depth > 0 and self._sometimes(0.5):
            return self.fill(self.random.choice(templates.BLOCKS), scope, depth)[0]
        if (calls := self._usable(self.calls, scope)) and self._sometimes(0.25):
            return self.fill(self.random.choice(calls), scope, 1)[0]
        return self._simple(scope)

    def _simple(self, scope):
        variables = [
            name for name, type in scope.items() if name.startswith("own") and type in ("number", "region")
        ]
        changes = [
            f"{verb} <{scope[name]}> {word} {name}"
            for name in variables
            for verb, word in [("add", "to"), ("subtract", "from")]
        ]
        choices = (
            changes if changes and self._sometimes(0.3) else self._usable(templates.SIMPLE_STATEMENTS, scope)
        )
        return self.fill(self.random.choice(choices), scope, 2)[0]

    def _let(self, scope):
        name = next(self._names).replace("it", "own")
        type = self.random.choice(
            ["number", "number", "region", "truth", "units", "numbers", "zone", "player"]
        )
        return f"let {name} be {self.expression(type, scope, 2)}", scope | {name: type}

    def _usable(self, choices, scope):
        return [choice for choice in choices if "<unit>" not in choice or "unit" in scope.values()]

    def _sometimes(self, odds):
        return self.random.random() < odds
