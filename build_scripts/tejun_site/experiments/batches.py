"""Running an author's trial function many times, on all cores, with a progress bar."""

import json
import os
import runpy
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from pathlib import Path
from random import Random
from typing import Any

from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.proof.trace_json import Json

_BATCHES = 200
_BAR_WIDTH = 30


def run_trials(
    title: str, source: Path, function: str, jobs: Sequence[tuple[str, Json]]
) -> list[Json | None]:
    """For each seed and settings, in order: what was measured, or None if a search ran out."""
    size = -(-len(jobs) // _BATCHES)
    batches = [jobs[at : at + size] for at in range(0, len(jobs), size)]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Fresh interpreters, so that the code that runs is the code that was just fingerprinted. Plain
    # pipes, because a pool's semaphores are reported as leaked when a build is interrupted.
    context, waiting = get_context("spawn"), list(enumerate(batches))[::-1]
    workers, done = [], dict[int, list[Json | None]]()
    busy: list[Any] = []
    try:
        for _ in range(min(cores or 1, len(batches))):
            ours, theirs = context.Pipe()
            workers.append(context.Process(target=_work, args=(source, function, theirs)))
            workers[-1].start()
            theirs.close()
            ours.send(waiting.pop())
            busy.append(ours)
        _show_progress(title, 0, len(batches))
        while busy:
            pipe = busy.pop(busy.index(wait(busy)[0]))
            index, rows = pipe.recv()
            if isinstance(rows, str):
                raise InputError(rows)
            done[index] = rows
            _show_progress(title, len(done), len(batches))
            if waiting:
                pipe.send(waiting.pop())
                busy.append(pipe)
    except (EOFError, ConnectionError):
        raise InputError(f"{source.name}: a process that ran {function} ended abruptly") from None
    finally:
        for worker in filter(lambda each: each.pid, workers):
            worker.kill()
            worker.join()
    return [row for index in range(len(batches)) for row in done[index]]


def _work(source: Path, function: str, pipe: Connection) -> None:
    """Run batches until the build hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.dont_write_bytecode = True
    with suppress(EOFError, ConnectionError):
        while True:
            index, jobs = pipe.recv()
            pipe.send((index, _run_batch(source, function, jobs)))


@cache
def _names_in(source: Path) -> dict[str, Any]:
    sys.path.insert(0, str(source.parent))
    return runpy.run_path(str(source))


def _run_batch(
    source: Path, function: str, jobs: Sequence[tuple[str, Json]]
) -> list[Json | None] | str:
    """The rows, or a message that names the line at which the author's code failed."""
    seed = jobs[0][0]
    try:
        if not callable(trial := _names_in(source).get(function)):
            return f"{source.name} has no function {function}"
        return [_run_one(trial, seed := each, settings) for each, settings in jobs]
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == str(source)]
        place = source.name + "".join(lines[-1:])
        return f"{place}: {type(error).__name__}: {error} (with the seed {seed!r})"


def _run_one(trial: Callable[..., object], seed: str, settings: Json) -> Json | None:
    try:
        row = trial(Random(seed), **settings)
    except OutOfNodes:
        return None
    if not isinstance(row, dict):
        raise TypeError(f"a trial must return a dict, not {type(row).__name__}")
    plain: Json = json.loads(json.dumps(row, allow_nan=False))
    return plain


def _show_progress(title: str, done: int, total: int) -> None:
    """One line that fills up on a terminal; in a log, a line for each quarter."""
    filled = _BAR_WIDTH * done // total
    line = f"{title} [{'#' * filled:.<{_BAR_WIDTH}}] {done / total:.0%}"
    if sys.stderr.isatty():
        print(line, end="\n" if done == total else "\r", file=sys.stderr, flush=True)
    elif 4 * done // total != 4 * (done - 1) // total:
        print(line, file=sys.stderr, flush=True)
