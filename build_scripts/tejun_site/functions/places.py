"""Places on a figure, as an author writes them: cells, edges, lines, blocks and regions."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tejun.base.errors import InputError
from tejun.grid.board import Cell
from tejun.logic.crop import Axes
from tejun.logic.view import Spot

Regions = Callable[[Cell], Iterable[Cell]]

_FORMS = "r2c3, an edge r2c3|r2c4 or r2c3-r2c4, a block r2c3:r4c5, row 2, column 3 or region r2c3"
_SQUARES = "e4, a block c3:f6, row 2 or column e"
_NAME = re.compile(r"(?:(?:row|column|region) *)?(?:[hv]\d+, *\d+|[^\s,;、]+)")


class Place(NamedTuple):
    """`sort` is `cells`, `side` for the border between two cells, or `link` for their join."""

    sort: str
    cells: tuple[Cell, ...]

    @property
    def spot(self) -> Spot:
        return Spot(frozenset(self.cells), self.sort != "cells")


def names_in(given: object) -> list[str]:
    """One text may name several places, and so may a list. Any width or case of letter will do."""
    if isinstance(given, list | tuple) and all(isinstance(each, str) for each in given):
        given = " ".join(given)
    if not isinstance(given, str):
        raise InputError(f"{str(given)[:40]} is not a place; write one in quotes, such as “r2c3”")
    text = unicodedata.normalize("NFKC", given).lower().replace("→", ">").replace("->", ">")
    return _NAME.findall(re.sub(r"\s*([:|>-])\s*", r"\1", text))


class Places:
    """Those of one figure."""

    def __init__(self, axes: Axes, regions: Regions | None) -> None:
        self._axes, self._regions = axes, regions
        self.has_squares = not all(map(str.isdigit, axes.columns))
        """As in chess. A cell is then its rank and the number of its file."""
        self.xs = {_number(name): x for name, x in axes.columns.items()}
        self.ys = {_number(name): y for name, y in axes.rows.items()}

    def each(self, given: object) -> list[Place]:
        return [self.named(name) for name in names_in(given)]

    def named(self, name: str) -> Place:
        if found := re.fullmatch(r"(row|column) *(\d{1,4}|[a-z])", name):
            number, is_row = _number(found[2]), found[1] == "row"
            if found[2] not in (self._axes.rows if is_row else self._axes.columns):
                raise self._off_the_board(name)
            return self._block([number] if is_row else self.ys, self.xs if is_row else [number])
        if name.startswith("region"):
            return self._region(name)
        if found := re.fullmatch(r"([hv])(\d{1,4}), *(\d{1,4})", name):
            row, column = int(found[2]), int(found[3])
            cells = (row - (found[1] == "h"), column - (found[1] == "v")), (row, column)
            if not any(map(self._holds, cells)):
                raise self._off_the_board(name)
            return Place("side", cells)
        if found := re.fullmatch(r"([^:|-]+)([:|-])([^:|-]+)", name):
            return self._between(name, *found.groups())
        return Place("cells", (self._cell(name, name),))

    def _between(self, name: str, first: str, sign: str, last: str) -> Place:
        one, other = sorted((self._cell(first, name), self._cell(last, name)))
        rows, columns = (range(min(a, b), max(a, b) + 1) for a, b in zip(one, other, strict=True))
        if sign == ":":
            return self._block(rows, columns)
        shortest, longest = sorted((len(rows), len(columns)))
        if shortest > 1 or longest == 1 or (sign == "|" and longest > 2):
            need = "side by side" if sign == "|" else "in one row or column"
            advice = f"for a block of cells, write {first}:{last}"
            raise InputError(f"“{name}” is not an edge, whose two cells are {need}; {advice}")
        return Place("side" if sign == "|" else "link", (one, other))

    def _region(self, name: str) -> Place:
        cell = self._cell(name.removeprefix("region").strip(), name)
        if not self._regions:
            advice = "use the `point` of a puzzle(...), or list the cells"
            raise InputError(f"“{name}”: a finished figure does not know its regions; {advice}")
        if not (cells := sorted(self._regions(cell))):
            raise InputError(f"“{name}”: that cell is in no region; list the cells that you mean")
        return Place("cells", tuple(cells))

    def _cell(self, text: str, name: str) -> Cell:
        """An atom such as `r2c3=5` stands for its cell."""
        if self.has_squares and (found := re.fullmatch(r"([a-z])(\d{1,4})", text)):
            cell = int(found[2]), _number(found[1])
        elif not self.has_squares and (found := re.fullmatch(r"r(\d{1,4})c(\d{1,4})(=.+)?", text)):
            cell = int(found[1]), int(found[2])
        else:
            forms = _SQUARES if self.has_squares else _FORMS
            raise InputError(f"“{name[:40]}” is not a place; write {forms}")
        if not self._holds(cell):
            raise self._off_the_board(name)
        return cell

    def _holds(self, cell: Cell) -> bool:
        return cell[0] in self.ys and cell[1] in self.xs

    def _block(self, rows: Iterable[int], columns: Iterable[int]) -> Place:
        return Place("cells", tuple((r, c) for r in sorted(rows) for c in sorted(columns)))

    def _off_the_board(self, name: str) -> InputError:
        rows, columns = (sorted(each, key=_number) for each in self._axes[:2])
        has = f"rows {rows[0]} to {rows[-1]} and columns {columns[0]} to {columns[-1]}"
        return InputError(f"“{name}” is not on this figure, which has {has}")


def _number(name: str) -> int:
    return int(name) if name.isdigit() else ord(name[0]) - ord("a") + 1
