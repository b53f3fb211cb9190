"""The one way to read: what is a title, a comment, a link, a file, a cell or a second puzzle.

`pieces(text, notation)` cuts any input into pieces, with an `InputError` in place of each that we
do not read. Every piece has its first `line`, and a lower-case `genre`, empty if its form has none.

    Address   puzz.link or pzv        flags, columns, rows, body
    PzprFile  a pzprv3 file           version, and `table()`: its rows from the size on
    GameId    Tatham's, bare or link  parameters, body; `genre` is the name of his game
    Janko     janko.at's text         rows, columns, `grid(section)`
    Text      anything else           rows, blank ones included; `blocks()` parts them at those

A `Notation` says what a kind's cells look like, so that no row is taken for a title, and by what
names it goes, so that another genre is refused. With none, any genre passes.

`read_each(text, notation, read, split)` is a kind's `read_all`. `split` cuts a `Text` that may
hold several puzzles (the default is `grids`), and `read` makes a board of each piece. For a `Text`:

    grid(text.rows, most)   a rectangle of `Cell`s, under a line `ROWS COLS` or not
    stated_size(row)        the numbers of a line `ROWS COLS [N]`, or ()
    cells(row, width)       one row of `Cell`s; `width`, if known, settles how to cut it
    table(rows, width)      the same for several, each of which must be that wide

A `Cell` has `text` (empty for an empty field), `line` and `column`. `WORDS.error` has the
sentences that all readers share, such as `variant` and `not-a-cell`.
"""

# ruff: noqa: F401
# mypy: implicit-reexport
from tejun.reading.cutting import check_length, checked, no_puzzle, pieces, read_each
from tejun.reading.forms import (
    Address,
    GameId,
    Janko,
    Piece,
    PzprFile,
    Table,
    id_cells,
)
from tejun.reading.lines import (
    MAX_BYTES,
    WORDS,
    Line,
    at_line,
    each_line,
    each_or_error,
    every,
    only,
    plain_lines,
    read_size,
    whole_number,
)
from tejun.reading.text_grid import (
    BLANKS,
    Cell,
    Row,
    Text,
    cells,
    check_extent,
    check_size,
    grid,
    grids,
    refuse_padding,
    stated_size,
    table,
    without_padding,
)
from tejun.reading.titles import Notation, below_title, is_comment, is_title
