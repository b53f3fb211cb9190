"""Kakuro: each run holds different digits, which add up to its clue."""

from collections.abc import Iterator, Set
from functools import lru_cache, reduce
from operator import or_

from tejun.author import (
    Basic,
    Board,
    Cell,
    Constraint,
    Fact,
    Forced,
    Genre,
    State,
    Sum,
    Tally,
    Term,
    Use,
    Values,
    Workshop,
    all_different,
    digits,
    from_to,
    holds,
    naked_single,
    naked_subset,
    numbers_in,
    sum_techniques,
    technique,
    words,
)

from .forms import FORMS, WAYS, Sums, runs

_DIGITS = range(1, 10)


@lru_cache(maxsize=1 << 12)
def _allowed(run: Sum, candidates: tuple[int, ...]) -> int:
    return reduce(or_, run.combinations(candidates), 0)


def _both_runs(use: Use) -> dict[str, object]:
    across, down, cell = use.cites
    first, second = (numbers_in(_allowed(run, run.shown(use.because))) for run in (across, down))
    spans = {"first": list(first), "second": list(second)}
    return spans | {"crossing": down, "cell": cell.words["cell"], "value": use.gives[0][-1]}


@technique("crossing", {"sum": 2, "cell": 1}, "sum", "easy", quick=False, words=_both_runs)
def crossing(state: State, run: Sum) -> Iterator[Forced]:
    """The combinations of two runs have one digit in common."""
    known, candidates = state.known, run.candidates(state.known)
    allowed, holding = _allowed(run, candidates), state.holding("sum")
    for cell, bits in zip(run.cells, candidates, strict=True):
        if bits.bit_count() < 2 or (other := holding[holds(cell, 1)][-1]) is run:
            continue
        crossed = _allowed(other, other.candidates(known))
        if (shared := allowed & crossed).bit_count() == 1:
            because = run.why(known, lambda c: _allowed(run, c) & crossed == shared)  # noqa: B023
            kept = _allowed(run, run.shown(because))
            because += other.why(known, lambda c: _allowed(other, c) & kept == shared)  # noqa: B023
            fact = holds(cell, shared.bit_length())
            yield Forced(because, [fact], cites=[run, other, *state.holding("cell")[fact]])


_LAST, *_SUMS = sum_techniques("sum").values()


class Kakuro(Genre):
    forms = FORMS
    rules = ("cell", *WAYS, "sum")
    unspoken = WAYS
    sizes = ("7", "9", "11")
    techniques = (
        Basic("across", WAYS, "full"),
        _LAST,
        crossing,
        naked_single(),
        *_SUMS,
        naked_subset(2, WAYS),
    )

    def variables(self, board: Board) -> Iterator[Values]:
        yield digits({cell: 9 for cell in board.cells if cell not in board.clues})

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for way, clue, cells in runs(board):
            if len(cells) > len(_DIGITS):
                raise words(__name__).error("long-run", row=cells[0][0], place=cells[0][1])
            if not (total := getattr(board.clues[clue], way)):
                yield from all_different(way, cells, _DIGITS, start=cells[0])
                continue
            yield (run := Sum("sum", total, cells, 9, clue=clue, way=Term(f"run.{way}")))
            for digit in numbers_in(_allowed(run, (from_to(1, 9),) * len(cells))):
                places = [holds(cell, digit) for cell in cells]
                yield Tally(way, (0, 1), places, value=digit, start=cells[0]).redundant()

    def clues_from(self, board: Board, true: Set[Fact]) -> Iterator[tuple[Cell, Sums]]:
        found: dict[Cell, Sums] = {}
        for way, clue, cells in runs(board):
            if not getattr(board.clues[clue], way):
                total = sum(n for cell in cells for n in _DIGITS if holds(cell, n) in true)
                found[clue] = found.get(clue, board.clues[clue])._replace(**{way: total})
        yield from found.items()

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        from .drafts import drafts

        return drafts(shop)


KIND = Kakuro()
