"""The native batch of games for Stable-Baselines3, which takes no Gymnasium `VectorEnv`.

from sb3_contrib import MaskablePPO
from balok.sb3 import BalokVecEnv

envs = BalokVecEnv("balok/Classic-v0", num_envs=64, size="10x10")
MaskablePPO("MultiInputPolicy", envs).learn(100_000)
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv

from ._games import row
from .envs import BalokVectorEnv

__all__ = ["BalokVecEnv"]

Indices = int | Iterable[int] | None


class BalokVecEnv(VecEnv):
    """It takes the keywords of `gymnasium.make_vec`, and reports episodes as a `Monitor` does."""

    def __init__(self, id: str = "balok/Classic-v0", num_envs: int = 1, **options: Any) -> None:
        options = {**gymnasium.spec(id).kwargs, **options}
        self.envs = BalokVectorEnv(num_envs, AutoresetMode.SAME_STEP, **options)
        self._returns = np.zeros(num_envs)
        self._lengths = np.zeros(num_envs, dtype=np.int64)
        super().__init__(
            num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )

    def reset(self) -> Any:
        observation, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        self._returns[:], self._lengths[:] = 0, 0
        return observation

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observation, rewards, terminated, truncated, info = self.envs.step(self._actions)
        self._returns += rewards
        self._lengths += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for at in np.flatnonzero(terminated | truncated).tolist():
            final = {
                name: it for name, it in info["final_info"].items() if not name.startswith("_")
            }
            infos[at] = {
                **row(final, at),
                "terminal_observation": info["final_obs"][at],
                "TimeLimit.truncated": bool(truncated[at] and not terminated[at]),
                "episode": {"r": self._returns[at].item(), "l": self._lengths[at].item()},
            }
            self._returns[at], self._lengths[at] = 0, 0
        return observation, rewards.astype(np.float32), terminated | truncated, infos

    def env_method(
        self, method_name: str, *arguments: Any, indices: Indices = None, **keywords: Any
    ) -> list[Any]:
        """`action_masks` and `render` are the methods that give a value for each game."""
        values = getattr(self.envs, method_name)(*arguments, **keywords)
        return [values[at] for at in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        return list(self.envs.render())

    def close(self) -> None:
        self.envs.close()
