"""Tents: pitch a tent beside each tree. Which tent is whose need not be certain."""

from collections.abc import Iterator

from tejun.author import (
    Board,
    Cell,
    Constraint,
    Genre,
    Matching,
    Shading,
    Spaced,
    Workshop,
    at_least,
    at_most,
    exactly,
    groups,
    shaded,
    svg,
    unshaded,
)

from .forms import FORMS
from .techniques import LADDER

tent, grass = shaded, unshaded


class Tents(Genre):
    forms = FORMS
    rules = ("touch", "tent", "tree", "row", "column", "room")
    unspoken = ("touch",)
    sizes = ("8", "6", "10", "15")
    techniques = LADDER

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(cell for cell in board.cells if cell not in board.clues)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        """If each tree can have a tent of its own, and each tent a tree, then they pair off."""
        trees = board.clues
        near: dict[Cell, list[Cell]] = {}
        for tree in sorted(trees):
            near[tree] = [cell for cell in board.neighbours(tree) if cell not in trees]
            for cell in near[tree]:
                near.setdefault(cell, []).append(tree)
            yield at_least("tree", 1, map(tent, near[tree]), tree=tree)
        yield at_most("tent", 0, (tent(cell) for cell in board.cells if cell not in near))
        for grove in map(sorted, groups(near, near.__getitem__)):
            places = [cell for cell in grove if cell not in trees]
            if places:
                yield Matching("tree", {t: [*map(tent, near[t])] for t in grove if t in trees})
                yield Matching("tent", {cell: [grass(cell), *near[cell]] for cell in places})
        open_cells = {cell for cell in board.cells if cell not in trees}
        for block in board.blocks(min(2, board.rows), min(2, board.columns)):
            if len(facts := [tent(cell) for cell in block if cell in open_cells]) > 1:
                yield at_most("touch", 1, facts)
        for line in board.lines:
            if isinstance(n := board.outside.get((line.sides[0], line.number)), int):
                yield exactly(line.axis, n, map(tent, line.cells), line=line)
                yield Spaced("room", n, line.cells, open_cells, line=line)

    def draw(self, value: bool, x: int, y: int) -> str | None:
        if not value:
            return None
        canvas, door = f"M{x} {y - 13}l15 25h-30z", f"M{x} {y}l5 12h-10z"
        return svg.path("canvas", canvas) + svg.path("door", door)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        """A line that is empty, or as full as can be, is an easy start: hard boards have none."""
        while True:
            board, tents, trees = shop.board(), set[Cell](), set[Cell]()
            for cell in shop.shuffled(board.cells):
                free = [each for each in board.neighbours(cell) if each not in trees]
                is_clear = cell not in trees and tents.isdisjoint(board.neighbours(cell, True))
                if free and is_clear and 5 * len(tents) < len(board.cells):
                    tents.add(cell)
                    trees.add(shop.rng.choice(free))
            counts = {line: len(tents.intersection(line.cells)) for line in board.lines}
            long = ((n, len(line.cells)) for line, n in counts.items() if len(line.cells) > 6)
            if shop.grade != "hard" or all(0 < 2 * n < length for n, length in long):
                outside = {(line.sides[0], line.number): n for line, n in counts.items()}
                yield board.changed(clues=dict.fromkeys(sorted(trees), "x"), outside=outside)


KIND = Tents()
