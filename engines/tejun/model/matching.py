"""Giving each of some cells a partner of its own, where it does not matter which."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from typing import Any, TypeAlias

from tejun.grid.board import Area, Cell
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, cells_in
from tejun.proof import constraints
from tejun.proof.trace import Atom, Fact, opposite

Partner: TypeAlias = Fact | Cell


class Matching(Constraint):
    """Each seeker can have a different one of its `partners`: a cell, or a fact that holds.

    It forces in one case, `enough`: some seekers have only as many partners left as they need.
    Its sentences have those `seekers` and their number `k`.
    """

    def __init__(
        self,
        rule: str,
        partners: Mapping[Cell, Sequence[Partner]],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        self.partners = partners
        listed = (each for own in partners.values() for each in own if isinstance(each, str))
        super().__init__(rule, dict.fromkeys(listed), **words)

    @cached_property
    def _denied(self) -> dict[Fact, Fact]:
        return {opposite(fact): fact for fact in self.facts}

    def _lost(self, known: Iterable[Fact]) -> set[Partner]:
        return {self._denied[fact] for fact in known if fact in self._denied}

    def forces(self, known: Facts) -> Sequence[Found]:
        lost = self._lost(known.intersection(self._denied))
        taken, stuck = self._match(lost)
        if stuck:
            return [Broken(self._why(stuck, lost))]
        found: list[Found] = []
        for partner, seeker in taken.items():
            if isinstance(partner, str) and partner not in known:
                tight, path = self._search(seeker, taken, lost | {partner})
                if not path:
                    found.append(Forced(self._why(tight, lost), [partner], "enough"))
        return sorted(found, key=lambda each: len(each.because))

    def choices(self, known: Facts) -> Iterator[tuple[list[Partner], list[Fact]]]:
        """For each seeker, the partners that the others can spare, and why it has no more."""
        lost = self._lost(known.intersection(self._denied))
        taken, stuck = self._match(lost)
        for own, seeker in () if stuck else taken.items():
            rest = {partner: each for partner, each in taken.items() if partner != own}
            free, involved = [], [seeker]
            for partner in (each for each in self.partners[seeker] if each not in lost):
                rival = rest.get(partner)
                tight, path = self._search(rival, rest, lost) if rival else ([], [])
                if path or not rival:
                    free.append(partner)
                else:
                    involved += tight
            yield free, self._why(involved, lost)

    def _match(self, lost: Set[Partner]) -> tuple[dict[Partner, Cell], list[Cell]]:
        """Who has each partner, and any seekers that have too few between them."""
        taken: dict[Partner, Cell] = {}
        for seeker, partners in self.partners.items():
            for partner in partners:
                if partner not in taken and partner not in lost:
                    taken[partner] = seeker
                    break
            else:
                reached, path = self._search(seeker, taken, lost)
                if not path:
                    return taken, reached
                taken.update(path)
        return taken, []

    def _search(
        self, first: Cell, taken: Mapping[Partner, Cell], lost: Set[Partner]
    ) -> tuple[list[Cell], list[tuple[Partner, Cell]]]:
        """The seekers that were asked to move, and the moves that find `first` a new partner."""
        asked, moves = [first], {first: list[tuple[Partner, Cell]]()}
        for seeker in asked:
            for partner in self.partners[seeker]:
                if partner not in lost and (rival := taken.get(partner)) not in moves:
                    path = [*moves[seeker], (partner, seeker)]
                    if rival is None:
                        return asked, path
                    asked.append(rival)
                    moves[rival] = path
        return asked, []

    def _why(self, seekers: Iterable[Cell], lost: Set[Partner]) -> list[Fact]:
        gone = dict.fromkeys(each for seeker in seekers for each in self.partners[seeker])
        return [opposite(each) for each in gone if each in lost and isinstance(each, str)]

    def short(self, because: Sequence[Fact], gives: Sequence[Fact] = ()) -> list[Cell]:
        """The seekers that a step is about: they would have too few partners without it."""
        return sorted(self._match(self._lost([*because, *map(opposite, gives[:1])]))[1])

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        seekers = self.short(because, gives)
        partners = (each for seeker in seekers for each in self.partners[seeker])
        cells = (cells_in(each)[0] if isinstance(each, str) else each for each in partners)
        return tuple(dict.fromkeys([*seekers, *cells]))

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        seekers = self.short(because, gives)
        return {"case": "enough", "seekers": seekers, "k": len(seekers)}

    def watched(self) -> Iterable[Fact]:
        return self._denied

    @property
    def atoms(self) -> tuple[Atom, ...]:
        return ()

    def test(self) -> constraints.Constraint:
        from tejun.proof.packing import Paired

        return Paired(list(self.partners.values()))
