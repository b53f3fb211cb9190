"""Holding the fields of a step to what the checker has found for itself."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tejun.proof.rejections import rejected


class Step(NamedTuple):
    place: str
    fields: dict[str, Any]

    @property
    def rule(self) -> str:
        return str(self.fields["rule"])

    def expect(self, **wanted: object) -> None:
        for name, value in wanted.items():
            if name not in self.fields or not _same(self.fields[name], value):
                raise rejected(self.place, "form.value", field=name, value=str(value)[:80])

    def number(self, name: str) -> int:
        value = self.fields.get(name)
        if type(value) is not int or value < 0:
            raise rejected(self.place, "form.number", field=name)
        return value

    def numbers(self, name: str) -> list[int]:
        values = self.fields.get(name)
        if not isinstance(values, list) or any(type(v) is not int or v < 0 for v in values):
            raise rejected(self.place, "form.numbers", field=name)
        return values


class Steps:
    """The steps of a trace, to be taken in order."""

    def __init__(self, records: object) -> None:
        if not isinstance(records, list):
            raise rejected("the trace", "form.not-a-list")
        self._steps = [Step(f"step {n}", record) for n, record in enumerate(records, 1)]
        self._taken = 0
        for step in self._steps:
            if not isinstance(step.fields, dict) or not isinstance(step.fields.get("rule"), str):
                raise rejected(step.place, "form.step")

    def run_of(self, *rules: str) -> Iterator[Step]:
        while self._taken < len(self._steps) and self._steps[self._taken].rule in rules:
            self._taken += 1
            yield self._steps[self._taken - 1]

    def take(self, rule: str) -> Step:
        for step in self.run_of(rule):
            return step
        raise rejected(self.next_place, "nim.needed", rule=rule)

    def finish(self) -> None:
        if self._taken < len(self._steps):
            raise rejected(self.next_place, "nim.extra")

    @property
    def next_place(self) -> str:
        return self._steps[self._taken].place if self._taken < len(self._steps) else "the end"


def check_xor(step: Step, values: Sequence[int]) -> int:
    """The sum without carry, found by counting the ones in each column."""
    counted, place = [], 1
    while place <= max(1, *values):
        counted.append({"place": place, "ones": sum(value // place % 2 for value in values)})
        place *= 2
    total = sum(column["place"] for column in counted if column["ones"] % 2)
    step.expect(values=list(values), columns=counted[::-1], value=total)
    return total


def _same(found: object, wanted: object) -> bool:
    """Equal, and of one type throughout: `true` is not 1."""
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_same, found, wanted))
    if isinstance(found, dict) and isinstance(wanted, dict):
        return all(_same(found.get(key), value) for key, value in wanted.items())
    return type(found) is type(wanted) and found == wanted
