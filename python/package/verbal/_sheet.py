"""Worksheets."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from . import _native
from ._arguments import Rules, native_rules, natural
from ._errors import ParseError, PuzzleWarning
from ._puzzle import Puzzle, _native_puzzle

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
    reader = native_rules(rules)
    natives = []
    for index, puzzle in enumerate(puzzles):
        try:
            native, doubts = reader.parse(puzzle) if isinstance(puzzle, str) else (_native_puzzle(puzzle), [])
        except ParseError as error:
            raise ParseError(f"puzzles[{index}]: {error}", error.line, error.column) from None
        for doubt in doubts:
            warnings.warn(f"puzzles[{index}]: {doubt}", PuzzleWarning, stacklevel=2)
        natives.append(native)
    if not natives:
        raise ValueError("there is no puzzle to put on the sheet")
    options = {
        "title": title,
        "instructions": instructions,
        "reveal": natural("reveal", reveal),
        "explain": bool(explain),
        "part": part,
        "timeout": timeout,
    }
    return _native.sheet(natives, options)
