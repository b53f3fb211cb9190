"""The checker's tests of marks that may not touch, and of partners that may not be shared."""

from collections.abc import Hashable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from tejun.proof.constraints import Values
from tejun.proof.trace import Atom

_Cell = tuple[int, int]


class Apart(NamedTuple):
    """`n` of the cells can be marked, none touching another mark."""

    cells: Sequence[_Cell]
    n: int
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        def is_free(row: int, column: int) -> bool:
            around = product((row - 1, row, row + 1), (column - 1, column, column + 1))
            return values.get(f"r{row}c{column}") is not False and not any(
                values.get(f"r{r}c{c}") for r, c in around if (r, c) != (row, column)
            )

        return not _has_room(sorted(cell for cell in self.cells if is_free(*cell)), self.n)


def _touch(one: _Cell, other: _Cell) -> bool:
    return abs(one[0] - other[0]) < 2 and abs(one[1] - other[1]) < 2


def _has_room(cells: Sequence[_Cell], n: int) -> bool:
    """A fullest packing has the first cell or one that touches it; the first, if they all touch."""
    if n <= 0 or not cells:
        return n <= 0
    rivals = [cell for cell in cells if _touch(cell, cells[0])]
    if all(_touch(*pair) for pair in combinations(rivals, 2)):
        rivals = rivals[:1]
    return any(_has_room([c for c in cells if not _touch(c, mark)], n - 1) for mark in rivals)


class Paired(NamedTuple):
    """A different item can be picked from each list. One that is a fact must not be false."""

    lists: Sequence[Sequence[Hashable]]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        left = [
            [x for x in items if not isinstance(x, str) or values.get(x[1:]) != (x[0] == "-")]
            for items in self.lists
        ]
        owner: dict[Hashable, int] = {}
        for start in range(len(left)):
            seen, stack = set(), [(start, iter(left[start]))]
            picks: list[Hashable] = []
            while stack and not (picks and picks[-1] not in owner):
                item = next((x for x in stack[-1][1] if x not in seen), None)
                if item is None:
                    stack.pop()
                    picks = picks[:-1]
                    continue
                seen.add(item)
                picks.append(item)
                if item in owner:
                    stack.append((owner[item], iter(left[owner[item]])))
            if not stack:
                return True
            owner.update(zip(picks, (number for number, _ in stack), strict=True))
        return False
