"""`words`."""

import json
import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES
from tejun_site.articles.languages import missing
from tejun_site.articles.render import BuildFailed
from tejun_site.articles.workers import render_each
from tejun_site.base import site_words
from tejun_site.base.project import Project
from tejun_site.functions.page import Settings


def words(parser: ArgumentParser, given: Sequence[str]) -> int:
    parser.add_argument("lang", metavar="LANG", nargs="?", help="default: the site's first")
    asked, project = parser.parse_args(given).lang, Project.at(Path.cwd())
    if (lang := asked or project.trees[0].lang) not in project.languages:
        listed = ", ".join([*(tree.lang for tree in project.trees), lang[:20]])
        advice = f"in mkdocs.yml, give the tejun plugin `languages: [{listed}]`"
        raise InputError(f"{lang[:20]} is not a language of this site; {advice}")
    rendered = render_each(project, Settings(), project.slugs()).values()
    if unmade := [f for each in rendered if not each.output.is_whole for f in each.output.failures]:
        raise InputError(str(BuildFailed.of_all(unmade)))
    found = missing(project, lang, (path for each in rendered for path in each.modules))
    file = project.explainers / f"words.{lang}.toml"
    if found and not (file.is_file() and file.stat().st_size):
        print(f"format = {site_words.FORMAT}")
    first = [f"common.{key}" for key in site_words.ABOUT_THE_LANGUAGE]
    ordered = sorted(found, key=lambda name: (name not in first, ".error." in name))
    for _, names in groupby(
        ordered, lambda name: name.split(".")[:2] if name.count(".") > 1 else 0
    ):
        print("", *(f"# {_key(name)} = {_quoted(found[name])}" for name in names), sep="\n")
    state = "as tejun has them" if lang in LANGUAGES else "missing"
    advice = f" Put them in {project.name_of(file)}, and take the # off each that you write."
    print(f"{lang}: {len(found)} sentences are {state}.{advice * bool(found)}", file=sys.stderr)
    return 0


def _key(name: str) -> str:
    return ".".join(
        p if re.fullmatch(r"[A-Za-z0-9_-]+", p) else _quoted(p) for p in name.split(".")
    )


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
