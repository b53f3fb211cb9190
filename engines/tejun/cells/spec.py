"""The author's constraints as the checker reads them. Nothing here is shared with the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from tejun.author.puzzle import Cell, Count, Holds
from tejun.cells.board import ONE_SYMBOL, Board, code
from tejun.proof import constraints
from tejun.proof.check import RuleForm, Spec
from tejun.proof.constraints import Constraint, Values
from tejun.proof.trace import Atom, Fact


@dataclass(frozen=True)
class _Passes:
    board: Board
    holds: Holds
    atoms: tuple[Atom, ...] = ()
    """None, since `broken` itself tries every way to fill the cells."""

    def broken(self, values: Values) -> bool:
        cells = list(dict.fromkeys(self.holds.cells))
        ways = product(*(self._possible(cell, values) for cell in cells))
        fillings = (dict(zip(cells, way, strict=True)) for way in ways)
        return not any(self.holds.test(*map(each.get, self.holds.cells)) for each in fillings)

    def _possible(self, cell: Cell, values: Values) -> Sequence[str]:
        board = self.board
        if cell in board.fixed:
            return board.fixed[cell]
        states = [values.get(atom) for atom in board.atoms_at[cell]]
        if board.is_binary:
            states.append(None if states[0] is None else not states[0])
        pairs = list(zip(board.symbols, states, strict=True))
        return [s for s, state in pairs if state] or [s for s, state in pairs if state is None]


class CellSpec(Spec):
    def __init__(self, board: Board) -> None:
        self._board = board
        rules = (ONE_SYMBOL, *board.puzzle.rules)
        self.allowances = {name: {rule: 1} for rule in rules for name in (rule, f"{rule}-broken")}
        self.forms = {rule: RuleForm() for rule in rules}
        self.forms |= {f"{rule}-broken": RuleForm(gives=()) for rule in rules}
        self._single: dict[str, Constraint] = {
            f"{ONE_SYMBOL} {code(cell)}": constraints.Count(atoms, (1,))
            for cell, atoms in board.atoms_at.items()
            if not board.is_binary
        }

    def atoms(self) -> Sequence[Atom]:
        return self._board.atoms

    def constraint(self, name: str) -> Constraint | None:
        stated = self._board.constraints.get(name)
        if isinstance(stated, Count):
            return self._count(stated)
        return _Passes(self._board, stated) if stated else self._single.get(name)

    def rules_of_the_puzzle(self) -> Iterable[str]:
        return [*self._single, *self._board.constraints]

    def implied(self, fact: Fact) -> Iterable[Fact]:
        return self._board.implied(fact) if fact[1:] in self._board.atom_set else ()

    def _count(self, stated: Count) -> Constraint:
        board = self._board
        facts = [board.fact(cell, stated.symbol) for cell in stated.cells if cell in board.atoms_at]
        given = [board.fixed.get(cell) for cell in stated.cells].count(stated.symbol)
        allowed = [count - given for count in stated.allowed]
        if board.is_binary and stated.symbol == board.symbols[1]:
            allowed = [len(facts) - count for count in allowed]
        return constraints.Count(tuple(fact[1:] for fact in facts), tuple(allowed))
