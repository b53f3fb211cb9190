"""A person carries a corner along a diagonal a cell at a time, not a dot and then a cell."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tejun.genres.slitherlink.board import spelled_out
from tejun.proof.trace import Deduction, Fact, Step
from tejun.reason.slicing import premises


def with_corners_carried(steps: Sequence[Step], then_read: Iterable[Fact]) -> tuple[Step, ...]:
    """Join a step at a dot with the step at a clue that is the only reader of what it gives."""
    readers = Counter([*then_read, *(f for step in steps for f in premises(step, spelled_out))])
    joined: list[Step | None] = list(steps)
    dots: dict[Fact, tuple[int, Deduction]] = {}
    for index, step in enumerate(steps):
        if not isinstance(step, Deduction):
            continue
        if step.rule == "corner-point" and all(readers[fact] == 1 for fact in step.gives):
            dots[step.gives[0]] = index, step
        feeding = (dots[fact] for fact in step.because if fact in dots)
        for at, dot in feeding if step.rule == "corner-clue" else ():
            if set(dot.gives) <= set(step.because) and all(f[1] not in "hv" for f in dot.gives):
                rest = (fact for fact in step.because if fact not in dot.gives)
                because = tuple(dict.fromkeys((*dot.because, *rest)))
                joined[at] = None
                joined[index] = Deduction(
                    "corner-carry", step.cites + dot.cites, because, step.gives
                )
                break
    return tuple(filter(None, joined))
