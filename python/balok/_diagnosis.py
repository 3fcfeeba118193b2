"""Why a bot loses, and what to change."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._bots import Bot, BotLike
from ._checks import count_or_none, time_limit, whole
from ._lab import Count, Size
from ._progress import Progress, shown


class Example(NamedTuple):
    """A position, with the bot's move and a strong bot's."""

    position: _native.Position
    played: _native.Placement
    better: _native.Placement


class Ending(NamedTuple):
    """The game of middle length, the move from 0 that it never recovered from, and the stack's
    height from there on."""

    text: str
    game: int
    move: int
    example: Example
    heights: list[int]


@dataclass(frozen=True, repr=False)
class _Measured:
    text: str
    games: int
    capped: int
    """With any games that were stopped before they ended, the mean is a lower bound."""
    mean_lines: float
    interval: tuple[float, float]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.text}>"


@dataclass(frozen=True, repr=False)
class Habit(_Measured):
    """How often a bot shows one habit, and its games once that is corrected."""

    habit: str
    is_cause: bool
    """Whether the gain is more than noise."""
    share_of_moves: float
    gain: float
    gain_interval: tuple[float, float]
    example: Example | None


@dataclass(frozen=True, repr=False)
class Suggestion(_Measured):
    """One small change, measured on games that had no part in choosing it."""

    bot: Bot
    bot_file: str
    gain: float
    gain_interval: tuple[float, float]


@dataclass(frozen=True, repr=False)
class Diagnosis(_Measured):
    """A bot's games as it is, and its habits, costliest first. A notebook draws the positions."""

    size: str
    """It is lower than was asked for, if the bot is too strong for that."""
    randomizer: str
    habits: list[Habit]
    ending: Ending | None
    suggestion: Suggestion | None
    _advice: str
    _html: str

    def __str__(self) -> str:
        causes = [it.text for it in self.habits[1:] if it.is_cause]
        ending = [self.ending.text] if self.ending else []
        return "\n".join([self.text, *causes, *ending, self._advice])

    def _repr_html_(self) -> str:
        return self._html


def diagnose(
    bot: BotLike = "priority",
    *,
    size: Size = None,
    seed: Count = 0,
    rules: str = "classic",
    seconds: float | None = None,
    work: Count | None = None,
    language: str = "en",
    progress: Progress = None,
) -> Diagnosis:
    """Finds the habits that cost a bot most, as `balok diagnose` does.

    A function takes about so many `seconds` (30). With so many pieces of `work` for each experiment
    the answer is repeatable, as it always is for a bot of priorities or weights.

    >>> found = diagnose({"landing_height": -1}, size="10x10", work=20_000)
    >>> found.habits[0].habit, found.suggestion.mean_lines > 3 * found.mean_lines
    ('covering', True)
    """
    bot = Bot(bot)
    fields = {
        "rules": rules,
        "size": size,
        "seed": whole("seed", seed),
        "seconds": None if seconds is None else time_limit(seconds),
        "work": count_or_none("work", work),
    }
    with shown(progress, 1000, "Diagnosing") as show:
        found = _native.diagnose(bot._player, fields, language, show)
    found["habits"] = [
        Habit(**it | {"example": it["example"] and Example(*it["example"])})
        for it in found["habits"]
    ]
    if found["ending"]:
        text, game, move, example, heights = found["ending"]
        found["ending"] = Ending(text, game, move, Example(*example), heights)
    if change := found["suggestion"]:
        changed = Bot._of_file(change["bot_file"], bot.name)
        found["suggestion"] = Suggestion(bot=changed, **change)
    return Diagnosis(_advice=found.pop("advice"), _html=found.pop("html"), **found)
