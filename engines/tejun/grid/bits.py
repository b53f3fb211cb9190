"""Sets of cells as integers, so that a whole area grows by a step in a few shifts."""

from collections.abc import Iterator

from tejun.grid.board import Area, Board, Cell


def each_bit(cells: int) -> Iterator[int]:
    """In reading order."""
    while cells:
        yield (first := cells & -cells)
        cells ^= first


class Plane:
    """Each row ends in a spare bit, which keeps a shift from wrapping round."""

    def __init__(self, board: Board) -> None:
        self._width = width = board.columns + 1
        self.bit = {(r, c): 1 << (r - 1) * width + c - 1 for r, c in board.cells}
        self.whole = sum(self.bit.values())

    def cell(self, bit: int) -> Cell:
        row, column = divmod(bit.bit_length() - 1, self._width)
        return row + 1, column + 1

    def cells(self, area: int) -> Area:
        return tuple(map(self.cell, each_bit(area)))

    def grown(self, area: int) -> int:
        """With all its neighbours."""
        width = self._width
        return (area | area << 1 | area >> 1 | area << width | area >> width) & self.whole

    def flood(self, area: int, within: int, enough: int = 0) -> int:
        """All that it can spread to, or as far as it takes to have `enough` cells."""
        width = self._width
        while not 0 < enough <= area.bit_count():
            wider = area | (area << 1 | area >> 1 | area << width | area >> width) & within
            if wider == area:
                break
            area = wider
        return area

    def parts(self, starts: int, within: int) -> Iterator[int]:
        """The connected parts of `within` that hold any of `starts`."""
        starts &= within
        while starts:
            yield (part := self.flood(starts & -starts, within))
            starts &= ~part

    def rings(self, area: int, within: int, most: int) -> list[int]:
        """What it covers after no step, one step and so on, while that grows."""
        found = [area]
        while len(found) <= most and (wider := area | self.grown(area) & within) != area:
            found.append(area := wider)
        return found

    def path(self, start: int, goals: int, within: int) -> int:
        """A shortest one, from a cell to the nearest of the goals."""
        rings = [start]
        while not rings[-1] & goals:
            rings.append(rings[-1] | self.grown(rings[-1]) & within)
        path, onward = 0, goals
        for ring in reversed(rings):
            path |= (step := next(each_bit(ring & onward)))
            onward = self.grown(step)
        return path

    def some(self, start: int, within: int, count: int) -> int:
        """This many connected cells, as near to the start as can be."""
        while start.bit_count() < count:
            start |= next(each_bit(self.grown(start) & within & ~start))
        return start
