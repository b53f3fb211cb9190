"""The rules of the puzzle as they stand, and the rungs `neigh`, `once` and `order`."""

from collections.abc import Iterator

from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.shape import bit, least, numbers_in
from tejun.proof.trace import Conflict, Deduction, Fact
from tejun.reason.deduce import Finding

ALL = -1
"""The bit set of every number."""


def broken_rule(known: KojunPosition, fact: Fact | None) -> Iterator[Conflict]:
    """Placed numbers that break a rule with no reasoning needed."""
    board, shape, placed = known.board, known.shape, known.placed
    for cell in _filled(known, fact):
        number, code = placed[cell], board.codes[cell]
        own = board.put(cell, number)
        if number > shape.sizes[cell]:
            yield Conflict("too-large", (), (own,))
            continue
        for other in known.region_at(cell):
            if other != cell and placed[other] == number:
                cites = (_number_name(known, cell, number),)
                yield Conflict("number-twice", cites, (own, board.put(other, number)))
        for near in shape.neighbours[cell]:
            if placed[near] == number:
                because = (own, board.put(near, number))
                yield Conflict("equal-neighbours", (f"around {code}",), because)
        for upper, lower in _pairs(known, cell):
            if 0 < placed[upper] < placed[lower]:
                because = (board.put(upper, placed[upper]), board.put(lower, placed[lower]))
                yield Conflict("wrong-way-up", (f"pair {board.codes[upper]}",), because)


def last_number(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    """A cell with one candidate holds it. This is what "decided" means, so it is no rung."""
    for cell in known.cells_at(fact):
        left = known.left[cell]
        if not known.placed[cell] and not left & left - 1:
            cites, because = (f"cell {known.board.codes[cell]}",), known.why_not(cell, ~left)
            if left:
                yield Deduction(
                    "last-number", cites, because, (known.board.put(cell, least(left)),)
                )
            else:
                yield Conflict("no-number", cites, because)


def neighbours_differ(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    for cell in _filled(known, fact):
        if gives := known.removals(known.shape.neighbours[cell], known.left[cell]):
            cites = (f"around {known.board.codes[cell]}",)
            yield Deduction("neigh", cites, known.why_not(cell, ALL), gives)


def only_place(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    """A number with one place in its region goes there."""
    regions = known.shape.regions if fact is None else map(known.region_at, known.cells_at(fact))
    for cells in regions:
        seen = twice = placed = 0
        for cell in cells:
            twice |= seen & known.left[cell]
            seen |= known.left[cell]
            placed |= known.left[cell] if known.placed[cell] else 0
        for number in numbers_in((1 << len(cells)) - 1 & ~twice & ~placed):
            cites, mask = (_number_name(known, cells[0], number),), bit(number)
            barred = [cell for cell in cells if not known.left[cell] & mask]
            because = tuple([why for cell in barred for why in known.why_not(cell, mask)])
            gives = tuple([known.board.put(cell, number) for cell in cells if cell not in barred])
            if gives:
                yield Deduction("once-place", cites, because, gives)
            else:
                yield Conflict("no-place", cites, because)


def number_taken(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    """A placed number leaves the other cells of its region."""
    for cell in _filled(known, fact):
        if gives := known.removals(known.region_at(cell), known.left[cell]):
            cites = (_number_name(known, cell, known.placed[cell]),)
            yield Deduction("once-taken", cites, known.why_not(cell, ALL), gives)


def room_in_stack(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    """A cell leaves a number for each cell under it, and for each cell over it. Shape alone."""
    for stack in (stack for stacks in known.shape.stacks for stack in stacks) if not fact else ():
        spare = known.shape.sizes[stack[0]] - len(stack)
        for under, cell in enumerate(reversed(stack)):
            if gives := known.removals([cell], ~((2 << spare) - 1 << under)):
                yield Deduction("order-stack", (f"stack {known.board.codes[stack[0]]}",), (), gives)


def bounds(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    """An upper cell's greatest candidate caps the lower; the lower's least props up the upper."""
    for cell in known.cells_at(fact):
        for upper, lower in _pairs(known, cell):
            top, bottom = known.left[upper].bit_length(), least(known.left[lower])
            if not (top and bottom):
                continue
            too_large, too_small = known.left[lower] & -bit(top), known.left[upper] & _to(bottom)
            if not (too_large or too_small):
                continue
            cites = (f"pair {known.board.codes[upper]}",)
            if top <= bottom:
                because = known.why_not(upper, ~_to(top)) + known.why_not(lower, _to(top - 1))
                yield Conflict("no-room", cites, because)
                continue
            if too_large and cell == upper:
                because = known.why_not(upper, ~_to(least(too_large)))
                yield Deduction("order-below", cites, because, known.removals([lower], too_large))
            if too_small and cell == lower:
                because = known.why_not(lower, _to(too_small.bit_length() - 1))
                yield Deduction("order-above", cites, because, known.removals([upper], too_small))


def _to(number: int) -> int:
    """The bit set of 1 to `number`."""
    return (1 << number) - 1


def _filled(known: KojunPosition, fact: Fact | None) -> list[int]:
    if fact and fact[0] == "-":
        return []
    return [cell for cell in known.cells_at(fact) if known.placed[cell]]


def _pairs(known: KojunPosition, cell: int) -> Iterator[tuple[int, int]]:
    if (upper := known.shape.above[cell]) is not None:
        yield upper, cell
    if (lower := known.shape.below[cell]) is not None:
        yield cell, lower


def _number_name(known: KojunPosition, cell: int, number: int) -> str:
    return f"number {known.board.codes[known.region_at(cell)[0]]}={number}"
