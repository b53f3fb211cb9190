"""A rule that an author gives as a Python function of legal moves."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from tejun.base.budget import Budget
from tejun.games.nim.rules import Rule
from tejun.games.nim.search import Asking, evaluate
from tejun.games.nim.terms import WORDS, Heaps, mex, nim_sum

Moves: TypeAlias = Callable[..., Iterable[Any]]

_NODES_PER_POSITION = 10
"""A new position costs memory, which a move to a known one does not."""


class Custom(Rule):
    """The function takes the heaps of one part, and gives what each move leaves in their place.

    That is a number or a tuple. A tuple of several times as many heaps splits the part.
    """

    def __init__(self, moves: Moves) -> None:
        self._moves, self.name = moves, getattr(moves, "__name__", "custom")
        self.width = sum(
            each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD
            for each in inspect.signature(moves).parameters.values()
        )
        if not self.width:
            raise WORDS.error("function-heaps", rule=self.name)
        self.known: dict[Heaps, int] = {}

    def options(self, part: Heaps) -> Iterator[Heaps]:
        seen: set[Heaps] = set()
        for given in self._moves(*part) or ():
            after = self._checked(part, given)
            if after not in seen:
                seen.add(after)
                yield after

    def prepare(self, heaps: Heaps, budget: Budget) -> None:
        def by_mex(part: Heaps) -> Asking[int]:
            budget.spend(_NODES_PER_POSITION)
            options, reached = [], set()
            # Listed first, so that a vast number of moves meets the budget before any is followed.
            for after in self.options(part):
                budget.spend()
                options.append(after)
            for after in options:
                value = 0
                for each in self.parts(after):
                    value ^= yield each
                reached.add(value)
            return mex(reached)

        for part in self.parts(heaps):
            evaluate(part, self.known, by_mex)

    def value(self, heaps: Heaps) -> int:
        return nim_sum(self.known[part] for part in self.parts(heaps))

    def describe(self, lang: str) -> str:
        return WORDS.say(lang, "rule.function", name=self.name)

    def _checked(self, part: Heaps, given: object) -> Heaps:
        after = tuple(given) if isinstance(given, tuple | list) else (given,)
        if not after or len(after) % self.width or any(type(h) is not int or h < 0 for h in after):
            call = f"{self.name}({', '.join(map(str, part))})"
            raise WORDS.error("function-result", call=call, given=repr(given)[:40], n=self.width)
        return tuple(sorted(after)) if self.width == 1 else after
