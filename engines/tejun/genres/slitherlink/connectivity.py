"""The loop is one piece: every line must be able to reach every other."""

from collections.abc import Collection, Iterator

from tejun.genres.slitherlink.board import OUTSIDE, Cell, Point
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.proof.trace import Atom, Conflict, Deduction, Fact
from tejun.reason.deduce import Finding


def connectivity_rule(known: SlitherlinkPosition) -> Iterator[Finding]:
    if not known.lines:
        return
    usable = {edge for edge in known.grid.edges if "-" + edge not in known.known}
    pieces = sorted(_pieces(known, usable), key=len)
    for piece in pieces if len(pieces) > 1 else ():
        inside, outside = _line_on_each_side(known, piece)
        if inside and outside:
            yield Conflict("cannot-join", ("loop",), (inside, outside, *_fence(known, piece)))
        elif outside:
            within = [edge for edge in known.open_atoms() if known.grid.ends[edge][0] in piece]
            gives = tuple("-" + edge for edge in within)
            yield Deduction("cut-off", ("loop",), (outside, *_fence(known, piece)), gives)
    for gaps in _pairs_of_gaps(known, usable):
        piece = _smaller_side(known, usable - set(gaps), gaps[0])
        inside, outside = _line_on_each_side(known, piece)
        if inside and outside and len(pieces) == 1:
            fence = _fence(known, piece)
            cut = " ".join(["cut", *gaps, *(cross[1:] for cross in fence)])
            gives = tuple("+" + gap for gap in gaps)
            yield Deduction("two-ways-out", (cut, "loop"), (inside, outside, *fence), gives)


def _spread(known: SlitherlinkPosition, usable: Collection[Atom], start: Point) -> Iterator[Point]:
    reached, frontier = {start}, [start]
    for point in frontier:
        yield point
        for edge in known.grid.meeting[point]:
            if edge in usable and (far := known.grid.far_end(edge, point)) not in reached:
                reached.add(far)
                frontier.append(far)


def _pieces(known: SlitherlinkPosition, usable: Collection[Atom]) -> Iterator[set[Point]]:
    """The sets of points that can still be joined, leaving out lone points."""
    seen: set[Point] = set()
    for point in known.grid.points:
        if point not in seen and len(piece := set(_spread(known, usable, point))) > 1:
            seen |= piece
            yield piece


def _smaller_side(known: SlitherlinkPosition, usable: Collection[Atom], gap: Atom) -> set[Point]:
    """Spread from both ends of a gap in turn, and stop when one side is used up."""
    sides = [(_spread(known, usable, end), set[Point]()) for end in known.grid.ends[gap]]
    while True:
        for spreading, reached in sides:
            if (point := next(spreading, None)) is None:
                return reached
            reached.add(point)


def _pairs_of_gaps(
    known: SlitherlinkPosition, usable: Collection[Atom]
) -> Iterator[tuple[Atom, Atom]]:
    """Two open edges that part the same two areas of cells, and so cut the board in two."""
    parent: dict[Cell, Cell] = {cell: cell for cell in (OUTSIDE, *known.grid.cells)}

    def area(cell: Cell) -> Cell:
        while parent[cell] != cell:
            parent[cell] = cell = parent[parent[cell]]
        return cell

    for edge, (one, other) in known.grid.between.items():
        if edge not in usable:
            parent[area(one)] = area(other)
    latest: dict[frozenset[Cell], Atom] = {}
    for edge in known.open_atoms():
        areas = frozenset(map(area, known.grid.between[edge]))
        if len(areas) == 2 and areas in latest:
            yield latest[areas], edge
        latest[areas] = edge


def _line_on_each_side(
    known: SlitherlinkPosition, piece: set[Point]
) -> tuple[Fact | None, Fact | None]:
    found: dict[bool, Fact] = {}
    for line in known.lines:
        found.setdefault(known.grid.ends[line][0] in piece, "+" + line)
        if len(found) == 2:
            break
    return found.get(True), found.get(False)


def _fence(known: SlitherlinkPosition, piece: set[Point]) -> tuple[Fact, ...]:
    """The crosses on the edges that leave a set of points."""
    leaving = (e for e, (a, b) in known.grid.ends.items() if (a in piece) != (b in piece))
    return tuple(cross for edge in leaving if (cross := "-" + edge) in known.known)
