"""Regions with few fillings left, less those that would break a rule beyond the region."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from tejun.grid.board import Area, Board, Cell
from tejun.model.connecting import Connected
from tejun.model.constraint import Broken, Constraint, Forced, Found, Term
from tejun.model.counting import Tally, at_most
from tejun.model.facts import Facts, cells_of
from tejun.model.gauges import Gauge
from tejun.model.state import State
from tejun.model.techniques import MOST_CITED, Technique, Use
from tejun.proof.trace import Fact, opposite

_MOST_SPOILERS = 6
"""A step that needs more is no longer seen at a glance."""


class _InOneMass(Connected):
    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """A cell's value shows that it is filled. A step that sifts fillings has no one fence."""
        filled = cells_of(fact for fact in because if fact not in self._barred)
        stated = [fact for fact in because if fact in self._barred]
        stated += filter(None, map(self._nodes.get, filled))
        part = super().area(stated, gives)
        return part if self._fixed or not set(part).issuperset(filled) else ()


class Mass:
    """Filled cells that hang together and cover no 2×2 block. Sets of cells are ints.

    `facts` says for each cell that it is filled; None if it always is.
    """

    def __init__(self, board: Board, facts: Mapping[Cell, Fact | None]) -> None:
        self._board, self.facts, self._width = board, facts, board.columns + 1
        self._whole = self.bits(facts)
        self._always = self.bits(cell for cell, fact in facts.items() if not fact)
        on = {fact: self.bits([cell]) for cell, fact in facts.items() if fact}
        self._on = Gauge(on, self._always)
        self._free = Gauge({opposite(fact): bit for fact, bit in on.items()}, self._whole)
        self.pools: dict[int, Tally] = {}
        """By the bit of a block's top left cell."""

    def constraints(self, pool: str, connected: str) -> Iterator[Constraint]:
        """Under the names of these two rules."""
        for block in self._board.blocks(2, 2):
            if all(map(self.facts.__contains__, block)):
                facts = list(filter(None, map(self.facts.get, block)))
                tally = at_most(pool, len(facts) - 1, facts, corner=block[0])
                self.pools[self.bits(block[:1])] = tally
                yield tally
        self._connected = _InOneMass(connected, self.facts, self._board.neighbours)
        yield self._connected

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum([1 << row * self._width + column - 1 for row, column in cells])

    def cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            row, column = divmod((bits & -bits).bit_length() - 1, self._width)
            yield row, column + 1
            bits &= bits - 1

    def beside(self, bits: int) -> int:
        grown = bits << 1 | bits >> 1 | bits << self._width | bits >> self._width
        return grown & self._whole & ~bits

    def flood(self, start: int, within: int) -> int:
        while more := self.beside(start) & within:
            start |= more
        return start

    def blocks(self, bits: int) -> int:
        """The top left cell of each 2×2 block among some cells."""
        pairs = bits & bits >> 1
        return pairs & pairs >> self._width

    def read(self, state: State) -> tuple[int, int]:
        """The cells known to be filled, and those that may be."""
        return self._on.read(state.known), self._free.read(state.known)

    def stated(self, bits: int) -> list[Fact]:
        return list(filter(None, map(self.facts.get, self.cells(bits))))

    def why_apart(
        self, known: Facts, sides: Sequence[int], on: int, region: int, own: int
    ) -> Broken:
        """The fence round the smaller side, and a filled cell within it and beyond it."""
        inside = min(sides, key=int.bit_count)
        because = list(map(opposite, self.stated(self.beside(inside) & ~region)))
        for side in inside, ~inside:
            if not side & (own | self._always):
                because += known.oldest(self.stated(on & side), 1)
        return Broken(because, [self._connected])


class Filling(NamedTuple):
    """One way to fill a region."""

    cells: int
    sort: Any
    """Its shape, say, or its number."""
    facts: Sequence[Fact]


class Region(Constraint):
    """A constraint on some cells of a `Mass` that can list its fillings when they are few."""

    mass: Mass
    bits: int

    @abstractmethod
    def fillings(self, known: Facts) -> Sequence[Filling]:
        """All that are left, or none if they are too many for a person to go through."""

    @abstractmethod
    def why_only(self, known: Facts, gives: Sequence[Fact]) -> Sequence[Fact]:
        """Why any filling without all these facts is among those left."""


