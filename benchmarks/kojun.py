"""Kojun on the janko collection: `explain` with its check, and `solve` beside puzzlekit."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from statistics import median

import tejun
from benchmarks.harness import data_lines, print_table, timed
from tejun.genres.kojun import fillings


def main(flags: Sequence[str] = ()) -> None:
    by_size: dict[str, list[tuple[str, list[list[int]]]]] = defaultdict(list)
    for line in data_lines("kojun-janko.txt")[:: 2 if "--quick" in flags else 1]:
        _, rows, columns, givens, regions, solution = line.split()
        body = f"{givens.replace('.', '-')}/{regions}".replace(",", " ").replace("/", "\n")
        recorded = [[int(n) for n in row.split(",")] for row in solution.split("/")]
        by_size[f"{rows}×{columns}"].append((f"{rows} {columns}\n{body}", recorded))
    ordered = dict(sorted(by_size.items(), key=lambda item: len(item[1][0][1])))
    # The race comes first, before any of these puzzles' regions is remembered.
    _solving(ordered)
    _explaining(ordered)


def _explaining(by_size: dict[str, list[tuple[str, list[list[int]]]]]) -> None:
    rows = []
    for size, puzzles in by_size.items():
        seconds, grades, right = [], Counter[str](), 0
        for text, recorded in puzzles:
            trace, explaining = timed(partial(tejun.explain, "kojun", text))
            _, verifying = timed(partial(tejun.verify, trace))
            seconds.append(explaining + verifying)
            grades[trace["summary"]["grade"]] += 1
            right += trace["status"] == "unique" and trace["solution"] == recorded
        graded = ", ".join(f"{grade} {count}" for grade, count in grades.most_common())
        rows.append([size, f"{right} of {len(puzzles)}", median(seconds), max(seconds), graded])
    header = ["Size", "Recorded solution", "Median s", "Slowest s", "Grades"]
    print_table("Kojun: explain, then verify", header, rows)


def _solving(by_size: dict[str, list[tuple[str, list[list[int]]]]]) -> None:
    try:
        import puzzlekit
    except ImportError:
        print("\nInstall the `peers` extra to compare `solve` with puzzlekit.")
        return

    def peer(text: str) -> list[list[int]]:
        answer = puzzlekit.solve(text, "cojun", {"num_search_workers": 1})
        return [[int(cell) for cell in row] for row in answer.sol_grid.matrix]

    first = next(iter(by_size.values()))[0][0]
    peer(first)
    tejun.solve("kojun", first)
    fillings.supported.cache_clear()
    totals = {}
    for size, puzzles in by_size.items():
        ours = theirs = 0.0
        for text, recorded in puzzles:
            answer, seconds = timed(partial(tejun.solve, "kojun", text))
            rival, peer_seconds = timed(partial(peer, text))
            assert answer["solution"] == rival == recorded
            ours, theirs = ours + seconds, theirs + peer_seconds
        totals[size] = len(puzzles), ours, theirs
    count, ours, theirs = map(sum, zip(*totals.values(), strict=True))
    totals["all"] = int(count), ours, theirs
    print_table(
        "Kojun: solve from text (tejun also proves uniqueness)",
        ["Size", "Puzzles", "tejun ms", "puzzlekit ms", "Times as fast"],
        ([size, n, 1000 * a / n, 1000 * b / n, b / a] for size, (n, a, b) in totals.items()),
    )


if __name__ == "__main__":
    main(sys.argv[1:])
