"""Slips in an author's code, told with their file and line."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from tejun.base.errors import InputError
from tejun.base.source_error import SourceError

T = TypeVar("T")


def checked_at_yield(
    method: Callable[[Any], Iterable[T]], argument: object, check: Callable[[T], object]
) -> Iterator[T]:
    """What a method yields. An `InputError` from `check` gets the line that yielded the item."""
    source = method(argument)
    for each in source:
        try:
            check(each)
        except SourceError:
            raise
        except InputError as error:
            code, frame = method.__code__, getattr(source, "gi_frame", None)
            line = frame.f_lineno if frame else code.co_firstlineno
            raise SourceError(code.co_filename, error, line) from None
        yield each
