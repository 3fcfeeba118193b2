"""The many ways to name a bot."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._cells import as_scores
from ._checks import count_or_none, whole, whole_or_none
from ._features import Features, Wanted, view, wanted
from ._native import Placement, Player, Position, built_in_bots, is_a_program

BOTS: tuple[str, ...] = tuple(built_in_bots())
"""The names of the bots that come with Balok."""

LARGEST_FILE = 4 << 20
LARGEST_BATCH = 1 << 20

Picker: TypeAlias = Callable[[Position], Placement]
BotLike: TypeAlias = "Bot | str | os.PathLike[str] | Mapping[str, float] | Picker"


class Bot:
    """A player. Wherever one is wanted, its first argument will do by itself.

    That is a built-in name, a bot file or model, a command such as "python3 mine.py", a dict of
    weights, or a function that picks one of a position's placements. Or give `weights` or `priorities`, with any `features` by formula.

    >>> Bot("dellacherie")
    <Bot: dellacherie>
    >>> Bot(weights={"holes": -4, "rough": -0.2}, features={"rough": "sum(steps * steps)"})
    <Bot: weights>
    >>> Bot(priorities=["lines", "less holes"], name="mine")
    <Bot: mine>
    >>> Bot(lambda position: position.placements[0], name="leftmost")
    <Bot: leftmost>

    `nodes` is about how many placements `striker` looks at for a move. A program has `timeout_ms` to
    answer (2,000), and under modern rules `think_ms` before it is asked (50).
    """

    def __init__(
        self,
        source: BotLike | None = None,
        *,
        weights: Mapping[str, float] | None = None,
        priorities: Iterable[str] | None = None,
        features: Features = None,
        name: str | None = None,
        nodes: int | None = None,
        think_ms: int | None = None,
        timeout_ms: int | None = None,
    ) -> None:
        # A pandas Series is no `Mapping`, but will do as one.
        if hasattr(source, "items") and not callable(source) and weights is None:
            source, weights = None, cast(Mapping[str, float], source)
        given = sum(it is not None for it in (source, weights, priorities))
        if given != 1 or (features and source is not None):
            raise TypeError(
                "a bot is made of one of: a name, file or function; weights; priorities"
            )
        nodes = count_or_none("nodes", nodes)
        times = whole_or_none("think_ms", think_ms), count_or_none("timeout_ms", timeout_ms)
        recipe: tuple[Any, ...]
        if source is None:
            file = _bot_file(weights, priorities, wanted(features or {}))
            recipe = (
                "of_file",
                file.encode(),
                "weights" if priorities is None else "priorities",
                nodes,
            )
        elif isinstance(source, Bot):
            recipe, name = source._recipe, name or source.name
            if nodes is not None and recipe[0] in ("built_in", "of_file"):
                recipe = (*recipe[:-1], nodes)
        elif isinstance(source, str | os.PathLike) and _is_a_command(source):
            recipe = ("of_command", os.fspath(source), *times)
        elif isinstance(source, str) and (source in BOTS or not _looks_like_a_file(source)):
            recipe = ("built_in", source, nodes)
        elif isinstance(source, str | os.PathLike):
            recipe = ("of_file", _contents(Path(source)), Path(source).stem, nodes)
        elif callable(source):
            recipe = ("picking", source, name or _name_of(source))
        else:
            raise TypeError(f"a bot is a name, a file, weights or a function, not {source!r}")
        if times != (None, None) and (isinstance(source, Bot) or recipe[0] != "of_command"):
            raise TypeError("`think_ms` and `timeout_ms` go with a program's command")
        try:
            self.__setstate__({"version": 1, "recipe": recipe, "name": name})
        except ValueError as error:
            if recipe[0] == "of_file" and str(source).endswith((".py", ".java")):
                advice = 'for a program, give its command, such as "python3 mine.py"'
                raise ValueError(f"{source} is no bot file; {advice}") from None
            if source is not None:
                raise
            # The file was written here, so its line numbers would mean nothing.
            raise ValueError(re.sub(r"^line \d+, column \d+: ", "", str(error))) from None

    @classmethod
    def scoring(
        cls,
        function: Callable[[NDArray[Any]], ArrayLike],
        observation: Literal["features", "afterstates"] = "features",
        *,
        features: Features = None,
        name: str | None = None,
        batch: int | None = None,
    ) -> Bot:
        """A bot that plays the placement that a function scores highest, or the first such.

        The function gets an array with a row for each placement, and returns a number for each. A row
        is the `features` (by default the nine of `dt10`), or the board after the placement. Under
        modern rules "attack" and "holds" can be named too, and a board has its hidden rows. One
        call has the placements of many games. With `batch` each has just so many rows, of which the
        last may be zeros, so that a compiler such as JAX sees only one shape.

        >>> import balok
        >>> tidy = Bot.scoring(lambda rows: rows @ [-4, -1], features=["holes", "landing_height"])
        >>> balok.explain(["##..######"], "O", bot=tidy).choice
        <Placement: O, rotation 0, column 2>
        """
        if observation not in ("features", "afterstates"):
            raise ValueError(f'a function scores "features" or "afterstates", not {observation!r}')
        if not callable(function):
            raise TypeError(f"expected a function, not {function!r}")
        seen = view(observation, features)[1]
        columns = seen if observation == "features" else None
        bot, name = cls.__new__(cls), name or _name_of(function)
        if batch is not None:
            function = _InBatches(function, whole("batch", batch, 1, LARGEST_BATCH))
        bot.__setstate__(
            {"version": 1, "recipe": ("scoring", function, name, columns), "name": name}
        )
        return bot

    @classmethod
    def _of_file(cls, text: str, name: str) -> Bot:
        bot = cls.__new__(cls)
        bot.__setstate__(
            {"version": 1, "recipe": ("of_file", text.encode(), name, None), "name": name}
        )
        return bot

    def to_toml(self) -> str:
        """The bot as a file that the `balok` command and the web page read.

        >>> "holes = -4.0" in Bot({"holes": -4}).to_toml()
        True
        """
        file = self._player.to_toml()
        if file is None:
            raise ValueError(
                f"`{self.name}` is a function, a program or a model, and has no bot file"
            )
        return file

    def __repr__(self) -> str:
        return f"<Bot: {self.name}>"

    # A file's contents are in the recipe, so that a pickle works on a machine without that file.
    def __getstate__(self) -> dict[str, Any]:
        return {"version": 1, "recipe": self._recipe, "name": self.name}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] != 1:
            raise ValueError("this pickle of a bot needs a newer Balok")
        self._recipe: tuple[Any, ...] = state["recipe"]
        self._player: Player = getattr(Player, self._recipe[0])(*self._recipe[1:])
        self.name: str = state["name"] or self._player.name


class _InBatches:
    """A scoring function that is only ever given arrays of one shape. Pickles know it by this name."""

    def __init__(self, function: Callable[[NDArray[Any]], ArrayLike], rows: int) -> None:
        self.function, self.rows = function, rows

    def __call__(self, given: NDArray[Any]) -> NDArray[np.float64]:
        scores = []
        for start in range(0, len(given), self.rows):
            part = given[start : start + self.rows]
            batch = np.zeros((self.rows, *given.shape[1:]), given.dtype)
            batch[: len(part)] = part
            scores.append(as_scores(self.function(batch), self.rows, len(part)))
        return np.concatenate(scores)


def _is_a_command(source: str | os.PathLike[str]) -> bool:
    return (isinstance(source, str) or os.path.isfile(source)) and is_a_program(os.fspath(source))


def _name_of(function: object) -> str:
    return getattr(function, "__name__", type(function).__name__).strip("<>")


def _looks_like_a_file(name: str) -> bool:
    return any(mark in name for mark in "./\\") or Path(name).exists()


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        contents = file.read(LARGEST_FILE + 1)
    if len(contents) > LARGEST_FILE:
        raise ValueError(f"{path} is over the limit of 4 MiB; is it the right file?")
    return contents


def _bot_file(
    weights: Mapping[str, float] | None,
    priorities: Iterable[str] | None,
    features: Wanted,
) -> str:
    def quoted(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    lines = []
    if priorities is not None:
        order = priorities.split(",") if isinstance(priorities, str) else list(priorities)
        lines.append(f"priorities = {quoted(order)}")
    lines += [
        "[features]",
        *(f"{quoted(name)} = {quoted(text)}" for name, text in features if text is not None),
    ]
    if weights is not None:
        lines += ["[weights]", *(f"{quoted(name)} = {float(it)!r}" for name, it in weights.items())]
    return "\n".join(lines)
