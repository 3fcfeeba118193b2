"""The four priorities, as a program that Balok can run.

    balok verify "python3 examples/priority.py"
    balok watch --bot "python3 examples/priority.py"

A board is a list of rows, top first. A cell is (row, column), both from 0.
"""

import sys

Board = list[list[bool]]
Cells = list[tuple[int, int]]

# Each piece in rotation 0, 1 and so on: quarter turns clockwise, top row first.
SHAPES = {
    "I": ["####", "#/#/#/#"],
    "O": ["##/##"],
    "T": [".#./###", "#./##/#.", "###/.#.", ".#/##/.#"],
    "S": [".##/##.", "#./##/.#"],
    "Z": ["##./.##", ".#/##/#."],
    "J": ["#../###", "##/#./#.", "###/..#", ".#/.#/##"],
    "L": ["..#/###", "#./#./##", "###/#..", "##/.#/.#"],
}


def cells_of(shape: str, top: int, left: int) -> Cells:
    """The cells of a shape whose top left corner is at a row and column."""
    return [
        (top + row, left + column)
        for row, marks in enumerate(shape.split("/"))
        for column, mark in enumerate(marks)
        if mark == "#"
    ]


def is_blocked(board: Board, row: int, column: int) -> bool:
    """Above the board there is room, and beneath it is the floor."""
    return row >= len(board) or (row >= 0 and board[row][column])


def drop(board: Board, shape: str, left: int) -> Cells:
    """Lets a shape fall from above the board, and gives the cells where it rests."""
    cells = cells_of(shape, -4, left)
    while not any(is_blocked(board, row + 1, column) for row, column in cells):
        cells = [(row + 1, column) for row, column in cells]
    return cells


def rate(board: Board, cells: Cells) -> tuple[int, ...]:
    """What a placement achieves, most important first. More is better."""
    rows = [row for row, _ in cells]
    fills = [sum(board[row]) + rows.count(row) for row in set(rows)]
    unfinished = [fill for fill in fills if fill < len(board[0])]

    lines = len(fills) - len(unfinished)
    near_full = max(unfinished, default=0)
    near_full_rows = unfinished.count(near_full)
    new_holes = 0
    for row, column in cells:
        below = row + 1
        while not is_blocked(board, below, column) and (below, column) not in cells:
            new_holes += 1
            below += 1
    depth = sum(rows)
    return lines, near_full, near_full_rows, -new_holes, depth


def choose(board: Board, piece: str) -> tuple[int, int]:
    """Brute force: try every rotation and column. Greedy: keep the best one now."""
    best_move = (0, 0)
    best_rating: tuple[int, ...] = ()
    for rotation, shape in enumerate(SHAPES[piece]):
        shape_width = len(shape.split("/")[0])
        for column in range(len(board[0]) - shape_width + 1):
            cells = drop(board, shape, column)
            if any(row < 0 for row, _ in cells):
                continue  # It sticks out at the top, so it does not fit.
            rating = rate(board, cells)
            # Tuples compare as words do in a dictionary. In a tie, the first one tried stays.
            if rating > best_rating:
                best_move, best_rating = (rotation, column), rating
    return best_move


def main() -> None:
    while heading := sys.stdin.readline():
        _width, height, piece, _next_pieces = heading.split()
        board = [[mark == "#" for mark in input()] for _ in range(int(height))]
        rotation, column = choose(board, piece)
        # Without a flush the answer would wait in a buffer, and Balok would never see it.
        print(rotation, column, flush=True)


if __name__ == "__main__":
    main()
