"""The layers of clues that a puzzle is made of: how each is typed, checked and drawn."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from tejun.base import svg
from tejun.base.errors import InputError
from tejun.base.svg import Mark
from tejun.grid import drawing
from tejun.grid.board import MOST_SIDE, Board, Cell, groups
from tejun.grid.frame import CLUES, WALLS, Frame
from tejun.grid.places import Place, along, clue_at, is_wall, rows_of, with_clues
from tejun.grid.sheets import WORDS, Sheet, Signs, written

_BLANKS = dict.fromkeys(["-", ".", "_", ""])


class Layer:
    """Subclass it for clues of your own, and override what they need."""

    section = ""
    """`problem` or `areas`, if its text is one grid, as in janko.at's files."""

    def height(self, rows: int, columns: int) -> int:
        """How many rows of text it takes on a board of this size."""
        return rows if self.section else 0

    def characters(self) -> str:
        """Those in its text, besides digits. A line of other letters is a title."""
        return ""

    def read(self, sheet: Sheet, board: Board) -> Board:
        return board

    def stated(self, board: Board) -> list[int]:
        """What it adds to the line `ROWS COLS`."""
        return []

    def write(self, board: Board) -> list[str]:
        return []

    def checked(self, board: Board) -> Board:
        """A board just read from any form, put in its one spelling; or an `InputError`."""
        return board

    def room(self, board: Board) -> Mapping[str, int]:
        """The pixels that it needs at each side of the grid."""
        return {}

    def marks(self, board: Board, frame: Frame) -> Iterable[Mark]:
        return ()

    def places(self, board: Board) -> list[Place]:
        """Its clues that can be taken away."""
        return []

    def without(self, board: Board, place: Place) -> Board:
        return with_clues(board, [(place, None)])


def error_at(cell: Cell, key: str, **values: object) -> InputError:
    return WORDS.error(key, None, None, r=cell[0], c=cell[1], **values)


def _signs(numbers: range, symbols: str | Mapping[str, Any]) -> Signs:
    table = {sign: sign for sign in symbols} if isinstance(symbols, str) else dict(symbols)
    blanks = _BLANKS | ({} if 0 in numbers else {"0": None})
    return Signs({sign: None for sign in blanks if sign not in table} | table, numbers)


class Clues(Layer):
    """Clues in cells, kept in `Board.clues`.

    `symbols` are characters that stand for themselves, such as "?", or a table of words.
    `leaves` is what stays when a clue is taken away; a `fixed` clue cannot be.
    `given` clues are values of the answer.
    """

    section = "problem"

    def __init__(
        self,
        numbers: range = range(0),
        symbols: str | Mapping[str, Any] | Signs = "",
        draw: Callable[[Frame, Cell, Any], Iterable[Mark]] | None = None,
        leaves: object = None,
        fixed: bool = False,
        given: bool = False,
    ) -> None:
        self.signs = symbols if isinstance(symbols, Signs) else _signs(numbers, symbols)
        self.draw, self.leaves, self.fixed, self.given = draw, leaves, fixed, given

    def characters(self) -> str:
        return "".join(self.signs.table)

    def read(self, sheet: Sheet, board: Board) -> Board:
        words = sheet.fill(rows_of(board))
        return with_clues(board, ((cell, self.signs.read(word)) for cell, word in words))

    def write(self, board: Board) -> list[str]:
        return written(rows_of(board), lambda cell: self.signs.write(board.clues.get(cell)))

    def checked(self, board: Board) -> Board:
        for cell, clue in board.clues.items():
            if not self.signs.has(clue):
                raise error_at(cell, "not-a-clue", found=clue, known=self.signs.known)
        return board

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        for cell, clue in board.clues.items():
            if self.draw:
                yield from self.draw(frame, cell, clue)
            else:
                yield from drawing.printed(
                    frame, cell, self.signs.write(clue), "given" * self.given
                )

    def places(self, board: Board) -> list[Place]:
        return [] if self.fixed else [c for c, clue in board.clues.items() if clue != self.leaves]

    def without(self, board: Board, place: Place) -> Board:
        return with_clues(board, [(place, self.leaves)])


class RegionClues(Clues):
    """At most one clue to a region, kept at its first cell and drawn in the corner."""

    def __init__(self, numbers: range, symbols: str = "", caged: bool = False) -> None:
        super().__init__(numbers, symbols, partial(drawing.in_corner, caged=caged))

    def checked(self, board: Board) -> Board:
        clues: dict[Cell, Any] = {}
        for cell, clue in super().checked(board).clues.items():
            if (first := board.region_of[cell][0]) in clues:
                raise error_at(cell, "second-clue")
            clues[first] = clue
        return board.changed(clues=dict(sorted(clues.items())))


