"""What solving a logic puzzle comes to."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tejun.proof.trace import Atom, Conflict, Step

Solution: TypeAlias = frozenset[Atom]
"""The atoms that are true."""


class Explanation(NamedTuple):
    status: str
    solutions: Sequence[Solution]
    steps: tuple[Step, ...] = ()
    conflict: Conflict | None = None
