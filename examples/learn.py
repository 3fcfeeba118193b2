"""Learns to play 10x10 from nothing, through the environment, by the cross-entropy method.

    python examples/learn.py [SECONDS]

Each of 256 games is played by its own weights. Those that top out least become the next centre.
"""

import sys
import time

import balok
import gymnasium
import numpy as np
from numpy.typing import NDArray

GAMES, ELITE = 256, 32
# On a lower board games end far sooner, so the same time tells good weights from bad more often.
STAGES = [("10x6", 0.1, 100), ("10x7", 0.3, 1500), ("10x8", 1.0, 12_000)]


def top_outs(size: str, weights: NDArray[np.float32], steps: int, seed: int) -> NDArray[np.int64]:
    envs = gymnasium.make_vec("balok/Classic-v0", GAMES, size=size, observation="features")
    features, info = envs.reset(seed=seed)
    count = np.zeros(GAMES, dtype=np.int64)
    for _ in range(steps):
        scores = (features @ weights[:, :, None])[:, :, 0]
        features, _, terminated, _, info = envs.step(
            np.where(info["action_mask"], scores, -np.inf).argmax(1)
        )
        count += terminated
    return count


def learn(seconds: float) -> dict[str, float]:
    names = balok.envs.BalokEnv().feature_names
    chance, start = np.random.default_rng(0), time.monotonic()
    centre, spread = np.zeros(len(names)), np.eye(len(names))
    for size, until, steps in STAGES:
        while time.monotonic() - start < 0.96 * until * seconds:
            weights = chance.multivariate_normal(centre, spread, GAMES)
            weights /= np.linalg.norm(weights, axis=1, keepdims=True)
            losses = top_outs(size, weights.astype(np.float32), steps, int(chance.integers(2**60)))
            elite = weights[losses.argsort()[:ELITE]]
            # A little noise keeps the search from settling too soon.
            centre, spread = elite.mean(0), np.cov(elite.T) + 2e-4 * np.eye(len(names))
    return dict(zip(names, centre.round(4).tolist(), strict=True))


if __name__ == "__main__":
    learned = learn(float(sys.argv[1]) if len(sys.argv) > 1 else 180)
    print(learned)
    print(balok.simulate(learned, size="10x10", games=2000, seed=20261226))
