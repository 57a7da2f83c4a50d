"""Worksheets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from . import _native
from ._arguments import Rules, native_rules, natural
from ._puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack


def sheet(
    puzzles: Iterable[Puzzle | str],
    *,
    title: str | None = None,
    instructions: str | None = None,
    reveal: int = 0,
    explain: bool = False,
    part: Literal["both", "questions", "answers"] = "both",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> str:
    """A worksheet and its answer key, as one HTML document to print. Save it as UTF-8.

    Each puzzle must have exactly one solution, or this raises `ValueError`. The rules apply to those that are texts.

    Args:
        title: The heading.
        instructions: Your own words, in place of the English ones.
        reveal: Fill in so many letters of each puzzle: those that help most.
        explain: Give the steps in the answer key.
        part: Give only the "questions", or only the "answers".
        timeout: Raise `TimeoutError` after so many seconds.
    """
    if isinstance(puzzles, str):
        raise TypeError("expected a list of puzzles, not one string")
    # A misspelt keyword is an error even if no text is read under it.
    native_rules(rules)
    natives = [(puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle, **rules))._native for puzzle in puzzles]
    if not natives:
        raise ValueError("there is no puzzle to put on the sheet")
    options = {
        "title": title,
        "instructions": instructions,
        "reveal": natural("reveal", reveal),
        "explain": explain,
        "part": part,
        "timeout": timeout,
    }
    return _native.sheet(natives, options)
