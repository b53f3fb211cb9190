"""What the benchmarks share. Times are CPU seconds, so a busy machine changes them little."""

import os
import resource
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def data_lines(name: str) -> list[str]:
    path = Path(os.environ.get("TEJUN_TEST_DATA", "")) / name
    if not path.is_file():
        sys.exit(f"set TEJUN_TEST_DATA to a folder that holds {name}")
    return path.read_text().splitlines()


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def command_seconds(*words: str) -> float:
    """The CPU time of a whole command, from start to exit, with bytecode cached as if installed."""
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "tejun_site", *words]
    subprocess.run(command, check=True, capture_output=True, env=cached)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def percentile(values: Iterable[float], percent: int) -> float:
    """The least value that `percent` of them do not exceed."""
    ordered = sorted(values)
    return ordered[max(0, -(-len(ordered) * percent // 100) - 1)]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        cells = (f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in row)
        print("| " + " | ".join(cells) + " |", flush=True)
