"""A region's tetromino, and the rule that twins do not touch."""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache

from tejun.author import (
    Area,
    Broken,
    Constraint,
    Fact,
    Facts,
    Filling,
    Forced,
    Found,
    Mass,
    OneOf,
    Region,
    Term,
    shaded,
    unshaded,
)
from tejun.author.forms import Cell

_FEW = 24
_LETTERS = {
    "L": ((0, 0), (1, 0), (2, 0), (2, 1)),
    "I": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
}


@cache
def _shapes() -> dict[Area, str]:
    """Each letter turned and mirrored, with its first cell at (0, 0)."""
    found = {}
    for letter, shape in _LETTERS.items():
        for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
            mirrored = [(down * row, across * column) for row, column in shape]
            for cells in sorted(mirrored), sorted((column, row) for row, column in mirrored):
                found[tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells)] = letter
    return found


def placements(firsts: Sequence[Cell], within: Set[Cell]) -> Iterator[tuple[Area, str]]:
    for first in firsts:
        row, column = first
        for (_, (a, b), (c, d), (e, f)), letter in _shapes().items():
            cells = first, (row + a, column + b), (row + c, column + d), (row + e, column + f)
            if cells[1] in within and cells[2] in within and cells[3] in within:
                yield cells, letter


class Tetromino(OneOf, Region):
    def __init__(self, mass: Mass, region: Area) -> None:
        self.mass, self.bits, self.region = mass, mass.bits(region), region
        self.placed = list(placements(region, set(region)))
        ways = ([(shaded if c in own else unshaded)(c) for c in region] for own, _ in self.placed)
        super().__init__("tetromino", ways, cell=region[0])
        both = zip(self.placed, self.ways, strict=True)
        self.all = [Filling(mass.bits(cells), letter, way) for (cells, letter), way in both]
        self.everything = (1 << len(self.all)) - 1
        self.pairs: list[Twins] = []

    def each(self, ways: int) -> list[Filling]:
        return [filling for n, filling in enumerate(self.all) if ways >> n & 1]

    def fillings(self, known: Facts) -> Sequence[Filling]:
        alive = self.alive(known)
        return self.each(alive) if 1 < alive.bit_count() <= _FEW else ()

    def why_only(self, known: Facts, gives: Sequence[Fact]) -> Sequence[Fact]:
        lacking = self.lacking(gives) if gives else self.everything
        return self.why_gone(known, lacking & ~self.alive(known))

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        return self.region

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        left = self.each(self.alive(set(because)))
        if len(left) == 1:
            return {
                "case": "whole" * (len(self.region) == 4),
                "shape": Term(f"shape.{left[0].sort}"),
            }
        signs = {fact[0] for fact in gives}
        return {"case": "all" if signs == {"+"} else "none" if signs == {"-"} else ""}


class Twins(Constraint):
    """The tetrominoes of two regions differ in shape, or do not touch."""

    def __init__(self, one: Tetromino, other: Tetromino) -> None:
        super().__init__("twins", map(shaded, one.region + other.region), cell=one.region[0])
        self.beyond = {one: other, other: one}
        self._clashes: dict[tuple[int, bool], int] = {}
        one.pairs.append(self)
        other.pairs.append(self)

    def clashes(self, region: Tetromino, filling: Filling, by_pools: bool = False) -> int:
        """The ways of the other region that are this one's twin, or that also make a 2×2."""
        if (key := (filling.cells, by_pools)) not in self._clashes:
            mass, halo = region.mass, region.mass.beside(filling.cells)
            self._clashes[key] = sum(
                1 << n
                for n, (cells, letter, _) in enumerate(self.beyond[region].all)
                if cells & halo
                and (letter == filling.sort or (by_pools and mass.blocks(cells | filling.cells)))
            )
        return self._clashes[key]

    def forces(self, known: Facts) -> Iterator[Found]:
        for region, other in self.beyond.items():
            theirs = other.alive(known)
            if not 0 < theirs.bit_count() <= _FEW:
                continue
            first, *rest = other.each(theirs)
            if any(each.sort != first.sort for each in rest):
                continue
            spoilt = alive = region.alive(known)
            for each in first, *rest:
                spoilt &= self.clashes(other, each)
            if spoilt:
                yield from self._without(known, region, alive, spoilt)

    def _without(self, known: Facts, region: Tetromino, alive: int, spoilt: int) -> Iterator[Found]:
        other, gives = self.beyond[region], []
        if alive != spoilt:
            shared, _ = region.agreed(known, alive & ~spoilt)
            if not (gives := [fact for fact in shared if region.lacking([fact]) & alive]):
                return
            spoilt &= region.lacking(gives)
        twins = other.everything
        for each in region.each(spoilt):
            twins &= self.clashes(region, each)
        because = [
            *other.why_gone(known, other.everything & ~twins),
            *region.why_only(known, gives),
        ]
        yield Forced(because, gives) if gives else Broken(because)

    def broken(self, values: Mapping[str, bool]) -> bool:
        def may_be(region: Tetromino) -> list[tuple[Area, str]]:
            marks = {cell: values.get(shaded(cell)[1:]) for cell in region.region}
            known = [(cell, mark) for cell, mark in marks.items() if mark is not None]
            return [p for p in region.placed if all((cell in p[0]) == mark for cell, mark in known)]

        these, those = map(may_be, self.beyond)
        return bool(these and those) and all(
            letter == other and any(abs(a - c) + abs(b - d) == 1 for a, b in one for c, d in cells)
            for one, letter in these
            for cells, other in those
        )

    @property
    def atoms(self) -> tuple[str, ...]:
        return ()

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        return tuple(cell for region in self.beyond for cell in region.region)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        region, other = self.beyond
        if gives and gives[0] not in region.facts:
            region, other = other, region
        letters = [{each.sort for each in r.each(r.alive(set(because)))} for r in (other, region)]
        shape = Term(f"shape.{min(letters[0])}")
        return {"region": region, "other": other, "shape": shape}
