"""The rules of the puzzle itself: clues, points, and one loop."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial

from tejun.genres.slitherlink.board import Board, Lattice, Point, clue_name, point_name
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import (
    EDGE_BITS,
    EDGE_FACTS,
    Indices,
    Inference,
    Site,
    indices_in,
    site_rule,
)
from tejun.genres.slitherlink.slots import slots_of
from tejun.proof.trace import Atom, Conflict, Deduction, Fact


@cache
def _at_clue(value: int, holding: int) -> list[Inference]:
    """A clue with all its lines rules out its other sides; one with just enough takes them all."""
    lines, crosses, new_lines, new_crosses = _marks((0, 1, 2, 3), holding)
    if len(lines) > value:
        return [("clue-over", lines[: value + 1], None)]
    if len(crosses) > 4 - value:
        return [("clue-short", crosses[: 5 - value], None)]
    if len(lines) == value:
        return [("clue-full" if value else "clue-zero", lines, new_crosses)]
    return [("clue-needs", crosses, new_lines)] if len(crosses) == 4 - value else []


@cache
def _at_point(arms: Indices, holding: int) -> list[Inference]:
    """Two lines meet at a point, or none."""
    lines, crosses, new_lines, new_crosses = _marks(arms, holding)
    if len(lines) > 2:
        return [("point-branch", lines[:3], None)]
    if len(lines) == 2:
        return [("point-full", lines, new_crosses)]
    if lines and not new_lines:
        return [("point-stuck", lines + crosses, None)]
    if len(new_lines) != 1:
        return []
    if lines:
        return [("point-onward", lines + crosses, new_lines)]
    return [("point-dead-end", crosses, new_crosses)]


def _marks(edges: Indices, holding: int) -> tuple[Indices, Indices, Indices, Indices]:
    """The lines and the crosses that hold, then the lines and the crosses that still could."""
    undecided = [2 * edge for edge in edges if not holding >> 2 * edge & 3]
    lines, crosses = indices_in(holding & 0b01010101), indices_in(holding & 0b10101010)
    return lines, crosses, tuple(undecided), tuple(line + 1 for line in undecided)


def _clues(board: Board) -> dict[int, Site]:
    slots, sites = slots_of(board.grid), {}
    for cell, value in board.clues.items():
        facts = slots.facts[slot := slots.of_cell[cell]]
        sites[slot] = Site((clue_name(cell),), facts, partial(_at_clue, value), EDGE_BITS)
    return sites


@lru_cache(maxsize=4)
def _points(grid: Lattice) -> dict[int, Site]:
    slots, sites = slots_of(grid), {}
    for point, slot in slots.of_point.items():
        facts = slots.facts[slot]
        infer = partial(_at_point, tuple(arm for arm in range(4) if facts[2 * arm]))
        sites[slot] = Site((point_name(point),), facts, infer, EDGE_BITS)
    return sites


clue_rule = site_rule(_clues, "of_cell", reads=EDGE_FACTS)
point_rule = site_rule(lambda board: _points(board.grid), "of_point", reads=EDGE_FACTS)


def closed_loop_test(known: SlitherlinkPosition, fact: Fact | None) -> list[Conflict]:
    """A closed loop with a line outside it fails, and so does a board with no room for a line."""
    if not known.lines and known.crosses == len(known.grid.edges):
        return [Conflict("no-line", ("loop",), tuple("-" + edge for edge in known.grid.edges))]
    found = []
    for loop in known.loops:
        if len(loop) < len(known.lines) and (fact is None or fact[0] == "+"):
            stray = known.line_apart_from(loop)
            found.append(Conflict("two-loops", ("loop",), (*_lines(*loop), f"+{stray}")))
    return found


def early_loop_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterable[Deduction]:
    """The loop closes last: not while other lines or clues are left, and nothing comes after."""
    return _early_loops(known, fact) if fact is None or fact[1:] in known.ends_made else ()


def _early_loops(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Deduction]:
    if fact is None or len(known.other_end) <= 4:
        starts = [start for start, end in known.other_end.items() if start < end]
    else:
        starts = list((known.ends_made[fact[1:]] or ())[:1])
    for start in starts:
        if (gap := _gap_to_other_end(known, start)) and known.is_open(gap):
            path = known.path_from(start)
            if stray := known.line_apart_from(path):
                yield Deduction("early-loop", ("loop",), _lines(*path, stray), ("-" + gap,))
            elif clue := next(known.board.unmet_clues({*path, gap}), None):
                cites = ("loop", clue_name(clue))
                yield Deduction("early-loop-clue", cites, _lines(*path), ("-" + gap,))
    for loop in known.loops:
        if len(loop) == len(known.lines) and not known.is_full():
            left = known.open_atoms()
            yield Deduction("loop-done", ("loop",), _lines(*loop), tuple("-" + e for e in left))


def _lines(*edges: Atom) -> tuple[Fact, ...]:
    return tuple("+" + edge for edge in edges)


def _gap_to_other_end(known: SlitherlinkPosition, start: Point) -> Atom | None:
    """The one edge that would join the two ends of the path that begins at `start`."""
    end = known.other_end.get(start)
    if end is None or abs(start[0] - end[0]) + abs(start[1] - end[1]) != 1:
        return None
    row, column = min(start, end)
    return f"{'h' if start[0] == end[0] else 'v'}{row},{column}"
