import pickle
from pathlib import Path

import balok
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

MATCH = Path(__file__).parents[2] / "crates/balok-core/tests/cases/tetrio/match.ttrm"


@pytest.mark.parametrize(
    "options",
    [{"size": "6x8"}, {"size": "6x8", "rules": "classic,bag=7"}, {"rules": "tetrio"}],
    ids=str,
)
@pytest.mark.parametrize("observation", ["board", "features"])
def test_a_saved_game_gives_the_arrays_of_expert_games(options, observation, tmp_path):
    balok.play("dt10", seed=3, max_pieces=40, **options).save(tmp_path / "game.json")
    [game] = balok.read_replay(tmp_path / "game.json")
    [chunk] = balok.expert_games(
        "dt10", seed=3, games=1, max_pieces=40, observation=observation, **options
    )
    assert data_equivalence(game.arrays(observation), chunk) and game.pieces > 10


def test_any_game_of_a_simulation_can_be_played_and_reviewed(command, tmp_path):
    report = balok.simulate("priority", size="10x10", games=3, seed=1, preview=1)
    game = balok.play("priority", size="10x10", seed=1, game=2, preview=1)
    assert (game.lines, game.pieces, game.topped_out) == (report.lines[2], report.pieces[2], True)
    game.save(tmp_path / "game.json")
    review, printed = game.review(), command("review game.json")
    said = [(it["grade"], it["reason"]) for it in printed["moves"]]
    assert [(it.grade, it.reason) for it in review.moves] == said[: game.pieces]
    assert (
        review.moves[review.costliest[0]].better
        in game.moves[review.costliest[0]].position.placements
    )
    assert game._repr_html_().count("<g ") == game.pieces + 1


def test_a_match_gives_each_player_s_moves():
    games = balok.read_replay(MATCH)
    assert sorted((it.round, it.player) for it in games) == [
        (1, "ani"),
        (1, "budi"),
        (2, "ani"),
        (2, "budi"),
    ]
    for game in games:
        arrays = game.arrays()
        assert sum(it.placement.lines for it in game.moves) == game.lines == arrays["lines"].sum()
        assert arrays["action_mask"][np.arange(game.pieces), arrays["action"]].all()
    again = pickle.loads(pickle.dumps(games[1]))
    assert (again.player, again.won, again.moves) == ("budi", games[1].won, games[1].moves)


def test_a_name_stays_text_and_a_bad_game_costs_only_itself(tmp_path):
    text = (
        MATCH.read_text().replace("budi", "<b>").replace('"piecesplaced":14', '"piecesplaced":15')
    )
    (tmp_path / "m.ttrm").write_text(text, encoding="utf-16")
    with pytest.warns(UserWarning, match="round 1 of .* is left out"):
        games = balok.read_replay(tmp_path / "m.ttrm")
    assert len(games) == 3 and "<b>" not in games[-1]._repr_html_()
    with pytest.raises(ValueError, match="conftest.py: this is not a Balok replay"):
        balok.read_replay(Path(__file__).parent / "conftest.py")


@pytest.mark.parametrize(
    "options",
    [
        {"size": "6x8", "board": ["###.##"], "pieces": "IT"},
        {"rules": "modern", "opponent": balok.Bot("striker", nodes=300)},
        {"rules": "tetrio", "opponent": balok.Bot("striker", nodes=300)},
    ],
    ids=["classic", "modern", "tetrio"],
)
def test_an_agent_s_game_is_recorded_as_it_was_played(options, tmp_path):
    env = gymnasium.make("balok/Classic-v0", record=True, observation="features", **options)
    env.reset(seed=1)
    rows, info = env.reset()
    seen, is_over = [], False
    while not is_over:
        seen.append(rows)
        costs = np.where(info["action_mask"], rows[:, 0] + 4 * rows[:, 4], np.inf)
        rows, _, is_over, _, info = env.step(costs.argmin())
    env.reset()
    pickle.loads(pickle.dumps(env)).unwrapped.replay().save(tmp_path / "agent.json")
    [game] = balok.read_replay(tmp_path / "agent.json")
    assert (game.lines, game.topped_out) == (info["lines"], True)
    assert np.array_equal(game.arrays("features")["observation"], seen)
    assert any(it.position.incoming for it in game.moves) == ("opponent" in options)
