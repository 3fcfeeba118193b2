"""A bot's games as arrays to learn from."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import _native
from ._bots import Bot, BotLike
from ._checks import LARGEST, count_or_none, whole
from ._features import Features, view
from ._lab import Count, Size, _conditions

LARGEST_CHUNK = 1 << 20


def expert_games(
    bot: BotLike,
    *,
    size: Size = None,
    games: Count | None = None,
    moves: Count | None = None,
    seed: Count = 0,
    rules: str = "classic",
    preview: int | None = None,
    max_pieces: Count | None = None,
    observation: str = "board",
    features: Features = None,
    chunk: Count = 16384,
) -> Iterator[dict[str, Any]]:
    """A bot's moves in the games of `simulate`, in chunks of arrays with a row for each move.

    It goes on until so many `games` are over or so many `moves` are made, or else for ever. A chunk
    has the `observation`, `action_mask` and `action` of the environments, and the move's `lines`,
    whether it `terminated` the game, and the numbers of its `game` and `move`. Games are played side
    by side, so their rows are mixed, but each game's are in order.

    >>> for chunk in expert_games("dt20", size="10x20", moves=1000, chunk=600):
    ...     print(chunk["observation"]["board"].shape, chunk["action"].shape)
    (600, 20, 10) (600,)
    (400, 20, 10) (400,)
    """
    plan = (
        whole("seed", seed),
        0,
        count_or_none("games", games) or LARGEST,
        count_or_none("max_pieces", max_pieces),
    )
    seen = view(observation, features, preview)
    expert = _native.Expert(Bot(bot)._player, _conditions(rules, size, preview)[0], seen, plan)
    # The arguments are checked at once, and not when the first chunk is wanted.
    return _chunks(
        expert, count_or_none("moves", moves) or LARGEST, whole("chunk", chunk, 1, LARGEST_CHUNK)
    )


def _chunks(expert: _native.Expert, moves: int, size: int) -> Iterator[dict[str, Any]]:
    while moves > 0:
        chunk = expert.chunk(min(moves, size))
        if len(chunk["action"]) == 0:
            return
        moves -= len(chunk["action"])
        yield chunk
