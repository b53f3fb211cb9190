"""A number's rectangles, and the cells that must each lie in one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tejun.author import (
    UNKNOWN,
    Area,
    Board,
    Broken,
    Constraint,
    Fact,
    Facts,
    Forced,
    Found,
    OneOf,
    Term,
    border,
    opposite,
)
from tejun.author.forms import Cell


class Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @property
    def cells(self) -> list[Cell]:
        columns = range(self.left, self.right + 1)
        return [(row, column) for row in range(self.top, self.bottom + 1) for column in columns]

    def meets(self, other: "Box") -> bool:
        is_level = self.top <= other.bottom and other.top <= self.bottom
        return is_level and self.left <= other.right and other.left <= self.right

    def joins(self) -> list[Fact]:
        across = [border((r, c), (r, c + 1)) for r, c in self.cells if c < self.right]
        down = [border((r, c), (r + 1, c)) for r, c in self.cells if r < self.bottom]
        return list(map(opposite, across + down))


@lru_cache(maxsize=1 << 12)
def _drawn(box: Box, rows: int, columns: int) -> tuple[Fact, ...]:
    tall, wide = range(box.top, box.bottom + 1), range(box.left, box.right + 1)
    sides = [
        ((r, c), (r, c + 1)) for c in (box.left - 1, box.right) if 0 < c < columns for r in tall
    ]
    sides += [((r, c), (r + 1, c)) for r in (box.top - 1, box.bottom) if 0 < r < rows for c in wide]
    return *(border(*side) for side in sides), *box.joins()


def boxes(board: Board, cell: Cell) -> Iterator[Box]:
    """Those of the right area that hold this clue and no other."""
    (row, column), n, clues = cell, board.clues[cell], board.clues
    reach = board.columns if n == UNKNOWN else n

    def room(at: int, step: int, most: int) -> int:
        """How far row `at` is free to one side."""
        far = 0
        while far < most and (at, column + step * (far + 1)) not in clues:
            far += 1
        return far

    def rooms(step: int) -> Iterator[tuple[int, int, int]]:
        at, left, right = row, min(column, reach) - 1, min(board.columns - column, reach - 1)
        while at == row or (0 < at <= board.rows and (at, column) not in clues):
            left, right = room(at, -1, left), room(at, 1, right)
            yield at, left, right
            at += step

    below = list(rooms(1))
    for top, *above in rooms(-1):
        for bottom, left, right in below:
            height = bottom - top + 1
            if n == UNKNOWN or not n % height:
                first, last = column - min(left, above[0]), column + min(right, above[1])
                for width in range(1, last - first + 2) if n == UNKNOWN else [n // height]:
                    for at in range(
                        max(first, column - width + 1), min(column, last - width + 1) + 1
                    ):
                        yield Box(top, at, bottom, at + width - 1)


class Number(OneOf):
    def __init__(self, board: Board, cell: Cell, found: Sequence[Box]) -> None:
        ways = (_drawn(box, board.rows, board.columns) for box in found)
        number = board.numbers.get(cell, Term("clue.unknown"))
        super().__init__("area", ways, cell=cell, number=number)
        self.cell, self.boxes = cell, found

    def each(self, ways: int) -> list[tuple[int, Box]]:
        """The boxes of a bit set, each with its bit."""
        return [(1 << n, box) for n, box in enumerate(self.boxes) if ways >> n & 1]

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        left = self.each(self.alive(set(because)))
        return tuple(dict.fromkeys([self.cell, *(c for _, box in left for c in box.cells)]))


class Claims:
    """For each cell, the numbers that reach it and by which ways. Worked out when first asked."""

    def __init__(self, numbers: Sequence[Number]) -> None:
        self._numbers = numbers

    @cached_property
    def on(self) -> dict[Cell, dict[Number, int]]:
        found: dict[Cell, dict[Number, int]] = {}
        for number in self._numbers:
            for n, box in enumerate(number.boxes):
                for cell in box.cells:
                    claims = found.setdefault(cell, {})
                    claims[number] = claims.get(number, 0) | 1 << n
        return found


class Covered(Constraint):
    """A cell lies in a rectangle of some number."""

    def __init__(self, cell: Cell, claims: Claims) -> None:
        super().__init__("cover", (), cell=cell)
        self.cell, self._claims = cell, claims

    @cached_property
    def claims(self) -> dict[Number, int]:
        return self._claims.on.get(self.cell, {})

    @cached_property
    def choice(self) -> OneOf:
        claims = self.claims.items()
        ways = (way for by, bits in claims for n, way in enumerate(by.ways) if bits >> n & 1)
        return OneOf(self.rule, ways)

    def watched(self) -> Iterable[Fact]:
        """A cell with one claim is settled at the start, and from then on by its number."""
        return self.choice.watched() if len(self.claims) > 1 else ()

    def why_unclaimed(self, known: Facts, but: Mapping[Number, int]) -> list[Fact]:
        """Why no rectangle covers it, apart from some ways of some numbers."""
        gone = ((by, ways & ~but.get(by, 0)) for by, ways in self.claims.items())
        return [fact for by, ways in gone if ways for fact in by.why_gone(known, ways)]

    def forces(self, known: Facts) -> Iterator[Found]:
        owners: list[Number] = []
        for number, ways in self.claims.items():
            if (alive := number.alive(known)) & ways:
                if owners or not alive & ~ways:
                    return
                owners.append(number)
        if not owners:
            yield Broken(self.why_unclaimed(known, {}))
            return
        (top, bottom), (left, right) = map(sorted, zip(self.cell, owners[0].cell, strict=True))
        yield Forced(
            self.why_unclaimed(known, {owners[0]: -1}), Box(top, left, bottom, right).joins()
        )

    def test(self) -> Any:  # noqa: ANN401
        return self.choice.test()

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """With the rectangles that still cover it, where several numbers have one."""
        left = [by.each(by.alive(set(because)) & ways) for by, ways in self.claims.items()]
        shown = [box for boxes in left for _, box in boxes] if sum(map(bool, left)) > 1 else []
        return tuple(dict.fromkeys([self.cell, *(cell for box in shown for cell in box.cells)]))

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        return {"owner": [by for by, ways in self.claims.items() if by.alive(set(because)) & ways]}
