"""Parity across a cut: a closed path from cell to cell crosses the loop an even number of times."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tejun.genres.slitherlink.board import (
    Board,
    Cell,
    Lattice,
    clue_name,
    corner_mark,
    corner_sides,
)
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import EDGE_BITS
from tejun.genres.slitherlink.slots import slots_of
from tejun.proof.trace import Atom, Conflict, Deduction, Fact
from tejun.reason.deduce import Finding

_MOST_CORNERS = 7
"""A cut through more corner notes than this is no longer one thing seen at a glance."""


class _Gate(NamedTuple):
    """A way from one cell to another: across an edge, or across the two sides at a corner."""

    cells: tuple[Cell, Cell]
    edges: tuple[Atom, ...]
    if_even: tuple[Fact, ...]
    if_odd: tuple[Fact, ...]


class _Passage(NamedTuple):
    """A gate whose parity is known."""

    gate: _Gate
    odd: bool


class _Watch(NamedTuple):
    """A gate, and the bits of one slot that say what is known of it."""

    gate: _Gate
    slot: int
    spoilt: int
    if_even: int
    if_odd: int
    passages: tuple[_Passage, _Passage]


_Ways = dict[Cell, list[tuple[Cell, _Passage]]]


def cut_rule(known: SlitherlinkPosition) -> Iterator[Finding]:
    """Cuts with one unknown gate, shortest first, and edges before corner notes."""
    ways: _Ways = defaultdict(list)
    unknown, holding = [], known.holding
    for gate, slot, spoilt, if_even, if_odd, passages in known.table(_gates):
        holds = holding[slot]
        if holds & spoilt:
            continue
        odd = holds & if_odd == if_odd
        if odd or holds & if_even:
            one, other = gate.cells
            ways[one].append((other, passages[odd]))
            ways[other].append((one, passages[odd]))
        else:
            unknown.append(gate)
    area, clash = _areas(ways)
    if clash and (ring := _odd_ring(ways, clash)):
        yield Conflict("cut-odd", (_cut_name(ring),), _because(ring))
    closable = [g for g in unknown if area.get(g.cells[0], 0) == area.get(g.cells[1], 1)]
    for width in (1, 2):
        gates = [gate for gate in closable if len(gate.edges) == width]
        paths = [(_shortest(ways, *gate.cells), gate) for gate in gates]
        for path, gate in sorted(paths, key=lambda found: len(found[0])):
            ring = [*path, _Passage(gate, False)]
            if not clash and _is_plain(ring):
                gives = gate.if_odd if sum(step.odd for step in path) % 2 else gate.if_even
                yield Deduction("cut", (_cut_name(ring),), _because(path), gives)
        if width == 1 and not clash:
            yield from _through_clues(known, ways, area)


def _through_clues(
    known: SlitherlinkPosition, ways: _Ways, area: dict[Cell, Cell]
) -> Iterator[Deduction]:
    """A cut through a clue says whether two of its sides are alike, and the clue does the rest."""
    grid = known.grid
    for cell, value in known.board.clues.items():
        if (known.holding[known.slots.of_cell[cell]] & EDGE_BITS).bit_count() > 1:
            continue
        beyond = {e: grid.across(e, cell) for e in grid.sides[cell] if known.is_open(e)}
        undecided = list(beyond)
        for pair in combinations(undecided, 2):
            one, other = beyond[pair[0]], beyond[pair[1]]
            if area.get(one, 0) != area.get(other, 1):
                continue
            path = _shortest(ways, one, other)
            marks = [s + e for e in grid.sides[cell] for s in "+-" if s + e in known.known]
            wanted = value - sum(mark[0] == "+" for mark in marks)
            odd = sum(step.odd for step in path) % 2
            fillings = [
                lines
                for lines in combinations(undecided, max(0, wanted))
                if sum(edge in lines for edge in pair) % 2 == odd
            ]
            gives = [
                "-+"[edge in fillings[0]] + edge
                for edge in undecided
                if len({edge in lines for lines in fillings}) == 1
            ]
            ring = [*path, _Passage(_Gate((one, other), pair, (), ()), False)]
            if gives and wanted > 0 and _is_plain(ring):
                because = tuple(dict.fromkeys((*_because(path), *marks)))
                cites = (clue_name(cell), _cut_name(ring))
                yield Deduction("cut-clue", cites, because, tuple(gives))


def _cut_name(ring: Sequence[_Passage]) -> str:
    edges = [edge for passage in ring for edge in passage.gate.edges]
    if len(set(edges)) < len(edges):
        edges = [edge for edge in dict.fromkeys(edges) if edges.count(edge) % 2]
    return " ".join(["cut", *edges])


def _gates(board: Board) -> list[_Watch]:
    edges, corners = _gates_of(board.grid)
    readers = (cell for cell, value in board.clues.items() if value in (1, 2, 3))
    return edges + [watch for cell in readers for watch in corners[cell]]


@lru_cache(maxsize=4)
def _gates_of(grid: Lattice) -> tuple[list[_Watch], dict[Cell, list[_Watch]]]:
    slots = slots_of(grid)

    def watch(gate: _Gate, slot: int, spoilt: Sequence[Fact] = ()) -> _Watch:
        place = slots.facts[slot].index
        bits = [sum(1 << place(f) for f in facts) for facts in (spoilt, gate.if_even, gate.if_odd)]
        return _Watch(
            gate, slot, bits[0], bits[1], bits[2], (_Passage(gate, False), _Passage(gate, True))
        )

    def at_corners(cell: Cell) -> Iterator[_Watch]:
        for corner in range(4):
            edges = corner_sides(cell, corner)
            one, other = (grid.across(edge, cell) for edge in edges)
            even = ("-" + corner_mark("one", cell, corner),)
            odd = ("+" + corner_mark("any", cell, corner), "-" + corner_mark("both", cell, corner))
            if one != other:
                decided = [sign + edge for edge in edges for sign in "+-"]
                yield watch(_Gate((one, other), edges, even, odd), slots.of_cell[cell], decided)

    across = [
        watch(_Gate(cells, (edge,), ("-" + edge,), ("+" + edge,)), slots.of_edge[edge])
        for edge, cells in grid.between.items()
    ]
    return across, {cell: list(at_corners(cell)) for cell in grid.cells}


def _areas(
    ways: _Ways,
) -> tuple[dict[Cell, Cell], _Passage | None]:
    """Each cell's area, named by its first cell, and a passage that closes an odd ring, if any."""
    area: dict[Cell, Cell] = {}
    flipped: dict[Cell, bool] = {}
    clash = None
    for first in ways:
        if first in area:
            continue
        frontier, area[first], flipped[first] = [first], first, False
        while frontier:
            cell = frontier.pop()
            for near, passage in ways[cell]:
                if near not in area:
                    area[near], flipped[near] = first, flipped[cell] != passage.odd
                    frontier.append(near)
                elif flipped[near] != (flipped[cell] != passage.odd):
                    clash = clash or passage
    return area, clash


