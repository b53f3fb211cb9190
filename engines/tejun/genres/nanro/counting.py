"""The rule that a region's numbers count themselves."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations
from math import comb

from tejun.author import (
    Area,
    Broken,
    Fact,
    Facts,
    Filling,
    Forced,
    Found,
    Mass,
    Region,
    cells_in,
    cells_of,
    holds,
    opposite,
)
from tejun.author.forms import Cell

_FEW = 16


class Counted(Region):
    """For some n above 0, n cells hold n and the others are blank.

    It forces `same` (one cell shows n), `size` (n cannot be), `full` and `needed`.
    """

    def __init__(self, mass: Mass, region: Area, numbers: Sequence[int]) -> None:
        self.mass, self.bits, self.region = mass, mass.bits(region), region
        self.holding = {n: {cell: holds(cell, n) for cell in region} for n in numbers}
        self.filled = {cell: mass.facts[cell] for cell in region}
        self.blank = {cell: opposite(fact) for cell, fact in self.filled.items() if fact}
        self._lacking = {n: list(map(opposite, own.values())) for n, own in self.holding.items()}
        facts = (fact for own in self.holding.values() for fact in own.values())
        super().__init__("count", (*self.blank.values(), *facts), cell=region[0])
        self._numbers = {f: n for n, own in self.holding.items() for f in own.values()}

    def taken(self, known: Set[Fact]) -> list[Cell]:
        return [cell for cell, fact in self.filled.items() if not fact or fact in known]

    def places(self, known: Set[Fact], n: int) -> list[Cell]:
        return [
            c for c, fact in zip(self.region, self._lacking[n], strict=True) if fact not in known
        ]

    def possible(self, known: Set[Fact]) -> dict[int, list[Cell]]:
        """The numbers that it may have, each with its places."""
        taken = set(self.taken(known))
        found = {n: self.places(known, n) for n in self.holding if n >= len(taken)}
        return {n: at for n, at in found.items() if len(at) >= n and taken.issubset(at)}

    def _against(self, known: Facts, n: int) -> list[Fact]:
        """Why the region's number is not n."""
        taken, places = self.taken(known), self.places(known, n)
        if barred := [cell for cell in taken if cell not in places]:
            return known.true([self.filled[barred[0]] or "", opposite(holds(barred[0], n))])
        if len(taken) > n:
            shown = [fact for cell in taken if (fact := self.filled[cell])]
            return known.oldest(shown, max(0, n + 1 - len(taken) + len(shown)))
        return known.oldest(known.true(self._lacking[n]), max(0, len(self.region) - n + 1))

    def _settling(self, known: Facts, n: int | None) -> list[Fact]:
        """Why its number can be no other than n."""
        if n and (shown := known.true(self.holding[n].values())):
            return known.oldest(shown, 1)
        return [
            fact for other in self.holding if other != n for fact in self._against(known, other)
        ]

    def forces(self, known: Facts) -> Iterator[Found]:
        if not (possible := self.possible(known)):
            held = known.oldest(known.intersection(self._numbers), 1)
            yield Broken(
                held + self._against(known, self._numbers[held[0]])
                if held
                else self._settling(known, None)
            )
            return
        gone = [
            n for n in self.holding if n not in possible and not known.issuperset(self._lacking[n])
        ]
        if len(possible) == 1:
            ((n, places),) = possible.items()
            taken = self.taken(known)
            if len(taken) == n and (rest := known.open(self.blank.values())):
                because = known.true(filter(None, self.filled.values()))
                yield Forced(self._settling(known, n) + because, rest, "full")
            if len(places) == n and (rest := known.open(holds(cell, n) for cell in places)):
                yield Forced(
                    self._settling(known, n) + known.true(self._lacking[n]), rest, "needed"
                )
            if gone and known.true(self.holding[n].values()):
                removals = [fact for other in gone for fact in self._lacking[other]]
                yield Forced(self._settling(known, n), removals, "same")
                return
        for n in gone:
            yield Forced(self._against(known, n), self._lacking[n], "size")

    def fillings(self, known: Facts) -> Sequence[Filling]:
        taken, possible = self.taken(known), self.possible(known)
        ways = sum(comb(len(at) - len(taken), n - len(taken)) for n, at in possible.items())
        found = []
        for n, places in possible.items() if 1 < ways <= _FEW else ():
            others = [fact for other in possible if other != n for fact in self._lacking[other]]
            for more in combinations([c for c in places if c not in taken], n - len(taken)):
                cells = (*taken, *more)
                facts = [fact for c, fact in self.blank.items() if c not in cells]
                facts += (f if c in cells else opposite(f) for c, f in self.holding[n].items())
                facts += filter(None, map(self.filled.get, more))
                found.append(Filling(self.mass.bits(cells), n, facts + others))
        return found

    def why_only(self, known: Facts, gives: Sequence[Fact]) -> Sequence[Fact]:
        possible = self.possible(known)
        because = known.true(filter(None, self.filled.values()))
        because += (fact for n in possible for fact in known.true(self._lacking[n]))
        if len(possible) == 1:
            return because + self._settling(known, *possible)
        return because + [
            f for n in self.holding if n not in possible for f in self._against(known, n)
        ]

    def broken(self, values: Mapping[str, bool]) -> bool:
        def state(cell: Cell, n: int) -> bool | None:
            return values.get(holds(cell, n)[1:]) if n or cell in self.blank else False

        for n in self.holding:
            must = [cell for cell in self.region if state(cell, 0) is False]
            may = [cell for cell in self.region if state(cell, n) is not False]
            if len(must) <= n <= len(may) and all(cell in may for cell in must):
                return False
        return True

    @property
    def atoms(self) -> tuple[str, ...]:
        return tuple(fact[1:] for fact in self.facts)

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        return self.region

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        """With `k`, the number in question, and what stands in its way."""
        held = [fact for fact in because if fact in self._numbers]
        known = set(because) | {f for cell in cells_of(held) if (f := self.filled[cell])}
        marks = {cells_in(f)[0]: f for f in because if f[0] == "+"}
        known |= {opposite(f) for f in self.facts if marks.get(cells_in(f)[0], f) != f}
        stated = (f if f[0] == "+" else opposite(f) for f in (*gives, *held))
        numbers = [*filter(None, map(self._numbers.get, stated)), *self.possible(known)]
        if not numbers:
            return {}
        k, taken = numbers[0], self.taken(known)
        barred = [cell for cell in taken if cell not in self.places(known, k)]
        case = "barred" if barred else "many" if len(taken) > k else "few"
        shown = self._numbers[held[0]] if held else k
        return {"k": k, "n": k, "shown": shown, "barred": barred[:1], "case": case}
