"""Solves, explains and sets verbal arithmetic: puzzles in which each letter stands for a different digit.

>>> import verbal
>>> print(verbal.Puzzle("SEND + MORE = MONEY").solve())
9567 + 1085 = 10652

Every search releases the interpreter's lock, and stops on Ctrl-C.
"""

from ._errors import ParseError, PuzzleWarning
from ._generate import generate
from ._native import VERSION as _VERSION
from ._puzzle import Puzzle, Solution, count_all
from ._results import Case, Check, Explanation, Hint, Step
from ._sheet import sheet

__version__ = _VERSION

__all__ = [
    "Case",
    "Check",
    "Explanation",
    "Hint",
    "ParseError",
    "Puzzle",
    "PuzzleWarning",
    "Solution",
    "Step",
    "count_all",
    "generate",
    "sheet",
]

# Pickles and tracebacks then name `verbal.Puzzle`, which stays, and not a private module, which may not.
for _name in __all__:
    globals()[_name].__module__ = __name__
