"""Impartial games: Nim, Grundy values, sums and periods."""

from collections.abc import Callable, Iterable
from typing import Any


def table(
    rule: str | Callable[..., Iterable[Any]], *, upto: int, max_nodes: int | None = None
) -> dict[str, Any]:
    """The Grundy values of one heap, from 0 to `upto`, and their period if one is proved.

    `rule` is a name such as `take:1,3,4`, or a function from a heap to what one move may leave.
    A function of two heaps gives rows of values.
    """
    from tejun.games.nim.tables import table_record  # `import tejun` stays quick.

    return table_record(rule, upto, max_nodes)
