"""Cutting an input into pieces, each in one form."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from tejun.base.errors import InputError
from tejun.reading import forms
from tejun.reading.forms import Janko, Piece, heading
from tejun.reading.lines import WORDS, Line, T, each_line, each_or_error
from tejun.reading.text_grid import Row, Text, grids
from tejun.reading.titles import DATE, FAILED_CELL, LOOKED_AT, Notation, is_comment, is_title

MOST_LINES = 20_000
"""With no blank line among them."""

_ANY = Notation()
_JOINED_FILE = re.compile(r"(?:^\s*|[?&])((?:pzprv3(?:\.1)?|\[?begin\]?)/.*)", re.IGNORECASE)
_FILE_NOTES = re.compile(r"(?:^|/)\s*(?:info|history)\s*:", re.IGNORECASE)
_LINK = re.compile(r"\?(?:\w++=[^&\s?]*+&)*+([a-z]{3}[^\s/=?]*+/[^\s<>\"')#&]*)", re.IGNORECASE)
_BARE_LINK = re.compile(r"[a-z]{3}[^\s/=?]*+/(?:[^/\s]++/)??\d++/\d++(?:/\S*)?", re.IGNORECASE)
_GAME_ID = re.compile(
    r"(?:.{0,200}/(\w+)\.html#)?"
    r"([0-9]+(?: ?x ?[0-9]+|(?=j|[a-z]*:[0-9]?(?:/[0-9]?){11}))[a-z0-9]*|(?<=#)[0-9]+[a-z]*) ?"
    r"([:#])(?(1)([^\s<>\")]*).*|(?!\s.*[a-z]{2})(.*))",
    re.IGNORECASE,
)
_WEB_ADDRESS = re.compile(r"(?:https?://|www\.)([^\s/?#<>]+)[^\s?#]*(\S*)", re.IGNORECASE)
_LIST = re.compile(
    r"(?!\s*+\[[^\[\]]*+\]\s*+\[)\s*+(?:\w++\s*+[=:]\s*+(?=\[))?[\[\]()]"
    r"(?:[-\s\d.,_*x\"'\[\]()]|None|null)*+;?\s*+(?<![\d._*x-])"
)
_SECTION = re.compile(
    r"\s*\[(?=\w)(puzzle|state|solution|pencil ?marks?)? ?(?:colou?rs)?\]\s*", re.I
)
_SITES = {"penpa": "Penpa+", "kanpen": "Kanpen", "sudokupad": "SudokuPad", "f-puzzles": "f-puzzles"}


def read_each(
    text: str,
    notation: Notation,
    read: Callable[[Piece], T],
    split: Callable[[Text], Iterable[Text | InputError]] = grids,
) -> Iterator[T | InputError]:
    """Each puzzle in the text, or the reason why it cannot be read; never nothing."""
    is_empty = True
    for piece in pieces(text, notation):
        for part in split(piece) if isinstance(piece, Text) else [piece]:
            is_empty = False
            yield from (
                [part] if isinstance(part, InputError) else each_or_error([partial(read, part)])
            )
    if is_empty:
        yield no_puzzle(text, notation)


def no_puzzle(text: str, notation: Notation) -> InputError:
    """Why an input of nothing but titles cannot be read."""
    lines = [line for line in each_line(text[:10_000]) if line.text.strip()]
    for line in lines:
        if found := _WEB_ADDRESS.search(line.text):
            return _unknown_address(line.number, found, notation)
    if not lines:
        return WORDS.error("empty", example=notation.example)
    number, first = lines[0]
    return WORDS.error("only-titles", number, text=first.strip()[:20], example=notation.example)


def pieces(text: str, notation: Notation = _ANY) -> Iterator[Piece | InputError]:
    """A title that changes the rules takes the place of the piece below it, as an error."""
    refusal = None
    for found in _parts(text, notation):
        if isinstance(found, Line):
            refusal = refusal or (None if is_comment(found.text) else notation.variant_in(found))
        else:
            yield refusal or (found if isinstance(found, InputError) else checked(found, notation))
            refusal = None
    if refusal:
        yield refusal


def checked(piece: Piece, notation: Notation) -> Piece | InputError:
    names = re.findall(r"\w+", piece.genre)
    if notation.names and names and not {*names, "".join(names)} & set(notation.names):
        genre, expected = piece.genre[:20], notation.names[0]
        return WORDS.error("other-genre", piece.line, genre=genre, expected=expected)
    keys = piece.sections["begin"] if isinstance(piece, Janko) else []
    rules = (key for key in keys if heading(key.text).startswith(("puzzle", "variant", "option")))
    return next(filter(None, map(notation.variant_in, rules)), piece)


def _parts(text: str, notation: Notation) -> Iterator[Piece | InputError | Line]:
    """The pieces, and the titles between them."""
    rows: list[Row] = []
    before, is_titled, run = "", False, 0
    for found, following in pairwise(chain(_files(text, notation), [None, None])):
        part: Piece | InputError | Line | list[Row] | None = found
        if isinstance(found, Line):
            after = following.text if isinstance(following, Line) else ""
            part = _what_is(found, notation, before, after) if found.text else [Row(*found)]
        if isinstance(part, Line) and notation.has_labels and rows:
            yield part
            part = [Row(part.number, "")]  # A heading may stand above the labels.
        if isinstance(part, list):
            rows += part
            before, run = (part[-1].text, run + 1) if part[-1].text.strip() else (before, 0)
            check_length(run, part[-1].line)
            continue
        if not all(row.is_empty for row in rows):
            yield Text(rows, is_titled)
        yield from filter(None, [part])
        rows, before, run = [], "", 0
        is_titled = isinstance(part, Line) and bool(re.search("[,;\t]$|[,;\t]{2}", part.text))


def check_length(rows: int, line: int) -> None:
    if rows > MOST_LINES:
        raise WORDS.error("too-many-lines", line, most=MOST_LINES)


def _what_is(
    line: Line, notation: Notation, before: str, after: str
) -> Text | InputError | Line | list[Row]:
    """A puzzle on one line, a refusal, a title, or rows of a grid."""
    number, text = line
    start = text[:LOOKED_AT]
    if notation.whole and notation.whole(text):
        return notation.variant_in(line) or Text([Row(number, text)])
    if "." in start and (found := _WEB_ADDRESS.search(start)) and not notation.spells(start):
        holds_a_puzzle = len(found[2]) > 20 or any(site in found[0].lower() for site in _SITES)
        is_alone = not text[: found.start()].strip(" <")
        return _unknown_address(number, found, notation) if holds_a_puzzle and is_alone else line
    if _LIST.fullmatch(text) and not any(map(notation.takes, "[]()")):
        check_length(text.count("]") + text.count(")"), number)
        plain = re.sub("None|null", "    ", text)
        lists = re.finditer(r"[\[(]([^\[\]()]*+)[\])]|[\])]", plain)
        return [Row(number, row[1] or "", row.start() + 1) for row in lists] or [Row(number, "")]
    is_joined = "/" in text and not FAILED_CELL.search(start)
    first = start.partition("/")[0]
    has_labels = is_joined and notation.has_labels and first.strip() and not DATE.match(start)
    if is_title(first if has_labels else start, notation, before, after):
        return line
    if not is_joined:
        return [Row(number, text)]
    check_length(text.count("/"), number)
    parts = re.finditer(r"(?<![^/])[^/]*", text.removesuffix("/"))
    rows = [Row(number, part[0], part.start()) for part in parts]
    return [Row(number, text)] if all(row.is_empty for row in rows) else Text(rows)


def _unknown_address(line: int, found: re.Match[str], notation: Notation) -> InputError:
    site = next((name for key, name in _SITES.items() if key in found[0].lower()), found[1][:40])
    key = "other-address" if notation.forms else "no-address"
    return WORDS.error(key, line, site=site, forms=notation.forms, example=notation.example)


def _files(text: str, notation: Notation) -> Iterator[Piece | InputError | Line]:
    """The files, links and game IDs, and the lines that are in none."""
    file: list[Line] = []
    section = "puzzle"
    for line in _without_notes(_lines(text, notation)):
        word, is_janko = heading(line.text), bool(file) and heading(file[0].text) == "begin"
        starts = word in ("pzprv3", "pzprv3.1", "begin")
        links = [] if is_janko or is_comment(line.text) else _links(line)
        links = [] if links and notation.spells(line.text) else links
        is_whole = file and not is_janko and notation.whole and notation.whole(line.text)
        if file and (starts or links or is_whole or (is_janko and word == "end")):
            yield from _file(file)
            file = []
            if is_janko and not starts:
                continue
        if starts or file:
            file += [line] * bool(word)
            check_length(len(file), line.number)
        elif notation.section and (found := _SECTION.fullmatch(line.text)):
            section = (found[1] or "").lower()
            yield Line(line.number, "#")
        elif links or notation.section in ("", section):
            yield from each_or_error(links) if links else [line]
    yield from _file(file) if file else ()


def _file(lines: list[Line]) -> Iterator[Piece | InputError]:
    read = forms.janko if heading(lines[0].text) == "begin" else forms.pzpr_file
    return each_or_error([partial(read, lines)])


def _links(line: Line) -> list[Callable[[], Piece]]:
    number, text = line.number, _unquoted(line.text.strip(), "2[3CFcf]|3[Aa]")
    if found := _GAME_ID.fullmatch(text.replace("×", "x")):
        game, parameters, sign, linked, bare = found.groups("")
        return [
            partial(forms.game_id, number, game, parameters.replace(" ", ""), sign, linked or bare)
        ]
    if "/" not in text:
        return []
    is_bare = all(_BARE_LINK.fullmatch(word) for word in text.split(None, 99))
    paths = text.split() if is_bare else dict.fromkeys(_LINK.findall(text))
    return [partial(forms.address, number, path) for path in paths]


def _lines(text: str, notation: Notation) -> Iterator[Line]:
    """With whole files that were put on one line opened out again."""
    for number, row in each_line(text, "ー" if notation.takes("ー") else "-"):
        lines = [row]
        if "/" in row and not is_comment(row) and (found := _JOINED_FILE.search(row)):
            lines = _FILE_NOTES.split(_unquoted(found[1]), 1)[0].split("/", MOST_LINES)
        yield from (Line(number, each) for each in lines)


def _without_notes(lines: Iterable[Line]) -> Iterator[Line]:
    """Without the JSON that ends a pzprv3 file, which may hold an address."""
    depth = 0
    for line in lines:
        if depth > 0 or (_FILE_NOTES.match(line.text) and "{" in line.text):
            code = re.sub(r'"(?:[^"\\]|\\.)*+"', "", line.text)
            depth = max(depth, 0) + code.count("{") - code.count("}")
        else:
            yield line


def _unquoted(text: str, codes: str = "[0-7][0-9a-fA-F]") -> str:
    return re.sub(f"%({codes})", lambda code: chr(int(code[1], 16)), text) if "%" in text else text
