"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), with a single observer."""

from dataclasses import dataclass, field
from math import inf, isqrt, log, sqrt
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
    seat: int = -1  # the one that moves into it
    action: int = -1
    reward: float = 0  # summed, for that seat
    visits: int = 0
    available: int = 1  # how many visits to its parent offered it
    always_wins: bool = True  # every visit so far ended the game at once, in the mover's favour
    children: "dict[int, dict[int, _Node]]" = field(default_factory=dict)  # by seat, then by action


class SearchBot:
    def __init__(self, iterations: int | None = None, is_steered: bool = False) -> None:
        self.iterations, self.is_steered = iterations, is_steered

    def choose(self, state: State, random: Random) -> int:
        seat, root = state.current_player, _Node()
        if self.iterations is None:
            length = _play_out(state.clone(), random, DEPTH_LIMIT)
            self.iterations = max(FEWEST, min(MOST, EFFORT // isqrt(length**3)))
        for _ in range(self.iterations):
            _search_once(root, state.resample(seat, random.getrandbits(63)), random, self.is_steered)
        children = root.children.get(seat, {})
        tried = {action: children[action] for action in state.legal_actions() if action in children}
        if not tried:
            return int(random.choice(state.legal_actions()))
        return int(max(tried, key=lambda action: (tried[action].visits, tried[action].reward)))


def _search_once(node: _Node, state: State, random: Random, is_steered: bool) -> None:
    path: list[_Node] = []
    for _ in range(DEPTH_LIMIT):
        actions = state.legal_actions()
        if not actions:
            break
        if len(actions) == 1:
            state.apply(actions[0])
            continue
        node = _descend(node, state.current_player, actions, random)
        state.apply(node.action)
        path.append(node)
        if node.always_wins:
            node.always_wins = state.is_terminal and _has_beaten_all(state, node.seat)
        if not node.visits:
            break
    _play_out(state, random, ROLLOUT_LIMIT)
    earned = rewards(state, is_steered)
    for visited in path:
        visited.visits += 1
        visited.reward += earned[visited.seat]


def _has_beaten_all(state: State, seat: int) -> bool:
    """In a solo game, ending it at once is seldom the best that can be done."""
    return state.players > 1 and state.winners() == [seat]


def _descend(node: _Node, seat: int, actions: list[int], random: Random) -> _Node:
    """The child of an untried action if there is one, or else the most promising."""
    children = node.children.setdefault(seat, {})
    untried = []
    for action in actions:
        if action in children:
            children[action].available += 1
        else:
            untried.append(action)
    if untried:
        action = random.choice(untried)
        best = children[action] = _Node(seat, action)
        return best
    most = -inf
    for action in actions:
        child = children[action]
        urgency = child.reward / child.visits + EXPLORATION * sqrt(log(child.available) / child.visits)
        if child.always_wins:
            urgency += 10
        if urgency > most:
            best, most = child, urgency
    return best


def _play_out(state: State, random: Random, limit: int) -> int:
    """Plays at random, and says how many moves that took."""
    legal_actions, apply, random_bits = state.legal_actions, state.apply, random.getrandbits
    for moves in range(limit):
        actions = legal_actions()
        count = len(actions)
        if not count:
            return moves
        # It draws as `random.choice` does, whose two calls take as long as a compiled engine's move.
        bits = count.bit_length()
        while (index := random_bits(bits)) >= count:
            pass
        apply(actions[index])
    return limit
