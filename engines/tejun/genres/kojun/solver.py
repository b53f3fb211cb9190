"""Answers without reasons: search that keeps returning to the regions where it fails."""

from collections.abc import Iterator, Sequence
from random import Random

from tejun.base.budget import Budget
from tejun.genres.kojun.fixpoint import Propagator, up_to
from tejun.genres.kojun.shape import Numbers, Shape, bit, decided, numbers_in

_FAILURES_BEFORE_RESTART = 12


class Search:
    """Tries a cell's least candidate first, or a random one when it has `rng`."""

    def __init__(self, shape: Shape, budget: Budget, rng: Random | None = None) -> None:
        self._shape = shape
        self._rng = rng
        self._rules = Propagator(shape, up_to("region"), budget)
        self._weights = [1 << 10] * len(shape.region_of)
        self._shunned = [0] * len(shape.region_of)

    def solutions(self, candidates: Sequence[int]) -> Iterator[Numbers]:
        """Every solution, once each."""
        start = list(candidates)
        if not self._rules.settle(start):
            return
        if all(numbers := decided(start)):
            yield numbers
            return
        parts = [iter([start])]
        while parts:
            part = next(parts[-1], None)
            if part is None:
                parts.pop()
            elif solution := self._first(part):
                yield solution
                parts.append(self._parts_without(part, solution))

    def first(self, candidates: Sequence[int]) -> Numbers | None:
        return next(self.solutions(candidates), None)

    def witnesses(self, candidates: Sequence[int]) -> Iterator[Numbers]:
        """Solutions that between them show every candidate that any solution has."""
        left = list(candidates)
        shown = self._shunned = [0] * len(left)
        holds = self._rules.settle(left)
        for cell in range(len(left)):
            while holds and (unseen := left[cell] & ~shown[cell]):
                part = left.copy()
                part[cell] = unseen
                if self._rules.spread(part, [cell]) and (solution := self._first(part)):
                    shown[:] = [seen | bit(n) for seen, n in zip(shown, solution, strict=True)]
                    yield solution
                else:
                    left[cell] ^= unseen
                    holds = self._rules.spread(left, [cell])

    def _parts_without(self, left: list[int], solution: Numbers) -> Iterator[list[int]]:
        """The other solutions, split by the first cell at which they differ from this one."""
        for cell, number in enumerate(solution):
            if left[cell] != bit(number):
                part = left.copy()
                part[cell] ^= bit(number)
                if self._rules.spread(part, [cell]):
                    yield part
                left[cell] = bit(number)
                self._rules.spread(left, [cell])

    def _first(self, root: list[int]) -> Numbers | None:
        """One solution of settled candidates. What is refuted at the top stays removed."""
        spread, left = self._rules.spread, root
        choices: list[tuple[list[int], int, int]] = []
        failures, patience = 0, _FAILURES_BEFORE_RESTART
        while (cell := self._tightest(left)) is not None:
            number = self._pick(left[cell] & ~self._shunned[cell] or left[cell])
            choices.append((left, cell, number))
            left = left.copy()
            left[cell] = number
            while not spread(left, [cell]):
                self._blame(cell)
                failures += 1
                if not choices:
                    return None
                left, cell, number = choices.pop()
                left[cell] ^= number
            if failures > patience:
                left, choices, failures, patience = root, [], 0, patience + patience // 3
        return decided(left)

    def _tightest(self, left: list[int]) -> int | None:
        best, most = None, 0
        for cell, candidates in enumerate(left):
            if candidates & candidates - 1:
                urgency = self._weights[cell] // candidates.bit_count()
                if urgency > most:
                    best, most = cell, urgency
        return best

    def _pick(self, candidates: int) -> int:
        if self._rng:
            return bit(self._rng.choice(numbers_in(candidates)))
        return candidates & -candidates

    def _blame(self, chosen: int) -> None:
        shape = self._shape
        for cell in (chosen, *shape.regions[shape.region_of[self._rules.failed_at]]):
            self._weights[cell] += 1 << 10