Spoiler: TypeAlias = Callable[[State, Any, Filling], Callable[[], Broken] | None]
"""For a region's filling that cannot be, a function that says why."""


def makes_pool(state: State, region: Region, filling: Filling) -> Callable[[], Broken] | None:
    mass = region.mass
    on = mass.read(state)[0] & ~region.bits
    if not (corners := mass.blocks(on | filling.cells) & ~mass.blocks(on)):
        return None
    pool = mass.pools[corners & -corners]
    return lambda: Broken(state.known.true(pool.facts), [pool])


def cuts_apart(state: State, region: Region, filling: Filling) -> Callable[[], Broken] | None:
    mass, own = region.mass, filling.cells
    on, free = mass.read(state)
    free = free & ~region.bits | own
    reached = mass.flood(own & -own, free)
    if not (stray := (on | own) & ~reached):
        return None
    sides = reached, mass.flood(stray & -stray, free)
    return lambda: mass.why_apart(state.known, sides, on, region.bits, own)


class Sift(Technique):
    """What a region's fillings share, once the spoilt ones are dropped.

    The last of `spoilers` must drop one. Its sentence has `also`, the term `also.RULE-RULE` for
    the rules among `besides` that it rests on too, or `also.none`.
    """

    def __init__(
        self,
        name: str,
        at: str,
        spoilers: Sequence[Spoiler],
        cites: Iterable[str],
        besides: Sequence[str] = (),
        **options: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(name, dict.fromkeys((at, *cites, *besides), MOST_CITED), at, **options)
        self._spoilers, self._besides = spoilers, besides

    def find(self, state: State, constraint: Region) -> Iterator[Found]:
        known, kept = state.known, constraint.fillings(state.known)
        if len(kept) < 2:
            return
        spoilt: list[tuple[Filling, Callable[[], Broken]]] = []
        for spoiler in self._spoilers:
            judged = [(each, spoiler(state, constraint, each)) for each in kept]
            earlier, kept = len(spoilt), [each for each, why in judged if not why]
            spoilt += [(each, why) for each, why in judged if why]
        if len(spoilt) == earlier:
            return
        shared = known.open(kept[0].facts) if kept else []
        for each in kept[1:]:
            shared = [fact for fact in shared if fact in each.facts]
        if kept and not shared:
            return
        reasons = [why() for _, why in spoilt]
        if not kept:
            because, cites = _merged(reasons)
            if len(cites) <= _MOST_SPOILERS:
                because += constraint.why_only(known, ())
                yield Broken(because, [constraint, *cites])
        steps: dict[tuple[Constraint, ...], tuple[list[Fact], list[Fact]]] = {}
        for fact in shared:
            against = [n for n, (each, _) in enumerate(spoilt) if fact not in each.facts]
            because, cites = _merged([reasons[n] for n in against])
            if against and against[-1] >= earlier and len(cites) <= _MOST_SPOILERS:
                step = steps.setdefault(cites, ([], []))
                step[0].extend(because)
                step[1].append(fact)
        for cites in sorted(steps, key=len):
            because, gives = steps[cites]
            because += constraint.why_only(known, gives)
            yield Forced(because, gives, cites=[constraint, *cites])

    def describe(self, use: Use) -> Mapping[str, object]:
        rules = [rule for rule in self._besides if any(c.rule == rule for c in use.cites)]
        rivals = [each for each in use.cites[1:] if each.rule in self.at]
        also = Term("also." + ("-".join(rules) or "none"))
        return {"also": also, "rivals": rivals, **super().describe(use)}


def _merged(reasons: Sequence[Broken]) -> tuple[list[Fact], tuple[Constraint, ...]]:
    cites = dict.fromkeys(each for reason in reasons for each in reason.cites)
    return [fact for reason in reasons for fact in reason.because], tuple(cites)


def touching(board: Board) -> Iterator[tuple[Area, Area]]:
    """Each pair of regions with a border in common."""
    of = board.region_of
    firsts = {tuple(sorted((of[a][0], of[b][0]))) for a, b in board.edges if a in of and b in of}
    return ((of[one], of[other]) for one, other in sorted(firsts) if one != other)
