"""A saved game, to be played again step by step."""

import json
from typing import Any, NamedTuple

from rulewright.runtime.protocols import Engine


class Record(NamedTuple):
    saved: dict[str, Any]
    engine: Engine  # of the rules that it was played under

    @classmethod
    def of(cls, save: str, engine: Engine) -> "Record":
        engine.load(save, partial=True)  # says what is wrong with a file that is no save
        return cls(json.loads(save), engine)

    @property
    def steps(self) -> list[Any]:
        return list(self.saved["steps"])

    def up_to(self, number: int) -> str:
        """The save without that step, counted from 1, and those after it."""
        return json.dumps(self.saved | {"steps": self.steps[: number - 1]})

    def author(self, number: int) -> int:
        return max(0, self.engine.load(self.up_to(number), partial=True).current_player)
