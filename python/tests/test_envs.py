import copy
import pickle

import balok
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

CLASSIC, MODERN = "balok/Classic-v0", "balok/Modern-v0"
KINDS = [
    (CLASSIC, {"size": "6x6", "observation": "board", "preview": 2, "reward": "score"}),
    (
        CLASSIC,
        {"size": "20x5", "observation": "features", "features": ["holes", "a = max(fills) / 2"]},
    ),
    (
        CLASSIC,
        {"size": "4x8", "observation": "afterstates", "illegal": "skip", "reward": "survival"},
    ),
    (MODERN, {"observation": "board", "opponent": balok.Bot("striker", nodes=200)}),
    (MODERN, {"observation": "board", "size": "24x30"}),
    (MODERN, {"observation": "features", "reward": "score"}),
    (MODERN, {"observation": "afterstates", "reward": "lines"}),
]


def legal_actions(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(-1)


@pytest.mark.parametrize(("name", "options"), KINDS)
def test_gymnasiums_own_check_passes(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), KINDS)
def test_the_native_batch_equals_single_environments(name, options, mode):
    options = {**options, "max_episode_steps": 15}
    own = gymnasium.make_vec(name, 3, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **options)
    assert (
        own.observation_space == plain.observation_space and own.metadata["autoreset_mode"] is mode
    )
    assert data_equivalence(own.reset(seed=[4, 5, 6])[0], plain.reset(seed=4)[0])
    chance, ends = np.random.default_rng(0), 0
    for step in range(60):
        actions = legal_actions(own.action_masks() | (step % 20 == 19), chance)
        (*found, info), (*expected, expected_info) = own.step(actions), plain.step(actions)
        assert data_equivalence(found, expected) and found[0] in own.observation_space
        assert all(
            (info[key] == expected_info[key]).all() for key in ["action_mask", "lines", "pieces"]
        )
        ended = found[2] | found[3]
        ends += ended.sum()
        if ended.any() and mode is AutoresetMode.SAME_STEP:
            assert data_equivalence(list(info["final_obs"]), list(expected_info["final_obs"]))
            assert (info["final_info"]["pieces"] == expected_info["final_info"]["pieces"]).all()
        if ended.any() and mode is AutoresetMode.DISABLED:
            assert data_equivalence(
                *(it.reset(options={"reset_mask": ended})[0] for it in (own, plain))
            )
    assert ends > 6


@pytest.mark.parametrize(("name", "options"), KINDS)
def test_an_environment_pickles_in_mid_game(name, options):
    envs, chance = gymnasium.make_vec(name, 2, **options), np.random.default_rng(0)
    envs.reset(seed=1)
    for step in range(60):
        if step % 20 == 0 or step == 9:
            other = pickle.loads(pickle.dumps(envs)) if step else copy.deepcopy(envs)
        actions = legal_actions(envs.action_masks(), chance)
        assert data_equivalence(envs.step(actions), other.step(actions))


@pytest.mark.parametrize("size", ["4x4", "5x9", "7x17", "8x8", "10x20", "17x6", "32x60"])
def test_the_board_and_the_mask_are_right_up_to_the_top_out(size):
    own = gymnasium.make(CLASSIC, size=size, render_mode="ansi")
    # This view finds its legal actions the plain way, by dropping the piece everywhere.
    plain = gymnasium.make(CLASSIC, size=size, observation="afterstates")
    chance, width = np.random.default_rng(0), int(size.split("x")[0])
    for seed in range(10):
        info, expected, ended = own.reset(seed=seed)[1], plain.reset(seed=seed)[1], False
        while not ended:
            action = legal_actions(info["action_mask"], chance)
            (seen, _, ended, _, info), expected = own.step(action), plain.step(action)[-1]
            assert (info["action_mask"] == expected["action_mask"]).all()
            drawn = [it == "#" for it in own.render() if it in ".#"]
            assert seen["board"].tolist() == np.reshape(drawn, (-1, width)).tolist()


