"""The bank of puzzles to play."""

from collections.abc import Iterator
from random import Random

from tejun.genres.kojun.setter import attempts
from tejun.genres.kojun.shape import Shape, random_shape


def shelf(_: Random, size: int, grade: str, count: int) -> dict[str, list[str]]:
    """What `tejun generate kojun --seed bank-GRADE` gives for this size and grade."""
    return {"puzzles": [_puzzle(Random(f"bank-{grade}/{n}"), size, grade) for n in range(count)]}


def _puzzle(rng: Random, size: int, grade: str) -> str:
    def shapes() -> Iterator[Shape]:
        while True:
            yield random_shape(rng, size, size)

    _, shape, givens = next(each for each in attempts(shapes(), rng, grade) if each[0] == "found")
    cells = [*givens, *shape.region_of]
    rows = (" ".join(map(str, cells[at : at + size])) for at in range(0, len(cells), size))
    return "/".join([f"{size} {size}", *rows])
