"""The package's own exceptions and warnings."""


class ParseError(ValueError):
    """A text that is not a puzzle, could mean two things or is past a limit, or a rule that makes no sense.

    `line` and `column` are the place of the fault in the text, counting from 1.
    """

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])


class PuzzleWarning(UserWarning):
    """A text was probably meant as another puzzle, or `generate` could not do all that was asked."""
