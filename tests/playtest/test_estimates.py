import pytest

from rulewright.playtest.estimates import mean, rate, threshold


@pytest.mark.parametrize(
    ("hits", "samples", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_rates_match_newcombes_worked_examples(hits, samples, low, high):
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I, method 3.
    found = rate(hits, samples)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_the_mean_of_a_die():
    found = mean(dict.fromkeys(range(1, 7), 1000))
    assert found.value == 3.5
    assert found.high - 3.5 == pytest.approx(1.96 * (35 / 12 / 6000) ** 0.5, rel=1e-3)


def test_more_figures_need_stronger_evidence():
    assert threshold(1, 0.05) == pytest.approx(1.96, abs=1e-3)
    assert threshold(5, 0.05) == pytest.approx(2.576, abs=1e-3)
