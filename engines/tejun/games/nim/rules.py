"""What a move may do to one heap, and what each heap is then worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from tejun.base.budget import UNLIMITED, Budget
from tejun.games.nim.periods import Period
from tejun.games.nim.search import SEARCH_NODES
from tejun.games.nim.terms import WORDS, Heaps, nim_sum

_MOVES_PER_NODE = 100
_FIRST_TABLE = 64


class Rule(ABC):
    """A position is a sum of parts, and a move changes one part. A part has `width` heaps."""

    name: str
    width = 1
    default_nodes = SEARCH_NODES

    @abstractmethod
    def options(self, part: Heaps) -> Iterator[Heaps]:
        """What one move may leave in place of the part. This is the one test of legality."""

    @abstractmethod
    def prepare(self, heaps: Heaps, budget: Budget) -> None:
        """Work out what `value` needs for these heaps and all that follow them, or refuse."""

    @abstractmethod
    def value(self, heaps: Heaps) -> int:
        """The Grundy value of one part, or of a sum of parts."""

    @abstractmethod
    def describe(self, lang: str) -> str: ...

    def options_worth(self, part: Heaps, target: int) -> Iterator[Heaps]:
        return (after for after in self.options(part) if self.value(after) == target)

    def nodes_to_scan(self, part: Heaps) -> int:
        """What `options_worth` may cost."""
        return 0

    def parts(self, heaps: Heaps) -> list[Heaps]:
        return [heaps[at : at + self.width] for at in range(0, len(heaps), self.width)]


class HeapRule(Rule):
    """A rule with a name, for one heap at a time. Its options take the fewest stones first."""

    default_nodes = UNLIMITED

    @abstractmethod
    def heap_value(self, heap: int) -> int: ...

    def value(self, heaps: Heaps) -> int:
        return nim_sum(map(self.heap_value, heaps))

    def period(self, upto: int = 0) -> Period | None:
        """The period, if a short table or the table up to this heap proves one."""
        return None


class Formula(HeapRule):
    """A rule whose values need no table."""

    def prepare(self, heaps: Heaps, budget: Budget) -> None:
        return


class Nim(Formula):
    name = "nim"

    def options(self, part: Heaps) -> Iterator[Heaps]:
        return ((left,) for left in range(part[0] - 1, -1, -1))

    def heap_value(self, heap: int) -> int:
        return heap

    def options_worth(self, part: Heaps, target: int) -> Iterator[Heaps]:
        if target < part[0]:
            yield (target,)

    def describe(self, lang: str) -> str:
        return WORDS.say(lang, "rule.nim")


class AtMost(Formula):
    def __init__(self, most: int) -> None:
        self.name, self.most = f"max:{most}", most

    def options(self, part: Heaps) -> Iterator[Heaps]:
        return ((part[0] - take,) for take in range(1, min(part[0], self.most) + 1))

    def heap_value(self, heap: int) -> int:
        return heap % (self.most + 1)

    def options_worth(self, part: Heaps, target: int) -> Iterator[Heaps]:
        take = (part[0] - target) % (self.most + 1)
        if target <= self.most and 0 < take <= part[0]:
            yield (part[0] - take,)

    def period(self, upto: int = 0) -> Period:
        return Period(0, self.most + 1)

    def describe(self, lang: str) -> str:
        return WORDS.say(lang, "rule.max", n=self.most)


class Tabulated(HeapRule):
    """A rule whose values come from a table, which grows on demand until it proves a period."""

    limit: int
    """The largest heap that is tabulated."""
    glance = 0
    """How far any question about the period looks."""
    horizon = 0
    """How far to look for a period before a heap past the limit is refused."""
    _growth_percent = 400
    """How much longer the table gets between two looks for a period."""

    def __init__(self) -> None:
        self._values = [0]
        self._period: Period | None = None

    @abstractmethod
    def _table(self, upto: int, budget: Budget) -> list[int]:
        """The values up to this heap, at a node for each that is worked out."""

    def _proved_period(self) -> Period | None:
        return None

    def proof_end(self, period: Period) -> int:
        """The last heap whose value the proof of the period reads."""
        raise NotImplementedError

    def prepare(self, heaps: Heaps, budget: Budget) -> None:
        largest = max(heaps, default=0)
        if largest <= self.limit:
            self._grow(largest, budget)
            return
        self._grow(self.horizon, budget)
        if not self.period(self.horizon):
            key = "no-period" if self.horizon else "past-table"
            raise WORDS.error(key, rule=self.name, limit=self.limit, horizon=self.horizon)

    def heap_value(self, heap: int) -> int:
        return self._values[self._period.reduced(heap) if self._period else heap]

    def period(self, upto: int = 0) -> Period | None:
        if not self.horizon:
            return None
        upto = max(self.glance, upto if upto <= self.limit else self.horizon)
        self._grow(upto, Budget(UNLIMITED))
        # An earlier question may have made the table longer. That must not change this answer.
        return self._period if self._period and self.proof_end(self._period) <= upto else None

    def nodes_to_scan(self, part: Heaps) -> int:
        return 0 if self._period else part[0] // _MOVES_PER_NODE

    def _grow(self, upto: int, budget: Budget) -> None:
        while len(self._values) <= upto and not self._period:
            size = max(upto, len(self._values) * 5 // 4)
            if self.horizon:
                size = min(size, _FIRST_TABLE + len(self._values) * self._growth_percent // 100)
            self._values = self._table(min(size, self.limit), budget)
            self._period = self._proved_period()


def stones_phrase(amounts: Sequence[int], lang: str) -> str:
    """Such as "1, 3 or 4 stones"."""
    *most, last = amounts
    if not most:
        return WORDS.say(lang, "stones.exactly", n=last)
    listed = WORDS.say(lang, "list.comma").join(map(str, most))
    return WORDS.say(lang, "stones.either", most=listed, last=last)
