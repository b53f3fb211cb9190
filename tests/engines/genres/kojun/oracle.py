"""Kojun straight from its definition, on sets and permutations. It shares no code with tejun."""

from itertools import permutations
from random import Random

from tejun.genres.kojun.board import Board
from tejun.genres.kojun.shape import random_shape

EXAMPLE = "3 4\n2 - - -\n- - - -\n4 - - -\n1 1 2 2\n1 3 2 4\n3 3 3 4\n"
EXAMPLE_SOLUTION = [[2, 3, 2, 3], [1, 2, 1, 2], [4, 1, 3, 1]]
NEEDS_NESTING = "cojun/6/9/444444444vvvvvvvvvsg2i1l2r3t2i21m1"


class Plain:
    def __init__(self, board):
        width = board.shape.columns
        self.label = {divmod(at, width): each for at, each in enumerate(board.shape.region_of)}
        self.givens = {divmod(at, width): each for at, each in enumerate(board.givens) if each}
        self.regions = [
            [cell for cell in self.label if self.label[cell] == label]
            for label in sorted(set(self.label.values()))
        ]
        self.touching = [
            (a, b)
            for a in self.label
            for b in self.label
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
        ]
        self.stacked = [
            (a, b) for a, b in self.touching if a[0] < b[0] and self.label[a] == self.label[b]
        ]

    def accepts(self, rows):
        at = {(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row)}
        return (
            all(at[cell] == given for cell, given in self.givens.items())
            and all(sorted(map(at.get, r)) == list(range(1, len(r) + 1)) for r in self.regions)
            and all(at[a] != at[b] for a, b in self.touching)
            and all(at[a] > at[b] for a, b in self.stacked)
        )

    def fixpoint(self, rungs, left=None):
        """Each cell's set of candidates in reading order, or None at a contradiction."""
        left = left or {
            cell: {self.givens[cell]} if cell in self.givens else set(range(1, len(region) + 1))
            for region in self.regions
            for cell in region
        }
        before = None
        while left != before:
            before = {cell: set(numbers) for cell, numbers in left.items()}
            for rung in rungs:
                getattr(self, rung)(left, rungs)
                if not all(left.values()):
                    return None
        return [left[cell] for cell in self.label]

    def neigh(self, left, _):
        for a, b in self.touching:
            if len(left[a]) == 1:
                left[b] -= left[a]

    def once(self, left, _):
        for region in self.regions:
            for number in range(1, len(region) + 1):
                places = [cell for cell in region if number in left[cell]]
                holders = [cell for cell in places if len(left[cell]) == 1]
                if len(places) <= 1:
                    left[(places or region)[0]] &= {number} if places else set()
                for cell in places if holders else ():
                    left[cell] -= {number} if cell != holders[0] else set()

    def order(self, left, _):
        for a, b in self.stacked:
            left[a] = {n for n in left[a] if any(n > m for m in left[b])}
            left[b] = {m for m in left[b] if any(n > m for n in left[a])}

    def region(self, left, _):
        for region in self.regions:
            stacked = [(region.index(a), region.index(b)) for a, b in self.stacked if a in region]
            allowed = {cell: set(left[cell]) for cell in region}
            for a, b in self.touching:
                if a in region and b not in region and len(left[b]) == 1:
                    allowed[a] -= left[b]
            fillings = [
                numbers
                for numbers in permutations(range(1, len(region) + 1))
                if all(n in allowed[cell] for cell, n in zip(region, numbers, strict=True))
                and all(numbers[a] > numbers[b] for a, b in stacked)
            ]
            for index, cell in enumerate(region):
                left[cell] = {numbers[index] for numbers in fillings}

    def probe(self, left, rungs):
        lower = [rung for rung in rungs if rung != "probe"]
        for cell in self.label:
            for number in sorted(left[cell]) if len(left[cell]) > 1 else ():
                trial = {other: set(numbers) for other, numbers in left.items()} | {cell: {number}}
                if self.fixpoint(lower, trial) is None:
                    left[cell].remove(number)


def small_boards(seed, count, sizes=(2, 5), sides=(3, 4), share=0.12):
    """Boards with arbitrary givens: many have no solution, some have one, some have several."""
    rng = Random(seed)
    for _ in range(count):
        shape = random_shape(rng, rng.choice(sides), rng.choice(sides), sizes, rng.random() * 0.6)
        yield Board(shape, tuple(rng.randint(1, n) * (rng.random() < share) for n in shape.sizes))
