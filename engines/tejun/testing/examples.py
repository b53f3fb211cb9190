"""What a genre owes on its own examples. Each check yields the faults that it finds."""

import ast
import json
from collections.abc import Iterator

import tejun
from tejun import catalog, widget
from tejun.base.words import templates
from tejun.kinds.kind import Request
from tejun.proof.trace import opposite
from tejun.testing.sentences import check_board
from tejun.testing.subject import Subject

_REVEALED = (
    {"status", "guarantee"},
    {"distance", "where", "technique"},
    {"move", "reason"},
    {"path"},
)


def imports(it: Subject) -> Iterator[str]:
    for path in sorted(set(it.folder.glob("*.py")) - set(it.folder.glob("test_*.py"))):
        for node in ast.walk(ast.parse(path.read_text("utf-8-sig"))):
            modules = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            modules += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            for module in modules:
                if module.startswith("tejun") and not module.startswith("tejun.author"):
                    line = getattr(node, "lineno", 1)
                    yield f"{path.name}:{line}: {module} is private; import from tejun.author"


def words(it: Subject) -> Iterator[str]:
    taught, breached = [each.name for each in it.kind.taught], {b["rule"] for b in it.breaches}
    for lang in it.languages or ["en"]:
        own = templates(it.kind.words.package, lang)
        said = templates("tejun.model", lang) | own
        wanted = ["name", "how-to-play", *(f"rule.{rule}" for rule in sorted(breached))]
        wanted += (f"{table}.{name}" for name in taught for table in ("technique", "spot"))
        missing = [key for key in wanted if key not in said]
        missing += (f"step.{n}" for n in taught if not any(k.startswith(f"step.{n}") for k in said))
        yield from (f"{lang}.toml has no sentence {key}" for key in missing)
        for rule in (key.removeprefix("rule.") for key in own if key.startswith("rule.")):
            if rule not in breached:
                yield f"examples.toml has no [[breach]] of the rule {rule}"


def techniques(it: Subject) -> Iterator[str]:
    used = set()
    for number, puzzle in enumerate(it.boards, 1):
        tejun.verify(trace := tejun.explain(it.name, puzzle))
        used |= {step["rule"] for step in trace["steps"]}
        if trace["status"] != "unique":
            yield f"examples.toml: the status of board {number} is {trace['status']}, not unique"
    for each in it.kind.taught:
        if each.name not in used:
            yield f"examples.toml: no board uses {each.name} outside an assumption"


def sentences(it: Subject) -> Iterator[str]:
    for puzzle in it.boards[:3]:
        yield from check_board(it.name, puzzle, it.languages or ["en"])[0]


def breaches(it: Subject) -> Iterator[str]:
    kind = it.kind
    for breach in it.breaches:
        board, place = kind.read(breach["puzzle"]), f"examples.toml: the breach of {breach['rule']}"
        try:
            true, spec = kind.solution_from_json(board, breach["drawing"]), kind.spec(board)
        except (LookupError, TypeError, ValueError):
            yield f"{place} is not drawn in the form of the `solution` field"
            continue
        values = {atom: atom in true for atom in spec.atoms()}
        stated = [each for each in kind.network(board).named.values() if not each.is_redundant]
        broken = {each.rule for each in stated if each.test().broken(values)}
        if broken != {breach["rule"]}:
            yield f"{place} breaks {', '.join(sorted(broken)) or 'no rule'}"
        marks = " ".join("-+"[value] + atom for atom, value in values.items())
        if broken and tejun.hint(it.name, breach["puzzle"], state=marks)["status"] == "solved":
            yield f"{place} counts as solved"


def hints(it: Subject) -> Iterator[str]:
    for level, fields in enumerate(_REVEALED, 1):
        told = tejun.hint(it.name, it.small, level=level)
        if fields - told.keys() or set().union(*_REVEALED[level:]) & told.keys():
            yield f"a hint of level {level} has the fields {', '.join(told)}"
            return
    marks = " ".join(fact for step in told["path"] for fact in step["gives"])
    for state, wanted in (marks, "solved"), (opposite(told["move"]["gives"][0]), "mistake"):
        if (status := tejun.hint(it.name, it.small, state=state, lang="ja")["status"]) != wanted:
            yield f"with the marks {state[:60]} a hint says {status}, not {wanted}"


def forms(it: Subject) -> Iterator[str]:
    board = it.kind.read(it.small)
    for form, text in (it.written | {"line": it.trace["puzzle"]}).items():
        if not it.kind.read(f"# Monday\r\n\r\n{text}\r\n").is_same(board):
            yield f"the form {form} reads back as another board: {text}"
        if form in ("link", "pzprv3") and (found := catalog.kind_of(text)) != it.name:
            yield f"auto takes the form {form} for {found}; give it a name of its own"
    if it.forms.example:
        it.kind.read(it.forms.example)


def pages(it: Subject) -> Iterator[str]:
    for lang in it.languages:
        it.kind.walkthrough(it.kind.read(it.small), Request(lang))
    for name in it.kind.widgets():
        if name == "course" and not (it.folder / "drills.toml").is_file():
            continue
        call = {"kind": it.name, "widget": name, "lang": "en", "event": {"do": "start"}}
        reply = json.loads(widget.handle(json.dumps(call | {"state": {"puzzle": it.small}})))
        if not reply.get("html"):
            yield f"the widget {name} does not start: {reply.get('error')}"


def generates(it: Subject) -> Iterator[str]:
    for grade in it.kind.grades:
        (puzzle,) = tejun.generate(it.name, seed=1, grade=grade)
        trace = tejun.explain(it.name, puzzle)
        if (found := (trace["status"], trace["summary"]["grade"])) != ("unique", grade):
            yield f"asked for {grade}, it gave one that is {' and '.join(found)}: {puzzle}"


CHECKS = imports, words, techniques, sentences, breaches, hints, forms, pages, generates
