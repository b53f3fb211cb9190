"""All the forms of one genre: reading, writing and drawing its boards."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from tejun import reading
from tejun.errors import InputError
from tejun.grid import drawing
from tejun.grid.answers import SHADING, Answer, read_answer
from tejun.grid.board import MOST_SIDE, Board
from tejun.grid.files import File
from tejun.grid.frame import Frame
from tejun.grid.layers import Clues, Layer, Regions
from tejun.grid.links import GameId, Link, empty_board
from tejun.grid.places import Place
from tejun.grid.sheets import WORDS, Progress, Sheet
from tejun.svg import Mark


class Forms:
    """`layers` come in the order of the text form. `ruling` is `solid`, `dashed` or empty.

    `names` are those of the genre, its own first; `example` is a small board on one line.
    """

    def __init__(
        self,
        *layers: Layer,
        names: Sequence[str] = (),
        example: str = "",
        link: Link | None = None,
        file: File | None = None,
        game_id: GameId | None = None,
        answer: Answer = SHADING,
        ruling: str = "solid",
    ) -> None:
        self.layers, self._example, self._answer, self._ruling = layers, example, answer, ruling
        self._link, self._file, self._game_id = link, file, game_id
        others = [form.name for form in (link, file, game_id) if form]
        self.names = tuple(dict.fromkeys([*names, *others]))
        self.writes = ("link",) * bool(link) + ("text",) + ("pzprv3",) * bool(file)

    def read_all(self, text: str) -> Iterator[Board | InputError]:
        return reading.read_each(text, self._notation, self._read, self._split)

    def write(self, board: Board, form: str) -> str:
        """An `InputError` if the form cannot hold this board."""
        if form == "text":
            stated = [n for layer in self.layers for n in layer.stated(board)]
            head = " ".join(map(str, [board.rows, board.columns, *stated]))
            return "\n".join([head, *(row for layer in self.layers for row in layer.write(board))])
        if writer := {"link": self._link, "pzprv3": self._file}.get(form):
            text = writer.write(board)
            back = next(self.read_all(text))
            if isinstance(back, Board) and back.is_same(self._checked(board)):
                return text
        raise WORDS.error("cannot-write", form=form)

    def one_line(self, board: Board) -> str:
        return self.write(board, "text").replace("\n", "/")

    def read_progress(self, board: Board, text: str) -> Progress:
        piece = next(reading.pieces(text, self._notation)) if _HOLDS_PUZZLE.search(text) else None
        if isinstance(piece, InputError):
            raise piece
        if piece is None or isinstance(piece, reading.Text):
            progress = read_answer(self._answer, board, text)
        elif not self._read(piece).is_same(self._checked(board)):
            raise WORDS.error("other-puzzle", piece.line)
        elif isinstance(piece, reading.PzprFile) and self._file:
            progress = self._file.read(piece)[1]
        else:
            progress = Progress({}, {}, {}, {})
        if any(isinstance(layer, Clues) and layer.given for layer in self.layers):
            for cell, given in board.numbers.items():
                if progress.cells.pop(cell, given) != given:
                    raise WORDS.error("not-the-given", r=cell[0], c=cell[1])
        return progress

    def frame(self, board: Board) -> Frame:
        room: dict[str, int] = {}
        for layer in self.layers:
            for side, pixels in layer.room(board).items():
                room[side] = room.get(side, 0) + pixels
        return Frame(board.rows, board.columns, **room)

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        yield from drawing.axes(frame)
        yield from drawing.ruling(board, frame, self._ruling) if self._ruling else ()
        for layer in self.layers:
            yield from layer.marks(board, frame)

    def clue_places(self, board: Board) -> list[Place]:
        return [place for layer in self.layers for place in layer.places(board)]

    def without(self, board: Board, place: Place) -> Board:
        for layer in self.layers:
            if place in layer.places(board):
                return layer.without(board, place)
        raise ValueError(f"no clue can be taken from {place}")

    @cached_property
    def _notation(self) -> reading.Notation:
        letters = [c for c in map(chr, range(65, 123)) if c.isalpha()]
        alone = [c for c in letters if any(layer.takes(c) for layer in self.layers)]
        after = [c for c in letters if any(layer.takes(f"1{c}") for layer in self.layers)]
        own = "".join(dict.fromkeys(alone + after))
        return reading.Notation(
            names=self.names,
            cell=rf"(?:[\W\d_]|[{own}])+" if own else r"[\W\d_]+",
            example=self._example or "ROWS COLS/…",
            has_labels=any(isinstance(layer, Regions) for layer in self.layers),
        )

    def _read(self, piece: reading.Piece) -> Board:
        if isinstance(piece, reading.Text):
            board = self._read_text(piece)
        elif isinstance(piece, reading.Address) and self._link:
            board = self._link.read(piece)
        elif isinstance(piece, reading.PzprFile) and self._file:
            board = self._file.read(piece)[0]
        elif isinstance(piece, reading.GameId) and self._game_id:
            board = self._game_id.read(piece)
        elif isinstance(piece, reading.Janko) and self._sections:
            board = empty_board(piece.rows, piece.columns, piece.line)
            rows = (row for section in self._sections for row in piece.grid(section))
            board = self._read_layers(Sheet(rows, piece.line), board)
        else:
            raise WORDS.error("unknown-form", piece.line, example=self._notation.example)
        try:
            return self._checked(board)
        except InputError as error:
            raise _at_line(error, piece.line) from None

    def _checked(self, board: Board) -> Board:
        for layer in self.layers:
            board = layer.checked(board)
        return board

    @cached_property
    def _sections(self) -> list[str]:
        """Empty unless the text is nothing but grids, whose size speaks for itself."""
        sections = [layer.section for layer in self.layers if layer.height(2, 2)]
        return sections if all(sections) else []

    def _height(self, size: Sequence[int]) -> int:
        """The rows of a text under the line that states this size."""
        is_size = size and max(size[:2]) <= MOST_SIDE
        return sum(layer.height(*size[:2]) for layer in self.layers) if is_size else 0

    def _split(self, text: reading.Text) -> Iterator[reading.Text]:
        """Blank lines part puzzles, but may also stand between the layers of one."""
        blocks = [part.rows for part in reading.grids(text)]
        while blocks:
            rows = blocks.pop(0)
            height = self._height(reading.stated_size(rows[0]))
            while blocks and len(rows) + len(blocks[0]) <= height + 1:
                rows = rows + blocks.pop(0)
            if len(self._sections) == 2 and blocks and not height and _are_labels(blocks[0], rows):
                rows = rows + blocks.pop(0)
            while 0 < height < len(rows) - 2 and self._starts_puzzle(rows[height + 1 :]):
                yield reading.Text(rows[: height + 1])
                rows = rows[height + 1 :]
                height = self._height(reading.stated_size(rows[0]))
            yield reading.Text(rows, text.is_titled and rows[0] == text.rows[0])

    def _starts_puzzle(self, rows: Sequence[reading.Row]) -> bool:
        size = reading.stated_size(rows[0])
        return 0 < self._height(size) < len(rows) and size[1] > 3

    def _read_text(self, text: reading.Text) -> Board:
        first, *rest = [row for row in text.rows if row.text.strip()] or text.rows
        size = reading.stated_size(first)
        is_whole = bool(rest) and self._height(size) == len(rest)
        is_a_row = self._sections and all(len(reading.cells(row)) == len(size) for row in rest[:9])
        if size and (is_whole or not is_a_row or not rest):
            board = empty_board(size[0], size[1], first.line)
            sheet = Sheet(text.rows[text.rows.index(first) + 1 :], first.line)
            sheet.stated = list(size[2:])
            return self._read_layers(sheet, board)
        if not self._sections:
            raise WORDS.error("no-size", first.line, example=self._notation.example)
        height, odd = divmod(len(text.rows), len(self._sections))
        if odd:
            raise WORDS.error("two-grids", first.line, example=self._notation.example)
        grid = reading.grid(text.rows[:height], MOST_SIDE, text.is_titled)
        sheet = Sheet([*grid, *text.rows[height:]], first.line)
        return self._read_layers(sheet, Board(len(grid), len(grid[0])))

    def _read_layers(self, sheet: Sheet, board: Board) -> Board:
        line = sheet.line
        for layer in self.layers:
            board = layer.read(sheet, board)
        if sheet.stated:
            raise WORDS.error("third-number", line, found=sheet.stated[0])
        for row in sheet.left:
            if isinstance(row, reading.Row) and not row.is_empty:
                raise WORDS.error("extra-rows", row.line)
        return board


_HOLDS_PUZZLE = re.compile(r"pzprv3|[a-z]{3}/[^\s]*[0-9]/[0-9]", re.IGNORECASE)


def _are_labels(rows: Sequence[reading.Row], above: Sequence[reading.Row]) -> bool:
    return len(rows) == len(above) and not any(re.search("[-._]", row.text) for row in rows)


def _at_line(error: InputError, line: int) -> InputError:
    def translate(lang: str) -> str:
        return WORDS.say(lang, "error.at-line", line=line, cause=error.text(lang))

    return InputError(translate("en"), translate)
