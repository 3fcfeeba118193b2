"""Games as data: a bot's, an agent's or a person's."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from . import _native
from ._bots import BotLike
from ._cells import as_table
from ._checks import LARGEST, count_or_none, whole, whole_or_none
from ._features import Features, view
from ._lab import Count, Size, _bot_or_usual
from ._native import Board, Placement, Position
from ._progress import Progress, shown
from ._viewer import viewer

PICKLE_VERSION = 1


@dataclass(frozen=True)
class Move:
    """A position as a person is shown it, the move, and the second of the game at which the piece locked."""

    position: Position
    placement: Placement
    seconds: float


@dataclass(frozen=True)
class Verdict:
    """The coach's view of a move. The names are those of `balok review --json`."""

    move: Move
    grade: str
    loss: float | None
    habit: str | None
    reason: str
    better: Placement | None


@dataclass(frozen=True, repr=False)
class Review:
    """A verdict on each move, the indices of up to three that cost most, and the habit behind those."""

    moves: list[Verdict]
    costliest: list[int]
    habit: str | None
    text: str

    def to_pandas(self) -> Any:
        """A table with a row for each move."""
        names = ["grade", "loss", "habit", "reason"]
        return as_table({name: [getattr(it, name) for it in self.moves] for name in names})

    def __repr__(self) -> str:
        worst = ((at + 1, self.moves[at]) for at in self.costliest)
        return "\n".join([self.text, *(f"{at}. {it.grade}: {it.reason}" for at, it in worst)])


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game:
    """One recorded game. A notebook shows it move by move.

    A game from TETR.IO has its `player`, its `round` from 1, and whether they `won`. `board` is the last.
    """

    rules: str
    size: str
    pieces: int
    lines: int
    attack: int
    score: int
    seconds: float
    topped_out: bool
    board: Board
    player: str | None
    round: int | None
    won: bool | None
    _number: int
    _recording: _native.Recording = field(repr=False)

    @classmethod
    def _of(
        cls, recording: _native.Recording, seat: _native.Seat | None = None, number: int = 0
    ) -> Game:
        player, round, won = seat or (None, None, None)
        totals = recording.totals()
        return cls(
            **totals, player=player, round=round, won=won, _number=number, _recording=recording
        )

    @cached_property
    def moves(self) -> list[Move]:
        """One for each piece that was placed."""
        return [Move(it.position, it, seconds) for it, seconds in self._recording.moves()]

    def arrays(
        self, observation: str = "board", features: Features = None, preview: int | None = None
    ) -> dict[str, Any]:
        """Its moves as one chunk of `expert_games`. The `action` is -1 where none makes the move."""
        seen, preview = view(observation, features, preview), whole_or_none("preview", preview)
        return self._recording.arrays(seen, preview, self._number)

    def review(self, language: str = "en", progress: Progress = None) -> Review:
        """Has the coach of `balok review` grade each move. The `language` is "en" or "id"."""
        with shown(progress, max(len(self.moves), 1), "Reviewing") as show:
            verdicts, costliest, habit, text = self._recording.review(language, self.player, show)
        each = zip(self.moves, verdicts, strict=True)
        return Review([Verdict(move, *verdict) for move, verdict in each], costliest, habit, text)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a replay, which `balok review` and the web page open."""
        Path(path).write_text(self._recording.to_json(), encoding="utf-8")

    def __reduce__(self) -> tuple[Any, ...]:
        seat = None if self.player is None else (self.player, self.round, self.won)
        return _restored, (PICKLE_VERSION, self._recording.to_json(), seat, self._number)

    def __repr__(self) -> str:
        whose = "" if self.player is None else f"{self.player!r} in round {self.round}, "
        totals = f"{self.pieces:,} pieces, {self.lines:,} lines"
        return f"<Game: {whose}{self.rules} rules on {self.size}, {totals}>"

    def _repr_html_(self) -> str:
        return viewer([it.placement for it in self.moves], self.board, repr(self)[1:-1])


def _restored(version: int, file: str, seat: _native.Seat | None, number: int) -> Game:
    if version > PICKLE_VERSION:
        raise ValueError("this pickle of a game needs a newer Balok")
    return Game._of(_native.Recording(file), seat, number)


def read_replay(path: str | os.PathLike[str]) -> list[Game]:
    """The one game of a Balok replay, or each player's game in each round of a file from TETR.IO.

    One that cannot be played again as it was played is left out, with a warning.
    """
    with open(path, "rb") as file:
        contents = file.read(_native.LARGEST_REPLAY + 1)
    try:
        if len(contents) > _native.LARGEST_REPLAY:
            raise ValueError(f"it is over the limit of {_native.LARGEST_REPLAY >> 20} MiB")
        games = _native.read_replay(contents)
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None
    return [Game._of(recording, seat, at) for at, (recording, seat) in enumerate(games)]


def play(
    bot: BotLike | None = None,
    *,
    size: Size = None,
    seed: Count = 0,
    game: Count = 0,
    rules: str = "classic",
    preview: int | None = None,
    max_pieces: Count = 2000,
) -> Game:
    """Records one game of a bot, with the moves that it makes in that `game` of `simulate`.

    >>> game = play("priority", size="10x10", seed=1)
    >>> game.topped_out, len(game.moves) == game.pieces
    (True, True)
    """
    fields = {
        "rules": rules,
        "size": size,
        "games": 1,
        "seed": whole("seed", seed),
        "first_game": whole("game", game, 0, LARGEST // 2),
        "max_pieces": count_or_none("max_pieces", max_pieces),
        "preview": whole_or_none("preview", preview),
    }
    conditions, _, plan, _ = _native.check_games(fields)
    player = _bot_or_usual(bot, conditions)._player
    return Game._of(_native.play_and_record(player, conditions, plan), number=plan[1])
