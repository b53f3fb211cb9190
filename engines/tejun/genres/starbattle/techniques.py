"""Star Battle's ladder. Its upper rungs count the stars in a band of neighbouring lines."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tejun.author import (
    Basic,
    Cell,
    Confined,
    Found,
    Smother,
    State,
    Tally,
    Use,
    balance,
    cells_in,
    shaded,
    technique,
)

_UNITS = ("region", "row", "column")
_PAIRS = [("region", "row"), ("region", "column"), ("row", "region"), ("column", "region")]
_CITES = dict.fromkeys((*_UNITS, "touch"), 11)
_WIDEST_BAND = 6
_MOST_BLOCKS = 3
"""Beside whole regions, in one argument."""
_WIDTH = 64


def _parts(use: Use) -> dict[str, object]:
    corners = [each.words["corner"] for each in use.cites if each.rule == "region"]
    lines = [each.words["line"] for each in use.cites if "line" in each.words]
    case = "regions" if use.cites[0].rule == "region" else "lines"
    return {"corners": corners, "lines": lines, "n": len(corners), "case": case}


def _blocks(use: Use) -> dict[str, object]:
    return {"case": "star" if use.gives and use.gives[0][0] == "+" else "empty"}


def _open(state: State, unit: Tally) -> int:
    """Its open cells, as bits."""
    cells = (cells_in(fact)[0] for fact in unit.open(state.known))
    return sum(1 << row * _WIDTH + column for row, column in cells)


@lru_cache(maxsize=1 << 12)
def _cover(cells: int, most: int) -> tuple[int, ...] | None:
    """The cells shared out among the fewest 2×2 blocks, if `most` will do."""
    if not cells or cells.bit_count() > 4 * most:
        return None if cells else ()
    first, best = cells & -cells, None
    for corner in (first, first >> 1):
        part = cells & corner * (3 | 3 << _WIDTH)
        if (rest := _cover(cells ^ part, most - 1)) is not None:
            best, most = (part, *rest), len(rest)
    return best


def _cells(bits: int) -> Iterator[Cell]:
    while bits:
        yield divmod((bits & -bits).bit_length() - 1, _WIDTH)
        bits &= bits - 1


def _weigh(
    state: State, these: Sequence[Tally], those: Sequence[Tally], parts: Iterable[int]
) -> Iterator[Found]:
    """Two cells side by side lie in two blocks, and each is tried. One cell needs no block."""
    holding, choices = state.holding("touch"), []
    for part in parts:
        first, *rest = map(shaded, _cells(part))
        if rest:
            choices.append([block for block in holding[first] if block.members.issuperset(rest)])
    for side in (0, -1):
        yield from balance(state.known, these, [*those, *(each[side] for each in choices)])


class _Group(NamedTuple):
    """Some units that still need stars."""

    units: list[Tally]
    cells: int
    need: int


def _groups(state: State, rule: str, sizes: Iterable[int] = (1,)) -> Iterator[_Group]:
    units = [(u, _open(state, u), n) for u in state.of(rule) if (n := u.need(state.known)) > 0]
    for size in sizes:
        for start in range(len(units) - size + 1):
            chosen, cells, needs = zip(*units[start : start + size], strict=True)
            yield _Group(list(chosen), sum(cells), sum(needs))


def _bands(state: State, sizes: Iterable[int]) -> list[_Group]:
    bands = [band for axis in ("row", "column") for band in _groups(state, axis, sizes)]
    return sorted(bands, key=lambda band: len(band.units))


def _packed(state: State, groups: Iterable[_Group]) -> Iterator[Found]:
    for units, cells, need in groups:
        if 1 < need < 9 and (parts := _cover(cells, need)):
            yield from _weigh(state, units, [], parts)


def _poured(state: State, band: _Group, regions: list[_Group], most: int) -> Iterator[Found]:
    """Regions fill the band, even if each of `most` blocks outside it takes a star."""
    these, parts, need = [], list[int](), 0
    for region in (each for each in regions if each.cells & band.cells):
        outside = _cover(region.cells & ~band.cells, min(most - len(parts), region.need - 1))
        if outside is not None:
            these += region.units
            parts += outside
            need += region.need - len(outside)
    if need >= band.need:
        yield from _weigh(state, these, band.units, parts)


def _drained(state: State, band: _Group, regions: list[_Group], most: int) -> Iterator[Found]:
    """The band needs all that its regions have, though some reach it only in `most` blocks."""
    those, scraps, room = [], 0, 0
    for region in regions:
        inside = region.cells & band.cells
        if _cover(inside, min(most, region.need - 1)) is None:
            those += region.units
            room += region.need
        else:
            scraps |= inside
    if room <= band.need and (parts := _cover(scraps, min(most, band.need - room))) is not None:
        yield from _weigh(state, band.units, those, parts)


def _counted(state: State, most: int) -> Iterator[Found]:
    regions = list(_groups(state, "region"))
    for band in _bands(state, range(1, _WIDEST_BAND + 1)):
        yield from _poured(state, band, regions, most)
        yield from _drained(state, band, regions, most)


@technique("blocks", _CITES, grade="easy", words=_blocks)
def blocks(state: State, _: None) -> Iterator[Found]:
    return _packed(state, (group for rule in _UNITS for group in _groups(state, rule)))


@technique("many-lines", _CITES, grade="hard", words=_parts)
def many_lines(state: State, _: None) -> Iterator[Found]:
    return _counted(state, 0)


@technique("squeeze", _CITES, grade="hard", words=_parts)
def squeeze(state: State, _: None) -> Iterator[Found]:
    return _packed(state, _bands(state, (2,)))


@technique("spill", _CITES, grade="hard", words=_parts)
def spill(state: State, _: None) -> Iterator[Found]:
    return _counted(state, _MOST_BLOCKS)


LADDER = (
    Basic("full", _UNITS, "full"),
    Basic("last-places", _UNITS, "needed"),
    Confined("confined", _PAIRS, grade="easy", words=_parts),
    blocks,
    Basic("smother", "room"),
    Smother("starve", _UNITS, by=("touch", *_UNITS), quick=False),
    Confined("two-lines", _PAIRS, 2, words=_parts),
    many_lines,
    squeeze,
    spill,
)
