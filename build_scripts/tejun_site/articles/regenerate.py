"""Bringing the generated articles up to date.

A server runs this module in a new process after each edit, so that changed code is read afresh.
"""

import hashlib
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES
from tejun_site.articles import languages
from tejun_site.articles.dependencies import Dependencies
from tejun_site.articles.render import BuildFailed
from tejun_site.articles.workers import render_each
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.functions.page import Settings
from tejun_site.runtime import pyodide

_WAIT = """
import sys, filelock, jinja2, markdown, mkdocs.utils.meta, mkdocs.utils.yaml
import dataclasses, difflib, importlib.metadata, multiprocessing.connection, tomllib, urllib.request
if not sys.stdin.readline():
    sys.exit()
from tejun_site.articles.regenerate import main
sys.exit(main(*sys.argv[1:]))
"""


@contextmanager
def alone(project: Project) -> Iterator[None]:
    """One build of a site at a time. The lock is in the cache, to leave no file in the site."""
    name = hashlib.sha256(bytes(project.root)).hexdigest()[:16]
    lock = FileLock(pyodide.cache_folder() / "sites" / f"{name}.lock")
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for another build of this site to end", file=sys.stderr, flush=True)
        held = lock.acquire()
    with held:
        yield


def regenerate(
    project: Project, settings: Settings, only: Sequence[str] | None, is_lazy: bool = False
) -> list[str]:
    """The explainers that were made. If any fails, nothing is written.

    When `is_lazy`, the fresh ones are passed over, and one's failure does not hold back the rest.
    """
    known, slugs = Dependencies(project), list(only or project.slugs())
    due = [slug for slug in slugs if not (is_lazy and known.is_fresh(slug))]
    results = render_each(project, settings, due)
    failures = [failure for each in results.values() for failure in each.output.failures]
    good = {slug: each for slug, each in results.items() if not each.output.failures}
    if is_lazy or not failures:
        files = {path: text for each in good.values() for path, text in each.output.files.items()}
        gone = [] if only else generated.slugs_on_disk(project) - set(slugs)
        generated.write(project, files, generated.existing(project, [*good, *gone]))
        for slug, each in good.items():
            known.record(slug, each.inputs, each.output.files)
        known.save()
    warnings = (text for each in good.values() for text in each.output.warnings)
    for warning in dict.fromkeys([*warnings, *languages.unlisted(project)]):
        print(f"tejun: warning: {warning}", file=sys.stderr)
    for name in {path.parent.name for path in project.explainers.glob("*/index.md")}:
        if name not in project.slugs():
            advice = f"rename its index.md to {project.trees[0].lang}.md"
            print(f"tejun: warning: explainers/{name} gives no page; {advice}", file=sys.stderr)
    if failures:
        raise BuildFailed.of_all(failures)
    modules = [path for each in results.values() for path in each.modules]
    for lang in [] if is_lazy or only else project.languages:
        if lang not in LANGUAGES and (count := len(languages.missing(project, lang, modules))):
            advice = f"`tejun words {lang}` lists them"
            print(f"{lang} lacks {count} sentences, which stay English; {advice}", file=sys.stderr)
    return due


def start(project: Project, only: Sequence[str] = ()) -> "subprocess.Popen[str]":
    """A process that loads the libraries and waits for `release`, then regenerates lazily.

    It prints what it remade, and gives failures and warnings on standard error.
    """
    command = [sys.executable, "-P", "-Xutf8", "-c", _WAIT, str(project.trees[0].config), *only]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8", errors="replace"
    )


def release(process: "subprocess.Popen[str]") -> "subprocess.Popen[str]":
    with suppress(OSError):
        print("go", file=process.stdin, flush=True)
    return process


def main(config: str, *only: str) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with alone(project := Project.at(Path(config))):
            print(", ".join(regenerate(project, Settings(), only, is_lazy=True)))
    except (BuildFailed, InputError, OSError) as error:
        print(f"tejun: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
