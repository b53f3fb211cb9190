"""Constraints on the numbers in some cells, which reason from each cell's candidates."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cache, lru_cache, partial, reduce
from operator import or_
from typing import Any, NamedTuple, TypeAlias

from tejun.grid.board import Cell
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, holds
from tejun.model.gauges import Gauge, read_all
from tejun.model.state import State
from tejun.model.techniques import Basic, Describer, Grade, Use
from tejun.proof.trace import Fact, opposite
from tejun.reason.deduce import BoardRule, Finding, LocalRule, Rule

Candidates: TypeAlias = tuple[int, ...]
"""For each cell, its numbers as a bit set. The lowest bit stands for 1."""


@lru_cache(maxsize=1 << 12)
def numbers_in(bits: int) -> Sequence[int]:
    return [n + 1 for n in range(bits.bit_length()) if bits >> n & 1]


def from_to(least: int, most: int) -> int:
    """These numbers as a bit set."""
    return (1 << max(most, 0)) - 1 & -1 << max(least - 1, 0)


class _Slot(NamedTuple):
    held: tuple[Fact, ...]
    gauge: Gauge
    bits: dict[Fact, int]
    """By removal, in order."""

    def removing(self, numbers: int) -> list[Fact]:
        return [opposite(self.held[n - 1]) for n in numbers_in(numbers)]


@cache
def _slot(cell: Cell, most: int) -> _Slot:
    held = tuple(holds(cell, n) for n in range(1, most + 1))
    bits = {opposite(fact): 1 << n for n, fact in enumerate(held)}
    return _Slot(held, Gauge(bits, from_to(1, most)), bits)


class Narrowing(Constraint):
    """About cells that each hold a number from 1 to `most`."""

    def __init__(self, rule: str, cells: Iterable[Cell], most: int, /, **words: Any) -> None:  # noqa: ANN401
        self.cells, self.most, self._all = tuple(cells), most, from_to(1, most)
        self._slots = [_slot(cell, most) for cell in self.cells]
        self._gauges = [slot.gauge for slot in self._slots]
        self.rule, self.words = rule, words
        self.facts = sum((slot.held for slot in self._slots), ())

    @abstractmethod
    def fitting(self, candidates: Candidates) -> Candidates:
        """Those that it allows. Once each cell has one, it must miss no breach."""

    def candidates(self, known: Set[Fact]) -> Candidates:
        """`known` has every removal spelt out, as a state does."""
        return read_all(self._gauges, known)

    def shown(self, facts: Iterable[Fact]) -> Candidates:
        """The candidates that a step's premises or conclusions leave."""
        given = set(facts)
        held = [[1 << n for n, f in enumerate(s.held) if f in given] for s in self._slots]
        left = self.candidates(given)
        return tuple([bits & one[0] if one else bits for bits, one in zip(left, held, strict=True)])

    def removed(self, use: Use) -> int:
        """The numbers that a step takes from any of its cells."""
        pairs = zip(self.shown(use.because), self.shown(use.gives), strict=True)
        return reduce(or_, (before & ~after for before, after in pairs), 0)

    def watched(self) -> Iterable[Fact]:
        return [removal for slot in self._slots for removal in slot.bits]

    def forces(self, known: Facts) -> Sequence[Found]:
        """For the solver, which prefers a quick reason to the least."""
        before = self.candidates(known)
        after = self.fitting(before)
        if after == before:
            return ()
        cells = self._premises(known, before) if known.needs_reasons else ()
        because = [fact for _, facts, _ in cells for fact in facts]
        if not all(after):
            return [Broken(because)]
        return [Forced(because, self._conclusions(before, after))]

    def narrowed(
        self, known: Facts, narrow: Callable[[Candidates], Candidates], by_cell: bool = False
    ) -> Iterator[Forced | Broken]:
        """What an argument removes, with the least reasons. `by_cell` makes a step of each cell."""
        before = self.candidates(known)
        after = narrow(before) if all(before) else before
        if after == before:
            return
        if not all(after):
            yield Broken(self.why(known, lambda fewer: not all(narrow(fewer))))
            return
        changed = [n for n, bits in enumerate(after) if bits != before[n]]
        for places in [[n] for n in changed] if by_cell else [changed]:
            # To place a number takes the removal of all the others, not just the latest.
            gone = [
                (n, before[n] - after[n] if after[n] & after[n] - 1 else ~after[n]) for n in places
            ]

            def suffice(wider: Candidates, gone: list[tuple[int, int]] = gone) -> bool:
                left = narrow(wider)
                return not any(left[n] & bits for n, bits in gone)

            target = tuple([after[n] if n in places else bits for n, bits in enumerate(before)])
            yield Forced(self.why(known, suffice), self._conclusions(before, target))

    def why(self, known: Facts, suffice: Callable[[Candidates], object]) -> list[Fact]:
        """The least that must be known of its cells. Placed numbers are the last to be dropped."""
        if not known.needs_reasons:
            return []
        wider, age = list(self.candidates(known)), known.age

        def can_forget(place: int, bits: int) -> bool:
            before, wider[place] = wider[place], wider[place] | bits
            if not (is_spare := bool(suffice(tuple(wider)))):
                wider[place] = before
            return is_spare

        cells = self._premises(known, tuple(wider))
        cells.sort(key=lambda each: (each[2], -max(map(age.__getitem__, each[1]))))
        kept: list[Fact] = []
        for place, facts, is_placed in [
            each for each in cells if not can_forget(each[0], self._all)
        ]:
            bits = self._slots[place].bits
            newest = reversed(known.oldest(facts))
            kept += facts if is_placed else [f for f in newest if not can_forget(place, bits[f])]
        return known.oldest(kept)

    def _premises(self, known: Facts, candidates: Candidates) -> list[tuple[int, list[Fact], bool]]:
        """For each cell of which anything is known: its index, those facts, and if it is filled."""
        found = []
        for place, bits in enumerate(candidates):
            slot = self._slots[place]
            if bits and (held := slot.held[bits.bit_length() - 1]) in known:
                found.append((place, [held], True))
            elif bits != self._all:
                found.append((place, slot.removing(self._all ^ bits), False))
        return found

    def _conclusions(self, before: Candidates, after: Candidates) -> list[Fact]:
        gives: list[Fact] = []
        for slot, old, new in zip(self._slots, before, after, strict=True):
            if old != new and new & new - 1:
                gives += slot.removing(old & ~new)
            elif old != new:
                gives.append(slot.held[new.bit_length() - 1])
        return gives

    def choices(self) -> list[tuple[Fact, ...]]:
        """For the checker: the facts of each cell, from 1 up."""
        return [slot.held for slot in self._slots]


