import doctest
import itertools
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import balok
import nbclient
import nbformat
import numpy as np
import pytest
from balok import _bots, _expert, _features, _lab, _population, _replays, _solving, envs

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "home",
    [
        balok,
        _bots,
        _expert,
        _features,
        _lab,
        _population,
        _replays,
        _solving,
        envs,
        balok.Board,
        balok.Position,
    ],
)
def test_the_examples_in_docstrings_hold(home):
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(
        home, extraglobs={"Board": balok.Board, "Position": balok.Position}
    ):
        runner.run(test)
    assert runner.tries > 0 and runner.failures == 0


def test_the_page_of_docs_runs():
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL
    )
    names = {}
    for block in blocks:
        if "sb3" not in block:
            exec(block, names)
    assert names["report"].games == 100 and names["envs"].num_envs == 256


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(ROOT / "examples/greedy.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    shown = {
        kind
        for cell in notebook.cells
        for it in cell.get("outputs", [])
        for kind in it.get("data", {})
    }
    assert {"image/svg+xml", "text/html"} <= shown


def test_the_example_tells_good_weights_from_bad():
    example = runpy.run_path(str(ROOT / "examples/learn.py"))
    weights = np.tile([[-1, 1, -1, -1, -4, -1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0]], (128, 1))
    losses = example["top_outs"]("10x8", weights, 100, 0)
    assert losses[0::2].max() < losses[1::2].min()


def test_the_example_learns():
    learn = runpy.run_path(str(ROOT / "examples/learn.py"))["learn"]
    # On this clock a generation takes a second, however fast the machine is.
    clock = SimpleNamespace(monotonic=itertools.count().__next__)
    learn.__globals__.update(time=clock, STAGES=[("10x6", 1.0, 100)])
    learned = learn(20)
    assert balok.simulate(learned, size="10x10", games=50).mean_lines > 100


def test_evolution_comes_near_lee_in_a_few_generations():
    example = runpy.run_path(str(ROOT / "examples/evolve.py"))
    both = example["beside_lee"](example["evolve"](generations=6, games=3), games=50)
    assert both["evolved"].mean_lines > both["lee"].mean_lines / 2


def test_self_play_begins_with_an_imitator_that_beats_a_blind_bot():
    example = runpy.run_path(str(ROOT / "examples/self_play.py"))
    first = example["imitate"](moves=300)
    blind = np.zeros_like(first)
    named = dict(zip(example["FEATURES"], first, strict=True))
    assert named["attack"] > 0 > named["row_transitions"] and np.abs(first).max() < 10
    assert example["match"](first, blind, games=4).wins == (4, 0)
    assert example["results"](np.stack([first, blind]), first, 40, 0).tolist()[1] < 0
    learned = example["self_play"](blind, rounds=1, steps=60)
    assert example["match"](learned, blind, games=10).win_rate > 0.7
