"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), with a single observer."""

from dataclasses import dataclass, field
from math import isqrt, log, sqrt
from random import Random

from rulewright.playtest.judging import rewards
from rulewright.runtime.protocols import State

EXPLORATION = 0.7
DEPTH_LIMIT = 200
ROLLOUT_LIMIT = 40  # in a long game, the standing after a few moves says more than the end of a random one
# Without a budget, short games get many iterations and long ones few, so that any game takes a bearable time.
EFFORT, FEWEST, MOST = 30_000, 30, 1000


@dataclass(slots=True)
class _Node:
    reward: float = 0  # summed, for the seat that moved into it
    visits: int = 0
    available: int = 1  # how many visits to its parent offered it
    always_wins: bool = True  # every visit so far ended the game at once, in the mover's favour
    children: "dict[tuple[int, int], _Node]" = field(default_factory=dict)  # by seat and action

    def urgency(self) -> float:
        bound = self.reward / self.visits + EXPLORATION * sqrt(log(self.available) / self.visits)
        return bound + 10 * self.always_wins


class SearchBot:
    def __init__(self, iterations: int | None = None, is_steered: bool = False) -> None:
        self.iterations, self.is_steered = iterations, is_steered

    def choose(self, state: State, random: Random) -> int:
        seat, root = state.current_player, _Node()
        if self.iterations is None:
            length = _play_out(state.clone(), random, DEPTH_LIMIT)
            self.iterations = max(FEWEST, min(MOST, EFFORT // isqrt(length**3)))
        for _ in range(self.iterations):
            _search(root, state.resample(seat, random.getrandbits(63)), random, self.is_steered)
        tried = {a: node for a in state.legal_actions() if (node := root.children.get((seat, a)))}
        if not tried:
            return int(random.choice(state.legal_actions()))
        return int(max(tried, key=lambda action: (tried[action].visits, tried[action].reward)))


def _search(node: _Node, state: State, random: Random, is_steered: bool) -> None:
    path: list[tuple[_Node, int]] = []
    for _ in range(DEPTH_LIMIT):
        if state.is_terminal:
            break
        seat, actions = state.current_player, state.legal_actions()
        if len(actions) == 1:
            state.apply(actions[0])
            continue
        action, node = _descend(node, seat, actions, random)
        state.apply(action)
        node.always_wins = node.always_wins and _has_beaten_all(state, seat)
        path.append((node, seat))
        if not node.visits:
            break
    _play_out(state, random, ROLLOUT_LIMIT)
    earned = rewards(state, is_steered)
    for visited, seat in path:
        visited.visits += 1
        visited.reward += earned[seat]


def _has_beaten_all(state: State, seat: int) -> bool:
    """In a solo game, ending it at once is seldom the best that can be done."""
    return state.is_terminal and state.players > 1 and state.winners() == [seat]


def _descend(node: _Node, seat: int, actions: list[int], random: Random) -> tuple[int, _Node]:
    """An untried action if there is one, or else the most promising."""
    known = {action: child for action in actions if (child := node.children.get((seat, action)))}
    for child in known.values():
        child.available += 1
    if len(known) < len(actions):
        action = random.choice([action for action in actions if action not in known])
        return action, node.children.setdefault((seat, action), _Node())
    action = max(known, key=lambda action: known[action].urgency())
    return action, known[action]


def _play_out(state: State, random: Random, limit: int) -> int:
    """Plays at random, and says how many moves that took."""
    for moves in range(limit):
        if state.is_terminal:
            return moves
        state.apply(random.choice(state.legal_actions()))
    return limit
