"""Plans what to say about code, as a tree of clauses in no language.

    plan_routine(Discourse(lexicon, figures), routine)  # [Clause(YOU, "gain", NounPhrase(Name(coins), …)), …]

`entries` plans all of an entry, `statements` its blocks and `lasting` its lasting lines. `scoring` plans what
the score says about a design, and `cues` the single lines that a player meets in play.

- The longer statements are in `updates`, `moves`, `choosing`, `choices`, `several`, `loops`, `durations` and
  `company`. `recasting` first rewrites those that read better another way.
- Lasting lines are in `changes`, `triggers` and `events`, and what they are about in `parameters`.
- Phrases come from `expressions`, `operations`, `amounts`, `selections`, `queries`, `descriptions`,
  `bounds`, `places`, `maps` and `uses`.
- Claims come from `conditions`, `comparisons` and `history`, and times from `periods`.
- `sentences` groups the steps.

All share a `discourse`, which knows what has been mentioned so far, and a `vocabulary`, which knows
the `contents` of each zone.
"""

from rulewright.wording.planner.cues import Cues
from rulewright.wording.planner.discourse import LETTERS, Discourse
from rulewright.wording.planner.entries import (
    plan_keyword,
    plan_part,
    plan_routine,
    plan_rule,
    plan_script,
    plan_usage,
    plan_value,
    split_condition,
    with_cues_placed,
)
from rulewright.wording.planner.scoring import plan_scoring, plan_start

__all__ = [
    "LETTERS",
    "Cues",
    "Discourse",
    "plan_keyword",
    "plan_part",
    "plan_routine",
    "plan_rule",
    "plan_scoring",
    "plan_script",
    "plan_start",
    "plan_usage",
    "plan_value",
    "split_condition",
    "with_cues_placed",
]
