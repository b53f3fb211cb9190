"""Sums of the numbers in cells, and the ways in which a person argues about them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import accumulate, combinations
from operator import and_, or_
from typing import Any

from tejun.grid.board import Cell
from tejun.model.narrowing import Candidates, Narrow, Narrowing, from_to, numbers_in, trying
from tejun.model.techniques import Technique, Use
from tejun.proof import constraints
from tejun.proof.trace import Fact

_MOST_LISTED = 4


@cache
def _families(most: int) -> tuple[list[int], dict[int, int]]:
    """The sets of numbers that lack each number, and those with each sum.

    A set of numbers is a bit set, and a family of sets is a bit set of those.
    """
    lacking, by_sum = [0] * most, {0: 1}
    for n in range(most):
        everything = (1 << (1 << n)) - 1
        lacking = [everything if at == n else f | f << (1 << n) for at, f in enumerate(lacking)]
        sums = range(len(by_sum) + n + 1)
        by_sum = {s: by_sum.get(s, 0) | by_sum.get(s - n - 1, 0) << (1 << n) for s in sums}
    return lacking, by_sum


def _used(most: int, candidates: Candidates) -> list[int]:
    """The family of sets that the first cells can hold, for each count of them."""
    lacking, layers = _families(most)[0], [1]
    for bits in candidates:
        before, after = layers[-1], 0
        for n in numbers_in(bits):
            after |= (before & lacking[n - 1]) << (1 << n - 1)
        layers.append(after)
    return layers


@lru_cache(maxsize=1 << 14)
def _fitting(most: int, total: int, candidates: Candidates) -> Candidates:
    (lacking, by_sum), layers = _families(most), _used(most, candidates)
    wanted, kept = layers.pop() & by_sum.get(total, 0), []
    for bits in reversed(candidates):
        before, fewer, fit = layers.pop(), 0, 0
        for n in numbers_in(bits):
            if sets := wanted >> (1 << n - 1) & lacking[n - 1] & before:
                fewer, fit = fewer | sets, fit | 1 << n - 1
        wanted = fewer
        kept.append(fit)
    return tuple(kept[::-1])


@lru_cache(maxsize=1 << 12)
def _combinations(total: int, count: int, free: int) -> list[int]:
    chosen = (each for each in combinations(numbers_in(free), count) if sum(each) == total)
    return [sum(1 << n - 1 for n in each) for each in chosen]


def _is_open(bits: int) -> bool:
    return bits & bits - 1 > 0


def _among(candidates: Candidates, sets: Iterable[int]) -> Candidates:
    """With the open cells held to the numbers of these sets."""
    allowed = reduce(or_, sets, 0)
    return tuple([bits & allowed if bits & bits - 1 else bits for bits in candidates])


class Sum(Narrowing):
    """The cells hold different numbers from 1 to `most`, which add up to `total`."""

    def __init__(
        self,
        rule: str,
        total: int,
        cells: Iterable[Cell],
        most: int,
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, cells, most, total=total, **words)
        self.total = total

    def fitting(self, candidates: Candidates) -> Candidates:
        return _fitting(self.most, self.total, candidates)

    def rest(self, candidates: Candidates) -> tuple[int, int]:
        """What the open cells add up to, and how many they are."""
        placed = [bits.bit_length() for bits in candidates if not bits & bits - 1]
        return self.total - sum(placed), len(candidates) - len(placed)

    def combinations(self, candidates: Candidates) -> list[int]:
        """The sets of numbers for the open cells, going only by those that are placed."""
        placed = reduce(or_, [bits for bits in candidates if not bits & bits - 1], 0)
        return _combinations(*self.rest(candidates), self._all & ~placed)

    def combinations_left(self, candidates: Candidates) -> list[int]:
        """Those of them that the candidates can make."""
        family = _used(self.most, tuple(filter(_is_open, candidates)))[-1]
        return [each for each in self.combinations(candidates) if family >> each & 1]

    def required(self, candidates: Candidates) -> int:
        """The numbers that are in every combination left."""
        return reduce(and_, self.combinations_left(candidates) or [0])

    def by_combinations(self, candidates: Candidates) -> Candidates:
        return _among(candidates, self.combinations(candidates))

    def test(self) -> constraints.Constraint:
        from tejun.proof.digits import Adding

        return Adding(self.choices(), self.total)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        """It has the `rest` and the `count` of open cells. It breaks `over`, `short` or `twice`."""
        shown = self.shown(because)
        rest, count = self.rest(shown)
        words = {"rest": rest, "count": count}
        placed = [bits for bits in shown if not _is_open(bits)]
        if gives:
            return words
        if len(set(placed)) < len(placed):
            return words | {"case": "twice"}
        least, most = _bounds(shown)
        return words | {"case": "over" if least > self.total else "short" * (most < self.total)}


class Balance(Narrowing):
    """The numbers in `cells`, less those in `less`, come to `total`. They may repeat."""

    def __init__(
        self,
        rule: str,
        total: int,
        cells: Sequence[Cell],
        most: int,
        /,
        less: Sequence[Cell] = (),
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, (*cells, *less), most, total=total, **words)
        self.total, self._signs = total, [1] * len(cells) + [-1] * len(less)

    def fitting(self, candidates: Candidates) -> Candidates:
        def reach(sums: set[int], terms: list[int]) -> set[int]:
            return {so_far + term for so_far in sums for term in terms}

        pairs = zip(self._signs, candidates, strict=True)
        terms = [[sign * n for n in numbers_in(bits)] for sign, bits in pairs]
        before, wanted, kept = list(accumulate(terms, reach, initial={0})), {self.total}, []
        for sums, own in zip(before[-2::-1], terms[::-1], strict=True):
            kept.append(sum(1 << abs(n) - 1 for n in own if any(w - n in sums for w in wanted)))
            wanted = reach(wanted, [-n for n in own]) & sums
        return tuple(kept[::-1])

    def test(self) -> constraints.Constraint:
        from tejun.proof.digits import Weighing

        return Weighing(self.choices(), self._signs, self.total)


def _bounds(candidates: Sequence[int]) -> tuple[int, int]:
    """The least and the most that cells add up to, with placed numbers and repeats left out."""
    placed = [bits for bits in candidates if not bits & bits - 1]
    taken, base = reduce(or_, placed, 0), sum(map(int.bit_length, placed))
    free = [bits & ~taken for bits in candidates if bits & bits - 1]
    numbers = numbers_in(reduce(or_, free, 0))
    least = max(sum((bits & -bits).bit_length() for bits in free), sum(numbers[: len(free)]))
    most = min(sum(map(int.bit_length, free)), sum(numbers[::-1][: len(free)]))
    return base + least, base + most


def _others(candidates: Candidates, place: int) -> tuple[int, int]:
    return _bounds(candidates[:place] + candidates[place + 1 :])


def _last(total: Sum, candidates: Candidates) -> Candidates:
    count = total.rest(candidates)[1]
    if count == 0:
        return total.fitting(candidates)
    return total.by_combinations(candidates) if count == 1 else candidates


def _only(total: Sum, candidates: Candidates) -> Candidates:
    sets = total.combinations(candidates)
    return _among(candidates, sets) if len(sets) <= 1 else candidates


def _too_large(total: Sum, candidates: Candidates) -> Candidates:
    return tuple(
        bits & from_to(1, total.total - _others(candidates, at)[0]) if _is_open(bits) else bits
        for at, bits in enumerate(candidates)
    )


def _too_small(total: Sum, candidates: Candidates) -> Candidates:
    return tuple(
        bits & from_to(total.total - _others(candidates, at)[1], total.most)
        if _is_open(bits)
        else bits
        for at, bits in enumerate(candidates)
    )


def _partner(total: Sum, candidates: Candidates) -> Candidates:
    return total.fitting(candidates) if total.rest(candidates)[1] == 2 else candidates


def _left(total: Sum, candidates: Candidates) -> Candidates:
    return _among(candidates, total.combinations_left(candidates))


def _required(total: Sum, candidates: Candidates) -> Candidates:
    once = twice = 0
    for bits in filter(_is_open, candidates):
        once, twice = once | bits, twice | once & bits
    lone = once & ~twice and total.required(candidates) & ~twice
    found = [bits & lone if _is_open(bits) else 0 for bits in candidates]
    return tuple([own & -own or bits for own, bits in zip(found, candidates, strict=True)])


def _spelt(sets: Iterable[int]) -> list[str]:
    """Combinations for a sentence, as in 1+2+4."""
    return ["+".join(map(str, numbers_in(each))) for each in sets]


def _listing(use: Use, sets: list[int]) -> dict[str, object]:
    case = "many" if len(sets) > _MOST_LISTED else "only" if len(sets) == 1 else "few"
    unused = numbers_in(use.cites[0].removed(use) & ~reduce(or_, sets, 0))
    return {"sets": _spelt(sets), "case": case, "unused": unused}


def _by_placed(use: Use) -> dict[str, object]:
    total = use.cites[0]
    shown = total.shown(use.because)
    words = _listing(use, total.combinations(shown))
    return (
        words | {"case": f"{words['case']}-rest"} if total.rest(shown)[0] < total.total else words
    )


def by_candidates(use: Use) -> dict[str, object]:
    """Words for a step that lists the `sets` left: its case is `only`, `few` or `many`."""
    sets = use.cites[0].combinations_left(use.cites[0].shown(use.because))
    return _listing(use, sets) | {"value": use.gives[0].partition("=")[2]} if use.gives else {}


def _limits(use: Use) -> dict[str, object]:
    total = use.cites[0]
    shown, after = total.shown(use.because), total.shown(use.gives)
    found = [_others(shown, at) for at, bits in enumerate(after) if shown[at] & ~bits]
    return {"least": min(low for low, _ in found), "greatest": max(high for _, high in found)}


def _whether_alone(use: Use) -> dict[str, object]:
    return {"case": "alone"} if len(use.cites[0].cells) == 1 else {}


def sum_techniques(rule: str) -> dict[str, Technique]:
    """The arguments from one `Sum`, easiest first, by name. Their sentences come with them."""
    found = [
        Narrow("last-cell", rule, _last, words=_whether_alone),
        Narrow("only-combination", rule, _only, words=_by_placed),
        Narrow("too-large", rule, _too_large, words=_limits),
        Narrow("too-small", rule, _too_small, words=_limits),
        Narrow("combinations", rule, Sum.by_combinations, words=_by_placed),
        Narrow("partner", rule, _partner, "medium"),
        Narrow("required-digit", rule, _required, "medium", by_candidates, by_cell=True),
        Narrow("combinations-left", rule, _left, "medium", by_candidates),
        Narrow("no-fit", rule, Sum.fitting, "hard", trying, by_cell=True, quick=False),
    ]
    return {each.name: each for each in found}
