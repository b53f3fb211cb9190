"""The declared genres in one table: `python -m benchmarks.genres [--quick] [KIND ...]`.

Each measure runs in a process of its own, so that none warms a cache for another. Work that passes
the cap is stopped, and misses every target.
"""

import json
import resource
import signal
import subprocess
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import compress
from math import inf
from multiprocessing import get_context
from shutil import which
from statistics import median
from typing import Any, NamedTuple, TypeVar

import tejun
from benchmarks.harness import data_lines, percentile, print_table, timed
from tejun import catalog
from tejun.kinds.kind import Answer, Request
from tejun.model.kind import GenreKind
from tejun.proof.trace import LONG_STEP

T = TypeVar("T")
Board = dict[str, Any]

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
_BRIEF_WORDS = 400
_QUICK = {"every": 40, "cap": 1.0, "only": "small,solve"}


class _Figure(NamedTuple):
    """With `is_least`, the cap cut it short."""

    value: float
    is_least: bool = False
    unit: str = ""

    def __str__(self) -> str:
        digits = f"{self.value:.0f}" if self.value >= 10 or self.unit else f"{self.value:.2g}"
        return "> " * self.is_least + digits + self.unit


Figures = dict[str, _Figure]

_SHARES = [
    "Right",
    "No assumption",
    "No nesting",
    f"Longest ≤ {LONG_STEP}",
    f"Brief ≤ {_BRIEF_WORDS} words",
]
_COLUMNS = {
    "small": [
        *_SHARES,
        "Median s",
        "95% s",
        "Slowest s",
        "Slowest ÷ median",
        "Explain ÷ puzzlekit",
    ],
    "solve": ["Solve ÷ puzzlekit"],
    "large": ["Large: right", "Large: median s", "Large: peak MB"],
    "generate": ["New easy s", "New medium s", "New hard s"],
}


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("kinds", nargs="*", default=catalog.genres())
    parser.add_argument("--only", default=",".join(_COLUMNS), help="the groups of columns")
    parser.add_argument("--every", type=int, default=1, help="take one board in this many")
    parser.add_argument("--cap", type=float, default=20.0, help="CPU seconds for one board")
    parser.add_argument("--fresh", action="store_true", help="small boards from Tatham's programs")
    parser.add_argument("--quick", action="store_true", help="one small board of each genre")
    parser.set_defaults(**_QUICK if parser.parse_args().quick else {})
    given = parser.parse_args()
    if unknown := set(given.only.split(",")) - set(_COLUMNS):
        parser.error(f"--only has no {min(unknown)}; it has {', '.join(_COLUMNS)}")
    header = [name for group in given.only.split(",") for name in _COLUMNS[group]]
    title = f"The declared genres: one board in {given.every}, each capped at {given.cap:g} s"
    print_table(title, ["Genre", *header], _rows(given, header))


def _rows(given: Namespace, header: Sequence[str]) -> Iterator[list[object]]:
    found: list[Figures] = []
    with get_context("fork").Pool(1) as peer:
        for kind in given.kinds:
            found.append(_measured(kind, given, partial(peer.apply, _by_puzzlekit)))
            yield [kind, *(found[-1].get(name, "–") for name in header)]
    columns = (sorted(row[name] for row in found if name in row) for name in header)
    yield ["Median", *(_middle(column) if column else "–" for column in columns)]


def _middle(ordered: Sequence[_Figure]) -> _Figure:
    low, high = ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]
    return _Figure((low.value + high.value) / 2, low.is_least or high.is_least, low.unit)


def _measured(kind: str, given: Namespace, ask_peer: Callable[..., float]) -> Figures:
    groups, every, cap = given.only.split(","), given.every, given.cap
    small = _fresh(kind, every) if given.fresh else _boards(kind, "small", every)
    found: Figures = {}
    if small and "small" in groups:
        found |= _apart(_small, kind, small, cap)
    if small and "solve" in groups:
        found |= _apart(_solved, kind, small, cap)
    if found and not given.fresh and (name := _IN_PUZZLEKIT.get(kind, kind)):
        theirs = ask_peer((name, [_warm_up(kind), *(board["text"] for board in small)]))
        for own, ratio in ("Median s", "Explain ÷ puzzlekit"), ("Solve s", "Solve ÷ puzzlekit"):
            if own in found:
                found[ratio] = found[own]._replace(value=found[own].value / theirs)
    if "large" in groups and (large := _boards(kind, "large", every)):
        found |= _apart(_large, kind, large, cap)
    if "generate" in groups:
        found |= _apart(_generated, kind, range(0, _SEEDS, min(every, 2)), cap)
    return found


def _apart(measure: Callable[..., Figures], *arguments: object) -> Figures:
    with get_context("fork").Pool(1) as pool:
        return pool.apply(measure, arguments)


class _PastTheCap(BaseException):
    pass


