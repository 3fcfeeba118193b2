"""Asking a bot for a move, and measuring it."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, TypedDict, overload

from . import _native
from ._bots import Bot, BotLike
from ._checks import LARGEST, count_or_none, time_limit, whole, whole_or_none
from ._playing import parts, play, spread
from ._progress import Progress, shown
from ._results import Comparison, Conditions, Estimate, Estimates, MatchResult, Report, compared

if TYPE_CHECKING:
    from typing_extensions import Unpack

Size: TypeAlias = str | tuple[int, int] | None
Several: TypeAlias = list[Any] | tuple[Any, ...]
Count: TypeAlias = SupportsIndex | float
Pieces: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex] | None

MOST_GAMES = 10**8


def pieces(seed: Count = 0, game: Count = 0, count: Count = 100, *, rules: str = "classic") -> str:
    """The letters of the first pieces of a seed's game. They never change.

    >>> pieces(seed=0, game=0, count=10)
    'SJZLZLSTJZ'
    """
    return _native.pieces(whole("seed", seed), whole("game", game), whole("count", count), rules)


def explain(
    board: Any,
    piece: Pieces = None,
    bot: BotLike | None = None,
    *,
    next: Pieces = None,
    hold: str | None = None,
    rules: str = "classic",
    size: Size = None,
    language: str = "en",
    goal: str | None = None,
    rows_to_go: int | None = None,
    back_to_back: bool = False,
    combo: int | None = None,
    chain: int | None = None,
    incoming: int | None = None,
    page: int | None = None,
) -> _native.Decision:
    """Where a bot puts one piece on a `Board`, or on anything that makes one, and why.

    In place of all but the bot and the language, it takes a `Position`.

    The bot plans over any `next` pieces. The default is `priority`, or `striker` under modern rules.
    `piece` and `next` are letters, or the numbers of an observation. The `language` is "en" or "id".
    Under modern rules the `goal` is "attack" (the default), "sprint", "dig" or "points". The
    other keywords are the flags of `balok explain`.

    >>> decision = explain(["#.......##", "###.######"], "T")
    >>> decision.choice, len(decision.candidates)
    (<Placement: T, rotation 2, column 2>, 34)
    """
    options: dict[str, Any] = {
        "next": next,
        "hold": hold,
        "rules": rules,
        "size": size,
        "goal": goal,
        "rows_to_go": rows_to_go,
        "back_to_back": back_to_back,
        "combo": combo,
        "chain": chain,
        "incoming": incoming,
        "page": page,
    }
    given = {name: it for name, it in options.items() if it is not None and it is not False}
    if not isinstance(board, _native.Position):
        board = _native.Position(board, piece, **given)
    elif piece is not None or given != {"rules": "classic"}:
        raise TypeError("a `Position` has its own pieces and rules; give only a bot and a language")
    player = _bot_or_usual(bot, _conditions(board.rules, None, None)[0])._player
    return _native.explain(board, player, language)


class _Options(TypedDict, total=False):
    size: Size
    seed: Count
    rules: str
    preview: int | None
    max_pieces: Count | None
    first_game: Count | None
    threads: int | None
    executor: Executor | None
    progress: Progress


@overload
def simulate(bot: Several, *, games: Count, **options: Unpack[_Options]) -> Comparison: ...
@overload
def simulate(
    bot: Several, *, games: None = ..., **options: Unpack[_Options]
) -> Comparison | Estimates: ...
@overload
def simulate(bot: BotLike | None = ..., *, games: Count, **options: Unpack[_Options]) -> Report: ...
@overload
def simulate(
    bot: BotLike | None = ..., *, games: None = ..., **options: Unpack[_Options]
) -> Report | Estimate: ...
def simulate(
    bot: BotLike | Several | None = None,
    *,
    size: Size = None,
    games: Count | None = None,
    seed: Count = 0,
    rules: str = "classic",
    preview: int | None = None,
    max_pieces: Count | None = None,
    first_game: Count | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress = None,
) -> Report | Comparison | Estimate | Estimates:
    """Has a bot play many games, the same as `balok simulate` does. A list of bots is compared.

    By default there are 1,000 games on 15x20, or under modern rules 10 games of 500 pieces. If
    they turn out too long, and none of `games`, `first_game`, `max_pieces` and `executor` is given,
    it warns and gives an `Estimate` for each bot, within a minute.

    An `executor` gets the games in parts, and gives the same result. `progress` is True, False, or a
    function of the games done and their total; by default it shows in a terminal or a notebook.

    >>> both = simulate(["priority", "dellacherie"], size="10x8", games=200, seed=1)
    >>> both.differences[0].better, both.differences[0].significant
    ('dellacherie', True)
    >>> both["priority"].lines.shape
    (200,)
    """
    fields = {
        "rules": rules,
        "size": size,
        "games": whole_or_none("games", games, 1, MOST_GAMES),
        "seed": whole("seed", seed),
        # The results hold the games' numbers in signed integers.
        "first_game": whole_or_none("first_game", first_game, 0, LARGEST // 2 - MOST_GAMES),
        "max_pieces": count_or_none("max_pieces", max_pieces),
        "preview": whole_or_none("preview", preview),
    }
    conditions, drops_only, plan, are_particular = _native.check_games(fields)
    seed, first_game, count, limit = plan
    several = bot if isinstance(bot, list | tuple) else [bot]
    bots = [_bot_or_usual(it, conditions) for it in several]
    if not bots:
        raise ValueError("name at least one bot")
    threads = whole_or_none("threads", threads, 1, 1024)
    may_estimate = not are_particular and executor is None
    if may_estimate and (estimates := _estimates_if_long(bots, conditions, seed, progress)):
        return estimates if isinstance(bot, list | tuple) else estimates[0]
    advice = "" if limit else "if these games never end, use `estimate` or `max_pieces`"

    with shown(progress, count * len(bots), "Playing", advice) as show:
        if executor is None:
            outcomes = play(bots, conditions, plan, threads, show)
        else:
            tasks = {
                partial(play, bots, conditions, it, threads or 1): it[2] * len(bots)
                for it in parts(plan, drops_only)
            }
            outcomes = spread(executor, tasks, show)
    found = compared(
        _distinct_names(bots), outcomes, first_game, Conditions(**_named(conditions, seed))
    )
    return found if isinstance(bot, list | tuple) else found[0]


def estimate(
    bot: BotLike,
    *,
    size: Size = None,
    seconds: float = 20,
    work: Count | None = None,
    seed: Count = 0,
    rules: str = "classic",
    preview: int | None = None,
    danger: str | None = None,
    progress: Progress = None,
) -> Estimate:
    """Estimates the mean of classic games too long to play, as `balok simulate --estimate` does.

    It runs for so many `seconds`, or else for so many pieces of `work`, which makes it repeatable.
    The `danger` is "height", "shape", "risk" or "mixed". Estimates by two of them check each other.

    >>> low, high = estimate("dellacherie", size="10x10", work=5e6).interval
    >>> low < 2330 < high
    True
    """
    bot, conditions, seed = Bot(bot), _conditions(rules, size, preview)[0], whole("seed", seed)
    effort = _native.Effort(time_limit(seconds), count_or_none("work", work))
    return _estimated(bot, conditions, seed, effort, danger, progress)


def _estimated(
    bot: Bot,
    conditions: _native.Conditions,
    seed: int,
    effort: _native.Effort,
    danger: str | None,
    progress: Progress,
) -> Estimate:
    with shown(progress, 1000, "Estimating") as show:
        figures = _native.estimate(bot._player, conditions, seed, effort, danger, show)
    return Estimate(bot=bot.name, **figures, **_named(conditions, seed))


def _estimates_if_long(
    bots: list[Bot], conditions: _native.Conditions, seed: int, progress: Progress
) -> Estimates | None:
    found = _native.unasked_efforts([it._player for it in bots], conditions, seed)
    if found is None:
        return None
    first_long, efforts = found
    warnings.warn(
        f"the games of {bots[first_long].name} are too long to play to their end, so this is an"
        " estimate; to play them anyway, give `games` or `max_pieces`",
        stacklevel=3,
    )
    named = [Bot(it, name=name) for it, name in zip(bots, _distinct_names(bots), strict=True)]
    each = zip(named, efforts, strict=True)
    return Estimates(
        tuple(_estimated(it, conditions, seed, own, None, progress) for it, own in each)
    )


def match(
    first: BotLike,
    second: BotLike,
    *,
    games: Count = 20,
    seed: Count = 0,
    rules: str = "modern",
    max_pieces: Count = 2000,
    progress: Progress = None,
) -> MatchResult:
    """Has two bots play each other with garbage between them, as `balok match` does.

    >>> match(Bot("striker", nodes=1000), "priority", games=2).wins
    (2, 0)
    """
    bots, conditions = [Bot(first), Bot(second)], _conditions(rules, None, None)[0]
    plan = (
        whole("seed", seed),
        whole("games", games, 1, MOST_GAMES),
        whole("max_pieces", max_pieces, 1),
    )
    with shown(progress, plan[1], "Playing") as show:
        figures = _native.play_match([it._player for it in bots], conditions, *plan, show)
    one, other = _distinct_names(bots)
    return MatchResult(bots=(one, other), **figures, **_named(conditions, plan[0]))


def _conditions(rules: str, size: Size, preview: int | None) -> tuple[_native.Conditions, bool]:
    fields = {"rules": rules, "size": size, "preview": whole_or_none("preview", preview)}
    return _native.check_games(fields)[:2]


def _named(conditions: _native.Conditions, seed: int) -> dict[str, Any]:
    return {"rules": conditions[0], "size": conditions[1], "preview": conditions[2], "seed": seed}


def _bot_or_usual(bot: BotLike | None, conditions: _native.Conditions) -> Bot:
    return Bot(_native.usual_bot(conditions) if bot is None else bot)


def _distinct_names(bots: Sequence[Bot]) -> list[str]:
    names = [it.name for it in bots]
    return [f"{name} #{at + 1}" if names.count(name) > 1 else name for at, name in enumerate(names)]
