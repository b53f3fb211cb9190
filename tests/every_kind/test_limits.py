"""Past a limit, input is refused before any work. Below it, work is counted and so ends."""

import json
import os
import signal
import subprocess
import sys

import pytest

import tejun
from tejun import InputError, catalog
from tejun.games.maze.board import LONGEST_SIDE as MAZE_SIDE
from tejun.games.nim.terms import MAX_HEAP, MAX_HEAPS
from tejun.games.sliding.board import LONGEST_SIDE as SLIDING_SIDE
from tejun.genres.kojun.board import MAX_REGION
from tejun.genres.kojun.board import MAX_SIDE as KOJUN_SIDE
from tejun.genres.slitherlink.board import MAX_SIDE as LOOP_SIDE
from tejun.kinds.kind import Request
from tejun.reading import MAX_BYTES
from tests.every_kind.samples import KINDS, SAMPLES

NODES = 6_000


def grid(side, cells=None, empty="."):
    cells = cells or {}
    rows = (" ".join(cells.get((r, c), empty) for c in range(side)) for r in range(side))
    return "\n".join(rows)


def kojun(side, height, width, givens=None):
    places = [(r, c) for r in range(side) for c in range(side)]
    regions = {(r, c): str(r // height * 100 + c // width) for r, c in places}
    return f"{side} {side}\n{grid(side, givens, '-')}\n{grid(side, regions)}"


def tiles(side, *first):
    rest = [tile for tile in range(1, side * side) if tile not in first]
    return f"{side}x{side}:" + ",".join(map(str, [*first, *rest, 0]))


def maze(side, walls=()):
    return grid(side, {(0, 0): "S", (side - 1, side - 1): "G"} | dict.fromkeys(walls, "#"))


PAST_A_LIMIT = [
    ("slitherlink", lambda: grid(LOOP_SIDE + 1), LOOP_SIDE),
    ("slitherlink", lambda: "slither/999999999/999999999/", LOOP_SIDE),
    ("slitherlink", lambda: "99999x99999t0:z", LOOP_SIDE),
    ("sudoku", lambda: "sudoku/999999999/999999999/", 9),
    ("kojun", lambda: kojun(KOJUN_SIDE + 1, 1, 3), KOJUN_SIDE),
    ("kojun", lambda: kojun(11, 11, 11), MAX_REGION),
    ("kojun", lambda: "pzprv3/cojun/999999999/999999999", KOJUN_SIDE),
    ("nim", lambda: "1 " * (MAX_HEAPS + 1), MAX_HEAPS),
    ("nim", lambda: str(MAX_HEAP + 1), 100),
    ("nim", lambda: "9^999999999", 100),
    ("maze", lambda: "S" + "." * MAZE_SIDE + "G", MAZE_SIDE),
    ("sliding", lambda: tiles(SLIDING_SIDE + 1), SLIDING_SIDE),
    ("sliding", lambda: "99999x99999:1,0", SLIDING_SIDE),
    ("chess", lambda: "Nf3 Nf6 Ng1 Ng8 " * 501, 2000),
]
AWKWARD = {
    "slitherlink": {
        "empty": (grid(7), "multiple"),
        "many": (grid(7, {(1, 1): "3", (3, 3): "0"}), "multiple"),
        "contradictory": (grid(7, {(1, 1): "4", (5, 5): "3"}), "none"),
        "large, empty": (grid(LOOP_SIDE // 2), "multiple"),
        "largest, contradictory": (grid(LOOP_SIDE, {(1, 1): "4", (50, 50): "3"}), "none"),
    },
    "sudoku": {
        "empty": ("." * 81, "multiple"),
        "many": ("123456789" + "." * 72, "multiple"),
        "contradictory": ("12345678." + "." * 8 + "9" + "." * 63, "none"),
    },
    "kojun": {
        "empty": (kojun(6, 2, 3), "multiple"),
        "contradictory": (kojun(6, 2, 3, {(1, 0): "6"}), "none"),
        "largest, empty": (kojun(KOJUN_SIDE, 2, 5), "undecided"),
        "largest, contradictory": (kojun(KOJUN_SIDE, 5, 1), "none"),
    },
    "nim": {
        "empty": ("0 0 0", "loss"),
        "largest": (f"{MAX_HEAP} " * (MAX_HEAPS // 10 - 1), "win"),
    },
    "maze": {
        "empty": (maze(101), "solvable"),
        "contradictory": (maze(101, [(0, 1), (1, 0)]), "unsolvable"),
    },
    "sliding": {
        "largest, solved": (tiles(SLIDING_SIDE), "solved"),
        "largest": (tiles(SLIDING_SIDE, 2, 3, 1), "solvable"),
        "largest, contradictory": (tiles(SLIDING_SIDE, 2, 1), "unsolvable"),
    },
    "othello": {"empty": ("start", "playing"), "full": ("X" * 64 + " O", "over")},
    "chess": {
        "empty": ("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "over"),
        "many": ("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1", "playing"),
    },
}


@pytest.mark.parametrize(("name", "text", "limit"), PAST_A_LIMIT)
def test_the_reader_refuses_what_is_past_a_limit_and_names_it(name, text, limit):
    with pytest.raises(InputError, match=rf"\b({limit}|{limit:,})\b"):
        catalog.find(name).read(text())


@pytest.mark.parametrize("name", KINDS)
def test_too_much_text_is_refused(name):
    with pytest.raises(InputError, match="20 MB"):
        tejun.solve(name, " " * (MAX_BYTES + 1))


@pytest.mark.parametrize(("words", "megabytes"), [(["solve", "sudoku"], 20), (["verify"], 500)])
def test_too_large_a_file_is_refused(words, megabytes, run, tmp_path):
    (tmp_path / "large").touch()
    os.truncate(tmp_path / "large", megabytes * 1_000_000 + 1)
    status, _, err = run(*words, tmp_path / "large")
    assert status == 2 and f"{megabytes} MB" in err


@pytest.mark.parametrize("name", KINDS)
def test_one_endless_line_is_refused(name):
    """A pattern that backtracks would take minutes over each of these."""
    for unit in "a", "?aaa", "?a=&", "-", "1,":
        with pytest.raises(InputError):
            catalog.find(name).read(SAMPLES[name].spoilt + "\n" + unit * (100_000 // len(unit)))


@pytest.mark.parametrize(("name", "case"), [(name, c) for name in KINDS for c in AWKWARD[name]])
def test_an_awkward_board_ends_within_its_budget(name, case):
    (text, expected), kind, reports = AWKWARD[name][case], catalog.find(name), []
    request = Request(max_nodes=NODES, progress=lambda _, nodes: reports.append(nodes))
    board = kind.read(text)
    solved, explained = kind.solve(board, request).record, kind.explain(board, request).record
    for record in solved, explained:
        assert record.get("status", record.get("outcome")) == expected
    tejun.verify(explained)
    hint = kind.hint(board, 3, None, request).record
    assert (hint["status"] == "unsolvable") == (expected in ("none", "unsolvable")) or name == "nim"
    if name in ("slitherlink", "sudoku", "kojun", "othello", "chess"):
        assert max(reports, default=0) <= NODES
        assert reports or not case.endswith(", empty")


def test_long_work_shows_progress_and_stops_cleanly_on_ctrl_c():
    start = "import sys, tejun_site.cli as c, tejun_site.commands.terminal as t, signal"
    start += "; signal.signal(signal.SIGINT, signal.default_int_handler)"
    start += "; t._SECONDS_BEFORE_PROGRESS = 0; sys.exit(c.main())"
    puzzles = f"33/..\nslither/{LOOP_SIDE}/{LOOP_SIDE}/"
    words = [sys.executable, "-c", start, "explain", "slitherlink", puzzles, "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as job:
        first = job.stdout.readline()
        assert job.stderr.readline().startswith("working: ")
        job.send_signal(signal.SIGINT)
        out, err = job.communicate()
    assert (job.returncode, err.splitlines()[-1]) == (130, "tejun: stopped")
    assert not out
    assert json.loads(first)["puzzle"] == "33/.."
