"""Generic techniques that weigh some tallies against others."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import permutations
from typing import Any

from tejun.model.constraint import Broken, Forced, Found
from tejun.model.counting import Tally
from tejun.model.facts import Facts, cells_in, cells_of
from tejun.model.state import State
from tejun.model.techniques import MOST_CITED, Grade, Technique, Use, names
from tejun.proof.trace import Fact, opposite

Rules = str | Iterable[str]
_MOST_OPEN = 12
"""A tally with more open places than this is not one that a person would look at."""


def balance(known: Facts, these: Sequence[Tally], those: Sequence[Tally]) -> Iterator[Found]:
    """What `these` must have uses up what `those` have room for."""
    weights: dict[Fact, int] = {}
    for sign, tallies in (1, those), (-1, these):
        for each in tallies:
            for fact in each.facts:
                weights[fact] = weights.get(fact, 0) + sign
    slack, because, undecided = sum(t.high for t in those) - sum(t.low for t in these), [], []
    for fact, weight in weights.items():
        if not weight:
            continue
        costly, cheap = fact, opposite(fact)
        if weight < 0:
            costly, cheap, weight, slack = cheap, costly, -weight, slack - weight
        if costly in known:
            slack -= weight
            because.append(costly)
        elif cheap not in known:
            undecided.append((weight, cheap))
    if slack < 0:
        yield Broken(because, [*these, *those])
    elif gives := [fact for weight, fact in undecided if weight > slack]:
        yield Forced(because, gives, cites=[*these, *those])


def _needy(known: Facts, constraint: object) -> list[Fact]:
    """The open facts of a tally that still needs some of them."""
    if isinstance(constraint, Tally) and constraint.need(known) > 0:
        return constraint.open(known)
    return []


class _Balancing(Technique):
    """Its sentence has `these`, `those`, their number `k`, and the case `in`, `out` or `both`:
    whether it fills places of these, empties places of those, or does both."""

    size = 1

    def describe(self, use: Use) -> Mapping[str, object]:
        these, those = use.cites[: self.size], use.cites[self.size :]
        own = {fact for each in these for fact in each.facts}
        filled = [fact for fact in use.gives if fact in own]
        case = "out" if not filled else "in" if len(filled) == len(use.gives) else "both"
        words = {"these": list(these), "those": list(those), "k": len(those), "case": case}
        shared = [fact for each in those for fact in each.facts if fact in own]
        shown = [fact for fact in shared if opposite(fact) not in use.because]
        return words | {"shared": list(cells_of(shown)), **super().describe(use)}


class Overlap(_Balancing):
    """Two tallies share some places, and one needs so many of them that the other is used up."""

    def __init__(self, name: str, these: Rules, those: Rules, **options: Any) -> None:  # noqa: ANN401
        self._those = names(those)
        cites = Counter(names(these)) + Counter(self._those)
        super().__init__(name, cites, these, **options)

    def find(self, state: State, constraint: Tally) -> Iterator[Found]:
        known, holding = state.known, state.holding(*self._those)
        undecided = _needy(known, constraint)
        if len(undecided) < 2:
            return
        spare = len(undecided) - constraint.need(known)
        # A tally that leaves out no more than `spare` places has one of any `spare + 1`.
        near = (other for fact in undecided[: max(spare, 0) + 1] for other in holding.get(fact, ()))
        for other in dict.fromkeys(near):
            if other is not constraint and isinstance(other, Tally):
                count = len(other.members.intersection(undecided))
                if count > max(1, spare) and count - spare >= other.room(known):
                    yield from balance(known, [constraint], [other])


class Confined(_Balancing):
    """The open places of `size` tallies lie inside others that have no more room than they need.

    Each of `pairs` names the rule of the first and of the second. Subsets, fish and regions
    confined to lines are all of this form.
    """

    def __init__(
        self,
        name: str,
        pairs: Iterable[tuple[str, str]],
        size: int = 1,
        **options: Any,  # noqa: ANN401
    ) -> None:
        self._pairs, self.size = list(pairs), size
        cites = {rule: MOST_CITED - size for pair in self._pairs for rule in pair}
        at = dict.fromkeys(first for first, _ in self._pairs) if size == 1 else ()
        super().__init__(name, cites, at, **options)

    def find(self, state: State, constraint: Tally | None) -> Iterator[Found]:
        if constraint is None:
            for first, second in self._pairs:
                yield from self._search(state, state.of(first), second)
        elif undecided := _needy(state.known, constraint):
            for first, second in self._pairs:
                if constraint.rule == first:
                    yield from self._alone(state, constraint, undecided, second)

    def _alone(
        self, state: State, tally: Tally, undecided: Sequence[Fact], rule: str
    ) -> Iterable[Found]:
        known, holding = state.known, state.holding(rule)
        need, owners = tally.need(known), list[Tally]()
        for fact in undecided:
            if (owner := holding.get(fact, (None,))[0]) not in owners:
                if len(owners) == need or not isinstance(owner, Tally):
                    return ()
                owners.append(owner)
        is_tight = sum(owner.room(known) for owner in owners) <= need
        return balance(known, [tally], owners) if is_tight else ()

    def _search(self, state: State, tallies: Sequence[Tally], rule: str) -> Iterator[Found]:
        known, holding, size = state.known, state.holding(rule), self.size
        number: dict[Tally, int] = {}
        spans = []
        for each in tallies:
            undecided = _needy(known, each)
            owners = [holding.get(fact, (None,))[0] for fact in undecided]
            if owners and all(isinstance(owner, Tally) for owner in owners):
                bits = {1 << number.setdefault(owner, len(number)) for owner in owners}
                spans.append((each, sum(bits), each.need(known)))
        others = list(number)
        rooms = [other.room(known) for other in others]
        most = min(size * max((need for *_, need in spans), default=0), MOST_CITED - size)

        def extend(chosen: list[Tally], span: int, need: int, rest: list[Any]) -> Iterator[Found]:
            if len(chosen) == size:
                inside = [n for n in range(span.bit_length()) if span >> n & 1]
                if sum(rooms[n] for n in inside) <= need:
                    yield from balance(known, chosen, [others[n] for n in inside])
                return
            rest = [each for each in rest if (span | each[1]).bit_count() <= most]
            for index, (each, bits, more) in enumerate(rest[: len(rest) + len(chosen) + 1 - size]):
                yield from extend([*chosen, each], span | bits, need + more, rest[index + 1 :])

        return extend([], 0, 0, spans)


class Packed(_Balancing):
    """A tally's open places are covered by as many "at most one" groups as it still needs."""

    def __init__(self, name: str, these: Rules, groups: Rules, **options: Any) -> None:  # noqa: ANN401
        self._groups = names(groups)
        cites = dict.fromkeys((*names(these), *self._groups), MOST_CITED - 1)
        super().__init__(name, cites, these, **options)

    def find(self, state: State, constraint: Tally) -> Iterator[Found]:
        known, holding = state.known, state.holding(*self._groups)
        undecided = _needy(known, constraint)
        need = constraint.need(known) if undecided else 0
        if not need or need >= MOST_CITED or len(undecided) > 4 * need:
            return
        tries = 200

        def cover(left: list[Fact], chosen: list[Tally], spare: int) -> Iterator[Found]:
            nonlocal tries
            if not left:
                yield from balance(known, [constraint], chosen) if chosen else ()
            elif spare and len(left) <= 4 * spare and (tries := tries - 1) > 0:
                groups = [g for g in holding.get(left[0], ()) if g.room(known) == 1]
                rests = [([f for f in left if f not in group.facts], group) for group in groups]
                for rest, group in rests:
                    is_best = not any(set(other) < set(rest) for other, _ in rests)
                    if is_best and len(rest) < len(left) - 1:
                        yield from cover(rest, [*chosen, group], spare - 1)
                if all(len(rest) == len(left) - 1 for rest, _ in rests):
                    yield from cover(left[1:], chosen, spare - 1)

        yield from cover(undecided, [], need)


