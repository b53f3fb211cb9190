"""Drills: that every stored one is what it says, and what is said of a reader's marks."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import tejun
from tejun import catalog, widget
from tejun.base.budget import Budget
from tejun.kinds.kind import Request
from tejun.logic.drills.bank import Bank, bank_of, drill_of, packed, unpacked
from tejun.logic.drills.harvest import Harvest
from tejun.logic.drills.judging import judged
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict, opposite
from tejun.reason.deduce import LocalRule

KINDS = ["slitherlink", "sudoku", "kojun", *catalog.GENRES]
FIVE = 5


def stored_drills(kind):
    for technique, found in bank_of(kind).drills.items():
        for puzzle, marks in found.items():
            yield drill_of(kind, technique, puzzle, marks)


def easier_steps(drill):
    """From the ladder itself, so that a technique whose finder misses a rung is caught."""
    kind, position = drill.kind, drill.position()
    easier = kind.technique_names[: kind.technique_names.index(drill.technique)]
    finders = [rule for name in easier for rule in kind.finders(name)]
    last = max((n for n, rule in enumerate(kind.rules) if rule in finders), default=-1)
    below = [rule for rule in kind.rules[: last + 1] if rule.name != "chain"]
    for rule in [*below, *(rule for rule in dict.fromkeys(finders) if rule not in below)]:
        found = rule.find(position, None) if isinstance(rule, LocalRule) else rule.find(position)
        for step in filter(None, map(position.news, found)):
            if isinstance(step, Conflict) or step.rule in easier:
                yield step


def shape_of(drill):
    """What no turn, reflection or exchange of symbols changes."""
    grid = drill.kind.as_grid(drill.board)
    rows, columns = grid.rows, grid.columns
    marked = re.findall(r"\+r(\d+)c(\d+)", " ".join(drill.marks))
    layers = grid.clues, [(int(row), int(column)) for row, column in marked], *grid.regions
    turned = []
    for flip_rows, flip_columns in (0, 0), (0, 1), (1, 0), (1, 1):

        def moved(cell, flip_rows=flip_rows, flip_columns=flip_columns):
            row, column = cell
            return (row, rows + 1 - row)[flip_rows], (column, columns + 1 - column)[flip_columns]

        areas = [sorted(map(moved, area)) for area in layers]
        turned += [sorted(areas), sorted(sorted(cell[::-1] for cell in area) for area in areas)]
    beside = sorted(str(sorted(c) if isinstance(c, tuple) else c) for c in grid.outside.values())
    repeats = sorted(Counter(grid.clues.values()).values())
    return drill.technique, str([min(turned), beside, repeats]), len(drill.position().known)


@pytest.mark.parametrize("name", KINDS)
def test_in_every_stored_drill_the_technique_applies_and_no_easier_one_does(name):
    kind, solved = catalog.find(name), {}
    drills = sorted(stored_drills(kind), key=lambda drill: kind.write(drill.board))
    assert drills, f"run `tejun bank {name}`"
    for drill in drills:
        puzzle = kind.write(drill.board)
        if puzzle not in solved:
            solved[puzzle] = kind.count(drill.board, Budget()), kind.spec(drill.board)
        (counted, spec), advice = solved[puzzle], f"{drill.technique}: run `tejun bank {name}`"
        assert counted.status == "unique", advice
        atoms = set(spec.atoms())
        marks = [fact for fact in drill.marks if fact[1:] in atoms]
        assert all((fact[1:] in counted.solutions[0]) == (fact[0] == "+") for fact in marks), advice
        step = next(drill.uses(), None)
        assert step and step.rule == drill.technique, advice
        assert not drill.position().known.issuperset(step.gives), advice
        check_steps(spec, [step], start=drill.marks)
        assert not next(easier_steps(drill), None), advice
    assert len(set(map(shape_of, drills))) == len(drills)


def test_nine_techniques_in_ten_have_five_different_drills():
    short, total = {}, 0
    for kind in map(catalog.find, KINDS):
        drills = bank_of(kind).drills
        total += len(kind.technique_names)
        short[kind.name] = [n for n in kind.technique_names if len(drills.get(n, ())) < FIVE]
    assert not short["slitherlink"] and not short["kojun"]
    assert sum(map(len, short.values())) <= total // 10, short


def ask(name, lang="en", state=None, **event):
    call = {"kind": name, "widget": "course", "lang": lang, "state": state or {}, "event": event}
    return widget.respond(call)


@pytest.mark.parametrize("name", KINDS)
def test_a_drill_is_what_hint_goes_on_from_and_its_answer_is_called_right(name):
    kind = catalog.find(name)
    technique = [n for n in kind.technique_names if bank_of(kind).drills.get(n)][2]
    (drill,) = tejun.drill(name, technique=technique, seed=1)
    assert {step["rule"] for step in drill["answers"]} == {drill["technique"]} == {technique}
    assert tejun.hint(name, drill["puzzle"], state=drill["state"], level=1)["status"] == "solvable"
    for lang in "en", "ja":
        assert ask(name, lang, do="reveal", lesson=technique).data["outcome"] == "right"


@pytest.mark.parametrize(
    ("name", "technique"),
    [
        ("akari", "diagonal"),
        ("kojun", "order-below"),
        ("sudoku", "pointing"),
        ("slitherlink", "cut"),
    ],
)
def test_every_mark_is_judged_as_the_solution_has_it(name, technique):
    kind = catalog.find(name)
    drill = drill_of(kind, technique, *next(iter(bank_of(kind).drills[technique].items())))
    solution = kind.count(drill.board, Budget()).solutions[0]
    atoms = drill.position().open_atoms()
    given = {fact for step in drill.answers for fact in step.gives}
    marks = [sign + atom for atom in Random(1).sample(atoms, min(6, len(atoms))) for sign in "+-"]
    for mark in [*marks, *given, *map(opposite, given)]:
        outcome, steps, _ = judged(drill, mark)
        assert (outcome != "wrong") == ((mark[1:] in solution) == (mark[0] == "+")), mark
        assert outcome == "right" or mark not in given
        known = check_steps(kind.spec(drill.board), steps, start=drill.marks)
        assert not steps or (opposite(mark) if outcome == "wrong" else mark) in known


def test_the_four_verdicts():
    drill = drill_of(catalog.find("slitherlink"), "adjacent-threes", "3.3./3..2/..../3..3", "")
    assert drill.is_easiest()
    wanted = {"+h1,1": "right", "-h1,1": "wrong", "+h5,4": "other", "+h1,4": "later"}
    assert {mark: judged(drill, mark).outcome for mark in wanted} == wanted


def test_slitherlink_notes_are_marks_that_a_hint_believes_and_doubts():
    (drill,) = tejun.drill("slitherlink", technique="shade-edge", seed=1)
    note = next(mark for mark in drill["state"].split() if mark[1:3] == "in")
    for state, status in (drill["state"], "solvable"), (opposite(note), "mistake"):
        assert tejun.hint("slitherlink", drill["puzzle"], state=state)["status"] == status
    with pytest.raises(tejun.InputError, match="in99,1"):
        tejun.hint("slitherlink", drill["puzzle"], state="+in99,1")


def test_a_search_goes_on_where_the_bank_ends():
    drills = tejun.drill("akari", technique="number-full", seed=2, count=8)
    assert len({drill["puzzle"] for drill in drills}) == 8
    assert drills == tejun.drill("akari", technique="number-full", seed=2, count=8)
    assert drills != tejun.drill("akari", technique="number-full", seed=3, count=8)


@pytest.mark.parametrize(("name", "technique"), [("akari", "diagonal"), ("sudoku", "pointing")])
def test_a_generated_puzzle_needs_its_technique(name, technique):
    traces = [
        tejun.explain(name, p) for p in tejun.generate(name, seed=1, technique=technique, count=2)
    ]
    assert all(technique in trace["summary"]["techniques"] for trace in traces)
    assert traces[0]["solution"] != traces[1]["solution"]


def test_what_cannot_be_drilled_is_refused_with_its_cause():
    for name, technique, cause in [
        ("akari", "diagonl", "diagonal"),
        ("sudoku", "locked-set", "only a link"),
        ("maze", "left", "drill"),
        ("nim", "xor", "two-heaps"),
    ]:
        with pytest.raises(tejun.InputError, match=cause):
            tejun.drill(name, technique=technique, seed=1)


def test_a_bank_is_read_as_it_was_written_and_loses_what_no_longer_holds():
    kind, bank = catalog.find("akari"), Bank()
    harvest = Harvest(kind, bank)
    board = kind.generate(Random(1), None, "medium", Request())
    first, *_ = harvest.take(board, Random(1))
    harvest.take_finals(board)
    assert Bank.read("\ufeff" + bank.written().replace("\n", "\r\n")) == bank
    bank.drills["left-dark"] = bank.drills["number-full"] = dict(bank.drills[first])
    bank.drills["renamed"] = {kind.write(board): ""}
    harvest.prune()
    assert not bank.drills["renamed"]
    assert [bool(bank.drills[name]) for name in ("left-dark", "number-full")] != [True, True]
    for text, cause in ("format = 2", "later version"), ("format = 1", "damaged"), ("[", "damaged"):
        with pytest.raises(tejun.InputError, match=cause):
            Bank.read(text)


def test_packed_marks_give_the_same_position():
    kind = catalog.find("sudoku")
    board = kind.read(tejun.generate("sudoku", seed=1)[0])
    facts = [f for step in kind.explanation(board, Request()).steps[:25] for f in step.gives]
    text = packed(kind.position(board), facts)
    before, after = kind.position(board), kind.position(board)
    before.add(facts)
    after.add(unpacked(after.atoms(), text))
    assert after.known == before.known


@pytest.mark.parametrize("lesson", ["two-heaps", "equal-pair", "three-heaps", "misere"])
def test_nim_drills_agree_with_plain_search(lesson):
    def moves(heaps):
        return {
            (*heaps[:n], left, *heaps[n + 1 :]) for n, h in enumerate(heaps) for left in range(h)
        }

    @cache
    def wins(heaps):
        return any(not wins(each) for each in moves(heaps)) if any(heaps) else lesson == "misere"

    name = ask("nim", do="show", lesson=lesson).state["drill"]
    heaps = tuple(map(int, name.split("-")))
    assert wins(heaps)
    for after in moves(heaps):
        reply = ask("nim", do="mark", lesson=lesson, drill=name, mark="-".join(map(str, after)))
        assert reply.data["outcome"] == ("wrong" if wins(after) else "right")
    for drill in tejun.drill("nim", technique=lesson, seed=1, count=5):
        assert drill["answers"] and not any(wins(tuple(after)) for after in drill["answers"])
