"""A scene as SVG marks: the board, the houses that a step cites, and the digits behind a single."""

from collections.abc import Iterator
from functools import cache, partial

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.genres.sudoku.board import (
    BOXES,
    Board,
    Geometry,
    bits,
    constraints_by_name,
    house_of,
    lowest,
    node_of,
    place,
    removals,
    union,
)
from tejun.genres.sudoku.link_drawing import chain_marks, node_marks
from tejun.genres.sudoku.position import SudokuPosition, implied_by
from tejun.grid.frame import UNIT
from tejun.logic.digits import drawing as digits
from tejun.logic.view import Scene
from tejun.proof.trace import Deduction, Fact, Split


def marks(board: Board, scene: Scene, with_candidates: bool | None = None) -> Iterator[Mark]:
    grid, step = board.grid, scene.step
    facts = [*scene.settled, *(fact for trial in scene.trials for fact in trial)]
    if with_candidates is None:
        with_candidates = bool(board.struck or scene.trials) or any(f[0] == "-" for f in facts)
    yield from backdrop(grid)
    cited = [constraints_by_name()[name] for name in scene.cites if name in constraints_by_name()]
    because = scene.because
    if cited or isinstance(step, Split):
        before = SudokuPosition(board)
        before.add(fact for fact in facts if fact not in scene.gives)
        if isinstance(step, Split):
            yield from chain_marks(before, step)
        elif len(cited) > 1:
            yield from _cover_marks(before, cited, step.rule if isinstance(step, Deduction) else "")
            because = ()
        else:
            style = "broken" if scene.is_conflict else "cited"
            yield Mark(digits.FOCUS, svg.path(style, outline(grid, cited[0], scene.is_conflict)))
            if not with_candidates:
                yield from _blockers(before, cited[0], because)
                because = tuple(fact for fact in because if fact[0] == "+")
    plain = scene._replace(
        settled=(*removals(board.struck), *scene.settled),
        trials=tuple(_without_groups(grid, trial) for trial in scene.trials),
        gives=tuple(fact for fact in scene.gives if "|" not in fact),
        because=because,
    )
    givens = {place(given): given // 81 + 1 for given in board.givens}
    largest = dict.fromkeys(map(place, grid.cells), grid.size)
    yield from digits.scene_marks(
        plain, givens, largest, partial(implied_by, grid), with_candidates
    )


@cache
def backdrop(grid: Geometry) -> tuple[Mark, ...]:
    walls = (svg.path("wall", house_outline(grid, box)) for box in BOXES if grid.houses[box])
    return (*digits.backdrop(grid.size, grid.size), *(Mark(digits.WALLS, wall) for wall in walls))


def house_outline(grid: Geometry, house: int, inset: int = 0) -> str:
    left, top = digits.corner(place(lowest(grid.houses[house])))
    right, bottom = digits.corner(place(grid.houses[house].bit_length() - 1))
    extra = UNIT - 2 * inset
    return svg.box(left + inset, top + inset, right - left + extra, bottom - top + extra)


def outline(grid: Geometry, constraint: int, inset: int = 0) -> str:
    if constraint < 81:
        return digits.square(place(constraint), inset)
    return house_outline(grid, house_of(constraint), inset)


def _cover_marks(before: SudokuPosition, cited: list[int], rule: str) -> Iterator[Mark]:
    """The base is tinted and the cover is outlined. A fin is a diamond."""
    grid = before.grid
    size = len(cited) // (3 if rule.startswith("locked-") else 2)
    for constraint in cited[:size]:
        yield Mark(digits.TINT, svg.path("cited", outline(grid, constraint)))
    for constraint in cited[size : None if rule.startswith("locked-") else 2 * size]:
        yield Mark(digits.LINKS, svg.path("cover", outline(grid, constraint, 2)))
    body = before.open & union(grid.members[constraint] for constraint in cited[:size])
    fins = body & ~union(grid.members[constraint] for constraint in cited[size : 2 * size])
    yield from node_marks(grid, body & ~fins, 0)
    yield from node_marks(grid, fins, 2)


def _blockers(before: SudokuPosition, constraint: int, because: tuple[Fact, ...]) -> Iterator[Mark]:
    """With no candidates to look at, show the few placed digits that rule out the other options."""
    grid = before.grid
    filled = union(grid.members[placed % 81] for placed in bits(before.placed))
    left = union(node_of(fact) for fact in because if fact[0] == "-") & ~filled
    while left and before.placed:
        blocker = max(bits(before.placed), key=lambda c: (grid.rivals[c] & left).bit_count())
        blocked = grid.rivals[blocker] & left
        if not blocked:
            return
        left ^= blocked
        x, y = digits.centre(place(blocker))
        yield Mark(digits.HALO, svg.path("because", svg.disc(x, y, 16)))
        for option in bits(blocked) if constraint >= 81 else ():
            to_x, to_y = digits.centre(place(option))
            cross = f"M{to_x - 4} {to_y - 4}l8 8m0-8l-8 8"
            yield Mark(digits.STRIKES, svg.path("blocked", cross))
            if x == to_x or y == to_y:
                yield Mark(digits.LINKS, svg.path("ray", f"M{x} {y}L{to_x} {to_y}"))


def _without_groups(grid: Geometry, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    return tuple(
        each for f in facts for each in (implied_by(grid, f) or (f,) if "|" in f else (f,))
    )
