"""Alternating inference chains, shortest first: a breadth-first search from every node at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from tejun.genres.sudoku.board import bits, lowest, mask_of, of_digit, removals, union, union_at
from tejun.genres.sudoku.links import (
    Link,
    chain_step,
    digit_links,
    grouped_links,
    loop_step,
    loop_victims,
    plain_links,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.wings import two_link_name
from tejun.proof.trace import Split

_LONGEST_LOOP = 12
_WAYS_KEPT = 2
_NAMES = (
    "skyscraper",
    "two-string-kite",
    "turbot-fish",
    "x-chain",
    "xy-chain",
    "aic",
    "grouped-aic",
)
"""Plainest first."""


class Web:
    """Strong links by number, and which of them each one sets off."""

    def __init__(self, known: SudokuPosition, links: Iterable[Link]) -> None:
        self.known = known
        unique: dict[tuple[int, int], Link] = {}
        for link in links:
            unique.setdefault((link.tail, link.head), link)
        self.links = list(unique.values())
        self._by_tail: dict[int, int] = {}
        for index, link in enumerate(self.links):
            self._by_tail[link.tail] = self._by_tail.get(link.tail, 0) | 1 << index
        self._groups = [tail for tail in self._by_tail if tail & tail - 1]
        self._tails, self._by_candidate = 0, [0] * 729
        for tail, own in self._by_tail.items():
            if not tail & tail - 1:
                self._tails |= tail
                self._by_candidate[tail.bit_length() - 1] = own
        seen = {tail: known.grid.seen_by(tail) & known.open for tail in self._by_tail}
        fired = {tail: self.fired_by(false) for tail, false in seen.items()}
        self.tail_sees = [seen[link.tail] for link in self.links]
        self.head_sees = [seen[link.head] for link in self.links]
        self.onward = [fired[link.head] & ~self._by_tail[link.tail] for link in self.links]
        known.budget.spend(len(self.links) // 4)

    def fired_by(self, false: int) -> int:
        """The links whose tails are among these false candidates."""
        fired = union_at(self._by_candidate, false & self._tails)
        for group in self._groups:
            if group & false == group:
                fired |= self._by_tail[group]
        return fired

    def layers(self, first: int) -> Iterator[int]:
        """The links that fire first, those that they set off, and so on."""
        layer = reached = first
        onward = self.onward
        while layer:
            yield layer
            layer = union_at(onward, layer) & ~reached
            reached |= layer

    def way_to(self, last: int, layers: Sequence[int]) -> list[Link]:
        """A way to link `last` through one link of each earlier layer."""
        way = [last]
        for layer in reversed(layers):
            way.append(next(index for index in bits(layer) if self.onward[index] >> way[-1] & 1))
        return [self.links[index] for index in reversed(way)]

    def chains(self, targets: int = -1) -> Iterator[list[Link]]:
        """For each pair of end links that removes one of `targets`, its shortest chain."""
        ruling_out = [0] * 729
        for index, seen in enumerate(self.head_sees):
            for victim in bits(seen & targets):
                ruling_out[victim] |= 1 << index
        searches = [
            (ends, self.layers(1 << index), list[int]())
            for index, seen in enumerate(self.tail_sees)
            if (ends := union_at(ruling_out, seen & targets))
        ]
        while searches:
            found, going = [], []
            for search in searches:
                ends, layers, passed = search
                if layer := next(layers, 0):
                    for last in bits(layer & ends) if passed else ():
                        # A chain reads both ways, so it is kept from one end only.
                        if self.links[last].head <= self.links[lowest(passed[0])].tail:
                            found.append(self.way_to(last, passed))
                    passed.append(layer)
                    going.append(search)
            searches = going
            self.known.budget.spend(len(searches) // 4)
            yield from sorted(found, key=self._merit)

    def _merit(self, chain: list[Link]) -> tuple[bool, int, int, int]:
        """Prefer a chain that leads to a digit, then a plain one, then one that removes more."""
        victims = self.known.grid.seen_by(chain[0].tail | chain[-1].head) & self.known.open
        size = sum(link.head.bit_count() + link.tail.bit_count() for link in chain)
        return not victims & self._tails, _NAMES.index(name_of(chain)), size, -victims.bit_count()


def name_of(chain: Sequence[Link]) -> str:
    nodes = union(link.tail | link.head for link in chain)
    if any(node & node - 1 for link in chain for node in (link.tail, link.head)):
        return "grouped-aic"
    if not nodes & ~of_digit(lowest(nodes) // 81):
        return two_link_name(chain) if len(chain) == 2 else "x-chain"
    one_digit = lowest(chain[0].tail) // 81 == lowest(chain[-1].head) // 81
    return "xy-chain" if one_digit and all(link.constraint < 81 for link in chain) else "aic"


def any_chain(known: SudokuPosition, targets: int = -1, grouped: bool = False) -> Iterator[Split]:
    """Chains of every sort, each named by its shape. One that closes is taken as a loop."""
    links = [*plain_links(known), *(grouped_links(known) if grouped else ())]
    for chain in Web(known, links).chains(targets):
        step = chain_step(known, name_of(chain), chain)
        if step.gives[0][0] == "+" and not chain[0].tail & targets:
            step = step._replace(gives=removals(known.grid.seen_by(chain[0].tail) & known.open))
        if targets == -1 and _closes(known, chain):
            rule = "grouped-loop" if step.rule == "grouped-aic" else "nice-loop"
            loop = loop_step(known, rule, chain)
            step = loop if len(loop.gives) > len(step.gives) else step
        yield step


def x_chain(known: SudokuPosition) -> Iterator[Split]:
    """A chain on one digit."""
    webs = (Web(known, digit_links(known, digit)) for digit in range(9))
    for chain in sorted((chain for web in webs for chain in web.chains()), key=len):
        yield chain_step(known, "x-chain", chain)


def xy_chain(known: SudokuPosition) -> Iterator[Split]:
    """A chain through cells of two candidates, with the same digit at both ends."""
    for chain in Web(known, plain_links(known, range(81))).chains():
        if name_of(chain) == "xy-chain":
            yield chain_step(known, "xy-chain", chain)


def aic(known: SudokuPosition) -> Iterator[Split]:
    """A chain whose strong links are in cells and houses alike."""
    for chain in Web(known, plain_links(known)).chains():
        yield chain_step(known, "aic", chain)


def nice_loop(known: SudokuPosition) -> Iterator[Split]:
    """A chain that closes on itself. Its result depends on the way round, so several are tried."""
    web = Web(known, plain_links(known))
    ways: list[tuple[int, ...]] = [(index,) for index in range(len(web.links))]
    later = [mask_of(range(index + 1, len(ways))) for index in range(len(ways))]
    home = [_returning(web, index) & later[index] for index in range(len(ways))]
    listed = set()
    for _ in range(_LONGEST_LOOP - 1):
        longer: dict[tuple[int, int], dict[int, tuple[int, ...]]] = {}
        for way in ways:
            used = union(web.links[index].tail | web.links[index].head for index in way)
            for index in bits(web.onward[way[-1]] & home[way[0]]):
                if not (nodes := web.links[index].tail | web.links[index].head) & used:
                    longer.setdefault((way[0], index), {})[used | nodes] = (*way, index)
        ways = [way for alike in longer.values() for way in islice(alike.values(), _WAYS_KEPT)]
        known.budget.spend(len(ways))
        for way in ways:
            chain = [web.links[index] for index in way]
            if _closes(known, chain) and (victims := loop_victims(known, chain)) not in listed:
                listed.add(victims)
                if victims:
                    yield loop_step(known, "nice-loop", chain)


def _returning(web: Web, first: int) -> int:
    """The links from which a chain leads back to link `first`."""
    found = 1 << first
    while more := mask_of(i for i, onward in enumerate(web.onward) if onward & found) & ~found:
        found |= more
    return found


def _closes(known: SudokuPosition, chain: Sequence[Link]) -> bool:
    return not chain[0].tail & ~known.grid.seen_by(chain[-1].head)
