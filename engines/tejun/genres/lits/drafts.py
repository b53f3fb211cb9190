"""A solution is laid first, and then each tetromino's region takes in the cells round it."""

from collections.abc import Iterator

from tejun.author import Board, Mass, Workshop, cells_of
from tejun.author.forms import Cell

from .tetrominoes import placements

_MENDINGS = 8


class _Layout:
    def __init__(self, shop: Workshop) -> None:
        self._shop, self._board = shop, shop.board()
        cells = self._board.cells
        self._mass = Mass(self._board, dict.fromkeys(cells))
        self._by_letter = dict.fromkeys("LITS", 0)
        self._laid: list[tuple[int, str]] = []
        found = placements(cells, set(cells))
        self._options = shop.shuffled((self._mass.bits(own), letter) for own, letter in found)
        self._over: dict[Cell, list[tuple[int, str]]] = {}
        for option in self._options:
            for cell in self._mass.cells(option[0]):
                self._over.setdefault(cell, []).append(option)
        self.regions: list[int] = []

    def _fits(self, bits: int, letter: str, others: int) -> bool:
        halo = self._mass.beside(bits)
        if bits & others or not halo & others or halo & others & self._by_letter[letter]:
            return False
        return not self._mass.blocks(bits | others)

    def lay(self) -> None:
        self._laid, self._by_letter, self._shaded = [], dict.fromkeys("LITS", 0), 0
        options = self._shop.shuffled(self._options)
        while options:
            fitting = (each for each in options if self._fits(each[0], each[1], self._shaded))
            if not (found := next(fitting, None) if self._laid else options[0]):
                break
            self._laid.append(found)
            self._by_letter[found[1]] |= found[0]
            self._shaded |= found[0]
            options = [each for each in options if not each[0] & found[0]]
        self.regions = [bits for bits, _ in self._laid]

    def _has_rival(self, n: int, cell: Cell, region: int) -> bool:
        """Whether another tetromino, over this cell, could stand in for the region's own."""
        others = self._shaded & ~self._laid[n][0]
        return any(
            self._fits(bits, letter, others) and self._mass.flood(bits, others) == bits | others
            for bits, letter in self._over[cell]
            if not bits & ~region
        )

    def grow(self) -> Board | None:
        mass, regions = self._mass, self.regions
        free = self._shop.shuffled(mass.cells(mass.bits(self._board.cells) - sum(regions)))
        while free:
            left = []
            for cell in free:
                bit = mass.bits([cell])
                near = self._shop.shuffled(
                    n for n, bits in enumerate(regions) if bits & mass.beside(bit)
                )
                n = next((n for n in near if not self._has_rival(n, cell, regions[n] | bit)), None)
                if n is None:
                    left.append(cell)
                else:
                    regions[n] |= bit
            if left == free:
                return None
            free = left
        return self._shop.board(regions=tuple(sorted(tuple(mass.cells(bits)) for bits in regions)))

    def release(self, cells: list[Cell]) -> None:
        """Free these cells, unless shaded, and any that hung on by them."""
        loose = self._mass.bits(cells) & ~self._shaded
        both = zip(self._laid, self.regions, strict=True)
        self.regions = [self._mass.flood(own, bits & ~loose) for (own, _), bits in both]


def drafts(shop: Workshop) -> Iterator[Board]:
    layout = _Layout(shop)
    while True:
        shop.board()  # A layout that never grows must still use up the budget.
        layout.lay()
        for _ in range(_MENDINGS):
            if not (board := layout.grow()):
                break
            if not (doubtful := cells_of(shop.undecided(board))):
                yield board
                break
            layout.release(list(doubtful))
