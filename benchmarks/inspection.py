"""`inspect` on every logic kind: `python -m benchmarks.inspection [--count N] [KIND ...]`.

Each board is inspected as it is, with clues lost until it is ambiguous, and with a wrong clue.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from statistics import median
from time import process_time
from typing import Any

import tejun
from benchmarks.harness import data_lines, print_table
from tejun import catalog
from tejun.base.budget import Budget
from tejun.grid.places import clue_at
from tejun.logic.kind import LogicKind

_TUNED = ("slitherlink", "sudoku", "kojun")
_STATUSES = ("unique", "multiple", "none")
_NODES = 100_000


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("kinds", nargs="*", default=[*_TUNED, *catalog.genres()])
    parser.add_argument("--count", type=int, default=5)
    given = parser.parse_args()
    header = ["Kind", *_STATUSES, "repaired", "cut short"]
    rows = (_row(name, given.count) for name in given.kinds)
    print_table("Seconds of processor time: median / most", header, rows)


def _puzzles(name: str, count: int) -> list[str]:
    if name in _TUNED:
        return tejun.generate(name, seed=1, count=count)
    boards = map(json.loads, data_lines(f"genres/{name}.jsonl"))
    small = [board["text"] for board in boards if board["size"] == "small"]
    return small[:: max(1, len(small) // count)][:count]


def _drafts(kind: LogicKind[Any, Any], puzzle: str) -> Iterator[str]:
    yield puzzle
    board = fewer = kind.read(puzzle)
    places, rng = list(kind.clue_places(board)), Random(puzzle)
    rng.shuffle(places)
    with suppress(tejun.InputError):
        for place in places:
            fewer = kind.with_clues(fewer, {place: None})
            if kind.count(fewer, Budget(_NODES)).status == "multiple":
                yield kind.write(fewer)
                break
    for place in places:
        with suppress(tejun.InputError):
            wrong = kind.with_clues(
                board, {place: clue_at(kind.as_grid(board), rng.choice(places))}
            )
            if kind.count(kind.read(kind.write(wrong)), Budget(_NODES)).status == "none":
                yield kind.write(wrong)
                break


def _row(name: str, count: int) -> Sequence[object]:
    kind: Any = catalog.find(name)
    times: dict[str, list[float]] = {status: [] for status in _STATUSES}
    repaired = cut_short = 0
    for draft in (draft for puzzle in _puzzles(name, count) for draft in _drafts(kind, puzzle)):
        start = process_time()
        report = tejun.inspect(name, draft)
        times[report["status"]].append(process_time() - start)
        repaired += bool(report["repairs"])
        cut_short += bool(report["unfinished"])
    shown = (f"{median(each):.2f} / {max(each):.2f}" if each else "" for each in times.values())
    return [name, *shown, f"{repaired} of {len(times['multiple'])}", cut_short]


if __name__ == "__main__":
    main()
