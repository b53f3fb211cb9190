"""Reading many facts at once as a bit set, which a search keeps up to date as it goes."""

from collections.abc import Container, Iterable, Mapping, Set

from tejun.model.facts import Facts
from tejun.proof.trace import Fact


class Gauge:
    """A reading begins as `start`, and each fact that is known flips its bit."""

    __slots__ = ("bits", "start")

    def __init__(self, bits: Mapping[Fact, int], start: int = 0) -> None:
        self.bits, self.start = bits, start

    def read(self, known: Set[Fact]) -> int:
        return known.readings[self] if type(known) is Followed else self.afresh(known)

    def afresh(self, known: Container[Fact]) -> int:
        bits = self.bits
        return self.start ^ sum(map(bits.__getitem__, filter(known.__contains__, bits)))


def read_all(gauges: Iterable[Gauge], known: Set[Fact]) -> tuple[int, ...]:
    if type(known) is Followed:
        return tuple(map(known.readings.__getitem__, gauges))
    return tuple([gauge.afresh(known) for gauge in gauges])


class _Readings(dict[Gauge, int]):
    """A gauge is followed from the first time that it is read."""

    def __init__(self, known: Container[Fact]) -> None:
        self._known = known
        self.flipping: dict[Fact, list[Gauge]] = {}

    def __missing__(self, gauge: Gauge) -> int:
        for fact in gauge.bits:
            self.flipping.setdefault(fact, []).append(gauge)
        self[gauge] = reading = gauge.afresh(self._known)
        return reading


class Followed(Facts):
    """Facts whose owner tells of each one that it adds or removes."""

    def __init__(self) -> None:
        super().__init__()
        self.readings = _Readings(self.age)
        self._flipping = self.readings.flipping
        self.version = 0
        """It changes whenever the facts do."""

    def noted(self, fact: Fact) -> None:
        self.age[fact] = len(self.age)
        self.version += 1
        for gauge in self._flipping.get(fact, ()):
            self.readings[gauge] ^= gauge.bits[fact]

    def forgotten(self, fact: Fact) -> None:
        del self.age[fact]
        self.version += 1
        for gauge in self._flipping.get(fact, ()):
            self.readings[gauge] ^= gauge.bits[fact]
