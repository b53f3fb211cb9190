"""Which lines are only said about a puzzle. A line that could be one of its rows never is."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tejun.base.errors import InputError
from tejun.reading.lines import WORDS, Line
from tejun.reading.text_grid import Row, cells

LOOKED_AT = 300
"""So many characters tell what a line is."""
FAILED_CELL = re.compile(r"\b(?:NaN|nan|N/A|n/a)\b(?<!/n/a)(?!/)|#(?:N/A|[A-Z/0]{3,8}[!?])")
"""What a spreadsheet or a data frame writes when it has no value."""

DATE = re.compile(r"\d{4}/\d\d?/\d\d?\b|\d\d?/\d\d?/\d{4}\b")

_SIZE_OR_DATE = re.compile(rf"\d+ ?[xX×] ?\d+|{DATE.pattern}")
_HEADING = re.compile(r"\W*(regions?|areas?|rooms?|labels?|givens?|clues?)\W*", re.IGNORECASE)
_SPACED = re.compile(r"\S +\S|[,;\t|]")
_LETTER = re.compile(r"[^\W\d_]")


class Notation(NamedTuple):
    """What the reader must know of a kind."""

    names: tuple[str, ...] = ()
    """Its genre in links, files and Tatham's collection, the usual name first."""
    cell: str = r"[-\d.,_*#?□]+|\d+[a-z]|[xwb]"
    """A pattern for what may stand in one cell."""
    example: str = "https://puzz.link/p?slither/4/3/h730bgd"
    has_labels: bool = False
    """Rows of region labels follow: they may be letters, and a title does not end the text."""
    variants: str = ""
    """A pattern for the words with which a title changes the rules."""
    whole: Callable[[str], object] | None = None
    """Whether a line holds a whole puzzle, whatever else it says."""
    forms: str = "puzz.link, pzprv3, janko"
    """What it reads besides plain text, to name in a refusal."""
    section: str = ""
    """Which part of a SadMan file is wanted, if the kind has such files."""

    def takes(self, text: str) -> bool:
        return not text or bool(re.fullmatch(self.cell, text))

    def spells(self, text: str) -> bool:
        """An author's symbols may happen to spell a link."""
        return all(map(self.takes, set(text) - {"/"}))

    def variant_in(self, line: Line) -> InputError | None:
        found = self.variants and re.search(self.variants, line.text[:LOOKED_AT], re.IGNORECASE)
        return WORDS.error("variant-title", line.number, variant=found[0]) if found else None


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//", "%")) and not FAILED_CELL.match(text.lstrip())


def is_title(text: str, notation: Notation, before: str = "", after: str = "") -> bool:
    """Whether a line is a title or a comment, given the nearest row above and the line below.

    A title has words, and one letter over and over is no word but a sign for an empty cell.
    """
    text = text[:LOOKED_AT]
    bare = text.strip().rstrip(",;\t ")
    is_remark = is_comment(text) and not notation.takes(bare[0])
    if is_remark and re.match(r"//|[#%]+(\s|$)", bare):
        return True
    letters = _LETTER.findall(FAILED_CELL.sub("", text))
    strange = [c for c in letters if not notation.takes(c)]
    has_words = len(set(strange)) > 1 or (len(strange) == 1 and not strange[0].isascii())
    has_words = has_words or bool(re.fullmatch(r"#+ [-\d\s./]*\d", bare))
    if not (is_remark or has_words or _SIZE_OR_DATE.fullmatch(bare)):
        return False
    own = _signs(text)
    follows, leads = (_is_as_wide(text, other[:LOOKED_AT]) for other in (before, after))
    is_short = all(0 < len(each) < 3 and each.isascii() for each in own)
    if notation.has_labels and follows and is_short and not (is_remark or _HEADING.fullmatch(text)):
        return False
    signs = _signs(text.rstrip(',;\t "'))
    share = sum(notation.takes(each) or each == "NaN" for each in signs) / len(signs)
    if len(own) > 2 and (follows or leads):
        # Half of `..qq` is enough for a row, but not half of `Puzzle,1,,`.
        is_mostly_cells = share > 0.5 or (share == 0.5 and not _SPACED.search(text))
        return not is_mostly_cells if has_words or is_remark else share < 1
    starts_with_a_word = len(set(strange)) > 2 and text.lstrip()[:4].isalpha()
    return share < 0.7 or is_remark or starts_with_a_word or not has_words


def _is_as_wide(text: str, other: str) -> bool:
    is_cut_alike = bool(_SPACED.search(text)) == bool(_SPACED.search(other))
    return is_cut_alike and bool(other) and len(_signs(text)) == len(_signs(other))


def _signs(text: str) -> list[str]:
    plain = FAILED_CELL.sub("NaN", text)
    if re.search("[,;\t]", plain.strip()):
        return [field.strip(' "') for field in re.split("[,;\t/]", plain)]
    plain = plain.replace("/", " " if _SPACED.search(text) else "")
    return [cell.text for cell in cells(Row(0, plain))] or [""]


def below_title(lines: Iterable[Line], is_content: Callable[[str], object]) -> list[Line]:
    """A list of moves or marks, without comments, and without titles above it.

    One bare word may be a misspelt move, so it is kept for the reader to report. So is a title
    with no content below it.
    """
    kept = [line for line in lines if line.text.strip() and not is_comment(line.text)]
    for index, (_, text) in enumerate(kept):
        if is_content(text):
            return kept[index:]
        if re.fullmatch(r"\s*\w+\s*", text, re.ASCII) or not is_title(text, Notation(cell="")):
            break
    return kept
