"""Many puzzles on all cores, answered in their own order."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")

_BATCH = 5_000
_SECONDS_BEFORE_BAR = 2
_tasks: Sequence[Callable[[], Any]] = ()
"""Workers are forked and find these here, since a board or an author's kind may not pickle."""


def in_order(tasks: Iterable[Callable[[], T]], jobs: int | None) -> Iterator[T]:
    """Each task's result. By default there is a job for each core; Windows cannot fork any."""
    jobs, waiting = (jobs or os.cpu_count() or 1) if hasattr(os, "fork") else 1, iter(tasks)
    while batch := list(islice(waiting, _BATCH)):
        if len(batch) == 1:
            yield batch[0]()
            continue
        from tqdm import tqdm

        results = _forked(batch, jobs) if jobs > 1 else (task() for task in batch)
        look = {"unit": "puzzle", "leave": False, "delay": _SECONDS_BEFORE_BAR}
        with tqdm(total=len(batch), disable=None, **look) as bar:  # type: ignore[call-overload]
            for result in results:
                bar.clear()
                yield result
                bar.update()


def _forked(tasks: Sequence[Callable[[], T]], jobs: int) -> Iterator[T]:
    from multiprocessing import get_context

    global _tasks
    _tasks, jobs = tasks, min(jobs, len(tasks))
    with get_context("fork").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        chunk = 1 + len(tasks) // (100 * jobs)
        for task, result in zip(tasks, pool.imap(_run, range(len(tasks)), chunk), strict=True):
            yield result[0] if result else task()


def _run(index: int) -> list[Any]:
    """Nothing if it fails: it is then run again at home, where its error can be told."""
    try:
        return [_tasks[index]()]
    except Exception:
        return []
