"""Named patterns, drawn once and matched in every turn and reflection.

In a drawing, a digit is a clue, `.` a point, and `o` a point that the pattern reasons about.
`-` and `|` are lines that it needs, and `x` crosses; `=` is a line that it gives, and `*` a cross.
An edge off the board counts as a cross.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from tejun.genres.slitherlink.board import Board, Cell, Lattice, clue_name, point_name
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.proof.trace import Deduction, Fact

Shape: TypeAlias = tuple[tuple[int, int, str], ...]
"""Symbols by their offset from the first clue, in half cells."""


def _diagonal_threes(twos: int) -> tuple[str, ...]:
    between = [" " * (2 * n + 2) + row for n in range(twos) for row in ("o", " 2")]
    indent = " " * (2 * twos + 2)
    return (".=.", "=3", *between, indent + "o", indent + " 3=", indent + ".=.")


# fmt: off
DRAWINGS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("three-beside-zero", ("  0  ",
                           "=o o=",
                           " =3= ",
                           " .=. ")),
    ("three-diagonal-zero", ("0   ",
                             " o=.",
                             " =3 ")),
    ("adjacent-threes", ("  *  ",
                         ". o .",
                         "=3 3=",
                         ". o .",
                         "  *  ")),
    *(("diagonal-threes", _diagonal_threes(twos)) for twos in range(4)),
    ("corner-three", (" x  ",
                      "xo=.",
                      " =3 ")),
    ("corner-one", (" x  ",
                    "xo*.",
                    " *1 ")),
    ("corner-two", (" x x ",
                    "xo o=",
                    "  2  ",
                    "xo . ",
                    " =   ")),
    ("corner-two", (" x x ",
                    "xo o=",
                    "  2  ")),
    ("corner-two", (" x = ",
                    "xo ox",
                    "  2  ")),
    ("line-into-three", (" *  ",
                         "-o .",
                         "  3=",
                         " .=.")),
    ("line-into-one", (" x  ",
                       "-o .",
                       "  1*",
                       " .*.")),
    ("line-into-two", (" *  ",
                       "-o .",
                       "  2x",
                       " .=.")),
    ("one-three-on-wall", ("  x  ",
                           ". o=.",
                           "*1 3 ",
                           ".*. .")),
    ("ones-on-wall", ("  x  ",
                      ". o .",
                      " 1*1 ")),
)
# fmt: on

NAMES = (*dict.fromkeys(name for name, _ in DRAWINGS), "between-threes")


def pattern_rule(known: SlitherlinkPosition, fact: Fact | None) -> list[Deduction]:
    """Every pattern whose clues are on the board and whose lines and crosses are known."""
    found, holds = [], known.known
    for needed, match in known.tables[_matches_by_fact].get(fact, ()):
        if needed <= holds and not holds.issuperset(match.gives):
            found.append(match)
    return found


def example(name: str, variant: int = 0) -> tuple[Board, list[Fact]]:
    """A board with just one of a pattern's drawings in its middle, and the marks that it needs."""
    if name == "between-threes":
        return Board(3, 4, (*[None] * 5, 3, 3, *[None] * 4, 2)), []
    drawing = [drawing for each, drawing in DRAWINGS if each == name][variant]
    shape = _orientations(drawing)[0]
    clues = {(y // 2, x // 2): int(symbol) for y, x, symbol in shape if symbol.isdigit()}
    top, left = (min(place) - 2 for place in zip(*clues, strict=True))
    bottom, right = (max(place) + 1 for place in zip(*clues, strict=True))
    cells = product(range(top + 1, bottom + 1), range(left + 1, right + 1))
    board = Board(bottom - top, right - left, tuple(map(clues.get, cells)))
    match = _match(board, name, shape, (-top, -left))
    return board, list(match.because if match else ())


def _matches_by_fact(board: Board) -> dict[Fact | None, list[tuple[frozenset[Fact], Deduction]]]:
    index = defaultdict[Fact | None, list[tuple[frozenset[Fact], Deduction]]](list)
    for match in dict.fromkeys(matches(board)):
        entry = frozenset(match.because), match
        for fact in (None, *match.because):
            index[fact].append(entry)
    return index


def matches(board: Board) -> Iterator[Deduction]:
    grid, clues = board.grid, board.clues
    for number, (name, drawing) in enumerate(DRAWINGS):
        shapes = _orientations(drawing)
        first, *others = (int(symbol) for *_, symbol in shapes[0] if symbol.isdigit())
        seconds = [(shape[1][0] // 2, shape[1][1] // 2, shape) for shape in shapes]
        for cell in [cell for cell, value in clues.items() if value == first]:
            if not others:
                yield from _round_one_clue(grid, number, cell)
                continue
            for down, right, shape in seconds:
                is_likely = clues.get((cell[0] + down, cell[1] + right)) == others[0]
                if is_likely and (match := _match(board, name, shape, cell)):
                    yield match
        if name == "adjacent-threes":
            yield from _between_threes(board)


@lru_cache(maxsize=1 << 12)
def _round_one_clue(grid: Lattice, number: int, cell: Cell) -> list[Deduction]:
    name, drawing = DRAWINGS[number]
    return [m for shape in _orientations(drawing) if (m := _placed(grid, name, shape, cell))]


def _between_threes(board: Board) -> Iterator[Deduction]:
    """The side that two 3s share is a line, unless the loop round the pair is the whole answer."""
    for edge, pair in board.grid.between.items():
        if board.clues.get(pair[0]) == board.clues.get(pair[1]) == 3:
            ring = {side for cell in pair for side in board.grid.sides[cell]} - {edge}
            row, column = pair[0]
            nearest = sorted(board.clues, key=lambda c: abs(c[0] - row) + abs(c[1] - column))
            if clue := next(board.unmet_clues(ring, nearest), None):
                cites = (*map(clue_name, pair), "loop", clue_name(clue))
                yield Deduction("between-threes", cites, (), ("+" + edge,))


@cache
def _orientations(drawing: tuple[str, ...]) -> list[Shape]:
    symbols = [
        (y, x, "-" if symbol == "|" else symbol)
        for y, row in enumerate(drawing)
        for x, symbol in enumerate(row)
        if symbol not in " ."
    ]
    symbols.sort(key=lambda each: not each[2].isdigit())
    top, left, _ = symbols[0]
    shapes: dict[frozenset[tuple[int, int, str]], Shape] = {}
    for swap, down, right in product((False, True), (1, -1), (1, -1)):
        offsets = [((y - top) * down, (x - left) * right, symbol) for y, x, symbol in symbols]
        shape = tuple((x, y, symbol) if swap else (y, x, symbol) for y, x, symbol in offsets)
        shapes.setdefault(frozenset(shape), shape)
    return list(shapes.values())


def _match(board: Board, name: str, shape: Shape, cell: Cell) -> Deduction | None:
    clues, (row, column) = board.clues, cell
    for down, right, symbol in shape:
        if not symbol.isdigit():
            break
        if clues.get((row + down // 2, column + right // 2)) != int(symbol):
            return None
    return _placed(board.grid, name, shape, cell)


def _placed(grid: Lattice, name: str, shape: Shape, cell: Cell) -> Deduction | None:
    cites: list[str] = []
    because: list[Fact] = []
    gives: list[Fact] = []
    for down, right, symbol in shape:
        y, x = 2 * cell[0] + 1 + down, 2 * cell[1] + 1 + right
        place = (y // 2, x // 2)
        if symbol.isdigit():
            cites.append(clue_name(place))
        elif symbol == "o":
            cites.append(point_name(place))
        elif (edge := f"{'v' if y % 2 else 'h'}{place[0]},{place[1]}") in grid.ends:
            fact = ("+" if symbol in "-=" else "-") + edge
            (gives if symbol in "=*" else because).append(fact)
        elif symbol in "-=":
            return None
    return Deduction(name, tuple(cites), tuple(because), tuple(gives))
