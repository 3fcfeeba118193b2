"""A genetic algorithm over Lee's four features, under bags, set beside `lee`.

    python examples/evolve.py

Parents are chosen by tournament, and a child is their blend with a little noise.
"""

import balok
import numpy as np
from numpy.typing import NDArray

FEATURES = ["aggregate_height", "lines", "holes", "bumpiness"]
RULES, SIZE = "classic,bag=7", "10x10"
POPULATION, TOURNAMENT, MUTATION = 100, 4, 0.05
# The games of the comparison play no part in choosing the weights.
FRESH_SEED = 20261231


def of_length_one(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Only a row's direction decides its moves."""
    lengths: NDArray[np.float64] = np.linalg.norm(weights, axis=-1, keepdims=True)
    return weights / lengths


def evolve(generations: int = 40, games: int = 200) -> dict[str, float]:
    chance = np.random.default_rng(0)
    population = of_length_one(chance.normal(size=(POPULATION, len(FEATURES))))
    for generation in range(generations):
        # Each generation gets new games, so that none is fitted to a few lucky ones.
        lines = balok.evaluate(
            population, FEATURES, rules=RULES, size=SIZE, games=games, seed=generation
        )
        print(f"generation {generation + 1}: {lines.mean():.0f} lines a game")
        ranked = population[np.argsort(-lines)]
        mothers, fathers = ranked[
            chance.integers(POPULATION, size=(TOURNAMENT, 2, POPULATION)).min(0)
        ]
        share = chance.uniform(-0.25, 1.25, (POPULATION, 1))
        children = share * mothers + (1 - share) * fathers
        population = of_length_one(children + chance.normal(0, MUTATION, children.shape))
    return dict(zip(FEATURES, of_length_one(population.mean(0)).round(4).tolist(), strict=True))


def beside_lee(weights: dict[str, float], games: int = 5000) -> balok.Comparison:
    bots = [balok.Bot(weights, name="evolved"), "lee"]
    return balok.simulate(bots, rules=RULES, size=SIZE, games=games, seed=FRESH_SEED)


if __name__ == "__main__":
    evolved = evolve()
    print(evolved)
    print(beside_lee(evolved))
