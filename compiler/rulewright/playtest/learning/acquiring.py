"""Finds the skill for a plan: in the cache, by a short refresher after a small edit, or from nothing."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from rulewright.playtest.games import Plan, table_for
from rulewright.playtest.learning.bot import Skill
from rulewright.playtest.learning.cache import Shelf, digest
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.newcomers import introduce
from rulewright.playtest.learning.survey import Survey, survey
from rulewright.playtest.learning.training import train
from rulewright.playtest.workers import hire

MOST_GAMES = 1500
DECISIONS = 60_000  # of random play; a game that is longer is played fewer times
REFRESHER = 0.15  # the share of the games that are played after a small edit


def acquire(
    plan: Plan, games: int | None, jobs: int, scheduler: str | None, progress: Callable[[int, int], object]
) -> Skill:
    """`games` is how many to learn from. The playtest's own seed and bots make no difference."""
    plan = replace(plan, seed=0)
    table, shelf = table_for(plan), Shelf(plan.name, len(plan.bots), plan.aim)
    catalog = table.engine.CATALOG
    key = digest(catalog["fingerprint"], plan.setup, plan.opening, games)
    if skill := shelf.exact(key):
        return skill

    found = survey(table.engine, table.new_game, len(plan.bots))
    games = games or usual_games(found)
    ids = frozenset([*plan.designs, *table.rules, *catalog["zones"], *catalog["counters"]])
    earlier = shelf.nearest(ids, round(0.8 * games))
    if earlier:
        # Its critic counts points by the old measure.
        found = replace(found, yardstick=replace(found.yardstick, spread=earlier.survey.yardstick.spread))
        introduce(earlier.network, {name: catalog["designs"][name] for name in plan.designs})
        skill, games = replace(earlier, survey=found), ceil(REFRESHER * games)
    else:
        skill = Skill(found, Network.blank(), 0)
    # The weights travel with each round, so the workers' plan needs none.
    with hire(replace(plan, skill=Skill(found, Network.blank(), 0)), jobs, scheduler) as crew:
        skill = train(skill, crew, games, lambda played: progress(played, games))
    shelf.keep(key, skill, ids, is_original=earlier is None and plan.opening is None)
    return skill


def usual_games(found: Survey) -> int:
    return max(100, min(MOST_GAMES, round(DECISIONS / max(1, found.length))))
