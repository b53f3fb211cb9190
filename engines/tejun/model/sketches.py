"""Small text pictures of a deduction: read, turned, laid on a board, and written."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from tejun.grid.board import UNKNOWN, Area, Board, Cell, moved
from tejun.model import WORDS
from tejun.model.facts import border, holds, line, shaded, unshaded
from tejun.proof.trace import Fact, opposite

Sign: TypeAlias = tuple[Area, str]
"""One cell, or the two cells of an edge, and what stands there, as it is written in a row."""
Letters: TypeAlias = tuple[tuple[str, Any], ...]

ANYTHING, OFF_BOARD, NO_CLUE, SOME_CLUE, WALL, NO_WALL = ".~_*/:"
_ARROW = "->"
_ON_EDGES: Mapping[str, Callable[[Cell, Cell], Fact]] = {
    "-": line,
    "x": lambda one, other: opposite(line(one, other)),
    "=": lambda one, other: line(one, other, 2),
    "<": lambda one, other: opposite(line(one, other, 2)),
    "|": border,
    "+": lambda one, other: opposite(border(one, other)),
}
_EDGE_SIGNS = {*_ON_EDGES, WALL, NO_WALL}
_UPRIGHT = str.maketrans("-|", "|-")
_MARK = r"[#o]|[=!][^#=!]+"
_CELL = re.compile(rf"('[^']+'|[.~_*?]|[A-Z]|[0-9a-np-z]*)((?:{_MARK})*)")


class Sketch(NamedTuple):
    """Its cells count from (0, 0), and each of its lists is sorted."""

    size: tuple[int, int]
    printed: tuple[Sign, ...]
    """What the board itself must show: clues, walls and its edge."""
    needs: tuple[Sign, ...]
    gives: tuple[Sign, ...]

    @property
    def cells(self) -> Iterator[Cell]:
        return product(range(self.size[0]), range(self.size[1]))

    @property
    def clues(self) -> list[tuple[Cell, str]]:
        plain = (OFF_BOARD, NO_CLUE, WALL, NO_WALL)
        return [(place[0], sign) for place, sign in self.printed if sign not in plain]

    def turns(self) -> list["Sketch"]:
        """Its different forms under the eight symmetries."""
        return sorted({self._turned(*how) for how in product((1, -1), repeat=3)})

    def _turned(self, down: int, across: int, order: int) -> "Sketch":
        def turn(cell: Cell) -> Cell:
            row, column = (down * cell[0], across * cell[1])[::order]
            return row, column

        parts = ([(tuple(map(turn, at)), sign) for at, sign in part] for part in self[1:])
        return framed(map(turn, self.cells), *parts)

    def origins(self, board: Board) -> Iterable[Cell]:
        """The places for its first cell that are worth trying."""
        if clues := self.clues:
            (down, across), sign = clues[0]
            cells = _by_clue(board).get(sign if _is_literal(sign) else SOME_CLUE, ())
            return [(row - down, column - across) for row, column in cells]
        rows, columns = self.size
        return product(range(2 - rows, board.rows + 1), range(2 - columns, board.columns + 1))

    def fitting(self, board: Board, origins: Iterable[Cell]) -> Iterator[tuple[Cell, Letters]]:
        """Those at which the board fits it, each with the clues that its letters stand for."""
        for origin in origins:
            letters: dict[str, Any] = {}
            for place, sign in self.printed:
                if not _fits(board, origin, place, sign, letters):
                    break
            else:
                yield origin, tuple(letters.items())

    def text(self) -> str:
        halves = [self._rows([*self.printed, *self.needs, *more]) for more in ((), self.gives)]
        width = max(map(len, halves[0]))
        pairs = [pair for pair in zip(*halves, strict=True) if pair[1].strip() or self._has_edges]
        joints = [_ARROW if n == (len(pairs) - 1) // 2 else "  " for n in range(len(pairs))]
        rows = zip(pairs, joints, strict=True)
        return "\n".join(f"{one:{width}}   {joint}   {two}".rstrip() for (one, two), joint in rows)

    @property
    def _has_edges(self) -> bool:
        return any(place[1:] for part in self[1:] for place, _ in part)

    def _rows(self, signs: Sequence[Sign]) -> list[str]:
        words = {(2 * row, 2 * column): "" for row, column in self.cells}
        for place, sign in signs:
            (top, left), (bottom, right) = place[0], place[-1]
            spot = top + bottom, left + right
            before = "" if place[1:] else words[spot]
            words[spot] = before + (sign.translate(_UPRIGHT) if top != bottom else sign)
        width, step = max(1, *map(len, words.values())), 1 if self._has_edges else 2
        columns = range(0, 2 * self.size[1] - 1, step)
        return [
            " ".join((words.get((row, n), " ") or ANYTHING).ljust(width) for n in columns)
            for row in range(2 * self.size[0] - 1)
        ]


def framed(cells: Iterable[Cell], *parts: Iterable[Sign]) -> Sketch:
    """The sketch of what is printed, needed and given, in the least box that holds `cells`."""
    rows, columns = zip(*cells, strict=True)
    shift = -min(rows), -min(columns)
    printed, needs, gives = (
        tuple(sorted((tuple(sorted(moved(c, shift) for c in at)), sign) for at, sign in part))
        for part in parts
    )
    return Sketch((max(rows) + shift[0] + 1, max(columns) + shift[1] + 1), printed, needs, gives)


def read(name: str, text: str) -> Sketch:
    rows = text.split("\n")
    at = next((row.index(_ARROW) for row in rows if _ARROW in row), None)
    if at is None:
        raise WORDS.error("picture-arrow", name=name)
    cells, before = _read_half(name, [row[:at] for row in rows])
    same, after = _read_half(name, [row[at:].replace(_ARROW, "  ") for row in rows])
    printed = {each for each in before if not _is_mark(each)}
    gives = set(filter(_is_mark, after)) - before
    if not cells or cells != same or not gives:
        raise WORDS.error("picture-halves", name=name)
    return framed(cells, printed, before - printed, gives)


def _read_half(name: str, rows: Sequence[str]) -> tuple[list[Cell], set[Sign]]:
    """An edge between two rows belongs to the nearest cell above it."""
    cells: list[Cell] = []
    signs: set[Sign] = set()
    row, starts = -1, list[int]()
    for words in (list(re.finditer(r"\S+", text)) for text in rows):
        if all(word[0] in _EDGE_SIGNS for word in words):
            for word in words:
                gaps = [abs(start - word.start()) for start in starts] or [0]
                column = gaps.index(min(gaps))
                signs.add((((row, column), (row + 1, column)), word[0].translate(_UPRIGHT)))
            continue
        row, starts = row + 1, []
        for word in words:
            cell = row, len(starts)
            if word[0] in _EDGE_SIGNS:
                signs.add((((row, cell[1] - 1), cell), word[0]))
            elif parts := _CELL.fullmatch(word[0]):
                cells.append(cell)
                starts.append(word.start())
                found = parts[1], *re.findall(_MARK, parts[2])
                signs.update(((cell,), sign) for sign in found if sign not in ("", ANYTHING))
            else:
                raise WORDS.error("picture-sign", name=name, sign=word[0])
    if len(cells) != (row + 1) * len(starts):
        raise WORDS.error("picture-halves", name=name)
    return cells, signs


@lru_cache(maxsize=1 << 14)
def facts(signs: tuple[Sign, ...], origin: Cell, letters: Letters) -> tuple[Fact, ...]:
    return tuple(_fact([moved(c, origin) for c in at], sign, dict(letters)) for at, sign in signs)


def _fact(place: Sequence[Cell], sign: str, letters: Mapping[str, Any]) -> Fact:
    if place[1:]:
        return _ON_EDGES[sign](*place)
    if sign in "#o":
        return shaded(place[0]) if sign == "#" else unshaded(place[0])
    held = holds(place[0], letters.get(sign[1:], sign[1:]))
    return held if sign[0] == "=" else opposite(held)


def sign_of(fact: Fact, place: Area) -> Sign | None:
    """None if no picture can show it."""
    value = fact.partition("=")[2]
    in_cell = ("=" + value, "!" + value) if value else "#o"
    found = (s for s in (_ON_EDGES if place[1:] else in_cell) if _fact(place, s, {}) == fact)
    is_short = abs(place[0][0] - place[-1][0]) + abs(place[0][1] - place[-1][1]) <= 1
    return next(((place, sign) for sign in found if is_short), None)


def spelt(clue: object) -> str:
    """A clue that is neither a number nor a symbol can be shown only as some clue."""
    if not isinstance(clue, int | str):
        return SOME_CLUE
    return str(clue) if re.fullmatch(r"\d+|[a-np-wyz?]", str(clue)) else f"'{clue}'"


def _is_mark(sign: Sign) -> bool:
    return sign[1] in _ON_EDGES if sign[0][1:] else sign[1][0] in "#o=!"


def _is_literal(sign: str) -> bool:
    return sign != SOME_CLUE and not sign[0].isupper()


@lru_cache(maxsize=4)
def _by_clue(board: Board) -> dict[str, list[Cell]]:
    found = {SOME_CLUE: sorted(board.clues)}
    for cell, clue in sorted(board.clues.items()):
        for sign in str(clue), f"'{clue}'":
            found.setdefault(sign, []).append(cell)
    return found


def _fits(board: Board, origin: Cell, place: Area, sign: str, letters: dict[str, Any]) -> bool:
    cell = place[0][0] + origin[0], place[0][1] + origin[1]
    if place[1:]:
        regions = board.region_of.get(cell), board.region_of.get(moved(place[1], origin))
        return None not in regions and (regions[0] is regions[1]) == (sign == NO_WALL)
    if sign == OFF_BOARD:
        return cell not in board
    clue = board.clues.get(cell)
    if clue is None:
        return sign == NO_CLUE and cell in board
    if sign[0].isupper():
        return bool(UNKNOWN != clue == letters.setdefault(sign, clue))
    return sign == SOME_CLUE or sign.strip("'") == str(clue)