def test_the_best_features_play_the_games_of_the_simulator():
    weights = {"landing_height": -1, "holes": -4, "rough": -0.25}
    features = ["landing_height", "holes", "rough = sum(steps * steps)"]
    env = gymnasium.make(CLASSIC, size="10x8", observation="features", features=features)
    lines = []
    for seed in [9, None, None]:
        (table, info), terminated = env.reset(seed=seed), False
        lines.append(0)
        while not terminated:
            scores = np.where(info["action_mask"], table @ list(weights.values()), -np.inf)
            table, reward, terminated, _, info = env.step(scores.argmax())
            lines[-1] += reward
    bot = balok.Bot(weights, features={"rough": "sum(steps * steps)"})
    assert lines == balok.simulate(bot, size="10x8", games=3, seed=9).lines.tolist()


@pytest.mark.parametrize(("illegal", "ends"), [("end", True), ("skip", False)])
def test_an_illegal_action_places_nothing(illegal, ends):
    env = gymnasium.make(CLASSIC, illegal=illegal, render_mode="ansi")
    _, info = env.reset(seed=0)
    assert env.render().startswith(balok.pieces(0, 0, 1) + "\n...............\n")
    observation, reward, terminated, _, info = env.step(info["action_mask"].argmin())
    assert (reward, terminated, info["illegal"], observation["board"].sum()) == (0, ends, True, 0)
    with pytest.raises(ValueError, match="0 to 59"):
        env.step(60)


def test_an_opponent_buries_a_player_that_sends_nothing():
    def pieces(**options):
        env = gymnasium.make(MODERN, observation="features", max_episode_steps=300, **options)
        (table, info), is_over = env.reset(seed=0), False
        while not is_over:
            scores = table @ [-1, 1, -1, -1, -4, -1, 0, 0, 0, 0, 0]
            table, _, *ends, info = env.step(
                np.where(info["action_mask"], scores, -np.inf).argmax()
            )
            is_over = any(ends)
        return info["pieces"]

    assert pieces(opponent=balok.Bot("striker", nodes=2000)) < pieces() == 300


@pytest.mark.parametrize(
    ("bot", "name", "options"),
    [
        ("priority", CLASSIC, {"size": "6x8"}),
        ("dellacherie", CLASSIC, {"size": "10x6", "observation": "features"}),
        ("dt10", CLASSIC, {"size": "6x6", "preview": 1}),
        (balok.Bot("striker", nodes=500), MODERN, {"rules": "modern"}),
    ],
)
def test_expert_games_are_those_of_the_simulator_and_replay_in_the_environment(bot, name, options):
    games = {"games": 40 if name == CLASSIC else 2, "seed": 6, "max_pieces": 60}
    chunks = list(balok.expert_games(bot, chunk=70, **games, **options))
    report = balok.simulate(
        bot, **games, **{key: it for key, it in options.items() if key != "observation"}
    )
    numbers, lines = (np.concatenate([it[key] for it in chunks]) for key in ["game", "lines"])
    assert (np.bincount(numbers) == report.pieces).all() and (
        np.bincount(numbers, lines) == report.lines
    ).all()

    env = gymnasium.make(name, **options)
    observation, _ = env.reset(seed=6)
    for chunk in chunks:
        for at in np.flatnonzero(chunk["game"] == 0):
            assert data_equivalence(balok._games.row(chunk["observation"], at), observation)
            observation, _, terminated, _, info = env.step(chunk["action"][at])
            assert terminated == chunk["terminated"][at] and not info["illegal"]


def replayed(name, bot, rules, moves, **options):
    """The rewards and the last `info` of game 0, with the moves that a bot makes when it plays alone."""
    env, rewards = gymnasium.make(name, **options), []
    env.reset(seed=5)
    for action in next(balok.expert_games(bot, rules=rules, seed=5, games=1, max_pieces=moves))[
        "action"
    ]:
        _, reward, terminated, _, info = env.step(action)
        rewards.append(reward)
        if terminated:
            break
    return rewards, info


