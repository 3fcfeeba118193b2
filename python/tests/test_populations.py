from concurrent.futures import ThreadPoolExecutor

import balok
import numpy as np
import pytest

LEE = ["aggregate_height", "lines", "holes", "bumpiness"]


@pytest.mark.parametrize(
    "options",
    [
        {"size": "8x8"},
        {"size": "8x8", "rules": "classic,bag=7", "max_pieces": 60},
        {"size": "6x7", "preview": 1},
        {"rules": "modern", "max_pieces": 20},
    ],
    ids=str,
)
@pytest.mark.parametrize("features", [LEE, ["lines", "rough = sum(steps ** 2)", "holes", "wells"]])
def test_each_row_gets_the_mean_of_a_simulation(options, features):
    weights = np.random.default_rng(1).normal([-0.5, 0, -1, -0.2], 0.5, (30, 4))
    weights[0, 1] = 0
    names = [it.split()[0] for it in features]
    bots = [balok.Bot(dict(zip(names, row, strict=True)), features=features) for row in weights]
    expected = [it.mean_lines for it in balok.simulate(bots, games=3, seed=2, **options)]
    means = balok.evaluate(weights, features, games=3, seed=2, **options)
    assert means == pytest.approx(expected) and len(set(means)) > 5


def test_an_executor_or_one_row_changes_nothing():
    weights = -np.random.default_rng(1).random((200, 7))
    options = {"features": ["heights", "holes"], "size": "6x6", "games": 4}
    means = balok.evaluate(weights, **options)
    with ThreadPoolExecutor(2) as executor:
        assert np.array_equal(balok.evaluate(weights, executor=executor, **options), means)
    options["features"] = [*(f"heights[{at}]" for at in range(6)), "holes"]
    assert balok.evaluate(weights[7], **options) == means[7] > 0


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ([[1, 2, 3]], "rows of 4 weights"),
        ([[1e-9] * 4], "scale it up"),
        ([[0] * 4, [0, 0, np.nan, 0]], "row 1 .* `holes` is nan"),
    ],
)
def test_bad_weights_are_named(weights, cause):
    with pytest.raises(ValueError, match=cause):
        balok.evaluate(weights, LEE)


def test_a_feature_has_one_weight():
    with pytest.raises(ValueError, match="`holes` is named twice"):
        balok.evaluate([[1] * 5], [*LEE, "holes"])


def test_games_that_never_end_stop_on_ctrl_c(ctrl_c):
    with pytest.raises(KeyboardInterrupt):
        balok.evaluate(
            [[-1]],
            ["landing_height"],
            size="4x8",
            rules="classic,pieces=O",
            progress=lambda *_: ctrl_c(),
        )
