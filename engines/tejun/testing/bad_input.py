"""Whatever a genre is sent, there is an answer or a clear error, within its budget."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random

import tejun
from tejun.base.errors import BadTrace, InputError
from tejun.grid.board import MOST_SIDE
from tejun.kinds.kind import Request
from tejun.testing.subject import Subject

_PIECES = (
    "",
    "\n\n",
    "0",
    "00",
    "-1",
    "99",
    "9" * 400,
    "pzprv3",
    "<b>",
    *"123456789.-+/,:#?x \n²あ",
)
_NODES = 500


def _spoilt(texts: Sequence[str], count: int) -> Iterator[str]:
    """The same ones each time, each with a slice replaced by a piece or by another slice."""
    rng = Random(0)
    for _ in range(count):
        text = rng.choice(texts)
        at, source = rng.randrange(len(text)), rng.randrange(len(text))
        piece = rng.choice([rng.choice(_PIECES), text[source], text[source : source + 12]])
        yield text[:at] + piece + text[at + rng.choice((0, 1, 1, 1, 5)) :]


def _answered(ask: Callable[[str], object], texts: Iterator[str]) -> Iterator[str]:
    for text in texts:
        try:
            ask(text)
        except (InputError, BadTrace) as error:
            if len(error.text("en")) > 600 or not error.text("ja"):
                yield f"the error for {text[:200]!r} is too long to read"
        except Exception as error:
            error.add_note(f"The input was {text[:2000]!r}")
            raise


def spoilt_puzzles(it: Subject) -> Iterator[str]:
    kind, changed = it.kind, list[str]()

    def read(text: str) -> None:
        if not kind.read(kind.write(board := kind.read(text))).is_same(board):
            changed.append(f"{text!r} is written out as another board")

    yield from _answered(read, _spoilt([it.small, *it.written.values()], 60))
    yield from changed


def spoilt_marks(it: Subject) -> Iterator[str]:
    board = it.kind.read(it.small)
    states = [json.dumps(it.trace["solution"]), " ".join(it.trace["steps"][0]["gives"])]
    states += it.written.values()
    yield from _answered(lambda text: it.kind.read_state(board, text), _spoilt(states, 60))


def spoilt_traces(it: Subject) -> Iterator[str]:
    def verify(text: str) -> None:
        with suppress(json.JSONDecodeError):
            tejun.verify(json.loads(text), max_nodes=_NODES)

    steps, (fact, *_) = it.trace["steps"], it.trace["steps"][0]["gives"]
    yield from _answered(verify, _spoilt([json.dumps(it.trace | {"steps": steps[:2]})], 30))
    turned = steps[0] | {"gives": ["-+"[fact[0] == "-"] + fact[1:]]}
    for fault, wrong in ("stops short", steps[:-1]), ("has a false step", [turned, *steps[1:]]):
        with suppress(BadTrace):
            tejun.verify(it.trace | {"steps": wrong})
            yield f"a trace that {fault} is verified"


def limits(it: Subject) -> Iterator[str]:
    for form, text in it.written.items():
        for side in MOST_SIDE + 1, 999_999_999:
            try:
                it.kind.read(re.sub(r"\b\d+(\s|/)\d+\b", rf"{side}\g<1>{side}", text, count=1))
                yield f"a side of {side} is read in the form {form}"
            except InputError as error:
                if str(MOST_SIDE) not in str(error):
                    yield f"a side of {side} in the form {form} is refused as: {error}"
    yield from _answered(it.kind.read, (unit * 20_000 for unit in ("a", "-", "1,", "?a=&")))


def budgets(it: Subject) -> Iterator[str]:
    """With half its clues gone a board is most likely ambiguous, which is the costliest case."""
    kind, board, reports = it.kind, it.kind.read(it.small), list[int]()
    for place in it.forms.clue_places(board)[::2]:
        board = it.forms.without(board, place)
    with suppress(InputError):
        request = Request(max_nodes=_NODES, progress=lambda _, nodes: reports.append(nodes))
        tejun.verify(kind.explain(kind.read(kind.write(board)), request).record)
    if max(reports, default=0) > 2 * _NODES:
        yield f"a budget of {_NODES} nodes was overrun, to {max(reports)}"
    for ask in tejun.solve, tejun.explain, tejun.hint:
        with suppress(InputError):
            ask(it.name, it.small, max_nodes=1)


CHECKS = spoilt_puzzles, spoilt_marks, spoilt_traces, limits, budgets
