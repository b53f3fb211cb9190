"""Diagonal chains, for boards where shaded cells never touch and the others are connected."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeAlias

from tejun.grid.board import DIAGONALS, Area, Board, Cell
from tejun.model.constraint import Constraint, Forced, Found
from tejun.model.facts import cells_in, shaded, unshaded
from tejun.model.state import State
from tejun.model.techniques import MOST_CITED, Technique, Use
from tejun.proof.trace import Fact
from tejun.reason.deduce import Finding


@lru_cache(maxsize=1 << 12)
def _corners(cell: Cell) -> Mapping[Cell, Fact]:
    """With the fact that shades each."""
    cells = [(cell[0] + down, cell[1] + across) for down, across in DIAGONALS]
    return {other: shaded(other) for other in cells}


def _is_at_wall(board: Board, cell: Cell) -> bool:
    return cell[0] in (1, board.rows) or cell[1] in (1, board.columns)


def _paths(known: set[Fact], start: Cell, also: Iterable[Cell] = ()) -> dict[Cell, list[Cell]]:
    """The shortest way along its chain to each shaded cell, nearest first."""
    paths, queue = {start: [start]}, [start]
    for cell in queue:
        for other, fact in _corners(cell).items():
            if (fact in known or other in also) and other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
    return paths


def closed_chain(board: Board, known: set[Fact], cell: Cell, also: Area = ()) -> list[Cell] | None:
    """The fewest shaded cells that an open cell would join into a ring, or from wall to wall.

    The cells in `also` count as shaded.
    """
    ends = [other for other, fact in _corners(cell).items() if fact in known or other in also]
    if not ends:
        return None
    to_wall: list[list[Cell]] = [[]] if _is_at_wall(board, cell) else []
    if len(ends) + len(to_wall) < 2:
        return None
    chains = []
    for end in ends:
        paths = _paths(known, end, also)
        chains += [paths[other] for other in ends if other > end and other in paths]
        for last, path in paths.items():
            if _is_at_wall(board, last):
                to_wall.append(path)
                break
    chains += [one + other for one, other in combinations(to_wall, 2)]
    return min(chains, key=len, default=None)


class DiagonalChain(Technique):
    """A cell stays unshaded, since it would close a chain of shaded cells that cuts the board.

    Its sentence has the case `ring` or `walls`, and `k`, the number of cells already in the chain.
    """

    def __init__(self, name: str, connected: str, touch: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {connected: 1, touch: 4}, connected, **options)
        self._touch = touch

    def find(self, state: State, constraint: Constraint) -> Iterator[Found]:
        return self._closing(state, constraint, state.board.cells)

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        if not fact or fact[0] == "-":
            return []
        chain, (whole,) = _paths(state.known, cells_in(fact)[0]), state.of(*self.at)
        beside = dict.fromkeys(c for link in chain for c in _corners(link) if c in state.board)
        return list(self._findings(state, self._closing(state, whole, beside), whole))

    def _closing(self, state: State, whole: Constraint, cells: Iterable[Cell]) -> Iterator[Found]:
        known, touching = state.known, state.holding(self._touch)
        for cell in cells:
            is_open = shaded(cell) not in known and unshaded(cell) not in known
            if is_open and (chain := closed_chain(state.board, known, cell)):
                cites = [whole, *touching[shaded(cell)]]
                yield Forced(list(map(shaded, chain)), [unshaded(cell)], cites=cites)

    def describe(self, use: Use) -> Mapping[str, object]:
        cells = [cells_in(fact)[0] for fact in (*use.because, *use.gives)]
        at_wall = sum(_is_at_wall(use.board, cell) for cell in cells)
        is_ring = at_wall < 2 or all(len({*_corners(c)} & {*cells}) > 1 for c in cells)
        words = {"case": "ring" if is_ring else "walls", "k": len(use.because)}
        return {**words, **super().describe(use)}


Choices: TypeAlias = Callable[[State, Any], Iterable[tuple[Sequence[Area], Sequence[Fact]]]]


class BlockedEitherWay(Technique):
    """However a constraint is met, a cell would touch what is shaded or close a chain with it.

    `choices(state, constraint)` yields lists of areas, one of which must be shaded, each list with
    the reason why.
    """

    def __init__(
        self,
        name: str,
        at: Iterable[str],
        connected: str,
        touch: str,
        choices: Choices,
        **options: Any,  # noqa: ANN401
    ) -> None:
        cites = {**dict.fromkeys(at, 1), connected: 1, touch: MOST_CITED}
        super().__init__(name, cites, at, quick=False, **options)
        self._connected, self._touch, self._choices = connected, touch, choices

    def find(self, state: State, constraint: Constraint) -> Iterator[Found]:
        board, known = state.board, state.known
        for areas, because in self._choices(state, constraint):
            links = [link for cell in areas[0] for link in _paths(known, cell, areas[0])]
            near = [c for link in links for c in board.neighbours(link, diagonal=True)]
            for fact in known.open(map(shaded, dict.fromkeys(near))):
                (cell,) = cells_in(fact)
                if (chains := self._blocking(state, cell, areas)) is not None:
                    touching = state.holding(self._touch)[fact]
                    cites = [constraint, *state.of(self._connected), *touching]
                    yield Forced([*because, *chains], [unshaded(cell)], cites=cites)

    def _blocking(self, state: State, cell: Cell, areas: Sequence[Area]) -> list[Fact] | None:
        beside, chains = set(state.board.neighbours(cell)), []
        for area in filter(beside.isdisjoint, areas):
            if cell in area or not (chain := closed_chain(state.board, state.known, cell, area)):
                return None
            chains += [shaded(link) for link in chain if link not in area]
        return chains
