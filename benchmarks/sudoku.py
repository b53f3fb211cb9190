"""Sudoku: coverage, HoDoKu's regression cases, ratings, and speed beside two peers.

`python -m benchmarks.sudoku [--quick] [peers] [regression_library] [explanations]`
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from statistics import correlation, median

import tejun
from benchmarks.harness import data_lines, percentile, print_table, timed
from tejun.genres.sudoku.kind import KIND
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict, Fact
from tejun.proof.trace_json import Json
from tejun.reason.deduce import LocalRule

TECHNIQUES = {
    "0000": "full-house",
    "0002": "hidden-single",
    "0003": "naked-single",
    "0100": "pointing",
    "0101": "claiming",
    "0110": "naked-pair",
    "0111": "naked-triple",
    "0200": "naked-pair",
    "0201": "naked-triple",
    "0202": "naked-quad",
    "0210": "hidden-pair",
    "0211": "hidden-triple",
    "0212": "hidden-quad",
    "0300": "x-wing",
    "0301": "swordfish",
    "0302": "jellyfish",
    "0310": "finned-x-wing",
    "0311": "finned-swordfish",
    "0312": "finned-jellyfish",
    "0320": "finned-x-wing",
    "0321": "finned-swordfish",
    "0322": "finned-jellyfish",
    "0400": "skyscraper",
    "0401": "two-string-kite",
    "0402": "empty-rectangle",
    "0403": "turbot-fish",
    "0500": "colouring",
    "0501": "colouring",
    "0701": "x-chain",
    "0702": "xy-chain",
    "0703": "remote-pair",
    "0706": "nice-loop",
    "0707": "aic",
    "0708": "aic",
    "0800": "xy-wing",
    "0801": "xyz-wing",
    "0803": "w-wing",
    "0901": "als-xz",
    "0902": "als-xy-wing",
}
"""The rule for each of HoDoKu's codes."""


def hodoku_case(line: str) -> str:
    """`exact`, `more` or `missed`: how one checked step of the rule compares with the case."""
    _, code, _, _, _, eliminations, placements, *_ = line.split(":")
    board = KIND.read(line)
    known = KIND.position(board)
    expected = {*_facts("-", eliminations), *_facts("+", placements)}
    best = None
    for rule in KIND.ladder([TECHNIQUES[code[:4]]]):
        for step in rule.find(known, None) if isinstance(rule, LocalRule) else rule.find(known):
            assert not isinstance(step, Conflict)
            if expected <= {*step.gives, *known.implied(step.gives[0])}:
                best = step
                if expected == set(step.gives):
                    break
    if best is None:
        return "missed"
    check_steps(KIND.spec(board), [best])
    return "exact" if expected == set(best.gives) else "more"


def _facts(sign: str, triples: str) -> list[Fact]:
    return [f"{sign}r{each[1]}c{each[2]}={each[0]}" for each in triples.split()]


