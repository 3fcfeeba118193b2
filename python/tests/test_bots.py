import pickle
import threading
import traceback
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import balok
import numpy as np
import pandas
import pytest
from balok import Bot

DELLACHERIE = {
    "landing_height": -1,
    "eroded_cells": 1,
    "row_transitions": -1,
    "column_transitions": -1,
    "holes": -4,
    "wells": -1,
}
SMALL = {"size": "10x7", "games": 40, "seed": 3}


def by_features(rows):
    return rows @ list(DELLACHERIE.values())


def by_picking(position):
    return max(
        position.placements,
        key=lambda it: sum(it.features[name] * weight for name, weight in DELLACHERIE.items()),
    )


SCORER = Bot.scoring(by_features, features=DELLACHERIE.keys())


def test_a_simulation_is_that_of_the_command(command):
    printed = command("simulate --size 10x7 --games 40 --seed 3 --bot dt10 --bot priority")
    both = balok.simulate(["dt10", "priority"], **SMALL)
    for own, result in zip(both, printed["results"], strict=True):
        assert (own.mean_lines, list(own.interval)) == (result["mean_lines"], result["interval"])
    assert both.differences[0].p_value == printed["differences"][0]["p_value"]
    assert both.to_pandas().groupby("bot")["lines"].mean()["dt10"] == both["dt10"].mean_lines
    assert pickle.loads(pickle.dumps(both)) == both


def test_every_form_of_one_bot_plays_the_same_games(tmp_path):
    (tmp_path / "d.toml").write_text(Bot(DELLACHERIE).to_toml(), encoding="utf-16")
    forms = [
        "dellacherie",
        DELLACHERIE,
        tmp_path / "d.toml",
        str(tmp_path / "d.toml"),
        by_picking,
        SCORER,
    ]
    pickles = [pickle.dumps(Bot(it)) for it in forms]
    (tmp_path / "d.toml").unlink()
    first, *others = balok.simulate([pickle.loads(it) for it in pickles], **SMALL)
    assert all((it.pieces == first.pieces).all() for it in others)


def test_a_scorer_gets_whole_batches_of_boards_or_formulas():
    rows = []

    def tall(boards):
        rows.append(len(boards))
        return -(np.maximum.accumulate(boards, axis=1).sum(axis=1, dtype=int) ** 2).sum(axis=1)

    formula = {"tall": "sum(heights * heights)"}
    bots = [
        Bot.scoring(tall, "afterstates"),
        Bot.scoring(lambda it: -it, features=formula),
        Bot({"tall": -1}, features=formula),
    ]
    first, *others = balok.simulate(bots, **SMALL)
    assert all((it.pieces == first.pieces).all() for it in others)
    assert rows[0] > 9 * SMALL["games"]


def test_functions_are_previewed_estimated_explained_and_matched():
    ahead = balok.simulate(["dellacherie", SCORER], preview=1, size="6x6", games=5)
    assert (ahead[0].pieces == ahead[1].pieces).all()
    estimates = [balok.estimate(it, size="5x5", work=200_000) for it in ["dellacherie", SCORER]]
    assert estimates[0].mean_lines == estimates[1].mean_lines > 1
    assert balok.estimate(lambda it: it.placements[0], size="4x4", work=100_000).mean_lines > 0
    choices = [
        balok.explain(["##..##.###"], "Z", it).choice for it in ["dellacherie", SCORER, by_picking]
    ]
    assert choices[0] == choices[1] == choices[2]
    result = balok.match(by_picking, lambda it: it.placements[0], games=2)
    assert result.wins == (2, 0) and result.to_pandas()["won"].sum() == 2


def test_a_picker_sees_the_pieces_of_its_seed():
    seen = []
    balok.simulate(
        lambda it: seen.append(it.piece + it.next) or it.placements[0], games=1, seed=5, preview=2
    )
    assert seen[1] == balok.pieces(seed=5, game=0, count=4)[1:]


RUNS = [
    lambda bot: balok.simulate(bot, games=3),
    lambda bot: balok.simulate(bot, rules="modern"),
    lambda bot: balok.estimate(bot, size="6x6"),
    lambda bot: balok.explain(["#..."], "T", bot),
    lambda bot: balok.match(bot, "priority"),
    lambda bot: list(balok.expert_games(bot)),
]


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("wrap", [Bot, Bot.scoring])
def test_an_exception_arrives_with_its_traceback(run, wrap):
    def broken(_):
        return 1 / 0

    with pytest.raises(ZeroDivisionError) as caught:
        run(wrap(broken))
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"


