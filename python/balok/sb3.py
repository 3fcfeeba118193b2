"""The native batch of games for Stable-Baselines3, which takes no Gymnasium `VectorEnv`.

from sb3_contrib import MaskablePPO
from balok.sb3 import BalokVecEnv

envs = BalokVecEnv("balok/Classic-v0", num_envs=64, size="10x10")
MaskablePPO("MultiInputPolicy", envs).learn(100_000)
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv

from ._games import independent_seeds
from .envs import BalokEnv, BalokVectorEnv

__all__ = ["BalokVecEnv"]

Indices = int | Iterable[int] | None

# The methods of one game, which the batch answers for all at once.
METHODS = ("action_masks", "render")


class BalokVecEnv(VecEnv):
    """It takes the keywords of `gymnasium.make_vec`, and reports episodes as a `Monitor` does."""

    def __init__(self, id: str = "balok/Classic-v0", num_envs: int = 1, **options: Any) -> None:
        spec = gymnasium.spec(id)
        self.envs = BalokVectorEnv(num_envs, AutoresetMode.SAME_STEP, **{**spec.kwargs, **options})
        self._returns = np.zeros(num_envs)
        self._lengths = np.zeros(num_envs, dtype=np.int64)
        self._start = time.time()
        of_one_game = {
            "observation_space": self.envs.single_observation_space,
            "action_space": self.envs.single_action_space,
            "feature_names": self.envs.feature_names,
            "render_mode": self.envs.render_mode,
            "metadata": BalokEnv.metadata,
            "spec": spec,
        }
        self._attributes = [dict(of_one_game) for _ in range(num_envs)]
        super().__init__(
            num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )

    def seed(self, seed: int | Sequence[int] | None = None) -> list[int | None]:
        """Seeds the next reset as a vector is seeded: by one number, or by a list."""
        if seed is None:
            seed = int(np.random.randint(2**31))
        seeds = seed if isinstance(seed, Iterable) else independent_seeds(seed, self.num_envs)
        self._seeds = list(seeds)
        return self._seeds

    def reset(self) -> Any:
        if any(self._options):
            # Each game may have options of its own.
            for own, options in zip(np.eye(self.num_envs, dtype=bool), self._options, strict=True):
                seen = self.envs.reset(seed=self._seeds, options={**options, "reset_mask": own})
        else:
            seen = self.envs.reset(seed=self._seeds)
        observation, self.reset_infos = seen[0], _by_game(seen[1])
        self._reset_seeds()
        self._reset_options()
        self._returns[:], self._lengths[:] = 0, 0
        return observation

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observation, rewards, terminated, truncated, info = self.envs.step(self._actions)
        self._returns += rewards
        self._lengths += 1
        last_observations, last_info = info.pop("final_obs", None), info.pop("final_info", {})
        infos, last_infos = _by_game(info), _by_game(last_info)
        for at in np.flatnonzero(terminated | truncated).tolist():
            self.reset_infos[at], infos[at] = infos[at], last_infos[at]
            infos[at]["terminal_observation"] = last_observations[at]
            infos[at]["episode"] = {
                "r": self._returns[at].item(),
                "l": self._lengths[at].item(),
                "t": round(time.time() - self._start, 6),
            }
            self._returns[at], self._lengths[at] = 0, 0
        for own, ran_out in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            own["TimeLimit.truncated"] = ran_out
        return observation, rewards.astype(np.float32), terminated | truncated, infos

    def env_method(
        self, method_name: str, *arguments: Any, indices: Indices = None, **keywords: Any
    ) -> list[Any]:
        """A game has the methods `action_masks` and `render`."""
        if method_name not in METHODS:
            raise AttributeError(f"a game has no method {method_name!r}; it has {METHODS}")
        values = getattr(self.envs, method_name)(*arguments, **keywords)
        return [None if values is None else values[at] for at in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [self._attribute(attr_name, at) for at in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        for at in self._get_indices(indices):
            self._attributes[at][attr_name] = value

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        return self.env_method("render")

    def close(self) -> None:
        self.envs.close()

    def _attribute(self, name: str, at: int) -> Any:
        if name in self._attributes[at]:
            return self._attributes[at][name]
        if name in METHODS:
            return lambda: self.env_method(name, indices=at)[0]
        raise AttributeError(f"a game has no attribute {name!r}")


def _by_game(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's dict of arrays, as a dict for each game."""
    names = [name for name in info if not name.startswith("_")]
    columns = (info[name].tolist() if info[name].ndim == 1 else info[name] for name in names)
    return [dict(zip(names, values, strict=True)) for values in zip(*columns, strict=True)]
