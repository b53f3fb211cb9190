"""From a worksheet's content to a PDF, by Typst. Every glyph is embedded."""

import json
from pathlib import Path

import typst
from pylopdf_fonts_jp import sans_path

from tejun.base.svg import Size
from tejun.proof.trace_json import Json
from tejun_site.base import styles

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres."""

_FONT = "Noto Sans JP"
_MARGINS_AND_HEAD = 32, 70
_GAP = 12
_GRIDS = (2, 3), (2, 2), (1, 2), (1, 1)
_LEAST_SCALE = 0.155
"""Millimetres to a unit of a picture: cells of over 6 mm, which a pencil can still write in."""
_PRINTED_RULING = "#a9abb0"


def for_paper(svg: str) -> str:
    """On white, with rulings that survive a photocopier."""
    colours = styles.light_colours()
    return (
        styles.standalone(svg)
        .replace("font-family: system-ui", f"font-family: '{_FONT}'")
        .replace(colours["--tj-paper"], "#fff")
        .replace(colours["--tj-faint"], _PRINTED_RULING)
    )


def pdf(content: Json, largest: Size, paper: str) -> bytes:
    """The content goes in as data, so that no author's text is ever read as markup."""
    columns, rows = _grid(largest, paper)
    layout = {"font": _FONT, "paper": PAPERS[paper], "columns": columns, "rows": rows}
    return typst.compile(
        str(Path(__file__).with_name("sheet.typ")),
        font_paths=[str(sans_path().parent)],
        sys_inputs={"sheet": json.dumps(content | layout | {"largest": largest})},
    )


def _grid(picture: Size, paper: str) -> tuple[int, int]:
    """As many puzzles to a page as leave room to write."""
    room = [side - taken for side, taken in zip(PAPERS[paper], _MARGINS_AND_HEAD, strict=True)]

    def fits(grid: tuple[int, int]) -> bool:
        shares = ((side - _GAP * (n - 1)) / n for side, n in zip(room, grid, strict=True))
        return all(mm >= _LEAST_SCALE * units for mm, units in zip(shares, picture, strict=True))

    return next(filter(fits, _GRIDS), _GRIDS[-1])
