"""`drill`, and `bank`, which stores drills so that nobody waits for a search."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from tejun import catalog
from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.kinds.kind import Request
from tejun.logic.drills.bank import FILE, Bank
from tejun.logic.drills.harvest import Harvest
from tejun.logic.drills.search import expect_technique
from tejun.logic.kind import LogicKind
from tejun.reading import every
from tejun_site.base.generated import write_atomically
from tejun_site.commands.jobs import in_order
from tejun_site.commands.terminal import (
    ProgressLine,
    add_answer_flags,
    at_least_one,
    read_file,
    read_input,
)


def drill(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("kind", metavar="KIND", help="one that `tejun kinds` lists")
    listed = "one that `tejun kinds --json` lists"
    parser.add_argument("--technique", metavar="RULE", required=True, help=listed)
    parser.add_argument("--seed", required=True, help="the same seed gives the same drills")
    parser.add_argument("--count", type=at_least_one, default=1)
    add_answer_flags(parser)
    given = parser.parse_args(words)
    request = Request(given.lang, {}, given.max_nodes, progress := ProgressLine())
    found = catalog.find(given.kind).drill(given.technique, given.seed, request)
    for number, answer in enumerate(islice(found, given.count)):
        progress.clear()
        text = json.dumps(answer.record, ensure_ascii=False) if given.json else answer.text()
        print("\n" + text if number and not given.json else text, flush=True)
    return 0


def bank(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("kinds", metavar="KIND", nargs="+", help="logic puzzles")
    parser.add_argument("--seconds", type=at_least_one, default=40, help="of search, for each")
    parser.add_argument("--size", help="of the boards to generate")
    parser.add_argument("--grade", help="of the boards to generate; by default, each in turn")
    parser.add_argument("--technique", nargs="+", default=(), metavar="RULE", help="just these")
    parser.add_argument("--from", dest="source", metavar="INPUT", help="search these puzzles")
    parser.add_argument("--jobs", type=at_least_one, help="kinds at once (default: all cores)")
    given = parser.parse_args(words)
    kinds = dict.fromkeys(map(_logic_kind, given.kinds))
    for outcome in in_order((partial(_refill, kind, given) for kind in kinds), given.jobs):
        print(outcome, flush=True)
    return 0


def _refill(kind: LogicKind[Any, Any], given: Namespace) -> str:
    path = Path(sys.modules[kind.words.package].__path__[0], FILE)
    stored = Bank.read(read_file(str(path)), str(path)) if path.exists() else Bank()
    for technique in given.technique:
        expect_technique(kind, technique)
    harvest = Harvest(kind, stored, given.technique)
    if not given.technique:
        harvest.prune()
    if given.source:
        boards = iter(every(kind.read_all(read_input(given.source), Request())))
    else:
        boards = _generated(harvest, given.size, given.grade, given.seconds)
    for board in boards:
        rng = Random(kind.write(board))
        if harvest.take(board, rng) or (harvest.lacks_finals() and not given.technique):
            harvest.take_finals(board)
            write_atomically(path, stored.written().encode())
    write_atomically(path, stored.written().encode())
    short = ", ".join(f"{n} ({len(stored.drills.get(n, ()))})" for n in harvest.lacking())
    total = sum(map(len, stored.drills.values()))
    return f"{kind.name}: {total} drills" + f"; too few of {short}" * bool(short)


def _logic_kind(name: str) -> LogicKind[Any, Any]:
    if not isinstance(kind := catalog.find(name), LogicKind):
        raise InputError(f"{name} is not a logic puzzle, so it has no bank of drills")
    return kind


def _generated(
    harvest: Harvest, size: str | None, grade: str | None, seconds: int
) -> Iterator[object]:
    """Until nothing is lacking or the time is up. A harder grade gets a larger share of it."""
    kind, bank = harvest.kind, harvest.bank
    if not kind.grades:
        raise InputError(f"{kind.name} has no generator: give puzzles with --from")
    grades = [grade] if grade else list(kind.grades)
    spent, end = dict.fromkeys(grades, 0.0), time.process_time() + seconds
    while (harvest.lacking() or harvest.lacks_finals()) and (now := time.process_time()) < end:
        turn = min(spent, key=lambda each: spent[each] / (1 + grades.index(each)) ** 1.5)
        bank.tried += 1
        try:
            yield kind.generate(Random(f"bank/{bank.tried}"), size, turn, Request())
        except OutOfNodes:
            pass
        except InputError:
            del spent[turn]
            if not spent:
                raise
            continue
        spent[turn] += time.process_time() - now
