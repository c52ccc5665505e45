"""Teaches a skill by rounds: the bot plays some games against itself, and its weights take a step.

The work is counted in games and decisions, never in seconds, so the result is the same on any machine that
rounds alike, however many workers play.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random
from statistics import fmean

import numpy as np

from rulewright.playtest.games import Plan, table_for
from rulewright.playtest.learning.bot import Course
from rulewright.playtest.learning.experience import Experience, play_against_itself
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.optimising import Optimiser
from rulewright.playtest.workers import Crew

ROUND = 500  # decisions, or as many as the fewest games have
FEWEST_GAMES, MOST_GAMES = 4, 64  # in a round
LONGEST = 10  # a game is cut short at this many times the length of a random one, and 200 moves more


def train(course: Course, crew: Crew) -> Iterator[Course]:
    """Plays the rest of a course, and gives it as it stands after each round."""
    skill, games, played = course.skill, course.games, course.played
    optimiser = Optimiser(skill.network, np.random.default_rng(skill.games + played))
    length = skill.survey.length
    while played < games:
        size = min(games - played, max(FEWEST_GAMES, min(MOST_GAMES, ceil(ROUND / max(1, length)))))
        # Below 0, so that no playtest is dealt a game that the bot has seen.
        numbers = range(-skill.games - played - size, -skill.games - played)
        batches = sorted(
            crew.play(partial(_play_lessons, skill.network), numbers), key=lambda batch: batch[0].start
        )
        if experiences := [experience for _, batch in batches for experience in batch]:
            length = fmean(len(each.chosen) for each in experiences)
            pace, severity = _schedule_at(played / games, is_refresher=skill.games > 0)
            optimiser.improve(experiences, [each.rewards(severity) for each in experiences], pace)
        played += size
        yield replace(course, played=played)


def _schedule_at(done: float, *, is_refresher: bool) -> tuple[float, float]:
    """The size of a step, which shrinks towards the end, and how much of a wipe-out counts.

    Where one slip too many takes all the points away, a beginner always ends on 0, and would learn nothing.
    """
    pace = min(1, 0.1 + 2 * (1 - done))
    if is_refresher:
        return pace / 2, 1
    return pace, done**2


def _play_lessons(network: Network, plan: Plan, games: range) -> list[Experience]:
    table, found = table_for(plan), []
    describer = table.describer
    network = network.numbered_as(describer)
    longest = min(plan.max_moves, 200 + round(LONGEST * describer.survey.length))
    for game in games:
        seed = plan.seed_of(game)
        with suppress(table.engine.RuleFault):  # the playtest itself will report it
            state = table.new_game(seed)
            if experience := play_against_itself(network, describer, state, Random(seed), longest):
                found.append(experience)
    return found
