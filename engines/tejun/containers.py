"""The wrappers that several puzzles share: puzz.link addresses, pzprv3 files and janko text."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from tejun.errors import InputError
from tejun.text import Line, is_comment, whole_number
from tejun.trace import Fact
from tejun.words import COMMON

B = TypeVar("B")
T = TypeVar("T")
Form: TypeAlias = Literal["link", "pzprv3", "janko", "other"]

_LINK = re.compile(
    r"(?:^(?!.*\?)|\?)(?:\w++=[^&\s?]*+&)*+([a-z]{3}[^\s/=?]*+/[^\s<>\"')#&]*)", re.IGNORECASE
)
_JOINED = re.compile(r"(?:^\s*|[?&])((?:pzprv3(?:\.1)?|\[?begin\]?)/.*)", re.IGNORECASE)
_JANKO_SECTIONS = ("problem", "areas", "solution", "moves", "end")


class Saved(NamedTuple, Generic[B]):
    """A board with any marks that its file keeps apart from the givens."""

    board: B
    marks: tuple[Fact, ...] = ()


def without_marks(found: Iterable[Saved[B] | InputError]) -> Iterator[B | InputError]:
    return (each if isinstance(each, InputError) else each.board for each in found)


def readers(
    lines: Sequence[Line],
    link: Callable[[Sequence[Line]], T],
    pzprv3: Callable[[Sequence[Line]], T],
    janko: Callable[[Sequence[Line]], T],
    others: Callable[[Sequence[Line]], Iterable[Callable[[], T]]],
) -> Iterator[Callable[[], T]]:
    """A reader for each puzzle of a file, in order. `others` finds those that have no wrapper."""
    wrapped = {"link": link, "pzprv3": pzprv3, "janko": janko}
    for form, run in pieces(lines):
        yield from [partial(wrapped[form], run)] if form in wrapped else others(run)


def pieces(lines: Sequence[Line]) -> Iterator[tuple[Form, list[Line]]]:
    """Cut a file into links, pzprv3 files, janko texts, and the runs of other lines between."""
    form: Form = "other"
    run: list[Line] = []
    for line in _unjoined(lines):
        word = _heading(line)
        starts: Form | None = None
        if word in ("pzprv3", "pzprv3.1"):
            starts = "pzprv3"
        elif word == "begin":
            starts = "janko"
        elif form != "janko" and not is_comment(line.text) and _link_path(line.text):
            starts = "link"
        if starts:
            if run:
                yield form, run
            form, run = starts, []
        run.append(line)
        if form == "link" or (form == "janko" and word == "end"):
            yield form, run
            form, run = "other", []
    if run:
        yield form, run


class Link(NamedTuple):
    rows: int
    columns: int
    body: str


def read_link(line: Line, genres: Collection[str]) -> Link:
    """A puzz.link address. It gives the width first."""
    genre, *parts = _link_path(line.text).split("/")
    _expect_genre(re.sub(r"_(edit|play)$", "", genre.lower()), genres, line.number)
    if parts and parts[0] and not parts[0].isdigit():
        raise COMMON.error("variant", line.number, variant=parts[0][:20])
    if len(parts) < 2:
        raise COMMON.error("link-without-size", line.number)
    columns, rows = (whole_number(part, line.number) for part in parts[:2])
    return Link(rows, columns, parts[2].lower().rstrip(",;!") if len(parts) > 2 else "")


def number_list(body: str, cells: int, line: int) -> tuple[list[int | None], str]:
    """The cells of a link's number list, with None for an empty one, and the rest of the body."""
    values: list[int | None] = []
    while body and len(values) < cells:
        found = re.match(r"[0-9a-z]|-[0-9a-f]{2}|\+[0-9a-f]{3}", body)
        if not found:
            raise COMMON.error("link-character", line, character=body[0])
        token, body = found[0], body[found.end() :]
        values += [None] * (int(token, 36) - 15) if token >= "g" else [abs(int(token, 16))]
    return (values + [None] * cells)[:cells], body.rstrip(".")  # A sentence may end here.


class TokenRows:
    """Rows of space-separated tokens, taken a block at a time."""

    def __init__(self, lines: Sequence[Line], last_line: int) -> None:
        self.left = [line for line in lines if line.text.strip()]
        self._last_line = last_line

    def number(self) -> int:
        ((line, (token,)),) = self.block(1, 1)
        return whole_number(token, line)

    def block(self, rows: int, columns: int) -> list[tuple[int, list[str]]]:
        """Each row's line number and tokens."""
        taken, self.left = self.left[:rows], self.left[rows:]
        if len(taken) < rows:
            raise COMMON.error("too-few-rows", self._last_line, found=len(taken), expected=rows)
        for number, text in taken:
            if len(text.split()) != columns:
                raise COMMON.error("row-width", number, found=len(text.split()), expected=columns)
        return [(number, text.split()) for number, text in taken]


def read_pzprv3(lines: Sequence[Line], genres: Collection[str]) -> tuple[str, TokenRows]:
    """A pzprv3 file's version, and its rows from the size on. It gives the height first."""
    rows = TokenRows(lines[1:], lines[-1].number)
    ((line, (genre,)),) = rows.block(1, 1)
    _expect_genre(genre, genres, line)
    return _heading(lines[0]), rows


class Janko(NamedTuple):
    rows: int
    columns: int
    sections: dict[str, list[Line]]
    last_line: int

    def grid(self, section: str) -> list[tuple[int, list[str]]]:
        if section not in self.sections:
            raise COMMON.error("janko-section", self.last_line, section=section)
        lines = self.sections[section]
        if len(lines) > self.rows:
            raise COMMON.error("too-many-rows", lines[self.rows].number, expected=self.rows)
        return TokenRows(lines, self.last_line).block(self.rows, self.columns)


def read_janko(lines: Sequence[Line]) -> Janko:
    sections: dict[str, list[Line]] = {}
    current = head = sections.setdefault("begin", [])
    for line in lines[1:]:
        if _heading(line) in _JANKO_SECTIONS:
            current = sections.setdefault(_heading(line), [])
        elif line.text.strip():
            current.append(line)
    sizes = {
        words[0].lower(): whole_number(words[1], line.number)
        for line in head
        if len(words := line.text.split()) == 2 and words[0].lower() in ("size", "rows", "cols")
    }
    rows, columns = (sizes.get(key, sizes.get("size")) for key in ("rows", "cols"))
    if rows is None or columns is None:
        raise COMMON.error("janko-size", lines[0].number)
    return Janko(rows, columns, sections, lines[-1].number)


def _heading(line: Line) -> str:
    return line.text.strip().strip("[]").lower()


def _link_path(text: str) -> str:
    found = _LINK.search(text.strip().replace("%2F", "/").replace("%2f", "/"))
    if found and ("?" in text or re.fullmatch(r"[^/\s]+/([^/\s]+/)?\d+/\d+(/\S*)?", text.strip())):
        return found[1]
    return ""


def _unjoined(lines: Sequence[Line]) -> Iterator[Line]:
    """Whole files that were put on one line, with `/` for each line break, opened out again."""
    for number, text in lines:
        if not is_comment(text) and (found := _JOINED.search(text)):
            plain = re.sub(r"%([0-7][0-9a-fA-F])", lambda code: chr(int(code[1], 16)), found[1])
            yield from (Line(number, part) for part in plain.split("/"))
        else:
            yield Line(number, text)


def _expect_genre(genre: str, genres: Collection[str], line: int) -> None:
    if genre.lower() not in genres:
        raise COMMON.error("other-genre", line, genre=genre[:20], expected=min(genres, key=len))
