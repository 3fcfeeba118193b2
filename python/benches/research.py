"""The speed of a tree search, of a population and of a scoring function, on one thread.

    python python/benches/research.py

Each figure is the median of five rounds, in which the things that are compared take turns.
"""

import statistics
import time
from collections.abc import Callable

import balok
import numpy as np

ROUNDS = 5
LEE = {"aggregate_height": -0.51, "lines": 0.76, "holes": -0.36, "bumpiness": -0.18}


def search() -> int:
    position, count = balok.Position(["#.......##", "###.######"], "T", next="L"), 0
    for first in position.placements * 100:
        after = position.play(first)
        count += len([(after.play(it), it.features["holes"]) for it in after.placements])
    return count


def scoring(games: int) -> Callable[[], int]:
    weights = np.array([-2.7, 1.4, -2.4, -6.3, 2.0, -2.7, -0.4, -9.5, 0.9], np.float32)
    bot = balok.Bot.scoring(lambda rows: rows @ weights)
    return lambda: int(
        balok.simulate(
            bot, size="10x20", preview=1, games=games, max_pieces=640 // games + 90
        ).pieces.sum()
    )


def simulated(weights: dict[str, float], games: int) -> int:
    return int(balok.simulate(weights, size="10x10", games=games, threads=1).pieces.sum())


def evaluated(rows: int, games: int) -> Callable[[], int]:
    # Rows that differ a little play games of different lengths, as a real population does.
    weights = np.random.default_rng(0).normal(list(LEE.values()), 0.05, (rows, len(LEE)))
    pieces = sum(simulated(dict(zip(LEE, row, strict=True)), games) for row in weights)

    def work() -> int:
        balok.evaluate(weights, list(LEE), size="10x10", games=games, threads=1)
        return pieces

    return work


def rate(work: Callable[[], int]) -> float:
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


if __name__ == "__main__":
    works = {
        "a search of two moves, positions": search,
        "a scoring function with one preview, 64 games": scoring(64),
        "the same in one game": scoring(1),
        "simulate, 4,000 games": lambda: simulated(LEE, 4000),
        "evaluate, 40 rows of 100 games": evaluated(40, 100),
        "evaluate, 800 rows of 5 games": evaluated(800, 5),
    }
    rounds = [[rate(work) for work in works.values()] for _ in range(ROUNDS)]
    for name, rates in zip(works, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {statistics.median(rates):,.0f} a second")
