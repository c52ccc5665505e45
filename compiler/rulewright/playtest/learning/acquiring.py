"""Finds the skill for a plan: in the cache, by a short refresher after a small edit, or from nothing.

Learning that was stopped goes on from where it was.
"""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from time import monotonic

from rulewright.playtest.games import Plan, Table, table_for
from rulewright.playtest.learning.bot import Course, Skill
from rulewright.playtest.learning.cache import Shelf, digest
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.newcomers import introduce_newcomers
from rulewright.playtest.learning.survey import Survey, survey
from rulewright.playtest.learning.training import train
from rulewright.playtest.workers import hire_crew

MOST_GAMES = 1500
DECISIONS = 60_000  # of random play; a game that is longer is played fewer times
REFRESHER = 0.15  # the share of the games that are played after a small edit
SAVE_SECONDS = 2  # so that a run which is stopped, in whatever way, loses no more


def acquire_skill(
    plan: Plan, games: int | None, jobs: int, scheduler: str | None, progress: Callable[[int, int], object]
) -> Skill:
    """`games` is how many to learn from. The playtest's own seed and bots make no difference."""
    plan = replace(plan, seed=0)
    table, shelf = table_for(plan), Shelf(plan.name, len(plan.bots), plan.aim)
    catalog = table.engine.CATALOG
    key = digest(catalog["fingerprint"], plan.setup, plan.opening, games)
    kept = shelf.exact(key)
    if isinstance(kept, Skill):
        return kept

    ids = frozenset([*plan.designs, *table.rules, *catalog["zones"], *catalog["counters"]])
    course = kept or _plan_course(table, shelf, ids, games)
    progress(course.played, course.games)
    begun, next_save = course.skill, 0.0
    # The weights travel with each round, so the workers' plan needs none.
    with hire_crew(replace(plan, skill=Skill(begun.survey, Network.blank(), 0)), jobs, scheduler) as crew:
        for so_far in train(course, crew):
            if monotonic() >= next_save:
                shelf.keep_course(key, so_far)
                next_save = monotonic() + SAVE_SECONDS
            progress(so_far.played, course.games)
    skill = replace(begun, games=begun.games + course.games)
    shelf.keep(key, skill, ids, is_original=not begun.games and plan.opening is None)
    return skill


def _plan_course(table: Table, shelf: Shelf, ids: frozenset[str], games: int | None) -> Course:
    found = survey(table.engine, table.new_game, len(table.plan.bots))
    games = games or usual_games(found)
    earlier = shelf.nearest(ids, round(0.8 * games))
    if earlier is None:
        return Course(Skill(found, Network.blank(), 0), games)
    # Its critic counts points by the old measure.
    found = replace(found, yardstick=replace(found.yardstick, spread=earlier.survey.yardstick.spread))
    designs = table.engine.CATALOG["designs"]
    introduce_newcomers(earlier.network, {name: designs[name] for name in table.plan.designs})
    return Course(replace(earlier, survey=found), ceil(REFRESHER * games))


def usual_games(found: Survey) -> int:
    return max(100, min(MOST_GAMES, round(DECISIONS / max(1, found.length))))
