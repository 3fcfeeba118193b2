"""Features, as users name them."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ._native import built_in_features

FEATURES: tuple[str, ...] = tuple(built_in_features())
"""The names of the built-in features."""

USUAL = (
    "landing_height",
    "eroded_cells",
    "row_transitions",
    "column_transitions",
    "holes",
    "wells",
    "hole_depth",
    "rows_with_holes",
    "diversity",
)
"""Those of the strongest published bots."""

Features: TypeAlias = Iterable[str] | Mapping[str, str] | None
Wanted: TypeAlias = list[tuple[str, str | None]]


def wanted(features: Features) -> Wanted:
    """Each feature's name, with its formula unless it is built in.

    >>> wanted(["holes", "rough = sum(steps * steps)"])
    [('holes', None), ('rough', 'sum(steps * steps)')]
    """
    if isinstance(features, str):
        features = [features]
    if isinstance(features, Mapping):
        return [(name, None if name == formula else formula) for name, formula in features.items()]
    parts = (feature.partition("=") for feature in (USUAL if features is None else features))
    return [(name.strip(), formula.strip() if sign else None) for name, sign, formula in parts]


def view(
    observation: str, features: Features, preview: int | None = None
) -> tuple[str, Wanted, bool]:
    """What a learner has asked to see."""
    if features is not None and observation in ("board", "afterstates"):
        raise ValueError('`features` are seen only with `observation="features"`')
    return observation, wanted(features), preview is not None
