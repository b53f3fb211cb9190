"""What keeps a reader from waiting: several cores, streamed steps, and hints that stop early."""

import json
import re

import pytest

import tejun
from tejun import catalog, widget
from tejun.kinds.kind import Request
from tejun.logic import hint, streaming
from tejun.proof.check import check_steps
from tejun_site.commands.terminal import read_input
from tests.site.authors import TEJUN, run

HARD = [("slitherlink", "expert"), ("masyu", "hard"), ("kojun", "probe"), ("akari", "hard")]


def test_any_number_of_jobs_gives_the_same_output_in_the_same_order(tmp_path):
    def both(*command, **options):
        one, many = (run(tmp_path, *TEJUN, *command, "--jobs", n, **options) for n in "13")
        assert one.stdout == many.stdout
        return one.stdout

    puzzles = both("generate", "sudoku", "--seed", "1", "--count", "7", "--grade", "easy").split()
    assert puzzles == tejun.generate("sudoku", seed=1, count=7, grade="easy")
    (tmp_path / "many.txt").write_text("\n".join([*puzzles[:3], "1" * 80 + "z", *puzzles[3:]]))
    lines = both("explain", "sudoku", "many.txt", "--json", status=2).splitlines()
    assert ['"error"' in line for line in lines] == [n == 3 for n in range(8)]


def test_a_failure_in_a_worker_is_told_as_usual(tmp_path):
    command = "generate", "akari", "--seed", "1", "--count", "3", "--grade", "nope", "--jobs", "2"
    assert "easy, medium, hard" in run(tmp_path, *TEJUN, *command, status=2).stderr


@pytest.mark.parametrize(("name", "grade"), HARD)
def test_streamed_steps_and_the_rest_make_one_proof(monkeypatch, name, grade):
    monkeypatch.setattr(streaming, "_NODES_BEFORE_STREAMING", 0)
    kind, parts, shown = catalog.find(name), [], []
    board = kind.read(tejun.generate(name, seed=3, grade=grade)[0])
    stream = streaming.Stream(kind, board, lambda steps, _: shown.extend(steps))
    steps = kind.explanation(board, Request(watcher=stream)).steps
    assert 0 < len(shown) < len(steps)
    check_steps(kind.spec(board), [*shown, *stream.rest(steps)])
    rest = kind.explain(board, Request(stream=parts.append)).text()
    numbers = re.findall(r"(?m)^(\d+)\. ", "\n".join([*parts, rest]))
    assert parts
    assert [int(n) for n in numbers] == list(range(1, len(shown) + len(stream.rest(steps)) + 1))


@pytest.mark.parametrize(("name", "grade"), [*HARD, ("sudoku", "hard")])
def test_a_hint_that_need_not_count_stops_early(monkeypatch, name, grade):
    monkeypatch.setattr(hint, "_NODES_TO_LOOK_AHEAD", 0)
    kind = catalog.find(name)
    board = kind.read(tejun.generate(name, seed=3, grade=grade)[0])
    quick, whole = (kind.hinter(board, [], Request(is_brief=b)) for b in (True, False))
    assert quick.left is None
    assert whole.left == len(whole.path) > len(quick.ahead)
    assert quick.next_steps[-1].rule == whole.next_steps[-1].rule
    assert "Look at" in quick.answer(2).text()
    assert quick.path == whole.path


def test_a_grid_that_ends_like_a_file_name_is_a_puzzle():
    assert read_input("..o..o/x...../o.o.xo") == "..o..o/x...../o.o.xo"


def test_the_page_is_sent_the_steps_so_far(monkeypatch):
    monkeypatch.setattr(streaming, "_NODES_BEFORE_STREAMING", 0)
    state, parts = {"text": tejun.generate("akari", seed=3, grade="hard")[0]}, []
    call = {"kind": "akari", "widget": "explain", "lang": "ja", "state": state}
    text = json.dumps(call | {"event": {"do": "explain"}})
    assert widget.handle(text, None, parts.append) == widget.handle(text)
    assert re.match(r'<p>.*?</p><ol start="1"><li>', parts[0])
