"""Many rows of weights in one call."""

from __future__ import annotations

import math
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import count_or_none, whole, whole_or_none
from ._features import Features, Wanted, wanted
from ._lab import MOST_GAMES, Count, Size
from ._playing import PARTS, WIDE_PART, spread
from ._progress import Progress, shown

LEAST_WEIGHT, GREATEST_WEIGHT = 5e-8, 1e6


def evaluate(
    weights: ArrayLike,
    features: Features = None,
    *,
    size: Size = None,
    games: Count = 10,
    seed: Count = 0,
    rules: str = "classic",
    preview: int | None = None,
    max_pieces: Count | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress = None,
) -> NDArray[np.float64]:
    """For each row of weights, the mean lines that `simulate` would give that bot.

    A row has a weight for each of the `features`, which by default are the nine of `dt10`. All rows
    play the same games. One row by itself gives one number. An `executor` gets the rows in parts.

    >>> means = evaluate([[-4, -1], [0, 1]], ["holes", "bumpiness"], size="10x10", games=5)
    >>> means.shape, bool(means[0] > means[1])
    ((2,), True)
    """
    fields = {
        "rules": rules,
        "size": size,
        "games": whole("games", games, 1, MOST_GAMES),
        "seed": whole("seed", seed),
        "max_pieces": count_or_none("max_pieces", max_pieces),
        "preview": whole_or_none("preview", preview),
    }
    conditions, _, plan, _ = _native.check_games(fields)
    columns, threads = wanted(features), whole_or_none("threads", threads, 1, 1024)
    given = _checked(weights, _native.feature_names(columns, conditions))
    rows, count = np.atleast_2d(given), plan[2]
    if len(rows) == 0:
        return np.zeros(0)
    advice = "" if plan[3] else "if these games never end, use `max_pieces` or a lower board"
    with shown(progress, len(rows) * count, "Playing", advice) as show:
        if executor is None:
            means = _means(rows, columns, conditions, plan, threads, show)
        else:
            each = max(math.ceil(WIDE_PART / 2 / count), math.ceil(len(rows) / PARTS))
            tasks = {
                partial(_means, it, columns, conditions, plan, threads or 1): len(it) * count
                for it in np.split(rows, range(each, len(rows), each))
            }
            means = spread(executor, tasks, show)
    return means if given.ndim == 2 else means[0]


def _checked(weights: ArrayLike, names: list[str]) -> NDArray[np.float64]:
    if len(set(names)) < len(names):
        raise ValueError(f"the feature `{max(names, key=names.count)}` is named twice")
    array = np.asarray(weights, dtype=np.float64)
    if array.ndim not in (1, 2) or array.shape[-1] != len(names):
        raise ValueError(
            f"expected rows of {len(names)} weights, for {', '.join(names)};"
            f" got the shape {array.shape}"
        )
    rows = np.atleast_2d(array)
    for row, column in np.argwhere(~(np.abs(rows) <= GREATEST_WEIGHT))[:1]:
        raise ValueError(
            f"in row {row} the weight of `{names[column]}` is {rows[row, column]};"
            " it must be a number from -1000000 to 1000000"
        )
    greatest = np.abs(rows).max(axis=1)
    for row in np.flatnonzero((greatest > 0) & (greatest < LEAST_WEIGHT))[:1]:
        raise ValueError(
            f"weights have seven decimal places, so row {row} would be all 0; scale it up"
        )
    return array


def _means(
    rows: NDArray[Any],
    features: Wanted,
    conditions: _native.Conditions,
    plan: _native.Plan,
    threads: int | None,
    show: Callable[[int], object] | None,
) -> NDArray[np.float64]:
    return _native.evaluate(rows, features, conditions, plan, threads, show)
