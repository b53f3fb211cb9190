"""The local rules without reasons, on the whole board at once: each sort of fact is a bit set.

It only guides. Bit `r * (columns + 2) + c` stands for point (r, c), for the edges that go right
and down from it, and for the cell between them. All that is off the board is crossed and outside.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import (
    Board,
    corner_mark,
    corner_point,
    grid_of,
    inside_mark,
    spelled_out,
)
from tejun.proof.trace import Atom, Fact

Planes = list[int]
"""Lines and crosses across, the same down, inside and outside. Then, for each quarter round a
point from the north-east, where its two edges cannot have no line, one line, and two."""

_PLANES = 18
_MOST_BITS = 400_000
_BITS_PER_NODE = 1_500
_CLUES_AT_A_DOMINO = 8
"""With more, the loop is not the outline of two 3s, and so it runs between them."""


class Layout:
    """Where the facts of one size of board are."""

    def __init__(self, rows: int, columns: int) -> None:
        self._grid = grid = grid_of(rows, columns)
        self.width = width = columns + 2
        self.size = (rows + 3) * width
        self.places: dict[Fact, tuple[int, int]] = {}
        """The plane and the bit of each fact about an edge or a cell."""
        self.atoms: dict[int, dict[int, Atom]] = {0: {}, 2: {}, 4: {}}
        self.blank = [(1 << self.size) - 1 if plane % 2 else 0 for plane in range(6)]
        atoms = [(e, 2 * (e[0] == "v"), start) for e, (start, _) in grid.ends.items()]
        for atom, plane, (r, c) in [*atoms, *((inside_mark(at), 4, at) for at in grid.cells)]:
            self.places["+" + atom] = plane, r * width + c
            self.places["-" + atom] = plane + 1, r * width + c
            self.atoms[plane][r * width + c] = atom
            self.blank[plane + 1] ^= 1 << r * width + c
        self.blank += [0] * (_PLANES - 6)
        self.cells = ((1 << self.size) - 1) ^ self.blank[5]
        self.points = sum(1 << r * width + c for r, c in grid.points)

    @cached_property
    def _notes(self) -> dict[Fact, tuple[int, int]]:
        notes = {}
        for cell in self._grid.cells:
            for corner in range(4):
                r, c = corner_point(cell, corner)
                for count, test in enumerate(("+any", "-one", "-both")):
                    plane = 6 + 3 * ((corner + 2) % 4) + count
                    notes[corner_mark(test, cell, corner)] = plane, r * self.width + c
        return notes

    def add(self, planes: Planes, facts: Iterable[Fact], shift: int = 0) -> None:
        for fact in facts:
            if place := self.places.get(fact) or self._notes.get(fact):
                planes[place[0]] |= 1 << place[1] + shift


layout_of = lru_cache(maxsize=4)(Layout)


def bits_in(number: int) -> Iterator[int]:
    while number:
        yield (bit := number.bit_length() - 1)
        number ^= 1 << bit


def clashes(planes: Planes) -> int:
    return planes[0] & planes[1] | planes[2] & planes[3] | planes[4] & planes[5]


class Sweeper:
    """For one board, or for `copies` of it end to end."""

    def __init__(self, board: Board, copies: int = 1) -> None:
        self.layout = layout = layout_of(board.rows, board.columns)
        self._each = each = ((1 << layout.size * copies) - 1) // ((1 << layout.size) - 1)
        clues = [0] * 5
        for (r, c), value in board.clues.items():
            clues[value] |= 1 << r * layout.width + c
        self._clues = [cells * each for cells in clues]
        self._passes_a_domino = sum(clues[1:]).bit_count() > _CLUES_AT_A_DOMINO
        self._points, self._cells = layout.points * each, layout.cells * each

    def start(self, facts: Iterable[Fact]) -> Planes:
        """The facts, and what the clues say by themselves."""
        planes, width = list(self.layout.blank), self.layout.width
        self.layout.add(planes, facts)
        planes = [plane * self._each for plane in planes]
        zeros, ones, _, threes, fours = self._clues
        for plane, shift in zip(range(6, _PLANES, 3), (width, 0, 1, width + 1), strict=True):
            for count, cells in enumerate((threes | fours, zeros | fours, zeros | ones)):
                planes[plane + count] |= cells << shift
        for plane, apart, along in (0, width, 1), (2, 1, width):
            between = threes & threes << apart
            planes[plane] |= between >> apart | between << apart | between * self._passes_a_domino
            planes[plane + 1] |= between >> along | between << along
        return planes

    def swept(self, planes: Planes) -> Planes:
        """A few steps on, everywhere."""
        width, points, (_, ones, twos, threes, _) = self.layout.width, self._points, self._clues
        across, across_x, down, down_x, inside, outside, *corners = planes
        lines = [down << width, across, down, across << 1]
        crosses = [down_x << width, across_x, down_x, across_x << 1]
        for arm in range(4):
            a, b, x, y = lines[arm], lines[arm - 3], crosses[arm], crosses[arm - 3]
            corners[3 * arm] |= a | b
            corners[3 * arm + 1] |= a & b | x & y
            corners[3 * arm + 2] |= x | y
        # The two corners on a diagonal of a clue share its lines out.
        for here, there, near, far in (3, 9, 0, width + 1), (0, 6, width, 1):
            for _ in range(2):
                no0, no1, no2 = corners[there : there + 3]
                no0, no1, no2 = no0 >> far, no1 >> far, no2 >> far
                corners[here] |= (ones & no1 | twos & no2) << near
                corners[here + 1] |= (ones & no0 | twos & no1 | threes & no2) << near
                corners[here + 2] |= (twos & no0 | threes & no1) << near
                here, there, near, far = there, here, far, near
        # A 2 with two lines or none at one corner has one at each corner beside it.
        for at, shift, beside in (4, 0, ((0, width), (6, 1))), (1, width, ((3, 0), (9, width + 1))):
            even = twos & corners[at] >> shift
            for other, near in beside:
                corners[other] |= even << near
                corners[other + 2] |= even << near
        # Two quarters that face each other at a point have a line each, or one has none.
        for arm in range(4):
            at = 3 * arm
            far0, far1, far2 = corners[at - 6], corners[at - 5], corners[at - 4]
            no0 = corners[at] = (corners[at] | far0 & far2) & points
            no1 = corners[at + 1] = (corners[at + 1] | far1) & points
            no2 = corners[at + 2] = (corners[at + 2] | far0) & points
            a, b, x, y = lines[arm], lines[arm - 3], crosses[arm], crosses[arm - 3]
            lines[arm], lines[arm - 3] = a | no0 & (y | no1), b | no0 & (x | no1)
            crosses[arm], crosses[arm - 3] = x | no2 & (b | no1), y | no2 & (a | no1)
        # A line that runs into a cross turns left or right.
        for arm in range(4):
            wall = crosses[arm - 2]
            not_left, not_right = wall & corners[3 * arm - 1], wall & corners[3 * arm + 2]
            crosses[arm] |= not_left & not_right
            lines[arm - 3] |= not_left & corners[3 * arm]
            lines[arm - 1] |= not_right & corners[3 * arm - 3]
        edges = [lines[1] | lines[3] >> 1, crosses[1] | crosses[3] >> 1]
        edges += [lines[2] | lines[0] >> width, crosses[2] | crosses[0] >> width]
        for plane, apart in (0, width), (2, 1):
            line, cross = edges[plane], edges[plane + 1]
            was_in, was_out = inside << apart, outside << apart
            edges[plane] |= inside & was_out | outside & was_in
            edges[plane + 1] |= inside & was_in | outside & was_out
            back_in, back_out = inside & cross | outside & line, outside & cross | inside & line
            inside = (inside | was_in & cross | was_out & line | back_in >> apart) & self._cells
            outside |= was_out & cross | was_in & line | back_out >> apart
        return [*edges, inside, outside, *corners]


def soonest_to_fail(
    board: Board, known: Iterable[Fact], facts: Sequence[Fact], budget: Budget
) -> Iterator[Fact]:
    """The facts that clash, in the order in which they do. Each has its own copy of the board."""
    layout = layout_of(board.rows, board.columns)
    if len(facts) * layout.size > _MOST_BITS:
        return
    sweeper = Sweeper(board, len(facts))
    planes, before, failed = sweeper.start(known), None, 0
    for copy, fact in enumerate(facts):
        layout.add(planes, spelled_out(fact) or (fact,), copy * layout.size)
    while planes != before:
        budget.spend(1 + len(facts) * layout.size // _BITS_PER_NODE)
        before, planes = planes, sweeper.swept(planes)
        new = clashes(planes) & ~failed
        while new:
            copy = (new.bit_length() - 1) // layout.size
            failed |= ((1 << layout.size) - 1) << copy * layout.size
            new &= ~failed
            yield facts[copy]
