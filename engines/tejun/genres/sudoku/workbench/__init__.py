"""The Sudoku workbench: a board to play on, with the tools of a desktop program."""

from tejun.base.words import Words

WORDS = Words("tejun.genres.sudoku.workbench")
