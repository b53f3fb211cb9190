"""New boards: a fair shuffle, or for the easier grades a short walk from the goal."""

from random import Random

from tejun.games.sliding.board import GAP, WORDS, Board, check_size, goal_tiles
from tejun.reading import read_size

GRADES = ("easy", "medium", "hard")
_MOVES_PER_CELL = {"easy": 1, "medium": 2}


def generate(rng: Random, size: str, grade: str, goal: str) -> Board:
    rows, columns = read_size(size)
    check_size(rows, columns)
    WORDS.choice("grade", grade, GRADES)
    board = solved = Board(rows, columns, goal_tiles(rows * columns, goal), goal)
    while board.is_solved or not board.parity.is_even:
        if grade == "hard":
            board = solved.with_tiles(tuple(rng.sample(solved.tiles, len(solved.tiles))))
        else:
            board = scrambled(solved, rng, _MOVES_PER_CELL[grade] * len(solved.tiles))
    return board


def scrambled(board: Board, rng: Random, moves: int) -> Board:
    """Random slides, none of which undoes the one before."""
    last = GAP
    for _ in range(moves):
        last = rng.choice([tile for tile in board.movable() if tile != last])
        board = board.slide(last)
    return board
