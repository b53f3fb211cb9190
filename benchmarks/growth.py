"""Time and memory at the usual size and at about ten times it, on generated puzzles of one grade.

Each figure comes from a new process, so that nothing is remembered from the one before.
`--quick` takes Slitherlink alone, on one puzzle of each size.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import tejun
from benchmarks.harness import peak_megabytes, print_table, timed


class Load(NamedTuple):
    size: int
    puzzles: int


# A Sudoku has no larger board, so there are more of them.
CASES = [
    ("slitherlink", "easy", ("solve", "explain"), Load(10, 3), Load(30, 3)),
    ("kojun", "region", ("solve", "explain"), Load(6, 10), Load(19, 10)),
    ("sudoku", "medium", ("solve", "explain"), Load(9, 30), Load(9, 300)),
    ("maze", "hard", ("hint",), Load(316, 3), Load(1000, 3)),
]
QUICK = [("slitherlink", "easy", ("solve", "explain"), Load(10, 1), Load(30, 1))]


def work(command: str, kind: str, puzzles: list[str]) -> None:
    for puzzle in puzzles:
        getattr(tejun, command)(kind, puzzle)


def seconds(command: str, kind: str, puzzles: list[str]) -> float:
    return timed(lambda: work(command, kind, puzzles))[1]


def megabytes(command: str, kind: str, puzzles: list[str]) -> float:
    return peak_megabytes(lambda: work(command, kind, puzzles))


def afresh(
    measure: Callable[[str, str, list[str]], float], command: str, kind: str, puzzles: list[str]
) -> float:
    """In a process that has only loaded the engine, by working on a small puzzle."""
    small = tejun.generate(kind, seed=0, size=9 if kind == "sudoku" else 5)
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        process.submit(work, command, kind, small).result()
        return process.submit(measure, command, kind, puzzles).result()


def rows(is_quick: bool) -> Iterator[list[object]]:
    for kind, grade, commands, *loads in QUICK if is_quick else CASES:
        sets = [tejun.generate(kind, seed=1, size=n, grade=grade, count=k) for n, k in loads]
        sizes = " to ".join(f"{count} of {side}×{side}" for side, count in loads)
        usual, large = (count * side**2 for side, count in loads)
        for command in commands:
            row: list[object] = [f"{kind} `{command}`", sizes, large / usual]
            for measure in seconds, megabytes:
                before, after = (afresh(measure, command, kind, puzzles) for puzzles in sets)
                row += [before, after, after / before]
            yield row


def main(flags: Sequence[str] = ()) -> None:
    header = ["Work", "Puzzles", "Cells ×", "Usual s", "Large s", "×", "Usual MB", "Large MB", "×"]
    print_table("Growth, with the peak of memory allocated", header, rows("--quick" in flags))


if __name__ == "__main__":
    main(sys.argv[1:])
