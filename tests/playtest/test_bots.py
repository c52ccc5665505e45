from random import Random

import pytest

from rulewright import UsageError
from rulewright.playtest.bots import decide, make_bot
from rulewright.playtest.planning import simulate


@pytest.mark.parametrize("seat", [0, 1])
def test_mcts_never_loses_tic_tac_toe_to_random(pack_of, seat):
    bots = ["random", "random"]
    bots[seat] = "mcts"
    assert simulate(pack_of("tic_tac_toe"), 100, bots=bots).wins[seat] == 100


@pytest.mark.parametrize("bot", ["greedy", "mcts:40"])
def test_a_bot_beats_random_at_greenovation(pack_of, bot):
    assert simulate(pack_of("greenovation"), 20, bots=["random", bot]).win_rate(1).low > 0.5


def test_greedy_takes_a_win(engine_of):
    state = engine_of("tic_tac_toe").new_game()
    for action in (0, 3, 1, 4):
        state.apply(action)
    assert {decide(make_bot("greedy"), state, Random(seed)) for seed in range(10)} == {2}


def test_a_bot_cannot_peek(engine_of):
    class Cheat:
        def choose(self, state, random):
            peeks.append(state.view(1)["seats"][1]["zones"]["hand"][0]["design"])
            return state.legal_actions()[0]

    peeks = []
    state = engine_of("kuhn_poker").new_game(seed=3)
    for seed in range(30):
        decide(Cheat(), state, Random(seed))
    own = state.view(0)["seats"][0]["zones"]["hand"][0]["design"]
    assert set(peeks) == {"jack", "queen", "king"} - {own}


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("gredy", "`greedy`"),
        ("mcts:many", "mcts:200"),
        ("no_such:Bot", "no_such"),
        ("random:Random", "choose"),
    ],
)
def test_a_wrong_bot_is_refused(name, says):
    with pytest.raises(UsageError, match=says):
        make_bot(name)
