"""Other dealings, starts, rewards and opponents."""

import pickle
import shlex
import sys
from pathlib import Path

import balok
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

PROGRAM = shlex.join([sys.executable, str(Path(__file__).parents[2] / "examples/priority.py")])
WEIGHTS = {"landing_height": -2, "holes": -8, "bumpiness": -1}


def scorer(calls, **options):
    def score(rows):
        calls.append(rows.shape)
        return rows @ list(WEIGHTS.values())

    return balok.Bot.scoring(score, features=list(WEIGHTS), **options)


def test_an_environment_deals_the_given_pieces_and_then_those_of_its_rules():
    rules, given = "classic,pieces=SZ", "OI" * 20
    env = gymnasium.make("balok/Classic-v0", rules=rules, size="32x60", preview=2)
    seen, info = env.reset(seed=1, options={"board": ["#" * 5 + "." * 27], "pieces": given})
    assert seen["board"].sum() == 5 == seen["board"][-1, :5].sum()
    dealt = ""
    for step in range(50):
        dealt += "IOTSZJL"[seen["piece"]]
        env = pickle.loads(pickle.dumps(env))
        seen, *_, info = env.step(step * 4 % 28)
    assert dealt == given + balok.pieces(seed=1, count=10, rules=rules) and set(dealt[40:]) == {
        "S",
        "Z",
    }
    assert env.reset()[0]["board"].sum() == 0
    with pytest.raises(ValueError, match="32"):
        env.reset(options={"board": np.zeros((4, 10))})


def test_a_start_that_the_environment_is_made_with_lasts():
    envs = gymnasium.make_vec("balok/Modern-v0", 2, board=["#########."], pieces="T")
    envs.reset(seed=0)
    assert envs.step([239, 239])[2].all()
    seen = envs.step([0, 0])[0]
    assert seen["board"].sum() == 18 and seen["piece"].tolist() == [2, 2]


def test_vectors_of_neighbouring_seeds_share_no_pieces():
    envs = gymnasium.make_vec("balok/Classic-v0", 64, preview=12)
    one, two, again = ({tuple(it) for it in envs.reset(seed=seed)[0]["next"]} for seed in [1, 2, 1])
    assert len(one | two) == 128 and one == again


