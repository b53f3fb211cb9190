"""The constraint that some cells, or islands and their bridges, hang together."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from tejun.grid.board import Area
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, cells_of
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite

_ALWAYS, _NEVER = "always", "never"


class Connected(Constraint):
    """The nodes whose facts hold form one group. A node with None for a fact always belongs.

    A node is usually a cell. It forces in three cases: `way-out` (a group has one open neighbour
    left), `cut` (every path between two members goes through a node) and `unreachable`.
    """

    is_wide = True

    def __init__(
        self,
        rule: str,
        nodes: Mapping[Any, Fact | None],
        neighbours: Callable[[Any], Iterable[Hashable]],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, filter(None, nodes.values()), **words)
        self._nodes, self._neighbours = nodes, neighbours
        number = {node: index for index, node in enumerate(nodes)}
        self._near = [[number[n] for n in neighbours(node) if n in number] for node in nodes]
        self._in = [fact or _ALWAYS for fact in nodes.values()]
        self._out = [opposite(fact) if fact else _NEVER for fact in nodes.values()]
        self._fixed = [node for node, fact in enumerate(self._in) if fact == _ALWAYS]
        self._member = {fact: node for node, fact in enumerate(self._in)}
        self._barred = {fact: node for node, fact in enumerate(self._out)}

    def forces_near(self, known: Facts, fact: Fact) -> Iterator[Found]:
        if fact in self._member:
            yield from self._way_out(known, self._member[fact])
            return
        beside = [node for node in self._near[self._barred[fact]] if self._out[node] not in known]
        for pocket in self._pockets(known, beside):
            if (pair := self._witnesses(known, pocket, pocket)) is not None:
                yield Broken(self._reason(known, pair, pocket))
                return
        for node in beside:
            if self._belongs(known, node):
                yield from self._way_out(known, node)

    def forces(self, known: Facts) -> Iterator[Found]:
        root = next(self._members(known), None)
        if root is None:
            return
        order, cuts = self._explore(known, root)
        reached = set(order)
        cut_off = [n for n, out in enumerate(self._out) if n not in reached and out not in known]
        if stray := [node for node in cut_off if self._belongs(known, node)]:
            sides = self._flood(known, stray[0]), reached
            inside = min(sides, key=len)
            yield Broken(self._reason(known, (stray[0], root), inside))
            return
        half = len(order) / 2
        for node, beyond in sorted(cuts, key=lambda cut: -abs(len(cut[1]) - half)):
            inside = set(beyond) if len(beyond) <= half else self._flood(known, root, node)
            witness = next(each for each in beyond if self._belongs(known, each))
            found = self._way_out(known, witness if witness in inside else root)
            yield from found or [
                Forced(self._reason(known, (witness, root), inside, node), [self._in[node]], "cut")
            ]
        while cut_off:
            pocket = self._flood(known, cut_off[0])
            gives = [self._out[node] for node in sorted(pocket)]
            yield Forced(self._reason(known, (root,), pocket), gives, "unreachable")
            cut_off = [node for node in cut_off if node not in pocket]

    def _belongs(self, known: Facts, node: int) -> bool:
        return self._in[node] in known or self._in[node] == _ALWAYS

    def _members(self, known: Facts) -> Iterator[int]:
        """Oldest first."""
        yield from self._fixed
        yield from map(self._member.__getitem__, filter(self._member.__contains__, known.age))

    def _witnesses(
        self, known: Facts, inside: Iterable[int], not_outside: Container[int]
    ) -> tuple[int, int] | None:
        """A member on each side."""
        within = [node for node in inside if self._belongs(known, node)]
        if not within:
            return None
        beyond = next((node for node in self._members(known) if node not in not_outside), None)
        first = min(within, key=lambda node: (known.age.get(self._in[node], -1), node))
        return None if beyond is None else (first, beyond)

    def _way_out(self, known: Facts, start: int) -> list[Found]:
        group, seen, exits = [start], {start}, list[int]()
        is_in, is_out, near = self._in, self._out, self._near
        for node in group:
            for other in near[node]:
                if other not in seen and is_out[other] not in known:
                    seen.add(other)
                    if is_in[other] in known or is_in[other] == _ALWAYS:
                        group.append(other)
                    elif exits:
                        return []
                    else:
                        exits.append(other)
        if not (pair := self._witnesses(known, group, seen)):
            return []
        because = self._reason(known, pair, set(group), *exits)
        return [Forced(because, [is_in[exits[0]]], "way-out") if exits else Broken(because)]

    def _pockets(self, known: Facts, starts: Sequence[int]) -> Iterator[set[int]]:
        """The areas just sealed off. The floods take turns, so only a small one runs to its end."""
        floods = {start: [start] for start in starts}
        areas = {start: {start} for start in starts}
        owner, is_out, near = {start: start for start in starts}, self._out, self._near
        while len(floods) > 1:
            for name in list(floods):
                if name not in floods:
                    continue
                if not (frontier := floods[name]):
                    del floods[name]
                    yield areas[name]
                    continue
                for other in near[frontier.pop(0)]:
                    if (rival := owner.get(other)) == name or is_out[other] in known:
                        continue
                    if rival is None:
                        frontier.append(other)
                        areas[name].add(other)
                        owner[other] = name
                    else:
                        frontier += floods.pop(rival)
                        areas[name] |= areas[rival]
                        owner.update(dict.fromkeys(areas.pop(rival), name))

    def _explore(self, known: Facts, root: int) -> tuple[list[int], list[tuple[int, list[int]]]]:
        """The nodes in reach, and each open one that alone leads to a part with a member in it."""
        order, entered, low = [root], {root: 0}, {root: 0}
        last_member, cuts = 0, {}
        stack = [(root, iter(self._near[root]))]
        while stack:
            node, onward = stack[-1]
            for other in onward:
                if other in entered:
                    low[node] = min(low[node], entered[other])
                elif self._out[other] not in known:
                    entered[other] = low[other] = len(order)
                    last_member = len(order) if self._belongs(known, other) else last_member
                    order.append(other)
                    stack.append((other, iter(self._near[other])))
                    break
            else:
                stack.pop()
                if stack:
                    parent = stack[-1][0]
                    low[parent] = min(low[parent], low[node])
                    is_cut = low[node] >= entered[parent] and last_member >= entered[node]
                    if is_cut and not self._belongs(known, parent):
                        cuts[parent] = order[entered[node] :]
        return order, list(cuts.items())

    def _flood(self, known: Container[Fact], start: int, without: int = -1) -> set[int]:
        area, frontier, is_out = {start, without}, [start], self._out
        while frontier:
            for other in self._near[frontier.pop()]:
                if other not in area and is_out[other] not in known:
                    area.add(other)
                    frontier.append(other)
        return area - {without}

    def _reason(
        self, known: Facts, witnesses: Sequence[int], inside: set[int], gate: int = -1
    ) -> list[Fact]:
        """The witnesses, and as much of the fence round `inside` as faces the one outside."""
        if not known.needs_reasons:
            return []
        fence = {other for node in inside for other in self._near[node]} - inside - {gate}
        if len(inside) > 3:
            outer = next(node for node in witnesses if node not in inside)
            facing = self._flood({self._out[node] for node in fence}, outer, gate)
            fence = {node for node in fence if not facing.isdisjoint(self._near[node])}
        members = [self._in[node] for node in witnesses if self._in[node] != _ALWAYS]
        return [*members, *(self._out[node] for node in sorted(fence))]

    def test(self) -> constraints.Constraint:
        from tejun.proof.shapes import Joined

        nodes = self._nodes
        return Joined(nodes, {n: [m for m in self._neighbours(n) if m in nodes] for n in nodes})

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """The smaller of the two parts that the step's fence divides."""
        is_barring = gives and gives[0] in self._barred
        pocket = self._flood(set(because), self._barred[gives[0]]) if is_barring else set()
        if pocket and pocket.isdisjoint(self._fixed):
            parts = [pocket]
        else:
            fence, parts = {*because, *map(opposite, gives)}, []
            cited = [*self._fixed, *(self._member[f] for f in because if f in self._member)]
            for node in cited if cited[1:] else range(len(self._out)):
                if self._out[node] not in fence and not any(node in part for part in parts):
                    parts.append(self._flood(fence, node))
            parts = parts if parts[1:] else []
        nodes = list(self._nodes)
        part = [nodes[number] for number in sorted(min(parts, key=len, default=()))]
        cells = [node for node in part if isinstance(node, tuple) and isinstance(node[0], int)]
        return tuple(cells) or cells_of(self._nodes[node] or "" for node in part)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        part = self.area(because, gives)
        case = "" if not gives else "unreachable" if gives[0] in self._barred else "cut"
        marked = cells_of(fact for fact in because if fact in self._member)
        corner = next((cell for cell in marked if cell in part), (part or ((1, 1),))[0])
        return {"case": case, "part": list(part), "corner": corner, "n": len(part)}
