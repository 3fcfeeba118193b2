"""An agent that imitates `striker`, and then improves by playing against itself.

    python examples/self_play.py

It plays the move with the highest weighted sum of features, and sees no next piece.
"""

import balok
import gymnasium
import numpy as np
from numpy.typing import NDArray

FEATURES = [
    "landing_height",
    "row_transitions",
    "column_transitions",
    "holes",
    "wells",
    "hole_depth",
    "bumpiness",
    "lines",
    "tall = max_height ** 2 / 20",
    "wasted = (lines > 0) * (attack == 0)",
    "attack",
    "holds",
]
GAMES_AT_ONCE = 256
# The match plays no part in learning.
FRESH_SEED = 20261231

Weights = NDArray[np.float64]


def agent(weights: Weights, name: str) -> balok.Bot:
    return balok.Bot.scoring(lambda rows: rows @ weights, features=FEATURES, name=name)


def imitate(moves: int = 10_000) -> Weights:
    """The weights under whose softmax `striker`'s moves are likeliest, by Newton's method."""
    games = balok.expert_games(
        balok.Bot("striker", nodes=2000),
        rules="modern",
        max_pieces=200,
        moves=moves,
        chunk=moves,
        observation="features",
        features=FEATURES,
    )
    chunk = next(games)
    rows, is_legal = chunk["observation"], chunk["action_mask"]
    chosen, weights = rows[np.arange(moves), chunk["action"]], np.zeros(len(FEATURES))
    for _ in range(25):
        scores = np.where(is_legal, rows @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        expected = np.einsum("ma,maf->mf", odds, rows)
        spread = ((rows - expected[:, None]) * np.sqrt(odds)[..., None]).reshape(-1, len(weights))
        step = np.linalg.solve(spread.T @ spread + np.eye(len(weights)), (chosen - expected).sum(0))
        # A long step overshoots, and from there the method never comes back.
        weights += step / max(1, 2 * np.linalg.norm(step))
    print(f"it picks striker's move {np.mean(scores.argmax(1) == chunk['action']):.0%} of the time")
    return weights


def results(variants: Weights, opponent: Weights, steps: int, seed: int) -> NDArray[np.float64]:
    """The wins less the losses of each variant, in its own games against the opponent."""
    envs = gymnasium.make_vec(
        "balok/Modern-v0",
        len(variants),
        observation="features",
        features=FEATURES,
        opponent=agent(opponent, "opponent"),
        reward="win",
    )
    rows, info = envs.reset(seed=seed)
    total, own = np.zeros(len(variants)), variants.astype(np.float32)[:, :, None]
    for _ in range(steps):
        scores = np.where(info["action_mask"], (rows @ own)[:, :, 0], -np.inf)
        rows, rewards, _, _, info = envs.step(scores.argmax(axis=1))
        total += rewards
    return total


def self_play(weights: Weights, rounds: int = 12, steps: int = 400) -> Weights:
    """An evolution strategy: variants of the agent play against it, and it moves towards the winners."""
    chance = np.random.default_rng(0)
    for number in range(rounds):
        noise = chance.normal(size=(GAMES_AT_ONCE, len(weights))) * (0.05 + 0.3 * np.abs(weights))
        scores = results(weights + noise, weights, steps, number)
        print(f"round {number + 1}: the variants score {scores.mean():+.2f}")
        weights = weights + 2 * (scores - scores.mean()) @ noise / (
            len(noise) * (scores.std() or 1)
        )
    return weights


def match(last: Weights, first: Weights, games: int = 400) -> balok.MatchResult:
    return balok.match(agent(last, "last"), agent(first, "first"), games=games, seed=FRESH_SEED)


if __name__ == "__main__":
    imitator = imitate()
    learned = self_play(imitator)
    for feature, before, after in zip(FEATURES, imitator, learned, strict=True):
        print(f"{feature.split()[0]:20}{before:8.2f}{after:8.2f}")
    print(match(learned, imitator))
