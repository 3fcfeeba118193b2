import pickle
from pathlib import Path
from xml.etree import ElementTree

import balok
import numpy as np
import pandas
import pytest

ROWS = ["#.......##", "###.######"]
CELLS = np.array([[cell == "#" for cell in row] for row in ROWS])


@pytest.mark.parametrize(
    "source",
    [
        ROWS,
        "\n".join(ROWS),
        CELLS,
        CELLS * 3.0,
        CELLS.astype(int).tolist(),
        pandas.DataFrame(CELLS),
        [list(row) for row in ROWS],
    ],
)
def test_a_board_comes_from_any_form(source):
    board = balok.Board(source)
    assert board.rows[-2:] == ROWS and (board.width, board.height) == (10, 20)
    assert pickle.loads(pickle.dumps(board)) == board == eval(repr(board), vars(balok))


def test_an_array_keeps_its_shape():
    board = balok.Board(["######..##"] * 3, "10x4")
    assert balok.Board(board.cells) == board == balok.Board(pandas.DataFrame(board.cells))
    assert len(balok.explain(board.cells, np.int64(0), next=np.array([1])).candidates) == 9
    with pytest.raises(ValueError, match="width comes first"):
        balok.Board(np.zeros((20, 10)), size=(20, 10))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", [str, Path])
def test_a_board_comes_from_a_path(tmp_path, encoding, kind):
    (tmp_path / "b.txt").write_text("\n".join(ROWS), encoding)
    assert balok.Board(kind(tmp_path / "b.txt")) == balok.Board(ROWS)
    with pytest.raises(FileNotFoundError, match="c.txt"):
        balok.Board(kind(tmp_path / "c.txt"))


def test_a_fumen_brings_its_board_and_its_pieces():
    decision = balok.explain(ROWS, "T", next="IO", rules="modern", bot="dt20")
    again = balok.explain(decision.to_fumen(), rules="modern", bot="dt20")
    assert again.choice == decision.choice
    assert balok.Board(decision.to_fumen()) == balok.Board(ROWS)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (["#?.."], "line 1"),
        ("10x20", "is a size"),
        (np.zeros(10), "shape"),
        (np.full((4, 4), np.nan), "missing"),
        (np.zeros((4, 40)), "32"),
    ],
)
def test_a_bad_board_names_its_fault(source, cause):
    with pytest.raises(ValueError, match=cause):
        balok.Board(source)


def test_a_full_row_is_warned_of():
    with pytest.warns(UserWarning, match="full row"):
        assert balok.Board(["#...", "####"]).heights == [1, 0, 0, 0]


def test_a_decision_is_that_of_the_command(command, tmp_path):
    (tmp_path / "b.txt").write_text("\n".join(ROWS))
    printed = command("explain b.txt --piece S --next T --bot dt10 --at 0,0 --lang id")
    decision = balok.explain(tmp_path / "b.txt", "S", "dt10", next="T", language="id")
    assert (decision.reason, decision.why_not(0, 0)) == (printed["reason"], printed["at"]["reason"])
    own = [(it.rotation, it.column, it.score, it.features) for it in decision.candidates]
    assert own == [
        (it["rotation"], it["column"], it["score"], it["features"]) for it in printed["candidates"]
    ]
    assert decision.choice.after.rows == printed["after"]
    assert decision.to_pandas()["score"].is_monotonic_decreasing


def test_things_draw_themselves_and_a_name_stays_text():
    decision = balok.explain(ROWS, "T", lambda it: it.placements[0])
    for thing in [balok.Board(), decision, decision.choice, decision.figures[0]]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
    page = balok.simulate(balok.Bot("priority", name="<b>"), games=3)._repr_html_()
    assert "&lt;b&gt;" in page and "<b>" not in page
