"""What a solver fills in: shading, values in cells, lines between cells, or borders."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from tejun.grid.board import Board, Cell, Edge, groups
from tejun.model import WORDS
from tejun.model.constraint import Constraint
from tejun.model.counting import Tally
from tejun.model.facts import border, cells_in, holds, line, shaded, unshaded
from tejun.proof.trace import Atom, Fact, opposite

if TYPE_CHECKING:
    from tejun.grid.sheets import Progress

ONE_VALUE = "cell"
"""The rule that comes with `Values`: a cell holds exactly one."""


class Entry(NamedTuple):
    """What a fact says of its place: that it has a value, or that it has not."""

    value: Any
    is_held: bool = True


class Variable(ABC):
    pen: ClassVar[str]
    facts: Sequence[Fact]
    """The `+` fact of each of its atoms."""
    givens: Sequence[Fact] = ()

    def entry(self, fact: Fact) -> Entry:
        return Entry(fact[0] == "+")

    def implied(self, fact: Fact) -> Sequence[Fact]:
        """What the same fact says in other words, such as the values that a cell then lacks."""
        return ()

    def constraints(self) -> Iterable[Constraint]:
        return ()

    def completed(self, true_atoms: Set[Atom]) -> Iterable[Atom]:
        """The atoms that a player may leave unmarked and still have finished."""
        return ()

    @abstractmethod
    def solution(self, board: Board, true_atoms: Set[Atom]) -> object:
        """The `solution` field, when this is a genre's first variable."""

    def text(self, board: Board, true_atoms: Set[Atom]) -> str:
        """A solution for a terminal."""
        rows: Any = self.solution(board, true_atoms)
        width = max(len(str(value)) for row in rows for value in row)
        return "\n".join(" ".join(str(value or ".").rjust(width) for value in row) for row in rows)

    @abstractmethod
    def true_in(self, solution: Any) -> Iterable[Fact]:  # noqa: ANN401
        """The `+` facts of a `solution` field."""

    @abstractmethod
    def marked_in(self, progress: "Progress") -> Iterable[Fact]: ...


class Shading(Variable):
    """Each cell is marked or not. With `both`, an unmarked cell is a symbol too, and no dot."""

    pen = "shade"

    def __init__(
        self, cells: Iterable[Cell], given: Mapping[Cell, bool] = {}, both: bool = False
    ) -> None:
        self.cells, self.both = tuple(cells), both
        self.facts = list(map(shaded, self.cells))
        self.givens = [(shaded if value else unshaded)(cell) for cell, value in given.items()]

    def solution(self, board: Board, true_atoms: Set[Atom]) -> object:
        rows = (row.cells for row in board.lines[: board.rows])
        return ["".join(".#"[shaded(cell)[1:] in true_atoms] for cell in row) for row in rows]

    def true_in(self, solution: Any) -> Iterable[Fact]:  # noqa: ANN401
        return [shaded((r, c)) for r, c in self.cells if solution[r - 1][c - 1] == "#"]

    def marked_in(self, progress: "Progress") -> Iterable[Fact]:
        marked = ((cell, progress.cells.get(cell)) for cell in self.cells)
        return [(shaded if mark else unshaded)(cell) for cell, mark in marked if mark is not None]


class Values(Variable):
    """Each cell holds one of its own numbers or symbols. A player need not write in `blank`."""

    pen = "digits"

    def __init__(
        self,
        domains: Mapping[Cell, Iterable[int | str]],
        given: Mapping[Cell, int | str] = {},
        blank: int | str | None = None,
    ) -> None:
        self.blank = blank
        self.choices = {
            cell: {value: holds(cell, value) for value in values}
            for cell, values in domains.items()
        }
        """For each cell, the fact of each of its values."""
        for cell, value in given.items():
            if value not in self.choices.get(cell, ()):
                raise WORDS.error("bad-given", value=value, row=cell[0], cell_column=cell[1])
        self.facts = [fact for facts in self.choices.values() for fact in facts.values()]
        self.givens = [holds(cell, value) for cell, value in given.items()]

    @cached_property
    def _values(self) -> dict[Atom, int | str]:
        return {f[1:]: value for facts in self.choices.values() for value, f in facts.items()}

    def entry(self, fact: Fact) -> Entry:
        return Entry(self._values[fact[1:]], fact[0] == "+")

    def implied(self, fact: Fact) -> Sequence[Fact]:
        others = self.choices[cells_in(fact)[0]].values() if fact[0] == "+" else ()
        return [opposite(other) for other in others if other != fact]

    def constraints(self) -> Iterator[Constraint]:
        for cell, facts in self.choices.items():
            yield Tally(ONE_VALUE, (1,), facts.values(), cell=cell)

    def completed(self, true_atoms: Set[Atom]) -> Iterator[Atom]:
        for facts in self.choices.values():
            if self.blank in facts and not any(f[1:] in true_atoms for f in facts.values()):
                yield facts[self.blank][1:]

    def solution(self, board: Board, true_atoms: Set[Atom]) -> object:
        held = {cells_in(a)[0]: value for a, value in self._values.items() if a in true_atoms}
        rows = [row.cells for row in board.lines[: board.rows]]
        if any(isinstance(value, str) for value in self._values.values()):
            return ["".join(str(held.get(cell, ".")) for cell in row) for row in rows]
        return [[held.get(cell, 0) for cell in row] for row in rows]

    def true_in(self, solution: Any) -> Iterable[Fact]:  # noqa: ANN401
        return [facts[solution[r - 1][c - 1]] for (r, c), facts in self.choices.items()]

    def marked_in(self, progress: "Progress") -> Iterator[Fact]:
        for cell, facts in self.choices.items():
            if (value := progress.cells.get(cell)) is not None:
                yield holds(cell, self.blank if value is False else value)
            elif noted := progress.notes.get(cell):
                yield from (opposite(fact) for each, fact in facts.items() if each not in noted)


