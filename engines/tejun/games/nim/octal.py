"""Octal games, in which a move may split a heap."""

from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count

from tejun.base.budget import Budget
from tejun.games.nim.periods import Period, repetition
from tejun.games.nim.rules import Tabulated, stones_phrase
from tejun.games.nim.terms import WORDS, Heaps

_EVERY_BYTE = bytes(range(256))
_LANE = 16
"""Bits for each value in a packed row."""
_FEW_SPLITTING_DIGITS = 4
"""Each one is another pass over the splits, so an octal code with more has lower limits."""


class Octal(Tabulated):
    """Digit `k` says what taking `k` stones may leave: 1 nothing, 2 one heap, 4 two heaps."""

    limit, glance, horizon = 50_000, 2_000, 15_000
    _growth_percent = 115  # An octal table goes on from where it stopped, so small steps are free.

    def __init__(self, digits: Sequence[int]) -> None:
        super().__init__()
        self.digits = tuple(digits)
        self.name = f"octal:{digits[0]}." + ("".join(map(str, digits[1:])) or "0")
        if sum(digit >= 4 for digit in digits) > _FEW_SPLITTING_DIGITS:
            self.limit, self.horizon = 15_000, 4_000

    def options(self, part: Heaps) -> Iterator[Heaps]:
        for left, is_unsplit, may_split in self._remainders(part[0]):
            if is_unsplit:
                yield (left,)
            if may_split:
                yield from ((small, left - small) for small in range(1, left // 2 + 1))

    def options_worth(self, part: Heaps, target: int) -> Iterator[Heaps]:
        for left, is_unsplit, may_split in self._remainders(part[0]):
            if is_unsplit and self.heap_value(left) == target:
                yield (left,)
            if may_split:
                yield from self._splits_worth(left, target)

    def _remainders(self, heap: int) -> Iterator[tuple[int, bool, bool]]:
        for take, digit in enumerate(self.digits[: heap + 1]):
            yield heap - take, bool(digit & (2 if take < heap else 1)), bool(digit & 4)

    def _splits_worth(self, stones: int, target: int) -> Iterator[Heaps]:
        """Once both heaps are periodic, a whole period without a match means there is no more."""
        period, last_match = self._period, 0
        for small in range(1, stones // 2 + 1):
            if period and small > max(period.start, last_match) + period.length:
                return
            if self.heap_value(small) ^ self.heap_value(stones - small) == target:
                last_match = small
                yield small, stones - small

    def _table(self, upto: int, budget: Budget) -> list[int]:
        return _continued(self.digits, self._values, upto, budget)

    def _proved_period(self) -> Period | None:
        """Guy and Smith's theorem asks for a repetition that covers about half of the table."""
        period = repetition(self._values, (len(self._values) + len(self.digits)) // 2)
        return period if period and self.proof_end(period) < len(self._values) else None

    def proof_end(self, period: Period) -> int:
        most_taken = len(self.digits) - 1
        return 2 * (max(period.start, 1) + period.length) + most_taken - 1

    def describe(self, lang: str) -> str:
        ways = []
        for digit in dict.fromkeys(filter(None, self.digits)):
            takes = [take for take, each in enumerate(self.digits) if each == digit]
            leaving = WORDS.say(lang, f"octal.{digit}")
            ways.append(
                WORDS.say(lang, "octal.clause", stones=stones_phrase(takes, lang), leaving=leaving)
            )
        return WORDS.say(lang, "rule.octal", ways=WORDS.say(lang, "octal.or").join(ways))


class _Splits:
    """The values of all the ways to split some stones into two heaps."""

    def __init__(self, packed: int, ways: int) -> None:
        self._lanes = packed.to_bytes(ways * _LANE // 8, "little")
        text = self._lanes.decode("utf-16-le", "surrogatepass")
        self.below_256 = text.encode("latin-1", "ignore")

    @cached_property
    def every(self) -> set[int]:
        return set(array("H", self._lanes))


def _continued(digits: Sequence[int], known: Sequence[int], upto: int, budget: Budget) -> list[int]:
    """`known`, which is not empty, continued to `upto`. Digit `k` governs taking `k` stones.

    One integer packs the values from heap 1 upward, and another those from the last heap
    downward, so that a single XOR gives the value of every split.
    """
    whole, single, split = ([k for k, d in enumerate(digits) if d & bit] for bit in (1, 2, 4))
    values = list(known)
    first = max(1, len(values) - len(digits))
    upward = _packed(values[1 : first // 2 + 1])
    downward = _packed(values[first - 1 : 0 : -1])
    recent: deque[_Splits] = deque(maxlen=len(digits))
    for heap in range(first, upto + 1):
        ways = heap // 2
        if heap % 2 == 0:
            upward |= values[ways] << _LANE * (ways - 1)
        downward &= (1 << _LANE * ways) - 1
        recent.appendleft(_Splits(upward ^ downward, ways))
        if heap == len(values):
            budget.spend()
            plain = [values[heap - take] for take in single if take < heap] + [0] * (heap in whole)
            values.append(_mex(plain, [recent[take] for take in split if take < heap]))
        downward = downward << _LANE | values[heap]
    return values


def _packed(values: Iterable[int]) -> int:
    return int.from_bytes(b"".join(v.to_bytes(_LANE // 8, "little") for v in values), "little")


def _mex(plain: list[int], splits: list[_Splits]) -> int:
    missing = _EVERY_BYTE
    for each in splits:
        missing = missing.translate(None, each.below_256)
    for value in missing:
        if value not in plain:
            return value
    seen = set(plain).union(*(each.every for each in splits))
    return next(value for value in count(256) if value not in seen)
