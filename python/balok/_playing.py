"""Playing a simulation's games, here or on an executor."""

from __future__ import annotations

import atexit
import math
import tempfile
import uuid
from collections.abc import Callable
from concurrent.futures import Executor, wait
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._bots import Bot

# An executor gets the games in about so many parts, so that a slow or lost one costs little.
PARTS = 32
# Classic games run best so many at a time. Parts are as wide, so long as that leaves a few of them.
WIDE_PART, FEWEST_PARTS = 256, 4
SECONDS_BETWEEN_LOOKS = 0.1


def play(
    bots: list[Bot],
    conditions: _native.Conditions,
    plan: _native.Plan,
    threads: int | None,
    show: Callable[[int], object] | None = None,
) -> NDArray[np.uint64]:
    """One bot after another, so that each has its games to itself, in the widest batches."""
    outcomes: list[NDArray[np.uint64]] = []

    def show_all(done: int) -> None:
        if show:
            show(sum(map(len, outcomes)) + done)

    for bot in bots:
        outcomes.append(_native.play(bot._player, conditions, plan, threads, show_all))
    return np.stack(outcomes, axis=1)


def parts(plan: _native.Plan, drops_only: bool) -> list[_native.Plan]:
    seed, first_game, count, limit = plan
    wide = min(WIDE_PART, count // FEWEST_PARTS) if drops_only else 1
    each = max(wide, math.ceil(count / PARTS))
    return [(seed, first_game + at, min(each, count - at), limit) for at in range(0, count, each)]


def spread(
    executor: Executor,
    tasks: dict[partial[NDArray[Any]], int],
    show: Callable[[int], object] | None,
) -> NDArray[Any]:
    """Joins the results of some tasks, each with its number of games. A task is given a `show`."""
    # An executor cannot cancel a part that has begun, but any worker on this machine can see a file.
    stop_sign = Path(tempfile.gettempdir(), f"balok-stop-{uuid.uuid4().hex}")
    stop = partial(_stop_at, stop_sign)
    futures = {executor.submit(task, stop): games for task, games in tasks.items()}
    try:
        done, waiting = 0, set(futures)
        while waiting:
            finished, waiting = wait(waiting, SECONDS_BETWEEN_LOOKS)
            for future in finished:
                future.result()
                done += futures[future]
            if show:
                show(done)
        return np.concatenate([future.result() for future in futures])
    except BaseException:
        for future in futures:
            future.cancel()
        stop_sign.touch()
        atexit.register(stop_sign.unlink, missing_ok=True)
        raise


def _stop_at(stop_sign: Path, _done: int) -> None:
    if stop_sign.exists():
        raise InterruptedError("the simulation has been given up")
