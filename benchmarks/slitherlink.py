"""Slitherlink: how short and how fast the explanations are, and `solve` beside puzzlekit.

Name the parts to run, or none for all: basic, small, large, loopy, peer.
"""

import resource
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

import tejun
from benchmarks.harness import data_lines, percentile, print_table, timed
from tejun.genres.slitherlink.kind import KIND
from tejun.proof.trace_json import Json

_LOOPY_BOARDS = 50


class Puzzle(NamedTuple):
    text: str
    cells: int
    inside: str | None = None


def public_puzzles() -> list[Puzzle]:
    records = map(str.split, data_lines("slitherlink-janko.txt"))
    return [Puzzle(clues, int(r) * int(c), inside) for _, r, c, clues, inside in records]


def loopy_puzzles(side: int) -> list[Puzzle]:
    program = shutil.which("sgt-loopy") or shutil.which("sgt-loopy", path="/usr/games")
    if not program:
        sys.exit("this part needs sgt-loopy, from Simon Tatham's puzzles")
    command = [program, "--generate", str(_LOOPY_BOARDS), f"{side}x{side}t0dh#tejun"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [Puzzle(KIND.write(KIND.read(text)), side * side) for text in printed.split()]


def expect_recorded(puzzle: Puzzle, answer: Json) -> None:
    if answer["status"] != "unique":
        sys.exit(f"{answer['status']}: {puzzle.text}")
    rows = (
        "".join(".#"[row[: c + 1].count("1") % 2] for c in range(len(row) - 1))
        for row in answer["solution"]["v"]
    )
    if puzzle.inside not in (None, "/".join(rows)):
        sys.exit(f"not the recorded solution: {puzzle.text}")


def explain_all(sets: dict[str, list[Puzzle]], rules: str) -> None:
    header = ["Set", "Boards", "Depth 0, 1, 2, more", "Longest: median, 90%, most"]
    rows = (_explained(name, puzzles, rules) for name, puzzles in sets.items())
    print_table(
        f"Explained and verified, {rules} rules", [*header, "Median s", "At 10×10", "Most s"], rows
    )
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"\nPeak memory so far: {megabytes} MB")


def _explained(name: str, puzzles: Sequence[Puzzle], rules: str) -> list[object]:
    seconds, longest, depths = [], [], Counter[int]()
    for puzzle in puzzles:
        trace, spent = timed(partial(tejun.explain, "slitherlink", puzzle.text, rules=rules))
        expect_recorded(puzzle, trace)
        tejun.verify(trace)
        seconds.append(spent)
        longest.append(trace["summary"]["longest"])
        depths[min(3, trace["summary"]["depth"])] += 1
        print(name, len(seconds), f"{spent:.2f} s", longest[-1], file=sys.stderr, flush=True)
    spread = f"{median(longest):g}, {percentile(longest, 90)}, {max(longest)}"
    by_depth = ", ".join(str(depths[depth]) for depth in range(4))
    tens = [spent for spent, each in zip(seconds, puzzles, strict=True) if each.cells == 100]
    at_ten = median(tens) if tens else "–"
    return [name, len(puzzles), by_depth, spread, median(seconds), at_ten, max(seconds)]


def beside_puzzlekit(sets: dict[str, list[Puzzle]]) -> None:
    import puzzlekit

    def theirs(puzzle: Puzzle) -> object:
        rows = puzzle.text.replace(".", "-").split("/")
        text = "\n".join([f"{len(rows)} {len(rows[0])}", *map(" ".join, rows)])
        return puzzlekit.solve(text, "slitherlink", {"num_search_workers": 1})

    def row(name: str, puzzles: list[Puzzle]) -> list[object]:
        ours, peer = [], []
        for puzzle in puzzles:
            answer, spent = timed(partial(tejun.solve, "slitherlink", puzzle.text))
            expect_recorded(puzzle, answer)
            ours.append(1000 * spent)
            peer.append(1000 * timed(partial(theirs, puzzle))[1])
        return [name, len(ours), median(ours), median(peer), median(peer) / median(ours)]

    theirs(Puzzle("33", 2))
    header = ["Set", "Boards", "tejun median ms", "puzzlekit median ms", "Ratio"]
    print_table("Solving", header, (row(name, puzzles) for name, puzzles in sets.items()))


def main(parts: Sequence[str] = ()) -> None:
    def sized(least: int, most: int) -> list[Puzzle]:
        return [puzzle for puzzle in public_puzzles() if least <= puzzle.cells <= most]

    def loopy() -> dict[str, list[Puzzle]]:
        return {f"Loopy hard {side}×{side}": loopy_puzzles(side) for side in (7, 10)}

    small = {"janko up to 10×10": sized(1, 100)}
    twenty = {"janko 15×20 to 20×20": sized(300, 400)}
    runs = {
        "basic": lambda: explain_all(small, "basic"),
        "small": lambda: explain_all(small, "all"),
        "loopy": lambda: explain_all(loopy(), "all"),
        "large": lambda: explain_all(
            {"janko between": sized(101, 299), **twenty, "janko larger": sized(401, 9999)}, "all"
        ),
        "peer": lambda: beside_puzzlekit(small | loopy() | twenty),
    }
    for part in parts or runs:
        runs[part]()


if __name__ == "__main__":
    main(sys.argv[1:])