def rank_correlation(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """Spearman's, with tied values sharing their mean rank."""

    def ranks(values: Sequence[float]) -> list[float]:
        ordered = sorted(values)
        return [ordered.index(value) + ordered.count(value) / 2 for value in values]

    return correlation(ranks(ours), ranks(theirs))


def regression_library(is_quick: bool) -> None:
    names = dict(line.split("\t")[:2] for line in data_lines("hodoku-codes.tsv"))
    outcomes: dict[str, Counter[str]] = {code: Counter() for code in TECHNIQUES}
    for line in data_lines("hodoku-reglib.txt")[:: 10 if is_quick else 1]:
        if (code := line.split(":")[1].split("-")[0]) in TECHNIQUES:
            outcomes[code][hodoku_case(line)] += 1
    print_table(
        "HoDoKu's regression library",
        ["Code", "Technique", "Our rule", "Cases", "Found", "With nothing more"],
        (
            [code, names[code], TECHNIQUES[code], n.total(), n.total() - n["missed"], n["exact"]]
            for code, n in outcomes.items()
        ),
    )


def _cases(name: str, is_quick: bool) -> list[list[str]]:
    """A sample ends at the set's last puzzle, which is its hardest where the set is rated."""
    lines = data_lines(f"sudoku-{name}.txt")
    return [line.split() for line in (lines[::-10][::-1] if is_quick else lines)]


def explanations(is_quick: bool) -> None:
    rows, ratings = [], []
    for name in ("rated", "top95", "hardest", "extreme"):
        cases = _cases(name, is_quick)
        runs = [timed(partial(tejun.explain, "sudoku", case[0])) for case in cases]
        rows.append(_summary(name, cases, runs))
        if name == "rated" or (name == "extreme" and not is_quick):
            published = [float(case[2]) for case in cases]
            ours = [record["summary"]["rating"] for record, _ in runs]
            ratings.append([name, len(cases), rank_correlation(ours, published)])
        if name == "rated":
            hard = [index for index, case in enumerate(cases) if 7 <= float(case[2]) <= 8.9]
            chosen = [cases[index] for index in hard], [runs[index] for index in hard]
            rows.append(_summary("rated 7 to 8.9", *chosen))
    header = ["Set", "Puzzles", "Explained and verified", "Median s", "Worst s", "Median longest"]
    print_table("Sudoku explanations", [*header, "Greatest depth"], rows)
    print_table("Ratings against the published ones", ["Set", "Puzzles", "Spearman"], ratings)


def _summary(name: str, cases: list[list[str]], runs: list[tuple[Json, float]]) -> list[object]:
    for record, _ in runs:
        tejun.verify(record)
    right = sum(
        record["status"] == "unique" and record["solution"] == case[1]
        for case, (record, _) in zip(cases, runs, strict=True)
    )
    seconds = [spent for _, spent in runs]
    longest = percentile((record["summary"]["longest"] for record, _ in runs), 50)
    deepest = max(record["summary"]["depth"] for record, _ in runs)
    return [name, len(cases), right, median(seconds), max(seconds), int(longest), deepest]


def _rows(puzzle: str) -> list[list[int]]:
    digits = [int(character) for character in puzzle.replace(".", "0")]
    return [digits[at : at + 9] for at in range(0, 81, 9)]


def _dokusan(puzzle: str) -> bool:
    from dokusan import boards, exceptions, solvers

    try:
        list(solvers.steps(boards.Sudoku.from_list(_rows(puzzle), box_size=boards.BoxSize(3, 3))))
    except exceptions.Unsolvable:
        return False
    return True


def _py_sudoku(puzzle: str) -> bool:
    from sudoku import Sudoku

    Sudoku(3, 3, board=_rows(puzzle)).solve()
    return True


def _race(
    title: str, puzzles: list[str], ours: Callable[[str], object], peer: Callable[[str], bool]
) -> list[object]:
    """Each puzzle by each in turn, once both are loaded. Only those the peer finishes count."""
    ours(puzzles[0])
    peer(puzzles[0])
    pairs = []
    for puzzle in puzzles:
        finished, seconds = timed(partial(peer, puzzle))
        if finished:
            pairs.append((timed(partial(ours, puzzle))[1], seconds))
    our_total, their_total = (sum(times) for times in zip(*pairs, strict=True))
    means = (1000 * total / len(pairs) for total in (our_total, their_total))
    return [title, len(pairs), *means, their_total / our_total, median(b / a for a, b in pairs)]


def peers(is_quick: bool) -> None:
    if not (find_spec("dokusan") and find_spec("sudoku")):
        print("\nInstall the `peers` extra to compare with dokusan and py-sudoku.")
        return
    rated = [case[0] for case in _cases("rated", False) if not is_quick or float(case[2]) < 4.5]
    names = ("hardest",) if is_quick else ("top95", "hardest", "extreme")
    sets = {name: [case[0] for case in _cases(name, False)] for name in names}
    explain, solve = (partial(command, "sudoku") for command in (tejun.explain, tejun.solve))
    rows = [_race("`explain`, dokusan, rated", rated, explain, _dokusan)]
    rows += (_race(f"`solve`, py-sudoku, {name}", sets[name], solve, _py_sudoku) for name in sets)
    header = ["Race", "Puzzles", "Our mean ms", "Peer's mean ms", "Times as fast", "Median ratio"]
    print_table("Sudoku beside its peers", header, rows)


def main(words: Sequence[str] = ()) -> None:
    parts = set(words) - {"--quick"}
    # The race comes first, before the checker has seen and remembered these puzzles' steps.
    for part in (peers, regression_library, explanations):
        if part.__name__ in parts or not parts:
            part("--quick" in words)


if __name__ == "__main__":
    main(sys.argv[1:])
