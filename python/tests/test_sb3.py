import balok  # noqa: F401
import gymnasium
import numpy as np
import pytest
from balok.sb3 import BalokVecEnv
from gymnasium.utils.env_checker import data_equivalence
from sb3_contrib import MaskablePPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

CLASSIC = "balok/Classic-v0"


@pytest.mark.parametrize("name", [CLASSIC, "balok/Modern-v0"])
def test_maskable_ppo_trains_and_makes_no_illegal_move(name):
    envs = BalokVecEnv(name, num_envs=8, reward="survival")
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=128, n_epochs=1, seed=0).learn(1024)
    assert min(episode["l"] for episode in model.ep_info_buffer) > 5
    assert all(episode["r"] == episode["l"] for episode in model.ep_info_buffer)


def both(**options):
    theirs = DummyVecEnv([lambda: Monitor(gymnasium.make(CLASSIC, **options))] * 3)
    return BalokVecEnv(CLASSIC, 3, **options), theirs


def test_each_step_says_what_the_librarys_own_vector_says():
    own, theirs = both(size="6x6", observation="features", max_episode_steps=5)
    assert not set(own.seed(4)) & set(own.seed(5))
    own.seed(theirs.seed(4))
    for envs in (own, theirs):
        envs.set_options([{}, {"board": ["##.###"]}, {"pieces": "O"}])
        envs.reset()
    assert data_equivalence(own.reset_infos, theirs.reset_infos)
    chance, endings = np.random.default_rng(0), set()
    for _ in range(60):
        actions = (chance.random((3, 24)) * own.env_method("action_masks")).argmax(axis=1)
        steps = own.step(actions), theirs.step(actions)
        for info in (*steps[0][3], *steps[1][3]):
            if "episode" in info:
                assert 0 < info["episode"].pop("t") < 300
                endings.add(info["TimeLimit.truncated"])
        assert data_equivalence(*steps)
    assert endings == {True, False}


def test_attributes_are_those_of_each_game():
    own, theirs = both(size="6x6")
    for name in ("observation_space", "action_space", "render_mode", "feature_names"):
        assert own.get_attr(name, [0, 2]) == theirs.get_attr(name, [0, 2])
    own.set_attr("level", 1)
    own.set_attr("level", 2, indices=1)
    assert own.get_attr("level") == [1, 2, 1]
    assert own.has_attr("action_masks") and not own.has_attr("num_envs")
    own.reset()
    assert own.get_attr("action_masks", 1)[0]().shape == (24,)
