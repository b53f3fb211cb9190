"""Nim: huge heaps, and long tables against the plain mex loop."""

from collections.abc import Callable, Sequence
from functools import partial

import tejun
from benchmarks.harness import peak_megabytes, print_table, timed
from tejun.games.nim import formats, table
from tejun.games.nim.subtraction import Primes, Squares

HUGE = "10^18 999999999999999999 123456789012345678"
PERIODIC = ("nim", "max:3", "take:1,3,4", "take:2,4,7", "octal:0.77", "octal:0.07", "octal:0.156")


def plain_subtraction(takes: Sequence[int], upto: int) -> list[int]:
    values: list[int] = []
    for heap in range(upto + 1):
        values.append(plain_mex({values[heap - take] for take in takes if take <= heap}))
    return values


def plain_officers(upto: int) -> list[int]:
    """Octal 0.6, trying each split once and not also its mirror image."""
    values = [0, 0]
    for left in range(1, upto):
        values.append(plain_mex({values[a] ^ values[left - a] for a in range(left // 2 + 1)}))
    return values


def plain_mex(seen: set[int]) -> int:
    value = 0
    while value in seen:
        value += 1
    return value


def cold(work: Callable[[], object]) -> tuple[object, float]:
    """Timed with no table left from an earlier run."""
    formats.forget_tables()
    return timed(work)


def values_of(rule: str, upto: int) -> object:
    return table(rule, upto=upto)["values"]


def huge_row(rule: str) -> list[object]:
    commands = (tejun.solve, tejun.explain)
    return [rule, *(1000 * cold(partial(ask, "nim", HUGE, rule=rule))[1] for ask in commands)]


def compared_row(rule: str, upto: int, plain: Callable[[], list[int]]) -> list[object]:
    (ours, seconds), (theirs, plain_seconds) = cold(partial(values_of, rule, upto)), timed(plain)
    if ours != theirs:
        raise AssertionError(f"the two tables of {rule} differ")
    return [rule, f"{upto:,}", seconds, plain_seconds, plain_seconds / seconds]


def growth_row(rule: str, upto: int) -> list[object]:
    tenth, whole = (cold(partial(values_of, rule, size))[1] for size in (upto // 10, upto))
    memory = peak_megabytes(lambda: cold(partial(values_of, rule, upto)))
    return [rule, f"{upto:,}", whole, whole / tenth, memory]


def main() -> None:
    tejun.explain("nim", "1")
    print_table(
        "Nim: three heaps of up to 10^18, from an empty table",
        ["Rule", "solve (ms)", "explain and verify (ms)"],
        map(huge_row, PERIODIC),
    )
    plain = {
        ("octal:0.6", 10_000): partial(plain_officers, 10_000),
        ("squares", 100_000): partial(plain_subtraction, [*Squares().takes(100_000)], 100_000),
        ("primes", 20_000): partial(plain_subtraction, [*Primes().takes(20_000)], 20_000),
    }
    print_table(
        "Nim: tables against the plain mex loop",
        ["Rule", "Up to", "tejun (s)", "Plain loop (s)", "Times as fast"],
        (compared_row(rule, upto, loop) for (rule, upto), loop in plain.items()),
    )
    sizes = {"primes": 100_000, "squares": 100_000, "octal:0.6": 10_000}
    print_table(
        "Nim: long tables",
        ["Rule", "Up to", "Time (s)", "Times that of a tenth the size", "Peak memory (MB)"],
        (growth_row(rule, upto) for rule, upto in sizes.items()),
    )


if __name__ == "__main__":
    main()
