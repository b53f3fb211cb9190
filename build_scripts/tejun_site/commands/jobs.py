"""Many puzzles on all cores, answered in their own order."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import call
from typing import Any, TypeVar

T = TypeVar("T")

_BATCH = 5_000
_SECONDS_BEFORE_BAR, _SECONDS_TO_A_TICK = 2, 0.5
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

        with tqdm(
            total=len(batch), leave=False, delay=_SECONDS_BEFORE_BAR, miniters=0, disable=None
        ) as bar:
            for result in _forked(batch, jobs, bar.update) if jobs > 1 else map(call, batch):
                bar.clear()
                yield result
                bar.update()


def _forked(
    tasks: Sequence[Callable[[], T]], jobs: int, tick: Callable[[int], object]
) -> Iterator[T]:
    import multiprocessing

    global _tasks
    _tasks, jobs = tasks, min(jobs, len(tasks))
    size, deaf = 1 + len(tasks) // (100 * jobs), (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("fork").Pool(jobs, signal.signal, deaf) as pool:
        chunks = [slice(start, start + size) for start in range(0, len(tasks), size)]
        for chunk, pending in [(each, pool.apply_async(_run, [each])) for each in chunks]:
            while not pending.ready():
                pending.wait(_SECONDS_TO_A_TICK)
                tick(0)
            yield from pending.get() or map(call, tasks[chunk])


def _run(chunk: slice) -> list[Any]:
    """Nothing if one fails: they are then run again at home, where its error can be told."""
    try:
        return list(map(call, _tasks[chunk]))
    except Exception:
        return []
