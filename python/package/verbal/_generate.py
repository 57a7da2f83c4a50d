"""Makes new puzzles."""

from __future__ import annotations

import random
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from . import _native
from ._arguments import RulesButKey, native_rules, natural, optional_natural
from ._errors import PuzzleWarning
from ._puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack


def generate(
    words: str | Iterable[str] | Mapping[str, int] = (),
    *,
    theme: str | Iterable[str] = (),
    english: int | range | tuple[int, int] | None = None,
    kind: str | Iterable[str] = "sum",
    difficulty: str | None = None,
    beginner: bool = False,
    blanks: bool = False,
    shuffle: bool = False,
    seed: int | None = None,
    length: int | range | tuple[int, int] | None = None,
    key: str | Iterable[str] = (),
    secret: str | Iterable[str] = (),
    terms: int | range | tuple[int, int] = 2,
    result: str | None = None,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    repeat: bool = False,
    product: bool = False,
    doubly_true: bool = False,
    different_shapes: bool = False,
    limit: int | None = None,
    shard: tuple[int, int] = (1, 1),
    key_order: str | None = None,
    threads: int = 0,
    timeout: float | None = None,
    **rules: Unpack[RulesButKey],
) -> Iterator[Puzzle]:
    """Puzzles with exactly one solution, found as they are asked for. The keywords are those of `verbal generate`.

    Settings that make no sense raise `ValueError` at once. If there turn out to be no puzzles, a `PuzzleWarning` says
    why. Where a number may be a range, it may also be a pair that includes both ends.

    Args:
        words: A list of words, or the text of a file of them. "trois=3" gives a word a value, as {"trois": 3} does.
        theme: Add the words of this ready-made list, or of several.
        english: Add the English words for these numbers, with their values.
        kind: The figure to set, such as "long-division", or several that take turns.
        difficulty: Keep only the puzzles that `explain` gives this grade.
        beginner: Keep only easy puzzles in which every step reads one column or row, with no cases.
        blanks: Hide digits instead of lettering them, as in ?7 + 2? = 63. It uses no words.
        shuffle: Draw varied puzzles from all over the list.
        seed: Shuffle in the way that this number stands for.
        length: Take only words of these lengths.
        key: Have the digits spell this phrase, or each of several in turn.
        secret: Have each puzzle carry this word to decode, or each of several in turn.
        terms: How many words are on the left.
        result: The word on the right.
        include: Words that every puzzle must have.
        exclude: Words that no puzzle may have.
        repeat: Let a term recur.
        product: Short for `kind="product"`.
        doubly_true: Keep only the puzzles that also hold for the words' values.
        different_shapes: Never give two puzzles that differ only in the letters' names or the terms' order.
        limit: Stop after so many puzzles.
        shard: Do only part K, counting from 1, of the job split into N parts: (K, N).
        key_order: The rule `key`. The other rules have their own names.
        threads: How many threads to use, or one for each core if 0.
        timeout: Raise `TimeoutError` so many seconds after this call.

    >>> list(generate(["send", "more", "money", "please"], result="money"))
    [Puzzle('send + more = money')]
    """
    if product and kind != "sum":
        raise ValueError('product=True is short for kind="product"; give only one of them')
    if rules.get("solutions") not in (None, 1):
        raise ValueError("generate only makes puzzles with exactly one solution")
    if shuffle and seed is None:
        seed = random.getrandbits(64)
    if isinstance(words, Mapping):
        words = [f"{word}={value}" for word, value in words.items()]
    options = {
        "themes": _listed(theme),
        "english": None if english is None else _ends("english", english),
        "kinds": ["product"] if product else _listed(kind),
        "difficulty": difficulty,
        "beginner": bool(beginner),
        "blanks": bool(blanks),
        "seed": optional_natural("seed", seed),
        "length": None if length is None else _ends("length", length),
        "keys": _listed(key),
        "secrets": _listed(secret),
        "terms": _ends("terms", terms),
        "result": result,
        "include": _listed(include),
        "exclude": _listed(exclude),
        "repeat": bool(repeat),
        "doubly_true": bool(doubly_true),
        "different_shapes": bool(different_shapes),
        "limit": optional_natural("limit", limit),
        "shard": _pair("shard", shard),
        "threads": natural("threads", threads),
        "timeout": timeout,
    }
    batches = _native.Batches("\n".join(_listed(words)), native_rules({**rules, "key": key_order}), options)
    if skipped := batches.skipped:
        message = f"entries that are not words were skipped: {len(skipped)}, starting with {skipped[0]!r}"
        warnings.warn(message, PuzzleWarning, stacklevel=2)
    if left_out := batches.words_left_out():
        message = f"words with no value, or with a digit outside the base, were skipped: {left_out}"
        warnings.warn(message, PuzzleWarning, stacklevel=2)
    return _puzzles(batches)


def _puzzles(batches: _native.Batches) -> Iterator[Puzzle]:
    for batch in iter(batches.next, None):
        yield from map(Puzzle._of, batch)
    for remark in batches.remarks():
        warnings.warn(remark, PuzzleWarning, stacklevel=2)


def _listed(one_or_several: str | Iterable[str]) -> list[str]:
    return [one_or_several] if isinstance(one_or_several, str) else list(one_or_several)


def _ends(name: str, numbers: int | range | tuple[int, int]) -> tuple[int, int]:
    """The first and the last of `numbers`."""
    if isinstance(numbers, range):
        if numbers.step != 1 or not numbers:
            raise ValueError(f"{name} must be a range with a step of 1 that is not empty, not {numbers}")
        numbers = (numbers[0], numbers[-1])
    return _pair(name, numbers if isinstance(numbers, Iterable) else (numbers, numbers))


def _pair(name: str, numbers: tuple[int, int]) -> tuple[int, int]:
    if isinstance(numbers, str) or len(numbers) != 2:
        raise TypeError(f"{name} takes a pair of numbers such as (2, 3), not {numbers!r}")
    return natural(name, numbers[0]), natural(name, numbers[1])
