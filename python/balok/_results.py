"""What simulations, estimates and matches find. The native module works out every figure."""

from __future__ import annotations

import base64
import html
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._cells import as_table

_Found = TypeVar("_Found", "Report", "Estimate")


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What any figure has to be read with."""

    rules: str
    size: str
    preview: int
    seed: int

    def _title(self) -> str:
        return f"{self.rules} rules on {self.size}, preview {self.preview}, seed {self.seed}"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Report(Conditions):
    """One bot's games. The arrays have an entry for each, in order from `first_game`.

    `capped` marks those that were stopped before they ended. With any, the mean is only a lower bound, and has no
    `interval`. Intervals are of 95%.
    """

    bot: str
    first_game: int
    pieces: NDArray[np.int64]
    lines: NDArray[np.int64]
    attack: NDArray[np.int64]
    capped: NDArray[np.bool_]
    mean_lines: float
    std_error: float | None
    interval: tuple[float, float] | None
    median_lines: float
    attack_per_piece: float
    attack_interval: tuple[float, float] | None

    @property
    def games(self) -> int:
        """How many games it played."""
        return len(self.lines)

    def to_pandas(self) -> Any:
        """A table with a row for each game."""
        return as_table(_columns([self]))

    def _outcomes(self) -> NDArray[np.uint64]:
        return np.stack([self.pieces, self.lines, self.attack, self.capped], axis=1).astype(
            np.uint64
        )

    def _figures(self) -> str:
        if self.capped.any():
            text = (
                f"at least {self.mean_lines:,.1f} lines a game ({self.capped.sum()} stopped early)"
            )
        else:
            text = f"{self.mean_lines:,.1f} lines a game{_interval(self.interval, 1)}"
        if self.attack.any():
            text += f", {self.attack_per_piece:.3f} rows sent a piece{_interval(self.attack_interval, 3)}"
        return f"{self.bot}: {text}"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Report)
            and (self.bot, self.first_game, self._title())
            == (other.bot, other.first_game, other._title())
            and np.array_equal(self._outcomes(), other._outcomes())
        )

    def __repr__(self) -> str:
        return "\n".join(_text([self], []))

    def _repr_html_(self) -> str:
        return _page([self], [])


@dataclass(frozen=True, kw_only=True, repr=False)
class Difference:
    """How much better one bot did than the next best, game by game on the same pieces.

    The `p_value` allows for the number of pairs, and `significant` means that it is under 0.05.
    """

    better: str
    worse: str
    mean_lines: float
    interval: tuple[float, float]
    p_value: float
    significant: bool

    def __repr__(self) -> str:
        if self.interval == (0, 0):
            return f"{self.better} and {self.worse} made the same lines in every game"
        verdict = "more than noise" if self.significant else "this could be noise"
        lead = f"{self.mean_lines:,.1f} lines a game{_interval(self.interval, 1)}"
        return f"{self.better} leads {self.worse} by {lead}: {verdict}"


class _ByBot(Generic[_Found]):
    reports: tuple[_Found, ...]

    def __getitem__(self, bot: int | str) -> _Found:
        return (
            {it.bot: it for it in self.reports}[bot] if isinstance(bot, str) else self.reports[bot]
        )

    def __iter__(self) -> Iterator[_Found]:
        return iter(self.reports)

    def __len__(self) -> int:
        return len(self.reports)


@dataclass(frozen=True, repr=False)
class Comparison(_ByBot[Report]):
    """Several bots on the same games. Index it by a bot's place or name for its `Report`."""

    reports: tuple[Report, ...]
    differences: tuple[Difference, ...]

    def to_pandas(self) -> Any:
        """A table with a row for each bot's every game."""
        return as_table(_columns(self.reports))

    def __repr__(self) -> str:
        return "\n".join(_text(self.reports, self.differences))

    def _repr_html_(self) -> str:
        return _page(self.reports, self.differences)


@dataclass(frozen=True, kw_only=True, repr=False)
class Estimate(Conditions):
    """The mean of games too long to play. Its figures are `None` if the run was too short to tell.

    The same seed and `danger`, with `pieces` as the `work`, gives the same estimate. Where splitting
    gave no figure, it is the mean of so many plain `games`.
    """

    bot: str
    mean_lines: float | None
    std_error: float | None
    interval: tuple[float, float] | None
    pieces: int
    danger: str
    games: int | None = None

    def to_pandas(self) -> Any:
        """A table of one row."""
        return as_table([asdict(self)])

    def __repr__(self) -> str:
        if self.mean_lines is None:
            return f"{self.bot}: too short to tell; give more `seconds` or `work`"
        # Three digits at least, however small the mean.
        places = max(0, 2 - math.floor(math.log10(self.mean_lines or 1)))
        mean = f"{self.mean_lines:,.{places}f}"
        found = f"an estimated {mean} lines a game{_interval(self.interval, places)}"
        if self.games:
            found += f", from {self.games:,} plain games"
        return f"{self.bot}: {found}\n{self._title()}"