def test_attack_is_rewarded_as_the_simulator_counts_it():
    bot = balok.Bot("striker", nodes=500)
    report = balok.simulate(bot, rules="modern", seed=5, games=1, max_pieces=80)
    assert sum(replayed(MODERN, bot, "modern", 80)[0]) == report.attack[0] > 0


def test_the_score_is_that_of_the_rules():
    lines, points = (
        replayed(CLASSIC, "dt20", "classic", 35, reward=it)[0] for it in ["lines", "score"]
    )
    assert 0 < sum(lines) < 10
    assert points == [[0, 100, 300, 500, 800][int(it)] for it in lines]


def test_a_game_is_won_when_the_opponent_tops_out():
    towers = {"landing_height": 1}
    rewards, info = replayed(MODERN, "dt20", "modern", 60, opponent=towers)
    assert info["won"] and len(rewards) < 60


def test_a_picture_shows_the_hold_the_stack_and_the_queue():
    env = gymnasium.make(MODERN, render_mode="rgb_array")
    mask = env.reset(seed=0)[1]["action_mask"]
    env.step(40 + mask[40:].argmax())
    is_dark = env.render()[8::16, 8::16].min(-1) < 200
    assert [it.sum() for it in np.hsplit(is_dark, [6, 16])] == [4, 4, 24]


def test_nothing_that_is_asked_for_is_ignored_without_a_word():
    with pytest.raises(ValueError, match="observation="):
        gymnasium.make(CLASSIC, features=["holes"])
    with pytest.warns(UserWarning, match="no option 'level'"):
        gymnasium.make(CLASSIC).reset(options={"level": 3})


def test_numpy_numbers_do_for_plain_ones():
    envs = gymnasium.make_vec(CLASSIC, np.int64(4))
    assert envs.reset(seed=np.int64(1))[0]["board"].shape == (4, 20, 15)


def test_under_tetrio_rules_the_chain_is_seen_and_a_game_pickles():
    env = gymnasium.make(
        "balok/Tetrio-v0", observation="board", opponent=balok.Bot("striker", nodes=1000)
    )
    observation, info = env.reset(seed=1)
    assert observation["status"].tolist() == [0, 0, 0, 0]
    copy = pickle.loads(pickle.dumps(env.unwrapped))
    action = int(info["action_mask"].argmax())
    assert (env.step(action)[0]["board"] == copy.step(action)[0]["board"]).all()


def test_no_observation_drops_a_cell_in_the_hidden_rows():
    own, after = (gymnasium.make(MODERN, observation=it) for it in ("board", "afterstates"))
    (seen, info), boards = own.reset(seed=1), after.reset(seed=1)[0]
    ended, was_high = False, False
    while not ended:
        tops = np.where(info["action_mask"], seen["placements"][:, 3], 99)
        action = tops.argmin()
        expected = boards[action]
        (seen, _, ended, _, info), boards = own.step(action), after.step(action)[0]
        whole = np.vstack([seen["hidden"], seen["board"]])
        assert (whole == expected).all() and whole.sum() == 4 * info["pieces"] - 10 * info["lines"]
        if seen["hidden"].any() and not was_high:
            was_high = True
            stack = whole[whole.any(axis=1)]
            moved = balok.explain(stack, "I", "dt20", rules="modern").candidates
            cells = {"".join(it.after.hidden + it.after.rows).count("#") for it in moved}
            assert cells == {whole.sum() + 4} and max(moved[0].after.heights) > 20
    assert was_high


@pytest.mark.parametrize("observation", ["features", "afterstates"])
@pytest.mark.parametrize(("name", "preview"), [(CLASSIC, 2), (MODERN, 5)])
def test_a_preview_is_seen_in_every_observation(name, preview, observation):
    env = gymnasium.make(name, observation=observation, preview=preview)
    seen = env.reset(seed=1)[0]
    assert seen in env.observation_space
    assert (seen["next"] == gymnasium.make(name, preview=preview).reset(seed=1)[0]["next"]).all()
    assert (
        seen[observation] == gymnasium.make(name, observation=observation).reset(seed=1)[0]
    ).all()
