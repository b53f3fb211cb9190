"""The shortest chains, which have names of their own."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from tejun.genres.sudoku.board import (
    BOXES,
    CONSTRAINTS,
    PLACED,
    bits,
    constraint_name,
    house_of,
    in_house,
    lowest,
    of_digit,
    removals,
)
from tejun.genres.sudoku.links import (
    Link,
    chain_step,
    digit_links,
    grouped_links,
    link_step,
    plain_links,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Branch, Split


def two_link_name(links: Sequence[Link]) -> str:
    """The name of two strong links on one digit."""
    sorts = sorted(house_of(link.constraint) // 9 for link in links)
    one, other = (divmod(lowest(node) % 81, 9) for node in (links[0].head, links[1].tail))
    if sorts in ([1, 1], [2, 2]) and one[2 - sorts[0]] == other[2 - sorts[0]]:
        return "skyscraper"
    return "two-string-kite" if sorts == [1, 2] else "turbot-fish"


def turbot_fish(known: SudokuPosition, rule: str = "turbot-fish") -> Iterator[Split]:
    """Two strong links on one digit, joined by a weak one. `rule` may ask for one shape."""

    def find(digit: int) -> Iterator[Split]:
        links = digit_links(known, digit)
        for pair in _joined(known, links, links):
            if pair[0].tail > pair[1].head and rule in ("turbot-fish", two_link_name(pair)):
                yield chain_step(known, rule, pair)

    return known.digit_by_digit(rule, find)


def empty_rectangle(known: SudokuPosition) -> Iterator[Split]:
    """A strong link in a line, joined to a box that holds the digit in one row and one column."""

    def find(digit: int) -> Iterator[Split]:
        in_boxes = range(in_house(BOXES.start, digit), in_house(BOXES.stop, digit), 9)
        lines = [link for link in digit_links(known, digit) if link.constraint not in in_boxes]
        boxes = [*grouped_links(known, in_boxes), *plain_links(known, in_boxes)]
        return (chain_step(known, "empty-rectangle", pair) for pair in _joined(known, lines, boxes))

    return known.digit_by_digit("empty-rectangle", find)


def xy_wing(known: SudokuPosition) -> Iterator[Split]:
    """A cell of two candidates, each of which forces the same digit into another such cell."""
    links = _cell_links(known)
    for pivot in links.values():
        if pivot.tail < pivot.head:
            for left in _forced_by(known, links, pivot.tail):
                for right in _forced_by(known, links, pivot.head):
                    if _digit(left.head) == _digit(right.head) and _ends_bite(known, left, right):
                        yield chain_step(known, "xy-wing", [left.reverse, pivot, right], pivot=1)


def xyz_wing(known: SudokuPosition) -> Iterator[Split]:
    """The same around a cell of three candidates, the third being the forced digit itself."""
    grid, links = known.grid, _cell_links(known)
    for cell, digits in known.digits_by_cell().items():
        options = grid.members[cell] & known.open if digits.bit_count() == 3 else 0
        for x, y, z in permutations(bits(options), 3):
            for left in _forced_by(known, links, 1 << x) if x < y else ():
                for right in _forced_by(known, links, 1 << y):
                    ends = left.head | right.head | 1 << z
                    victims = grid.seen_by(ends) & known.open
                    if victims and not ends & ~of_digit(z // 81):
                        branches = (
                            Branch(PLACED[x], (link_step(known, left),)),
                            Branch(PLACED[y], (link_step(known, right),)),
                            Branch(PLACED[z], ()),
                        )
                        gone = removals(grid.members[cell] & ~options)
                        cites = (constraint_name(cell),)
                        yield Split(branches, removals(victims), "xyz-wing", cites, gone)


def w_wing(known: SudokuPosition) -> Iterator[Split]:
    """Two cells with the same two candidates, joined by a strong link on one of them."""
    links = _cell_links(known)
    for bridge in plain_links(known, range(81, CONSTRAINTS)):
        for left in _forced_by(known, links, bridge.tail) if bridge.tail < bridge.head else ():
            for right in _forced_by(known, links, bridge.head):
                if _digit(left.head) == _digit(right.head) and _ends_bite(known, left, right):
                    yield chain_step(known, "w-wing", [left.reverse, bridge, right], pivot=1)


def _cell_links(known: SudokuPosition) -> dict[int, Link]:
    return {lowest(link.tail): link for link in plain_links(known, range(81))}


def _forced_by(known: SudokuPosition, links: dict[int, Link], node: int) -> list[Link]:
    """The cells of two candidates elsewhere that lose one when `node` is true."""
    rivals = known.grid.rivals[lowest(node)] & known.open & of_digit(_digit(node))
    return [links[rival] for rival in bits(rivals) if rival in links]


def _ends_bite(known: SudokuPosition, left: Link, right: Link) -> bool:
    return left.head != right.head and bool(known.grid.seen_by(left.head | right.head) & known.open)


def _joined(
    known: SudokuPosition, firsts: list[Link], seconds: list[Link]
) -> Iterator[tuple[Link, Link]]:
    """The pairs that make a chain with something to remove."""
    seen_by, candidates = known.grid.seen_by, known.open
    for first in firsts:
        joint, ends = seen_by(first.head), seen_by(first.tail) & candidates
        for second in seconds:
            if second.tail & joint != second.tail:
                continue
            apart = not (first.tail | first.head) & (second.tail | second.head)
            if apart and ends & seen_by(second.head):
                yield first, second


def _digit(node: int) -> int:
    return lowest(node) // 81
