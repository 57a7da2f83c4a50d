"""Makes a graded, balanced set of sums, and marks a list of answers to it."""

from collections import Counter

import verbal

GRADES = ["easy", "medium", "hard"]
PER_GRADE = 4

# Puzzles of one shape are the same but for their letters, so one in a training set would give away one in a test set.
questions = [
    (grade, puzzle)
    for grade in GRADES
    for puzzle in verbal.generate(theme="animals", difficulty=grade, different_shapes=True, seed=1, limit=PER_GRADE)
]

# Put your students' or your model's answers here. These are right, except that the first lacks a digit.
answers = [dict(puzzle.solve() or {}) for _, puzzle in questions]
answers[0].popitem()

marks: Counter[str] = Counter()
for (grade, puzzle), answer in zip(questions, answers):
    try:
        reason = puzzle.check(answer).reason
    except ValueError as error:  # The answer has a letter or a digit that the puzzle lacks.
        reason = str(error)
    marks[grade] += reason is None
    print(f"{grade:8}{puzzle!s:36}{reason or 'Right.'}")

print(", ".join(f"{grade} {marks[grade]}/{PER_GRADE}" for grade in GRADES))
