"""`SeaBattle-v0`: one game at a time, for `gymnasium.make`."""

from __future__ import annotations

import os
from typing import Any

import gymnasium
import numpy as np

from .observation import Observations
from .vector_env import Info, VectorEnv


class SeaBattleEnv(gymnasium.Env):
    """As a VectorEnv of one. Its `action_mask` is of int8, which `action_space.sample` takes."""

    def __init__(
        self,
        rules: str | os.PathLike[str] = "classic",
        opponent: str | os.PathLike[str] | None = None,
        render_mode: None = None,
    ) -> None:
        self._games = VectorEnv(1, rules, opponent, render_mode=render_mode)
        self._has_ended = False
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Info]:
        super().reset(seed=seed)
        if self._has_ended and seed is None:
            observations, *_, info = self._games.step([0])
        else:
            observations, info = self._games.reset(seed=seed)
        self._has_ended = False
        return observations[0], {"action_mask": info["action_mask"][0].astype(np.int8)}

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, Info]:
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        observations, rewards, ended, _, info = self._games.step([action])
        self._has_ended = bool(ended[0])
        own = {"action_mask": info["action_mask"][0].astype(np.int8), "forfeit": bool(info["forfeit"][0])}
        return observations[0], float(rewards[0]), self._has_ended, False, own

    def close(self) -> None:
        self._games.close()


def register() -> None:
    gymnasium.register(
        "SeaBattle-v0", entry_point=f"{__name__}:SeaBattleEnv", vector_entry_point=f"{__package__}:VectorEnv"
    )
