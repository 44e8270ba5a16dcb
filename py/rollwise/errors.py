"""The one kind of error that Rollwise raises on purpose."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from traceback import walk_tb

from rollwise.wording import listed


class RollwiseError(ValueError):
    """A refused request: a sentence that says what to do, and the field that it is about."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class NewerError(RollwiseError):
    """What cannot be read here, because a later version wrote it."""

    def __init__(self, what: str = "This") -> None:
        super().__init__(f"{what} is from a newer Rollwise. Update the app to open it.")


class MissingNumbersError(RollwiseError):
    """A sheet has yet to be given some numbers. The screens ask for them, and try again."""

    def __init__(self, who: str, name: str, numbers: Mapping[str, str]) -> None:
        """`numbers` has the name of each, by its path in the sheet's form."""
        super().__init__(f"{name} has no {listed(list(numbers.values()), 'or')} yet.")
        self.who, self.numbers = who, dict(numbers)


def own_fault(fault: Exception) -> str:
    """A mistake in our code or a game's, and the line that it came from."""
    *_, (frame, line) = walk_tb(fault.__traceback__)
    where = f"{frame.f_globals.get('__name__')}, line {line}"
    return f"A fault in the code stopped that, and nothing was changed: {fault!r} in {where}."


@contextmanager
def within(section: str) -> Iterator[None]:
    """Give refusals their full path in a nested form, such as `first.difficulty`."""
    try:
        yield
    except RollwiseError as error:
        error.field = f"{section}.{error.field}" if error.field else section
        raise
