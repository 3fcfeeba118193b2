"""The best plan for some known pieces."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import _native
from ._bots import Bot, BotLike
from ._cells import as_letters
from ._checks import count_or_none, time_limit
from ._lab import Count, Pieces, Several, Size
from ._progress import Progress, shown


def solve(
    board: Any,
    piece: Pieces = None,
    bot: BotLike | Several = "priority",
    *,
    next: Pieces = None,
    size: Size = None,
    search: str | Iterable[str] = (),
    seconds: float | None = None,
    work: Count | None = None,
    page: int | None = None,
    language: str = "en",
    progress: Progress = None,
) -> _native.Solution:
    """The plan that completes the most rows with up to 32 known pieces, as `balok solve` finds it.

    Beside it stands what a bot, or each of a list, does with the same pieces one at a time. The
    search takes at most so many `seconds` (10), or else so many placements of `work`, which makes
    it repeatable. `search` names plain searches to run too: "greedy", "beam", "brute-force" and
    "branch-and-bound".

    >>> best = solve(["####.#####"] * 4, "O", next="STI")
    >>> best.optimal_lines, best.proved, best.bots[0].lines
    (4, True, 1)
    """
    fields = {
        "piece": as_letters("piece", piece),
        "next": as_letters("next", next),
        "size": size,
        "search": search if isinstance(search, str) else ",".join(search),
        "seconds": None if seconds is None else time_limit(seconds),
        "work": count_or_none("work", work),
    }
    players = [Bot(it)._player for it in (bot if isinstance(bot, list | tuple) else [bot])]
    with shown(progress, 1000, "Solving") as show:
        return _native.solve(board, count_or_none("page", page), fields, players, language, show)
