"""`build`, `serve` and `check`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from tejun.base.errors import InputError
from tejun_site.articles import movement
from tejun_site.articles.regenerate import alone, regenerate
from tejun_site.articles.render import BuildFailed, Output
from tejun_site.articles.workers import render_each
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.commands.publish import expect_own_folder, publish
from tejun_site.functions.page import Settings


def build(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--experiments", action="store_true", help="rerun stale experiments")
    parser.add_argument("--no-site", action="store_true", help="stop after the articles")
    parser.add_argument(
        "--builder", choices=("mkdocs", "zensical"), default="mkdocs", help="what makes the pages"
    )
    project, given = _parse(parser, words)
    try:
        with alone(project):
            if not given.no_site:
                expect_own_folder(project)
            regenerate(project, Settings(given.experiments), given.only)
            if not given.no_site:
                publish(project, given.builder)
                print(f"The site is in {project.name_of(project.site)}/", file=sys.stderr)
    except BuildFailed as failure:
        print(f"tejun: {failure}", file=sys.stderr)
        return failure.exit_status
    return 0


def check(parser: ArgumentParser, words: Sequence[str]) -> int:
    project, given = _parse(parser, words)
    results = render_each(project, Settings(), given.only or project.slugs())
    outputs = {slug: each.output for slug, each in results.items()}
    files = {path: text for each in outputs.values() for path, text in each.files.items()}
    unmade = generated.existing(project, [s for s, each in outputs.items() if not each.is_whole])
    old = set(generated.existing(project, given.only)).difference(unmade)
    faults = [
        *(line for slug, output in outputs.items() for line in _moved(project, slug, output)),
        *generated.differences(project, files, old),
        *(
            line
            for article in files
            if article.suffix == ".md" and article.is_file()
            for line in movement.steps_diff(article, files, project.name_of(article))
        ),
        *dict.fromkeys(warning for output in outputs.values() for warning in output.warnings),
    ]
    failures = [failure for output in outputs.values() for failure in output.failures]
    print("\n".join(faults) or "Every article is up to date." * (not failures), flush=True)
    if failures:
        print(f"tejun: {(failure := BuildFailed.of_all(failures))}", file=sys.stderr)
        return failure.exit_status
    if faults:
        print("tejun: out of date; `tejun build` regenerates the articles", file=sys.stderr)
    return 1 if faults else 0


def serve(parser: ArgumentParser, words: Sequence[str]) -> int:
    from tejun_site.commands.serving import serve_site

    parser.add_argument("--port", type=int, default=8000)
    project, given = _parse(parser, words)
    if not 0 <= given.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    serve_site(project, given.port, given.only or ())
    return 0


def _moved(project: Project, slug: str, output: Output) -> Iterator[str]:
    """For each language of an explainer in which something moved, what it was."""
    lines = []
    for article in (tree.docs / f"{slug}.md" for tree in project.trees):
        if article in output.files and article.is_file():
            moves = list(movement.report(article, output.files))
            lines += [project.name_of(article), *moves] if moves else []
    false = [str(each).partition("\n")[0] for each in output.failures if each.exit_status == 1]
    if lines or false:
        yield f"== {slug}"
        yield f"claims: {output.claims} still true, {len(false)} now false"
        yield from (f"  {claim}" for claim in false)
        yield from (*lines, "")


def _parse(parser: ArgumentParser, words: Sequence[str]) -> tuple[Project, Namespace]:
    parser.add_argument("--only", action="append", metavar="SLUG", help="just this explainer")
    given, project = parser.parse_args(words), Project.at(Path.cwd())
    expect_explainers(project, given.only or ())
    return project, given


def expect_explainers(project: Project, slugs: Sequence[str]) -> None:
    for slug in slugs:
        if slug not in project.slugs():
            raise InputError(
                f"there is no explainer {slug}; there are {', '.join(project.slugs())}"
            )
