"""The size of a connected group of cells: what `Islands` and `Blocks` have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from tejun.grid.bits import Plane, each_bit
from tejun.grid.board import Area, Board, Cell
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts
from tejun.model.gauges import Gauge
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite

ANY = 1 << 20
"""More cells than a board has."""


class Sort:
    """One sort of group: the fact that puts each cell in one, and its size if it has no number."""

    def __init__(self, plane: Plane, facts: Mapping[Cell, Fact], low: int, high: int) -> None:
        self.facts, self.low, self.high = facts, low, high
        self.fact = {plane.bit[cell]: fact for cell, fact in facts.items()}
        self.inside = {fact: bit for bit, fact in self.fact.items()}
        self.outside = {opposite(fact): bit for fact, bit in self.inside.items()}
        self._inside, self._outside = Gauge(self.inside), Gauge(self.outside)

    def read(self, known: set[Fact]) -> tuple[int, int]:
        return self._inside.read(known), self._outside.read(known)

    def stated(self, inside: int, outside: int) -> list[Fact]:
        fact = self.fact
        members = [fact[bit] for bit in each_bit(inside) if bit in fact]
        return members + [opposite(fact[bit]) for bit in each_bit(outside)]


class Sight(NamedTuple):
    """A finding about a group. With no cell `taken` or `barred`, it is a breach."""

    case: str
    group: int
    why: Callable[[], tuple[int, int]]
    """The cells inside and outside that it rests on."""
    taken: int = 0
    barred: int = 0


class _Reason(Sequence[Fact]):
    """Worked out only if it is read, as each technique keeps to its own cases."""

    def __init__(self, sort: Sort, sight: Sight) -> None:
        self._sort, self._sight = sort, sight

    @cached_property
    def _facts(self) -> list[Fact]:
        return self._sort.stated(*self._sight.why())

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401
        return self._facts[index]

    def __iter__(self) -> Iterator[Fact]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


class Survey:
    """What can be seen of the groups of one sort in one position."""

    is_thorough = False
    """Whether to look on at a group once something easier has been seen there."""

    def __init__(self, sized: "Sized", sort: Sort, inside: int, outside: int) -> None:
        self.plane, self.sort, self.key = sized.plane, sort, (inside, outside)
        self.numbered, self.numbers = sized.numbered, sized.numbers
        self.inside, self.outside = inside | self.numbered, outside
        self.open = self.plane.whole & ~self.inside & ~outside
        self.owned = self.plane.flood(self.numbered, self.inside)
        """The cells that are joined to a number."""
        self._seen: dict[int, list[Sight]] = {}
        self._found: dict[tuple[int, bool], list[Found]] = {}
        self.closed = 0
        """Groups that have been seen to be of the right size, with no way out."""

    @cached_property
    def everywhere(self) -> list[Sight]:
        return list(self.near(self.plane.whole))

    def sights(self, cases: Sequence[str] = ()) -> Iterable[Sight]:
        """All that it sees, or at least the breaches and those of some cases."""
        return self.everywhere

    def near(self, cells: int) -> Iterator[Sight]:
        for group in self.plane.parts(self.plane.grown(cells) & ~self.closed, self.inside):
            yield from self.at(group)

    def found_near(self, cell: int, known: Facts) -> list[Found]:
        """Kept, since the technique of each case asks in turn."""
        if (key := (cell, known.needs_reasons)) not in self._found:
            self._found[key] = [found_of(self.sort, sight, known) for sight in self.near(cell)]
        return self._found[key]

    def at(self, group: int) -> list[Sight]:
        if group not in self._seen:
            self._seen[group] = list(self._look_at(group))
        return self._seen[group]

    def limits(self, group: int) -> tuple[int, int]:
        number = group & self.numbered
        return self.numbers[number & -number] if number else (self.sort.low, self.sort.high)

    def space(self, group: int) -> int:
        """Where it may grow: not beside another number's cells."""
        return (self.inside | self.open) & ~self.plane.grown(self.owned & ~group) | group

    def walls(self, group: int, cells: int) -> tuple[int, int]:
        """Why a group cannot enter these cells."""
        plane, others, inside = self.plane, self.owned & ~group, 0
        for cell in each_bit(cells & ~self.outside):
            if not plane.grown(cell) & (inside | self.numbered) & others:
                inside |= plane.path(cell, self.numbered & others, others) ^ cell
        return inside, cells & self.outside

    def fence(self, group: int, area: int, gate: int = 0) -> tuple[int, int]:
        """A group, and why it cannot leave an area but by the gate."""
        inside, outside = self.walls(group, self.plane.grown(area) & ~area & ~gate)
        return inside | group, outside

    def excess(self, cells: int, start: int) -> Sight | None:
        """The breach if these cells are one group. Its reason is the fewest that show it."""
        plane, numbered, high = self.plane, cells & self.numbered, self.limits(cells)[1]
        if numbered & (numbered - 1):
            first = plane.path(start, numbered, cells)
            both = first | plane.path(start, numbered & ~first, cells)
            return Sight("apart", cells, lambda: (both & self.inside, 0))
        if cells.bit_count() <= high:
            return None

        def why() -> tuple[int, int]:
            core = plane.path(start, numbered, cells) if numbered else start
            return plane.some(core, cells, high + 1) & self.inside, 0

        return Sight("too-large", cells, why)

    def _look_at(self, group: int) -> Iterator[Sight]:
        plane, size, (low, high) = self.plane, group.bit_count(), self.limits(group)
        number = group & self.numbered
        if breach := self.excess(group, number & -number or group & -group):
            yield breach
            return
        exits = plane.grown(group) & self.open
        if size == high:
            if exits:
                yield Sight("finished", group, lambda: (group, 0), barred=exits)
            else:
                self.closed |= group
            return
        for cell in each_bit(exits & plane.grown(self.inside & ~group)):
            if breach := self.excess(plane.flood(group | cell, self.inside), cell):
                yield breach._replace(barred=cell)
        if size >= low:
            return
        if not exits & (exits - 1):
            case = "stray" if low == ANY else "way-out" if exits else "cramped"
            yield Sight(case, group, partial(self.fence, group, group, exits), taken=exits)
        elif low < ANY:
            yield from self._room(group, low)
            if number and size + 1 == high:
                yield from self._corner(group, exits)

    def _room(self, group: int, low: int) -> Iterator[Sight]:
        flood, space = self.plane.flood, self.space(group)
        room = flood(group, space, low + 1)
        if room.bit_count() <= low:
            fits = room & self.open if room.bit_count() == low else 0
            why = partial(self.fence, group, room)
            yield Sight("fills" if fits else "cramped", group, why, taken=fits)
            return
        # A cell that the group cannot do without lies in every area that is large enough.
        suspects = room & self.open
        while suspects:
            suspects ^= (gate := suspects & -suspects)
            rest = flood(group, space & ~gate, low)
            if rest.bit_count() < low:
                yield Sight("narrow", group, partial(self.fence, group, rest, gate), taken=gate)
            else:
                suspects &= rest

    def _corner(self, group: int, exits: int) -> Iterator[Sight]:
        beside_all = self.open & ~exits
        for cell in each_bit(exits):
            beside_all &= self.plane.grown(cell)
        if beside_all:
            walls = self.plane.grown(group) & self.outside
            yield Sight("corner", group, lambda: (group, walls), barred=beside_all)


