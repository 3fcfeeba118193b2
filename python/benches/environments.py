"""The speed of the environments on one thread, beside each peer that is installed.

    python python/benches/environments.py

Players are random, and the time to choose their actions is left out.
"""

import resource
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import balok
import gymnasium
import numpy as np

GAMES, ROUNDS, SECONDS = 256, 5, 1.0

chance = np.random.default_rng(0)

# It takes one step in every game, and gives the seconds that this took and the placements made.
Stepper = Callable[[], tuple[float, int]]


def legal(masks: Any) -> Any:
    return (chance.random(masks.shape) * masks).argmax(-1)


def timed(step: Callable[[Any], Any], actions: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = step(actions)
    return time.perf_counter() - start, result


def ours(**options: Any) -> Stepper:
    envs = gymnasium.make_vec("balok/Classic-v0", GAMES, **options)
    masks = envs.reset(seed=0)[1]["action_mask"]

    def step() -> tuple[float, int]:
        nonlocal masks
        placing = int(masks.any(1).sum())
        seconds, result = timed(envs.step, legal(masks))
        masks = result[-1]["action_mask"]
        return seconds, placing

    return step


def tetris_gymnasium() -> Stepper:
    from tetris_gymnasium.envs import Tetris
    from tetris_gymnasium.wrappers.grouped import GroupedActionsObservations
    from tetris_gymnasium.wrappers.observation import FeatureVectorObservation

    game = Tetris(gravity=False)
    env = GroupedActionsObservations(game, observation_wrappers=[FeatureVectorObservation(game)])
    env.reset(seed=0)

    def step() -> tuple[float, int]:
        seconds, result = timed(env.step, int(legal(env.legal_actions_mask)))
        if result[2]:
            env.reset()
        return seconds, 1

    return step


def envpool_tetris() -> Stepper:
    import envpool

    envs = envpool.make("Tetris-v0", env_type="gymnasium", num_envs=GAMES, num_threads=1)
    masks = envs.reset()[0]["action_mask"]

    def step() -> tuple[float, int]:
        nonlocal masks
        actions = np.stack(np.divmod(legal(masks.reshape(GAMES, -1)), masks.shape[-1]), axis=1)
        seconds, result = timed(envs.step, actions.astype(np.int32))
        masks = result[0]["action_mask"]
        return seconds, GAMES

    return step


def pufferlib_tetris(steering_keys: int) -> Stepper:
    """Its actions are keys. Each piece gets so many random shifts or turns, and then a hard drop."""
    from pufferlib.ocean.tetris.tetris import Tetris

    envs, hard_drops = Tetris(num_envs=GAMES), np.full(GAMES, 5)
    envs.reset()

    def step() -> tuple[float, int]:
        keys = [*chance.integers(1, 4, (steering_keys, GAMES)), hard_drops]
        return sum(timed(envs.step, it)[0] for it in keys), GAMES

    return step


# Each peer's name, which begins with its package, and the environment of ours that is most like it.
PEERS: list[tuple[str, Callable[[], Stepper], str]] = [
    ("tetris_gymnasium", tetris_gymnasium, "features, 10x20"),
    ("envpool", envpool_tetris, "board, 10x10"),
    ("pufferlib steered", lambda: pufferlib_tetris(3), "board, 10x20"),
    ("pufferlib unsteered", lambda: pufferlib_tetris(0), "board, 10x20"),
]


def speed(step: Stepper) -> float:
    seconds, placements = 0.0, 0
    while seconds < SECONDS:
        more_seconds, more = step()
        seconds, placements = seconds + more_seconds, placements + more
    return placements / seconds


def spread(values: list[float]) -> str:
    middle = statistics.median(values)
    form = ",.0f" if middle >= 100 else ".2f"
    return f"{middle:12{form}}  ({min(values):{form}} to {max(values):{form}})"


def main() -> None:
    steppers = {
        "features, 10x20": ours(size="10x20", observation="features"),
        "board, 10x10": ours(size="10x10"),
        "board, 10x20": ours(size="10x20"),
        "afterstates, 10x20": ours(size="10x20", observation="afterstates"),
        "modern, board": ours(rules="modern"),
    }
    for peer, make, _ in PEERS:
        if find_spec(peer.split()[0]):
            steppers[peer] = make()
    rounds = [{name: speed(step) for name, step in steppers.items()} for _ in range(ROUNDS)]
    print(f"Placements a second: the median and range of {ROUNDS} rounds")
    for name in steppers:
        print(f"{name:40}{spread([it[name] for it in rounds])}")
    for peer, _, own in PEERS:
        if peer in steppers:
            print(f"{own + ' / ' + peer:40}{spread([it[own] / it[peer] for it in rounds])}")

    start = time.perf_counter()
    moves = sum(len(it["action"]) for it in balok.expert_games("dt20", size="10x20", moves=5e6))
    print(f"{'expert moves of dt20, with boards':40}{moves / (time.perf_counter() - start):12,.0f}")

    envs, peaks = gymnasium.make_vec("balok/Classic-v0", GAMES, size="10x10"), []
    envs.reset(seed=0)
    for steps in (10**6, 10**8):
        for _ in range(steps // GAMES):
            envs.step(np.zeros(GAMES, np.int64))
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    print(f"Growth of memory over a hundred million steps: {peaks[1] / peaks[0] - 1:.1%}")


if __name__ == "__main__":
    main()
