"""New mazes: rooms joined by a random tree of passages, with more passages to make it easier."""

from collections.abc import Iterator
from random import Random

from tejun.games.maze.board import MOST_GOALS, WORDS, Maze, check_size, maze_from
from tejun.reading import read_size

SHORTEST_SIDE = 3
_EXTRA_PASSAGES_PER_100 = {"easy": 50, "medium": 15, "hard": 0}
_FORKS_PER_100 = 15


def generate(rng: Random, size: str, grade: str, goals: int) -> Maze:
    """The start is top left and one goal bottom right. Other goals fall on random open cells."""
    rows, columns = read_size(size)
    if min(rows, columns) < SHORTEST_SIDE:
        raise WORDS.error("generate-size", least=SHORTEST_SIDE)
    check_size(rows, columns, goals)
    extra = _EXTRA_PASSAGES_PER_100[WORDS.choice("grade", grade, _EXTRA_PASSAGES_PER_100)]
    cells = [["#"] * columns for _ in range(rows)]
    across, down = _lanes(rng, columns), _lanes(rng, rows)
    for one, other in _passages(rng, len(down), len(across), extra):
        (top, left), (bottom, right) = (divmod(room, len(across)) for room in sorted((one, other)))
        for row in cells[down[top] : down[bottom] + 1]:
            row[across[left] : across[right] + 1] = "." * (across[right] - across[left] + 1)
    cells[0][0], cells[-1][-1] = "S", "G"
    maze = maze_from(["".join(row) for row in cells])
    free = [cell for cell in maze.grid.cells() if maze.grid.is_open[cell]][1:-1]
    if not 1 <= goals <= len(free) + 1:
        raise WORDS.error("generate-goals", most=min(len(free) + 1, MOST_GOALS))
    return Maze(maze.grid, maze.at, tuple(sorted([*maze.goals, *rng.sample(free, goals - 1)])))


def _lanes(rng: Random, length: int) -> list[int]:
    """Every other line holds rooms. An even length leaves one wall two cells thick."""
    lanes = range(0, length - 1 + length % 2, 2)
    thick = len(lanes) if length % 2 else rng.randrange(1, len(lanes))
    return [lane + (index >= thick) for index, lane in enumerate(lanes)]


def _passages(rng: Random, rows: int, columns: int, extra: int) -> Iterator[tuple[int, int]]:
    """Dig on from the newest room, or now and then from an older one, which makes a fork."""

    def beside(room: int) -> list[int]:
        row, column = divmod(room, columns)
        around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        return [r * columns + c for r, c in around if 0 <= r < rows and 0 <= c < columns]

    active = [rng.randrange(rows * columns)]
    dug = set(active)
    while active:
        if rng.randrange(100) < _FORKS_PER_100:
            index = rng.randrange(len(active))
            active[index], active[-1] = active[-1], active[index]
        if fresh := [room for room in beside(active[-1]) if room not in dug]:
            yield active[-1], (room := rng.choice(fresh))
            dug.add(room)
            active.append(room)
        else:
            active.pop()
    for room in range(rows * columns):
        if rng.randrange(100) < extra:
            yield room, rng.choice(beside(room))
