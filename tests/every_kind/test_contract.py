"""What a script that calls `tejun` relies on: fields, lines and exit statuses."""

import json
import subprocess
import sys

import pytest

import tejun
from tejun import catalog
from tests.every_kind.samples import KINDS, LOGIC_KINDS, OTHELLO, SAMPLES, SUDOKU

QUICK = ("--max-nodes", 3000)
SMALL_SIZE = dict.fromkeys(KINDS, 4) | {"sudoku": 9, "maze": 9, "chess": 1}
REVEALED = {
    1: {"status", "guarantee"},
    2: {"distance", "score", "where", "technique"},
    3: {"move", "reason"},
    4: {"path"},
}


@pytest.fixture
def ask(run):
    def records(*words, stdin="", exits=0):
        status, out, err = run(*words, "--json", stdin=stdin.encode())
        assert status == exits and err.startswith("tejun: ") == bool(exits), err
        return list(map(json.loads, out.splitlines()))

    return records


@pytest.mark.parametrize("name", KINDS)
def test_every_form_is_taken_as_an_argument(name, ask):
    forms = [SAMPLES[name].grid, *SAMPLES[name].forms]
    first, *others = (ask("solve", name, form, *QUICK) for form in forms)
    assert others == [first] * len(others)


@pytest.mark.parametrize("command", ["solve", "explain", "hint"])
@pytest.mark.parametrize("name", KINDS)
def test_a_bad_puzzle_has_its_line_and_the_rest_go_on(name, command, ask):
    good, bad = SAMPLES[name].forms[0], SAMPLES[name].spoilt
    text = f"{good}\n{bad}\n{good}\n"
    first, error, last = ask(command, name, "-", *QUICK, stdin=text, exits=2)
    assert first == last and "error" not in first
    assert error["status"] == "error" and error["error"].startswith("line 2")


@pytest.mark.parametrize("name", KINDS)
def test_each_level_gives_its_own_fields_and_no_later_ones(name, ask):
    second = {"othello": {"score"}, "chess": {"score"}}.get(name, {"distance"})
    second |= {"where", "technique"} if name in LOGIC_KINDS else set()
    expected = set()
    for level, fields in REVEALED.items():
        expected |= second if level == 2 else fields
        (told,) = ask("hint", name, SAMPLES[name].grid, "--level", level, *QUICK)
        hidden = set().union(*(later for n, later in REVEALED.items() if n > level))
        assert told.keys() >= expected and told.keys().isdisjoint(hidden)
    assert told["status"] == ("playing" if "score" in told else "solvable")
    assert told["guarantee"] in ("optimal", "progress", "checked", "estimate")
    assert ask("hint", name, SAMPLES[name].grid, *QUICK)[0]["move"] == told["move"]


@pytest.mark.parametrize("name", KINDS)
def test_verify_takes_what_explain_wrote(name, ask):
    (trace,) = ask("explain", name, SAMPLES[name].grid, *QUICK)
    assert (trace["format"], trace["kind"]) == (1, name)
    assert ask("explain", name, trace["puzzle"], *QUICK) == [trace]
    assert ask("verify", "-", stdin=json.dumps(trace)) == [{"status": "verified"}]
    pasted = f"```json\n{json.dumps(trace, indent=1)}\n```\n"
    assert ask("verify", "-", "--lang", "ja", stdin=pasted) == [{"status": "verified"}]
    (refusal,) = ask("verify", "-", stdin=json.dumps(trace | {"steps": []}), exits=1)
    assert refusal["status"] == "rejected"


@pytest.mark.parametrize("name", KINDS)
def test_solve_reads_what_generate_prints(name, run, ask):
    words = ("generate", name, "--seed", 1, "--count", 2, "--size", SMALL_SIZE[name])
    status, puzzles, _ = run(*words)
    assert status == 0 and run(*words)[1] == puzzles
    assert name != "sudoku" or [len(line) for line in puzzles.splitlines()] == [81, 81]
    answers = ask("solve", name, "-", *QUICK, stdin=puzzles)
    outcomes = [told.get("status") or told["outcome"] for told in answers]
    assert outcomes in ([good] * 2 for good in ("unique", "solvable", "win", "playing"))


def test_generated_games_are_the_puzzles_that_they_claim_to_be():
    for fen in tejun.generate("chess", seed=1, size=1, count=2):
        assert tejun.solve("chess", fen)["mate"] == 1
    assert tejun.solve("chess", *tejun.generate("chess", seed=1))["mate"] == 2
    for board in tejun.generate("othello", seed=1, size=6, count=3):
        game, position = catalog.find("othello").game, catalog.find("othello").read(board).position
        replies = [game.write(game.play(position, move)) for move in game.legal(position)]
        assert board.count("-") == 6 and len(replies) > 1
        assert sum(tejun.solve("othello", after)["score"] < 0 for after in replies) == 1


