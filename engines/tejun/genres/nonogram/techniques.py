"""What a solver sees in one line, short of trying every placement.

Each argument starts from how far a run can slide: all the runs pushed to one end, then the other.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from tejun.author import (
    Basic,
    Forced,
    Found,
    Runs,
    State,
    Strip,
    Technique,
    Term,
    Use,
    cells_of,
    span,
    stretches,
)


class Seen(NamedTuple):
    """Cells to shade and to leave empty, on account of any one of `runs` (indexes in the clue)."""

    marked: int
    empty: int
    runs: tuple[int, ...] = ()
    case: str = ""
    length: int = 0


Argument = Callable[[Strip], Iterator[Seen]]


@lru_cache(maxsize=1 << 12)
def _ranges(strip: Strip) -> list[tuple[int, int]]:
    """For each run, its earliest start and its latest end."""
    slides = zip(strip.starts() or (), strip.runs, strict=False)
    return [((at & -at).bit_length() - 1, at.bit_length() - 1 + run) for at, run in slides]


def _owners(strip: Strip, start: int, end: int) -> tuple[int, ...]:
    """The runs that might cover a stretch."""
    ranges = enumerate(_ranges(strip))
    return tuple(
        [n for n, (a, b) in ranges if a <= start <= end <= b and end - start <= strip.runs[n]]
    )


def _unshaded(strip: Strip) -> Strip:
    """The easy arguments slide the runs between the empty cells, and heed no other block."""
    return Strip(strip.runs, strip.size, 0, strip.empty)


def _gaps(strip: Strip) -> list[tuple[int, int]]:
    return stretches(span(0, strip.size) & ~strip.empty)


def complete(strip: Strip) -> Iterator[Seen]:
    if strip.marked.bit_count() == sum(strip.runs):
        yield Seen(0, span(0, strip.size) & ~strip.marked, case="" if strip.runs else "none")


def exact_fit(strip: Strip) -> Iterator[Seen]:
    if sum(strip.runs) + len(strip.runs) - 1 == strip.size:
        yield Seen(*strip.settled(), case="" if strip.runs[1:] else "whole", length=strip.size)


def pinned(strip: Strip) -> Iterator[Seen]:
    for n, ((start, end), run) in enumerate(zip(_ranges(strip), strip.runs, strict=False)):
        slack = end - start - run
        yield Seen(span(end - run, start + run), 0, (n,), "" if slack else "fixed", slack)


def overlap(strip: Strip) -> Iterator[Seen]:
    return pinned(_unshaded(strip))


def finished(strip: Strip) -> Iterator[Seen]:
    return _closed(strip, _unshaded(strip))


def counted_off(strip: Strip) -> Iterator[Seen]:
    return _closed(strip, strip)


def _closed(strip: Strip, heeded: Strip) -> Iterator[Seen]:
    for start, end in stretches(strip.marked):
        if ends := (1 << start >> 1 | 1 << end) & span(0, strip.size) & ~strip.empty:
            owners = _owners(heeded, start, end)
            if all(strip.runs[n] == end - start for n in owners):
                yield Seen(0, ends, owners, "either" if owners[1:] else "", end - start)


def wall(strip: Strip) -> Iterator[Seen]:
    for left, right in _gaps(strip):
        for start, end in stretches(strip.marked & span(left, right)):
            if end - start < right - left and (owners := _owners(_unshaded(strip), start, end)):
                least = min(strip.runs[n] for n in owners)
                onward, back = span(end, left + least), span(right - least, start)
                for cells, is_at in (onward, start == left), (back, end == right):
                    case = "either" if owners[1:] else "at" if is_at else ""
                    yield Seen(cells, 0, owners, case, least)


def small_gap(strip: Strip) -> Iterator[Seen]:
    for start, end in _gaps(strip):
        if not strip.marked & span(start, end) and not _fits(strip, start, end):
            is_plain = end - start < min(strip.runs, default=0)
            near = tuple(n for n, (a, b) in enumerate(_ranges(strip)) if a < end and start < b)
            if is_plain or near:
                case = "all" if is_plain else ""
                yield Seen(0, span(start, end), () if is_plain else near, case, end - start)


def _fits(strip: Strip, start: int, end: int) -> bool:
    ranges = zip(_ranges(strip), strip.runs, strict=False)
    return any(min(b, end) - max(a, start) >= run for (a, b), run in ranges)


def out_of_reach(strip: Strip) -> Iterator[Seen]:
    if ranges := _ranges(strip):
        yield Seen(0, span(0, ranges[0][0]), (0,), "before")
        yield Seen(0, span(ranges[-1][1], strip.size), (len(ranges) - 1,), "after")
    for n in range(1, len(ranges)):
        yield Seen(0, span(ranges[n - 1][1], ranges[n][0]), (n - 1, n), "between")


def join(strip: Strip) -> Iterator[Seen]:
    blocks = stretches(strip.marked)
    for one, other in pairwise(blocks):
        if len(owners := _owners(strip, *one)) == 1 and owners == _owners(strip, *other):
            yield Seen(span(one[1], other[0]), 0, owners)


def split(strip: Strip) -> Iterator[Seen]:
    blocks = stretches(strip.marked)
    for (start, gap), (after, end) in pairwise(blocks):
        if after == gap + 1 and not _owners(strip, start, end):
            case = "long" if end - start > max(strip.runs) else ""
            yield Seen(0, 1 << gap, (), case, end - start)


def _shows(argument: Argument, strip: Strip, marked: int, empty: int) -> Seen | None:
    found = argument(strip)
    return next((s for s in found if not (marked & ~s.marked or empty & ~s.empty)), None)


@lru_cache(maxsize=1 << 14)
def _news(argument: Argument, strip: Strip) -> list[tuple[int, int]]:
    if strip.starts() is None:
        return []
    found = ((s.marked & ~strip.marked, s.empty & ~strip.empty) for s in argument(strip))
    return list(filter(any, found))


@lru_cache(maxsize=1 << 12)
def _grounds(argument: Argument, strip: Strip, marked: int, empty: int) -> Strip:
    return strip.pared(lambda less: _shows(argument, less, marked, empty))


def _run_words(runs: tuple[int, ...], n: int) -> dict[str, object]:
    """A number that its clue repeats is told apart as the first, second or last of them."""
    rank, count = runs[: n + 1].count(runs[n]), runs.count(runs[n])
    which = "only" if count == 1 else "last" if rank == count else rank if rank < 9 else "later"
    return {"run": runs[n], "which": Term(f"which.{which}")}


def _along(use: Use) -> dict[str, object]:
    """A sentence has named its row already, so its places are just columns."""
    is_row = use.cites[0].words["line"].axis == "row"
    cells = cells_of(use.gives)
    return {"places": [use.board.column(c) if is_row else use.board.row(r) for r, c in cells]}


class InLine(Technique):
    def __init__(self, name: str, argument: Argument, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {"runs": 1}, "runs", **options)
        self._argument = argument

    def find(self, state: State, constraint: Runs) -> Iterator[Found]:
        strip = constraint.strip(state.known)
        if strip.marked | strip.empty == span(0, strip.size):
            return
        for new in _news(self._argument, strip):
            needed = _grounds(self._argument, strip, *new) if state.known.needs_reasons else strip
            yield Forced(constraint.stated(needed.marked, needed.empty), constraint.stated(*new))

    def describe(self, use: Use) -> Mapping[str, object]:
        strip, told = use.cites[0].strip(set(use.because)), use.cites[0].strip(set(use.gives))
        seen = _shows(self._argument, strip, told.marked, told.empty) if use.gives else None
        words = _along(use)
        for prefix, n in zip(("", "next_"), seen.runs if seen else (), strict=False):
            words |= {prefix + key: value for key, value in _run_words(strip.runs, n).items()}
        return words | ({"case": seen.case, "length": seen.length} if seen else {})


class _Complete(InLine):
    """The first look at a line, and so the one that notices when its clue cannot be met."""

    def find(self, state: State, constraint: Runs) -> Iterator[Found]:
        if constraint.strip(state.known).starts() is None:
            return constraint.forces(state.known)
        return super().find(state, constraint)

    def describe(self, use: Use) -> Mapping[str, object]:
        return super().describe(use) if use.gives else use.cites[0].describe(use.because, ())


TECHNIQUES = (
    _Complete("line-done", complete, grade="easy"),
    InLine("exact-fit", exact_fit, grade="easy"),
    InLine("overlap", overlap, grade="easy"),
    InLine("finished-run", finished, grade="easy"),
    InLine("wall", wall, grade="easy"),
    InLine("small-gap", small_gap),
    InLine("joining", join),
    InLine("splitting", split),
    InLine("counted-off", counted_off),
    InLine("pinned", pinned),
    InLine("out-of-reach", out_of_reach),
    Basic("whole-line", "runs", grade="hard", words=_along),
)
