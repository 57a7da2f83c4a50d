"""The examples in the docstrings, in the manual and in `examples/` do what they say."""

import doctest
import re
import runpy
from pathlib import Path

import verbal

PACKAGE = Path(__file__).parent.parent


def test_the_docstrings():
    runner = doctest.DocTestRunner()
    for owner in [verbal, verbal.Puzzle, verbal.Solution, verbal.count_all, verbal.generate]:
        finder = doctest.DocTestFinder(recurse=owner is not verbal)
        for example in finder.find(owner, module=False, globs=dict(vars(verbal))):
            runner.run(example)
    assert runner.tries > 0
    assert runner.failures == 0


def test_the_manual():
    manual = (PACKAGE.parent / "docs" / "bindings.md").read_text(encoding="utf-8")
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(sessions, {}, "manual", None, 0))
    assert results.attempted > 0
    assert results.failed == 0


def test_the_data_set(capsys):
    names = runpy.run_path(str(PACKAGE / "examples" / "data_set.py"))
    assert sorted(puzzle.explain().grade for _, puzzle in names["questions"]) == sorted(names["GRADES"] * 4)
    assert sorted(re.findall(r"(\d)/4", capsys.readouterr().out)) == ["3", "4", "4"]
