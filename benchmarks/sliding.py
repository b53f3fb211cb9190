"""Sliding hints: every 3×3 position, speed beside slidingpuzzle, and Korf's 100 boards."""

from collections import deque
from functools import partial
from statistics import mean, median

import tejun
from benchmarks.harness import command_seconds, data_lines, peak_megabytes, print_table, timed
from tejun.games.sliding.table import table_for

Tiles = tuple[int, ...]


def slides(tiles: Tiles, width: int) -> dict[int, Tiles]:
    """The board after each tile that can slide: above the gap, below, left, right."""
    gap, found = tiles.index(0), {}
    for cell in gap - width, gap + width, gap - 1, gap + 1:
        if 0 <= cell < len(tiles) and (
            cell % width == gap % width or cell // width == gap // width
        ):
            after = list(tiles)
            after[gap], after[cell] = tiles[cell], 0
            found[tiles[cell]] = tuple(after)
    return found


def plain_distances(goal: Tiles, width: int) -> dict[Tiles, int]:
    distances, queue = {goal: 0}, deque([goal])
    while queue:
        for after in slides(tiles := queue.popleft(), width).values():
            if after not in distances:
                distances[after] = distances[tiles] + 1
                queue.append(after)
    return distances


def game_id(tiles: Tiles, width: int) -> str:
    return f"{width}x{len(tiles) // width}:{','.join(map(str, tiles))}"


def is_wrong(tiles: Tiles, width: int, truth: dict[Tiles, int], goal: str = "last") -> bool:
    hint = tejun.hint("sliding", game_id(tiles, width), goal=goal)
    nearer = (tile for tile, after in slides(tiles, width).items() if truth[after] < truth[tiles])
    return (hint["distance"], hint.get("move")) != (truth[tiles], next(nearer, None))


def follow(tiles: Tiles, width: int, goal: str) -> list[Tiles]:
    """The boards at which a hint is asked for, each from its text alone, until the goal."""
    boards = []
    while "move" in (hint := tejun.hint("sliding", game_id(tiles, width), goal=goal)):
        boards.append(tiles)
        tiles = slides(tiles, width)[hint["move"]]
        assert len(boards) < 10_000
    assert [tile for tile in tiles if tile] == list(range(1, len(tiles)))
    return boards


def cold_hint(board: str, goal: str = "last") -> None:
    table_for.cache_clear()
    tejun.hint("sliding", board, goal=goal)


def hint_seconds(board: str) -> float:
    return command_seconds("hint", "sliding", board, "--goal", "first")


def every_position() -> None:
    truth = plain_distances((*range(1, 9), 0), 3)
    row = [len(truth), max(truth.values()), sum(is_wrong(tiles, 3, truth) for tiles in truth)]
    print_table("3×3 hints from every position", ["Positions", "Farthest", "Wrong"], [row])


def beside_the_peer() -> None:
    import slidingpuzzle

    peer, first = [], []
    boards = tejun.generate("sliding", seed=0, size=3, count=100)
    for board in boards:
        theirs = slidingpuzzle.from_iter(3, 3, map(int, board[4:].split(",")))
        peer.append(timed(partial(slidingpuzzle.search, theirs))[1])
        first.append(timed(partial(cold_hint, board))[1])
    later = [timed(partial(tejun.hint, "sliding", board))[1] for board in boards]
    rows = [
        [name, 1000 * median(ours), median(peer) / median(ours), mean(peer) / mean(ours)]
        for name, ours in (("slidingpuzzle", peer), ("First hint", first), ("Later hint", later))
    ]
    header = ["100 shuffled 3×3 boards", "Median (ms)", "Times as fast, medians", "Means"]
    print_table("3×3 speed", header, rows)


def korf() -> None:
    lengths, ratios, starts, asked = [], [], [], []
    for line in data_lines("fifteen-korf100.txt"):
        _, optimal, listed = line.split()
        boards = [
            game_id(each, 4) for each in follow(tuple(map(int, listed.split(","))), 4, "first")
        ]
        lengths.append(len(boards))
        ratios.append(len(boards) / int(optimal))
        starts.append(boards[0])
        asked += boards
    warm = [timed(partial(tejun.hint, "sliding", board, goal="first"))[1] for board in asked]
    rows: list[list[object]] = [
        ["Mean moves", mean(lengths)],
        ["Mean ratio to optimal", mean(ratios)],
        ["Most moves", max(lengths)],
        ["Median hint in one process (ms)", 1000 * median(warm)],
        ["Median hint as its own command (s)", median(map(hint_seconds, asked[::137]))],
        ["Median first hint as its own command (s)", median(map(hint_seconds, starts[::4]))],
    ]
    print_table("Following 4×4 hints on Korf's boards", ["Measure", "Value"], rows)


def growth() -> None:
    rows = []
    for side in 3, 4, 5, 10:
        (board,) = tejun.generate("sliding", seed=0, size=side)
        _, seconds = timed(partial(cold_hint, board))
        rows.append([f"{side}×{side}", seconds, peak_megabytes(partial(cold_hint, board))])
    print_table("A first sliding hint, by size", ["Board", "Seconds", "Peak (MB)"], rows)


def main() -> None:
    for part in every_position, beside_the_peer, korf, growth:
        part()


if __name__ == "__main__":
    main()
