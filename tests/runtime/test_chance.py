import pytest

from rulewright.runtime import chance


def test_the_outputs_are_those_of_splitmix64():
    """The sequence that Rosetta Code gives for the seed 1234567."""
    outputs = [chance.mix((1234567 + chance.GAMMA * step) & chance.MASK) for step in (1, 2, 3)]
    assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@pytest.mark.parametrize("size", [0, 1, 2, 32, 33, 34, 100])
@pytest.mark.parametrize("seed", [0, 7, chance.MASK])
def test_a_shuffle_draws_one_number_for_each_position_from_the_top(size, seed):
    expected, state = list(range(size)), seed
    for position in range(size - 1, 0, -1):
        state = (state + chance.GAMMA) & chance.MASK
        other = chance.mix(state) % (position + 1)
        expected[position], expected[other] = expected[other], expected[position]
    items = list(range(size))
    assert chance.shuffle(items, seed) == state
    assert items == expected