def _capped(work: Callable[[], T], cap: float) -> tuple[T | None, float]:
    """The alarm goes by the wall, since a timer on CPU time coarsens the clock that measures it."""
    deadline = time.process_time() + cap

    def look(*_: object) -> None:
        if time.process_time() > deadline:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise _PastTheCap

    signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, cap, 0.2)
    try:
        return timed(work)
    except _PastTheCap:
        return None, inf
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _seconds(spent: float, cap: float) -> _Figure:
    return _Figure(min(spent, cap), spent > cap)


def _boards(kind: str, size: str, every: int) -> list[Board]:
    found = map(json.loads, data_lines(f"genres/{kind}.jsonl"))
    sized = [board for board in found if board["size"] == size]
    return sized[(min(every, len(sized)) - 1) // 2 :: every]


def _fresh(kind: str, every: int) -> list[Board]:
    game, setting = _FROM_TATHAM.get(kind, ("", ""))
    if not (program := game and (which(f"sgt-{game}") or which(f"/usr/games/sgt-{game}"))):
        return []
    command = [program, "--generate", str(-(-_FRESH_BOARDS // every)), f"{setting}#1"]
    made = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [{"text": line} for line in made.split()]


def _warm_up(kind: str) -> str:
    """A board to pay for the imports: the shortest."""
    return str(min((board["text"] for board in _boards(kind, "small", 1)), key=len))


def _each(
    work: Callable[[str], T], kind: str, boards: Sequence[Board], cap: float
) -> Iterator[tuple[T | None, float]]:
    _capped(partial(work, _warm_up(kind)), cap)
    _genre(kind).network.cache_clear()
    return (_capped(partial(work, board["text"]), cap) for board in boards)


def _genre(kind: str) -> GenreKind:
    found = catalog.find(kind)
    assert isinstance(found, GenreKind)
    return found


def _explained(kind: str, text: str) -> Answer:
    found, request = _genre(kind), Request(is_brief=True)
    return found.explain(found.read(text, request), request)


def _is_right(answer: Answer, board: Board) -> bool:
    tejun.verify(trace := answer.record)
    is_recorded = trace["solution"] == board.get("solution", trace["solution"])
    return bool(is_recorded and trace["status"] == "unique")


def _share(passed: int, boards: Sequence[Board]) -> _Figure:
    return _Figure(100 * passed / len(boards), unit="%")


def _small(kind: str, boards: Sequence[Board], cap: float) -> Figures:
    passed, seconds = Counter[str](), []
    timings = _each(partial(_explained, kind), kind, boards, cap)
    for board, (answer, spent) in zip(boards, timings, strict=True):
        seconds.append(spent)
        if answer and _is_right(answer, board):
            summary, (_drawing, _, prose) = (
                answer.record["summary"],
                answer.text().partition("\n\n"),
            )
            marks = (
                True,
                summary["depth"] == 0,
                summary["depth"] <= 1,
                summary["longest"] <= LONG_STEP,
                len(prose.split()) <= _BRIEF_WORDS,
            )
            passed.update(compress(_SHARES, marks))
    middle, slowest = _seconds(median(seconds), cap), _seconds(max(seconds), cap)
    return {name: _share(passed[name], boards) for name in _SHARES} | {
        "Median s": middle,
        "95% s": _seconds(percentile(seconds, 95), cap),
        "Slowest s": slowest,
        "Slowest ÷ median": slowest._replace(value=slowest.value / middle.value),
    }


def _solved(kind: str, boards: Sequence[Board], cap: float) -> Figures:
    timings = _each(partial(tejun.solve, kind), kind, boards, cap)
    return {"Solve s": _seconds(median(spent for _, spent in timings), cap)}


def _by_puzzlekit(name: str, texts: Sequence[str]) -> float:
    """Its median, after the first text. It finds one solution, and proves no uniqueness."""
    import puzzlekit

    solve = partial(puzzlekit.solve, puzzle_type=name, solver_options={"num_search_workers": 1})
    return median([timed(partial(solve, text))[1] for text in texts][1:])


def _large(kind: str, boards: Sequence[Board], cap: float) -> Figures:
    right, seconds = 0, []
    timings = _each(partial(_explained, kind), kind, boards, cap)
    for board, (answer, spent) in zip(boards, timings, strict=True):
        right += bool(answer and _is_right(answer, board))
        seconds.append(spent)
    return {
        "Large: right": _share(right, boards),
        "Large: median s": _seconds(median(seconds), cap),
        "Large: peak MB": _Figure(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024),
    }


def _generated(kind: str, seeds: Sequence[int], cap: float) -> Figures:
    """At the usual size."""
    found = {}
    for grade in _genre(kind).grades:
        make = partial(tejun.generate, kind, grade=grade)
        seconds = [_capped(partial(make, seed=seed), cap)[1] for seed in seeds]
        found[f"New {grade} s"] = _seconds(median(seconds), cap)
    return found


if __name__ == "__main__":
    main()
