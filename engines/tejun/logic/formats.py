"""Reading and writing for a logic kind, given a module that knows its forms."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Generic, NamedTuple, Protocol

from tejun.base.errors import InputError
from tejun.base.words import templates
from tejun.grid.board import Board
from tejun.grid.sheets import WORDS
from tejun.kinds.kind import FORMS, B, Request
from tejun.logic.kind import LogicKind
from tejun.proof.trace import Fact
from tejun.reading import (
    Cell,
    Notation,
    Piece,
    Text,
    below_title,
    checked,
    only,
    plain_lines,
    read_each,
)
from tejun.reason.deduce import P

_STARTS_A_LIST = re.compile(
    r"""[\s\["']*+(?:[+-]?(?:r\d+c\d+=|[hv]\d+,)|[+-](?:[rhv]|(?:in|any|both|one)\d)|]|$)""", re.I
)
_WORD = re.compile(r"""[+-]?[a-z]{1,4}\d++,\d++(?:[ns][ew])?(?![^\s,;"'\]])|[^\s,;"'\[\]]+""")


class Saved(NamedTuple, Generic[B]):
    """A board with any marks that its file keeps apart from the givens."""

    board: B
    marks: tuple[Fact, ...] = ()


class Formats(Protocol[B]):
    NOTATION: Notation

    def split(self, text: Text) -> Iterable[Text | InputError]: ...

    def read(self, piece: Piece) -> Saved[B]: ...

    def write(self, board: B) -> str: ...

    def as_grid(self, board: B) -> Board: ...

    def in_forms(self, board: B) -> Mapping[str, str]:
        """By the name of each form. One that loses part of the board is not used."""

    def listed_marks(self, board: B, words: Sequence[Cell]) -> list[Fact]:
        """From a list such as `+r1c1=6 -r1c2=1`, in lower case and unchecked."""

    def marks_on(self, board: B, piece: Piece) -> list[Fact]:
        """From the puzzle as a player has left it. A `Text` has not been split."""


class WrittenKind(LogicKind[B, P]):
    formats: Formats[B]

    def read_all(self, text: str, request: Request) -> Iterator[B | InputError]:
        formats = self.formats
        return read_each(text, formats.NOTATION, lambda p: formats.read(p).board, formats.split)

    def read_piece(self, piece: Piece, request: Request) -> B:
        return self.formats.read(only([checked(piece, self.formats.NOTATION)])).board

    def write(self, board: B) -> str:
        return self.formats.write(board)

    def as_grid(self, board: B) -> Board:
        return self.formats.as_grid(board)

    def convert(self, board: B, form: str) -> str:
        if form not in FORMS:
            raise WORDS.error("no-such-form", kind=self.name, form=form, known=", ".join(FORMS))
        if self.read(text := self.formats.in_forms(board)[form]) == board:
            return text
        if form == "text":  # A Sudoku's struck candidates fit only its own line.
            return self.write(board)
        raise WORDS.error("cannot-write", form=form)

    @cached_property
    def technique_names(self) -> Sequence[str]:
        """One rung may make steps of several names, which follow its own in the words."""
        rungs, ranks, rank = [rule.name for rule in self.rules], {}, 0
        for key in templates(self.words.package, "en"):
            if (name := key.removeprefix("technique.")) != key:
                ranks[name] = rank = rungs.index(name) if name in rungs else rank
        return sorted(ranks, key=ranks.__getitem__)

    def read_state(self, board: B, text: str) -> list[Fact]:
        if (words := listed_words(text)) is not None:
            return self.formats.listed_marks(board, words)
        notation = self.formats.NOTATION
        if notation.section and "[state]" in text.lower():
            notation = notation._replace(section="state")
        marks_on = partial(self.formats.marks_on, board)
        return only(read_each(text, notation, marks_on, lambda whole: [whole]))


def listed_words(text: str) -> list[Cell] | None:
    content = below_title(plain_lines(text), _STARTS_A_LIST.match)
    first = next((line.text for line in content if line.text.strip(" \t[")), "")
    if not _STARTS_A_LIST.match(first):
        return None
    return [
        Cell(word[0], number, word.start() + 1)
        for number, row in content
        for word in _WORD.finditer(row.lower())
    ]
