"""Turns Python's arguments into those of the native module."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import Literal, TypedDict

from . import _native


class RulesButKey(TypedDict, total=False):
    """The rules that `generate` takes under their own names. Its `key` is a phrase."""

    base: int
    zeros: Literal["single", "none", "any"]
    distinct: bool
    distinct_unknowns: bool
    digits: str
    exclusive: bool
    case_sensitive: bool
    blank: str
    literal: bool
    classes: str
    worked: bool
    decode: str
    solutions: int


class Rules(RulesButKey, total=False):
    """The rules that a puzzle may have in its brackets, as keywords."""

    key: str


def native_rules(rules: Mapping[str, object]) -> _native.Rules:
    for name in rules:
        if name not in Rules.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}; the rules are {', '.join(Rules.__annotations__)}")
    return _native.Rules([(name, str(value)) for name, value in rules.items() if value is not None])


def native_digits(digits: Mapping[str, int] | None) -> list[tuple[str, int]]:
    if digits is None:
        return []
    if not hasattr(digits, "items"):
        raise TypeError(f"expected a mapping such as {{'S': 9}}, not {type(digits).__name__}")
    for digit in digits.values():
        if not 0 <= operator.index(digit) < 36:
            raise ValueError(f"{digit} is not a digit in the puzzle's base")
    return list(digits.items())


def natural(name: str, number: int) -> int:
    """`number`, if it is one that the native module can count to."""
    if not 0 <= operator.index(number) < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {number}")
    return number


def optional_natural(name: str, number: int | None) -> int | None:
    return None if number is None else natural(name, number)
