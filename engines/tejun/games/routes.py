"""What mazes and sliding puzzles share: the record of a way to the goal, and reading it back."""

from collections.abc import Iterator
from typing import Any, TypeVar

from tejun.kinds.kind import B, Kind, Request
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json

T = TypeVar("T")


def outcome(path: list[Any] | None, guarantee: str) -> Json:
    """What `solve` gives. `path` is None when the goal cannot be reached."""
    status = "unsolvable" if path is None else "solvable" if path else "solved"
    distance = None if path is None else len(path)
    return {"status": status, "guarantee": guarantee, "distance": distance, "path": path}


def field(record: Json, name: str, sort: type[T], place: str | None = None) -> T:
    value = record.get(name)
    if type(value) is not sort:
        raise rejected(place or name, "form.type", field=name, sort=sort.__name__)
    return value


def puzzle_of(kind: Kind[B], record: Json, request: Request) -> B:
    field(record, "puzzle", str)
    return kind.puzzle_of(record, request)


def steps_of(record: Json) -> Iterator[tuple[str, Json]]:
    """Each step, with its name for an error."""
    for number, step in enumerate(field(record, "steps", list), 1):
        if not isinstance(step, dict):
            raise rejected(f"step {number}", "form.not-an-object")
        yield f"step {number}", step


def check_outcome(record: Json, path: list[Any] | None, guarantee: str) -> None:
    """The record's summary must say just what its steps were seen to do."""
    for name, value in outcome(path, guarantee).items():
        if repr(record.get(name)) != repr(value):
            if name == "path" and path:
                raise rejected(name, "route.path")
            raise rejected(name, "route.value", value=repr(value))
