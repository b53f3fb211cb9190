"""`solve`, `explain`, `hint` and `generate`."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tejun import catalog
from tejun._api import generated, within_budget
from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.kinds.hint_levels import LEVELS
from tejun.kinds.kind import Answer, Kind, Request
from tejun_site.commands.terminal import (
    ProgressLine,
    add_answer_flags,
    at_least_one,
    read_input,
    report,
)


def solve(parser: ArgumentParser, words: Sequence[str]) -> int:
    kind, given, request = _parse(parser, words)
    return _answer_each(kind, given, request, lambda board: kind.solve(board, request))


def explain(parser: ArgumentParser, words: Sequence[str]) -> int:
    group = parser.add_argument_group("a finished walk-through")
    group.add_argument("--out", metavar="DIR", help="write it here: index.html, or index.md")
    group.add_argument("--markdown", action="store_true", help="as Markdown, with no scripts")
    group.add_argument("--png", action="store_true", help="as Markdown, with PNG and not SVG")
    group.add_argument("--title")
    group.add_argument("--setter", metavar="NAME", help="who made the puzzle")
    group.add_argument("--source", metavar="TEXT", help="where it is from: an address, or a name")
    kind, given, request = _parse(parser, words)
    if given.out is not None or given.markdown or given.png:
        if given.json:
            parser.error("--json does not go with --out, --markdown or --png")
        return _walk_through(kind, given, request)
    if given.title or given.setter or given.source:
        parser.error("--title, --setter and --source need --out or --markdown")
    return _answer_each(kind, given, request, lambda board: kind.explain(board, request))


def _walk_through(kind: Kind[Any], given: Namespace, request: Request) -> int:
    from pathlib import Path

    from tejun_site.functions.layout import Credit
    from tejun_site.publishing.export import Export
    from tejun_site.publishing.post import Post

    told = kind.walkthrough(kind.read(read_input(given.input), request), request)
    _clear(request)
    credit = Credit(given.setter or "", given.source or "")
    export = Export(kind, told, request.lang, given.title, credit)
    if given.out is None:
        print(export.markdown(Post(given.png, has_folder=False)), end="")
    elif given.markdown or given.png:
        print(f"Wrote {export.write_post(Path(given.out), given.png)}", file=sys.stderr)
    else:
        page = export.write_page(Path(given.out))
        print(f"Wrote {page}. Hints need it to be served over HTTP.", file=sys.stderr)
    return 0


def hint(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--level", type=int, choices=LEVELS, default=3, help="how much to reveal")
    parser.add_argument("--state", metavar="INPUT", help="the player's progress")
    kind, given, request = _parse(parser, words)
    state = None if given.state is None else read_input(given.state)
    return _answer_each(
        kind, given, request, lambda board: kind.hint(board, given.level, state, request)
    )


def generate(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--seed", required=True, help="the same seed gives the same puzzles")
    parser.add_argument("--size", help="such as 7, or 10x7 for width by height")
    parser.add_argument("--grade")
    parser.add_argument("--count", type=at_least_one, default=1)
    kind, given, request = _parse(parser, words, takes_input=False)
    for puzzle in generated(kind, given.seed, given.size, given.grade, given.count, request):
        _clear(request)
        print(
            json.dumps({"kind": kind.name, "puzzle": puzzle}) if given.json else puzzle, flush=True
        )
    return 0


def _parse(
    parser: ArgumentParser, words: Sequence[str], takes_input: bool = True
) -> tuple[Kind[Any], Namespace, Request]:
    built_in = ", ".join(catalog.MODULES)
    parser.add_argument("kind", metavar="KIND", help=f"{built_in}, or a kind of your own")
    if takes_input:
        parser.add_argument("input", metavar="INPUT", help="a path, - for stdin, or the puzzle")
    add_answer_flags(parser)
    named = next((word for word in words if word in catalog.MODULES), None)
    offered = catalog.find(named).options if named else ()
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
    is_built_in = given.kind in (*catalog.MODULES, *sum(catalog.GENRES.values(), ()))
    if not is_built_in and given.kind not in (known := catalog.names()):
        parser.error(f"KIND: invalid choice: {given.kind!r} (choose from {', '.join(known)})")
    kind = catalog.find(given.kind)
    options = {o.name: value for o in offered if (value := getattr(given, o.name)) is not None}
    request = Request(given.lang, options, given.max_nodes, ProgressLine())
    return kind, given, request


class _Shielded(str):
    """A puzzle that begins with `-`, behind a space so that argparse sees no flag."""

    @classmethod
    def if_needed(cls, word: str) -> str:
        is_flag = word in ("-", "--") or re.fullmatch(r"-h|--[a-z][a-z-]*(=.*)?", word, re.DOTALL)
        return cls(" " + word) if word.startswith("-") and not is_flag else word


def _answer_each(
    kind: Kind[Any], given: Namespace, request: Request, ask: Callable[[Any], Answer]
) -> int:
    """Answer every puzzle of the input, in order. One that fails does not stop the rest."""
    failures = 0
    for count, board in enumerate(_puzzles(kind, given.input, request), 1):
        try:
            if isinstance(board, InputError):
                raise board
            with within_budget():
                answer = ask(board)
        except InputError as error:
            failures += 1
            _clear(request)
            report(error.text(request.lang), given.json)
            continue
        _clear(request)
        text = json.dumps(answer.record, ensure_ascii=False) if given.json else answer.text()
        print("\n" + text if count > 1 and not given.json else text, flush=True)
    return 2 if failures else 0


def _puzzles(kind: Kind[Any], source: str, request: Request) -> Iterator[object]:
    """Each puzzle or the reason why it cannot be read, and never nothing."""
    try:
        found = kind.read_all(read_input(source), request)
        yield next(found, COMMON.error("no-puzzle"))
        yield from found
    except InputError as error:
        yield error


def _clear(request: Request) -> None:
    if isinstance(request.progress, ProgressLine):
        request.progress.clear()
