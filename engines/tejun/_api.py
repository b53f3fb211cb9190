"""The commands as functions. Each returns what `--json` prints."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from random import Random
from typing import Any

from tejun import catalog
from tejun.base.budget import EFFORTS, OutOfNodes
from tejun.base.errors import InputError
from tejun.base.words import COMMON, languages
from tejun.kinds.kind import Kind, Request
from tejun.kinds.shown import Question
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import FORMAT, Json


def out_of_nodes() -> InputError:
    """For work that has no `undecided` answer to give."""

    def said(lang: str) -> str:
        return COMMON.say(lang, "status.undecided") + " (--max-nodes)"

    return InputError(said("en"), said)


@contextmanager
def within_budget() -> Iterator[None]:
    try:
        yield
    except OutOfNodes:
        raise out_of_nodes() from None


@within_budget()
def solve(kind: str, puzzle: str, *, max_nodes: int | None = None, **options: object) -> Json:
    """The answer, without reasons."""
    found, request = prepare(_named(kind, puzzle), "en", options, max_nodes)
    asked = Question("solve", found, found.read(puzzle, request), request)
    return asked.answered(found.solve(asked.board, request), _told(kind, found))


@within_budget()
def explain(
    kind: str,
    puzzle: str,
    *,
    max_nodes: int | None = None,
    effort: str = "normal",
    **options: object,
) -> Json:
    """The answer with its steps: a trace that `verify` accepts."""
    found, request = prepare(_named(kind, puzzle), "en", options, max_nodes, effort)
    asked = Question("explain", found, found.read(puzzle, request), request)
    return asked.answered(found.explain(asked.board, request))


@within_budget()
def hint(
    kind: str,
    puzzle: str,
    *,
    level: int = 3,
    state: str | None = None,
    lang: str = "en",
    max_nodes: int | None = None,
    effort: str = "normal",
    **options: object,
) -> Json:
    """As much as `level`, from 1 to 4, reveals. `state` is the player's progress."""
    found, request = prepare(_named(kind, puzzle), lang, options, max_nodes, effort)
    asked = Question("hint", found, found.read(puzzle, request), request, state)
    return asked.answered(found.hint(asked.board, level, state, request), _told(kind, found))


@within_budget()
def generate(
    kind: str,
    *,
    seed: int | str,
    size: int | str | None = None,
    grade: str | None = None,
    count: int = 1,
    technique: str | None = None,
    **options: object,
) -> list[str]:
    """New puzzles, each on one line. The same arguments always give the same puzzles."""
    found, request = prepare(kind, "en", options)
    sides = None if size is None else str(size)
    return list(generated(found, seed, sides, grade, count, request, technique=technique))


@within_budget()
def drill(kind: str, *, technique: str, seed: int | str, count: int = 1) -> list[Json]:
    """Positions in which the technique applies and no easier one does, with their answers."""
    found, request = prepare(kind, "en", {})
    return [each.record for each in islice(found.drill(technique, seed, request), count)]


@within_budget()
def inspect(kind: str, puzzle: str, *, max_nodes: int | None = None, **options: object) -> Json:
    """A setter's report on a draft."""
    found, request = prepare(_named(kind, puzzle), "en", options, max_nodes)
    return _told(kind, found) | found.inspect(found.read(puzzle, request), request).record


def convert(kind: str, puzzle: str, *, to: str) -> Json:
    """The same puzzle as a `link`, as `text` or as `pzprv3`."""
    found = catalog.find(_named(kind, puzzle))
    return {"kind": found.name, "puzzle": found.convert(found.read(puzzle), to)}


def kinds(*, lang: str = "en") -> list[Json]:
    """What each kind is called and can do: the built-in ones, then authors' own."""
    return [prepare(name, lang, {})[0].described(name, lang) for name in catalog.names()]


def _named(kind: str, puzzle: str) -> str:
    return catalog.kind_of(puzzle) if catalog.is_auto(kind) else kind


def _told(asked: str, kind: Kind[Any]) -> Json:
    return {"kind": kind.name} if catalog.is_auto(asked) else {}


def verify(trace: Mapping[str, Any], *, max_nodes: int | None = None) -> None:
    """Raise `BadTrace`, naming the first bad step, unless the trace proves what it says."""
    check_trace(trace, Request(max_nodes=max_nodes))


@within_budget()
def check_trace(trace: object, request: Request) -> None:
    if not isinstance(trace, Mapping) or "format" not in trace:
        raise COMMON.error("not-a-trace")
    if type(trace["format"]) is not int or trace["format"] < 1:
        raise rejected("the trace", "form.version")
    if trace["format"] > FORMAT:
        raise COMMON.error("newer-format", found=trace["format"], known=FORMAT)
    catalog.find(trace.get("kind")).verify(dict(trace), request)


def generated(
    kind: Kind[Any],
    seed: int | str,
    size: str | None,
    grade: str | None,
    count: int,
    request: Request,
    technique: str | None = None,
) -> Iterator[str]:
    if technique is not None:
        yield from map(
            kind.write, islice(kind.needing(technique, seed, size, grade, request), count)
        )
        return
    yield from (nth_puzzle(kind, seed, size, grade, request, index) for index in range(count))


def nth_puzzle(
    kind: Kind[Any], seed: int | str, size: str | None, grade: str | None, request: Request, n: int
) -> str:
    stream = "" if grade is None or grade in kind.grades_of_the_bare_seed else f"/{grade}"
    return kind.write(kind.generate(Random(f"{seed}/{n}{stream}"), size, grade, request))


def prepare(
    name: str,
    lang: str,
    options: Mapping[str, object],
    max_nodes: int | None = None,
    effort: str = "normal",
) -> tuple[Kind[Any], Request]:
    """The kind and the request, once the language and the options are known to suit it."""
    kind = catalog.find(name)
    COMMON.choice("lang", lang, languages())
    COMMON.choice("effort", effort, EFFORTS)
    offered = {option.name: option for option in kind.options}
    for key, value in options.items():
        if key not in offered:
            raise COMMON.error("no-such-option", name=key, kind=kind.name)
        if choices := offered[key].choices:
            COMMON.choice(key, value, choices)
    return kind, Request(lang, options, max_nodes, effort=effort)
