"""What every declared genre owes, on its own examples and on the public boards."""

import ast
import json
import tomllib
from pathlib import Path

import pytest

import tejun
from tejun import catalog
from tejun.base.words import LANGUAGES, templates
from tejun.proof.trace import opposite
from tests.every_kind.sentences import assert_whole, sample_of

pytestmark = pytest.mark.parametrize("name", catalog.genres())


def folder_of(name):
    return Path(tejun.__file__).parent / "genres" / name


def examples(name):
    return tomllib.loads((folder_of(name) / "examples.toml").read_text("utf-8"))


def test_it_imports_only_the_public_names(name):
    for path in folder_of(name).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_from = isinstance(node, ast.ImportFrom)
            modules = [node.module or ""] if is_from else getattr(node, "names", [])
            for module in (getattr(each, "name", each) for each in modules):
                assert not module.startswith("tejun") or module.startswith("tejun.author"), path


def test_each_rule_and_technique_has_its_words(name):
    kind = catalog.find(name)
    for lang in LANGUAGES:
        own = templates(kind.words.package, lang)
        wanted = ["name", "how-to-play"]
        wanted += [f"{t}.{each.name}" for each in kind.taught for t in ("technique", "spot")]
        said = templates("tejun.model", lang) | own
        assert [key for key in wanted if key not in said] == []
        for each in kind.taught:
            assert any(key.startswith(f"step.{each.name}") for key in said), each.name
        stated = [key.removeprefix("rule.") for key in own if key.startswith("rule.")]
        assert set(stated) == {breach["rule"] for breach in examples(name)["breach"]}


def test_its_examples_use_every_technique(name):
    used = set()
    for puzzle in examples(name)["boards"]:
        trace = tejun.explain(name, puzzle)
        tejun.verify(trace)
        assert trace["status"] == "unique"
        used.update(step["rule"] for step in trace["steps"])
    assert [each.name for each in catalog.find(name).taught if each.name not in used] == []


def test_its_sentences_are_whole(name):
    assert_whole(name, examples(name)["boards"][:3])


def test_each_rule_can_be_broken_alone(name):
    kind = catalog.find(name)
    for breach in examples(name)["breach"]:
        board = kind.read(breach["puzzle"])
        true, spec = kind.solution_from_json(board, breach["drawing"]), kind.spec(board)
        values = {atom: atom in true for atom in spec.atoms()}
        stated = [each for each in kind.network(board).named.values() if not each.is_redundant]
        broken = {each.rule for each in stated if spec.constraint(each.name).broken(values)}
        assert broken == {breach["rule"]}
        marks = ["-+"[value] + atom for atom, value in values.items()]
        assert tejun.hint(name, breach["puzzle"], state=" ".join(marks))["status"] != "solved"


def test_hints_lead_to_the_solution_and_notice_a_mistake(name):
    puzzle = examples(name)["boards"][0]
    first = tejun.hint(name, puzzle, level=4)
    marks = [fact for step in first["path"] for fact in step["gives"]]
    assert tejun.hint(name, puzzle, state=" ".join(marks))["status"] == "solved"
    wrong = tejun.hint(name, puzzle, state=opposite(first["move"]["gives"][0]), lang="ja")
    assert wrong["status"] == "mistake"


def test_it_generates_each_grade(name):
    assert len(catalog.find(name).grades) >= 2
    for grade in catalog.find(name).grades:
        (puzzle,) = tejun.generate(name, seed=1, grade=grade)
        trace = tejun.explain(name, puzzle)
        assert (trace["status"], trace["summary"]["grade"]) == ("unique", grade)


def test_public_boards(name, public_data):
    boards = list(map(json.loads, public_data(f"genres/{name}.jsonl")))
    for board in sample_of(boards[:40], 8):
        answer = tejun.solve(name, board.get("link") or board["text"])
        assert answer == {"status": "unique", "solution": board["solution"]}, board["id"]
    assert_whole(name, sample_of([board["text"] for board in boards[:20]], 2))
