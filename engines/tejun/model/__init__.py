"""One model for grid puzzles: from a declaration to its solver, steps, checker and pictures."""

from tejun.base.words import Words

WORDS = Words("tejun.model")