class Regions(Layer):
    """Connected regions, kept in `Board.regions` and typed as a label in each cell."""

    section = "areas"

    def __init__(self, cages: bool = False) -> None:
        self._cages = cages

    def read(self, sheet: Sheet, board: Board) -> Board:
        words = dict(sheet.fill(rows_of(board)))
        found = groups(
            board.cells,
            lambda a: (b for b in board.neighbours(a) if words[a].text == words[b].text),
        )
        seen = set()
        for label, line, column in (words[region[0]] for region in found):
            if label in _BLANKS or label in seen:
                key = "split-region" if label in seen else "no-label"
                raise WORDS.error(key, line, column, label=label[:20])
            seen.add(label)
        return board.changed(regions=tuple(tuple(sorted(region)) for region in found))

    def write(self, board: Board) -> list[str]:
        labels = {cell: n for n, region in enumerate(board.regions, 1) for cell in region}
        return written(rows_of(board), labels.get)

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        for region in board.regions if self._cages else ():
            digits = len(str(board.clues.get(region[0], "")))
            yield from drawing.cage(frame, region, digits and 2 + 7 * digits)
        for between in () if self._cages else board.edges:
            if is_wall(board, between):
                yield Mark(WALLS, svg.path("wall", frame.border(between)))


class Outside(Layer):
    """Numbers beside the grid, kept in `Board.outside` and typed as a row for each side.

    A subclass may keep tuples there, which are drawn with their last number next to the grid.
    """

    def __init__(self, *sides: str, numbers: range = range(100), symbols: str = "?") -> None:
        self.sides, self.signs = sides, _signs(numbers, symbols)

    def rows(self, board: Board) -> list[list[Place]]:
        """The places in each row of its text."""
        return [[(side, n) for n in along(board, side)] for side in self.sides]

    def height(self, rows: int, columns: int) -> int:
        return len(self.rows(Board(rows, columns)))

    def characters(self) -> str:
        return "".join(self.signs.table)

    def read(self, sheet: Sheet, board: Board) -> Board:
        words = sheet.fill(self.rows(board))
        return with_clues(board, ((place, self.signs.read(word)) for place, word in words))

    def write(self, board: Board) -> list[str]:
        return written(self.rows(board), lambda place: self.signs.write(clue_at(board, place)))

    def shown(self, clue: Any) -> Sequence[object]:  # noqa: ANN401
        return clue if isinstance(clue, tuple) else (clue,)

    def checked(self, board: Board) -> Board:
        for (side, n), clue in board.outside.items():
            for part in clue if isinstance(clue, tuple) else (clue,):
                if not self.signs.has(part):
                    raise WORDS.error(f"not-{side}", number=n, found=part, known=self.signs.known)
        return board

    def room(self, board: Board) -> Mapping[str, int]:
        depths = dict.fromkeys(self.sides, 1)
        for (side, _), clue in board.outside.items():
            depths[side] = max(depths[side], len(self.shown(clue)))
        return {side: drawing.PITCH * depth + 8 for side, depth in depths.items()}

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        for (side, n), clue in board.outside.items():
            for depth, part in enumerate(reversed(self.shown(clue))):
                if part is not None:
                    point = drawing.outside_point(frame, side, n, depth)
                    style = "outside long" if len(str(part)) > 1 else "outside"
                    yield Mark(CLUES, svg.label(style, *point, part))

    def places(self, board: Board) -> list[Place]:
        return list(board.outside)


class Size(Layer):
    """A limit on the board's shape: the lengths that a side may have."""

    def __init__(
        self, sides: Sequence[int] = range(1, MOST_SIDE + 1), square: bool = False
    ) -> None:
        self._sides, self._square = sides, square

    def checked(self, board: Board) -> Board:
        size = {"rows": board.rows, "columns": board.columns}
        if self._square and board.rows != board.columns:
            raise WORDS.error("not-square", None, None, **size)
        if any(side not in self._sides for side in size.values()):
            sides = self._sides
            known = ", ".join(map(str, [*sides[:3], "…", sides[-1]] if len(sides) > 4 else sides))
            raise WORDS.error("sides", None, None, known=known, **size)
        return board


class Setting(Layer):
    """A number in `Board.settings`, typed after `ROWS COLS`.

    With no `default` it must be stated. `caption` is printed under the grid.
    """

    def __init__(
        self,
        name: str,
        numbers: range,
        default: Callable[[Board], int] | None = None,
        caption: str = "",
    ) -> None:
        self.name, self._numbers, self._default, self._caption = name, numbers, default, caption

    def put(self, board: Board, value: int) -> Board:
        return board.changed(settings={**board.settings, self.name: value})

    def read(self, sheet: Sheet, board: Board) -> Board:
        return self.put(board, sheet.stated.pop(0)) if sheet.stated else board

    def stated(self, board: Board) -> list[int]:
        return [int(self.checked(board).settings[self.name])]

    def checked(self, board: Board) -> Board:
        if self.name not in board.settings:
            if not self._default:
                size = f"{board.rows} {board.columns}"
                raise WORDS.error("no-setting", name=self.name, size=size, least=self._numbers[0])
            return self.put(board, self._default(board))
        if (found := board.settings[self.name]) not in self._numbers:
            least, most = self._numbers[0], self._numbers[-1]
            raise WORDS.error(
                "setting", name=self.name, found=found, least=least, most=most, n=len(self._numbers)
            )
        return board

    def room(self, board: Board) -> Mapping[str, int]:
        return {"bottom": drawing.PITCH} if self._caption else {}

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        if self._caption:
            right, _ = frame.corner((1, board.columns + 1))
            text = self._caption.format(board.settings[self.name])
            yield Mark(CLUES, svg.label("caption", right, frame.size[1] - 14, text))