class Sized(Constraint):
    """Each connected group of cells has the size that its number, or else its sort, calls for.

    It forces in the cases `finished`, `too-large` (a cell would join too many), `way-out`, `fills`
    (it has just enough room) and `narrow` (too little without one cell). Its sentences have the
    group's `size`, the `cell` of its number or else its first, and how many cells it `has`.
    """

    is_wide = True
    _survey_type = Survey

    def __init__(
        self,
        rule: str,
        board: Board,
        sorts: Iterable[tuple[Mapping[Cell, Fact], int, int]],
        numbers: Mapping[Cell, tuple[int, int]],
    ) -> None:
        self._board, self.plane = board, Plane(board)
        self._sorts = [Sort(self.plane, *each) for each in sorts]
        super().__init__(rule, (fact for sort in self._sorts for fact in sort.inside))
        self.numbers = {self.plane.bit[cell]: limits for cell, limits in numbers.items()}
        self.numbered = sum(self.numbers)
        self._sort_of: dict[Fact, Sort] = {}
        for sort in self._sorts:
            self._sort_of |= dict.fromkeys((*sort.inside, *sort.outside), sort)
        self._latest: dict[Sort, Survey] = {}

    def surveys(self, known: set[Fact]) -> list[Survey]:
        return [self.survey(sort, known) for sort in self._sorts]

    def survey(self, sort: Sort, known: set[Fact]) -> Survey:
        key, latest = sort.read(known), self._latest.get(sort)
        if latest is None or latest.key != key:
            closed = latest.closed if latest else 0
            latest = self._latest[sort] = self._survey_type(self, sort, *key)
            if not (closed & ~latest.inside or self.plane.grown(closed) & ~closed & ~key[1]):
                latest.closed = closed
        return latest

    def forces(self, known: Facts) -> Iterator[Found]:
        return self.forces_in(known, ())

    def forces_in(self, known: Facts, cases: Sequence[str]) -> Iterator[Found]:
        for sort in self._sorts:
            for sight in self.survey(sort, known).sights(cases):
                if not cases or sight.case in cases or not (sight.taken or sight.barred):
                    yield found_of(sort, sight, known)

    def forces_near(self, known: Facts, fact: Fact) -> list[Found]:
        sort = self._sort_of[fact]
        cell = sort.inside.get(fact) or sort.outside[fact]
        return self.survey(sort, known).found_near(cell, known)

    def test(self) -> constraints.Constraint:
        from tejun.proof.sizes import Sizes

        sorts = [(s.facts, None if s.low == ANY else (s.low, s.high)) for s in self._sorts]
        numbers = {self.plane.cell(bit): limits for bit, limits in self.numbers.items()}
        return Sizes(sorts, numbers, {c: self._board.neighbours(c) for c in self._board.cells})

    def restated(self, because: Sequence[Fact]) -> set[Fact]:
        """A step's reason, with what its facts imply."""
        return set(because)

    def _recalled(self, because: Sequence[Fact], gives: Sequence[Fact]) -> tuple[Survey, Sight]:
        """A step's finding, seen again from its reason alone."""
        known = self.restated(because)
        sorts = [self._sort_of[gives[0]]] if gives else self._sorts
        surveys = [self._survey_type(self, sort, *sort.read(known)) for sort in sorts]
        for each in surveys:
            each.is_thorough = True
        taken = gives and sorts[0].inside.get(gives[0])
        barred = gives and sorts[0].outside.get(gives[0])

        def is_it(sight: Sight) -> bool:
            if not gives:
                return not sight.taken | sight.barred
            return bool(sight.taken & taken if taken else sight.barred & (barred or 0))

        def unexplained(pair: tuple[Survey, Sight]) -> tuple[int, int, int]:
            """Of two findings that fit as well, the easier is the one that was taken."""
            stated, sight = pair[0].sort.stated, pair[1]
            return (
                len(set(because).difference(stated(*sight.why()))),
                len(set(gives).difference(stated(sight.taken, sight.barred))),
                {"finished": 0, "squeeze": 2}.get(sight.case, 1),
            )

        seen = [(each, sight) for each in surveys for sight in each.sights() if is_it(sight)]
        nothing = Sight("", taken or barred or 1, lambda: (0, 0))
        return min(seen, key=unexplained, default=(surveys[0], nothing))

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        return self.plane.cells(self._shown(*self._recalled(because, gives)))

    def _shown(self, survey: Survey, sight: Sight) -> int:
        """The group, with all the room that its fence leaves it."""
        if sight.case not in ("way-out", "stray", "fills", "narrow", "cramped"):
            return sight.group
        gate = 0 if sight.case == "fills" else sight.taken
        return self.plane.flood(sight.group, survey.space(sight.group) & ~gate)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        survey, sight = self._recalled(because, gives)
        numbered = sight.group & self.numbered
        low, high = survey.limits(sight.group)
        return {
            "case": sight.case,
            "cell": self.plane.cells(numbered or sight.group)[0],
            "numbers": list(self.plane.cells(numbered)),
            "size": low if low == high else "?" if low in (1, ANY) else f"{low}+",
            "has": self._shown(survey, sight).bit_count(),
        }


def found_of(sort: Sort, sight: Sight, known: Facts) -> Found:
    because = _Reason(sort, sight) if known.needs_reasons else ()
    gives = sort.stated(sight.taken, sight.barred)
    return Forced(because, gives, sight.case) if gives else Broken(because)