@dataclass(frozen=True, repr=False)
class Estimates(_ByBot[Estimate]):
    """Several bots, of which some have games too long to play. Index it as a `Comparison`."""

    reports: tuple[Estimate, ...]
    differences: tuple[()] = ()

    def to_pandas(self) -> Any:
        """A table with a row for each bot."""
        return as_table([asdict(it) for it in self.reports])

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.reports))


@dataclass(frozen=True, kw_only=True, repr=False)
class MatchResult(Conditions):
    """Two bots with garbage between them. Each pair has the first bot's first.

    The `win_rate` is the first bot's, among the games that were won. Each of `games` has the winner's
    place or `None`, and then pairs: whether each topped out, its pieces, and its attack.
    """

    bots: tuple[str, str]
    wins: tuple[int, int]
    draws: int
    win_rate: float | None
    interval: tuple[float, float] | None
    games: list[tuple[int | None, list[bool], list[int], list[int]]]

    def to_pandas(self) -> Any:
        """A table with a row for each bot's every game."""
        return as_table(
            {
                "game": number,
                "bot": self.bots[side],
                "won": winner == side,
                "topped_out": topped_out[side],
                "pieces": pieces[side],
                "attack": attack[side],
            }
            for number, (winner, topped_out, pieces, attack) in enumerate(self.games)
            for side in (0, 1)
        )

    def __repr__(self) -> str:
        score = f"{self.bots[0]} won {self.wins[0]}, {self.bots[1]} won {self.wins[1]}"
        score += f", {self.draws} drawn"
        rate = "" if self.win_rate is None else f": a win rate of {self.win_rate:.2f}"
        return f"{score}{rate}{_interval(self.interval, 2)}\n{self._title()}"


def compared(
    names: list[str], outcomes: NDArray[np.uint64], first_game: int, conditions: Conditions
) -> Comparison:
    summaries, gaps = _native.summarise(outcomes)
    reports = tuple(
        Report(
            bot=name,
            first_game=first_game,
            pieces=own[:, 0].copy(),
            lines=own[:, 1].copy(),
            attack=own[:, 2].copy(),
            capped=own[:, 3] == 1,
            **summary,
            **asdict(conditions),
        )
        for name, own, summary in zip(
            names, outcomes.astype(np.int64).swapaxes(0, 1), summaries, strict=True
        )
    )
    named = ({**gap, "better": names[gap["better"]], "worse": names[gap["worse"]]} for gap in gaps)
    return Comparison(reports, tuple(Difference(**gap) for gap in named))


def _interval(ends: tuple[float, float] | None, decimals: int) -> str:
    return (
        ""
        if ends is None
        else f" (95% interval {ends[0]:,.{decimals}f} to {ends[1]:,.{decimals}f})"
    )


def _columns(reports: Sequence[Report]) -> dict[str, Any]:
    columns = {
        "bot": np.repeat([it.bot for it in reports], reports[0].games),
        "game": np.concatenate([it.first_game + np.arange(it.games) for it in reports]),
    }
    for name in ("pieces", "lines", "attack", "capped"):
        columns[name] = np.concatenate([getattr(it, name) for it in reports])
    return columns


def _text(reports: Sequence[Report], differences: Sequence[Difference]) -> list[str]:
    games = "1 game" if reports[0].games == 1 else f"{reports[0].games:,} games"
    title = f"{games}, {reports[0]._title()}"
    return [title, *(it._figures() for it in reports), *map(repr, differences)]


def _page(reports: Sequence[Report], differences: Sequence[Difference]) -> str:
    lines = _text(reports, differences)
    text = f"<p>{'<br>'.join(map(html.escape, lines))}</p>"
    if all(it.capped.all() for it in reports):
        return text
    outcomes = np.stack([it._outcomes() for it in reports], axis=1)
    svg = _native.survival_svg(lines[0], [it.bot for it in reports], outcomes)
    address = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    picture = f'<img alt="The share of games still going, by lines" width="640" src="{address}">'
    return text + picture
