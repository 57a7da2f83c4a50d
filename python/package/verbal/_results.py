"""What is said of an answer or of a puzzle. Explanations and hints have the fields of the program's JSON."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any, Union

Number = Union[int, Fraction]
Value = Union[Number, tuple[Number, ...]]


@dataclass(frozen=True)
class Check:
    """What is said of some digits as an answer. It is true if they solve the puzzle."""

    is_right: bool
    """Some solution has them all. An unfinished answer can be right, so mark answers by `is_solved`."""
    is_complete: bool
    """Every letter and unknown digit has a digit, right or wrong."""
    reason: str | None
    """Why they are wrong, or None if they are right so far."""

    @property
    def is_solved(self) -> bool:
        """They are a solution: both right and complete."""
        return self.is_right and self.is_complete

    def __bool__(self) -> bool:
        return self.is_solved


@dataclass(frozen=True)
class Step:
    """One step of an argument. `str()` gives its text."""

    rule: str
    """The kind of reasoning."""
    text: str
    columns: list[int]
    """The columns that it reads, counting from 1 at the right."""
    leaves: dict[str, list[int]]
    """The digits that it leaves open, for each letter, unknown digit or carry that it narrows."""
    contradiction: bool
    """It ends this line of the argument."""
    cases: list[Case]
    """The cases that it follows to their ends."""
    solution: dict[str, int] | None
    """Every digit, if it reaches a solution."""
    table: list[list[str]] | None
    """The table that its text leads into, if any: the headings, and then each row."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Case:
    """A supposition, and the steps that follow from it."""

    text: str
    suppose: dict[str, list[int]]
    steps: list[Step]


@dataclass(frozen=True)
class Explanation:
    """How a person would solve a puzzle. `str()` gives the numbered steps and the summary."""

    grade: str
    """How hard it is: "easy", "medium", "hard" or "fiendish"."""
    score: int
    """How hard it is, as a number."""
    is_complete: bool
    """The argument goes to the end. With many solutions or very many words, it stops short."""
    summary: str
    steps: list[Step] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """The next digit that a player can find, or their mistake. `str()` gives it in full, with its steps."""

    kind: str
    """One of "next", "mistake", "solved", "no solution" and "guess"."""
    look: str
    """The weakest hint: where to look."""
    notice: str
    """What to notice there."""
    digit: str
    """The strongest hint."""
    digits: dict[str, int]
    """The next digit, or those of the player's that are at fault."""
    columns: list[int]
    """The columns to look at, counting from 1 at the right."""
    steps: list[Step] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def read_value(fractions: list[tuple[str, str]] | None) -> Value | None:
    if fractions is None:
        return None
    numbers = tuple(_read_number(numerator, denominator) for numerator, denominator in fractions)
    return numbers[0] if len(numbers) == 1 else numbers


def _read_number(numerator: str, denominator: str) -> Number:
    # `int` refuses a text of thousands of digits, and `Decimal` does not.
    number = Fraction(int(Decimal(numerator)), int(Decimal(denominator)))
    return number.numerator if number.denominator == 1 else number


def read_explanation(as_json: str, text: str) -> Explanation:
    fields = json.loads(as_json)
    return Explanation(
        grade=fields["difficulty"]["grade"],
        score=fields["difficulty"]["score"],
        is_complete=fields["complete"],
        summary=fields["summary"],
        steps=_read_steps(fields),
        text=text,
    )


def read_hint(as_json: str, text: str) -> Hint:
    fields = json.loads(as_json)
    return Hint(
        kind=fields["kind"],
        look=fields["look"],
        notice=fields["notice"],
        digit=fields["digit"],
        digits=fields["digits"],
        columns=fields["columns"],
        steps=_read_steps(fields),
        text=text,
    )


def _read_steps(owner: dict[str, Any]) -> list[Step]:
    return [
        Step(
            rule=step["rule"],
            text=step["text"],
            columns=step.get("columns", []),
            leaves=step.get("leaves", {}),
            contradiction=step.get("contradiction", False),
            cases=[Case(case["text"], case["suppose"], _read_steps(case)) for case in step.get("cases", [])],
            solution=step.get("solution"),
            table=[step["table"]["headings"], *step["table"]["rows"]] if "table" in step else None,
        )
        for step in owner["steps"]
    ]
