"""Networks of strong links, in which one choice settles every member."""

from collections.abc import Iterator

from tejun.genres.sudoku.board import (
    PLACED,
    REMOVED,
    bits,
    lowest,
    removals,
    union,
)
from tejun.genres.sudoku.links import Link, digit_links, link_step, plain_links
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.singles import clash
from tejun.proof.trace import Branch, Fact, Split, length
from tejun.reason.slicing import premises


def simple_colouring(known: SudokuPosition) -> Iterator[Split]:
    """One digit's strong links, coloured by turns. One colour is true throughout."""

    def find(digit: int) -> Iterator[Split]:
        return _networks(known, digit_links(known, digit), "colour-trap", "colour-wrap")

    return iter(sorted(known.digit_by_digit("colouring", find), key=length))


def remote_pair(known: SudokuPosition) -> Iterator[Split]:
    """Cells that all have the same two candidates, and so take them by turns."""
    alike: dict[int, list[int]] = {}
    for cell, digits in known.digits_by_cell().items():
        if digits.bit_count() == 2:
            alike.setdefault(digits, []).append(cell)
    for cells in alike.values():
        if len(cells) >= 4:
            links = list(plain_links(known, cells))
            yield from (s for s in _networks(known, links, "remote-pair") if length(s) > 4)


def _networks(
    known: SudokuPosition, links: list[Link], trap: str, wrap: str = ""
) -> Iterator[Split]:
    rivals, done = known.grid.rivals, 0
    for start in links:
        if start.tail & done:
            continue
        root = lowest(start.tail)
        cases = [_spread(known, links, root, holds, bool(wrap)) for holds in (False, True)]
        colours = [union(link.head for link in case) for case in cases]
        colours[1] |= start.tail
        done |= colours[0] | colours[1]
        seen = [union(rivals[candidate] for candidate in bits(colour)) for colour in colours]
        branches = [
            Branch(assume, tuple(link_step(known, link) for link in case))
            for assume, case in zip((REMOVED[root], PLACED[root]), cases, strict=True)
        ]
        false = next((case for case in (0, 1) if colours[case] & seen[case]), None)
        if false is None:
            if victims := seen[0] & seen[1] & known.open:
                yield _sliced(known, trap, branches, victims)
        elif wrap and not colours[0] & colours[1]:
            one = lowest(colours[false] & seen[false])
            conflict = clash(known.grid, one, lowest(colours[false] & rivals[one]))
            branches[false] = branches[false]._replace(conflict=conflict)
            yield _sliced(known, wrap, branches, colours[false])


def _spread(
    known: SudokuPosition, links: list[Link], root: int, holds: bool, strong: bool
) -> list[Link]:
    """The links that fire, nearest first. With `strong`, only links pass a removal on."""
    fired: list[Link] = []
    true, queue = holds << root, [(root, holds)]
    for candidate, is_true in queue:
        if not is_true:
            false = 1 << candidate
        elif strong:
            false = union(link.head for link in links if link.tail == 1 << candidate)
        else:
            false = known.grid.rivals[candidate]
        for link in links:
            if link.tail & false and not link.head & true:
                true |= link.head
                fired.append(link)
                queue.append((lowest(link.head), True))
    return fired


def _sliced(known: SudokuPosition, rule: str, branches: list[Branch], victims: int) -> Split:
    gives = removals(victims)
    return Split(tuple(_needed(known, branch, gives) for branch in branches), gives, rule)


def _needed(known: SudokuPosition, branch: Branch, gives: tuple[Fact, ...]) -> Branch:
    """The branch without the steps that it does not need, each fact taken from its first source."""
    had = known.known | {branch.assume, *known.implied(branch.assume)}
    news = []
    for step in branch.steps:
        news.append({*step.gives, *known.implied(step.gives[0])} - had)
        had |= news[-1]
    needed, kept = set(branch.conflict.because if branch.conflict else gives), []
    for step, new in zip(reversed(branch.steps), reversed(news), strict=True):
        if needed & new:
            needed |= premises(step, known.implied)
            kept.append(step)
    return branch._replace(steps=tuple(reversed(kept)))
