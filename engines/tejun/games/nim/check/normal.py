"""Normal play: the table, its period, the value of each heap, and their sum."""

from bisect import bisect_right
from collections.abc import Iterator
from heapq import merge

from tejun.base.budget import Budget
from tejun.games.nim.check.claims import Step, Steps, check_xor
from tejun.games.nim.check.spec import LARGEST_TABULATED, Spec, in_listed_order
from tejun.games.nim.check.table import first_wrong_heap
from tejun.proof.rejections import rejected

_MOST_MEX_STEPS = 1_000
_MOVES_PER_NODE = 100
_LARGEST_TABULATED = {"nim": 1_000, "max": 1_000, "octal": 50_000}


class Normal:
    """Checks the steps up to the sum. Its answers then rest on those steps alone."""

    def __init__(self, spec: Spec, steps: Steps, budget: Budget) -> None:
        self.spec, self.table = spec, list[int]()
        self.start = self.length = 0
        self._budget = budget
        self._check_table(list(steps.run_of("mex", "table")))
        for step in steps.run_of("period"):
            self._check_period(step)
        for heap in sorted({heap for heap in spec.heaps if heap >= len(self.table)}):
            if spec.family in ("nim", "max"):
                steps.take("by-formula").expect(heap=heap, value=self._value(heap))
            elif self.length:
                like = self._like(heap)
                steps.take("by-period").expect(heap=heap, like=like, value=self.table[like])
            else:
                raise rejected(steps.next_place, "nim.no-value", heap=heap)
        self.grundy = check_xor(steps.take("xor"), [self._value(heap) for heap in spec.heaps])
        self.is_win = self.grundy > 0

    def winning_results(self, index: int) -> Iterator[tuple[int, ...]]:
        if not self.is_win:
            return iter(())
        heap = self.spec.heaps[index]
        wanted = self._value(heap) ^ self.grundy
        if self.spec.family == "nim":
            lefts = [wanted] if wanted < heap else []
        elif self.spec.family == "max":
            most = self.spec.numbers[0]
            same_block = heap - self._value(heap) + wanted
            nearby = (same_block, same_block - most - 1)
            lefts = [left for left in nearby if max(0, heap - most) <= left < heap]
        else:
            lefts = list(self.spec.unsplit(heap))
            self._budget.spend(len(lefts) // _MOVES_PER_NODE)
        singles = [(left,) for left in lefts if self._value(left) == wanted]
        splits = (self._splits(stones, wanted) for stones in self.spec.splittable(heap))
        return merge(singles, *splits, key=in_listed_order)

    def _splits(self, stones: int, wanted: int) -> Iterator[tuple[int, ...]]:
        half = stones // 2
        tried = min(half, max(self.start, 1) + self.length - 1) if self.length else half
        self._budget.spend(tried // _MOVES_PER_NODE)
        found = [
            a for a in range(1, tried + 1) if self._value(a) ^ self._value(stones - a) == wanted
        ]
        # The list grows as it is read: a split in the periodic range recurs a period later.
        for small in found:
            yield small, stones - small
            if self.length and small >= self.start and tried < small + self.length <= half:
                found.append(small + self.length)

    def _value(self, heap: int) -> int:
        if heap < len(self.table):
            return self.table[heap]
        if self.spec.family == "nim":
            return heap
        if self.spec.family == "max":
            return heap % (self.spec.numbers[0] + 1)
        return self.table[self._like(heap)]

    def _like(self, heap: int) -> int:
        return heap - (heap - self.start) // self.length * self.length

    def _check_table(self, steps: list[Step]) -> None:
        firsts, in_full = [], [step for step in steps if step.rule == "mex"]
        limit = _LARGEST_TABULATED.get(self.spec.family, LARGEST_TABULATED)
        for step in steps:
            firsts.append(len(self.table))
            step.expect(**{"heap" if step.rule == "mex" else "from": len(self.table)})
            self.table += [step.number("value")] if step.rule == "mex" else step.numbers("values")
            if len(self.table) - 1 > min(limit, max(self.spec.heaps)):
                raise rejected(step.place, "nim.long-table", most=limit)
        if len(in_full) > _MOST_MEX_STEPS:
            raise rejected("the trace", "nim.mex-steps", most=_MOST_MEX_STEPS)
        if (heap := first_wrong_heap(self.spec, self.table, self._budget)) is not None:
            place = steps[bisect_right(firsts, heap) - 1].place
            raise rejected(place, "nim.not-mex", heap=heap)
        for step in in_full:
            results = self.spec.results(step.number("heap"))
            reached = {self.table[r[0]] ^ (self.table[r[1]] if r[1:] else 0) for r in results}
            step.expect(reaches=sorted(reached))

    def _check_period(self, step: Step) -> None:
        start, length = step.number("start"), step.number("length")
        if self.spec.family == "take":
            end = start + max(self.spec.numbers)
        elif self.spec.family == "octal":
            most_taken = max((n for n, digit in enumerate(self.spec.numbers) if digit), default=0)
            end = 2 * max(start, 1) + length + most_taken
        else:
            raise rejected(step.place, "nim.no-theorem")
        if not length or end + length > len(self.table):
            raise rejected(step.place, "nim.short-table")
        if self.table[start:end] != self.table[start + length : end + length]:
            raise rejected(step.place, "nim.no-repeat")
        self.start, self.length = start, length
