"""Tests that designers write in YAML: reading them, running them, and recording them from a saved game."""

from rulewright.scenarios.recording import from_save
from rulewright.scenarios.results import Results, run_scenarios
from rulewright.scenarios.scenario import Outcome

__all__ = ["Outcome", "Results", "from_save", "run_scenarios"]
