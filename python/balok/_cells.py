"""Between NumPy or pandas and the native module."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import whole

PIECES = "IOTSZJL"


def as_text(board: Any, most_bytes: int) -> bytes:
    """Text, a path, a list of rows or a matrix, as the contents of a board file."""
    if isinstance(board, os.PathLike) or (isinstance(board, str) and os.path.isfile(board)):
        with open(board, "rb") as file:
            return file.read(most_bytes)
    if isinstance(board, str) and board.endswith((".txt", ".csv")):
        raise FileNotFoundError(f"there is no file {board!r}")
    return (board if isinstance(board, str) else _rows(board)).encode()


def _rows(board: Any) -> str:
    if isinstance(board, list | tuple) and all(isinstance(row, str) for row in board):
        return "\n".join(board)
    cells = np.asarray(board)
    if cells.ndim != 2:
        raise ValueError(f"a board has rows and columns, and this has the shape {cells.shape}")
    if cells.dtype.kind == "U":
        return "\n".join("".join(cell.strip() or "." for cell in row) for row in cells)
    if cells.dtype.kind not in "biuf" or np.isnan(cells).any():
        raise ValueError("a board's cells are numbers, with 0 for an empty one and none missing")
    # No line of choices can be added to numbers by hand, so they say here how they are meant.
    rows, width = ["".join(row) for row in np.where(cells != 0, "#", ".")], cells.shape[1]
    choices = f"top row: first, columns: 1-{width}" + (f", width: {width}" if len(rows) > 1 else "")
    return "\n".join([*rows, choices])


def as_letters(name: str, pieces: Any) -> str | None:
    """One piece or several, by letter or by an observation's numbers.

    >>> as_letters("next", [0, "T"])
    'IT'
    """
    if pieces is None or isinstance(pieces, str):
        return pieces
    several = np.asarray(pieces, dtype=object).ravel()
    return "".join(it if isinstance(it, str) else PIECES[whole(name, it, 0, 6)] for it in several)


def as_scores(answer: Any, count: int) -> NDArray[np.float64]:
    """What a scoring function has returned for so many placements."""
    if answer is None:
        raise TypeError("a scoring function must return its scores, and returned None")
    scores = np.asarray(answer, dtype=np.float64)
    if scores.shape not in [(count,), (count, 1)]:
        raise ValueError(
            f"a scoring function must return one number for each of the {count} rows that it was"
            f" given, and returned the shape {scores.shape}"
        )
    if np.isnan(scores).any():
        raise ValueError(f"a scoring function returned NaN for row {np.isnan(scores).argmax()}")
    return scores.reshape(count)


def as_table(columns: Any) -> Any:
    try:
        import pandas
    except ImportError as error:
        raise ImportError("a table needs pandas: pip install pandas") from error
    return pandas.DataFrame(columns)
