"""Strong links, and the case split that a row of them proves.

A strong link joins two nodes of which at least one is true. A chain is a row of strong links in
which each link's head is a rival of the next one's tail: a weak link. So if the first tail is
false, every head is true.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tejun.genres.sudoku.board import (
    CELL_CODES,
    CONSTRAINTS,
    EACH_DIGIT,
    Geometry,
    bits,
    cells_of,
    house_of,
    lowest,
    node_atom,
    of_digit,
    removals,
    union,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.singles import forced
from tejun.proof.trace import Branch, Deduction, Fact, Split

IN_A_SET = -1


class Link(NamedTuple):
    tail: int
    head: int
    constraint: int
    """The constraint that has these options only, or `IN_A_SET`."""
    almost_locked: int = 0
    """The candidates of the almost locked set that makes the link, if one does."""
    also: int = 0
    """Those of the set's other digits that the step is to speak of too."""

    @property
    def reverse(self) -> "Link":
        return Link(self.head, self.tail, *self[2:])


def plain_links(
    known: SudokuPosition, constraints: Iterable[int] = range(CONSTRAINTS)
) -> Iterator[Link]:
    """Both ways round, for each constraint with two options."""
    members, candidates = known.grid.members, known.open
    for constraint in constraints:
        options = members[constraint] & candidates
        if options.bit_count() == 2:
            first = options & -options
            yield Link(first, options ^ first, constraint)
            yield Link(options ^ first, first, constraint)


def digit_links(known: SudokuPosition, digit: int) -> list[Link]:
    return list(plain_links(known, range(81 + digit, CONSTRAINTS, 9)))


def grouped_links(
    known: SudokuPosition, constraints: range = range(81, CONSTRAINTS)
) -> Iterator[Link]:
    """Houses whose places for a digit fall into two parts, each within one box and one line."""
    grid, candidates = known.grid, known.open
    for constraint in constraints:
        options = grid.members[constraint] & candidates
        if not 2 < options.bit_count() < 7:
            continue
        parts = _segments(grid, house_of(constraint))
        tails: list[int] = []
        for part in parts:
            rest = options & ~part
            if rest and rest != options and any(not rest & ~other for other in parts):
                tails += options & part, rest
        yield from (Link(tail, options ^ tail, constraint) for tail in dict.fromkeys(tails))


def chain_step(known: SudokuPosition, rule: str, links: Sequence[Link], pivot: int = 0) -> Split:
    """What both ends rule out. The cases are that link `pivot`'s tail is false, or true."""
    first, last = links[0], links[-1]
    if first.tail == last.head and first.tail.bit_count() == 1:
        gives: tuple[Fact, ...] = ("+" + node_atom(first.tail),)
    else:
        ends = _seen(known, first.tail | first.also) & _seen(known, last.head | last.also)
        gives = removals(ends)
    backward = [link.reverse for link in reversed(links[:pivot])]
    return Split(_halves(known, links[pivot:], backward), gives, rule)


def loop_victims(known: SudokuPosition, links: Sequence[Link]) -> int:
    """When the ends are rivals too, every weak link has a true end, and every set is locked."""
    joints = zip(links, (*links[1:], links[0]), strict=True)
    weak = union(known.grid.seen_by(one.head | following.tail) for one, following in joints)
    return known.open & weak | union(_seen(known, link.also) for link in links)


def loop_step(known: SudokuPosition, rule: str, links: Sequence[Link]) -> Split:
    backward = [link.reverse for link in reversed(links if links[0].also else links[1:])]
    return Split(_halves(known, links, backward), removals(loop_victims(known, links)), rule)


def link_step(known: SudokuPosition, link: Link) -> Deduction:
    """The step from a false tail to a true head. In a constraint, the tail is the last premise."""
    if link.constraint != IN_A_SET:
        step, tail = forced(known.grid, link.constraint, link.head), removals(link.tail)
        because = (*(fact for fact in step.because if fact not in tail), *tail)
        return Deduction(step.rule, step.cites, because, step.gives)
    cells = cells_of(link.almost_locked)
    left = link.almost_locked & ~link.tail
    heads = [link.head, *_nodes(link.also)]
    unspoken = union(of_digit(lowest(node) // 81) for node in _nodes(left) if node not in heads)
    gone = cells * EACH_DIGIT & known.grid.everything & ~left & ~unspoken
    name = " ".join(["cells", *(CELL_CODES[cell] for cell in bits(cells))])
    gives = tuple("+" + node_atom(node) for node in heads)
    return Deduction("locked-set", (name,), removals(gone), gives)


@cache
def _segments(grid: Geometry, house: int) -> list[int]:
    return [shared * EACH_DIGIT for box, line, shared in grid.crossings if house in (box, line)]


def _halves(
    known: SudokuPosition, forward: Sequence[Link], backward: Sequence[Link]
) -> tuple[Branch, ...]:
    return tuple(
        Branch(sign + node_atom(forward[0].tail), tuple(link_step(known, link) for link in links))
        for sign, links in (("-", forward), ("+", backward))
    )


def _seen(known: SudokuPosition, candidates: int) -> int:
    """What is ruled out when each digit among these is true in one of its cells."""
    return known.open & union(map(known.grid.seen_by, _nodes(candidates)))


def _nodes(candidates: int) -> list[int]:
    return [node for digit in range(9) if (node := candidates & of_digit(digit))]
