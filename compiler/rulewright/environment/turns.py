"""PettingZoo's agent-environment cycle over an engine. The agent `player_0` has seat 0."""

from random import Random
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv

from rulewright.api import load_engine
from rulewright.environment.encoding import Encoder
from rulewright.environment.features import LARGEST
from rulewright.pack import Pack
from rulewright.runtime.protocols import State

Observation = dict[str, Any]


class Environment(AECEnv, EzPickle):  # type: ignore[misc]
    def __init__(
        self,
        pack: Pack,
        *,
        reward: Literal["win", "score"] = "win",
        max_moves: int | None = None,
        view_size: int | None = None,
        render_mode: Literal["ansi"] | None = None,
        **setup: Any,
    ) -> None:
        if reward not in ("win", "score"):
            raise ValueError(f"reward is 'win' or 'score', not {reward!r}")
        if render_mode not in ("ansi", None):
            raise ValueError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        if "seed" in setup:
            raise ValueError("give the seed to reset(), as in env.reset(seed=1)")
        settings = {"reward": reward, "max_moves": max_moves, "render_mode": render_mode}
        self.engine, self._setup = load_engine(pack), setup
        self._encoder = Encoder(self._start_game, view_size)
        EzPickle.__init__(self, pack, view_size=self._encoder.view_size, **settings, **setup)
        self.metadata = {"name": pack.game.id, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._reward, self._max_moves = render_mode, reward, max_moves
        self.feature_names = self._encoder.features.names
        self.vocabulary = self._encoder.vocabulary.words
        self.view_size = self._encoder.view_size
        self.possible_agents = [f"player_{seat}" for seat in range(self._start_game(0).players)]
        actions = max(self.engine.NUM_ACTIONS, 1)  # a space can't be empty
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (self._encoder.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Random()
        self._game: State | None = None

    @property
    def game(self) -> State:
        """The engine's own state, with its secrets."""
        if self._game is None:
            raise RuntimeError("call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `new_game(seed=seed)` does. The games after it, if given no seed, follow from that one."""
        if seed is None:
            self._game = self._start_game(self._seeds.getrandbits(63))
        else:
            self._game = self._start_game(seed)
            self._seeds.seed(int(seed))
        self._moves = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def step(self, action: int | None) -> None:
        """An illegal action raises the engine's `IllegalAction`, and changes nothing."""
        game, agent = self.game, self.agent_selection
        if not self.agents:
            raise RuntimeError("the game is over, so call reset()")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.apply(action)  # type: ignore[arg-type]
        self._moves += 1
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self.action_space(agent).n, np.int8)
        if seat == self.game.current_player:
            mask[self.game.legal_actions()] = 1
        return {"observation": self._encoder.encode(self.game, seat), "action_mask": mask}

    def render(self) -> str | None:
        """What has happened, as the selected agent saw it."""
        if self.render_mode is None:
            return None
        return "\n".join(self.game.log(self.possible_agents.index(self.agent_selection)))

    def close(self) -> None:
        """There is nothing to release."""

    def _start_game(self, seed: int) -> State:
        return self.engine.new_game(seed=seed, **self._setup)

    def _follow_game(self) -> None:
        game = self.game
        is_cut_off = self._max_moves is not None and self._moves >= self._max_moves
        self.terminations = dict.fromkeys(self.agents, game.is_terminal)
        self.truncations = dict.fromkeys(self.agents, is_cut_off and not game.is_terminal)
        if not game.is_terminal:
            self.agent_selection = self.possible_agents[game.current_player]
            return
        rewards = game.scores() if self._reward == "score" else _reward_winners(game)
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()


def _reward_winners(game: State) -> list[int]:
    winners = game.winners()
    if len(winners) == game.players:
        return [0] * game.players
    return [1 if seat in winners else -1 for seat in range(game.players)]
