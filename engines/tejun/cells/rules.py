"""What each constraint forces, by itself, given what is known."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product

from tejun.author.puzzle import Cell, Count, Holds
from tejun.cells.board import ONE_SYMBOL, Board, cell_in, code
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, opposite
from tejun.reason.deduce import Finding, LocalRule, Position


def broken(rule: str) -> str:
    return f"{rule}-broken"


@dataclass(frozen=True)
class Tally:
    """How many of `facts` may be true, once the givens are taken off."""

    rule: str
    name: str
    facts: tuple[Fact, ...]
    allowed: tuple[int, ...]

    def findings(self, known: set[Fact]) -> Iterator[Finding]:
        yes = tuple([fact for fact in self.facts if fact in known])
        no = tuple([opposite(fact) for fact in self.facts if opposite(fact) in known])
        least, most = len(yes), len(self.facts) - len(no)
        left = [count for count in self.allowed if least <= count <= most]
        highest, lowest = max(self.allowed, default=-1), min(self.allowed, default=0)
        because = yes + no
        if not left:
            because = yes[: highest + 1] if least > highest else no if most < lowest else because
            yield Conflict(broken(self.rule), (self.name,), because)
        elif least < most and left in ([least], [most]):
            gives = [fact for fact in self.facts if fact not in yes and opposite(fact) not in no]
            if left == [least]:
                gives, because = list(map(opposite, gives)), yes if least == highest else because
            elif most == lowest:
                because = no
            yield Deduction(self.rule, (self.name,), because, tuple(gives))


@dataclass(frozen=True)
class Cases:
    """Each cell's facts, one for each symbol, and the choices of them that pass the test."""

    rule: str
    name: str
    choices: tuple[tuple[Fact, ...], ...]
    passing: tuple[tuple[Fact, ...], ...]

    def findings(self, known: set[Fact]) -> Iterator[Finding]:
        left = [case for case in self.passing if known.isdisjoint(map(opposite, case))]
        if not left:
            yield Conflict(broken(self.rule), (self.name,), self._because(known))
            return
        possible = {fact for case in left for fact in case}
        gives: list[Fact] = []
        for facts in self.choices:
            alive = [fact for fact in facts if fact in possible]
            gives += alive if len(alive) == 1 else [opposite(f) for f in facts if f not in alive]
        if fresh := tuple([fact for fact in gives if fact not in known]):
            yield Deduction(self.rule, (self.name,), self._because(known), fresh)

    def _because(self, known: set[Fact]) -> tuple[Fact, ...]:
        because: list[Fact] = []
        for facts in self.choices:
            held = [fact for fact in facts if fact in known]
            because += held or [opposite(fact) for fact in facts if opposite(fact) in known]
        return tuple(because)


class Network:
    """A board's constraints over facts, found by rule and cell."""

    def __init__(self, board: Board) -> None:
        self.all: list[Tally | Cases] = []
        self.near: dict[tuple[str, Cell | None], list[Tally | Cases]] = defaultdict(list)
        self.zones: dict[Cell, list[str]] = defaultdict(list)
        for cell, atoms in () if board.is_binary else board.atoms_at.items():
            facts = tuple("+" + atom for atom in atoms)
            self._add(Tally(ONE_SYMBOL, f"{ONE_SYMBOL} {code(cell)}", facts, (1,)), [cell])
        for name, each in board.constraints.items():
            cells = [cell for cell in dict.fromkeys(each.cells) if cell in board.atoms_at]
            if isinstance(each, Count):
                self._add(_tally(board, name, each, cells), cells)
            else:
                self._add(_cases(board, name, each, cells), cells)

    def _add(self, each: Tally | Cases, cells: Sequence[Cell]) -> None:
        self.all.append(each)
        self.near[each.rule, None].append(each)
        for cell in cells:
            self.near[each.rule, cell].append(each)
            self.zones[cell].append(each.name)


network = lru_cache(maxsize=4)(Network)


def _tally(board: Board, name: str, count: Count, cells: Sequence[Cell]) -> Tally:
    given = sum(board.fixed.get(cell) == count.symbol for cell in count.cells)
    allowed = tuple(n - given for n in count.allowed if 0 <= n - given <= len(cells))
    return Tally(count.rule, name, tuple(board.fact(c, count.symbol) for c in cells), allowed)


def _cases(board: Board, name: str, holds: Holds, cells: Sequence[Cell]) -> Cases:
    passing = []
    for symbols in product(board.symbols, repeat=len(cells)):
        chosen = dict(zip(cells, symbols, strict=True))
        if holds.test(*(chosen.get(cell) or board.fixed[cell] for cell in holds.cells)):
            passing.append(tuple(map(board.fact, cells, symbols)))
    choices = tuple(tuple(board.fact(cell, symbol) for symbol in board.symbols) for cell in cells)
    return Cases(holds.rule, name, choices, tuple(passing))


class CellPosition(Position):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board, self.network = board, network(board)

    def atoms(self) -> Sequence[Atom]:
        return self.board.atoms

    def implied(self, fact: Fact) -> Iterable[Fact]:
        return self.board.implied(fact)

    def is_note(self, fact: Fact) -> bool:
        return self.board.symbol_in(fact) is None

    def zones(self, fact: Fact) -> Iterable[str]:
        return self.network.zones[cell_in(fact)]


def ladder(names: Iterable[str]) -> list[LocalRule[CellPosition]]:
    return [LocalRule(name, partial(_forced, name)) for name in names]


def _forced(rule: str, position: CellPosition, fact: Fact | None) -> Iterator[Finding]:
    for each in position.network.near.get((rule, cell_in(fact) if fact else None), ()):
        yield from each.findings(position.known)
