"""Cells that islands and the ground between them both need."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, cells_of
from tejun.model.islands import Islands
from tejun.model.shaping import Way, breaking, tried
from tejun.model.state import State
from tejun.model.techniques import Technique, Use
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite

_MOST_OPEN = 150
"""With more open cells than this, a look at every one is too slow."""


class Contested(Technique):
    """One more cell of an island would make one rule claim cells that another cannot spare.

    `rules` are those of `Islands` and `Connected`, with the claimant first. It may make `most`
    claims at once. The sentence has the `claimed` cells, and `n` of them. Its case is `unnamed` if
    the step's reason alone does not show which they are.
    """

    def __init__(
        self,
        name: str,
        rules: tuple[str, str],
        most: int = 1,
        **options: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(name, dict.fromkeys(rules, 1), **options)
        self._most = most

    def find(self, state: State, constraint: None) -> Iterator[Found]:
        cites = state.of(*self.cites)
        islands = next(each for each in cites if isinstance(each, Islands))
        undecided = state.known.open(islands.facts)
        for fact in undecided if len(undecided) <= _MOST_OPEN else ():
            if clash := tried(state, [fact], self._clashes):
                yield Forced(clash.because, [opposite(fact)], cites=cites)

    def _clashes(self, state: State, _: Way) -> Iterator[Found]:
        claimant, other = state.of(*self.cites)
        claims, spoiler = _claims(claimant, state.known), breaking(other.rule)
        if claims and tried(state, _taken(claims), spoiler):
            for chosen in self._choices(claims):
                if breach := tried(state, _taken(chosen), spoiler):
                    claimed = (fact for each in chosen for fact in each.because)
                    yield Broken([*claimed, *breach.because])

    def _choices(self, claims: Sequence[Forced]) -> Iterator[Sequence[Forced]]:
        for count in range(1, self._most + 1):
            yield from combinations(claims, count)

    def describe(self, use: Use) -> Mapping[str, object]:
        claimant, other = use.cites
        premises = [*use.because, *map(opposite, use.gives)]

        def is_fatal(facts: Way) -> bool:
            return any(isinstance(f, Broken) for f in other.forces(Facts([*premises, *facts])))

        choices = map(_taken, self._choices(_claims(claimant, Facts(premises))))
        claimed = list(cells_of(next((way for way in choices if is_fatal(way)), ())))
        words = {"claimed": claimed, "n": len(claimed), "case": "" if claimed else "unnamed"}
        return {**words, **super().describe(use)}

    def tests(
        self, cited: list[constraints.Constraint], restated: Callable[[Fact], Iterable[Fact]]
    ) -> list[constraints.Constraint]:
        from tejun.proof.finishing import Sharing

        return [Sharing(cited)]


def _claims(claimant: Constraint, known: Facts) -> list[Forced]:
    """What it needs for its own cells."""
    found = claimant.forces(known)
    return [each for each in found if isinstance(each, Forced) and each.gives[0] in claimant.facts]


def _taken(claims: Iterable[Forced]) -> Way:
    return [fact for claim in claims for fact in claim.gives]
