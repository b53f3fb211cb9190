"""Brute force from the definitions, sharing nothing with the engine or its checker."""

from functools import cache
from itertools import count

import pytest


def _results(rule, heap):
    family, _, detail = rule.partition(":")
    if family == "octal":
        for take, digit in enumerate(map(int, detail.replace(".", ""))):
            left = heap - take
            if (left == 0 and digit & 1) or (left > 0 and digit & 2):
                yield (left,)
            if digit & 4:
                yield from ((a, left - a) for a in range(1, left) if 2 * a <= left)
        return
    allowed = {
        "nim": lambda take: True,
        "max": lambda take: take <= int(detail),
        "take": lambda take: str(take) in detail.split(","),
        "squares": lambda take: round(take**0.5) ** 2 == take,
        "primes": lambda take: take > 1 and all(take % d for d in range(2, int(take**0.5) + 1)),
    }[family]
    yield from ((heap - take,) for take in range(1, heap + 1) if allowed(take))


class BruteForce:
    def followers(self, rule, heaps):
        return [
            (*heaps[:at], *result, *heaps[at + 1 :])
            for at, heap in enumerate(heaps)
            for result in _results(rule, heap)
        ]

    def __init__(self):
        self._wins, self._grundy = cache(self._wins), cache(self._grundy)

    def wins(self, rule, heaps, misere):
        return self._wins(rule, tuple(sorted(filter(None, heaps))), misere)

    def grundy(self, rule, heaps):
        """By mex over whole positions, with no XOR."""
        return self._grundy(rule, tuple(sorted(filter(None, heaps))))

    def table(self, rule, upto):
        values = []
        for heap in range(upto + 1):
            seen = {values[r[0]] ^ (values[r[1]] if r[1:] else 0) for r in _results(rule, heap)}
            values.append(next(n for n in count() if n not in seen))
        return values

    def _wins(self, rule, heaps, misere):
        followers = self.followers(rule, heaps)
        return any(not self.wins(rule, f, misere) for f in followers) if followers else misere

    def _grundy(self, rule, heaps):
        seen = {self.grundy(rule, after) for after in self.followers(rule, heaps)}
        return next(n for n in count() if n not in seen)


@pytest.fixture(scope="session")
def brute():
    return BruteForce()
