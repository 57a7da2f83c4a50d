"""`generate` and `sheet`."""

import pytest

import verbal

WORDS = ["send", "more", "money", "to", "go", "out"]


def texts(*words, **options):
    return [str(puzzle) for puzzle in verbal.generate(*words, **options)]


def test_words_are_a_list_or_a_text():
    assert "send + more = money" in texts(WORDS)
    assert texts(WORDS) == texts("send, more, money\r\nto go out  # and no more")


def test_a_mapping_gives_words_their_values():
    values = {"un": 1, "neuf": 9, "onze": 11}
    assert texts(values, doubly_true=True, repeat=1, terms=3) == ["un + un + neuf = onze"]


@pytest.mark.parametrize("option", ["terms", "length", "english", "shard"])
def test_a_pair_is_not_a_text(option):
    with pytest.raises(TypeError, match=option):
        verbal.generate(WORDS, **{option: "2..3"})


def test_options_narrow_the_puzzles():
    assert texts(WORDS, result="money", include="send") == ["send + more = money"]
    assert texts(WORDS, length=range(2, 4)) == texts(WORDS, length=(2, 3)) == texts(WORDS, exclude=WORDS[:3]) != []
    assert sorted(texts(WORDS, shard=(1, 2)) + texts(WORDS, shard=(2, 2))) == sorted(texts(WORDS))
    assert all(text.endswith('[zeros = none, key = "9-0"]') for text in texts(WORDS, zeros="none", key_order="9-0"))


def test_a_seed_gives_the_same_graded_puzzles():
    options = {"theme": "space", "difficulty": "easy", "seed": 1, "limit": 3}
    puzzles = list(verbal.generate(**options))
    assert [(puzzle.count(), puzzle.explain().grade) for puzzle in puzzles] == [(1, "easy")] * 3
    assert list(verbal.generate(**options, threads=1)) == puzzles


def test_kinds_keys_and_blanks():
    assert ["*" in text for text in texts(theme="food", kind=["sum", "product"], seed=1, limit=2)] == [False, True]
    assert next(verbal.generate(key="blackhorse")).solve().key.lower() == "blackhorse"
    assert next(verbal.generate(blanks=True, beginner=True)).letters == []


def test_what_was_not_done_is_a_warning():
    with pytest.warns(verbal.PuzzleWarning, match="don't"):
        verbal.generate([*WORDS, "don't"])
    with pytest.warns(verbal.PuzzleWarning):
        assert texts(["a", "bb", "ccccc"]) == []


@pytest.mark.parametrize(
    "options",
    [
        {"kind": "riddle"},
        {"theme": "nothing"},
        {"difficulty": "tricky"},
        {"terms": 1},
        {"terms": range(2, 9, 2)},
        {"limit": -1},
        {"english": (1, 2**40)},
        {"shard": (3, 2)},
        {"solutions": 2},
        {"product": True, "kind": "grid"},
    ],
    ids=str,
)
def test_senseless_options_raise_at_once(options):
    with pytest.raises(ValueError):
        verbal.generate(WORDS, **options)


def test_a_sheet_is_a_document_in_which_text_stays_text():
    puzzles = [verbal.Puzzle("TO + GO = OUT"), "SEND + MORE = MONEY"]
    page = verbal.sheet(puzzles, title="<Space>", instructions="Löse sie.", reveal=1, explain=True)
    assert page.startswith("<!DOCTYPE html>")
    assert "Space" in page and "<Space>" not in page
    parts = [verbal.sheet(puzzles, instructions="Löse sie.", part=part) for part in ["both", "questions", "answers"]]
    assert ["Löse sie." in page for page in parts] == [True, True, False]


def test_a_sheet_says_which_text_is_at_fault():
    with pytest.raises(verbal.ParseError, match=r"^puzzles\[1\]: "):
        verbal.sheet(["TO + GO = OUT", "A +"])
    with pytest.warns(verbal.PuzzleWarning, match=r"^puzzles\[0\]: ") as caught:
        verbal.sheet(["TO + GO = OUT [base = 10]"], base=8)
    assert caught[0].filename == __file__


def test_a_sheet_needs_single_solutions():
    with pytest.raises(ValueError, match=r"^puzzles\[1\]: "):
        verbal.sheet(["TO + GO = OUT", "TWO + TWO = FOUR"])
