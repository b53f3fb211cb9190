"""Binairo: as many black as white in each line, and never three alike in a row."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from tejun.author import (
    Board,
    Broken,
    Constraint,
    Fact,
    Facts,
    Forced,
    Found,
    Genre,
    Shading,
    Tally,
    Workshop,
    cells_of,
    opposite,
    shaded,
    svg,
)

from .forms import FORMS
from .techniques import LADDER, colours


class _Blacks(Tally):
    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        return colours(because, gives)


class _Three(_Blacks):
    """Its cases are `pair` and `gap`."""

    def forces(self, known: Facts) -> Sequence[Found]:
        if not (forced := super().forces(known)):
            return ()
        return [
            found._replace(case="gap" if found.gives[0][1:] == self.facts[1][1:] else "pair")
            if isinstance(found, Forced)
            else found
            for found in forced
        ]


class _Unlike(Constraint):
    """The first half of its facts differs somewhere from the second."""

    def forces(self, known: Facts) -> Sequence[Found]:
        half, because = len(self.facts) // 2, list[Fact]()
        for pair in zip(self.facts[:half], self.facts[half:], strict=True):
            alike = pair if pair[0] in known else tuple(map(opposite, pair))
            if not known.issuperset(alike):
                return ()
            because += alike
        return [Broken(because)]

    def broken(self, values: Mapping[str, bool]) -> bool:
        found = [values.get(atom) for atom in self.atoms]
        return None not in found and found == 2 * found[: len(found) // 2]


@lru_cache(maxsize=2)
def _counts(rows: int, columns: int) -> list[Tally]:
    """They are the same on every board of one size, and the generator tries hundreds."""
    found: list[Tally] = []
    for line in Board(rows, columns).lines:
        facts, half = list(map(shaded, line.cells)), len(line.cells) // 2
        found.append(_Blacks("half", [half], facts, line=line, n=half))
        for start in range(len(facts) - 2):
            found.append(
                _Three("three", (1, 2), facts[start : start + 3], line=line, value=start + 1)
            )
    return found


class Binairo(Genre):
    forms = FORMS
    rules = ("three", "half", "unique")
    sizes = ("8", "6", "10", "14")
    techniques = LADDER

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells, board.clues, both=True)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        yield from _counts(board.rows, board.columns)
        for one, other in combinations(board.lines, 2) if board.settings.get("unique") else ():
            if one.axis == other.axis:
                facts = map(shaded, one.cells + other.cells)
                yield _Unlike("unique", facts, line=one, lines=[one, other])

    def draw(self, value: bool, x: int, y: int) -> str:
        return svg.path("disc black" if value else "disc white", svg.disc(x, y, 11))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while shop.rows % 2 == shop.columns % 2 == 0:
            board = shop.board(settings={"unique": False})
            if black := shop.fill(board):
                while undecided := cells_of(shop.shuffled(shop.undecided(board))):
                    shown = sorted([*board.clues, *undecided[: len(undecided) // 5 + 1]])
                    board = board.changed(clues={cell: shaded(cell) in black for cell in shown})
                yield board


KIND = Binairo()
