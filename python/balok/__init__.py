"""A falling-block game and engine that shows its reasoning.

>>> import balok
>>> balok.explain(["####..####"], "O").reason
'Column 4 completes one row, and column 0 completes none.'
>>> balok.simulate("priority", size="10x10", games=100).interval[0] > 20
True

With Gymnasium installed, importing this registers `balok/Classic-v0`, `balok/Modern-v0` and
`balok/Tetrio-v0`.
"""

from importlib.util import find_spec as _find_spec

from ._bots import BOTS, Bot
from ._diagnosis import Diagnosis, Ending, Example, Habit, Suggestion, diagnose
from ._expert import expert_games
from ._features import FEATURES
from ._lab import estimate, explain, match, pieces, simulate
from ._native import VERSION as _VERSION
from ._native import Attempt, Board, Decision, Figure, Placement, Position, Searched, Solution
from ._population import evaluate
from ._replays import Game, Move, Review, Verdict, play, read_replay
from ._results import Comparison, Difference, Estimate, Estimates, MatchResult, Report
from ._solving import solve

__version__: str = _VERSION

__all__ = [
    "BOTS",
    "FEATURES",
    "Attempt",
    "Board",
    "Bot",
    "Comparison",
    "Decision",
    "Diagnosis",
    "Difference",
    "Ending",
    "Estimate",
    "Estimates",
    "Example",
    "Figure",
    "Game",
    "Habit",
    "MatchResult",
    "Move",
    "Placement",
    "Position",
    "Report",
    "Review",
    "Searched",
    "Solution",
    "Suggestion",
    "Verdict",
    "diagnose",
    "estimate",
    "evaluate",
    "expert_games",
    "explain",
    "match",
    "pieces",
    "play",
    "read_replay",
    "simulate",
    "solve",
]

if _find_spec("gymnasium"):
    from .envs import _register

    _register()
