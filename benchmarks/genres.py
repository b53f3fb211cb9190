"""The declared genres: `python -m benchmarks.genres [--only TABLE,...] [--every N] [KIND ...]`."""

import json
import subprocess
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from shutil import which
from statistics import median
from typing import Any

import tejun
from benchmarks.harness import data_lines, peak_megabytes, percentile, print_table, timed
from tejun import catalog
from tejun.model.kind import GenreKind

Row = Sequence[object]

_IN_PUZZLEKIT = {
    "tents": "tent",
    "magnets": "magnetic",
    "killer": "killer_sudoku",
    "skyscrapers": "skyscraper",
    "ripple": "hakyuu",
    "hashi": None,
    "fillomino": None,
}
_FROM_TATHAM = {
    "akari": ("lightup", "10x10b20s4d2"),
    "binairo": ("unruly", "10x10dn"),
    "fillomino": ("filling", "9x9"),
    "hashi": ("bridges", "10x10i30e10m2d2"),
    "hitori": ("singles", "10x10dk"),
    "killer": ("solo", "3x3ka"),
    "magnets": ("magnets", "8x7dt"),
    "masyu": ("pearl", "8x8dt"),
    "nonogram": ("pattern", "15x15"),
    "shikaku": ("rect", "10x10"),
    "skyscrapers": ("towers", "6dh"),
    "tents": ("tents", "10x10dt"),
}
_FRESH_BOARDS = 10
_SEEDS = 5


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("kinds", nargs="*", default=catalog.genres())
    parser.add_argument("--only", default=",".join(_TABLES))
    parser.add_argument("--every", type=int, default=1, help="take one board in this many")
    given = parser.parse_args()
    for name in given.only.split(","):
        title, header, rows = _TABLES[name]
        print_table(title, header, (r for kind in given.kinds for r in rows(kind, given.every)))


def _boards(kind: str, size: str, every: int) -> list[dict[str, Any]]:
    found = map(json.loads, data_lines(f"genres/{kind}.jsonl"))
    return [board for board in found if board["size"] == size][::every]


def _explained(kind: str, boards: Sequence[dict[str, Any]]) -> Row:
    seconds, summaries, right = [], [], 0
    for board in boards:
        trace, spent = timed(partial(tejun.explain, kind, board["text"]))
        tejun.verify(trace)
        is_recorded = trace["solution"] == board.get("solution", trace["solution"])
        right += trace["status"] == "unique" and is_recorded
        seconds.append(spent)
        summaries.append(trace["summary"])

    def share(test: Callable[[dict[str, Any]], bool]) -> str:
        return f"{sum(map(test, summaries)) / len(boards):.0%}"

    return [
        kind,
        f"{right} of {len(boards)}",
        share(lambda summary: summary["depth"] == 0),
        share(lambda summary: summary["depth"] <= 1),
        share(lambda summary: summary["longest"] <= 15),
        max(summary["longest"] for summary in summaries),
        median(seconds),
        percentile(seconds, 95),
    ]


def _small(kind: str, every: int) -> Iterator[Row]:
    yield _explained(kind, _boards(kind, "small", every))


def _large(kind: str, every: int) -> Iterator[Row]:
    if boards := _boards(kind, "large", every):
        middle = boards[len(boards) // 2]["text"]
        yield [*_explained(kind, boards), peak_megabytes(partial(tejun.explain, kind, middle))]


def _fresh(kind: str, every: int) -> Iterator[Row]:
    game, setting = _FROM_TATHAM.get(kind, ("", ""))
    if game and (program := which(f"sgt-{game}") or which(f"/usr/games/sgt-{game}")):
        command = [program, "--generate", str(-(-_FRESH_BOARDS // every)), f"{setting}#1"]
        made = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        yield _explained(kind, [{"text": line} for line in made.split()])


def _solved(kind: str, every: int) -> Iterator[Row]:
    import puzzlekit

    texts, name = [b["text"] for b in _boards(kind, "small", every)], _IN_PUZZLEKIT.get(kind, kind)
    solvers: list[Callable[[str], object]] = [partial(tejun.solve, kind)]
    if name:
        solvers.append(lambda text: puzzlekit.solve(text, name, {"num_search_workers": 1}))
    times = []
    for solve in solvers:
        solve(texts[-1])
        times.append(1000 * median(timed(partial(solve, text))[1] for text in texts))
    yield [kind, *times, times[1] / times[0]] if name else [kind, times[0], "–", "–"]


def _generated(kind: str, every: int) -> Iterator[Row]:
    found = catalog.find(kind)
    assert isinstance(found, GenreKind)
    times: dict[str, object] = dict.fromkeys(("easy", "medium", "hard"), "–")
    for grade in found.grades:
        make = partial(tejun.generate, kind, grade=grade)
        times[grade] = median(timed(partial(make, seed=n))[1] for n in range(0, _SEEDS, every))
    yield [kind, found.genre.sizes[0], *times.values()]


_STEPS = ["Genre", "Right", "No assumption", "No nesting", "Longest ≤ 15", "Longest"]
_EXPLAINED = [*_STEPS, "Median s", "95% s"]
_TABLES: dict[str, tuple[str, list[str], Callable[[str, int], Iterator[Row]]]] = {
    "small": ("Small public boards: explain, checked", _EXPLAINED, _small),
    "large": ("Large public boards", [*_EXPLAINED, "Peak MB of the middle one"], _large),
    "fresh": ("Boards from Simon Tatham's generators", _EXPLAINED, _fresh),
    "solve": (
        "Solve from text, median of the small boards (tejun also proves uniqueness)",
        ["Genre", "tejun ms", "puzzlekit ms", "Times as fast"],
        _solved,
    ),
    "generate": ("Generate, median s", ["Genre", "Size", "Easy", "Medium", "Hard"], _generated),
}

if __name__ == "__main__":
    main()
