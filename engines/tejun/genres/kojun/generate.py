"""New puzzles from the command line's settings."""

import re
from collections import Counter
from random import Random

from tejun.genres.kojun.board import WORDS, Board
from tejun.genres.kojun.fixpoint import RUNGS
from tejun.genres.kojun.setter import attempts
from tejun.genres.kojun.shape import random_shape
from tejun.kinds.kind import Request
from tejun.reading import read_size

LARGEST_SIDE = 20
LARGEST_REGION = 16
_CELLS_IN_ALL = 600_000
"""Shapes are drawn until they add up to this, so every size gives up after about the same time."""
_MOST_SHAPES = 20_000
_MOST_UNDECIDED = 5


def generate(rng: Random, size: str, wanted: str, request: Request) -> Board:
    rows, columns = read_size(size)
    if min(rows, columns) < 1 or max(rows, columns) > LARGEST_SIDE:
        raise WORDS.error("generate-size", most=LARGEST_SIDE)
    WORDS.choice("grade", wanted, RUNGS)
    sizes = read_sizes(str(request.options.get("sizes", "4-7")))
    vbias = read_vbias(str(request.options.get("vbias", "0.5")))
    if sizes[1] == 1 and rows * columns > 1:
        raise WORDS.error("all-ones")
    most = min(_MOST_SHAPES, _CELLS_IN_ALL // (rows * columns))
    shapes = (random_shape(rng, rows, columns, sizes, vbias) for _ in range(most))
    tally: Counter[str] = Counter()
    for outcome, shape, givens in attempts(shapes, rng, wanted):
        if outcome == "found":
            return Board(shape, givens)
        tally[outcome] += 1
        if request.progress:
            request.progress(None, tally.total())
        if tally["undecided"] == _MOST_UNDECIDED or tally["other-grade"] > most // 4:
            break
    if tally["unfillable"] == tally.total():
        raise WORDS.error("none-fillable", n=tally.total())
    counts = {"fillable": tally["other-grade"], "undecided": tally["undecided"]}
    raise WORDS.error("no-such-grade", None, None, grade=wanted, n=tally.total(), **counts)


def read_sizes(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:[-–,:]|\.\.)\s*([0-9]{1,3}))?", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= LARGEST_REGION:
        raise WORDS.error("bad-sizes", text=text[:20], most=LARGEST_REGION)
    return int(found[1]), int(found[2] or found[1])


def read_vbias(text: str) -> float:
    if not re.fullmatch(r"[01]|0?\.[0-9]{1,17}|1\.0*", text.strip()):
        raise WORDS.error("bad-vbias", text=text[:20])
    return float(text)