STALE = balok.explain(["###.", "###.", "###."], "O").candidates[0]


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda _: 3, "one of `position.placements`"),
        (lambda _: STALE, "illegal"),
        (Bot.scoring(lambda rows: rows), "shape"),
        (Bot.scoring(lambda rows: rows[:, 0] * np.nan), "NaN"),
        (Bot.scoring(lambda rows: None), "None"),
    ],
)
def test_a_wrong_answer_is_a_clear_error(run, bot, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        run(bot)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Bot("delacherie"), "dellacherie"),
        (lambda: Bot({"hole": -1}), "holes"),
        (lambda: Bot({"holes": float("nan")}), "weight"),
        (lambda: Bot({"a": 1}, features={"a": "sum(step)"}), "steps"),
        (
            lambda: balok.simulate(Bot({"a": 1}, features={"a": "heights[12]"}), size="10x10"),
            "no item 12",
        ),
        (lambda: balok.simulate(games=-1), "`games`"),
        (lambda: balok.simulate(size="3x3"), "4"),
        (lambda: balok.estimate("dt10", danger="tall"), "shape"),
        (lambda: balok.simulate(preview=13), "12"),
        (lambda: balok.simulate(rules="moden"), "modern"),
        (lambda: balok.match("dt10", "dt20", rules="classic"), "garbage"),
        (lambda: balok.explain(["#..."], "X"), "one of the letters"),
    ],
)
def test_a_bad_argument_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize(
    "run",
    [
        lambda **it: balok.simulate("dt20", games=1000, **it),
        lambda **it: balok.estimate("dt20", work=1e15, **it),
    ],
)
def test_endless_work_leaves_python_free_and_stops_on_ctrl_c(run, ctrl_c):
    has_begun = threading.Event()
    other = threading.Thread(target=lambda: has_begun.wait() and ctrl_c(), daemon=True)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        run(progress=lambda done, total: has_begun.set())
    other.join()


def test_pickles_of_version_1_open():
    stored = pickle.loads((Path(__file__).parent / "samples/version-1.pickle").read_bytes())
    assert balok.simulate(stored["bot"], **SMALL) == stored["report"]
    assert stored["board"].heights == [1, 0, 0, 1]
    for env, rewards, board in stored["envs"]:
        steps = [env.step(env.unwrapped.action_masks().argmax()) for _ in rewards]
        assert [it[1] for it in steps] == rewards and (steps[-1][0]["board"] == board).all()
        assert steps[-1][0] in env.observation_space


def test_an_environment_of_version_2_opens():
    stored = pickle.loads((Path(__file__).parent / "samples/environment-2.pickle").read_bytes())
    assert stored["env"].step(1)[0]["next"].tolist() == stored["next"]


def test_an_environment_of_version_3_opens():
    env = pickle.loads((Path(__file__).parent / "samples/environment-3.pickle").read_bytes())
    assert env.step(0)[0]["piece"] == 0 and env.replay().pieces == 2


def test_ctrl_c_stops_a_function_that_hangs(ctrl_c):
    def hangs(position):
        ctrl_c()
        while True:
            pass

    with pytest.raises(KeyboardInterrupt):
        balok.simulate(hangs)


@pytest.mark.parametrize(
    "make",
    [ThreadPoolExecutor, partial(ProcessPoolExecutor, mp_context=get_context("spawn"))],
)
def test_ctrl_c_stops_the_workers_of_an_executor(make, ctrl_c):
    with pytest.raises(KeyboardInterrupt), make(2) as executor:
        balok.simulate("dt20", executor=executor, progress=lambda *_: ctrl_c())