class Lines(Variable):
    """Up to `strands` lines may join each pair of cells, which lie in one row or column."""

    pen = "line"

    def __init__(self, pairs: Iterable[Edge], strands: int = 1) -> None:
        self.pairs, self.strands = tuple(pairs), strands
        self.facts = [line(*pair, n) for pair in self.pairs for n in range(1, strands + 1)]

    def entry(self, fact: Fact) -> Entry:
        return Entry(int(fact.partition("=")[2] or 1), fact[0] == "+")

    def implied(self, fact: Fact) -> Sequence[Fact]:
        if self.strands == 1:
            return ()
        (one, other), count = cells_in(fact), self.entry(fact).value
        if fact[0] == "+":
            return [line(one, other, fewer) for fewer in range(1, count)]
        return [opposite(line(one, other, more)) for more in range(count + 1, self.strands + 1)]

    def constraints(self) -> Iterator[Constraint]:
        for pair in self.pairs:
            for n in range(1, self.strands):
                yield Tally("strands", (1, 2), (line(*pair, n), opposite(line(*pair, n + 1))))

    def solution(self, board: Board, true_atoms: Set[Atom]) -> object:
        across = [[0] * (board.columns - 1) for _ in range(board.rows)]
        down = [[0] * board.columns for _ in range(board.rows - 1)]
        for fact in self.facts:
            if fact[1:] in true_atoms:
                (top, left), (bottom, right) = cells_in(fact)
                for column in range(left, right):
                    across[top - 1][column - 1] += 1
                for row in range(top, bottom):
                    down[row - 1][left - 1] += 1
        drawn = {"h": across, "v": down}
        return {way: ["".join(map(str, row)) for row in rows] for way, rows in drawn.items()}

    def text(self, board: Board, true_atoms: Set[Atom]) -> str:
        drawn: Any = self.solution(board, true_atoms)
        lines = []
        for row, across, down in zip_longest(board.lines[: board.rows], drawn["h"], drawn["v"]):
            points = (str(board.clues.get(cell, "·")) for cell in row.cells)
            links = [" ─═≡"[min(int(count), 3)] for count in across]
            pairs = zip_longest(points, links, fillvalue="")
            lines.append("".join((at if len(at) == 1 else "■") + link for at, link in pairs))
            lines.append(" ".join(" │║⦀"[min(int(count), 3)] for count in down or ""))
        return "\n".join(map(str.rstrip, lines[:-1]))

    def true_in(self, solution: Any) -> Iterator[Fact]:  # noqa: ANN401
        for one, other in self.pairs:
            count = int(solution["h" if one[0] == other[0] else "v"][one[0] - 1][one[1] - 1])
            yield from (line(one, other, n) for n in range(1, min(count, self.strands) + 1))

    def marked_in(self, progress: "Progress") -> Iterator[Fact]:
        for one, other in self.pairs:
            first = one, (one[0] + (one[0] != other[0]), one[1] + (one[1] != other[1]))
            if (count := progress.lines.get(first)) is not None:
                yield line(one, other, count) if count else opposite(line(one, other))


class Borders(Variable):
    """There is a border between each pair of cells, or they belong together."""

    pen = "border"

    def __init__(self, edges: Iterable[Edge]) -> None:
        self.edges = tuple(edges)
        self.facts = [border(*edge) for edge in self.edges]

    def solution(self, board: Board, true_atoms: Set[Atom]) -> object:
        def joined(cell: Cell) -> list[Cell]:
            return [n for n in board.neighbours(cell) if border(cell, n)[1:] not in true_atoms]

        parts = enumerate(groups(board.cells, joined), 1)
        number = {cell: n for n, part in parts for cell in part}
        return [[number[cell] for cell in row.cells] for row in board.lines[: board.rows]]

    def true_in(self, solution: Any) -> Iterator[Fact]:  # noqa: ANN401
        for (row, column), other in self.edges:
            if solution[row - 1][column - 1] != solution[other[0] - 1][other[1] - 1]:
                yield border((row, column), other)

    def marked_in(self, progress: "Progress") -> Iterator[Fact]:
        for edge in self.edges:
            if (is_drawn := progress.borders.get(edge)) is not None:
                yield border(*edge) if is_drawn else opposite(border(*edge))