class Smother(Technique):
    """One mark would rule out, through the rules `by`, too many of the places that a tally needs.

    Its sentence has `it`, the tally, and `mark`, the cell of that mark.
    """

    def __init__(self, name: str, these: Rules, by: Rules, **options: Any) -> None:  # noqa: ANN401
        self._by = names(by)
        cites = dict.fromkeys((*names(these), *self._by), MOST_CITED - 1)
        super().__init__(name, cites, these, **options)

    def find(self, state: State, constraint: Tally) -> Iterator[Found]:
        known, holding = state.known, state.holding(*self._by)
        undecided = _needy(known, constraint)
        if not 0 < len(undecided) <= _MOST_OPEN or constraint.need(known) > len(undecided):
            return
        need, threats = constraint.need(known), dict[Fact, list[Tally]]()
        # The marks that spare at most n of the places so far, for each n; None stands for all.
        sparing: list[Set[Fact] | None] = [None] * need
        for place in undecided:
            tallies = (each for each in holding.get(place, ()) if isinstance(each, Tally))
            threats[place] = [t for t in tallies if t is not constraint and t.room(known) == 1]
            reach = set[Fact]().union(*(each.members for each in threats[place])) - {place}
            hit = [reach if marks is None else reach & marks for marks in sparing]
            sparing = [hit[0], *(None if b is None else a | b for a, b in zip(hit[1:], sparing))]  # noqa: B905
            if sparing[-1] is not None and not sparing[-1]:
                return
        for mark in known.open(sorted(sparing[-1] or ())):
            lost = (
                next((each for each in tallies if mark in each.members), None)
                for place, tallies in threats.items()
                if place != mark
            )
            cited = list(dict.fromkeys(list(filter(None, lost))[: len(undecided) - need + 1]))
            covered = {fact for each in cited for fact in each.facts}
            because = known.false(fact for fact in constraint.facts if fact not in covered)
            because += [fact for each in cited for fact in known.true(each.facts)]
            yield Forced(because, [opposite(mark)], cites=[constraint, *cited])

    def describe(self, use: Use) -> Mapping[str, object]:
        return {"mark": cells_in(use.gives[0])[0], **super().describe(use)}


def generic_techniques(rules: Sequence[str]) -> list[Technique]:
    pairs = list(permutations(rules, 2))
    hard: Grade = "hard"
    return [
        Overlap("overlap", rules, rules),
        Smother("smother", rules, rules),
        Confined("two-in-two", pairs, 2, grade=hard),
        Confined("three-in-three", pairs, 3, grade=hard),
    ]
