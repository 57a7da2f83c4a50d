"""Puzzles and their solutions."""

from __future__ import annotations

import html
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from . import _native
from ._arguments import Rules, native_digits, native_rules, natural, optional_natural
from ._errors import PuzzleWarning
from ._results import Check, Explanation, Hint, Value, read_explanation, read_hint, read_value

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Puzzle:
    """A puzzle, read from a line or from a layout as on paper.

    Every rule is a keyword: `base`, `zeros`, `distinct`, `digits` and so on. A faulty text raises `ParseError`, and
    one that was probably meant as another puzzle gives a `PuzzleWarning`. `str()` gives the text with its rules, by
    which puzzles are also compared, hashed and pickled.

    `given` maps letters to their digits, with "?1" for the first unknown digit. A wrong digit leaves no solution, but
    a letter or a digit that the puzzle lacks raises `ValueError`. Past `timeout` seconds, a method raises
    `TimeoutError`.

    >>> puzzle = Puzzle("TWO + TWO = FOUR", base=10)
    >>> puzzle.count(), puzzle.count(given={"T": 7})
    (7, 2)
    """

    __slots__ = ("_native",)

    def __init__(self, text: str, **rules: Unpack[Rules]) -> None:
        self._native, doubts = native_rules(rules).parse(text)
        for doubt in doubts:
            warnings.warn(doubt, PuzzleWarning, stacklevel=2)

    @classmethod
    def _of(cls, native: _native.Puzzle) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._native = native
        return puzzle

    @property
    def letters(self) -> list[str]:
        """The letters, in order of first appearance."""
        return self._native.letters()

    @property
    def base(self) -> int:
        """The base, from 2 to 36."""
        return self._native.base()

    def drawing(self) -> str:
        """The puzzle set out as on paper."""
        return self._native.drawing()

    def count(
        self, given: Mapping[str, int] | None = None, *, limit: int | None = None, timeout: float | None = None
    ) -> int:
        """The number of solutions, up to `limit`. A limit of 2 is enough to tell whether the solution is unique."""
        return self._native.count(native_digits(given), optional_natural("limit", limit), timeout)

    def solve(self, given: Mapping[str, int] | None = None, *, timeout: float | None = None) -> Solution | None:
        """The first solution, or None if there is none."""
        found = self._native.solve(native_digits(given), timeout)
        return None if found is None else Solution(self, found)

    def solutions(
        self, given: Mapping[str, int] | None = None, *, limit: int | None = None, timeout: float | None = None
    ) -> Iterator[Solution]:
        """Up to `limit` solutions, lazily: the search keeps only a little ahead, and ends with the iterator.

        The timeout counts from this call.
        """
        search = self._native.solutions(native_digits(given), optional_natural("limit", limit), timeout)
        return (Solution(self, found) for found in iter(search.next, None))

    def check(self, answer: Mapping[str, int], *, timeout: float | None = None) -> Check:
        """Whether `answer`, which is like `given`, is right so far and complete, and why it is wrong.

        >>> Puzzle("TO + GO = OUT").check({"T": 2, "O": 2}).reason
        'T and O cannot both be 2.'
        """
        if answer is None:
            raise TypeError("expected a mapping such as {'S': 9}, not None")
        is_complete, reason = self._native.check(native_digits(answer), timeout)
        return Check(is_right=reason is None, is_complete=is_complete, reason=reason)

    def explain(self, given: Mapping[str, int] | None = None, *, timeout: float | None = None) -> Explanation:
        """How a person would solve it, step by step, and how hard that is."""
        return read_explanation(*self._native.explain(native_digits(given), timeout))

    def hint(self, given: Mapping[str, int] | None = None, *, timeout: float | None = None) -> Hint:
        """The next digit that follows from the given ones, or else what is wrong with them.

        >>> Puzzle("TO + GO = OUT").hint({"O": 1}).digits
        {'T': 2}
        """
        return read_hint(*self._native.hint(native_digits(given), timeout))

    def __str__(self) -> str:
        return str(self._native)

    def __repr__(self) -> str:
        return f"Puzzle({str(self)!r})"

    def _repr_html_(self) -> str:
        return _preformatted(self.drawing())

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> str:
        return str(self)

    def __setstate__(self, text: str) -> None:
        self._native, _doubts = native_rules({}).parse(text)


