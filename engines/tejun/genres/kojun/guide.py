"""Choosing the assumptions to try. The fast ladder points at them, and is never the reason."""

from collections.abc import Collection

from tejun.genres.kojun.fixpoint import Propagator
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.shape import bit
from tejun.genres.kojun.solver import Search
from tejun.proof.trace import Fact
from tejun.reason.driver import Driver, Guide


class ProbeGuide(Guide):
    """Suspects the candidates that a probe refutes; only if there are none, all the false ones."""

    def __init__(self, plain: Guide, known: KojunPosition, rungs: Collection[str]) -> None:
        super().__init__(plain.solutions, plain.solve_with)
        self._known = known
        self._rules = Propagator(known.shape, rungs, known.budget)
        self._probed: list[int] = []
        self._refutable: set[Fact] = set()

    def is_suspect(self, fact: Fact) -> bool:
        if fact[0] == "-" or not super().is_suspect(fact):
            return False
        if self._probed != self._known.left:
            self._probed = self._known.left.copy()
            false = filter(super().is_suspect, ("+" + atom for atom in self._known.open_atoms()))
            self._refutable = set(filter(self._fails, false))
        return fact in self._refutable or not self._refutable

    def _fails(self, fact: Fact) -> bool:
        cell, number = self._known.board.locate(fact)
        trial = self._known.left.copy()
        trial[cell] = bit(number)
        return not self._rules.spread(trial, [cell])


def place_forced_numbers(driver: Driver[KojunPosition], max_depth: int) -> None:
    """On an ambiguous board, assume only while some empty cell is the same in all solutions."""
    known, board = driver.position, driver.position.board
    guide, driver.guide = driver.guide, Guide()
    driver.run(0)
    if not max_depth:
        return
    witnesses = Search(board.shape, driver.budget).witnesses(known.left)
    solutions = [frozenset(board.atoms_of(each)) for each in witnesses]
    guide.solutions, guide.solve_with = solutions, None
    driver.guide = guide
    for atom in sorted(frozenset.intersection(*solutions), key=board.locate):
        if known.is_open(atom):
            driver.run(max_depth, until="+" + atom)
