"""Tests that designers write in YAML: reading them, running them, and recording them from a saved game.

    steps: [{play: buy market}, {expect: coins is 2}]

`reading` makes a `scenario` of that, `compiling` adds its conditions to the game as values, and `running`
plays it, with `moves` to find the move that is meant and `probes` to say why a condition fails.
"""

from rulewright.scenarios.recording import from_save
from rulewright.scenarios.results import Results, run_scenarios
from rulewright.scenarios.scenario import Outcome

__all__ = ["Outcome", "Results", "from_save", "run_scenarios"]
