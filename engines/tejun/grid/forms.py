"""All the forms of one genre: reading, writing and drawing its boards."""

import re
from collections.abc import Iterator, Sequence

from tejun import reading
from tejun.base.errors import InputError
from tejun.base.svg import Mark
from tejun.grid import drawing
from tejun.grid.answers import SHADING, Answer, read_answer
from tejun.grid.board import Board
from tejun.grid.files import File
from tejun.grid.frame import Frame
from tejun.grid.layers import Clues, Layer, Outside, Regions, Setting, Size
from tejun.grid.links import GameId, Link
from tejun.grid.places import Place
from tejun.grid.sheets import WORDS, Progress
from tejun.grid.texts import TextForm

_HOLDS_PUZZLE = re.compile(r"pzprv3|[a-z]{3}/[^\s]*[0-9]/[0-9]", re.IGNORECASE)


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
        self.layers, self._answer, self._ruling = layers, answer, ruling
        self._link, self._file, self._game_id = link, file, game_id
        others = [form.name for form in (link, file, game_id) if form]
        self.names = tuple(dict.fromkeys([*names, *others]))
        self.example = example
        read = {"puzz.link": link, "pzprv3": file, "Tatham": game_id}
        self._text = TextForm(layers, self.names, example, ", ".join(filter(read.get, read)))
        self.reads = ("text", *filter(read.get, read), *["Janko"] * bool(self._text.sections))
        self.writes = ("link",) * bool(link) + ("text",) + ("pzprv3",) * bool(file)

    def read_all(self, text: str) -> Iterator[Board | InputError]:
        return reading.read_each(text, self._text.notation(text), self.read, self._text.split)

    def write(self, board: Board, form: str) -> str:
        """An `InputError` if the form cannot hold this board."""
        if form == "text":
            return self._text.write(board)
        if writer := {"link": self._link, "pzprv3": self._file}.get(form):
            text = writer.write(board)
            back = next(self.read_all(text))
            if isinstance(back, Board) and back.is_same(self._checked(board)):
                return text
        raise WORDS.error("cannot-write", form=form)

    def one_line(self, board: Board) -> str:
        return self.write(board, "text").replace("\n", "/")

    def read_progress(self, board: Board, text: str) -> Progress:
        pieces = reading.pieces(text, self._text.notation(text))
        piece = next(pieces, None) if _HOLDS_PUZZLE.search(text) else None
        if isinstance(piece, InputError):
            raise piece
        if piece is None or isinstance(piece, reading.Text):
            progress = read_answer(self._answer, board, text)
        elif not self.read(piece).is_same(self._checked(board)):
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

    def in_characters(self, board: Board) -> str:
        """The board for a terminal. With a layer of its own, it comes as it is typed."""
        from tejun.grid.terminal import drawn

        known = (Clues, Regions, Outside, Size, Setting)
        if not self.layers or not all(isinstance(layer, known) for layer in self.layers):
            return self.write(board, "text")
        clues = next((layer for layer in self.layers if isinstance(layer, Clues)), None)
        return drawn(board, clues.signs.write if clues else str)

    def clue_places(self, board: Board) -> list[Place]:
        return [place for layer in self.layers for place in layer.places(board)]

    def without(self, board: Board, place: Place) -> Board:
        for layer in self.layers:
            if place in layer.places(board):
                return layer.without(board, place)
        raise ValueError(f"no clue can be taken from {place}")

    def read(self, piece: reading.Piece) -> Board:
        if isinstance(piece, reading.Text):
            board = self._text.read(piece)
        elif isinstance(piece, reading.Address) and self._link:
            board = self._link.read(piece)
        elif isinstance(piece, reading.PzprFile) and self._file:
            board = self._file.read(piece)[0]
        elif isinstance(piece, reading.GameId) and self._game_id:
            board = self._game_id.read(piece)
        elif isinstance(piece, reading.Janko) and self._text.sections:
            board = self._text.read_janko(piece)
        else:
            raise WORDS.error("unknown-form", piece.line, example=self._text.example)
        try:
            return self._checked(board)
        except InputError as error:
            raise reading.at_line(error, piece.line) from None

    def _checked(self, board: Board) -> Board:
        for layer in self.layers:
            board = layer.checked(board)
        return board
