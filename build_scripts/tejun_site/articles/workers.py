"""Each explainer is rendered in a process of its own, which notes every file that it reads.

So articles use every core, cannot disturb one another, and know just what they depend on.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from tejun_site.articles.render import BuildFailed, Output, render
from tejun_site.base.project import Project
from tejun_site.functions.page import Settings

_MOST_AT_ONCE = 8
_SECONDS_TO_END = 2


@dataclass(frozen=True)
class Rendered:
    output: Output
    inputs: frozenset[Path] = frozenset()
    """Every file that was opened, and every module that was loaded."""
    modules: frozenset[Path] = frozenset()
    """The modules alone."""


def render_each(project: Project, settings: Settings, slugs: Iterable[str]) -> dict[str, Rendered]:
    wanted = list(slugs)
    waiting, done = wanted[::-1], dict[str, Rendered]()
    running: dict[Any, tuple[str, BaseProcess]] = {}
    # An experiment uses every core by itself.
    at_once = 1 if settings.experiments else min(_MOST_AT_ONCE, os.cpu_count() or 1)
    try:
        while waiting or running:
            while waiting and len(running) < at_once:
                slug, (ours, theirs) = waiting.pop(), multiprocessing.Pipe(duplex=False)
                process = multiprocessing.Process(
                    target=_work, args=(project, settings, slug, theirs, ours)
                )
                process.start()
                theirs.close()
                running[ours] = slug, process
            for pipe in wait(running):
                slug, ended = running[pipe]
                done[slug] = _received(pipe, project.name_of(project.explainers / slug))
                ended.join()
                del running[pipe]
    finally:
        for _, unfinished in running.values():
            unfinished.terminate()
            unfinished.join(_SECONDS_TO_END)
            unfinished.kill()
    return {slug: done[slug] for slug in wanted}


def _received(pipe: Any, name: str) -> Rendered:  # noqa: ANN401
    try:
        with pipe:
            rendered: Rendered = pipe.recv()
    except EOFError:
        failure = BuildFailed(f"{name}: the process that was rendering it ended with no result", 2)
        return Rendered(Output(failures=[failure], is_whole=False))
    return rendered


def _work(
    project: Project, settings: Settings, slug: str, pipe: Connection, other: Connection
) -> None:
    opened: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str):
            opened.add(arguments[0])

    # With its other end shut here, the pipe breaks if the build is killed, and this process ends.
    other.close()
    # An exit, so that an experiment's own processes are ended too, and nothing prints a traceback.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda *_: sys.exit(1))
    sys.addaudithook(note)
    project.enter()
    output = render(project, settings, slug)
    loaded = (vars(module).get("__file__") for module in list(sys.modules.values()) if module)
    modules = frozenset(Path(os.path.abspath(name)) for name in loaded if isinstance(name, str))
    inputs = modules.union(Path(os.path.abspath(name)) for name in opened)
    with suppress(BrokenPipeError):
        pipe.send(Rendered(output, inputs, modules))
