"""The ways to shade a room by itself, which a solver of Heyawake knows by heart."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from tejun.author import Area, Board, Fact, OneOf, closed_chain, shaded, unshaded

_MOST_WAYS = 200
_MOST_TRIES = 5_000


class Fillings(OneOf):
    """No two cells touch or cut the board. A room with too many ways to list says nothing."""

    def __init__(self, rule: str, board: Board, room: Area, n: int) -> None:
        self.rule, self.words = rule, {"room": room[0], "number": n}
        self.facts = (*map(shaded, room), *map(unshaded, room))
        self._problem = board.rows, board.columns, room, n

    @cached_property
    def ways(self) -> list[tuple[Fact, ...]]:  # type: ignore[override]
        return _ways(*self._problem)


@lru_cache(maxsize=256)
def _ways(rows: int, columns: int, room: Area, n: int) -> list[tuple[Fact, ...]]:
    board, tries = Board(rows, columns), _MOST_TRIES

    def extend(chosen: set[Fact], free: Area) -> Iterator[set[Fact]]:
        nonlocal tries
        if len(chosen) == n:
            yield chosen
            return
        for index, cell in enumerate(free[: max(0, len(free) + len(chosen) + 1 - n)]):
            if (tries := tries - 1) < 0:
                return
            if not closed_chain(board, chosen, cell):
                beside = board.neighbours(cell)
                rest = tuple(other for other in free[index + 1 :] if other not in beside)
                yield from extend(chosen | {shaded(cell)}, rest)

    found = []
    for chosen in extend(set(), room):
        found.append(tuple(shaded(c) if shaded(c) in chosen else unshaded(c) for c in room))
        if len(found) > _MOST_WAYS:
            return [()]
    return found if tries >= 0 else [()]
