"""The trials of the study. Each takes its own seeded generator, and returns what it measured."""

from itertools import islice
from random import Random

from tejun.base.budget import Budget
from tejun.genres.kojun.census import count_solutions
from tejun.genres.kojun.fixpoint import BEYOND, RUNGS, Propagator, climb, grade, up_to
from tejun.genres.kojun.setter import NODES_PER_SEARCH, minimal_givens, random_filling
from tejun.genres.kojun.shape import Numbers, Shape, decided, random_shape
from tejun.genres.kojun.solver import Search
from tejun.genres.kojun.swap import find_swap

Measures = dict[str, object]


def bare_ladder(rng: Random, size: int) -> Measures:
    """The cells that each rung decides with no givens, and those that all fillings agree on."""
    shape = random_shape(rng, size, size)
    fillings = list(Search(shape, Budget(NODES_PER_SEARCH)).witnesses(shape.candidates()))
    if not fillings:
        return {"fillable": False}
    rungs = {rung: _count(numbers or ()) for rung, numbers in climb(shape, None, Budget())}
    forced = sum(len(set(numbers)) == 1 for numbers in zip(*fillings, strict=True))
    return {"fillable": True, **rungs, "forced": forced}


def dials(rng: Random, sizes: tuple[int, int] = (4, 7), vbias: float = 0.5) -> Measures:
    """One 8×8 partition: whether it can be filled, and what `order` decides if so."""
    shape = random_shape(rng, 8, 8, sizes, vbias)
    columns = [stacks[0] for stacks in shape.stacks if len(stacks) == 1]
    feet = {stack[-1] for stack in columns}
    measures: Measures = {
        "fillable": bool(random_filling(shape, rng)),
        "region": round(64 / len(shape.regions), 3),
        "in_columns": sum(map(len, columns)),
    }
    if not measures["fillable"]:
        return measures | {"level_feet": any(f + 1 in feet and (f + 1) % 8 for f in feet)}
    candidates = shape.candidates()
    Propagator(shape, up_to("order")).settle(candidates)
    return measures | {"order": _count(decided(candidates))}


def chosen_givens(rng: Random, vbias: float) -> Measures:
    shape, solution = _filled(rng, 6, vbias=vbias)
    return {"givens": _count(minimal_givens("region", shape, solution, rng))}


def random_givens(rng: Random, size: int, percent: int) -> Measures:
    shape, solution = _filled(rng, size)
    return {"unique": len(_two_solutions(shape, _revealed(rng, solution, percent))) == 1}


def ablation(rng: Random) -> Measures:
    """A bare 10×10, with each rung left out in turn."""
    shape, _ = _filled(rng, 10)
    ends, measures = {}, Measures()
    for left_out in "none", *RUNGS:
        rules = Propagator(shape, [rung for rung in RUNGS if rung != left_out])
        ends[left_out] = shape.candidates()
        rules.settle(ends[left_out])
        measures[f"changed_{left_out}"] = ends[left_out] != ends["none"]
        measures[f"work_{left_out}"] = rules.work
    return measures


def census(rng: Random, size: int) -> Measures:
    """Most boards that can be filled show part of a filling. The rest get arbitrary givens."""
    shape = random_shape(rng, size, size, (3, 6))
    filling = random_filling(shape, rng) if rng.random() < 0.75 else None
    if filling:
        givens = _revealed(rng, filling, rng.randint(25, 60))
    else:
        givens = _revealed(rng, tuple(rng.randint(1, each) for each in shape.sizes), 20)
    return _both_counts(shape, givens)


def lone_region(_: Random, rows: int, columns: int) -> Measures:
    return _both_counts(Shape(rows, columns, (0,) * (rows * columns)), (0,) * (rows * columns))


def swap(rng: Random, size: int) -> Measures:
    """Whether the first solution found has a swap, on boards with 20% to 70% revealed."""
    shape, solution = _filled(rng, size)
    givens = _revealed(rng, solution, rng.randint(20, 70))
    first, *others = _two_solutions(shape, givens)
    return {"ambiguous" if others else "unique": bool(find_swap(shape, givens, first))}


def beyond_probe(rng: Random, size: int, sizes: tuple[int, int], vbias: float) -> Measures:
    """A unique puzzle with no given to spare: the hardest test of `probe` that a shape offers."""
    shape, solution = _filled(rng, size, sizes, vbias)
    found = grade(shape, minimal_givens(None, shape, solution, rng), Budget())
    return {each: found == each for each in ("region", "probe", BEYOND)}


def _filled(
    rng: Random, size: int, sizes: tuple[int, int] = (4, 7), vbias: float = 0.5
) -> tuple[Shape, Numbers]:
    """The first partition that can be filled, with one of its fillings."""
    while True:
        shape = random_shape(rng, size, size, sizes, vbias)
        if solution := random_filling(shape, rng):
            return shape, solution


def _revealed(rng: Random, numbers: Numbers, percent: int) -> Numbers:
    shown = set(rng.sample(range(len(numbers)), (len(numbers) * percent + 50) // 100))
    return tuple(number if cell in shown else 0 for cell, number in enumerate(numbers))


def _two_solutions(shape: Shape, givens: Numbers) -> list[Numbers]:
    search = Search(shape, Budget(NODES_PER_SEARCH))
    return list(islice(search.solutions(shape.candidates(givens)), 2))


def _both_counts(shape: Shape, givens: Numbers) -> Measures:
    starts = range(0, len(givens), shape.columns)
    labels, rows = (
        [each[at : at + shape.columns] for at in starts] for each in (shape.region_of, givens)
    )
    searched = sum(1 for _ in Search(shape, Budget()).solutions(shape.candidates(givens)))
    dealt = count_solutions(labels, rows)
    return {"searched": searched, "dealt": dealt, "agree": searched == dealt}


def _count(numbers: Numbers) -> int:
    return sum(map(bool, numbers))
