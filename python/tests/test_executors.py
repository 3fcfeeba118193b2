import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import balok
import pytest
from distributed import Client, LocalCluster

GAMES = {"size": "10x7", "games": 101, "seed": 2, "first_game": 7}


@pytest.mark.parametrize(
    "make",
    [ThreadPoolExecutor, lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))],
)
def test_an_executor_gives_the_result_of_one_process(make):
    bots = ["dt10", {"holes": -4, "landing_height": -1}]
    with make() as executor:
        assert balok.simulate(bots, executor=executor, **GAMES) == balok.simulate(bots, **GAMES)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_so_does_a_dask_cluster_even_when_a_worker_is_killed(tmp_path):
    marker, here = str(tmp_path / "killed"), os.getpid()

    def tidy(rows):
        if os.getpid() != here and len(rows) % 5 == 0:
            try:
                os.close(os.open(marker, os.O_CREAT | os.O_EXCL))
                os.kill(os.getpid(), 9)
            except FileExistsError:
                pass
        return -4 * rows[:, 4] - rows[:, 0]

    bots = ["dt10", balok.Bot.scoring(tidy)]
    workers = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(**workers) as cluster, Client(cluster) as client:
        plain = balok.simulate("dt10", executor=client.get_executor(), **GAMES)
        spread = balok.simulate(bots, executor=client.get_executor(), **GAMES)
    assert os.path.exists(marker)
    assert spread == balok.simulate(bots, **GAMES) and plain == spread["dt10"]
