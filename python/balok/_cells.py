"""Between NumPy or pandas and the native module."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import count_or_none, whole, whole_or_none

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


def as_fields(
    piece: Any,
    *,
    next: Any = None,
    hold: str | None = None,
    rules: str = "classic",
    size: Any = None,
    goal: str | None = None,
    rows_to_go: int | None = None,
    back_to_back: bool = False,
    combo: int | None = None,
    chain: int | None = None,
    incoming: int | None = None,
    page: int | None = None,
    **unknown: object,
) -> tuple[dict[str, object], int | None]:
    """The keywords of a `Position` as the fields of a request, and the page of its board."""
    if unknown:
        raise TypeError(f"a position has no `{min(unknown)}`")
    fields = {
        "piece": as_letters("piece", piece),
        "next": as_letters("next", next),
        "hold": hold,
        "rules": rules,
        "size": size,
        "goal": goal,
        "rows_to_go": count_or_none("rows_to_go", rows_to_go),
        "back_to_back": bool(back_to_back),
        "combo": whole_or_none("combo", combo, 0, 255) or None,
        "chain": whole_or_none("chain", chain, 0, 255) or None,
        "incoming": whole_or_none("incoming", incoming, 0, 2**32 - 1) or None,
    }
    return fields, count_or_none("page", page)


def as_scores(answer: Any, count: int, used: int | None = None) -> NDArray[np.float64]:
    """What a scoring function has returned for so many rows, of which only the first may be `used`."""
    if answer is None:
        raise TypeError("a scoring function must return its scores, and returned None")
    scores = np.asarray(answer, dtype=np.float64)
    if scores.shape not in [(count,), (count, 1)]:
        raise ValueError(
            f"a scoring function must return one number for each of the {count} rows that it was"
            f" given, and returned the shape {scores.shape}"
        )
    scores = scores.reshape(count)[:used]
    if np.isnan(scores).any():
        raise ValueError(f"a scoring function returned NaN for row {np.isnan(scores).argmax()}")
    return scores


def as_table(columns: Any) -> Any:
    try:
        import pandas
    except ImportError as error:
        raise ImportError("a table needs pandas: pip install pandas") from error
    return pandas.DataFrame(columns)
