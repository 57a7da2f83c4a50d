"""Reading, solving, checking and explaining."""

import copy
import pickle
from fractions import Fraction

import pytest

import verbal
from verbal import Puzzle

FOUR = Puzzle("TWO + TWO = FOUR")


def test_counts_take_givens_and_a_limit():
    assert FOUR.count() == 7
    assert FOUR.count(given={"T": 7}, timeout=60.0) == 2
    assert FOUR.count({"t": 1}) == 0
    assert FOUR.count(limit=2, timeout=float("inf")) == 2


def test_every_rule_is_a_keyword():
    rules = {
        "base": 12,
        "zeros": "any",
        "distinct": False,
        "distinct_unknowns": True,
        "digits": "0-8",
        "exclusive": True,
        "case_sensitive": True,
        "blank": "_",
        "literal": True,
        "classes": "O=135",
        "worked": True,
        "key": "0-9",
        "decode": "12",
        "solutions": 3,
    }
    for name, value in rules.items():
        in_brackets = f'AB + O = CD [{name} = "{value}"]'
        assert Puzzle("AB + O = CD", **{name: value}) == Puzzle(in_brackets) != Puzzle("AB + O = CD")
    with pytest.raises(TypeError, match="'bass'"):
        Puzzle("A < B", bass=8)
    with pytest.raises(verbal.ParseError, match="2 to 36"):
        Puzzle("A < B", base=1)


def test_a_parse_error_has_its_place():
    with pytest.raises(ValueError) as caught:
        Puzzle("A < B\nÄÖ + = C")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.line, error.column) == (verbal.ParseError, 2, 6)
    assert "ÄÖ + = C" in str(error)


def test_a_doubt_is_a_warning_but_only_once():
    with pytest.warns(verbal.PuzzleWarning, match="likelier") as caught:
        puzzle = Puzzle("A!=BC")
    assert caught[0].filename == __file__
    assert copy.deepcopy(puzzle) == puzzle
    with pytest.warns(verbal.PuzzleWarning, match="`base`"):
        assert Puzzle("A < B [base = 3]", base=4).base == 3


def test_a_solution_is_a_mapping():
    solution = Puzzle("?A + 7 = 2B; B = 1").solve()
    assert solution == {"A": 4, "B": 1, "?1": 1}
    assert (solution["a"], solution.get("Z"), solution.get(0), solution.value("2B")) == (4, None, None, 21)
    assert solution.value("A" * 50) == int("4" * 50)
    with pytest.raises(KeyError):
        solution.value("AZ")
    assert Puzzle("A + A = A1").solve() is None


def test_a_solution_with_no_letters_is_true():
    assert Puzzle("1 + 1 = 2").solve()


def test_names_are_read_as_the_text_is():
    accented = "E\N{COMBINING ACUTE ACCENT}"
    puzzle = Puzzle(f"{accented} + ? = 3")
    solution = puzzle.solve({accented: 1})
    assert (solution[accented], solution.value(accented * 2), solution["?"]) == (1, 11, 2)
    assert FOUR.count({"\N{FULLWIDTH LATIN CAPITAL LETTER T}": 7}) == 2
    with pytest.raises(ValueError, match="twice"):
        puzzle.count({"?": 1, "?1": 2})


@pytest.mark.parametrize(
    ("goal", "value"),
    [
        ("OUT", 102),
        ("O - T / G * 7", Fraction(-3, 4)),
        ("T, G", (2, 8)),
        ("T / U", None),
        ("T * 10 ^ 4500", 2 * 10**4500),
    ],
    ids=range(5),
)
def test_a_solution_has_the_value_that_is_sought(goal, value):
    solution = Puzzle(f"TO + GO = OUT; find {goal}").solve()
    assert (solution.sought, type(solution.sought), solution.objective) == (value, type(value), None)


def test_a_solution_has_the_value_of_the_objective():
    solution = pickle.loads(pickle.dumps(Puzzle("TWO + TWO = FOUR; maximize FOUR").solve()))
    assert (solution.objective, solution.sought) == (1876, None)


def test_a_solution_spells_its_key():
    solution = Puzzle("TO + GO = OUT", key="0-9", decode="812").solve()
    assert (solution.key, solution.decoded) == ("UOT_____G_", "GOT")


def test_solutions_are_lazy_and_different():
    assert len(set(FOUR.solutions())) == 7
    assert list(FOUR.solutions(limit=3)) == list(FOUR.solutions())[:3]
    assert list(FOUR.solutions(limit=0)) == []
    assert next(Puzzle("ABCDEFGHIJKLMNOPQRST > 0", base=36).solutions())


