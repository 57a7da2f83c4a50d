"""Makes a graded, balanced set of sums, and marks a list of answers to it."""

from collections import Counter

import verbal

GRADES = ["easy", "medium", "hard"]
PER_GRADE = 4

# Puzzles of one shape are the same but for their letters and their terms' order, so one in a training set would give
# away one in a test set. Shapes only differ within one call, so all the grades come from the same call.
questions = []
wanted = Counter(dict.fromkeys(GRADES, PER_GRADE))
for puzzle in verbal.generate(theme="animals", different_shapes=True, seed=1):
    grade = puzzle.explain().grade
    if wanted[grade] > 0:
        wanted[grade] -= 1
        questions.append((grade, puzzle))
    if not any(wanted.values()):
        break

# Put your students' or your model's answers here. These are right, except that the first lacks a digit.
answers = [dict(puzzle.solve() or {}) for _, puzzle in questions]
answers[0].popitem()

marks: Counter[str] = Counter()
for (grade, puzzle), answer in zip(questions, answers):
    try:
        check = puzzle.check(answer)
    except (TypeError, ValueError) as error:  # The answer has something other than the puzzle's letters and digits.
        remark = str(error)
    else:
        marks[grade] += check.is_solved
        remark = check.reason or ("Solved." if check.is_complete else "Right so far, but unfinished.")
    print(f"{grade:8}{puzzle!s:36}{remark}")

print(", ".join(f"{grade} {marks[grade]}/{PER_GRADE}" for grade in GRADES))
