"""The shortest argument that changes one chosen cell."""

from collections.abc import Iterator
from itertools import islice

from tejun.genres.sudoku.board import node_of
from tejun.genres.sudoku.chains import any_chain
from tejun.genres.sudoku.forcing import forcing_chain
from tejun.genres.sudoku.nested import nested_assumption
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.refute import dynamic_chain
from tejun.genres.sudoku.rules import LADDER, RULE_SETS
from tejun.logic.digits import Cell
from tejun.proof.trace import Conflict, Step, length
from tejun.reason.deduce import offers


def shortest_chain(known: SudokuPosition, cell: Cell) -> Step | None:
    """One step that places or removes a candidate of `cell`; None if all of them are possible.

    Where a single, locked candidates or a subset does it, no chain is needed, and that is the step.
    The position must have a solution. It is left as it was.
    """
    targets = known.grid.members[9 * cell[0] + cell[1] - 10] & known.open
    if not targets:
        return None
    for rule in LADDER:
        for found in offers(known, rule) if rule.name in RULE_SETS["basic"] else ():
            if not isinstance(found, Conflict) and any(node_of(f) & targets for f in found.gives):
                return found
    searches: tuple[Iterator[Step], ...] = (
        any_chain(known, targets),
        any_chain(known, targets, grouped=True),
        forcing_chain(known, targets),
        dynamic_chain(known, targets),
    )
    steps: list[Step] = [step for search in searches for step in islice(search, 1)]
    return min(steps, key=_effort, default=None) or next(nested_assumption(known, targets), None)


def _effort(step: Step) -> int:
    """A refutation's length leaves out its conflict, which is a link like any other."""
    return length(step) + (step.rule == "dynamic-chain")
