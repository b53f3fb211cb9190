"""Slitherlink: how short and how fast the explanations are, and `solve` beside puzzlekit.

Name the parts to run, or none for all: basic, small, large, loopy, peer, slow. `--quick` takes
a sample of small and peer.
"""

import resource
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

import tejun
from benchmarks.harness import data_lines, percentile, print_table, timed
from tejun.genres.slitherlink.kind import KIND
from tejun.genres.slitherlink.loops import all_clues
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
        f"Explained and verified, {rules} rules",
        [*header, "Median s", "At 10×10", "Most s", "Most ÷ median"],
        rows,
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
    times = [median(seconds), at_ten, max(seconds), max(seconds) / median(seconds)]
    return [name, len(puzzles), by_depth, spread, *times]


def beside_puzzlekit(sets: dict[str, list[Puzzle]]) -> None:
    import puzzlekit

    def theirs(puzzle: Puzzle) -> object:
        rows = puzzle.text.replace(".", "-").split("/")
        text = "\n".join([f"{len(rows)} {len(rows[0])}", *map(" ".join, rows)])
        return puzzlekit.solve(text, "slitherlink", {"num_search_workers": 1})

    def row(name: str, puzzles: list[Puzzle]) -> list[object]:
        solving, explaining, peer = [], [], []
        for puzzle in puzzles:
            answer, spent = timed(partial(tejun.solve, "slitherlink", puzzle.text))
            expect_recorded(puzzle, answer)
            solving.append(spent)
            explaining.append(timed(partial(tejun.explain, "slitherlink", puzzle.text))[1])
            peer.append(timed(partial(theirs, puzzle))[1])
        *ours, other = (1000 * median(each) for each in (solving, explaining, peer))
        return [name, len(puzzles), other, *(n for ms in ours for n in (ms, other / ms))]

    theirs(Puzzle("33", 2))
    header = ["Set", "Boards", "puzzlekit ms", "`solve` ms", "Times as fast"]
    header += ["`explain` ms", "Times as fast"]
    rows = (row(name, puzzles) for name, puzzles in sets.items())
    print_table("Beside puzzlekit's bare solve, by medians", header, rows)


def slow_cases() -> None:
    rng = Random(1)
    full = all_clues(rng, 30, 30)
    half = KIND.write(full.showing({cell for cell in full.clues if rng.random() < 0.5}))
    generate = partial(tejun.generate, "slitherlink", seed=1)
    cases: dict[str, Callable[[], object]] = {
        "`explain` an ambiguous 30×30": partial(tejun.explain, "slitherlink", half),
        "`generate` a medium 30×30": partial(generate, size=30, grade="medium"),
        "`generate` an extreme 7×7": partial(generate, size=7, grade="extreme"),
    }
    print_table("Slow cases", ["Work", "s"], ([name, timed(do)[1]] for name, do in cases.items()))


def main(parts: Sequence[str] = ()) -> None:
    def sized(least: int, most: int) -> list[Puzzle]:
        return [puzzle for puzzle in public_puzzles() if least <= puzzle.cells <= most]

    def loopy() -> dict[str, list[Puzzle]]:
        return {f"Loopy hard {side}×{side}": loopy_puzzles(side) for side in (7, 10)}

    small = {"janko up to 10×10": sized(1, 100)}
    if "--quick" in parts:
        sample = {"janko up to 10×10, one in five": sized(1, 100)[::5]}
        explain_all(sample, "all")
        beside_puzzlekit(sample)
        return
    twenty = {"janko 15×20 to 20×20": sized(300, 400)}
    runs = {
        "basic": lambda: explain_all(small, "basic"),
        "small": lambda: explain_all(small, "all"),
        "loopy": lambda: explain_all(loopy(), "all"),
        "large": lambda: explain_all(
            {"janko between": sized(101, 299), **twenty, "janko larger": sized(401, 9999)}, "all"
        ),
        "peer": lambda: beside_puzzlekit(small | loopy() | twenty),
        "slow": slow_cases,
    }
    for part in parts or runs:
        runs[part]()


if __name__ == "__main__":
    main(sys.argv[1:])
