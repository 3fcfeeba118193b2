"""The Gymnasium environments. One step is one placement.

>>> import gymnasium
>>> env = gymnasium.make("balok/Classic-v0", size="10x10", observation="features")
>>> observation, info = env.reset(seed=1)
>>> observation.shape
(40, 9)
>>> observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
>>> info["pieces"]
1

`docs/python.md` lists their keywords, observations and actions.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._checks import whole
from ._games import RENDER_MODES, START_OPTIONS, Games, as_actions, independent_seeds, row
from ._native import Position
from ._replays import Game

__all__ = ["BalokEnv", "BalokVectorEnv"]

_METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}


def _register() -> None:
    for rules in ["classic", "modern", "tetrio"]:
        name = f"balok/{rules.capitalize()}-v0"
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="balok.envs:BalokEnv",
                vector_entry_point="balok.envs:BalokVectorEnv",
                kwargs={"rules": rules},
            )


class BalokEnv(gymnasium.Env[Any, np.int64]):
    """One game. After `reset(seed=s)` it deals game 0 of that seed, and each later reset the next.

    The `options` are `rules`, `size`, `preview`, `observation`, `features`, `reward`, `illegal`,
    `opponent`, `observe_opponent`, `board`, `pieces` and `record`.
    """

    metadata = _METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._games = Games(1, render_mode=render_mode, **options)
        self.render_mode = render_mode
        self.feature_names = self._games.native.feature_names
        self.observation_space = self._games.observation_space()
        self.action_space = spaces.Discrete(self._games.native.actions)
        self._mask: NDArray[np.int8] | None = None

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # A pickle from before the hidden rows were shown has a space without them.
        if self.observation_space != (space := self._games.observation_space()):
            self.observation_space = space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`options` can give this one game a `board`, and some `pieces` before those of the seed."""
        _warn_of_unknown(options, *START_OPTIONS)
        seed = None if seed is None else whole("seed", seed)
        super().reset(seed=seed)
        if seed is None and self._mask is None:
            seed = int(self.np_random.integers(2**63))
        self._games.reset([(0, seed)], options)
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        _check_has_begun(self._mask)
        reward, terminated, truncated, illegal = self._games.native.step(
            as_actions(np.ravel(action)), False
        )
        observation, info = self._observe()
        info["illegal"] = illegal.item()
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        return _check_has_begun(self._mask).astype(np.bool_)

    def position(self) -> Position:
        """Where the game stands, for a search. A placement's `action` plays it."""
        return self._games.position(0)

    def replay(self) -> Game:
        """With `record=True`, the game so far or, until that has a move, the one before."""
        return self._games.replay(0)

    def render(self) -> Any:
        return self._games.picture(0)

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        observation, info = self._games.native.observe()
        self._mask = info.pop("action_mask")[0]
        info = {name: values.item() for name, values in info.items()}
        return row(observation, 0), {**info, "action_mask": self.action_masks().astype(np.int8)}


class BalokVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games in one call, each as a `BalokEnv` with a seed of its own. It takes those `options`.

    After `reset(seed=s)` the first has the seed `s`, and the others have seeds drawn from that, so that
    two runs share no pieces. A list gives each game its seed.
    """

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self._games = Games(num_envs, **options)
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_METADATA, "autoreset_mode": self._mode}
        self.num_envs, self.render_mode = int(num_envs), self._games.render_mode
        self.feature_names = self._games.native.feature_names
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = spaces.Discrete(self._games.native.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._masks: NDArray[np.int8] | None = None
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._has_ended = np.zeros(self.num_envs, dtype=np.bool_)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # As for one game, an old pickle's spaces may lack the hidden rows.
        if self.single_observation_space != (space := self._games.observation_space()):
            self.single_observation_space = space
            self.observation_space = batch_space(space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """With `options={"reset_mask": mask}`, only those games start again.

        A `board` and `pieces` among the options are for each game that starts now.
        """
        _warn_of_unknown(options, "reset_mask", *START_OPTIONS)
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", self._every_game))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"`reset_mask` must be an array of {self.num_envs} booleans")
        self._games.reset([(at, seeds[at]) for at in np.flatnonzero(chosen).tolist()], options)
        self._has_ended &= ~chosen
        return self._observe({})

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        _check_has_begun(self._masks)
        if self._mode is AutoresetMode.DISABLED and self._has_ended.any():
            raise RuntimeError('a game has ended; call `reset(options={"reset_mask": ...})` first')
        native = self._games.native
        rewards, terminated, truncated, illegal = native.step(
            as_actions(actions), self._mode is AutoresetMode.NEXT_STEP
        )
        self._has_ended = terminated | truncated
        final = self._restart(illegal) if self._mode is AutoresetMode.SAME_STEP else {}
        observation, info = self._observe({"illegal": illegal})
        return observation, rewards, terminated, truncated, {**info, **final}

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, True for each legal action."""
        return _check_has_begun(self._masks).astype(np.bool_)

    def position(self, index: int = 0) -> Position:
        """Where one of the games stands, for a search. A placement's `action` plays it."""
        return self._games.position(index)

    def replay(self, index: int = 0) -> Game:
        """With `record=True`, one of the games so far or, until it has a move, the one before it."""
        return self._games.replay(index)

    def render(self) -> Any:
        return tuple(map(self._games.picture, range(self.num_envs))) if self.render_mode else None

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None]
        if isinstance(seed, Iterable):
            seeds = [None if it is None else whole("seed", it) for it in seed]
        else:
            first = None if seed is None else whole("seed", seed)
            super().reset(seed=first)
            seeds = [None] * self.num_envs
            if first is not None:
                seeds = list(independent_seeds(first, self.num_envs))
        if len(seeds) != self.num_envs:
            raise ValueError(
                f"expected {self.num_envs} seeds, one for each game, and got {len(seeds)}"
            )
        if self._masks is None:
            return [int(self.np_random.integers(2**63)) if it is None else it for it in seeds]
        return seeds

    def _observe(self, more: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        observation, info = self._games.native.observe()
        self._masks = info["action_mask"].copy()
        return observation, _with_masks(info | more, self._every_game)

    def _restart(self, illegal: NDArray[np.bool_]) -> dict[str, Any]:
        """Starts the games that have ended again, and gives what `info` keeps of their ends."""
        ended = np.flatnonzero(self._has_ended).tolist()
        if not ended:
            return {}
        observation, info = self._games.native.observe(ended)
        self._games.reset([(at, None) for at in ended], None)
        last = np.full(self.num_envs, None, dtype=object)
        for place, at in enumerate(ended):
            last[at] = row(observation, place)
        last_info = {"illegal": illegal.copy()}
        for name, values in info.items():
            last_info[name] = np.zeros((self.num_envs, *values.shape[1:]), values.dtype)
            last_info[name][ended] = values
        final = {"final_obs": last, "final_info": _with_masks(last_info, self._has_ended)}
        return _with_masks(final, self._has_ended)


def _with_masks(info: dict[str, Any], has_it: NDArray[np.bool_]) -> dict[str, Any]:
    """Gymnasium wants a key `_k` for each `k`, which says which games have it."""
    return {**info, **{f"_{name}": has_it.copy() for name in info}}


def _warn_of_unknown(options: dict[str, Any] | None, *known: str) -> None:
    """It is no error, since a wrapper may pass on options of its own."""
    for name in sorted((options or {}).keys() - known):
        warnings.warn(f"`reset` has no option {name!r}, and ignores it", stacklevel=3)


def _check_has_begun(masks: NDArray[np.int8] | None) -> NDArray[np.int8]:
    if masks is None:
        raise gymnasium.error.ResetNeeded("call `reset` first")
    return masks
