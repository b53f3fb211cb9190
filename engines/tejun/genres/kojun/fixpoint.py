"""The five rungs on bit sets: what they decide, quickly and without reasons."""

from collections.abc import Collection, Iterable

from tejun.base.budget import Budget
from tejun.genres.kojun.fillings import effort, supported
from tejun.genres.kojun.shape import Numbers, Shape, bit, decided, numbers_in

RUNGS = ("neigh", "once", "order", "region", "probe")
BEYOND = "nested"
"""The grade of a puzzle that all five rungs do not solve."""


def up_to(rung: str) -> tuple[str, ...]:
    return RUNGS[: RUNGS.index(rung) + 1]


class Propagator:
    """Narrows lists of candidates in place, with any choice of rungs."""

    def __init__(self, shape: Shape, rungs: Collection[str], budget: Budget | None = None) -> None:
        self.shape = shape
        self.rungs = rungs
        self.budget = budget or Budget()
        self.work = 0
        """Looks at a cell. `region` looks at each of its cells once for each number."""
        self.failed_at = 0
        """A cell at the latest contradiction."""
        self._has_basic_rungs = all(rung in rungs for rung in up_to("order"))
        """If so, a full region has been checked already."""
        self._layouts: dict[int, tuple[tuple[int, ...], list[int], list[tuple[int, int]]]] = {}

    def settle(self, candidates: list[int], changed: Iterable[int] | None = None) -> bool:
        """Go on until no rung removes anything; False at a contradiction.

        `changed` names the cells that differ from a position that was already settled.
        """
        if 0 in candidates:
            self.failed_at = candidates.index(0)
            return False
        if not self.spread(candidates, range(len(candidates)) if changed is None else changed):
            return False
        return "probe" not in self.rungs or self._probe(candidates)

    def spread(self, candidates: list[int], changed: Iterable[int]) -> bool:
        """Follow a change with the rungs below `probe`, easiest first."""
        region_of, before = self.shape.region_of, self.work
        cells = list(changed)
        has_once, has_region = "once" in self.rungs, "region" in self.rungs
        for_once: dict[int, None] = {}
        for_region: dict[int, None] = {}
        holds = True
        while holds:
            if cells:
                holds = self._between_cells(candidates, cells, for_once)
            elif for_once:
                region = for_once.popitem()[0]
                for_region[region] = None
                holds = not has_once or self._once(candidates, region, cells)
            elif for_region and has_region:
                holds = self._region(candidates, for_region.popitem()[0], cells)
            else:
                break
        self.budget.spend(1 + (self.work - before + len(region_of)) // 32)
        return holds

    def _between_cells(self, left: list[int], cells: list[int], regions: dict[int, None]) -> bool:
        """`neigh` and `order`, from each changed cell until none is left."""
        shape, has_neigh, has_order = self.shape, "neigh" in self.rungs, "order" in self.rungs
        region_of, neighbours = shape.region_of, shape.neighbours
        above, below = shape.above, shape.below
        while cells:
            cell = cells.pop()
            own = left[cell]
            if not own:
                self.failed_at = cell
                return False
            regions[region_of[cell]] = None
            if has_neigh and not own & own - 1:
                self.work += len(neighbours[cell])
                for near in neighbours[cell]:
                    if left[near] & own:
                        left[near] ^= own
                        cells.append(near)
            elif not own & own - 1:
                regions.update((region_of[near], None) for near in neighbours[cell])
            if has_order and (lower := below[cell]) is not None:
                self.work += 1
                if left[lower] >> (top := own.bit_length() - 1):
                    left[lower] &= (1 << top) - 1
                    cells.append(lower)
            if has_order and (upper := above[cell]) is not None:
                self.work += 1
                if left[upper] & (too_small := own ^ own - 1):
                    left[upper] &= ~too_small
                    cells.append(upper)
        return True

    def _once(self, left: list[int], region: int, changed: list[int]) -> bool:
        cells = self.shape.regions[region]
        self.work += len(cells)
        placed = seen = twice = clash = 0
        for cell in cells:
            own = left[cell]
            twice |= seen & own
            seen |= own
            if not own & own - 1:
                clash |= placed & own
                placed |= own
        if clash or seen + 1 != 1 << len(cells):
            self.failed_at = cells[0]
            return False
        lone = seen & ~twice & ~placed
        for cell in cells if lone or placed & twice else ():
            own = left[cell]
            if own & own - 1 and own & (lone | placed):
                only_here = own & lone
                left[cell] = 0 if only_here & only_here - 1 else only_here or own & ~placed
                changed.append(cell)
        return True

    def _region(self, left: list[int], region: int, changed: list[int]) -> bool:
        if self._has_basic_rungs:
            members = self.shape.regions[region]
            self.work += len(members)
            if sum([left[cell].bit_count() for cell in members]) == len(members):
                return True
        heights, cells, borders = self._layouts.get(region) or self._layout(region)
        self.work += len(cells) ** 2
        if len(cells) > 9:
            self.budget.spend(effort(heights))
        now = [left[cell] for cell in cells]
        for index, outside in borders:
            if not left[outside] & left[outside] - 1:
                now[index] &= ~left[outside]
        kept = supported(heights, tuple(now))
        if kept is None:
            self.failed_at = cells[0]
            return False
        for cell, candidates in zip(cells, kept, strict=True):
            if candidates != left[cell]:
                left[cell] = candidates
                changed.append(cell)
        return True

    def _layout(self, region: int) -> tuple[tuple[int, ...], list[int], list[tuple[int, int]]]:
        """A region's stacks, and the outside neighbours that no other rung is watching."""
        shape = self.shape
        cells = [cell for stack in shape.stacks[region] for cell in stack]
        borders = [
            (index, near)
            for index, cell in enumerate(() if "neigh" in self.rungs else cells)
            for near in shape.neighbours[cell]
            if shape.region_of[near] != region
        ]
        self._layouts[region] = tuple(map(len, shape.stacks[region])), cells, borders
        return self._layouts[region]

    def _probe(self, left: list[int]) -> bool:
        # What one harmless assumption decides is harmless to assume, until something is removed.
        harmless = [0] * len(left)
        cell = quiet = 0
        while quiet < len(left):
            untried = left[cell] & ~harmless[cell] if left[cell] & left[cell] - 1 else 0
            quiet += 1
            for number in numbers_in(untried):
                trial = left.copy()
                trial[cell] = bit(number)
                if self.spread(trial, [cell]):
                    harmless = [
                        h if t & t - 1 else h | t for h, t in zip(harmless, trial, strict=True)
                    ]
                    continue
                left[cell] ^= bit(number)
                if not self.spread(left, [cell]):
                    return False
                harmless, quiet = [0] * len(left), 0
                break
            else:
                cell = (cell + 1) % len(left)
        return True


def climb(
    shape: Shape, givens: Numbers | None, budget: Budget
) -> Iterable[tuple[str, Numbers | None]]:
    """What each rung decides with those under it. A contradiction gives None, and is the end."""
    candidates = shape.candidates(givens)
    for rung in RUNGS:
        if not Propagator(shape, up_to(rung), budget).settle(candidates):
            yield rung, None
            return
        yield rung, decided(candidates)


def grade(shape: Shape, givens: Numbers, budget: Budget) -> str:
    """The lowest rung that solves a puzzle with one solution."""
    solving = (rung for rung, numbers in climb(shape, givens, budget) if numbers and all(numbers))
    return next(solving, BEYOND)