def trying(use: Use) -> dict[str, object]:
    """Words for a step about one cell: the numbers `tried` there, a `single` one or `several`."""
    tried = numbers_in(use.cites[0].removed(use))
    return {"tried": tried, "case": "single" if len(tried) == 1 else "several"}


class Narrow(Basic):
    """One argument about a `Narrowing`: `narrow(constraint, candidates)` gives those it leaves.

    One that is not `quick` waits until the easier ones have stalled, inside assumptions too.
    """

    def __init__(
        self,
        name: str,
        of: str | Iterable[str],
        narrow: Callable[[Any, Candidates], Candidates],
        grade: Grade = "easy",
        words: Describer | None = None,
        by_cell: bool = False,
        quick: bool = True,
    ) -> None:
        super().__init__(name, of, grade=grade, words=words)
        self.narrow, self._by_cell, self.quick = narrow, by_cell, quick
        self._remembered = lru_cache(maxsize=1 << 12)(narrow)

    def find(self, state: State, constraint: Narrowing) -> Iterable[Found]:
        before, narrow = constraint.candidates(state.known), self._remembered
        if not all(before) or narrow(constraint, before) == before:
            return ()
        return constraint.narrowed(state.known, partial(narrow, constraint), self._by_cell)

    def rungs(self) -> Iterator[Rule[State]]:
        yield LocalRule(self.name, self._look) if self.quick else BoardRule(self.name, self._scan)

    def _scan(self, state: State) -> Iterator[Finding]:
        for each in state.of(*self.at):
            if found := self.find(state, each):
                yield from self._findings(state, found, each)

    def _look(self, state: State, fact: Fact | None) -> list[Finding]:
        if not fact:
            return list(self._scan(state))
        findings: list[Finding] = []
        asked, version = state.asked[self], state.known.version
        for each in state.network.watching[self.at].get(fact, ()):
            if asked.get(each) != version:
                asked[each] = version
                if found := self.find(state, each):
                    findings += self._findings(state, found, each)
        return findings
