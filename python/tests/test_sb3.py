"""These need torch, so they run only where the `sb3` extra is installed."""

import pytest

MaskablePPO = pytest.importorskip("sb3_contrib").MaskablePPO


@pytest.mark.parametrize("name", ["balok/Classic-v0", "balok/Modern-v0"])
def test_maskable_ppo_trains_and_makes_no_illegal_move(name):
    from balok.sb3 import BalokVecEnv

    envs = BalokVecEnv(name, num_envs=8, reward="survival")
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=128, n_epochs=1, seed=0).learn(1024)
    assert min(episode["l"] for episode in model.ep_info_buffer) > 5
    assert all(episode["r"] == episode["l"] for episode in model.ep_info_buffer)
