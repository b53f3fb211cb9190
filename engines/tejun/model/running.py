"""Runs along a line. A line's cells are the bits of an int, so no placement is ever listed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any, NamedTuple

from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts
from tejun.model.gauges import Gauge
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite


def span(start: int, end: int) -> int:
    """The bits from `start` up to, but not including, `end`."""
    return (1 << end) - (1 << start) if end > start else 0


def stretches(bits: int) -> list[tuple[int, int]]:
    """The start and end of each unbroken stretch of set bits."""
    found = []
    while bits:
        lowest = bits & -bits
        carried = bits + lowest
        found.append((lowest.bit_length() - 1, (carried & -carried).bit_length() - 1))
        bits &= carried
    return found


class Strip(NamedTuple):
    """A line's clue, and as bit sets the cells that are known to be marked or empty."""

    runs: tuple[int, ...]
    size: int
    marked: int = 0
    empty: int = 0

    def starts(self) -> Sequence[int] | None:
        """For each run, the cells at which it can start. None if the runs cannot be placed."""
        return _placed(self)[0]

    def settled(self) -> tuple[int, int]:
        """The cells that are marked in every placement, and those that are empty in every one."""
        return _placed(self)[1:]

    def pared(self, suffices: Callable[["Strip"], object]) -> "Strip":
        """Without each stretch of known cells that can be spared."""
        runs, size, marked, empty = self
        for start, end in stretches(marked) + stretches(empty):
            rest = ~span(start, end)
            if suffices(Strip(runs, size, marked & rest, empty & rest)):
                marked, empty = marked & rest, empty & rest
        return Strip(runs, size, marked, empty)


@lru_cache(maxsize=1 << 14)
def _placed(strip: Strip) -> tuple[Sequence[int] | None, int, int]:
    runs, size, marked, empty = strip
    whole = (1 << size) - 1
    # One empty cell past the end lets every run be followed by one.
    blank, solid = (2 * whole + 1) & ~marked, whole & ~empty
    reached, starts = ((blank + (blank & 1)) ^ blank) | 1, []
    for length in runs:
        fits = reached & blank >> length
        for shift in range(length if empty else 0):
            fits &= solid >> shift
        starts.append(fits)
        after = fits << length + 1
        reached = ((blank + (after & blank)) ^ blank) | after
    if not reached >> size + 1:
        return None, 0, 0
    onward, may_mark, may_empty = 1 << size + 1, 0, 0
    for index in reversed(range(len(runs) + 1)):
        after = starts[index - 1] << runs[index - 1] + 1 if index else 1
        reached = ((blank + (after & blank)) ^ blank) | after
        passable, shift = blank, 1
        while passable:
            onward |= onward >> shift & passable
            passable, shift = passable & passable >> shift, 2 * shift
        may_empty |= reached & blank & onward >> 1
        if index:
            length = runs[index - 1]
            starts[index - 1] = onward = (after & onward) >> length + 1
            may_empty |= onward << length
            for shift in range(length):
                may_mark |= onward << shift
    return starts, whole & ~may_empty, whole & ~may_mark


class Runs(Constraint):
    """Along `facts`, those that hold make unbroken runs of these lengths, in this order."""

    def __init__(
        self,
        rule: str,
        runs: Iterable[int],
        facts: Iterable[Fact],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, facts, **words)
        self.runs = tuple(runs)
        self._marked = Gauge({fact: 1 << at for at, fact in enumerate(self.facts)})
        self._empty = Gauge({opposite(fact): bit for fact, bit in self._marked.bits.items()})
        self._latest = Strip(self.runs, len(self.facts))

    def strip(self, known: Set[Fact]) -> Strip:
        marked, empty, latest = self._marked.read(known), self._empty.read(known), self._latest
        if marked != latest.marked or empty != latest.empty:
            self._latest = latest = Strip(self.runs, latest.size, marked, empty)
        return latest

    def stated(self, marked: int, empty: int) -> list[Fact]:
        """Bit sets as facts."""
        found = [fact for start, end in stretches(marked) for fact in self.facts[start:end]]
        return found + [opposite(f) for a, b in stretches(empty) for f in self.facts[a:b]]

    def forces(self, known: Facts) -> Iterator[Found]:
        strip = self.strip(known)
        if strip.starts() is None:
            yield Broken(self._reason(known, strip, lambda less: less.starts() is None))
            return
        marked, empty = strip.settled()
        for side, new in enumerate((marked & ~strip.marked, empty & ~strip.empty)):
            for start, end in stretches(new):
                bits = span(start, end)

                def settles(less: Strip, side: int = side, bits: int = bits) -> bool:
                    return not bits & ~less.settled()[side]

                gives = self.stated(0, bits) if side else self.stated(bits, 0)
                yield Forced(self._reason(known, strip, settles), gives)

    def _reason(self, known: Facts, strip: Strip, suffices: Callable[[Strip], bool]) -> list[Fact]:
        if not known.needs_reasons:
            return []
        facts = self.stated(*strip.pared(suffices)[2:])
        return known.least(facts, lambda fewer: suffices(self.strip(fewer)))

    def test(self) -> constraints.Constraint:
        from tejun.proof.runs import InRuns

        return InRuns(self.facts, self.runs, self.atoms)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        """It forces cells `marked` or `empty`, and breaks by being `crowded` or by a `long` run."""
        if gives:
            return {"case": "marked" if gives[0] in self._marked.bits else "empty"}
        strip = self.strip(set(because))
        longest = max((end - start for start, end in stretches(strip.marked)), default=0)
        is_long = longest > max(self.runs, default=0)
        return {"case": "long" if is_long else "" if strip.marked else "crowded", "length": longest}
