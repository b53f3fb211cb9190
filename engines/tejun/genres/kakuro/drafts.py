"""New boards: a symmetric pattern, whose digits are changed one by one until the sums fix them."""

from collections.abc import Iterator
from functools import cache

from tejun.author import Area, Board, Candidates, Cell, Sum, Workshop, from_to, groups

from .forms import Sums, runs

_CHANGES_PER_CELL = 30


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        board = _pattern(shop)
        if board and (filled := _Filling(shop, board).settled()):
            clues = dict(board.clues)
            for way, clue, cells in runs(board):
                clues[clue] = clues[clue]._replace(**{way: sum(map(filled.__getitem__, cells))})
            yield board.changed(clues=clues)


def _pattern(shop: Workshop) -> Board | None:
    """No run has one cell, the white cells hang together, and they reach every side."""
    board = shop.board()
    white = {cell for cell in board.cells if 1 not in cell}
    longest = {"easy": 4, "medium": 5, "hard": 6}[shop.grade] + (len(white) > 64)
    wanted = max(len(white) * shop.rng.uniform(0.72, 0.8), 7)
    for row, column in shop.shuffled(sorted(white)):
        too_long = {c for run in board.runs(white.__contains__) if run[longest:] for c in run}
        if len(white) <= wanted and not too_long:
            black = (cell for cell in board.cells if cell not in white)
            return board.changed(clues=dict.fromkeys(black, Sums(None, None)))
        if too_long and (row, column) not in too_long:
            continue
        left = white - {(row, column), (board.rows + 2 - row, board.columns + 2 - column)}
        while lone := {run[0] for run in board.runs(left.__contains__) if len(run) == 1}:
            left -= lone
        lines = len({r for r, _ in left}) + len({c for _, c in left})
        is_whole = lines == board.rows + board.columns - 2 and len(left) > 0.8 * wanted
        if is_whole and len(groups(sorted(left), board.neighbours)) == 1:
            white = left
    return None


@cache
def _sum(total: int) -> Sum:
    return Sum("sum", total, (), 9)


class _Filling:
    def __init__(self, shop: Workshop, board: Board) -> None:
        self._shop = shop
        self._runs: dict[Cell, list[Area]] = {}
        for *_, cells in runs(board):
            for cell in cells:
                self._runs.setdefault(cell, []).append(cells)
        self._digits = dict.fromkeys(self._runs, 0)
        self._narrowed = cache(self._narrow)

    def settled(self) -> dict[Cell, int] | None:
        rng, digits = self._shop.rng, self._digits
        for cell in digits:
            if not (free := self._free(cell)):
                return None
            digits[cell] = rng.choice(free[:2] if rng.random() < 0.6 else free[-2:])
        doubts = self._doubts()
        for _ in range(_CHANGES_PER_CELL * len(digits)):
            if not doubts:
                return digits
            cell = rng.choice(rng.choice(self._runs[rng.choice(list(doubts))]))
            before = digits[cell]
            digits[cell] = rng.choice(self._free(cell) or [before])
            if sum((after := self._doubts()).values()) <= sum(doubts.values()) + 1:
                doubts = after
            else:
                digits[cell] = before
        return None

    def _free(self, cell: Cell) -> list[int]:
        taken = {self._digits[other] for run in self._runs[cell] for other in run}
        return [digit for digit in range(1, 10) if digit not in taken]

    def _narrow(self, total: int, candidates: Candidates) -> Candidates:
        narrow = Sum.by_combinations if self._shop.grade == "easy" else Sum.fitting
        return narrow(_sum(total), candidates)

    def _doubts(self) -> dict[Cell, int]:
        """How many candidates the sums leave, in each cell that has several."""
        left = dict.fromkeys(self._runs, from_to(1, 9))
        due = {run: None for both in self._runs.values() for run in both}
        while due:
            run = due.popitem()[0]
            total = sum(map(self._digits.__getitem__, run))
            after = self._narrowed(total, tuple(map(left.__getitem__, run)))
            for cell, bits in zip(run, after, strict=True):
                if bits != left[cell]:
                    left[cell] = bits
                    due |= dict.fromkeys(self._runs[cell])
        return {cell: bits.bit_count() for cell, bits in left.items() if bits & bits - 1}
