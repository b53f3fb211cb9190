"""Maze hints against a search over whole states, and the time and memory for large mazes."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import combinations

import tejun
from benchmarks.harness import peak_megabytes, print_table, timed
from tejun.games.maze.distances import distance_map

Cell = tuple[int, int]
State = tuple[Cell, frozenset[Cell]]
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def cells_of(maze: str) -> dict[Cell, str]:
    rows = enumerate(maze.split("/"))
    return {(r, c): sign for r, row in rows for c, sign in enumerate(row) if sign != "#"}


def plain_search(maze: str) -> int | None:
    """Breadth first from the start, over the cell and the goals still to visit."""
    cells = cells_of(maze)
    start = next(cell for cell, sign in cells.items() if sign == "S")
    first = start, frozenset(cell for cell, sign in cells.items() if sign == "G")
    moves, queue = {first: 0}, deque([first])
    while queue:
        (r, c), left = state = queue.popleft()
        if not left:
            return moves[state]
        for down, right in STEPS.values():
            cell = r + down, c + right
            after = cell, left - {cell} if cell in left else left
            if cell in cells and after not in moves:
                moves[after] = moves[state] + 1
                queue.append(after)
    return None


def drawn(maze: str, state: State) -> str:
    signs = dict.fromkeys(cells_of(maze), ".") | dict.fromkeys(state[1], "G") | {state[0]: "S"}
    rows = enumerate(maze.split("/"))
    return "/".join("".join(signs.get((r, c), "#") for c in range(len(row))) for r, row in rows)


def disagreements(maze: str) -> Iterator[bool]:
    """For every cell and set of goals: whether the distance or the move is not the plain one."""
    cells = cells_of(maze)
    goals = [cell for cell, sign in cells.items() if sign == "G"]
    sets = [frozenset(some) for n in range(len(goals) + 1) for some in combinations(goals, n)]
    states = [(cell, left) for left in sets for cell in cells if cell not in left]
    truth = {state: plain_search(drawn(maze, state)) for state in states}
    for ((r, c), left), distance in truth.items():
        if not left:
            continue
        beside = {way: (r + down, c + right) for way, (down, right) in STEPS.items()}
        after = {way: truth.get((cell, left - {cell})) for way, cell in beside.items()}
        best = next((way for way in STEPS if distance and after[way] == distance - 1), None)
        hint = tejun.hint("maze", drawn(maze, ((r, c), left)))
        yield (hint.get("distance"), hint.get("move")) != (distance, best)


def large_mazes(side: int) -> dict[str, str]:
    rows = ["." * side if r % 2 == 0 else "#" * (side - 1) + "." for r in range(side)]
    winding = "/".join(row[::-1] if r % 4 == 3 else row for r, row in enumerate(rows))
    last = winding.rindex(".")
    return {
        "generated": tejun.generate("maze", seed=1, size=side, grade="hard")[0],
        "no walls": "S" + "/".join(["." * side] * side)[1:-1] + "G",
        "one corridor": f"S{winding[1:last]}G{winding[last + 1 :]}",
    }


def cold_hint(maze: str, level: int) -> int:
    distance_map.cache_clear()
    return int(tejun.hint("maze", maze, level=level)["distance"])


def main() -> None:
    rows: list[list[object]] = []
    for goals in 1, 2, 3:
        mazes = tejun.generate("maze", seed=0, size="11x9", count=30, goals=str(goals))
        wrong = [each for maze in mazes for each in disagreements(maze)]
        rows.append([goals, len(mazes), len(wrong), sum(wrong)])
    print_table("Maze hints from every position", ["Goals", "Mazes", "Positions", "Wrong"], rows)
    rows = []
    for side in 316, 1000:
        for name, maze in large_mazes(side).items():
            distance, first = timed(partial(cold_hint, maze, 3))
            _, whole = timed(partial(cold_hint, maze, 4))
            plain, plain_time = timed(partial(plain_search, maze))
            assert plain == distance
            rows.append([f"{side}×{side}, {name}", distance, first, whole, plain_time / first])
    header = ["Maze", "Moves", "Level 3 (s)", "Level 4 (s)", "Times as fast as a plain search"]
    print_table("Large mazes, with the reading and the map", header, rows)
    maze = large_mazes(1000)["generated"]
    peak = peak_megabytes(lambda: cold_hint(maze, 4))
    print_table("Maze memory", ["Maze", "Peak (MB)"], [["1000×1000, generated, level 4", peak]])


if __name__ == "__main__":
    main()
