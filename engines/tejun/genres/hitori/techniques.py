"""Hitori's patterns. Twins are equal numbers in one line: at least one of the two is shaded."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations
from typing import Any

from tejun.author import (
    Area,
    BlockedEitherWay,
    Cell,
    Fact,
    Forced,
    Found,
    State,
    Tally,
    Use,
    cells_of,
    closed_chain,
    shaded,
    technique,
    unshaded,
)


def _touch(state: State, cell: Cell) -> Any:  # noqa: ANN401
    return state.holding("touch")[shaded(cell)][0]


def _is_open(state: State, cell: Cell) -> bool:
    return shaded(cell) not in state.known and unshaded(cell) not in state.known


def _open_cells(state: State, repeat: Tally) -> tuple[Cell, ...]:
    return cells_of(state.known.open(repeat.facts))


def _twins(state: State, cell: Cell) -> Iterator[tuple[Cell, Tally]]:
    for repeat in state.holding("repeat").get(unshaded(cell), ()):
        yield from ((twin, repeat) for twin in _open_cells(state, repeat) if twin != cell)


def _second_value(use: Use) -> dict[str, object]:
    return {"other": use.cites[1].words["value"], "other_line": use.cites[1].words["line"]}


@technique("sandwich", {"repeat": 1, "touch": 1}, "repeat", "easy", quick=False)
def sandwich(state: State, repeat: Tally) -> Iterator[Found]:
    for (top, left), (bottom, right) in combinations(_open_cells(state, repeat), 2):
        if bottom - top + right - left == 2:
            middle = (top + bottom) // 2, (left + right) // 2
            yield Forced([], [unshaded(middle)], cites=[repeat, _touch(state, middle)])


@technique("pair", {"repeat": 1, "touch": 1}, "repeat", "easy", quick=False)
def pair(state: State, repeat: Tally) -> Iterator[Found]:
    cells = _open_cells(state, repeat)
    for one, other in pairwise(cells) if len(cells) > 2 else ():
        if other in state.board.neighbours(one):
            rest = [shaded(cell) for cell in cells if cell not in (one, other)]
            yield Forced([], rest, cites=[repeat, _touch(state, one)])


def _one_of_two(state: State, repeat: Tally) -> Iterator[tuple[list[Area], list[Fact]]]:
    for one, other in combinations(_open_cells(state, repeat), 2):
        yield [(one,), (other,)], []


either_twin = BlockedEitherWay("either-twin", ["repeat"], "connected", "touch", _one_of_two)


@technique("both-twins", {"repeat": 2, "touch": 1, "connected": 1}, "repeat", "hard", quick=False)
def both_twins(state: State, repeat: Tally) -> Iterator[Found]:
    """A cell has two twins that would close a chain between them."""
    for cell, one in permutations(_open_cells(state, repeat), 2):
        for other, second in _twins(state, cell):
            if other != one and (chain := closed_chain(state.board, state.known, one, (other,))):
                cites = [*dict.fromkeys([repeat, second]), _touch(state, one)]
                because = [shaded(link) for link in chain if link != other]
                yield Forced(because, [shaded(cell)], cites=[*cites, *state.of("connected")])


@technique(
    "twins-touch", {"repeat": 2, "touch": 2}, "repeat", "hard", quick=False, words=_second_value
)
def twins_touch(state: State, repeat: Tally) -> Iterator[Found]:
    """Two of a cell's neighbours have twins that lie side by side."""
    around = state.board.neighbours
    for near, far in permutations(_open_cells(state, repeat), 2):
        for beside in around(far):
            for twin, second in _twins(state, beside) if _is_open(state, beside) else ():
                for cell in around(near) if second is not repeat else ():
                    if cell in around(twin) and cell not in (far, beside) and _is_open(state, cell):
                        cites = [repeat, second, _touch(state, cell), _touch(state, far)]
                        yield Forced([], [unshaded(cell)], cites=cites)