@pytest.mark.parametrize("name", KINDS)
def test_each_command_speaks_japanese(name, run):
    for command in "solve", "explain", "hint":
        words = (command, name, SAMPLES[name].grid, *QUICK)
        (status, japanese, _), english = run(*words, "--lang", "ja"), run(*words)[1]
        assert status == 0 and "。" in japanese and "。" not in english


@pytest.mark.parametrize("nodes", [1, 40])
@pytest.mark.parametrize("name", KINDS)
def test_a_tiny_budget_gives_an_answer_or_a_message(name, nodes, run):
    puzzle = SAMPLES[name].grid
    commands = [("solve", puzzle), ("explain", puzzle), ("hint", puzzle, "--level", 4)]
    commands += [
        ("explain", puzzle, "--markdown"),
        ("generate", "--seed=1", "--size", SMALL_SIZE[name]),
    ]
    if name == "slitherlink":
        commands.append(("solve", "..../..../....", "--tree"))
    for command, *words in commands:
        status, out, err = run(command, name, *words, "--max-nodes", nodes)
        assert (status == 0 and out) or (status == 2 and "--max-nodes" in err), command


@pytest.mark.parametrize(
    "words",
    [
        ("solve", "sudoku", "missing.txt"),
        ("solve", "sudoku", "FOLDER"),
        ("solve", "sudoku", "PICTURE"),
        ("solve", "sudoku", ""),
        ("solve", "nim", "1 2", "--rule", "chess"),
        ("hint", "sudoku", SUDOKU, "--state", "missing.txt"),
        ("hint", "sudoku", SUDOKU, "--state", "+r0c0=1"),
        ("hint", "sudoku", "-", "--state", "-"),
        ("generate", "sudoku", "--seed", 1, "--grade", "nice"),
        ("table", "take:0", "--upto", 5),
        ("table", "nim", "--upto", "many"),
        ("verify", "missing.json"),
        ("verify", "PICTURE"),
        ("verify", "EMPTY"),
    ],
)
def test_bad_input_is_one_json_error(words, ask, tmp_path):
    (tmp_path / "FOLDER").mkdir()
    (tmp_path / "EMPTY").touch()
    (tmp_path / "PICTURE").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0")
    words = [tmp_path / word if str(word).isupper() else word for word in words]
    (told,) = ask(*words, stdin=SUDOKU, exits=2)
    assert told.keys() == {"status", "error"} and told["status"] == "error"


def test_a_puzzle_may_begin_with_a_dash_wherever_it_stands(ask):
    for name, puzzle in [("sudoku", SUDOKU.replace(".", "-")), ("othello", OTHELLO + "\tO")]:
        answer = ask("solve", name, puzzle, *QUICK)
        assert ask("solve", *QUICK, name, puzzle) == answer and "error" not in answer[0]
    for state in ("--state", "-h1,1"), ("--state=-h1,1",):
        assert ask("hint", "slitherlink", "--2-/301-/--3-", *state)[0]["status"] == "solvable"


def test_pencil_marks_without_the_true_digit_are_a_mistake(ask):
    state = " ".join(["159", *SUDOKU[1:]])
    (told,) = ask("hint", "sudoku", SUDOKU, "--state", state, "--level", 2)
    assert (told["status"], told["where"]) == ("mistake", "r1c1")


def test_the_fields_of_nim_and_table(ask):
    (told,) = ask("solve", "nim", "7 5 3")
    moves = [[6, 5, 3], [7, 4, 3], [7, 5, 2]]
    assert told == {"grundy": 1, "outcome": "win", "winning_moves": moves, "truncated": False}
    assert ask("solve", "nim", "1 1 3", "--misere")[0]["grundy"] is None
    assert [1, 1] in ask("solve", "nim", "4", "--rule", "octal:0.77")[0]["winning_moves"]
    (many,) = ask("solve", "nim", "1 " * 101)
    assert (len(many["winning_moves"]), many["truncated"]) == (100, True)
    (kayles,) = ask("table", "octal:0.77", "--upto", 200)
    assert (len(kayles["values"]), kayles["period"]) == (201, {"start": 71, "length": 12})
    assert ask("table", "primes", "--upto", 9)[0]["period"] is None


def test_solve_imports_neither_the_checker_nor_the_site():
    script = "import sys, tejun_site.cli as c; c.main(); print(*sys.modules)"
    words = [sys.executable, "-c", script, "solve", "sudoku", SUDOKU]
    loaded = set(subprocess.run(words, capture_output=True, text=True, check=True).stdout.split())
    assert "tejun.genres.sudoku.solver" in loaded
    assert loaded.isdisjoint({"tejun.proof.check", "tejun.reason.driver", "jinja2", "mkdocs"})