class Solution(Mapping[str, int]):
    """A mapping from each letter to its digit, with "?1" for the first unknown digit. A puzzle's methods make it.

    Look-ups ignore case unless the puzzle is case-sensitive. `str()` gives the puzzle with its digits filled in.

    >>> solution = Puzzle("TO + GO = OUT").solve()
    >>> solution["T"], solution.value("OUT"), str(solution)
    (2, 102, '21 + 81 = 102')
    """

    __slots__ = ("_native", "_puzzle")

    def __init__(self, puzzle: Puzzle, native: _native.Solution) -> None:
        self._puzzle = puzzle
        self._native = native

    def value(self, word: str) -> int:
        """The number that `word` spells. It raises `KeyError` unless that has only digits and the puzzle's letters."""
        digits = self._native.spelled_by(word)
        if digits is None:
            raise KeyError(word)
        value = 0
        for digit in digits:
            value = value * self._puzzle.base + digit
        return value

    @property
    def sought(self) -> Value | None:
        """The value of the expression after `find`, or None if the puzzle has none or it has no value here.

        It is exact: an `int` or a `Fraction`, or a tuple of them for a list such as `find A, B`.

        >>> Puzzle("TO + GO = OUT; find T / G").solve().sought
        Fraction(1, 4)
        """
        return read_value(self._puzzle._native.sought_in(self._native))

    @property
    def objective(self) -> Value | None:
        """The value of the expression after `maximize` or `minimize`, or None if the puzzle has neither."""
        return read_value(self._puzzle._native.objective_in(self._native))

    @property
    def key(self) -> str | None:
        """The letters in the order of their digits, if the puzzle has the rule `key`."""
        return self._native.key()

    @property
    def decoded(self) -> str | None:
        """The letters that the digits of the rule `decode` spell, if the puzzle has that rule."""
        return self._native.decoded()

    def drawing(self) -> str:
        """The puzzle set out as on paper, with these digits filled in."""
        return self._native.drawing()

    def __getitem__(self, name: str) -> int:
        digit = self._native.digit(name) if isinstance(name, str) else None
        if digit is None:
            raise KeyError(name)
        return digit

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.names())

    def __len__(self) -> int:
        return len(self._native.names())

    def __bool__(self) -> bool:
        # A puzzle with no letters has an empty solution, which `if puzzle.solve():` must not take for none.
        return True

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __str__(self) -> str:
        return str(self._native)

    def __repr__(self) -> str:
        return f"Solution({dict(self)!r})"

    def _repr_html_(self) -> str:
        return _preformatted(self.drawing())

    def __getstate__(self) -> tuple[Puzzle, dict[str, int]]:
        return self._puzzle, dict(self)

    def __setstate__(self, state: tuple[Puzzle, dict[str, int]]) -> None:
        self._puzzle, digits = state
        found = self._puzzle._native.solve(native_digits(digits), None)
        if found is None:
            raise ValueError("the stored digits do not solve their puzzle")
        self._native = found


def count_all(
    texts: Iterable[str | Puzzle], *, threads: int = 0, timeout: float | None = None, **rules: Unpack[Rules]
) -> list[int]:
    """The number of solutions of each puzzle, in order. The rules apply to those that are texts.

    It uses so many `threads`, or one for each core if 0, and `timeout` is for the whole list. The first faulty text
    raises a `ParseError` that gives its index.

    >>> count_all(["SEND + MORE = MONEY", "TWO + TWO = FOUR"])
    [1, 7]
    """
    if isinstance(texts, str):
        raise TypeError("expected a list of puzzles, not one string")
    items = [text if isinstance(text, str) else _native_puzzle(text) for text in texts]
    counts, doubts = _native.count_all(items, native_rules(rules), natural("threads", threads), timeout)
    for doubt in doubts:
        warnings.warn(doubt, PuzzleWarning, stacklevel=2)
    return counts


def _native_puzzle(puzzle: Puzzle) -> _native.Puzzle:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected a text or a Puzzle, not {type(puzzle).__name__}")
    return puzzle._native


def _preformatted(text: str) -> str:
    return f"<pre>{html.escape(text)}</pre>"