def test_a_run_that_stands_still_names_the_way_out(monkeypatch, ctrl_c):
    monkeypatch.setattr(balok._progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(balok._progress, "STALLED_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt), monkeypatch.context() as patch:
        lines = []
        patch.setattr(
            "builtins.print", lambda line, **_: lines.append(line) or len(lines) > 1 or ctrl_c()
        )
        balok.simulate("dt20", games=1000, progress=True)
    assert "`estimate`" in lines[0]


def test_a_negative_sum_of_cells_does_not_wrap_round():
    def holes(boards):
        return -(np.maximum.accumulate(boards, 1) - boards).sum((1, 2))

    both = balok.simulate([Bot.scoring(holes, "afterstates"), {"holes": -1}], **SMALL)
    assert both[0].lines.tolist() == both[1].lines.tolist()
    assert repr(both.differences[0]).endswith("made the same lines in every game")


def test_weights_and_features_come_in_either_form():
    listed = Bot(pandas.Series({"r": -1.0}), features=["r = sum(steps * steps)"])
    assert listed.to_toml() == Bot({"r": -1}, features={"r": "sum(steps * steps)"}).to_toml()
    with pytest.raises(ValueError, match="^no feature is called `hole`"):
        Bot({"hole": -1})
    with pytest.raises(TypeError, match="a bot is a name"):
        Bot(np.ones(3))


def test_a_function_runs_with_the_settings_of_the_callers_thread():
    with np.errstate(divide="raise"), pytest.raises(FloatingPointError):
        balok.simulate(Bot.scoring(lambda rows: np.ones(len(rows)) / 0), games=1)


def test_under_a_preview_a_function_sees_what_a_bot_file_does():
    weights, own = {"landing_height": -1, "holes": -4, "x": 3}, {"x": "lines * lines"}
    columns = ["landing-height", "holes", "x = lines * lines"]
    function = Bot.scoring(lambda rows: rows @ list(weights.values()), features=columns)
    both = balok.simulate([Bot(weights, features=own), function], size="6x7", games=20, preview=1)
    assert both[0].lines.tolist() == both[1].lines.tolist()


def test_nodes_can_be_given_to_a_bot_that_is_already_made():
    bots = [Bot(Bot("striker"), nodes=200), Bot("striker", nodes=200), Bot("striker", nodes=3000)]
    found = balok.simulate(bots, rules="modern", games=2, max_pieces=100)
    assert found[0].attack.tolist() == found[1].attack.tolist() != found[2].attack.tolist()


def test_the_usual_bot_is_one_that_plays_the_size():
    assert balok.simulate(rules="modern", size="12x20", games=1, max_pieces=5).bot == "dt20"


def test_boards_keep_their_shape_up_to_the_top_out():
    def highest(position):
        assert {it.after.cells.shape for it in position.placements} == {(20, 10)}
        return max(position.placements, key=lambda it: sum(it.after.heights))

    assert balok.simulate(highest, rules="modern", games=3).pieces.max() < 100


def test_an_estimate_names_its_measure_of_danger():
    usual, other = (
        balok.estimate("dt10", size="6x6", work=1e6, danger=it) for it in [None, "shape"]
    )
    assert (usual.danger, other.danger) == ("height", "shape")
    assert usual.mean_lines != other.mean_lines == pytest.approx(usual.mean_lines, rel=0.1)


def test_under_tetrio_rules_an_s_can_spin():
    board = ["####..####", "###..#####"]
    spins = {
        rules: {it.spin for it in balok.explain(board, "S", rules=rules).candidates}
        for rules in ["modern", "tetrio"]
    }
    assert spins == {"modern": {"none"}, "tetrio": {"none", "mini"}}


def test_explain_finds_a_perfect_clear_and_knows_the_goal():
    opening = ["###.....##", "###....###", "###...####", "###....###"]
    decision = balok.explain(opening, "Z", next="TLJOS", hold="I", rules="modern")
    plan = decision.perfect_clear_plan
    assert len(plan) == 4 and sum(move.lines for move in plan) == 4
    assert "perfect clear" in decision.hint
    assert balok.explain(opening, "O", next="OOO", rules="modern").perfect_clear_plan is None
    digging = balok.explain(["###....###"], "I", rules="modern", goal="dig")
    assert digging.hint == "The I clears the last row."
    with pytest.raises(ValueError, match="no goal"):
        balok.explain(opening, "T", goal="dig")


@pytest.mark.parametrize("features", [["holes", "depth"], ["holds", "holes", "attack"], None])
def test_a_scoring_function_gets_the_columns_that_it_asked_for(features):
    seen = []

    def note(rows):
        seen.append(rows)
        return rows[:, 0]

    bot = Bot.scoring(note, features=features)
    moves = balok.explain(["#########."] * 4, "I", bot, hold="O", rules="modern").candidates
    assert seen[0].shape == (len(moves), len(features or range(9)))
    if features and "attack" in features:
        assert seen[0].tolist() == [
            [it.piece == "O", it.features["holes"], it.attack] for it in moves
        ]


def test_a_weight_very_near_zero_is_zero():
    assert Bot({"holes": -1, "wells": 1e-12}).to_toml() == Bot({"holes": -1}).to_toml()


def test_a_model_of_another_size_is_refused_in_pythons_words(command, tmp_path):
    command("train --size 4x6 --boards 100 --out mine.model")
    with pytest.raises(ValueError, match="is for 4x6, and the board is 15x20; choose 4x6"):
        balok.simulate(tmp_path / "mine.model", games=1)
    with pytest.raises(ValueError, match="the size is 10x20; change the size, or leave it out"):
        balok.Board(["#..#"], size="10x20")


def test_a_quiz_gives_its_next_pieces_whether_or_not_the_piece_is_named(command):
    quiz = command("explain --size 10x20 --piece T --next IO")["fumen"]
    seen = []

    def first(position):
        seen.append(position.piece + position.next)
        return position.placements[0]

    for pieces in ({}, {"piece": "T"}, {"piece": "S"}, {"next": "L"}):
        with pytest.warns(UserWarning, match="this is page 1 of 3"):
            balok.explain(quiz, bot=first, **pieces)
    assert seen == ["TIO", "TIO", "SIO", "TL"]
