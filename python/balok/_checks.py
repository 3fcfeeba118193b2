"""Checks on numbers, with errors that name the argument."""

import math
import operator
from typing import SupportsIndex

LARGEST = 2**64 - 1


def whole(name: str, value: SupportsIndex | float, least: int = 0, most: int = LARGEST) -> int:
    """A whole number, which may be written as `1e6`."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, float) or not hasattr(value, "__index__"):
        raise TypeError(f"`{name}` must be a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"`{name}` must be from {least} to {most}, not {number}")
    return number


def whole_or_none(
    name: str, value: SupportsIndex | float | None, least: int = 0, most: int = LARGEST
) -> int | None:
    return None if value is None else whole(name, value, least, most)


def count_or_none(name: str, value: SupportsIndex | float | None) -> int | None:
    return whole_or_none(name, value, 1)


def time_limit(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise ValueError(f"`seconds` must be a number above 0, not {seconds!r}")
    return float(seconds)
