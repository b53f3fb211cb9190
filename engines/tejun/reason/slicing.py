"""Cutting a run of steps down to the ones that a conclusion needs."""

from collections.abc import Callable, Iterable, Sequence

from tejun.proof.trace import Deduction, Fact, Refutation, Step, branches_of

Implied = Callable[[Fact], Iterable[Fact]]


def premises(step: Step, implied: Implied) -> set[Fact]:
    """The facts that a step takes from outside itself."""
    needed = set() if isinstance(step, Refutation) else set(step.because)
    for branch in branches_of(step):
        inner = set(branch.conflict.because if branch.conflict else step.gives)
        for earlier in reversed(branch.steps):
            _discharge(inner, earlier.gives, implied)
            inner |= premises(earlier, implied)
        _discharge(inner, (branch.assume,), implied)
        needed |= inner
    return needed


def slice_back(
    steps: Sequence[Step], goals: Iterable[Fact], implied: Implied
) -> tuple[tuple[Step, ...], set[Fact]]:
    """The steps that lead to `goals`, and the facts that they need from elsewhere.

    A deduction keeps only the conclusions that are used. Each fact must be given once only.
    """
    needed, kept = set(goals), []
    for step in reversed(steps):
        used = tuple(f for f in step.gives if f in needed or not needed.isdisjoint(implied(f)))
        if used:
            _discharge(needed, used, implied)
            needed |= premises(step, implied)
            trim = isinstance(step, Deduction) and used != step.gives
            kept.append(step._replace(gives=used) if trim else step)
    return tuple(reversed(kept)), needed


def just_in_time(
    steps: Sequence[Step], is_note: Callable[[Fact], bool], implied: Implied
) -> tuple[Step, ...]:
    """Move each step that only makes notes to just before the first step that reads them."""
    waiting: dict[Fact, int] = {}
    notes: dict[int, set[Fact]] = {}
    order: list[int] = []
    for index, step in enumerate(steps):
        if all(map(is_note, step.gives)):
            notes[index] = {each for fact in step.gives for each in (fact, *implied(fact))}
            waiting.update(dict.fromkeys(notes[index], index))
            continue
        due, unread = {index}, [index]
        while unread:
            for fact in premises(steps[unread.pop()], implied) & waiting.keys():
                if (source := waiting.get(fact)) is not None:
                    due.add(source)
                    unread.append(source)
                    for given in notes[source]:
                        waiting.pop(given, None)
        order += sorted(due)
    return tuple(steps[index] for index in order + sorted(set(waiting.values())))


def _discharge(needed: set[Fact], given: Iterable[Fact], implied: Implied) -> None:
    for fact in given:
        needed.discard(fact)
        needed.difference_update(implied(fact))
