"""Whether each value of a table is the mex of those that its heap can move to."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import xor

from tejun.base.budget import Budget
from tejun.games.nim.check.spec import Spec


def first_wrong_heap(spec: Spec, table: Sequence[int], budget: Budget) -> int | None:
    if spec.family == "octal":
        return _first_wrong_in_octal(spec, table, budget)
    return _first_wrong_in_subtraction(spec, table, budget)


def _first_wrong_in_octal(spec: Spec, table: Sequence[int], budget: Budget) -> int | None:
    @lru_cache(maxsize=2 * len(spec.numbers))
    def split_values(stones: int) -> set[int]:
        return set(map(xor, table[1 : stones // 2 + 1], table[stones - 1 : stones // 2 - 1 : -1]))

    for heap, value in enumerate(table):
        reached = {table[left] for left in spec.unsplit(heap)}
        reached.update(*map(split_values, spec.splittable(heap)))
        if value in reached or value > len(reached) or not reached.issuperset(range(value)):
            return heap
        budget.share_done = (heap / len(table)) ** 2
        budget.spend()
    return None


def _first_wrong_in_subtraction(spec: Spec, table: Sequence[int], budget: Budget) -> int | None:
    """For each value: no heap that has it can reach it, and every heap worth more can."""
    amounts, holders = list(spec.amounts(len(table) - 1)), defaultdict(list)
    for heap, value in enumerate(table):
        holders[value].append(heap)
    worth_more, wrong = (1 << len(table)) - 1, 0
    for value in range(len(holders)):
        budget.spend(len(holders[value]))
        few, many = sorted((holders[value], amounts), key=len)
        shifted, can_reach = _bits(many), 0
        for distance in few:
            can_reach |= shifted << distance
        own = _bits(holders[value])
        worth_more &= ~own
        wrong |= own & can_reach | worth_more & ~can_reach
        budget.share_done = 1 - worth_more.bit_count() / len(table)
    wrong |= worth_more
    return (wrong & -wrong).bit_length() - 1 if wrong else None


def _bits(numbers: Sequence[int]) -> int:
    packed = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        packed[number // 8] |= 1 << number % 8
    return int.from_bytes(packed, "little")
