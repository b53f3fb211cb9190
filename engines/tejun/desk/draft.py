"""A puzzle while it is being entered: words at places, and walls, which need not yet make sense."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from tejun.base.errors import InputError
from tejun.desk import WORDS
from tejun.grid.board import MOST_SIDE, Board, Edge
from tejun.grid.forms import Forms
from tejun.grid.layers import Clues, Layer, Outside, Regions, Setting, Size
from tejun.grid.places import Place, clue_at, is_wall, with_clues, with_walls
from tejun.grid.sheets import Signs
from tejun.kinds.calls import Call
from tejun.model.pens import as_printed
from tejun.proof.trace_json import Json

FORMAT = 1
_LONGEST_WORD = 3 * MOST_SIDE
_SETTINGS = range(21)


def key_of(place: Place) -> str:
    """`2.3` for a cell, `top.3` beside the grid, and `2.3.2.4` for a wall."""
    return ".".join(key_of(part) if isinstance(part, tuple) else str(part) for part in place)


def _passes(layers: Sequence[Layer], board: Board) -> Board | None:
    try:
        for layer in layers:
            board = layer.checked(board)
    except InputError:
        return None
    return board


class Field(NamedTuple):
    """A place that takes a clue, or with `is_list` several, parted by spaces."""

    place: Place
    signs: Signs
    is_list: bool = False

    def clue(self, word: str) -> Any:  # noqa: ANN401
        """None if the word is not yet one."""
        parts = word.split() if self.is_list else [word]
        if not all(map(self.signs.takes, parts)):
            return None
        table = self.signs.table
        clues = [table[part] if part in table else int(part) for part in parts]
        return tuple(filter(None, clues)) if self.is_list else clues[0]

    def word(self, clue: Any) -> str:  # noqa: ANN401
        parts = () if clue is None else clue if self.is_list else (clue,)
        return " ".join(map(self.signs.write, parts))

    def is_whole(self, word: str) -> bool:
        return all(map(self.signs.takes, word.split()))

    def typed(self, word: str, key: str) -> str | None:
        """The word with one more key if that can lead to a clue, or else that key alone."""
        before, space, last = word.rpartition(" ")
        if key == " ":
            return word + " " if self.is_list and last else word
        start = before + space
        tries = [(start, last + key)] * bool(last and not (last == "0" and key.isdigit()))
        tries.append((f"{word.rstrip()} ".lstrip() * self.is_list, key))
        for kept, text in tries:
            if self.signs.takes(text) or any(each.startswith(text) for each in self.signs.table):
                return kept + text
        return None

    def choices(self) -> list[str]:
        """A word for each clue that is not a number."""
        return [word for clue, word in as_printed(self.signs).items() if clue is not None]


@dataclass(frozen=True)
class Draft:
    forms: Forms
    rows: int
    columns: int
    words: Mapping[str, str] = field(default_factory=dict)
    walls: Sequence[str] = ()
    settings: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def blank(cls, forms: Forms, rows: int, columns: int) -> "Draft":
        """Where the top row and the left column must be filled in, as in Kakuro, they are."""
        draft, empty = cls(forms, rows, columns), Board(rows, columns)
        for layer in forms.layers:
            if isinstance(layer, Clues) and layer.leaves and not _passes([layer], empty):
                rim = [key_of(cell) for cell in empty.cells if 1 in cell]
                return replace(draft, words=dict.fromkeys(rim, layer.signs.write(layer.leaves)))
        return draft

    @classmethod
    def of(cls, forms: Forms, board: Board) -> "Draft":
        draft = cls(forms, board.rows, board.columns)
        words = {key: each.word(clue_at(board, each.place)) for key, each in draft.fields.items()}
        return replace(
            draft,
            words={key: word for key, word in words.items() if word},
            walls=[key_of(each) for each in board.edges if board.regions and is_wall(board, each)],
            settings={name: int(board.settings[name]) for name in draft.offered},
        )

    @classmethod
    def from_json(cls, forms: Forms, stored: Call) -> "Draft":
        """It may come from an address, so nothing in it is trusted."""
        rows, columns = stored.get("rows", int), stored.get("columns", int)
        words, settings = stored.get("words", dict), stored.get("settings", dict)
        is_sound = stored.get("format", int) == FORMAT and all(
            isinstance(word, str) and len(word) <= _LONGEST_WORD for word in words.values()
        )
        draft = cls(forms, rows, columns, words, stored.strings("walls"), settings)
        if not (is_sound and draft.has_size(rows, columns)):
            raise WORDS.error("bad-draft")
        return draft.resized(rows, columns)

    def to_json(self) -> Json:
        parts = {"words": dict(self.words), "walls": [*self.walls], "settings": dict(self.settings)}
        return {"format": FORMAT, "rows": self.rows, "columns": self.columns, **parts}

    def resized(self, rows: int, columns: int) -> "Draft":
        """What still has a place is kept."""
        blank = Draft.blank(self.forms, rows, columns)
        words = {key: word for key, word in self.words.items() if key in blank.fields and word}
        settings = {
            name: value
            for name, value in self.settings.items()
            if type(value) is int and value in blank.offered.get(name, ())
        }
        walls = [key for key in self.walls if key in blank.edges]
        return replace(blank, words={**blank.words, **words}, walls=walls, settings=settings)

    def has_size(self, rows: int, columns: int) -> bool:
        sizes = [layer for layer in self.forms.layers if isinstance(layer, Size)]
        is_read = 0 < min(rows, columns) <= max(rows, columns) <= MOST_SIDE
        return is_read and _passes(sizes, Board(rows, columns)) is not None

    @cached_property
    def empty(self) -> Board:
        return Board(self.rows, self.columns)

    @cached_property
    def fields(self) -> dict[str, Field]:
        found = (each for layer in self.forms.layers for each in self._fields_of(layer))
        return {key_of(each.place): each for each in found}

    @cached_property
    def edges(self) -> dict[str, Edge]:
        """Those that can be walls."""
        has_regions = any(isinstance(layer, Regions) for layer in self.forms.layers)
        return {key_of(each): each for each in self.empty.edges if has_regions}

    @cached_property
    def offered(self) -> dict[str, list[int]]:
        """The values of each setting that leaves a choice."""
        found = {
            layer.name: [n for n in _SETTINGS if _passes([layer], layer.put(self.empty, n))]
            for layer in self.forms.layers
            if isinstance(layer, Setting)
        }
        return {name: values for name, values in found.items() if len(values) > 1}

    @cached_property
    def board(self) -> Board:
        """As it stands, unchecked."""
        board = self.empty
        for layer in self.forms.layers:
            if isinstance(layer, Setting):
                usual = _passes([layer], board)
                if layer.name in self.settings or not usual:
                    first = self.offered.get(layer.name, [0])[0]
                    usual = layer.put(board, self.settings.get(layer.name, first))
                board = usual
            elif isinstance(layer, Regions):
                board = with_walls(board, map(self.edges.__getitem__, self.walls))
        clues = ((each, self.words.get(key)) for key, each in self.fields.items())
        return with_clues(board, ((f.place, f.clue(word) if word else None) for f, word in clues))

    def unfinished(self) -> list[Field]:
        words = ((self.fields[key], word) for key, word in self.words.items())
        return [each for each, word in words if not each.is_whole(word)]

    def checked(self) -> Board:
        """Or an `InputError` that says what is not yet right."""
        board = self.board
        for each in self.unfinished():
            word = self.words[key_of(each.place)]
            raise WORDS.error("unfinished", word=word[:20], known=each.signs.known)
        for one, other in map(self.edges.__getitem__, self.walls):
            if not is_wall(board, (one, other)):
                raise WORDS.error("loose-wall", row=one[0], cell_column=one[1])
        for layer in self.forms.layers:
            board = layer.checked(board)
        return board

    def _fields_of(self, layer: Layer) -> Iterator[Field]:
        if isinstance(layer, Clues):
            yield from (Field(cell, layer.signs) for cell in self.empty.cells)
        elif isinstance(layer, Outside):
            bare = _passes([layer], self.empty) or self.empty
            for place in (place for row in layer.rows(self.empty) for place in row):
                yield Field(place, layer.signs, isinstance(clue_at(bare, place), tuple))
