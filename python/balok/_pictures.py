"""A game of an environment, as text or as pixels."""

import numpy as np
from numpy.typing import NDArray

from ._native import Board, piece_cells

PIXELS_A_CELL = 16
EMPTY, FILLED, PAPER, IN_PLAY, WAITING = range(5)
COLOURS = np.array(
    [[244, 244, 240], [71, 85, 105], [255, 255, 255], [217, 119, 6], [148, 163, 184]], np.uint8
)
# The room for one piece beside the board, with a margin.
SLOT_ROWS, SLOT_COLUMNS = 3, 6


def as_ansi(board: Board, queue: str, hold: str | None) -> str:
    held = "" if hold is None else f"  hold: {hold or '-'}"
    return f"{' '.join(queue)}{held}\n{board}\n"


def as_pixels(board: Board, queue: str, hold: str | None) -> NDArray[np.uint8]:
    """The hold is on the left. On the right is the piece in play, and then as many next as fit."""
    held = [] if hold is None else [_panel(board.height, hold, WAITING)]
    cells = np.hstack([*held, board.cells, _panel(board.height, queue, IN_PLAY)])
    pixels: NDArray[np.uint8] = COLOURS[cells].repeat(PIXELS_A_CELL, 0).repeat(PIXELS_A_CELL, 1)
    pixels[::PIXELS_A_CELL] = pixels[:, ::PIXELS_A_CELL] = COLOURS[PAPER]
    return pixels


def _panel(height: int, letters: str, first_colour: int) -> NDArray[np.int8]:
    panel = np.full((height, SLOT_COLUMNS), PAPER, np.int8)
    for slot, letter in enumerate(letters[: height // SLOT_ROWS]):
        for x, y in piece_cells(letter):
            panel[slot * SLOT_ROWS + 2 - y, 1 + x] = WAITING if slot else first_colour
    return panel
