"""A sliding board as SVG marks. A tile at home is underlined; the tiles of an aim are ringed."""

from collections.abc import Collection, Iterator

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.games.sliding.board import GAP, WORDS, Board

STYLE = "tj-sliding"
UNIT = 52
_RIM = 8
TRAY, TILES, DIGITS, ARROWS = range(4)
_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def size(board: Board) -> svg.Size:
    return UNIT * board.columns + 2 * _RIM, UNIT * board.rows + 2 * _RIM


def centre(board: Board, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, board.columns)
    return _RIM + UNIT * column + UNIT // 2, _RIM + UNIT * row + UNIT // 2


def square(board: Board, cell: int) -> str:
    x, y = centre(board, cell)
    return svg.box(x - UNIT // 2, y - UNIT // 2, UNIT, UNIT)


def describe(board: Board, lang: str) -> str:
    names = [str(tile) if tile else WORDS.say(lang, "picture.gap") for tile in board.tiles]
    rows = (" ".join(names[at : at + board.columns]) for at in range(0, len(names), board.columns))
    return WORDS.say(lang, "picture.board", rows=" / ".join(rows))


def marks(
    board: Board,
    aim: Collection[int] = (),
    unnamed: Collection[int] = (),
    just_slid: tuple[Collection[int], str] = ((), ""),
) -> Iterator[Mark]:
    """`unnamed` tiles are drawn blank. `just_slid` tiles glide in, the given way."""
    width, height = size(board)
    tray = {"x": 3, "y": 3, "width": width - 6, "height": height - 6, "rx": 9}
    yield Mark(TRAY, svg.element("rect", class_="tray", **tray))
    for cell, tile in enumerate(board.tiles):
        if tile != GAP:
            parts = _tile(board, cell, tile in aim, tile not in unnamed)
            if tile in just_slid[0]:
                parts = [Mark(DIGITS, svg.element("g", svg.fragment(parts), class_=just_slid[1]))]
            yield from parts


def arrow(board: Board, tile: int, style: str = "arrow") -> Mark:
    """In the gap, pointing the way that `tile` is to slide."""
    (x, y), (dx, dy) = centre(board, board.gap), _STEPS[board.direction(tile)]
    shaft = f"M{x - 26 * dx} {y - 26 * dy}L{x + 6 * dx} {y + 6 * dy}"
    head = f"m{-9 * dx - 9 * dy} {-9 * dy - 9 * dx}L{x + 6 * dx} {y + 6 * dy}"
    return Mark(ARROWS, svg.path(style, f"{shaft}{head}l{9 * dy - 9 * dx} {9 * dx - 9 * dy}"))


def _tile(board: Board, cell: int, is_aim: bool, is_named: bool) -> list[Mark]:
    (x, y), half = centre(board, cell), UNIT // 2 - 3
    is_home = is_named and board.tiles[cell] == board.target[cell]
    style = "tile" + " home" * is_home + " aim" * is_aim
    shape = {"x": x - half, "y": y - half, "width": 2 * half, "height": 2 * half, "rx": 6}
    parts = [Mark(TILES, svg.element("rect", class_=style, **shape))]
    if is_named:
        parts.append(Mark(DIGITS, svg.label("number", x, y, board.tiles[cell])))
    if is_home:
        parts.append(Mark(DIGITS, svg.path("underline", f"M{x - 7} {y + 15}h14")))
    return parts
