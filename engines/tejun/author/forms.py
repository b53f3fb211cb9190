"""What an author needs to say how a genre's boards are typed, linked to and drawn.

`Forms(Clues(numbers=range(9)))` is a whole declaration. The rest, by what it is for:

    layers      Clues, RegionClues, Regions, Outside, Setting, Size; subclass Layer for your own
    a link      Link of Parts: coded(CODE, places), LINK_WALLS. A Code is a table of tokens
    a game ID   GameId of the same Parts, and listed, skip
    a file      File of Blocks: block(clues, marks, places), and those named FILE_
    an answer   answers.SHADING, DIGITS, lines, pieces, in_cells(table)
    drawing     printed, circled, blacked, boxes, outside_point
"""

from tejun.author import svg
from tejun.base.svg import Mark
from tejun.grid import answers
from tejun.grid.board import DOWN, LEFT, RIGHT, UNKNOWN, UP, Board, Cell, Direction, moved
from tejun.grid.drawing import PITCH, blacked, boxes, circled, outside_point, printed
from tejun.grid.files import (
    FILE_BORDERS,
    FILE_DIGITS,
    FILE_LINES,
    FILE_NUMBERS,
    FILE_ROOMS,
    FILE_SHADES,
    FILE_WALLS,
    Block,
    File,
    block,
    framed,
)
from tejun.grid.forms import Forms
from tejun.grid.frame import CLUES, TINT, UNIT, Frame
from tejun.grid.layers import Clues, Layer, Outside, RegionClues, Regions, Setting, Size, error_at
from tejun.grid.links import (
    BASE_36,
    DECIMALS,
    LINK_WALLS,
    NUMBERS,
    Code,
    Cursor,
    GameId,
    Link,
    Part,
    coded,
    gaps,
    listed,
    packed,
    singles,
    skip,
)
from tejun.grid.places import Place, along, beside, first_cells, with_clues, with_walls
from tejun.grid.sheets import Progress, Sheet, Signs

__all__ = [
    "BASE_36",
    "CLUES",
    "DECIMALS",
    "DOWN",
    "FILE_BORDERS",
    "FILE_DIGITS",
    "FILE_LINES",
    "FILE_NUMBERS",
    "FILE_ROOMS",
    "FILE_SHADES",
    "FILE_WALLS",
    "LEFT",
    "LINK_WALLS",
    "NUMBERS",
    "PITCH",
    "RIGHT",
    "TINT",
    "UNIT",
    "UNKNOWN",
    "UP",
    "Block",
    "Board",
    "Cell",
    "Clues",
    "Code",
    "Cursor",
    "Direction",
    "File",
    "Forms",
    "Frame",
    "GameId",
    "Layer",
    "Link",
    "Mark",
    "Outside",
    "Part",
    "Place",
    "Progress",
    "RegionClues",
    "Regions",
    "Setting",
    "Sheet",
    "Signs",
    "Size",
    "along",
    "answers",
    "beside",
    "blacked",
    "block",
    "boxes",
    "circled",
    "coded",
    "error_at",
    "first_cells",
    "framed",
    "gaps",
    "listed",
    "moved",
    "outside_point",
    "packed",
    "printed",
    "singles",
    "skip",
    "svg",
    "with_clues",
    "with_walls",
]
