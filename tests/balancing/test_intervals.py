from random import Random

import pytest
from scipy import stats

from rulewright.balancing.intervals import mean_gain, plan_looks


def test_lone_gains_have_students_interval():
    gains = [3, -1, 4, 1, -5, 9, 2, 6]
    found = mean_gain(list(enumerate(gains)), intervals=1)
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(gains, 0).confidence_interval())


def test_gains_that_share_a_game_are_no_surer_than_one():
    gains = list(enumerate([3, -1, 4, 1, -5]))
    assert mean_gain(gains * 3, intervals=1) == pytest.approx(mean_gain(gains, intervals=1))


def test_stopping_at_the_first_excuse_seldom_misleads():
    random, looks, misled = Random(1), plan_looks(1000), 0
    for _ in range(200):
        gains = [(game, random.gauss(0, 1)) for game in range(1000)]
        intervals = [mean_gain(gains[:look], len(looks)) for look in looks]
        misled += any(found.low > 0 or found.high < 0 for found in intervals)
    assert misled <= 15  # 5% is 10. With no allowance for the five looks, it would be about 35


def test_the_last_look_is_at_the_most_games():
    assert [plan_looks(most) for most in (1, 70, 300)] == [[1], [70], [64, 128, 300]]