@pytest.mark.parametrize(
    ("answer", "flags", "reason"),
    [
        ({"T": 7, "W": 3, "O": 4, "F": 1, "U": 6, "R": 8}, (True, True, True), None),
        ({"T": 7, "W": 3}, (True, False, False), None),
        ({"T": 1}, (False, False, False), "No solution has all of these digits."),
        ({"T": 0}, (False, False, False), "T cannot be 0, because it starts a number."),
    ],
)
def test_a_check_says_why(answer, flags, reason):
    check = FOUR.check(answer)
    assert ((check.is_right, check.is_complete, check.is_solved), check.reason) == (flags, reason)
    assert bool(check) == check.is_solved


def test_none_is_no_answer():
    with pytest.raises(TypeError):
        FOUR.check(None)


def test_a_check_names_the_column_that_fails():
    check = FOUR.check({"T": 7, "W": 3, "O": 4, "F": 1, "U": 6, "R": 9})
    assert check.is_complete and not check.is_right
    assert check.reason.startswith("Column 1")


def test_an_explanation_has_a_grade_and_steps():
    explanation = Puzzle("TO + GO = OUT").explain()
    assert (explanation.grade, explanation.is_complete) == ("easy", True)
    assert explanation.steps[0].leaves["O"] == [1]
    assert explanation.steps[-1].solution == {"T": 2, "O": 1, "G": 8, "U": 0}
    assert str(explanation).startswith(f"1. {explanation.steps[0]}")
    assert any(case.steps for step in FOUR.explain().steps for case in step.cases)


def test_hints_lead_to_a_solution():
    puzzle = Puzzle("SEND + MORE = MONEY")
    digits = {}
    while (hint := puzzle.hint(digits)).kind == "next":
        digits.update(hint.digits)
    assert (hint.kind, digits) == ("solved", puzzle.solve())
    assert puzzle.hint({"M": 2}).kind == "mistake"


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_everything_is_pickled_under_public_names(protocol):
    puzzle = Puzzle("  AB\n+  ?\n----\n BCC", base=8)
    for thing in [puzzle, puzzle.solve(), FOUR.check({}), FOUR.explain(), FOUR.hint()]:
        stored = pickle.dumps(thing, protocol)
        restored = pickle.loads(stored)
        assert (restored, str(restored)) == (thing, str(thing))
        assert b"verbal._" not in stored


def test_a_notebook_shows_the_drawing_as_text():
    assert Puzzle("TO + GO = OUT").solve()._repr_html_() == "<pre>  21\n+ 81\n----\n 102</pre>"
    assert Puzzle("A < B")._repr_html_() == "<pre>A &lt; B</pre>"


@pytest.mark.parametrize("method", ["count", "solve", "solutions", "check", "explain", "hint"])
@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"Z": 1}, ValueError),
        ({"TW": 1}, ValueError),
        ({"?1": 1}, ValueError),
        ({"\ud800": 1}, ValueError),
        ({"T": 10}, ValueError),
        ({"T": -1}, ValueError),
        ({"T": 2**70}, ValueError),
        ({"T": "7"}, TypeError),
        ({7: 7}, TypeError),
        ("T=7", TypeError),
    ],
)
def test_faulty_digits_raise(method, given, error):
    with pytest.raises(error):
        getattr(FOUR, method)(given)


@pytest.mark.parametrize("text", ["", "\0", "\ud800", "(" * 100_000, "A = 9 ^ 9 ^ 9 ^ 9 +"], ids=range(5))
def test_faulty_texts_raise(text):
    with pytest.raises(ValueError):
        Puzzle(text)


def test_count_all_keeps_the_order():
    texts = [f"A < {n}" for n in range(10)] * 30
    assert verbal.count_all(iter(texts)) == list(range(10)) * 30
    assert verbal.count_all(["A > 0", Puzzle("A > 0")], base=4, threads=1) == [3, 9]
    assert verbal.count_all([]) == []


def test_count_all_names_the_first_fault():
    with pytest.raises(verbal.ParseError, match=r"^texts\[200\]: "):
        verbal.count_all(["A < B"] * 200 + ["A +"] * 200)
    with pytest.warns(verbal.PuzzleWarning, match=r"^texts\[1\]: "):
        verbal.count_all(["A < B", "A!=BC"])
    with pytest.raises(TypeError):
        verbal.count_all("A < B")
    with pytest.raises(TypeError, match="not bytes"):
        verbal.count_all([b"A < B"])
