"""Native games with their spaces and pictures, which the environments share."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from ._bots import Bot, BotLike
from ._cells import as_letters
from ._checks import count_or_none, whole
from ._features import Features, view
from ._lab import Pieces, Size, _conditions
from ._pictures import as_ansi, as_pixels
from ._replays import Game

RENDER_MODES = ["ansi", "rgb_array"]
START_OPTIONS = ("board", "pieces")
MOST_GAMES = 1 << 16

# No formula gives a number further from 0.
GREATEST_FEATURE = 1e15

# The values in each part of an observation.
CHOICES = {"piece": 7, "hold": 8}
RANGES = {
    "board": (0, 1),
    "hidden": (0, 1),
    "opponent": (0, 1),
    "afterstates": (0, 1),
    "features": (-GREATEST_FEATURE, GREATEST_FEATURE),
    "next": (0, 6),
    "status": (0, 255),
    "placements": (-64, 64),
}


class Games:
    """Its keywords are those of the environments. Unlike the native games, it pickles."""

    def __init__(
        self,
        count: int,
        *,
        rules: str = "classic",
        size: Size = None,
        preview: int | None = None,
        observation: str = "board",
        features: Features = None,
        reward: str | None = None,
        illegal: str = "end",
        opponent: BotLike | None = None,
        observe_opponent: bool = False,
        board: Any = None,
        pieces: Pieces = None,
        record: bool = False,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"there is no render mode {render_mode!r}; choose from {RENDER_MODES}")
        conditions, drops_only = _conditions(rules, size, preview)
        if size is None and board is not None and drops_only:
            board = _native.Board(board)
            conditions = _conditions(rules, (board.width, board.height), preview)[0]
        reward = reward or ("lines" if drops_only else "attack")
        ending = (reward, illegal, count_or_none("max_episode_steps", max_episode_steps))
        recipe = (
            whole("num_envs", count, 1, MOST_GAMES),
            conditions,
            view(observation, features, preview),
            ending,
            (bool(observe_opponent), bool(record), _start(board, pieces, conditions)),
        )
        self._begin(recipe, None if opponent is None else Bot(opponent), render_mode)

    def _begin(
        self, recipe: tuple[Any, ...], opponent: Bot | None, render_mode: str | None
    ) -> None:
        self._recipe, self._opponent, self.render_mode = recipe, opponent, render_mode
        count, conditions, seen, ending, more = recipe
        player = opponent._player if opponent else None
        self.native = _native.Games(count, conditions, seen, ending, more, player)

    def __getstate__(self) -> tuple[Any, ...]:
        games = self.native.snapshot(), self.native.replays()
        return 3, self._recipe, self._opponent, self.render_mode, games

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] > 3:
            raise ValueError("this pickle of an environment needs a newer Balok")
        version, (count, conditions, seen, ending, *more), opponent, render_mode, games = state
        if version == 1:
            # Its features and afterstates came without the next pieces, and go on so.
            seen = (*seen, False)
        if version < 3:
            more, games = [(False, False, (None, None))], (games, [])
        self._begin((count, conditions, seen, ending, *more), opponent, render_mode)
        self.native.restore(games[0])
        self.native.restore_replays(games[1])

    def reset(self, seeds: list[tuple[int, int | None]], options: dict[str, Any] | None) -> None:
        """Starts some games again, each by its index, from any `board` and `pieces` of the options."""
        board, pieces = ((options or {}).get(name) for name in START_OPTIONS)
        try:
            start = _start(board, pieces, self._recipe[1])
        except ValueError as error:
            advice = "make the environment with that `size`"
            raise ValueError(
                str(error).replace("change the size, or leave it out", advice)
            ) from None
        self.native.reset(seeds, start)

    def position(self, at: int) -> _native.Position:
        return self.native.position(whole("index", at, 0, self._recipe[0] - 1))

    def replay(self, at: int) -> Game:
        return Game._of(self.native.replay(whole("index", at, 0, self._recipe[0] - 1)))

    def observation_space(self) -> spaces.Space[Any]:
        """That of one game."""
        example = row(self.native.observe([0])[0], 0)
        if isinstance(example, dict):
            return spaces.Dict({name: _space(name, part) for name, part in example.items()})
        return _space(self._recipe[2][0], example)

    def picture(self, at: int) -> str | NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        draw = as_ansi if self.render_mode == "ansi" else as_pixels
        return draw(*self.native.look(at))


def _start(board: Any, pieces: Pieces, conditions: _native.Conditions) -> _native.Start:
    return None if board is None else _native.start(board, conditions), as_letters("pieces", pieces)


def independent_seeds(seed: int, count: int) -> list[int]:
    """The seed itself, and then others that have nothing to do with those of any other seed."""
    others = np.random.SeedSequence(seed).generate_state(count - 1, np.uint64)
    return [seed, *others.tolist()]


def _space(name: str, example: NDArray[Any]) -> spaces.Space[Any]:
    if name in CHOICES:
        return spaces.Discrete(CHOICES[name])
    return spaces.Box(*RANGES[name], example.shape, example.dtype.type)


def row(batch: Any, at: int) -> Any:
    """One game's part of an array, or of a dict of them."""
    return (
        {name: part[at] for name, part in batch.items()} if isinstance(batch, dict) else batch[at]
    )


def as_actions(actions: Any) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu" or array.ndim != 1:
        raise ValueError(
            f"expected one whole number for each game, and got {array.dtype} in the shape {array.shape}"
        )
    return array.astype(np.int64, copy=False)
