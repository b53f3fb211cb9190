import json

import pytest

BOARD = "..2./301./..3."


def test_a_path_a_pipe_and_the_puzzle_itself_agree(run, tmp_path):
    (tmp_path / "board.txt").write_text(BOARD.replace("/", "\r\n"), "utf-16")
    sources = (tmp_path / "board.txt", "-", BOARD, "--2-/301-/--3-")
    ((status, out, err),) = {
        run("solve", "slitherlink", each, "--json", stdin=BOARD.encode()) for each in sources
    }
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "status": "unique",
        "solution": {"h": ["0110", "1001", "1010", "0101"], "v": ["01010", "10001", "01111"]},
    }


def test_dots_are_cells_and_not_a_folder(run):
    assert "more than one" in run("solve", "slitherlink", "../..")[1]


def test_one_bad_puzzle_does_not_stop_the_rest(run):
    status, out, err = run("solve", "slitherlink", "-", "--json", stdin=b"3./..\n3q/..\n4.4/...")
    assert [json.loads(line)["status"] for line in out.splitlines()] == [
        "multiple",
        "error",
        "none",
    ]
    assert status == 2 and "line 2, column 2" in err


def test_verify_passes_what_explain_wrote_and_names_a_bad_step(run):
    _, trace, _ = run("explain", "slitherlink", BOARD, "--json")
    damaged = json.loads(trace)
    damaged["steps"][2]["because"] = []
    assert run("verify", "-", stdin=trace.encode() * 2)[:2] == (
        0,
        "trace 1: verified\ntrace 2: verified\n",
    )
    status, _, err = run("verify", "-", stdin=(trace + json.dumps(damaged, indent=1)).encode())
    assert status == 1 and "trace 2: step 3:" in err


@pytest.mark.parametrize(
    "data", [b"", b"{", b"[]", b"7", b'{"a": 1}', b"[" * 99999, b"\x00\xff\x00"]
)
def test_verify_refuses_what_is_not_a_trace(run, data):
    status, out, err = run("verify", "-", stdin=data)
    assert (status, out) == (2, "") and err.startswith("tejun: ")


def test_text_is_in_the_language_asked_for(run):
    assert "1. The 0 in row 2, column 2" in run("explain", "slitherlink", BOARD)[1]
    assert "1. 2行2列の0" in run("explain", "slitherlink", BOARD, "--lang", "ja")[1]


def test_hints_start_from_the_state(run):
    _, out, _ = run("hint", "slitherlink", BOARD, "--state", "-h1,2", "--level", 2, "--json")
    assert (json.loads(out)["status"], json.loads(out)["where"]) == ("mistake", "h1,2")


def test_solve_reads_what_generate_prints(run):
    _, puzzles, _ = run("generate", "slitherlink", "--seed", 3, "--size", 4, "--count", 2)
    assert (
        run("solve", "slitherlink", "-", "--json", stdin=puzzles.encode())[1].count("unique") == 2
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["solve", "slitherlink", "missing.txt"], "no such file"),
        (["solve", "slitherlink", ""], "no puzzle"),
        (["solve", "go", "33"], "invalid choice"),
        (["hint", "slitherlink", "33", "--level", "5"], "invalid choice"),
        (["solve", "slitherlink", "33", "--max-nodes", "0"], "at least 1"),
        (["verify", "missing.json"], "missing.json"),
        ([], "COMMAND"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(run, words, said):
    status, _, err = run(*words)
    assert status == 2 and said in err
