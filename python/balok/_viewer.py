"""A game as a picture with a slider, for a notebook. It needs no library, and loads nothing."""

import html
import re

from ._native import Board, Placement

# The end is what explains a game, and more moves would make a notebook heavy.
MOST_MOVES = 1000
PIXELS_A_CELL = 16
MILLISECONDS_A_MOVE = 150

SHOW = (
    "const all = this.closest('figure'), frames = all.querySelectorAll('svg > g');"
    "frames.forEach((it, at) => it.setAttribute('display', at == this.value ? 'inline' : 'none'));"
    "all.querySelector('output').textContent = frames[this.value].dataset.label"
)
PLAY = (
    "const slider = this.parentNode.querySelector('input'), stop = () => this.timer = clearInterval(this.timer);"
    "if (this.timer) { stop() } else {"
    "if (slider.value == slider.max) slider.value = 0;"
    "this.timer = setInterval(() => { slider.stepUp(); slider.oninput();"
    f"if (slider.value == slider.max) stop() }}, {MILLISECONDS_A_MOVE}) }}"
)


def viewer(placements: list[Placement], last: Board, title: str) -> str:
    """It opens at the last board, which is all that a notebook that is not trusted shows."""
    numbered = list(enumerate(placements, 1))[-MOST_MOVES:]
    frames = [_frame(f"Move {at}: {it.piece}", it.position.board, it) for at, it in numbered]
    frames.append(_frame("The end", last, None))
    width, height, end = last.width, last.height, len(numbered)
    return (
        f'<figure style="margin:0"><figcaption>{html.escape(title)}</figcaption>'
        f'<svg role="img" aria-label="The board" viewBox="0 0 {width} {height}"'
        f' width="{width * PIXELS_A_CELL}" height="{height * PIXELS_A_CELL}">'
        f'<rect width="{width}" height="{height}" fill="#f4f4f0"/>{"".join(frames)}</svg>'
        f'<div><button type="button" onclick="{PLAY}">Play or pause</button> '
        f'<input type="range" aria-label="Move" min="0" max="{end}" value="{end}" oninput="{SHOW}"> '
        "<output>The end</output></div></figure>"
    )


def _frame(label: str, board: Board, placement: Placement | None) -> str:
    runs = ((y, run) for y, row in enumerate(board.rows) for run in re.finditer("#+", row))
    stack = "".join(f"M{run.start()} {y}h{len(run[0])}v.94h-{len(run[0])}z" for y, run in runs)
    piece = "".join(f"M{x} {y}h1v.94h-1z" for y, x in (placement.cells if placement else []))
    return (
        f'<g data-label="{label}" display="{"none" if placement else "inline"}">'
        f'<path fill="#475569" d="{stack}"/><path fill="#d97706" d="{piece}"/></g>'
    )