def test_a_bot_sees_what_is_left_in_the_bag():
    seen = []

    def watcher(position):
        seen.append(position)
        return balok.explain(position, bot="dt10").choice

    balok.simulate(watcher, rules="classic,bag=7", games=1, max_pieces=14, preview=1)
    dealt = balok.pieces(count=21, rules="classic,bag=7")
    for at, position in enumerate(seen, 2):
        assert sorted(position.bag) == sorted(dealt[at : at // 7 * 7 + 7])
    options = {"next": seen[0].next, "rules": seen[0].rules, "bag": seen[0].bag}
    assert balok.Position([], seen[0].piece, **options) == seen[0]


def test_a_search_can_play_in_an_environment_that_takes_its_size_from_its_board():
    env = gymnasium.make("balok/Classic-v0", board=["###.##"], pieces="I").unwrapped
    env.reset(seed=0)
    best = max(env.position().placements, key=lambda it: it.lines)
    seen, reward = env.step(best.action)[:2]
    assert reward == 1 and np.array_equal(seen["board"], best.after)
    with pytest.raises(ValueError, match="only modern rules have `holds`"):
        balok.simulate({"holds": -4})


def test_a_reward_can_be_a_formula():
    reward = "1 + 10 * lines ** 2 - max(heights) / 2 - 100 * game_over"
    env = gymnasium.make("balok/Classic-v0", size="4x4", pieces="OOIII", reward=reward)
    env.reset(seed=0)
    assert [env.step(action)[1:3] for action in [0, 2, 4, 15]] == [
        (0, False),
        (41, False),
        (-1, False),
        (-101, True),
    ]
    with pytest.raises(ValueError, match="no reward .* `line`"):
        gymnasium.make("balok/Classic-v0", reward="10 * line")
    with pytest.raises(ValueError, match="needs an `opponent`"):
        gymnasium.make("balok/Modern-v0", reward="2 * won")


def test_features_can_be_lists_and_modern_ones_can_use_the_attack():
    features = ["heights", "tall = heights[-2:] ** 3", "punch = attack ** 2", "holes"]
    options = {"board": ["#########."] * 5, "pieces": "I", "features": features}
    env = gymnasium.make("balok/Modern-v0", observation="features", **options)
    row = dict(zip(env.unwrapped.feature_names, env.reset(seed=0)[0][19], strict=True))
    assert list(row)[9:] == [
        "heights[9]",
        "tall[0]",
        "tall[1]",
        "punch",
        "holes",
        "attack",
        "holds",
    ]
    assert list(row.values()) == [*[1] * 9, 0, 1, 0, 16, 0, 4, 0]
    position = balok.Position(options["board"], "T", hold="I", rules="modern")
    assert balok.explain(position, bot={"attack": 1}).choice.attack == 4


@pytest.mark.parametrize(
    "options",
    [{"size": "8x8", "preview": 1}, {"size": "6x7", "preview": 3}, {"rules": "tetrio"}],
    ids=str,
)
def test_a_scoring_function_gets_many_games_at_once_and_plays_as_its_weights_do(options):
    calls, fixed, options = [], [], {"games": 12, "max_pieces": 15, **options}
    own, padded = (
        balok.simulate(it, **options) for it in [scorer(calls), scorer(fixed, batch=500)]
    )
    assert len(calls) < own.pieces.sum() / 2 and set(fixed) == {(500, 3)}
    assert own == padded
    plain = balok.simulate(WEIGHTS, **options)
    assert np.array_equal([own.lines, own.pieces], [plain.lines, plain.pieces]) and own.lines.any()


def test_an_opponent_plays_the_same_as_weights_as_a_function_and_as_a_scorer():
    def picker(position):
        return balok.explain(position, bot=WEIGHTS).choice

    def boards(opponent):
        envs = gymnasium.make_vec("balok/Modern-v0", 4, opponent=opponent, observe_opponent=True)
        envs.reset(seed=1)
        return [envs.step([column] * 4)[0]["opponent"] for column in [0, 3, 6] * 3]

    calls = []
    plain = boards(WEIGHTS)
    assert data_equivalence(plain, boards(picker)) and data_equivalence(
        plain, boards(scorer(calls))
    )
    assert len(calls) == 9 and plain[0].sum() == 16


def test_the_reward_can_be_the_win():
    def last_rewards(opponent):
        env = gymnasium.make(
            "balok/Modern-v0", opponent=opponent, reward="win", observe_opponent=True
        )
        check_env(env.unwrapped, skip_render_check=True)
        env.reset(seed=1)
        steps = [env.step(0)]
        while not steps[-1][2]:
            steps.append(env.step(len(steps) * 3 % 7))
        return [it[1] for it in steps[-2:]], steps[-1][4]["won"]

    assert last_rewards({"landing_height": 1}) == ([0, 1], True)
    assert last_rewards("dt10") == ([0, -1], False)


def test_an_opponent_s_exception_arrives_and_leaves_the_game_as_it_was():
    answers = iter([None, 0])
    env = gymnasium.make("balok/Modern-v0", opponent=lambda it: it.placements[next(answers)])
    env.reset(seed=1)
    with pytest.raises(TypeError, match="list indices"):
        env.unwrapped.step(0)
    assert env.unwrapped.step(0)[4]["pieces"] == 1


def test_a_program_is_a_bot():
    options = {"size": "6x8", "rules": "classic,bag=7"}
    both = balok.simulate(
        [pickle.loads(pickle.dumps(balok.Bot(PROGRAM))), "priority"], games=4, **options
    )
    assert np.array_equal(both[0].lines, both[1].lines) and both[0].lines.any()
    chunks = [
        list(balok.expert_games(it, games=1, chunk=5, **options)) for it in [PROGRAM, "priority"]
    ]
    assert data_equivalence(*chunks)


@pytest.mark.parametrize(
    "work",
    [
        lambda bot: balok.simulate(bot, games=2),
        lambda bot: balok.estimate(bot, size="6x6"),
        lambda bot: next(balok.expert_games(bot)),
        balok.play,
        lambda bot: balok.match(bot, "dt10", games=1),
    ],
)
def test_a_forfeit_is_raised(work):
    with pytest.raises(ValueError, match="forfeits"):
        work(shlex.join([sys.executable, "-c", "pass"]))
