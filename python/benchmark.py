"""Times `verbal.count_all` beside the program and OR-Tools' CP-SAT, and checks that all three give the same counts.

The file has one sum in base 10 on each line, and `#` for comments. No word may start with 0.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ortools.sat.python import cp_model

import verbal

RUNS = 9


def by_package(sums: list[str], threads: int) -> list[int]:
    return verbal.count_all(sums, zeros="none", threads=threads)


def by_program(program: str, file: Path, threads: int) -> bytes:
    command = [program, "solve", "--count", "--json", "--zeros", "none", "--file", str(file)]
    finished = subprocess.run(command + (["--threads", str(threads)] if threads else []), stdout=subprocess.PIPE)
    # Status 1 only says that some puzzle has no solution.
    if finished.returncode > 1:
        finished.check_returncode()
    return finished.stdout


def by_cp_sat(text: str) -> int:
    """Counts on one thread, with one linear equation and the constraint that the letters differ."""
    left, result = text.upper().split("=")
    words = [(term.strip(), 1) for term in left.split("+")] + [(result.strip(), -1)]
    weights: Counter[str] = Counter()
    for word, sign in words:
        if not word.isalpha():
            raise ValueError(f"not a plain sum of words: {text}")
        for place, letter in enumerate(reversed(word)):
            weights[letter] += sign * 10**place
    initials = {word[0] for word, _ in words}

    model = cp_model.CpModel()
    digits = {letter: model.new_int_var(1 if letter in initials else 0, 9, letter) for letter in weights}
    model.add_all_different(digits.values())
    model.add(sum(weights[letter] * digit for letter, digit in digits.items()) == 0)

    class Tally(cp_model.CpSolverSolutionCallback):  # type: ignore[misc, unused-ignore]
        solutions = 0

        def on_solution_callback(self) -> None:
            self.solutions += 1

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    tally = Tally()
    if solver.solve(model, tally) not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise RuntimeError(f"CP-SAT did not finish {text}")
    return tally.solutions


def seconds(job: Callable[[], object], expected: object) -> float:
    start = time.perf_counter()
    answer = job()
    elapsed = time.perf_counter() - start
    if answer != expected:
        sys.exit("the answers differ")
    return elapsed


def compare_with_program(program: str, file: Path, sums: list[str], threads: int) -> None:
    printed = by_program(program, file, threads)
    counts = [json.loads(line)["count"] for line in printed.splitlines()]
    package_times = []
    program_times = []
    # They take turns, so that a change in the machine's load meets both.
    for _ in range(RUNS):
        package_times.append(seconds(partial(by_package, sums, threads), counts))
        program_times.append(seconds(partial(by_program, program, file, threads), printed))
    job = f"{len(sums):,} sums, {'one thread' if threads else 'all cores'}"
    print_row(job, statistics.median(package_times), "The program", statistics.median(program_times))


def compare_with_cp_sat(sums: list[str]) -> None:
    counts = by_package(sums, 1)
    ours = statistics.median(seconds(partial(by_package, sums, 1), counts) for _ in range(RUNS))
    theirs = seconds(lambda: [by_cp_sat(text) for text in sums], counts)
    print_row(f"{len(sums):,} sums, one thread", ours, "CP-SAT", theirs)


def print_row(job: str, ours: float, rival: str, theirs: float) -> None:
    print(f"| {job} | {ours * 1000:,.2f} ms | {rival} | {theirs * 1000:,.2f} ms | {theirs / ours:,.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the sums")
    parser.add_argument("--program", default="verbal", help="a release build of the program")
    parser.add_argument("--sample", type=int, default=100, help="how many sums CP-SAT gets, from all over the file")
    options = parser.parse_args()
    lines = (line.partition("#")[0].strip() for line in options.file.read_text(encoding="utf-8-sig").splitlines())
    sums = [line for line in lines if line]
    if not sums or options.sample < 1:
        parser.error("there is no sum to time")

    print("| Job | `count_all` | Against | Its time | Times as fast |\n|---|---:|---|---:|---:|")
    for threads in (1, 0):
        compare_with_program(options.program, options.file, sums, threads)
    compare_with_cp_sat(sums[:: max(1, len(sums) // options.sample)][: options.sample])


if __name__ == "__main__":
    main()
