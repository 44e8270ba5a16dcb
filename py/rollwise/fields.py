"""A form's values as widgets bind to them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rollwise.errors import RollwiseError
from rollwise.records import dump
from rollwise.widgets import Changes, Field, Text, error


def value_at(values: Any, path: str) -> Any:
    return _walk(values, path.split("."))


def _walk(values: Any, steps: Sequence[str]) -> Any:
    for step in steps:
        values = values[int(step)] if isinstance(values, list) else values.get(step, "")
    return values


def with_values(form: object, settings: Iterable[tuple[str, object]]) -> Any:
    values = dump(form)
    for path, value in settings:
        *steps, last = path.split(".")
        try:
            holder = _walk(values, steps)
            holder[int(last) if isinstance(holder, list) else last] = value
        except (LookupError, TypeError, ValueError, AttributeError) as fault:
            raise RollwiseError("That field is no longer on the form.") from fault
    return values


@dataclass(frozen=True)
class Fields:
    """Gives each field its value, and the form's one error to the field that it is about."""

    form: str
    values: Any
    refusal: RollwiseError | None = None
    hints: Mapping[str, str] = field(default_factory=dict)
    in_use: Sequence[str] = ()
    """On a sheet, the names that the table has for the game's `open_list`."""
    prefix: str = ""
    claimed: set[str] = field(default_factory=set)

    def below(self, path: str | int) -> Self:
        return replace(self, prefix=f"{self.prefix}{path}.")

    def inside(self, outer: "Fields", path: str) -> Self:
        """The same fields, with their hints and error, where they are one part of another form."""
        refusal = self.refusal and RollwiseError(
            self.refusal.message, f"{path}.{self.refusal.field}"
        )
        hints = {f"{path}.{key}": hint for key, hint in self.hints.items()}
        return type(self)(outer.form, outer.values, refusal, hints, prefix=f"{path}.")

    def __getitem__(self, path: str) -> Field:
        return Field(self.form, self.prefix + path, self.value(path), self._claim(path))

    def quiet(self, path: str, value: object = None) -> Field:
        """For a second control on a field, or one that shows something else of it."""
        return Field(self.form, self.prefix + path, self.value(path) if value is None else value)

    def value(self, path: str) -> Any:
        return value_at(self.values, self.prefix + path)

    def changes(self, **values: object) -> Changes:
        return {self.prefix + path: value for path, value in values.items()}

    def hint(self, path: str) -> str:
        return self.hints.get(self.prefix + path, "")

    def is_refused(self, path: str) -> bool:
        return self.refusal is not None and self.refusal.field == self.prefix + path

    def error(self, path: str) -> Text | None:
        """An error about something that has no control of its own."""
        return error(self._claim(path))

    def stray_error(self) -> Iterator[Text | None]:
        """An error that no field has taken. It is lazy, so that fields ahead of it go first."""
        if self.refusal and not self.claimed:
            yield error(self.refusal.message)

    def _claim(self, path: str) -> str:
        if not (self.refusal and self.is_refused(path)):
            return ""
        self.claimed.add(path)
        return self.refusal.message
