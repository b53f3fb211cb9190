"""Three symbols, regions and clues: neighbours differ, a region rises, and a clue sees one 3."""

from itertools import pairwise

from tejun.author import Count, Holds, InputError, Puzzle


class Plots(Puzzle):
    symbols = "123"
    clues = "#*"
    regions = "abc"
    rules = ("star", "apart", "rise")

    def constraints(self, grid):
        if grid.rows < 2:
            raise InputError("a garden has two rows or more")
        for cell, character in grid.items():
            near = [each for each in grid.neighbours(cell) if grid[each] not in self.clues]
            if character == "*":
                yield Count("star", grid.neighbours(cell, diagonal=True), "3", 1, star=cell)
            elif character != "#":
                for other in (each for each in near if each > cell):
                    for symbol in self.symbols:
                        yield Count("apart", [cell, other], symbol, (0, 1))
        for region in self.regions:
            for pair in pairwise(cell for cell in grid if grid[cell] == region):
                yield Holds("rise", pair, lambda a, b: a < b, first=pair[0])


KIND = Plots()
