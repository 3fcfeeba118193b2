"""Between NumPy or pandas and the native module."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def as_text(board: Any) -> str:
    """A path, a list of rows or a matrix, as the text of a board file."""
    if isinstance(board, os.PathLike):
        return Path(board).read_text(encoding="utf-8-sig")
    if isinstance(board, list | tuple) and all(isinstance(row, str) for row in board):
        return "\n".join(board)
    cells = np.asarray(board)
    if cells.ndim != 2:
        raise ValueError(f"a board has rows and columns, and this has the shape {cells.shape}")
    if cells.dtype.kind == "U":
        return "\n".join("".join(cell.strip() or "." for cell in row) for row in cells)
    if cells.dtype.kind not in "biuf" or np.isnan(cells).any():
        raise ValueError("a board's cells are numbers, with 0 for an empty one and none missing")
    return "\n".join("".join(row) for row in np.where(cells != 0, "#", "."))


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
