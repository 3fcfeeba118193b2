"""A line that shows how far a long call has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

Progress: TypeAlias = bool | Callable[[int, int], object] | None

# A call that is over sooner shows nothing.
QUIET_SECONDS = 1.0
# After so long with nothing more done, the line gives its advice.
STALLED_SECONDS = 5.0


@contextmanager
def shown(
    progress: Progress, total: int, what: str, advice: str = ""
) -> Iterator[Callable[[int], object] | None]:
    """Gives the function that is to hear how much is done, if anyone wants to know."""
    if callable(progress):
        tell = progress
        yield lambda done: tell(done, total)
        tell(total, total)
        return
    if progress is None:
        progress = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    start, line = time.monotonic(), ""
    last_done, last_change = 0, 0.0

    def show(done: int) -> None:
        nonlocal line, last_done, last_change
        seconds = time.monotonic() - start
        if done != last_done:
            last_done, last_change = done, seconds
        now = f"{what}: {100 * done // total}%, {seconds:.0f} s"
        if advice and seconds - last_change > STALLED_SECONDS:
            now += f" ({advice})"
        now = now.ljust(len(line))
        if seconds > QUIET_SECONDS and now != line:
            line = now
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show if progress else None
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