def _odd_ring(ways: _Ways, clash: _Passage) -> list[_Passage] | None:
    ring = [*_shortest(ways, *clash.gate.cells, odd=not clash.odd), clash]
    return ring if _is_plain(ring) else None


def _shortest(ways: _Ways, start: Cell, goal: Cell, odd: bool | None = None) -> list[_Passage]:
    """The shortest way between two cells of one area, of the given parity if one is asked for."""
    came_by: dict[tuple[Cell, bool], tuple[Cell, _Passage] | None] = {(start, False): None}
    queue = deque([(start, False)])
    while (here := queue.popleft())[0] != goal or odd == (not here[1]):
        for near, passage in ways[here[0]]:
            if (there := (near, here[1] != passage.odd)) not in came_by:
                came_by[there] = (here[0], passage)
                queue.append(there)
    path = []
    while back := came_by[here]:
        path.append(back[1])
        here = (back[0], here[1] != back[1].odd)
    return path


def _is_plain(ring: Sequence[_Passage]) -> bool:
    """Whether it has few corners, and does not just go back over its own steps."""
    corners = sum(len(passage.gate.edges) == 2 for passage in ring)
    return corners <= _MOST_CORNERS and _cut_name(ring) != "cut"


def _because(path: Sequence[_Passage]) -> tuple[Fact, ...]:
    facts = (f for gate, odd in path for f in (gate.if_odd if odd else gate.if_even))
    return tuple(dict.fromkeys(facts))
