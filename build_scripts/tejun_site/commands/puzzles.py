"""`solve`, `explain`, `hint`, `generate` and `convert`."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any

from tejun import catalog
from tejun._api import generated, nth_puzzle, prepare, within_budget
from tejun.base.budget import EFFORTS
from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.kinds.hint_levels import LEVELS
from tejun.kinds.kind import FORMS, Answer, Kind, Option, Request
from tejun.reading import only
from tejun_site.commands import walkthrough
from tejun_site.commands.jobs import in_order
from tejun_site.commands.terminal import (
    ProgressLine,
    add_answer_flags,
    at_least_one,
    read_input,
    report,
)

_Asking = Callable[[Kind[Any], Any, Request], Answer]

_RULES = Option("rules", "for a declared genre: all, easy, medium, plain, or techniques' names")


def solve(parser: ArgumentParser, words: Sequence[str]) -> int:
    given, request = _parse(parser, words)
    return _answer_each(given, request, lambda kind, board, asked: kind.solve(board, asked))


def explain(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--brief", action="store_true", help="the board, and the steps that matter")
    walkthrough.add_flags(parser)
    given, request = _parse_with_effort(parser, words)
    if walkthrough.is_wanted(parser, given):
        kind, board = only(_puzzles(given, request))
        told = kind.walkthrough(board, request)
        _clear(request)
        return walkthrough.write(kind, told, given)
    request = replace(request, is_brief=given.brief)
    return _answer_each(given, request, lambda kind, board, asked: kind.explain(board, asked))


def hint(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--level", type=int, choices=LEVELS, default=3, help="how much to reveal")
    parser.add_argument("--state", metavar="INPUT", help="the player's progress")
    given, request = _parse_with_effort(parser, words)
    state = None if given.state is None else read_input(given.state)
    request = replace(request, is_brief=not given.json)
    return _answer_each(
        given, request, lambda kind, board, asked: kind.hint(board, given.level, state, asked)
    )


def inspect(parser: ArgumentParser, words: Sequence[str]) -> int:
    given, request = _parse(parser, words)
    return _answer_each(given, request, lambda kind, board, asked: kind.inspect(board, asked))


def generate(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--seed", required=True, help="the same seed gives the same puzzles")
    parser.add_argument("--size", help="such as 7, or 10x7 for width by height")
    parser.add_argument("--grade")
    parser.add_argument("--technique", metavar="RULE", help="one that the puzzle must need")
    parser.add_argument("--count", type=at_least_one, default=1)
    given, request = _parse(parser, words, takes_input=False)
    kind = catalog.find(given.kind)
    settings = given.seed, given.size, given.grade
    if given.technique is None:
        asked = request if given.count == 1 else _for_many(request)
        tasks = (partial(nth_puzzle, kind, *settings, asked, n) for n in range(given.count))
        puzzles = in_order(tasks, given.jobs)
    else:
        puzzles = generated(kind, *settings, given.count, request, technique=given.technique)
    for puzzle in puzzles:
        _clear(request)
        print(
            json.dumps({"kind": kind.name, "puzzle": puzzle}) if given.json else puzzle, flush=True
        )
    return 0


def convert(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--to", required=True, choices=FORMS, help="the form to write")
    given, request = _parse(parser, words)

    def written(kind: Kind[Any], board: object, _: Request) -> Answer:
        text = kind.convert(board, given.to)
        return Answer({"kind": kind.name, "puzzle": text}, lambda: text)

    return _answer_each(given, request, written, gap="" if given.to == "link" else "\n")


def _parse_with_effort(parser: ArgumentParser, words: Sequence[str]) -> tuple[Namespace, Request]:
    about = "how long to look for shorter steps in a logic puzzle"
    parser.add_argument("--effort", choices=EFFORTS, default="normal", help=about)
    given, request = _parse(parser, words)
    return given, replace(request, effort=given.effort)


def _parse(
    parser: ArgumentParser, words: Sequence[str], takes_input: bool = True
) -> tuple[Namespace, Request]:
    auto = ", or auto for a link or a file that names its genre" if takes_input else ""
    parser.add_argument("kind", metavar="KIND", help=f"one that `tejun kinds` lists{auto}")
    if takes_input:
        parser.add_argument("input", metavar="INPUT", help="a path, - for stdin, or the puzzle")
    add_answer_flags(parser)
    parser.add_argument("--jobs", type=at_least_one, help="cores for many puzzles (default: all)")
    named = next((word for word in words if word in catalog.MODULES), None)
    offered = catalog.find(named).options if named else (_RULES,)
    for option in offered:
        flag = "--" + option.name.replace("_", "-")
        if option.is_flag:
            parser.add_argument(flag, action="store_const", const=True, help=option.help)
        else:
            parser.add_argument(flag, choices=option.choices or None, help=option.help)
    given = parser.parse_args([_Shielded.if_needed(word) for word in words])
    for name, value in vars(given).items():
        if isinstance(value, _Shielded):
            setattr(given, name, value[1:])
    built_in = ("auto", *catalog.MODULES, *catalog.GENRES, *sum(catalog.GENRES.values(), ()))
    if given.kind not in built_in and given.kind not in (known := catalog.names()):
        parser.error(f"KIND: invalid choice: {given.kind!r} (choose from {', '.join(known)})")
    options = {o.name: value for o in offered if (value := getattr(given, o.name)) is not None}
    if not catalog.is_auto(given.kind):
        prepare(given.kind, given.lang, options)
    return given, Request(given.lang, options, given.max_nodes, ProgressLine())


class _Shielded(str):
    """A puzzle that begins with `-`, behind a space so that argparse sees no flag."""

    @classmethod
    def if_needed(cls, word: str) -> str:
        is_flag = word in ("-", "--") or re.fullmatch(r"-h|--[a-z][a-z-]*(=.*)?", word, re.DOTALL)
        return cls(" " + word) if word.startswith("-") and not is_flag else word


def _answer_each(given: Namespace, request: Request, ask: _Asking, gap: str = "\n") -> int:
    """Answer every puzzle of the input, in order. One that fails does not stop the rest."""

    def show(text: str) -> None:
        _clear(request)
        print(text, flush=True)

    def answered(found: tuple[Kind[Any], Any] | InputError) -> tuple[bool, str]:
        try:
            if isinstance(found, InputError):
                raise found
            with within_budget():
                record, text = ask(*found, asked)
        except InputError as error:
            return False, error.text(request.lang)
        named = {"kind": found[0].name} if catalog.is_auto(given.kind) else {}
        return True, json.dumps(named | record, ensure_ascii=False) if given.json else text()

    puzzles, failures = _puzzles(given, request), 0
    first = list(islice(puzzles, 2))
    stream = None if given.json else show
    asked = _for_many(request) if first[1:] else replace(request, stream=stream)
    tasks = (partial(answered, found) for found in chain(first, puzzles))
    for count, (is_answer, text) in enumerate(in_order(tasks, given.jobs), 1):
        if is_answer:
            show(gap + text if count > 1 and not given.json else text)
        else:
            failures += 1
            _clear(request)
            report(text, given.json)
    return 2 if failures else 0


def _puzzles(given: Namespace, request: Request) -> Iterator[tuple[Kind[Any], Any] | InputError]:
    """Each puzzle with its kind, or the reason why it cannot be read, and never nothing."""
    try:
        text = read_input(given.input)
        if catalog.is_auto(given.kind):
            yield from catalog.read_any(text, request)
            return
        kind = catalog.find(given.kind)
        found = kind.read_all(text, request)
        for board in chain([next(found, COMMON.error("no-puzzle"))], found):
            yield board if isinstance(board, InputError) else (kind, board)
    except InputError as error:
        yield error


def _for_many(request: Request) -> Request:
    """A terminal gets one bar for all the puzzles, and a log still gets a line now and then."""
    return replace(request, progress=None) if sys.stderr.isatty() else request


def _clear(request: Request) -> None:
    if isinstance(request.progress, ProgressLine):
        request.progress.clear()
