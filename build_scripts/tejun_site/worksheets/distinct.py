"""New puzzles of which no two share a solution."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tejun.base.words import Words
from tejun.kinds.kind import Request
from tejun.logic.explanation import Solution
from tejun.logic.kind import LogicKind

WORDS = Words("tejun_site.worksheets")
PATIENCE = 60
"""After this many repeats in a row, the size is taken to have no more solutions to give."""


class Chosen(NamedTuple):
    board: Any
    solution: Solution


def distinct(
    kind: LogicKind[Any, Any], puzzles: Iterable[str], count: int, request: Request
) -> list[Chosen]:
    """Solutions are compared as `solve` prints them, without the atoms that only help to reason."""
    chosen: dict[str, Chosen] = {}
    repeats = 0
    for puzzle in puzzles:
        board = kind.read(puzzle)
        solution = next(kind.solutions(board, (), request.budget()))
        printed = repr(kind.solution_to_json(board, solution))
        repeats = repeats + 1 if printed in chosen else 0
        chosen.setdefault(printed, Chosen(board, solution))
        if len(chosen) == count:
            return list(chosen.values())
        if repeats == PATIENCE:
            break
    raise WORDS.error("too-few", n=len(chosen), count=count, repeats=repeats)
