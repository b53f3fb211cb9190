"""Subtraction games: a finite set of amounts, the primes, or the squares."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice
from math import isqrt

from tejun.base.budget import Budget
from tejun.games.nim.periods import Period, repetition
from tejun.games.nim.rules import Tabulated, stones_phrase
from tejun.games.nim.terms import WORDS, Heaps


class Subtraction(Tabulated):
    """Take any amount from a set."""

    limit = 500_000

    @abstractmethod
    def takes(self, upto: int) -> Iterator[int]:
        """The amounts that do not exceed `upto`, in order. Lazy: a search holds one per move."""

    def options(self, part: Heaps) -> Iterator[Heaps]:
        return ((part[0] - take,) for take in self.takes(part[0]))

    def _table(self, upto: int, budget: Budget) -> list[int]:
        return _sieved(self.takes(upto), upto, budget)

    def describe(self, lang: str) -> str:
        return WORDS.say(lang, f"rule.{self.name}")


class Take(Subtraction):
    glance, horizon = 10_000, 150_000

    def __init__(self, amounts: Sequence[int]) -> None:
        super().__init__()
        self.amounts = sorted(set(amounts))
        self.name = "take:" + ",".join(map(str, self.amounts))

    def takes(self, upto: int) -> Iterator[int]:
        return islice(self.amounts, bisect_right(self.amounts, upto))

    def _proved_period(self) -> Period | None:
        """A value depends only on the window before it, as long as the largest move."""
        return repetition(self._values, self.amounts[-1])

    def proof_end(self, period: Period) -> int:
        return period.start + period.length + self.amounts[-1] - 1

    def describe(self, lang: str) -> str:
        return WORDS.say(lang, "rule.take", stones=stones_phrase(self.amounts, lang))


class Squares(Subtraction):
    name = "squares"

    def takes(self, upto: int) -> Iterator[int]:
        return (root * root for root in range(1, isqrt(upto) + 1))


class Primes(Subtraction):
    name = "primes"

    def __init__(self) -> None:
        super().__init__()
        self._sieved_to, self._primes = 1, list[int]()

    def takes(self, upto: int) -> Iterator[int]:
        if upto > self._sieved_to:
            self._sieved_to, self._primes = 2 * upto, _primes_upto(2 * upto)
        return islice(self._primes, bisect_right(self._primes, upto))


def _sieved(takes: Iterable[int], upto: int, budget: Budget) -> list[int]:
    """The values of heaps 0 to `upto`, sieved one value at a time.

    Among the heaps that have no smaller value, the least one has this value. Every heap that can
    move to it is struck out, and the least that survives has this value too. Heap `n` is bit
    `upto - n`, so that the least heap is the top bit and the sets shrink as the sieve advances.
    """
    out_of_reach = bytearray(b"0" + b"1" * upto)
    for take in takes:
        out_of_reach[take] = ord("0")
    survivors = int(out_of_reach, 2)
    values, unvalued = [0] * (upto + 1), bytearray(b"1" * (upto + 1))
    for value in count():
        candidates = int(unvalued, 2)
        if not candidates:
            break
        while candidates:
            heap = upto + 1 - candidates.bit_length()
            values[heap], unvalued[heap] = value, ord("0")
            candidates &= survivors >> heap
            budget.spend()
    return values


def _primes_upto(top: int) -> list[int]:
    is_prime = bytearray(b"\0\0" + b"\1" * (top - 1))
    for number in range(2, isqrt(top) + 1):
        if is_prime[number]:
            is_prime[number**2 :: number] = bytes(len(range(number**2, top + 1, number)))
    return list(compress(range(top + 1), is_prime))
