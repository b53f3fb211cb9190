"""Room for marks that may not touch, even at a corner."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tejun.grid.bits import each_bit
from tejun.grid.board import Cell
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, shaded, unshaded
from tejun.model.gauges import Gauge
from tejun.proof import constraints
from tejun.proof.trace import Atom, Fact, opposite


class Spaced(Constraint):
    """`n` of the `cells` can be marked with no two touching, nor touching any other mark.

    It follows from a count and a rule against touching, which must be stated too. `markable`
    has all the board's cells that have a variable. Unless the cells lie in a line, keep `n` small.
    Its cases: `needed` (a cell that cannot be spared) and `crowded` (a mark that leaves no room).
    """

    is_redundant = True

    def __init__(
        self,
        rule: str,
        n: int,
        cells: Iterable[Cell],
        markable: Container[Cell],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        self.n, self.cells, self._markable = n, [c for c in cells if c in markable], markable
        super().__init__(rule, map(shaded, self.cells), **{"n": n} | words)

    @cached_property
    def _plot(self) -> "_Plot":
        rows, columns = zip(*self.cells or [(1, 1)], strict=True)
        is_line = len(set(rows)) == 1 or len(set(columns)) == 1
        return _Plot(min(rows) - 1, min(columns) - 1, max(columns) - min(columns) + 3, is_line)

    @cached_property
    def _bits(self) -> dict[Fact, int]:
        return {unshaded(cell): self._plot.bit(cell) for cell in self.cells}

    @cached_property
    def _places(self) -> Gauge:
        return Gauge(self._bits, sum(self._bits.values()))

    def forces(self, known: Facts) -> Sequence[Found]:
        plot, n, places = self._plot, self.n, self._places.read(known)
        if (outcome := _outcome(plot, places, n)) is None:
            return [Broken(self._why(known, places, [(0, 0)]))]
        found: list[Found] = []
        if outcome == ([], []):
            return found
        for case, cells, say in zip(
            ("needed", "crowded"), outcome, (shaded, unshaded), strict=True
        ):
            if new := [c for c in cells if say(c) not in known and c in self._markable]:
                bits = list(map(plot.bit, new))
                own = [self._bits.get(unshaded(cell), 0) for cell in new]
                losses = [
                    (bit, 0) if say is shaded else (plot.near(bit), bool(inside))
                    for bit, inside in zip(bits, own, strict=True)
                ]
                found.append(Forced(self._why(known, places, losses), list(map(say, new)), case))
        return found

    def _why(self, known: Facts, places: int, losses: Sequence[tuple[int, int]]) -> list[Fact]:
        """The empty cells that leave no room after each loss of places, with its gain of marks."""
        because = []
        for fact in reversed(known.oldest(known.true(self._bits))) if known.needs_reasons else ():
            wider = places | self._bits[fact]
            if all(_lacks_room(self._plot, wider & ~lost, self.n - won) for lost, won in losses):
                places = wider
            else:
                because.append(fact)
        return because[::-1]

    def watched(self) -> Iterable[Fact]:
        return map(opposite, self.facts)

    @property
    def atoms(self) -> tuple[Atom, ...]:
        return ()

    def test(self) -> constraints.Constraint:
        from tejun.proof.packing import Apart

        return Apart(self.cells, self.n)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        return {"case": "needed" if gives and gives[0][0] == "+" else "crowded"}


class _Plot(NamedTuple):
    """Some cells and a margin round them, as the bits of a number."""

    top: int
    left: int
    width: int
    is_line: bool

    def bit(self, cell: Cell) -> int:
        return 1 << (cell[0] - self.top) * self.width + cell[1] - self.left

    def cells(self, bits: int) -> list[Cell]:
        spots = (divmod(bit.bit_length() - 1, self.width) for bit in each_bit(bits))
        return [(row + self.top, column + self.left) for row, column in spots]

    def near(self, bits: int) -> int:
        """With all that they touch. What wraps round a side lands in the margin."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.width | bits >> self.width

    def fit(self, places: int, n: int) -> int | None:
        """One way to mark `n` of the places."""
        if n <= 0:
            return 0
        while places.bit_count() >= n:
            first = places & -places
            if (rest := self.fit(places & ~self.near(first), n - 1)) is not None:
                return first | rest
            if self.is_line:
                break
            places ^= first
        return None


@lru_cache(maxsize=1 << 15)
def _lacks_room(plot: _Plot, places: int, n: int) -> bool:
    return plot.fit(places, n) is None


@lru_cache(maxsize=1 << 14)
def _outcome(plot: _Plot, places: int, n: int) -> tuple[list[Cell], list[Cell]] | None:
    """The cells that must be marked, and those away from them that must not."""
    if (way := plot.fit(places, n)) is None:
        return None
    needed = sum(bit for bit in each_bit(way) if plot.fit(places ^ bit, n) is None)
    suspects, crowded = plot.near(way) & ~way & ~plot.near(needed), 0
    while suspects:
        bit = suspects & -suspects
        suspects ^= bit
        is_inside = bool(places & bit)
        if (other := plot.fit(places & ~plot.near(bit), n - is_inside)) is None:
            crowded |= bit
        elif not is_inside:
            suspects &= plot.near(other)
    return plot.cells(needed), plot.cells(crowded)
