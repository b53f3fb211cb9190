"""The rules of the puzzle itself: clues, points, and one loop."""

from collections.abc import Iterator

from tejun.genres.slitherlink.board import Point, clue_name
from tejun.genres.slitherlink.position import Group, SlitherlinkPosition
from tejun.proof.trace import Atom, Conflict, Deduction, Fact
from tejun.reason.deduce import Finding


def clue_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Finding]:
    """A clue with all its lines rules out its other sides; one with just enough takes them all."""
    for clue in known.clues_near.get(fact, ()):
        lines, crosses = _marks(known, clue)
        if len(lines) > clue.value:
            yield Conflict("clue-over", clue.cites, lines[: clue.value + 1])
        elif len(crosses) > 4 - clue.value:
            yield Conflict("clue-short", clue.cites, crosses[: 5 - clue.value])
        elif len(lines) + len(crosses) == 4:
            continue
        elif len(lines) == clue.value:
            rule = "clue-full" if clue.value else "clue-zero"
            yield Deduction(rule, clue.cites, lines, _rest(clue.crosses, lines))
        elif len(crosses) == 4 - clue.value:
            yield Deduction("clue-needs", clue.cites, crosses, _rest(clue.lines, crosses))


def point_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Finding]:
    """Two lines meet at a point, or none."""
    for point in known.points_near.get(fact, ()):
        lines, crosses = _marks(known, point)
        undecided = len(point.lines) - len(lines) - len(crosses)
        if len(lines) > 2:
            yield Conflict("point-branch", point.cites, lines[:3])
        elif len(lines) == 2 and undecided:
            yield Deduction("point-full", point.cites, lines, _rest(point.crosses, lines))
        elif len(lines) == 1 and not undecided:
            yield Conflict("point-stuck", point.cites, lines + crosses)
        elif len(lines) == 1 and undecided == 1:
            because = lines + crosses
            yield Deduction("point-onward", point.cites, because, _rest(point.lines, because))
        elif not lines and undecided == 1:
            yield Deduction("point-dead-end", point.cites, crosses, _rest(point.crosses, crosses))


def closed_loop_test(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Conflict]:
    """A closed loop with a line outside it fails, and so does a board with no room for a line."""
    if known.crosses == len(known.grid.edges):
        yield Conflict("no-line", ("loop",), tuple("-" + edge for edge in known.grid.edges))
    for closing in known.closing_lines if fact is None or fact[0] == "+" else ():
        loop = _loop_through(known, closing)
        if stray := known.line_apart_from(loop):
            yield Conflict("two-loops", ("loop",), _lines(*loop, stray))


def early_loop_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Deduction]:
    """The loop closes last: not while other lines or clues are left, and nothing comes after."""
    if fact is not None and fact[1:] not in known.ends_made:
        return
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
    for closing in known.closing_lines:
        loop = _loop_through(known, closing)
        if len(loop) == len(known.lines) and (left := known.open_atoms()):
            yield Deduction("loop-done", ("loop",), _lines(*loop), tuple("-" + e for e in left))


def _marks(known: SlitherlinkPosition, group: Group) -> tuple[tuple[Fact, ...], tuple[Fact, ...]]:
    holds = known.known.__contains__
    return tuple(filter(holds, group.lines)), tuple(filter(holds, group.crosses))


def _rest(facts: tuple[Fact, ...], used: tuple[Fact, ...]) -> tuple[Fact, ...]:
    edges = [fact[1:] for fact in used]
    return tuple([fact for fact in facts if fact[1:] not in edges])


def _lines(*edges: Atom) -> tuple[Fact, ...]:
    return tuple("+" + edge for edge in edges)


def _loop_through(known: SlitherlinkPosition, closing: Atom) -> list[Atom]:
    return [closing, *known.path_from(known.grid.ends[closing][0], without=closing)]


def _gap_to_other_end(known: SlitherlinkPosition, start: Point) -> Atom | None:
    """The one edge that would join the two ends of the path that begins at `start`."""
    end = known.other_end.get(start)
    if end is None or abs(start[0] - end[0]) + abs(start[1] - end[1]) != 1:
        return None
    row, column = min(start, end)
    return f"{'h' if start[0] == end[0] else 'v'}{row},{column}"
