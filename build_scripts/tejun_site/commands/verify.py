"""`verify`."""

import json
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence

from tejun._api import check_trace
from tejun.base.errors import BadTrace, InputError
from tejun.kinds.kind import Request
from tejun.proof.rejections import WORDS
from tejun_site.commands.terminal import ProgressLine, add_answer_flags, read_file

_MAX_TRACE_BYTES = 500_000_000
_NOT_SPACE = re.compile(r"(?P<fence>(?:```|~~~).*)|\S")


def verify(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("file", metavar="FILE", help="a path, or - for standard input")
    add_answer_flags(parser)
    given = parser.parse_args(words)
    text = read_file(given.file, _MAX_TRACE_BYTES)
    if not text.strip():
        raise WORDS.error("no-trace", file=given.file)
    worst, progress = 0, ProgressLine()
    request = Request(given.lang, max_nodes=given.max_nodes, progress=progress)
    for number, record in enumerate(_records(text), 1):
        status, result = _check(record, request)
        progress.clear()
        worst = max(worst, status)
        said = result["error"] if status else WORDS.say(given.lang, "verified")
        line = WORDS.say(given.lang, "numbered", number=number, said=said)
        if status:
            print(f"tejun: {line}", file=sys.stderr)
        if given.json:
            print(json.dumps(result, ensure_ascii=False), flush=True)
        elif not status:
            print(line, flush=True)
    return worst


def _check(record: object, request: Request) -> tuple[int, dict[str, str]]:
    try:
        if isinstance(record, InputError):
            raise record
        check_trace(record, request)
    except BadTrace as error:
        return 1, {"status": "rejected", "place": error.place, "error": error.text(request.lang)}
    except InputError as error:
        return 2, {"status": "error", "error": error.text(request.lang)}
    return 0, {"status": "verified"}


def _records(text: str) -> Iterator[object]:
    """JSON values one after another, on one line each or spread over many, fenced or not."""
    decoder, at = json.JSONDecoder(), 0
    while found := _NOT_SPACE.search(text, at):
        if found["fence"]:
            at = found.end()
            continue
        try:
            record, at = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            record = WORDS.error("not-json", error.lineno, error.colno, cause=error.msg)
            at = _next_record(text, found.start())
        except (RecursionError, ValueError):
            record = WORDS.error("json-limit")
            at = _next_record(text, found.start())
        yield from record if isinstance(record, list) and record else [record]


def _next_record(text: str, after: int) -> int:
    found = text.find("\n{", after)
    return len(text) if found < 0 else found
