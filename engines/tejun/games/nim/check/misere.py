"""Misère play: Bouton's rule for Nim, and a proof position by position for any other rule."""

from collections.abc import Iterable, Iterator

from tejun.base.budget import Budget
from tejun.games.nim.check.claims import Step, Steps, check_xor
from tejun.games.nim.check.spec import Spec, in_listed_order
from tejun.proof.rejections import rejected

_LARGEST_SEARCHED = 100_000


class Bouton:
    grundy = None

    def __init__(self, spec: Spec, steps: Steps) -> None:
        self.heaps = spec.heaps
        self.ones = sum(heap == 1 for heap in spec.heaps)
        self.large = sum(heap >= 2 for heap in spec.heaps)
        self.total = check_xor(steps.take("xor"), spec.heaps) if self.large else self.ones % 2
        self.is_win = not self._is_lost(self.large, self.ones, self.total)
        outcome = "win" if self.is_win else "loss"
        steps.take("misere").expect(large=self.large, ones=self.ones, outcome=outcome)

    def winning_results(self, index: int) -> Iterator[tuple[int, ...]]:
        """A lost position has a sum of 0 or no large heap, so only three sizes can be left."""
        heap = self.heaps[index]
        for left in sorted({0, 1, heap ^ self.total}, reverse=True):
            large = self.large - (heap >= 2) + (left >= 2)
            ones = self.ones - (heap == 1) + (left == 1)
            if left < heap and self._is_lost(large, ones, self.total ^ heap ^ left):
                yield (left,)

    @staticmethod
    def _is_lost(large: int, ones: int, total: int) -> bool:
        return total == 0 if large else ones % 2 == 1


class Searched:
    grundy = None

    def __init__(self, spec: Spec, steps: Steps, budget: Budget) -> None:
        self._budget = budget
        self.spec, self.wins = spec, dict[tuple[int, ...], bool]()
        if max(spec.heaps) > _LARGEST_SEARCHED:
            raise rejected("puzzle", "nim.large-heap", most=_LARGEST_SEARCHED)
        for step in steps.run_of("position"):
            self._check_position(step)
        self.is_win = self._proved(spec.heaps, steps.next_place)

    def winning_results(self, index: int) -> Iterator[tuple[int, ...]]:
        heaps = self.spec.heaps
        for result in sorted(self.spec.results(heaps[index]), key=in_listed_order):
            if not self._proved((*heaps[:index], *result, *heaps[index + 1 :]), "the end"):
                yield result

    def _check_position(self, step: Step) -> None:
        heaps = _tidied(step.numbers("heaps"))
        step.expect(heaps=list(heaps))
        if heaps and heaps[-1] > max(self.spec.heaps):
            raise rejected(step.place, "nim.unreachable")
        followers = (
            _tidied((*heaps[:index], *result, *heaps[index + 1 :]))
            for index, heap in enumerate(heaps)
            for result in self.spec.results(heap)
        )
        if "to" in step.fields:
            reply = tuple(step.numbers("to"))
            if reply not in followers or self._proved(reply, step.place):
                raise rejected(step.place, "nim.reply")
            is_win = True
        else:
            is_win = True
            for after in followers:
                is_win = False
                if not self._proved(after, step.place):
                    raise rejected(step.place, "nim.wins", heaps=list(after))
        step.expect(outcome="win" if is_win else "loss")
        self.wins[heaps] = is_win

    def _proved(self, heaps: Iterable[int], place: str) -> bool:
        self._budget.spend()
        position = _tidied(heaps)
        if position not in self.wins:
            raise rejected(place, "nim.undecided", heaps=list(position))
        return self.wins[position]


def _tidied(heaps: Iterable[int]) -> tuple[int, ...]:
    return tuple(heap for heap in sorted(heaps) if heap > 0)
